package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MigrateTest {
  private static final String BEFORE =
      "import org.nd4j.linalg.factory.Nd4j;\nclass A { Nd4j n; }\n";
  private static final String AFTER = "import io.tadpole.Nd4j;\nclass A { Nd4j n; }\n";

  @TempDir Path project;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int migrate(String... arguments) {
    return Main.run(
        Stream.concat(Stream.of("migrate"), Stream.of(arguments)).toList(),
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8));
  }

  private Path write(String name, String text) throws IOException {
    Path file = project.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void withoutWriteItOnlyShowsADiff() throws IOException {
    Path file = write("A.java", BEFORE.strip());
    assertThat(migrate(project.toString())).isZero();
    assertThat(file).hasContent(BEFORE);
    assertThat(out.toString(UTF_8))
        .isEqualTo(
            "--- "
                + file
                + "\n+++ "
                + file
                + "\n"
                + """
                @@ -1,2 +1,2 @@
                -import org.nd4j.linalg.factory.Nd4j;
                +import io.tadpole.Nd4j;
                 class A { Nd4j n; }
                \\ No newline at end of file
                """);
    assertThat(err.toString(UTF_8))
        .contains("Would change 1 of 1", "io.tadpole:tadpole")
        .doesNotContain("compat");
  }

  @Test
  void encodingsMarksAndLineEndsStay() throws IOException {
    String body = "// caf\u00e9\nclass A { Nd4j n; Broadcast b; }";
    for (String encoding : List.of("UTF-8", "ISO-8859-1", "+UTF-8", "+UTF-16LE", "+UTF-16BE")) {
      for (String end : List.of("\n", "\r\n", "\r")) {
        Charset charset = Charset.forName(encoding.replace("+", ""));
        String mark = encoding.startsWith("+") ? "\ufeff" : "";
        String before =
            mark
                + "import org.nd4j.linalg.api.shape.Shape;\nimport org.nd4j.linalg.factory.*;\n"
                + body;
        String after = mark + "import io.tadpole.Broadcast;\nimport io.tadpole.Nd4j;\n" + body;
        Path file =
            Files.write(project.resolve("A.java"), before.replace("\n", end).getBytes(charset));
        assertThat(migrate("--write", project.toString())).isZero();
        assertThat(file).as(encoding).hasBinaryContent(after.replace("\n", end).getBytes(charset));
      }
    }
    assertThat(project.toFile().list()).containsExactly("A.java");
  }

  @Test
  void bytesThatAreNoTextStay() throws IOException {
    StringBuilder comment = new StringBuilder("// ");
    IntStream.range(0x80, 0x100).forEach(comment::appendCodePoint);
    Path narrow = project.resolve("A.java");
    Files.writeString(narrow, BEFORE + comment, ISO_8859_1);
    // UTF-16 that ends in half a surrogate pair.
    Path wide = project.resolve("B.java");
    String half = "/\0/\0\0\u00d8";
    Files.writeString(wide, "\u00ff\u00fe" + BEFORE.replaceAll("(?s).", "$0\0") + half, ISO_8859_1);
    assertThat(migrate("--write", project.toString())).isZero();
    assertThat(Files.readString(narrow, ISO_8859_1)).isEqualTo(AFTER + comment);
    assertThat(Files.readString(wide, ISO_8859_1))
        .isEqualTo("\u00ff\u00fe" + AFTER.replaceAll("(?s).", "$0\0") + half);
  }

  @Test
  void buildOutputAndHiddenDirectoriesAreSkipped() throws IOException {
    write("pom.xml", "");
    List<Path> skipped =
        List.of(
            write("target/A.java", BEFORE), write(".git/A.java", BEFORE), write("A.txt", BEFORE));
    Path source = write("src/target/A.java", BEFORE);
    assertThat(migrate(project.toString(), "--write")).isZero();
    assertThat(source).hasContent(AFTER);
    assertThat(skipped).allSatisfy(file -> assertThat(file).hasContent(BEFORE));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Files have no POSIX permissions")
  void permissionsStayAndLinksAreNotFollowed() throws IOException {
    Path outside = write("outside/B.java", BEFORE);
    Path file = write("src/A.java", BEFORE);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrw----"));
    Files.createSymbolicLink(project.resolve("src/B.java"), outside);
    assertThat(migrate(file.getParent().toString(), "--write")).isZero();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxrw----");
    assertThat(file).hasContent(AFTER);
    assertThat(outside).hasContent(BEFORE);
  }

  @Test
  void gapsAreListedByFileAndLineAndTheRestIsMoved() throws IOException {
    Path file = write("A.kt", BEFORE + "val o: org.nd4j.nativeblas.NativeOps? = null");
    assertThat(migrate(file.toString(), "--write")).isEqualTo(Command.FAILED);
    assertThat(err.toString(UTF_8))
        .contains(file + ":3: no equivalent of org.nd4j.nativeblas.NativeOps");
    assertThat(Files.readString(file)).startsWith("import io.tadpole.Nd4j;\n");
  }

  @Test
  void badArgumentsAreRefused() {
    assertThat(migrate()).isEqualTo(Command.MISUSED);
    assertThat(migrate(project.toString(), "--wirte")).isEqualTo(Command.MISUSED);
    assertThat(migrate(project.resolve("absent").toString())).isEqualTo(Command.FAILED);
    assertThat(err.toString(UTF_8)).contains("Usage", "no directory");
  }
}
