package io.tadpole.spark;

import io.tadpole.Decompositions;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("large")
class TallMatrixTest {
  @Test
  void aMillionRowsGiveTheLocalGramMatrixAndComponents() {
    INDArray local =
        Nd4j.concat(
            0,
            IntStream.range(0, Samples.TALL_BLOCKS)
                .mapToObj(Samples::tallBlock)
                .toArray(INDArray[]::new));
    try (JavaSparkContext context = new JavaSparkContext(LocalCluster.twoExecutors(2048))) {
      RowBlockMatrix matrix = Samples.tall(context);
      Samples.assertClose(matrix.gram(), local.transpose().mmul(local), 1e-12);
      INDArray centred = local.subi(local.mean(0));
      INDArray vectors = Decompositions.symmetricEigen(centred.transpose().mmul(centred)).vectors();
      Samples.assertSameDirections(
          matrix.principalComponents(10), vectors.flip(1).narrow(1, 0, 10));
    }
  }
}
