package io.tadpole.autodiff;

import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TrainingTest {
  private static final ScheduleType STEP = ScheduleType.ITERATION;

  private static List<IUpdater> updaters() {
    return List.of(
        new Sgd(new FixedSchedule(0.1)),
        new Nesterovs(new StepSchedule(STEP, 0.1, 0.5, 2), new InverseSchedule(STEP, 0.9, 0.1, 1)),
        new Adam(new RampSchedule(new PolySchedule(STEP, 0.1, 2, 9), 3)),
        new AdaMax(new ExponentialSchedule(STEP, 0.1, 0.9)),
        new Nadam(new SigmoidSchedule(STEP, 0.01, -1, 3)),
        new AMSGrad(new CycleSchedule(STEP, 0.1, 10)),
        new AdaBelief(new MapSchedule(STEP, Map.of(0, 0.1, 3, 0.01))),
        new AdaGrad(0.2, 1e-3),
        new AdaDelta(0.5, 1e-2),
        new RmsProp(0.1, 0.5, 1e-3),
        new NoOp());
  }

  /** Hides one of Tadpole's optimisers, so that it takes the way of a user's own. */
  private record Own(IUpdater inner) implements IUpdater {
    @Override
    public long stateSize(long parameters) {
      return inner.stateSize(parameters);
    }

    @Override
    public GradientUpdater instantiate(INDArray state, boolean initialize) {
      return inner.instantiate(state, initialize);
    }

    @Override
    public double getLearningRate(int iteration, int epoch) {
      return inner.getLearningRate(iteration, epoch);
    }
  }

  private static final class Source implements Batches<MultiDataSet> {
    final List<MultiDataSet> batches;
    boolean resets = true;
    int next;

    Source(MultiDataSet... batches) {
      this.batches = List.of(batches);
    }

    @Override
    public boolean hasNext() {
      return next < batches.size();
    }

    @Override
    public MultiDataSet next() {
      return batches.get(next++);
    }

    @Override
    public boolean resetSupported() {
      return resets;
    }

    @Override
    public void reset() {
      next = 0;
    }
  }

  private static SameDiff bowl(DataType type, int size, IUpdater updater) {
    SameDiff sd = SameDiff.create();
    SDVariable w = sd.var("w", Nd4j.linspace(DOUBLE, -2.0, 4.0 / size, size).castTo(type));
    sd.setLossVariables(sd.math().sin(w.mul(3)));
    sd.setTrainingConfig(
        TrainingConfig.builder()
            .updater(updater)
            .l1(0.01)
            .l2(0.02)
            .weightDecay(0.03, true)
            .clipByValue(2)
            .clipByGlobalNorm(2 * Math.sqrt(size))
            .build());
    return sd;
  }

  private static INDArray after(SameDiff sd, int steps) {
    for (int step = 0; step < steps; step++) {
      sd.fit(Map.of());
    }
    return sd.getArrForVarName("w");
  }

  @Test
  void theFusedStepIsThatOfItsParts() {
    for (IUpdater updater : updaters()) {
      // The largest has several tasks, and a last block that is not whole.
      for (int size : updater instanceof AMSGrad ? new int[] {7, 70_001} : new int[] {1500}) {
        INDArray fused = after(bowl(DOUBLE, size, updater), 3);
        INDArray parts = after(bowl(DOUBLE, size, new Own(updater)), 3);
        assertThat(fused.sub(parts).normmaxNumber().doubleValue())
            .as("%s", updater)
            .isLessThan(1e-10);
      }
    }
    INDArray exact = after(bowl(DOUBLE, 50, new Adam(0.1)), 2);
    for (DataType type : List.of(FLOAT, DataType.HALF)) {
      INDArray rounded = after(bowl(type, 50, new Adam(0.1)), 2);
      assertThat(rounded.dataType()).isEqualTo(type);
      assertThat(exact.sub(rounded).normmaxNumber().doubleValue())
          .isLessThan(type == FLOAT ? 1e-5 : 0.02);
    }
  }

  @Test
  void clippingDecayAndAscentByHand() {
    Map<TrainingConfig.Builder, double[]> cases =
        Map.of(
            TrainingConfig.builder().clipByGlobalNorm(2.5), new double[] {0.85, 1.2},
            TrainingConfig.builder().clipByGlobalNorm(9), new double[] {0.7, 1.4},
            TrainingConfig.builder().clipByValue(3.5), new double[] {0.7, 1.35},
            TrainingConfig.builder().weightDecay(0.5, true), new double[] {0.65, 1.35},
            TrainingConfig.builder().weightDecay(0.5, false), new double[] {0.2, 0.9},
            TrainingConfig.builder().minimize(false).l2(1), new double[] {1.2, 0.5});
    cases.forEach(
        (config, expected) -> {
          SameDiff sd = SameDiff.create();
          SDVariable a = sd.var("a", Nd4j.scalar(DOUBLE, 1));
          SDVariable b = sd.var("b", Nd4j.scalar(DOUBLE, 1));
          sd.setLossVariables(a.mul(3).sub(b.mul(4)));
          sd.setTrainingConfig(config.updater(new Sgd(0.1)).build());
          sd.fit(Map.of());
          assertThat(new double[] {a.getArr().getDouble(0), b.getArr().getDouble(0)})
              .containsExactly(expected, within(1e-12));
        });
  }

  @Test
  void aSavedStateGoesOnWithTheSameBits() {
    for (IUpdater updater : updaters()) {
      for (IUpdater used : List.of(updater, new Own(updater))) {
        SameDiff first = bowl(FLOAT, 9, used);
        SameDiff second = bowl(FLOAT, 9, new Sgd());
        second.getVariable("w").setArray(after(first, 2));
        second.trainer.restoreState(first.trainer.saveState(true), true);
        if (used instanceof Own) {
          assertThat(second.getTrainingConfig()).isNull();
          second.setTrainingConfig(first.getTrainingConfig());
        }
        assertThat(after(second, 3).toFloatVector())
            .as("%s", used)
            .isEqualTo(after(first, 3).toFloatVector());
      }
    }
  }

  @Test
  void settingsThatAreCutShortOrSpoiledAreRefused() {
    for (IUpdater updater : updaters()) {
      List<String> words = TrainingWords.of(bowl(FLOAT, 1, updater).getTrainingConfig());
      for (int at = 0; at < words.size(); at++) {
        List<String> cut = words.subList(0, at);
        assertThatThrownBy(() -> TrainingWords.parse(cut))
            .isInstanceOf(IllegalArgumentException.class);
      }
    }
    assertThatThrownBy(
            () ->
                SameDiff.create()
                    .trainer
                    .restoreState(Map.of("position", Nd4j.createFromArray(-1, 0)), true))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void nanStopsTrainingAtItsOpAndChangesNothing() {
    SameDiff sd = SameDiff.create();
    SDVariable w = sd.var("w", Nd4j.createFromArray(1.0, 2.0));
    SDVariable root = sd.math().sqrt("root", w.mul(sd.placeHolder("x", DOUBLE, 2)));
    sd.setLossVariables(root.add(1).sum());
    sd.setTrainingConfig(TrainingConfig.builder().updater(new Adam(0.1)).build());
    sd.fit(Map.of("x", Nd4j.createFromArray(1.0, 1.0)));
    double[] before = w.getArr().toDoubleVector();
    double[] state = sd.trainer.saveState(true).get("state/w").toDoubleVector();
    Map.of(
            -1.0,
            "the loss is NaN at iteration 1, in epoch 0. The first NaN is in sqrt, which computes"
                + " \"root\".",
            0.0,
            "The first infinity is in the gradient of sqrt, which computes \"root\".",
            Double.NaN,
            "The first NaN is in \"x\" itself.")
        .forEach(
            (x, message) ->
                assertThatThrownBy(() -> sd.fit(Map.of("x", Nd4j.createFromArray(1.0, x))))
                    .isInstanceOf(ArithmeticException.class)
                    .hasMessageStartingWith("fit: ")
                    .hasMessageContaining(message));
    assertThat(w.getArr().toDoubleVector()).isEqualTo(before);
    assertThat(sd.trainer.saveState(true).get("state/w").toDoubleVector()).isEqualTo(state);
    assertThat(sd.trainer.at()).isEqualTo(new At(0, 1));
  }

  @Test
  void aGradientThatIsAnotherVariableIsReadBeforeThatChanges() {
    SameDiff sd = SameDiff.create();
    SDVariable a = sd.var("a", Nd4j.ones(DOUBLE, 2000));
    SDVariable b = sd.var("b", Nd4j.ones(DOUBLE, 2000));
    sd.setLossVariables(a.mul(b));
    sd.setTrainingConfig(TrainingConfig.builder().updater(new Sgd(0.25)).build());
    sd.fit(Map.of());
    assertThat(a.getArr().add(b.getArr()).toDoubleVector()).containsOnly(1.5);
  }

  private static SameDiff line(TrainingConfig.Builder config) {
    SameDiff sd = SameDiff.create();
    SDVariable out = sd.placeHolder("x", DOUBLE, -1, 1).mul("out", sd.var("w", DOUBLE, 1));
    sd.loss().meanSquaredError("loss", sd.placeHolder("y", DOUBLE, -1, 1), out, null);
    sd.setTrainingConfig(config.dataSetFeatureMapping("x").dataSetLabelMapping("y").build());
    return sd;
  }

  private static MultiDataSet point(double x) {
    return new MultiDataSet(
        Nd4j.createFromArray(x).reshape(1, 1), Nd4j.createFromArray(2 * x).reshape(1, 1));
  }

  @Test
  void epochsTellListenersAndKeepAHistory() {
    SameDiff sd =
        line(
            TrainingConfig.builder()
                .updater(new Sgd(new MapSchedule(ScheduleType.EPOCH, Map.of(0, 0.25, 1, 0.0))))
                .trainEvaluation("out", 0, new RegressionEvaluation())
                .validationEvaluation("out", 0, new RegressionEvaluation()));
    List<String> heard = new ArrayList<>();
    sd.setListeners(
        new BaseListener() {
          @Override
          public void iterationDone(SameDiff graph, At at, MultiDataSet batch, Loss loss) {
            heard.add(at.epoch() + "." + at.iteration() + "=" + loss.getLoss("loss"));
          }

          @Override
          public ListenerResponse epochEnd(SameDiff graph, At at, LossCurve losses, long millis) {
            return at.epoch() == 2 ? ListenerResponse.STOP : ListenerResponse.CONTINUE;
          }
        });
    // The weight goes 0, 1, 1.5, and stays there once the rate is 0.
    History history = sd.fit(new Source(point(1), point(1)), 9, new Source(point(4)), 2);
    assertThat(heard)
        .containsExactly("0.0=4.0", "0.1=1.0", "1.2=0.25", "1.3=0.25", "2.4=0.25", "2.5=0.25");
    assertThat(history.lossCurve().meanLoss("loss")).containsExactly(2.5f, 0.25f, 0.25f);
    assertThat(history.trainingEval(RegressionEvaluation.Metric.MAE))
        .containsExactly(1.5, 0.5, 0.5);
    assertThat(history.validationEval(RegressionEvaluation.Metric.MSE)).containsExactly(4.0, 4.0);
    assertThat(sd.fit(point(1)).lossCurve().lastMeanLoss().totalLoss()).isEqualTo(0.25);
    assertThat(heard).last().isEqualTo("3.6=0.25");
  }

  @Test
  void dataThatDoesNotFitIsRefusedBeforeAnyStep() {
    SameDiff sd = line(TrainingConfig.builder().updater(new Sgd(0.25)));
    Source once = new Source(point(1));
    once.resets = false;
    assertThatThrownBy(() -> sd.fit(once, 2)).hasMessageContaining("cannot be reset");
    assertThatThrownBy(() -> sd.fit(new Source(), 1)).hasMessageContaining("has no batch");
    assertThatThrownBy(() -> sd.fit(List.of(point(1)), 0)).hasMessageContaining("number of epochs");
    assertThatThrownBy(() -> sd.fit(new MultiDataSet(Nd4j.ones(1, 1), null)))
        .hasMessageContaining("dataSetLabelMapping");
    assertThat(sd.getArrForVarName("w").getDouble(0)).isZero();
    assertThat(sd.fit(once, 1).trainingEpochs()).isEqualTo(1);
  }

  @Test
  void anEvaluationTakesSeriesMasksAndNumberedLabels() {
    // Two series of three steps. The predictions are 0 1 2 and 2 2 0.
    INDArray scores = Nd4j.eye(3).getRows(0, 1, 2, 2, 2, 0).reshape(2, 3, 3).permute(0, 2, 1);
    INDArray labels = Nd4j.createFromArray(new int[][] {{0, 1, 1}, {2, -1, -1}});
    Evaluation evaluation = new Evaluation(List.of("a", "b", "c"));
    assertThatThrownBy(() -> evaluation.eval(labels, scores))
        .hasMessageStartingWith("eval: -1 is not");
    assertThatThrownBy(() -> evaluation.eval(scores, scores.div(0))).hasMessageContaining("NaN");
    evaluation.eval(labels, scores, labels.gte(0));
    assertThat(evaluation.stats())
        .isEqualTo(
            """
            4 examples: accuracy 0.7500, precision 0.8333, recall 0.8333, F1 0.7778
               0   1   2 <- predicted
               1   0   0 | 0 = a
               0   1   1 | 1 = b
               0   0   1 | 2 = c
            """);
  }

  @Test
  void theProgressLineCleansUp() throws InterruptedException {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    Loss loss = new Loss(List.of("loss"), new double[] {0.5});
    try (ProgressLine line =
        new ProgressLine(new PrintStream(screen, true, StandardCharsets.UTF_8))) {
      Thread.sleep(300);
      line.show(2, 9, 40, loss);
    }
    String text = "epoch 2 of 9, batch 40, loss 0.5000";
    assertThat(screen.toString(StandardCharsets.UTF_8))
        .isEqualTo(text + "\r" + " ".repeat(text.length()) + "\r");
  }
}
