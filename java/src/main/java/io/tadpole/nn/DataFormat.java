package io.tadpole.nn;

/** The axes of a batch of images. */
public enum DataFormat {
  /** {@code [batch, channels, height, width]}. */
  NCHW,
  /** {@code [batch, height, width, channels]}. */
  NHWC
}
