package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.LongShapeDescriptor;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What {@link OpValidation} checks of an op's outputs. A method that sets something returns {@code
 * this}.
 */
public class OpTestCase {
  private final DynamicCustomOp op;
  final Map<Integer, Function<INDArray, @Nullable String>> checks = new TreeMap<>();

  /** Starts with no expected output. */
  public OpTestCase(DynamicCustomOp op) {
    this.op = op;
  }

  /** Returns the op. */
  public DynamicCustomOp op() {
    return op;
  }

  /** Expects an output to be within 1e-3 of {@code values}. */
  public OpTestCase expectedOutput(int number, INDArray values) {
    return expectedOutput(number, values, OpValidation.EPS);
  }

  /** Expects an output to be within {@code eps} of {@code values}. */
  public OpTestCase expectedOutput(int number, INDArray values, double eps) {
    checks.put(number, OpValidation.near(values, eps));
    return this;
  }

  /** Expects each element of an output to be within either of the two errors of {@code values}. */
  public OpTestCase expectedOutputRelError(
      int number, INDArray values, double maxRelError, double minAbsError) {
    checks.put(number, OpValidation.near(values, maxRelError, minAbsError));
    return this;
  }

  /**
   * Expects an output to have a shape, and to pass {@code check}, which describes a fault or gives
   * null.
   */
  public OpTestCase expectedOutput(
      int number, LongShapeDescriptor shape, Function<INDArray, @Nullable String> check) {
    checks.put(
        number,
        actual ->
            Arrays.equals(actual.shape(), shape.getShape())
                ? check.apply(actual)
                : "its shape is " + Arrays.toString(actual.shape()));
    return this;
  }
}
