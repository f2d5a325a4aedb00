// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/**
 * Computes matrices with ones on the diagonal. The integers are -99, the rows, the columns, and the
 * shape to stack them in.
 */
public class Eye extends DynamicCustomOp {
  /** Gives a new array. {@code order} is {@code 'c'}. {@code code} is {@code 5}. */
  public Eye(INDArray height) {
    super("eye", new INDArray[0], null);
    addIArgument(-'c');
    addIArgument(height.getLong(0));
  }

  /** Gives a new array. {@code order} is {@code 'c'}. {@code code} is {@code 5}. */
  public Eye(INDArray height, INDArray width) {
    super("eye", new INDArray[0], null);
    addIArgument(-'c');
    addIArgument(new long[] {height.getLong(0), width.getLong(0)});
  }

  /** Gives a new array. {@code order} is {@code 'c'}. {@code code} is {@code 5}. */
  public Eye(int rows) {
    super("eye", new INDArray[0], null);
    addIArgument(-'c');
    addIArgument(rows);
  }

  /** Gives a new array. {@code order} is {@code 'c'}. {@code code} is {@code 5}. */
  public Eye(int rows, int columns) {
    super("eye", new INDArray[0], null);
    addIArgument(-'c');
    addIArgument(new long[] {rows, columns});
  }

  /** Gives a new array. {@code order} is {@code 'c'}. */
  public Eye(int rows, int columns, DataType type) {
    super("eye", new INDArray[0], null);
    addIArgument(-'c');
    addIArgument(new long[] {rows, columns});
    addTArgument(type.toInt());
  }

  /** Gives a new array. {@code order} is {@code 'c'}. */
  public Eye(int rows, int columns, DataType type, int... batch) {
    super("eye", new INDArray[0], null);
    addIArgument(-'c');
    addIArgument(ArrayUtil.combine(new int[] {rows, columns}, batch));
    addTArgument(type.toInt());
  }
}
