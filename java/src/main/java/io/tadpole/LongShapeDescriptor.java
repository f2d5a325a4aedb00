package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An array's type, shape, strides and order, without its elements. It is immutable. */
public final class LongShapeDescriptor {
  private final Layout layout;
  private final DataType type;

  LongShapeDescriptor(Layout layout, DataType type) {
    this.layout = layout;
    this.type = type;
  }

  /** Returns the description of a new array of {@code shape}. */
  public static LongShapeDescriptor fromShape(long[] shape, DataType type) {
    return new LongShapeDescriptor(
        ViewCalls.dense("fromShape", shape, Defaults.order), required("fromShape", type));
  }

  /** Returns the description of a new array of {@code shape}. */
  public static LongShapeDescriptor fromShape(int[] shape, DataType type) {
    return new LongShapeDescriptor(
        ViewCalls.dense("fromShape", toLongs("fromShape", shape), Defaults.order),
        required("fromShape", type));
  }

  /** Returns the type of the elements. */
  public DataType dataType() {
    return type;
  }

  /** Returns the same description with another type. */
  public LongShapeDescriptor asDataType(DataType other) {
    return new LongShapeDescriptor(layout, required("asDataType", other));
  }

  /** Returns the number of axes. */
  public int rank() {
    return layout.rank();
  }

  /** Returns a copy of the size of each axis. */
  public long[] getShape() {
    return layout.shape();
  }

  /** Returns a copy of the step along each axis. */
  public long[] getStride() {
    return layout.strides();
  }

  /** Returns {@code 'c'} or {@code 'f'}. */
  public char getOrder() {
    return layout.order();
  }

  /** Returns whether an axis has size 0. */
  public boolean isEmpty() {
    return layout.length() == 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LongShapeDescriptor descriptor
        && toString().equals(descriptor.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return type
        + " "
        + Arrays.toString(getShape())
        + ", strides "
        + Arrays.toString(getStride())
        + ", order "
        + getOrder();
  }
}
