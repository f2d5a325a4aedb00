package io.tadpole.compat;

import io.tadpole.Accumulation;
import io.tadpole.INDArray;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** An op that reduces axes of one array, or of two. */
public abstract class BaseReduceOp extends BaseOp implements Accumulation {
  /** A reduction in the manner of {@link INDArray#sum(boolean, int...)}. */
  interface Reduction {
    INDArray apply(INDArray x, boolean keepDims, int[] dimensions);
  }

  private final Reduction reduction;
  private boolean keepDims;
  private int[] dimensions;

  BaseReduceOp(
      INDArray x, @Nullable INDArray z, boolean keepDims, int[] dimensions, Reduction reduction) {
    this(x, null, z, keepDims, dimensions, reduction);
  }

  BaseReduceOp(
      INDArray x,
      @Nullable INDArray y,
      @Nullable INDArray z,
      boolean keepDims,
      int @Nullable [] dimensions,
      Reduction reduction) {
    super(x, y, z);
    this.reduction = reduction;
    this.keepDims = keepDims;
    this.dimensions = dimensions == null ? new int[0] : dimensions.clone();
  }

  @Override
  public boolean isKeepDims() {
    return keepDims;
  }

  /** Sets whether the reduced axes stay, with size 1. */
  public void setKeepDims(boolean keepDims) {
    this.keepDims = keepDims;
  }

  @Override
  public void setDimensions(int... dimensions) {
    this.dimensions = dimensions.clone();
  }

  /** Returns a new INT vector of the axes. */
  public INDArray dimensions() {
    return Nd4j.createFromArray(dimensions);
  }

  @Override
  public Number getFinalResult() {
    INDArray result = z();
    if (result == null || result.length() != 1) {
      throw new ND4JIllegalStateException(
          "getFinalResult: "
              + opName()
              + (result == null
                  ? " has not run. Pass it to Nd4j.exec first."
                  : " gave " + result.length() + " elements. Use z() for them."));
    }
    return result.dataType().isFPType() ? (Number) result.getDouble(0) : (Number) result.getLong(0);
  }

  @Override
  final INDArray evaluate(@Nullable INDArray target) {
    boolean wholeArray = dimensions.length == 1 && dimensions[0] == Integer.MAX_VALUE;
    return reduction.apply(
        Results.widened(x(), target), keepDims, wholeArray ? new int[0] : dimensions);
  }
}
