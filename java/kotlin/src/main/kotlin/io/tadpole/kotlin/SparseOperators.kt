package io.tadpole.kotlin

import io.tadpole.INDArray
import io.tadpole.sparse.SparseArray

// `a / 2` calls the member `div`.

/** Returns a new sparse array of the sums. */
public operator fun SparseArray.plus(other: SparseArray): SparseArray = add(other)

/** Returns a new dense array of the sums, with broadcasting. */
public operator fun SparseArray.plus(dense: INDArray): INDArray = add(dense)

/** Returns a new sparse array of the differences. */
public operator fun SparseArray.minus(other: SparseArray): SparseArray = sub(other)

/** Returns a new dense array of the differences, with broadcasting. */
public operator fun SparseArray.minus(dense: INDArray): INDArray = sub(dense)

/** Returns a new sparse array of the element-wise products. */
public operator fun SparseArray.times(other: SparseArray): SparseArray = mul(other)

/** Returns a new sparse array of the element-wise products, with broadcasting. */
public operator fun SparseArray.times(dense: INDArray): SparseArray = mul(dense)

/** Returns a new sparse array of each entry times [value]. */
public operator fun SparseArray.times(value: Number): SparseArray = mul(value)

/** Returns a new sparse array of this number times each entry. */
public operator fun Number.times(array: SparseArray): SparseArray = array.mul(this)

/** Returns a new sparse array of the negated entries. */
public operator fun SparseArray.unaryMinus(): SparseArray = neg()

/** Returns the matrix product, a new dense array. */
public infix fun SparseArray.dot(dense: INDArray): INDArray = mmul(dense)

/** Returns the matrix product, a new sparse array. */
public infix fun SparseArray.dot(other: SparseArray): SparseArray = mmul(other)

/** The transposed view. */
public val SparseArray.T: SparseArray get() = transpose()

/** Returns the element at one index for each axis. */
public operator fun SparseArray.get(vararg index: Long): Double = getDouble(*index)

/** Inserts or updates one element. A zero removes the entry. */
public operator fun SparseArray.set(
    vararg index: Long,
    value: Number,
) {
    put(index, value)
}

/** Returns the element at one index for each axis. */
public operator fun SparseArray.get(vararg index: Int): Double = getDouble(*index.toLongs())

/** Inserts or updates one element. A zero removes the entry. */
public operator fun SparseArray.set(
    vararg index: Int,
    value: Number,
) {
    put(index.toLongs(), value)
}

private fun IntArray.toLongs(): LongArray = LongArray(size) { this[it].toLong() }
