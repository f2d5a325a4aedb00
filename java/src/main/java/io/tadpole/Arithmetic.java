package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.UnaryOp;
import io.tadpole.internal.memory.Handle;
import java.nio.DoubleBuffer;
import java.util.function.DoubleUnaryOperator;

/**
 * Element-wise arithmetic, with NumPy's broadcasting and the types of {@link DataType}.
 *
 * <p>An array that is written keeps its type, must have the result's shape, and may overlap an
 * operand. Shapes that do not fit are an {@link IllegalStateException}, and an integer division by
 * zero an {@link ArithmeticException}; either way nothing is written.
 */
public sealed interface Arithmetic permits INDArray {
  /**
   * Returns a new array of this plus {@code other}.
   *
   * <p>For NumPy's answer, use {@code Np.add}: see "For NumPy users" in the manual.
   */
  default INDArray add(INDArray other) {
    return Engine.binary("add", BinaryOp.ADD, this, other);
  }

  /** Writes this plus {@code other} to {@code result}, and returns that. */
  default INDArray add(INDArray other, INDArray result) {
    return Engine.binary("add", BinaryOp.ADD, this, other, result);
  }

  /** Returns a new array of this plus {@code value}. */
  default INDArray add(Number value) {
    return Engine.binary("add", BinaryOp.ADD, this, value);
  }

  /** Writes this plus {@code value} to {@code result}, and returns that. */
  default INDArray add(Number value, INDArray result) {
    return Engine.binary("add", BinaryOp.ADD, this, value, result);
  }

  /** Sets this to this plus {@code other}, and returns {@code this}. */
  default INDArray addi(INDArray other) {
    return addi(other, self());
  }

  /** Writes this plus {@code other} to {@code result}, and returns that. */
  default INDArray addi(INDArray other, INDArray result) {
    return Engine.binary("addi", BinaryOp.ADD, this, other, result);
  }

  /** Sets this to this plus {@code value}, and returns {@code this}. */
  default INDArray addi(Number value) {
    return addi(value, self());
  }

  /** Writes this plus {@code value} to {@code result}, and returns that. */
  default INDArray addi(Number value, INDArray result) {
    return Engine.binary("addi", BinaryOp.ADD, this, value, result);
  }

  /** Returns a new array of this minus {@code other}. */
  default INDArray sub(INDArray other) {
    return Engine.binary("sub", BinaryOp.SUB, this, other);
  }

  /** Writes this minus {@code other} to {@code result}, and returns that. */
  default INDArray sub(INDArray other, INDArray result) {
    return Engine.binary("sub", BinaryOp.SUB, this, other, result);
  }

  /** Returns a new array of this minus {@code value}. */
  default INDArray sub(Number value) {
    return Engine.binary("sub", BinaryOp.SUB, this, value);
  }

  /** Writes this minus {@code value} to {@code result}, and returns that. */
  default INDArray sub(Number value, INDArray result) {
    return Engine.binary("sub", BinaryOp.SUB, this, value, result);
  }

  /** Sets this to this minus {@code other}, and returns {@code this}. */
  default INDArray subi(INDArray other) {
    return subi(other, self());
  }

  /** Writes this minus {@code other} to {@code result}, and returns that. */
  default INDArray subi(INDArray other, INDArray result) {
    return Engine.binary("subi", BinaryOp.SUB, this, other, result);
  }

  /** Sets this to this minus {@code value}, and returns {@code this}. */
  default INDArray subi(Number value) {
    return subi(value, self());
  }

  /** Writes this minus {@code value} to {@code result}, and returns that. */
  default INDArray subi(Number value, INDArray result) {
    return Engine.binary("subi", BinaryOp.SUB, this, value, result);
  }

  /** Returns a new array of this times {@code other}. */
  default INDArray mul(INDArray other) {
    return Engine.binary("mul", BinaryOp.MUL, this, other);
  }

  /** Writes this times {@code other} to {@code result}, and returns that. */
  default INDArray mul(INDArray other, INDArray result) {
    return Engine.binary("mul", BinaryOp.MUL, this, other, result);
  }

  /** Returns a new array of this times {@code value}. */
  default INDArray mul(Number value) {
    return Engine.binary("mul", BinaryOp.MUL, this, value);
  }

  /** Writes this times {@code value} to {@code result}, and returns that. */
  default INDArray mul(Number value, INDArray result) {
    return Engine.binary("mul", BinaryOp.MUL, this, value, result);
  }

  /** Sets this to this times {@code other}, and returns {@code this}. */
  default INDArray muli(INDArray other) {
    return muli(other, self());
  }

  /** Writes this times {@code other} to {@code result}, and returns that. */
  default INDArray muli(INDArray other, INDArray result) {
    return Engine.binary("muli", BinaryOp.MUL, this, other, result);
  }

  /** Sets this to this times {@code value}, and returns {@code this}. */
  default INDArray muli(Number value) {
    return muli(value, self());
  }

  /** Writes this times {@code value} to {@code result}, and returns that. */
  default INDArray muli(Number value, INDArray result) {
    return Engine.binary("muli", BinaryOp.MUL, this, value, result);
  }

  /**
   * Returns a new array of this divided by {@code other}.
   *
   * <p>For NumPy's answer, use {@code Np.divide}: see "For NumPy users" in the manual.
   */
  default INDArray div(INDArray other) {
    return Engine.binary("div", BinaryOp.DIV, this, other);
  }

  /** Writes this divided by {@code other} to {@code result}, and returns that. */
  default INDArray div(INDArray other, INDArray result) {
    return Engine.binary("div", BinaryOp.DIV, this, other, result);
  }

  /**
   * Returns a new array of this divided by {@code value}.
   *
   * <p>For NumPy's answer, use {@code Np.divide}: see "For NumPy users" in the manual.
   */
  default INDArray div(Number value) {
    return Engine.binary("div", BinaryOp.DIV, this, value);
  }

  /** Writes this divided by {@code value} to {@code result}, and returns that. */
  default INDArray div(Number value, INDArray result) {
    return Engine.binary("div", BinaryOp.DIV, this, value, result);
  }

  /** Sets this to this divided by {@code other}, and returns {@code this}. */
  default INDArray divi(INDArray other) {
    return divi(other, self());
  }

  /** Writes this divided by {@code other} to {@code result}, and returns that. */
  default INDArray divi(INDArray other, INDArray result) {
    return Engine.binary("divi", BinaryOp.DIV, this, other, result);
  }

  /** Sets this to this divided by {@code value}, and returns {@code this}. */
  default INDArray divi(Number value) {
    return divi(value, self());
  }

  /** Writes this divided by {@code value} to {@code result}, and returns that. */
  default INDArray divi(Number value, INDArray result) {
    return Engine.binary("divi", BinaryOp.DIV, this, value, result);
  }

  /** Returns a new array of {@code other} minus this. */
  default INDArray rsub(INDArray other) {
    return Engine.binary("rsub", BinaryOp.RSUB, this, other);
  }

  /** Writes {@code other} minus this to {@code result}, and returns that. */
  default INDArray rsub(INDArray other, INDArray result) {
    return Engine.binary("rsub", BinaryOp.RSUB, this, other, result);
  }

  /** Returns a new array of {@code value} minus this. */
  default INDArray rsub(Number value) {
    return Engine.binary("rsub", BinaryOp.RSUB, this, value);
  }

  /** Writes {@code value} minus this to {@code result}, and returns that. */
  default INDArray rsub(Number value, INDArray result) {
    return Engine.binary("rsub", BinaryOp.RSUB, this, value, result);
  }

  /** Sets this to {@code other} minus this, and returns {@code this}. */
  default INDArray rsubi(INDArray other) {
    return rsubi(other, self());
  }

  /** Writes {@code other} minus this to {@code result}, and returns that. */
  default INDArray rsubi(INDArray other, INDArray result) {
    return Engine.binary("rsubi", BinaryOp.RSUB, this, other, result);
  }

  /** Sets this to {@code value} minus this, and returns {@code this}. */
  default INDArray rsubi(Number value) {
    return rsubi(value, self());
  }

  /** Writes {@code value} minus this to {@code result}, and returns that. */
  default INDArray rsubi(Number value, INDArray result) {
    return Engine.binary("rsubi", BinaryOp.RSUB, this, value, result);
  }

  /** Returns a new array of {@code other} divided by this. */
  default INDArray rdiv(INDArray other) {
    return Engine.binary("rdiv", BinaryOp.RDIV, this, other);
  }

  /** Writes {@code other} divided by this to {@code result}, and returns that. */
  default INDArray rdiv(INDArray other, INDArray result) {
    return Engine.binary("rdiv", BinaryOp.RDIV, this, other, result);
  }

  /** Returns a new array of {@code value} divided by this. */
  default INDArray rdiv(Number value) {
    return Engine.binary("rdiv", BinaryOp.RDIV, this, value);
  }

  /** Writes {@code value} divided by this to {@code result}, and returns that. */
  default INDArray rdiv(Number value, INDArray result) {
    return Engine.binary("rdiv", BinaryOp.RDIV, this, value, result);
  }

  /** Sets this to {@code other} divided by this, and returns {@code this}. */
  default INDArray rdivi(INDArray other) {
    return rdivi(other, self());
  }

  /** Writes {@code other} divided by this to {@code result}, and returns that. */
  default INDArray rdivi(INDArray other, INDArray result) {
    return Engine.binary("rdivi", BinaryOp.RDIV, this, other, result);
  }

  /** Sets this to {@code value} divided by this, and returns {@code this}. */
  default INDArray rdivi(Number value) {
    return rdivi(value, self());
  }

  /** Writes {@code value} divided by this to {@code result}, and returns that. */
  default INDArray rdivi(Number value, INDArray result) {
    return Engine.binary("rdivi", BinaryOp.RDIV, this, value, result);
  }

  /**
   * Returns a new array of the remainder of this over {@code other}. As in ND4J it has the
   * divisor's sign, unlike that of {@link #fmod(Number)}, {@link #fmodi(INDArray)} and {@link
   * NDMath#truncMod}.
   */
  default INDArray fmod(INDArray other) {
    return Engine.binaryInDefaultOrder("fmod", BinaryOp.FLOOR_MOD, self(), other);
  }

  /**
   * Writes the remainder of this over {@code other}, with the divisor's sign, to {@code result},
   * and returns that.
   */
  default INDArray fmod(INDArray other, INDArray result) {
    return Engine.binary("fmod", BinaryOp.FLOOR_MOD, this, other, result);
  }

  /** Returns a new array of the remainder of this over {@code value}, with the dividend's sign. */
  default INDArray fmod(Number value) {
    return Engine.binaryInDefaultOrder("fmod", BinaryOp.FMOD, self(), value);
  }

  /**
   * Writes the remainder of this over {@code value}, with the dividend's sign to {@code result},
   * and returns that.
   */
  default INDArray fmod(Number value, INDArray result) {
    return Engine.binary("fmod", BinaryOp.FMOD, this, value, result);
  }

  /**
   * Sets this to the remainder of this over {@code other}, with the dividend's sign, and returns
   * {@code this}.
   */
  default INDArray fmodi(INDArray other) {
    return fmodi(other, self());
  }

  /**
   * Writes the remainder of this over {@code other}, with the dividend's sign to {@code result},
   * and returns that.
   */
  default INDArray fmodi(INDArray other, INDArray result) {
    return Engine.binary("fmodi", BinaryOp.FMOD, this, other, result);
  }

  /**
   * Sets this to the remainder of this over {@code value}, with the dividend's sign, and returns
   * {@code this}.
   */
  default INDArray fmodi(Number value) {
    return fmodi(value, self());
  }

  /**
   * Writes the remainder of this over {@code value}, with the dividend's sign to {@code result},
   * and returns that.
   */
  default INDArray fmodi(Number value, INDArray result) {
    return Engine.binary("fmodi", BinaryOp.FMOD, this, value, result);
  }

  /**
   * Returns a new array of this less the multiple of {@code other} that is nearest to it: 5 and 3
   * give -1.
   *
   * <p>For NumPy's answer, use {@code Np.remainder}: see "For NumPy users" in the manual.
   */
  default INDArray remainder(INDArray other) {
    return Engine.binaryInDefaultOrder("remainder", BinaryOp.REMAINDER, self(), other);
  }

  /**
   * Writes this less the multiple of {@code other} that is nearest to it to {@code result}, and
   * returns that.
   */
  default INDArray remainder(INDArray other, INDArray result) {
    return Engine.binary("remainder", BinaryOp.REMAINDER, this, other, result);
  }

  /**
   * Sets this to this less the multiple of {@code other} that is nearest to it, and returns {@code
   * this}.
   */
  default INDArray remainderi(INDArray other) {
    return Engine.binary("remainderi", BinaryOp.REMAINDER, this, other, self());
  }

  /**
   * Returns a new array of this less the multiple of {@code value} that is nearest to it: 5 and 3
   * give -1.
   *
   * <p>For NumPy's answer, use {@code Np.remainder}: see "For NumPy users" in the manual.
   */
  default INDArray remainder(Number value) {
    return Engine.binaryInDefaultOrder("remainder", BinaryOp.REMAINDER, self(), value);
  }

  /**
   * Writes this less the multiple of {@code value} that is nearest to it to {@code result}, and
   * returns that.
   */
  default INDArray remainder(Number value, INDArray result) {
    return Engine.binary("remainder", BinaryOp.REMAINDER, this, value, result);
  }

  /**
   * Sets this to this less the multiple of {@code value} that is nearest to it, and returns {@code
   * this}.
   */
  default INDArray remainderi(Number value) {
    return Engine.binary("remainderi", BinaryOp.REMAINDER, this, value, self());
  }

  /** Returns a new array of the negations. */
  default INDArray neg() {
    return Engine.unary("neg", UnaryOp.NEG, self());
  }

  /** Negates the elements, and returns {@code this}. */
  default INDArray negi() {
    return Engine.unary("negi", UnaryOp.NEG, self(), self());
  }

  /**
   * Returns a new array of {@code function} on each element, of this type if it is a floating-point
   * one and else DOUBLE. The function is called on this thread, in c order.
   */
  default INDArray map(DoubleUnaryOperator function) {
    INDArray mapped = mapped("map", function);
    DataType type = self().dataType();
    return type.isFPType() && type != DataType.DOUBLE
        ? ArrayCalls.copy("map", mapped, type, 'c')
        : mapped;
  }

  /**
   * Sets each element to {@code function} of it, cast to this type, and returns {@code this}. If
   * the function throws, nothing is written.
   */
  default INDArray mapi(DoubleUnaryOperator function) {
    try (INDArray mapped = mapped("mapi", function)) {
      return ArrayCalls.store("mapi", mapped, self());
    }
  }

  private INDArray mapped(String op, DoubleUnaryOperator function) {
    Bridge.required(op, function);
    INDArray copy = ArrayCalls.copy(op, self(), DataType.DOUBLE, 'c');
    Handle.valueOf(copy)
        .storage()
        .withElements(
            op,
            true,
            0,
            copy.length(),
            (piece, done) -> {
              DoubleBuffer values = piece.asDoubleBuffer();
              for (int i = 0; i < values.limit(); i++) {
                values.put(i, function.applyAsDouble(values.get(i)));
              }
            });
    return copy;
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
