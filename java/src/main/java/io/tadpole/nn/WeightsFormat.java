package io.tadpole.nn;

/** The axes of a convolution's weights. */
public enum WeightsFormat {
  /** {@code [height, width, inputs, outputs]}: ND4J's and TensorFlow's. */
  YXIO,
  /** {@code [outputs, inputs, height, width]}: PyTorch's. */
  OIYX,
  /** {@code [outputs, height, width, inputs]}. */
  OYXI
}
