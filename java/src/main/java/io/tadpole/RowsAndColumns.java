package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;

/**
 * Arithmetic between a matrix and one vector. A row vector has the shape {@code [n]} or {@code [1,
 * n]}, a column vector {@code [n]} or {@code [n, 1]}; one element acts as a scalar.
 */
public sealed interface RowsAndColumns permits INDArray {
  /** Returns a new array of each row plus {@code vector}. */
  default INDArray addRowVector(INDArray vector) {
    return along("addRowVector", BinaryOp.ADD, vector, false);
  }

  /** Works out each row plus {@code vector} in place, and returns {@code this}. */
  default INDArray addiRowVector(INDArray vector) {
    return alongInPlace("addiRowVector", BinaryOp.ADD, vector, false);
  }

  /** Returns a new array of each column plus {@code vector}. */
  default INDArray addColumnVector(INDArray vector) {
    return along("addColumnVector", BinaryOp.ADD, vector, true);
  }

  /** Works out each column plus {@code vector} in place, and returns {@code this}. */
  default INDArray addiColumnVector(INDArray vector) {
    return alongInPlace("addiColumnVector", BinaryOp.ADD, vector, true);
  }

  /** Returns a new array of each row minus {@code vector}. */
  default INDArray subRowVector(INDArray vector) {
    return along("subRowVector", BinaryOp.SUB, vector, false);
  }

  /** Works out each row minus {@code vector} in place, and returns {@code this}. */
  default INDArray subiRowVector(INDArray vector) {
    return alongInPlace("subiRowVector", BinaryOp.SUB, vector, false);
  }

  /** Returns a new array of each column minus {@code vector}. */
  default INDArray subColumnVector(INDArray vector) {
    return along("subColumnVector", BinaryOp.SUB, vector, true);
  }

  /** Works out each column minus {@code vector} in place, and returns {@code this}. */
  default INDArray subiColumnVector(INDArray vector) {
    return alongInPlace("subiColumnVector", BinaryOp.SUB, vector, true);
  }

  /** Returns a new array of each row times {@code vector}. */
  default INDArray mulRowVector(INDArray vector) {
    return along("mulRowVector", BinaryOp.MUL, vector, false);
  }

  /** Works out each row times {@code vector} in place, and returns {@code this}. */
  default INDArray muliRowVector(INDArray vector) {
    return alongInPlace("muliRowVector", BinaryOp.MUL, vector, false);
  }

  /** Returns a new array of each column times {@code vector}. */
  default INDArray mulColumnVector(INDArray vector) {
    return along("mulColumnVector", BinaryOp.MUL, vector, true);
  }

  /** Works out each column times {@code vector} in place, and returns {@code this}. */
  default INDArray muliColumnVector(INDArray vector) {
    return alongInPlace("muliColumnVector", BinaryOp.MUL, vector, true);
  }

  /** Returns a new array of each row divided by {@code vector}. */
  default INDArray divRowVector(INDArray vector) {
    return along("divRowVector", BinaryOp.DIV, vector, false);
  }

  /** Works out each row divided by {@code vector} in place, and returns {@code this}. */
  default INDArray diviRowVector(INDArray vector) {
    return alongInPlace("diviRowVector", BinaryOp.DIV, vector, false);
  }

  /** Returns a new array of each column divided by {@code vector}. */
  default INDArray divColumnVector(INDArray vector) {
    return along("divColumnVector", BinaryOp.DIV, vector, true);
  }

  /** Works out each column divided by {@code vector} in place, and returns {@code this}. */
  default INDArray diviColumnVector(INDArray vector) {
    return alongInPlace("diviColumnVector", BinaryOp.DIV, vector, true);
  }

  /** Returns a new array of {@code vector} minus each row. */
  default INDArray rsubRowVector(INDArray vector) {
    return along("rsubRowVector", BinaryOp.RSUB, vector, false);
  }

  /** Works out {@code vector} minus each row in place, and returns {@code this}. */
  default INDArray rsubiRowVector(INDArray vector) {
    return alongInPlace("rsubiRowVector", BinaryOp.RSUB, vector, false);
  }

  /** Returns a new array of {@code vector} minus each column. */
  default INDArray rsubColumnVector(INDArray vector) {
    return along("rsubColumnVector", BinaryOp.RSUB, vector, true);
  }

  /** Works out {@code vector} minus each column in place, and returns {@code this}. */
  default INDArray rsubiColumnVector(INDArray vector) {
    return alongInPlace("rsubiColumnVector", BinaryOp.RSUB, vector, true);
  }

  /** Returns a new array of {@code vector} divided by each row. */
  default INDArray rdivRowVector(INDArray vector) {
    return along("rdivRowVector", BinaryOp.RDIV, vector, false);
  }

  /** Works out {@code vector} divided by each row in place, and returns {@code this}. */
  default INDArray rdiviRowVector(INDArray vector) {
    return alongInPlace("rdiviRowVector", BinaryOp.RDIV, vector, false);
  }

  /** Returns a new array of {@code vector} divided by each column. */
  default INDArray rdivColumnVector(INDArray vector) {
    return along("rdivColumnVector", BinaryOp.RDIV, vector, true);
  }

  /** Works out {@code vector} divided by each column in place, and returns {@code this}. */
  default INDArray rdiviColumnVector(INDArray vector) {
    return alongInPlace("rdiviColumnVector", BinaryOp.RDIV, vector, true);
  }

  private INDArray along(String op, BinaryOp row, INDArray vector, boolean columns) {
    return ArrayCalls.alongVector(op, row, (INDArray) this, vector, columns, Defaults.order);
  }

  private INDArray alongInPlace(String op, BinaryOp row, INDArray vector, boolean columns) {
    return ArrayCalls.alongVectorInto(op, row, (INDArray) this, vector, columns, (INDArray) this);
  }
}
