package io.tadpole.nn;

import io.tadpole.INDArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** {@link Nd4jSpatialCalls} gives what real ND4J gave: its layouts, defaults and filters. */
class LayersAgainstNd4jTest {
  private final Map<String, String[]> recorded = new HashMap<>();
  private final SoftAssertions softly = new SoftAssertions();

  @Test
  void convolutionsAttentionAndImagesAgree() throws IOException {
    for (String line :
        Files.readAllLines(
            Path.of(System.getProperty("tadpole.root"), "tests/reference/nd4j_layers.txt"))) {
      recorded.put(line.substring(0, line.indexOf(';')), line.split(";", -1));
    }
    Map<String, Supplier<INDArray>> calls = Nd4jSpatialCalls.all();
    softly.assertThat(calls).containsOnlyKeys(recorded.keySet());
    calls.forEach((name, call) -> check(name, call.get()));
    softly.assertAll();
  }

  private void check(String name, INDArray result) {
    String[] line = recorded.get(name);
    double[] expected =
        Stream.of(line[2].split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    // ND4J looks some cubics up in a table of 1024 steps.
    double tolerance = name.startsWith("cubic") || name.equals("ResizeBicubic plain") ? 1e-3 : 1e-5;
    softly.assertThat(Arrays.toString(result.shape())).as(name).isEqualTo(line[1]);
    softly
        .assertThat(result.toDoubleArray())
        .as(name)
        .containsExactly(expected, Offset.offset(tolerance));
  }
}
