package io.tadpole.kotlin

import io.tadpole.INDArray
import io.tadpole.Nd4j
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertFalse
import org.junit.jupiter.api.Assertions.assertNotEquals
import org.junit.jupiter.api.Test
import kotlin.reflect.KType
import kotlin.reflect.typeOf

/** What the Kotlin compiler makes of the core's annotations. */
class NullnessTest {
    private val array = ndArrayOf(1.0)

    @Test
    fun `results are not platform types`() {
        assertEquals(typeOf<INDArray>(), staticType(array.add(1)))
        assertEquals(typeOf<INDArray>(), staticType(Nd4j.zeros(2)))
        assertEquals(typeOf<Number>(), staticType(array.sumNumber()))
        assertNotEquals(typeOf<String>(), staticType(System.lineSeparator()), "the JDK is not annotated")
    }

    @Test
    fun `null does not fit a parameter unless that is nullable`() {
        val missing: INDArray? = null
        assertEquals("no member takes null", array.add(missing))
        assertFalse(array.equalsWithEps(missing, 0.1))
    }

    /** A member that accepts the arguments would be chosen before this. */
    private fun INDArray.add(other: INDArray?) = "no member takes $other"

    private inline fun <reified T> staticType(value: T): KType = typeOf<T>().also { checkNotNull(value) }
}
