package io.tadpole;

import static io.tadpole.Samples.assertSame;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Files that ND4J, DL4J and Python wrote, through the public API. */
class ForeignFilesTest {
  private static final Path ROOT = Path.of(System.getProperty("tadpole.root", "."));
  private static final Path FIXTURES = ROOT.resolve("../shared/fixtures");

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static boolean holdsStrings(Path npy) throws IOException {
    return new String(Files.readAllBytes(npy), ISO_8859_1).contains("'descr': '<U");
  }

  @Test
  void everyRealFileHasItsExpectedValues() throws Exception {
    assumeTrue(Files.isDirectory(FIXTURES), "there are no fixtures");
    int checked = 0;
    for (Path expected : filesIn(FIXTURES)) {
      String[] parts = expected.toString().split("\\.expected\\.", -1);
      if (parts.length < 2) {
        continue;
      }
      Path file = Path.of(parts[0]);
      if (parts[1].equals("npz")) {
        checkNamed(file, expected);
      } else if (holdsStrings(expected)) {
        assertThatThrownBy(() -> Nd4j.load(file))
            .isInstanceOf(ArrayFormatException.class)
            .hasMessageContainingAll(file.toString(), "strings");
      } else {
        checkOne(file, Nd4j.load(expected));
      }
      checked++;
    }
    assertThat(checked).isGreaterThanOrEqualTo(63);
  }

  private static void checkNamed(Path file, Path expected) throws IOException {
    Map<String, INDArray> found = Nd4j.loadAll(file);
    List<String> names = new ArrayList<>();
    try (FileSystem zip = FileSystems.newFileSystem(expected)) {
      for (Path entry : filesIn(zip.getPath("/"))) {
        String name = entry.toString().replaceAll("^/|\\.npy$", "");
        if (!holdsStrings(entry)) {
          names.add(name);
          assertSame(file + ": " + name, Nd4j.load(file, name), Nd4j.load(entry));
        }
      }
    }
    assertThat(found.keySet()).containsExactlyInAnyOrderElementsOf(names);
    found.forEach(
        (name, array) -> assertSame(file + ": " + name, array, Nd4j.load(expected, name)));
  }

  private static void checkOne(Path path, INDArray expected) throws IOException {
    String name = path.toString();
    File file = path.toFile();
    byte[] bytes = Files.readAllBytes(path);
    assertSame(name, Nd4j.load(path), expected);
    List<INDArray> found =
        switch (name.substring(name.lastIndexOf('.'))) {
          case ".bin" ->
              List.of(
                  Nd4j.readBinary(file),
                  Nd4j.fromByteArray(bytes),
                  Nd4j.read(new ByteArrayInputStream(bytes)));
          case ".flatarray" ->
              List.of(
                  Nd4j.fromFlatBuffer(bytes),
                  Nd4j.createFromFlatArray(FlatArray.getRootAsFlatArray(ByteBuffer.wrap(bytes))));
          case ".npy" ->
              List.of(
                  Nd4j.createFromNpyFile(file),
                  Nd4j.readNpy(name),
                  Nd4j.createNpyFromByteArray(bytes),
                  Nd4j.createNpyFromInputStream(new ByteArrayInputStream(bytes)));
          default ->
              List.of(Nd4j.readTxt(name), Nd4j.readTxtString(new ByteArrayInputStream(bytes)));
        };
    found.forEach(
        array ->
            assertSame(
                name, array, name.endsWith(".txt") ? expected.castTo(DataType.FLOAT) : expected));
  }

  @Test
  void theStringsOfAGraphAreLeftOutAndLogged() {
    assumeTrue(Files.isDirectory(FIXTURES), "there are no fixtures");
    String strings = "assert_equal/Assert/AssertGuard/Assert/data_2";
    Path graph = FIXTURES.resolve("flatgraph/c_assert_strings.fb");
    List<String> messages =
        Warnings.during(
            () -> assertThat(Nd4j.loadAll(graph)).isNotEmpty().doesNotContainKey(strings));
    assertThat(messages).singleElement().asString().contains(strings);
  }

  @Test
  void recordsOfNd4jAreReadFromStreamsAndBuffers() throws IOException {
    int checked = 0;
    try (FileSystem zip = FileSystems.newFileSystem(ROOT.resolve("tests/golden/nd4j.zip"))) {
      for (Path entry : filesIn(zip.getPath("/"))) {
        String name = entry.getFileName().toString();
        if (name.endsWith(".bin") || name.endsWith(".serde")) {
          String[] parts = name.split("\\.", -1);
          byte[] bytes = Files.readAllBytes(entry);
          INDArray found =
              name.endsWith(".bin")
                  ? Nd4j.read(new ByteArrayInputStream(bytes))
                  : BinarySerde.toArray(ByteBuffer.wrap(bytes));
          if (!parts[1].equals("empty")) {
            assertThat(found.isCompressed()).as(name).isEqualTo(parts.length == 4);
          }
          assertSame(name, found, Samples.golden(DataType.valueOf(parts[0]), parts[1]));
          checked++;
        }
      }
    }
    assertThat(checked).isGreaterThan(200);
  }
}
