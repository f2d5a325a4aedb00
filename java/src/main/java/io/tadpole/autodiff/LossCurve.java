package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.List;

/** The mean loss of the batches of each epoch. */
public final class LossCurve {
  /** It may go on growing, and only the first {@code count} belong to this curve. */
  private final List<Loss> epochs;

  private final int count;

  LossCurve(List<Loss> epochs) {
    this.epochs = epochs;
    count = epochs.size();
  }

  /** Returns a new list of the epochs' losses. */
  public List<Loss> losses() {
    return List.copyOf(epochs.subList(0, count));
  }

  /** Returns the loss of one epoch. A negative number counts from the end. */
  public Loss meanLoss(int epoch) {
    if (epoch < -count || epoch >= count) {
      throw new IllegalArgumentException(
          "meanLoss: there is no epoch " + epoch + " among " + count + ".");
    }
    return epochs.get(Math.floorMod(epoch, count));
  }

  /** Returns a new list of one loss variable's values. */
  public float[] meanLoss(String name) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) epochs.get(i).get("meanLoss", name);
    }
    return values;
  }

  /** Returns the loss of the last epoch. */
  public Loss lastMeanLoss() {
    return meanLoss(-1);
  }

  /** Returns one loss variable's value in the last epoch. */
  public float lastMeanLoss(String name) {
    return (float) lastMeanLoss().get("lastMeanLoss", name);
  }

  /** Returns one loss variable's value in one epoch. A negative number counts from the end. */
  public float meanLoss(String name, int epoch) {
    return (float) meanLoss(epoch).get("meanLoss", name);
  }

  /** Returns a new FLOAT matrix with a row for each epoch and a column for each loss variable. */
  public INDArray getLossValues() {
    return Nd4j.createFromArray(losses().stream().map(Loss::lossValues).toArray(double[][]::new))
        .castTo(DataType.FLOAT);
  }
}
