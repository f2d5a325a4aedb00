package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.UnaryOp;
import org.jspecify.annotations.Nullable;

/**
 * Comparisons. Values of different types are compared exactly, except that a number is first
 * rounded to a floating-point array's type.
 */
public sealed interface Comparisons permits INDArray {
  /** Returns a new BOOL array of where this equals {@code other}. */
  default INDArray eq(INDArray other) {
    return Engine.binary("eq", BinaryOp.EQ, this, other);
  }

  /** Returns a new BOOL array of where this equals {@code value}. */
  default INDArray eq(Number value) {
    return Engine.binary("eq", BinaryOp.EQ, this, value);
  }

  /** Returns a new BOOL array of where this differs from {@code other}. */
  default INDArray neq(INDArray other) {
    return Engine.binary("neq", BinaryOp.NEQ, this, other);
  }

  /** Returns a new BOOL array of where this differs from {@code value}. */
  default INDArray neq(Number value) {
    return Engine.binary("neq", BinaryOp.NEQ, this, value);
  }

  /** Returns a new BOOL array of where this is greater than {@code other}. */
  default INDArray gt(INDArray other) {
    return Engine.binary("gt", BinaryOp.GT, this, other);
  }

  /** Returns a new BOOL array of where this is greater than {@code value}. */
  default INDArray gt(Number value) {
    return Engine.binary("gt", BinaryOp.GT, this, value);
  }

  /** Returns a new BOOL array of where this is at least {@code other}. */
  default INDArray gte(INDArray other) {
    return Engine.binary("gte", BinaryOp.GTE, this, other);
  }

  /** Returns a new BOOL array of where this is at least {@code value}. */
  default INDArray gte(Number value) {
    return Engine.binary("gte", BinaryOp.GTE, this, value);
  }

  /** Returns a new BOOL array of where this is less than {@code other}. */
  default INDArray lt(INDArray other) {
    return Engine.binary("lt", BinaryOp.LT, this, other);
  }

  /** Returns a new BOOL array of where this is less than {@code value}. */
  default INDArray lt(Number value) {
    return Engine.binary("lt", BinaryOp.LT, this, value);
  }

  /** Returns a new BOOL array of where this is at most {@code other}. */
  default INDArray lte(INDArray other) {
    return Engine.binary("lte", BinaryOp.LTE, this, other);
  }

  /** Returns a new BOOL array of where this is at most {@code value}. */
  default INDArray lte(Number value) {
    return Engine.binary("lte", BinaryOp.LTE, this, value);
  }

  /**
   * Returns a new BOOL array of where this and {@code other} differ by at most 1e-5, or by that
   * share of the sum of their magnitudes. Integers must be equal.
   */
  default INDArray eps(INDArray other) {
    return Engine.binary("eps", BinaryOp.EPS, this, other);
  }

  /**
   * Returns a new BOOL array of where this and {@code value} differ by at most 1e-5, or by that
   * share of the sum of their magnitudes. Integers must be equal.
   */
  default INDArray eps(Number value) {
    return Engine.binary("eps", BinaryOp.EPS, this, value);
  }

  /** Returns a new BOOL array of where this is NaN. */
  default INDArray isNaN() {
    return Engine.unary("isNaN", UnaryOp.IS_NAN, self());
  }

  /** Returns a new BOOL array of where this is an infinity. */
  default INDArray isInfinite() {
    return Engine.unary("isInfinite", UnaryOp.IS_INFINITE, self());
  }

  /** Returns whether no element is zero or false. */
  default boolean all() {
    return Engine.reduceToNumber("all", ReduceOp.ALL, self()).intValue() != 0;
  }

  /** Returns whether some element is not zero or false. */
  default boolean any() {
    return Engine.reduceToNumber("any", ReduceOp.ANY, self()).intValue() != 0;
  }

  /** Returns whether every element is zero or false. */
  default boolean none() {
    return Engine.reduceToNumber("none", ReduceOp.ANY, self()).intValue() == 0;
  }

  /**
   * Returns whether {@code other} is an array of this type and shape whose elements are within
   * {@code eps} of these, absolutely or relatively. Integers, and arrays of one element, are
   * compared absolutely, NaN matches nothing unless {@code other} is {@code this}, a row vector
   * matches a column vector, and empty arrays may differ in type.
   */
  default boolean equalsWithEps(@Nullable Object other, double eps) {
    return other == this
        || (other instanceof INDArray that && ArrayCalls.equal("equalsWithEps", self(), that, eps));
  }

  /** Returns whether {@code other} has exactly this type, shape and values. */
  default boolean equalsExact(INDArray other) {
    return ArrayCalls.equal("equalsExact", self(), other, null);
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
