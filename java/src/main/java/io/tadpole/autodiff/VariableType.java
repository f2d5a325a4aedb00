package io.tadpole.autodiff;

/** Where an {@link SDVariable}'s value comes from. */
public enum VariableType {
  /** An array that training changes. */
  VARIABLE,
  /** An array that training leaves alone. */
  CONSTANT,
  /** The result of an op. */
  ARRAY,
  /** An array that the caller gives for each evaluation. */
  PLACEHOLDER
}
