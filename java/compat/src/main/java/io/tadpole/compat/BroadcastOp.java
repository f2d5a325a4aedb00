package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** An op between an array and a smaller one that lies along some of its axes. */
public abstract class BroadcastOp extends BaseOp {
  /** A function of {@link Broadcast}. */
  interface Along {
    INDArray apply(INDArray x, INDArray y, INDArray z, int[] dimensions);
  }

  private final INDArray y;
  private final int[] dimensions;
  private final Along along;

  BroadcastOp(INDArray x, INDArray y, @Nullable INDArray z, int[] dimensions, Along along) {
    super(x, y, z);
    this.y = y;
    this.dimensions = dimensions.clone();
    this.along = along;
  }

  @Override
  public INDArray y() {
    return y;
  }

  @Override
  final INDArray evaluate(@Nullable INDArray target) {
    return along.apply(x(), y, target == null ? x().ulike() : target, dimensions);
  }
}
