package io.tadpole.parity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.tadpole.DataType;
import io.tadpole.parity.calls.Call;
import io.tadpole.parity.calls.Calls;
import io.tadpole.parity.calls.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Makes the same seeded calls on ND4J and on Tadpole, and compares types, shapes and values. */
class SameResultsTest {
  @TestFactory
  Stream<DynamicTest> everyCallGivesWhatNd4jGives(@TempDir Path directory) throws Exception {
    Map<String, String> theirs = outcomesOnNd4j(directory, Calls.class);
    return Calls.list().stream().map(call -> dynamicTest(call.name, () -> compare(call, theirs)));
  }

  @Test
  void everyAllowedDifferenceIsDocumented() throws IOException {
    assertThat(
            Calls.list().stream()
                .flatMap(call -> call.differences.stream())
                .map(Call.Difference::topic))
        .isNotEmpty()
        .isSubsetOf(documentedTopics());
  }

  static Set<String> documentedTopics() throws IOException {
    return Files.readAllLines(Path.of(System.getProperty("tadpole.root"), "docs", "differences.md"))
        .stream()
        .filter(line -> line.startsWith("| "))
        .map(line -> line.substring(2, line.indexOf(" |", 2)))
        .collect(toSet());
  }

  private static void compare(Call call, Map<String, String> theirs) {
    boolean differed = false;
    for (DataType type : call.types) {
      boolean mayDiffer = call.differences.stream().anyMatch(row -> row.types().contains(type));
      for (Layout layout : Layout.values()) {
        String key = call.key(type, layout);
        String ours = call.outcome(type, layout, false);
        assertThat(ours.startsWith("throws")).as("%s: %s", key, ours).isEqualTo(call.isRefused());
        boolean differs = !agree(theirs.get(key), ours, call.tolerance(type));
        differed |= differs;
        if (differs && !mayDiffer) {
          fail(
              "%s (the result, then the operands)%nND4J:    %s%nTadpole: %s",
              key, theirs.get(key), ours);
        }
      }
    }
    assertThat(differed)
        .as("whether %s differs as documented", call.name)
        .isEqualTo(!call.differences.isEmpty());
  }

  static boolean agree(String theirs, String ours, double tolerance) {
    String[] a = theirs.split(" ", -1);
    String[] b = ours.split(" ", -1);
    return a.length == b.length
        && IntStream.range(0, a.length)
            .allMatch(i -> a[i].equals(b[i]) || near(a[i], b[i], tolerance));
  }

  /** Only finite floating-point numbers may differ. */
  private static boolean near(String a, String b, double tolerance) {
    String number = "-?\\d+\\.\\d+(E-?\\d+)?";
    if (!a.matches(number) || !b.matches(number)) {
      return false;
    }
    double expected = Double.parseDouble(a);
    return Math.abs(expected - Double.parseDouble(b))
        <= tolerance * Math.max(1, Math.abs(expected));
  }

  /** Runs {@code main}, which writes a key and an outcome on each line of a file. */
  static Map<String, String> outcomesOnNd4j(Path directory, Class<?> main)
      throws IOException, InterruptedException {
    Path outcomes = Files.createFile(directory.resolve("outcomes.txt"));
    Path log = directory.resolve("log.txt");
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("nd4j.path"),
            main.getName(),
            outcomes.toString());
    // ND4J's threads spin while they wait, which is slow on a busy machine.
    java.environment().put("OMP_NUM_THREADS", "1");
    Process process =
        java.directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("ND4J ends").isTrue();
    } finally {
      process.destroyForcibly();
    }
    String output = new String(Files.readAllBytes(log), UTF_8);
    assumeTrue(
        process.exitValue() != Calls.NO_NATIVE_LIBRARY,
        "ND4J's native library cannot load:\n" + output);
    List<String> lines = Files.readAllLines(outcomes);
    assertThat(process.exitValue())
        .as(
            "ND4J's status at %s%n%s",
            lines.isEmpty() ? "its start" : lines.get(lines.size() - 1), output)
        .isZero();
    return lines.stream()
        .map(line -> line.split("\t", 2))
        .collect(toMap(pair -> pair[0], pair -> pair[1]));
  }
}
