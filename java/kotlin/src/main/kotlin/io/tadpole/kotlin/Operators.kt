package io.tadpole.kotlin

import io.tadpole.INDArray
import io.tadpole.Nd4j

// `a / b` calls the member `div`. There is no `plusAssign` and kin on purpose: beside `plus` they
// would make `a += b` a compile error on a `var`, and `a[0] += b` too.

/** Returns a new array of the sums, with broadcasting. */
public operator fun INDArray.plus(other: INDArray): INDArray = add(other)

/** Returns a new array of each element plus [value]. */
public operator fun INDArray.plus(value: Number): INDArray = add(value)

/** Returns a new array of this number plus each element. */
public operator fun Number.plus(array: INDArray): INDArray = array.add(this)

/** Returns a new array of the differences, with broadcasting. */
public operator fun INDArray.minus(other: INDArray): INDArray = sub(other)

/** Returns a new array of each element less [value]. */
public operator fun INDArray.minus(value: Number): INDArray = sub(value)

/** Returns a new array of this number less each element. */
public operator fun Number.minus(array: INDArray): INDArray = array.rsub(this)

/** Returns a new array of the element-wise products, with broadcasting. See [dot] for matrices. */
public operator fun INDArray.times(other: INDArray): INDArray = mul(other)

/** Returns a new array of each element times [value]. */
public operator fun INDArray.times(value: Number): INDArray = mul(value)

/** Returns a new array of this number times each element. */
public operator fun Number.times(array: INDArray): INDArray = array.mul(this)

/** Returns a new array of this number over each element. */
public operator fun Number.div(array: INDArray): INDArray = array.rdiv(this)

/** Returns a new array of the remainders, which take the sign of the dividend, as Kotlin's do. */
public operator fun INDArray.rem(other: INDArray): INDArray = Nd4j.math().truncMod(this, other)

/** Returns a new array of the remainder of each element over [value]. */
public operator fun INDArray.rem(value: Number): INDArray = fmod(value)

/** Returns a new array of the negated elements. */
public operator fun INDArray.unaryMinus(): INDArray = neg()

/** Returns the matrix product, a new array. An infix call binds less tightly than `+`: write `(x dot w) + b`. */
public infix fun INDArray.dot(other: INDArray): INDArray = mmul(other)

/** The transposed view. */
public val INDArray.T: INDArray get() = transpose()
