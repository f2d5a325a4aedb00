package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ViewCalls;

/**
 * The default order and type, and {@link Nd4j}'s common ways to make an array, as instance methods.
 */
public final class NDArrayFactory {
  /** Row-major order. */
  public static final char C = 'c';

  /** Column-major order. */
  public static final char FORTRAN = 'f';

  static final NDArrayFactory INSTANCE = new NDArrayFactory();

  private NDArrayFactory() {}

  /** Returns the order of new arrays for which none is given. */
  public char order() {
    return Defaults.order;
  }

  /**
   * Sets, for the whole process, the order that new arrays have, and that {@code reshape} and
   * {@code ravel} count in, where none is given.
   */
  public void setOrder(char order) {
    Defaults.order = ViewCalls.dense("setOrder", new long[0], order).order();
  }

  /** Returns the type of new arrays for which none is given. */
  public DataType dtype() {
    return Nd4j.dataType();
  }

  /** Sets the type of new arrays for which none is given, for the whole process. */
  public void setDType(DataType type) {
    Caller.run("setDType", () -> Nd4j.setDataType(type));
  }

  /** Returns a new array of zeros. */
  public INDArray create(long[] shape) {
    return Nd4j.create(shape);
  }

  /** Returns a new array of zeros. */
  public INDArray create(int[] shape) {
    return Nd4j.create(shape);
  }

  /** Returns a new array of zeros. */
  public INDArray create(long length) {
    return Nd4j.create(length);
  }

  /** Returns a new array of zeros. */
  public INDArray create(long rows, long columns) {
    return Nd4j.create(rows, columns);
  }

  /** Returns a new array of zeros. */
  public INDArray create(long[] shape, char order) {
    return Nd4j.create(shape, order);
  }

  /** Returns a new array of zeros. */
  public INDArray create(int[] shape, char order) {
    return Nd4j.create(shape, order);
  }

  /** Returns a new array of zeros. */
  public INDArray create(long rows, long columns, char order) {
    return Nd4j.create(rows, columns, order);
  }

  /** Returns a new array of zeros with the given strides. */
  public INDArray create(long[] shape, long[] strides) {
    return Nd4j.create(shape, strides);
  }

  /** Returns a new array of zeros with the given strides. */
  public INDArray create(int[] shape, int[] strides) {
    return Nd4j.create(shape, strides);
  }

  /** Returns a new array of zeros with the given strides. */
  public INDArray create(long rows, long columns, int[] strides) {
    return Nd4j.create(new long[] {rows, columns}, toLongs("create", strides));
  }

  /** Returns a copy of {@code data}: as in ND4J, a matrix of one row. */
  public INDArray create(double[] data) {
    return Nd4j.create(data, new long[] {1, required("create", data).length});
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(float[] data) {
    return Nd4j.create(data);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(double[][] data) {
    return Nd4j.create(data);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(float[][] data) {
    return Nd4j.create(data);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(double[] data, char order) {
    return Nd4j.create(data, order);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(float[] data, char order) {
    return Nd4j.create(data, order);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(double[][] data, char order) {
    return Nd4j.create(data, order);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(float[][] data, char order) {
    return Nd4j.create(data, order);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(double[] data, long[] shape) {
    return Nd4j.create(data, shape);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(float[] data, long[] shape) {
    return Nd4j.create(data, shape);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(double[] data, int[] shape) {
    return Nd4j.create(data, shape);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(float[] data, int[] shape) {
    return Nd4j.create(data, shape);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(double[] data, long[] shape, char order) {
    return Nd4j.create(data, shape, order);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(float[] data, long[] shape, char order) {
    return Nd4j.create(data, shape, order);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(double[] data, int[] shape, char order) {
    return Nd4j.create(data, shape, order);
  }

  /** Returns a copy of {@code data}. */
  public INDArray create(float[] data, int[] shape, char order) {
    return Nd4j.create(data, shape, order);
  }

  /** Returns a view of the buffer. */
  public INDArray create(DataBuffer buffer) {
    return Nd4j.create(buffer);
  }

  /** Returns a view of the buffer. */
  public INDArray create(DataBuffer buffer, long[] shape) {
    return Nd4j.create(buffer, shape);
  }

  /** Returns a view of the buffer. */
  public INDArray create(DataBuffer buffer, int[] shape) {
    return Nd4j.create(buffer, shape);
  }

  /** Returns a new array of zeros. */
  public INDArray zeros(long[] shape) {
    return Nd4j.zeros(shape);
  }

  /** Returns a new array of zeros. */
  public INDArray zeros(int[] shape) {
    return Nd4j.zeros(shape);
  }

  /** Returns a new array of zeros. */
  public INDArray zeros(long length) {
    return Nd4j.zeros(length);
  }

  /** Returns a new array of zeros. */
  public INDArray zeros(long rows, long columns) {
    return Nd4j.zeros(rows, columns);
  }

  /** Returns a new array of ones. */
  public INDArray ones(long[] shape) {
    return Nd4j.ones(shape);
  }

  /** Returns a new array of ones. */
  public INDArray ones(int[] shape) {
    return Nd4j.ones(shape);
  }

  /** Returns a new array of ones. */
  public INDArray ones(long length) {
    return Nd4j.ones(length);
  }

  /** Returns a new array of ones. */
  public INDArray ones(long rows, long columns) {
    return Nd4j.ones(rows, columns);
  }

  /** Returns a new identity matrix. */
  public INDArray eye(long size) {
    return Nd4j.eye(size);
  }

  /** Returns a new array of rank 0. */
  public INDArray scalar(double value) {
    return Nd4j.scalar(value);
  }

  /** Returns a new array of rank 0. */
  public INDArray scalar(float value) {
    return Nd4j.scalar(value);
  }

  /** Returns a new array of rank 0. */
  public INDArray scalar(Number value) {
    return Nd4j.scalar(value);
  }

  /** Returns the decompositions under LAPACK's names. */
  public Lapack lapack() {
    return BlasWrapper.INSTANCE.lapack();
  }

  /** Returns a new array of uniform numbers from 0 up to 1. */
  public INDArray rand(long[] shape) {
    return Nd4j.rand(shape);
  }

  /** Returns a new array of uniform numbers from 0 up to 1. */
  public INDArray rand(int[] shape) {
    return Nd4j.rand(shape);
  }

  /** Returns a new array of uniform numbers from 0 up to 1. */
  public INDArray rand(char order, long[] shape) {
    return Nd4j.rand(order, shape);
  }

  /** Returns a new array of uniform numbers from 0 up to 1. */
  public INDArray rand(char order, int[] shape) {
    return Nd4j.rand(order, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public INDArray randn(long[] shape) {
    return Nd4j.randn(shape);
  }

  /** Returns a new array of standard normal numbers. */
  public INDArray randn(int[] shape) {
    return Nd4j.randn(shape);
  }

  /** Returns a new array of standard normal numbers. */
  public INDArray randn(char order, long[] shape) {
    return Nd4j.randn(order, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public INDArray randn(char order, int[] shape) {
    return Nd4j.randn(order, shape);
  }

  /** Returns a new array that holds {@code value} throughout. */
  public INDArray valueArrayOf(long[] shape, double value) {
    return Nd4j.valueArrayOf(shape, value);
  }

  /** Returns a new array that holds {@code value} throughout. */
  public INDArray valueArrayOf(int[] shape, double value) {
    return Nd4j.valueArrayOf(shape, value);
  }

  /** Returns a new array that holds {@code value} throughout. */
  public INDArray valueArrayOf(long rows, long columns, double value) {
    return Nd4j.valueArrayOf(rows, columns, value);
  }

  /** Returns a new array of the arrays joined. */
  public INDArray concat(int dimension, INDArray... arrays) {
    return Nd4j.concat(dimension, arrays);
  }

  /** Returns a new array of the arrays joined. */
  public INDArray hstack(INDArray... arrays) {
    return Nd4j.hstack(arrays);
  }

  /** Returns a new array of the arrays joined. */
  public INDArray vstack(INDArray... arrays) {
    return Nd4j.vstack(arrays);
  }

  /** Returns a new vector of all the elements. */
  public INDArray toFlattened(INDArray... arrays) {
    return Nd4j.toFlattened(arrays);
  }

  /** Returns a new vector of all the elements. */
  public INDArray toFlattened(char order, INDArray... arrays) {
    return Nd4j.toFlattened(order, arrays);
  }

  /** Returns a new vector from {@code begin} up to {@code end}. */
  public INDArray arange(double begin, double end, double step) {
    return Nd4j.arange(begin, end, step);
  }

  /** Returns a new array with no elements. */
  public INDArray empty(DataType type) {
    return Nd4j.empty(type);
  }

  /** Returns a new array whose elements are not promised. */
  public INDArray createUninitialized(long[] shape, char order) {
    return Nd4j.createUninitialized(shape, order);
  }

  /** Returns a new array whose elements are not promised. */
  public INDArray createUninitialized(int[] shape, char order) {
    return Nd4j.createUninitialized(shape, order);
  }

  /** Returns a view of the buffer. */
  public INDArray create(DataBuffer buffer, int[] shape, int[] strides, long offset) {
    return Nd4j.create(buffer, shape, strides, offset);
  }

  /** Returns a view of the buffer. */
  public INDArray create(DataBuffer buffer, long[] shape, long[] strides, long offset) {
    return Nd4j.create(buffer, shape, strides, offset);
  }

  /** Returns a new matrix of uniform numbers from 0 up to 1. */
  public INDArray rand(long rows, long columns) {
    return rand(new long[] {rows, columns});
  }

  /** Returns a new matrix of standard normal numbers. */
  public INDArray randn(long rows, long columns) {
    return randn(new long[] {rows, columns});
  }
}
