package io.tadpole.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.apache.spark.ml.linalg.DenseMatrix;
import org.apache.spark.ml.linalg.Vectors;
import org.junit.jupiter.api.Test;

class MLlibArraysTest {
  private final INDArray array = Nd4j.create(new double[][] {{1, 2, 3}, {4, 0, 6}});
  private final DenseMatrix matrix = new DenseMatrix(2, 3, new double[] {1, 4, 2, 0, 3, 6});

  @Test
  void matricesKeepTheirRowsAndColumns() {
    assertThat(MLlibArrays.toMatrix(array)).isEqualTo(matrix);
    assertThat(MLlibArrays.toMatrix(array.transpose())).isEqualTo(matrix.transpose());
    assertThat(MLlibArrays.toArray(matrix)).isEqualTo(array);
    assertThat(MLlibArrays.toArray(matrix.transpose())).isEqualTo(array.transpose());
    assertThat(MLlibArrays.toArray(matrix.toSparse())).isEqualTo(array);
  }

  @Test
  void vectorsAreCopied() {
    assertThat(MLlibArrays.toVector(array.getColumn(2, true))).isEqualTo(Vectors.dense(3, 6));
    assertThat(MLlibArrays.toArray(Vectors.dense(4, 0, 6).toSparse())).isEqualTo(array.getRow(1));
  }

  @Test
  void otherShapesAreRefused() {
    assertThatThrownBy(() -> MLlibArrays.toVector(array))
        .hasMessageStartingWith("toVector: [2, 3]");
    assertThatThrownBy(() -> MLlibArrays.toMatrix(array.ravel()))
        .hasMessageStartingWith("toMatrix: the shape [6]");
  }
}
