package io.tadpole.kotlin

import io.tadpole.Expression
import io.tadpole.INDArray

/** Returns a new array of the expression that [formula] builds on [a], computed in one pass. */
public inline fun fuse(
    a: INDArray,
    formula: (Expression) -> Expression,
): INDArray = formula(a.fused).eval()

/** Returns a new array of the expression that [formula] builds on two arrays, computed in one pass. */
public inline fun fuse(
    a: INDArray,
    b: INDArray,
    formula: (Expression, Expression) -> Expression,
): INDArray = formula(a.fused, b.fused).eval()

/** Returns a new array of the expression that [formula] builds on three arrays, computed in one pass. */
public inline fun fuse(
    a: INDArray,
    b: INDArray,
    c: INDArray,
    formula: (Expression, Expression, Expression) -> Expression,
): INDArray = formula(a.fused, b.fused, c.fused).eval()

/** This array as an expression: operators on it compute nothing until `eval` or a reduction. */
public val INDArray.fused: Expression get() = Expression.of(this)

/** Returns the expression of the negation. */
public operator fun Expression.unaryMinus(): Expression = neg()

/** Returns the expression of this plus [other]. */
public operator fun Expression.plus(other: Expression): Expression = add(other)

/** Returns the expression of this plus [other]. */
public operator fun Expression.plus(other: INDArray): Expression = add(other)

/** Returns the expression of this plus [value]. */
public operator fun Expression.plus(value: Number): Expression = add(value)

/** Returns the expression of this array plus [other]. */
public operator fun INDArray.plus(other: Expression): Expression = fused.add(other)

/** Returns the expression of this number plus [other]. */
public operator fun Number.plus(other: Expression): Expression = other.add(this)

/** Returns the expression of this less [other]. */
public operator fun Expression.minus(other: Expression): Expression = sub(other)

/** Returns the expression of this less [other]. */
public operator fun Expression.minus(other: INDArray): Expression = sub(other)

/** Returns the expression of this less [value]. */
public operator fun Expression.minus(value: Number): Expression = sub(value)

/** Returns the expression of this array less [other]. */
public operator fun INDArray.minus(other: Expression): Expression = fused.sub(other)

/** Returns the expression of this number less [other]. */
public operator fun Number.minus(other: Expression): Expression = other.rsub(this)

/** Returns the expression of this times [other]. */
public operator fun Expression.times(other: Expression): Expression = mul(other)

/** Returns the expression of this times [other]. */
public operator fun Expression.times(other: INDArray): Expression = mul(other)

/** Returns the expression of this times [value]. */
public operator fun Expression.times(value: Number): Expression = mul(value)

/** Returns the expression of this array times [other]. */
public operator fun INDArray.times(other: Expression): Expression = fused.mul(other)

/** Returns the expression of this number times [other]. */
public operator fun Number.times(other: Expression): Expression = other.mul(this)

/** Returns the expression of this array over [other]. */
public operator fun INDArray.div(other: Expression): Expression = fused.div(other)

/** Returns the expression of this number over [other]. */
public operator fun Number.div(other: Expression): Expression = other.rdiv(this)
