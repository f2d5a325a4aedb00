package io.tadpole.nd4j;

import static io.tadpole.NDArrayIndex.interval;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataBuffer;
import org.nd4j.linalg.api.concurrency.AffinityManager;
import org.nd4j.linalg.workspace.ND4JWorkspaceException;
import org.nd4j.linalg.workspace.WorkspaceUtils;

/** Takes one array across, in either direction. ND4J's namesakes are written out in full. */
final class Crossing {
  private static final long PIECE_BYTES = 16 << 20;
  private static final Cleaner CLEANER = Cleaner.create();

  private Crossing() {}

  static <T> T required(String op, @Nullable T argument) {
    if (argument == null) {
      throw new NullPointerException(op + ": an argument is null.");
    }
    return argument;
  }

  static org.nd4j.linalg.api.ndarray.INDArray out(INDArray array) {
    if (required("toNd4j", array).wasClosed()) {
      throw new IllegalStateException("toNd4j: the array was closed.");
    }
    var type = org.nd4j.linalg.api.buffer.DataType.valueOf(array.dataType().name());
    if (array.length() == 0) {
      return array.rank() == 0
          ? org.nd4j.linalg.factory.Nd4j.empty(type)
          : org.nd4j.linalg.factory.Nd4j.create(type, array.shape());
    }
    char order = orderOf(array.shape(), array.stride(), array.ordering());
    if (order == 0) {
      try (INDArray dense = array.dup('c')) {
        return out(dense);
      }
    }
    if (array.length() <= Integer.MAX_VALUE / array.dataType().width()) {
      ByteBuffer bytes = array.asByteBuffer();
      // ND4J has no read-only array, and a write to a read-only mapping would end the JVM.
      if (!bytes.isReadOnly()) {
        return lend(bytes, type, array, order);
      }
    }
    var copy = org.nd4j.linalg.factory.Nd4j.createUninitializedDetached(type, order, array.shape());
    inPieces(array, order, copy.data(), INDArray::copyTo);
    org.nd4j.linalg.factory.Nd4j.getAffinityManager()
        .tagLocation(copy, AffinityManager.Location.HOST);
    return copy;
  }

  private static org.nd4j.linalg.api.ndarray.INDArray lend(
      ByteBuffer bytes, org.nd4j.linalg.api.buffer.DataType type, INDArray array, char order) {
    BytePointer start = new BytePointer(bytes);
    DataBuffer buffer = org.nd4j.linalg.factory.Nd4j.createBuffer(start, array.length(), type);
    // ND4J keeps only the address. Its views keep this buffer reachable, and so the memory.
    CLEANER.register(buffer, () -> Reference.reachabilityFence(bytes));
    long[] shape = array.shape();
    var lent =
        org.nd4j.linalg.factory.Nd4j.create(buffer, shape, strides(shape, order), 0, order, type);
    // ND4J's close is not safe against its other threads, and here it would free nothing.
    lent.setCloseable(false);
    return lent;
  }

  static INDArray in(org.nd4j.linalg.api.ndarray.INDArray array) {
    if (required("toTadpole", array).wasClosed()) {
      throw new IllegalStateException("toTadpole: the array was closed.");
    }
    try {
      WorkspaceUtils.assertValidArray(array, null);
    } catch (ND4JWorkspaceException e) {
      throw new IllegalStateException(
          "toTadpole: the array's workspace has ended. Convert or detach it before that.", e);
    }
    if (array.isCompressed()) {
      return in(org.nd4j.linalg.factory.Nd4j.getCompressor().decompress(array));
    }
    DataType type = typeOf(array.dataType().name());
    if (array.isEmpty()) {
      return array.rank() == 0 ? Nd4j.empty(type) : Nd4j.create(type, array.shape());
    }
    boolean whole =
        array.data().offset() == 0 && orderOf(array.shape(), array.stride(), array.ordering()) != 0;
    var dense = whole ? array : array.dup('c');
    org.nd4j.linalg.factory.Nd4j.getAffinityManager()
        .ensureLocation(dense, AffinityManager.Location.HOST);
    char order = orderOf(dense.shape(), dense.stride(), dense.ordering());
    INDArray copy = Nd4j.createUninitialized(type, dense.shape(), order);
    inPieces(copy, order, dense.data(), INDArray::copyFrom);
    return copy;
  }

  private static DataType typeOf(String name) {
    return Arrays.stream(DataType.values())
        .filter(type -> type.name().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "toTadpole: Tadpole has no " + name + " arrays, only numbers and booleans."));
  }

  /** Pairs each run of a dense array with its bytes in ND4J's buffer, which may pass 2 GiB. */
  private static void inPieces(
      INDArray dense, char order, DataBuffer buffer, BiConsumer<INDArray, ByteBuffer> move) {
    int width = dense.dataType().width();
    long length = dense.length();
    long step = PIECE_BYTES / width;
    try {
      INDArray flat = dense.reshape(order, new long[] {length});
      for (long first = 0; first < length; first += step) {
        long end = Math.min(length, first + step);
        BytePointer piece = new BytePointer(buffer.pointer());
        piece.capacity(length * width).limit(end * width).position(first * width);
        move.accept(
            flat.get(interval(first, end)), piece.asByteBuffer().order(ByteOrder.nativeOrder()));
      }
    } finally {
      Reference.reachabilityFence(buffer);
    }
  }

  /** Returns the order in which a layout is dense, {@code preferred} if in both, or 0 for none. */
  private static char orderOf(long[] shape, long[] strides, char preferred) {
    for (char order : new char[] {preferred == 'f' ? 'f' : 'c', preferred == 'f' ? 'c' : 'f'}) {
      long[] dense = strides(shape, order);
      boolean agrees = true;
      for (int axis = 0; axis < shape.length; axis++) {
        agrees &= shape[axis] == 1 || strides[axis] == dense[axis];
      }
      if (agrees) {
        return order;
      }
    }
    return 0;
  }

  private static long[] strides(long[] shape, char order) {
    long[] strides = new long[shape.length];
    long step = 1;
    for (int i = 0; i < shape.length; i++) {
      int axis = order == 'f' ? i : shape.length - 1 - i;
      strides[axis] = step;
      step *= shape[axis];
    }
    return strides;
  }
}
