import io.tadpole.BinarySerde;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.SaveOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tadpole's side of scripts/check-interop: {@code write DIR} or {@code read DIR}. */
public final class TadpolePeer {
  private static final SaveOptions QUICK = SaveOptions.defaults().withSync(false);

  private TadpolePeer() {}

  /** The sample that tests/golden/README.md defines. */
  private static INDArray sample(String name) {
    DataType type = DataType.valueOf(name.split("\\.")[0]);
    double[] values = new double[24];
    for (int i = 0; i < values.length; i++) {
      double signed = type.isFPType() ? (5 * i - 59) / 4.0 : 5 * i - 59;
      values[i] =
          type == DataType.BOOL ? (i % 3 == 0 ? 1 : 0) : type.isSigned() ? signed : 5 * i + 1;
    }
    String form = name.split("\\.")[1];
    return switch (form) {
      case "empty" -> Nd4j.zeros(type, 0, 3);
      case "scalar" -> Nd4j.scalar(DataType.DOUBLE, values[0]).castTo(type);
      default -> Nd4j.create(values, new long[] {2, 3, 4}).castTo(type).dup(form.charAt(0));
    };
  }

  private static void write(String name, INDArray array, Path folder) throws IOException {
    for (String extension : List.of("bin", "flatarray", "txt", "npy")) {
      if (!extension.equals("npy") || array.dataType() != DataType.BFLOAT16) {
        Nd4j.save(array, folder.resolve(name + "." + extension), QUICK);
      }
    }
    if (array.length() > 0) {
      Nd4j.save(array.reshape(-1, array.rank() == 0 ? 1 : 4), folder.resolve(name + ".csv"), QUICK);
    }
    Nd4j.save(array, folder.resolve(name + ".gzip.bin"), QUICK.withCodec("GZIP"));
    Nd4j.save(array, folder.resolve(name + ".noop.bin"), QUICK.withCodec("NOOP"));
    BinarySerde.writeArrayToDisk(array, folder.resolve(name + ".serde").toFile());
    BinarySerde.writeArrayToDisk(
        Nd4j.getCompressor().compress(array, "GZIP"),
        folder.resolve(name + ".gzip.serde").toFile());
  }

  private static void writeAll(Path folder) throws IOException {
    Map<String, INDArray> all = new LinkedHashMap<>();
    for (DataType type : DataType.values()) {
      for (String form : List.of("c", "f", "scalar", "empty")) {
        String name = type + "." + form;
        all.put(name, sample(name));
        write(name, sample(name), folder);
      }
    }
    Nd4j.save(all, folder.resolve("all.tadpole"));
    Nd4j.save(all, folder.resolve("all.zstd.tadpole"), QUICK.withCodec("ZSTD"));
    Nd4j.save(all, folder.resolve("all.safetensors"));
    all.keySet().removeIf(name -> name.startsWith("BFLOAT16"));
    Nd4j.save(all, folder.resolve("all.npz"));
    Nd4j.save(all, folder.resolve("all.deflated.npz"), QUICK.withCodec("GZIP"));
  }

  private static Map<String, INDArray> samplesIn(File file) {
    String name = file.getName();
    if (name.startsWith("refused.")) {
      return Map.of();
    } else if (name.endsWith(".dataset")) {
      Map<String, INDArray> set = Nd4j.loadAll(file.toPath());
      return Map.of(
          "FLOAT.c",
          set.get("features"),
          "DOUBLE.f",
          set.get("labels"),
          "INT.c",
          set.get("featuresMask"),
          "LONG.c",
          set.get("labelsMask"));
    }
    return name.startsWith("all.")
        ? Nd4j.loadAll(file.toPath())
        : Map.of(name, Nd4j.load(file.toPath()));
  }

  private static int readAll(File folder) {
    int checked = 0;
    int failed = 0;
    for (File file : folder.listFiles()) {
      for (Map.Entry<String, INDArray> entry : samplesIn(file).entrySet()) {
        INDArray found = entry.getValue();
        // ND4J's text names no type.
        INDArray expected =
            file.getName().endsWith(".txt")
                ? sample(entry.getKey()).castTo(DataType.DOUBLE)
                : sample(entry.getKey());
        checked++;
        if (!Arrays.equals(found.shape(), expected.shape()) || !found.equalsWithEps(expected, 0)) {
          System.out.println("Tadpole misreads " + entry.getKey() + " in " + file.getName());
          failed++;
        }
      }
    }
    System.out.println(
        "Tadpole read " + (checked - failed) + " of " + checked + " arrays of " + folder.getName());
    return checked > 0 && failed == 0 ? 0 : 1;
  }

  public static void main(String[] args) throws IOException {
    if (args[0].equals("write")) {
      writeAll(Path.of(args[1]));
    } else {
      System.exit(readAll(new File(args[1])));
    }
  }
}
