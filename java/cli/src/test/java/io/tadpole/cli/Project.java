package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A project to migrate. Each file is given as a diff: a line that begins with {@code -} is there
 * only before, and one with {@code +} only after. {@code @V} is Tadpole's version.
 */
final class Project {
  private final Path root;
  private final String lineEnd;
  private final Map<Path, String> diffs = new LinkedHashMap<>();

  Project(Path root, String lineEnd) {
    this.root = root;
    this.lineEnd = lineEnd;
  }

  Project with(String name, String diff) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, without('+', diff));
    diffs.put(file, diff);
    return this;
  }

  /**
   * Checks that a plain run writes nothing, that one with {@code --write} gives the expected files,
   * and that the next changes nothing. Returns what the second says.
   */
  String migrate(int status, String... options) {
    run(status, options);
    diffs.forEach(
        (file, diff) -> assertThat(file).hasBinaryContent(without('+', diff).getBytes(UTF_8)));
    String[] writing =
        Stream.concat(Stream.of("--write"), Stream.of(options)).toArray(String[]::new);
    String report = run(status, writing);
    for (int pass = 0; pass < 2; pass++) {
      diffs.forEach((file, diff) -> assertThat(file).content(UTF_8).isEqualTo(without('-', diff)));
      assertThat(run(status, writing)).contains("Changed 0 of").doesNotContain("build file");
    }
    return report;
  }

  /** Returns the report, with paths from the project's root. */
  String run(int status, String... options) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int actual =
        Main.run(
            Stream.concat(Stream.of("migrate", root.toString()), Stream.of(options)).toList(),
            new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
            new PrintStream(err, true, UTF_8));
    String report = err.toString(UTF_8).replace(root + root.getFileSystem().getSeparator(), "");
    assertThat(actual).as(report).isEqualTo(status);
    return report;
  }

  private String without(char mark, String diff) {
    return diff.lines()
        .filter(line -> line.indexOf(mark) != 0)
        .map(line -> line.replaceFirst("^[-+]", "").replace("@V", Artifact.VERSION) + lineEnd)
        .collect(Collectors.joining());
  }
}
