package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Training and evaluation. Call these through {@link SameDiff}; this class only groups them. */
public abstract sealed class SDTraining extends SDFiles permits SameDiff {
  private List<Listener> listeners = List.of();

  SDTraining() {}

  /**
   * Sets how {@link #fit} trains, and starts the optimiser afresh. Only a graph that has just been
   * loaded keeps its optimiser's state, for an optimiser of the same class.
   */
  public void setTrainingConfig(TrainingConfig config) {
    graph().trainer.configure(required("setTrainingConfig", config));
  }

  /** Returns how {@link #fit} trains, or null if that has not been set. */
  public @Nullable TrainingConfig getTrainingConfig() {
    return graph().trainer.configOrNull();
  }

  /**
   * Takes one step of training on a batch, and returns the loss before it. Only trainable variables
   * that the loss depends on change, in place.
   *
   * @throws ArithmeticException if the loss is NaN or a gradient is not finite; nothing has changed
   *     then
   */
  public double fit(@Nullable Map<String, INDArray> placeholders) {
    return graph().trainer.step(placeholders, List.of(), null).totalLoss();
  }

  /**
   * Takes one step on a data set, whose arrays go to the placeholders that the configuration names.
   */
  public History fit(Batch batch, Listener... listeners) {
    return fit(List.of(required("fit", batch)), 1, listeners);
  }

  /** Takes a step on each batch in turn, {@code epochs} times over. */
  public History fit(List<? extends Batch> batches, int epochs, Listener... listeners) {
    return new Epochs(graph(), listeners).run(batches, epochs, null, 1);
  }

  /** Like {@link #fit(List, int, Listener...)}. An iterator that is at its end is reset. */
  public History fit(Batches<?> batches, int epochs, Listener... listeners) {
    return fit(batches, epochs, null, 1, listeners);
  }

  /**
   * The same, with the configuration's validation after the first epoch and each {@code frequency}
   * from there.
   */
  public History fit(
      Batches<?> batches,
      int epochs,
      @Nullable Batches<?> validation,
      int frequency,
      Listener... listeners) {
    return new Epochs(graph(), listeners)
        .run(
            Epochs.rewinding("fit", batches, epochs > 1),
            epochs,
            validation == null ? null : Epochs.rewinding("fit", validation, epochs > frequency),
            frequency);
  }

  /** Adds the values of {@code output} and each batch's labels to the evaluations. */
  public void evaluate(Batches<?> batches, String output, IEvaluation<?>... evaluations) {
    evaluate(batches, output, 0, evaluations);
  }

  /** The same, for batches with several arrays of labels. */
  public void evaluate(
      Batches<?> batches, String output, int labelIndex, IEvaluation<?>... evaluations) {
    Epochs.evaluate(
        "evaluate",
        graph(),
        Epochs.rewinding("evaluate", batches, false),
        Probe.of("evaluate", output, labelIndex, evaluations));
  }

  /** Like {@link #evaluate(Batches, String, IEvaluation...)}. */
  public void evaluate(
      List<? extends Batch> batches, String output, IEvaluation<?>... evaluations) {
    Epochs.evaluate("evaluate", graph(), batches, Probe.of("evaluate", output, 0, evaluations));
  }

  /** Returns a new builder of a fit's arguments. */
  public FitConfig fit() {
    return new FitConfig(graph());
  }

  /** Returns a new builder of an evaluation's arguments. */
  public EvaluationConfig evaluate() {
    return new EvaluationConfig(graph());
  }

  /** Returns a new builder of the arguments of a run over batches. */
  public OutputConfig output() {
    return new OutputConfig(graph());
  }

  /** Returns a new builder of one run's arguments. */
  public BatchOutputConfig batchOutput() {
    return new BatchOutputConfig(graph());
  }

  /**
   * Returns what {@link OutputConfig#exec} gives for {@code data}, which is a {@link Batch} or
   * {@link Batches}. A narrower type would make {@code output(null, name)} ambiguous.
   */
  public Map<String, INDArray> output(Object data, String... outputs) {
    OutputConfig config = output().output(outputs);
    if (data instanceof Batch batch) {
      return config.data(batch).joined("output");
    } else if (data instanceof Batches<?> batches) {
      return config.data(batches).joined("output");
    }
    throw new IllegalArgumentException(
        "output: it takes a map of arrays, a data set or an iterator, not "
            + (data == null ? null : data.getClass().getName())
            + ".");
  }

  /** Replaces the listeners that each fit over a data set tells. */
  public void setListeners(Listener... listeners) {
    this.listeners = checked("setListeners", listeners).toList();
  }

  /** Adds to them. */
  public void addListeners(Listener... more) {
    listeners = Stream.concat(listeners.stream(), checked("addListeners", more)).toList();
  }

  /** Like {@link #setListeners(Listener...)}. */
  public void setListeners(Collection<? extends Listener> listeners) {
    setListeners(required("setListeners", listeners).toArray(new Listener[0]));
  }

  /** Like {@link #addListeners(Listener...)}. */
  public void addListeners(Collection<? extends Listener> more) {
    addListeners(required("addListeners", more).toArray(new Listener[0]));
  }

  /** Returns them, in a list that cannot be changed. */
  public List<Listener> getListeners() {
    return listeners;
  }

  static <T> T given(@Nullable T batches, String setter) {
    if (batches == null) {
      throw new IllegalStateException(
          Caller.name("exec") + ": there are no batches. Call " + setter + " first.");
    }
    return batches;
  }

  static Stream<Listener> checked(String op, Listener[] listeners) {
    return Arrays.stream(required(op, listeners)).map(listener -> required(op, listener));
  }
}
