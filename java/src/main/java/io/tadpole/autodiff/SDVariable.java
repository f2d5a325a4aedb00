package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.Caller;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
  final @Nullable Rule rule;

  final List<SDVariable> operands;
  final Attributes attributes;
  private final DataType dataType;

  /** A placeholder's sizes, with -1 for any; none at all accepts every shape. */
  private long[] declaredShape = {};

  private String name;
  private VariableType variableType;
  private @Nullable INDArray array;

  private SDVariable(
      SameDiff graph,
      VariableType variableType,
      DataType dataType,
      @Nullable Rule rule,
      Attributes attributes,
      List<SDVariable> operands) {
    this.graph = graph;
    this.serial = graph.nextSerial();
    this.variableType = variableType;
    this.dataType = dataType;
    this.rule = rule;
    this.attributes = attributes;
    this.operands = operands;
    this.name = rule == null ? "sd_var" : rule.opName;
  }

  /**
   * Returns a variable or constant with a copy of {@code array}. Like the two below, it has no name
   * in the graph yet.
   */
  static SDVariable holding(SameDiff graph, VariableType variableType, INDArray array) {
    SDVariable made =
        new SDVariable(graph, variableType, array.dataType(), null, Attributes.NONE, List.of());
    made.array = copyOf(array, array.dataType()).detach();
    return made;
  }

  static SDVariable placeholder(SameDiff graph, DataType type, long[] shape) {
    SDVariable made =
        new SDVariable(graph, VariableType.PLACEHOLDER, type, null, Attributes.NONE, List.of());
    made.declaredShape = shape.clone();
    return made;
  }

  static SDVariable result(
      SameDiff graph, Rule rule, Attributes attributes, SDVariable... operands) {
    for (SDVariable operand : required(rule.opName, operands)) {
      graph.checkOwn(rule.opName, operand);
    }
    // Running the op on one element gives its type by the dense rules themselves.
    List<INDArray> samples =
        Arrays.stream(operands).map(operand -> Nd4j.ones(operand.dataType, 1L)).toList();
    DataType type =
        rule == Rule.ONE_HOT
            ? operands[1].dataType
            : rule.value.apply(new Step(samples, attributes.forProbe())).dataType();
    return new SDVariable(graph, VariableType.ARRAY, type, rule, attributes, List.of(operands));
  }

  /**
   * Returns an unnamed result of this variable and {@code others}, for ops that are made of
   * several.
   */
  SDVariable then(Rule next, Attributes settings, SDVariable... others) {
    SDVariable[] all = new SDVariable[others.length + 1];
    all[0] = this;
    System.arraycopy(others, 0, all, 1, others.length);
    return result(graph, next, settings, all);
  }

  SDVariable then(Rule next, SDVariable... others) {
    return then(next, Attributes.NONE, others);
  }

  SDVariable then(Rule next, double number) {
    return then(next, literal(number));
  }

  /**
   * Returns an unnamed constant that leaves this variable's type as it is, unless that would lose
   * the number.
   */
  SDVariable literal(double number) {
    INDArray own = Nd4j.scalar(dataType, number);
    boolean fits = dataType.isFPType() || (dataType != DataType.BOOL && own.getDouble(0) == number);
    return holding(graph, VariableType.CONSTANT, fits ? own : Nd4j.scalar(DataType.DOUBLE, number));
  }

  /** Returns a new c-order array, even of an empty one. */
  static INDArray copyOf(INDArray array, DataType type) {
    return Nd4j.createUninitialized(type, array.shape()).assign(array);
  }

  void setName(String name) {
    this.name = name;
  }

  INDArray heldArray(String op) {
    if (array == null) {
      throw new IllegalStateException(
          Caller.name(op)
              + ": the placeholder \""
              + name
              + "\" has no value. Give it one in the map of placeholders.");
    }
    return array;
  }

  /** Refuses an array that cannot be this variable's value. */
  void checkFits(String op, INDArray value, boolean checkType) {
    if (rule != null) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": \""
              + name
              + "\" is computed by "
              + rule.opName
              + ", so it cannot be given a value.");
    }
    long[] wanted = isPlaceHolder() ? declaredShape : heldArray(op).shape();
    long[] given = required(op, value).shape();
    boolean fits =
        (isPlaceHolder() && wanted.length == 0)
            || (wanted.length == given.length
                && IntStream.range(0, given.length)
                    .allMatch(axis -> wanted[axis] == -1 || wanted[axis] == given[axis]));
    if (!fits || (checkType && value.dataType() != dataType)) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": \""
              + name
              + "\" is "
              + dataType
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
    return dataType;
  }

  /** Returns whether this is a placeholder. */
  public boolean isPlaceHolder() {
    return variableType == VariableType.PLACEHOLDER;
  }

  /** Returns whether this is a constant. */
  public boolean isConstant() {
    return variableType == VariableType.CONSTANT;
  }

  /** Returns a copy of a placeholder's declared shape, or of the shape of {@link #getArr}. */
  public long[] getShape() {
    return isPlaceHolder() ? declaredShape.clone() : getArr().shape();
  }

  /**
   * Returns a variable's or constant's own array, so that writing to it changes the variable. For
   * the result of an op it is {@link #eval()}.
   */
  public INDArray getArr() {
    return rule == null ? heldArray("getArr") : eval();
  }

  /**
   * Makes a copy of {@code value}, whose type and shape must match, the value, and returns {@code
   * this}. A placeholder uses it when it is given no other.
   */
  public SDVariable setArray(INDArray value) {
    checkFits("setArray", value, true);
    array = copyOf(value, dataType).detach();
    return this;
  }

  /** Returns a new array of the value. */
  public INDArray eval() {
    return eval(Map.of());
  }

  /** Returns a new array of the value, given those of the placeholders that it needs. */
  public INDArray eval(@Nullable Map<String, INDArray> placeholders) {
    return graph.evaluate("eval", placeholders, List.of(this)).get(0);
  }

  /** Changes the name, and returns {@code this}. */
  public SDVariable rename(String newName) {
    graph.renameVariable(name, newName);
    return this;
  }

  /** Adds this variable to the graph's losses. */
  public void markAsLoss() {
    graph.addLossVariable(this);
  }

  /** Makes training leave this variable alone, and returns {@code this}. */
  public SDVariable convertToConstant() {
    return convert("convertToConstant", VariableType.CONSTANT);
  }

  /** Makes this constant trainable, and returns {@code this}. */
  public SDVariable convertToVariable() {
    SameDiff.checkFloat("convertToVariable", name, dataType);
    return convert("convertToVariable", VariableType.VARIABLE);
  }

  private SDVariable convert(String op, VariableType wanted) {
    if (rule != null || isPlaceHolder()) {
      throw new IllegalStateException(
          Caller.name(op)
              + ": \""
              + name
              + "\" is of the kind "
              + variableType
              + ". Only variables and constants convert.");
    }
    variableType = wanted;
    return this;
  }

  /** Returns a new variable of the values as {@code type}. */
  public SDVariable castTo(DataType type) {
    return graph.castTo(this, type);
  }

  /** Like {@link #castTo(DataType)}, with a name for the result. */
  public SDVariable castTo(@Nullable String name, DataType type) {
    return graph.castTo(name, this, type);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in another shape. One size may be
   * -1.
   */
  public SDVariable reshape(long... shape) {
    return graph.reshape(this, shape);
  }

  /** Like {@link #reshape(long...)}. */
  public SDVariable reshape(int... shape) {
    return reshape(SameDiff.longs("reshape", shape));
  }

  /** Returns a new variable whose axis {@code i} is this one's {@code dimensions[i]}. */
  public SDVariable permute(int... dimensions) {
    return graph.permute(this, dimensions);
  }

  /**
   * Returns a new variable of the slice that {@code indices} choose. Axes past the last index are
   * kept whole.
   */
  public SDVariable get(SDIndex... indices) {
    return graph.define(null, then(Rule.GET, Attributes.indices(indices)));
  }

  /** Returns the name, the kind and the type. */
  @Override
  public String toString() {
    return "SDVariable(name=\""
        + name
        + "\", variableType="
        + variableType
        + ", dtype="
        + dataType
        + ")";
  }
}
