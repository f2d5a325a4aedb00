// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Condition;
import io.tadpole.INDArray;
import java.util.List;

/**
 * Computes a vector of the elements of {@code x} that meet a condition, and their LONG count.
 * {@code mode} is a number of {@code Conditions.fromInt}, and they are compared with {@code y} or
 * else with {@code value}.
 */
public class Choose extends DynamicCustomOp {
  /** Gives a new array. */
  public Choose(INDArray[] inputs, Condition condition) {
    super("choose", inputs, null);
    addIArgument(condition.conditionType().index);
    addTArgument(condition.getValue());
  }

  /** Gives a new array. {@code integers} plays no part. */
  public Choose(
      INDArray[] inputs, List<Integer> integers, List<Double> reals, Condition condition) {
    super("choose", inputs, null);
    addIArgument(condition.conditionType().index);
    addTArgument(reals.isEmpty() ? condition.getValue() : reals.get(0));
  }
}
