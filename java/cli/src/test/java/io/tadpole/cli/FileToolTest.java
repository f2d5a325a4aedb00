package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.SaveOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileToolTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final Path folder;

  FileToolTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private int run(Object... arguments) {
    out.reset();
    err.reset();
    return Main.run(
        Arrays.stream(arguments).map(Object::toString).toList(),
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8));
  }

  @Test
  void showDescribesATable() throws IOException {
    assertThat(run("show", Files.writeString(folder.resolve("t"), "x;y\n1;2\n6;\n"))).isZero();
    assertThat(out.toString(UTF_8))
        .contains(
            "delimited text, 1 array",
            "arr_0: DOUBLE [2, 2]",
            "min 1.00000, max 6.00000, mean 3.00000, std 2.64575, without 1 NaN",
            "6.0000");
    assertThat(err.size()).isZero();
  }

  @Test
  void showDescribesEveryTypeAndForm() {
    Path golden = Path.of(System.getProperty("tadpole.root"), "tests", "golden");
    assertThat(run("show", golden.resolve("v1.tadpole"))).isZero();
    assertThat(out.toString(UTF_8))
        .contains(
            "Tadpole bundle, 52 arrays",
            "BYTE.f: BYTE [2, 3, 4], f order",
            "min -59, max 56, mean -1.50000",
            "min 0, max 1, mean 0.333333",
            "HALF [0, 3]");
    assertThat(run("show", golden.resolve("v1.codecs.tadpole"), "--name", "FLOAT16")).isZero();
    assertThat(out.toString(UTF_8)).contains("compressed to 48 bytes").doesNotContain("ZSTD");
  }

  @Test
  void convertKeepsNamesAndValues() {
    Map<String, INDArray> arrays =
        Map.of("w", Nd4j.ones(DataType.HALF, 2, 3), "n", Nd4j.ones(DataType.LONG, 4));
    Nd4j.save(arrays, folder.resolve("a.npz"));
    assertThat(run("convert", folder.resolve("a.npz"), folder.resolve("b.tadpole"), "--codec=zstd"))
        .isZero();
    assertThat(Nd4j.load(folder.resolve("b.tadpole"), "w").isCompressed()).isTrue();
    assertThat(Nd4j.loadAll(folder.resolve("b.tadpole"))).isEqualTo(arrays);
    assertThat(run("convert", folder.resolve("a.npz"), folder.resolve("c.npy")))
        .isEqualTo(Command.FAILED);
    assertThat(folder.resolve("c.npy")).doesNotExist();
    assertThat(run("convert", folder.resolve("a.npz"), folder.resolve("c.npy"), "--name", "n"))
        .isZero();
    assertThat(Nd4j.load(folder.resolve("c.npy"))).isEqualTo(arrays.get("n"));
  }

  @Test
  void metadataIsShownAndKept() {
    Path source = folder.resolve("a.safetensors");
    Path target = folder.resolve("b.safetensors");
    Nd4j.save(Nd4j.ones(2), source, SaveOptions.defaults().withMetadata(Map.of("format", "pt")));
    assertThat(run("convert", source, folder.resolve("b.npz"))).isZero();
    assertThat(run("convert", source, target)).isZero();
    assertThat(run("show", target)).isZero();
    assertThat(out.toString(UTF_8)).contains("format = pt");
  }

  @Test
  void columnsAreChosenByName() throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), "name,x\nada,3\nbob,5\n");
    assertThat(run("show", file, "--column-names", "x")).isZero();
    assertThat(out.toString(UTF_8)).contains("[2, 1]", "mean 4.00000");
    assertThat(run("show", file, "--column-names", "y")).isEqualTo(Command.FAILED);
    assertThat(err.toString(UTF_8)).contains("--column-names asks for \"y\"");
  }

  @Test
  void aRefusalNamesTheOptionThatSettlesIt() throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), "1,05\n2,5\n");
    assertThat(run("show", file)).isEqualTo(Command.FAILED);
    assertThat(err.toString(UTF_8)).contains("t.csv", "line 1", "--decimal-mark ','");
    assertThat(run("convert", file, folder.resolve("t.npy"), "--decimal-mark", ",")).isZero();
    assertThat(Nd4j.load(folder.resolve("t.npy")).toDoubleVector()).containsExactly(1.05, 2.5);
  }

  @Test
  void aCharsetAndEmptyRowsHaveOptions() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.csv"), "1,2\n,\n", java.nio.charset.StandardCharsets.UTF_16LE);
    assertThat(run("show", file)).isEqualTo(Command.FAILED);
    assertThat(err.toString(UTF_8)).contains("--charset");
    Path npy = folder.resolve("t.npy");
    assertThat(run("convert", file, npy, "--charset", "UTF-16LE", "--keep-empty-rows", "true"))
        .isZero();
    assertThat(Nd4j.load(npy).ravel().toDoubleVector())
        .containsExactly(1, 2, Double.NaN, Double.NaN);
  }

  @Test
  void aLargeFileShowsProgress() {
    Path file = folder.resolve("large.npy");
    Nd4j.save(Nd4j.zeros(DataType.DOUBLE, 9 << 20), file);
    assertThat(run("convert", file, folder.resolve("large.safetensors"))).isZero();
    assertThat(err.toString(UTF_8)).contains("Reading 72 of 72 MiB", "Writing 72 of 72 MiB");
  }

  @Test
  void exitStatusesTellMisuseFromFailure() {
    assertThat(run("convert", "--help")).isZero();
    assertThat(out.toString(UTF_8)).contains("Usage: ./dev cli convert", "--codec", "--columns");
    assertThat(run("show")).isEqualTo(Command.MISUSED);
    assertThat(run("show", "a", "--skip-rows", "x")).isEqualTo(Command.MISUSED);
    assertThat(run("show", "a", "--codec", "ZSTD")).isEqualTo(Command.MISUSED);
    assertThat(run("convert", "a", "b.h5")).isEqualTo(Command.MISUSED);
    assertThat(run("show", folder.resolve("absent.npy"))).isEqualTo(Command.FAILED);
    assertThat(err.toString(UTF_8)).contains("absent.npy");
  }
}
