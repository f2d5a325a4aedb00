package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Listed positions of an axis, in any order and with repeats. Negative ones count from the end. */
public final class SpecifiedIndex implements INDArrayIndex {
  private final long[] indexes;

  /** Makes the index of a copy of the positions. */
  public SpecifiedIndex(long... indexes) {
    this.indexes = required("SpecifiedIndex", indexes).clone();
  }

  /** Makes the index of a copy of the positions. */
  public SpecifiedIndex(int... indexes) {
    this.indexes = toLongs("SpecifiedIndex", indexes);
  }

  /** Returns a copy of the positions. */
  public long[] getIndexes() {
    return indexes.clone();
  }

  @Override
  public long offset() {
    return indexes.length == 0 ? 0 : indexes[0];
  }

  @Override
  public long end() {
    return indexes.length == 0 ? 0 : indexes[indexes.length - 1];
  }

  @Override
  public long length() {
    return indexes.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SpecifiedIndex listed && Arrays.equals(indexes, listed.indexes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(indexes);
  }

  @Override
  public String toString() {
    return "SpecifiedIndex" + Arrays.toString(indexes);
  }
}
