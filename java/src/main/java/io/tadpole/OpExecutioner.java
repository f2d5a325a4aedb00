package io.tadpole;

import io.tadpole.internal.call.Bridge;
import java.util.List;

/** Runs op objects, at once and on the calling thread. See {@link Nd4j#getExecutioner}. */
public final class OpExecutioner {
  static final OpExecutioner INSTANCE = new OpExecutioner();

  private OpExecutioner() {}

  /** Runs {@code op} and returns its result, {@link Op#z}. */
  public INDArray exec(Op op) {
    return Bridge.required("exec", op).compute();
  }

  /** Runs {@code op} with the generator {@code random}, and returns its result. */
  public INDArray exec(RandomOp op, Random random) {
    return Bridge.required("exec", op).compute(Bridge.required("exec", random));
  }

  /** Returns what {@link CustomOp#calculateOutputShape} gives. */
  public List<LongShapeDescriptor> calculateOutputShape(CustomOp op) {
    return Bridge.required("calculateOutputShape", op).calculateOutputShape();
  }

  /** Returns new arrays of zeros, of the types and shapes of the outputs of {@code op}. */
  public INDArray[] allocateOutputArrays(CustomOp op) {
    return Bridge.required("allocateOutputArrays", op).calculateOutputShape().stream()
        .map(Nd4j::create)
        .toArray(INDArray[]::new);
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
