// `SDVariable` has some of these as members too, and programs import them from here.
@file:Suppress("EXTENSION_SHADOWED_BY_MEMBER")

package io.tadpole.kotlin

import io.tadpole.autodiff.SDVariable

// `a / b` calls the member `div`.

/** Returns a new variable of the sum, with broadcasting. */
public operator fun SDVariable.plus(other: SDVariable): SDVariable = add(other)

/** Returns a new variable of the sum with [value]. */
public operator fun SDVariable.plus(value: Number): SDVariable = add(value.toDouble())

/** Returns a new variable of the sum of this number and each element. */
public operator fun Number.plus(variable: SDVariable): SDVariable = variable.add(toDouble())

/** Returns a new variable of the difference, with broadcasting. */
public operator fun SDVariable.minus(other: SDVariable): SDVariable = sub(other)

/** Returns a new variable of the difference with [value]. */
public operator fun SDVariable.minus(value: Number): SDVariable = sub(value.toDouble())

/** Returns a new variable of the difference of this number and each element. */
public operator fun Number.minus(variable: SDVariable): SDVariable = variable.rsub(toDouble())

/** Returns a new variable of the element-wise product, with broadcasting. */
public operator fun SDVariable.times(other: SDVariable): SDVariable = mul(other)

/** Returns a new variable of the element-wise product with [value]. */
public operator fun SDVariable.times(value: Number): SDVariable = mul(value.toDouble())

/** Returns a new variable of the element-wise product of this number and each element. */
public operator fun Number.times(variable: SDVariable): SDVariable = variable.mul(toDouble())

/** Returns a new variable of each element over [value]. */
public operator fun SDVariable.div(value: Number): SDVariable = div(value.toDouble())

/** Returns a new variable of this number over each element. */
public operator fun Number.div(variable: SDVariable): SDVariable = variable.rdiv(toDouble())

/** Returns a new variable of the negation. */
public operator fun SDVariable.unaryMinus(): SDVariable = neg()

/** Returns a new variable of the matrix product. */
public infix fun SDVariable.dot(other: SDVariable): SDVariable = mmul(other)

/** A new variable of the transpose. */
public val SDVariable.T: SDVariable get() = sameDiff.transpose(this)
