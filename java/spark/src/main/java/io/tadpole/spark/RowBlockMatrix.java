package io.tadpole.spark;

import static io.tadpole.spark.Blocks.requireMatrix;

import io.tadpole.DataType;
import io.tadpole.Decompositions;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.mllib.linalg.Vectors;
import org.apache.spark.mllib.linalg.distributed.RowMatrix;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.storage.StorageLevel;

/**
 * A tall matrix held as an RDD of blocks of rows, in the RDD's order.
 *
 * <p>A method that returns a matrix, an RDD or a Dataset is lazy. One that returns a local value
 * runs a job. Sums over rows are taken in DOUBLE, whatever the type of the blocks.
 */
public final class RowBlockMatrix {
  private final JavaRDD<INDArray> blocks;

  private RowBlockMatrix(JavaRDD<INDArray> blocks) {
    this.blocks = blocks;
  }

  /** Returns the matrix of these blocks, which have rank 2 and the same number of columns. */
  public static RowBlockMatrix of(JavaRDD<INDArray> blocks) {
    return new RowBlockMatrix(blocks.map(block -> requireMatrix("of", block)));
  }

  /** Returns a copy of a local matrix, spread over {@code partitions}. */
  public static RowBlockMatrix parallelize(
      JavaSparkContext context, INDArray matrix, int partitions) {
    long rows = requireMatrix("parallelize", matrix).size(0);
    if (partitions < 1) {
      throw new IllegalArgumentException(
          "parallelize: " + partitions + " partitions are too few. Use 1 or more.");
    }
    long step = Math.min(Blocks.rowsPerBlock(matrix.size(1)), (rows + partitions - 1) / partitions);
    List<INDArray> blocks = new ArrayList<>();
    long start = 0;
    do {
      blocks.add(matrix.narrow(0, start, Math.min(step, rows - start)).dup().detach());
      start += step;
    } while (start < rows);
    return new RowBlockMatrix(context.parallelize(blocks, partitions));
  }

  /** Returns a DOUBLE matrix with a row for each vector, dense or sparse. */
  public static RowBlockMatrix fromVectors(JavaRDD<Vector> rows) {
    return pack("fromVectors", rows.map(Vector::toArray));
  }

  /** Returns a DOUBLE matrix with the rows of MLlib's. */
  public static RowBlockMatrix fromRowMatrix(RowMatrix matrix) {
    return pack("fromRowMatrix", matrix.rows().toJavaRDD().map(row -> row.toArray()));
  }

  /**
   * Returns a DOUBLE matrix of the named columns, side by side. Each holds numbers, arrays of
   * numbers or {@code spark.ml} vectors, and no null.
   */
  public static RowBlockMatrix fromColumns(Dataset<?> dataset, String... columns) {
    return pack("fromColumns", DatasetRows.read(dataset, columns.clone()));
  }

  private static RowBlockMatrix pack(String op, JavaRDD<double[]> rows) {
    return new RowBlockMatrix(rows.mapPartitions(partition -> Blocks.pack(op, partition)));
  }

  /** Returns the RDD of the blocks. */
  public JavaRDD<INDArray> blocks() {
    return blocks;
  }

  /**
   * Keeps the blocks on the executors once they are computed, and returns {@code this}. They are
   * kept serialised, because Spark cannot measure or limit native memory.
   */
  public RowBlockMatrix cache() {
    blocks.persist(StorageLevel.MEMORY_AND_DISK_SER());
    return this;
  }

  /** Undoes {@link #cache}, and returns {@code this}. */
  public RowBlockMatrix unpersist() {
    blocks.unpersist();
    return this;
  }

  /** Returns the number of rows. */
  public long rows() {
    return blocks.map(block -> block.size(0)).fold(0L, Long::sum);
  }

  /** Returns the number of columns, which is 0 if there is no block. */
  public long columns() {
    List<Long> first = blocks.map(block -> block.size(1)).take(1);
    return first.isEmpty() ? 0 : first.get(0);
  }

  /** Returns the matrix of what {@code function} makes of each block. It may change both sizes. */
  public RowBlockMatrix mapBlocks(Function<INDArray, INDArray> function) {
    return new RowBlockMatrix(
        blocks.map(block -> requireMatrix("mapBlocks", function.call(block))));
  }

  /** Returns the product with a copy of a local matrix, which is broadcast. */
  public RowBlockMatrix mmul(INDArray right) {
    Broadcast<INDArray> shared =
        JavaSparkContext.fromSparkContext(blocks.context())
            .broadcast(requireMatrix("mmul", right).dup().detach());
    return new RowBlockMatrix(blocks.map(block -> block.mmul(shared.value())));
  }

  /** Returns the transpose of this matrix times itself, as a new local array. */
  public INDArray gram() {
    return reduce(
        "gram",
        block -> {
          INDArray values = block.castTo(DataType.DOUBLE);
          return values.transpose().mmul(values);
        },
        (sum, part) -> {
          Blocks.requireSameColumns("gram", sum.size(1), part.size(1));
          return sum.addi(part);
        });
  }

  /** Returns the count, mean, variance and extremes of each column, from one pass. */
  public ColumnStatistics columnStatistics() {
    Moments moments = moments("columnStatistics", false);
    return new ColumnStatistics(
        moments.count, moments.mean, moments.sampleScatter(), moments.min, moments.max);
  }

  /** Returns the covariance of the columns, over n - 1, as a new local array. It takes one pass. */
  public INDArray covariance() {
    return moments("covariance", true).sampleScatter();
  }

  /**
   * Returns the first {@code count} principal components as the columns of a new local array,
   * largest variance first. Their signs are arbitrary.
   */
  public INDArray principalComponents(int count) {
    Moments moments = moments("principalComponents", true);
    long columns = moments.mean.length();
    if (count < 1 || count > columns) {
      throw new IllegalArgumentException(
          "principalComponents: cannot take " + count + " components of " + columns + " columns.");
    }
    return Decompositions.symmetricEigen(moments.scatter)
        .vectors()
        .flip(1)
        .narrow(1, 0, count)
        .dup();
  }

  /** Returns all the rows as one new local array. */
  public INDArray collect() {
    List<INDArray> local = blocks.collect();
    if (local.isEmpty()) {
      return Nd4j.zeros(DataType.DOUBLE, 0, 0);
    }
    local.forEach(
        block -> Blocks.requireSameColumns("collect", local.get(0).size(1), block.size(1)));
    return Nd4j.concat(0, local.toArray(INDArray[]::new));
  }

  /** Returns a dense vector for each row. */
  public JavaRDD<Vector> toVectors() {
    return blocks.flatMap(Blocks::unpack);
  }

  /** Returns MLlib's matrix of the same rows. */
  public RowMatrix toRowMatrix() {
    return new RowMatrix(toVectors().map(row -> Vectors.dense(row.toArray())).rdd());
  }

  /** Returns a Dataset with one column, of a vector for each row. */
  public Dataset<Row> toDataset(SparkSession session, String column) {
    return session.createDataFrame(
        toVectors().map(row -> RowFactory.create(row)),
        new StructType().add(column, SQLDataTypes.VectorType(), false));
  }

  private Moments moments(String op, boolean everyPair) {
    return reduce(
        op, block -> Moments.of(block, everyPair), (some, other) -> some.merge(op, other));
  }

  private <T> T reduce(String op, Function<INDArray, T> summarise, Function2<T, T, T> merge) {
    // Null stands for no rows, since the size of a summary is not known before the first block.
    Function2<T, T, T> mergeOrPass =
        (some, other) -> some == null ? other : other == null ? some : merge.call(some, other);
    T summary =
        blocks
            .filter(block -> block.size(0) > 0)
            .map(summarise)
            .treeAggregate(null, mergeOrPass, mergeOrPass);
    if (summary == null) {
      throw new IllegalStateException(op + ": the matrix has no rows.");
    }
    return summary;
  }
}
