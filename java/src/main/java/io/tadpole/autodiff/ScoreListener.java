package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

/** Logs the loss to the logger {@code io.tadpole}, at the level INFO. */
public final class ScoreListener extends BaseListener {
  private final int frequency;

  /** Makes one that logs every tenth step, and each epoch. */
  public ScoreListener() {
    this(10);
  }

  /** Makes one that logs every {@code frequency} steps, and each epoch. */
  public ScoreListener(int frequency) {
    ScheduleType.checkLength("ScoreListener", "frequency", frequency);
    this.frequency = frequency;
  }

  @Override
  public void iterationDone(SameDiff sd, At at, MultiDataSet batch, Loss loss) {
    if (required("iterationDone", at).iteration() % frequency == 0) {
      log(
          "Loss at epoch "
              + at.epoch()
              + ", iteration "
              + at.iteration()
              + ": "
              + (float) required("iterationDone", loss).totalLoss());
    }
  }

  @Override
  public ListenerResponse epochEnd(SameDiff sd, At at, LossCurve losses, long epochMillis) {
    log(
        "Epoch "
            + required("epochEnd", at).epoch()
            + " took "
            + epochMillis
            + " ms, with a mean loss of "
            + (float) required("epochEnd", losses).lastMeanLoss().totalLoss());
    return ListenerResponse.CONTINUE;
  }

  private static void log(String line) {
    System.getLogger("io.tadpole").log(System.Logger.Level.INFO, line);
  }
}
