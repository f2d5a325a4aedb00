package io.tadpole.spark;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.Arrays;
import org.apache.spark.ml.linalg.DenseMatrix;
import org.apache.spark.ml.linalg.DenseVector;
import org.apache.spark.ml.linalg.Matrix;
import org.apache.spark.ml.linalg.Vector;

/**
 * Copies between arrays and the local vectors and matrices of {@code spark.ml}. For those of {@code
 * spark.mllib}, add their own {@code asML} and {@code fromML}.
 */
public final class MLlibArrays {
  private MLlibArrays() {}

  /** Returns a DOUBLE copy, of rank 1, of a dense or sparse vector. */
  public static INDArray toArray(Vector vector) {
    return Nd4j.createFromArray(vector.toArray());
  }

  /** Returns a DOUBLE copy, in f order, of a dense or sparse matrix. */
  public static INDArray toArray(Matrix matrix) {
    return Nd4j.create(matrix.toArray(), new long[] {matrix.numRows(), matrix.numCols()}, 'f');
  }

  /** Returns a copy of an array of rank 1, or of a matrix with one row or one column. */
  public static DenseVector toVector(INDArray vector) {
    if (vector.rank() != 1
        && !(vector.rank() == 2 && (vector.size(0) == 1 || vector.size(1) == 1))) {
      throw new IllegalArgumentException(
          "toVector: "
              + Arrays.toString(vector.shape())
              + " is not a vector. Use ravel to take every element.");
    }
    return new DenseVector(vector.toDoubleArray());
  }

  /** Returns a copy of an array of rank 2. */
  public static DenseMatrix toMatrix(INDArray matrix) {
    Blocks.requireMatrix("toMatrix", matrix);
    return new DenseMatrix(matrix.rows(), matrix.columns(), matrix.transpose().toDoubleArray());
  }
}
