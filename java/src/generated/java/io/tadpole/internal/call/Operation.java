// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import java.util.List;

/** One of the engine's ops, with its parameters. */
public sealed interface Operation {
  /** Adds this to the arguments of a call. */
  void write(Call call);

  /** {@code row} of each element. */
  record Unary(UnaryOp row) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(0 << 16 | 0);
      call.row(row);
    }
  }

  /** {@code row} of each pair of elements. */
  record Binary(BinaryOp row) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(0 << 16 | 1);
      call.row(row);
    }
  }

  /**
   * {@code row} of each element and {@code number}, which is the first operand if {@code swapped}
   * is set.
   */
  record WithNumber(BinaryOp row, double number, boolean swapped) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(0 << 16 | 2);
      call.row(row);
      call.real(number);
      call.flag(swapped);
    }
  }

  /** {@code row} along {@code dimensions}, or along all if there are none. */
  record Reduce(ReduceOp row, boolean keepDims, int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(0 << 16 | 3);
      call.row(row);
      call.flag(keepDims);
      call.integers(dimensions);
    }
  }

  /** The same values. */
  record Identity() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 0);
    }
  }

  /** The same values, which gradients treat as a constant. */
  record StopGradient() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 1);
    }
  }

  /** Ones in the type and the shape of {@code x}. */
  record OnesLike() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 2);
    }
  }

  /** The values as {@code dataType}. Only a cast to a floating-point type has a gradient. */
  record CastTo(DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 3);
      call.row(dataType);
    }
  }

  /** The elements, counted in c order, in another {@code shape}. One size may be -1. */
  record Reshape(long[] shape) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 4);
      call.integers(shape);
    }
  }

  /** The elements with a new axis of size 1, which is at {@code axis} of the result. */
  record ExpandDims(int axis) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 5);
      call.integer(axis);
    }
  }

  /** The elements without {@code axis}, whose size is 1. */
  record Squeeze(int axis) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 6);
      call.integer(axis);
    }
  }

  /** The elements with other axes: axis {@code i} is {@code dimensions[i]} of {@code x}. */
  record Permute(int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 7);
      call.integers(dimensions);
    }
  }

  /** The elements with the axes in reverse. */
  record Transpose() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 8);
    }
  }

  /** The elements backwards along {@code dimensions}. */
  record Reverse(int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 9);
      call.integers(dimensions);
    }
  }

  /** The part that {@code slices} choose. Axes past the last of them are kept whole. */
  record Get(List<Slice> slices) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 10);
      for (var slicesItem : call.list(slices)) {
        call.record(slicesItem).write(call);
      }
    }
  }

  /** {@code inputs} joined along {@code dimension}. */
  record Concat(int dimension) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 11);
      call.integer(dimension);
    }
  }

  /** {@code inputs} joined along a new {@code axis}. */
  record Stack(int axis) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 12);
      call.integer(axis);
    }
  }

  /**
   * {@code x} repeated along each axis, as often as {@code counts} say. They are matched to the
   * axes from the last.
   */
  record Tile(int[] counts) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(1 << 16 | 13);
      call.integers(counts);
    }
  }

  /**
   * The matrix product. Leading axes broadcast, and a vector's axis is dropped, as in {@code
   * Nd4j.matmul}.
   */
  record Mmul() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(2 << 16 | 0);
    }
  }

  /**
   * {@code alpha} times the matrix product. The integers say what to transpose, and {@code beta}
   * must be 0.
   */
  record Matmul(
      int transposeX,
      int transposeY,
      int transposeResult,
      double alpha,
      double beta) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(2 << 16 | 1);
      call.integer(transposeX);
      call.integer(transposeY);
      call.integer(transposeResult);
      call.real(alpha);
      call.real(beta);
    }
  }

  /** {@code exp(x)} scaled to add up to 1 along {@code dimension}. */
  record Softmax(int dimension) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(2 << 16 | 2);
      call.integer(dimension);
    }
  }

  /**
   * The logarithm of the softmax along {@code dimension}. It is finite even where the softmax
   * underflows.
   */
  record LogSoftmax(int dimension) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(2 << 16 | 3);
      call.integer(dimension);
    }
  }

  /** The elements limited to {@code low} and {@code high}. NaN stays. */
  record ClipByValue(double low, double high) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(2 << 16 | 4);
      call.real(low);
      call.real(high);
    }
  }

  /** {@code labels} in the type of {@code predictions}, whose shape they must have. */
  record Labels() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(2 << 16 | 5);
    }
  }

  /** {@code weights} in the type of {@code losses}, and broadcast to their shape. */
  record Weights() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(2 << 16 | 6);
    }
  }

  /** A 1 at each class number in {@code labels}, in the type and the shape of {@code logits}. */
  record OneHotLike() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(2 << 16 | 7);
    }
  }

  /**
   * {@code values} times {@code weights}, which have their type and shape. A weight of 0 leaves out
   * an infinity too.
   */
  record Weighted() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 0);
    }
  }

  /**
   * The binary cross-entropy of {@code predictions}, with {@code epsilon} added inside each
   * logarithm.
   */
  record LogLoss(double epsilon) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 1);
      call.real(epsilon);
    }
  }

  /** The binary cross-entropy of the sigmoid of {@code logits}. */
  record SigmoidLoss() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 2);
    }
  }

  /**
   * The binary cross-entropy of {@code predictions}, read from the {@code logits} whose sigmoid
   * they are, since they may have been rounded to 0 or 1. The slope for them is held to {@code
   * steepest}, and the logits get the rest directly.
   */
  record LogLossOfSigmoid(double steepest) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 3);
      call.real(steepest);
    }
  }

  /** The convolution of signals with weights, plus a bias if there is a third operand. */
  record Conv1d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 0);
      call.integers(window);
    }
  }

  /** The convolution of images with weights, plus a bias if there is a third operand. */
  record Conv2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 1);
      call.integers(window);
    }
  }

  /** The convolution of volumes with weights, plus a bias if there is a third operand. */
  record Conv3d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 2);
      call.integers(window);
    }
  }

  /**
   * The convolution of each channel of images with weights of its own, plus a bias if there is a
   * third operand.
   */
  record DepthwiseConv2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 3);
      call.integers(window);
    }
  }

  /** The transposed convolution of images with weights, plus a bias if there is a third operand. */
  record Deconv2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 4);
      call.integers(window);
    }
  }

  /**
   * The transposed convolution of volumes with weights, plus a bias if there is a third operand.
   */
  record Deconv3d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 5);
      call.integers(window);
    }
  }

  /**
   * A depthwise convolution and then one of single pixels, plus a bias if there is a fourth
   * operand.
   */
  record SeparableConv2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 6);
      call.integers(window);
    }
  }

  /** The largest value in each window over images. */
  record MaxPooling2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 7);
      call.integers(window);
    }
  }

  /** The largest value in each window over volumes. */
  record MaxPooling3d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 8);
      call.integers(window);
    }
  }

  /** The mean of each window over images. */
  record AvgPooling2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 9);
      call.integers(window);
    }
  }

  /** The mean of each window over volumes. */
  record AvgPooling3d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 10);
      call.integers(window);
    }
  }

  /**
   * Where the largest value of each window lies in its image, counted in c order through all
   * channels.
   */
  record MaxPoolingPlaces(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 11);
      call.integers(window);
    }
  }

  /** The means of windows that cover the input, {@code sizes} of them along its spatial axes. */
  record AdaptiveAvgPooling(int[] sizes, boolean channelsLast) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 12);
      call.integers(sizes);
      call.flag(channelsLast);
    }
  }

  /** Images with each pixel repeated. */
  record Upsampling2d(int scaleH, int scaleW, int channelsFirst) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 13);
      call.integer(scaleH);
      call.integer(scaleW);
      call.integer(channelsFirst);
    }
  }

  /** Volumes with each pixel repeated. */
  record Upsampling3d(int scaleD, int scaleH, int scaleW, int channelsFirst) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 14);
      call.integer(scaleD);
      call.integer(scaleH);
      call.integer(scaleW);
      call.integer(channelsFirst);
    }
  }

  /**
   * What a window sees of NCHW images: {@code [batch, channels, window height, window width, rows,
   * columns]}.
   */
  record Im2col(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 15);
      call.integers(window);
    }
  }

  /**
   * The images to which each of such columns is added. It takes strides, padding, their size and
   * dilations.
   */
  record Col2im(int[] arguments) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 16);
      call.integers(arguments);
    }
  }

  /**
   * A pixel for each patch of NHWC images. It takes the window's sizes, the strides, the rates and
   * the same mode.
   */
  record ExtractImagePatches(int[] arguments) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 17);
      call.integers(arguments);
    }
  }

  /** The largest sum of a pixel and a weight in each window over NHWC images. */
  record Dilation2d(int[] strides, int[] rates, boolean same) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 18);
      call.integers(strides);
      call.integers(rates);
      call.flag(same);
    }
  }

  /** Images in which each block of pixels has become the channels of one. */
  record SpaceToDepth(int side, int channelsLast) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 19);
      call.integer(side);
      call.integer(channelsLast);
    }
  }

  /** Images in which the channels of each pixel have become a block. */
  record DepthToSpace(int side, int channelsLast) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 20);
      call.integer(side);
      call.integer(channelsLast);
    }
  }

  /**
   * Padded NHWC images as a batch for each place in a block if it {@code gathers}, and else the
   * inverse.
   */
  record BatchBlocks(int[] block, int[] rows, int[] columns, boolean gathers) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 21);
      call.integers(block);
      call.integers(rows);
      call.integers(columns);
      call.flag(gathers);
    }
  }

  /**
   * {@code x / (bias + alpha * sum)^beta}, with the sum of the squares up to {@code depth} places
   * away along the last axis.
   */
  record LocalResponse(int depth, double bias, double alpha, double beta) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 22);
      call.integer(depth);
      call.real(bias);
      call.real(alpha);
      call.real(beta);
    }
  }

  /**
   * {@code (x - mean) / sqrt(variance + epsilon) * gamma + beta}, where those four lie along {@code
   * axes} of {@code x}.
   */
  record BatchNorm(double epsilon, int[] axes) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 23);
      call.real(epsilon);
      call.integers(axes);
    }
  }

  /**
   * {@code x} scaled to the mean {@code beta} and the deviation {@code gamma} in each channel, by
   * the batch's own statistics. The channels lie along {@code axes}.
   */
  record BatchNormTraining(double epsilon, int[] axes) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 24);
      call.real(epsilon);
      call.integers(axes);
    }
  }

  /** Images at another size. */
  record Resize(
      int height, int width, Resampler resampler, boolean antialias) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 0);
      call.integer(height);
      call.integer(width);
      call.row(resampler);
      call.flag(antialias);
    }
  }

  /**
   * Images at the height and the width that {@code size} holds, or as large within those as their
   * proportions allow.
   */
  record ResizeTo(
      Resampler resampler, boolean keepsProportions, boolean antialias) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 1);
      call.row(resampler);
      call.flag(keepsProportions);
      call.flag(antialias);
    }
  }

  /** The middle of images. */
  record CenterCrop(int height, int width) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 2);
      call.integer(height);
      call.integer(width);
    }
  }

  /**
   * {@code boxes} cut from the images that {@code owners} number, and resized linearly to {@code
   * size}.
   */
  record CropAndResize(double outside) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 3);
      call.real(outside);
    }
  }

  /** Pixels of three channels in another colour space, or adjusted by {@code amount}. */
  record Recolour(ColourMap map, double amount) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 4);
      call.row(map);
      call.real(amount);
    }
  }

  /** Images with each channel {@code factor} times as far from its mean. */
  record AdjustContrast(double factor) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 5);
      call.real(factor);
    }
  }

  /** The numbers of the best boxes that do not overlap a better one by too much. */
  record NonMaxSuppression(int most, double overlap, double leastScore) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 6);
      call.integer(most);
      call.real(overlap);
      call.real(leastScore);
    }
  }
}
