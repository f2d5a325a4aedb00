package io.tadpole.internal.call;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.nn.BaseConvolutionConfig;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.DataFormat;
import io.tadpole.nn.ImageResizeMethod;
import io.tadpole.nn.LocalResponseNormalizationConfig;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Spells ND4J's configurations as the parameters of ops, for arrays and for graphs alike. */
public final class Spatial {
  private Spatial() {}

  /** Returns the integer arguments of a convolution or a pooling. */
  public static int[] window(String op, BaseConvolutionConfig config) {
    return required(op, config).toArguments();
  }

  /** Returns those of im2col. */
  public static int[] columns(String op, Conv2DConfig config) {
    if (required(op, config).isNHWC()) {
      throw new IllegalArgumentException(
          op + ": it takes NCHW images. Use extractImagePatches for NHWC.");
    }
    return Arrays.copyOf(config.toArguments(), 9);
  }

  /** Returns those of col2im, for the smallest images. */
  public static int[] images(String op, Conv2DConfig config) {
    int[] all = columns(op, config);
    return new int[] {all[2], all[3], all[4], all[5], -1, -1, all[6], all[7], all[8]};
  }

  /** Returns those of extractImagePatches, from its sizes, strides and rates. */
  public static int[] patches(String op, boolean sameMode, int[]... pairs) {
    int[] all = {0, 0, 0, 0, 0, 0, sameMode ? 1 : 0};
    for (int i = 0; i < pairs.length; i++) {
      if (required(op, pairs[i]).length != 2) {
        throw new IllegalArgumentException(
            op + ": " + Arrays.toString(pairs[i]) + " must be a height and a width.");
      }
      System.arraycopy(pairs[i], 0, all, 2 * i, 2);
    }
    return all;
  }

  /** Returns a copy, which a graph can keep. */
  public static int[] copy(String op, int[] values) {
    return required(op, values).clone();
  }

  /** Returns 1 for NHWC, and else 0. */
  public static int channelsLast(String op, DataFormat format) {
    return required(op, format) == DataFormat.NHWC ? 1 : 0;
  }

  /** Returns the op of a local response normalisation. */
  public static Operation response(String op, LocalResponseNormalizationConfig config) {
    return new Operation.LocalResponse(
        required(op, config).getDepth(), config.getBias(), config.getAlpha(), config.getBeta());
  }

  /** Returns the operands, followed by the bias if there is one. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array goes back to a caller that knows its type.
  public static <T> T[] withBias(@Nullable T bias, T... operands) {
    if (bias == null) {
      return operands;
    }
    T[] all = Arrays.copyOf(operands, operands.length + 1);
    all[operands.length] = bias;
    return all;
  }

  /** Returns what ND4J means by {@code method}. */
  public static Resampler asNd4j(String op, ImageResizeMethod method) {
    return switch (required(op, method)) {
      case ResizeBilinear -> Resampler.TRIANGLE;
      case ResizeNearest -> Resampler.NEAREST;
      case ResizeBicubic -> Resampler.CUBIC;
      case ResizeArea -> Resampler.COVERAGE;
      case ResizeGaussian -> Resampler.GAUSSIAN;
      case ResizeLanczos3 -> Resampler.LANCZOS3;
      case ResizeLanczos5 -> Resampler.LANCZOS5;
      case ResizeMitchellcubic -> Resampler.MITCHELL;
    };
  }

  /** Returns what PyTorch means by it. */
  public static Resampler asPyTorch(String op, ImageResizeMethod method, boolean antialias) {
    if (method == ImageResizeMethod.ResizeBicubic && !antialias) {
      return Resampler.SHARP;
    }
    return method == ImageResizeMethod.ResizeArea ? Resampler.ADAPTIVE : asNd4j(op, method);
  }

  /** Returns the linear or the cubic way that ND4J's two flags choose. */
  public static Resampler aligned(String op, boolean cubic, boolean corners, boolean edges) {
    if (corners && edges) {
      throw new IllegalArgumentException(op + ": set alignCorners or halfPixelCenters, not both.");
    } else if (cubic) {
      return corners ? Resampler.SHARP_CORNERS : edges ? Resampler.CUBIC : Resampler.SHARP_ORIGIN;
    }
    return corners
        ? Resampler.LINEAR_CORNERS
        : edges ? Resampler.TRIANGLE : Resampler.LINEAR_ORIGIN;
  }
}
