package io.tadpole;

import static io.tadpole.internal.call.Bridge.path;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.Format;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/**
 * ND4J's readers and writers, each for one format. Call these through {@link Nd4j}; this class only
 * groups them.
 *
 * <p>Every reader returns a new array, and throws {@link ArrayFormatException} for damaged content.
 * A writer that takes a file replaces it in one step. {@link ArrayFiles} has one way in and out for
 * all formats.
 */
public abstract sealed class Serialization extends Execution permits ArrayFiles {
  Serialization() {}

  private static Path pathNamed(String op, String file) {
    return path(op, new File(required(op, file)));
  }

  /** Writes one array in ND4J's binary format, and flushes. More may follow it. */
  public static void write(INDArray array, DataOutputStream out) throws IOException {
    ArrayIo.checked(() -> ArrayIo.write("write", Format.ND4J_BINARY, array, out));
  }

  /** Writes one array in ND4J's binary format, and closes the stream, as ND4J does. */
  public static void write(OutputStream out, INDArray array) throws IOException {
    ArrayIo.checked(() -> ArrayIo.writeAndClose("write", Format.ND4J_BINARY, array, out));
  }

  /**
   * Reads one array that {@code write} of any release wrote, and leaves the stream right after it.
   */
  public static INDArray read(DataInputStream in) {
    return read((InputStream) in);
  }

  /** Like {@link #read(DataInputStream)}. */
  public static INDArray read(InputStream in) {
    return ArrayIo.readRecord("read", Format.ND4J_BINARY, in);
  }

  /** Saves an array in ND4J's binary format. */
  public static void saveBinary(INDArray array, File file) throws IOException {
    ArrayIo.checked(
        () -> ArrayIo.save("saveBinary", Format.ND4J_BINARY, array, path("saveBinary", file)));
  }

  /** Reads the first array of a file in ND4J's binary format. */
  public static INDArray readBinary(File file) throws IOException {
    return ArrayIo.checked(
        () -> ArrayIo.read("readBinary", Format.ND4J_BINARY, path("readBinary", file)));
  }

  /** Returns an array in ND4J's binary format. */
  public static byte[] toByteArray(INDArray array) throws IOException {
    return ArrayIo.toBytes("toByteArray", Format.ND4J_BINARY, array);
  }

  /** Reads what {@link #toByteArray} returned. */
  public static INDArray fromByteArray(byte[] bytes) {
    return ArrayIo.read(
        "fromByteArray", Format.ND4J_BINARY, ByteBuffer.wrap(required("fromByteArray", bytes)));
  }

  /**
   * Saves an array as ND4J's JSON-like text, with its type and every digit, whatever the locale.
   */
  public static void writeTxt(INDArray array, String file) {
    ArrayIo.save("writeTxt", Format.ND4J_TEXT, array, pathNamed("writeTxt", file));
  }

  /** Like {@link #writeTxt(INDArray, String)}; as in ND4J, {@code split} is ignored. */
  public static void writeTxt(INDArray array, String file, String split) {
    writeTxt(array, file);
  }

  /** Like {@link #writeTxt(INDArray, String)}; as in ND4J, {@code precision} is ignored. */
  public static void writeTxt(INDArray array, String file, int precision) {
    writeTxt(array, file);
  }

  /** Like {@link #writeTxt(INDArray, String)}; as in ND4J, the last two are ignored. */
  public static void writeTxt(INDArray array, String file, String split, int precision) {
    writeTxt(array, file);
  }

  private static CsvOptions defaultFloats() {
    return CsvOptions.defaults().withDataType(Defaults.floatType);
  }

  /**
   * Reads what {@code writeTxt} wrote. ND4J's files name no type, and get the default
   * floating-point one.
   */
  public static INDArray readTxt(String file) {
    return ArrayIo.read("readTxt", Format.ND4J_TEXT, defaultFloats(), pathNamed("readTxt", file));
  }

  /** Like {@link #readTxt}, for the rest of a stream, which is closed, as in ND4J. */
  public static INDArray readTxtString(InputStream in) {
    return ArrayIo.closing(
        "readTxtString",
        in,
        () -> ArrayIo.readText("readTxtString", Format.ND4J_TEXT, defaultFloats(), in));
  }

  /**
   * Reads delimited text, not {@code .npy}, as a FLOAT matrix. The delimiter is worked out, as by
   * {@code readCsv}.
   */
  public static INDArray readNumpy(String file) throws IOException {
    return readNumpy(DataType.FLOAT, file);
  }

  /** Like {@link #readNumpy(String)}, as {@code type}. */
  public static INDArray readNumpy(DataType type, String file) throws IOException {
    CsvOptions options = CsvOptions.defaults().withDataType(required("readNumpy", type));
    return ArrayIo.checked(
        () -> ArrayIo.read("readNumpy", Format.CSV, options, pathNamed("readNumpy", file)));
  }

  /**
   * Reads delimited text as a FLOAT matrix. {@code split} is a delimiter, or a regular expression
   * for one.
   */
  public static INDArray readNumpy(String file, String split) throws IOException {
    return readNumpy(DataType.FLOAT, file, split);
  }

  /** Like {@link #readNumpy(String, String)}, as {@code type}. */
  public static INDArray readNumpy(DataType type, String file, String split) throws IOException {
    Path path = pathNamed("readNumpy", file);
    Split cells = new Split(type, split);
    if (cells.isPattern()) {
      try (InputStream in = new FileInputStream(file)) {
        return ArrayIo.checked(() -> cells.read("readNumpy: " + path, in, StandardCharsets.UTF_8));
      } catch (FileNotFoundException e) {
        throw new FileNotFoundException("readNumpy: " + e.getMessage());
      }
    }
    return ArrayIo.checked(() -> ArrayIo.read("readNumpy", Format.CSV, cells.options(), path));
  }

  /** Like {@link #readNumpy(String, String)}, for the rest of a stream, which stays open. */
  public static INDArray readNumpy(InputStream in, String split) throws IOException {
    return readNumpy(DataType.FLOAT, in, split, StandardCharsets.UTF_8);
  }

  /** Like {@link #readNumpy(InputStream, String)}, as {@code type} and in {@code charset}. */
  public static INDArray readNumpy(DataType type, InputStream in, String split, Charset charset)
      throws IOException {
    return ArrayIo.checked(() -> new Split(type, split).read("readNumpy", in, charset));
  }

  /** Saves an array as {@code .npy}, which has no BFLOAT16. */
  public static void writeAsNumpy(INDArray array, File file) throws IOException {
    ArrayIo.checked(
        () -> ArrayIo.save("writeAsNumpy", Format.NPY, array, path("writeAsNumpy", file)));
  }

  /** Writes an array as {@code .npy}, and closes the stream, as ND4J does. */
  public static void writeAsNumpy(INDArray array, OutputStream out) throws IOException {
    ArrayIo.checked(() -> ArrayIo.writeAndClose("writeAsNumpy", Format.NPY, array, out));
  }

  /** Returns an array as the bytes of a {@code .npy} file. */
  public static byte[] toNpyByteArray(INDArray array) {
    return ArrayIo.toBytes("toNpyByteArray", Format.NPY, array);
  }

  /** Reads a {@code .npy} file. */
  public static INDArray createFromNpyFile(File file) {
    return ArrayIo.read("createFromNpyFile", Format.NPY, path("createFromNpyFile", file));
  }

  /** Reads a {@code .npy} file. */
  public static INDArray readNpy(File file) {
    return ArrayIo.read("readNpy", Format.NPY, path("readNpy", file));
  }

  /** Reads a {@code .npy} file. */
  public static INDArray readNpy(String file) {
    return ArrayIo.read("readNpy", Format.NPY, pathNamed("readNpy", file));
  }

  /** Reads the bytes of a {@code .npy} file. */
  public static INDArray createNpyFromByteArray(byte[] bytes) {
    return ArrayIo.read(
        "createNpyFromByteArray",
        Format.NPY,
        ByteBuffer.wrap(required("createNpyFromByteArray", bytes)));
  }

  /** Reads one {@code .npy} array, and leaves the stream right after it. */
  public static INDArray createNpyFromInputStream(InputStream in) throws IOException {
    return ArrayIo.checked(() -> ArrayIo.readRecord("createNpyFromInputStream", Format.NPY, in));
  }

  /**
   * Reads the arrays of a {@code .npz} file, by name and in its order. It declares {@code
   * Exception} as ND4J's does.
   */
  public static Map<String, INDArray> createFromNpzFile(File file) throws Exception {
    String op = "createFromNpzFile";
    Path path = path(op, file);
    return ArrayIo.checked(
        () -> {
          if (ArrayIo.fromFile(op, path, FileCalls::recognise) != Format.NPZ) {
            throw new ArrayFormatException(
                op + ": " + path + ": it is not a .npz file. Use loadAll.");
          }
          return ArrayIo.open(op, false, path, null, true);
        });
  }
}
