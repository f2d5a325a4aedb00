package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Adam;
import io.tadpole.autodiff.Evaluation;
import io.tadpole.autodiff.History;
import io.tadpole.autodiff.MultiDataSet;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.ScheduleType;
import io.tadpole.autodiff.StepSchedule;
import io.tadpole.autodiff.TrainingConfig;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AutodiffPageTest {
  @Test
  void firstExample() {
    SameDiff sd = SameDiff.create();
    SDVariable x = sd.placeHolder("x", DataType.DOUBLE, -1);
    SDVariable y = sd.placeHolder("y", DataType.DOUBLE, -1);
    SDVariable slope = sd.var("slope", DataType.DOUBLE, 1);
    sd.loss().meanSquaredError("loss", y, x.mul(slope), null);

    INDArray points = Nd4j.createFromArray(1.0, 2.0);
    Map<String, INDArray> batch = Map.of("x", points, "y", points.mul(3));
    INDArray gradient = sd.calculateGradients(batch, "slope").get("slope"); // [-15]

    sd.setTrainingConfig(TrainingConfig.builder().updater(new Adam(0.1)).build());
    for (int step = 0; step < 200; step++) {
      sd.fit(batch); // slope.getArr() nears 3
    }

    assertThat(gradient.toDoubleArray()).containsExactly(-15);
    assertThat(slope.getArr().getDouble(0)).isCloseTo(3, within(0.01));
  }

  @Test
  void epochs() {
    SameDiff sd = SameDiff.create();
    SDVariable x = sd.placeHolder("x", DataType.FLOAT, -1, 3);
    SDVariable logits = x.mmul("logits", sd.var("w", DataType.FLOAT, 3, 3));
    sd.loss().softmaxCrossEntropy("loss", sd.placeHolder("y", DataType.FLOAT, -1, 3), logits, null);
    List<MultiDataSet> batches = List.of(new MultiDataSet(Nd4j.eye(3), Nd4j.eye(3)));
    List<MultiDataSet> heldOut = List.of(new MultiDataSet(Nd4j.eye(3).mul(2), Nd4j.eye(3)));

    sd.setTrainingConfig(
        TrainingConfig.builder()
            .updater(new Adam(new StepSchedule(ScheduleType.EPOCH, 0.01, 0.5, 10)))
            .weightDecay(0.01, true)
            .clipByGlobalNorm(1)
            .dataSetFeatureMapping("x")
            .dataSetLabelMapping("y")
            .build());
    History history = sd.fit(batches, 30);
    float[] losses = history.lossCurve().meanLoss("loss"); // one for each epoch

    Evaluation evaluation = new Evaluation();
    sd.evaluate(heldOut, "logits", evaluation);
    String report = evaluation.stats(); // accuracy, precision, recall, F1, confusion matrix

    assertThat(losses).hasSize(30);
    assertThat(losses[29]).isLessThan(losses[0] - 0.1f);
    assertThat(report).contains("accuracy 1.0000");
  }
}
