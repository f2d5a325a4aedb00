package io.tadpole.numpy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.ND4JException;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.internal.memory.Handle;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Replays NumPy's recorded results through every overload that fits, on arrays in three layouts.
 * {@code -Dtopics=REGEX} chooses among the recordings.
 */
class NumpyTest {
  /** These take a lambda or give random numbers, and have tests of their own. */
  private static final Set<String> UNRECORDED = Set.of("applyAlongAxis", "defaultRng");

  private static final Map<String, UnaryOperator<INDArray>> LAYOUTS =
      new TreeMap<>(Map.of("c", x -> x, "f", x -> x.dup('f'), "stepped", NumpyTest::stepped));

  /** Returns the same values, reversed in memory and with a gap after each. */
  private static INDArray stepped(INDArray x) {
    if (x.length() == 0 || x.rank() == 0) {
      return x;
    }
    long[] doubled = Arrays.stream(x.shape()).map(size -> 2 * size).toArray();
    INDArrayIndex[] odd =
        Arrays.stream(doubled)
            .mapToObj(size -> NDArrayIndex.interval(1, 2, size))
            .toArray(INDArrayIndex[]::new);
    return Nd4j.ones(x.dataType(), doubled).get(odd).flip().assign(x);
  }

  private static Map<String, List<String>> linesByFunction() throws IOException {
    Path folder = Path.of(System.getProperty("tadpole.root"), "tests/reference/numpy");
    String wanted = "(" + System.getProperty("topics", ".*") + ")\\.txt\\.gz";
    Map<String, List<String>> lines = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(it -> it.getFileName().toString().matches(wanted)).toList()) {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
          for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
            lines.computeIfAbsent(line.split(" ", 2)[0], name -> new ArrayList<>()).add(line);
          }
        }
      }
    }
    return lines;
  }

  @TestFactory
  Stream<DynamicTest> resultsAreNumpys() throws IOException {
    return linesByFunction().entrySet().stream()
        .map(function -> dynamicTest(function.getKey(), () -> replay(function.getValue())));
  }

  private static void replay(List<String> lines) throws Exception {
    List<String> faults = new ArrayList<>();
    for (String line : lines) {
      for (String layout : LAYOUTS.keySet()) {
        try {
          replay(line, layout);
        } catch (AssertionError | RuntimeException fault) {
          String said = fault.toString().replaceAll("\\s+", " ");
          faults.add(layout + ": " + shortened(line) + "\n    " + shortened(said));
          break;
        }
      }
    }
    if (!faults.isEmpty()) {
      String some = String.join("\n", faults.subList(0, Math.min(4, faults.size())));
      throw new AssertionError(faults.size() + " of " + lines.size() + " cases differ:\n" + some);
    }
  }

  private static String shortened(String text) {
    return text.substring(0, Math.min(300, text.length()));
  }

  private static void replay(String line, String layout) throws Exception {
    int overloads = Calls.of(new Case(line, LAYOUTS.get(layout))).size();
    assertThat(overloads).as("the overloads that take the arguments").isPositive();
    for (int i = 0; i < overloads; i++) {
      Case recorded = new Case(line, LAYOUTS.get(layout));
      Callable<Object> call = Calls.of(recorded).get(i);
      List<Object> before = new Case(line, UnaryOperator.identity()).arguments;
      if (recorded.refused) {
        Throwable thrown = catchThrowable(call::call);
        assertThat(thrown)
            .hasMessageStartingWith(recorded.name.replaceFirst(".*\\.", "") + ": ")
            .isNotExactlyInstanceOf(ND4JException.class);
      } else if (recorded.checks.contains("writes")) {
        var unused = call.call();
        agreement(recorded).check(recorded.arguments.get(0), recorded.expected);
        before.set(0, recorded.arguments.get(0));
      } else if (recorded.name.startsWith("rng.")) {
        // The numbers are our own, so zeros stand for them.
        INDArray drawn = (INDArray) call.call();
        Agreement.EXACT.check(Nd4j.zeros(drawn.dataType(), drawn.shape()), recorded.expected);
      } else {
        Object result = call.call();
        agreement(recorded).check(result, recorded.expected);
        checkSharing(recorded, result, layout);
      }
      Agreement.EXACT.check(recorded.arguments, before);
    }
  }

  private static Agreement agreement(Case recorded) {
    List<String> checks = recorded.checks;
    return new Agreement(
        recorded.tolerance, checks.contains("scaled"), checks.contains("magnitudes"));
  }

  /** NumPy's answer is for c order: of another layout, a reshape may have to copy. */
  private static void checkSharing(Case recorded, Object result, String layout)
      throws ReflectiveOperationException {
    boolean isView = recorded.checks.contains("view");
    List<?> parts = Agreement.parts(result);
    if (layout.equals("c")
        && (isView || recorded.checks.contains("copy"))
        && (parts == null ? result : parts.get(0)) instanceof INDArray first
        && recorded.arguments.get(0) instanceof INDArray given) {
      boolean shares = Handle.valueOf(first).storage() == Handle.valueOf(given).storage();
      assertThat(shares).as("whether it is a view").isEqualTo(isView);
    }
  }

  @Test
  void everyFunctionHasACase() throws IOException {
    Set<String> functions = new TreeSet<>();
    for (Method method : Np.class.getMethods()) {
      if (Modifier.isStatic(method.getModifiers())) {
        functions.add(method.getName());
      }
    }
    Calls.NAMESPACES.forEach(
        (prefix, namespace) ->
            Arrays.stream(namespace.getClass().getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .forEach(method -> functions.add(prefix + method.getName())));
    functions.removeAll(UNRECORDED);
    linesByFunction()
        .forEach(
            (name, lines) -> {
              if (lines.stream().anyMatch(line -> !line.endsWith("-> refused"))) {
                functions.remove(name);
              }
            });
    assertThat(functions).as("the functions with no recorded result").isEmpty();
  }
}
