package io.tadpole.manual;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.sparse.SparseArray;
import org.junit.jupiter.api.Test;

class SparsePageTest {
  @Test
  void firstExample() {
    double[] values = {1, 2, 5};
    long[][] indices = {{0, 1}, {1, 1}, {2, 3}};
    SparseArray m = SparseArray.coo(values, indices, new long[] {3, 4});
    SparseArray lower = m.get(interval(1, 3), all()); // a view
    lower.put(new long[] {0, 0}, 7); // m[1, 0] is now 7
    INDArray y = m.mmul(Nd4j.createFromArray(1.0, 1.0, 1.0, 1.0)); // [1, 9, 5]

    assertThat(y.toDoubleArray()).containsExactly(1, 9, 5);
    assertThat(m.getDouble(1, 0)).isEqualTo(7);
  }
}
