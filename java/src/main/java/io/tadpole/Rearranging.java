package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Padding;
import io.tadpole.internal.call.ScatterOp;
import io.tadpole.internal.call.SelectionCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Layout;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rearranging, enlarging and picking from one array. Call these through {@link Nd4j}; this class
 * only groups them.
 */
public abstract sealed class Rearranging extends Creation permits Namespaces {
  Rearranging() {}

  /**
   * The old home of the modes of {@code pad}.
   *
   * @deprecated Use {@link Pad.Mode}.
   */
  @Deprecated
  public static final class PadMode {
    /** {@link Pad.Mode#CONSTANT}. */
    public static final Pad.Mode CONSTANT = Pad.Mode.CONSTANT;

    /** {@link Pad.Mode#REFLECT}. */
    public static final Pad.Mode REFLECT = Pad.Mode.REFLECT;

    /** {@link Pad.Mode#SYMMETRIC}. */
    public static final Pad.Mode SYMMETRIC = Pad.Mode.SYMMETRIC;

    private PadMode() {}
  }

  /**
   * Returns the view with a new axis of size 1. A negative {@code dimension} has the old rank
   * added, so -1 makes {@code [2, 1, 3]} of {@code [2, 3]}.
   *
   * <p>For NumPy's answer, use {@code Np.expandDims}: see "For NumPy users" in the manual.
   */
  public static INDArray expandDims(INDArray x, int dimension) {
    return ViewCalls.expandDims("expandDims", x, dimension);
  }

  /** Returns the view without an axis, which must have size 1. */
  public static INDArray squeeze(INDArray x, int dimension) {
    return ViewCalls.squeeze("squeeze", x, (long) dimension);
  }

  /** Returns the view without any axis of size 1. */
  public static INDArray stripOnes(INDArray x) {
    return ViewCalls.squeeze("stripOnes", x, null);
  }

  /** Returns the view with an axis moved to the front. */
  public static INDArray rollAxis(INDArray x, int axis) {
    return rollAxis(x, axis, 0);
  }

  /** Returns the view with an axis moved to just before axis {@code start}. */
  public static INDArray rollAxis(INDArray x, int axis, int start) {
    return ViewCalls.rollAxis("rollAxis", x, axis, start);
  }

  /**
   * Returns the view that runs backwards along {@code dimensions}, or along all if none is given.
   */
  public static INDArray flip(INDArray x, int... dimensions) {
    return required("flip", x).flip(dimensions);
  }

  /** Reverses the elements of {@code x} in place, along every axis, and returns it. */
  public static INDArray reverse(INDArray x) {
    return ArrayCalls.store("reverse", ViewCalls.flip("reverse", x, new int[0]), x);
  }

  /**
   * Turns a square matrix a quarter turn anticlockwise, in place. For any matrix, {@code
   * m.transpose().flip(0)} is the turned view.
   */
  public static void rot90(INDArray matrix) {
    if (!required("rot90", matrix).isSquare()) {
      throw new IllegalArgumentException(
          "rot90: the shape "
              + Arrays.toString(matrix.shape())
              + " cannot turn in place. Use transpose().flip(0).");
    }
    ArrayCalls.store(
        "rot90", ViewCalls.flip("rot90", Engine.transpose("rot90", matrix), new int[] {0}), matrix);
  }

  /**
   * Returns a new array of whole copies of {@code x}, {@code counts} of them along the last axes.
   */
  public static INDArray tile(INDArray x, int... counts) {
    return ArrangeCalls.tile("tile", x, Engine.toLongs("tile", counts));
  }

  /**
   * Returns a new array of {@code count} copies of {@code x} along a new first axis. As in ND4J, a
   * column counts as rank 1.
   */
  public static INDArray repeat(INDArray x, int count) {
    INDArray part =
        required("repeat", x).isColumnVector() ? Layouts.reshaped("repeat", x, x.length()) : x;
    return ArrangeCalls.repeat(
        "repeat", ViewCalls.expandDims("repeat", part, 0), 0, new long[] {count});
  }

  /**
   * Returns a new array with a border of zeros. {@code widths} has a pair, before and after, for
   * each axis, or one pair for all.
   */
  public static INDArray pad(INDArray x, int... widths) {
    return pad(x, widths, Pad.Mode.CONSTANT, 0);
  }

  /**
   * Returns a new array with a border of zeros. {@code widths} has a pair, before and after, for
   * each axis, or one pair for all.
   */
  public static INDArray pad(INDArray x, int[][] widths) {
    return pad(x, widths, Pad.Mode.CONSTANT, 0);
  }

  /**
   * Returns a new array with a border of zeros. {@code widths} has a pair, before and after, for
   * each axis, or one pair for all.
   */
  public static INDArray pad(INDArray x, INDArray widths) {
    return pad(x, widths, Pad.Mode.CONSTANT, 0);
  }

  /**
   * Returns a new array with a border. {@code widths} has a pair, before and after, for each axis,
   * or one pair for all.
   */
  public static INDArray pad(INDArray x, int[] widths, Pad.Mode mode) {
    return pad(x, widths, mode, 0);
  }

  /**
   * Returns a new array with a border. {@code widths} has a pair, before and after, for each axis,
   * or one pair for all.
   */
  public static INDArray pad(INDArray x, int[][] widths, Pad.Mode mode) {
    return pad(x, widths, mode, 0);
  }

  /**
   * Returns a new array with a border. {@code widths} has a pair, before and after, for each axis,
   * or one pair for all.
   */
  public static INDArray pad(INDArray x, INDArray widths, Pad.Mode mode) {
    return pad(x, widths, mode, 0);
  }

  /**
   * Returns a new array with a border, which is {@code value} in the CONSTANT mode. {@code widths}
   * has a pair, before and after, for each axis, or one pair for all.
   */
  public static INDArray pad(INDArray x, int[] widths, Pad.Mode mode, double value) {
    return ArrangeCalls.pad(
        "pad",
        x,
        Transfers.fromNested("pad", widths),
        Padding.valueOf(required("pad", mode).name()),
        value);
  }

  /**
   * Returns a new array with a border, which is {@code value} in the CONSTANT mode. {@code widths}
   * has a pair, before and after, for each axis, or one pair for all.
   */
  public static INDArray pad(INDArray x, int[][] widths, Pad.Mode mode, double value) {
    return ArrangeCalls.pad(
        "pad",
        x,
        Transfers.fromNested("pad", widths),
        Padding.valueOf(required("pad", mode).name()),
        value);
  }

  /**
   * Returns a new array with a border, which is {@code value} in the CONSTANT mode. {@code widths}
   * has a pair, before and after, for each axis, or one pair for all.
   */
  public static INDArray pad(INDArray x, INDArray widths, Pad.Mode mode, double value) {
    return ArrangeCalls.pad("pad", x, widths, Padding.valueOf(required("pad", mode).name()), value);
  }

  /** Returns a new array with {@code count} slices of {@code value} at the end of an axis. */
  public static INDArray append(INDArray x, int count, double value, int axis) {
    return ArrangeCalls.extend("append", x, axis, 0, count, value);
  }

  /** Returns a new array with {@code count} slices of {@code value} at the start of an axis. */
  public static INDArray prepend(INDArray x, int count, double value, int axis) {
    return ArrangeCalls.extend("prepend", x, axis, count, 0, value);
  }

  /**
   * Returns a new matrix of the listed rows if {@code sourceDimension} is 1, or columns if it is 0.
   */
  public static INDArray pullRows(INDArray source, int sourceDimension, int... indices) {
    if (sourceDimension != 0 && sourceDimension != 1) {
      throw new IllegalArgumentException(
          "pullRows: the dimension is " + sourceDimension + ". Use 1 for rows or 0 for columns.");
    }
    return SelectionCalls.takeLines("pullRows", source, sourceDimension != 1, indices);
  }

  /**
   * Returns a new matrix, in {@code order}, of the listed rows if {@code sourceDimension} is 1, or
   * columns if it is 0.
   */
  public static INDArray pullRows(INDArray source, int sourceDimension, int[] indices, char order) {
    return Transfers.convert(
        "pullRows", pullRows(source, sourceDimension, indices), source.dataType(), order);
  }

  /**
   * Writes the listed rows, or columns if {@code sourceDimension} is 0, to {@code target}, and
   * returns that.
   */
  public static INDArray pullRows(
      INDArray source, INDArray target, int sourceDimension, int... indices) {
    try (INDArray pulled = pullRows(source, sourceDimension, indices)) {
      return ArrayCalls.store("pullRows", pulled, target);
    }
  }

  /**
   * Returns a new array of the slices at {@code indices} along an axis, which gives way to the
   * shape of {@code indices}.
   */
  public static INDArray gather(INDArray x, INDArray indices, int axis) {
    return SelectionCalls.takeAlong("gather", x, axis, indices);
  }

  /** Returns a new array of the slices at {@code indices} along an axis. */
  public static INDArray gather(INDArray x, int[] indices, int axis) {
    return gather(x, Transfers.fromNested("gather", indices), axis);
  }

  /**
   * Sets what {@link #gather} would read to {@code updates}, broadcast, and returns {@code x}. Of
   * repeated indices the last wins.
   */
  public static INDArray scatter(INDArray x, INDArray indices, INDArray updates, int axis) {
    return scattered("scatter", ScatterOp.ASSIGN, x, indices, updates, axis);
  }

  /**
   * Combines the tensors of {@code updates} along {@code dimensions}, in turn, into those of {@code
   * x} at {@code indices}, in place. The dimensions are all axes but one.
   */
  public static void scatterUpdate(
      ScatterUpdate.UpdateOp op,
      INDArray x,
      INDArray indices,
      INDArray updates,
      int... dimensions) {
    Layout layout = Engine.value("scatterUpdate", x).layout();
    int[] kept =
        Arrays.stream(required("scatterUpdate", dimensions))
            .map(axis -> layout.axis("scatterUpdate", axis))
            .toArray();
    int[] others =
        IntStream.range(0, layout.rank())
            .filter(axis -> Arrays.stream(kept).noneMatch(named -> named == axis))
            .toArray();
    if (others.length != 1) {
      throw new IllegalArgumentException(
          "scatterUpdate: the dimensions "
              + Arrays.toString(dimensions)
              + " must be all axes but one of the shape "
              + Arrays.toString(x.shape())
              + ". Reshape the array so that one axis is indexed.");
    }
    scattered(
        "scatterUpdate",
        ScatterOp.valueOf(required("scatterUpdate", op).name()),
        x,
        Caller.as("scatterUpdate", required("scatterUpdate", indices)::ravel),
        updates,
        others[0]);
  }

  /**
   * Returns one new array that has {@code yes} where the mask is not zero and {@code no} elsewhere.
   * If both are null, returns for each axis a new LONG vector of the indices where the mask is not
   * zero.
   */
  public static INDArray[] where(INDArray mask, @Nullable INDArray yes, @Nullable INDArray no) {
    if (yes != null || no != null) {
      return new INDArray[] {
        ArrayCalls.select("where", mask, required("where", yes), required("where", no))
      };
    }
    try (INDArray found = SelectionCalls.nonzero("where", mask)) {
      INDArray[] indices = new INDArray[found.columns()];
      Arrays.setAll(indices, axis -> Caller.as("where", found.slice(axis, 1)::dup));
      return indices;
    }
  }

  /** Sets the elements of {@code target} to those of {@code source}. */
  public static void copy(INDArray source, INDArray target) {
    Engine.assign("copy", source, target);
  }

  private static INDArray scattered(
      String name, ScatterOp op, INDArray x, INDArray indices, INDArray updates, int axis) {
    SelectionCalls.scatterAlong(name, x, op, updates, axis, indices, false);
    return x;
  }
}
