package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Shape;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.VariableType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares the gradients of a graph with central differences. Its variables should be DOUBLE. */
public final class GradCheckUtil {
  /** The step of the differences, unless one is given. */
  public static final double DEFAULT_EPS = 1e-5;

  /** The relative error that passes, unless one is given. */
  public static final double DEFAULT_MAX_REL_ERROR = 1e-5;

  /** The difference below which any relative error passes, unless one is given. */
  public static final double DEFAULT_MIN_ABS_ERROR = 1e-6;

  private GradCheckUtil() {}

  /**
   * Returns whether the gradient for every variable and floating-point placeholder agrees. The
   * first element that does not is logged to the logger {@code io.tadpole}.
   */
  public static boolean checkGradients(TestCase test) {
    String fault = fault(test);
    if (fault != null) {
      System.getLogger("io.tadpole").log(System.Logger.Level.WARNING, fault);
    }
    return fault == null;
  }

  /** The same with the default tolerances, passing over the variables {@code skipped}. */
  public static boolean checkGradients(
      SameDiff graph, @Nullable Map<String, INDArray> placeholders, String... skipped) {
    return checkGradients(
        new TestCase(graph).placeholderValues(placeholders).gradCheckSkipVariables(skipped));
  }

  /** The same with the default tolerances. The two flags play no part. */
  public static boolean checkGradients(
      SameDiff graph,
      @Nullable Map<String, INDArray> placeholders,
      boolean print,
      boolean exitOnFirstFailure) {
    return checkGradients(graph, placeholders);
  }

  /** The same with these tolerances. The two flags play no part. */
  public static boolean checkGradients(
      SameDiff graph,
      @Nullable Map<String, INDArray> placeholders,
      double eps,
      double maxRelError,
      double minAbsError,
      boolean print,
      boolean exitOnFirstFailure) {
    return checkGradients(
        new TestCase(graph)
            .placeholderValues(placeholders)
            .gradCheckEpsilon(eps)
            .gradCheckMaxRelativeError(maxRelError)
            .gradCheckMinAbsError(minAbsError));
  }

  /** Describes the first element whose gradient is wrong, or returns null. */
  static @Nullable String fault(TestCase test) {
    SameDiff graph = test.sameDiff();
    graph.createGradFunction();
    for (SDVariable variable : graph.variables()) {
      String name = variable.name();
      INDArray value =
          variable.getVariableType() == VariableType.VARIABLE
              ? variable.getArr()
              : test.placeholders.get(name);
      if (value == null || !variable.dataType().isFPType() || test.skipped.contains(name)) {
        continue;
      }
      INDArray gradient =
          Objects.requireNonNull(graph.calculateGradients(test.placeholders, name).get(name));
      INDArray mask = test.masks.get(name);
      for (long i = 0; i < value.length(); i++) {
        long[] at = Shape.ind2subC(value, i);
        if (mask == null || mask.getDouble(at) != 0) {
          double slope =
              (loss(test, name, value, i, test.epsilon) - loss(test, name, value, i, -test.epsilon))
                  / (2 * test.epsilon);
          if (!agree(gradient.getDouble(at), slope, test.maxRelativeError, test.minAbsError)) {
            return "The gradient for \""
                + name
                + "\" at "
                + Arrays.toString(at)
                + " is "
                + gradient.getDouble(at)
                + ", and central differences give "
                + slope
                + ".";
          }
        }
      }
    }
    return null;
  }

  static boolean agree(double a, double b, double maxRelativeError, double minAbsError) {
    double difference = Math.abs(a - b);
    return a == b
        || difference < minAbsError
        || (Double.isFinite(difference)
            && difference <= maxRelativeError * (Math.abs(a) + Math.abs(b)));
  }

  private static double loss(TestCase test, String name, INDArray value, long index, double step) {
    INDArray moved = value.dup('c');
    moved.putScalar(index, moved.getDouble(index) + step);
    Map<String, INDArray> values = new HashMap<>(test.placeholders);
    values.put(name, moved);
    return test.sameDiff().output(values, test.sameDiff().getLossVariables()).values().stream()
        .mapToDouble(it -> it.sumNumber().doubleValue())
        .sum();
  }
}
