package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Maps pixel values to a range. It has nothing to learn, so {@code fit} does nothing. */
public class ImagePreProcessingScaler implements DataNormalization {
  private static final long serialVersionUID = 1;

  private final double low;
  private final double high;
  private double maxPixel;
  private boolean fitLabels;

  /** Maps 8-bit pixels to the range from 0 to 1. */
  public ImagePreProcessingScaler() {
    this(0, 1);
  }

  /** Maps 8-bit pixels to the range from {@code low} to {@code high}. */
  public ImagePreProcessingScaler(double low, double high) {
    this(low, high, 8);
  }

  /** Maps pixels of so many bits to the range from {@code low} to {@code high}. */
  public ImagePreProcessingScaler(double low, double high, int bits) {
    Preconditions.checkArgument(
        bits > 0, "ImagePreProcessingScaler: a pixel needs 1 bit or more, not %s.", bits);
    this.low = low;
    this.high = high;
    maxPixel = Math.pow(2, bits) - 1;
  }

  /** Returns the lower end of the range. */
  public double getMinRange() {
    return low;
  }

  /** Returns the upper end of the range. */
  public double getMaxRange() {
    return high;
  }

  /** Returns the pixel value that maps to the upper end. */
  public double getMaxPixelVal() {
    return maxPixel;
  }

  /** Sets the pixel value that maps to the upper end. */
  public void setMaxPixelVal(double value) {
    maxPixel = value;
  }

  @Override
  public void fit(DataSet data) {}

  @Override
  public void fit(DataSetIterator iterator) {}

  @Override
  public void fitLabel(boolean fitLabels) {
    this.fitLabels = fitLabels;
  }

  @Override
  public boolean isFitLabel() {
    return fitLabels;
  }

  @Override
  public void transform(INDArray features, @Nullable INDArray mask) {
    Columns.scale(
        "transform", features, mask, () -> features.divi(maxPixel).muli(high - low).addi(low));
  }

  @Override
  public void transformLabel(INDArray labels, @Nullable INDArray mask) {
    if (fitLabels) {
      transform(labels, mask);
    }
  }

  @Override
  public void revertFeatures(INDArray features, @Nullable INDArray mask) {
    Columns.scale(
        "revertFeatures", features, mask, () -> features.subi(low).divi(high - low).muli(maxPixel));
  }

  @Override
  public void revertLabels(INDArray labels, @Nullable INDArray mask) {
    if (fitLabels) {
      revertFeatures(labels, mask);
    }
  }

  @Override
  public NormalizerType getType() {
    return NormalizerType.IMAGE_MIN_MAX;
  }
}
