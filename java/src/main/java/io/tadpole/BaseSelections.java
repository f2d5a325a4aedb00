package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ScatterOp;
import io.tadpole.internal.call.SegmentOp;
import io.tadpole.internal.call.SelectionCalls;
import io.tadpole.internal.call.SliceMasks;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Layout;
import java.util.Arrays;

/** The part of {@link NDBase} that gathers, scatters, slices and joins. */
public abstract sealed class BaseSelections permits BaseFunctions {
  BaseSelections() {}

  /** Returns a new array of the slices at {@code indices} along an axis. */
  public INDArray gather(INDArray x, INDArray indices, int axis) {
    return Nd4j.gather(x, indices, axis);
  }

  /**
   * Returns a new array of the slices at {@code indices} along an axis. As in ND4J, a lone index
   * drops the axis.
   */
  public INDArray gather(INDArray x, int[] indices, int axis) {
    return required("gather", indices).length == 1
        ? gather(x, Nd4j.scalar(indices[0]), axis)
        : Nd4j.gather(x, indices, axis);
  }

  /**
   * Returns a new array of the parts whose leading indices lie along the last axis of {@code
   * coordinates}.
   */
  public INDArray gatherNd(INDArray x, INDArray coordinates) {
    return SelectionCalls.takeAt("gatherNd", x, coordinates);
  }

  /**
   * Returns a copy whose slices at {@code indices} of the first axis are increased by {@code
   * updates}, in turn.
   */
  public INDArray scatterAdd(INDArray x, INDArray indices, INDArray updates) {
    return scattered("scatterAdd", ScatterOp.ADD, x, indices, updates);
  }

  /**
   * Returns a copy whose slices at {@code indices} of the first axis are decreased by {@code
   * updates}, in turn.
   */
  public INDArray scatterSub(INDArray x, INDArray indices, INDArray updates) {
    return scattered("scatterSub", ScatterOp.SUBTRACT, x, indices, updates);
  }

  /**
   * Returns a copy whose slices at {@code indices} of the first axis are multiplied by {@code
   * updates}, in turn.
   */
  public INDArray scatterMul(INDArray x, INDArray indices, INDArray updates) {
    return scattered("scatterMul", ScatterOp.MULTIPLY, x, indices, updates);
  }

  /**
   * Returns a copy whose slices at {@code indices} of the first axis are divided by {@code
   * updates}, in turn.
   */
  public INDArray scatterDiv(INDArray x, INDArray indices, INDArray updates) {
    return scattered("scatterDiv", ScatterOp.DIVIDE, x, indices, updates);
  }

  /**
   * Returns a copy whose slices at {@code indices} of the first axis are raised to at least {@code
   * updates}, in turn.
   */
  public INDArray scatterMax(INDArray x, INDArray indices, INDArray updates) {
    return scattered("scatterMax", ScatterOp.MAX, x, indices, updates);
  }

  /**
   * Returns a copy whose slices at {@code indices} of the first axis are lowered to at most {@code
   * updates}, in turn.
   */
  public INDArray scatterMin(INDArray x, INDArray indices, INDArray updates) {
    return scattered("scatterMin", ScatterOp.MIN, x, indices, updates);
  }

  /**
   * Returns a copy whose slices at {@code indices} of the first axis are replaced by {@code
   * updates}, in turn.
   */
  public INDArray scatterUpdate(INDArray x, INDArray indices, INDArray updates) {
    return scattered("scatterUpdate", ScatterOp.ASSIGN, x, indices, updates);
  }

  /**
   * Returns a new array whose slice {@code i} is the sum of the slices with the id {@code i}, or 0
   * if there is none. The ids ascend.
   */
  public INDArray segmentSum(INDArray data, INDArray ids) {
    return ArrangeCalls.segment("segmentSum", SegmentOp.SUM, data, ids, null);
  }

  /**
   * Returns a new array whose slice {@code i} is the product of the slices with the id {@code i},
   * or 1 if there is none. The ids ascend.
   */
  public INDArray segmentProd(INDArray data, INDArray ids) {
    return ArrangeCalls.segment("segmentProd", SegmentOp.PROD, data, ids, null);
  }

  /**
   * Returns a new array whose slice {@code i} is the maximum of the slices with the id {@code i},
   * or 0 if there is none. The ids ascend.
   */
  public INDArray segmentMax(INDArray data, INDArray ids) {
    return ArrangeCalls.segment("segmentMax", SegmentOp.MAX, data, ids, null);
  }

  /**
   * Returns a new array whose slice {@code i} is the minimum of the slices with the id {@code i},
   * or 0 if there is none. The ids ascend.
   */
  public INDArray segmentMin(INDArray data, INDArray ids) {
    return ArrangeCalls.segment("segmentMin", SegmentOp.MIN, data, ids, null);
  }

  /**
   * Returns a new array whose slice {@code i} is the mean of the slices with the id {@code i}, or 0
   * if there is none. The ids ascend.
   */
  public INDArray segmentMean(INDArray data, INDArray ids) {
    return ArrangeCalls.segment("segmentMean", SegmentOp.MEAN, data, ids, null);
  }

  /**
   * Returns a new array whose slice {@code i} is the sum of the slices with the id {@code i}, or 0
   * if there is none.
   */
  public INDArray unsortedSegmentSum(INDArray data, INDArray ids, int count) {
    return ArrangeCalls.segment("unsortedSegmentSum", SegmentOp.SUM, data, ids, (long) count);
  }

  /**
   * Returns a new array whose slice {@code i} is the product of the slices with the id {@code i},
   * or 1 if there is none.
   */
  public INDArray unsortedSegmentProd(INDArray data, INDArray ids, int count) {
    return ArrangeCalls.segment("unsortedSegmentProd", SegmentOp.PROD, data, ids, (long) count);
  }

  /**
   * Returns a new array whose slice {@code i} is the maximum of the slices with the id {@code i},
   * or the type's lowest value if there is none.
   */
  public INDArray unsortedSegmentMax(INDArray data, INDArray ids, int count) {
    return ArrangeCalls.segment("unsortedSegmentMax", SegmentOp.MAX, data, ids, (long) count);
  }

  /**
   * Returns a new array whose slice {@code i} is the minimum of the slices with the id {@code i},
   * or the type's highest value if there is none.
   */
  public INDArray unsortedSegmentMin(INDArray data, INDArray ids, int count) {
    return ArrangeCalls.segment("unsortedSegmentMin", SegmentOp.MIN, data, ids, (long) count);
  }

  /**
   * Returns a new array whose slice {@code i} is the mean of the slices with the id {@code i}, or 0
   * if there is none.
   */
  public INDArray unsortedSegmentMean(INDArray data, INDArray ids, int count) {
    return ArrangeCalls.segment("unsortedSegmentMean", SegmentOp.MEAN, data, ids, (long) count);
  }

  /**
   * Returns a new array whose slice {@code i} is the sum, over the root of their number, of the
   * slices with the id {@code i}, or 0 if there is none.
   */
  public INDArray unsortedSegmentSqrtN(INDArray data, INDArray ids, int count) {
    return ArrangeCalls.segment("unsortedSegmentSqrtN", SegmentOp.SQRT_N, data, ids, (long) count);
  }

  /** Returns a new array, with the number of segments given as an array of one element. */
  public INDArray unsortedSegmentSum(INDArray data, INDArray ids, INDArray count) {
    return unsortedSegmentSum(data, ids, onlyInt("unsortedSegmentSum", count));
  }

  /** Returns a new array, with the number of segments given as an array of one element. */
  public INDArray unsortedSegmentProd(INDArray data, INDArray ids, INDArray count) {
    return unsortedSegmentProd(data, ids, onlyInt("unsortedSegmentProd", count));
  }

  /** Returns a new array, with the number of segments given as an array of one element. */
  public INDArray unsortedSegmentMax(INDArray data, INDArray ids, INDArray count) {
    return unsortedSegmentMax(data, ids, onlyInt("unsortedSegmentMax", count));
  }

  /** Returns a new array, with the number of segments given as an array of one element. */
  public INDArray unsortedSegmentMin(INDArray data, INDArray ids, INDArray count) {
    return unsortedSegmentMin(data, ids, onlyInt("unsortedSegmentMin", count));
  }

  /** Returns a new array, with the number of segments given as an array of one element. */
  public INDArray unsortedSegmentMean(INDArray data, INDArray ids, INDArray count) {
    return unsortedSegmentMean(data, ids, onlyInt("unsortedSegmentMean", count));
  }

  /** Returns a new array, with the number of segments given as an array of one element. */
  public INDArray unsortedSegmentSqrtN(INDArray data, INDArray ids, INDArray count) {
    return unsortedSegmentSqrtN(data, ids, onlyInt("unsortedSegmentSqrtN", count));
  }

  /**
   * Returns a new FLOAT array with a last axis of {@code depth}, which is 1 at each index and 0
   * elsewhere.
   */
  public INDArray oneHot(INDArray indices, int depth) {
    return oneHot(indices, depth, -1, 1, 0);
  }

  /**
   * Returns a new FLOAT array with an axis of {@code depth}, which is {@code on} at each index and
   * {@code off} elsewhere.
   */
  public INDArray oneHot(INDArray indices, int depth, int axis, double on, double off) {
    return oneHot(indices, depth, axis, on, off, DataType.FLOAT);
  }

  /**
   * Returns a new array with an axis of {@code depth}, which is {@code on} at each index and {@code
   * off} elsewhere. An index outside the depth is {@code off} throughout.
   */
  public INDArray oneHot(
      INDArray indices, int depth, int axis, double on, double off, DataType type) {
    return ArrangeCalls.oneHot("oneHot", indices, depth, axis, on, off, type);
  }

  /**
   * Returns a new array with a last axis of {@code longest}, which is 1 below each length and 0
   * from there.
   */
  public INDArray sequenceMask(INDArray lengths, int longest, DataType type) {
    return Caller.as(
        "sequenceMask",
        () ->
            Nd4j.expandDims(lengths, required("sequenceMask", lengths).rank())
                .gt(Nd4j.linspace(DataType.LONG, 0L, longest, 1L))
                .castTo(type));
  }

  /**
   * Returns a new array with a last axis of the longest length, which is 1 below each length and 0
   * from there.
   */
  public INDArray sequenceMask(INDArray lengths, DataType type) {
    return Caller.as(
        "sequenceMask",
        () ->
            sequenceMask(
                lengths,
                required("sequenceMask", lengths).isEmpty()
                    ? 0
                    : Engine.toInt("sequenceMask", lengths.maxNumber().longValue()),
                type));
  }

  /** Returns copies of {@code count} equal parts along an axis. */
  public INDArray[] split(INDArray x, int count, int dimension) {
    return Caller.as("split", () -> copies(Nd4j.split(x, count, dimension)));
  }

  /** Returns copies of equal parts, whose number is given as an array of one element. */
  public INDArray[] split(INDArray x, INDArray count, int dimension) {
    return split(x, onlyInt("split", count), dimension);
  }

  /**
   * Returns copies of the {@code count} parts of the given sizes along an axis. One size may be -1,
   * for the rest.
   */
  public INDArray[] splitV(INDArray x, INDArray sizes, int count, int dimension) {
    return Caller.as(
        "splitV",
        () -> {
          if (required("splitV", sizes).length() != count) {
            throw new IllegalArgumentException(
                "splitV: " + sizes.length() + " sizes were given for " + count + " parts.");
          }
          return copies(
              ViewCalls.splitSizes("splitV", x, dimension, sizes.toLongArray())
                  .toArray(new INDArray[0]));
        });
  }

  /** Returns a copy of each of the {@code count} slices along an axis. */
  public INDArray[] unstack(INDArray x, int axis, int count) {
    return Caller.as(
        "unstack",
        () -> {
          Layout layout = Engine.value("unstack", x).layout();
          if (layout.extent(layout.axis("unstack", axis)) != count) {
            throw new IllegalArgumentException(
                "unstack: axis "
                    + axis
                    + " of the shape "
                    + Arrays.toString(x.shape())
                    + " does not have "
                    + count
                    + " slices.");
          }
          INDArray[] slices = new INDArray[count];
          Arrays.setAll(slices, i -> x.slice(i, axis).dup());
          return slices;
        });
  }

  /**
   * Returns a copy of {@code sizes} indices from {@code begins} on each axis. A size of -1 takes
   * the rest.
   */
  public INDArray slice(INDArray x, int[] begins, int... sizes) {
    return Caller.as(
        "slice",
        () ->
            ViewCalls.block(
                    "slice",
                    x,
                    Engine.toLongs("slice", begins),
                    Engine.toLongs("slice", sizes),
                    null)
                .dup());
  }

  /**
   * Returns a copy of what Python's {@code begin:end:stride} gives on each axis: bounds count from
   * either end and are clamped, and strides may be negative.
   */
  public INDArray stridedSlice(INDArray x, long[] begins, long[] ends, long... strides) {
    return stridedSlice(x, begins, ends, strides, 0, 0, 0, 0, 0);
  }

  /** Returns a copy of a strided slice whose bounds and strides are given as vectors. */
  public INDArray stridedSlice(INDArray x, INDArray begins, INDArray ends, INDArray strides) {
    return stridedSlice(x, begins, ends, strides, 0, 0, 0, 0, 0);
  }

  /**
   * Returns a copy of a strided slice with masks, whose bounds and strides are given as vectors.
   */
  public INDArray stridedSlice(
      INDArray x,
      INDArray begins,
      INDArray ends,
      INDArray strides,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    return Caller.as(
        "stridedSlice",
        () ->
            stridedSlice(
                x,
                required("stridedSlice", begins).toLongArray(),
                required("stridedSlice", ends).toLongArray(),
                required("stridedSlice", strides).toLongArray(),
                beginMask,
                endMask,
                ellipsisMask,
                newAxisMask,
                shrinkAxisMask));
  }

  /**
   * Returns a copy of a strided slice. Bit {@code i} of the masks makes entry {@code i}, in turn,
   * start at the edge, run to the edge, stand for all unnamed axes, add an axis, or be the point
   * {@code begins[i]}.
   */
  public INDArray stridedSlice(
      INDArray x,
      long[] begins,
      long[] ends,
      long[] strides,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    return Caller.as(
        "stridedSlice",
        () ->
            ViewCalls.stridedSlice(
                    "stridedSlice",
                    x,
                    begins,
                    ends,
                    strides,
                    new SliceMasks(beginMask, endMask, ellipsisMask, newAxisMask, shrinkAxisMask))
                .dup());
  }

  /** Returns a new array of the arrays end to end along an axis. */
  public INDArray concat(int dimension, INDArray... arrays) {
    return Nd4j.concat(dimension, arrays);
  }

  /** Returns a new array of the arrays along a new axis. */
  public INDArray stack(int axis, INDArray... arrays) {
    return Nd4j.stack(axis, arrays);
  }

  /** Returns a new array of whole copies of {@code x}. */
  public INDArray tile(INDArray x, int... counts) {
    return Nd4j.tile(x, counts);
  }

  /** Returns a new array with each slice along an axis repeated. */
  public INDArray repeat(INDArray x, INDArray counts, int axis) {
    return Caller.as(
        "repeat",
        () -> required("repeat", x).repeat(axis, required("repeat", counts).toLongArray()));
  }

  /** Returns a copy that runs backwards along {@code dimensions}. */
  public INDArray reverse(INDArray x, int... dimensions) {
    return Caller.as("reverse", () -> required("reverse", x).flip(dimensions).dup());
  }

  /** Returns a copy in another shape. */
  public INDArray reshape(INDArray x, long... shape) {
    return Caller.as("reshape", () -> required("reshape", x).reshape('c', shape).dup());
  }

  /** Returns a copy whose axis {@code i} is {@code axes[i]} of {@code x}. */
  public INDArray permute(INDArray x, int... axes) {
    return Caller.as(
        "permute",
        () ->
            (required("permute", axes).length == 0
                    ? Engine.transpose("permute", x)
                    : required("permute", x).permute(axes))
                .dup());
  }

  /** Returns a copy with the axes in reverse. */
  public INDArray transpose(INDArray x) {
    return Caller.as("transpose", () -> required("transpose", x).transpose().dup());
  }

  /** Returns a copy with a new axis of size 1; -1 puts it last. */
  public INDArray expandDims(INDArray x, int axis) {
    return Caller.as(
        "expandDims",
        () ->
            Nd4j.expandDims(
                    x,
                    axis < 0 && axis >= -required("expandDims", x).rank() - 1
                        ? axis + x.rank() + 1
                        : axis)
                .dup());
  }

  /** Returns a copy without an axis, which must have size 1. */
  public INDArray squeeze(INDArray x, int axis) {
    return Caller.as("squeeze", () -> Nd4j.squeeze(x, axis).dup());
  }

  /** Returns a new LONG matrix with a row of indices for each element that is not zero. */
  public INDArray where(INDArray mask) {
    return SelectionCalls.nonzero("where", mask);
  }

  /**
   * Returns a new array that has {@code yes} where the mask is not zero and {@code no} elsewhere.
   */
  public INDArray where(INDArray yes, INDArray no, INDArray mask) {
    return ArrayCalls.select("where", mask, yes, no);
  }

  /** Returns a copy that has {@code values} where the elements pass. */
  public INDArray replaceWhere(INDArray x, INDArray values, Condition condition) {
    return required("replaceWhere", condition).replaced("replaceWhere", x, values, Defaults.order);
  }

  /** Returns a copy that has {@code values} where the elements pass. */
  public INDArray replaceWhere(INDArray x, double values, Condition condition) {
    return required("replaceWhere", condition).replaced("replaceWhere", x, values);
  }

  /** Returns a new BOOL array that is true where the elements pass. */
  public INDArray matchCondition(INDArray x, Condition condition) {
    return required("matchCondition", condition).maskInDefaultOrder("matchCondition", x);
  }

  /** Returns a new LONG array of how many elements pass, along {@code dimensions} or along all. */
  public INDArray matchConditionCount(INDArray x, Condition condition) {
    return matchConditionCount(x, condition, false);
  }

  /** Returns a new LONG array of how many elements pass, along {@code dimensions} or along all. */
  public INDArray matchConditionCount(INDArray x, Condition condition, int... dimensions) {
    return matchConditionCount(x, condition, false, dimensions);
  }

  /** Returns a new LONG array of how many elements pass, along {@code dimensions} or along all. */
  public INDArray matchConditionCount(
      INDArray x, Condition condition, boolean keepDims, int... dimensions) {
    return required("matchConditionCount", condition)
        .count("matchConditionCount", x, keepDims, dimensions);
  }

  private static INDArray[] copies(INDArray[] views) {
    return Arrays.stream(views).map(INDArray::dup).toArray(INDArray[]::new);
  }

  private static int onlyInt(String op, INDArray count) {
    int[] values = Layouts.toInts(op, Caller.as(op, required(op, count)::toLongArray));
    if (values.length != 1) {
      throw new IllegalArgumentException(
          op + ": the count has " + values.length + " elements. It must have one.");
    }
    return values[0];
  }

  private static INDArray scattered(
      String op, ScatterOp row, INDArray x, INDArray indices, INDArray updates) {
    INDArray copy = Caller.as(op, required(op, x)::dup);
    SelectionCalls.scatterAlong(op, copy, row, updates, 0, indices, true);
    return copy;
  }
}
