package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import org.junit.jupiter.api.Test;

/** The examples of docs/maths.md. */
class MathsTest {
  @Test
  void centresAndMeasures() {
    INDArray x = Nd4j.createFromArray(0.0, 0, 6, 8).reshape(2, 2);
    INDArray centred = x.subRowVector(x.mean(0)); // [[-3, -4], [3, 4]]
    INDArray lengths = centred.norm2(1); // [5, 5]
    INDArray apart = Transforms.allEuclideanDistances(x, x, 1); // [[0, 10], [10, 0]]
    Transforms.relu(centred, false); // in place: [[0, 0], [3, 4]]

    assertThat(lengths.toDoubleArray()).containsExactly(5, 5);
    assertThat(apart.toDoubleArray()).containsExactly(0, 10, 10, 0);
    assertThat(centred.toDoubleArray()).containsExactly(0, 0, 3, 4);
  }

  @Test
  void reducesByGroup() {
    INDArray sales = Nd4j.createFromArray(10.0, 20, 30, 40, 50);
    INDArray shop = Nd4j.createFromArray(2, 0, 2, 0, 2);
    INDArray totals = Nd4j.base().unsortedSegmentSum(sales, shop, 3); // [60, 0, 90]
    INDArray week = Nd4j.createFromArray(0, 0, 1, 1, 1);
    INDArray means = Nd4j.base().segmentMean(sales, week); // [15, 40]

    assertThat(totals.toDoubleArray()).containsExactly(60, 0, 90);
    assertThat(means.toDoubleArray()).containsExactly(15, 40);
  }

  @Test
  void worksInDouble() {
    try {
      Nd4j.setDefaultDataTypes(DataType.DOUBLE, DataType.DOUBLE);
      INDArray identity = Nd4j.eye(2); // DOUBLE
      INDArray mean = Nd4j.createFromArray(1, 2).mean(); // DOUBLE
      INDArray steps = Nd4j.arange(DataType.DOUBLE, 0, 1, 0.25); // without the type, always FLOAT

      assertThat(identity.dataType()).isEqualTo(DataType.DOUBLE);
      assertThat(mean.dataType()).isEqualTo(DataType.DOUBLE);
      assertThat(steps.dataType()).isEqualTo(DataType.DOUBLE);
      assertThat(Nd4j.arange(2).dataType()).isEqualTo(DataType.FLOAT);
    } finally {
      Nd4j.setDefaultDataTypes(DataType.FLOAT, DataType.FLOAT);
    }
  }
}
