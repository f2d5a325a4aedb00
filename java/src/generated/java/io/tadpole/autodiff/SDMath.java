// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Metric;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.UnaryOp;
import io.tadpole.nn.PartitionMode;
import org.jspecify.annotations.Nullable;

/**
 * The mathematical functions of a graph. Those of elements broadcast. See {@code SameDiff.math()}.
 */
public final class SDMath extends SDSearches {
  SDMath(SameDiff graph) {
    super(graph);
  }

  /** Returns a new variable of the absolute value, for each element. */
  public SDVariable abs(SDVariable x) {
    return abs((String) null, x);
  }

  /** Returns a new variable of the absolute value, for each element. It is called {@code name}. */
  public SDVariable abs(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("abs", new Operation.Unary(UnaryOp.ABS)), x);
  }

  /** Returns a new variable of the inverse cosine, for each element. */
  public SDVariable acos(SDVariable x) {
    return acos((String) null, x);
  }

  /** Returns a new variable of the inverse cosine, for each element. It is called {@code name}. */
  public SDVariable acos(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("acos", new Operation.Unary(UnaryOp.ACOS)), x);
  }

  /** Returns a new variable of the inverse hyperbolic cosine, for each element. */
  public SDVariable acosh(SDVariable x) {
    return acosh((String) null, x);
  }

  /**
   * Returns a new variable of the inverse hyperbolic cosine, for each element. It is called {@code
   * name}.
   */
  public SDVariable acosh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("acosh", new Operation.Unary(UnaryOp.ACOSH)), x);
  }

  /** Returns a new variable of {@code x + y}, for each element. */
  public SDVariable add(SDVariable x, SDVariable y) {
    return add((String) null, x, y);
  }

  /** Returns a new variable of {@code x + y}, for each element. It is called {@code name}. */
  public SDVariable add(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("add", new Operation.Binary(BinaryOp.ADD)), x, y);
  }

  /** Returns a new variable of {@code x + y}, for each element. */
  public SDVariable add(SDVariable x, double y) {
    return add((String) null, x, y);
  }

  /** Returns a new variable of {@code x + y}, for each element. It is called {@code name}. */
  public SDVariable add(@Nullable String name, SDVariable x, double y) {
    return graph.apply(name, new Node("add", new Operation.WithNumber(BinaryOp.ADD, y, false)), x);
  }

  /**
   * Returns a new variable of whether neither {@code x} nor {@code y} is zero, for each element.
   */
  public SDVariable and(SDVariable x, SDVariable y) {
    return and((String) null, x, y);
  }

  /**
   * Returns a new variable of whether neither {@code x} nor {@code y} is zero, for each element. It
   * is called {@code name}.
   */
  public SDVariable and(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("and", new Operation.Binary(BinaryOp.AND)), x, y);
  }

  /** Returns a new variable of the inverse sine, for each element. */
  public SDVariable asin(SDVariable x) {
    return asin((String) null, x);
  }

  /** Returns a new variable of the inverse sine, for each element. It is called {@code name}. */
  public SDVariable asin(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("asin", new Operation.Unary(UnaryOp.ASIN)), x);
  }

  /** Returns a new variable of the inverse hyperbolic sine, for each element. */
  public SDVariable asinh(SDVariable x) {
    return asinh((String) null, x);
  }

  /**
   * Returns a new variable of the inverse hyperbolic sine, for each element. It is called {@code
   * name}.
   */
  public SDVariable asinh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("asinh", new Operation.Unary(UnaryOp.ASINH)), x);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. It has the
   * operand's type.
   */
  public SDVariable asum(SDVariable x, int... dimensions) {
    return asum((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. It has the
   * operand's type. It is called {@code name}.
   */
  public SDVariable asum(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("asum", new Operation.Reduce(ReduceOp.ASUM, false, Node.copy("asum", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. It has the
   * operand's type. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable asum(SDVariable x, boolean keepDims, int... dimensions) {
    return asum((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. It has the
   * operand's type. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable asum(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("asum", new Operation.Reduce(ReduceOp.ASUM, keepDims, Node.copy("asum", dimensions))),
        x);
  }

  /** Returns a new variable of the inverse tangent, for each element. */
  public SDVariable atan(SDVariable x) {
    return atan((String) null, x);
  }

  /** Returns a new variable of the inverse tangent, for each element. It is called {@code name}. */
  public SDVariable atan(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("atan", new Operation.Unary(UnaryOp.ATAN)), x);
  }

  /**
   * Returns a new variable of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public SDVariable atan2(SDVariable y, SDVariable x) {
    return atan2((String) null, y, x);
  }

  /**
   * Returns a new variable of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. It
   * is called {@code name}.
   */
  public SDVariable atan2(@Nullable String name, SDVariable y, SDVariable x) {
    return graph.apply(name, new Node("atan2", new Operation.Binary(BinaryOp.ATAN2)), y, x);
  }

  /** Returns a new variable of the inverse hyperbolic tangent, for each element. */
  public SDVariable atanh(SDVariable x) {
    return atanh((String) null, x);
  }

  /**
   * Returns a new variable of the inverse hyperbolic tangent, for each element. It is called {@code
   * name}.
   */
  public SDVariable atanh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("atanh", new Operation.Unary(UnaryOp.ATANH)), x);
  }

  /**
   * Returns a new variable of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width.
   */
  public SDVariable bitShift(SDVariable x, SDVariable y) {
    return bitShift((String) null, x, y);
  }

  /**
   * Returns a new variable of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width. It is called {@code name}.
   */
  public SDVariable bitShift(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("bitShift", new Operation.Binary(BinaryOp.BIT_SHIFT)), x, y);
  }

  /**
   * Returns a new variable of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width.
   */
  public SDVariable bitShiftRight(SDVariable x, SDVariable y) {
    return bitShiftRight((String) null, x, y);
  }

  /**
   * Returns a new variable of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width. It is called {@code name}.
   */
  public SDVariable bitShiftRight(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("bitShiftRight", new Operation.Binary(BinaryOp.BIT_SHIFT_RIGHT)), x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated left by {@code y}, for each element.
   */
  public SDVariable bitShiftRotl(SDVariable x, SDVariable y) {
    return bitShiftRotl((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated left by {@code y}, for each element. It
   * is called {@code name}.
   */
  public SDVariable bitShiftRotl(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("bitShiftRotl", new Operation.Binary(BinaryOp.BIT_SHIFT_ROTL)), x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated right by {@code y}, for each element.
   */
  public SDVariable bitShiftRotr(SDVariable x, SDVariable y) {
    return bitShiftRotr((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated right by {@code y}, for each element.
   * It is called {@code name}.
   */
  public SDVariable bitShiftRotr(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("bitShiftRotr", new Operation.Binary(BinaryOp.BIT_SHIFT_ROTR)), x, y);
  }

  /** Returns a new variable of the ceiling, for each element. */
  public SDVariable ceil(SDVariable x) {
    return ceil((String) null, x);
  }

  /** Returns a new variable of the ceiling, for each element. It is called {@code name}. */
  public SDVariable ceil(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("ceil", new Operation.Unary(UnaryOp.CEIL)), x);
  }

  /**
   * Returns a new variable of {@code x} scaled down where its length along {@code dimensions}, or
   * along all, is above {@code limit} for each of its elements.
   */
  public SDVariable clipByAvgNorm(SDVariable x, double limit, int... dimensions) {
    return clipByAvgNorm((String) null, x, limit, dimensions);
  }

  /**
   * Returns a new variable of {@code x} scaled down where its length along {@code dimensions}, or
   * along all, is above {@code limit} for each of its elements. It is called {@code name}.
   */
  public SDVariable clipByAvgNorm(
      @Nullable String name, SDVariable x, double limit, int... dimensions) {
    return graph.apply(
        name,
        new Node("clipByAvgNorm", new Operation.ClipByAvgNorm(limit, Node.copy("clipByAvgNorm", dimensions))),
        x);
  }

  /**
   * Returns a new variable of {@code x} scaled down where its length along {@code dimensions}, or
   * along all, is above {@code limit}.
   */
  public SDVariable clipByNorm(SDVariable x, double limit, int... dimensions) {
    return clipByNorm((String) null, x, limit, dimensions);
  }

  /**
   * Returns a new variable of {@code x} scaled down where its length along {@code dimensions}, or
   * along all, is above {@code limit}. It is called {@code name}.
   */
  public SDVariable clipByNorm(
      @Nullable String name, SDVariable x, double limit, int... dimensions) {
    return graph.apply(
        name,
        new Node("clipByNorm", new Operation.ClipByNorm(limit, Node.copy("clipByNorm", dimensions))),
        x);
  }

  /** Returns a new variable of the elements limited to {@code low} and {@code high}. NaN stays. */
  public SDVariable clipByValue(SDVariable x, double low, double high) {
    return clipByValue((String) null, x, low, high);
  }

  /**
   * Returns a new variable of the elements limited to {@code low} and {@code high}. NaN stays. It
   * is called {@code name}.
   */
  public SDVariable clipByValue(@Nullable String name, SDVariable x, double low, double high) {
    return graph.apply(
        name, new Node("clipByValue", new Operation.ClipByValue(low, high)).called("min"), x);
  }

  /**
   * Returns a new variable of a square matrix whose element {@code [label, prediction]} counts the
   * examples of that pair, or sums their {@code weights}. {@code weights} is null.
   */
  public SDVariable confusionMatrix(SDVariable labels, SDVariable predictions, DataType dataType) {
    return confusionMatrix((String) null, labels, predictions, dataType);
  }

  /**
   * Returns a new variable of a square matrix whose element {@code [label, prediction]} counts the
   * examples of that pair, or sums their {@code weights}. {@code weights} is null. It is called
   * {@code name}.
   */
  public SDVariable confusionMatrix(
      @Nullable String name, SDVariable labels, SDVariable predictions, DataType dataType) {
    return graph.apply(
        name,
        new Node("confusionMatrix", new Operation.ConfusionMatrix(0, dataType, false, Operands.given((Object) null))),
        Operands.present(2, labels, predictions, null));
  }

  /**
   * Returns a new variable of a square matrix whose element {@code [label, prediction]} counts the
   * examples of that pair, or sums their {@code weights}. {@code weights} is null. {@code dataType}
   * is DataType.INT.
   */
  public SDVariable confusionMatrix(SDVariable labels, SDVariable predictions, int classes) {
    return confusionMatrix((String) null, labels, predictions, classes);
  }

  /**
   * Returns a new variable of a square matrix whose element {@code [label, prediction]} counts the
   * examples of that pair, or sums their {@code weights}. {@code weights} is null. {@code dataType}
   * is DataType.INT. It is called {@code name}.
   */
  public SDVariable confusionMatrix(
      @Nullable String name, SDVariable labels, SDVariable predictions, int classes) {
    return graph.apply(
        name,
        new Node("confusionMatrix", new Operation.ConfusionMatrix(classes, DataType.INT, true, Operands.given((Object) null))),
        Operands.present(2, labels, predictions, null));
  }

  /**
   * Returns a new variable of a square matrix whose element {@code [label, prediction]} counts the
   * examples of that pair, or sums their {@code weights}.
   */
  public SDVariable confusionMatrix(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return confusionMatrix((String) null, labels, predictions, weights);
  }

  /**
   * Returns a new variable of a square matrix whose element {@code [label, prediction]} counts the
   * examples of that pair, or sums their {@code weights}. It is called {@code name}.
   */
  public SDVariable confusionMatrix(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights) {
    return graph.apply(
        name,
        new Node("confusionMatrix", new Operation.ConfusionMatrix(0, DataType.INT, false, Operands.given(weights))),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of a square matrix whose element {@code [label, prediction]} counts the
   * examples of that pair, or sums their {@code weights}.
   */
  public SDVariable confusionMatrix(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, int classes) {
    return confusionMatrix((String) null, labels, predictions, weights, classes);
  }

  /**
   * Returns a new variable of a square matrix whose element {@code [label, prediction]} counts the
   * examples of that pair, or sums their {@code weights}. It is called {@code name}.
   */
  public SDVariable confusionMatrix(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      int classes) {
    return graph.apply(
        name,
        new Node("confusionMatrix", new Operation.ConfusionMatrix(classes, DataType.INT, true, Operands.given(weights))),
        Operands.present(2, labels, predictions, weights));
  }

  /** Returns a new variable of the cosine, for each element. */
  public SDVariable cos(SDVariable x) {
    return cos((String) null, x);
  }

  /** Returns a new variable of the cosine, for each element. It is called {@code name}. */
  public SDVariable cos(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("cos", new Operation.Unary(UnaryOp.COS)), x);
  }

  /** Returns a new variable of the hyperbolic cosine, for each element. */
  public SDVariable cosh(SDVariable x) {
    return cosh((String) null, x);
  }

  /**
   * Returns a new variable of the hyperbolic cosine, for each element. It is called {@code name}.
   */
  public SDVariable cosh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("cosh", new Operation.Unary(UnaryOp.COSH)), x);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}.
   */
  public SDVariable cosineDistance(SDVariable x, SDVariable y, int... dimensions) {
    return cosineDistance((String) null, x, y, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. It is called {@code name}.
   */
  public SDVariable cosineDistance(
      @Nullable String name, SDVariable x, SDVariable y, int... dimensions) {
    return graph.apply(
        name,
        new Node("cosineDistance", new Operation.Distance(Metric.COSINE_DISTANCE, false, false, Node.copy("cosineDistance", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable cosineDistance(
      SDVariable x, SDVariable y, boolean keepDims, boolean allPairs, int... dimensions) {
    return cosineDistance((String) null, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable cosineDistance(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      boolean keepDims,
      boolean allPairs,
      int... dimensions) {
    return graph.apply(
        name,
        new Node("cosineDistance", new Operation.Distance(Metric.COSINE_DISTANCE, keepDims, allPairs, Node.copy("cosineDistance", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}.
   */
  public SDVariable cosineSimilarity(SDVariable x, SDVariable y, int... dimensions) {
    return cosineSimilarity((String) null, x, y, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. It is called {@code name}.
   */
  public SDVariable cosineSimilarity(
      @Nullable String name, SDVariable x, SDVariable y, int... dimensions) {
    return graph.apply(
        name,
        new Node("cosineSimilarity", new Operation.Distance(Metric.COSINE_SIMILARITY, false, false, Node.copy("cosineSimilarity", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable cosineSimilarity(
      SDVariable x, SDVariable y, boolean keepDims, boolean allPairs, int... dimensions) {
    return cosineSimilarity((String) null, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable cosineSimilarity(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      boolean keepDims,
      boolean allPairs,
      int... dimensions) {
    return graph.apply(
        name,
        new Node("cosineSimilarity", new Operation.Distance(Metric.COSINE_SIMILARITY, keepDims, allPairs, Node.copy("cosineSimilarity", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the LONG count of the values that are not zero along {@code
   * dimensions}.
   */
  public SDVariable countNonZero(SDVariable x, int... dimensions) {
    return countNonZero((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the LONG count of the values that are not zero along {@code
   * dimensions}. It is called {@code name}.
   */
  public SDVariable countNonZero(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("countNonZero", new Operation.Reduce(ReduceOp.COUNT_NON_ZERO, false, Node.copy("countNonZero", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG count of the values that are not zero along {@code
   * dimensions}. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable countNonZero(SDVariable x, boolean keepDims, int... dimensions) {
    return countNonZero((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the LONG count of the values that are not zero along {@code
   * dimensions}. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable countNonZero(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("countNonZero", new Operation.Reduce(ReduceOp.COUNT_NON_ZERO, keepDims, Node.copy("countNonZero", dimensions))),
        x);
  }

  /** Returns a new variable of the LONG count of the zeros along {@code dimensions}. */
  public SDVariable countZero(SDVariable x, int... dimensions) {
    return countZero((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the LONG count of the zeros along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable countZero(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("countZero", new Operation.Reduce(ReduceOp.COUNT_ZERO, false, Node.copy("countZero", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG count of the zeros along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public SDVariable countZero(SDVariable x, boolean keepDims, int... dimensions) {
    return countZero((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the LONG count of the zeros along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable countZero(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("countZero", new Operation.Reduce(ReduceOp.COUNT_ZERO, keepDims, Node.copy("countZero", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the cross products of the vectors of three elements along the last
   * axis.
   */
  public SDVariable cross(SDVariable x, SDVariable y) {
    return cross((String) null, x, y);
  }

  /**
   * Returns a new variable of the cross products of the vectors of three elements along the last
   * axis. It is called {@code name}.
   */
  public SDVariable cross(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("cross", new Operation.Cross()), x, y);
  }

  /** Returns a new variable of the cube, for each element. */
  public SDVariable cube(SDVariable x) {
    return cube((String) null, x);
  }

  /** Returns a new variable of the cube, for each element. It is called {@code name}. */
  public SDVariable cube(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("cube", new Operation.Unary(UnaryOp.CUBE)), x);
  }

  /**
   * Returns a new variable of a matrix with the vector {@code x} on its diagonal, or the diagonal
   * of the matrix {@code x}. A row or a column counts as a vector.
   */
  public SDVariable diag(SDVariable x) {
    return diag((String) null, x);
  }

  /**
   * Returns a new variable of a matrix with the vector {@code x} on its diagonal, or the diagonal
   * of the matrix {@code x}. A row or a column counts as a vector. It is called {@code name}.
   */
  public SDVariable diag(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("diag", new Operation.Diag()), x);
  }

  /** Returns a new variable of the elements whose first half of indices equals the second half. */
  public SDVariable diagPart(SDVariable x) {
    return diagPart((String) null, x);
  }

  /**
   * Returns a new variable of the elements whose first half of indices equals the second half. It
   * is called {@code name}.
   */
  public SDVariable diagPart(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("diagPart", new Operation.DiagPart()), x);
  }

  /** Returns a new variable of {@code x / y}, for each element. Integers truncate towards zero. */
  public SDVariable div(SDVariable x, SDVariable y) {
    return div((String) null, x, y);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. Integers truncate towards zero. It
   * is called {@code name}.
   */
  public SDVariable div(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("div", new Operation.Binary(BinaryOp.DIV)), x, y);
  }

  /** Returns a new variable of {@code x / y}, for each element. Integers truncate towards zero. */
  public SDVariable div(SDVariable x, double y) {
    return div((String) null, x, y);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. Integers truncate towards zero. It
   * is called {@code name}.
   */
  public SDVariable div(@Nullable String name, SDVariable x, double y) {
    return graph.apply(name, new Node("div", new Operation.WithNumber(BinaryOp.DIV, y, false)), x);
  }

  /**
   * Returns a new variable of the slices of {@code x} at {@code indices} of its first axis. The
   * table is in one part, so {@code mode} makes no difference.
   */
  public SDVariable embeddingLookup(SDVariable x, SDVariable indices, PartitionMode mode) {
    return embeddingLookup((String) null, x, indices, mode);
  }

  /**
   * Returns a new variable of the slices of {@code x} at {@code indices} of its first axis. The
   * table is in one part, so {@code mode} makes no difference. It is called {@code name}.
   */
  public SDVariable embeddingLookup(
      @Nullable String name, SDVariable x, SDVariable indices, PartitionMode mode) {
    return graph.apply(
        name, new Node("embeddingLookup", new Operation.EmbeddingLookup(mode)), x, indices);
  }

  /** Returns a new variable of the sum of {@code -x * log(x)} along {@code dimensions}. */
  public SDVariable entropy(SDVariable x, int... dimensions) {
    return entropy((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the sum of {@code -x * log(x)} along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable entropy(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("entropy", new Operation.Reduce(ReduceOp.ENTROPY, false, Node.copy("entropy", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of {@code -x * log(x)} along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable entropy(SDVariable x, boolean keepDims, int... dimensions) {
    return entropy((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of {@code -x * log(x)} along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable entropy(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("entropy", new Operation.Reduce(ReduceOp.ENTROPY, keepDims, Node.copy("entropy", dimensions))),
        x);
  }

  /** Returns a new variable of the error function, for each element. */
  public SDVariable erf(SDVariable x) {
    return erf((String) null, x);
  }

  /** Returns a new variable of the error function, for each element. It is called {@code name}. */
  public SDVariable erf(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("erf", new Operation.Unary(UnaryOp.ERF)), x);
  }

  /**
   * Returns a new variable of {@code 1 - erf(x)}, for each element. It is accurate for large
   * values.
   */
  public SDVariable erfc(SDVariable x) {
    return erfc((String) null, x);
  }

  /**
   * Returns a new variable of {@code 1 - erf(x)}, for each element. It is accurate for large
   * values. It is called {@code name}.
   */
  public SDVariable erfc(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("erfc", new Operation.Unary(UnaryOp.ERFC)), x);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}.
   */
  public SDVariable euclideanDistance(SDVariable x, SDVariable y, int... dimensions) {
    return euclideanDistance((String) null, x, y, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. It is called {@code name}.
   */
  public SDVariable euclideanDistance(
      @Nullable String name, SDVariable x, SDVariable y, int... dimensions) {
    return graph.apply(
        name,
        new Node("euclideanDistance", new Operation.Distance(Metric.EUCLIDEAN, false, false, Node.copy("euclideanDistance", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable euclideanDistance(
      SDVariable x, SDVariable y, boolean keepDims, boolean allPairs, int... dimensions) {
    return euclideanDistance((String) null, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable euclideanDistance(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      boolean keepDims,
      boolean allPairs,
      int... dimensions) {
    return graph.apply(
        name,
        new Node("euclideanDistance", new Operation.Distance(Metric.EUCLIDEAN, keepDims, allPairs, Node.copy("euclideanDistance", dimensions))),
        x,
        y);
  }

  /** Returns a new variable of the exponential, for each element. */
  public SDVariable exp(SDVariable x) {
    return exp((String) null, x);
  }

  /** Returns a new variable of the exponential, for each element. It is called {@code name}. */
  public SDVariable exp(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("exp", new Operation.Unary(UnaryOp.EXP)), x);
  }

  /** Returns a new variable of {@code exp(x) - 1}, for each element. It is accurate near zero. */
  public SDVariable expm1(SDVariable x) {
    return expm1((String) null, x);
  }

  /**
   * Returns a new variable of {@code exp(x) - 1}, for each element. It is accurate near zero. It is
   * called {@code name}.
   */
  public SDVariable expm1(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("expm1", new Operation.Unary(UnaryOp.EXPM1)), x);
  }

  /**
   * Returns a new variable of matrices with ones on the diagonal and zeros elsewhere, stacked in
   * the shape {@code dimensions}. {@code dataType} is DataType.FLOAT. {@code dimensions} is new
   * int[0].
   */
  public SDVariable eye(int rows, int columns) {
    return eye((String) null, rows, columns);
  }

  /**
   * Returns a new variable of matrices with ones on the diagonal and zeros elsewhere, stacked in
   * the shape {@code dimensions}. {@code dataType} is DataType.FLOAT. {@code dimensions} is new
   * int[0]. It is called {@code name}.
   */
  public SDVariable eye(@Nullable String name, int rows, int columns) {
    return graph.apply(
        name,
        new Node("eye", new Operation.Eye(rows, columns, DataType.FLOAT, Node.copy("eye", new int[0]))));
  }

  /**
   * Returns a new variable of matrices with ones on the diagonal and zeros elsewhere, stacked in
   * the shape {@code dimensions}.
   */
  public SDVariable eye(int rows, int columns, DataType dataType, int... dimensions) {
    return eye((String) null, rows, columns, dataType, dimensions);
  }

  /**
   * Returns a new variable of matrices with ones on the diagonal and zeros elsewhere, stacked in
   * the shape {@code dimensions}. It is called {@code name}.
   */
  public SDVariable eye(
      @Nullable String name, int rows, int columns, DataType dataType, int... dimensions) {
    return graph.apply(
        name,
        new Node("eye", new Operation.Eye(rows, columns, dataType, Node.copy("eye", dimensions))));
  }

  /**
   * Returns a new variable of matrices with ones on the diagonal and zeros elsewhere, stacked in
   * the shape {@code dimensions}. {@code dataType} is DataType.FLOAT. {@code dimensions} is new
   * int[0].
   */
  public SDVariable eye(int rows) {
    return eye((String) null, rows);
  }

  /**
   * Returns a new variable of matrices with ones on the diagonal and zeros elsewhere, stacked in
   * the shape {@code dimensions}. {@code dataType} is DataType.FLOAT. {@code dimensions} is new
   * int[0]. It is called {@code name}.
   */
  public SDVariable eye(@Nullable String name, int rows) {
    return graph.apply(
        name,
        new Node("eye", new Operation.Eye(rows, rows, DataType.FLOAT, Node.copy("eye", new int[0]))));
  }

  /**
   * Returns a new variable of a FLOAT matrix with ones on the diagonal, of the sizes that {@code
   * rows} and {@code columns} hold. It is square without {@code columns}.
   */
  public SDVariable eye(SDVariable rows, @Nullable SDVariable columns) {
    return eye((String) null, rows, columns);
  }

  /**
   * Returns a new variable of a FLOAT matrix with ones on the diagonal, of the sizes that {@code
   * rows} and {@code columns} hold. It is square without {@code columns}. It is called {@code
   * name}.
   */
  public SDVariable eye(@Nullable String name, SDVariable rows, @Nullable SDVariable columns) {
    return graph.apply(
        name,
        new Node("eye", new Operation.EyeBy(Operands.given(columns))),
        Operands.present(1, rows, columns));
  }

  /**
   * Returns a new variable of a FLOAT matrix with ones on the diagonal, of the sizes that {@code
   * rows} and {@code columns} hold. It is square without {@code columns}. {@code columns} is null.
   */
  public SDVariable eye(SDVariable rows) {
    return eye((String) null, rows);
  }

  /**
   * Returns a new variable of a FLOAT matrix with ones on the diagonal, of the sizes that {@code
   * rows} and {@code columns} hold. It is square without {@code columns}. {@code columns} is null.
   * It is called {@code name}.
   */
  public SDVariable eye(@Nullable String name, SDVariable rows) {
    return graph.apply(
        name,
        new Node("eye", new Operation.EyeBy(Operands.given((Object) null))),
        Operands.present(1, rows, null));
  }

  /** Returns a new variable of the floor, for each element. */
  public SDVariable floor(SDVariable x) {
    return floor((String) null, x);
  }

  /** Returns a new variable of the floor, for each element. It is called {@code name}. */
  public SDVariable floor(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("floor", new Operation.Unary(UnaryOp.FLOOR)), x);
  }

  /** Returns a new variable of the floor of the exact {@code x / y}, for each element. */
  public SDVariable floorDiv(SDVariable x, SDVariable y) {
    return floorDiv((String) null, x, y);
  }

  /**
   * Returns a new variable of the floor of the exact {@code x / y}, for each element. It is called
   * {@code name}.
   */
  public SDVariable floorDiv(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("floorDiv", new Operation.Binary(BinaryOp.FLOOR_DIV)), x, y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public SDVariable floorMod(SDVariable x, SDVariable y) {
    return floorMod((String) null, x, y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element. It is called {@code name}.
   */
  public SDVariable floorMod(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("floorMod", new Operation.Binary(BinaryOp.FLOOR_MOD)), x, y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public SDVariable floorMod(SDVariable x, double y) {
    return floorMod((String) null, x, y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element. It is called {@code name}.
   */
  public SDVariable floorMod(@Nullable String name, SDVariable x, double y) {
    return graph.apply(
        name, new Node("floorMod", new Operation.WithNumber(BinaryOp.FLOOR_MOD, y, false)), x);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}.
   */
  public SDVariable hammingDistance(SDVariable x, SDVariable y, int... dimensions) {
    return hammingDistance((String) null, x, y, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. It is called {@code name}.
   */
  public SDVariable hammingDistance(
      @Nullable String name, SDVariable x, SDVariable y, int... dimensions) {
    return graph.apply(
        name,
        new Node("hammingDistance", new Operation.Distance(Metric.HAMMING, false, false, Node.copy("hammingDistance", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable hammingDistance(
      SDVariable x, SDVariable y, boolean keepDims, boolean allPairs, int... dimensions) {
    return hammingDistance((String) null, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable hammingDistance(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      boolean keepDims,
      boolean allPairs,
      int... dimensions) {
    return graph.apply(
        name,
        new Node("hammingDistance", new Operation.Distance(Metric.HAMMING, keepDims, allPairs, Node.copy("hammingDistance", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the LONG index of the first largest absolute value along {@code
   * dimensions}. NaN wins only at index 0.
   */
  public SDVariable iamax(SDVariable x, int... dimensions) {
    return iamax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first largest absolute value along {@code
   * dimensions}. NaN wins only at index 0. It is called {@code name}.
   */
  public SDVariable iamax(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("iamax", new Operation.Reduce(ReduceOp.ARG_AMAX, false, Node.copy("iamax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG index of the first largest absolute value along {@code
   * dimensions}. NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable iamax(SDVariable x, boolean keepDims, int... dimensions) {
    return iamax((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first largest absolute value along {@code
   * dimensions}. NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   * It is called {@code name}.
   */
  public SDVariable iamax(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("iamax", new Operation.Reduce(ReduceOp.ARG_AMAX, keepDims, Node.copy("iamax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest absolute value along {@code
   * dimensions}. NaN wins only at index 0.
   */
  public SDVariable iamin(SDVariable x, int... dimensions) {
    return iamin((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest absolute value along {@code
   * dimensions}. NaN wins only at index 0. It is called {@code name}.
   */
  public SDVariable iamin(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("iamin", new Operation.Reduce(ReduceOp.ARG_AMIN, false, Node.copy("iamin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest absolute value along {@code
   * dimensions}. NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable iamin(SDVariable x, boolean keepDims, int... dimensions) {
    return iamin((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest absolute value along {@code
   * dimensions}. NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   * It is called {@code name}.
   */
  public SDVariable iamin(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("iamin", new Operation.Reduce(ReduceOp.ARG_AMIN, keepDims, Node.copy("iamin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of whether {@code x} is neither NaN nor an infinity, for each element.
   */
  public SDVariable isFinite(SDVariable x) {
    return isFinite((String) null, x);
  }

  /**
   * Returns a new variable of whether {@code x} is neither NaN nor an infinity, for each element.
   * It is called {@code name}.
   */
  public SDVariable isFinite(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("isFinite", new Operation.Unary(UnaryOp.IS_FINITE)), x);
  }

  /** Returns a new variable of whether {@code x} is an infinity, for each element. */
  public SDVariable isInfinite(SDVariable x) {
    return isInfinite((String) null, x);
  }

  /**
   * Returns a new variable of whether {@code x} is an infinity, for each element. It is called
   * {@code name}.
   */
  public SDVariable isInfinite(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("isInfinite", new Operation.Unary(UnaryOp.IS_INFINITE)), x);
  }

  /** Returns a new variable of whether each element is the first largest of all. */
  public SDVariable isMax(SDVariable x) {
    return isMax((String) null, x);
  }

  /**
   * Returns a new variable of whether each element is the first largest of all. It is called {@code
   * name}.
   */
  public SDVariable isMax(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("isMax", new Operation.IsMax()), x);
  }

  /** Returns a new variable of whether {@code x} is NaN, for each element. */
  public SDVariable isNaN(SDVariable x) {
    return isNaN((String) null, x);
  }

  /**
   * Returns a new variable of whether {@code x} is NaN, for each element. It is called {@code
   * name}.
   */
  public SDVariable isNaN(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("isNaN", new Operation.Unary(UnaryOp.IS_NAN)), x);
  }

  /**
   * Returns a new variable of whether each element is at least the one before it in c order, at
   * rank 0.
   */
  public SDVariable isNonDecreasing(SDVariable x) {
    return isNonDecreasing((String) null, x);
  }

  /**
   * Returns a new variable of whether each element is at least the one before it in c order, at
   * rank 0. It is called {@code name}.
   */
  public SDVariable isNonDecreasing(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("isNonDecreasing", new Operation.Ascends(false)), x);
  }

  /**
   * Returns a new variable of whether each element is above the one before it in c order, at rank
   * 0.
   */
  public SDVariable isStrictlyIncreasing(SDVariable x) {
    return isStrictlyIncreasing((String) null, x);
  }

  /**
   * Returns a new variable of whether each element is above the one before it in c order, at rank
   * 0. It is called {@code name}.
   */
  public SDVariable isStrictlyIncreasing(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("isStrictlyIncreasing", new Operation.Ascends(true)), x);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}.
   */
  public SDVariable jaccardDistance(SDVariable x, SDVariable y, int... dimensions) {
    return jaccardDistance((String) null, x, y, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. It is called {@code name}.
   */
  public SDVariable jaccardDistance(
      @Nullable String name, SDVariable x, SDVariable y, int... dimensions) {
    return graph.apply(
        name,
        new Node("jaccardDistance", new Operation.Distance(Metric.JACCARD, false, false, Node.copy("jaccardDistance", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable jaccardDistance(
      SDVariable x, SDVariable y, boolean keepDims, boolean allPairs, int... dimensions) {
    return jaccardDistance((String) null, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable jaccardDistance(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      boolean keepDims,
      boolean allPairs,
      int... dimensions) {
    return graph.apply(
        name,
        new Node("jaccardDistance", new Operation.Distance(Metric.JACCARD, keepDims, allPairs, Node.copy("jaccardDistance", dimensions))),
        x,
        y);
  }

  /**
   * Returns new variables of the elements of the vector {@code x} that are not in {@code y}, in
   * their order, and their LONG positions.
   */
  public SDVariable[] listDiff(SDVariable x, SDVariable y) {
    return listDiff((String[]) null, x, y);
  }

  /**
   * Returns new variables of the elements of the vector {@code x} that are not in {@code y}, in
   * their order, and their LONG positions. {@code name} has a name for each.
   */
  public SDVariable[] listDiff(String @Nullable [] name, SDVariable x, SDVariable y) {
    return graph.applyAll(name, new Node("listDiff", new Operation.ListDiff()), x, y);
  }

  /** Returns a new variable of the natural logarithm, for each element. */
  public SDVariable log(SDVariable x) {
    return log((String) null, x);
  }

  /**
   * Returns a new variable of the natural logarithm, for each element. It is called {@code name}.
   */
  public SDVariable log(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("log", new Operation.Unary(UnaryOp.LOG)), x);
  }

  /** Returns a new variable of the logarithm of {@code x} to {@code base}, for each element. */
  public SDVariable log(SDVariable x, double base) {
    return log((String) null, x, base);
  }

  /**
   * Returns a new variable of the logarithm of {@code x} to {@code base}, for each element. It is
   * called {@code name}.
   */
  public SDVariable log(@Nullable String name, SDVariable x, double base) {
    return graph.apply(
        name, new Node("log", new Operation.WithNumber(BinaryOp.LOG_BASE, base, false)), x);
  }

  /** Returns a new variable of {@code log(1 + x)}, for each element. It is accurate near zero. */
  public SDVariable log1p(SDVariable x) {
    return log1p((String) null, x);
  }

  /**
   * Returns a new variable of {@code log(1 + x)}, for each element. It is accurate near zero. It is
   * called {@code name}.
   */
  public SDVariable log1p(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("log1p", new Operation.Unary(UnaryOp.LOG1P)), x);
  }

  /** Returns a new variable of the logarithm of the entropy along {@code dimensions}. */
  public SDVariable logEntropy(SDVariable x, int... dimensions) {
    return logEntropy((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the logarithm of the entropy along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable logEntropy(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("logEntropy", new Operation.Reduce(ReduceOp.LOG_ENTROPY, false, Node.copy("logEntropy", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the logarithm of the entropy along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public SDVariable logEntropy(SDVariable x, boolean keepDims, int... dimensions) {
    return logEntropy((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the logarithm of the entropy along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable logEntropy(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("logEntropy", new Operation.Reduce(ReduceOp.LOG_ENTROPY, keepDims, Node.copy("logEntropy", dimensions))),
        x);
  }

  /**
   * Returns a new variable of {@code log(sum(exp(x)))} along {@code dimensions}, or along all if
   * none is given. It does not overflow.
   */
  public SDVariable logSumExp(SDVariable x, int... dimensions) {
    return logSumExp((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of {@code log(sum(exp(x)))} along {@code dimensions}, or along all if
   * none is given. It does not overflow. It is called {@code name}.
   */
  public SDVariable logSumExp(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("logSumExp", new Operation.LogSumExp(Node.copy("logSumExp", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}.
   */
  public SDVariable manhattanDistance(SDVariable x, SDVariable y, int... dimensions) {
    return manhattanDistance((String) null, x, y, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. It is called {@code name}.
   */
  public SDVariable manhattanDistance(
      @Nullable String name, SDVariable x, SDVariable y, int... dimensions) {
    return graph.apply(
        name,
        new Node("manhattanDistance", new Operation.Distance(Metric.MANHATTAN, false, false, Node.copy("manhattanDistance", dimensions))),
        x,
        y);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable manhattanDistance(
      SDVariable x, SDVariable y, boolean keepDims, boolean allPairs, int... dimensions) {
    return manhattanDistance((String) null, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new variable of the measure between {@code x} and {@code y} along {@code dimensions},
   * or along all. With {@code allPairs} it is a matrix, of each tensor of {@code x} against each of
   * {@code y}. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable manhattanDistance(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      boolean keepDims,
      boolean allPairs,
      int... dimensions) {
    return graph.apply(
        name,
        new Node("manhattanDistance", new Operation.Distance(Metric.MANHATTAN, keepDims, allPairs, Node.copy("manhattanDistance", dimensions))),
        x,
        y);
  }

  /** Returns a new variable of the determinant of each matrix. */
  public SDVariable matrixDeterminant(SDVariable x) {
    return matrixDeterminant((String) null, x);
  }

  /** Returns a new variable of the determinant of each matrix. It is called {@code name}. */
  public SDVariable matrixDeterminant(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("matrixDeterminant", new Operation.MatrixDeterminant()), x);
  }

  /** Returns a new variable of the inverse of each matrix. */
  public SDVariable matrixInverse(SDVariable x) {
    return matrixInverse((String) null, x);
  }

  /** Returns a new variable of the inverse of each matrix. It is called {@code name}. */
  public SDVariable matrixInverse(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("matrixInverse", new Operation.MatrixInverse()), x);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public SDVariable max(SDVariable x, SDVariable y) {
    return max((String) null, x, y);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("max", new Operation.Binary(BinaryOp.MAX)), x, y);
  }

  /** Returns a new variable of the mean along {@code dimensions}. */
  public SDVariable mean(SDVariable x, int... dimensions) {
    return mean((String) null, x, dimensions);
  }

  /** Returns a new variable of the mean along {@code dimensions}. It is called {@code name}. */
  public SDVariable mean(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("mean", new Operation.Reduce(ReduceOp.MEAN, false, Node.copy("mean", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the mean along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable mean(SDVariable x, boolean keepDims, int... dimensions) {
    return mean((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the mean along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable mean(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("mean", new Operation.Reduce(ReduceOp.MEAN, keepDims, Node.copy("mean", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable mean(SDVariable x, SDVariable dimensions) {
    return mean((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable mean(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("mean", new Operation.ReduceBy(ReduceOp.MEAN, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable mean(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return mean((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable mean(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name, new Node("mean", new Operation.ReduceBy(ReduceOp.MEAN, keepDims)), x, dimensions);
  }

  /** Returns a new variable of the sum of {@code inputs}, which have one shape. */
  public SDVariable mergeAdd(SDVariable... inputs) {
    return mergeAdd((String) null, inputs);
  }

  /**
   * Returns a new variable of the sum of {@code inputs}, which have one shape. It is called {@code
   * name}.
   */
  public SDVariable mergeAdd(@Nullable String name, SDVariable... inputs) {
    return graph.apply(name, new Node("mergeAdd", new Operation.Merge(ReduceOp.SUM)), inputs);
  }

  /** Returns a new variable of the mean of {@code inputs}, which have one shape. */
  public SDVariable mergeAvg(SDVariable... inputs) {
    return mergeAvg((String) null, inputs);
  }

  /**
   * Returns a new variable of the mean of {@code inputs}, which have one shape. It is called {@code
   * name}.
   */
  public SDVariable mergeAvg(@Nullable String name, SDVariable... inputs) {
    return graph.apply(name, new Node("mergeAvg", new Operation.Merge(ReduceOp.MEAN)), inputs);
  }

  /** Returns a new variable of the largest of {@code inputs}, which have one shape. */
  public SDVariable mergeMax(SDVariable... inputs) {
    return mergeMax((String) null, inputs);
  }

  /**
   * Returns a new variable of the largest of {@code inputs}, which have one shape. It is called
   * {@code name}.
   */
  public SDVariable mergeMax(@Nullable String name, SDVariable... inputs) {
    return graph.apply(name, new Node("mergeMax", new Operation.Merge(ReduceOp.MAX)), inputs);
  }

  /**
   * Returns a new variable of the number of the first of {@code inputs}, which have one shape, that
   * is the largest at each place. {@code dataType} is DataType.INT.
   */
  public SDVariable mergeMaxIndex(SDVariable... inputs) {
    return mergeMaxIndex((String) null, inputs);
  }

  /**
   * Returns a new variable of the number of the first of {@code inputs}, which have one shape, that
   * is the largest at each place. {@code dataType} is DataType.INT. It is called {@code name}.
   */
  public SDVariable mergeMaxIndex(@Nullable String name, SDVariable... inputs) {
    return graph.apply(
        name, new Node("mergeMaxIndex", new Operation.MergeMaxIndex(DataType.INT)), inputs);
  }

  /**
   * Returns a new variable of the number of the first of {@code inputs}, which have one shape, that
   * is the largest at each place.
   */
  public SDVariable mergeMaxIndex(SDVariable[] inputs, DataType dataType) {
    return mergeMaxIndex((String) null, inputs, dataType);
  }

  /**
   * Returns a new variable of the number of the first of {@code inputs}, which have one shape, that
   * is the largest at each place. It is called {@code name}.
   */
  public SDVariable mergeMaxIndex(@Nullable String name, SDVariable[] inputs, DataType dataType) {
    return graph.apply(
        name, new Node("mergeMaxIndex", new Operation.MergeMaxIndex(dataType)), inputs);
  }

  /**
   * Returns new variables of each of the vectors {@code inputs}, repeated over a grid that has an
   * axis for each. If it is {@code cartesian}, the first two axes are exchanged.
   */
  public SDVariable[] meshgrid(SDVariable[] inputs, boolean cartesian) {
    return meshgrid((String[]) null, inputs, cartesian);
  }

  /**
   * Returns new variables of each of the vectors {@code inputs}, repeated over a grid that has an
   * axis for each. If it is {@code cartesian}, the first two axes are exchanged. {@code name} has a
   * name for each.
   */
  public SDVariable[] meshgrid(String @Nullable [] name, SDVariable[] inputs, boolean cartesian) {
    return graph.applyAll(name, new Node("meshgrid", new Operation.Meshgrid(cartesian)), inputs);
  }

  /**
   * Returns a new variable of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public SDVariable min(SDVariable x, SDVariable y) {
    return min((String) null, x, y);
  }

  /**
   * Returns a new variable of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("min", new Operation.Binary(BinaryOp.MIN)), x, y);
  }

  /** Returns a new variable of {@code x * tanh(log(1 + exp(x)))}, for each element. */
  public SDVariable mish(SDVariable x) {
    return mish((String) null, x);
  }

  /**
   * Returns a new variable of {@code x * tanh(log(1 + exp(x)))}, for each element. It is called
   * {@code name}.
   */
  public SDVariable mish(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("mish", new Operation.Unary(UnaryOp.MISH)), x);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y}, for each element. As in ND4J it has
   * the sign of {@code x} for integers, and that of {@code y} for floats.
   */
  public SDVariable mod(SDVariable x, SDVariable y) {
    return mod((String) null, x, y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y}, for each element. As in ND4J it has
   * the sign of {@code x} for integers, and that of {@code y} for floats. It is called {@code
   * name}.
   */
  public SDVariable mod(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("mod", new Operation.Binary(BinaryOp.MOD)), x, y);
  }

  /**
   * Returns new variables of the mean and the variance, which divides by n, along {@code
   * dimensions}.
   */
  public SDVariable[] moments(SDVariable x, int... dimensions) {
    return moments((String[]) null, x, dimensions);
  }

  /**
   * Returns new variables of the mean and the variance, which divides by n, along {@code
   * dimensions}. {@code name} has a name for each.
   */
  public SDVariable[] moments(String @Nullable [] name, SDVariable x, int... dimensions) {
    return graph.applyAll(
        name,
        new Node("moments", new Operation.MeanAndVariance(Node.copy("moments", dimensions), false)),
        x);
  }

  /**
   * Returns new variables of the mean and the variance, which divides by n, along {@code
   * dimensions}. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable[] moments(SDVariable x, int[] dimensions, boolean keepDims) {
    return moments((String[]) null, x, dimensions, keepDims);
  }

  /**
   * Returns new variables of the mean and the variance, which divides by n, along {@code
   * dimensions}. The axes stay, with size 1, if {@code keepDims} is set. {@code name} has a name
   * for each.
   */
  public SDVariable[] moments(
      String @Nullable [] name, SDVariable x, int[] dimensions, boolean keepDims) {
    return graph.applyAll(
        name,
        new Node("moments", new Operation.MeanAndVariance(Node.copy("moments", dimensions), keepDims)),
        x);
  }

  /**
   * Returns new variables of the mean and the variance, which divides by n, along the axes that
   * {@code dimensions} holds. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable[] moments(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return moments((String[]) null, x, dimensions, keepDims);
  }

  /**
   * Returns new variables of the mean and the variance, which divides by n, along the axes that
   * {@code dimensions} holds. The axes stay, with size 1, if {@code keepDims} is set. {@code name}
   * has a name for each.
   */
  public SDVariable[] moments(
      String @Nullable [] name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.applyAll(
        name, new Node("moments", new Operation.MeanAndVarianceBy(keepDims)), x, dimensions);
  }

  /** Returns a new variable of {@code x * y}, for each element. */
  public SDVariable mul(SDVariable x, SDVariable y) {
    return mul((String) null, x, y);
  }

  /** Returns a new variable of {@code x * y}, for each element. It is called {@code name}. */
  public SDVariable mul(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("mul", new Operation.Binary(BinaryOp.MUL)), x, y);
  }

  /** Returns a new variable of {@code x * y}, for each element. */
  public SDVariable mul(SDVariable x, double y) {
    return mul((String) null, x, y);
  }

  /** Returns a new variable of {@code x * y}, for each element. It is called {@code name}. */
  public SDVariable mul(@Nullable String name, SDVariable x, double y) {
    return graph.apply(name, new Node("mul", new Operation.WithNumber(BinaryOp.MUL, y, false)), x);
  }

  /** Returns a new variable of the negation, for each element. */
  public SDVariable neg(SDVariable x) {
    return neg((String) null, x);
  }

  /** Returns a new variable of the negation, for each element. It is called {@code name}. */
  public SDVariable neg(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("neg", new Operation.Unary(UnaryOp.NEG)), x);
  }

  /** Returns a new variable of the sum of the absolute values along {@code dimensions}. */
  public SDVariable norm1(SDVariable x, int... dimensions) {
    return norm1((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable norm1(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("norm1", new Operation.Reduce(ReduceOp.NORM1, false, Node.copy("norm1", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm1(SDVariable x, boolean keepDims, int... dimensions) {
    return norm1((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable norm1(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("norm1", new Operation.Reduce(ReduceOp.NORM1, keepDims, Node.copy("norm1", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable norm1(SDVariable x, SDVariable dimensions) {
    return norm1((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable norm1(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("norm1", new Operation.ReduceBy(ReduceOp.NORM1, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm1(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return norm1((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable norm1(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name, new Node("norm1", new Operation.ReduceBy(ReduceOp.NORM1, keepDims)), x, dimensions);
  }

  /** Returns a new variable of the root of the sum of the squares along {@code dimensions}. */
  public SDVariable norm2(SDVariable x, int... dimensions) {
    return norm2((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. It is
   * called {@code name}.
   */
  public SDVariable norm2(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("norm2", new Operation.Reduce(ReduceOp.NORM2, false, Node.copy("norm2", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm2(SDVariable x, boolean keepDims, int... dimensions) {
    return norm2((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable norm2(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("norm2", new Operation.Reduce(ReduceOp.NORM2, keepDims, Node.copy("norm2", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable norm2(SDVariable x, SDVariable dimensions) {
    return norm2((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable norm2(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("norm2", new Operation.ReduceBy(ReduceOp.NORM2, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm2(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return norm2((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable norm2(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name, new Node("norm2", new Operation.ReduceBy(ReduceOp.NORM2, keepDims)), x, dimensions);
  }

  /**
   * Returns new variables of the mean and the variance of {@code counts} numbers, from the {@code
   * sums} of those less {@code shift} and of the {@code squares} of that.
   */
  public SDVariable[] normalizeMoments(
      SDVariable counts, SDVariable sums, SDVariable squares, double shift) {
    return normalizeMoments((String[]) null, counts, sums, squares, shift);
  }

  /**
   * Returns new variables of the mean and the variance of {@code counts} numbers, from the {@code
   * sums} of those less {@code shift} and of the {@code squares} of that. {@code name} has a name
   * for each.
   */
  public SDVariable[] normalizeMoments(
      String @Nullable [] name,
      SDVariable counts,
      SDVariable sums,
      SDVariable squares,
      double shift) {
    return graph.applyAll(
        name,
        new Node("normalizeMoments", new Operation.NormalizeMoments(shift)),
        counts,
        sums,
        squares);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type.
   */
  public SDVariable normMax(SDVariable x, int... dimensions) {
    return normMax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. It is called {@code name}.
   */
  public SDVariable normMax(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("normMax", new Operation.Reduce(ReduceOp.NORM_MAX, false, Node.copy("normMax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable normMax(SDVariable x, boolean keepDims, int... dimensions) {
    return normMax((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. The axes stay, with size 1, if {@code keepDims} is set. It is
   * called {@code name}.
   */
  public SDVariable normMax(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("normMax", new Operation.Reduce(ReduceOp.NORM_MAX, keepDims, Node.copy("normMax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable normMax(SDVariable x, SDVariable dimensions) {
    return normMax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable normMax(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("normMax", new Operation.ReduceBy(ReduceOp.NORM_MAX, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable normMax(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return normMax((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable normMax(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name,
        new Node("normMax", new Operation.ReduceBy(ReduceOp.NORM_MAX, keepDims)),
        x,
        dimensions);
  }

  /** Returns a new variable of whether {@code x} or {@code y} is not zero, for each element. */
  public SDVariable or(SDVariable x, SDVariable y) {
    return or((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} or {@code y} is not zero, for each element. It is
   * called {@code name}.
   */
  public SDVariable or(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("or", new Operation.Binary(BinaryOp.OR)), x, y);
  }

  /** Returns a new variable of {@code x} to the power {@code exponent}, for each element. */
  public SDVariable pow(SDVariable x, SDVariable exponent) {
    return pow((String) null, x, exponent);
  }

  /**
   * Returns a new variable of {@code x} to the power {@code exponent}, for each element. It is
   * called {@code name}.
   */
  public SDVariable pow(@Nullable String name, SDVariable x, SDVariable exponent) {
    return graph.apply(name, new Node("pow", new Operation.Binary(BinaryOp.POW)), x, exponent);
  }

  /** Returns a new variable of {@code x} to the power {@code exponent}, for each element. */
  public SDVariable pow(SDVariable x, double exponent) {
    return pow((String) null, x, exponent);
  }

  /**
   * Returns a new variable of {@code x} to the power {@code exponent}, for each element. It is
   * called {@code name}.
   */
  public SDVariable pow(@Nullable String name, SDVariable x, double exponent) {
    return graph.apply(
        name, new Node("pow", new Operation.WithNumber(BinaryOp.POW, exponent, false)), x);
  }

  /** Returns a new variable of the product along {@code dimensions}. */
  public SDVariable prod(SDVariable x, int... dimensions) {
    return prod((String) null, x, dimensions);
  }

  /** Returns a new variable of the product along {@code dimensions}. It is called {@code name}. */
  public SDVariable prod(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("prod", new Operation.Reduce(ReduceOp.PROD, false, Node.copy("prod", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable prod(SDVariable x, boolean keepDims, int... dimensions) {
    return prod((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable prod(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("prod", new Operation.Reduce(ReduceOp.PROD, keepDims, Node.copy("prod", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable prod(SDVariable x, SDVariable dimensions) {
    return prod((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable prod(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("prod", new Operation.ReduceBy(ReduceOp.PROD, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable prod(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return prod((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable prod(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name, new Node("prod", new Operation.ReduceBy(ReduceOp.PROD, keepDims)), x, dimensions);
  }

  /**
   * Returns a new variable of a rational approximation of {@code 1.7159 * tanh(2 * x / 3)}, for
   * each element.
   */
  public SDVariable rationalTanh(SDVariable x) {
    return rationalTanh((String) null, x);
  }

  /**
   * Returns a new variable of a rational approximation of {@code 1.7159 * tanh(2 * x / 3)}, for
   * each element. It is called {@code name}.
   */
  public SDVariable rationalTanh(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("rationalTanh", new Operation.Unary(UnaryOp.RATIONAL_TANH)), x);
  }

  /** Returns a new variable of {@code y / x}, for each element. */
  public SDVariable rdiv(SDVariable x, SDVariable y) {
    return rdiv((String) null, x, y);
  }

  /** Returns a new variable of {@code y / x}, for each element. It is called {@code name}. */
  public SDVariable rdiv(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("rdiv", new Operation.Binary(BinaryOp.RDIV)), x, y);
  }

  /** Returns a new variable of {@code y / x}, for each element. */
  public SDVariable rdiv(SDVariable x, double y) {
    return rdiv((String) null, x, y);
  }

  /** Returns a new variable of {@code y / x}, for each element. It is called {@code name}. */
  public SDVariable rdiv(@Nullable String name, SDVariable x, double y) {
    return graph.apply(
        name, new Node("rdiv", new Operation.WithNumber(BinaryOp.RDIV, y, false)), x);
  }

  /** Returns a new variable of {@code 1 / x}, for each element. */
  public SDVariable reciprocal(SDVariable x) {
    return reciprocal((String) null, x);
  }

  /** Returns a new variable of {@code 1 / x}, for each element. It is called {@code name}. */
  public SDVariable reciprocal(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("reciprocal", new Operation.Unary(UnaryOp.RECIPROCAL)), x);
  }

  /** Returns a new variable of {@code max(tanh(x), 0)}, for each element. */
  public SDVariable rectifiedTanh(SDVariable x) {
    return rectifiedTanh((String) null, x);
  }

  /**
   * Returns a new variable of {@code max(tanh(x), 0)}, for each element. It is called {@code name}.
   */
  public SDVariable rectifiedTanh(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("rectifiedTanh", new Operation.Unary(UnaryOp.RECTIFIED_TANH)), x);
  }

  /** Returns a new variable of the largest absolute value along {@code dimensions}. */
  public SDVariable reduceAMax(SDVariable x, int... dimensions) {
    return reduceAMax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable reduceAMax(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceAMax", new Operation.Reduce(ReduceOp.AMAX, false, Node.copy("reduceAMax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceAMax(SDVariable x, boolean keepDims, int... dimensions) {
    return reduceAMax((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable reduceAMax(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceAMax", new Operation.Reduce(ReduceOp.AMAX, keepDims, Node.copy("reduceAMax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable reduceAMax(SDVariable x, SDVariable dimensions) {
    return reduceAMax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable reduceAMax(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("reduceAMax", new Operation.ReduceBy(ReduceOp.AMAX, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceAMax(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return reduceAMax((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable reduceAMax(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name,
        new Node("reduceAMax", new Operation.ReduceBy(ReduceOp.AMAX, keepDims)),
        x,
        dimensions);
  }

  /** Returns a new variable of the mean of the absolute values along {@code dimensions}. */
  public SDVariable reduceAmean(SDVariable x, int... dimensions) {
    return reduceAmean((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the mean of the absolute values along {@code dimensions}. It is
   * called {@code name}.
   */
  public SDVariable reduceAmean(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceAmean", new Operation.Reduce(ReduceOp.AMEAN, false, Node.copy("reduceAmean", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the mean of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceAmean(SDVariable x, boolean keepDims, int... dimensions) {
    return reduceAmean((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the mean of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable reduceAmean(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceAmean", new Operation.Reduce(ReduceOp.AMEAN, keepDims, Node.copy("reduceAmean", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable reduceAmean(SDVariable x, SDVariable dimensions) {
    return reduceAmean((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable reduceAmean(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name,
        new Node("reduceAmean", new Operation.ReduceBy(ReduceOp.AMEAN, false)),
        x,
        dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceAmean(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return reduceAmean((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable reduceAmean(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name,
        new Node("reduceAmean", new Operation.ReduceBy(ReduceOp.AMEAN, keepDims)),
        x,
        dimensions);
  }

  /** Returns a new variable of the smallest absolute value along {@code dimensions}. */
  public SDVariable reduceAmin(SDVariable x, int... dimensions) {
    return reduceAmin((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the smallest absolute value along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable reduceAmin(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceAmin", new Operation.Reduce(ReduceOp.AMIN, false, Node.copy("reduceAmin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the smallest absolute value along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceAmin(SDVariable x, boolean keepDims, int... dimensions) {
    return reduceAmin((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the smallest absolute value along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable reduceAmin(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceAmin", new Operation.Reduce(ReduceOp.AMIN, keepDims, Node.copy("reduceAmin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable reduceAmin(SDVariable x, SDVariable dimensions) {
    return reduceAmin((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable reduceAmin(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("reduceAmin", new Operation.ReduceBy(ReduceOp.AMIN, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceAmin(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return reduceAmin((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable reduceAmin(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name,
        new Node("reduceAmin", new Operation.ReduceBy(ReduceOp.AMIN, keepDims)),
        x,
        dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is.
   */
  public SDVariable reduceMax(SDVariable x, int... dimensions) {
    return reduceMax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. It is called {@code name}.
   */
  public SDVariable reduceMax(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceMax", new Operation.Reduce(ReduceOp.MAX, false, Node.copy("reduceMax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceMax(SDVariable x, boolean keepDims, int... dimensions) {
    return reduceMax((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable reduceMax(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceMax", new Operation.Reduce(ReduceOp.MAX, keepDims, Node.copy("reduceMax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable reduceMax(SDVariable x, SDVariable dimensions) {
    return reduceMax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable reduceMax(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("reduceMax", new Operation.ReduceBy(ReduceOp.MAX, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceMax(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return reduceMax((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable reduceMax(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name, new Node("reduceMax", new Operation.ReduceBy(ReduceOp.MAX, keepDims)), x, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is.
   */
  public SDVariable reduceMin(SDVariable x, int... dimensions) {
    return reduceMin((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. It is called {@code name}.
   */
  public SDVariable reduceMin(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceMin", new Operation.Reduce(ReduceOp.MIN, false, Node.copy("reduceMin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceMin(SDVariable x, boolean keepDims, int... dimensions) {
    return reduceMin((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable reduceMin(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("reduceMin", new Operation.Reduce(ReduceOp.MIN, keepDims, Node.copy("reduceMin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable reduceMin(SDVariable x, SDVariable dimensions) {
    return reduceMin((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable reduceMin(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("reduceMin", new Operation.ReduceBy(ReduceOp.MIN, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable reduceMin(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return reduceMin((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable reduceMin(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name, new Node("reduceMin", new Operation.ReduceBy(ReduceOp.MIN, keepDims)), x, dimensions);
  }

  /**
   * Returns a new variable of the nearest whole number, for each element. Halves go away from zero.
   * For NumPy's answer, use {@code Np.round}: see "For NumPy users" in the manual.
   */
  public SDVariable round(SDVariable x) {
    return round((String) null, x);
  }

  /**
   * Returns a new variable of the nearest whole number, for each element. Halves go away from zero.
   * For NumPy's answer, use {@code Np.round}: see "For NumPy users" in the manual. It is called
   * {@code name}.
   */
  public SDVariable round(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("round", new Operation.Unary(UnaryOp.ROUND)), x);
  }

  /** Returns a new variable of one over the square root, for each element. */
  public SDVariable rsqrt(SDVariable x) {
    return rsqrt((String) null, x);
  }

  /**
   * Returns a new variable of one over the square root, for each element. It is called {@code
   * name}.
   */
  public SDVariable rsqrt(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("rsqrt", new Operation.Unary(UnaryOp.RSQRT)), x);
  }

  /** Returns a new variable of {@code y - x}, for each element. */
  public SDVariable rsub(SDVariable x, SDVariable y) {
    return rsub((String) null, x, y);
  }

  /** Returns a new variable of {@code y - x}, for each element. It is called {@code name}. */
  public SDVariable rsub(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("rsub", new Operation.Binary(BinaryOp.RSUB)), x, y);
  }

  /** Returns a new variable of {@code y - x}, for each element. */
  public SDVariable rsub(SDVariable x, double y) {
    return rsub((String) null, x, y);
  }

  /** Returns a new variable of {@code y - x}, for each element. It is called {@code name}. */
  public SDVariable rsub(@Nullable String name, SDVariable x, double y) {
    return graph.apply(
        name, new Node("rsub", new Operation.WithNumber(BinaryOp.RSUB, y, false)), x);
  }

  /**
   * Returns a new variable of the matrices of {@code x} with {@code diagonal} in place of their
   * own.
   */
  public SDVariable setDiag(SDVariable x, SDVariable diagonal) {
    return setDiag((String) null, x, diagonal);
  }

  /**
   * Returns a new variable of the matrices of {@code x} with {@code diagonal} in place of their
   * own. It is called {@code name}.
   */
  public SDVariable setDiag(@Nullable String name, SDVariable x, SDVariable diagonal) {
    return graph.apply(name, new Node("setDiag", new Operation.SetDiag()), x, diagonal);
  }

  /** Returns a new variable of the sum of {@code -x * log2(x)} along {@code dimensions}. */
  public SDVariable shannonEntropy(SDVariable x, int... dimensions) {
    return shannonEntropy((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the sum of {@code -x * log2(x)} along {@code dimensions}. It is
   * called {@code name}.
   */
  public SDVariable shannonEntropy(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("shannonEntropy", new Operation.Reduce(ReduceOp.SHANNON_ENTROPY, false, Node.copy("shannonEntropy", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of {@code -x * log2(x)} along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable shannonEntropy(SDVariable x, boolean keepDims, int... dimensions) {
    return shannonEntropy((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of {@code -x * log2(x)} along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable shannonEntropy(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("shannonEntropy", new Operation.Reduce(ReduceOp.SHANNON_ENTROPY, keepDims, Node.copy("shannonEntropy", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable shannonEntropy(SDVariable x, SDVariable dimensions) {
    return shannonEntropy((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable shannonEntropy(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name,
        new Node("shannonEntropy", new Operation.ReduceBy(ReduceOp.SHANNON_ENTROPY, false)),
        x,
        dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable shannonEntropy(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return shannonEntropy((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable shannonEntropy(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name,
        new Node("shannonEntropy", new Operation.ReduceBy(ReduceOp.SHANNON_ENTROPY, keepDims)),
        x,
        dimensions);
  }

  /** Returns a new variable of the sign: -1, 0, 1 or NaN, for each element. */
  public SDVariable sign(SDVariable x) {
    return sign((String) null, x);
  }

  /**
   * Returns a new variable of the sign: -1, 0, 1 or NaN, for each element. It is called {@code
   * name}.
   */
  public SDVariable sign(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sign", new Operation.Unary(UnaryOp.SIGN)), x);
  }

  /** Returns a new variable of the sine, for each element. */
  public SDVariable sin(SDVariable x) {
    return sin((String) null, x);
  }

  /** Returns a new variable of the sine, for each element. It is called {@code name}. */
  public SDVariable sin(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sin", new Operation.Unary(UnaryOp.SIN)), x);
  }

  /** Returns a new variable of the hyperbolic sine, for each element. */
  public SDVariable sinh(SDVariable x) {
    return sinh((String) null, x);
  }

  /** Returns a new variable of the hyperbolic sine, for each element. It is called {@code name}. */
  public SDVariable sinh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sinh", new Operation.Unary(UnaryOp.SINH)), x);
  }

  /** Returns a new variable of the square root, for each element. */
  public SDVariable sqrt(SDVariable x) {
    return sqrt((String) null, x);
  }

  /** Returns a new variable of the square root, for each element. It is called {@code name}. */
  public SDVariable sqrt(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sqrt", new Operation.Unary(UnaryOp.SQRT)), x);
  }

  /** Returns a new variable of the square, for each element. */
  public SDVariable square(SDVariable x) {
    return square((String) null, x);
  }

  /** Returns a new variable of the square, for each element. It is called {@code name}. */
  public SDVariable square(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("square", new Operation.Unary(UnaryOp.SQUARE)), x);
  }

  /** Returns a new variable of the square of {@code x - y}, for each element. */
  public SDVariable squaredDifference(SDVariable x, SDVariable y) {
    return squaredDifference((String) null, x, y);
  }

  /**
   * Returns a new variable of the square of {@code x - y}, for each element. It is called {@code
   * name}.
   */
  public SDVariable squaredDifference(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name,
        new Node("squaredDifference", new Operation.Binary(BinaryOp.SQUARED_DIFFERENCE)).called("square"),
        x,
        y);
  }

  /** Returns a new variable of the sum of the squares along {@code dimensions}. */
  public SDVariable squaredNorm(SDVariable x, int... dimensions) {
    return squaredNorm((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the sum of the squares along {@code dimensions}. It is called {@code
   * name}.
   */
  public SDVariable squaredNorm(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("squaredNorm", new Operation.Reduce(ReduceOp.SQUARED_NORM, false, Node.copy("squaredNorm", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of the squares along {@code dimensions}. The axes stay, with
   * size 1, if {@code keepDims} is set.
   */
  public SDVariable squaredNorm(SDVariable x, boolean keepDims, int... dimensions) {
    return squaredNorm((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of the squares along {@code dimensions}. The axes stay, with
   * size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable squaredNorm(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("squaredNorm", new Operation.Reduce(ReduceOp.SQUARED_NORM, keepDims, Node.copy("squaredNorm", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable squaredNorm(SDVariable x, SDVariable dimensions) {
    return squaredNorm((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable squaredNorm(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name,
        new Node("squaredNorm", new Operation.ReduceBy(ReduceOp.SQUARED_NORM, false)),
        x,
        dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable squaredNorm(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return squaredNorm((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable squaredNorm(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name,
        new Node("squaredNorm", new Operation.ReduceBy(ReduceOp.SQUARED_NORM, keepDims)),
        x,
        dimensions);
  }

  /**
   * Returns a new variable of {@code x} less its mean, over its deviation, along {@code
   * dimensions}. Equal values give zeros.
   */
  public SDVariable standardize(SDVariable x, int... dimensions) {
    return standardize((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of {@code x} less its mean, over its deviation, along {@code
   * dimensions}. Equal values give zeros. It is called {@code name}.
   */
  public SDVariable standardize(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("standardize", new Operation.Standardize(Node.copy("standardize", dimensions))),
        x);
  }

  /** Returns a new variable of {@code x > cutoff ? 1 : 0}, for each element. */
  public SDVariable step(SDVariable x, double cutoff) {
    return step((String) null, x, cutoff);
  }

  /**
   * Returns a new variable of {@code x > cutoff ? 1 : 0}, for each element. It is called {@code
   * name}.
   */
  public SDVariable step(@Nullable String name, SDVariable x, double cutoff) {
    return graph.apply(
        name, new Node("step", new Operation.WithNumber(BinaryOp.STEP, cutoff, false)), x);
  }

  /** Returns a new variable of {@code x - y}, for each element. */
  public SDVariable sub(SDVariable x, SDVariable y) {
    return sub((String) null, x, y);
  }

  /** Returns a new variable of {@code x - y}, for each element. It is called {@code name}. */
  public SDVariable sub(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("sub", new Operation.Binary(BinaryOp.SUB)), x, y);
  }

  /** Returns a new variable of {@code x - y}, for each element. */
  public SDVariable sub(SDVariable x, double y) {
    return sub((String) null, x, y);
  }

  /** Returns a new variable of {@code x - y}, for each element. It is called {@code name}. */
  public SDVariable sub(@Nullable String name, SDVariable x, double y) {
    return graph.apply(name, new Node("sub", new Operation.WithNumber(BinaryOp.SUB, y, false)), x);
  }

  /** Returns a new variable of the sum along {@code dimensions}. */
  public SDVariable sum(SDVariable x, int... dimensions) {
    return sum((String) null, x, dimensions);
  }

  /** Returns a new variable of the sum along {@code dimensions}. It is called {@code name}. */
  public SDVariable sum(@Nullable String name, SDVariable x, int... dimensions) {
    return graph.apply(
        name,
        new Node("sum", new Operation.Reduce(ReduceOp.SUM, false, Node.copy("sum", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable sum(SDVariable x, boolean keepDims, int... dimensions) {
    return sum((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable sum(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph.apply(
        name,
        new Node("sum", new Operation.Reduce(ReduceOp.SUM, keepDims, Node.copy("sum", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable sum(SDVariable x, SDVariable dimensions) {
    return sum((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable sum(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph.apply(
        name, new Node("sum", new Operation.ReduceBy(ReduceOp.SUM, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable sum(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return sum((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable sum(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph.apply(
        name, new Node("sum", new Operation.ReduceBy(ReduceOp.SUM, keepDims)), x, dimensions);
  }

  /** Returns a new variable of the tangent, for each element. */
  public SDVariable tan(SDVariable x) {
    return tan((String) null, x);
  }

  /** Returns a new variable of the tangent, for each element. It is called {@code name}. */
  public SDVariable tan(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("tan", new Operation.Unary(UnaryOp.TAN)), x);
  }

  /** Returns a new variable of the hyperbolic tangent, for each element. */
  public SDVariable tanh(SDVariable x) {
    return tanh((String) null, x);
  }

  /**
   * Returns a new variable of the hyperbolic tangent, for each element. It is called {@code name}.
   */
  public SDVariable tanh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("tanh", new Operation.Unary(UnaryOp.TANH)), x);
  }

  /** Returns a new variable of the sum of each matrix's diagonal. */
  public SDVariable trace(SDVariable x) {
    return trace((String) null, x);
  }

  /** Returns a new variable of the sum of each matrix's diagonal. It is called {@code name}. */
  public SDVariable trace(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("trace", new Operation.Trace()), x);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y} with the sign of {@code x}, as Java's
   * {@code %} gives, for each element.
   */
  public SDVariable truncMod(SDVariable x, SDVariable y) {
    return truncMod((String) null, x, y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y} with the sign of {@code x}, as Java's
   * {@code %} gives, for each element. It is called {@code name}.
   */
  public SDVariable truncMod(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("truncMod", new Operation.Binary(BinaryOp.FMOD)), x, y);
  }

  /**
   * Returns a new variable of whether exactly one of {@code x} and {@code y} is zero, for each
   * element.
   */
  public SDVariable xor(SDVariable x, SDVariable y) {
    return xor((String) null, x, y);
  }

  /**
   * Returns a new variable of whether exactly one of {@code x} and {@code y} is zero, for each
   * element. It is called {@code name}.
   */
  public SDVariable xor(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("xor", new Operation.Binary(BinaryOp.XOR)), x, y);
  }

  /** Returns a new variable of the share of the values that are zero, at rank 0. */
  public SDVariable zeroFraction(SDVariable x) {
    return zeroFraction((String) null, x);
  }

  /**
   * Returns a new variable of the share of the values that are zero, at rank 0. It is called {@code
   * name}.
   */
  public SDVariable zeroFraction(@Nullable String name, SDVariable x) {
    return graph.apply(
        name,
        new Node("zeroFraction", new Operation.Reduce(ReduceOp.ZERO_FRACTION, false, new int[0])),
        x);
  }
}
