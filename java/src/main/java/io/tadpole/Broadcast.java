package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.FormulaCalls;

/**
 * Element-wise operations whose second operand lies along chosen axes of the first.
 *
 * <p>{@code y} has the sizes that {@code x} has along {@code dimensions}, in ascending order of
 * axis, and is repeated along the others. {@code z} has the shape of {@code x}, and may be {@code
 * x}.
 */
public final class Broadcast {
  private Broadcast() {}

  /** Writes {@code x + y} to {@code z}, and returns that. */
  public static INDArray add(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("add", BinaryOp.ADD, x, y, z, dimensions);
  }

  /** Writes {@code x - y} to {@code z}, and returns that. */
  public static INDArray sub(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("sub", BinaryOp.SUB, x, y, z, dimensions);
  }

  /** Writes {@code x * y} to {@code z}, and returns that. */
  public static INDArray mul(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("mul", BinaryOp.MUL, x, y, z, dimensions);
  }

  /** Writes {@code x / y} to {@code z}, and returns that. */
  public static INDArray div(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("div", BinaryOp.DIV, x, y, z, dimensions);
  }

  /** Writes {@code y - x} to {@code z}, and returns that. */
  public static INDArray rsub(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("rsub", BinaryOp.RSUB, x, y, z, dimensions);
  }

  /** Writes {@code y / x} to {@code z}, and returns that. */
  public static INDArray rdiv(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("rdiv", BinaryOp.RDIV, x, y, z, dimensions);
  }

  /** Writes {@code x == y} to {@code z}, and returns that. */
  public static INDArray eq(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("eq", BinaryOp.EQ, x, y, z, dimensions);
  }

  /** Writes {@code x != y} to {@code z}, and returns that. */
  public static INDArray neq(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("neq", BinaryOp.NEQ, x, y, z, dimensions);
  }

  /** Writes {@code x > y} to {@code z}, and returns that. */
  public static INDArray gt(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("gt", BinaryOp.GT, x, y, z, dimensions);
  }

  /** Writes {@code x >= y} to {@code z}, and returns that. */
  public static INDArray gte(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("gte", BinaryOp.GTE, x, y, z, dimensions);
  }

  /** Writes {@code x < y} to {@code z}, and returns that. */
  public static INDArray lt(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("lt", BinaryOp.LT, x, y, z, dimensions);
  }

  /** Writes {@code x <= y} to {@code z}, and returns that. */
  public static INDArray lte(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("lte", BinaryOp.LTE, x, y, z, dimensions);
  }

  /** Writes {@code max(x, y)} to {@code z}, and returns that. */
  public static INDArray max(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("max", BinaryOp.MAX, x, y, z, dimensions);
  }

  /** Writes {@code min(x, y)} to {@code z}, and returns that. */
  public static INDArray min(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("min", BinaryOp.MIN, x, y, z, dimensions);
  }

  /** Writes {@code abs(x) > abs(y) ? x : y} to {@code z}, and returns that. */
  public static INDArray amax(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("amax", BinaryOp.AMAX, x, y, z, dimensions);
  }

  /** Writes {@code abs(x) < abs(y) ? x : y} to {@code z}, and returns that. */
  public static INDArray amin(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return along("amin", BinaryOp.AMIN, x, y, z, dimensions);
  }

  /** Writes {@code y}, repeated, to {@code z}, and returns that. */
  public static INDArray copy(INDArray x, INDArray y, INDArray z, int... dimensions) {
    return FormulaCalls.copyAlong("copy", x, y, z, dimensions);
  }

  private static INDArray along(
      String op, BinaryOp row, INDArray x, INDArray y, INDArray z, int[] dimensions) {
    return FormulaCalls.binaryAlong(op, row, x, y, z, dimensions);
  }
}
