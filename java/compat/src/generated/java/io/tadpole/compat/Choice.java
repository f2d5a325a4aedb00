// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;
import org.jspecify.annotations.Nullable;

/**
 * Computes elements of {@code x}, drawn with the probabilities {@code y}, as many as {@code z}
 * holds.
 */
public class Choice extends BaseRandomOp {
  /** Writes to {@code z}. */
  public Choice(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsRandom) -> of(itsX, y, z, itsRandom));
  }

  private static INDArray of(INDArray x, INDArray y, INDArray z, Random random) {
    return Nd4j.choice(x, y, z.ulike(), random);
  }
}
