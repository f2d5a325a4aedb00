// Generated from the engine's tables by ./dev generate. Do not edit.
@file:Suppress("ClassName")

package io.tadpole.kotlin

import io.tadpole.DataType
import io.tadpole.INDArray
import io.tadpole.complex.ComplexArray
import io.tadpole.numpy.*

/** The functions of [Np], with named arguments: `np.std(a, axis = 0, ddof = 1)`. */
public object np {
    /** Returns a new array of the square root, for each element. */
    public fun sqrt(x: INDArray): INDArray =
        Np.sqrt(x)

    /** Returns a new array of the sum along `axis`, or of all elements. Integers are summed in 64 bits. */
    public fun sum(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.sum(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a view of the elements, counted in c order, in `shape`, or a copy if there is no such view. One size may be -1. */
    public fun reshape(a: INDArray, vararg shape: Long): INDArray =
        Np.reshape(a, *shape)

    /** Returns a new array of the complex conjugate of each element. */
    public fun conj(x: ComplexArray): ComplexArray =
        Np.conj(x)

    /** Returns a new array of the complex conjugate of each element. */
    public fun conjugate(x: ComplexArray): ComplexArray =
        Np.conjugate(x)

    /** Returns whether `x` is a complex array. */
    public fun iscomplexobj(x: INDArray): Boolean =
        Np.iscomplexobj(x)

    /** Returns whether `x` is a complex array. */
    public fun iscomplexobj(x: ComplexArray): Boolean =
        Np.iscomplexobj(x)

    /** The functions of [Np.linalg]. */
    public object linalg {    }

    /** The functions of [Np.fft]. */
    public object fft {    }
}
