package io.tadpole.spark;

import io.tadpole.INDArray;

/**
 * A summary of each column of a {@link RowBlockMatrix}. The arrays are DOUBLE, of rank 1.
 *
 * @param count the number of rows
 * @param mean the mean of each column
 * @param variance the variance of each column, over n - 1
 * @param min the smallest value of each column
 * @param max the largest value of each column
 */
public record ColumnStatistics(
    long count, INDArray mean, INDArray variance, INDArray min, INDArray max) {}
