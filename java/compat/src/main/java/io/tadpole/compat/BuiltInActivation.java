package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Pair;
import org.jspecify.annotations.Nullable;

/**
 * What the activation functions of this package share. Two are equal if they have the same class
 * and parameters.
 */
public abstract class BuiltInActivation extends BaseActivationFunction {
  private static final long serialVersionUID = 1;

  BuiltInActivation() {}

  /** Returns the gradient with respect to {@code in}, and changes neither argument. */
  abstract INDArray gradient(INDArray in, INDArray epsilon);

  boolean overwritesInput() {
    return true;
  }

  /**
   * Returns the gradient and null. As in ND4J, the gradient overwrites {@code in}, except for ReLU
   * and the identity.
   */
  @Override
  @SuppressWarnings(
      "NullAway") // ND4J's signature; a nullable type argument would break Kotlin overrides.
  public Pair<INDArray, INDArray> backprop(INDArray in, INDArray epsilon) {
    assertShape(in, epsilon);
    return new Pair<>(
        Results.deliver("backprop", gradient(in, epsilon), overwritesInput() ? in : null), null);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BuiltInActivation && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Returns the name of the function, with its parameters. */
  @Override
  public abstract String toString();
}
