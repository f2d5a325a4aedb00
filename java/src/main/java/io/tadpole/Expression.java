package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.FusionCalls;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.StepKind;
import io.tadpole.internal.call.UnaryOp;

/**
 * A chain of element-wise ops that runs as one call, block by block in cache, with no temporary
 * arrays: {@code Expression.of(a).mul(b).add(c).tanh().eval()}.
 *
 * <p>Types, broadcasting and values are those of the eager methods. Nothing is read or checked
 * until {@link #eval} or a reduction is called, so an expression can be kept and run again on its
 * arrays' new values. It is immutable, and a part that is used twice is computed once.
 */
public final class Expression {
  private final Formula formula;

  private Expression(Formula formula) {
    this.formula = formula;
  }

  /** Returns the expression of the values that {@code array} has when it is run. */
  public static Expression of(INDArray array) {
    return new Expression(Formula.of(Bridge.required("of", array)));
  }

  /** Returns a new array of the values. */
  public INDArray eval() {
    return FusionCalls.evaluate("eval", formula.fused());
  }

  /** Writes the values to {@code result}, which may be one of the operands, and returns that. */
  public INDArray eval(INDArray result) {
    return FusionCalls.store("eval", formula.fused(), result);
  }

  /** Returns the expression of this plus {@code other}. */
  public Expression add(Expression other) {
    return binary("add", BinaryOp.ADD, other);
  }

  /** Returns the expression of this plus {@code other}. */
  public Expression add(INDArray other) {
    return binary("add", BinaryOp.ADD, other);
  }

  /** Returns the expression of this plus {@code value}. */
  public Expression add(Number value) {
    return binary("add", BinaryOp.ADD, value);
  }

  /** Returns the expression of this less {@code other}. */
  public Expression sub(Expression other) {
    return binary("sub", BinaryOp.SUB, other);
  }

  /** Returns the expression of this less {@code other}. */
  public Expression sub(INDArray other) {
    return binary("sub", BinaryOp.SUB, other);
  }

  /** Returns the expression of this less {@code value}. */
  public Expression sub(Number value) {
    return binary("sub", BinaryOp.SUB, value);
  }

  /** Returns the expression of {@code other} less this. */
  public Expression rsub(Expression other) {
    return binary("rsub", BinaryOp.RSUB, other);
  }

  /** Returns the expression of {@code other} less this. */
  public Expression rsub(INDArray other) {
    return binary("rsub", BinaryOp.RSUB, other);
  }

  /** Returns the expression of {@code value} less this. */
  public Expression rsub(Number value) {
    return binary("rsub", BinaryOp.RSUB, value);
  }

  /** Returns the expression of this times {@code other}. */
  public Expression mul(Expression other) {
    return binary("mul", BinaryOp.MUL, other);
  }

  /** Returns the expression of this times {@code other}. */
  public Expression mul(INDArray other) {
    return binary("mul", BinaryOp.MUL, other);
  }

  /** Returns the expression of this times {@code value}. */
  public Expression mul(Number value) {
    return binary("mul", BinaryOp.MUL, value);
  }

  /** Returns the expression of this over {@code other}. */
  public Expression div(Expression other) {
    return binary("div", BinaryOp.DIV, other);
  }

  /** Returns the expression of this over {@code other}. */
  public Expression div(INDArray other) {
    return binary("div", BinaryOp.DIV, other);
  }

  /** Returns the expression of this over {@code value}. */
  public Expression div(Number value) {
    return binary("div", BinaryOp.DIV, value);
  }

  /** Returns the expression of {@code other} over this. */
  public Expression rdiv(Expression other) {
    return binary("rdiv", BinaryOp.RDIV, other);
  }

  /** Returns the expression of {@code other} over this. */
  public Expression rdiv(INDArray other) {
    return binary("rdiv", BinaryOp.RDIV, other);
  }

  /** Returns the expression of {@code value} over this. */
  public Expression rdiv(Number value) {
    return binary("rdiv", BinaryOp.RDIV, value);
  }

  /** Returns the expression of this to the power of {@code other}. */
  public Expression pow(Expression other) {
    return binary("pow", BinaryOp.POW, other);
  }

  /** Returns the expression of this to the power of {@code other}. */
  public Expression pow(INDArray other) {
    return binary("pow", BinaryOp.POW, other);
  }

  /** Returns the expression of this to the power of {@code value}. */
  public Expression pow(Number value) {
    return binary("pow", BinaryOp.POW, value);
  }

  /** Returns the expression of the larger of this and {@code other}. */
  public Expression maximum(Expression other) {
    return binary("maximum", BinaryOp.MAX, other);
  }

  /** Returns the expression of the larger of this and {@code other}. */
  public Expression maximum(INDArray other) {
    return binary("maximum", BinaryOp.MAX, other);
  }

  /** Returns the expression of the larger of this and {@code value}. */
  public Expression maximum(Number value) {
    return binary("maximum", BinaryOp.MAX, value);
  }

  /** Returns the expression of the smaller of this and {@code other}. */
  public Expression minimum(Expression other) {
    return binary("minimum", BinaryOp.MIN, other);
  }

  /** Returns the expression of the smaller of this and {@code other}. */
  public Expression minimum(INDArray other) {
    return binary("minimum", BinaryOp.MIN, other);
  }

  /** Returns the expression of the smaller of this and {@code value}. */
  public Expression minimum(Number value) {
    return binary("minimum", BinaryOp.MIN, value);
  }

  /** Returns the expression of whether this equals {@code other}. */
  public Expression eq(Expression other) {
    return binary("eq", BinaryOp.EQ, other);
  }

  /** Returns the expression of whether this equals {@code other}. */
  public Expression eq(INDArray other) {
    return binary("eq", BinaryOp.EQ, other);
  }

  /** Returns the expression of whether this equals {@code value}. */
  public Expression eq(Number value) {
    return binary("eq", BinaryOp.EQ, value);
  }

  /** Returns the expression of whether this differs from {@code other}. */
  public Expression neq(Expression other) {
    return binary("neq", BinaryOp.NEQ, other);
  }

  /** Returns the expression of whether this differs from {@code other}. */
  public Expression neq(INDArray other) {
    return binary("neq", BinaryOp.NEQ, other);
  }

  /** Returns the expression of whether this differs from {@code value}. */
  public Expression neq(Number value) {
    return binary("neq", BinaryOp.NEQ, value);
  }

  /** Returns the expression of whether this is greater than {@code other}. */
  public Expression gt(Expression other) {
    return binary("gt", BinaryOp.GT, other);
  }

  /** Returns the expression of whether this is greater than {@code other}. */
  public Expression gt(INDArray other) {
    return binary("gt", BinaryOp.GT, other);
  }

  /** Returns the expression of whether this is greater than {@code value}. */
  public Expression gt(Number value) {
    return binary("gt", BinaryOp.GT, value);
  }

  /** Returns the expression of whether this is at least {@code other}. */
  public Expression gte(Expression other) {
    return binary("gte", BinaryOp.GTE, other);
  }

  /** Returns the expression of whether this is at least {@code other}. */
  public Expression gte(INDArray other) {
    return binary("gte", BinaryOp.GTE, other);
  }

  /** Returns the expression of whether this is at least {@code value}. */
  public Expression gte(Number value) {
    return binary("gte", BinaryOp.GTE, value);
  }

  /** Returns the expression of whether this is less than {@code other}. */
  public Expression lt(Expression other) {
    return binary("lt", BinaryOp.LT, other);
  }

  /** Returns the expression of whether this is less than {@code other}. */
  public Expression lt(INDArray other) {
    return binary("lt", BinaryOp.LT, other);
  }

  /** Returns the expression of whether this is less than {@code value}. */
  public Expression lt(Number value) {
    return binary("lt", BinaryOp.LT, value);
  }

  /** Returns the expression of whether this is at most {@code other}. */
  public Expression lte(Expression other) {
    return binary("lte", BinaryOp.LTE, other);
  }

  /** Returns the expression of whether this is at most {@code other}. */
  public Expression lte(INDArray other) {
    return binary("lte", BinaryOp.LTE, other);
  }

  /** Returns the expression of whether this is at most {@code value}. */
  public Expression lte(Number value) {
    return binary("lte", BinaryOp.LTE, value);
  }

  /** Returns the expression of the negation. */
  public Expression neg() {
    return unary("neg", UnaryOp.NEG);
  }

  /** Returns the expression of the absolute value. */
  public Expression abs() {
    return unary("abs", UnaryOp.ABS);
  }

  /** Returns the expression of the square. */
  public Expression square() {
    return unary("square", UnaryOp.SQUARE);
  }

  /** Returns the expression of the square root. */
  public Expression sqrt() {
    return unary("sqrt", UnaryOp.SQRT);
  }

  /** Returns the expression of e to the power of this. */
  public Expression exp() {
    return unary("exp", UnaryOp.EXP);
  }

  /** Returns the expression of the natural logarithm. */
  public Expression log() {
    return unary("log", UnaryOp.LOG);
  }

  /** Returns the expression of the hyperbolic tangent. */
  public Expression tanh() {
    return unary("tanh", UnaryOp.TANH);
  }

  /** Returns the expression of the logistic function. */
  public Expression sigmoid() {
    return unary("sigmoid", UnaryOp.SIGMOID);
  }

  /** Returns the expression of the larger of this and zero. */
  public Expression relu() {
    return unary("relu", UnaryOp.RELU);
  }

  /** Returns the expression of the sine. */
  public Expression sin() {
    return unary("sin", UnaryOp.SIN);
  }

  /** Returns the expression of the cosine. */
  public Expression cos() {
    return unary("cos", UnaryOp.COS);
  }

  /** Returns the expression of the error function. */
  public Expression erf() {
    return unary("erf", UnaryOp.ERF);
  }

  /** Returns the expression of these values as {@code type}. */
  public Expression castTo(DataType type) {
    return new Expression(
        Formula.of("castTo", StepKind.CAST, Bridge.required("castTo", type).ordinal(), formula));
  }

  /**
   * Returns the expression of this where {@code mask} is not zero, and of {@code other} elsewhere.
   */
  public Expression where(Expression mask, Expression other) {
    return select(mask, other);
  }

  /**
   * Returns the expression of this where {@code mask} is not zero, and of {@code value} elsewhere.
   */
  public Expression where(Expression mask, Number value) {
    return select(mask, value);
  }

  /** Returns a new array of the sums along {@code dimensions}, or over all if none is given. */
  public INDArray sum(int... dimensions) {
    return sum(false, dimensions);
  }

  /** Returns a new array of the sums, whose reduced axes stay if {@code keepDims} is set. */
  public INDArray sum(boolean keepDims, int... dimensions) {
    return reduce("sum", ReduceOp.SUM, keepDims, dimensions);
  }

  /** Returns a new array of the means along {@code dimensions}, or over all if none is given. */
  public INDArray mean(int... dimensions) {
    return mean(false, dimensions);
  }

  /** Returns a new array of the means, whose reduced axes stay if {@code keepDims} is set. */
  public INDArray mean(boolean keepDims, int... dimensions) {
    return reduce("mean", ReduceOp.MEAN, keepDims, dimensions);
  }

  /**
   * Returns a new array of the largest values along {@code dimensions}, or over all if none is
   * given.
   */
  public INDArray max(int... dimensions) {
    return max(false, dimensions);
  }

  /**
   * Returns a new array of the largest values, whose reduced axes stay if {@code keepDims} is set.
   */
  public INDArray max(boolean keepDims, int... dimensions) {
    return reduce("max", ReduceOp.MAX, keepDims, dimensions);
  }

  /**
   * Returns a new array of the smallest values along {@code dimensions}, or over all if none is
   * given.
   */
  public INDArray min(int... dimensions) {
    return min(false, dimensions);
  }

  /**
   * Returns a new array of the smallest values, whose reduced axes stay if {@code keepDims} is set.
   */
  public INDArray min(boolean keepDims, int... dimensions) {
    return reduce("min", ReduceOp.MIN, keepDims, dimensions);
  }

  /**
   * Returns a new array of the Euclidean norms along {@code dimensions}, or over all if none is
   * given.
   */
  public INDArray norm2(int... dimensions) {
    return norm2(false, dimensions);
  }

  /**
   * Returns a new array of the Euclidean norms, whose reduced axes stay if {@code keepDims} is set.
   */
  public INDArray norm2(boolean keepDims, int... dimensions) {
    return reduce("norm2", ReduceOp.NORM2, keepDims, dimensions);
  }

  /** Returns a new array of the indices of the largest values along {@code dimensions}. */
  public INDArray argMax(int... dimensions) {
    return reduce("argMax", ReduceOp.ARG_MAX, false, dimensions);
  }

  /** Returns a new array of the indices of the smallest values along {@code dimensions}. */
  public INDArray argMin(int... dimensions) {
    return reduce("argMin", ReduceOp.ARG_MIN, false, dimensions);
  }

  /** Returns a new array of the variances, over n - 1, along {@code dimensions}. */
  public INDArray var(int... dimensions) {
    return reduce("var", ReduceOp.VAR, false, dimensions);
  }

  /** Returns a new array of the standard deviations, over n - 1, along {@code dimensions}. */
  public INDArray std(int... dimensions) {
    return reduce("std", ReduceOp.STD, false, dimensions);
  }

  private static Formula formulaOf(String op, Object operand) {
    return Bridge.required(op, operand) instanceof Expression given
        ? given.formula
        : Formula.of(operand);
  }

  private Expression unary(String op, UnaryOp row) {
    return new Expression(Formula.of(op, StepKind.UNARY, row.ordinal(), formula));
  }

  private Expression binary(String op, BinaryOp row, Object operand) {
    return new Expression(
        Formula.of(op, StepKind.BINARY, row.ordinal(), formula, formulaOf(op, operand)));
  }

  private Expression select(Expression mask, Object other) {
    return new Expression(
        Formula.of(
            "where",
            StepKind.SELECT,
            0,
            formula,
            formulaOf("where", other),
            formulaOf("where", mask)));
  }

  private INDArray reduce(String op, ReduceOp row, boolean keepDims, int[] dimensions) {
    return FusionCalls.reduce(op, formula.fused(), row, dimensions, keepDims);
  }
}
