package io.tadpole.manual;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.indices;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.point;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.junit.jupiter.api.Test;

/** The examples of docs/views.md. */
class ViewsPageTest {

  @Test
  void writingThroughAView() {
    INDArray m = Nd4j.arange(12).reshape(3, 4);
    m.getColumn(1).assign(-1); // writes to m
    m.getColumn(2).dup().assign(-1); // does not
    assertThat(m.getRow(1).toIntVector()).containsExactly(4, -1, 6, 7);
  }

  @Test
  void indexing() {
    INDArray m = Nd4j.arange(12).reshape(3, 4);
    INDArray lastRow = m.get(point(-1)); // [8, 9, 10, 11]
    INDArray stepped = m.get(all(), interval(0, 2, 4)); // columns 0 and 2
    INDArray corners = m.get(indices(0, 2), indices(0, 3)); // [[0, 3], [8, 11]]
    INDArray large = m.get(m.gt(9)); // [10, 11]
    assertThat(lastRow.toIntArray()).containsExactly(8, 9, 10, 11);
    assertThat(stepped.toIntArray()).containsExactly(0, 2, 4, 6, 8, 10);
    assertThat(corners.toIntMatrix()).isEqualTo(new int[][] {{0, 3}, {8, 11}});
    assertThat(large.toIntArray()).containsExactly(10, 11);
  }
}
