package io.tadpole.kotlin

import io.tadpole.DataType
import io.tadpole.Transforms
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test

class OperatorsTest {
    private val a = ndArrayOf(8.0, -5.0)
    private val b = ndArrayOf(2.0, 4.0)
    private val two = listOf(2)

    @Test
    fun `arrays on both sides`() {
        assertHolds(a + b, two, 10, -1)
        assertHolds(a - b, two, 6, -9)
        assertHolds(a * b, two, 16, -20)
        assertHolds(a / b, two, 4, -1.25)
        assertHolds(a % b, two, 8.0 % 2.0, -5.0 % 4.0)
        assertHolds(-a, two, -8, 5)
        assertHolds(a, two, 8, -5)
    }

    @Test
    fun `a number on either side`() {
        assertHolds(a + 1, two, 9, -4)
        assertHolds(1 + a, two, 9, -4)
        assertHolds(a - 1L, two, 7, -6)
        assertHolds(1L - a, two, -7, 6)
        assertHolds(a * 0.5f, two, 4, -2.5)
        assertHolds(0.5f * a, two, 4, -2.5)
        assertHolds(a / 2.0, two, 4, -2.5)
        assertHolds(40.0 / a, two, 5, -8)
        assertHolds(a % 3, two, 2, -2)
        assertEquals(DataType.FLOAT, (0.5 * ndArrayOf(1f)).dataType())
    }

    @Test
    fun `an assigning operator rebinds a variable and leaves the array alone`() {
        var sum = a
        sum += b
        sum /= 2
        assertHolds(sum, two, 5, -0.5)
        assertHolds(a, two, 8, -5)
    }

    @Test
    fun `the matrix product keeps its operands in order`() {
        assertHolds(twelve() dot twelve().T[all, 0..1], listOf(3, 2), 30, 70, 70, 174, 110, 278)
    }

    @Test
    fun `fused operators give the eager values`() {
        val x = a.fused
        val y = b.fused
        val pairs =
            listOf(
                x + y to a + b,
                x + b to a + b,
                a + y to a + b,
                x + 3 to a + 3,
                3 + x to 3 + a,
                x - y to a - b,
                x - b to a - b,
                a - y to a - b,
                x - 3 to a - 3,
                3 - x to 3 - a,
                x * y to a * b,
                x * b to a * b,
                a * y to a * b,
                x * 3 to a * 3,
                3 * x to 3 * a,
                x / y to a / b,
                x / b to a / b,
                a / y to a / b,
                x / 3 to a / 3,
                3 / x to 3 / a,
                -x to -a,
            )
        pairs.forEachIndexed { index, (fused, eager) -> assertTrue(fused.eval().equalsExact(eager), "pair $index") }
        assertTrue(fuse(a) { it.tanh() }.equalsExact(Transforms.tanh(a)))
        assertTrue(fuse(a, b) { p, q -> p - q }.equalsExact(a - b))
        assertTrue(fuse(a, b, -b) { p, q, r -> p / q - r }.equalsExact(a / b + b))
    }
}
