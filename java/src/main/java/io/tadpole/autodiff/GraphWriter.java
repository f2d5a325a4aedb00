package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.internal.call.GraphPlan;
import io.tadpole.internal.call.GraphStep;
import io.tadpole.internal.call.SavedGraph;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Turns a graph into what {@code schema/samediff.fbs} describes. The arrays are the graph's own.
 */
final class GraphWriter {
  static final String TRAINING = "tadpole:training/";

  private final String op;
  private final Map<SDVariable, Long> numbers = new HashMap<>();
  private final List<GraphStep> steps = new ArrayList<>();
  private final Map<String, INDArray> arrays = new LinkedHashMap<>();

  private GraphWriter(String op) {
    this.op = op;
  }

  static SavedGraph describe(String op, SameDiff graph, boolean withTraining) {
    GraphWriter writer = new GraphWriter(op);
    Ancestry.of(graph.variables()).forEach(writer::add);
    if (Ancestry.ops(graph).stream().anyMatch(it -> it.described().seesRun())) {
      // A graph that has not run yet has no key, and would draw another after loading.
      graph.keys.start();
    }
    Settings settings =
        new Settings()
            .put("listed", writer.numbers(graph.variables()))
            .put("losses", writer.numbers(graph.findAll(op, graph.getLossVariables())))
            .put("outputs", writer.numbers(graph.marked))
            .put("key", graph.keys.state());
    graph
        .trainer
        .saveState(withTraining)
        .forEach((name, array) -> writer.arrays.put(TRAINING + name, array));
    return new SavedGraph(
        new GraphPlan(writer.steps, settings.list()),
        List.copyOf(writer.arrays.keySet()),
        List.copyOf(writer.arrays.values()));
  }

  private long[] numbers(Collection<SDVariable> variables) {
    return variables.stream().mapToLong(numbers::get).toArray();
  }

  private void add(SDVariable variable) {
    Computed computed = variable.computed;
    if (computed == null) {
      addHeld(variable);
    } else if (numbers.containsKey(variable)) {
      return;
    } else if (computed.kernel() instanceof Node node) {
      Settings settings = new Settings().putParts("", (Record) node.operation());
      add(
          node.operation().getClass().getSimpleName(),
          node.op(),
          settings,
          computed.operands(),
          computed.results());
    } else if (computed.kernel() instanceof UserKernel user) {
      add(
          "user",
          user.op(),
          new Settings().put("name", user.stem()),
          computed.operands(),
          computed.results());
    } else {
      throw new IllegalStateException(
          op
              + ": the graph computes with the gradient \""
              + variable.name()
              + "\", which cannot be saved. Use saveVariables.");
    }
  }

  private void addHeld(SDVariable variable) {
    if (variable.name().startsWith("tadpole:")) {
      throw new IllegalStateException(
          op
              + ": names like \""
              + variable.name()
              + "\" are kept for the file's own arrays. Rename the variable.");
    }
    Settings settings = new Settings();
    if (variable.isPlaceHolder()) {
      settings.put("type", variable.dataType()).put("shape", variable.getShape());
    }
    if (variable.hasArray()) {
      arrays.put(variable.name(), variable.heldArray(op));
    }
    String kind = variable.getVariableType().name().toLowerCase(Locale.ROOT);
    add(kind, kind, settings, List.of(), List.of(variable));
  }

  private void add(
      String kind,
      String method,
      Settings settings,
      List<SDVariable> operands,
      List<SDVariable> results) {
    List<String> names = results.stream().map(SDVariable::name).toList();
    steps.add(new GraphStep(kind, method, settings.list(), numbers(operands), names));
    results.forEach(result -> numbers.put(result, (long) numbers.size()));
  }
}
