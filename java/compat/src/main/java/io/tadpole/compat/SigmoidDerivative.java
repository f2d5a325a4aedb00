package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The slope of the logistic function of each element. */
public class SigmoidDerivative extends TransformOp {
  /** Overwrites {@code x}. */
  public SigmoidDerivative(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public SigmoidDerivative(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::sigmoidDerivative);
  }
}
