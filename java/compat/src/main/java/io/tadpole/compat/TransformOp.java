package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** An op on each element of one array, or of two. */
public abstract class TransformOp extends BaseOp {
  /**
   * A function in the manner of {@link Transforms}: it may overwrite its operand unless {@code
   * copy} is set.
   */
  interface Transform {
    INDArray apply(INDArray x, boolean copy);
  }

  private final Transform transform;

  TransformOp(INDArray x, @Nullable INDArray z, Transform transform) {
    this(x, null, z, transform);
  }

  TransformOp(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Transform transform) {
    super(x, y, z);
    this.transform = transform;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Working in place is a matter of identity.
  final INDArray evaluate(@Nullable INDArray target) {
    return transform.apply(Results.widened(x(), target), target != x());
  }
}
