package io.tadpole.kotlin

import io.tadpole.Decompositions
import io.tadpole.Transforms
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test

/** The examples of docs/kotlin.md. */
class ManualTest {
    @Test
    fun literalsAndOperators() {
        val a =
            matrix {
                row(1.0, 2.0)
                row(3.0, 4.0)
            }
        val bias = ndArrayOf(10.0, 20.0)
        val y = (a dot a.T) + 2 * bias
        val shares = 1 - a / a.sum()

        assertHolds(y, listOf(2, 2), 25, 51, 31, 65)
        assertHolds(shares, listOf(2, 2), 0.9, 0.8, 0.7, 0.6)
    }

    @Test
    fun indexing() {
        val a = matrix(3, 4) { row, column -> 10.0 * row + column }
        val lastRows = a[1..2, all]
        a[all, 0] = -1
        a[2, 3 downTo 2] += ndArrayOf(100.0, 200.0)
        a[a.lt(0)] = 0
        val inner = a[slice(1, -1), ndArrayOf(3, 1)]

        assertHolds(lastRows, listOf(2, 4), 0, 11, 12, 13, 0, 21, 222, 123)
        assertHolds(inner, listOf(1, 2), 13, 11)
    }

    @Test
    fun fusionAndScopes() {
        val (a, b, c) = List(3) { twelve() / (it + 9) }

        val activated = fuse(a, b, c) { x, w, bias -> (x * w + bias).tanh() }
        val squaredError = (a.fused - b).square().sum()

        val centred = scope { a - a.mean(0) }

        assertTrue(activated.equalsExact(Transforms.tanh(a * b + c)))
        assertEquals(650.0 / 8100, squaredError.getDouble(0L), 1e-15)
        assertEquals(4.0 / 9, centred.getDouble(2L, 0L), 1e-15)
    }

    @Test
    fun decompositions() {
        val a = twelve()

        val (u, s, vt) = Decompositions.svd(a)
        val (q, r) = Decompositions.qr(a)

        assertEquals(a, (u * s) dot vt)
        assertEquals(a, q dot r)
        val (lower, upper, rows) = Decompositions.lu(a)
        assertEquals(a.getRows(*rows.toIntArray()), lower dot upper)
        val (values, vectors) = Decompositions.symmetricEigen(a dot a.T)
        assertEquals(a dot a.T, (vectors * values) dot vectors.T)
    }
}
