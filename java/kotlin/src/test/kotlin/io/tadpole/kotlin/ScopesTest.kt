package io.tadpole.kotlin

import io.tadpole.INDArray
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertFalse
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

class ScopesTest {
    private val made = mutableListOf<INDArray>()

    @Test
    fun `the value and what is kept survive, and nothing else`() {
        val row =
            scope {
                made += listOf(twelve(), keep(twelve()), twelve())
                made[2][1]
            }
        assertEquals(listOf(true, false, false), made.map { it.wasClosed() })
        assertHolds(row, listOf(4), 5, 6, 7, 8)
    }

    @Test
    fun `the value of an inner scope belongs to the outer one`() {
        scope {
            made += scope { twelve() }
            assertFalse(made[0].wasClosed())
        }
        assertTrue(made[0].wasClosed())
    }

    @Test
    fun `an exception closes the scope`() {
        assertThrows<ArithmeticException> {
            scope {
                made += ndArrayOf(1)
                made[0] / 0
            }
        }
        assertTrue(made[0].wasClosed())
    }
}
