package io.tadpole.complex;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ComplexCalls;
import io.tadpole.internal.call.ComplexOp;
import io.tadpole.internal.memory.Handle;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An n-dimensional array of complex numbers, FLOAT or DOUBLE, with each real part followed in
 * memory by its imaginary part.
 *
 * <p>{@link #real} and {@link #imag} are views, so everything that an {@link INDArray} can do
 * applies to the parts. A result has the type and the order of the left operand. Memory is released
 * as a real array's is: when it is unreachable, by {@link #close}, or by the scope that it was made
 * in.
 */
public final class ComplexArray implements AutoCloseable {

  /** The real array with one more axis, of size 2. */
  private final INDArray pairs;

  private ComplexArray(INDArray pairs) {
    this.pairs = pairs;
  }

  /**
   * Returns a new array with a copy of {@code real}, in its order, and imaginary parts of zero.
   * Half types become FLOAT, and integers the default float type.
   */
  public static ComplexArray of(INDArray real) {
    return of(real, required("of", real).ordering());
  }

  /** Like {@link #of(INDArray)}, in the order {@code 'c'} or {@code 'f'}. */
  public static ComplexArray of(INDArray real, char order) {
    return new ComplexArray(ComplexCalls.fromParts("of", real, null, order));
  }

  /**
   * Returns a new array with copies of two parts of the same shape, in the order of {@code real}.
   */
  public static ComplexArray of(INDArray real, INDArray imag) {
    return of(real, imag, required("of", real).ordering());
  }

  /** Like {@link #of(INDArray, INDArray)}, in the order {@code 'c'} or {@code 'f'}. */
  public static ComplexArray of(INDArray real, INDArray imag, char order) {
    return new ComplexArray(ComplexCalls.fromParts("of", real, required("of", imag), order));
  }

  /** Returns a new array read from a {@code .npy} or Matrix Market file, complex or real. */
  public static ComplexArray load(Path file) {
    return new ComplexArray(ComplexCalls.load("load", file));
  }

  /** Like {@link #load(Path)}. */
  public static ComplexArray load(File file) {
    return load(Bridge.path("load", file));
  }

  /** Saves as {@code .npy}, complex64 or complex128. If that fails, an older file stays whole. */
  public void save(Path file) {
    ComplexCalls.save("save", file, pairs);
  }

  /** Like {@link #save(Path)}. */
  public void save(File file) {
    save(Bridge.path("save", file));
  }

  /**
   * Returns a view of {@code pairs} as complex numbers. It is FLOAT or DOUBLE, and its last axis
   * holds a real part and, next to it in memory, an imaginary one.
   */
  public static ComplexArray viewOfPairs(INDArray pairs) {
    ComplexCalls.checkPairs("viewOfPairs", pairs);
    return new ComplexArray(pairs);
  }

  /** Returns a view with one more axis, of size 2, for the real and the imaginary part. */
  public INDArray asPairs() {
    return ComplexCalls.pairs("asPairs", ComplexCalls.part("asPairs", pairs, false));
  }

  /** Returns the view of the real parts. Writing to it changes this array. */
  public INDArray real() {
    return ComplexCalls.part("real", pairs, false);
  }

  /** Returns the view of the imaginary parts. Writing to it changes this array. */
  public INDArray imag() {
    return ComplexCalls.part("imag", pairs, true);
  }

  /** Returns a copy of the size of each axis. */
  public long[] shape() {
    return Arrays.copyOf(pairs.shape(), rank());
  }

  /** Returns the number of axes. */
  public int rank() {
    return pairs.rank() - 1;
  }

  /** Returns the number of complex elements. */
  public long length() {
    return pairs.length() / 2;
  }

  /** Returns the type of each part: FLOAT or DOUBLE. */
  public DataType dataType() {
    return pairs.dataType();
  }

  /** Returns {@code 'c'} or {@code 'f'}. */
  public char ordering() {
    return pairs.ordering();
  }

  /** Returns whether the storage belongs to another array. */
  public boolean isView() {
    return pairs.isView();
  }

  /**
   * Returns the element at {@code index}. One index alone counts as in {@link
   * INDArray#getDouble(long)}.
   */
  public ComplexNumber getComplex(long... index) {
    return Caller.as(
        "getComplex",
        () ->
            required("getComplex", index).length == 1
                ? new ComplexNumber(real().getDouble(index[0]), imag().getDouble(index[0]))
                : new ComplexNumber(real().getDouble(index), imag().getDouble(index)));
  }

  /** Sets the element at {@code index}, and returns {@code this}. */
  public ComplexArray putScalar(long[] index, double real, double imag) {
    return Caller.as(
        "putScalar",
        () -> {
          real().putScalar(index, real);
          imag().putScalar(index, imag);
          return this;
        });
  }

  /** Sets the elements to those of {@code source}, which is broadcast, and returns {@code this}. */
  public ComplexArray assign(ComplexArray source) {
    ComplexCalls.assign("assign", required("assign", source).pairs, pairs);
    return this;
  }

  /** Returns a copy in this array's order. */
  public ComplexArray dup() {
    return dup(ordering());
  }

  /** Returns a copy in the order {@code 'c'} or {@code 'f'}. */
  public ComplexArray dup(char order) {
    return new ComplexArray(ComplexCalls.copy("dup", pairs, dataType(), order));
  }

  /** Returns a copy with FLOAT or DOUBLE parts, or {@code this} if it has that type. */
  public ComplexArray castTo(DataType type) {
    return type == dataType()
        ? this
        : new ComplexArray(ComplexCalls.copy("castTo", pairs, type, ordering()));
  }

  /**
   * Applies the real array's rule: a view of the real parts is a view of the pairs, and a copy
   * needs both parts.
   */
  private ComplexArray rearranged(String op, UnaryOperator<INDArray> change) {
    return Caller.as(
        op,
        () -> {
          INDArray real = change.apply(real());
          if (Handle.valueOf(real).storage().equals(Handle.valueOf(pairs).storage())) {
            return new ComplexArray(ComplexCalls.pairs(op, real));
          }
          return of(real, change.apply(imag()));
        });
  }

  /**
   * Returns what {@link INDArray#get(INDArrayIndex...)} chooses: a view, or a copy for lists of
   * indices.
   */
  public ComplexArray get(INDArrayIndex... indices) {
    return rearranged("get", part -> part.get(indices));
  }

  /** Returns the view with the axes in reverse. It does not conjugate. */
  public ComplexArray transpose() {
    return rearranged("transpose", INDArray::transpose);
  }

  /** Returns the view whose axis {@code i} is this array's {@code axes[i]}. */
  public ComplexArray permute(int... axes) {
    return rearranged("permute", part -> part.permute(axes));
  }

  /**
   * Returns the elements, counted in c order, in another shape: a view where the strides allow,
   * else a copy.
   */
  public ComplexArray reshape(long... shape) {
    return rearranged("reshape", part -> part.reshape('c', shape));
  }

  /** Returns a new array of the conjugates. */
  public ComplexArray conj() {
    return new ComplexArray(ComplexCalls.conj("conj", pairs));
  }

  /** Returns a new array of the negations. */
  public ComplexArray neg() {
    ComplexArray negated =
        new ComplexArray(ComplexCalls.copy("neg", pairs, dataType(), ordering()));
    negated.pairs.negi();
    return negated;
  }

  /** Returns a new array of e to the power of each element. */
  public ComplexArray exp() {
    return new ComplexArray(ComplexCalls.exp("exp", pairs));
  }

  /** Returns a new real array of the magnitudes. */
  public INDArray abs() {
    return ComplexCalls.abs("abs", pairs);
  }

  /** Returns a new real array of the angles, in radians from -pi to pi. */
  public INDArray angle() {
    return ComplexCalls.angle("angle", pairs);
  }

  private ComplexArray binary(String op, ComplexOp row, ComplexArray other) {
    return new ComplexArray(ComplexCalls.binary(op, pairs, row, required(op, other).pairs));
  }

  private ComplexArray operand(String op, INDArray real) {
    return Caller.as(op, () -> of(required(op, real).castTo(dataType())));
  }

  private static ComplexArray operand(String op, ComplexNumber number) {
    return new ComplexArray(Nd4j.createFromArray(required(op, number).real(), number.imag()));
  }

  /** Returns a new array of the sums, broadcasting. */
  public ComplexArray add(ComplexArray other) {
    return binary("add", ComplexOp.ADD, other);
  }

  /** Returns a new array of the sums with a real array, broadcasting. */
  public ComplexArray add(INDArray real) {
    return add(operand("add", real));
  }

  /** Returns a new array of the sums with one complex number. */
  public ComplexArray add(ComplexNumber number) {
    return add(operand("add", number));
  }

  /** Returns a new array of the sums with one real number. */
  public ComplexArray add(double real) {
    return add(new ComplexNumber(real, 0));
  }

  /** Returns a new array of the differences, broadcasting. */
  public ComplexArray sub(ComplexArray other) {
    return binary("sub", ComplexOp.SUB, other);
  }

  /** Returns a new array of the differences with a real array, broadcasting. */
  public ComplexArray sub(INDArray real) {
    return sub(operand("sub", real));
  }

  /** Returns a new array of the differences with one complex number. */
  public ComplexArray sub(ComplexNumber number) {
    return sub(operand("sub", number));
  }

  /** Returns a new array of the differences with one real number. */
  public ComplexArray sub(double real) {
    return sub(new ComplexNumber(real, 0));
  }

  /** Returns a new array of the products, broadcasting. */
  public ComplexArray mul(ComplexArray other) {
    return binary("mul", ComplexOp.MUL, other);
  }

  /** Returns a new array of the products with a real array, broadcasting. */
  public ComplexArray mul(INDArray real) {
    return mul(operand("mul", real));
  }

  /** Returns a new array of the products with one complex number. */
  public ComplexArray mul(ComplexNumber number) {
    return mul(operand("mul", number));
  }

  /** Returns a new array of the products with one real number. */
  public ComplexArray mul(double real) {
    return mul(new ComplexNumber(real, 0));
  }

  /** Returns a new array of the quotients, broadcasting. */
  public ComplexArray div(ComplexArray other) {
    return binary("div", ComplexOp.DIV, other);
  }

  /** Returns a new array of the quotients with a real array, broadcasting. */
  public ComplexArray div(INDArray real) {
    return div(operand("div", real));
  }

  /** Returns a new array of the quotients with one complex number. */
  public ComplexArray div(ComplexNumber number) {
    return div(operand("div", number));
  }

  /** Returns a new array of the quotients with one real number. */
  public ComplexArray div(double real) {
    return div(new ComplexNumber(real, 0));
  }

  /** Returns a new array of the sums along {@code dimensions}, or along all if none is given. */
  public ComplexArray sum(int... dimensions) {
    return sum(false, dimensions);
  }

  /** Like {@link #sum(int...)}; with {@code keepDims}, the summed axes stay, with size 1. */
  public ComplexArray sum(boolean keepDims, int... dimensions) {
    return Caller.as(
        "sum", () -> of(real().sum(keepDims, dimensions), imag().sum(keepDims, dimensions)));
  }

  /** Returns the sum of all elements. */
  public ComplexNumber sumNumber() {
    return Caller.as(
        "sumNumber",
        () ->
            new ComplexNumber(real().sumNumber().doubleValue(), imag().sumNumber().doubleValue()));
  }

  /**
   * Returns a new array of the matrix product, for the shapes that {@link INDArray#mmul(INDArray)}
   * takes.
   */
  public ComplexArray mmul(ComplexArray other) {
    return new ComplexArray(
        ComplexCalls.mmul("mmul", pairs, required("mmul", other).pairs, Nd4j.order()));
  }

  /** Returns a new array of the product with a real matrix or vector. */
  public ComplexArray mmul(INDArray real) {
    return Caller.as("mmul", () -> of(real().mmul(real), imag().mmul(real)));
  }

  /**
   * Returns a new array of the discrete Fourier transforms along {@code axis}, which may have any
   * length. They are not scaled.
   */
  public ComplexArray fft(int axis) {
    return new ComplexArray(ComplexCalls.fft("fft", pairs, axis, false));
  }

  /** Returns {@link #fft(int)} along the last axis. */
  public ComplexArray fft() {
    return fft(-1);
  }

  /**
   * Returns a new array of the inverse transforms along {@code axis}, scaled by 1/n so that they
   * undo {@link #fft(int)}.
   */
  public ComplexArray ifft(int axis) {
    return new ComplexArray(ComplexCalls.fft("ifft", pairs, axis, true));
  }

  /** Returns {@link #ifft(int)} along the last axis. */
  public ComplexArray ifft() {
    return ifft(-1);
  }

  /**
   * Like {@link Scope#keep}: hands the storage to the enclosing scope, and returns {@code this}.
   */
  public ComplexArray keep(Scope scope) {
    required("keep", scope).keep(pairs);
    return this;
  }

  /** Returns whether the storage was closed, by {@link #close} or by its scope. */
  public boolean wasClosed() {
    return pairs.wasClosed();
  }

  /** Takes the storage out of any scope, without a copy, and returns {@code this}. */
  public ComplexArray detach() {
    pairs.detach();
    return this;
  }

  /**
   * Releases the memory now, which is never required. On a view, on an empty array, or a second
   * time, it does nothing.
   */
  @Override
  public void close() {
    pairs.close();
  }

  /**
   * Returns whether {@code other} is a complex array of the same shape whose parts are equal as
   * real arrays are.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ComplexArray that
        && Arrays.equals(shape(), that.shape())
        && pairs.equals(that.pairs);
  }

  @Override
  public int hashCode() {
    return pairs.hashCode();
  }

  /** Returns the two parts, one after the other. */
  @Override
  public String toString() {
    return Caller.as("toString", () -> "real:\n" + real() + "\nimag:\n" + imag());
  }
}
