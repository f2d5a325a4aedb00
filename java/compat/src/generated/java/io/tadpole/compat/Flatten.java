// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the elements of all {@code inputs} as one vector, those of each counted in {@code
 * order}, which is {@code 'c'} or {@code 'f'}.
 */
public class Flatten extends DynamicCustomOp {
  /** Gives a new array. */
  public Flatten(char letter, INDArray... inputs) {
    super("flatten", inputs, null);
    addIArgument(letter);
  }

  /** Gives a new array. */
  public Flatten(INDArray[] inputs, String letter) {
    super("flatten", inputs, null);
    addIArgument(letter.charAt(0));
  }

  /** Gives a new array. */
  public Flatten(INDArray x, String letter) {
    super("flatten", present(x), null);
    addIArgument(letter.charAt(0));
  }

  /** Writes to {@code z}. */
  public Flatten(@Nullable INDArray z, INDArray... inputs) {
    super("flatten", inputs, present(z));
    addIArgument(z == null ? 'c' : z.ordering());
  }
}
