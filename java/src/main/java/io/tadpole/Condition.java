package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Comparison;
import io.tadpole.internal.call.Criteria;
import io.tadpole.internal.call.Criterion;
import io.tadpole.internal.call.SelectionCalls;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A test of each element against a value. {@link Conditions} makes these, and they are immutable.
 */
public final class Condition extends Criteria implements Function<Number, Boolean> {
  /** The value of a condition that was given none: zero, told from other zeros by its identity. */
  static final Number UNSET = new AtomicInteger();

  private final Comparison comparison;
  private final boolean absolute;
  private final double tolerance;
  private final Object operand;

  Condition(Comparison comparison, boolean absolute, double tolerance, Object operand) {
    this.comparison = comparison;
    this.absolute = absolute;
    this.tolerance = tolerance;
    this.operand = operand;
  }

  /** Returns what elements are compared with. */
  public double getValue() {
    return ((Number) operand).doubleValue();
  }

  /** Returns how far apart two values may be and still count as equal. */
  public double epsThreshold() {
    return tolerance;
  }

  /** Returns its kind. */
  public Conditions.ConditionMode conditionType() {
    if (comparison == Comparison.NOT_EQUAL && tolerance == 0) {
      return Conditions.ConditionMode.NOT_EQUALS;
    }
    return Stream.of(Conditions.ConditionMode.values())
        .filter(mode -> mode.comparison == comparison && mode.absolute == absolute)
        .findFirst()
        .orElseThrow();
  }

  /** Returns whether a number passes. */
  @Override
  public Boolean apply(Number value) {
    return mask("apply", Nd4j.scalar(required("apply", value))).getLong(0) != 0;
  }

  @Override
  public String toString() {
    return (absolute ? "ABS_" : "") + comparison + " " + operand;
  }

  /** Returns the same test against another number, or against an array. */
  Condition against(String op, Object other) {
    return new Condition(comparison, absolute, tolerance, required(op, other));
  }

  /** As in ND4J, a number does not replace a value that the condition was given. */
  Condition matching(String op, Object other) {
    return required(op, other) instanceof Number && operand != UNSET ? this : against(op, other);
  }

  INDArray mask(String op, INDArray tested) {
    return SelectionCalls.mask(op, criterion(), tested, null);
  }

  INDArray maskInDefaultOrder(String op, INDArray tested) {
    return SelectionCalls.mask(op, criterion(), tested, Defaults.order);
  }

  INDArray count(String op, INDArray tested, boolean keepDims, int... axes) {
    return SelectionCalls.count(op, criterion(), tested, axes, keepDims);
  }

  INDArray find(String op, INDArray tested, boolean last, int... axes) {
    return SelectionCalls.find(op, criterion(), tested, axes, last);
  }

  /** Returns a new vector of the elements that pass. */
  INDArray filter(String op, INDArray tested) {
    try (INDArray mask = mask(op, tested)) {
      return SelectionCalls.compress(op, tested, mask);
    }
  }

  /**
   * Sets {@code target} to {@code values}, an array or a number, where {@code tested} passes, and
   * returns it.
   */
  INDArray replace(String op, INDArray tested, Object values, INDArray target) {
    return SelectionCalls.replace(op, criterion(), tested, values, target);
  }

  /** Returns a copy of {@code tested} with {@code values} where it passes. */
  INDArray replaced(String op, INDArray tested, Object values) {
    return replaced(op, tested, values, required(op, tested).ordering());
  }

  INDArray replaced(String op, INDArray tested, Object values, char order) {
    return replace(
        op, tested, values, ArrayCalls.copy(op, tested, required(op, tested).dataType(), order));
  }

  @Override
  protected Criterion criterion() {
    return new Criterion(comparison, absolute, tolerance, operand);
  }
}
