// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ColourMap;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Spatial;
import io.tadpole.nn.ImageResizeMethod;
import io.tadpole.nn.Mode;
import io.tadpole.nn.PadMode;
import org.jspecify.annotations.Nullable;

/** A graph's ops on images, whose channels come last. See {@link SameDiff#image()}. */
public final class SDImage {
  private final SameDiff graph;

  SDImage(SameDiff graph) {
    this.graph = graph;
  }

  /**
   * Returns a new variable of the images at another size, as PyTorch's {@code interpolate} gives
   * them. With {@code antialias}, a filter widens as the image shrinks, as in Pillow.
   */
  public SDVariable resize(
      SDVariable x, int height, int width, ImageResizeMethod method, boolean antialias) {
    return resize((String) null, x, height, width, method, antialias);
  }

  /**
   * Returns a new variable of the images at another size, as PyTorch's {@code interpolate} gives
   * them. With {@code antialias}, a filter widens as the image shrinks, as in Pillow. It is called
   * {@code name}.
   */
  public SDVariable resize(
      @Nullable String name,
      SDVariable x,
      int height,
      int width,
      ImageResizeMethod method,
      boolean antialias) {
    return graph.apply(
        name,
        new Node("resize", new Operation.Resize(height, width, Spatial.asPyTorch("resize", method, antialias), antialias)),
        x);
  }

  /**
   * Returns a new variable of the images at the height and width in {@code size}, as ND4J and
   * TensorFlow give them; or as large within those as their proportions allow.
   */
  public SDVariable imageResize(
      SDVariable x,
      SDVariable size,
      boolean preserveAspectRatio,
      boolean antialias,
      ImageResizeMethod method) {
    return imageResize((String) null, x, size, preserveAspectRatio, antialias, method);
  }

  /**
   * Returns a new variable of the images at the height and width in {@code size}, as ND4J and
   * TensorFlow give them; or as large within those as their proportions allow. It is called {@code
   * name}.
   */
  public SDVariable imageResize(
      @Nullable String name,
      SDVariable x,
      SDVariable size,
      boolean preserveAspectRatio,
      boolean antialias,
      ImageResizeMethod method) {
    return graph.apply(
        name,
        new Node("imageResize", new Operation.ResizeTo(Spatial.asNd4j("imageResize", method), preserveAspectRatio, antialias)),
        x, size);
  }

  /**
   * Returns a new variable of the images at the height and width in {@code size}, without
   * antialiasing.
   */
  public SDVariable imageResize(SDVariable x, SDVariable size, ImageResizeMethod method) {
    return imageResize((String) null, x, size, method);
  }

  /**
   * Returns a new variable of the images at the height and width in {@code size}, without
   * antialiasing. It is called {@code name}.
   */
  public SDVariable imageResize(
      @Nullable String name, SDVariable x, SDVariable size, ImageResizeMethod method) {
    return imageResize(name, x, size, false, false, method);
  }

  /**
   * Returns a new variable of the images resized linearly. The centres of their corner pixels meet,
   * or their outer edges, or with neither flag the centres of their first pixels.
   */
  public SDVariable resizeBiLinear(
      SDVariable x, int height, int width, boolean alignCorners, boolean halfPixelCenters) {
    return resizeBiLinear((String) null, x, height, width, alignCorners, halfPixelCenters);
  }

  /**
   * Returns a new variable of the images resized linearly. The centres of their corner pixels meet,
   * or their outer edges, or with neither flag the centres of their first pixels. It is called
   * {@code name}.
   */
  public SDVariable resizeBiLinear(
      @Nullable String name,
      SDVariable x,
      int height,
      int width,
      boolean alignCorners,
      boolean halfPixelCenters) {
    return graph.apply(
        name,
        new Node("resizeBiLinear", new Operation.Resize(height, width, Spatial.aligned("resizeBiLinear", false, alignCorners, halfPixelCenters), false)),
        x);
  }

  /**
   * Returns a new variable of the images resized by cubics, and aligned as {@code resizeBiLinear}
   * does it.
   */
  public SDVariable resizeBiCubic(
      SDVariable x, SDVariable size, boolean alignCorners, boolean halfPixelCenters) {
    return resizeBiCubic((String) null, x, size, alignCorners, halfPixelCenters);
  }

  /**
   * Returns a new variable of the images resized by cubics, and aligned as {@code resizeBiLinear}
   * does it. It is called {@code name}.
   */
  public SDVariable resizeBiCubic(
      @Nullable String name,
      SDVariable x,
      SDVariable size,
      boolean alignCorners,
      boolean halfPixelCenters) {
    return graph.apply(
        name,
        new Node("resizeBiCubic", new Operation.ResizeTo(Spatial.aligned("resizeBiCubic", true, alignCorners, halfPixelCenters), false, false)),
        x, size);
  }

  /** Returns a new variable of the middle of the images, in their own type. */
  public SDVariable centerCrop(SDVariable x, int height, int width) {
    return centerCrop((String) null, x, height, width);
  }

  /**
   * Returns a new variable of the middle of the images, in their own type. It is called {@code
   * name}.
   */
  public SDVariable centerCrop(@Nullable String name, SDVariable x, int height, int width) {
    return graph.apply(name, new Node("centerCrop", new Operation.CenterCrop(height, width)), x);
  }

  /**
   * Returns a new variable of boxes cut from a batch and resized linearly to {@code size}. A box is
   * {@code [top, left, bottom, right]}, from 0 to 1 between the centres of the outer pixels. {@code
   * boxIndices} gives each one's image.
   */
  public SDVariable cropAndResize(
      SDVariable x,
      SDVariable boxes,
      SDVariable boxIndices,
      SDVariable size,
      double extrapolationValue) {
    return cropAndResize((String) null, x, boxes, boxIndices, size, extrapolationValue);
  }

  /**
   * Returns a new variable of boxes cut from a batch and resized linearly to {@code size}. A box is
   * {@code [top, left, bottom, right]}, from 0 to 1 between the centres of the outer pixels. {@code
   * boxIndices} gives each one's image. It is called {@code name}.
   */
  public SDVariable cropAndResize(
      @Nullable String name,
      SDVariable x,
      SDVariable boxes,
      SDVariable boxIndices,
      SDVariable size,
      double extrapolationValue) {
    return graph.apply(
        name,
        new Node("cropAndResize", new Operation.CropAndResize(extrapolationValue)),
        x, boxes, boxIndices, size);
  }

  /** Returns a new variable of such crops, with 0 where a box leaves its image. */
  public SDVariable cropAndResize(
      SDVariable x, SDVariable boxes, SDVariable boxIndices, SDVariable size) {
    return cropAndResize((String) null, x, boxes, boxIndices, size);
  }

  /**
   * Returns a new variable of such crops, with 0 where a box leaves its image. It is called {@code
   * name}.
   */
  public SDVariable cropAndResize(
      @Nullable String name,
      SDVariable x,
      SDVariable boxes,
      SDVariable boxIndices,
      SDVariable size) {
    return cropAndResize(name, x, boxes, boxIndices, size, 0);
  }

  /**
   * Returns a new variable of a batch with a pixel for each patch, which holds the channels of one
   * pixel after another.
   */
  public SDVariable extractImagePatches(
      SDVariable x, int[] sizes, int[] strides, int[] rates, boolean sameMode) {
    return extractImagePatches((String) null, x, sizes, strides, rates, sameMode);
  }

  /**
   * Returns a new variable of a batch with a pixel for each patch, which holds the channels of one
   * pixel after another. It is called {@code name}.
   */
  public SDVariable extractImagePatches(
      @Nullable String name,
      SDVariable x,
      int[] sizes,
      int[] strides,
      int[] rates,
      boolean sameMode) {
    return graph.apply(
        name,
        new Node("extractImagePatches", new Operation.ExtractImagePatches(Spatial.patches("extractImagePatches", sameMode, sizes, strides, rates))),
        x);
  }

  /**
   * Returns a new variable of the numbers of the best boxes, in INT. It leaves out a box whose
   * score is not above the threshold, and one whose intersection with a better one is more than
   * {@code iouThreshold} of their union.
   */
  public SDVariable nonMaxSuppression(
      SDVariable boxes,
      SDVariable scores,
      int maxOutSize,
      double iouThreshold,
      double scoreThreshold) {
    return nonMaxSuppression(
        (String) null, boxes, scores, maxOutSize, iouThreshold, scoreThreshold);
  }

  /**
   * Returns a new variable of the numbers of the best boxes, in INT. It leaves out a box whose
   * score is not above the threshold, and one whose intersection with a better one is more than
   * {@code iouThreshold} of their union. It is called {@code name}.
   */
  public SDVariable nonMaxSuppression(
      @Nullable String name,
      SDVariable boxes,
      SDVariable scores,
      int maxOutSize,
      double iouThreshold,
      double scoreThreshold) {
    return graph.apply(
        name,
        new Node("nonMaxSuppression", new Operation.NonMaxSuppression(maxOutSize, iouThreshold, scoreThreshold)),
        boxes, scores);
  }

  /**
   * Returns a new variable of the images with each channel {@code factor} times as far from its
   * mean.
   */
  public SDVariable adjustContrast(SDVariable x, double factor) {
    return adjustContrast((String) null, x, factor);
  }

  /**
   * Returns a new variable of the images with each channel {@code factor} times as far from its
   * mean. It is called {@code name}.
   */
  public SDVariable adjustContrast(@Nullable String name, SDVariable x, double factor) {
    return graph.apply(name, new Node("adjustContrast", new Operation.AdjustContrast(factor)), x);
  }

  /**
   * Returns a new variable of RGB pixels with their hue turned by {@code delta}, of which 1 is a
   * whole turn.
   */
  public SDVariable adjustHue(SDVariable x, double delta) {
    return adjustHue((String) null, x, delta);
  }

  /**
   * Returns a new variable of RGB pixels with their hue turned by {@code delta}, of which 1 is a
   * whole turn. It is called {@code name}.
   */
  public SDVariable adjustHue(@Nullable String name, SDVariable x, double delta) {
    return graph.apply(
        name, new Node("adjustHue", new Operation.Recolour(ColourMap.HUE, delta)), x);
  }

  /**
   * Returns a new variable of RGB pixels with their saturation multiplied by {@code factor}, up to
   * 1.
   */
  public SDVariable adjustSaturation(SDVariable x, double factor) {
    return adjustSaturation((String) null, x, factor);
  }

  /**
   * Returns a new variable of RGB pixels with their saturation multiplied by {@code factor}, up to
   * 1. It is called {@code name}.
   */
  public SDVariable adjustSaturation(@Nullable String name, SDVariable x, double factor) {
    return graph.apply(
        name,
        new Node("adjustSaturation", new Operation.Recolour(ColourMap.SATURATION, factor)),
        x);
  }

  /**
   * Returns a new variable of the hue, saturation and value of RGB pixels. The first two go from 0
   * to 1.
   */
  public SDVariable rgbToHsv(SDVariable x) {
    return rgbToHsv((String) null, x);
  }

  /**
   * Returns a new variable of the hue, saturation and value of RGB pixels. The first two go from 0
   * to 1. It is called {@code name}.
   */
  public SDVariable rgbToHsv(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("rgbToHsv", new Operation.Recolour(ColourMap.RGB_TO_HSV, 0)), x);
  }

  /** Returns a new variable of the RGB pixels with such a hue, saturation and value. */
  public SDVariable hsvToRgb(SDVariable x) {
    return hsvToRgb((String) null, x);
  }

  /**
   * Returns a new variable of the RGB pixels with such a hue, saturation and value. It is called
   * {@code name}.
   */
  public SDVariable hsvToRgb(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("hsvToRgb", new Operation.Recolour(ColourMap.HSV_TO_RGB, 0)), x);
  }

  /** Returns a new variable of RGB pixels as NTSC's luma and chroma. */
  public SDVariable rgbToYiq(SDVariable x) {
    return rgbToYiq((String) null, x);
  }

  /** Returns a new variable of RGB pixels as NTSC's luma and chroma. It is called {@code name}. */
  public SDVariable rgbToYiq(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("rgbToYiq", new Operation.Recolour(ColourMap.RGB_TO_YIQ, 0)), x);
  }

  /** Returns a new variable of the RGB pixels with NTSC's luma and chroma. */
  public SDVariable yiqToRgb(SDVariable x) {
    return yiqToRgb((String) null, x);
  }

  /**
   * Returns a new variable of the RGB pixels with NTSC's luma and chroma. It is called {@code
   * name}.
   */
  public SDVariable yiqToRgb(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("yiqToRgb", new Operation.Recolour(ColourMap.YIQ_TO_RGB, 0)), x);
  }

  /** Returns a new variable of RGB pixels as PAL's luma and chroma. */
  public SDVariable rgbToYuv(SDVariable x) {
    return rgbToYuv((String) null, x);
  }

  /** Returns a new variable of RGB pixels as PAL's luma and chroma. It is called {@code name}. */
  public SDVariable rgbToYuv(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("rgbToYuv", new Operation.Recolour(ColourMap.RGB_TO_YUV, 0)), x);
  }

  /** Returns a new variable of the RGB pixels with PAL's luma and chroma. */
  public SDVariable yuvToRgb(SDVariable x) {
    return yuvToRgb((String) null, x);
  }

  /**
   * Returns a new variable of the RGB pixels with PAL's luma and chroma. It is called {@code name}.
   */
  public SDVariable yuvToRgb(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("yuvToRgb", new Operation.Recolour(ColourMap.YUV_TO_RGB, 0)), x);
  }

  /** Returns a new variable of the luma of RGB pixels, as one channel. */
  public SDVariable rgbToGrayscale(SDVariable x) {
    return rgbToGrayscale((String) null, x);
  }

  /**
   * Returns a new variable of the luma of RGB pixels, as one channel. It is called {@code name}.
   */
  public SDVariable rgbToGrayscale(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("rgbToGrayscale", new Operation.Recolour(ColourMap.RGB_TO_GREY, 0)), x);
  }

  /**
   * Returns a new variable with a border. {@code widths} has a row for each axis, of the widths
   * before and after it.
   */
  public SDVariable pad(SDVariable x, SDVariable widths, Mode mode, double value) {
    return pad((String) null, x, widths, mode, value);
  }

  /** The same, with a name for the result. */
  public SDVariable pad(
      @Nullable String name, SDVariable x, SDVariable widths, Mode mode, double value) {
    return graph.nn.pad(
        name, x, widths, PadMode.valueOf(Bridge.required("pad", mode).name()), value);
  }

  /**
   * Returns a new variable of a part of {@code x} that has the sizes in {@code shape}. Each run
   * draws its place afresh.
   */
  public SDVariable randomCrop(SDVariable x, SDVariable shape) {
    return randomCrop((String) null, x, shape);
  }

  /** The same, with a name for the result. */
  public SDVariable randomCrop(@Nullable String name, SDVariable x, SDVariable shape) {
    return graph.apply(name, new Node("randomCrop", new Operation.RandomCrop()), x, shape);
  }
}
