package io.tadpole;

/** An op that draws random numbers: from {@link Nd4j#getRandom}, unless it is given a generator. */
public interface RandomOp extends Op {
  /** Does the work with {@code random}, and returns {@link #z}. */
  INDArray compute(Random random);
}
