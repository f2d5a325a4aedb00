package io.tadpole;

import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Layout;

/** Makes ND4J's shape-info: rank, shape, strides, flags, element-wise stride and order. */
public final class ShapeInfoProvider {
  static final ShapeInfoProvider INSTANCE = new ShapeInfoProvider();

  private ShapeInfoProvider() {}

  /** Returns the shape-info of a new array, as a read-only buffer and as words. */
  public Pair<DataBuffer, long[]> createShapeInformation(long[] shape, DataType type) {
    return createShapeInformation(shape, Defaults.order, type);
  }

  /** Returns the shape-info of a new array, as a read-only buffer and as words. */
  public Pair<DataBuffer, long[]> createShapeInformation(long[] shape, char order, DataType type) {
    return describe(ViewCalls.dense("createShapeInformation", shape, order), type);
  }

  /**
   * Returns a shape-info, as a read-only buffer and as words. Its element-wise stride and emptiness
   * are worked out, whatever is given.
   */
  public Pair<DataBuffer, long[]> createShapeInformation(
      long[] shape,
      long[] strides,
      long elementWiseStride,
      char order,
      DataType type,
      boolean empty) {
    return describe(
        ViewCalls.strided(
            "createShapeInformation",
            shape,
            strides,
            Layouts.UNBOUNDED / 2,
            order,
            Layouts.UNBOUNDED),
        type);
  }

  private static Pair<DataBuffer, long[]> describe(Layout layout, DataType type) {
    long[] words = ViewCalls.shapeInfo("createShapeInformation", layout, type);
    return new Pair<>(DataBuffer.constant(words), words);
  }
}
