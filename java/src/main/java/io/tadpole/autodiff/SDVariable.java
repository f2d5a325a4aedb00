package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Outline;
import io.tadpole.internal.call.Slice;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named node of a {@link SameDiff} graph: a trainable variable, a constant, a placeholder or the
 * result of an op.
 *
 * <p>An op, here or in {@link SDArithmetic} and {@link SDReductions}, computes nothing: it returns
 * a new variable of the same graph. Where it takes a name, null asks for a generated one.
 */
public final class SDVariable extends SDReductions {
  final SameDiff graph;

  /** Grows with each variable of a graph, so operands sort before their results. */
  final long serial;

  /** Null unless this is the result of an op. */
  final @Nullable Computed computed;

  /** Which of the op's results this is. */
  final int position;

  /** The type, and as much of the shape as is known before a run. */
  Outline outline;

  private String name;
  private VariableType variableType;
  private @Nullable INDArray array;

  private SDVariable(
      SameDiff graph,
      VariableType variableType,
      Outline outline,
      @Nullable Computed computed,
      int position) {
    this.graph = graph;
    this.serial = graph.nextSerial();
    this.variableType = variableType;
    this.outline = outline;
    this.computed = computed;
    this.position = position;
    this.name = computed == null ? "sd_var" : computed.kernel().stem();
  }

  /**
   * Returns a variable or constant with a copy of {@code array}. Like the two below, it has no name
   * in the graph yet.
   */
  static SDVariable holding(String op, SameDiff graph, VariableType variableType, INDArray array) {
    SDVariable made =
        new SDVariable(graph, variableType, new Outline(array.dataType(), array.shape()), null, 0);
    made.array = copyOf(op, array, array.dataType()).detach();
    return made;
  }

  /** With no sizes at all, it accepts every shape. */
  static SDVariable placeholder(String op, SameDiff graph, DataType type, long[] shape) {
    if (Arrays.stream(required(op, shape)).anyMatch(size -> size < -1)) {
      throw new IllegalArgumentException(
          op + ": the shape " + Arrays.toString(shape) + " has a negative size other than -1.");
    }
    Outline outline = new Outline(type, shape.length == 0 ? null : shape.clone());
    return new SDVariable(graph, VariableType.PLACEHOLDER, outline, null, 0);
  }

  static SDVariable result(Computed computed, SameDiff graph, int position) {
    Outline outline = computed.described().results().get(position);
    return new SDVariable(graph, VariableType.ARRAY, outline, computed, position);
  }

  static SDVariable result(SameDiff graph, Kernel kernel, SDVariable... operands) {
    return new Computed(graph, kernel, operands).results().get(0);
  }

  List<SDVariable> operands() {
    return computed == null ? List.of() : computed.operands();
  }

  /** Returns a new c-order array, even of an empty one. */
  static INDArray copyOf(String op, INDArray array, DataType type) {
    return ArrayCalls.copy(op, array, type, 'c');
  }

  void setName(String name) {
    this.name = name;
  }

  boolean hasArray() {
    return array != null;
  }

  INDArray heldArray(String op) {
    if (array == null) {
      throw new IllegalStateException(
          op
              + ": the placeholder \""
              + name
              + "\" has no value. Give it one in the map of placeholders.");
    }
    return array;
  }

  /** Refuses an array that cannot be this variable's value. */
  void checkFits(String op, INDArray value, boolean checkType) {
    if (computed != null) {
      throw new IllegalArgumentException(
          op
              + ": \""
              + name
              + "\" is computed by "
              + computed.kernel().op()
              + ", so it cannot be given a value.");
    }
    long[] wanted = isPlaceHolder() ? getShape() : heldArray(op).shape();
    long[] given = required(op, value).shape();
    boolean fits =
        (isPlaceHolder() && wanted.length == 0)
            || (wanted.length == given.length
                && IntStream.range(0, given.length)
                    .allMatch(axis -> wanted[axis] == -1 || wanted[axis] == given[axis]));
    if (!fits || (checkType && value.dataType() != dataType())) {
      throw new IllegalArgumentException(
          op
              + ": \""
              + name
              + "\" is "
              + dataType()
              + " "
              + Arrays.toString(wanted)
              + ", and the array is "
              + value.dataType()
              + " "
              + Arrays.toString(given)
              + ".");
    }
  }

  /** Returns the name, which no other variable of the graph has. */
  public String name() {
    return name;
  }

  /** The same as {@link #name}. */
  public String getVarName() {
    return name;
  }

  /** Like {@link #rename}. */
  public void setVarName(String newName) {
    graph.rename("setVarName", this, newName);
  }

  /** Returns the graph. */
  public SameDiff getSameDiff() {
    return graph;
  }

  /** Returns where the value comes from. */
  public VariableType getVariableType() {
    return variableType;
  }

  /** Returns the type of the value. */
  public DataType dataType() {
    return outline.dtype();
  }

  /** Returns whether this is a placeholder. */
  public boolean isPlaceHolder() {
    return variableType == VariableType.PLACEHOLDER;
  }

  /** Returns whether this is a constant. */
  public boolean isConstant() {
    return variableType == VariableType.CONSTANT;
  }

  /**
   * Returns a copy of the shape. A placeholder's is as declared. The result of an op has -1 for a
   * size that is open until its placeholders have values.
   */
  public long[] getShape() {
    long[] known = outline.shape();
    if (isPlaceHolder()) {
      return known == null ? new long[0] : known.clone();
    } else if (computed == null) {
      return heldArray("getShape").shape();
    } else if (known != null
        && (Arrays.stream(known).allMatch(size -> size >= 0) || lacksInput())) {
      return known.clone();
    }
    return evaluated("getShape", Map.of()).shape();
  }

  /** Returns a copy of a placeholder's shape, as it was declared. */
  public long[] placeholderShape() {
    if (!isPlaceHolder()) {
      throw new IllegalStateException(
          "placeholderShape: \"" + name + "\" is not a placeholder. Use getShape.");
    }
    return getShape();
  }

  private boolean lacksInput() {
    return Ancestry.of(List.of(this)).stream()
        .anyMatch(variable -> variable.isPlaceHolder() && variable.array == null);
  }

  /**
   * Returns a variable's or constant's own array, so that writing to it changes the variable. For
   * the result of an op it is {@link #eval()}.
   */
  public INDArray getArr() {
    return array("getArr");
  }

  /** Like {@link #getArr()}, but null for a placeholder with no value unless it must exist. */
  public @Nullable INDArray getArr(boolean enforceExistence) {
    return enforceExistence || !lacksInput() ? array("getArr") : null;
  }

  INDArray array(String op) {
    return computed == null ? heldArray(op) : evaluated(op, Map.of());
  }

  /**
   * Makes a copy of {@code value}, whose type must match, the value, and returns {@code this}. A
   * placeholder, whose shape must match too, uses it when it is given no other. A variable that
   * changes its shape loses its optimiser's state.
   */
  public SDVariable setArray(INDArray value) {
    return setArray("setArray", value);
  }

  SDVariable setArray(String op, INDArray value) {
    boolean reshapes =
        computed == null
            && !isPlaceHolder()
            && required(op, value).dataType() == dataType()
            && !Arrays.equals(value.shape(), outline.shape());
    if (!reshapes) {
      checkFits(op, value, true);
    }
    array = copyOf(op, value, dataType()).detach();
    if (reshapes) {
      outline = new Outline(dataType(), value.shape());
      graph.trainer.forget(this);
      Ancestry.ops(graph).forEach(Computed::inferAgain);
    }
    return this;
  }

  /** Returns a new variable of the losses' gradient for this one. See {@link SameDiff#grad}. */
  public SDVariable gradient() {
    return gradient("gradient");
  }

  /** The same as {@link #gradient()}. */
  public SDVariable getGradient() {
    return gradient("getGradient");
  }

  /** Like {@link SameDiff#variableHasGradient}. */
  public boolean hasGradient() {
    return hasGradient("hasGradient");
  }

  boolean hasGradient(String op) {
    return dataType().isFPType()
        && !isConstant()
        && Ancestry.of(graph.lossesFor(op)).contains(this);
  }

  SDVariable gradient(String op) {
    SameDiff.checkFloat(op, name, dataType());
    List<SDVariable> losses = graph.lossesFor(op);
    List<SDVariable> ends = Stream.concat(losses.stream(), Stream.of(this)).toList();
    List<SDVariable> held = Ancestry.of(ends).stream().filter(it -> it.computed == null).toList();
    return result(graph, new GradientKernel(this, losses, held), held.toArray(new SDVariable[0]));
  }

  /** Returns a new array of the value. */
  public INDArray eval() {
    return eval(Map.of());
  }

  /** Returns a new array of the value, given those of the placeholders that it needs. */
  public INDArray eval(@Nullable Map<String, INDArray> placeholders) {
    return evaluated("eval", placeholders);
  }

  private INDArray evaluated(String op, @Nullable Map<String, INDArray> placeholders) {
    return graph.evaluate(op, placeholders, List.of(this)).get(0);
  }

  /** Changes the name, and returns {@code this}. */
  public SDVariable rename(String newName) {
    graph.rename("rename", this, newName);
    return this;
  }

  /** Adds this variable to the graph's losses. */
  public void markAsLoss() {
    graph.addLoss("markAsLoss", this);
  }

  /** Makes training leave this variable alone, and returns {@code this}. */
  public SDVariable convertToConstant() {
    return convert("convertToConstant", VariableType.CONSTANT);
  }

  /** Makes this constant trainable, and returns {@code this}. */
  public SDVariable convertToVariable() {
    return convert("convertToVariable", VariableType.VARIABLE);
  }

  SDVariable convert(String op, VariableType wanted) {
    checkConverts(op, wanted);
    variableType = wanted;
    return this;
  }

  void checkConverts(String op, VariableType wanted) {
    if (wanted == VariableType.VARIABLE) {
      SameDiff.checkFloat(op, name, dataType());
    }
    if (computed != null || isPlaceHolder()) {
      throw new IllegalStateException(
          op
              + ": \""
              + name
              + "\" is of the kind "
              + variableType
              + ". Only variables and constants convert.");
    }
  }

  /** Like {@link #reshape(long...)}. */
  public SDVariable reshape(int... shape) {
    return reshape(SameDiff.longs("reshape", shape));
  }

  /**
   * Returns a new variable of the slice that {@code indices} choose. Axes past the last index are
   * kept whole.
   */
  public SDVariable get(SDIndex... indices) {
    List<Slice> slices =
        Arrays.stream(required("get", indices)).map(index -> required("get", index).slice).toList();
    return graph.apply(null, new Node("get", new Operation.Get(slices)), this);
  }

  /** Returns the name, the kind and the type. */
  @Override
  public String toString() {
    return "SDVariable(name=\""
        + name
        + "\", variableType="
        + variableType
        + ", dtype="
        + dataType()
        + ")";
  }
}
