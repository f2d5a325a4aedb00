// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ColourMap;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Results;
import io.tadpole.internal.call.Spatial;
import io.tadpole.nn.ImageResizeMethod;
import io.tadpole.nn.Mode;
import io.tadpole.nn.PadMode;
import java.util.Arrays;

/**
 * The functions of {@link Nd4j#image()}. An image is {@code [height, width, channels]}, and a batch
 * has one more axis before those. What is computed from integers has the default floating-point
 * type.
 */
public final class NDImage {
  /** Makes a namespace like that of {@link Nd4j#image()}. It has no state. */
  public NDImage() {}

  /**
   * Returns a new array of the images at another size, as PyTorch's {@code interpolate} gives them.
   * With {@code antialias}, a filter widens as the image shrinks, as in Pillow.
   */
  public INDArray resize(
      INDArray x, int height, int width, ImageResizeMethod method, boolean antialias) {
    return run(
        "resize",
        new Operation.Resize(height, width, Spatial.asPyTorch("resize", method, antialias), antialias),
        x);
  }

  /**
   * Returns a new array of the images at the height and width in {@code size}, as ND4J and
   * TensorFlow give them; or as large within those as their proportions allow.
   */
  public INDArray imageResize(
      INDArray x,
      INDArray size,
      boolean preserveAspectRatio,
      boolean antialias,
      ImageResizeMethod method) {
    return run(
        "imageResize",
        new Operation.ResizeTo(Spatial.asNd4j("imageResize", method), preserveAspectRatio, antialias),
        x, size);
  }

  /**
   * Returns a new array of the images at the height and width in {@code size}, without
   * antialiasing.
   */
  public INDArray imageResize(INDArray x, INDArray size, ImageResizeMethod method) {
    return imageResize(x, size, false, false, method);
  }

  /**
   * Returns a new array of the images resized linearly. The centres of their corner pixels meet, or
   * their outer edges, or with neither flag the centres of their first pixels.
   */
  public INDArray resizeBiLinear(
      INDArray x, int height, int width, boolean alignCorners, boolean halfPixelCenters) {
    return run(
        "resizeBiLinear",
        new Operation.Resize(height, width, Spatial.aligned("resizeBiLinear", false, alignCorners, halfPixelCenters), false),
        x);
  }

  /**
   * Returns a new array of the images resized by cubics, and aligned as {@code resizeBiLinear} does
   * it.
   */
  public INDArray resizeBiCubic(
      INDArray x, INDArray size, boolean alignCorners, boolean halfPixelCenters) {
    return run(
        "resizeBiCubic",
        new Operation.ResizeTo(Spatial.aligned("resizeBiCubic", true, alignCorners, halfPixelCenters), false, false),
        x, size);
  }

  /** Returns a new array of the middle of the images, in their own type. */
  public INDArray centerCrop(INDArray x, int height, int width) {
    return run("centerCrop", new Operation.CenterCrop(height, width), x);
  }

  /**
   * Returns a new array of boxes cut from a batch and resized linearly to {@code size}. A box is
   * {@code [top, left, bottom, right]}, from 0 to 1 between the centres of the outer pixels. {@code
   * boxIndices} gives each one's image.
   */
  public INDArray cropAndResize(
      INDArray x, INDArray boxes, INDArray boxIndices, INDArray size, double extrapolationValue) {
    return run(
        "cropAndResize",
        new Operation.CropAndResize(extrapolationValue),
        x, boxes, boxIndices, size);
  }

  /** Returns a new array of such crops, with 0 where a box leaves its image. */
  public INDArray cropAndResize(INDArray x, INDArray boxes, INDArray boxIndices, INDArray size) {
    return cropAndResize(x, boxes, boxIndices, size, 0);
  }

  /**
   * Returns a new array of a batch with a pixel for each patch, which holds the channels of one
   * pixel after another.
   */
  public INDArray extractImagePatches(
      INDArray x, int[] sizes, int[] strides, int[] rates, boolean sameMode) {
    return run(
        "extractImagePatches",
        new Operation.ExtractImagePatches(Spatial.patches("extractImagePatches", sameMode, sizes, strides, rates)),
        x);
  }

  /**
   * Returns a new array of the numbers of the best boxes, in INT. It leaves out a box whose score
   * is not above the threshold, and one whose intersection with a better one is more than {@code
   * iouThreshold} of their union.
   */
  public INDArray nonMaxSuppression(
      INDArray boxes, INDArray scores, int maxOutSize, double iouThreshold, double scoreThreshold) {
    return run(
        "nonMaxSuppression",
        new Operation.NonMaxSuppression(maxOutSize, iouThreshold, scoreThreshold),
        boxes, scores);
  }

  /**
   * Returns a new array of the images with each channel {@code factor} times as far from its mean.
   */
  public INDArray adjustContrast(INDArray x, double factor) {
    return run("adjustContrast", new Operation.AdjustContrast(factor), x);
  }

  /**
   * Returns a new array of RGB pixels with their hue turned by {@code delta}, of which 1 is a whole
   * turn.
   */
  public INDArray adjustHue(INDArray x, double delta) {
    return run("adjustHue", new Operation.Recolour(ColourMap.HUE, delta), x);
  }

  /**
   * Returns a new array of RGB pixels with their saturation multiplied by {@code factor}, up to 1.
   */
  public INDArray adjustSaturation(INDArray x, double factor) {
    return run("adjustSaturation", new Operation.Recolour(ColourMap.SATURATION, factor), x);
  }

  /**
   * Returns a new array of the hue, saturation and value of RGB pixels. The first two go from 0 to
   * 1.
   */
  public INDArray rgbToHsv(INDArray x) {
    return run("rgbToHsv", new Operation.Recolour(ColourMap.RGB_TO_HSV, 0), x);
  }

  /** Returns a new array of the RGB pixels with such a hue, saturation and value. */
  public INDArray hsvToRgb(INDArray x) {
    return run("hsvToRgb", new Operation.Recolour(ColourMap.HSV_TO_RGB, 0), x);
  }

  /** Returns a new array of RGB pixels as NTSC's luma and chroma. */
  public INDArray rgbToYiq(INDArray x) {
    return run("rgbToYiq", new Operation.Recolour(ColourMap.RGB_TO_YIQ, 0), x);
  }

  /** Returns a new array of the RGB pixels with NTSC's luma and chroma. */
  public INDArray yiqToRgb(INDArray x) {
    return run("yiqToRgb", new Operation.Recolour(ColourMap.YIQ_TO_RGB, 0), x);
  }

  /** Returns a new array of RGB pixels as PAL's luma and chroma. */
  public INDArray rgbToYuv(INDArray x) {
    return run("rgbToYuv", new Operation.Recolour(ColourMap.RGB_TO_YUV, 0), x);
  }

  /** Returns a new array of the RGB pixels with PAL's luma and chroma. */
  public INDArray yuvToRgb(INDArray x) {
    return run("yuvToRgb", new Operation.Recolour(ColourMap.YUV_TO_RGB, 0), x);
  }

  /** Returns a new array of the luma of RGB pixels, as one channel. */
  public INDArray rgbToGrayscale(INDArray x) {
    return run("rgbToGrayscale", new Operation.Recolour(ColourMap.RGB_TO_GREY, 0), x);
  }

  /**
   * Returns a new array with a border. {@code widths} has a row for each axis, of the widths before
   * and after it.
   */
  public INDArray pad(INDArray x, INDArray widths, Mode mode, double value) {
    return Nd4j.nn().pad(x, widths, PadMode.valueOf(Bridge.required("pad", mode).name()), value);
  }

  /**
   * Returns a new array of a part of {@code x} that has the sizes in {@code shape}. Its place is
   * drawn from {@link Nd4j#getRandom()}.
   */
  public INDArray randomCrop(INDArray x, INDArray shape) {
    return Results.one(
        "randomCrop",
        new Operation.RandomCrop(),
        Arrays.asList(x, shape),
        Nd4j.getRandom().nextLong());
  }

  private static INDArray run(String op, Operation operation, INDArray... operands) {
    return GraphCalls.compute(op, operation, Arrays.asList(operands));
  }
}
