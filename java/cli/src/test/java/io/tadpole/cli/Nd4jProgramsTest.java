package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Programs written for ND4J are migrated, compiled and run, and must print what they printed on
 * ND4J 1.0.0-M2.1.
 */
class Nd4jProgramsTest {
  private static final Path PROGRAMS =
      Path.of(System.getProperty("tadpole.root"), "java/cli/src/test/resources/nd4j-programs");
  private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");

  @TempDir static Path migrated;

  @BeforeAll
  static void migrateAndCompile() throws IOException {
    for (Path source : sources(PROGRAMS)) {
      Files.copy(source, migrated.resolve(source.getFileName()));
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream printer = new PrintStream(log, true, UTF_8);
    int status = Main.run(List.of("migrate", migrated.toString(), "--write"), printer, printer);
    assertThat(status).as(log.toString(UTF_8)).isZero();
    compile(migrated, System.getProperty("java.class.path"), migrated);
  }

  @Test
  void theOriginalsCompileAgainstNd4j(@TempDir Path classes) throws IOException {
    compile(PROGRAMS, System.getProperty("nd4j.classpath"), classes);
    assertThat(classes.resolve("Flowers.class")).exists();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Flowers", "OpSurvey", "DataSurvey"})
  void printsWhatItPrintedOnNd4j(String program) throws Exception {
    List<String> expected = Files.readAllLines(PROGRAMS.resolve(program + ".txt"));
    List<String> actual = run(program);
    assertThat(actual).hasSameSizeAs(expected);
    assertThat(
            IntStream.range(0, expected.size())
                .filter(i -> !agree(expected.get(i), actual.get(i)))
                .mapToObj(i -> "\nND4J:    " + expected.get(i) + "\nTadpole: " + actual.get(i)))
        .isEmpty();
  }

  /** Decimals may differ in the sixth digit; everything else must be the same. */
  private static boolean agree(String expected, String actual) {
    if (!DECIMAL
        .matcher(expected)
        .replaceAll("#")
        .equals(DECIMAL.matcher(actual).replaceAll("#"))) {
      return false;
    }
    double[] wanted = decimals(expected);
    double[] found = decimals(actual);
    return IntStream.range(0, wanted.length)
        .allMatch(i -> Math.abs(wanted[i] - found[i]) <= 1e-7 + 1e-5 * Math.abs(wanted[i]));
  }

  private static double[] decimals(String line) {
    return DECIMAL
        .matcher(line)
        .results()
        .mapToDouble(match -> Double.parseDouble(match.group()))
        .toArray();
  }

  private static List<String> run(String program) throws Exception {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {migrated.toUri().toURL()}, Nd4jProgramsTest.class.getClassLoader())) {
      System.setOut(new PrintStream(printed, true, UTF_8));
      loader
          .loadClass(program)
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  private static void compile(Path directory, String classPath, Path output) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-cp", classPath, "-d", output.toString()));
    sources(directory).forEach(source -> arguments.add(source.toString()));
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(new String[0]));
    assertThat(status).as(log.toString(UTF_8)).isZero();
  }

  private static List<Path> sources(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.filter(file -> file.toString().endsWith(".java")).toList();
    }
  }
}
