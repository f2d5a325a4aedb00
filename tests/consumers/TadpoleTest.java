import static org.junit.jupiter.api.Assertions.assertEquals;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.junit.jupiter.api.Test;

class TadpoleTest {
  @Test
  void theEngineAndItsDependencyArriveWithThePackage() {
    INDArray matrix = Nd4j.create(new double[][] {{1, 2}, {3, 4}});
    INDArray square = Nd4j.fromFlatBuffer(Nd4j.toFlatBuffer(matrix.mmul(matrix)));
    assertEquals(Nd4j.create(new double[][] {{7, 10}, {15, 22}}), square);
  }
}
