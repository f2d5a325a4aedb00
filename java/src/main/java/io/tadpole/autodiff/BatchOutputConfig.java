package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one run, given one by one. See {@link SameDiff#batchOutput()}. A method that
 * sets one returns {@code this}.
 */
public final class BatchOutputConfig {
  private final SameDiff graph;
  private final List<SDVariable> outputs = new ArrayList<>();
  private final Map<String, INDArray> placeholders = new HashMap<>();

  BatchOutputConfig(SameDiff graph) {
    this.graph = graph;
  }

  /** Adds outputs by name. */
  public BatchOutputConfig output(String... names) {
    outputs.addAll(graph.findAll("output", Arrays.asList(required("output", names))));
    return this;
  }

  /** Adds outputs. */
  public BatchOutputConfig output(SDVariable... variables) {
    outputs.addAll(graph.checkAllOwn("output", variables));
    return this;
  }

  /** Adds every variable to the outputs. */
  public BatchOutputConfig outputAll() {
    outputs.addAll(graph.variables());
    return this;
  }

  /** Sets the value of a placeholder. */
  public BatchOutputConfig input(String name, INDArray value) {
    placeholders.put(required("input", name), required("input", value));
    return this;
  }

  /** Sets the value of a placeholder. */
  public BatchOutputConfig input(SDVariable placeholder, INDArray value) {
    return input(graph.checkOwn("input", placeholder).name(), value);
  }

  /** Sets the values of placeholders. */
  public BatchOutputConfig inputs(@Nullable Map<String, INDArray> values) {
    if (values != null) {
      placeholders.putAll(values);
    }
    return this;
  }

  /** Returns a new array for each output. */
  public Map<String, INDArray> output() {
    return SameDiff.byName(outputs, graph.evaluate("output", placeholders, outputs));
  }

  /** Returns a new array for each output. */
  public Map<String, INDArray> exec() {
    return SameDiff.byName(outputs, graph.evaluate("exec", placeholders, outputs));
  }

  /** Returns a new array of the only output. */
  public INDArray outputSingle() {
    return graph
        .evaluate("outputSingle", placeholders, OutputConfig.single("outputSingle", outputs))
        .get(0);
  }

  /** Returns a new array of the only output. */
  public INDArray execSingle() {
    return graph
        .evaluate("execSingle", placeholders, OutputConfig.single("execSingle", outputs))
        .get(0);
  }
}
