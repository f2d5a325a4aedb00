package io.tadpole;

import io.tadpole.internal.call.Bridge;

/** Runs op objects, at once and on the calling thread. See {@link Nd4j#getExecutioner}. */
public final class OpExecutioner {
  static final OpExecutioner INSTANCE = new OpExecutioner();

  private OpExecutioner() {}

  /** Runs {@code op} and returns its result, {@link Op#z}. */
  public INDArray exec(Op op) {
    return Bridge.required("exec", op).compute();
  }

  /** Runs {@code op} and returns its outputs. */
  public INDArray[] exec(CustomOp op) {
    return execAndReturn(Bridge.required("exec", op)).outputArguments().toArray(new INDArray[0]);
  }

  /**
   * Runs {@code op} along {@code dimensions} and returns its result. {@code Integer.MAX_VALUE}
   * means all axes.
   *
   * @deprecated give the axes to the op's constructor
   */
  @Deprecated
  public INDArray exec(Accumulation op, int... dimensions) {
    Bridge.required("exec", op).setDimensions(dimensions);
    return op.compute();
  }

  /** Runs {@code op} and returns it. */
  public <T extends Op> T execAndReturn(T op) {
    Bridge.required("execAndReturn", op).compute();
    return op;
  }

  /** Runs {@code op} and returns it. */
  public <T extends CustomOp> T execAndReturn(T op) {
    Bridge.required("execAndReturn", op).compute();
    return op;
  }

  /** Returns at once: ND4J waits here for queued work, and no op is ever queued. */
  public void commit() {}
}
