package io.tadpole.loading;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/**
 * An application that starts the engine's threads, draws a random number and closes none of its
 * arrays.
 */
public final class BusyProbe implements Runnable {
  private static final INDArray HELD_256_MIB = Nd4j.ones(DataType.FLOAT, 256, 1 << 18);

  @Override
  public void run() {
    Nd4j.getEnvironment().setMaxThreads(3);
    HELD_256_MIB.narrow(0, 0, 8).addi(Nd4j.rand(1, 1));
  }
}
