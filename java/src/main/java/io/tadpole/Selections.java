package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.SelectionCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;
import java.util.Arrays;

/**
 * Gathering and writing parts of an array, by index or by condition. What is written is cast and
 * broadcast, and may overlap the part that it goes to.
 */
public sealed interface Selections permits INDArray {

  /** Returns a new array of the listed rows of a matrix. Rank 1 counts as one row. */
  default INDArray getRows(int... indices) {
    return SelectionCalls.takeLines("getRows", self(), false, indices);
  }

  /** Returns a new array of the listed columns of a matrix. Rank 1 counts as one row. */
  default INDArray getColumns(int... indices) {
    return SelectionCalls.takeLines("getColumns", self(), true, indices);
  }

  /**
   * Sets a row of a matrix, and returns the view of that row, or {@code this} if it is a row
   * vector.
   */
  default INDArray putRow(long index, INDArray values) {
    INDArray row = Engine.matrixLine("putRow", self(), false, index, false);
    Engine.assign("putRow", values, row);
    return self().isRowVector() ? self() : row;
  }

  /**
   * Sets a column of a matrix, and returns the view of that column, or {@code this} if it is a
   * column vector.
   */
  default INDArray putColumn(int index, INDArray values) {
    INDArray column = Engine.matrixLine("putColumn", self(), true, index, false);
    Engine.assign("putColumn", values, column);
    return self().isColumnVector() ? self() : column;
  }

  /** Sets every row of a matrix to {@code vector}, and returns {@code this}. */
  default INDArray putiRowVector(INDArray vector) {
    return ArrangeCalls.assignAlong("putiRowVector", self(), vector, false);
  }

  /** Sets every column of a matrix to {@code vector}, and returns {@code this}. */
  default INDArray putiColumnVector(INDArray vector) {
    return ArrangeCalls.assignAlong("putiColumnVector", self(), vector, true);
  }

  /** Sets the slice at {@code index} of the first axis, and returns {@code this}. */
  default INDArray putSlice(int index, INDArray values) {
    return putAt("putSlice", index, values);
  }

  /**
   * Sets what {@code indices} choose, and returns the view of it; or {@code this}, if some are
   * listed indices.
   */
  default INDArray put(INDArrayIndex[] indices, INDArray values) {
    return putIndexed(indices, values);
  }

  /** Sets what {@code indices} choose to {@code value}, and returns {@code this}. */
  default INDArray put(INDArrayIndex[] indices, Number value) {
    putIndexed(indices, value);
    return self();
  }

  /** Sets what {@link INDArray#get(INDArray)} would read, and returns {@code this}. */
  default INDArray put(INDArray indices, INDArray values) {
    return SelectionCalls.putByArray("put", self(), values, indices);
  }

  /**
   * Sets the {@code index}th element, counted in this array's own order, to the one element of
   * {@code value}, or else the slice at {@code index} of the first axis to all of them. Returns
   * {@code this}.
   */
  default INDArray put(int index, INDArray value) {
    return required("put", value).length() == 1
        ? putOne(new long[] {index}, only(value))
        : putAt("put", index, value);
  }

  /** Sets an element to the one element of {@code value}, and returns {@code this}. */
  default INDArray put(int[] indices, INDArray value) {
    return putOne(toLongs("put", indices), only(value));
  }

  /** Sets an element to the one element of {@code value}, and returns {@code this}. */
  default INDArray put(int row, int column, INDArray value) {
    return putOne(new long[] {row, column}, only(value));
  }

  /** Sets an element of a matrix, and returns {@code this}. */
  default INDArray put(int row, int column, Number value) {
    return putOne(new long[] {row, column}, required("put", value));
  }

  /** Returns a new BOOL array that is true where the elements pass. */
  default INDArray cond(Condition condition) {
    return required("cond", condition).maskInDefaultOrder("cond", self());
  }

  /**
   * Returns a new BOOL array that is true where the elements pass against {@code operand}, which
   * gives way to the condition's own value if both are numbers.
   */
  default INDArray match(INDArray operand, Condition condition) {
    return required("match", condition)
        .matching("match", operand)
        .maskInDefaultOrder("match", self());
  }

  /**
   * Returns a new BOOL array that is true where the elements pass against {@code operand}, which
   * gives way to the condition's own value if both are numbers.
   */
  default INDArray match(Number operand, Condition condition) {
    return required("match", condition)
        .matching("match", operand)
        .maskInDefaultOrder("match", self());
  }

  /** Returns how many elements pass. */
  default Number scan(Condition condition) {
    return required("scan", condition).count("scan", self(), false).getDouble(0);
  }

  /** Returns a new vector of the elements that pass against {@code operand}, in c order. */
  default INDArray getWhere(INDArray operand, Condition condition) {
    return required("getWhere", condition).against("getWhere", operand).filter("getWhere", self());
  }

  /** Returns a new vector of the elements that pass against {@code operand}, in c order. */
  default INDArray getWhere(Number operand, Condition condition) {
    return required("getWhere", condition).against("getWhere", operand).filter("getWhere", self());
  }

  /** Takes the elements of {@code source} that pass, and returns {@code this}. */
  default INDArray assignIf(INDArray source, Condition condition) {
    return required("assignIf", condition).replace("assignIf", source, source, self());
  }

  /** Replaces the elements that pass by those of {@code source}, and returns {@code this}. */
  default INDArray replaceWhere(INDArray source, Condition condition) {
    return required("replaceWhere", condition).replace("replaceWhere", self(), source, self());
  }

  /** Returns a copy that has {@code values} where {@code match(operand, condition)} is true. */
  default INDArray putWhere(INDArray operand, INDArray values, Condition condition) {
    return required("putWhere", condition)
        .matching("putWhere", operand)
        .replaced("putWhere", self(), values);
  }

  /** Returns a copy that has {@code values} where {@code match(operand, condition)} is true. */
  default INDArray putWhere(Number operand, INDArray values, Condition condition) {
    return required("putWhere", condition)
        .matching("putWhere", operand)
        .replaced("putWhere", self(), values);
  }

  /** Returns a copy that has {@code values} where {@code match(operand, condition)} is true. */
  default INDArray putWhere(Number operand, Number values, Condition condition) {
    return required("putWhere", condition)
        .matching("putWhere", operand)
        .replaced("putWhere", self(), values);
  }

  /** Returns a copy that has {@code values} where {@code mask} is not zero. */
  default INDArray putWhereWithMask(INDArray mask, INDArray values) {
    return Caller.as(
        "putWhereWithMask",
        () ->
            Conditions.notEquals(0)
                .replace("putWhereWithMask", mask, values, self().dup(self().ordering())));
  }

  /** Returns a copy that has {@code values} where {@code mask} is not zero. */
  default INDArray putWhereWithMask(INDArray mask, Number values) {
    return Caller.as(
        "putWhereWithMask",
        () ->
            Conditions.notEquals(0)
                .replace("putWhereWithMask", mask, values, self().dup(self().ordering())));
  }

  private INDArray putAt(String op, int index, INDArray values) {
    Engine.assign(op, values, ViewCalls.slice(op, self(), 0, index));
    return self();
  }

  private INDArray putIndexed(INDArrayIndex[] indices, Object values) {
    long[] words = NDArrayIndex.encode("put", indices);
    if (!NDArrayIndex.anyListed(indices)) {
      return Engine.assign("put", values, ViewCalls.select("put", self(), words));
    }
    return SelectionCalls.putCrossing("put", self(), values, words, NDArrayIndex.lists(indices));
  }

  private INDArray putOne(long[] indices, Number value) {
    Value array = Handle.valueOf(this);
    array.storage().putNumber("put", array.layout().positionToWrite("put", indices), value);
    return self();
  }

  private static Number only(INDArray value) {
    if (required("put", value).length() != 1) {
      throw new IllegalArgumentException(
          "put: the shape "
              + Arrays.toString(value.shape())
              + " is not one element. Use putRow, or put with NDArrayIndex, to write a part.");
    }
    Value array = Handle.valueOf(value);
    return array.storage().getNumber("put", array.layout().offset());
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
