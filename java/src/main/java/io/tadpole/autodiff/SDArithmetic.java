package io.tadpole.autodiff;

import static io.tadpole.autodiff.SDBaseOps.GENERATED;

import org.jspecify.annotations.Nullable;

/**
 * The arithmetic and comparisons of an {@link SDVariable}. Operands broadcast as dense arrays do.
 */
public abstract sealed class SDArithmetic permits SDReductions {
  SDArithmetic() {}

  SDVariable self() {
    return (SDVariable) this;
  }

  private SDVariable pair(@Nullable String name, Rule rule, SDVariable left, SDVariable right) {
    return self().graph.apply(name, rule, Attributes.NONE, left, right);
  }

  /** Returns a new variable of this plus {@code other}. */
  public SDVariable add(SDVariable other) {
    return add(GENERATED, other);
  }

  /** Like {@link #add(SDVariable)}, with a name for the result. */
  public SDVariable add(@Nullable String name, SDVariable other) {
    return pair(name, Rule.ADD, self(), other);
  }

  /** Returns a new variable of this plus {@code number}. */
  public SDVariable add(double number) {
    return add(GENERATED, number);
  }

  /** Like {@link #add(double)}, with a name for the result. */
  public SDVariable add(@Nullable String name, double number) {
    return pair(name, Rule.ADD, self(), self().literal(number));
  }

  /** Returns a new variable of this less {@code other}. */
  public SDVariable sub(SDVariable other) {
    return sub(GENERATED, other);
  }

  /** Like {@link #sub(SDVariable)}, with a name for the result. */
  public SDVariable sub(@Nullable String name, SDVariable other) {
    return pair(name, Rule.SUB, self(), other);
  }

  /** Returns a new variable of this less {@code number}. */
  public SDVariable sub(double number) {
    return sub(GENERATED, number);
  }

  /** Like {@link #sub(double)}, with a name for the result. */
  public SDVariable sub(@Nullable String name, double number) {
    return pair(name, Rule.SUB, self(), self().literal(number));
  }

  /** Returns a new variable of this times {@code other}. */
  public SDVariable mul(SDVariable other) {
    return mul(GENERATED, other);
  }

  /** Like {@link #mul(SDVariable)}, with a name for the result. */
  public SDVariable mul(@Nullable String name, SDVariable other) {
    return pair(name, Rule.MUL, self(), other);
  }

  /** Returns a new variable of this times {@code number}. */
  public SDVariable mul(double number) {
    return mul(GENERATED, number);
  }

  /** Like {@link #mul(double)}, with a name for the result. */
  public SDVariable mul(@Nullable String name, double number) {
    return pair(name, Rule.MUL, self(), self().literal(number));
  }

  /** Returns a new variable of this over {@code other}. */
  public SDVariable div(SDVariable other) {
    return div(GENERATED, other);
  }

  /** Like {@link #div(SDVariable)}, with a name for the result. */
  public SDVariable div(@Nullable String name, SDVariable other) {
    return pair(name, Rule.DIV, self(), other);
  }

  /** Returns a new variable of this over {@code number}. */
  public SDVariable div(double number) {
    return div(GENERATED, number);
  }

  /** Like {@link #div(double)}, with a name for the result. */
  public SDVariable div(@Nullable String name, double number) {
    return pair(name, Rule.DIV, self(), self().literal(number));
  }

  /** Returns a new variable of {@code other} less this. */
  public SDVariable rsub(SDVariable other) {
    return rsub(GENERATED, other);
  }

  /** Like {@link #rsub(SDVariable)}, with a name for the result. */
  public SDVariable rsub(@Nullable String name, SDVariable other) {
    return pair(name, Rule.SUB, other, self());
  }

  /** Returns a new variable of {@code number} less this. */
  public SDVariable rsub(double number) {
    return rsub(GENERATED, number);
  }

  /** Like {@link #rsub(double)}, with a name for the result. */
  public SDVariable rsub(@Nullable String name, double number) {
    return pair(name, Rule.SUB, self().literal(number), self());
  }

  /** Returns a new variable of {@code other} over this. */
  public SDVariable rdiv(SDVariable other) {
    return rdiv(GENERATED, other);
  }

  /** Like {@link #rdiv(SDVariable)}, with a name for the result. */
  public SDVariable rdiv(@Nullable String name, SDVariable other) {
    return pair(name, Rule.DIV, other, self());
  }

  /** Returns a new variable of {@code number} over this. */
  public SDVariable rdiv(double number) {
    return rdiv(GENERATED, number);
  }

  /** Like {@link #rdiv(double)}, with a name for the result. */
  public SDVariable rdiv(@Nullable String name, double number) {
    return pair(name, Rule.DIV, self().literal(number), self());
  }

  /** Returns a new variable of whether this equals {@code other}. */
  public SDVariable eq(SDVariable other) {
    return eq(GENERATED, other);
  }

  /** Like {@link #eq(SDVariable)}, with a name for the result. */
  public SDVariable eq(@Nullable String name, SDVariable other) {
    return pair(name, Rule.EQ, self(), other);
  }

  /** Returns a new variable of whether this equals {@code number}. */
  public SDVariable eq(double number) {
    return eq(GENERATED, number);
  }

  /** Like {@link #eq(double)}, with a name for the result. */
  public SDVariable eq(@Nullable String name, double number) {
    return pair(name, Rule.EQ, self(), self().literal(number));
  }

  /** Returns a new variable of whether this differs from {@code other}. */
  public SDVariable neq(SDVariable other) {
    return neq(GENERATED, other);
  }

  /** Like {@link #neq(SDVariable)}, with a name for the result. */
  public SDVariable neq(@Nullable String name, SDVariable other) {
    return pair(name, Rule.NEQ, self(), other);
  }

  /** Returns a new variable of whether this differs from {@code number}. */
  public SDVariable neq(double number) {
    return neq(GENERATED, number);
  }

  /** Like {@link #neq(double)}, with a name for the result. */
  public SDVariable neq(@Nullable String name, double number) {
    return pair(name, Rule.NEQ, self(), self().literal(number));
  }

  /** Returns a new variable of whether this is greater than {@code other}. */
  public SDVariable gt(SDVariable other) {
    return gt(GENERATED, other);
  }

  /** Like {@link #gt(SDVariable)}, with a name for the result. */
  public SDVariable gt(@Nullable String name, SDVariable other) {
    return pair(name, Rule.GT, self(), other);
  }

  /** Returns a new variable of whether this is greater than {@code number}. */
  public SDVariable gt(double number) {
    return gt(GENERATED, number);
  }

  /** Like {@link #gt(double)}, with a name for the result. */
  public SDVariable gt(@Nullable String name, double number) {
    return pair(name, Rule.GT, self(), self().literal(number));
  }

  /** Returns a new variable of whether this is at least {@code other}. */
  public SDVariable gte(SDVariable other) {
    return gte(GENERATED, other);
  }

  /** Like {@link #gte(SDVariable)}, with a name for the result. */
  public SDVariable gte(@Nullable String name, SDVariable other) {
    return pair(name, Rule.GTE, self(), other);
  }

  /** Returns a new variable of whether this is at least {@code number}. */
  public SDVariable gte(double number) {
    return gte(GENERATED, number);
  }

  /** Like {@link #gte(double)}, with a name for the result. */
  public SDVariable gte(@Nullable String name, double number) {
    return pair(name, Rule.GTE, self(), self().literal(number));
  }

  /** Returns a new variable of whether this is less than {@code other}. */
  public SDVariable lt(SDVariable other) {
    return lt(GENERATED, other);
  }

  /** Like {@link #lt(SDVariable)}, with a name for the result. */
  public SDVariable lt(@Nullable String name, SDVariable other) {
    return pair(name, Rule.LT, self(), other);
  }

  /** Returns a new variable of whether this is less than {@code number}. */
  public SDVariable lt(double number) {
    return lt(GENERATED, number);
  }

  /** Like {@link #lt(double)}, with a name for the result. */
  public SDVariable lt(@Nullable String name, double number) {
    return pair(name, Rule.LT, self(), self().literal(number));
  }

  /** Returns a new variable of whether this is at most {@code other}. */
  public SDVariable lte(SDVariable other) {
    return lte(GENERATED, other);
  }

  /** Like {@link #lte(SDVariable)}, with a name for the result. */
  public SDVariable lte(@Nullable String name, SDVariable other) {
    return pair(name, Rule.LTE, self(), other);
  }

  /** Returns a new variable of whether this is at most {@code number}. */
  public SDVariable lte(double number) {
    return lte(GENERATED, number);
  }

  /** Like {@link #lte(double)}, with a name for the result. */
  public SDVariable lte(@Nullable String name, double number) {
    return pair(name, Rule.LTE, self(), self().literal(number));
  }

  /** Returns a new variable of this to the power of {@code exponent}. */
  public SDVariable pow(double exponent) {
    return pow(GENERATED, exponent);
  }

  /** Like {@link #pow(double)}, with a name for the result. */
  public SDVariable pow(@Nullable String name, double exponent) {
    return pair(name, Rule.POW, self(), self().literal(exponent));
  }

  /** Returns a new variable of the negation. */
  public SDVariable neg() {
    return neg(GENERATED);
  }

  /** Like {@link #neg()}, with a name for the result. */
  public SDVariable neg(@Nullable String name) {
    return self().graph.define(name, self().then(Rule.NEG));
  }

  /** Returns a new variable of the square of this less {@code other}. */
  public SDVariable squaredDifference(SDVariable other) {
    return squaredDifference(GENERATED, other);
  }

  /** Like {@link #squaredDifference(SDVariable)}, with a name for the result. */
  public SDVariable squaredDifference(@Nullable String name, SDVariable other) {
    return self().graph.math.squaredDifference(name, self(), other);
  }

  /** Returns a new variable of the matrix product, by the rules of {@code Nd4j.matmul}. */
  public SDVariable mmul(SDVariable other) {
    return mmul(GENERATED, other);
  }

  /** Like {@link #mmul(SDVariable)}, with a name for the result. */
  public SDVariable mmul(@Nullable String name, SDVariable other) {
    return pair(name, Rule.MMUL, self(), other);
  }
}
