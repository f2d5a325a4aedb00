package io.tadpole.compat;

import java.io.Serializable;

/** The two parts of a data set. See {@link DataSet#splitTestAndTrain(int)}. */
public class SplitTestAndTrain implements Serializable {
  private static final long serialVersionUID = 1;

  private DataSet train;
  private DataSet test;

  /** Holds the two parts. */
  public SplitTestAndTrain(DataSet train, DataSet test) {
    this.train = train;
    this.test = test;
  }

  /** Returns the part to learn from. */
  public DataSet getTrain() {
    return train;
  }

  /** Returns the part to test on. */
  public DataSet getTest() {
    return test;
  }

  /** Replaces the part to learn from. */
  public void setTrain(DataSet train) {
    this.train = train;
  }

  /** Replaces the part to test on. */
  public void setTest(DataSet test) {
    this.test = test;
  }
}
