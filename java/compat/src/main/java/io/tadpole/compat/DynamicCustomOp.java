package io.tadpole.compat;

import io.tadpole.CustomOp;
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
import org.jspecify.annotations.Nullable;

/** An op chosen by name, with lists of arguments and one output. {@link NamedOps} lists them. */
public class DynamicCustomOp implements CustomOp {
  private final String name;
  private final List<INDArray> inputs = new ArrayList<>();
  private final List<INDArray> targets = new ArrayList<>();
  private final List<long[]> outputShapes = new ArrayList<>();
  private final List<Long> integers = new ArrayList<>();
  private final List<Double> reals = new ArrayList<>();
  private final List<Boolean> flags = new ArrayList<>();
  private boolean inPlace;
  private @Nullable INDArray result;

  /** Makes the op {@code name}. Without outputs, it makes a new array each time it runs. */
  public DynamicCustomOp(String name, INDArray[] inputs, INDArray @Nullable [] outputs) {
    if (!NamedOps.names().contains(name.toLowerCase(Locale.ROOT))) {
      throw new ND4JIllegalStateException(
          "DynamicCustomOp: there is no op '"
              + name
              + "'. The names are "
              + NamedOps.names()
              + ".");
    }
    this.name = name;
    Collections.addAll(this.inputs, inputs);
    if (outputs != null) {
      Collections.addAll(targets, outputs);
    }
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
    return name;
  }

  @Override
  public List<INDArray> inputArguments() {
    return Collections.unmodifiableList(inputs);
  }

  @Override
  public List<INDArray> outputArguments() {
    return targets.isEmpty() && result != null
        ? List.of(result)
        : Collections.unmodifiableList(targets);
  }

  @Override
  public void compute() {
    if (targets.size() > 1 || outputShapes.size() > 1) {
      throw new ND4JIllegalStateException(
          name
              + ": it has one output, and was given "
              + Math.max(targets.size(), outputShapes.size())
              + ".");
    }
    boolean[] booleans = new boolean[flags.size()];
    for (int i = 0; i < booleans.length; i++) {
      booleans[i] = flags.get(i);
    }
    double[] fractions = reals.stream().mapToDouble(Double::doubleValue).toArray();
    INDArray given = targets.isEmpty() ? null : targets.get(0);
    List<INDArray> operands = inputs.stream().map(input -> Results.widened(input, given)).toList();
    INDArray computed = NamedOps.exec(name, operands, iArgs(), fractions, booleans);
    if (!outputShapes.isEmpty()) {
      computed =
          Results.deliver(
              name, computed, Nd4j.createUninitialized(computed.dataType(), outputShapes.get(0)));
    }
    result =
        Results.deliver(
            name, computed, !targets.isEmpty() ? targets.get(0) : inPlace ? inputs.get(0) : null);
  }

  /** Appends operands. */
  public final void addInputArgument(INDArray... arrays) {
    Collections.addAll(inputs, arrays);
  }

  /** Appends arrays for the results. */
  public final void addOutputArgument(INDArray... arrays) {
    Collections.addAll(targets, arrays);
  }

  /** Appends integer arguments. */
  public final void addIArgument(int... values) {
    addIArgument(ArrayUtil.toLongArray(values));
  }

  /** Appends integer arguments. */
  public final void addIArgument(long... values) {
    Arrays.stream(values).forEach(integers::add);
  }

  /** Appends floating-point arguments. */
  public final void addTArgument(double... values) {
    Arrays.stream(values).forEach(reals::add);
  }

  /** Appends boolean arguments. */
  public final void addBArgument(boolean... values) {
    for (boolean value : values) {
      flags.add(value);
    }
  }

  /** Returns the number of operands. */
  public int numInputArguments() {
    return inputs.size();
  }

  /** Returns the number of integer arguments. */
  public int numIArguments() {
    return integers.size();
  }

  /** Returns the number of floating-point arguments. */
  public int numTArguments() {
    return reals.size();
  }

  /** Returns a copy of the integer arguments. */
  public long[] iArgs() {
    return integers.stream().mapToLong(Long::longValue).toArray();
  }

  /** Returns one floating-point argument. */
  public Double getTArgument(int index) {
    if (index >= reals.size()) {
      throw new ND4JIllegalStateException(
          name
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
