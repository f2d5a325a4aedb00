package io.tadpole.kotlin

import io.tadpole.DataType
import io.tadpole.INDArray
import io.tadpole.Nd4j

/** Returns a new DOUBLE array of rank 1. */
public fun ndArrayOf(vararg values: Double): INDArray = Nd4j.createFromArray(*values)

/** Returns a new FLOAT array of rank 1. */
public fun ndArrayOf(vararg values: Float): INDArray = Nd4j.createFromArray(*values)

/** Returns a new INT array of rank 1. */
public fun ndArrayOf(vararg values: Int): INDArray = Nd4j.createFromArray(*values)

/** Returns a new LONG array of rank 1. */
public fun ndArrayOf(vararg values: Long): INDArray = Nd4j.createFromArray(*values)

/** Returns a new BOOL array of rank 1. */
public fun ndArrayOf(vararg values: Boolean): INDArray = Nd4j.createFromArray(*values)

/** Returns a new array with [slices], which have one shape, along a new first axis. */
public fun ndArrayOf(vararg slices: INDArray): INDArray = Nd4j.stack(0, *slices)

/** Returns a new matrix of the rows that [rows] adds, as in `matrix { row(1, 2); row(3, 4) }`. */
public fun matrix(rows: MatrixBuilder.() -> Unit): INDArray = MatrixBuilder().apply(rows).build()

/** Returns a new DOUBLE matrix of what [element] gives for each row and column. */
public inline fun matrix(
    rows: Int,
    columns: Int,
    element: (row: Int, column: Int) -> Double,
): INDArray {
    val result = Nd4j.createUninitialized(DataType.DOUBLE, rows.toLong(), columns.toLong())
    for (row in 0..<rows) {
        for (column in 0..<columns) result.putScalar(row.toLong(), column.toLong(), element(row, column))
    }
    return result
}

/** Collects the rows of a [matrix]. They must have one length and one type, which the matrix takes. */
public class MatrixBuilder internal constructor() {
    private val rows = mutableListOf<INDArray>()

    /** Adds a DOUBLE row. */
    public fun row(vararg values: Double): Unit = add(ndArrayOf(*values))

    /** Adds a FLOAT row. */
    public fun row(vararg values: Float): Unit = add(ndArrayOf(*values))

    /** Adds an INT row. */
    public fun row(vararg values: Int): Unit = add(ndArrayOf(*values))

    /** Adds a LONG row. */
    public fun row(vararg values: Long): Unit = add(ndArrayOf(*values))

    /** Adds a BOOL row. */
    public fun row(vararg values: Boolean): Unit = add(ndArrayOf(*values))

    private fun add(row: INDArray) {
        val first = rows.firstOrNull() ?: row
        require(row.length() == first.length() && row.dataType() == first.dataType()) {
            "matrix: row ${rows.size} has ${row.length()} ${row.dataType()} values, and row 0 has ${first.length()} ${first.dataType()} values."
        }
        rows.add(row)
    }

    @JvmSynthetic
    internal fun build(): INDArray {
        require(
            rows.isNotEmpty(),
        ) { "matrix: there are no rows. Add one with row, or use Nd4j.zeros for an empty shape." }
        return ndArrayOf(*rows.toTypedArray())
    }
}
