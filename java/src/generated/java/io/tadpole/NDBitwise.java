// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import java.util.Arrays;

/** The bits of integers, with broadcasting. See {@code Nd4j.bitwise()}. */
public final class NDBitwise {
  public NDBitwise() {}

  /** Returns a new array of the bits that are set in both integers, for each element. */
  public INDArray and(INDArray x, INDArray y) {
    return Engine.binary("and", BinaryOp.BITWISE_AND, x, y);
  }

  /** Returns a new array of the bits of {@code x} rotated left by {@code y}, for each element. */
  public INDArray bitRotl(INDArray x, INDArray y) {
    return Engine.binary("bitRotl", BinaryOp.BIT_SHIFT_ROTL, x, y);
  }

  /** Returns a new array of the bits of {@code x} rotated right by {@code y}, for each element. */
  public INDArray bitRotr(INDArray x, INDArray y) {
    return Engine.binary("bitRotr", BinaryOp.BIT_SHIFT_ROTR, x, y);
  }

  /**
   * Returns a new array of the LONG number of bits in which the integers {@code x} and {@code y}
   * differ, at rank 0.
   */
  public INDArray bitsHammingDistance(INDArray x, INDArray y) {
    return GraphCalls.compute(
        "bitsHammingDistance", new Operation.BitsHammingDistance(), Arrays.asList(x, y));
  }

  /**
   * Returns a new array of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width.
   */
  public INDArray bitShift(INDArray x, INDArray y) {
    return Engine.binary("bitShift", BinaryOp.BIT_SHIFT, x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width.
   */
  public INDArray bitShiftRight(INDArray x, INDArray y) {
    return Engine.binary("bitShiftRight", BinaryOp.BIT_SHIFT_RIGHT, x, y);
  }

  /**
   * Returns a new array of the integers {@code x << y}, for each element. The distance is taken
   * modulo the width.
   */
  public INDArray leftShift(INDArray x, INDArray y) {
    return Engine.binary("leftShift", BinaryOp.BIT_SHIFT, x, y);
  }

  /** Returns a new array of the bits of {@code x} rotated left by {@code y}, for each element. */
  public INDArray leftShiftCyclic(INDArray x, INDArray y) {
    return Engine.binary("leftShiftCyclic", BinaryOp.BIT_SHIFT_ROTL, x, y);
  }

  /** Returns a new array of the bits that are set in either integer, for each element. */
  public INDArray or(INDArray x, INDArray y) {
    return Engine.binary("or", BinaryOp.BITWISE_OR, x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign, for each element.
   * The distance is taken modulo the width.
   */
  public INDArray rightShift(INDArray x, INDArray y) {
    return Engine.binary("rightShift", BinaryOp.BIT_SHIFT_RIGHT, x, y);
  }

  /** Returns a new array of the bits of {@code x} rotated right by {@code y}, for each element. */
  public INDArray rightShiftCyclic(INDArray x, INDArray y) {
    return Engine.binary("rightShiftCyclic", BinaryOp.BIT_SHIFT_ROTR, x, y);
  }

  /**
   * Returns a new array of the bits that are set in exactly one of the integers, for each element.
   */
  public INDArray xor(INDArray x, INDArray y) {
    return Engine.binary("xor", BinaryOp.BITWISE_XOR, x, y);
  }
}
