// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic, comparisons and shape ops of an {@code SDVariable}. Operands broadcast as dense
 * arrays do.
 */
public abstract sealed class SDArithmetic extends SDShorthands
    permits SDReductions {
  SDArithmetic() {}

  /** Returns a new variable of {@code x + y}, for each element. This variable is {@code x}. */
  public SDVariable add(SDVariable y) {
    return add((String) null, y);
  }

  /**
   * Returns a new variable of {@code x + y}, for each element. This variable is {@code x}. It is
   * called {@code name}.
   */
  public SDVariable add(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("add", new Operation.Binary(BinaryOp.ADD)), self(), y);
  }

  /** Returns a new variable of {@code x + y}, for each element. This variable is {@code x}. */
  public SDVariable add(double y) {
    return add((String) null, y);
  }

  /**
   * Returns a new variable of {@code x + y}, for each element. This variable is {@code x}. It is
   * called {@code name}.
   */
  public SDVariable add(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("add", new Operation.WithNumber(BinaryOp.ADD, y, false)), self());
  }

  /**
   * Returns a new variable of the values as {@code dataType}. Only a cast to a floating-point type
   * has a gradient.
   */
  public SDVariable castTo(DataType dataType) {
    return castTo((String) null, dataType);
  }

  /**
   * Returns a new variable of the values as {@code dataType}. Only a cast to a floating-point type
   * has a gradient. It is called {@code name}.
   */
  public SDVariable castTo(@Nullable String name, DataType dataType) {
    return self().graph.apply(name, new Node("castTo", new Operation.CastTo(dataType)), self());
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. This variable is {@code x}. Integers
   * truncate towards zero.
   */
  public SDVariable div(SDVariable y) {
    return div((String) null, y);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. This variable is {@code x}. Integers
   * truncate towards zero. It is called {@code name}.
   */
  public SDVariable div(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("div", new Operation.Binary(BinaryOp.DIV)), self(), y);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. This variable is {@code x}. Integers
   * truncate towards zero.
   */
  public SDVariable div(double y) {
    return div((String) null, y);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. This variable is {@code x}. Integers
   * truncate towards zero. It is called {@code name}.
   */
  public SDVariable div(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("div", new Operation.WithNumber(BinaryOp.DIV, y, false)), self());
  }

  /**
   * Returns a new variable of the sum of {@code x * y} along {@code dimensions}, or along all if
   * none is given.
   */
  public SDVariable dot(SDVariable y, int... dimensions) {
    return dot((String) null, y, dimensions);
  }

  /**
   * Returns a new variable of the sum of {@code x * y} along {@code dimensions}, or along all if
   * none is given. It is called {@code name}.
   */
  public SDVariable dot(@Nullable String name, SDVariable y, int... dimensions) {
    return self().graph.apply(
        name, new Node("dot", new Operation.Dot(Node.copy("dot", dimensions))), self(), y);
  }

  /** Returns a new variable of the same values. */
  public SDVariable dup() {
    return dup((String) null);
  }

  /** Returns a new variable of the same values. It is called {@code name}. */
  public SDVariable dup(@Nullable String name) {
    return self().graph.apply(name, new Node("dup", new Operation.Identity()), self());
  }

  /**
   * Returns a new variable of whether {@code x} equals {@code y}, for each element. This variable
   * is {@code x}.
   */
  public SDVariable eq(SDVariable y) {
    return eq((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} equals {@code y}, for each element. This variable
   * is {@code x}. It is called {@code name}.
   */
  public SDVariable eq(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("eq", new Operation.Binary(BinaryOp.EQ)), self(), y);
  }

  /**
   * Returns a new variable of whether {@code x} equals {@code y}, for each element. This variable
   * is {@code x}.
   */
  public SDVariable eq(double y) {
    return eq((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} equals {@code y}, for each element. This variable
   * is {@code x}. It is called {@code name}.
   */
  public SDVariable eq(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("eq", new Operation.WithNumber(BinaryOp.EQ, y, false)), self());
  }

  /**
   * Returns a new variable of the floor of the exact {@code x / y}, for each element. This variable
   * is {@code x}.
   */
  public SDVariable fdiv(SDVariable y) {
    return fdiv((String) null, y);
  }

  /**
   * Returns a new variable of the floor of the exact {@code x / y}, for each element. This variable
   * is {@code x}. It is called {@code name}.
   */
  public SDVariable fdiv(@Nullable String name, SDVariable y) {
    return self().graph.apply(
        name, new Node("fdiv", new Operation.Binary(BinaryOp.FLOOR_DIV)), self(), y);
  }

  /** Returns a new variable of the slices at {@code indices} of the first axis. */
  public SDVariable get(SDVariable indices) {
    return get((String) null, indices);
  }

  /**
   * Returns a new variable of the slices at {@code indices} of the first axis. It is called {@code
   * name}.
   */
  public SDVariable get(@Nullable String name, SDVariable indices) {
    return self().graph.apply(name, new Node("get", new Operation.Gather(0)), self(), indices);
  }

  /**
   * Returns a new variable of whether {@code x} is above {@code y}, for each element. This variable
   * is {@code x}.
   */
  public SDVariable gt(SDVariable y) {
    return gt((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} is above {@code y}, for each element. This variable
   * is {@code x}. It is called {@code name}.
   */
  public SDVariable gt(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("gt", new Operation.Binary(BinaryOp.GT)), self(), y);
  }

  /**
   * Returns a new variable of whether {@code x} is above {@code y}, for each element. This variable
   * is {@code x}.
   */
  public SDVariable gt(double y) {
    return gt((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} is above {@code y}, for each element. This variable
   * is {@code x}. It is called {@code name}.
   */
  public SDVariable gt(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("gt", new Operation.WithNumber(BinaryOp.GT, y, false)), self());
  }

  /**
   * Returns a new variable of whether {@code x} is at least {@code y}, for each element. This
   * variable is {@code x}.
   */
  public SDVariable gte(SDVariable y) {
    return gte((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} is at least {@code y}, for each element. This
   * variable is {@code x}. It is called {@code name}.
   */
  public SDVariable gte(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("gte", new Operation.Binary(BinaryOp.GTE)), self(), y);
  }

  /**
   * Returns a new variable of whether {@code x} is at least {@code y}, for each element. This
   * variable is {@code x}.
   */
  public SDVariable gte(double y) {
    return gte((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} is at least {@code y}, for each element. This
   * variable is {@code x}. It is called {@code name}.
   */
  public SDVariable gte(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("gte", new Operation.WithNumber(BinaryOp.GTE, y, false)), self());
  }

  /** Returns a new variable of the LONG number of elements. */
  public SDVariable length() {
    return length((String) null);
  }

  /** Returns a new variable of the LONG number of elements. It is called {@code name}. */
  public SDVariable length(@Nullable String name) {
    return self().graph.apply(name, new Node("length", new Operation.SizeOf()), self());
  }

  /**
   * Returns a new variable of whether {@code x} is below {@code y}, for each element. This variable
   * is {@code x}.
   */
  public SDVariable lt(SDVariable y) {
    return lt((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} is below {@code y}, for each element. This variable
   * is {@code x}. It is called {@code name}.
   */
  public SDVariable lt(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("lt", new Operation.Binary(BinaryOp.LT)), self(), y);
  }

  /**
   * Returns a new variable of whether {@code x} is below {@code y}, for each element. This variable
   * is {@code x}.
   */
  public SDVariable lt(double y) {
    return lt((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} is below {@code y}, for each element. This variable
   * is {@code x}. It is called {@code name}.
   */
  public SDVariable lt(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("lt", new Operation.WithNumber(BinaryOp.LT, y, false)), self());
  }

  /**
   * Returns a new variable of whether {@code x} is at most {@code y}, for each element. This
   * variable is {@code x}.
   */
  public SDVariable lte(SDVariable y) {
    return lte((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} is at most {@code y}, for each element. This
   * variable is {@code x}. It is called {@code name}.
   */
  public SDVariable lte(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("lte", new Operation.Binary(BinaryOp.LTE)), self(), y);
  }

  /**
   * Returns a new variable of whether {@code x} is at most {@code y}, for each element. This
   * variable is {@code x}.
   */
  public SDVariable lte(double y) {
    return lte((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} is at most {@code y}, for each element. This
   * variable is {@code x}. It is called {@code name}.
   */
  public SDVariable lte(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("lte", new Operation.WithNumber(BinaryOp.LTE, y, false)), self());
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}.
   */
  public SDVariable mmul(SDVariable y) {
    return mmul((String) null, y);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}. It is called {@code name}.
   */
  public SDVariable mmul(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("mmul", new Operation.Mmul()), self(), y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y}, for each element. This variable is
   * {@code x}. As in ND4J it has the sign of {@code x} for integers, and that of {@code y} for
   * floats.
   */
  public SDVariable mod(SDVariable y) {
    return mod((String) null, y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y}, for each element. This variable is
   * {@code x}. As in ND4J it has the sign of {@code x} for integers, and that of {@code y} for
   * floats. It is called {@code name}.
   */
  public SDVariable mod(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("mod", new Operation.Binary(BinaryOp.MOD)), self(), y);
  }

  /** Returns a new variable of {@code x * y}, for each element. This variable is {@code x}. */
  public SDVariable mul(SDVariable y) {
    return mul((String) null, y);
  }

  /**
   * Returns a new variable of {@code x * y}, for each element. This variable is {@code x}. It is
   * called {@code name}.
   */
  public SDVariable mul(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("mul", new Operation.Binary(BinaryOp.MUL)), self(), y);
  }

  /** Returns a new variable of {@code x * y}, for each element. This variable is {@code x}. */
  public SDVariable mul(double y) {
    return mul((String) null, y);
  }

  /**
   * Returns a new variable of {@code x * y}, for each element. This variable is {@code x}. It is
   * called {@code name}.
   */
  public SDVariable mul(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("mul", new Operation.WithNumber(BinaryOp.MUL, y, false)), self());
  }

  /** Returns a new variable of the negation, for each element. */
  public SDVariable neg() {
    return neg((String) null);
  }

  /** Returns a new variable of the negation, for each element. It is called {@code name}. */
  public SDVariable neg(@Nullable String name) {
    return self().graph.apply(name, new Node("neg", new Operation.Unary(UnaryOp.NEG)), self());
  }

  /**
   * Returns a new variable of whether {@code x} differs from {@code y}, for each element. This
   * variable is {@code x}.
   */
  public SDVariable neq(SDVariable y) {
    return neq((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} differs from {@code y}, for each element. This
   * variable is {@code x}. It is called {@code name}.
   */
  public SDVariable neq(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("neq", new Operation.Binary(BinaryOp.NEQ)), self(), y);
  }

  /**
   * Returns a new variable of whether {@code x} differs from {@code y}, for each element. This
   * variable is {@code x}.
   */
  public SDVariable neq(double y) {
    return neq((String) null, y);
  }

  /**
   * Returns a new variable of whether {@code x} differs from {@code y}, for each element. This
   * variable is {@code x}. It is called {@code name}.
   */
  public SDVariable neq(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("neq", new Operation.WithNumber(BinaryOp.NEQ, y, false)), self());
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is {@code dimensions[i]}
   * of {@code x}. This variable is {@code x}.
   */
  public SDVariable permute(int... dimensions) {
    return permute((String) null, dimensions);
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is {@code dimensions[i]}
   * of {@code x}. This variable is {@code x}. It is called {@code name}.
   */
  public SDVariable permute(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name, new Node("permute", new Operation.Permute(Node.copy("permute", dimensions))), self());
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is element {@code i} of
   * {@code dimensions}.
   */
  public SDVariable permute(SDVariable dimensions) {
    return permute((String) null, dimensions);
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is element {@code i} of
   * {@code dimensions}. It is called {@code name}.
   */
  public SDVariable permute(@Nullable String name, SDVariable dimensions) {
    return self().graph.apply(
        name, new Node("permute", new Operation.PermuteBy()), self(), dimensions);
  }

  /**
   * Returns a new variable of {@code x} to the power {@code exponent}, for each element. This
   * variable is {@code x}.
   */
  public SDVariable pow(double exponent) {
    return pow((String) null, exponent);
  }

  /**
   * Returns a new variable of {@code x} to the power {@code exponent}, for each element. This
   * variable is {@code x}. It is called {@code name}.
   */
  public SDVariable pow(@Nullable String name, double exponent) {
    return self().graph.apply(
        name, new Node("pow", new Operation.WithNumber(BinaryOp.POW, exponent, false)), self());
  }

  /** Returns a new variable of the INT number of axes. */
  public SDVariable rank() {
    return rank((String) null);
  }

  /** Returns a new variable of the INT number of axes. It is called {@code name}. */
  public SDVariable rank(@Nullable String name) {
    return self().graph.apply(name, new Node("rank", new Operation.RankOf()), self());
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. This variable is {@code y}. Integers
   * truncate towards zero.
   */
  public SDVariable rdiv(SDVariable x) {
    return rdiv((String) null, x);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. This variable is {@code y}. Integers
   * truncate towards zero. It is called {@code name}.
   */
  public SDVariable rdiv(@Nullable String name, SDVariable x) {
    return self().graph.apply(
        name, new Node("rdiv", new Operation.Binary(BinaryOp.DIV)).called("div"), x, self());
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. This variable is {@code y}. Integers
   * truncate towards zero.
   */
  public SDVariable rdiv(double x) {
    return rdiv((String) null, x);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. This variable is {@code y}. Integers
   * truncate towards zero. It is called {@code name}.
   */
  public SDVariable rdiv(@Nullable String name, double x) {
    return self().graph.apply(
        name,
        new Node("rdiv", new Operation.WithNumber(BinaryOp.DIV, x, true)).called("div"),
        self());
  }

  /**
   * Returns a new variable of the elements, counted in c order, in another {@code shape}. One size
   * may be -1.
   */
  public SDVariable reshape(long... shape) {
    return reshape((String) null, shape);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in another {@code shape}. One size
   * may be -1. It is called {@code name}.
   */
  public SDVariable reshape(@Nullable String name, long... shape) {
    return self().graph.apply(
        name, new Node("reshape", new Operation.Reshape(Node.copy("reshape", shape))), self());
  }

  /**
   * Returns a new variable of the elements, counted in c order, in the shape that {@code shape}
   * holds. One size may be -1.
   */
  public SDVariable reshape(SDVariable shape) {
    return reshape((String) null, shape);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in the shape that {@code shape}
   * holds. One size may be -1. It is called {@code name}.
   */
  public SDVariable reshape(@Nullable String name, SDVariable shape) {
    return self().graph.apply(name, new Node("reshape", new Operation.ReshapeTo()), self(), shape);
  }

  /** Returns a new variable of {@code x - y}, for each element. This variable is {@code y}. */
  public SDVariable rsub(SDVariable x) {
    return rsub((String) null, x);
  }

  /**
   * Returns a new variable of {@code x - y}, for each element. This variable is {@code y}. It is
   * called {@code name}.
   */
  public SDVariable rsub(@Nullable String name, SDVariable x) {
    return self().graph.apply(
        name, new Node("rsub", new Operation.Binary(BinaryOp.SUB)).called("sub"), x, self());
  }

  /** Returns a new variable of {@code x - y}, for each element. This variable is {@code y}. */
  public SDVariable rsub(double x) {
    return rsub((String) null, x);
  }

  /**
   * Returns a new variable of {@code x - y}, for each element. This variable is {@code y}. It is
   * called {@code name}.
   */
  public SDVariable rsub(@Nullable String name, double x) {
    return self().graph.apply(
        name,
        new Node("rsub", new Operation.WithNumber(BinaryOp.SUB, x, true)).called("sub"),
        self());
  }

  /** Returns a new variable of the LONG size of each axis. */
  public SDVariable shape() {
    return shape((String) null);
  }

  /** Returns a new variable of the LONG size of each axis. It is called {@code name}. */
  public SDVariable shape(@Nullable String name) {
    return self().graph.apply(name, new Node("shape", new Operation.ShapeOf()), self());
  }

  /**
   * Returns a new variable of the square of {@code x - y}, for each element. This variable is
   * {@code x}.
   */
  public SDVariable squaredDifference(SDVariable y) {
    return squaredDifference((String) null, y);
  }

  /**
   * Returns a new variable of the square of {@code x - y}, for each element. This variable is
   * {@code x}. It is called {@code name}.
   */
  public SDVariable squaredDifference(@Nullable String name, SDVariable y) {
    return self().graph.apply(
        name,
        new Node("squaredDifference", new Operation.Binary(BinaryOp.SQUARED_DIFFERENCE)).called("square"),
        self(),
        y);
  }

  /** Returns a new variable of {@code x - y}, for each element. This variable is {@code x}. */
  public SDVariable sub(SDVariable y) {
    return sub((String) null, y);
  }

  /**
   * Returns a new variable of {@code x - y}, for each element. This variable is {@code x}. It is
   * called {@code name}.
   */
  public SDVariable sub(@Nullable String name, SDVariable y) {
    return self().graph.apply(name, new Node("sub", new Operation.Binary(BinaryOp.SUB)), self(), y);
  }

  /** Returns a new variable of {@code x - y}, for each element. This variable is {@code x}. */
  public SDVariable sub(double y) {
    return sub((String) null, y);
  }

  /**
   * Returns a new variable of {@code x - y}, for each element. This variable is {@code x}. It is
   * called {@code name}.
   */
  public SDVariable sub(@Nullable String name, double y) {
    return self().graph.apply(
        name, new Node("sub", new Operation.WithNumber(BinaryOp.SUB, y, false)), self());
  }
}
