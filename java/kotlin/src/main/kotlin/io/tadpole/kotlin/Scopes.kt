package io.tadpole.kotlin

import io.tadpole.INDArray
import io.tadpole.Nd4j
import io.tadpole.Scope
import io.tadpole.complex.ComplexArray
import io.tadpole.sparse.SparseArray
import kotlinx.coroutines.ThreadContextElement
import kotlinx.coroutines.withContext
import kotlin.coroutines.AbstractCoroutineContextElement
import kotlin.coroutines.CoroutineContext

/**
 * Runs [block] and then closes every array that it made, also if it throws. If the block's value is
 * an array, that survives. Any other array must be let out with [Scope.keep].
 */
public fun <T> scope(block: Scope.() -> T): T =
    // Not inline, so that a coroutine cannot suspend in the block: this scope belongs to one thread.
    Nd4j.scope().use { scope -> scope.block().also(scope::keepIfArray) }

/**
 * Like [scope], for a block that may suspend. The scope follows the coroutine and its children from
 * thread to thread, and leaves alone what other coroutines make meanwhile.
 */
public suspend fun <T> suspendingScope(block: suspend Scope.() -> T): T =
    Nd4j.taskScope().use { scope -> withContext(Inside(scope)) { scope.block() }.also(scope::keepIfArray) }

private fun Scope.keepIfArray(value: Any?) {
    when (value) {
        is INDArray -> if (!value.wasClosed()) keep(value)
        is SparseArray -> if (!value.wasClosed()) value.keep(this)
        is ComplexArray -> if (!value.wasClosed()) value.keep(this)
    }
}

/** Has each thread enter [scope] for as long as it runs the coroutine. */
private class Inside(
    private val scope: Scope,
) : AbstractCoroutineContextElement(Inside),
    ThreadContextElement<Scope.Visit> {
    companion object : CoroutineContext.Key<Inside>

    override fun updateThreadContext(context: CoroutineContext): Scope.Visit = scope.enter()

    override fun restoreThreadContext(
        context: CoroutineContext,
        oldState: Scope.Visit,
    ) = oldState.close()
}
