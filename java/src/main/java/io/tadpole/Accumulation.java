package io.tadpole;

/** An op that reduces axes. ND4J has also called it ReduceOp and IndexAccumulation. */
public interface Accumulation extends Op {
  /** Sets the axes to reduce; none means all. */
  void setDimensions(int... dimensions);

  /** Returns whether the reduced axes stay, with size 1. */
  default boolean isKeepDims() {
    return false;
  }

  /** Returns the result of an op that has run and gave one element. */
  Number getFinalResult();
}
