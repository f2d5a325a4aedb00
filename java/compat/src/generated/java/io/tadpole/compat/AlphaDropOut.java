// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Random;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code scale * x + shift}, with {@code dropped} in place of each element that is not
 * kept.
 */
public class AlphaDropOut extends BaseRandomOp {
  /** Overwrites {@code x}. */
  public AlphaDropOut(INDArray x, double keep, double scale, double dropped, double shift) {
    super(x, null, x,
        (itsX, itsRandom) -> of(itsX, itsRandom, keep, scale, dropped, shift));
  }

  /** Writes to {@code z}. */
  public AlphaDropOut(
      INDArray x, @Nullable INDArray z, double keep, double scale, double dropped, double shift) {
    super(x, null, z,
        (itsX, itsRandom) -> of(itsX, itsRandom, keep, scale, dropped, shift));
  }

  private static INDArray of(
      INDArray x, Random random, double keep, double scale, double dropped, double shift) {
    return Formulas.either(x, dropped, keep, random).muli(scale).addi(shift);
  }
}
