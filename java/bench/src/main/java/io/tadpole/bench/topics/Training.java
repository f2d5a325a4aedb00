package io.tadpole.bench.topics;

import static io.tadpole.DataType.FLOAT;

import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import io.tadpole.bench.worker.Topic;
import io.tadpole.examples.Networks;

/** One step of training. */
public final class Training implements Topic {
  @Override
  public Task<?> prepare(Spec spec) {
    Networks network =
        switch (spec.kind()) {
          case "training.cnn" ->
              Networks.cnn(
                  FLOAT,
                  spec.option("images", 0),
                  spec.option("side", 0),
                  spec.option("channels", 0));
          case "training.lstm" ->
              Networks.lstm(
                  FLOAT,
                  spec.option("series", 0),
                  spec.option("steps", 0),
                  spec.option("inputs", 0),
                  spec.option("hidden", 0));
          case "training.transformer" ->
              Networks.transformer(
                  FLOAT,
                  spec.option("texts", 0),
                  spec.option("tokens", 0),
                  spec.option("width", 0),
                  spec.option("words", 0));
          default -> throw spec.unknown();
        };
    // The loss of the next step shows that this one's gradients and update were right.
    return Task.onHeap(network::step, loss -> Task.sample(loss, network.step()));
  }
}
