package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.Samples.assertSame;
import static io.tadpole.Samples.values;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.internal.call.Format;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrayFilesTest {
  private static final SaveOptions QUICK = SaveOptions.defaults().withSync(false);

  private final Path folder;

  ArrayFilesTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @ParameterizedTest
  @ValueSource(strings = {"tadpole", "npy", "npz", "safetensors", "flatarray", "bin", "txt"})
  void everySampleRoundTrips(String extension) {
    Path file = folder.resolve("one." + extension);
    Samples.all()
        .forEach(
            (name, array) -> {
              if (extension.startsWith("np") && array.dataType() == DataType.BFLOAT16) {
                assertThatThrownBy(() -> Nd4j.save(array, file)).hasMessageContaining("BFLOAT16");
                return;
              }
              Nd4j.save(array, file, QUICK);
              assertSame(name, Nd4j.load(file), array);
            });
  }

  @Test
  void theContentTellsAFormatAndTheExtensionChoosesOne() throws IOException {
    Path file = folder.resolve("a.npz");
    assertThat(Nd4j.formatForSaving(file)).isEqualTo(FileFormat.NPZ);
    assertThat(file).doesNotExist();
    Nd4j.save(Nd4j.ones(2), file, QUICK);
    assertThat(Nd4j.formatOf(Files.move(file, folder.resolve("a.csv")))).isEqualTo(FileFormat.NPZ);
    assertThatThrownBy(() -> Nd4j.formatForSaving(folder.resolve("a.h5")))
        .hasMessageStartingWith("formatForSaving: ");
    assertThat(Arrays.toString(FileFormat.values())).isEqualTo(Arrays.toString(Format.values()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tadpole", "npz", "safetensors"})
  void namedArraysKeepTheirNamesAndOrder(String extension) {
    Map<String, INDArray> arrays = Samples.all();
    arrays.keySet().removeIf(name -> name.startsWith("BFLOAT16"));
    arrays.put("layer/0 重み", counting(2));
    Path file = folder.resolve("all." + extension);
    Nd4j.save(arrays, file, QUICK);
    Map<String, INDArray> found = Nd4j.loadAll(file);
    assertThat(found.keySet()).containsExactlyElementsOf(arrays.keySet());
    found.forEach((name, array) -> assertSame(name, array, arrays.getOrDefault(name, counting(1))));
    assertSame("by name", Nd4j.load(file, "layer/0 重み"), counting(2));
    assertThatThrownBy(() -> Nd4j.load(file)).hasMessageContaining("loadAll");
    assertThatThrownBy(() -> Nd4j.load(file, "absent"))
        .hasMessageContainingAll("absent", "DOUBLE.c");
    Nd4j.save(Map.of(), file, QUICK);
    assertThat(Nd4j.loadAll(file)).isEmpty();
  }

  @Test
  void aFortranOrderNpyKeepsItsShape() throws IOException {
    String header =
        String.format("%-117s", "{'descr': '<f8', 'fortran_order': True, 'shape': (3, 4), }")
            + "\n";
    ByteBuffer bytes = ByteBuffer.allocate(128 + 96).order(ByteOrder.LITTLE_ENDIAN);
    bytes
        .put("\u0093NUMPY\1\0".getBytes(ISO_8859_1))
        .putShort((short) 118)
        .put(header.getBytes(ISO_8859_1));
    bytes.asDoubleBuffer().put(new double[] {1, 5, 9, 2, 6, 10, 3, 7, 11, 4, 8, 12});
    INDArray found =
        Nd4j.createFromNpyFile(Files.write(folder.resolve("f.npy"), bytes.array()).toFile());
    assertThat(found.getDouble(0, 1)).isEqualTo(2);
    assertSame("f", found, counting(3, 4));
  }

  @Test
  void aDamagedNpyIsRefusedWithItsNameAndThePlace() throws IOException {
    byte[] good = Nd4j.toNpyByteArray(counting(3, 4));
    byte[] renamed = good.clone();
    Arrays.fill(renamed, 0, 6, (byte) '7');
    for (byte[] bytes : List.of(renamed, Arrays.copyOf(good, good.length - 1))) {
      Path file = Files.write(folder.resolve("bad.npy"), bytes);
      assertThatThrownBy(() -> Nd4j.createFromNpyFile(file.toFile()))
          .isInstanceOf(ArrayFormatException.class)
          .hasMessageContainingAll("createFromNpyFile", "bad.npy", "byte ");
    }
    Path npy = Files.write(folder.resolve("good.npy"), good);
    assertThatThrownBy(() -> Nd4j.createFromNpzFile(npy.toFile()))
        .isInstanceOf(ArrayFormatException.class);
  }

  @Test
  void textIgnoresTheLocale() throws IOException {
    INDArray matrix = Nd4j.create(new double[] {0.25, -1.5, 1000.125, 3}, new long[] {2, 2});
    Path file = folder.resolve("m.txt");
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.FRANCE);
    try {
      Nd4j.writeTxt(matrix, file.toString());
      assertSame("in France", Nd4j.readTxt(file.toString()), matrix);
    } finally {
      Locale.setDefault(before);
    }
    assertThat(Files.readString(file)).contains("2.5000", "-1.5000", "1.000125");
    assertSame("at home", Nd4j.readTxt(file.toString()), matrix);
  }

  @Test
  void aMissingFileIsCheckedWhereNd4jDeclaresIt() {
    Path absent = folder.resolve("absent/a.bin");
    assertThatThrownBy(() -> Nd4j.readBinary(absent.toFile()))
        .isInstanceOf(FileNotFoundException.class)
        .hasMessageContaining("a.bin");
    assertThatThrownBy(() -> Nd4j.saveBinary(counting(1), absent.toFile()))
        .isInstanceOf(FileNotFoundException.class);
    assertThatThrownBy(() -> Nd4j.load(absent))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("a.bin");
    assertThatThrownBy(() -> Nd4j.load(folder))
        .isInstanceOf(RuntimeException.class)
        .hasMessageContaining("directory");
  }

  @Test
  void aPathOfAnotherFileSystemNeverMeansALocalFile() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      Path inside = Files.write(zip.getPath("a.npy"), Nd4j.toNpyByteArray(counting(3)));
      assertSame("in a zip", Nd4j.load(inside), counting(3));
      assertThatThrownBy(() -> Nd4j.save(counting(2), inside))
          .hasMessageContaining("default file system");
      assertThatThrownBy(() -> Nd4j.memoryMap(inside)).hasMessageContaining("default file system");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"npy", "safetensors"})
  void aMappedArrayTakesNoMemoryAndRefusesWrites(String extension) {
    Path file = folder.resolve("mapped." + extension);
    for (INDArray array : List.of(counting(2, 3), counting(500, 300))) {
      Nd4j.save(array, file, QUICK);
      long before = Nd4j.getEnvironment().liveBytes();
      INDArray mapped = Nd4j.memoryMap(file);
      assertThat(Nd4j.getEnvironment().liveBytes()).isLessThanOrEqualTo(before);
      assertThatThrownBy(() -> mapped.putScalar(0, 5.0))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("read-only");
      assertThatThrownBy(() -> mapped.getRow(1).addi(1)).isInstanceOf(IllegalStateException.class);
      assertThatThrownBy(() -> Nd4j.getCompressor().compressi(mapped, "ZSTD"))
          .isInstanceOf(IllegalStateException.class);
      assertThat(Nd4j.memoryMapAll(file)).containsOnlyKeys("arr_0").allSatisfy((k, v) -> v.close());
      // A save replaces the file and leaves the mapped one as it is. Windows may refuse it.
      try {
        Nd4j.save(counting(1), file, QUICK);
        assertSame(extension, Nd4j.load(file), counting(1));
      } catch (UncheckedIOException refusal) {
        assertThat(OS.current()).isEqualTo(OS.WINDOWS);
        assertThat(refusal)
            .hasMessageContainingAll(file.toString(), "Close the arrays that map it");
        assertSame(extension, Nd4j.load(file), array);
      }
      assertSame(extension, mapped, array);
      assertThat(mapped.getDouble(1, 1)).isEqualTo(array.getDouble(1, 1));
      mapped.close();
      assertThatThrownBy(() -> mapped.getDouble(0)).isInstanceOf(IllegalStateException.class);
    }
  }

  @Test
  void delimitedTextRoundTripsEveryTypeAndDialect() {
    Path file = folder.resolve("table.csv");
    for (DataType type : DataType.values()) {
      INDArray matrix = Samples.golden(type, "c").reshape(4, 6).transpose();
      for (CsvOptions options :
          List.of(
              CsvOptions.defaults(),
              CsvOptions.defaults().withDecimalMark(','),
              CsvOptions.defaults().withDelimiter('|'))) {
        Nd4j.writeCsv(matrix, file, options);
        assertSame(
            type.name(), Nd4j.readCsv(file, CsvOptions.defaults().withDataType(type)), matrix);
      }
    }
  }

  @Test
  void everyCsvOptionReachesTheReader() {
    byte[] text = "made today\n1;2;3\n1.000;a;2,5\n4.000;b;\ntotal;;\n".getBytes(UTF_8);
    CsvOptions options =
        CsvOptions.defaults()
            .withSkipRows(1)
            .withHeader(true)
            .withSkipFooter(1)
            .withDelimiter(';')
            .withDecimalMark(',')
            .withColumns(2, 0)
            .withDataType(DataType.FLOAT);
    assertSame(
        "options",
        Nd4j.readCsv(new ByteArrayInputStream(text), options),
        Nd4j.create(new float[] {2.5f, 1000, Float.NaN, 4000}, new long[] {2, 2}));
    assertThatThrownBy(() -> Nd4j.readCsv(new ByteArrayInputStream(text)))
        .isInstanceOf(ArrayFormatException.class)
        .hasMessageContainingAll("readCsv", "line ", "column ");
    assertThatThrownBy(
            () -> Nd4j.readCsv(new ByteArrayInputStream(text), options.withDelimiter('Ļ')))
        .hasMessageContaining("ASCII");
    assertThatThrownBy(() -> options.withColumns(-1)).isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "IBM850", "UTF-16LE", "UTF-16BE", "UTF-32"})
  void anotherCharsetIsReadOnceItIsNamed(String name) throws IOException {
    Charset charset = Charset.forName(name);
    Path file = Files.writeString(folder.resolve("t.csv"), "Größe;n\n1,5;1\u00a0234\n", charset);
    assertThatThrownBy(() -> Nd4j.readCsv(file))
        .isInstanceOf(ArrayFormatException.class)
        .hasMessageContainingAll("readCsv", "t.csv", "withCharset");
    assertThat(Nd4j.readCsv(file, CsvOptions.defaults().withCharset(charset)).toDoubleVector())
        .containsExactly(1.5, 1234);
  }

  @Test
  void anEmptyRowIsLeftOutWithAWarningOrKept() throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), "a,b\n1,2\n,\n3,4\n");
    for (Runnable read : List.<Runnable>of(() -> Nd4j.readCsv(file), () -> Nd4j.load(file))) {
      assertThat(Warnings.during(read))
          .singleElement()
          .asString()
          .contains("t.csv: line 3", "withKeepEmptyRows(true)");
    }
    CsvOptions keeping = CsvOptions.defaults().withKeepEmptyRows(true).withColumns(1);
    assertThat(
            Warnings.during(
                () ->
                    assertThat(Nd4j.readCsv(file, keeping).toDoubleVector())
                        .containsExactly(2, Double.NaN, 4)))
        .isEmpty();
  }

  @Test
  void replaceFileWritesAllOfTheBytesOrNone() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    byte[] bytes = new byte[700_000];
    new java.util.Random(1).nextBytes(bytes);
    IOException failure = new IOException("gave up");
    assertThatThrownBy(
            () ->
                Nd4j.replaceFile(
                    file,
                    out -> {
                      out.write(bytes);
                      throw failure;
                    }))
        .isSameAs(failure);
    assertThat(file).hasContent("old");
    Nd4j.replaceFile(
        file,
        out -> {
          out.write(bytes[0]);
          Scope scope = Nd4j.scope();
          try (scope) {
            out.write(bytes, 1, bytes.length - 1);
          }
        });
    assertThat(file).hasBinaryContent(bytes);
    assertThat(folder.toFile().list()).containsExactly("a");
    assertThatThrownBy(() -> Nd4j.replaceFile(folder.resolve("no/a"), out -> {}))
        .isInstanceOf(FileNotFoundException.class)
        .hasMessageStartingWith("replaceFile: ");
  }

  @Test
  void readNumpySplitsAtACharacterOrAPattern() throws IOException {
    Map<String, String> splits =
        Map.of(
            " ", " ", ",", ",", "\t", "\t", "\\t", "\t", "\\s+", " \t ", "\\|", "|", "::", "::",
            ",\\s*", ",  ");
    INDArray expected = counting(2, 2).castTo(DataType.FLOAT);
    for (Map.Entry<String, String> split : splits.entrySet()) {
      String text = "1_2\n3_4\n".replace("_", split.getValue());
      String file = Files.writeString(folder.resolve("t"), text).toString();
      assertSame(text, Nd4j.readNumpy(file, split.getKey()), expected);
      assertSame(
          text,
          Nd4j.readNumpy(
              DataType.DOUBLE,
              new ByteArrayInputStream(text.getBytes(UTF_16)),
              split.getKey(),
              UTF_16),
          counting(2, 2));
    }
    assertThat(values(Nd4j.readNumpy(Files.writeString(folder.resolve("t"), "1 2.5\n").toString())))
        .containsExactly(1, 2.5);
  }
}
