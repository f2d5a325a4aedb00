package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.SelectionCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Other arrangements of the same elements. A view shares its storage with the array that it came
 * from, and keeps that alive.
 */
public sealed interface Views permits INDArray {
  /**
   * Returns what {@code indices} choose; axes past the last index are kept whole. It is a view,
   * unless some are listed indices: those choose their cross product, as a new array.
   */
  default INDArray get(INDArrayIndex... indices) {
    long[] words = NDArrayIndex.encode("get", indices);
    return NDArrayIndex.anyListed(indices)
        ? SelectionCalls.takeCrossing("get", self(), words, NDArrayIndex.lists(indices))
        : ViewCalls.select("get", self(), words);
  }

  /**
   * Returns a new array of what an array of indices chooses. A BOOL mask of the leading axes
   * chooses the parts where it is true, in c order. On a vector, the result has the shape of the
   * indices. A matrix with no more rows than there are axes chooses the parts whose leading indices
   * are its columns. Other indices choose slices of the first axis.
   */
  default INDArray get(INDArray indices) {
    return SelectionCalls.takeByArray("get", self(), indices);
  }

  /** Returns a row of a matrix as a view of rank 1. */
  default INDArray getRow(long index) {
    return getRow(index, false);
  }

  /** Returns a row of a matrix as a view, of rank 2 if {@code keepDim} is set. */
  default INDArray getRow(long index, boolean keepDim) {
    return Engine.matrixLine("getRow", self(), false, index, keepDim);
  }

  /** Returns a column of a matrix as a view of rank 1, or {@code this} if it is a column vector. */
  default INDArray getColumn(long index) {
    return getColumn(index, false);
  }

  /**
   * Returns a column of a matrix as a view, of rank 2 if {@code keepDim} is set. If it is not, a
   * column vector returns {@code this}.
   */
  default INDArray getColumn(long index, boolean keepDim) {
    INDArray column = Engine.matrixLine("getColumn", self(), true, index, keepDim);
    return !keepDim && column.rank() == 2 ? self() : column;
  }

  /** Returns the view at {@code index} of the first axis, which is dropped. */
  default INDArray slice(long index) {
    return slice(index, 0);
  }

  /** Returns the view at {@code index} of an axis, which is dropped. */
  default INDArray slice(long index, int dimension) {
    return ViewCalls.slice("slice", self(), dimension, index);
  }

  /** Returns the view of {@code size} indices from {@code start} along an axis. */
  default INDArray narrow(int dimension, long start, long size) {
    return ViewCalls.narrow("narrow", self(), dimension, start, size);
  }

  /**
   * Returns the view of {@code dimensions}, ascending, at the {@code index}th setting of the other
   * axes, counted in c order.
   */
  default INDArray tensorAlongDimension(long index, int... dimensions) {
    return ViewCalls.tensorAlong("tensorAlongDimension", self(), index, dimensions);
  }

  /** Returns how many tensors along {@code dimensions} there are. */
  default long tensorsAlongDimension(int... dimensions) {
    return ViewCalls.tensorCount(
        "tensorsAlongDimension", Handle.valueOf(this).layout(), dimensions);
  }

  /** Returns the view of the {@code index}th vector along an axis. */
  default INDArray vectorAlongDimension(int index, int dimension) {
    return ViewCalls.tensorAlong("vectorAlongDimension", self(), index, new int[] {dimension});
  }

  /** Returns how many vectors along an axis there are. */
  default long vectorsAlongDimension(int dimension) {
    return ViewCalls.tensorCount(
        "vectorsAlongDimension", Handle.valueOf(this).layout(), new int[] {dimension});
  }

  /**
   * Returns the elements, counted in the default order, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(long... shape) {
    return reshape(Defaults.order, false, shape);
  }

  /**
   * Returns the elements, counted in the default order, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(int[] shape) {
    return reshape(Defaults.order, false, Engine.toLongs("reshape", shape));
  }

  /**
   * Returns the elements, counted in the default order, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(long rows, long columns) {
    return reshape(Defaults.order, false, rows, columns);
  }

  /**
   * Returns the elements, counted in {@code order}, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(char order, long... shape) {
    return reshape(order, false, shape);
  }

  /**
   * Returns the elements, counted in {@code order}, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(char order, int... shape) {
    return reshape(order, false, Engine.toLongs("reshape", shape));
  }

  /**
   * Returns the elements, counted in {@code order}, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(char order, int rows, int columns) {
    return reshape(order, false, rows, columns);
  }

  /**
   * Returns the elements, counted in {@code order}, in another shape: a view where the strides
   * allow, else a copy, or an {@link ND4JIllegalStateException} if {@code enforceView} is set.
   */
  default INDArray reshape(char order, boolean enforceView, long... shape) {
    return Layouts.reshaped("reshape", self(), order, enforceView, shape);
  }

  /**
   * Returns the elements in the default order at rank 1: a view where the strides allow, else a
   * copy.
   */
  default INDArray ravel() {
    return ravel(Defaults.order);
  }

  /**
   * Returns the elements in {@code order} at rank 1: a view where the strides allow, else a copy.
   */
  default INDArray ravel(char order) {
    return Layouts.reshaped("ravel", self(), order, false, self().length());
  }

  /** Returns the view with the axes in reverse. */
  default INDArray transpose() {
    return Engine.transpose("transpose", self());
  }

  /** Reverses the axes of this array, moving no element, and returns {@code this}. */
  default INDArray transposei() {
    return Layouts.become(self(), Engine.transpose("transposei", self()));
  }

  /**
   * Returns the view whose axis {@code i} is this array's {@code axes[i]}, or {@code this} if no
   * axis moves.
   */
  default INDArray permute(int... axes) {
    INDArray view = ViewCalls.permute("permute", self(), axes);
    return IntStream.range(0, axes.length).allMatch(i -> Math.floorMod(axes[i], axes.length) == i)
        ? self()
        : view;
  }

  /** Permutes the axes of this array, moving no element, and returns {@code this}. */
  default INDArray permutei(int... axes) {
    return Layouts.become(self(), ViewCalls.permute("permutei", self(), axes));
  }

  /** Returns the view with two axes exchanged, or {@code this} if they are the same. */
  default INDArray swapAxes(int dimension, int with) {
    INDArray view = ViewCalls.swapAxes("swapAxes", self(), dimension, with);
    return (dimension - with) % self().rank() == 0 ? self() : view;
  }

  /**
   * Returns the view that runs backwards along {@code dimensions}, or along all if none is given.
   */
  default INDArray flip(int... dimensions) {
    return ViewCalls.flip("flip", self(), dimensions);
  }

  /**
   * Returns a copy stretched to {@code shape}, or {@code this} if {@link Shape#shapeEquals} holds
   * for the two.
   */
  default INDArray broadcast(long... shape) {
    return Shape.shapeEquals(required("broadcast", shape), self().shape())
        ? self()
        : ArrayCalls.copy(
            "broadcast",
            ViewCalls.broadcastTo("broadcast", self(), shape),
            self().dataType(),
            self().ordering());
  }

  /** Returns what {@link #broadcast(long...)} gives: a copy, or {@code this}. */
  default INDArray broadcast(int[] shape) {
    return broadcast(toLongs("broadcast", shape));
  }

  /** Writes this array, stretched, to {@code result}, and returns that. */
  default INDArray broadcast(INDArray result) {
    return ArrayCalls.store(
        "broadcast",
        ViewCalls.broadcastTo("broadcast", self(), required("broadcast", result).shape()),
        result);
  }

  /**
   * Returns a new array with each slice along an axis repeated: by its own count, or all by one.
   */
  default INDArray repeat(int dimension, long... counts) {
    return ArrangeCalls.repeat("repeat", self(), dimension, counts);
  }

  /**
   * Returns a new array of whole copies of this one, {@code counts} of them along the last axes.
   */
  default INDArray repmat(long... counts) {
    return ArrangeCalls.tile("repmat", self(), counts);
  }

  /**
   * Returns a new array of whole copies of this one, {@code counts} of them along the last axes.
   */
  default INDArray repmat(int... counts) {
    return repmat(toLongs("repmat", counts));
  }

  /** Returns the view that {@link #dimShuffle(Object[], long[], boolean[])} gives. */
  default INDArray dimShuffle(Object[] pattern, int[] newOrder, boolean[] broadcastable) {
    return dimShuffle(pattern, new long[0], broadcastable);
  }

  /**
   * Returns the view that {@link #dimShuffle(Object...)} gives. An axis longer than 1 that the
   * pattern leaves out comes last, if it is marked as {@code broadcastable}. {@code newOrder} is
   * not read.
   */
  default INDArray dimShuffle(Object[] pattern, long[] newOrder, boolean[] broadcastable) {
    List<Object> whole = new ArrayList<>(Arrays.asList(required("dimShuffle", pattern)));
    int marked = broadcastable == null ? 0 : Math.min(broadcastable.length, self().rank());
    for (int axis = 0; axis < marked; axis++) {
      Set<Long> spellings = Set.of((long) axis, (long) axis - self().rank());
      if (broadcastable[axis]
          && self().size(axis) != 1
          && whole.stream()
              .noneMatch(it -> it instanceof Number n && spellings.contains(n.longValue()))) {
        whole.add(axis);
      }
    }
    return dimShuffle(whole.toArray());
  }

  /**
   * Returns the view with the axes that {@code pattern} lists, and a new one of size 1 for each
   * {@code 'x'}. Only axes of size 1 may be left out.
   */
  default INDArray dimShuffle(Object... pattern) {
    List<@Nullable Long> axes = new ArrayList<>();
    for (Object entry : required("dimShuffle", pattern)) {
      boolean isAxis = entry instanceof Integer || entry instanceof Long;
      if (!isAxis && !"x".equals(String.valueOf(entry))) {
        throw new IllegalArgumentException(
            "dimShuffle: the pattern " + Arrays.toString(pattern) + " may hold only axes and 'x'.");
      }
      axes.add(isAxis ? (Long) ((Number) entry).longValue() : null);
    }
    return ViewCalls.shuffleAxes("dimShuffle", self(), axes);
  }

  /**
   * Adds to {@code list} this array if it is a vector, and otherwise the vectors of each slice, as
   * views.
   */
  default void sliceVectors(List<INDArray> list) {
    if (self().isVector() || self().rank() == 0) {
      required("sliceVectors", list).add(self());
      return;
    }
    for (long i = 0; !self().isEmpty() && i < self().size(0); i++) {
      ViewCalls.slice("sliceVectors", self(), 0, i).sliceVectors(list);
    }
  }

  /** Sets the order that this array reports. The strides and the elements stay. */
  default void setOrder(char order) {
    Layout old = Handle.valueOf(this).layout();
    Layouts.rearranged("setOrder", self(), old.shape(), old.strides(), old.offset(), order);
  }

  /**
   * Gives this array another shape and strides from the same offset. They must stay inside the
   * storage.
   */
  default void setShapeAndStride(int[] shape, int[] strides) {
    Layouts.rearranged(
        "setShapeAndStride",
        self(),
        toLongs("setShapeAndStride", shape),
        toLongs("setShapeAndStride", strides),
        self().offset(),
        self().ordering());
  }

  /**
   * Gives this array another shape and strides from the same offset. They must stay inside the
   * storage.
   */
  default void setShapeAndStride(long[] shape, long[] strides) {
    Layouts.rearranged(
        "setShapeAndStride", self(), shape, strides, self().offset(), self().ordering());
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
