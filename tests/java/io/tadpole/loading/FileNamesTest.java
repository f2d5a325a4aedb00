package io.tadpole.loading;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.Nd4j;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine opens the file that Java's {@code Path} means, whatever the locale. */
class FileNamesTest {
  @TempDir Path directory;

  @Test
  void aNameBeyondAsciiIsTheFileThatJavaSees() throws Exception {
    assertThat(saveAndLoad(directory, "caf%C3%A9%20+%25%E6%95%B0.npy")).isEqualTo("true 7.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"C", "C.UTF-8"})
  @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems keep names in Unicode")
  void soAreUtf8AndLatin1NamesInAnyLocale(String locale) throws Exception {
    Path folder = Files.createDirectory(directory.resolve("files"));
    ChildJvm jvm = new ChildJvm(directory).withTestClassPath().withVariable("LC_ALL", locale);
    assertThat(jvm.run(getClass().getName(), folder.toString(), "caf%C3%A9.npy", "caf%E9.npy"))
        .isEqualTo("true 7.0\ntrue 7.0\n");
  }

  /** Takes a folder and names, escaped as in a URI so that no locale can change them. */
  public static void main(String[] args) throws Exception {
    for (int i = 1; i < args.length; i++) {
      System.out.println(saveAndLoad(Path.of(args[0]), args[i]));
    }
  }

  private static String saveAndLoad(Path folder, String escapedName) throws Exception {
    Path file = Path.of(URI.create(folder.toUri() + escapedName));
    Nd4j.save(Nd4j.scalar(7.0), file);
    try (Stream<Path> listed = Files.list(folder)) {
      return listed.anyMatch(file::equals) + " " + Nd4j.load(file).getDouble(0);
    }
  }
}
