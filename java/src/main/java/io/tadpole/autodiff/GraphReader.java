package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NativeMemoryException;
import io.tadpole.internal.call.GraphStep;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.SavedGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Builds a saved graph again, step by step, with the checks that any new graph meets. */
final class GraphReader {
  private static final Map<String, Class<?>> OPS =
      Arrays.stream(Operation.class.getPermittedSubclasses())
          .collect(Collectors.toMap(Class::getSimpleName, type -> type));

  private final String op;
  private final SameDiff graph = SameDiff.create();
  private final List<SDVariable> made = new ArrayList<>();
  private final Map<String, INDArray> arrays = new LinkedHashMap<>();
  private final Map<String, UserOp> userOps = new HashMap<>();

  private GraphReader(String op) {
    this.op = op;
  }

  /** Returns a new graph with copies of the arrays. {@code source} names the file in errors. */
  static SameDiff build(
      String op, Object source, SavedGraph saved, boolean withTraining, UserOp... userOps) {
    GraphReader reader = new GraphReader(op);
    for (UserOp user : required(op, userOps)) {
      reader.userOps.put(required(op, user).name(), user);
    }
    for (int at = 0; at < saved.names().size(); at++) {
      reader.arrays.put(saved.names().get(at), saved.arrays().get(at));
    }
    try {
      saved.plan().steps().forEach(reader::add);
      reader.finish(new Settings(saved.plan().settings()), withTraining);
      return reader.graph;
    } catch (NativeMemoryException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new ArrayFormatException(
          op + ": " + source + ": the graph cannot be built: " + e.getMessage(), e);
    }
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  private SDVariable[] variables(long[] numbers) {
    check(
        Arrays.stream(numbers).allMatch(it -> it >= 0 && it < made.size()),
        "it refers to a variable that it does not have.");
    return Arrays.stream(numbers).mapToObj(it -> made.get((int) it)).toArray(SDVariable[]::new);
  }

  private INDArray array(String name) {
    INDArray array = arrays.get(name);
    if (array == null) {
      throw new IllegalArgumentException("the array \"" + name + "\" is missing.");
    }
    return array;
  }

  private void add(GraphStep step) {
    check(!step.names().isEmpty(), "a step has no name.");
    Settings settings = new Settings(step.settings());
    String name = step.names().get(0);
    List<SDVariable> results =
        switch (step.kind()) {
          case "variable" ->
              List.of(
                  SDVariable.holding(op, graph, VariableType.CONSTANT, array(name))
                      .convertToVariable());
          case "constant" ->
              List.of(SDVariable.holding(op, graph, VariableType.CONSTANT, array(name)));
          case "placeholder" -> List.of(placeholder(name, settings));
          default ->
              new Computed(graph, kernel(step, settings), variables(step.operands())).results();
        };
    check(results.size() == step.names().size(), "a step has not one name for each result.");
    for (SDVariable result : results) {
      result.setName(step.names().get(result.position));
      made.add(result);
    }
  }

  private SDVariable placeholder(String name, Settings settings) {
    SDVariable placeholder =
        SDVariable.placeholder(
            op, graph, settings.get("type", DataType.class), settings.get("shape", long[].class));
    return arrays.containsKey(name) ? placeholder.setArray(array(name)) : placeholder;
  }

  private Kernel kernel(GraphStep step, Settings settings) {
    if (step.kind().equals("user")) {
      String name = settings.get("name", String.class);
      UserOp user = userOps.get(name);
      if (user == null) {
        throw new IllegalArgumentException(
            "it has an op of its author's, \"" + name + "\". Give load that UserOp.");
      }
      return new UserKernel(user);
    }
    Class<?> type = OPS.get(step.kind());
    if (type == null) {
      throw new IllegalArgumentException(
          "this Tadpole has no op " + step.kind() + ". Use a newer one.");
    }
    return new Node(step.method(), (Operation) settings.parts("", type));
  }

  private void finish(Settings settings, boolean withTraining) {
    for (SDVariable listed : variables(settings.get("listed", long[].class))) {
      graph.define(op, listed.name(), listed);
    }
    graph.setLossVariables(variables(settings.get("losses", long[].class)));
    graph.marked = List.of(variables(settings.get("outputs", long[].class)));
    graph.keys.restore(settings.optional("key", Long.class));
    Map<String, INDArray> state = new LinkedHashMap<>();
    arrays.forEach(
        (name, array) -> {
          if (name.startsWith(GraphWriter.TRAINING)) {
            state.put(name.substring(GraphWriter.TRAINING.length()), array);
          }
        });
    graph.trainer.restoreState(state, withTraining);
  }
}
