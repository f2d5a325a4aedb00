package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.GraphCalls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A graph of named variables, which it evaluates, differentiates and trains.
 *
 * <p>Each run releases its intermediate arrays before it returns. Variables and optimiser state
 * belong to no scope. Threads may evaluate one graph together, while none extends or trains it.
 */
public final class SameDiff extends SDTraining {
  /** The same as {@link #math()}. */
  public final SDMath math = new SDMath(this);

  /** The same as {@link #nn()}. */
  public final SDNN nn = new SDNN(this);

  /** The same as {@link #linalg()}. */
  public final SDLinalg linalg = new SDLinalg(this);

  /** The same as {@link #random()}. */
  public final SDRandom random = new SDRandom(this);

  /** The same as {@link #bitwise()}. */
  public final SDBitwise bitwise = new SDBitwise(this);

  /** The same as {@link #cnn()}. */
  public final SDCNN cnn = new SDCNN(this);

  /** The same as {@link #image()}. */
  public final SDImage image = new SDImage(this);

  /** The same as {@link #loss()}. */
  public final SDLoss loss = new SDLoss(this);

  /** The same as {@link #rnn()}. */
  public final SDRNN rnn = new SDRNN(this);

  final Keys keys = new Keys();

  private final Map<String, SDVariable> named = new LinkedHashMap<>();
  private final Map<String, Integer> generated = new HashMap<>();
  private final Set<SDVariable> losses = new LinkedHashSet<>();
  final Trainer trainer = new Trainer(this);
  private long serial;

  private SameDiff() {}

  /** Returns a new, empty graph. */
  public static SameDiff create() {
    return new SameDiff();
  }

  /** Returns the element-wise functions. */
  public SDMath math() {
    return math;
  }

  /** Returns the activations and layers. */
  public SDNN nn() {
    return nn;
  }

  /** Returns the linear algebra. */
  public SDLinalg linalg() {
    return linalg;
  }

  /** Returns the random numbers, which each run draws afresh. */
  public SDRandom random() {
    return random;
  }

  /** Returns the functions of the bits of integers. */
  public SDBitwise bitwise() {
    return bitwise;
  }

  /** Returns the convolutions and poolings. */
  public SDCNN cnn() {
    return cnn;
  }

  /** Returns the ops on images. */
  public SDImage image() {
    return image;
  }

  /** Returns the losses. */
  public SDLoss loss() {
    return loss;
  }

  /** Returns the recurrent layers. */
  public SDRNN rnn() {
    return rnn;
  }

  /**
   * Returns a new variable of a user's op, which is called {@code name} unless that is null. A
   * graph that is loaded must be given the op again.
   */
  public SDVariable userOp(@Nullable String name, UserOp op, SDVariable... inputs) {
    return apply(name, new UserKernel(required("userOp", op)), inputs);
  }

  long nextSerial() {
    return serial++;
  }

  SDVariable checkOwn(String op, SDVariable variable) {
    if (!required(op, variable).graph.equals(this)) {
      throw new IllegalArgumentException(
          Caller.name(op) + ": \"" + variable.name() + "\" belongs to another SameDiff.");
    }
    return variable;
  }

  List<SDVariable> checkAllOwn(String op, SDVariable[] variables) {
    return Arrays.stream(required(op, variables)).map(it -> checkOwn(op, it)).toList();
  }

  static void checkFloat(String op, @Nullable String name, DataType type) {
    if (!type.isFPType()) {
      throw new IllegalArgumentException(
          op
              + ": "
              + (name == null ? "the array" : "\"" + name + "\"")
              + " is "
              + type
              + ", and gradients need a floating-point type.");
    }
  }

  /** Adds the result of an op to the graph. Null for {@code name} asks for a generated one. */
  SDVariable apply(@Nullable String name, Kernel kernel, SDVariable... operands) {
    return define(kernel.op(), name, SDVariable.result(this, kernel, operands));
  }

  /** The same for an op of several results. */
  SDVariable[] applyAll(String @Nullable [] names, Kernel kernel, SDVariable... operands) {
    String op = kernel.op();
    SDVariable[] results =
        new Computed(this, kernel, operands).results().toArray(new SDVariable[0]);
    if (names != null
        && (names.length != results.length
            || new HashSet<>(Arrays.asList(names)).size() < names.length
            || Arrays.stream(names)
                .anyMatch(name -> named.containsKey(scoped(required(op, name)))))) {
      throw new IllegalArgumentException(
          op
              + ": the names are "
              + Arrays.toString(names)
              + ". Give "
              + results.length
              + " different ones that the graph does not have yet, or null.");
    }
    for (int at = 0; at < results.length; at++) {
      define(op, names == null ? null : names[at], results[at]);
    }
    return results;
  }

  /**
   * Adds {@code variable} to the graph. It is the last step of every op, so one that fails changes
   * nothing.
   */
  SDVariable define(String op, @Nullable String name, SDVariable variable) {
    String stem = scoped(name == null ? variable.name() : name);
    String chosen = stem;
    while (name == null && named.containsKey(chosen)) {
      chosen = stem + "_" + generated.merge(stem, 1, Integer::sum);
    }
    if (named.containsKey(chosen)) {
      throw new IllegalArgumentException(
          op
              + ": there is a variable called \""
              + chosen
              + "\" already. Choose another name, or use getVariable.");
    }
    variable.setName(chosen);
    named.put(chosen, variable);
    return variable;
  }

  /** Returns the variable called {@code name}, or null if there is none. */
  public @Nullable SDVariable getVariable(String name) {
    return named.get(name);
  }

  /** Returns whether there is a variable called {@code name}. */
  public boolean hasVariable(String name) {
    return named.containsKey(name);
  }

  /** Returns a new list of all variables, of every kind. */
  public List<SDVariable> variables() {
    return new ArrayList<>(named.values());
  }

  /** Returns {@link SDVariable#getArr} of the variable called {@code name}. */
  public INDArray getArrForVarName(String name) {
    return find("getArrForVarName", name).array("getArrForVarName");
  }

  /** Gives a variable another name. */
  public void renameVariable(String from, String to) {
    rename("renameVariable", find("renameVariable", from), to);
  }

  void rename(String op, SDVariable variable, String to) {
    String from = variable.name();
    if (!scoped(required(op, to)).equals(from)) {
      define(op, to, variable);
      named.remove(from);
    }
  }

  SDVariable find(String op, String name) {
    SDVariable variable = named.get(required(op, name));
    if (variable == null) {
      List<String> some = named.keySet().stream().limit(20).toList();
      throw new IllegalArgumentException(
          op
              + ": there is no variable called \""
              + name
              + "\". The "
              + (some.size() < named.size() ? "first " : "")
              + "names are "
              + some
              + ".");
    }
    return variable;
  }

  List<SDVariable> findAll(String op, Collection<String> names) {
    return required(op, names).stream().map(name -> find(op, name)).toList();
  }

  /**
   * Returns a run that has not begun. Its arrays belong to the scope that the caller has opened.
   */
  Pass pass(String op, @Nullable Map<String, INDArray> placeholders, boolean training) {
    Map<SDVariable, INDArray> fed = new HashMap<>();
    if (placeholders != null) {
      placeholders.forEach(
          (name, value) -> {
            SDVariable variable = find(op, name);
            if (training && !variable.isPlaceHolder()) {
              throw new IllegalArgumentException(
                  op
                      + ": \""
                      + name
                      + "\" is not a placeholder. Change a variable or a constant with"
                      + " setArray.");
            }
            variable.checkFits(op, value, false);
            boolean fits = value.dataType() == variable.dataType();
            fed.put(
                variable,
                fits ? value : GraphCalls.castForVariable(op, value, variable.dataType(), name));
          });
    }
    return new Pass(op, fed, training, keys);
  }

  /** A pass's arrays may alias a variable or each other, so the caller gets copies. */
  private static List<INDArray> handOut(String op, Scope scope, List<INDArray> arrays) {
    return arrays.stream()
        .map(array -> scope.keep(SDVariable.copyOf(op, array, array.dataType())))
        .toList();
  }

  static Map<String, INDArray> byName(List<SDVariable> variables, List<INDArray> arrays) {
    Map<String, INDArray> map = new LinkedHashMap<>();
    for (int i = 0; i < arrays.size(); i++) {
      map.put(variables.get(i).name(), arrays.get(i));
    }
    return map;
  }

  List<INDArray> evaluate(
      String op, @Nullable Map<String, INDArray> placeholders, List<SDVariable> wanted) {
    try (Scope scope = Nd4j.scope()) {
      return handOut(op, scope, pass(op, placeholders, false).forward(wanted, List.of()));
    }
  }

  /**
   * Returns a new array for each of {@code outputs}, given the values of the placeholders that they
   * need. A value for a variable or a constant stands in for its own, in this run alone.
   */
  public Map<String, INDArray> output(
      @Nullable Map<String, INDArray> placeholders, List<String> outputs) {
    List<SDVariable> wanted = findAll("output", outputs);
    return byName(wanted, evaluate("output", placeholders, wanted));
  }

  /** Like {@link #output(Map, List)}. */
  public Map<String, INDArray> output(
      @Nullable Map<String, INDArray> placeholders, String... outputs) {
    return output(placeholders, Arrays.asList(required("output", outputs)));
  }

  /** Returns a new array of one output. */
  public INDArray outputSingle(@Nullable Map<String, INDArray> placeholders, String output) {
    return evaluate("outputSingle", placeholders, List.of(find("outputSingle", output))).get(0);
  }

  /** Returns a new array for every variable. */
  public Map<String, INDArray> outputAll(@Nullable Map<String, INDArray> placeholders) {
    return byName(variables(), evaluate("outputAll", placeholders, variables()));
  }

  /** Makes the loss the sum of all elements of these variables. */
  public void setLossVariables(SDVariable... variables) {
    for (SDVariable variable : required("setLossVariables", variables)) {
      checkFloat(
          "setLossVariables", checkOwn("setLossVariables", variable).name(), variable.dataType());
    }
    losses.clear();
    losses.addAll(Arrays.asList(variables));
  }

  /** Like {@link #setLossVariables(SDVariable...)}, by name. */
  public void setLossVariables(String... names) {
    setLossVariables(
        findAll("setLossVariables", Arrays.asList(required("setLossVariables", names)))
            .toArray(new SDVariable[0]));
  }

  /** Adds the elements of {@code variable} to the loss. */
  public void addLossVariable(SDVariable variable) {
    addLoss("addLossVariable", variable);
  }

  void addLoss(String op, SDVariable variable) {
    checkFloat(op, checkOwn(op, variable).name(), variable.dataType());
    warnIfComputedFromAnother(op, variable);
    losses.add(variable);
  }

  /** Adds the result of a loss's op to the graph, and to its losses. */
  SDVariable applyLoss(@Nullable String name, Node node, SDVariable... operands) {
    SDVariable result = apply(name, node, operands);
    losses.add(result);
    return result;
  }

  private void warnIfComputedFromAnother(String op, SDVariable loss) {
    if (losses.isEmpty() || losses.contains(loss)) {
      return;
    }
    Ancestry.of(List.of(loss)).stream()
        .filter(losses::contains)
        .findFirst()
        .ifPresent(
            other ->
                System.getLogger("io.tadpole")
                    .log(
                        System.Logger.Level.WARNING,
                        op
                            + ": the loss \""
                            + loss.name()
                            + "\" is computed from the loss \""
                            + other.name()
                            + "\", so training adds both. Use setLossVariables to train on one."));
  }

  /** Like {@link #addLossVariable(SDVariable)}, by name. */
  public void addLossVariable(String name) {
    addLoss("addLossVariable", find("addLossVariable", name));
  }

  /** Returns the names of the loss variables. */
  public List<String> getLossVariables() {
    return losses.stream().map(SDVariable::name).toList();
  }

  /** Returns the loss variables, or if there are none the one float result that no op uses. */
  List<SDVariable> lossesFor(String op) {
    if (!losses.isEmpty()) {
      return List.copyOf(losses);
    }
    Set<SDVariable> ends = new LinkedHashSet<>(named.values());
    Ancestry.of(named.values()).forEach(variable -> variable.operands().forEach(ends::remove));
    ends.removeIf(variable -> variable.computed == null || !variable.dataType().isFPType());
    if (ends.size() != 1) {
      throw new IllegalStateException(
          op
              + ": no loss is set, and the graph ends in "
              + ends.stream().map(SDVariable::name).toList()
              + ". Choose with setLossVariables.");
    }
    return List.copyOf(ends);
  }

  /**
   * Returns a new array of the loss's gradient for each of {@code variables}, which may be of any
   * kind. It is zero for one that the loss does not depend on. Ops run as in training, but no
   * running statistics change.
   */
  public Map<String, INDArray> calculateGradients(
      @Nullable Map<String, INDArray> placeholders, Collection<String> variables) {
    String op = "calculateGradients";
    List<SDVariable> wanted = findAll(op, variables);
    return differentiate(op, placeholders, lossesFor(op), List.of(), wanted).getGradients();
  }

  /** Like {@link #calculateGradients(Map, Collection)}, with some values of the same run. */
  public OutAndGrad calculateGradientsAndOutputs(
      @Nullable Map<String, INDArray> placeholders,
      @Nullable Collection<String> outputs,
      @Nullable Collection<String> variables) {
    String op = "calculateGradientsAndOutputs";
    List<SDVariable> shown = outputs == null ? List.of() : findAll(op, outputs);
    List<SDVariable> wanted = variables == null ? List.of() : findAll(op, variables);
    return differentiate(op, placeholders, lossesFor(op), shown, wanted);
  }

  private OutAndGrad differentiate(
      String op,
      @Nullable Map<String, INDArray> placeholders,
      List<SDVariable> summed,
      List<SDVariable> outputs,
      List<SDVariable> wanted) {
    wanted.forEach(variable -> checkFloat(op, variable.name(), variable.dataType()));
    List<SDVariable> computed = new ArrayList<>(outputs);
    computed.addAll(summed);
    computed.addAll(wanted);
    try (Scope scope = Nd4j.scope()) {
      Pass pass = pass(op, placeholders, true);
      List<INDArray> values = pass.forward(computed, wanted).subList(0, outputs.size());
      return new OutAndGrad(
          byName(outputs, handOut(op, scope, values)),
          byName(wanted, handOut(op, scope, pass.gradients(summed, wanted))));
    }
  }

  /** Like {@link #calculateGradients(Map, Collection)}. */
  public Map<String, INDArray> calculateGradients(
      @Nullable Map<String, INDArray> placeholders, String... variables) {
    return calculateGradients(
        placeholders, Arrays.asList(required("calculateGradients", variables)));
  }
}
