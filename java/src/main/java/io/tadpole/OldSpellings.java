package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.ViewCalls;

/** Names that ND4J has dropped, kept so that older programs compile. */
public sealed interface OldSpellings permits INDArray {

  /**
   * Returns the elements in this array's own order at rank 1: a view where the strides allow, else
   * a copy.
   *
   * @deprecated Use {@link INDArray#ravel(char)}.
   */
  @Deprecated
  default INDArray linearView() {
    return Caller.as("linearView", () -> self().ravel(self().ordering()));
  }

  /**
   * Returns the number of elements.
   *
   * @deprecated Use {@link INDArray#length}.
   */
  @Deprecated
  default long lengthLong() {
    return self().length();
  }

  /**
   * Returns how many tensors along {@code dimensions} there are.
   *
   * @deprecated Use {@link INDArray#tensorsAlongDimension}.
   */
  @Deprecated
  default long tensorssAlongDimension(int... dimensions) {
    return Caller.as("tensorssAlongDimension", () -> self().tensorsAlongDimension(dimensions));
  }

  /**
   * Returns a FLOAT copy, or {@code this} if that is its type.
   *
   * @deprecated Use {@link INDArray#castTo}.
   */
  @Deprecated
  default INDArray convertToFloats() {
    return Caller.as("convertToFloats", () -> self().castTo(DataType.FLOAT));
  }

  /**
   * Returns a DOUBLE copy, or {@code this} if that is its type.
   *
   * @deprecated Use {@link INDArray#castTo}.
   */
  @Deprecated
  default INDArray convertToDoubles() {
    return Caller.as("convertToDoubles", () -> self().castTo(DataType.DOUBLE));
  }

  /**
   * Returns the view of {@code shape} that starts at the index {@code offsets}. The strides are
   * steps through storage, each a multiple of this array's own.
   *
   * @deprecated Use {@link INDArray#get} with intervals.
   */
  @Deprecated
  default INDArray subArray(long[] offsets, int[] shape, int[] strides) {
    return subArray(offsets, toLongs("subArray", shape), toLongs("subArray", strides));
  }

  /**
   * Returns the view of {@code shape} that starts at the index {@code offsets}. The strides are
   * steps through storage, each a multiple of this array's own.
   *
   * @deprecated Use {@link INDArray#get} with intervals.
   */
  @Deprecated
  default INDArray subArray(int[] offsets, int[] shape, int[] strides) {
    return subArray(
        toLongs("subArray", offsets), toLongs("subArray", shape), toLongs("subArray", strides));
  }

  /**
   * Returns the view of {@code shape} that starts at the index {@code offsets}. The strides are
   * steps through storage, each a multiple of this array's own.
   *
   * @deprecated Use {@link INDArray#get} with intervals.
   */
  @Deprecated
  default INDArray subArray(long[] offsets, long[] shape, long[] strides) {
    return ViewCalls.subArray("subArray", self(), offsets, shape, strides);
  }

  /**
   * Returns the view that the resolution's indices choose.
   *
   * @deprecated Use {@link INDArray#get}.
   */
  @Deprecated
  default INDArray subArray(ShapeOffsetResolution resolution) {
    return ViewCalls.select(
        "subArray",
        self(),
        NDArrayIndex.encode("subArray", required("subArray", resolution).indices()));
  }

  /**
   * Gives this array other strides from the same offset. They must stay inside the storage.
   *
   * @deprecated Use {@link INDArray#setShapeAndStride}.
   */
  @Deprecated
  default void setStride(long... strides) {
    Layouts.rearranged(
        "setStride", self(), self().shape(), strides, self().offset(), self().ordering());
  }

  /**
   * Gives this array other strides from the same offset. They must stay inside the storage.
   *
   * @deprecated Use {@link INDArray#setShapeAndStride}.
   */
  @Deprecated
  default void setStride(int... strides) {
    Layouts.rearranged(
        "setStride",
        self(),
        self().shape(),
        toLongs("setStride", strides),
        self().offset(),
        self().ordering());
  }

  /**
   * Gives this array's elements, counted in its own order, another shape, without moving them.
   *
   * @deprecated Use {@link INDArray#reshape}.
   */
  @Deprecated
  default void setShape(long... shape) {
    INDArray view = Layouts.reshaped("setShape", self(), self().ordering(), true, shape);
    Layouts.rearranged(
        "setShape", self(), view.shape(), view.stride(), view.offset(), view.ordering());
  }

  /**
   * Gives this array's elements, counted in its own order, another shape, without moving them.
   *
   * @deprecated Use {@link INDArray#reshape}.
   */
  @Deprecated
  default void setShape(int... shape) {
    setShape(toLongs("setShape", shape));
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code gt}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray gti(INDArray other) {
    return Engine.binary("gti", BinaryOp.GT, this, other, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code lt}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray lti(INDArray other) {
    return Engine.binary("lti", BinaryOp.LT, this, other, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code eq}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray eqi(INDArray other) {
    return Engine.binary("eqi", BinaryOp.EQ, this, other, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code neq}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray neqi(INDArray other) {
    return Engine.binary("neqi", BinaryOp.NEQ, this, other, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code gte}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray gtei(INDArray other) {
    return Engine.binary("gtei", BinaryOp.GTE, this, other, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code lte}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray ltei(INDArray other) {
    return Engine.binary("ltei", BinaryOp.LTE, this, other, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code eps}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray epsi(INDArray other) {
    return Engine.binary("epsi", BinaryOp.EPS, this, other, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code gt}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray gti(Number value) {
    return Engine.binary("gti", BinaryOp.GT, this, value, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code lt}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray lti(Number value) {
    return Engine.binary("lti", BinaryOp.LT, this, value, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code eq}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray eqi(Number value) {
    return Engine.binary("eqi", BinaryOp.EQ, this, value, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code neq}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray neqi(Number value) {
    return Engine.binary("neqi", BinaryOp.NEQ, this, value, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code gte}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray gtei(Number value) {
    return Engine.binary("gtei", BinaryOp.GTE, this, value, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code lte}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray ltei(Number value) {
    return Engine.binary("ltei", BinaryOp.LTE, this, value, self());
  }

  /**
   * Overwrites each element with 1 or 0, and returns {@code this}.
   *
   * @deprecated Use {@code eps}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray epsi(Number value) {
    return Engine.binary("epsi", BinaryOp.EPS, this, value, self());
  }

  /**
   * Overwrites each element with 1 if it passes and 0 if not, and returns {@code this}.
   *
   * @deprecated Use {@link INDArray#cond}, which gives a BOOL array.
   */
  @Deprecated
  default INDArray condi(Condition condition) {
    try (INDArray mask = required("condi", condition).mask("condi", self())) {
      return ArrayCalls.store("condi", mask, self());
    }
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
