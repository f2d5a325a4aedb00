package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.Expression;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.junit.jupiter.api.Test;

class ReadmeTest {
  @Test
  void theExampleRuns() {
    INDArray m = Nd4j.create(new double[][] {{1, 2, 3}, {4, 5, 6}});
    m.getColumn(2).muli(10); // a view: this writes to m
    INDArray gram = m.mmul(m.transpose());
    INDArray centred = m.subRowVector(m.mean(0));
    INDArray fused = Expression.of(centred).mul(0.1).tanh().sum(1); // one pass, no temporaries
    INDArray copy = Nd4j.fromFlatBuffer(Nd4j.toFlatBuffer(gram));
    System.out.println(copy); // [[905, 1814], [1814, 3641]]
    System.out.println(fused);

    assertThat(copy.toDoubleArray()).containsExactly(905, 1814, 1814, 3641);
    assertThat(fused.getDouble(1)).isCloseTo(2 * Math.tanh(0.15) + Math.tanh(1.5), within(1e-14));
  }
}
