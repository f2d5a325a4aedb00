// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.autodiff.LossReduce;
import io.tadpole.nn.FusedActivation;
import io.tadpole.nn.LSTMActivations;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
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

  /** The squared differences, weighted and combined by {@code reduce}. */
  record MeanSquaredError(LossReduce reduce, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 0);
      call.row(reduce);
      call.integer(given);
    }
  }

  /** The absolute differences, weighted and combined by {@code reduce}. */
  record AbsoluteDifference(LossReduce reduce, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 1);
      call.row(reduce);
      call.integer(given);
    }
  }

  /**
   * Huber's loss, weighted and combined by {@code reduce}. It is half the squared difference up to
   * {@code delta}, and linear beyond.
   */
  record HuberLoss(LossReduce reduce, double delta, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 2);
      call.row(reduce);
      call.real(delta);
      call.integer(given);
    }
  }

  /**
   * The hinge loss {@code max(0, 1 - (2 * labels - 1) * predictions)}, weighted and combined by
   * {@code reduce}. Labels are 0 or 1.
   */
  record HingeLoss(LossReduce reduce, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 3);
      call.row(reduce);
      call.integer(given);
    }
  }

  /**
   * The Poisson loss of counts and predicted logarithms, weighted and combined by {@code reduce}.
   * With {@code full} it includes Stirling's approximation of the logarithm of the count's
   * factorial.
   */
  record LogPoisson(LossReduce reduce, boolean full, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 4);
      call.row(reduce);
      call.flag(full);
      call.integer(given);
    }
  }

  /**
   * One minus the dot product along {@code dimension}, weighted and combined by {@code reduce}. The
   * vectors must have the length 1.
   */
  record CosineDistance(LossReduce reduce, int dimension, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 5);
      call.row(reduce);
      call.integer(dimension);
      call.integer(given);
    }
  }

  /**
   * Each example's squared differences between pairs of errors, weighted and combined by {@code
   * reduce}. As in ND4J, a pair counts in both orders, so this is twice their mean.
   */
  record MeanPairwiseSquaredError(LossReduce reduce, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 6);
      call.row(reduce);
      call.integer(given);
    }
  }

  /**
   * A column of cross-entropies between rows of probabilities and the softmax of {@code logits},
   * weighted and combined by {@code reduce}. The labels move towards uniform by the fraction {@code
   * smoothing}.
   */
  record SoftmaxCrossEntropy(LossReduce reduce, double smoothing, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 7);
      call.row(reduce);
      call.real(smoothing);
      call.integer(given);
    }
  }

  /**
   * The cross-entropies between probabilities and the sigmoid of {@code logits}, weighted and
   * combined by {@code reduce}. The labels move towards a half by the fraction {@code smoothing}.
   */
  record SigmoidCrossEntropy(LossReduce reduce, double smoothing, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 8);
      call.row(reduce);
      call.real(smoothing);
      call.integer(given);
    }
  }

  /**
   * The binary cross-entropies of predicted probabilities, weighted and combined by {@code reduce}.
   * {@code epsilon} is added inside each logarithm.
   */
  record LogLoss(LossReduce reduce, double epsilon, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(3 << 16 | 9);
      call.row(reduce);
      call.real(epsilon);
      call.integer(given);
    }
  }

  /**
   * The binary cross-entropy of {@code predictions}, read from the {@code logits} whose sigmoid
   * they are, since they may have been rounded to 0 or 1.
   */
  record LogLossOfSigmoid(LossReduce reduce, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 0);
      call.row(reduce);
      call.integer(given);
    }
  }

  /** A cross-entropy for each row of {@code logits}, whose label is a class's number. */
  record SparseSoftmaxCrossEntropy() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 1);
    }
  }

  /**
   * Each sequence's connectionist temporal classification loss. {@code labels} is {@code [batch,
   * longest]} and {@code logits} is {@code [batch, time, classes]}, where class 0 is the blank. A
   * sequence whose time is too short for its labels gives infinity.
   */
  record CtcLoss() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 2);
    }
  }

  /** Half the sum of the squares. */
  record L2Loss() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(4 << 16 | 3);
    }
  }

  /** Those of an LSTM's outputs, last output and last cell state that are asked for. */
  record LstmLayer(
      LSTMDataFormat format,
      LSTMDirectionMode direction,
      LSTMActivations gateAct,
      LSTMActivations cellAct,
      LSTMActivations outAct,
      double cellClip,
      boolean givesSequence,
      boolean givesLastH,
      boolean givesLastC,
      int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 0);
      call.row(format);
      call.row(direction);
      call.row(gateAct);
      call.row(cellAct);
      call.row(outAct);
      call.real(cellClip);
      call.flag(givesSequence);
      call.flag(givesLastH);
      call.flag(givesLastC);
      call.integer(given);
    }
  }

  /**
   * A GRU's outputs, and its last one if that is asked for. The reset gate multiplies the recurrent
   * product.
   */
  record GruLayer(
      LSTMDataFormat format,
      LSTMDirectionMode direction,
      boolean givesLastH,
      int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 1);
      call.row(format);
      call.row(direction);
      call.flag(givesLastH);
      call.integer(given);
    }
  }

  /** The reset gate, the update gate, the candidate and the output of one step of a GRU. */
  record GruCell() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 2);
    }
  }

  /**
   * The input gate, the cell state, the forget and output gates, the candidate, the cell state's
   * tanh and the output of one step of an LSTM.
   */
  record LstmCell(double forgetBias, double cellClip) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(5 << 16 | 3);
      call.real(forgetBias);
      call.real(cellClip);
    }
  }

  /** The convolution of signals with weights, plus a bias if there is a third operand. */
  record Conv1d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 0);
      call.integers(window);
    }
  }

  /** The convolution of images with weights, plus a bias if there is a third operand. */
  record Conv2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 1);
      call.integers(window);
    }
  }

  /** The convolution of volumes with weights, plus a bias if there is a third operand. */
  record Conv3d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 2);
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
      call.integer(6 << 16 | 3);
      call.integers(window);
    }
  }

  /** The transposed convolution of images with weights, plus a bias if there is a third operand. */
  record Deconv2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 4);
      call.integers(window);
    }
  }

  /**
   * The transposed convolution of volumes with weights, plus a bias if there is a third operand.
   */
  record Deconv3d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 5);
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
      call.integer(6 << 16 | 6);
      call.integers(window);
    }
  }

  /** The largest value in each window over images. */
  record MaxPooling2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 7);
      call.integers(window);
    }
  }

  /** The largest value in each window over volumes. */
  record MaxPooling3d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 8);
      call.integers(window);
    }
  }

  /** The mean of each window over images. */
  record AvgPooling2d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 9);
      call.integers(window);
    }
  }

  /** The mean of each window over volumes. */
  record AvgPooling3d(int[] window) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 10);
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
      call.integer(6 << 16 | 11);
      call.integers(window);
    }
  }

  /** The means of windows that cover the input, {@code sizes} of them along its spatial axes. */
  record AdaptiveAvgPooling(int[] sizes, boolean channelsLast) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 12);
      call.integers(sizes);
      call.flag(channelsLast);
    }
  }

  /** Images with each pixel repeated. */
  record Upsampling2d(int scaleH, int scaleW, int channelsFirst) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 13);
      call.integer(scaleH);
      call.integer(scaleW);
      call.integer(channelsFirst);
    }
  }

  /** Volumes with each pixel repeated. */
  record Upsampling3d(int scaleD, int scaleH, int scaleW, int channelsFirst) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 14);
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
      call.integer(6 << 16 | 15);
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
      call.integer(6 << 16 | 16);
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
      call.integer(6 << 16 | 17);
      call.integers(arguments);
    }
  }

  /** The largest sum of a pixel and a weight in each window over NHWC images. */
  record Dilation2d(int[] strides, int[] rates, boolean same) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 18);
      call.integers(strides);
      call.integers(rates);
      call.flag(same);
    }
  }

  /** Images in which each block of pixels has become the channels of one. */
  record SpaceToDepth(int side, int channelsLast) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 19);
      call.integer(side);
      call.integer(channelsLast);
    }
  }

  /** Images in which the channels of each pixel have become a block. */
  record DepthToSpace(int side, int channelsLast) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 20);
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
      call.integer(6 << 16 | 21);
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
      call.integer(6 << 16 | 22);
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
      call.integer(6 << 16 | 23);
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
      call.integer(6 << 16 | 24);
      call.real(epsilon);
      call.integers(axes);
    }
  }

  /**
   * PyTorch's batch normalisation of the channels along {@code axes}. Training uses the batch's own
   * statistics, and moves the running {@code mean} and {@code variance} towards them by the
   * fraction {@code momentum}. Inference uses the running ones.
   */
  record BatchNormLayer(double momentum, double epsilon, int[] axes) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(6 << 16 | 25);
      call.real(momentum);
      call.real(epsilon);
      call.integers(axes);
    }
  }

  /** Images at another size. */
  record Resize(
      int height, int width, Resampler resampler, boolean antialias) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(7 << 16 | 0);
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
      call.integer(7 << 16 | 1);
      call.row(resampler);
      call.flag(keepsProportions);
      call.flag(antialias);
    }
  }

  /** The middle of images. */
  record CenterCrop(int height, int width) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(7 << 16 | 2);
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
      call.integer(7 << 16 | 3);
      call.real(outside);
    }
  }

  /** Pixels of three channels in another colour space, or adjusted by {@code amount}. */
  record Recolour(ColourMap map, double amount) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(7 << 16 | 4);
      call.row(map);
      call.real(amount);
    }
  }

  /** Images with each channel {@code factor} times as far from its mean. */
  record AdjustContrast(double factor) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(7 << 16 | 5);
      call.real(factor);
    }
  }

  /** The numbers of the best boxes that do not overlap a better one by too much. */
  record NonMaxSuppression(int most, double overlap, double leastScore) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(7 << 16 | 6);
      call.integer(most);
      call.real(overlap);
      call.real(leastScore);
    }
  }

  /**
   * The {@code activation} of {@code x weights + bias}. The weights are {@code [inputs, outputs]},
   * and the last axis of {@code x} is the inputs.
   */
  record Linear(FusedActivation activation, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 0);
      call.row(activation);
      call.integer(given);
    }
  }

  /** {@code x} times the normal distribution's probability below it: PyTorch's GELU. */
  record ExactGelu() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 1);
    }
  }

  /** {@code (x - mean) / sqrt(variance + epsilon) * gain + bias}, along the last axis. */
  record LayerNorm(double epsilon, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 2);
      call.real(epsilon);
      call.integer(given);
    }
  }

  /** {@code x / sqrt(mean(x^2) + epsilon) * gain}, along the last axis. */
  record RmsNorm(double epsilon) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 3);
      call.real(epsilon);
    }
  }

  /**
   * {@code vector} as it lies along one {@code axis} of {@code x}, with the size 1 along the
   * others.
   */
  record AlongAxis(int axis) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 4);
      call.integer(axis);
    }
  }

  /**
   * The rotary embedding of {@code [..., positions, features]}, with positions counted from {@code
   * start}. Feature {@code i} of the first half and of the second are turned together by {@code
   * position / base^(2 i / features)}.
   */
  record Rope(long start, double base) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 5);
      call.integer(start);
      call.real(base);
    }
  }

  /** The row of {@code table} for each of {@code ids}, along one more axis. */
  record Embedding() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 6);
    }
  }

  /**
   * {@code softmax(scale * queries keys^T + mask) values}, each operand {@code [batch, heads,
   * positions, features]}. Several heads of queries may share one of keys. A mask that is not of
   * floating-point numbers hides the keys where it is 0. If it is {@code causal}, the queries are
   * the last of the keys' positions, and see no later one. A {@code scale} of NaN is one over the
   * root of the number of features.
   */
  record ScaledDotProductAttention(boolean causal, double scale, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 7);
      call.flag(causal);
      call.real(scale);
      call.integer(given);
    }
  }

  /**
   * ND4J's attention, each operand {@code [batch, features, positions]} or with heads after the
   * batch. The mask is {@code [batch, keys]}, and hides those where it is 0.
   */
  record DotProductAttention(boolean scaled, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 8);
      call.flag(scaled);
      call.integer(given);
    }
  }

  /**
   * That attention for several heads, each with its projections {@code [heads, projected,
   * features]} of the three inputs. {@code mixing} is {@code [heads * projected values, outputs]}.
   */
  record MultiHeadDotProductAttention(boolean scaled, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 9);
      call.flag(scaled);
      call.integer(given);
    }
  }
}
