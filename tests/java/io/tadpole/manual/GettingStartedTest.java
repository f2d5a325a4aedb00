package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.Expression;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import org.junit.jupiter.api.Test;

class GettingStartedTest {
  @Test
  void thePageRunsFromTopToBottom() {
    INDArray m = Nd4j.create(new double[][] {{1, 2, 3}, {4, 5, 6}}); // DOUBLE, shape [2, 3]
    INDArray zeros = Nd4j.zeros(2, 3); // FLOAT, the default type
    INDArray counts = Nd4j.createFromArray(1, 2, 3); // INT; create(int...) would take a shape
    m.putScalar(0, 1, 20.0);
    double last = m.getDouble(-1, -1);
    double[][] rows = m.toDoubleMatrix();

    assertThat(zeros.add(m).dataType()).isEqualTo(DataType.FLOAT);
    assertThat(last).isEqualTo(6);
    assertThat(rows[0]).containsExactly(1, 20, 3);

    INDArray scaled = m.mul(counts).addi(1);
    INDArray columnSums = m.sum(0); // shape [3]; sum(true, 0) keeps the axis
    INDArray large = m.gt(4); // BOOL
    INDArray product = m.mmul(m.transpose());
    INDArray shares = Transforms.softmax(m); // along the last axis

    assertThat(scaled.toDoubleArray()).containsExactly(2, 41, 10, 5, 11, 19);
    assertThat(columnSums.toDoubleVector()).containsExactly(5, 25, 9);
    assertThat(large.sum().dataType()).isEqualTo(DataType.LONG);
    assertThat(product.toDoubleArray()).containsExactly(410, 122, 122, 77);
    assertThat(shares.sum(1).toDoubleVector()).containsExactly(new double[] {1, 1}, within(1e-14));

    INDArray activations = Expression.of(m).mul(counts).add(1).tanh().eval();
    INDArray distances = Expression.of(m).sub(counts).square().sum(1);
    Expression.of(m).mul(0.5).maximum(2).eval(m); // in place

    assertThat(activations.equalsExact(Transforms.tanh(scaled))).isTrue();
    assertThat(distances.toDoubleVector()).containsExactly(324, 27);
    assertThat(m.toDoubleArray()).containsExactly(2, 10, 2, 2, 2.5, 3);
  }
}
