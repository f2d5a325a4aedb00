package io.tadpole.kotlin

import io.tadpole.INDArray
import io.tadpole.complex.ComplexArray
import io.tadpole.complex.ComplexNumber

// `a / b` calls the member `div`.

/** Returns a new array of the sums, with broadcasting. */
public operator fun ComplexArray.plus(other: ComplexArray): ComplexArray = add(other)

/** Returns a new array of the sums with a real array, with broadcasting. */
public operator fun ComplexArray.plus(real: INDArray): ComplexArray = add(real)

/** Returns a new array of the sums with [value]. */
public operator fun ComplexArray.plus(value: ComplexNumber): ComplexArray = add(value)

/** Returns a new array of the sums with [value]. */
public operator fun ComplexArray.plus(value: Number): ComplexArray = add(value.toDouble())

/** Returns a new array of the differences, with broadcasting. */
public operator fun ComplexArray.minus(other: ComplexArray): ComplexArray = sub(other)

/** Returns a new array of the differences with a real array, with broadcasting. */
public operator fun ComplexArray.minus(real: INDArray): ComplexArray = sub(real)

/** Returns a new array of the differences with [value]. */
public operator fun ComplexArray.minus(value: ComplexNumber): ComplexArray = sub(value)

/** Returns a new array of the differences with [value]. */
public operator fun ComplexArray.minus(value: Number): ComplexArray = sub(value.toDouble())

/** Returns a new array of the element-wise products, with broadcasting. */
public operator fun ComplexArray.times(other: ComplexArray): ComplexArray = mul(other)

/** Returns a new array of the element-wise products with a real array, with broadcasting. */
public operator fun ComplexArray.times(real: INDArray): ComplexArray = mul(real)

/** Returns a new array of the element-wise products with [value]. */
public operator fun ComplexArray.times(value: ComplexNumber): ComplexArray = mul(value)

/** Returns a new array of the element-wise products with [value]. */
public operator fun ComplexArray.times(value: Number): ComplexArray = mul(value.toDouble())

/** Returns a new array of each element over [value]. */
public operator fun ComplexArray.div(value: Number): ComplexArray = div(value.toDouble())

/** Returns a new array of this number times each element. */
public operator fun Number.times(array: ComplexArray): ComplexArray = array.mul(toDouble())

/** Returns a new array of the negated elements. */
public operator fun ComplexArray.unaryMinus(): ComplexArray = neg()

/** Returns the matrix product, a new array. */
public infix fun ComplexArray.dot(other: ComplexArray): ComplexArray = mmul(other)

/** The transposed view, which is not conjugated. */
public val ComplexArray.T: ComplexArray get() = transpose()

/** This number times the imaginary unit. */
public val Number.i: ComplexNumber get() = ComplexNumber(0.0, toDouble())
