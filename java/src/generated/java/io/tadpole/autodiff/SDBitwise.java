// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import org.jspecify.annotations.Nullable;

/** The bits of a graph's integers, with broadcasting. See {@code SameDiff.bitwise()}. */
public final class SDBitwise {
  private final SameDiff graph;

  SDBitwise(SameDiff graph) {
    this.graph = graph;
  }

  /** Returns a new variable of the bits that are set in both integers, for each element. */
  public SDVariable and(SDVariable x, SDVariable y) {
    return and((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits that are set in both integers, for each element. It is
   * called {@code name}.
   */
  public SDVariable and(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("and", new Operation.Binary(BinaryOp.BITWISE_AND)), x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated left by {@code y}, for each element.
   */
  public SDVariable bitRotl(SDVariable x, SDVariable y) {
    return bitRotl((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated left by {@code y}, for each element. It
   * is called {@code name}.
   */
  public SDVariable bitRotl(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("bitRotl", new Operation.Binary(BinaryOp.BIT_SHIFT_ROTL)), x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated right by {@code y}, for each element.
   */
  public SDVariable bitRotr(SDVariable x, SDVariable y) {
    return bitRotr((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated right by {@code y}, for each element.
   * It is called {@code name}.
   */
  public SDVariable bitRotr(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("bitRotr", new Operation.Binary(BinaryOp.BIT_SHIFT_ROTR)), x, y);
  }

  /**
   * Returns a new variable of the LONG number of bits in which the integers {@code x} and {@code y}
   * differ, at rank 0.
   */
  public SDVariable bitsHammingDistance(SDVariable x, SDVariable y) {
    return bitsHammingDistance((String) null, x, y);
  }

  /**
   * Returns a new variable of the LONG number of bits in which the integers {@code x} and {@code y}
   * differ, at rank 0. It is called {@code name}.
   */
  public SDVariable bitsHammingDistance(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("bitsHammingDistance", new Operation.BitsHammingDistance()), x, y);
  }

  /**
   * Returns a new variable of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width.
   */
  public SDVariable bitShift(SDVariable x, SDVariable y) {
    return bitShift((String) null, x, y);
  }

  /**
   * Returns a new variable of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width. It is called {@code name}.
   */
  public SDVariable bitShift(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("bitShift", new Operation.Binary(BinaryOp.BIT_SHIFT)), x, y);
  }

  /**
   * Returns a new variable of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width.
   */
  public SDVariable bitShiftRight(SDVariable x, SDVariable y) {
    return bitShiftRight((String) null, x, y);
  }

  /**
   * Returns a new variable of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width. It is called {@code name}.
   */
  public SDVariable bitShiftRight(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("bitShiftRight", new Operation.Binary(BinaryOp.BIT_SHIFT_RIGHT)), x, y);
  }

  /**
   * Returns a new variable of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width.
   */
  public SDVariable leftShift(SDVariable x, SDVariable y) {
    return leftShift((String) null, x, y);
  }

  /**
   * Returns a new variable of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width. It is called {@code name}.
   */
  public SDVariable leftShift(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("leftShift", new Operation.Binary(BinaryOp.BIT_SHIFT)), x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated left by {@code y}, for each element.
   */
  public SDVariable leftShiftCyclic(SDVariable x, SDVariable y) {
    return leftShiftCyclic((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated left by {@code y}, for each element. It
   * is called {@code name}.
   */
  public SDVariable leftShiftCyclic(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("leftShiftCyclic", new Operation.Binary(BinaryOp.BIT_SHIFT_ROTL)), x, y);
  }

  /** Returns a new variable of the bits that are set in either integer, for each element. */
  public SDVariable or(SDVariable x, SDVariable y) {
    return or((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits that are set in either integer, for each element. It is
   * called {@code name}.
   */
  public SDVariable or(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("or", new Operation.Binary(BinaryOp.BITWISE_OR)), x, y);
  }

  /**
   * Returns a new variable of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width.
   */
  public SDVariable rightShift(SDVariable x, SDVariable y) {
    return rightShift((String) null, x, y);
  }

  /**
   * Returns a new variable of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width. It is called {@code name}.
   */
  public SDVariable rightShift(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("rightShift", new Operation.Binary(BinaryOp.BIT_SHIFT_RIGHT)), x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated right by {@code y}, for each element.
   */
  public SDVariable rightShiftCyclic(SDVariable x, SDVariable y) {
    return rightShiftCyclic((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits of {@code x} rotated right by {@code y}, for each element.
   * It is called {@code name}.
   */
  public SDVariable rightShiftCyclic(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name, new Node("rightShiftCyclic", new Operation.Binary(BinaryOp.BIT_SHIFT_ROTR)), x, y);
  }

  /**
   * Returns a new variable of the bits that are set in exactly one of the integers, for each
   * element.
   */
  public SDVariable xor(SDVariable x, SDVariable y) {
    return xor((String) null, x, y);
  }

  /**
   * Returns a new variable of the bits that are set in exactly one of the integers, for each
   * element. It is called {@code name}.
   */
  public SDVariable xor(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("xor", new Operation.Binary(BinaryOp.BITWISE_XOR)), x, y);
  }
}
