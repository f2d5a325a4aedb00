package io.tadpole.examples;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Handwritten digits by E. Alpaydin and C. Kaynak (CC BY 4.0; see digits-credit.txt).
 *
 * @param pixels one row of 64 FLOAT values from 0 to 1 for each image
 * @param labels the digit of each image, as LONG
 */
public record DigitImages(INDArray pixels, INDArray labels) {
  public static final int SIDE = 8;
  public static final int PIXELS = SIDE * SIDE;
  public static final int CLASSES = 10;

  /** Returns all 1,797 images, shuffled by {@code seed}. */
  public static DigitImages load(long seed) {
    try (InputStream csv =
            Objects.requireNonNull(
                DigitImages.class.getResourceAsStream("/io/tadpole/examples/digits.csv"));
        BufferedReader reader =
            new BufferedReader(new InputStreamReader(csv, StandardCharsets.US_ASCII))) {
      List<String> lines = reader.lines().collect(Collectors.toList());
      Collections.shuffle(lines, new Random(seed));
      double[][] rows =
          lines.stream()
              .map(
                  line ->
                      Arrays.stream(line.split(",", -1)).mapToDouble(Double::parseDouble).toArray())
              .toArray(double[][]::new);
      INDArray table = Nd4j.create(rows).castTo(DataType.FLOAT);
      return new DigitImages(
          table.get(all(), interval(0, PIXELS)).div(16),
          table.getColumn(PIXELS).castTo(DataType.LONG));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long count() {
    return labels.length();
  }

  /** Returns the first four fifths. */
  public DigitImages training() {
    return range(0, count() - count() / 5);
  }

  /** Returns the last fifth. */
  public DigitImages test() {
    return range(count() - count() / 5, count());
  }

  private DigitImages range(long from, long to) {
    return new DigitImages(pixels.get(interval(from, to), all()), labels.get(interval(from, to)));
  }

  /** Returns a new FLOAT matrix with a 1 in the column of each image's digit. */
  public INDArray oneHot() {
    INDArray targets = Nd4j.zeros(DataType.FLOAT, count(), CLASSES);
    for (long row = 0; row < count(); row++) {
      targets.putScalar(row, labels.getLong(row), 1.0);
    }
    return targets;
  }

  /** Returns the share of {@code predictions} that are right. */
  public double accuracy(INDArray predictions) {
    return predictions.eq(labels).castTo(DataType.DOUBLE).meanNumber().doubleValue();
  }
}
