// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Random;
import org.jspecify.annotations.Nullable;

/** Computes {@code x} with each element kept with the probability {@code keep}, and otherwise 0. */
public class DropOut extends BaseRandomOp {
  /** Overwrites {@code x}. */
  public DropOut(INDArray x, double keep) {
    super(x, null, x,
        (itsX, itsRandom) -> of(itsX, itsRandom, keep));
  }

  /** Writes to {@code z}. */
  public DropOut(INDArray x, @Nullable INDArray z, double keep) {
    super(x, null, z,
        (itsX, itsRandom) -> of(itsX, itsRandom, keep));
  }

  private static INDArray of(INDArray x, Random random, double keep) {
    return Formulas.either(x, 0, keep, random);
  }
}
