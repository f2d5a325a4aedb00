// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the elements from {@code begins} to before {@code ends} in {@code strides}, as
 * TensorFlow takes them. Those are three inputs, or the thirds of the integers after the masks.
 */
public class StridedSlice extends DynamicCustomOp {
  /**
   * Gives a new array. {@code beginMask} is {@code 0}. {@code ellipsisMask} is {@code 0}. {@code
   * endMask} is {@code 0}. {@code newAxisMask} is {@code 0}. {@code shrinkAxisMask} is {@code 0}.
   */
  public StridedSlice(
      INDArray x, @Nullable INDArray begins, @Nullable INDArray ends, @Nullable INDArray strides) {
    super("strided_slice", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(present(begins));
    addInputArgument(present(ends));
    addInputArgument(present(strides));
  }

  /** Gives a new array. */
  public StridedSlice(
      INDArray x,
      @Nullable INDArray begins,
      @Nullable INDArray ends,
      @Nullable INDArray strides,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    super("strided_slice", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(present(begins));
    addInputArgument(present(ends));
    addInputArgument(present(strides));
    addIArgument(beginMask);
    addIArgument(ellipsisMask);
    addIArgument(endMask);
    addIArgument(newAxisMask);
    addIArgument(shrinkAxisMask);
  }

  /** Gives a new array. */
  public StridedSlice(
      INDArray x,
      int[] firsts,
      int[] stops,
      int[] steps,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    super("strided_slice", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(beginMask);
    addIArgument(ellipsisMask);
    addIArgument(endMask);
    addIArgument(newAxisMask);
    addIArgument(shrinkAxisMask);
    addIArgument(ArrayUtil.combine(firsts, stops, steps));
  }

  /** Gives a new array. */
  public StridedSlice(
      INDArray x,
      long[] firsts,
      long[] stops,
      long[] steps,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    super("strided_slice", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(beginMask);
    addIArgument(ellipsisMask);
    addIArgument(endMask);
    addIArgument(newAxisMask);
    addIArgument(shrinkAxisMask);
    addIArgument(ArrayUtil.combine(firsts, stops, steps));
  }
}
