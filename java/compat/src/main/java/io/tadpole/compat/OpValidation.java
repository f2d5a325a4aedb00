package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the checks of a {@link TestCase} or an {@link OpTestCase}. */
public final class OpValidation {
  private OpValidation() {}

  static final double EPS = 1e-3;

  /** Returns a description of the first fault, or null if there is none. */
  public static @Nullable String validate(TestCase test) {
    Map<String, INDArray> outputs =
        test.sameDiff().output(test.placeholders, List.copyOf(test.checks.keySet()));
    String fault = fault(test.checks, outputs::get);
    if (fault == null && test.checksGradients) {
      fault = GradCheckUtil.fault(test);
    }
    return fault == null || test.name == null ? fault : test.name + ": " + fault;
  }

  /** The same, where an exception is described as a fault if {@code catches} is set. */
  public static @Nullable String validate(TestCase test, boolean catches) {
    try {
      return validate(test);
    } catch (RuntimeException e) {
      if (!catches) {
        throw e;
      }
      return e.toString();
    }
  }

  /** Runs the op, and returns a description of the first fault, or null if there is none. */
  public static @Nullable String validate(OpTestCase test) {
    Nd4j.exec(test.op());
    return fault(test.checks, test.op()::getOutputArgument);
  }

  static Function<INDArray, @Nullable String> near(INDArray expected, double eps) {
    return actual -> expected.equalsWithEps(actual, eps) ? null : unlike(expected, actual);
  }

  static Function<INDArray, @Nullable String> near(
      INDArray expected, double maxRelError, double minAbsError) {
    double[] wanted = expected.ravel('c').toDoubleVector();
    return actual -> {
      double[] found = actual.ravel('c').toDoubleVector();
      return expected.equalShapes(actual)
              && IntStream.range(0, wanted.length)
                  .allMatch(i -> GradCheckUtil.agree(wanted[i], found[i], maxRelError, minAbsError))
          ? null
          : unlike(expected, actual);
    };
  }

  private static String unlike(INDArray expected, INDArray actual) {
    return "it is "
        + actual.dataType()
        + " "
        + actual
        + ", and not "
        + expected.dataType()
        + " "
        + expected;
  }

  private static <K> @Nullable String fault(
      Map<K, Function<INDArray, @Nullable String>> checks,
      Function<K, @Nullable INDArray> outputs) {
    for (Map.Entry<K, Function<INDArray, @Nullable String>> check : checks.entrySet()) {
      String fault = check.getValue().apply(Objects.requireNonNull(outputs.apply(check.getKey())));
      if (fault != null) {
        return "The output " + check.getKey() + " is wrong: " + fault;
      }
    }
    return null;
  }
}
