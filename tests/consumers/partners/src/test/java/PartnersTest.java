import static org.junit.jupiter.api.Assertions.assertEquals;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.arrow.ArrowArrays;
import io.tadpole.compat.DataSet;
import io.tadpole.nd4j.Nd4jArrays;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.FieldVector;
import org.junit.jupiter.api.Test;

class PartnersTest {
  @Test
  void arrowSeesWhatNd4jWrites() {
    INDArray array = Nd4j.create(new double[][] {{1, 2}});
    try (BufferAllocator allocator = new RootAllocator();
        FieldVector vector = ArrowArrays.toTensorVector(array, "v", allocator)) {
      Nd4jArrays.toNd4j(new DataSet(array, null)).getFeatures().muli(10);
      assertEquals(Nd4j.create(new double[][] {{10, 20}}), ArrowArrays.copyToArray(vector));
    }
  }
}
