package io.tadpole.examples;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.Transforms;

/** Lloyd's algorithm for k-means clustering, as two matrix products a step. */
public final class KMeans {
  private final INDArray points;
  private final INDArray centres;
  private final INDArray labels;

  /** Starts with the first rows of {@code points} as the centres. */
  public KMeans(INDArray points, int clusters) {
    this.points = points;
    centres = points.get(NDArrayIndex.interval(0, clusters), NDArrayIndex.all()).dup();
    labels = Nd4j.arange(clusters).castTo(DataType.LONG).reshape(clusters, 1);
  }

  /**
   * Moves each centre to the mean of the points nearest to it, or to the origin if there are none.
   */
  public void step() {
    // The nearest centre c to a point p has the largest p.c - c.c / 2.
    INDArray scores = points.mmul(centres.transpose());
    scores.subiRowVector(centres.mul(centres).sum(1).muli(0.5));
    INDArray nearest = scores.argMax(1).reshape(1, points.rows());

    INDArray members = nearest.eq(labels).castTo(points.dataType());
    INDArray counts = Transforms.max(members.sum(1), 1);
    centres.assign(members.mmul(points).diviColumnVector(counts));
  }

  /** Returns the centres, one in each row. Each step overwrites them. */
  public INDArray centres() {
    return centres;
  }

  /** Finds 16 clusters among 100,000 random points. */
  @SuppressWarnings("try") // The scope acts by being open.
  public static void main(String[] args) {
    KMeans means = new KMeans(Nd4j.randn(DataType.FLOAT, 100_000, 64), 16);
    for (int i = 0; i < 10; i++) {
      try (Scope scope = Nd4j.scope()) {
        means.step();
      }
    }
    System.out.println("lengths of the centres: " + means.centres().norm2(1));
  }
}
