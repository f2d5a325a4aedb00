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
}
