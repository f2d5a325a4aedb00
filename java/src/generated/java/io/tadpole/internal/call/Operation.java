// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.autodiff.LossReduce;
import io.tadpole.nn.FusedActivation;
import io.tadpole.nn.LSTMActivations;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.PadMode;
import io.tadpole.nn.PartitionMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
   * {@code x} repeated along each axis, as often as {@code counts} say. They are matched to the
   * axes from the last.
   */
  record Tile(int[] counts) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 0);
      call.integers(counts);
    }
  }

  /**
   * {@code x} repeated along each axis, as often as {@code counts} say. They are matched to the
   * axes from the last.
   */
  record TileBy() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 1);
    }
  }

  /** {@code x} with each slice along {@code axis} repeated: by its own count, or all by one. */
  record Repeat(int axis) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 2);
      call.integer(axis);
    }
  }

  /**
   * {@code x} with a border. {@code widths} has a row for each axis, of the widths before and after
   * it.
   */
  record Pad(PadMode mode, double constant) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 3);
      call.row(mode);
      call.real(constant);
    }
  }

  /**
   * {@code x} with the first {@code lengths[i]} steps of each example {@code i} backwards. Steps
   * lie along {@code seqDim}, and examples along {@code batchDim}.
   */
  record ReverseSequence(int seqDim, int batchDim) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 4);
      call.integer(seqDim);
      call.integer(batchDim);
    }
  }

  /**
   * The elements, counted in c order, in the shape that {@code shape} holds. One size may be -1.
   */
  record ReshapeTo() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 5);
    }
  }

  /** The elements with other axes: axis {@code i} is element {@code i} of {@code dimensions}. */
  record PermuteBy() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 6);
    }
  }

  /**
   * A matrix with the vector {@code x} on its diagonal, or the diagonal of the matrix {@code x}. A
   * row or a column counts as a vector.
   */
  record Diag() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 7);
    }
  }

  /** The elements whose first half of indices equals the second half. */
  record DiagPart() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 8);
    }
  }

  /** The matrices of {@code x} with {@code diagonal} in place of their own. */
  record SetDiag() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 9);
    }
  }

  /** The sum of each matrix's diagonal. */
  record Trace() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 10);
    }
  }

  /** The matrices of {@code x} with zeros below diagonal number {@code diagonal}. */
  record Triu(int diagonal) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 11);
      call.integer(diagonal);
    }
  }

  /**
   * The matrices of {@code x} with only {@code below} diagonals under the main one and {@code
   * above} over it. A negative count keeps all. There is one result.
   */
  record MatrixBandPart(int below, int above) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(8 << 16 | 12);
      call.integer(below);
      call.integer(above);
    }
  }

  /** {@code value} in the type and the shape of {@code x}. */
  record FullLike(double value) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 0);
      call.real(value);
    }
  }

  /** Ones of {@code dataType} in the shape of {@code x}. */
  record OnesAs(DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 1);
      call.row(dataType);
    }
  }

  /** {@code value} in the shape that {@code shape} holds. */
  record Filled(DataType dataType, double value) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 2);
      call.row(dataType);
      call.real(value);
    }
  }

  /** {@code count} evenly spaced values from {@code first} to {@code last}, both included. */
  record Linspace(DataType dataType, double first, double last, long count) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 3);
      call.row(dataType);
      call.real(first);
      call.real(last);
      call.integer(count);
    }
  }

  /** The values from {@code begin} to before {@code end}, {@code step} apart. */
  record Arange(double begin, double end, double step, DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 4);
      call.real(begin);
      call.real(end);
      call.real(step);
      call.row(dataType);
    }
  }

  /**
   * The values from {@code begin} to before {@code end}, {@code step} apart. Each of those holds
   * one number.
   */
  record ArangeBy(DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 5);
      call.row(dataType);
    }
  }

  /**
   * Matrices with ones on the diagonal and zeros elsewhere, stacked in the shape {@code
   * dimensions}.
   */
  record Eye(int rows, int columns, DataType dataType, int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 6);
      call.integer(rows);
      call.integer(columns);
      call.row(dataType);
      call.integers(dimensions);
    }
  }

  /** A matrix with ones on and below diagonal number {@code diagonal}, and zeros above it. */
  record Tri(DataType dataType, int rows, int columns, int diagonal) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 7);
      call.row(dataType);
      call.integer(rows);
      call.integer(columns);
      call.integer(diagonal);
    }
  }

  /** The LONG size of each axis. */
  record ShapeOf() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 8);
    }
  }

  /** The LONG number of elements. */
  record SizeOf() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 9);
    }
  }

  /** The LONG size of the axis {@code dimension}. */
  record SizeAt(int dimension) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 10);
      call.integer(dimension);
    }
  }

  /** The INT number of axes. */
  record RankOf() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 11);
    }
  }

  /** Random numbers that follow {@code law}. */
  record Draw(
      Law law, double first, double second, DataType dataType, long[] shape) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 12);
      call.row(law);
      call.real(first);
      call.real(second);
      call.row(dataType);
      call.integers(shape);
    }
  }

  /** Counts of successes in {@code trials} that each have the probability {@code chance}. */
  record Binomial(int trials, double chance, DataType dataType, long[] shape) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 13);
      call.integer(trials);
      call.real(chance);
      call.row(dataType);
      call.integers(shape);
    }
  }

  /** {@code x} with each element kept with the probability {@code keep}, and otherwise 0. */
  record Dropout(double keep, boolean inverted) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(9 << 16 | 14);
      call.real(keep);
      call.flag(inverted);
    }
  }

  /** The matrix product, with the last two axes of either factor or of the result exchanged. */
  record TurnedProduct(
      boolean transposeX, boolean transposeY, boolean transposeResult) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 0);
      call.flag(transposeX);
      call.flag(transposeY);
      call.flag(transposeResult);
    }
  }

  /**
   * The product of each of the first half of {@code factors} with the one at its place in the
   * second.
   */
  record BatchMmul(boolean transposeX, boolean transposeY) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 1);
      call.flag(transposeX);
      call.flag(transposeY);
    }
  }

  /**
   * The sums of products over {@code axesOfX} and {@code axesOfY}, taken in pairs. The other axes
   * of {@code x} come first, then those of {@code y}. As in ND4J, the flags make no difference.
   */
  record TensorMmul(
      int[] axesOfX,
      int[] axesOfY,
      boolean transposeX,
      boolean transposeY,
      boolean transposeResult) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 2);
      call.integers(axesOfX);
      call.integers(axesOfY);
      call.flag(transposeX);
      call.flag(transposeY);
      call.flag(transposeResult);
    }
  }

  /** The cross products of the vectors of three elements along the last axis. */
  record Cross() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 3);
    }
  }

  /** The inverse of each matrix. */
  record MatrixInverse() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 4);
    }
  }

  /** The determinant of each matrix. */
  record MatrixDeterminant() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 5);
    }
  }

  /** The logarithm of each matrix's determinant, which does not overflow. */
  record Logdet() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 6);
    }
  }

  /**
   * The lower Cholesky factor of each symmetric, positive definite matrix. Its gradient is
   * symmetric.
   */
  record Cholesky() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 7);
    }
  }

  /**
   * The solution of {@code matrix x = rhs}, or with {@code adjoint} that for the matrix's
   * transpose.
   */
  record Solve(boolean adjoint) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 8);
      call.flag(adjoint);
    }
  }

  /**
   * The solution of {@code matrix x = rhs} for the {@code lower} or the upper triangle, or with
   * {@code adjoint} for its transpose.
   */
  record TriangularSolve(boolean lower, boolean adjoint) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 9);
      call.flag(lower);
      call.flag(adjoint);
    }
  }

  /**
   * The {@code x} that makes {@code |matrix x - rhs|^2 + regularizer |x|^2} least. {@code fast}
   * makes no difference. The gradient needs a matrix of full rank, or a regularizer.
   */
  record Lstsq(double regularizer, boolean fast) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 10);
      call.real(regularizer);
      call.flag(fast);
    }
  }

  /**
   * Q and R of each matrix. Q is square if {@code full} is set, and a tall matrix then has no
   * gradient.
   */
  record Qr(boolean full) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 11);
      call.flag(full);
    }
  }

  /**
   * The singular values of each matrix, descending. As in {@code NDLinalg}, the other arguments
   * make no difference.
   */
  record SingularValues(boolean fullUv, boolean computeUv, int switchNum) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 12);
      call.flag(fullUv);
      call.flag(computeUv);
      call.integer(switchNum);
    }
  }

  /**
   * The eigenvalues of each matrix and its eigenvectors, as columns. A last axis holds the real and
   * the imaginary part. They have no gradient.
   */
  record Eig() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 13);
    }
  }

  /** L and U of each matrix, with row exchanges, packed into one. It has no gradient. */
  record Lu() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(10 << 16 | 14);
    }
  }

  /** {@code x} with {@code updates} combined into its slices at {@code indices}. */
  record Scatter(ScatterOp row) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(11 << 16 | 0);
      call.row(row);
    }
  }

  /**
   * The slices of {@code data} combined by their {@code ids}, which must ascend. The last id sets
   * the number of results.
   */
  record Segment(SegmentOp row) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(11 << 16 | 1);
      call.row(row);
    }
  }

  /** The slices of {@code data} combined by their {@code ids}, into {@code count} results. */
  record UnsortedSegment(SegmentOp row, int count) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(11 << 16 | 2);
      call.row(row);
      call.integer(count);
    }
  }

  /**
   * {@code on} at each of {@code indices} along a new {@code axis} of size {@code depth}, and
   * {@code off} elsewhere.
   */
  record OneHot(
      int depth, int axis, double on, double off, DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(11 << 16 | 3);
      call.integer(depth);
      call.integer(axis);
      call.real(on);
      call.real(off);
      call.row(dataType);
    }
  }

  /**
   * Ones for the first {@code lengths} positions of a new last axis of size {@code longest}, and
   * zeros after them.
   */
  record SequenceMask(int longest, DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(11 << 16 | 4);
      call.integer(longest);
      call.row(dataType);
    }
  }

  /**
   * Ones for the first {@code lengths} positions of a new last axis that is as long as the longest,
   * and zeros after them.
   */
  record FittedSequenceMask(DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(11 << 16 | 5);
      call.row(dataType);
    }
  }

  /** The permutation that undoes the vector {@code x}. */
  record InvertPermutation() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(11 << 16 | 6);
    }
  }

  /**
   * A square matrix whose element {@code [label, prediction]} counts the examples of that pair, or
   * sums their {@code weights}.
   */
  record ConfusionMatrix(
      int classes, DataType dataType, boolean isSized, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(11 << 16 | 7);
      call.integer(classes);
      call.row(dataType);
      call.flag(isSized);
      call.integer(given);
    }
  }

  /**
   * The slices of {@code x} at {@code indices} of {@code axis}. The shape of {@code indices} takes
   * the place of that axis.
   */
  record Gather(int axis) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 0);
      call.integer(axis);
    }
  }

  /**
   * The slices of {@code x} at {@code indices} of {@code axis}. As in ND4J, a single index keeps
   * the axis here, unlike in {@code Nd4j.base()}.
   */
  record GatherListed(int[] indices, int axis) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 1);
      call.integers(indices);
      call.integer(axis);
    }
  }

  /**
   * The parts of {@code x} whose leading indices lie along the last axis of {@code coordinates}.
   */
  record GatherNd() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 2);
    }
  }

  /**
   * The block of {@code sizes} that starts at {@code begins}. A size of -1 takes the rest of its
   * axis.
   */
  record Block(int[] begins, int[] sizes) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 3);
      call.integers(begins);
      call.integers(sizes);
    }
  }

  /**
   * The block of {@code sizes} that starts at {@code begins}. A size of -1 takes the rest of its
   * axis.
   */
  record BlockAt() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 4);
    }
  }

  /**
   * The elements from {@code begins} to before {@code ends} in {@code strides}, as TensorFlow takes
   * them. A mask has a bit for each entry.
   */
  record StridedSlice(
      long[] begins,
      long[] ends,
      long[] strides,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 5);
      call.integers(begins);
      call.integers(ends);
      call.integers(strides);
      call.integer(beginMask);
      call.integer(endMask);
      call.integer(ellipsisMask);
      call.integer(newAxisMask);
      call.integer(shrinkAxisMask);
    }
  }

  /**
   * The elements from {@code begins} to before {@code ends} in {@code strides}, as TensorFlow takes
   * them. A mask has a bit for each entry.
   */
  record StridedSliceAt(
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 6);
      call.integer(beginMask);
      call.integer(endMask);
      call.integer(ellipsisMask);
      call.integer(newAxisMask);
      call.integer(shrinkAxisMask);
    }
  }

  /** The {@code count} equal parts along {@code dimension}. */
  record Split(int count, int dimension) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 7);
      call.integer(count);
      call.integer(dimension);
    }
  }

  /** The {@code count} parts of the given {@code sizes} along {@code dimension}. */
  record SplitV(int count, int dimension) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 8);
      call.integer(count);
      call.integer(dimension);
    }
  }

  /** The {@code count} slices along {@code axis}, without that axis. */
  record Unstack(int axis, int count) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 9);
      call.integer(axis);
      call.integer(count);
    }
  }

  /**
   * The {@code k} largest elements along the last axis, descending, and their LONG positions. They
   * are in order whatever {@code sorted} is.
   */
  record TopK(double k, boolean sorted) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 10);
      call.real(k);
      call.flag(sorted);
    }
  }

  /**
   * The elements of {@code yes} where {@code mask} is not zero, and those of {@code no} elsewhere,
   * with broadcasting.
   */
  record Where() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 11);
    }
  }

  /** A LONG row of indices for each element of {@code mask} that is not zero. */
  record NonZero() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(12 << 16 | 12);
    }
  }

  /**
   * The running totals along {@code dimensions}, or through all elements if none is given. An
   * {@code exclusive} total leaves out its own element, and {@code reverse} starts from the end.
   */
  record Running(
      ScanOp row, boolean exclusive, boolean reverse, int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 0);
      call.row(row);
      call.flag(exclusive);
      call.flag(reverse);
      call.integers(dimensions);
    }
  }

  /**
   * {@code log(sum(exp(x)))} along {@code dimensions}, or along all if none is given. It does not
   * overflow.
   */
  record LogSumExp(int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 1);
      call.integers(dimensions);
    }
  }

  /**
   * {@code x} less its mean, over its deviation, along {@code dimensions}. Equal values give zeros.
   */
  record Standardize(int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 2);
      call.integers(dimensions);
    }
  }

  /**
   * {@code x} scaled down where its length along {@code dimensions}, or along all, is above {@code
   * limit}.
   */
  record ClipByNorm(double limit, int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 3);
      call.real(limit);
      call.integers(dimensions);
    }
  }

  /** The mean and the variance, which divides by n, along {@code dimensions}. */
  record MeanAndVariance(int[] dimensions, boolean keepDims) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 4);
      call.integers(dimensions);
      call.flag(keepDims);
    }
  }

  /**
   * The mean and the variance of {@code counts} numbers, from the {@code sums} of those less {@code
   * shift} and of the {@code squares} of that.
   */
  record NormalizeMoments(double shift) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 5);
      call.real(shift);
    }
  }

  /**
   * The measure between {@code x} and {@code y} along {@code dimensions}, or along all. With {@code
   * allPairs} it is a matrix, of each tensor of {@code x} against each of {@code y}.
   */
  record Distance(
      Metric metric, boolean keepDims, boolean allPairs, int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 6);
      call.row(metric);
      call.flag(keepDims);
      call.flag(allPairs);
      call.integers(dimensions);
    }
  }

  /** The sum of {@code x * y} along {@code dimensions}, or along all if none is given. */
  record Dot(int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 7);
      call.integers(dimensions);
    }
  }

  /** {@code row} of the {@code inputs}, element by element. */
  record Merge(ReduceOp row) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 8);
      call.row(row);
    }
  }

  /** Whether each element is the first largest of all. */
  record IsMax() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 9);
    }
  }

  /**
   * {@code x < 0 ? x * alpha : x}. {@code alpha} has an element for each of one example's, but only
   * one along {@code sharedAxes}.
   */
  record Prelu(int[] sharedAxes) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 10);
      call.integers(sharedAxes);
    }
  }

  /** {@code relu(x)} and {@code relu(-x)}, joined along the last axis. */
  record ConcatenatedRelu() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(13 << 16 | 11);
    }
  }

  /**
   * The {@code activation} of {@code x weights + bias}. The weights are {@code [inputs, outputs]},
   * and the last axis of {@code x} is the inputs.
   */
  record Linear(FusedActivation activation, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(14 << 16 | 0);
      call.row(activation);
      call.integer(given);
    }
  }

  /** {@code x} times the normal distribution's probability below it: PyTorch's GELU. */
  record ExactGelu() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(14 << 16 | 1);
    }
  }

  /** {@code (x - mean) / sqrt(variance + epsilon) * gain + bias}, along the last axis. */
  record LayerNorm(double epsilon, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(14 << 16 | 2);
      call.real(epsilon);
      call.integer(given);
    }
  }

  /**
   * That along {@code dimensions}, or along all, with a gain and a bias that broadcast to {@code
   * x}.
   */
  record LayerNormAlong(double epsilon, int[] dimensions, int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(14 << 16 | 3);
      call.real(epsilon);
      call.integers(dimensions);
      call.integer(given);
    }
  }

  /** {@code x / sqrt(mean(x^2) + epsilon) * gain}, along the last axis. */
  record RmsNorm(double epsilon) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(14 << 16 | 4);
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
      call.integer(14 << 16 | 5);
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
      call.integer(14 << 16 | 6);
      call.integer(start);
      call.real(base);
    }
  }

  /** The row of {@code table} for each of {@code ids}, along one more axis. */
  record Embedding() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(14 << 16 | 7);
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
      call.integer(14 << 16 | 8);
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
      call.integer(14 << 16 | 9);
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
      call.integer(14 << 16 | 10);
      call.flag(scaled);
      call.integer(given);
    }
  }

  /** This reduction along the axes that {@code dimensions} holds, or along all if it is empty. */
  record ReduceBy(ReduceOp row, boolean keepDims) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 0);
      call.row(row);
      call.flag(keepDims);
    }
  }

  /**
   * The mean and the variance, which divides by n, along the axes that {@code dimensions} holds.
   */
  record MeanAndVarianceBy(boolean keepDims) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 1);
      call.flag(keepDims);
    }
  }

  /**
   * The elements limited to those of {@code low} and {@code high}, with broadcasting. NaN stays.
   */
  record ClipBetween() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 2);
    }
  }

  /**
   * {@code x} scaled down where its length along the axes that {@code dimensions} holds is above
   * the one number of {@code limit}.
   */
  record ClipByNormOf() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 3);
    }
  }

  /**
   * {@code x} scaled down where its length along {@code dimensions}, or along all, is above {@code
   * limit} for each of its elements.
   */
  record ClipByAvgNorm(double limit, int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 4);
      call.real(limit);
      call.integers(dimensions);
    }
  }

  /**
   * The slices of {@code data} combined by their {@code ids}, into as many results as {@code count}
   * holds.
   */
  record UnsortedSegmentBy(SegmentOp row) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 5);
      call.row(row);
    }
  }

  /**
   * Ones for the first {@code lengths} positions of a new last axis, whose size {@code longest}
   * holds, and zeros after them.
   */
  record SequenceMaskBy(DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 6);
      call.row(dataType);
    }
  }

  /**
   * A FLOAT matrix with ones on the diagonal, of the sizes that {@code rows} and {@code columns}
   * hold. It is square without {@code columns}.
   */
  record EyeBy(int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 7);
      call.integer(given);
    }
  }

  /**
   * {@code count} evenly spaced values from {@code first} to {@code last}, both included. Each of
   * those holds one number.
   */
  record LinspaceBy(DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(15 << 16 | 8);
      call.row(dataType);
    }
  }

  /**
   * Whether each element passes a test against {@code integer}, or against {@code number} if there
   * is none.
   */
  record MatchCondition(
      Comparison comparison,
      boolean absolute,
      double tolerance,
      double number,
      @Nullable Long integer) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(16 << 16 | 0);
      call.row(comparison);
      call.flag(absolute);
      call.real(tolerance);
      call.real(number);
      if (integer == null) {
        call.none();
      } else {
        call.integer(integer);
      }
    }
  }

  /**
   * The LONG index of the first or the {@code last} true element of {@code mask} along {@code
   * dimensions}, or -1.
   */
  record FindIndex(boolean last, boolean keepDims, int[] dimensions) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(16 << 16 | 1);
      call.flag(last);
      call.flag(keepDims);
      call.integers(dimensions);
    }
  }

  /** Whether the elements ascend in c order, at rank 0. */
  record Ascends(boolean strictly) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(16 << 16 | 2);
      call.flag(strictly);
    }
  }

  /** Whether the type is any but BOOL, at rank 0. */
  record IsNumericTensor() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(16 << 16 | 3);
    }
  }

  /** The LONG number of bits in which the integers {@code x} and {@code y} differ, at rank 0. */
  record BitsHammingDistance() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(16 << 16 | 4);
    }
  }

  /** The values of {@code y}, broadcast to the shape of {@code x} and in its type. */
  record Assign() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 0);
    }
  }

  /**
   * The elements of all {@code inputs} as one vector. Those of each are counted in f order if
   * {@code fortran} is set.
   */
  record Flatten(boolean fortran) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 1);
      call.flag(fortran);
    }
  }

  /**
   * The slices of {@code x} dealt out to {@code count} arrays. {@code partitions} has the shape of
   * the leading axes, and says where each goes.
   */
  record DynamicPartition(int count) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 2);
      call.integer(count);
    }
  }

  /**
   * The slices of the second half of {@code operands}, each at the index that the first half gives
   * it. The last for an index stays.
   */
  record DynamicStitch() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 3);
    }
  }

  /**
   * {@code values} at the rows of indices in {@code coordinates}, in the shape that {@code shape}
   * holds. Elsewhere is {@code fill}, or 0.
   */
  record SparseToDense(int given) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 4);
      call.integer(given);
    }
  }

  /**
   * The elements of the vector {@code x} that are not in {@code y}, in their order, and their LONG
   * positions.
   */
  record ListDiff() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 5);
    }
  }

  /**
   * Each of the vectors {@code inputs}, repeated over a grid that has an axis for each. If it is
   * {@code cartesian}, the first two axes are exchanged.
   */
  record Meshgrid(boolean cartesian) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 6);
      call.flag(cartesian);
    }
  }

  /**
   * The number of the first of {@code inputs}, which have one shape, that is the largest at each
   * place.
   */
  record MergeMaxIndex(DataType dataType) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 7);
      call.row(dataType);
    }
  }

  /**
   * The slices of {@code x} at {@code indices} of its first axis. The table is in one part, so
   * {@code mode} makes no difference.
   */
  record EmbeddingLookup(PartitionMode mode) implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 8);
      call.row(mode);
    }
  }

  /** A block of {@code x} at a random place, of the sizes that {@code shape} holds. */
  record RandomCrop() implements Operation {
    @Override
    public void write(Call call) {
      call.integer(17 << 16 | 9);
    }
  }
}
