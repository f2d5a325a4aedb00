package io.tadpole.shapes;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.shapes.Checks.assertArray;
import static io.tadpole.shapes.Checks.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import io.tadpole.ScatterUpdate;
import java.util.List;
import org.junit.jupiter.api.Test;

class NDBaseTest {
  private final NDBase base = new NDBase();
  private final INDArray m = counting(2, 3);

  @Test
  void reductionsAndScans() {
    assertArray(base.argmax(m, true, 1), "LONG [2, 1]", 2, 2);
    assertArray(base.argmin(m.flip(0), 0), "LONG [3]", 1, 1, 1);
    assertArray(base.sum(m, true, 0), "DOUBLE [1, 3]", 5, 7, 9);
    assertArray(base.squaredNorm(m, 1), "DOUBLE [2]", 14, 77);
    assertArray(base.variance(m, false, 0), "DOUBLE [3]", 2.25, 2.25, 2.25);
    assertArray(base.any(m.gt(5), 1), "BOOL [2]", 0, 1);
    assertArray(base.cumprod(counting(2, 2), 0, 1), "DOUBLE [2, 2]", 1, 2, 6, 24);
    assertArray(base.cumsum(m, true, true, 1), "DOUBLE [2, 3]", 5, 3, 0, 11, 6, 0);
  }

  @Test
  void resultsNeverShareTheArgumentsStorage() {
    for (INDArray result :
        List.of(
            base.identity(m),
            base.castTo(m, DataType.DOUBLE),
            base.reshape(m, 6),
            base.transpose(m),
            base.permute(m, 0, 1),
            base.reverse(m, 0),
            base.split(m, 1, 0)[0],
            base.concat(0, m))) {
      assertThat(result.data().sameUnderlyingData(m.data())).isEqualTo(false);
    }
  }

  @Test
  void makingAndChoosing() {
    assertArray(base.range(1, 6, 2, DataType.INT), "INT [3]", 1, 3, 5);
    assertArray(base.linspace(DataType.DOUBLE, 1, 2, 3), "DOUBLE [3]", 1, 1.5, 2);
    assertArray(base.fill(base.shape(m), DataType.BYTE, 7), "BYTE [2, 3]", 7, 7, 7, 7, 7, 7);
    assertArray(base.gather(m, new int[] {1}, 1), "DOUBLE [2]", 2, 5);
    assertArray(base.where(m, m.neg(), base.gt(m, 3)), "DOUBLE [2, 3]", -1, -2, -3, 4, 5, 6);
    assertArray(
        base.sequenceMask(Nd4j.createFromArray(1, 3), DataType.INT),
        "INT [2, 3]",
        1,
        0,
        0,
        1,
        1,
        1);
    assertArray(base.mmul(m, m, false, true, false), "DOUBLE [2, 2]", 14, 32, 32, 77);
    assertRefused(
        IllegalArgumentException.class,
        () -> base.unstack(m, 0, 3),
        "unstack",
        "[2, 3]",
        "3 slices");
  }

  @Test
  void reversedScatterOperations() {
    INDArray one = Nd4j.createFromArray(1);
    Nd4j.scatterUpdate(ScatterUpdate.UpdateOp.REVERSE_DIVIDE, m, one, Nd4j.scalar(60), 1);
    Nd4j.scatterUpdate(ScatterUpdate.UpdateOp.REVERSE_SUBTRACT, m, one, Nd4j.scalar(2), 0);
    assertArray(m, "DOUBLE [2, 3]", 1, 0, 3, 15, -10, 10);
  }
}
