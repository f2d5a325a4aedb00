package io.tadpole.kotlin

import io.tadpole.INDArray
import org.junit.jupiter.api.Assertions.assertEquals

/** Compares the shape and the values, in c order, exactly. */
fun assertHolds(
    array: INDArray,
    shape: List<Int>,
    vararg values: Number,
) {
    assertEquals(shape, array.shape().map(Long::toInt))
    assertEquals(values.map(Number::toDouble), array.toDoubleArray().toList())
}

/** The matrix of 1 to 12 in three rows. */
fun twelve(): INDArray = matrix(3, 4) { row, column -> 4.0 * row + column + 1 }
