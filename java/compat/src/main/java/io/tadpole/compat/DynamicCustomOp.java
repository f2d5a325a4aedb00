package io.tadpole.compat;

import io.tadpole.CustomOp;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.LongShapeDescriptor;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.NamedOps;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An op chosen by name, with lists of arguments. {@link NamedOps} lists the names. Without outputs,
 * it makes new arrays each time it runs.
 */
public class DynamicCustomOp implements CustomOp {
  /** The ops whose result depends on how wide their operands are. */
  private static final Pattern ON_BITS = Pattern.compile("(?i).*bit.*");

  private static final Set<String> NAMES = Set.copyOf(NamedOps.names());

  private final @Nullable String name;
  private final List<INDArray> inputs = new ArrayList<>();
  private final List<INDArray> targets = new ArrayList<>();
  private final List<long[]> outputShapes = new ArrayList<>();
  private final List<Long> integers = new ArrayList<>();
  private final List<Double> reals = new ArrayList<>();
  private final List<Boolean> flags = new ArrayList<>();
  private final List<DataType> types = new ArrayList<>();
  private boolean inPlace;
  private List<INDArray> results = List.of();

  /** Makes an op without arguments, for a subclass that gives the {@link #opName}. */
  public DynamicCustomOp() {
    this(null, null, null);
  }

  /** Makes an op for a subclass that gives the {@link #opName}. */
  public DynamicCustomOp(INDArray @Nullable [] inputs, INDArray @Nullable [] outputs) {
    this(null, inputs, outputs);
  }

  /** Makes the op {@code name}. */
  public DynamicCustomOp(
      @Nullable String name, INDArray @Nullable [] inputs, INDArray @Nullable [] outputs) {
    if (name != null && !NAMES.contains(name.toLowerCase(Locale.ROOT))) {
      throw new ND4JIllegalStateException(
          "DynamicCustomOp: there is no op '" + name + "'. NamedOps.names() lists them.");
    }
    this.name = name;
    if (inputs != null) {
      Collections.addAll(this.inputs, inputs);
    }
    if (outputs != null) {
      Collections.addAll(targets, outputs);
    }
  }

  /** Makes the op {@code name}, with floating-point and integer arguments. */
  public DynamicCustomOp(
      @Nullable String name,
      INDArray @Nullable [] inputs,
      INDArray @Nullable [] outputs,
      @Nullable List<Double> reals,
      int @Nullable [] integers) {
    this(name, inputs, outputs, reals, integers == null ? null : ArrayUtil.toList(integers));
  }

  /** Makes the op {@code name}, with floating-point and integer arguments. */
  public DynamicCustomOp(
      @Nullable String name,
      INDArray @Nullable [] inputs,
      INDArray @Nullable [] outputs,
      @Nullable List<Double> reals,
      @Nullable List<Integer> integers) {
    this(name, inputs, outputs);
    this.reals.addAll(reals == null ? List.of() : reals);
    addIArgument(integers == null ? new int[0] : ArrayUtil.toArray(integers));
  }

  /** Makes the op {@code name} of one input, with floating-point and integer arguments. */
  public DynamicCustomOp(
      @Nullable String name,
      INDArray input,
      @Nullable INDArray output,
      @Nullable List<Double> reals,
      int @Nullable [] integers) {
    this(name, present(input), present(output), reals, integers);
  }

  /** Returns those of the arrays that are not null. */
  static INDArray[] present(@Nullable INDArray... arrays) {
    return Arrays.stream(arrays).filter(Objects::nonNull).toArray(INDArray[]::new);
  }

  static INDArray[] joined(INDArray[] first, INDArray[] second) {
    return Stream.of(first, second).flatMap(Arrays::stream).toArray(INDArray[]::new);
  }

  DynamicCustomOp(String name, INDArray x, @Nullable INDArray z, int... integers) {
    this(name, new INDArray[] {x}, z == null ? null : new INDArray[] {z});
    addIArgument(integers);
  }

  /** Returns a builder of the op {@code name}, or throws if there is no such op. */
  public static DynamicCustomOpsBuilder builder(String name) {
    return new DynamicCustomOpsBuilder(name);
  }

  @Override
  public String opName() {
    if (name == null) {
      throw new ND4JIllegalStateException(
          "opName: the op has no name. Pass one, or override this method.");
    }
    return name;
  }

  @Override
  public List<INDArray> inputArguments() {
    return Collections.unmodifiableList(inputs);
  }

  @Override
  public List<INDArray> outputArguments() {
    return targets.isEmpty() ? results : Collections.unmodifiableList(targets);
  }

  @Override
  public void compute() {
    String op = opName();
    INDArray wider = targets.size() == 1 && !ON_BITS.matcher(op).matches() ? targets.get(0) : null;
    List<INDArray> computed =
        run(inputs.stream().map(input -> Results.widened(input, wider)).toList());
    List<INDArray> places =
        new ArrayList<>(targets.isEmpty() && inPlace ? inputs.subList(0, 1) : targets);
    int given = Math.max(places.size(), outputShapes.size());
    if (given != 0 && given != computed.size()) {
      throw new ND4JIllegalStateException(
          op + ": it has " + computed.size() + " outputs, and was given " + given + ".");
    }
    for (int i = places.size(); i < outputShapes.size(); i++) {
      places.add(Nd4j.createUninitialized(computed.get(i).dataType(), outputShapes.get(i)));
    }
    for (int i = 0; i < places.size(); i++) {
      Results.checkFits(op, computed.get(i), places.get(i));
    }
    for (int i = 0; i < places.size(); i++) {
      Results.deliver(op, computed.get(i), places.get(i));
    }
    results = places.isEmpty() ? computed : List.copyOf(places);
  }

  /** Returns the type and the shape of each output. It runs the op for that, and writes nothing. */
  @Override
  public List<LongShapeDescriptor> calculateOutputShape() {
    List<LongShapeDescriptor> shapes = new ArrayList<>();
    for (INDArray result : run(inputs)) {
      try (result) {
        shapes.add(result.shapeDescriptor());
      }
    }
    return shapes;
  }

  private List<INDArray> run(List<INDArray> operands) {
    // An op that can make any type makes that of its output.
    List<DataType> wanted =
        types.isEmpty() ? targets.stream().map(INDArray::dataType).toList() : types;
    return NamedOps.execAll(opName(), operands, iArgs(), tArgs(), bArgs(), wanted);
  }

  /** Replaces an operand. */
  public void setInputArgument(int index, INDArray array) {
    inputs.set(index, array);
  }

  /** Replaces all operands. */
  public void setInputArguments(INDArray... arrays) {
    inputs.clear();
    addInputArgument(arrays);
  }

  /** Replaces the array for a result, or appends one if {@code index} is the number so far. */
  public void setOutputArgument(int index, INDArray array) {
    if (index == targets.size()) {
      targets.add(array);
    } else {
      targets.set(index, array);
    }
  }

  /**
   * Throws if the op cannot run with its arguments. It runs the op for that, and writes nothing.
   */
  @Override
  public void assertValidForExecution() {
    calculateOutputShape();
  }

  /** Forgets the operands and the results. */
  public void clearArrays() {
    inputs.clear();
    targets.clear();
    results = List.of();
  }

  /** Returns whether the result overwrites the first operand, when no output is given. */
  @Override
  public boolean isInplaceCall() {
    return inPlace;
  }

  /** Sets whether the result overwrites the first operand, when no output is given. */
  public void setInplaceCall(boolean inPlace) {
    this.inPlace = inPlace;
  }

  @Override
  public final void addDArgument(DataType... values) {
    Collections.addAll(types, values);
  }

  @Override
  public int numOutputArguments() {
    return outputArguments().size();
  }

  /** Returns the number of boolean arguments. */
  @Override
  public int numBArguments() {
    return flags.size();
  }

  /** Returns the number of data types. */
  public int numDArguments() {
    return types.size();
  }

  @Override
  public double[] tArgs() {
    return ArrayUtil.toArrayDouble(reals);
  }

  @Override
  public boolean[] bArgs() {
    boolean[] values = new boolean[flags.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = flags.get(i);
    }
    return values;
  }

  /** Returns a copy of the data types. */
  public DataType[] dArgs() {
    return types.toArray(new DataType[0]);
  }

  /** Returns one integer argument. */
  @Override
  public Long getIArgument(int index) {
    return integers.get(index);
  }

  /** Returns one boolean argument. */
  @Override
  public Boolean getBArgument(int index) {
    return flags.get(index);
  }

  @Override
  public final void addInputArgument(INDArray... arrays) {
    Collections.addAll(inputs, arrays);
  }

  @Override
  public final void addOutputArgument(INDArray... arrays) {
    Collections.addAll(targets, arrays);
  }

  @Override
  public final void addIArgument(int @Nullable ... values) {
    addIArgument(values == null ? new long[0] : ArrayUtil.toLongArray(values));
  }

  @Override
  public final void addIArgument(long... values) {
    Arrays.stream(values).forEach(integers::add);
  }

  @Override
  public final void addTArgument(double... values) {
    Arrays.stream(values).forEach(reals::add);
  }

  @Override
  public final void addBArgument(boolean... values) {
    for (boolean value : values) {
      flags.add(value);
    }
  }

  @Override
  public int numInputArguments() {
    return inputs.size();
  }

  @Override
  public int numIArguments() {
    return integers.size();
  }

  @Override
  public int numTArguments() {
    return reals.size();
  }

  @Override
  public long[] iArgs() {
    return integers.stream().mapToLong(Long::longValue).toArray();
  }

  /** Returns one floating-point argument. */
  @Override
  public Double getTArgument(int index) {
    if (index >= reals.size()) {
      throw new ND4JIllegalStateException(
          opName()
              + ": it needs "
              + (index + 1)
              + " floating-point arguments, and was given "
              + reals.size()
              + ".");
    }
    return reals.get(index);
  }

  /** Collects the arguments of an op. Each method but {@link #build} returns {@code this}. */
  public static final class DynamicCustomOpsBuilder {
    private final DynamicCustomOp draft;

    private DynamicCustomOpsBuilder(String name) {
      draft = new DynamicCustomOp(name, new INDArray[0], null);
    }

    /** Appends operands. */
    public DynamicCustomOpsBuilder addInputs(INDArray... arrays) {
      draft.addInputArgument(arrays);
      return this;
    }

    /** Appends arrays for the results. */
    public DynamicCustomOpsBuilder addOutputs(INDArray... arrays) {
      draft.addOutputArgument(arrays);
      return this;
    }

    /** Declares the shape of the result. It may differ from the true one only in axes of size 1. */
    public DynamicCustomOpsBuilder addOutputShape(int[] shape) {
      return addOutputShape(ArrayUtil.toLongArray(shape));
    }

    /** Declares the shape of the result. It may differ from the true one only in axes of size 1. */
    public DynamicCustomOpsBuilder addOutputShape(long[] shape) {
      draft.outputShapes.add(shape.clone());
      return this;
    }

    /** Declares the shape of the result. It may differ from the true one only in axes of size 1. */
    public DynamicCustomOpsBuilder addOutputShape(LongShapeDescriptor shape) {
      return addOutputShape(shape.getShape());
    }

    /** Appends an integer argument. */
    public DynamicCustomOpsBuilder addIntegerArguments(long value) {
      draft.integers.add(value);
      return this;
    }

    /** Appends integer arguments. */
    public DynamicCustomOpsBuilder addIntegerArguments(int... values) {
      draft.addIArgument(values);
      return this;
    }

    /** Appends integer arguments. */
    public DynamicCustomOpsBuilder addIntegerArguments(List<Integer> values) {
      return addIntegerArguments(ArrayUtil.toArray(values));
    }

    /** Appends floating-point arguments. */
    public DynamicCustomOpsBuilder addFloatingPointArguments(Double... values) {
      Collections.addAll(draft.reals, values);
      return this;
    }

    /** Appends boolean arguments. */
    public DynamicCustomOpsBuilder addBooleanArguments(boolean... values) {
      draft.addBArgument(values);
      return this;
    }

    /** Sets whether the result overwrites the first operand. */
    public DynamicCustomOpsBuilder callInplace(boolean inPlace) {
      draft.inPlace = inPlace;
      return this;
    }

    /** Returns a new op. */
    public DynamicCustomOp build() {
      DynamicCustomOp op =
          new DynamicCustomOp(
              draft.name,
              draft.inputs.toArray(new INDArray[0]),
              draft.targets.toArray(new INDArray[0]));
      op.outputShapes.addAll(draft.outputShapes);
      op.integers.addAll(draft.integers);
      op.reals.addAll(draft.reals);
      op.flags.addAll(draft.flags);
      op.inPlace = draft.inPlace;
      return op;
    }
  }
}
