package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.Results;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An array of a run, with a count of those who will still read its memory. The last one closes it,
 * so the next result finds that memory in the cache.
 */
final class Tracked {
  final INDArray array;

  /** This, the array that this is a view of, or null if the memory is not the run's own. */
  private final @Nullable Tracked owner;

  private int readers;

  private Tracked(INDArray array, boolean owns, @Nullable Tracked viewed) {
    this.array = array;
    owner = owns ? this : viewed;
    retain();
  }

  /** Returns a variable's or a caller's array, which a run never closes or writes. */
  static Tracked lent(INDArray array) {
    return new Tracked(array, false, null);
  }

  /** Returns a new array of the run's own, with one reader. */
  static Tracked own(INDArray array) {
    return new Tracked(array, true, null);
  }

  /** Returns a kernel's result, with one reader. It may be a view of one of the {@code sources}. */
  static Tracked of(Evaluated result, List<Tracked> sources) {
    if (result.view() == null) {
      return own(Results.of(result, List.of()));
    }
    Tracked viewed = sources.get((int) result.view().source()).owner;
    return new Tracked(Results.of(result, arrays(sources)), false, viewed);
  }

  static List<INDArray> arrays(List<Tracked> all) {
    return all.stream().map(tracked -> tracked.array).toList();
  }

  void retain() {
    if (owner != null) {
      owner.readers++;
    }
  }

  void release() {
    if (owner != null && --owner.readers == 0) {
      owner.array.close();
    }
  }

  /** Returns whether the one reader may write it. A view may repeat elements, so it never is. */
  boolean isWritable() {
    return owner == this && readers == 1;
  }
}
