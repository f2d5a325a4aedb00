package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a fit, given one by one. See {@link SameDiff#fit()}. Each method but {@link
 * #exec} returns {@code this}.
 */
public final class FitConfig {
  private final SameDiff graph;
  private final List<Listener> listeners = new ArrayList<>();
  private @Nullable Batches<?> training;
  private @Nullable Batches<?> validation;
  private int epochs;
  private int frequency = 1;

  FitConfig(SameDiff graph) {
    this.graph = graph;
  }

  /** Sets the batches to train on. */
  public FitConfig train(Batches<?> batches) {
    training = required("train", batches);
    return this;
  }

  /** Sets the batches to train on, and the number of passes over them. */
  public FitConfig train(Batches<?> batches, int epochs) {
    return train(batches).epochs(epochs);
  }

  /** Sets the number of passes. */
  public FitConfig epochs(int epochs) {
    this.epochs = epochs;
    return this;
  }

  /** Sets the batches to validate on. */
  public FitConfig validate(@Nullable Batches<?> batches) {
    validation = batches;
    return this;
  }

  /** Sets the batches to validate on, and the epochs from one validation to the next. */
  public FitConfig validate(@Nullable Batches<?> batches, int frequency) {
    return validate(batches).validationFrequency(frequency);
  }

  /** Sets the epochs from one validation to the next, which at first is 1. */
  public FitConfig validationFrequency(int frequency) {
    this.frequency = frequency;
    return this;
  }

  /** Adds listeners for this fit. */
  public FitConfig listeners(Listener... more) {
    listeners.addAll(SDTraining.checked("listeners", more).toList());
    return this;
  }

  /** Trains. */
  public History exec() {
    return Caller.as(
        "exec",
        () ->
            graph.fit(
                SDTraining.given(training, "train"),
                epochs,
                validation,
                frequency,
                listeners.toArray(new Listener[0])));
  }
}
