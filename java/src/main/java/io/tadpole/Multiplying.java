package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.FlatCall;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Multiplication;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;

/** The usual options of matrix products, and the short way for small ones. */
final class Multiplying {
  /** The options of {@code mmul}: matrices and vectors, none transposed. */
  static final Multiplication PLAIN = transposing(false, false, false);

  /** The options of {@code matmul}, which takes stacks of matrices by NumPy's rules. */
  static final Multiplication STACKS = new Multiplication(true, false, false, false);

  private Multiplying() {}

  static Multiplication transposing(boolean a, boolean b, boolean result) {
    return new Multiplication(false, a, b, result);
  }

  static Multiplication transposing(String op, MMulTranspose which) {
    Bridge.required(op, which);
    return transposing(which.isTransposeA(), which.isTransposeB(), which.isTransposeResult());
  }

  static INDArray mmul(INDArray a, INDArray b) {
    Value left = Engine.value("mmul", a);
    Value right = Engine.value("mmul", b);
    Value flat = FlatCall.product(left, right);
    if (flat != null) {
      return new NativeArray(flat);
    }
    // New handles, so that the layouts that are noted are the ones that were multiplied.
    INDArray product =
        LinalgCalls.multiply("mmul", PLAIN, new NativeArray(left), new NativeArray(right));
    FlatCall.noteProduct(left, right, Handle.valueOf(product));
    return product;
  }
}
