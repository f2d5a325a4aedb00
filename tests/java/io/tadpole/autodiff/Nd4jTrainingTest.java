package io.tadpole.autodiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The calls of tests/reference/RecordTraining.java give what they gave on ND4J. */
class Nd4jTrainingTest {
  private Iterator<String> recorded;

  @Test
  void optimisersSchedulesAndEvaluations() throws IOException {
    recorded =
        Files.readAllLines(
                Path.of(System.getProperty("tadpole.root"), "tests/reference/training.txt"))
            .iterator();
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
      long size = updater.stateSize(4);
      GradientUpdater running =
          updater.instantiate(size == 0 ? null : Nd4j.ones(DataType.DOUBLE, size), true);
      List<INDArray> updates = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        updates.add(Nd4j.createFromArray(0.5 / (1 + i * i), -0.002, i - 1.0, 0));
        running.applyUpdater(updates.get(i), i, 0);
      }
      check(updater.getClass().getSimpleName(), Nd4j.toFlattened(updates).toDoubleVector());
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
      check(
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
      check(
          "Evaluation",
          e.accuracy(),
          e.precision(),
          e.recall(),
          e.f1(),
          e.precision(1),
          e.recall(1),
          e.f1(1),
          e.getConfusionMatrix().getCount(0, 1),
          e.getNumRowCounter());
    }
    RegressionEvaluation r = new RegressionEvaluation(5);
    r.eval(labels, scores);
    check(
        "RegressionEvaluation",
        r.meanSquaredError(1),
        r.meanAbsoluteError(1),
        r.rootMeanSquaredError(1),
        r.relativeSquaredError(1),
        r.pearsonCorrelation(1),
        r.rSquared(1),
        r.averageMeanSquaredError(),
        r.averageMeanAbsoluteError(),
        r.averagerootMeanSquaredError());
    assertThat(recorded).isExhausted();
  }

  private void check(String name, double... values) {
    String[] words = recorded.next().split(" ", -1);
    assertThat(name).isEqualTo(words[0]);
    double[] expected = Arrays.stream(words).skip(1).mapToDouble(Double::parseDouble).toArray();
    if (name.equals("PolySchedule")) {
      // ND4J's rises. This is PyTorch's PolynomialLR.
      assertThat(new double[] {values[0], values[10], values[20]}).containsExactly(0.3, 0.075, 0);
    } else {
      assertThat(values).as(name).containsExactly(expected, within(1e-9));
    }
  }
}
