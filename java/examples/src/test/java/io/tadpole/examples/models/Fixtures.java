package io.tadpole.examples.models;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.examples.Demo;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The models, what tests/reference/record_models.py recorded of them, and the command line. */
final class Fixtures {
  static final Path RECORDED =
      Path.of(System.getProperty("tadpole.root"), "tests/reference/models");

  record Run(int status, String out, String err) {}

  private Fixtures() {}

  /** Skips the test unless the model is in the hub's cache. */
  static ModelFolder folder(HubModel model) {
    assumeTrue(
        model.cached().isPresent(), model.name() + " is not here: run scripts/fetch-models all");
    return model.cached().orElseThrow();
  }

  static JsonNode texts(String section) {
    return ModelFolder.at(RECORDED).settings("texts.json").get(section);
  }

  static INDArray pytorch(String name) {
    return Nd4j.loadAll(RECORDED.resolve("pytorch.safetensors")).get(name);
  }

  static int[] ints(JsonNode list) {
    return StreamSupport.stream(list.spliterator(), false).mapToInt(JsonNode::intValue).toArray();
  }

  /** Returns the largest difference, or NaN if there is one. */
  static double distance(INDArray actual, INDArray expected) {
    return actual.reshape(expected.shape()).sub(expected).normmaxNumber().doubleValue();
  }

  static Run demo(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Demo.commandLine()
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(err, true))
            .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }
}
