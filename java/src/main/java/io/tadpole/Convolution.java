package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Spatial;
import io.tadpole.nn.Pooling2D;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * ND4J's im2col and col2im. Images are NCHW, and their columns are {@code [batch, channels, window
 * height, window width, rows, columns]}. Of the parameters, {@code k} is the window's size, {@code
 * s} the stride, {@code p} the padding and {@code d} the dilation.
 */
public final class Convolution {
  private Convolution() {}

  /** Returns a new array of the columns. Each of the three arrays has a height and a width. */
  public static INDArray im2col(INDArray images, int[] kernel, int[] stride, int[] padding) {
    int[] all = Spatial.patches("im2col", false, kernel, stride, padding);
    return im2col(images, all[0], all[1], all[2], all[3], all[4], all[5], false);
  }

  /** Returns a new array of the columns, without dilation. */
  public static INDArray im2col(
      INDArray images, int kH, int kW, int sH, int sW, int pH, int pW, boolean sameMode) {
    return im2col(images, kH, kW, sH, sW, pH, pW, 1, 1, sameMode);
  }

  /** Returns a new array of the columns. The same mode chooses its own padding. */
  public static INDArray im2col(
      INDArray images,
      int kH,
      int kW,
      int sH,
      int sW,
      int pH,
      int pW,
      int dH,
      int dW,
      boolean sameMode) {
    int[] window = {kH, kW, sH, sW, pH, pW, dH, dW, sameMode ? 1 : 0};
    return GraphCalls.compute(
        "im2col", new Operation.Im2col(window), Collections.singletonList(images));
  }

  /** Writes the columns, without dilation, to {@code out} and returns it. */
  public static INDArray im2col(
      INDArray images,
      int kH,
      int kW,
      int sH,
      int sW,
      int pH,
      int pW,
      boolean sameMode,
      INDArray out) {
    return im2col(images, kH, kW, sH, sW, pH, pW, 1, 1, sameMode, out);
  }

  /** Writes the columns to {@code out} and returns it. */
  public static INDArray im2col(
      INDArray images,
      int kH,
      int kW,
      int sH,
      int sW,
      int pH,
      int pW,
      int dH,
      int dW,
      boolean sameMode,
      INDArray out) {
    return moved("im2col", im2col(images, kH, kW, sH, sW, pH, pW, dH, dW, sameMode), out);
  }

  /**
   * Returns new images, to which each of the columns is added. Both arrays have a height and a
   * width.
   */
  public static INDArray col2im(
      INDArray columns, int[] stride, int[] padding, int height, int width) {
    int[] all = Spatial.patches("col2im", false, stride, padding);
    return col2im(columns, all[0], all[1], all[2], all[3], height, width);
  }

  /** Returns new images, to which each of the columns is added. */
  public static INDArray col2im(
      INDArray columns, int sH, int sW, int pH, int pW, int height, int width) {
    return images(columns, sH, sW, pH, pW, height, width, 1, 1);
  }

  /** Writes such images to {@code out} and returns it. */
  public static INDArray col2im(
      INDArray columns,
      INDArray out,
      int sH,
      int sW,
      int pH,
      int pW,
      int height,
      int width,
      int dH,
      int dW) {
    return moved("col2im", images(columns, sH, sW, pH, pW, height, width, dH, dW), out);
  }

  /** Returns a new array of the columns, with {@code padding} for what lies outside the images. */
  public static INDArray im2col(
      INDArray images,
      int kH,
      int kW,
      int sH,
      int sW,
      int pH,
      int pW,
      int padding,
      boolean sameMode) {
    INDArray columns = im2col(images, kH, kW, sH, sW, pH, pW, sameMode);
    if (padding == 0) {
      return columns;
    }
    INDArray inside = im2col(Nd4j.onesLike(images), kH, kW, sH, sW, pH, pW, sameMode);
    return Caller.as("im2col", () -> columns.addi(inside.rsubi(1).muli(padding)));
  }

  /**
   * Pools the images into {@code out} and returns it. {@code extra} is the p of a norm. The
   * result's height and width follow from the rest, and are not read.
   */
  public static INDArray pooling2D(
      INDArray images,
      int kH,
      int kW,
      int sH,
      int sW,
      int pH,
      int pW,
      int dH,
      int dW,
      boolean sameMode,
      Pooling2D.Pooling2DType type,
      Pooling2D.@Nullable Divisor divisor,
      double extra,
      int height,
      int width,
      INDArray out) {
    String op = "pooling2D";
    int all = divisor == Pooling2D.Divisor.INCLUDE_PADDING ? 1 : 0;
    int[] window = {kH, kW, sH, sW, pH, pW, dH, dW, sameMode ? 1 : 0, all, 0};
    List<INDArray> x = Collections.singletonList(images);
    INDArray pooled =
        switch (Bridge.required(op, type)) {
          case MAX -> GraphCalls.compute(op, new Operation.MaxPooling2d(window), x);
          case AVG -> GraphCalls.compute(op, new Operation.AvgPooling2d(window), x);
          case PNORM -> Caller.as(op, () -> norms(op, images, window, extra));
        };
    return moved(op, pooled, out);
  }

  /** Returns a new array of the p-norm of each window. */
  static INDArray norms(String op, INDArray images, int[] window, double p) {
    if (!(p > 0)) {
      throw new IllegalArgumentException(op + ": a norm's p must be above 0, not " + p + ".");
    }
    int[] whole = window.clone();
    whole[9] = 1; // The mean counts the padding, so that it is the sum over the window's size.
    INDArray powers = Transforms.pow(Transforms.abs(images), p);
    INDArray means = GraphCalls.compute(op, new Operation.AvgPooling2d(whole), List.of(powers));
    return Transforms.pow(means.muli((long) window[0] * window[1]), 1 / p, false);
  }

  /** Returns how many places a window takes along an axis of {@code size}. */
  public static long outputSize(long size, long k, long s, long p, int d, boolean sameMode) {
    if (s < 1) {
      throw new IllegalArgumentException(
          Caller.name("outputSize") + ": the stride must be 1 or more, not " + s + ".");
    }
    return Math.floorDiv(sameMode ? size - 1 : size + 2 * p - effectiveKernelSize(k, d), s) + 1;
  }

  /** Returns {@link #outputSize}, under its older name. */
  public static long outSize(long size, long k, long s, long p, int d, boolean sameMode) {
    return Caller.as("outSize", () -> outputSize(size, k, s, p, d, sameMode));
  }

  /** Returns how far a window of {@code k} elements spans, with the dilation {@code d}. */
  public static long effectiveKernelSize(long k, int d) {
    return (k - 1) * d + 1;
  }

  private static INDArray images(INDArray columns, int... arguments) {
    return GraphCalls.compute(
        "col2im", new Operation.Col2im(arguments), Collections.singletonList(columns));
  }

  private static INDArray moved(String op, INDArray result, INDArray out) {
    try (result) {
      if (!Arrays.equals(result.shape(), Bridge.required(op, out).shape())) {
        throw new ND4JIllegalStateException(
            op
                + ": the result "
                + Arrays.toString(result.shape())
                + " does not fit the array "
                + Arrays.toString(out.shape())
                + ".");
      }
      return Caller.as(op, () -> out.assign(result));
    }
  }
}
