package io.tadpole;

/** ND4J's executioner. Call these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Execution extends LinearAlgebra permits Serialization {
  Execution() {}

  /** Returns the executioner, which runs op objects. */
  public static OpExecutioner getExecutioner() {
    return OpExecutioner.INSTANCE;
  }

  /** Runs {@code op} and returns its result, {@link Op#z}. */
  public static INDArray exec(Op op) {
    return getExecutioner().exec(op);
  }

  /** Runs {@code op} and returns its outputs. */
  public static INDArray[] exec(CustomOp op) {
    return getExecutioner().exec(op);
  }
}
