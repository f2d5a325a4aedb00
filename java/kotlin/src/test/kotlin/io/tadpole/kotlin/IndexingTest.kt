package io.tadpole.kotlin

import io.tadpole.NDArrayIndex.indices
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

class IndexingTest {
    private val m = twelve()

    @Test
    fun `points drop their axis and ranges keep it`() {
        assertHolds(m[1..2, all], listOf(2, 4), 5, 6, 7, 8, 9, 10, 11, 12)
        assertHolds(m[1], listOf(4), 5, 6, 7, 8)
        assertHolds(m[-1L, 1L..<3L], listOf(2), 10, 11)
        assertHolds(m[1, 2], listOf(), 7)
        assertHolds(m[newAxis, 2 downTo 1, 0], listOf(1, 2), 9, 5)
        assertHolds(m[0, 3 downTo 0 step 2], listOf(2), 4, 2)
    }

    @Test
    fun `every progression selects what it does from a list`() {
        val list = List(6) { it * 10 }
        val array = ndArrayOf(*list.toIntArray())
        for (low in 0..6) {
            for (end in low..6) {
                for (step in 1..4) {
                    for (range in listOf(low..<end step step, end - 1 downTo low step step)) {
                        assertEquals(list.slice(range.toList()), array[range].toIntArray().toList(), "$range")
                        assertEquals(list.slice(range.toList()), array[range, "..."].toIntArray().toList(), "$range")
                    }
                }
            }
        }
    }

    @Test
    fun `a selection is a view`() {
        m[2 downTo 0, 1].assign(ndArrayOf(-1.0, -2.0, -3.0))
        assertHolds(m[all, 1], listOf(3), -3, -2, -1)
    }

    @Test
    fun `writes reach the array`() {
        m[0..1, 0..1] = 0
        m[2, 3 downTo 0] = ndArrayOf(1.0, 2.0, 3.0, 4.0)
        m[all, 3] += 100
        m[indices(0, 2), 2] = -1
        m[1, 1] = true
        assertHolds(m, listOf(3, 4), 0, 0, -1, 104, 0, 1, 7, 108, 4, 3, -1, 101)
    }

    @Test
    fun `a written array is broadcast`() {
        m[all, 0..1] = ndArrayOf(-1.0, -2.0)
        assertHolds(m[all, 0..2], listOf(3, 3), -1, -2, 3, -1, -2, 7, -1, -2, 11)
    }

    @Test
    fun `slices are Python's`() {
        assertHolds(m[slice(1), slice(1, -1)], listOf(2, 2), 6, 7, 10, 11)
        assertHolds(m[slice(step = -2), -1], listOf(2), 12, 4)
        assertHolds(m[0, slice(2L, m.size(1) + 5)], listOf(2), 3, 4)
        m["-1, ::2"] = 0
        assertHolds(m["..., :1"], listOf(3, 1), 1, 5, 0)
    }

    @Test
    fun `masks and index arrays are read`() {
        assertHolds(m[ndArrayOf(true, false, true), all], listOf(2, 4), 1, 2, 3, 4, 9, 10, 11, 12)
        assertHolds(m[all, ndArrayOf(3, 0)], listOf(3, 2), 4, 1, 8, 5, 12, 9)
        assertHolds(m[np.array(listOf(0, 2)), intArrayOf(1, -1)], listOf(2), 2, 12)
    }

    @Test
    fun `masks and index arrays are written`() {
        m[m.gt(10)] = 0
        m[ndArrayOf(true, false, false), 0..1] = ndArrayOf(-1.0, -2.0)
        m[all, ndArrayOf(2)] += 100
        m[ndArrayOf(1)] = true
        assertHolds(m, listOf(3, 4), -1, -2, 103, 4, 1, 1, 1, 1, 9, 10, 100, 0)
    }

    @Test
    fun `a lone matrix of indices writes what it reads`() {
        m[np.array(listOf(listOf(0, 2), listOf(1, 3)))] += 100
        assertHolds(m, listOf(3, 4), 1, 102, 3, 4, 5, 6, 7, 8, 9, 10, 11, 112)
    }

    @Test
    fun `a long keeps every digit`() {
        val longs = ndArrayOf(0L, 0L)
        longs[1] = Long.MAX_VALUE - 1
        assertEquals(Long.MAX_VALUE - 1, longs.getLong(1))
    }

    @Test
    fun `bad indices are refused and nothing is written`() {
        assertTrue("Double is not an index" in assertThrows<IllegalArgumentException> { m[0.5] }.message!!)
        for (index in listOf(IntRange(1, -1), -2..-1, 3 downTo 0, 1 downTo -1, 3, 1.5, "x", slice(step = 0))) {
            assertThrows<IllegalArgumentException>("$index") { m[index] = 0 }
        }
        assertThrows<IllegalStateException> { m[0..3] = 0 }
        assertTrue(m.equalsExact(twelve()))
    }
}
