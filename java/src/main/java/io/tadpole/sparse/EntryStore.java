package io.tadpole.sparse;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.SparseCalls;
import io.tadpole.internal.call.SparseEntries;
import io.tadpole.internal.call.SparseWindow;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Region;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The entries that a sparse array and its views share.
 *
 * <p>An insert into sorted arrays moves all that follows it, so edits wait in a map and are merged
 * in batches. A read may cause a merge, which is why every method takes the lock.
 *
 * <p>The store belongs to the scope in which it was made, and so does all that is derived from it
 * later, in whatever scope that happens.
 */
final class EntryStore {
  private static final int SMALLEST_BATCH = 1024;

  /** Sorting the entries along an axis costs about as much as this many passes over them. */
  private static final int PASSES_BEFORE_SORTING = 8;

  final DataType type;

  /** Values that are cast to the type already; a zero is a removal. */
  private final Map<long[], Number> edits = new TreeMap<>(Arrays::compare);

  private SparseEntries merged;
  private long count;

  /**
   * Stands for the present contents, so that a view can tell whether what it derived still holds.
   */
  private Object version = new Object();

  private @Nullable INDArray cell;

  private @Nullable Region region = Region.current();

  /**
   * For each axis, the positions of the merged entries in its order, once views have needed them.
   */
  private final Map<Long, INDArray> sortedAlong = new HashMap<>();

  private int passes;

  EntryStore(SparseEntries entries) {
    merged = entries;
    type = entries.values().dataType();
    count = entries.values().length();
  }

  synchronized boolean isClosed() {
    return region != null && region.hasEnded();
  }

  private void checkOpen(String op) {
    if (isClosed()) {
      throw new IllegalStateException(
          Caller.name(op)
              + ": the sparse array was closed when its scope ended. Let it out with keep or"
              + " detach.");
    }
  }

  /** Moves to the scope around {@code scope}, if this is in that one or one inside it. */
  synchronized void keep(String op, Scope scope) {
    checkOpen(op);
    // An array that stands for the store, so that the rule for dense arrays decides.
    INDArray token = Nd4j.zeros(type, 1L);
    adopt(token);
    moveTo(Handle.valueOf(scope.keep(token)).storage().region());
  }

  synchronized void detach(String op) {
    checkOpen(op);
    moveTo(null);
  }

  private void moveTo(@Nullable Region other) {
    if (other != region) {
      region = other;
      adopt(merged);
      // What was derived stays behind, and is made again if it is needed.
      sortedAlong.clear();
      version = new Object();
    }
  }

  /** Gives arrays that were derived from the entries the store's lifetime. */
  synchronized void adopt(INDArray... arrays) {
    for (INDArray array : arrays) {
      Handle.valueOf(array).storage().join(region);
    }
  }

  private SparseEntries adopt(SparseEntries entries) {
    adopt(entries.indices(), entries.values());
    return entries;
  }

  /** Returns the entries that {@code window} shows. */
  SparseEntries extract(String op, SparseWindow window) {
    SparseEntries all;
    INDArray sorted;
    synchronized (this) {
      all = entries(op);
      sorted = sortedFor(op, window);
    }
    return adopt(SparseCalls.extract(op, window, all, sorted));
  }

  /** Returns what spares a view across the stored order a pass, once passes have cost as much. */
  private @Nullable INDArray sortedFor(String op, SparseWindow window) {
    long axis = SparseCalls.narrowestAxis(op, window, merged.shape());
    INDArray sorted = sortedAlong.get(axis);
    if (sorted == null && axis > 0 && ++passes > PASSES_BEFORE_SORTING) {
      sorted = SparseCalls.sortedAlong(op, merged, axis);
      adopt(sorted);
      sortedAlong.put(axis, sorted);
    }
    return sorted;
  }

  synchronized long count(String op) {
    checkOpen(op);
    return count;
  }

  synchronized Object version(String op) {
    checkOpen(op);
    return version;
  }

  synchronized Number get(String op, long[] index) {
    checkOpen(op);
    Number edited = edits.get(index);
    if (edited != null) {
      return edited;
    }
    long position = SparseCalls.find(op, merged, index);
    return position < 0 ? cast(0) : merged.values().getNumber(position);
  }

  synchronized void put(String op, long[] index, Number given) {
    Number value = cast(given);
    int change = presence(value) - presence(get(op, index));
    if (edits.size() >= Math.max(SMALLEST_BATCH, count / 8)) {
      entries(op);
    }
    edits.put(index, value);
    count += change;
    version = new Object();
  }

  private static int presence(Number value) {
    return value.doubleValue() == 0 ? 0 : 1;
  }

  private Number cast(Number value) {
    if (cell == null) {
      cell = Nd4j.zeros(type, 1L).detach();
    }
    return cell.assign(value).getNumber(0);
  }

  /** Returns every entry. Later edits leave what is returned as it is. */
  synchronized SparseEntries entries(String op) {
    checkOpen(op);
    if (edits.isEmpty()) {
      return merged;
    }
    INDArray indices =
        ArrayCalls.zeros(op, DataType.LONG, new long[] {edits.size(), merged.shape().length}, 'c');
    INDArray values = ArrayCalls.zeros(op, type, new long[] {edits.size()}, 'c');
    long row = 0;
    for (Map.Entry<long[], Number> edit : edits.entrySet()) {
      for (int axis = 0; axis < merged.shape().length; axis++) {
        indices.putScalar(row, axis, edit.getKey()[axis]);
      }
      if (edit.getValue() instanceof Double real) {
        values.putScalar(row++, real.doubleValue());
      } else {
        values.putScalar(row++, edit.getValue().longValue());
      }
    }
    merged =
        adopt(SparseCalls.update(op, merged, new SparseEntries(merged.shape(), indices, values)));
    edits.clear();
    sortedAlong.clear();
    passes = 0;
    return merged;
  }
}
