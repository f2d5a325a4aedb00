package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import org.junit.jupiter.api.Test;

/** The example of docs/maths.md. */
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
}
