package io.tadpole.nn;

/** How the pixels of a resized image mix those of the original. */
public enum ImageResizeMethod {
  /** Linearly. */
  ResizeBilinear,
  /** Not at all: each is the pixel under its centre. */
  ResizeNearest,
  /** By a cubic through four neighbours. */
  ResizeBicubic,
  /** Each is the mean of those that it covers. */
  ResizeArea,
  /** By a bell with a deviation of half a pixel. */
  ResizeGaussian,
  /** By a windowed sinc with three lobes. */
  ResizeLanczos3,
  /** By a windowed sinc with five lobes. */
  ResizeLanczos5,
  /** By Mitchell and Netravali's cubic, which rings less. */
  ResizeMitchellcubic
}
