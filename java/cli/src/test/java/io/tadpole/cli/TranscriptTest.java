package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.Nd4j;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds flags, output and exit statuses to a transcript of release 0.1.0, with what was added
 * since.
 */
class TranscriptTest {
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Paths and the system's messages differ")
  void everyCommandAnswersAsRecorded(@TempDir Path folder) throws IOException {
    String recorded =
        Files.readString(
            Path.of(
                System.getProperty("tadpole.root"), "java/cli/src/test/resources/transcript.txt"));
    assertThat(recorded).contains("$ show");
    assertThat(replay(recorded, folder)).isEqualTo(recorded);
  }

  /** Runs each line that begins with $. In it, ~ is the folder and '' an empty argument. */
  static String replay(String transcript, Path folder) throws IOException {
    Nd4j.save(Nd4j.createFromArray(1, 2, 6), folder.resolve("a.npy"));
    Files.writeString(folder.resolve("t.csv"), "title\nx;y;z\n1,5;2;3\n4;5;6\nend\n");
    Files.writeString(folder.resolve("t.tsv"), "1\t2\n3\t4\n");
    Files.writeString(folder.resolve("words"), "--help\n");
    Files.writeString(
        folder.resolve("A.java"),
        "import org.nd4j.linalg.factory.Nd4j; // \u00e9\u2026\n"
            + "class A { int n = Nd4j.caf\u00e9; }\n");
    long limit = Nd4j.getCompressor().getDecompressionLimit();
    StringBuilder answers = new StringBuilder();
    for (String line : transcript.lines().filter(text -> text.startsWith("$")).toList()) {
      List<String> arguments =
          Stream.of(line.split(" "))
              .skip(1)
              .map(word -> word.replace("~", folder.toString()).replace("''", ""))
              .toList();
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      ByteArrayOutputStream err = new ByteArrayOutputStream();
      int status =
          Main.run(arguments, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
      answers.append(line + "\n" + marked("out|", out) + marked("err|", err));
      answers.append("status " + status + "\n\n");
      Nd4j.getCompressor().setDecompressionLimit(limit);
    }
    return answers.toString().replace(folder.toString(), "~");
  }

  private static String marked(String mark, ByteArrayOutputStream stream) {
    return stream.toString(UTF_8).replaceAll("(?m)^", mark);
  }
}
