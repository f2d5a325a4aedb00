package io.tadpole.sparse;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.SparseCalls;
import io.tadpole.internal.call.SparseEntries;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The entries that a sparse array and its views share.
 *
 * <p>An insert into sorted arrays moves all that follows it, so edits wait in a map and are merged
 * in batches. A read may cause a merge, which is why every method takes the lock.
 */
final class EntryStore {
  private static final int SMALLEST_BATCH = 1024;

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

  EntryStore(SparseEntries entries) {
    merged = detached(entries);
    type = entries.values().dataType();
    count = entries.values().length();
  }

  synchronized long count() {
    return count;
  }

  synchronized Object version() {
    return version;
  }

  synchronized Number get(String op, long[] index) {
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
        detached(
            SparseCalls.update(op, merged, new SparseEntries(merged.shape(), indices, values)));
    edits.clear();
    return merged;
  }

  /** Takes the entries out of any scope: a sparse array lives as long as it is reachable. */
  static SparseEntries detached(SparseEntries entries) {
    entries.indices().detach();
    entries.values().detach();
    return entries;
  }
}
