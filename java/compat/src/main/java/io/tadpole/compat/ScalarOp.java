package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** An op on each element of one array and a number. */
public abstract class ScalarOp extends TransformOp {
  ScalarOp(INDArray x, @Nullable INDArray z, Transform transform) {
    super(x, z, transform);
  }
}
