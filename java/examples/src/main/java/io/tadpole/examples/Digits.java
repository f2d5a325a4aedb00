package io.tadpole.examples;

import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.examples.DigitImages.SIDE;

import io.tadpole.Environment;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The demo: trains a network on handwritten digits, saves it, reloads it and tests it. Nothing is
 * ever closed.
 */
public final class Digits {
  private static final long SEED = 7;
  private static final int HIDDEN = 128;
  private static final int EPOCHS = 60;
  private static final int BATCH = 32;
  private static final double RATE = 0.3;
  private static final int DRAWN = 4;
  private static final String SHADES = " .:+*#@";

  private Digits() {}

  public static void main(String[] arguments) throws IOException {
    long start = System.nanoTime();
    Environment engine = Nd4j.getEnvironment();
    say("instruction set: %s, threads: %d", engine.instructionSet(), engine.maxThreads());

    DigitImages images = DigitImages.load(SEED);
    DigitImages test = images.test();
    say(
        "UCI handwritten digits, by E. Alpaydin and C. Kaynak (CC BY 4.0): %d to train on, %d to"
            + " test",
        images.training().count(), test.count());

    DigitNetwork network = train(images.training());
    INDArray predictions = network.predict(test.pixels());
    draw(test, predictions);

    if (!saveAndReload(network).predict(test.pixels()).equalsExact(predictions)) {
      throw new IllegalStateException("The reloaded network predicts other digits.");
    }
    say("weights saved as FlatBuffers and reloaded: the same %d predictions", predictions.length());
    say("time: %.2f s", (System.nanoTime() - start) / 1e9);
    say("test accuracy: %.4f", test.accuracy(predictions));
  }

  private static DigitNetwork train(DigitImages images) {
    Nd4j.getRandom().setSeed(SEED);
    DigitNetwork network = DigitNetwork.create(DigitImages.PIXELS, HIDDEN, DigitImages.CLASSES);
    INDArray targets = images.oneHot();
    for (int epoch = 1; epoch <= EPOCHS; epoch++) {
      for (long from = 0; from < images.count(); from += BATCH) {
        var batch = interval(from, Math.min(from + BATCH, images.count()));
        network.step(images.pixels().get(batch), targets.get(batch), RATE);
      }
      if (epoch == 1 || epoch % 10 == 0) {
        say("epoch %2d/%d  loss %.4f", epoch, EPOCHS, network.loss(images.pixels(), targets));
      }
    }
    return network;
  }

  private static DigitNetwork saveAndReload(DigitNetwork network) throws IOException {
    List<INDArray> reloaded = new ArrayList<>();
    for (INDArray weights : network.weights()) {
      Path file = Files.createTempFile("weights", ".fb");
      try {
        Files.write(file, Nd4j.toFlatBuffer(weights));
        reloaded.add(Nd4j.fromFlatBuffer(Files.readAllBytes(file)));
      } finally {
        Files.delete(file);
      }
    }
    return new DigitNetwork(reloaded.get(0), reloaded.get(1), reloaded.get(2), reloaded.get(3));
  }

  private static void draw(DigitImages images, INDArray predictions) {
    for (int row = 0; row < SIDE; row++) {
      StringBuilder line = new StringBuilder();
      for (int image = 0; image < DRAWN; image++) {
        for (double ink :
            images.pixels().getRow(image).reshape(SIDE, SIDE).getRow(row).toDoubleVector()) {
          line.append(String.valueOf(SHADES.charAt((int) (ink * (SHADES.length() - 1)))).repeat(2));
        }
        line.append("    ");
      }
      say("%s", line.toString().stripTrailing());
    }
    StringBuilder captions = new StringBuilder();
    for (int image = 0; image < DRAWN; image++) {
      captions.append(
          "predicted "
              + predictions.getLong(image)
              + ", is "
              + images.labels().getLong(image)
              + "   ");
    }
    say("%s", captions.toString().stripTrailing());
  }

  private static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
