package io.tadpole.compat;

import java.io.Serializable;

/** A change that an iterator makes to each batch. */
public interface DataSetPreProcessor extends Serializable {
  /** Changes {@code data} in place. */
  void preProcess(DataSet data);
}
