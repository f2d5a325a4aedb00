package io.tadpole.examples;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Adam;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.TrainingConfig;
import java.util.Locale;
import java.util.Map;

/**
 * Trains the digits network through SameDiff, which works out the gradients that {@link
 * DigitNetwork} has by hand.
 */
public final class SameDiffDigits {
  private static final int HIDDEN = 32;
  private static final int BATCH = 64;

  private final SameDiff sd = SameDiff.create();
  private final DigitImages training;
  private final INDArray targets;
  private long steps;

  /** Builds an untrained network, from the global random generator. */
  public SameDiffDigits(DigitImages training) {
    this.training = training;
    targets = training.oneHot();
    SDVariable pixels = sd.placeHolder("pixels", DataType.FLOAT, -1, DigitImages.PIXELS);
    SDVariable labels = sd.placeHolder("labels", DataType.FLOAT, -1, DigitImages.CLASSES);
    SDVariable hidden = sd.nn().tanh(layer("hidden", pixels, DigitImages.PIXELS, HIDDEN));
    SDVariable logits = layer("output", hidden, HIDDEN, DigitImages.CLASSES);
    logits.argmax("digit", 1);
    sd.loss().softmaxCrossEntropy("loss", labels, logits, null);
    sd.setTrainingConfig(TrainingConfig.builder().updater(new Adam(0.005)).l2(1e-4).build());
  }

  private SDVariable layer(String name, SDVariable input, int inputs, int outputs) {
    SDVariable weights =
        sd.var(
            name + ".weights", Nd4j.randn(DataType.FLOAT, inputs, outputs).divi(Math.sqrt(inputs)));
    return sd.nn().linear(input, weights, sd.var(name + ".bias", DataType.FLOAT, outputs));
  }

  /** Trains on the next batch, and returns its loss. */
  public double step() {
    long start = steps++ * BATCH % (training.count() - BATCH + 1);
    return sd.fit(
        Map.of(
            "pixels",
            training.pixels().narrow(0, start, BATCH),
            "labels",
            targets.narrow(0, start, BATCH)));
  }

  /** Returns the share of {@code images} that the network reads rightly. */
  public double accuracy(DigitImages images) {
    return images.accuracy(sd.outputSingle(Map.of("pixels", images.pixels()), "digit"));
  }

  public static void main(String[] arguments) {
    Nd4j.getRandom().setSeed(1);
    DigitImages images = DigitImages.load(1);
    SameDiffDigits network = new SameDiffDigits(images.training());
    for (int step = 1; step <= 10_000; step++) {
      double loss = network.step();
      if (step % 1000 == 0) {
        System.out.printf(
            Locale.ROOT,
            "step %5d: loss %.4f, %d bytes of native memory%n",
            step,
            loss,
            Nd4j.getEnvironment().liveBytes());
      }
    }
    System.out.printf(Locale.ROOT, "test accuracy: %.3f%n", network.accuracy(images.test()));
  }
}
