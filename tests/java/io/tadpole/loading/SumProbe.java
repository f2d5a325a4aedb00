package io.tadpole.loading;

import io.tadpole.Nd4j;

/** The smallest use of the engine, for running in another JVM or class loader. */
public final class SumProbe implements Runnable {
  /** Runs twice, since a failure must be as clear the second time. */
  public static void main(String[] args) {
    new SumProbe().run();
    new SumProbe().run();
  }

  @Override
  public void run() {
    try {
      double[] values = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
      System.out.println("sum " + Nd4j.create(values, 3, 4).sumNumber().intValue());
    } catch (LinkageError e) {
      System.out.println(e);
    }
  }
}
