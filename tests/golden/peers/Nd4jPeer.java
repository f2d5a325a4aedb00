import com.google.flatbuffers.FlatBufferBuilder;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.graph.FlatArray;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.serde.binary.BinarySerde;

/** Real ND4J's side of scripts/check-interop: {@code write DIR} or {@code read DIR}. */
public final class Nd4jPeer {
  private static final List<String> TYPES =
      List.of(
          "DOUBLE FLOAT HALF BFLOAT16 LONG INT SHORT BYTE UINT64 UINT32 UINT16 UBYTE BOOL"
              .split(" "));
  private static final List<String> FORMS = List.of("c", "f", "scalar", "empty");
  private static final List<String> FORMATS =
      List.of("bin", "gzip.bin", "noop.bin", "serde", "gzip.serde", "flatarray", "txt", "npy");

  private Nd4jPeer() {}

  /** The sample that tests/golden/README.md defines. */
  private static INDArray sample(String typeName, String form) {
    DataType type = DataType.valueOf(typeName);
    if (form.equals("empty")) {
      return Nd4j.create(type, 0, 3);
    }
    double[] values = new double[24];
    for (int i = 0; i < values.length; i++) {
      double signed = type.isFPType() ? (5 * i - 59) / 4.0 : 5 * i - 59;
      values[i] = type == DataType.BOOL ? (i % 3 == 0 ? 1 : 0) : type.isSigned() ? signed : 5 * i + 1;
    }
    return form.equals("scalar")
        ? Nd4j.scalar(values[0]).castTo(type)
        : Nd4j.createFromArray(values).reshape(2, 3, 4).castTo(type).dup(form.charAt(0));
  }

  private static void write(INDArray array, String format, File file) throws Exception {
    switch (format) {
      case "bin" -> Nd4j.saveBinary(array, file);
      case "gzip.bin" -> Nd4j.saveBinary(Nd4j.getCompressor().compress(array, "GZIP"), file);
      case "noop.bin" -> Nd4j.saveBinary(Nd4j.getCompressor().compress(array, "NOOP"), file);
      case "serde" -> BinarySerde.writeArrayToDisk(array, file);
      case "gzip.serde" -> write(Nd4j.getCompressor().compress(array, "GZIP"), "serde", file);
      case "txt" -> Nd4j.writeTxt(array, file.getPath());
      case "npy" -> Nd4j.writeAsNumpy(array, file);
      default -> {
        FlatBufferBuilder builder = new FlatBufferBuilder();
        builder.finish(array.toFlatArray(builder));
        Files.write(file.toPath(), builder.sizedByteArray());
      }
    }
  }

  private static INDArray read(String format, File file) throws Exception {
    INDArray array =
        switch (format) {
          case "bin", "gzip.bin", "noop.bin" -> Nd4j.readBinary(file);
          case "serde", "gzip.serde" -> BinarySerde.readFromDisk(file);
          case "txt" -> Nd4j.readTxt(file.getPath());
          case "npy" -> Nd4j.createFromNpyFile(file);
          default ->
              Nd4j.createFromFlatArray(
                  FlatArray.getRootAsFlatArray(ByteBuffer.wrap(Files.readAllBytes(file.toPath()))));
        };
    return Nd4j.getCompressor().decompress(array);
  }

  /** Whether ND4J reads {@code expected} from the file. Its text format holds no type. */
  private static boolean reads(INDArray expected, String format, File file) {
    try {
      INDArray found = read(format, file);
      return (format.equals("txt") || found.dataType() == expected.dataType())
          && Arrays.equals(found.shape(), expected.shape())
          && (expected.isEmpty()
              || found.castTo(DataType.DOUBLE).equals(expected.castTo(DataType.DOUBLE)));
    } catch (Exception e) {
      return false;
    }
  }

  /** What ND4J 1.0.0-M2.1 cannot write, or writes wrongly: an f-order .npy is labelled c. */
  private static boolean unwritable(String type, String form, String format) {
    return (format.equals("npy") && (type.equals("BFLOAT16") || form.equals("f")))
        || (format.equals("serde") && form.equals("empty"));
  }

  /** What it cannot read even from its own files, or from NumPy's. */
  private static boolean unreadable(String type, String form, String format) {
    boolean late = type.startsWith("UINT") || type.equals("BFLOAT16");
    return switch (format) {
      case "serde" -> late || type.equals("BOOL") || form.equals("empty");
      case "flatarray" -> late || (type.equals("UBYTE") && form.equals("f"));
      case "txt" -> form.equals("empty");
      case "noop.bin" -> true;
      case "npy" -> form.equals("f");
      default -> false;
    };
  }

  private static void writeAll(File directory) throws Exception {
    SameDiff graph = SameDiff.create();
    for (String type : TYPES) {
      for (String form : FORMS) {
        for (String format : FORMATS) {
          if (!unwritable(type, form, format)) {
            write(sample(type, form), format, new File(directory, type + "." + form + "." + format));
          }
        }
      }
      graph.constant(type + ".c", sample(type, "c"));
    }
    graph.asFlatFile(new File(directory, "all.fb"));
    INDArray features = sample("FLOAT", "c");
    new DataSet(features, sample("DOUBLE", "f"), sample("INT", "c"), sample("LONG", "c"))
        .save(new File(directory, "masked.dataset"));
  }

  private static int readAll(File directory) {
    int checked = 0;
    int failed = 0;
    for (String name : directory.list()) {
      String[] parts = name.split("\\.", 3);
      if (parts.length == 3
          && FORMATS.contains(parts[2])
          && !unreadable(parts[0], parts[1], parts[2])) {
        checked++;
        if (!reads(sample(parts[0], parts[1]), parts[2], new File(directory, name))) {
          System.out.println("ND4J misreads " + name);
          failed++;
        }
      }
    }
    System.out.println("ND4J read " + (checked - failed) + " of " + checked + " files");
    return checked > 0 && failed == 0 ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    if (args[0].equals("write")) {
      writeAll(new File(args[1]));
    } else {
      System.exit(readAll(new File(args[1])));
    }
  }
}
