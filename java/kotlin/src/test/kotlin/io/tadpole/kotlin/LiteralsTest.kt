package io.tadpole.kotlin

import io.tadpole.DataType
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

class LiteralsTest {
    @Test
    fun `the type follows the literals`() {
        val types = listOf(DataType.DOUBLE, DataType.FLOAT, DataType.INT, DataType.LONG, DataType.BOOL)
        val vectors = listOf(ndArrayOf(1.0), ndArrayOf(1f), ndArrayOf(1), ndArrayOf(1L), ndArrayOf(true))
        val matrices =
            listOf(matrix { row(1.0) }, matrix { row(1f) }, matrix { row(1) }, matrix { row(1L) }, matrix { row(true) })
        assertEquals(types, vectors.map { it.dataType() })
        assertEquals(types, matrices.map { it.dataType() })
        matrices.forEach { assertHolds(it, listOf(1, 1), 1) }
    }

    @Test
    fun `literals nest to any rank`() {
        val rows = ndArrayOf(ndArrayOf(1, 2, 3), ndArrayOf(4, 5, 6))
        assertHolds(ndArrayOf(rows), listOf(1, 2, 3), 1, 2, 3, 4, 5, 6)
    }

    @Test
    fun `rows that differ are refused`() {
        val ragged =
            assertThrows<IllegalArgumentException> {
                matrix {
                    row(1, 2)
                    row(3)
                }
            }
        assertEquals("matrix: row 1 has 1 INT values, and row 0 has 2 INT values.", ragged.message)
        assertThrows<IllegalArgumentException> {
            matrix {
                row(1)
                row(0.5)
            }
        }
        assertThrows<IllegalArgumentException> { matrix {} }
    }
}
