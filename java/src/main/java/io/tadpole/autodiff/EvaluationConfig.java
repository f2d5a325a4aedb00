package io.tadpole.autodiff;

import io.tadpole.internal.Caller;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of an evaluation, given one by one. See {@link SameDiff#evaluate()}. Each method
 * but {@link #exec} returns {@code this}.
 */
public final class EvaluationConfig {
  private final SameDiff graph;
  private final List<Probe> probes = new ArrayList<>();
  private @Nullable Iterable<? extends Batch> batches;

  EvaluationConfig(SameDiff graph) {
    this.graph = graph;
  }

  /** Sets the batches. An iterator that is at its end is reset. */
  public EvaluationConfig data(Batches<?> source) {
    batches = Epochs.rewinding("data", source, false);
    return this;
  }

  /** Adds evaluations of a variable against one of each batch's labels. */
  public EvaluationConfig evaluate(String output, int labelIndex, IEvaluation<?>... evaluations) {
    probes.addAll(Probe.of("evaluate", output, labelIndex, evaluations));
    return this;
  }

  /** Adds evaluations of a variable against one of each batch's labels. */
  public EvaluationConfig evaluate(
      SDVariable output, int labelIndex, IEvaluation<?>... evaluations) {
    return evaluate(graph.checkOwn("evaluate", output).name(), labelIndex, evaluations);
  }

  /** Adds evaluations of a variable against each batch's first labels. */
  public EvaluationConfig evaluate(String output, IEvaluation<?>... evaluations) {
    return evaluate(output, 0, evaluations);
  }

  /** Adds evaluations of a variable against each batch's first labels. */
  public EvaluationConfig evaluate(SDVariable output, IEvaluation<?>... evaluations) {
    return evaluate(output, 0, evaluations);
  }

  /** Adds every batch to the evaluations, and returns them. */
  public EvaluationRecord exec() {
    Epochs.evaluate(
        "exec", graph, Caller.as("exec", () -> SDTraining.given(batches, "data")), probes);
    return new EvaluationRecord(List.copyOf(probes));
  }
}
