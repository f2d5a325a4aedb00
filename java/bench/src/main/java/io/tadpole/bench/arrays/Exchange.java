package io.tadpole.bench.arrays;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import java.nio.ByteBuffer;

/** The work of the exchange rows, which only Tadpole runs. */
final class Exchange {
  private Exchange() {}

  static Task<?> prepare(Spec spec, INDArray array) {
    if (spec.has("asByteBuffer")) {
      return Task.onHeap(
          array::asByteBuffer,
          bytes -> Task.sample(array.length(), at -> bytes.getFloat(Float.BYTES * (int) at)));
    }
    if (spec.has("wrap")) {
      ByteBuffer bytes = array.asByteBuffer();
      return ArrayRows.closing(() -> Nd4j.wrap(bytes, array.dataType(), array.length()));
    }
    ByteBuffer message = ByteBuffer.allocateDirect(Nd4j.flatBufferSize(array));
    Nd4j.toFlatBuffer(array, message);
    message.flip();
    return spec.has("wrapFlatBuffer")
        ? ArrayRows.closing(() -> Nd4j.wrapFlatBuffer(message))
        : ArrayRows.closing(() -> Nd4j.fromFlatBuffer(message));
  }
}
