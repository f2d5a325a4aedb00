package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.Caller;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a run over batches, given one by one. See {@link SameDiff#output()}. A method
 * that sets one returns {@code this}. The training configuration names the batches' placeholders.
 */
public final class OutputConfig {
  private final SameDiff graph;
  private final List<SDVariable> outputs = new ArrayList<>();
  private @Nullable Iterable<? extends Batch> batches;

  OutputConfig(SameDiff graph) {
    this.graph = graph;
  }

  /** Adds outputs by name. */
  public OutputConfig output(String... names) {
    outputs.addAll(graph.findAll("output", Arrays.asList(required("output", names))));
    return this;
  }

  /** Adds outputs. */
  public OutputConfig output(SDVariable... variables) {
    outputs.addAll(graph.checkAllOwn("output", variables));
    return this;
  }

  /** Sets the only batch. */
  public OutputConfig data(Batch batch) {
    batches = List.of(required("data", batch));
    return this;
  }

  /** Sets the batches. An iterator that is at its end is reset. */
  public OutputConfig data(Batches<?> source) {
    batches = Epochs.rewinding("data", source, false);
    return this;
  }

  /** Returns a new array for each output, of all batches joined along the first axis. */
  public Map<String, INDArray> exec() {
    return joined("exec");
  }

  /** Returns that array of the only output. */
  public INDArray execSingle() {
    String name = single("execSingle", outputs).get(0).name();
    return Objects.requireNonNull(joined("execSingle").get(name));
  }

  /** Returns new arrays of the outputs, batch by batch. */
  public List<Map<String, INDArray>> execBatches() {
    return run("execBatches", outputs).stream()
        .map(values -> SameDiff.byName(outputs, values))
        .toList();
  }

  /** Returns new arrays of the only output, batch by batch. */
  public List<INDArray> execSingleBatches() {
    String op = "execSingleBatches";
    return run(op, single(op, outputs)).stream().map(values -> values.get(0)).toList();
  }

  static List<SDVariable> single(String op, List<SDVariable> outputs) {
    if (outputs.size() != 1) {
      throw new IllegalStateException(
          op + ": " + outputs.size() + " outputs were named, and not one.");
    }
    return outputs;
  }

  Map<String, INDArray> joined(String op) {
    List<List<INDArray>> all = run(op, outputs);
    return SameDiff.byName(
        outputs,
        all.size() == 1
            ? all.get(0)
            : Caller.as(
                op,
                () ->
                    IntStream.range(0, outputs.size())
                        .mapToObj(
                            i ->
                                Nd4j.concat(
                                    0,
                                    all.stream()
                                        .map(values -> values.get(i))
                                        .toArray(INDArray[]::new)))
                        .toList()));
  }

  private List<List<INDArray>> run(String op, List<SDVariable> wanted) {
    TrainingConfig config = graph.trainer.config(op);
    List<List<INDArray>> all = new ArrayList<>();
    for (Batch batch : Caller.as(op, () -> SDTraining.given(batches, "data"))) {
      all.add(
          graph.evaluate(
              op, config.placeholders(op, required(op, batch).toMultiDataSet()), wanted));
    }
    return all;
  }
}
