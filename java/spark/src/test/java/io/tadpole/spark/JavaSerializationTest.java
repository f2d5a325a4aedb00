package io.tadpole.spark;

import static io.tadpole.spark.MLlibArrays.toArray;
import static io.tadpole.spark.Samples.assertClose;

import io.tadpole.INDArray;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.mllib.linalg.distributed.RowMatrix;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.Test;

/** Spark as it comes, with no Kryo. MLlib cannot run where Kryo requires registration. */
class JavaSerializationTest {
  @Test
  void summariesAgreeWithMLlibAndArraysAreCachedAndBroadcast() {
    INDArray local = Samples.block(4, 500, 30);
    INDArray right = Samples.block(5, 30, 40);
    try (JavaSparkContext context =
        new JavaSparkContext(LocalCluster.loopback().setMaster("local[2]"))) {
      RowBlockMatrix matrix = RowBlockMatrix.parallelize(context, local, 3).cache();
      RowMatrix peer = matrix.toRowMatrix();
      assertClose(matrix.gram(), toArray(peer.computeGramianMatrix().asML()), 1e-13);
      assertClose(matrix.covariance(), toArray(peer.computeCovariance().asML()), 1e-12);
      Samples.assertSameDirections(
          matrix.principalComponents(3), toArray(peer.computePrincipalComponents(3).asML()));

      RowBlockMatrix product = matrix.mmul(right);
      product.blocks().persist(StorageLevel.MEMORY_ONLY());
      assertClose(product.columnStatistics().variance(), local.mmul(right).var(0), 1e-12);
      assertClose(product.unpersist().collect(), local.mmul(right), 1e-14);
    }
  }
}
