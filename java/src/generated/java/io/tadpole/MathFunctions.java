// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.Results;
import io.tadpole.internal.call.UnaryOp;
import io.tadpole.nn.PartitionMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Element-wise functions, with broadcasting. A {@code double} operand that is a whole number leaves
 * an integer array its type. Call these through {@code NDMath}; this class only groups them.
 */
public abstract sealed class MathFunctions
    permits MathStatistics {
  MathFunctions() {}

  /** Returns a new array of the absolute value, for each element. */
  public INDArray abs(INDArray x) {
    return Engine.unary("abs", UnaryOp.ABS, x);
  }

  /** Returns a new array of the inverse cosine, for each element. */
  public INDArray acos(INDArray x) {
    return Engine.unary("acos", UnaryOp.ACOS, x);
  }

  /** Returns a new array of the inverse hyperbolic cosine, for each element. */
  public INDArray acosh(INDArray x) {
    return Engine.unary("acosh", UnaryOp.ACOSH, x);
  }

  /**
   * Returns a new array of {@code x + y}, for each element. An integer array keeps its type beside
   * a floating-point one only if that changes no result.
   */
  public INDArray add(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("add", BinaryOp.ADD, x, y, false);
  }

  /** Returns a new array of {@code x + y}, for each element. */
  public INDArray add(INDArray x, double y) {
    return Engine.binary("add", BinaryOp.ADD, x, Engine.wholeIfPossible(y));
  }

  /**
   * Returns a new BOOL array of whether neither {@code x} nor {@code y} is zero, for each element.
   */
  public INDArray and(INDArray x, INDArray y) {
    return Engine.binary("and", BinaryOp.AND, x, y);
  }

  /** Returns a new array of the inverse sine, for each element. */
  public INDArray asin(INDArray x) {
    return Engine.unary("asin", UnaryOp.ASIN, x);
  }

  /** Returns a new array of the inverse hyperbolic sine, for each element. */
  public INDArray asinh(INDArray x) {
    return Engine.unary("asinh", UnaryOp.ASINH, x);
  }

  /** Returns a new array of the inverse tangent, for each element. */
  public INDArray atan(INDArray x) {
    return Engine.unary("atan", UnaryOp.ATAN, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public INDArray atan2(INDArray y, INDArray x) {
    return Engine.binary("atan2", BinaryOp.ATAN2, y, x);
  }

  /** Returns a new array of the inverse hyperbolic tangent, for each element. */
  public INDArray atanh(INDArray x) {
    return Engine.unary("atanh", UnaryOp.ATANH, x);
  }

  /**
   * Returns a new array of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width.
   */
  public INDArray bitShift(INDArray x, INDArray y) {
    return Engine.binary("bitShift", BinaryOp.BIT_SHIFT, x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width.
   */
  public INDArray bitShiftRight(INDArray x, INDArray y) {
    return Engine.binary("bitShiftRight", BinaryOp.BIT_SHIFT_RIGHT, x, y);
  }

  /** Returns a new array of the bits of {@code x} rotated left by {@code y}, for each element. */
  public INDArray bitShiftRotl(INDArray x, INDArray y) {
    return Engine.binary("bitShiftRotl", BinaryOp.BIT_SHIFT_ROTL, x, y);
  }

  /** Returns a new array of the bits of {@code x} rotated right by {@code y}, for each element. */
  public INDArray bitShiftRotr(INDArray x, INDArray y) {
    return Engine.binary("bitShiftRotr", BinaryOp.BIT_SHIFT_ROTR, x, y);
  }

  /** Returns a new array of the ceiling, for each element. */
  public INDArray ceil(INDArray x) {
    return Engine.unary("ceil", UnaryOp.CEIL, x);
  }

  /**
   * Returns a new array of {@code x} scaled down where its length along {@code dimensions}, or
   * along all, is above {@code limit} for each of its elements.
   */
  public INDArray clipByAvgNorm(INDArray x, double limit, int... dimensions) {
    return GraphCalls.compute(
        "clipByAvgNorm", new Operation.ClipByAvgNorm(limit, dimensions), Arrays.asList(x));
  }

  /** Returns a new array of the elements limited to {@code low} and {@code high}. NaN stays. */
  public INDArray clipByValue(INDArray x, double low, double high) {
    return GraphCalls.compute(
        "clipByValue", new Operation.ClipByValue(low, high), Arrays.asList(x));
  }

  /** Returns a new array of the cosine, for each element. */
  public INDArray cos(INDArray x) {
    return Engine.unary("cos", UnaryOp.COS, x);
  }

  /** Returns a new array of the hyperbolic cosine, for each element. */
  public INDArray cosh(INDArray x) {
    return Engine.unary("cosh", UnaryOp.COSH, x);
  }

  /** Returns a new array of the cube, for each element. */
  public INDArray cube(INDArray x) {
    return Engine.unary("cube", UnaryOp.CUBE, x);
  }

  /**
   * Returns a new array of {@code x / y}, for each element. Integers truncate towards zero. An
   * integer array keeps its type beside a floating-point one only if that changes no result.
   */
  public INDArray div(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("div", BinaryOp.DIV, x, y, false);
  }

  /** Returns a new array of {@code x / y}, for each element. Integers truncate towards zero. */
  public INDArray div(INDArray x, double y) {
    return Engine.binary("div", BinaryOp.DIV, x, Engine.wholeIfPossible(y));
  }

  /**
   * Returns a new array of the slices of {@code x} at {@code indices} of its first axis. The table
   * is in one part, so {@code mode} makes no difference.
   */
  public INDArray embeddingLookup(INDArray x, INDArray indices, PartitionMode mode) {
    return GraphCalls.compute(
        "embeddingLookup", new Operation.EmbeddingLookup(mode), Arrays.asList(x, indices));
  }

  /** Returns a new array of the error function, for each element. */
  public INDArray erf(INDArray x) {
    return Engine.unary("erf", UnaryOp.ERF, x);
  }

  /**
   * Returns a new array of {@code 1 - erf(x)}, for each element. It is accurate for large values.
   */
  public INDArray erfc(INDArray x) {
    return Engine.unary("erfc", UnaryOp.ERFC, x);
  }

  /** Returns a new array of the exponential, for each element. */
  public INDArray exp(INDArray x) {
    return Engine.unary("exp", UnaryOp.EXP, x);
  }

  /** Returns a new array of {@code exp(x) - 1}, for each element. It is accurate near zero. */
  public INDArray expm1(INDArray x) {
    return Engine.unary("expm1", UnaryOp.EXPM1, x);
  }

  /**
   * Returns a new array of matrices with ones on the diagonal and zeros elsewhere, stacked in the
   * shape {@code dimensions}. {@code dataType} is DataType.FLOAT. {@code dimensions} is new int[0].
   */
  public INDArray eye(int rows, int columns) {
    return GraphCalls.compute(
        "eye", new Operation.Eye(rows, columns, DataType.FLOAT, new int[0]), Arrays.asList());
  }

  /**
   * Returns a new array of matrices with ones on the diagonal and zeros elsewhere, stacked in the
   * shape {@code dimensions}.
   */
  public INDArray eye(int rows, int columns, DataType dataType, int... dimensions) {
    return GraphCalls.compute(
        "eye", new Operation.Eye(rows, columns, dataType, dimensions), Arrays.asList());
  }

  /**
   * Returns a new array of a FLOAT matrix with ones on the diagonal, of the sizes that {@code rows}
   * and {@code columns} hold. It is square without {@code columns}.
   */
  public INDArray eye(INDArray rows, @Nullable INDArray columns) {
    return GraphCalls.compute(
        "eye",
        new Operation.EyeBy(Operands.given(columns)),
        Arrays.asList(Operands.present(1, rows, columns)));
  }

  /**
   * Returns a new array of a FLOAT matrix with ones on the diagonal, of the sizes that {@code rows}
   * and {@code columns} hold. It is square without {@code columns}. {@code columns} is null.
   */
  public INDArray eye(INDArray rows) {
    return GraphCalls.compute(
        "eye",
        new Operation.EyeBy(Operands.given((Object) null)),
        Arrays.asList(Operands.present(1, rows, null)));
  }

  /** Returns a new array of the floor, for each element. */
  public INDArray floor(INDArray x) {
    return Engine.unary("floor", UnaryOp.FLOOR, x);
  }

  /**
   * Returns a new array of the floor of the exact {@code x / y}, for each element. An integer array
   * keeps its type beside a floating-point one only if that changes no result.
   */
  public INDArray floorDiv(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("floorDiv", BinaryOp.FLOOR_DIV, x, y, false);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element. An integer array keeps its type beside a floating-point one only if that changes no
   * result.
   */
  public INDArray floorMod(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("floorMod", BinaryOp.FLOOR_MOD, x, y, false);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public INDArray floorMod(INDArray x, double y) {
    return Engine.binary("floorMod", BinaryOp.FLOOR_MOD, x, Engine.wholeIfPossible(y));
  }

  /**
   * Returns a new BOOL array of whether {@code x} is neither NaN nor an infinity, for each element.
   */
  public INDArray isFinite(INDArray x) {
    return Engine.unary("isFinite", UnaryOp.IS_FINITE, x);
  }

  /** Returns a new BOOL array of whether {@code x} is an infinity, for each element. */
  public INDArray isInfinite(INDArray x) {
    return Engine.unary("isInfinite", UnaryOp.IS_INFINITE, x);
  }

  /** Returns a new BOOL array of whether {@code x} is NaN, for each element. */
  public INDArray isNaN(INDArray x) {
    return Engine.unary("isNaN", UnaryOp.IS_NAN, x);
  }

  /**
   * Returns a new BOOL array of whether each element is at least the one before it in c order, at
   * rank 0.
   */
  public INDArray isNonDecreasing(INDArray x) {
    return GraphCalls.compute("isNonDecreasing", new Operation.Ascends(false), Arrays.asList(x));
  }

  /**
   * Returns a new BOOL array of whether each element is above the one before it in c order, at rank
   * 0.
   */
  public INDArray isStrictlyIncreasing(INDArray x) {
    return GraphCalls.compute(
        "isStrictlyIncreasing", new Operation.Ascends(true), Arrays.asList(x));
  }

  /**
   * Returns new arrays of the elements of the vector {@code x} that are not in {@code y}, in their
   * order, and their LONG positions.
   */
  public INDArray[] listDiff(INDArray x, INDArray y) {
    return Results.all("listDiff", new Operation.ListDiff(), Arrays.asList(x, y), 0);
  }

  /** Returns a new array of the natural logarithm, for each element. */
  public INDArray log(INDArray x) {
    return Engine.unary("log", UnaryOp.LOG, x);
  }

  /** Returns a new array of the logarithm of {@code x} to {@code base}, for each element. */
  public INDArray log(INDArray x, double base) {
    return Engine.binary("log", BinaryOp.LOG_BASE, x, base);
  }

  /** Returns a new array of {@code log(1 + x)}, for each element. It is accurate near zero. */
  public INDArray log1p(INDArray x) {
    return Engine.unary("log1p", UnaryOp.LOG1P, x);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. An integer array keeps its type beside a
   * floating-point one only if that changes no result.
   */
  public INDArray max(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("max", BinaryOp.MAX, x, y, false);
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray mean(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "mean", new Operation.ReduceBy(ReduceOp.MEAN, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray mean(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "mean", new Operation.ReduceBy(ReduceOp.MEAN, keepDims), Arrays.asList(x, dimensions));
  }

  /** Returns a new array of the sum of {@code inputs}, which have one shape. */
  public INDArray mergeAdd(INDArray... inputs) {
    return GraphCalls.compute(
        "mergeAdd",
        new Operation.Merge(ReduceOp.SUM),
        Arrays.asList(Bridge.required("mergeAdd", inputs)));
  }

  /** Returns a new array of the mean of {@code inputs}, which have one shape. */
  public INDArray mergeAvg(INDArray... inputs) {
    return GraphCalls.compute(
        "mergeAvg",
        new Operation.Merge(ReduceOp.MEAN),
        Arrays.asList(Bridge.required("mergeAvg", inputs)));
  }

  /** Returns a new array of the largest of {@code inputs}, which have one shape. */
  public INDArray mergeMax(INDArray... inputs) {
    return GraphCalls.compute(
        "mergeMax",
        new Operation.Merge(ReduceOp.MAX),
        Arrays.asList(Bridge.required("mergeMax", inputs)));
  }

  /**
   * Returns a new array of the number of the first of {@code inputs}, which have one shape, that is
   * the largest at each place. {@code dataType} is DataType.INT.
   */
  public INDArray mergeMaxIndex(INDArray... inputs) {
    return GraphCalls.compute(
        "mergeMaxIndex",
        new Operation.MergeMaxIndex(DataType.INT),
        Arrays.asList(Bridge.required("mergeMaxIndex", inputs)));
  }

  /**
   * Returns a new array of the number of the first of {@code inputs}, which have one shape, that is
   * the largest at each place.
   */
  public INDArray mergeMaxIndex(INDArray[] inputs, DataType dataType) {
    return GraphCalls.compute(
        "mergeMaxIndex",
        new Operation.MergeMaxIndex(dataType),
        Arrays.asList(Bridge.required("mergeMaxIndex", inputs)));
  }

  /**
   * Returns new arrays of each of the vectors {@code inputs}, repeated over a grid that has an axis
   * for each. If it is {@code cartesian}, the first two axes are exchanged.
   */
  public INDArray[] meshgrid(INDArray[] inputs, boolean cartesian) {
    return Results.all(
        "meshgrid",
        new Operation.Meshgrid(cartesian),
        Arrays.asList(Bridge.required("meshgrid", inputs)),
        0);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. An integer array keeps its type beside a
   * floating-point one only if that changes no result.
   */
  public INDArray min(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("min", BinaryOp.MIN, x, y, false);
  }

  /** Returns a new array of {@code x * tanh(log(1 + exp(x)))}, for each element. */
  public INDArray mish(INDArray x) {
    return Engine.unary("mish", UnaryOp.MISH, x);
  }

  /**
   * Returns a new array of the remainder of {@code x / y}, for each element. As in ND4J it has the
   * sign of {@code x} for integers, and that of {@code y} for floats. An integer array keeps its
   * type beside a floating-point one only if that changes no result.
   */
  public INDArray mod(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("mod", BinaryOp.MOD, x, y, false);
  }

  /**
   * Returns new arrays of the mean and the variance, which divides by n, along the axes that {@code
   * dimensions} holds. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray[] moments(INDArray x, INDArray dimensions, boolean keepDims) {
    return Results.all(
        "moments", new Operation.MeanAndVarianceBy(keepDims), Arrays.asList(x, dimensions), 0);
  }

  /**
   * Returns a new array of {@code x * y}, for each element. An integer array keeps its type beside
   * a floating-point one only if that changes no result.
   */
  public INDArray mul(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("mul", BinaryOp.MUL, x, y, false);
  }

  /** Returns a new array of {@code x * y}, for each element. */
  public INDArray mul(INDArray x, double y) {
    return Engine.binary("mul", BinaryOp.MUL, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of the negation, for each element. */
  public INDArray neg(INDArray x) {
    return Engine.unary("neg", UnaryOp.NEG, x);
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray norm1(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "norm1", new Operation.ReduceBy(ReduceOp.NORM1, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray norm1(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "norm1", new Operation.ReduceBy(ReduceOp.NORM1, keepDims), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray norm2(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "norm2", new Operation.ReduceBy(ReduceOp.NORM2, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray norm2(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "norm2", new Operation.ReduceBy(ReduceOp.NORM2, keepDims), Arrays.asList(x, dimensions));
  }

  /**
   * Returns new arrays of the mean and the variance of {@code counts} numbers, from the {@code
   * sums} of those less {@code shift} and of the {@code squares} of that.
   */
  public INDArray[] normalizeMoments(
      INDArray counts, INDArray sums, INDArray squares, double shift) {
    return Results.all(
        "normalizeMoments",
        new Operation.NormalizeMoments(shift),
        Arrays.asList(counts, sums, squares),
        0);
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray normMax(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "normMax", new Operation.ReduceBy(ReduceOp.NORM_MAX, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray normMax(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "normMax",
        new Operation.ReduceBy(ReduceOp.NORM_MAX, keepDims),
        Arrays.asList(x, dimensions));
  }

  /** Returns a new BOOL array of whether {@code x} or {@code y} is not zero, for each element. */
  public INDArray or(INDArray x, INDArray y) {
    return Engine.binary("or", BinaryOp.OR, x, y);
  }

  /**
   * Returns a new array of {@code x} to the power {@code exponent}, for each element. An integer
   * array keeps its type beside a floating-point one only if that changes no result.
   */
  public INDArray pow(INDArray x, INDArray exponent) {
    return Engine.binaryInLeftType("pow", BinaryOp.POW, x, exponent, false);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public INDArray pow(INDArray x, double exponent) {
    return Engine.binary("pow", BinaryOp.POW, x, Engine.wholeIfPossible(exponent));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray prod(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "prod", new Operation.ReduceBy(ReduceOp.PROD, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray prod(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "prod", new Operation.ReduceBy(ReduceOp.PROD, keepDims), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of a rational approximation of {@code 1.7159 * tanh(2 * x / 3)}, for each
   * element.
   */
  public INDArray rationalTanh(INDArray x) {
    return Engine.unary("rationalTanh", UnaryOp.RATIONAL_TANH, x);
  }

  /**
   * Returns a new array of {@code y / x}, for each element. An integer array keeps its type beside
   * a floating-point one only if that changes no result.
   */
  public INDArray rdiv(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("rdiv", BinaryOp.RDIV, x, y, false);
  }

  /** Returns a new array of {@code y / x}, for each element. */
  public INDArray rdiv(INDArray x, double y) {
    return Engine.binary("rdiv", BinaryOp.RDIV, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of {@code 1 / x}, for each element. */
  public INDArray reciprocal(INDArray x) {
    return Engine.unary("reciprocal", UnaryOp.RECIPROCAL, x);
  }

  /** Returns a new array of {@code max(tanh(x), 0)}, for each element. */
  public INDArray rectifiedTanh(INDArray x) {
    return Engine.unary("rectifiedTanh", UnaryOp.RECTIFIED_TANH, x);
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray reduceAMax(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "reduceAMax", new Operation.ReduceBy(ReduceOp.AMAX, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceAMax(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "reduceAMax",
        new Operation.ReduceBy(ReduceOp.AMAX, keepDims),
        Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray reduceAmean(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "reduceAmean", new Operation.ReduceBy(ReduceOp.AMEAN, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceAmean(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "reduceAmean",
        new Operation.ReduceBy(ReduceOp.AMEAN, keepDims),
        Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray reduceAmin(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "reduceAmin", new Operation.ReduceBy(ReduceOp.AMIN, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceAmin(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "reduceAmin",
        new Operation.ReduceBy(ReduceOp.AMIN, keepDims),
        Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray reduceMax(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "reduceMax", new Operation.ReduceBy(ReduceOp.MAX, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceMax(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "reduceMax", new Operation.ReduceBy(ReduceOp.MAX, keepDims), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray reduceMin(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "reduceMin", new Operation.ReduceBy(ReduceOp.MIN, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceMin(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "reduceMin", new Operation.ReduceBy(ReduceOp.MIN, keepDims), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of the nearest whole number, for each element. Halves go away from zero.
   * For NumPy's answer, use {@code Np.round}: see "For NumPy users" in the manual.
   */
  public INDArray round(INDArray x) {
    return Engine.unary("round", UnaryOp.ROUND, x);
  }

  /** Returns a new array of one over the square root, for each element. */
  public INDArray rsqrt(INDArray x) {
    return Engine.unary("rsqrt", UnaryOp.RSQRT, x);
  }

  /**
   * Returns a new array of {@code y - x}, for each element. An integer array keeps its type beside
   * a floating-point one only if that changes no result.
   */
  public INDArray rsub(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("rsub", BinaryOp.RSUB, x, y, false);
  }

  /** Returns a new array of {@code y - x}, for each element. */
  public INDArray rsub(INDArray x, double y) {
    return Engine.binary("rsub", BinaryOp.RSUB, x, Engine.wholeIfPossible(y));
  }

  /**
   * Returns a new array of the matrices of {@code x} with {@code diagonal} in place of their own.
   */
  public INDArray setDiag(INDArray x, INDArray diagonal) {
    return GraphCalls.compute("setDiag", new Operation.SetDiag(), Arrays.asList(x, diagonal));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray shannonEntropy(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "shannonEntropy",
        new Operation.ReduceBy(ReduceOp.SHANNON_ENTROPY, false),
        Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray shannonEntropy(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "shannonEntropy",
        new Operation.ReduceBy(ReduceOp.SHANNON_ENTROPY, keepDims),
        Arrays.asList(x, dimensions));
  }

  /** Returns a new array of the sign: -1, 0, 1 or NaN, for each element. */
  public INDArray sign(INDArray x) {
    return Engine.unary("sign", UnaryOp.SIGN, x);
  }

  /** Returns a new array of the sine, for each element. */
  public INDArray sin(INDArray x) {
    return Engine.unary("sin", UnaryOp.SIN, x);
  }

  /** Returns a new array of the hyperbolic sine, for each element. */
  public INDArray sinh(INDArray x) {
    return Engine.unary("sinh", UnaryOp.SINH, x);
  }

  /** Returns a new array of the square root, for each element. */
  public INDArray sqrt(INDArray x) {
    return Engine.unary("sqrt", UnaryOp.SQRT, x);
  }

  /** Returns a new array of the square, for each element. */
  public INDArray square(INDArray x) {
    return Engine.unary("square", UnaryOp.SQUARE, x);
  }

  /**
   * Returns a new array of the square of {@code x - y}, for each element. An integer array keeps
   * its type beside a floating-point one only if that changes no result.
   */
  public INDArray squaredDifference(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("squaredDifference", BinaryOp.SQUARED_DIFFERENCE, x, y, false);
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray squaredNorm(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "squaredNorm",
        new Operation.ReduceBy(ReduceOp.SQUARED_NORM, false),
        Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray squaredNorm(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "squaredNorm",
        new Operation.ReduceBy(ReduceOp.SQUARED_NORM, keepDims),
        Arrays.asList(x, dimensions));
  }

  /** Returns a new array of {@code x > cutoff ? 1 : 0}, for each element. */
  public INDArray step(INDArray x, double cutoff) {
    return Engine.binary("step", BinaryOp.STEP, x, Engine.wholeIfPossible(cutoff));
  }

  /**
   * Returns a new array of {@code x - y}, for each element. An integer array keeps its type beside
   * a floating-point one only if that changes no result.
   */
  public INDArray sub(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("sub", BinaryOp.SUB, x, y, false);
  }

  /** Returns a new array of {@code x - y}, for each element. */
  public INDArray sub(INDArray x, double y) {
    return Engine.binary("sub", BinaryOp.SUB, x, Engine.wholeIfPossible(y));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray sum(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "sum", new Operation.ReduceBy(ReduceOp.SUM, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray sum(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "sum", new Operation.ReduceBy(ReduceOp.SUM, keepDims), Arrays.asList(x, dimensions));
  }

  /** Returns a new array of the tangent, for each element. */
  public INDArray tan(INDArray x) {
    return Engine.unary("tan", UnaryOp.TAN, x);
  }

  /** Returns a new array of the hyperbolic tangent, for each element. */
  public INDArray tanh(INDArray x) {
    return Engine.unary("tanh", UnaryOp.TANH, x);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code x}, as Java's
   * {@code %} gives, for each element.
   */
  public INDArray truncMod(INDArray x, INDArray y) {
    return Engine.binary("truncMod", BinaryOp.FMOD, x, y);
  }

  /**
   * Returns a new BOOL array of whether exactly one of {@code x} and {@code y} is zero, for each
   * element.
   */
  public INDArray xor(INDArray x, INDArray y) {
    return Engine.binary("xor", BinaryOp.XOR, x, y);
  }
}
