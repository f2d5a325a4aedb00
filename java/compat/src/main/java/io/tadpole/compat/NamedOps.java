package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** The ops that {@link DynamicCustomOp} knows by name. */
final class NamedOps {
  private static final int SEVERAL = -1;

  /** An op with its number of inputs and the most integer arguments that it understands. */
  private record Row(int inputs, int integers, Function<DynamicCustomOp, INDArray> function) {}

  private static final Map<String, Row> ROWS = new TreeMap<>();

  static {
    binary("add", INDArray::add);
    binary("subtract", INDArray::sub);
    binary("multiply", INDArray::mul);
    binary("divide", INDArray::div);
    binary("maximum", Transforms::max);
    binary("minimum", Transforms::min);
    unary("identity", 0, (x, op) -> x.dup());
    unary("sigmoid", 0, (x, op) -> Transforms.sigmoid(x));
    unary("tanh", 0, (x, op) -> Transforms.tanh(x));
    unary(
        "relu", 0, (x, op) -> Transforms.max(x, op.numTArguments() == 0 ? 0 : op.getTArgument(0)));
    unary(
        "clipbyvalue",
        0,
        (x, op) -> Nd4j.math().clipByValue(x, op.getTArgument(0), op.getTArgument(1)));
    unary("softmax", 1, (x, op) -> Transforms.softmax(x, integer(op, 0, -1)));
    unary("log_softmax", 1, (x, op) -> Transforms.logSoftmax(x, integer(op, 0, -1)));
    unary("transpose", 0, (x, op) -> x.transpose().dup());
    unary("permute", SEVERAL, (x, op) -> x.permute(integers(op)).dup());
    unary("tile", SEVERAL, (x, op) -> Nd4j.tile(x, integers(op)));
    reduction("reduce_sum", INDArray::sum);
    reduction("reduce_mean", INDArray::mean);
    reduction("reduce_max", INDArray::max);
    reduction("reduce_min", INDArray::min);
    reduction("reduce_prod", INDArray::prod);
    reduction("argmax", new NDBase()::argmax);
    reduction("argmin", new NDBase()::argmin);
    ROWS.put("concat", new Row(SEVERAL, 1, op -> Nd4j.concat(integer(op, 0, 0), inputs(op))));
    ROWS.put("stack", new Row(SEVERAL, 1, op -> Nd4j.stack(integer(op, 0, 0), inputs(op))));
    ROWS.put("matmul", new Row(2, 3, NamedOps::matmul));
  }

  private NamedOps() {}

  static String checked(String name) {
    row(name);
    return name;
  }

  /** Returns the op's result, as a new array. */
  static INDArray evaluate(DynamicCustomOp op) {
    Row row = row(op.opName());
    if (row.inputs() != SEVERAL && op.numInputArguments() != row.inputs()) {
      throw new ND4JIllegalStateException(
          op.opName()
              + ": it takes "
              + row.inputs()
              + " inputs, and was given "
              + op.numInputArguments()
              + ".");
    }
    if (row.integers() != SEVERAL && op.numIArguments() > row.integers()) {
      throw new ND4JIllegalStateException(
          op.opName()
              + ": it takes at most "
              + row.integers()
              + " integer arguments, and was given "
              + op.numIArguments()
              + ".");
    }
    return row.function().apply(op);
  }

  private static Row row(String name) {
    Row row = ROWS.get(name.toLowerCase(Locale.ROOT));
    if (row == null) {
      throw new ND4JIllegalStateException(
          "DynamicCustomOp: there is no op '" + name + "'. The names are " + ROWS.keySet() + ".");
    }
    return row;
  }

  private static void unary(
      String name, int integers, BiFunction<INDArray, DynamicCustomOp, INDArray> function) {
    ROWS.put(name, new Row(1, integers, op -> function.apply(op.getInputArgument(0), op)));
  }

  private static void binary(String name, BinaryOperator<INDArray> function) {
    ROWS.put(
        name, new Row(2, 0, op -> function.apply(op.getInputArgument(0), op.getInputArgument(1))));
  }

  private static void reduction(String name, BaseReduceOp.Reduction reduction) {
    unary(name, SEVERAL, (x, op) -> reduction.apply(x, op.keepsDims(), integers(op)));
  }

  /**
   * The integers say whether to transpose each operand and the result; the reals are alpha and
   * beta.
   */
  private static INDArray matmul(DynamicCustomOp op) {
    INDArray product =
        Nd4j.matmul(
            op.getInputArgument(0),
            op.getInputArgument(1),
            integer(op, 0, 0) != 0,
            integer(op, 1, 0) != 0,
            integer(op, 2, 0) != 0);
    if (op.numTArguments() > 1 && op.getTArgument(1) != 0) {
      throw new ND4JIllegalStateException(
          "matmul: beta must be 0. Use Nd4j.gemm to add to a result.");
    }
    return op.numTArguments() == 0 ? product : product.muli(op.getTArgument(0));
  }

  private static INDArray[] inputs(DynamicCustomOp op) {
    return op.inputArguments().toArray(new INDArray[0]);
  }

  private static int[] integers(DynamicCustomOp op) {
    return ArrayUtil.toInts(op.iArgs());
  }

  private static int integer(DynamicCustomOp op, int index, int otherwise) {
    return index < op.numIArguments() ? integers(op)[index] : otherwise;
  }
}
