package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Adam;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.TrainingConfig;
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
}
