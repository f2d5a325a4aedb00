package io.tadpole;

import java.nio.Buffer;

/**
 * Making arrays that have the type and shape of Java data. Call these through {@link Nd4j}; this
 * class only groups them. Ragged data is refused.
 */
public abstract sealed class Literals extends Ranges permits Creation {
  Literals() {}

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray createFromArray(double... data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray createFromArray(float... data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray createFromArray(long... data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray createFromArray(int... data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as SHORT. */
  public static INDArray createFromArray(short... data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BYTE. */
  public static INDArray createFromArray(byte... data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray createFromArray(boolean... data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray createFromArray(double[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray createFromArray(float[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray createFromArray(long[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray createFromArray(int[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as SHORT. */
  public static INDArray createFromArray(short[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BYTE. */
  public static INDArray createFromArray(byte[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray createFromArray(boolean[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray createFromArray(double[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray createFromArray(float[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray createFromArray(long[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray createFromArray(int[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as SHORT. */
  public static INDArray createFromArray(short[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BYTE. */
  public static INDArray createFromArray(byte[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray createFromArray(boolean[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray createFromArray(double[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray createFromArray(float[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray createFromArray(long[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray createFromArray(int[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as SHORT. */
  public static INDArray createFromArray(short[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BYTE. */
  public static INDArray createFromArray(byte[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray createFromArray(boolean[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray createFromArray(Double[] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray createFromArray(Float[] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray createFromArray(Long[] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray createFromArray(Integer[] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as SHORT. */
  public static INDArray createFromArray(Short[] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BYTE. */
  public static INDArray createFromArray(Byte[] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray createFromArray(Boolean[] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray createFromArray(Double[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray createFromArray(Float[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray createFromArray(Long[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray createFromArray(Integer[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as SHORT. */
  public static INDArray createFromArray(Short[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BYTE. */
  public static INDArray createFromArray(Byte[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray createFromArray(Boolean[][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray createFromArray(Double[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray createFromArray(Float[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray createFromArray(Long[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray createFromArray(Integer[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as SHORT. */
  public static INDArray createFromArray(Short[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BYTE. */
  public static INDArray createFromArray(Byte[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray createFromArray(Boolean[][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray createFromArray(Double[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray createFromArray(Float[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray createFromArray(Long[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray createFromArray(Integer[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as SHORT. */
  public static INDArray createFromArray(Short[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BYTE. */
  public static INDArray createFromArray(Byte[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray createFromArray(Boolean[][][][] data) {
    return Transfers.fromNested("createFromArray", data);
  }

  /**
   * Returns a new c-order array of the next elements of an NIO buffer, and moves its position past
   * them. A {@code ByteBuffer} holds values of {@code type} in its own byte order; those of another
   * buffer are cast.
   */
  public static INDArray createFromBuffer(Buffer source, DataType type, long... shape) {
    return BufferTransfers.create("createFromBuffer", source, type, shape);
  }
}
