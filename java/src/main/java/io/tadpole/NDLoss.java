package io.tadpole;

/**
 * Losses. See {@link Nd4j#loss()}.
 *
 * <p>Labels have the shape of the predictions, and are cast to their type. Weights are broadcast to
 * the losses; null weighs all alike. A label or a weight of 0 leaves out an infinite term. HALF and
 * BFLOAT16 are computed as FLOAT, and the loss is rounded once.
 */
public final class NDLoss extends LossFormulas {
  /** Makes one. They are all alike. */
  public NDLoss() {}
}
