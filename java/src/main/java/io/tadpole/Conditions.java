package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Comparison;

/**
 * Makes the conditions that {@link BooleanIndexing} and {@link Selections} take. One that is given
 * no value compares with 0, or with the operand of a method such as {@code match}.
 */
public final class Conditions {
  private Conditions() {}

  /** Returns the test for NaN. */
  public static Condition isNan() {
    return new Condition(Comparison.NAN, false, 0, 0);
  }

  /** Returns the test for an infinity. */
  public static Condition isInfinite() {
    return new Condition(Comparison.INFINITE, false, 0, 0);
  }

  /** Returns the test for a value that is neither NaN nor an infinity. */
  public static Condition isFinite() {
    return new Condition(Comparison.FINITE, false, 0, 0);
  }

  /** Returns the test for NaN or an infinity. */
  public static Condition notFinite() {
    return new Condition(Comparison.NOT_FINITE, false, 0, 0);
  }

  /** Returns the test for elements above {@code value}. */
  public static Condition greaterThan(Number value) {
    return new Condition(Comparison.GREATER, false, 0, required("greaterThan", value));
  }

  /** Returns the test for elements at or above {@code value}. */
  public static Condition greaterThanOrEqual(Number value) {
    return new Condition(
        Comparison.GREATER_OR_EQUAL, false, 0, required("greaterThanOrEqual", value));
  }

  /** Returns the test for elements below {@code value}. */
  public static Condition lessThan(Number value) {
    return new Condition(Comparison.LESS, false, 0, required("lessThan", value));
  }

  /** Returns the test for elements at or below {@code value}. */
  public static Condition lessThanOrEqual(Number value) {
    return new Condition(Comparison.LESS_OR_EQUAL, false, 0, required("lessThanOrEqual", value));
  }

  /** Returns the test for absolute values above {@code value}. */
  public static Condition absGreaterThan(Number value) {
    return new Condition(Comparison.GREATER, true, 0, required("absGreaterThan", value));
  }

  /** Returns the test for absolute values at or above {@code value}. */
  public static Condition absGreaterThanOrEqual(Number value) {
    return new Condition(
        Comparison.GREATER_OR_EQUAL, true, 0, required("absGreaterThanOrEqual", value));
  }

  /** Returns the test for absolute values below {@code value}. */
  public static Condition absLessThan(Number value) {
    return new Condition(Comparison.LESS, true, 0, required("absLessThan", value));
  }

  /** Returns the test for absolute values at or below {@code value}. */
  public static Condition absLessThanOrEqual(Number value) {
    return new Condition(Comparison.LESS_OR_EQUAL, true, 0, required("absLessThanOrEqual", value));
  }

  /** Returns the test for elements within {@link Nd4j#EPS_THRESHOLD} of {@code value}. */
  public static Condition equals(Number value) {
    return new Condition(Comparison.EQUAL, false, Nd4j.EPS_THRESHOLD, required("equals", value));
  }

  /** Returns the test for elements that are not exactly {@code value}. */
  public static Condition notEquals(Number value) {
    return new Condition(Comparison.NOT_EQUAL, false, 0, required("notEquals", value));
  }

  /** Returns the test for elements within {@link Nd4j#EPS_THRESHOLD} of {@code value}. */
  public static Condition epsEquals(Number value) {
    return new Condition(Comparison.EQUAL, false, Nd4j.EPS_THRESHOLD, required("epsEquals", value));
  }

  /** Returns the test for elements not within {@link Nd4j#EPS_THRESHOLD} of {@code value}. */
  public static Condition epsNotEquals(Number value) {
    return new Condition(
        Comparison.NOT_EQUAL, false, Nd4j.EPS_THRESHOLD, required("epsNotEquals", value));
  }

  /** Returns the test for elements within {@code tolerance} of {@code value}. */
  public static Condition epsEquals(Number value, Number tolerance) {
    return new Condition(
        Comparison.EQUAL,
        false,
        required("epsEquals", tolerance).doubleValue(),
        required("epsEquals", value));
  }

  /** Returns the test for absolute values equal to {@code value}. */
  public static Condition absEquals(double value) {
    return new Condition(Comparison.EQUAL, true, 0, value);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition greaterThan() {
    return greaterThan(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition greaterThanOrEqual() {
    return greaterThanOrEqual(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition lessThan() {
    return lessThan(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition lessThanOrEqual() {
    return lessThanOrEqual(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition absGreaterThan() {
    return absGreaterThan(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition absGreaterThanOrEqual() {
    return absGreaterThanOrEqual(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition absLessThan() {
    return absLessThan(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition absLessThanOrEqual() {
    return absLessThanOrEqual(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition equals() {
    return equals(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition notEquals() {
    return notEquals(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition epsEquals() {
    return epsEquals(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition epsNotEquals() {
    return epsNotEquals(Condition.UNSET);
  }

  /** Returns the test of this name with no value of its own. */
  public static Condition absEquals() {
    return new Condition(Comparison.EQUAL, true, 0, Condition.UNSET);
  }

  /** Returns the condition that has this {@link ConditionMode#index}, without a value. */
  public static Condition fromInt(int mode) {
    return fromInt(mode, Condition.UNSET);
  }

  /** Returns the condition that has this {@link ConditionMode#index}. */
  public static Condition fromInt(int mode, Double value) {
    return fromInt(mode, (Number) required("fromInt", value));
  }

  private static Condition fromInt(int mode, Number value) {
    if (mode < 0 || mode >= ConditionMode.values().length) {
      throw new IllegalArgumentException(
          Caller.name("fromInt") + ": no condition has the number " + mode + ".");
    }
    ConditionMode kind = ConditionMode.values()[mode];
    return new Condition(kind.comparison, kind.absolute, mode <= 1 ? Nd4j.EPS_THRESHOLD : 0, value);
  }

  /** The kinds of condition, as ND4J numbers them. */
  public enum ConditionMode {
    /** {@link Conditions#epsEquals()}. */
    EPSILON_EQUALS(Comparison.EQUAL, false),
    /** {@link Conditions#epsNotEquals()}. */
    EPSILON_NOT_EQUALS(Comparison.NOT_EQUAL, false),
    /** {@link Conditions#lessThan()}. */
    LESS_THAN(Comparison.LESS, false),
    /** {@link Conditions#greaterThan()}. */
    GREATER_THAN(Comparison.GREATER, false),
    /** {@link Conditions#lessThanOrEqual()}. */
    LESS_THAN_OR_EQUAL(Comparison.LESS_OR_EQUAL, false),
    /** {@link Conditions#greaterThanOrEqual()}. */
    GREATER_THAN_OR_EQUAL(Comparison.GREATER_OR_EQUAL, false),
    /** {@link Conditions#absLessThan()}. */
    ABS_LESS_THAN(Comparison.LESS, true),
    /** {@link Conditions#absGreaterThan()}. */
    ABS_GREATER_THAN(Comparison.GREATER, true),
    /** {@link Conditions#isInfinite()}. */
    IS_INFINITE(Comparison.INFINITE, false),
    /** {@link Conditions#isNan()}. */
    IS_NAN(Comparison.NAN, false),
    /** {@link Conditions#absEquals()}. */
    ABS_EQUALS(Comparison.EQUAL, true),
    /** {@link Conditions#notEquals()}. */
    NOT_EQUALS(Comparison.NOT_EQUAL, false),
    /** {@link Conditions#absGreaterThanOrEqual()}. */
    ABS_GREATER_OR_EQUAL(Comparison.GREATER_OR_EQUAL, true),
    /** {@link Conditions#absLessThanOrEqual()}. */
    ABS_LESS_THAN_OR_EQUAL(Comparison.LESS_OR_EQUAL, true),
    /** {@link Conditions#isFinite()}. */
    IS_FINITE(Comparison.FINITE, false),
    /** {@link Conditions#notFinite()}. */
    NOT_FINITE(Comparison.NOT_FINITE, false);

    /** The number that {@link Conditions#fromInt(int)} takes. */
    public final int index = ordinal();

    final Comparison comparison;
    final boolean absolute;

    ConditionMode(Comparison comparison, boolean absolute) {
      this.comparison = comparison;
      this.absolute = absolute;
    }
  }
}
