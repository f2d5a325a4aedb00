package io.tadpole.examples;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.Arrays;

/** Exact search for the vectors that point most nearly the same way as a query. */
public final class CosineSearch {
  private final INDArray units;

  /** Indexes the rows of {@code vectors}. */
  public CosineSearch(INDArray vectors) {
    units = vectors.divColumnVector(vectors.norm2(1));
  }

  /** Returns the numbers of the {@code count} most similar rows, the best first. */
  public long[] nearest(INDArray query, int count) {
    // The length of the query scales every score alike, so it cannot change their order.
    INDArray scores = units.mmul(query);
    return Nd4j.topK(scores, count)[1].toLongVector();
  }

  /** Looks among 200,000 random vectors for a noisy copy of row 1234. */
  public static void main(String[] args) {
    INDArray vectors = Nd4j.randn(DataType.FLOAT, 200_000, 384);
    INDArray query = vectors.getRow(1234).add(Nd4j.randn(DataType.FLOAT, 384));
    System.out.println(
        "nearest rows: " + Arrays.toString(new CosineSearch(vectors).nearest(query, 10)));
  }
}
