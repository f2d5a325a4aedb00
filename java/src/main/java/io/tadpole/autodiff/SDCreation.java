package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.weightinit.WeightInitScheme;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The variables that no op computes, and the scopes of names. Call these through {@link SameDiff};
 * this class only groups them.
 */
public abstract sealed class SDCreation extends SDBaseOps permits SDInspection {
  /** The open scopes, outermost first. */
  final List<NameScope> scopes = new ArrayList<>();

  SDCreation() {}

  static long[] longs(String op, int[] values) {
    return Arrays.stream(required(op, values)).asLongStream().toArray();
  }

  /** Opens a scope: until it is closed, new names start with {@code name} and a slash. */
  public NameScope withNameScope(String name) {
    if (required("withNameScope", name).isEmpty()) {
      throw new IllegalArgumentException("withNameScope: the name is empty. Give the scope one.");
    }
    NameScope scope = new NameScope(graph(), name, scoped(name));
    scopes.add(scope);
    return scope;
  }

  /** Returns the names of the open scopes as {@code a/b}, or null if there are none. */
  public @Nullable String currentNameScope() {
    return scopes.isEmpty() ? null : scopes.get(scopes.size() - 1).path;
  }

  /**
   * Returns the whole name of a new variable. One that starts with the scopes' is whole already.
   */
  String scoped(String name) {
    String path = currentNameScope();
    return path == null || name.startsWith(path + "/") ? name : path + "/" + name;
  }

  /**
   * Returns a new trainable variable with a copy of {@code value}, which has a floating-point type.
   */
  public SDVariable var(@Nullable String name, INDArray value) {
    SameDiff.checkFloat("var", name, required("var", value).dataType());
    return graph()
        .define("var", name, SDVariable.holding("var", graph(), VariableType.VARIABLE, value));
  }

  /** Like {@link #var(String, INDArray)}, with a generated name. */
  public SDVariable var(INDArray value) {
    return var(null, value);
  }

  /** Returns a new constant with a copy of {@code value}. */
  public SDVariable constant(@Nullable String name, INDArray value) {
    return constant("constant", name, required("constant", value));
  }

  private SDVariable constant(String op, @Nullable String name, INDArray value) {
    return graph().define(op, name, SDVariable.holding(op, graph(), VariableType.CONSTANT, value));
  }

  /** Like {@link #constant(String, INDArray)}, with a generated name. */
  public SDVariable constant(INDArray value) {
    return constant(null, value);
  }

  /** Returns a new DOUBLE constant of rank 0. */
  public SDVariable constant(@Nullable String name, double value) {
    return constant(name, Nd4j.scalar(DataType.DOUBLE, value));
  }

  /** Returns a new DOUBLE constant of rank 0, with a generated name. */
  public SDVariable constant(double value) {
    return constant(null, value);
  }

  /** Returns a new FLOAT constant of rank 0. */
  public SDVariable constant(@Nullable String name, float value) {
    return constant(name, Nd4j.scalar(DataType.FLOAT, value));
  }

  /** Returns a new FLOAT constant of rank 0, with a generated name. */
  public SDVariable constant(float value) {
    return constant(null, value);
  }

  /** Returns a new INT constant of rank 0. */
  public SDVariable constant(@Nullable String name, int value) {
    return constant(name, Nd4j.scalar(DataType.INT, value));
  }

  /** Returns a new INT constant of rank 0, with a generated name. */
  public SDVariable constant(int value) {
    return constant(null, value);
  }

  /** Returns a new LONG constant of rank 0. */
  public SDVariable constant(@Nullable String name, long value) {
    return constant(name, Nd4j.scalar(DataType.LONG, value));
  }

  /** Returns a new LONG constant of rank 0, with a generated name. */
  public SDVariable constant(long value) {
    return constant(null, value);
  }

  /** Returns a new BOOL constant of rank 0. */
  public SDVariable constant(@Nullable String name, boolean value) {
    return constant(name, Nd4j.scalar(value));
  }

  /** Returns a new BOOL constant of rank 0, with a generated name. */
  public SDVariable constant(boolean value) {
    return constant(null, value);
  }

  /** Returns a new constant of rank 0 and of {@code type}. */
  public SDVariable constant(@Nullable String name, DataType type, Number value) {
    return constant(name, Caller.as("constant", () -> Nd4j.scalar(type, value)));
  }

  /** Returns a new DOUBLE constant of rank 0. */
  public SDVariable scalar(@Nullable String name, double value) {
    return constant("scalar", name, Nd4j.scalar(DataType.DOUBLE, value));
  }

  /** Returns a new FLOAT constant of rank 0. */
  public SDVariable scalar(@Nullable String name, float value) {
    return constant("scalar", name, Nd4j.scalar(DataType.FLOAT, value));
  }

  /** Returns a new INT constant of rank 0. */
  public SDVariable scalar(@Nullable String name, int value) {
    return constant("scalar", name, Nd4j.scalar(DataType.INT, value));
  }

  /** Returns a new LONG constant of rank 0. */
  public SDVariable scalar(@Nullable String name, long value) {
    return constant("scalar", name, Nd4j.scalar(DataType.LONG, value));
  }

  /** Returns a new constant of rank 0 and of {@code type}. */
  public SDVariable scalar(@Nullable String name, DataType type, Number value) {
    return constant("scalar", name, Caller.as("scalar", () -> Nd4j.scalar(type, value)));
  }

  /** Returns a new trainable variable, whose first values {@code scheme} draws. */
  public SDVariable var(
      @Nullable String name, WeightInitScheme scheme, DataType type, long... shape) {
    required("var", scheme);
    SameDiff.checkFloat("var", name, required("var", type));
    return var(name, Caller.as("var", () -> scheme.create(type, shape)));
  }

  /** The same, of the default float type. */
  public SDVariable var(@Nullable String name, WeightInitScheme scheme, long... shape) {
    return var(name, scheme, Nd4j.defaultFloatingPointType(), shape);
  }

  /** The same, with a generated name. */
  public SDVariable var(WeightInitScheme scheme, DataType type, long... shape) {
    return var(null, scheme, type, shape);
  }

  /** Returns a new trainable variable of zeros, with a generated name. */
  public SDVariable var(DataType type, long... shape) {
    return var(ArrayCalls.zeros("var", type, shape, 'c'));
  }

  /** Returns a new trainable variable of zeros, with a generated name. */
  public SDVariable var(DataType type, int... shape) {
    return var(type, longs("var", shape));
  }

  /** Returns a new trainable variable of zeros. */
  public SDVariable var(String name, DataType type, long... shape) {
    return var(name, ArrayCalls.zeros("var", type, shape, 'c'));
  }

  /** Returns a new trainable variable of zeros, of the default float type. */
  public SDVariable var(String name, long... shape) {
    return var(name, Nd4j.defaultFloatingPointType(), shape);
  }

  /** Returns a new trainable variable of zeros. */
  public SDVariable var(String name, DataType type, int... shape) {
    return var(name, type, longs("var", shape));
  }

  /** Returns a new trainable variable of zeros, of the default float type. */
  public SDVariable var(String name, int... shape) {
    return var(name, Nd4j.defaultFloatingPointType(), shape);
  }

  /** Returns a new constant of zeros. */
  public SDVariable zero(String name, DataType type, long... shape) {
    return constant("zero", name, ArrayCalls.zeros("zero", type, shape, 'c'));
  }

  /** Returns a new constant of zeros, of the default float type. */
  public SDVariable zero(String name, long... shape) {
    return zero(name, Nd4j.defaultFloatingPointType(), shape);
  }

  /** Returns a new constant of zeros. */
  public SDVariable zero(String name, DataType type, int... shape) {
    return zero(name, type, longs("zero", shape));
  }

  /** Returns a new constant of zeros, of the default float type. */
  public SDVariable zero(String name, int... shape) {
    return zero(name, Nd4j.defaultFloatingPointType(), shape);
  }

  /** Returns a new constant of ones. */
  public SDVariable one(String name, DataType type, long... shape) {
    return constant("one", name, ArrayCalls.full("one", type, shape, 'c', 1));
  }

  /** Returns a new constant of ones, of the default float type. */
  public SDVariable one(String name, long... shape) {
    return one(name, Nd4j.defaultFloatingPointType(), shape);
  }

  /** Returns a new constant of ones. */
  public SDVariable one(String name, DataType type, int... shape) {
    return one(name, type, longs("one", shape));
  }

  /** Returns a new constant of ones, of the default float type. */
  public SDVariable one(String name, int... shape) {
    return one(name, Nd4j.defaultFloatingPointType(), shape);
  }

  /**
   * Returns a new placeholder. A size of -1 accepts any, and so does giving no sizes. Its values
   * are cast to {@code type}, and an integer that would wrap is refused.
   */
  public SDVariable placeHolder(String name, DataType type, long... shape) {
    return graph()
        .define(
            "placeHolder",
            required("placeHolder", name),
            SDVariable.placeholder("placeHolder", graph(), required("placeHolder", type), shape));
  }
}
