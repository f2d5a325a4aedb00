package io.tadpole.internal.call;

/** The part of a condition that the engine sees: how every package reaches its test. */
public abstract class Criteria {
  protected Criteria() {}

  protected abstract Criterion criterion();

  /** Returns the op that gives the BOOL mask of the elements that pass {@code condition}. */
  public static Operation matching(String op, Criteria condition) {
    Criterion test = Bridge.required(op, condition).criterion();
    Number operand = (Number) test.operand();
    boolean isInteger = operand instanceof Long || operand instanceof Integer;
    return new Operation.MatchCondition(
        test.comparison(),
        test.absolute(),
        test.tolerance(),
        operand.doubleValue(),
        isInteger ? operand.longValue() : null);
  }
}
