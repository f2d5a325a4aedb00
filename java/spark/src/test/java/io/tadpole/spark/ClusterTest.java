package io.tadpole.spark;

import static io.tadpole.spark.Samples.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.Transforms;
import java.util.Collections;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two executor JVMs, with Kryo. */
class ClusterTest {
  private static final INDArray LOCAL = Samples.block(1, 1001, 6);

  private static SparkSession session;
  private static JavaSparkContext context;
  private static RowBlockMatrix matrix;

  @BeforeAll
  static void start() {
    session =
        LocalCluster.start(
            LocalCluster.twoExecutors(1024).set("spark.kryo.registrationRequired", "true"));
    context = JavaSparkContext.fromSparkContext(session.sparkContext());
    matrix = RowBlockMatrix.parallelize(context, LOCAL, 7).cache();
  }

  @AfterAll
  static void stop() {
    session.stop();
  }

  @Test
  void blocksAreComputedInTwoOtherProcesses() {
    List<Long> processes =
        RowBlockMatrix.parallelize(context, LOCAL, 2)
            .blocks()
            .map(block -> ProcessHandle.current().pid())
            .collect();
    assertThat(processes)
        .hasSize(2)
        .doesNotHaveDuplicates()
        .doesNotContain(ProcessHandle.current().pid());
  }

  @Test
  void arraysOfEveryTypeAndLayoutTravel() {
    INDArray view = LOCAL.narrow(0, 3, 4).transpose().flip(0);
    List<INDArray> arrays =
        List.of(
            view,
            view.castTo(DataType.BFLOAT16),
            view.gt(2),
            Nd4j.createFromArray(Long.MAX_VALUE - 1),
            Nd4j.scalar(DataType.UBYTE, 200),
            Nd4j.zeros(DataType.FLOAT, 0, 3));
    assertThat(context.parallelize(arrays, 2).collect())
        .usingElementComparator((a, b) -> a.equalsExact(b) ? 0 : 1)
        .containsExactlyElementsOf(arrays);
  }

  @Test
  void theRowsComeBackInOrder() {
    assertThat(matrix.rows()).isEqualTo(1001);
    assertThat(matrix.columns()).isEqualTo(6);
    assertClose(matrix.collect(), LOCAL, 0);
    assertClose(RowBlockMatrix.fromRowMatrix(matrix.toRowMatrix()).collect(), LOCAL, 0);
  }

  @Test
  void rowsArePackedIntoBoundedBlocks() {
    INDArray wide = Samples.block(2, 7, 100_000);
    RowBlockMatrix packed =
        RowBlockMatrix.fromVectors(RowBlockMatrix.parallelize(context, wide, 1).toVectors());
    assertThat(packed.blocks().map(INDArray::rows).collect()).containsExactly(2, 2, 2, 1);
    assertThat(packed.collect().equalsExact(wide)).isTrue();
  }

  @Test
  void summariesEqualTheLocalOnes() {
    INDArray centred = LOCAL.sub(LOCAL.mean(0));
    assertClose(matrix.gram(), LOCAL.transpose().mmul(LOCAL), 1e-13);
    assertClose(matrix.covariance(), centred.transpose().mmul(centred).div(1000), 1e-12);
  }

  @Test
  void statisticsKeepTheirDigitsFarFromZero() {
    ColumnStatistics statistics = matrix.mapBlocks(block -> block.add(1e8)).columnStatistics();
    assertThat(statistics.count()).isEqualTo(1001);
    assertClose(statistics.mean(), LOCAL.mean(0).add(1e8), 1e-14);
    assertClose(statistics.variance(), LOCAL.var(0), 1e-7);
    assertClose(statistics.min(), LOCAL.min(0).add(1e8), 0);
    assertClose(statistics.max(), LOCAL.max(0).add(1e8), 0);
  }

  @Test
  void sumsOfIntegersDoNotOverflow() {
    INDArray column = Nd4j.createFromArray(100_000, 100_000).reshape(2, 1);
    assertThat(RowBlockMatrix.parallelize(context, column, 3).gram().toDoubleArray())
        .containsExactly(2e10);
  }

  @Test
  void aProductOutlivesTheScopeAndTheLaterValuesOfItsOperands() {
    RowBlockMatrix product;
    try (Scope unused = Nd4j.scope()) {
      INDArray right = Samples.block(3, 6, 200);
      product = RowBlockMatrix.parallelize(context, LOCAL.dup(), 2).mmul(right);
      right.assign(0);
    }
    assertClose(
        product.collect().narrow(0, 990, 11),
        LOCAL.narrow(0, 990, 11).mmul(Samples.block(3, 6, 200)),
        1e-14);
  }

  @Test
  void workInPlaceLeavesTheCacheAlone() {
    assertClose(matrix.mapBlocks(INDArray::negi).collect(), LOCAL.neg(), 0);
    assertClose(matrix.collect(), LOCAL, 0);
  }

  @Test
  void columnsOfNumbersArraysAndVectorsAreJoined() {
    List<Vector> vectors =
        List.of(Vectors.dense(1, 2), Vectors.sparse(2, new int[] {1}, new double[] {4}));
    Dataset<Row> dataset =
        RowBlockMatrix.fromVectors(context.parallelize(vectors, 1))
            .toDataset(session, "v")
            .selectExpr(
                "v", "7 as n", "array(0.5, 8) as a", "'x' as text", "array(1, null) as gap");
    assertClose(
        RowBlockMatrix.fromColumns(dataset, "n", "v", "a").collect(),
        Nd4j.create(new double[][] {{7, 1, 2, 0.5, 8}, {7, 0, 4, 0.5, 8}}),
        0);
    assertThatThrownBy(() -> RowBlockMatrix.fromColumns(dataset, "text"))
        .hasMessageContaining("the column text is of type string");
    assertThatThrownBy(() -> RowBlockMatrix.fromColumns(dataset, "gap").rows())
        .hasMessageContaining("the column gap holds a null");
  }

  @Test
  void blocksThatDoNotFitTogetherAreRefused() {
    RowBlockMatrix ragged =
        RowBlockMatrix.of(context.parallelize(List.of(Nd4j.ones(2, 3), Nd4j.ones(2, 1)), 1));
    String message = "some rows have 3 columns, and others have 1";
    assertThatThrownBy(ragged::gram).hasMessageContaining("gram: " + message);
    assertThatThrownBy(ragged::columnStatistics).hasMessageContaining(message);
    assertThatThrownBy(ragged::collect).hasMessageContaining(message);
    assertThatThrownBy(RowBlockMatrix.fromVectors(ragged.toVectors())::rows)
        .hasMessageContaining(message);
    assertThatThrownBy(matrix.mapBlocks(block -> block.sum(0))::rows)
        .hasMessageContaining("mapBlocks: the shape [6]");
    assertThatThrownBy(() -> matrix.principalComponents(7))
        .hasMessageContaining("7 components of 6 columns");
  }

  @Test
  void aMatrixMayHaveNoRows() {
    RowBlockMatrix none =
        RowBlockMatrix.of(context.parallelize(Collections.<INDArray>emptyList(), 1));
    RowBlockMatrix empty = RowBlockMatrix.parallelize(context, Nd4j.zeros(0, 4), 2);
    assertThat(none.rows()).isZero();
    assertThat(none.columns()).isZero();
    assertThat(empty.collect().shape()).containsExactly(0, 4);
    assertThatThrownBy(empty::covariance).hasMessage("covariance: the matrix has no rows.");
  }

  @Test
  void theExampleOfTheManual() {
    Dataset<Row> dataset = matrix.toDataset(session, "features");

    RowBlockMatrix features = RowBlockMatrix.fromColumns(dataset, "features").cache();
    ColumnStatistics statistics = features.columnStatistics();
    INDArray mean = statistics.mean();
    INDArray deviation = Transforms.sqrt(statistics.variance());

    RowBlockMatrix standard = features.mapBlocks(block -> block.sub(mean).divi(deviation));
    INDArray components = standard.principalComponents(2);
    Dataset<Row> projected = standard.mmul(components).toDataset(session, "projection");

    INDArray expected = LOCAL.sub(LOCAL.mean(0)).div(LOCAL.std(0)).mmul(components);
    assertClose(RowBlockMatrix.fromColumns(projected, "projection").collect(), expected, 1e-12);
  }
}
