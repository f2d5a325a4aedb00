package io.tadpole.spark;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.apache.spark.ml.linalg.DenseVector;
import org.apache.spark.ml.linalg.Vector;

/** Packs rows into blocks and back. */
final class Blocks {
  /** 2 MiB of doubles: enough for a fast product, and far below Kryo's buffer limit. */
  private static final int ELEMENTS = 1 << 18;

  private Blocks() {}

  static int rowsPerBlock(long columns) {
    return (int) Math.max(1, ELEMENTS / Math.max(1, columns));
  }

  static INDArray requireMatrix(String op, INDArray array) {
    if (array.rank() != 2) {
      throw new IllegalArgumentException(
          op
              + ": the shape "
              + Arrays.toString(array.shape())
              + " is not that of a matrix. Reshape it to rank 2.");
    }
    return array;
  }

  static void requireSameColumns(String op, long some, long other) {
    if (some != other) {
      throw new IllegalArgumentException(
          op + ": some rows have " + some + " columns, and others have " + other + ".");
    }
  }

  /** Returns DOUBLE blocks of the rows, made one at a time. */
  static Iterator<INDArray> pack(String op, Iterator<double[]> rows) {
    return new Iterator<>() {
      private double[] values = {};
      private int columns = -1;

      @Override
      public boolean hasNext() {
        return rows.hasNext();
      }

      @Override
      public INDArray next() {
        if (!rows.hasNext()) {
          throw new NoSuchElementException();
        }
        int count = 0;
        do {
          double[] row = rows.next();
          if (columns < 0) {
            columns = row.length;
            values = new double[rowsPerBlock(columns) * columns];
          }
          requireSameColumns(op, columns, row.length);
          System.arraycopy(row, 0, values, count++ * columns, columns);
        } while (count < rowsPerBlock(columns) && rows.hasNext());
        int length = count * columns;
        return Nd4j.create(
            length == values.length ? values : Arrays.copyOf(values, length),
            new long[] {count, columns});
      }
    };
  }

  static Iterator<Vector> unpack(INDArray block) {
    return IntStream.range(0, block.rows())
        .<Vector>mapToObj(row -> new DenseVector(block.slice(row).toDoubleArray()))
        .iterator();
  }
}
