package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * ND4J's ways to look at a graph and its gradients, and to change its arrays. Call these through
 * {@link SameDiff}; this class only groups them.
 */
public abstract sealed class SDInspection extends SDCreation permits SDFiles {
  /** What {@link #setOutputs} has marked. */
  List<SDVariable> marked = List.of();

  SDInspection() {}

  private List<SDVariable> those(Predicate<SDVariable> test) {
    return graph().variables().stream().filter(test).toList();
  }

  /** Returns a new map of all variables by name. */
  public Map<String, SDVariable> variableMap() {
    Map<String, SDVariable> map = new LinkedHashMap<>();
    graph().variables().forEach(variable -> map.put(variable.name(), variable));
    return map;
  }

  /** The same as {@link #variableMap}. */
  public Map<String, SDVariable> getVariables() {
    return variableMap();
  }

  /** Returns a new set of the constants. */
  public Set<SDVariable> constants() {
    return new LinkedHashSet<>(those(SDVariable::isConstant));
  }

  /** Returns a new set of the placeholders. */
  public Set<SDVariable> placeHolders() {
    return new LinkedHashSet<>(those(SDVariable::isPlaceHolder));
  }

  /** Returns the names of the placeholders. */
  public List<String> inputs() {
    return placeHolders().stream().map(SDVariable::name).toList();
  }

  /** Returns the names that {@link #setOutputs} was given. */
  public List<String> outputs() {
    return marked.stream().map(SDVariable::name).toList();
  }

  /** Marks the variables that those who load the graph are meant to ask for. */
  public void setOutputs(List<String> names) {
    marked = graph().findAll("setOutputs", names);
  }

  /** Like {@link #setOutputs(List)}. */
  public void setOutputs(String... names) {
    setOutputs(Arrays.asList(required("setOutputs", names)));
  }

  /** Returns whether the variable called {@code name} is a placeholder. */
  public boolean isPlaceHolder(String name) {
    return graph().find("isPlaceHolder", name).isPlaceHolder();
  }

  /** Returns whether the variable called {@code name} is a constant. */
  public boolean isConstant(String name) {
    return graph().find("isConstant", name).isConstant();
  }

  /** Returns whether the variable called {@code name} holds an array. */
  public boolean arrayAlreadyExistsForVarName(String name) {
    return graph().find("arrayAlreadyExistsForVarName", name).hasArray();
  }

  /** Returns the number of elements of the variables and the constants. */
  public long numElements() {
    return count(it -> it.hasArray() && !it.isPlaceHolder());
  }

  private long count(Predicate<SDVariable> test) {
    return those(test).stream().mapToLong(variable -> variable.getArr().length()).sum();
  }

  /** Returns a new list of the variables in a scope, given with those around it as {@code a/b}. */
  public List<SDVariable> getVariablesInScope(String scope) {
    String prefix = required("getVariablesInScope", scope) + "/";
    return new ArrayList<>(those(variable -> variable.name().startsWith(prefix)));
  }

  /** Returns a new list of the variables in a scope. */
  public List<SDVariable> getVariablesInScope(NameScope scope) {
    return getVariablesInScope(required("getVariablesInScope", scope).path);
  }

  /** Like {@link SDVariable#setArray}, which copies the array. */
  public void associateArrayWithVariable(INDArray array, SDVariable variable) {
    graph()
        .checkOwn("associateArrayWithVariable", variable)
        .setArray("associateArrayWithVariable", array);
  }

  /** The same, by name. */
  public void associateArrayWithVariable(INDArray array, String name) {
    associateArrayWithVariable(array, graph().find("associateArrayWithVariable", name));
  }

  /** The same as {@link #associateArrayWithVariable(INDArray, String)}. */
  public void setArrayForVariable(String name, INDArray array) {
    graph().find("setArrayForVariable", name).setArray("setArrayForVariable", array);
  }

  /** Writes {@code array}, which has the same shape, into the array that a variable has. */
  public void assignArray(INDArray array, SDVariable variable) {
    graph().checkOwn("assignArray", variable).checkFits("assignArray", array, false);
    Caller.run("assignArray", () -> variable.heldArray("assignArray").assign(array));
  }

  /** Like {@link SDVariable#convertToConstant}. */
  public SDVariable convertToConstant(SDVariable variable) {
    return graph().checkOwn("convertToConstant", variable).convertToConstant();
  }

  /** Like {@link SDVariable#convertToVariable}. */
  public SDVariable convertToVariable(SDVariable constant) {
    return graph().checkOwn("convertToVariable", constant).convertToVariable();
  }

  /** Makes training leave these variables alone. */
  public void convertToConstants(List<SDVariable> variables) {
    convert("convertToConstants", variables, VariableType.CONSTANT);
  }

  /** Makes these constants trainable. */
  public void convertToVariables(List<SDVariable> constants) {
    convert("convertToVariables", constants, VariableType.VARIABLE);
  }

  private void convert(String op, List<SDVariable> variables, VariableType wanted) {
    required(op, variables).forEach(it -> graph().checkOwn(op, it).checkConverts(op, wanted));
    variables.forEach(variable -> variable.convert(op, wanted));
  }

  /**
   * Returns a new variable of the present losses' gradient for the one called {@code name}. Each
   * evaluation is a whole run, so {@code calculateGradients} is faster for several.
   */
  public SDVariable grad(String name) {
    return graph().find("grad", name).gradient("grad");
  }

  /** The same as {@link #grad}. */
  public SDVariable getGradForVariable(String name) {
    return graph().find("getGradForVariable", name).gradient("getGradForVariable");
  }

  /** Returns whether the loss depends on the floating-point variable called {@code name}. */
  public boolean variableHasGradient(String name) {
    return graph().find("variableHasGradient", name).hasGradient("variableHasGradient");
  }

  /**
   * Checks that the names exist, and as in ND4J makes the graph's one end the loss if none is set.
   * Gradients need no preparing here.
   */
  public void createGradFunction(String @Nullable ... names) {
    List<SDVariable> losses = graph().lossesFor("createGradFunction");
    graph().findAll("createGradFunction", names == null ? List.of() : Arrays.asList(names));
    graph().setLossVariables(losses.toArray(new SDVariable[0]));
  }

  /** Returns a table of the variables, with each one's kind, type, shape and origin. */
  public String summary() {
    List<String> losses = graph().getLossVariables();
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of("Name", "Kind", "Type", "Shape", "Computed by")));
    for (SDVariable variable : graph().variables()) {
      long[] shape = variable.outline.shape();
      String operands =
          variable.operands().stream()
              .map(SDVariable::name)
              .collect(Collectors.joining(", ", "(", ")"));
      rows.add(
          List.of(
              variable.name(),
              variable.getVariableType().name(),
              variable.dataType().name(),
              shape == null ? "?" : Arrays.toString(shape),
              variable.computed == null ? "" : variable.computed.kernel().op() + operands));
    }
    String format =
        IntStream.range(0, 4)
            .mapToObj(
                at ->
                    "%-"
                        + rows.stream().mapToInt(row -> row.get(at).length()).max().orElseThrow()
                        + "s  ")
            .collect(Collectors.joining("", "", "%s"));
    return rows.stream()
            .map(row -> format.formatted(row.toArray()).stripTrailing() + "\n")
            .collect(Collectors.joining())
        + "Trainable elements: "
        + count(it -> it.getVariableType() == VariableType.VARIABLE)
        + "\nLosses: "
        + losses
        + "\n";
  }
}
