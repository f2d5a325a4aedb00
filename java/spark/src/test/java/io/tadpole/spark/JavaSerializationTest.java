package io.tadpole.spark;

import static io.tadpole.spark.Samples.assertClose;

import io.tadpole.INDArray;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.Test;

/** Spark as it comes, with no Kryo. */
class JavaSerializationTest {
  @Test
  void arraysAreCachedBroadcastAndReduced() {
    INDArray local = Samples.block(4, 500, 30);
    INDArray right = Samples.block(5, 30, 40);
    try (JavaSparkContext context =
        new JavaSparkContext(LocalCluster.loopback().setMaster("local[2]"))) {
      RowBlockMatrix product = RowBlockMatrix.parallelize(context, local, 3).cache().mmul(right);
      product.blocks().persist(StorageLevel.MEMORY_ONLY());
      assertClose(product.columnStatistics().variance(), local.mmul(right).var(0), 1e-12);
      assertClose(product.unpersist().collect(), local.mmul(right), 1e-14);
    }
  }
}
