package io.tadpole.autodiff;

/** What a graph is doing when it tells a {@link Listener}. */
public enum Operation {
  /** Training on batches. */
  TRAINING,
  /** Validating between epochs. */
  TRAINING_VALIDATION,
  /** Computing outputs, of which no listener hears here. */
  INFERENCE,
  /** Evaluating, of which no listener hears here. */
  EVALUATION
}
