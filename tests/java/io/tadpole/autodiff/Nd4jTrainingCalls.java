package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Optimisers, schedules and evaluations. RecordTraining runs this on real ND4J, and {@link
 * Nd4jTrainingTest} on Tadpole.
 */
final class Nd4jTrainingCalls {
  private Nd4jTrainingCalls() {}

  /** Starts an optimiser of four parameters. */
  static GradientUpdater start(IUpdater updater) {
    long size = updater.stateSize(4);
    return updater.instantiate(size == 0 ? null : Nd4j.ones(DataType.DOUBLE, size), true);
  }

  static void run(Function<IUpdater, GradientUpdater> start, BiConsumer<String, double[]> results) {
    ScheduleType step = ScheduleType.ITERATION;
    for (IUpdater updater :
        List.of(
            new Sgd(),
            new Nesterovs(),
            new Adam(),
            new AdaMax(),
            new Nadam(),
            new AMSGrad(),
            new AdaBelief(),
            new AdaGrad(),
            new AdaDelta(),
            new RmsProp(),
            new NoOp(),
            new Nesterovs(
                new ExponentialSchedule(step, 0.1, 0.5), new ExponentialSchedule(step, 0.9, 0.9)),
            new Adam(0.1, 0.8, 0.9, 1e-3),
            new AdaMax(0.1, 0.8, 0.9, 1e-3),
            new Nadam(0.1, 0.8, 0.9, 1e-3),
            new AMSGrad(0.1, 0.8, 0.5, 1e-3),
            new AdaBelief(0.1, 0.8, 0.9, 1e-3),
            new AdaGrad(0.5, 1e-3),
            new AdaDelta(0.8, 1e-3),
            new RmsProp(0.5, 0.8, 1e-3))) {
      GradientUpdater running = start.apply(updater);
      List<INDArray> updates = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        updates.add(Nd4j.createFromArray(0.5 / (1 + i * i), -0.002, i - 1.0, 0));
        running.applyUpdater(updates.get(i), i, 0);
      }
      results.accept(
          updater.getClass().getSimpleName(), Nd4j.toFlattened(updates).toDoubleVector());
    }
    for (ISchedule schedule :
        List.of(
            new FixedSchedule(0.3),
            new ExponentialSchedule(ScheduleType.EPOCH, 0.3, 0.9),
            new InverseSchedule(step, 0.3, 0.5, 2),
            new PolySchedule(step, 0.3, 2, 20),
            new SigmoidSchedule(step, 0.3, 0.5, 10),
            new StepSchedule(step, 0.3, 0.5, 4),
            new MapSchedule(step, Map.of(0, 0.3, 5, 0.2, 11, 0.1)),
            new RampSchedule(new FixedSchedule(0.3), 8),
            new CycleSchedule(step, 0.3, 20),
            new CycleSchedule(step, 0.1, 0.3, 15, 4, 0.5))) {
      results.accept(
          schedule.getClass().getSimpleName(),
          IntStream.range(0, 25).mapToDouble(i -> schedule.valueAt(i, i / 3)).toArray());
    }
    INDArray scores =
        Nd4j.create(
                IntStream.range(0, 200)
                    .mapToDouble(i -> i % 5 > 2 ? 0 : 0.5 + 0.5 * Math.sin(i * i))
                    .toArray())
            .reshape(40, 5);
    INDArray labels = Nd4j.zeros(DataType.DOUBLE, 40, 5);
    IntStream.range(0, 40).forEach(i -> labels.putScalar(i, i == 39 ? 3 : i * i % 7 % 3, 1));
    for (int columns : new int[] {5, 2, 1}) {
      Evaluation e = new Evaluation();
      int[] kept = IntStream.range(0, columns).toArray();
      e.eval(labels.getColumns(kept), scores.getColumns(kept));
      results.accept(
          "Evaluation",
          new double[] {
            e.accuracy(),
            e.precision(),
            e.recall(),
            e.f1(),
            e.precision(1),
            e.recall(1),
            e.f1(1),
            e.getConfusionMatrix().getCount(0, 1),
            e.getNumRowCounter()
          });
    }
    RegressionEvaluation r = new RegressionEvaluation(5);
    r.eval(labels, scores);
    results.accept(
        "RegressionEvaluation",
        new double[] {
          r.meanSquaredError(1),
          r.meanAbsoluteError(1),
          r.rootMeanSquaredError(1),
          r.relativeSquaredError(1),
          r.pearsonCorrelation(1),
          r.rSquared(1),
          r.averageMeanSquaredError(),
          r.averageMeanAbsoluteError(),
          r.averagerootMeanSquaredError()
        });
  }
}
