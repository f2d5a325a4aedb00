package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.Decompositions;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.junit.jupiter.api.Test;

/** The examples of docs/linear-algebra.md. */
class LinearAlgebraPageTest {
  @Test
  void products() {
    INDArray a = Nd4j.create(new double[] {1, 2, 3, 4}, 2, 2);
    INDArray gram = a.transpose().mmul(a); // [[10, 14], [14, 20]]
    Nd4j.gemm(a, a, gram, true, false, 0.5, 1); // gram += 0.5 aᵀ a

    INDArray queries = Nd4j.ones(12, 5, 32);
    INDArray keys = Nd4j.ones(12, 7, 32);
    INDArray scores = Nd4j.einsum("hqd,hkd->hqk", queries, keys); // [12, 5, 7]

    assertThat(gram.toDoubleArray()).containsExactly(15, 21, 21, 30);
    assertThat(scores.shape()).containsExactly(12, 5, 7);
    assertThat(scores.toDoubleArray()).containsOnly(32);
  }

  @Test
  void solutionsAndFactors() {
    INDArray a = Nd4j.create(new double[] {3, 1, 1, 2}, 2, 2);
    INDArray x = Nd4j.linalg().solve(a, Nd4j.createFromArray(9.0, 8.0)); // [2, 3]

    Decompositions.Svd svd = Decompositions.svd(a);
    INDArray rebuilt = svd.u().mul(svd.s()).mmul(svd.vt());

    assertThat(x.toDoubleArray()).containsExactly(new double[] {2, 3}, within(1e-14));
    assertThat(rebuilt).isEqualTo(a);
  }
}
