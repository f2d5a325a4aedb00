package io.tadpole.kotlin

import io.tadpole.INDArray
import io.tadpole.complex.ComplexArray
import io.tadpole.sparse.SparseArray
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.yield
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

    @Test
    fun `a sparse or complex value survives`() {
        assertEquals(12L, scope { SparseArray.fromDense(twelve()) }.nnz())
        assertFalse(scope { ComplexArray.of(twelve()) }.wasClosed())
    }

    @Test
    fun `a suspended scope leaves another coroutine of its thread alone`() =
        runBlocking {
            val other = CompletableDeferred<INDArray>()
            launch { other.complete(twelve()) }
            val value =
                suspendingScope {
                    made += twelve()
                    other.await().add(1).also { made += it.add(1) }
                }
            assertEquals(listOf(true, true), made.map { it.wasClosed() })
            assertFalse(other.await().wasClosed() || value.wasClosed() || twelve().isAttached)
        }

    @Test
    fun `a scope follows children to other threads, and nests`() =
        runBlocking {
            suspendingScope {
                made += suspendingScope { coroutineScope { async(Dispatchers.IO) { twelve() }.await() } }
                made += twelve()
                assertEquals(listOf(false, false), made.map { it.wasClosed() })
            }
            assertEquals(listOf(true, true), made.map { it.wasClosed() })
        }

    @Test
    fun `cancelling closes the scope`() =
        runBlocking {
            val job =
                launch {
                    suspendingScope<Unit> {
                        made += twelve()
                        awaitCancellation()
                    }
                }
            yield()
            job.cancelAndJoin()
            assertTrue(made[0].wasClosed())
        }
}
