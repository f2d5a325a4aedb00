// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.nn.PartitionMode;
import io.tadpole.nn.PartitionMode;
import org.jspecify.annotations.Nullable;

/**
 * Computes the slices of {@code x} at {@code indices} of {@code axis}. The shape of {@code indices}
 * takes the place of that axis.
 */
public class EmbeddingLookup extends DynamicCustomOp {
  /** Writes to {@code z}. */
  public EmbeddingLookup(
      INDArray x, INDArray indices, PartitionMode partition, @Nullable INDArray z) {
    super("embedding_lookup", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(indices);
    addIArgument(partition.ordinal());
  }

  /** Writes to {@code z}. */
  public EmbeddingLookup(INDArray x, @Nullable INDArray z, PartitionMode partition, int... listed) {
    super("embedding_lookup", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(Nd4j.createFromArray(listed));
    addIArgument(partition.ordinal());
  }
}
