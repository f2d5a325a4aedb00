// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes that attention for several heads, each with its projections {@code [heads, projected,
 * features]} of the three inputs. {@code mixing} is {@code [heads * projected values, outputs]}.
 */
public class MultiHeadDotProductAttention extends DynamicCustomOp {
  /** Gives a new array. */
  public MultiHeadDotProductAttention(
      INDArray queries,
      INDArray keys,
      INDArray values,
      INDArray queryWeights,
      INDArray keyWeights,
      INDArray valueWeights,
      INDArray mixing,
      @Nullable INDArray mask,
      boolean scaled) {
    super("multi_head_dot_product_attention", new INDArray[0], null);
    addInputArgument(queries);
    addInputArgument(keys);
    addInputArgument(values);
    addInputArgument(queryWeights);
    addInputArgument(keyWeights);
    addInputArgument(valueWeights);
    addInputArgument(mixing);
    addInputArgument(present(mask));
    addIArgument(scaled ? 1 : 0);
    addIArgument(false ? 1 : 0);
  }

  /** Gives a new array. */
  public MultiHeadDotProductAttention(
      INDArray queries,
      INDArray keys,
      INDArray values,
      INDArray queryWeights,
      INDArray keyWeights,
      INDArray valueWeights,
      INDArray mixing,
      @Nullable INDArray mask,
      boolean scaled,
      boolean withWeights) {
    super("multi_head_dot_product_attention", new INDArray[0], null);
    addInputArgument(queries);
    addInputArgument(keys);
    addInputArgument(values);
    addInputArgument(queryWeights);
    addInputArgument(keyWeights);
    addInputArgument(valueWeights);
    addInputArgument(mixing);
    addInputArgument(present(mask));
    addIArgument(scaled ? 1 : 0);
    addIArgument(withWeights ? 1 : 0);
  }
}
