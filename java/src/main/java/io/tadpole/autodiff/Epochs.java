package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call of fit over a source of batches. */
final class Epochs {
  private final String op = Caller.name("fit");
  private final SameDiff graph;
  private final Trainer trainer;
  private final TrainingConfig config;
  private final List<Listener> listeners;
  private final List<Listener> validationListeners;
  private final List<Loss> losses = new ArrayList<>();
  private final List<EvaluationRecord> training = new ArrayList<>();
  private final List<EvaluationRecord> validation = new ArrayList<>();

  Epochs(SameDiff graph, Listener[] more) {
    this.graph = graph;
    trainer = graph.trainer;
    config = trainer.config(op);
    List<Listener> all =
        Stream.concat(graph.getListeners().stream(), SDTraining.checked(op, more)).toList();
    listeners = all.stream().filter(it -> it.isActive(Operation.TRAINING)).toList();
    validationListeners =
        all.stream().filter(it -> it.isActive(Operation.TRAINING_VALIDATION)).toList();
  }

  /** Returns a source that starts again for each pass. */
  static Iterable<? extends Batch> rewinding(String op, Batches<?> batches, boolean repeats) {
    if (!required(op, batches).resetSupported() && repeats) {
      throw new IllegalArgumentException(
          Caller.name(op) + ": the iterator cannot be reset, so it gives only one epoch.");
    }
    return rewinding(batches);
  }

  private static <T extends Batch> Iterable<T> rewinding(Batches<T> batches) {
    return () -> {
      if (!batches.hasNext() && batches.resetSupported()) {
        batches.reset();
      }
      return batches;
    };
  }

  /** Shows each batch to the probes. Nothing is trained. */
  static void evaluate(
      String op, SameDiff graph, Iterable<? extends Batch> batches, List<Probe> probes) {
    TrainingConfig config = graph.trainer.config(op);
    List<SDVariable> outputs =
        probes.stream().map(probe -> graph.find(op, probe.variable())).toList();
    for (Batch each : required(op, batches)) {
      MultiDataSet batch = required(op, each).toMultiDataSet();
      List<INDArray> predictions = graph.evaluate(op, config.placeholders(op, batch), outputs);
      for (int i = 0; i < probes.size(); i++) {
        Probe probe = probes.get(i);
        INDArray predicted = predictions.get(i);
        Caller.run(op, () -> probe.add(batch, predicted));
      }
    }
  }

  History run(
      Iterable<? extends Batch> batches,
      int epochs,
      @Nullable Iterable<? extends Batch> held,
      int frequency) {
    ScheduleType.checkLength(op, "number of epochs", epochs);
    if (held != null) {
      ScheduleType.checkLength(op, "frequency of validation", frequency);
      config.validationProbes.forEach(probe -> graph.find(op, probe.variable()));
    }
    long start = System.nanoTime();
    listeners.forEach(listener -> listener.operationStart(graph, Operation.TRAINING));
    try (ProgressLine progress = ProgressLine.onAnyTerminal()) {
      boolean stops = false;
      for (int epoch = 1; epoch <= epochs && !stops; epoch++) {
        long begun = System.nanoTime();
        listeners.forEach(listener -> listener.epochStart(graph, trainer.at()));
        losses.add(train(required(op, batches), progress, epoch, epochs));
        At at = trainer.at();
        // Counted first, so that a listener that saves the graph saves the start of the next epoch.
        trainer.epoch++;
        stops =
            tell(
                listener ->
                    listener.epochEnd(graph, at, new LossCurve(losses), millisSince(begun)));
        if (held != null && (epoch - 1) % frequency == 0) {
          stops |= validate(held, at);
        }
      }
    }
    listeners.forEach(listener -> listener.operationEnd(graph, Operation.TRAINING));
    return new History(losses, training, validation, millisSince(start));
  }

  private Loss train(
      Iterable<? extends Batch> batches, ProgressLine progress, int epoch, int epochs) {
    List<Probe> probes = Probe.afresh(config.trainingProbes);
    Loss mean = null;
    long count = 0;
    long asked = System.nanoTime();
    for (Batch each : batches) {
      MultiDataSet batch = required(op, each).toMultiDataSet();
      At at = trainer.at();
      long fetchMillis = millisSince(asked);
      listeners.forEach(listener -> listener.iterationStart(graph, at, batch, fetchMillis));
      Loss loss = trainer.step(config.placeholders(op, batch), probes, batch);
      listeners.forEach(listener -> listener.iterationDone(graph, at, batch, loss));
      count++;
      mean = mean == null ? loss : mean.meanWith(loss, count);
      progress.show(epoch, epochs, count, mean);
      asked = System.nanoTime();
    }
    if (mean == null) {
      throw new IllegalArgumentException(op + ": epoch " + epoch + " has no batch.");
    }
    if (!probes.isEmpty()) {
      training.add(new EvaluationRecord(probes));
    }
    return mean;
  }

  private boolean validate(Iterable<? extends Batch> held, At at) {
    long begun = System.nanoTime();
    List<Probe> probes = Probe.afresh(config.validationProbes);
    validationListeners.forEach(it -> it.operationStart(graph, Operation.TRAINING_VALIDATION));
    evaluate(op, graph, held, probes);
    validationListeners.forEach(it -> it.operationEnd(graph, Operation.TRAINING_VALIDATION));
    EvaluationRecord found = new EvaluationRecord(probes);
    validation.add(found);
    return tell(listener -> listener.validationDone(graph, at, millisSince(begun), found));
  }

  /** Tells every listener, and returns whether any asked to stop. */
  private boolean tell(Function<Listener, ListenerResponse> news) {
    return listeners.stream().map(news).toList().contains(ListenerResponse.STOP);
  }

  private static long millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1_000_000;
  }
}
