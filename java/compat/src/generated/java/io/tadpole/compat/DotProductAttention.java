// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes nD4J's attention, each operand {@code [batch, features, positions]} or with heads after
 * the batch. The mask is {@code [batch, keys]}, and hides those where it is 0.
 */
public class DotProductAttention extends DynamicCustomOp {
  /** Gives a new array. */
  public DotProductAttention(
      INDArray queries, INDArray keys, INDArray values, @Nullable INDArray mask, boolean scaled) {
    super("dot_product_attention", new INDArray[0], null);
    addInputArgument(queries);
    addInputArgument(keys);
    addInputArgument(values);
    addInputArgument(present(mask));
    addIArgument(scaled ? 1 : 0);
    addIArgument(false ? 1 : 0);
  }

  /** Gives a new array. */
  public DotProductAttention(
      INDArray queries,
      INDArray keys,
      INDArray values,
      @Nullable INDArray mask,
      boolean scaled,
      boolean withWeights) {
    super("dot_product_attention", new INDArray[0], null);
    addInputArgument(queries);
    addInputArgument(keys);
    addInputArgument(values);
    addInputArgument(present(mask));
    addIArgument(scaled ? 1 : 0);
    addIArgument(withWeights ? 1 : 0);
  }
}
