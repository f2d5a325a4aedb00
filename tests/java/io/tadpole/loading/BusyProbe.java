package io.tadpole.loading;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/** An application that starts the engine's threads and closes none of its arrays. */
public final class BusyProbe implements Runnable {
  static final int MEBIBYTES_HELD = 256;

  private static INDArray held;

  @Override
  public void run() {
    Nd4j.getEnvironment().setMaxThreads(3);
    held = Nd4j.ones(DataType.FLOAT, MEBIBYTES_HELD, 1 << 18).addi(1);
    System.out.println("last " + held.getDouble(MEBIBYTES_HELD - 1, 0));
  }
}
