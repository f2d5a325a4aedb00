package io.tadpole.autodiff;

import java.util.Iterator;

/** A source of batches, such as the compat artifact's DataSetIterator. */
public interface Batches<T extends Batch> extends Iterator<T> {
  /** Returns whether {@link #reset} works, as it must for more than one epoch. */
  boolean resetSupported();

  /** Goes back to the first batch. */
  void reset();
}
