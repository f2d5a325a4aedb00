package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.PreparedLinear;
import io.tadpole.nn.FusedActivation;
import org.junit.jupiter.api.Test;

class LayersPageTest {
  @Test
  void preparedWeights() {
    INDArray first = Nd4j.ones(2, 3);
    INDArray second = Nd4j.ones(3, 2);
    INDArray bias = Nd4j.ones(3).mul(-1);
    INDArray x = Nd4j.ones(1, 2);
    PreparedLinear up = Nd4j.nn().prepareLinear(first.castTo(DataType.BFLOAT16), bias);
    PreparedLinear down = Nd4j.nn().quantizeLinear(second, null); // 8 bits
    INDArray hidden = up.apply(x, FusedActivation.GELU);
    INDArray out = down.apply(hidden, x); // adds the residual x

    assertThat(out.getDouble(0, 1)).isCloseTo(3 * 0.8413447 + 1, within(1e-5));
  }

  @Test
  void narrowProducts() {
    INDArray table = Nd4j.ones(DataType.BYTE, 2, 3).mul(100);
    INDArray query = table.getRow(0);
    INDArray scores = Nd4j.matmulAs(DataType.INT, table, query); // BYTE by BYTE

    assertThat(scores.toIntVector()).containsExactly(30_000, 30_000);
  }
}
