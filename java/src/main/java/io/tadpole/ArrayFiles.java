package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.Format;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Loading and saving in any format, delimited text, and FlatBuffers. Call these through {@link
 * Nd4j}; this class only groups them.
 *
 * <p>Damaged or unsupported content is an {@link ArrayFormatException}, and a failure of the system
 * an {@link java.io.UncheckedIOException}. A save replaces its file in one step, so a failed one
 * leaves the old file whole.
 */
public abstract sealed class ArrayFiles extends Serialization permits Nd4j {
  ArrayFiles() {}

  private static INDArray openOne(String op, boolean mapped, Path path, @Nullable String name) {
    return ArrayIo.open(op, mapped, path, name, false).values().iterator().next();
  }

  /** Returns a new array from a file that holds exactly one. The content tells the format. */
  public static INDArray load(Path path) {
    return openOne("load", false, path, null);
  }

  /** Returns the array called {@code name}, as a new array. */
  public static INDArray load(Path path, String name) {
    return openOne("load", false, path, required("load", name));
  }

  /**
   * Returns a file's arrays, all new, by name and in its order. Unnamed ones are {@code arr_0},
   * {@code arr_1} and so on. A graph's strings are left out, and their names logged.
   */
  public static Map<String, INDArray> loadAll(Path path) {
    return ArrayIo.open("loadAll", false, path, null, true);
  }

  /** Returns the format that {@code load} finds in a file's content. Reading a pipe uses it up. */
  public static FileFormat formatOf(Path path) {
    return FileFormat.valueOf(ArrayIo.fromFile("formatOf", path, FileCalls::recognise).name());
  }

  /**
   * Returns a new map of the {@code __metadata__} of a safetensors file, which is empty for any
   * other format. {@link SaveOptions#withMetadata} writes it.
   */
  public static Map<String, String> metadataOf(Path path) {
    Map<String, String> metadata = new LinkedHashMap<>();
    ArrayIo.fromFile("metadataOf", path, FileCalls::metadata)
        .forEach(entry -> metadata.put(entry.key(), entry.text()));
    return metadata;
  }

  /** Returns the format that {@code save} takes from the extension. The file is not touched. */
  public static FileFormat formatForSaving(Path path) {
    return FileFormat.valueOf(FileCalls.formatForPath("formatForSaving", path).name());
  }

  /**
   * Returns a read-only array over the pages of a {@code .npy} or safetensors file that holds one,
   * with no copy. Elements that are misaligned, big-endian or 8-bit floats are instead copied into
   * a new array, with a warning.
   *
   * <p><b>If another program shortens the file while the array is in use, the JVM can crash.</b>
   * Replacing the file with {@code save} is safe.
   */
  public static INDArray memoryMap(Path path) {
    return openOne("memoryMap", true, path, null);
  }

  /** Returns the read-only array called {@code name}, with the risk of {@link #memoryMap(Path)}. */
  public static INDArray memoryMap(Path path, String name) {
    return openOne("memoryMap", true, path, required("memoryMap", name));
  }

  /** Returns a file's arrays by name, read-only, with the risk of {@link #memoryMap(Path)}. */
  public static Map<String, INDArray> memoryMapAll(Path path) {
    return ArrayIo.open("memoryMapAll", true, path, null, true);
  }

  /**
   * Saves an array in the format of the extension: {@code .tadpole}, {@code .npy}, {@code .npz},
   * {@code .safetensors}, {@code .csv}, {@code .tsv}, {@code .flatarray}, or ND4J's {@code .bin}
   * and {@code .txt}.
   */
  public static void save(INDArray array, Path path) {
    save(array, path, SaveOptions.defaults());
  }

  /** Like {@link #save(INDArray, Path)}, with options. */
  public static void save(INDArray array, Path path, SaveOptions options) {
    save(Map.of(ArrayIo.UNNAMED, required("save", array)), path, options);
  }

  /**
   * Saves named arrays as {@code .tadpole}, {@code .npz} or {@code .safetensors}. The other formats
   * take a map of one.
   */
  public static void save(Map<String, INDArray> arrays, Path path) {
    save(arrays, path, SaveOptions.defaults());
  }

  /** Like {@link #save(Map, Path)}, with options. */
  public static void save(Map<String, INDArray> arrays, Path path, SaveOptions options) {
    Format format = FileCalls.formatForPath("save", path);
    ArrayIo.save(
        "save",
        format,
        new LinkedHashMap<>(required("save", arrays)),
        path,
        required("save", options));
  }

  /** Writes the bytes of a file for {@link #replaceFile}. */
  @FunctionalInterface
  public interface ContentWriter {
    /** Writes all the bytes to {@code out}, which it need not close. */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Creates or replaces a file with bytes of your own, as {@code save} does: in one step, on the
   * disk, through any link and with the old permissions. The bytes are gathered in native memory
   * first, so if {@code writer} throws, the file is not touched.
   */
  public static void replaceFile(Path path, ContentWriter writer) throws IOException {
    try (BytePieces pieces = new BytePieces()) {
      pieces.gather("replaceFile", required("replaceFile", writer));
      ArrayIo.checked(() -> FileCalls.replaceFile("replaceFile", path, pieces.list()));
    }
  }

  /**
   * Returns a new DOUBLE matrix of the numbers in delimited text. The delimiter, the decimal mark
   * and any header are worked out; an empty cell is NaN. What is ambiguous is refused with the
   * option that settles it.
   */
  public static INDArray readCsv(Path path) {
    return readCsv(path, CsvOptions.defaults());
  }

  /** Like {@link #readCsv(Path)}, with options. */
  public static INDArray readCsv(Path path, CsvOptions options) {
    return ArrayIo.read("readCsv", Format.CSV, required("readCsv", options), path);
  }

  /** Like {@link #readCsv(Path)}, for the rest of a stream, which stays open. */
  public static INDArray readCsv(InputStream in) {
    return readCsv(in, CsvOptions.defaults());
  }

  /** Like {@link #readCsv(InputStream)}, with options. */
  public static INDArray readCsv(InputStream in, CsvOptions options) {
    return ArrayIo.readText("readCsv", Format.CSV, required("readCsv", options), in);
  }

  /** Like {@link #readCsv(Path)}, with the names of the columns. */
  public static CsvTable readTable(Path path) {
    return readTable(path, CsvOptions.defaults());
  }

  /** Like {@link #readTable(Path)}, with options. */
  public static CsvTable readTable(Path path, CsvOptions options) {
    return ArrayIo.readTable("readTable", Format.CSV, required("readTable", options), path);
  }

  /** Like {@link #readTable(Path, CsvOptions)}, for the rest of a stream, which stays open. */
  public static CsvTable readTable(InputStream in, CsvOptions options) {
    return ArrayIo.readTable("readTable", Format.CSV, required("readTable", options), in);
  }

  /**
   * Writes a matrix by rows, or a vector as one column, with the fewest digits that read back
   * exactly.
   */
  public static void writeCsv(INDArray array, Path path) {
    writeCsv(array, path, CsvOptions.defaults());
  }

  /**
   * Like {@link #writeCsv(INDArray, Path)}, with the delimiter, the decimal mark and the column
   * names of {@code options}.
   */
  public static void writeCsv(INDArray array, Path path, CsvOptions options) {
    ArrayIo.save(
        "writeCsv",
        Format.CSV,
        Map.of(ArrayIo.UNNAMED, required("writeCsv", array)),
        path,
        SaveOptions.defaults().withCsv(options));
  }

  /**
   * Returns a FlatBuffers message whose root is a {@link FlatArray} with a copy of the elements. It
   * holds up to 2 GiB.
   */
  public static byte[] toFlatBuffer(INDArray array) {
    return FlatArrays.toMessage(array);
  }

  /**
   * Writes the message of {@link #toFlatBuffer(INDArray)} into {@code target}, with one copy, and
   * moves the position past it. If it starts at a multiple of 8 bytes, so do the elements.
   */
  public static void toFlatBuffer(INDArray array, ByteBuffer target) {
    FlatArrays.writeMessage(array, target);
  }

  /** Returns the number of bytes in the message of {@link #toFlatBuffer(INDArray)}. */
  public static int flatBufferSize(INDArray array) {
    return FlatArrays.messageBytes(array);
  }

  /**
   * Returns a new array from a message whose root is a FlatArray of Tadpole or of any ND4J. Every
   * offset and size in it is checked.
   */
  public static INDArray fromFlatBuffer(byte[] message) {
    return fromFlatBuffer(ByteBuffer.wrap(required("fromFlatBuffer", message)));
  }

  /** Like {@link #fromFlatBuffer(byte[])}, for the remaining bytes. The position does not move. */
  public static INDArray fromFlatBuffer(ByteBuffer message) {
    return FlatArrays.read("fromFlatBuffer", message, false);
  }

  /**
   * Returns a new array from a table inside a message of your own. {@link INDArray#toFlatArray}
   * writes one.
   */
  public static INDArray createFromFlatArray(FlatArray table) {
    return FlatArrays.read("createFromFlatArray", table, false);
  }

  /**
   * Like {@link #fromFlatBuffer(ByteBuffer)}, but shares the message's memory as {@link Nd4j#wrap}
   * does, if the buffer is direct or mapped and the elements are dense, aligned and in native byte
   * order. Otherwise it returns a new array. The message must not be reused while the array is.
   */
  public static INDArray wrapFlatBuffer(ByteBuffer message) {
    return FlatArrays.read("wrapFlatBuffer", message, true);
  }

  /** Like {@link #wrapFlatBuffer}, for a table inside a message of your own. */
  public static INDArray wrapFlatArray(FlatArray table) {
    return FlatArrays.read("wrapFlatArray", table, true);
  }

  /** Returns the compressor. */
  public static BasicNDArrayCompressor getCompressor() {
    return BasicNDArrayCompressor.getInstance();
  }
}
