package io.tadpole;

import io.tadpole.internal.Bridge;
import io.tadpole.internal.Call;
import io.tadpole.internal.FlatCall;
import io.tadpole.internal.LinalgCommand;
import io.tadpole.internal.Value;

/**
 * The calls for matrix products, written out like those of {@link Engine} so that they box nothing.
 */
final class Multiplying {
  /** The options of {@code mmul}: matrices and vectors, none transposed. */
  static final int PLAIN = 0;

  /** The option that takes stacks of matrices, by NumPy's rules. */
  static final int STACKS = 8;

  private Multiplying() {}

  /** Returns the options that transpose the left operand, the right one and the result. */
  static int transposing(boolean a, boolean b, boolean result) {
    return (a ? 1 : 0) | (b ? 2 : 0) | (result ? 4 : 0);
  }

  static int transposing(String op, MMulTranspose which) {
    Bridge.required(op, which);
    return transposing(which.isTransposeA(), which.isTransposeB(), which.isTransposeResult());
  }

  static INDArray mmul(INDArray a, INDArray b) {
    Value left = Engine.value("mmul", a);
    Value right = Engine.value("mmul", b);
    Value product = FlatCall.product(left, right);
    if (product == null) {
      try (Call call = Call.begin("mmul")) {
        product = call.integer(PLAIN).input(left).input(right).run(LinalgCommand.MULTIPLY).array();
      }
      FlatCall.noteProduct(left, right, product);
    }
    return new NativeArray(product);
  }

  static INDArray product(String op, int options, INDArray a, INDArray b) {
    try (Call call = Call.begin(op)) {
      return new NativeArray(operands(op, call, options, a, b).run(LinalgCommand.MULTIPLY).array());
    }
  }

  static INDArray product(String op, int options, INDArray a, INDArray b, char order) {
    try (Call call = Call.begin(op)) {
      operands(op, call, options, a, b).integer(order);
      return new NativeArray(call.run(LinalgCommand.MULTIPLY_IN_ORDER).array());
    }
  }

  static INDArray product(String op, int options, INDArray a, INDArray b, INDArray result) {
    try (Call call = Call.begin(op)) {
      operands(op, call, options, a, b)
          .overwritten(Engine.value(op, result))
          .run(LinalgCommand.MULTIPLY_INTO);
      return result;
    }
  }

  /** Sets {@code c} to {@code alpha a b + beta c}, and returns it. */
  static INDArray accumulate(
      String op, int options, INDArray a, INDArray b, INDArray c, double alpha, double beta) {
    try (Call call = Call.begin(op)) {
      operands(op, call, options, a, b)
          .overwritten(Engine.value(op, c))
          .number(alpha)
          .number(beta)
          .run(LinalgCommand.MULTIPLY_ADD);
      return c;
    }
  }

  private static Call operands(String op, Call call, int options, INDArray a, INDArray b) {
    return call.integer(options).input(Engine.value(op, a)).input(Engine.value(op, b));
  }
}
