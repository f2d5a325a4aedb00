package io.tadpole;

import java.util.Arrays;
import java.util.stream.Stream;

/** Reads the fields of the text files in tests/reference, which list numbers between spaces. */
public final class RecordedText {
  private RecordedText() {}

  public static INDArray array(String shape, String values) {
    return Nd4j.create(words(values).mapToDouble(Double::parseDouble).toArray(), sizes(shape));
  }

  public static long[] sizes(String text) {
    return words(text).mapToLong(Long::parseLong).toArray();
  }

  public static int[] axes(String text) {
    return words(text).mapToInt(Integer::parseInt).toArray();
  }

  private static Stream<String> words(String text) {
    return Arrays.stream(text.split(" ")).filter(word -> !word.isEmpty());
  }
}
