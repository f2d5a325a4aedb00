package io.tadpole.kotlin

import io.tadpole.INDArray
import io.tadpole.Nd4j
import io.tadpole.Scope

/**
 * Runs [block] and then closes every array that it made, also if it throws. If the block's value is
 * an array, that survives. Any other array must be let out with [Scope.keep].
 */
public fun <T> scope(block: Scope.() -> T): T =
    // Not inline, so that a coroutine cannot suspend in the block: a scope belongs to one thread.
    Nd4j.scope().use { scope ->
        scope.block().also { if (it is INDArray && !it.wasClosed()) scope.keep(it) }
    }
