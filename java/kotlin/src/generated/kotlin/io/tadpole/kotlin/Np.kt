// Generated from the engine's tables by ./dev generate. Do not edit.
@file:Suppress("ClassName")

package io.tadpole.kotlin

import io.tadpole.DataType
import io.tadpole.INDArray
import io.tadpole.complex.ComplexArray
import io.tadpole.numpy.*

/** The functions of [Np], with named arguments: `np.std(a, axis = 0, ddof = 1)`. */
public object np {
    /** Returns a new array of the absolute value, for each element. */
    public fun abs(x: INDArray): INDArray =
        Np.abs(x)

    /** Returns a new array of the absolute value, for each element. */
    public fun absolute(x: INDArray): INDArray =
        Np.absolute(x)

    /** Returns a new array of the inverse cosine, for each element. */
    public fun acos(x: INDArray): INDArray =
        Np.acos(x)

    /** Returns a new array of the inverse hyperbolic cosine, for each element. */
    public fun acosh(x: INDArray): INDArray =
        Np.acosh(x)

    /** Returns a new array of `x + y`, for each element. */
    public fun add(x: INDArray, y: INDArray): INDArray =
        Np.add(x, y)

    /** Returns a new array of `x + y`, for each element. */
    public fun add(x: INDArray, y: Number): INDArray =
        Np.add(x, y)

    /** Returns a new array of `x + y`, for each element. */
    public fun add(x: Number, y: INDArray): INDArray =
        Np.add(x, y)

    /** Returns a new array of `x + y`, for each element. */
    public fun add(x: Number, y: Number): INDArray =
        Np.add(x, y)

    /** Returns a new array of the inverse cosine, for each element. */
    public fun arccos(x: INDArray): INDArray =
        Np.arccos(x)

    /** Returns a new array of the inverse hyperbolic cosine, for each element. */
    public fun arccosh(x: INDArray): INDArray =
        Np.arccosh(x)

    /** Returns a new array of the inverse sine, for each element. */
    public fun arcsin(x: INDArray): INDArray =
        Np.arcsin(x)

    /** Returns a new array of the inverse hyperbolic sine, for each element. */
    public fun arcsinh(x: INDArray): INDArray =
        Np.arcsinh(x)

    /** Returns a new array of the inverse tangent, for each element. */
    public fun arctan(x: INDArray): INDArray =
        Np.arctan(x)

    /** Returns a new array of the angle of the point `(x, y)`, which is `Math.atan2(y, x)`, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. */
    public fun arctan2(y: INDArray, x: INDArray): INDArray =
        Np.arctan2(y, x)

    /** Returns a new array of the angle of the point `(x, y)`, which is `Math.atan2(y, x)`, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. */
    public fun arctan2(y: INDArray, x: Number): INDArray =
        Np.arctan2(y, x)

    /** Returns a new array of the angle of the point `(x, y)`, which is `Math.atan2(y, x)`, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. */
    public fun arctan2(y: Number, x: INDArray): INDArray =
        Np.arctan2(y, x)

    /** Returns a new array of the angle of the point `(x, y)`, which is `Math.atan2(y, x)`, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. */
    public fun arctan2(y: Number, x: Number): INDArray =
        Np.arctan2(y, x)

    /** Returns a new array of the inverse hyperbolic tangent, for each element. */
    public fun arctanh(x: INDArray): INDArray =
        Np.arctanh(x)

    /** Returns a new array of the inverse sine, for each element. */
    public fun asin(x: INDArray): INDArray =
        Np.asin(x)

    /** Returns a new array of the inverse hyperbolic sine, for each element. */
    public fun asinh(x: INDArray): INDArray =
        Np.asinh(x)

    /** Returns a new array of the inverse tangent, for each element. */
    public fun atan(x: INDArray): INDArray =
        Np.atan(x)

    /** Returns a new array of the angle of the point `(x, y)`, which is `Math.atan2(y, x)`, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. */
    public fun atan2(y: INDArray, x: INDArray): INDArray =
        Np.atan2(y, x)

    /** Returns a new array of the angle of the point `(x, y)`, which is `Math.atan2(y, x)`, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. */
    public fun atan2(y: INDArray, x: Number): INDArray =
        Np.atan2(y, x)

    /** Returns a new array of the angle of the point `(x, y)`, which is `Math.atan2(y, x)`, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. */
    public fun atan2(y: Number, x: INDArray): INDArray =
        Np.atan2(y, x)

    /** Returns a new array of the angle of the point `(x, y)`, which is `Math.atan2(y, x)`, for each element. Mind the order of the arguments: see "For NumPy users" in the manual. */
    public fun atan2(y: Number, x: Number): INDArray =
        Np.atan2(y, x)

    /** Returns a new array of the inverse hyperbolic tangent, for each element. */
    public fun atanh(x: INDArray): INDArray =
        Np.atanh(x)

    /** Returns a new array of the bits that are set in both integers, for each element. */
    public fun bitwiseAnd(x: INDArray, y: INDArray): INDArray =
        Np.bitwiseAnd(x, y)

    /** Returns a new array of the bits that are set in both integers, for each element. */
    public fun bitwiseAnd(x: INDArray, y: Number): INDArray =
        Np.bitwiseAnd(x, y)

    /** Returns a new array of the bits that are set in both integers, for each element. */
    public fun bitwiseAnd(x: Number, y: INDArray): INDArray =
        Np.bitwiseAnd(x, y)

    /** Returns a new array of the bits that are set in both integers, for each element. */
    public fun bitwiseAnd(x: Number, y: Number): INDArray =
        Np.bitwiseAnd(x, y)

    /** Returns a new array of the bits that are set in either integer, for each element. */
    public fun bitwiseOr(x: INDArray, y: INDArray): INDArray =
        Np.bitwiseOr(x, y)

    /** Returns a new array of the bits that are set in either integer, for each element. */
    public fun bitwiseOr(x: INDArray, y: Number): INDArray =
        Np.bitwiseOr(x, y)

    /** Returns a new array of the bits that are set in either integer, for each element. */
    public fun bitwiseOr(x: Number, y: INDArray): INDArray =
        Np.bitwiseOr(x, y)

    /** Returns a new array of the bits that are set in either integer, for each element. */
    public fun bitwiseOr(x: Number, y: Number): INDArray =
        Np.bitwiseOr(x, y)

    /** Returns a new array of the bits that are set in exactly one of the integers, for each element. */
    public fun bitwiseXor(x: INDArray, y: INDArray): INDArray =
        Np.bitwiseXor(x, y)

    /** Returns a new array of the bits that are set in exactly one of the integers, for each element. */
    public fun bitwiseXor(x: INDArray, y: Number): INDArray =
        Np.bitwiseXor(x, y)

    /** Returns a new array of the bits that are set in exactly one of the integers, for each element. */
    public fun bitwiseXor(x: Number, y: INDArray): INDArray =
        Np.bitwiseXor(x, y)

    /** Returns a new array of the bits that are set in exactly one of the integers, for each element. */
    public fun bitwiseXor(x: Number, y: Number): INDArray =
        Np.bitwiseXor(x, y)

    /** Returns a new array of the cube root, for each element. */
    public fun cbrt(x: INDArray): INDArray =
        Np.cbrt(x)

    /** Returns a new array of the ceiling, for each element. */
    public fun ceil(x: INDArray): INDArray =
        Np.ceil(x)

    /** Returns a new array of the magnitude of `x` with the sign of `y`, for each element. */
    public fun copysign(x: INDArray, y: INDArray): INDArray =
        Np.copysign(x, y)

    /** Returns a new array of the magnitude of `x` with the sign of `y`, for each element. */
    public fun copysign(x: INDArray, y: Number): INDArray =
        Np.copysign(x, y)

    /** Returns a new array of the magnitude of `x` with the sign of `y`, for each element. */
    public fun copysign(x: Number, y: INDArray): INDArray =
        Np.copysign(x, y)

    /** Returns a new array of the magnitude of `x` with the sign of `y`, for each element. */
    public fun copysign(x: Number, y: Number): INDArray =
        Np.copysign(x, y)

    /** Returns a new array of the cosine, for each element. */
    public fun cos(x: INDArray): INDArray =
        Np.cos(x)

    /** Returns a new array of the hyperbolic cosine, for each element. */
    public fun cosh(x: INDArray): INDArray =
        Np.cosh(x)

    /** Returns a new array of whether `x` equals `y`, for each element. */
    public fun equal(x: INDArray, y: INDArray): INDArray =
        Np.equal(x, y)

    /** Returns a new array of whether `x` equals `y`, for each element. */
    public fun equal(x: INDArray, y: Number): INDArray =
        Np.equal(x, y)

    /** Returns a new array of whether `x` equals `y`, for each element. */
    public fun equal(x: Number, y: INDArray): INDArray =
        Np.equal(x, y)

    /** Returns a new array of whether `x` equals `y`, for each element. */
    public fun equal(x: Number, y: Number): INDArray =
        Np.equal(x, y)

    /** Returns a new array of the exponential, for each element. */
    public fun exp(x: INDArray): INDArray =
        Np.exp(x)

    /** Returns a new array of 2 to the power `x`, for each element. */
    public fun exp2(x: INDArray): INDArray =
        Np.exp2(x)

    /** Returns a new array of `exp(x) - 1`, for each element. It is accurate near zero. */
    public fun expm1(x: INDArray): INDArray =
        Np.expm1(x)

    /** Returns a new array of the floor, for each element. */
    public fun floor(x: INDArray): INDArray =
        Np.floor(x)

    /** Returns a new array of the floor of the exact `x / y`, for each element. */
    public fun floorDivide(x: INDArray, y: INDArray): INDArray =
        Np.floorDivide(x, y)

    /** Returns a new array of the floor of the exact `x / y`, for each element. */
    public fun floorDivide(x: INDArray, y: Number): INDArray =
        Np.floorDivide(x, y)

    /** Returns a new array of the floor of the exact `x / y`, for each element. */
    public fun floorDivide(x: Number, y: INDArray): INDArray =
        Np.floorDivide(x, y)

    /** Returns a new array of the floor of the exact `x / y`, for each element. */
    public fun floorDivide(x: Number, y: Number): INDArray =
        Np.floorDivide(x, y)

    /** Returns a new array of the larger of `x` and `y`, passing over NaN unless both are, for each element. */
    public fun fmax(x: INDArray, y: INDArray): INDArray =
        Np.fmax(x, y)

    /** Returns a new array of the larger of `x` and `y`, passing over NaN unless both are, for each element. */
    public fun fmax(x: INDArray, y: Number): INDArray =
        Np.fmax(x, y)

    /** Returns a new array of the larger of `x` and `y`, passing over NaN unless both are, for each element. */
    public fun fmax(x: Number, y: INDArray): INDArray =
        Np.fmax(x, y)

    /** Returns a new array of the larger of `x` and `y`, passing over NaN unless both are, for each element. */
    public fun fmax(x: Number, y: Number): INDArray =
        Np.fmax(x, y)

    /** Returns a new array of the smaller of `x` and `y`, passing over NaN unless both are, for each element. */
    public fun fmin(x: INDArray, y: INDArray): INDArray =
        Np.fmin(x, y)

    /** Returns a new array of the smaller of `x` and `y`, passing over NaN unless both are, for each element. */
    public fun fmin(x: INDArray, y: Number): INDArray =
        Np.fmin(x, y)

    /** Returns a new array of the smaller of `x` and `y`, passing over NaN unless both are, for each element. */
    public fun fmin(x: Number, y: INDArray): INDArray =
        Np.fmin(x, y)

    /** Returns a new array of the smaller of `x` and `y`, passing over NaN unless both are, for each element. */
    public fun fmin(x: Number, y: Number): INDArray =
        Np.fmin(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `x`, as Java's `%` gives, for each element. */
    public fun fmod(x: INDArray, y: INDArray): INDArray =
        Np.fmod(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `x`, as Java's `%` gives, for each element. */
    public fun fmod(x: INDArray, y: Number): INDArray =
        Np.fmod(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `x`, as Java's `%` gives, for each element. */
    public fun fmod(x: Number, y: INDArray): INDArray =
        Np.fmod(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `x`, as Java's `%` gives, for each element. */
    public fun fmod(x: Number, y: Number): INDArray =
        Np.fmod(x, y)

    /** Returns a new array of the greatest common divisor of the integers, for each element. */
    public fun gcd(x: INDArray, y: INDArray): INDArray =
        Np.gcd(x, y)

    /** Returns a new array of the greatest common divisor of the integers, for each element. */
    public fun gcd(x: INDArray, y: Number): INDArray =
        Np.gcd(x, y)

    /** Returns a new array of the greatest common divisor of the integers, for each element. */
    public fun gcd(x: Number, y: INDArray): INDArray =
        Np.gcd(x, y)

    /** Returns a new array of the greatest common divisor of the integers, for each element. */
    public fun gcd(x: Number, y: Number): INDArray =
        Np.gcd(x, y)

    /** Returns a new array of whether `x` is above `y`, for each element. */
    public fun greater(x: INDArray, y: INDArray): INDArray =
        Np.greater(x, y)

    /** Returns a new array of whether `x` is above `y`, for each element. */
    public fun greater(x: INDArray, y: Number): INDArray =
        Np.greater(x, y)

    /** Returns a new array of whether `x` is above `y`, for each element. */
    public fun greater(x: Number, y: INDArray): INDArray =
        Np.greater(x, y)

    /** Returns a new array of whether `x` is above `y`, for each element. */
    public fun greater(x: Number, y: Number): INDArray =
        Np.greater(x, y)

    /** Returns a new array of whether `x` is at least `y`, for each element. */
    public fun greaterEqual(x: INDArray, y: INDArray): INDArray =
        Np.greaterEqual(x, y)

    /** Returns a new array of whether `x` is at least `y`, for each element. */
    public fun greaterEqual(x: INDArray, y: Number): INDArray =
        Np.greaterEqual(x, y)

    /** Returns a new array of whether `x` is at least `y`, for each element. */
    public fun greaterEqual(x: Number, y: INDArray): INDArray =
        Np.greaterEqual(x, y)

    /** Returns a new array of whether `x` is at least `y`, for each element. */
    public fun greaterEqual(x: Number, y: Number): INDArray =
        Np.greaterEqual(x, y)

    /** Returns a new array of `sqrt(x^2 + y^2)`, for each element. It overflows only if the result does. */
    public fun hypot(x: INDArray, y: INDArray): INDArray =
        Np.hypot(x, y)

    /** Returns a new array of `sqrt(x^2 + y^2)`, for each element. It overflows only if the result does. */
    public fun hypot(x: INDArray, y: Number): INDArray =
        Np.hypot(x, y)

    /** Returns a new array of `sqrt(x^2 + y^2)`, for each element. It overflows only if the result does. */
    public fun hypot(x: Number, y: INDArray): INDArray =
        Np.hypot(x, y)

    /** Returns a new array of `sqrt(x^2 + y^2)`, for each element. It overflows only if the result does. */
    public fun hypot(x: Number, y: Number): INDArray =
        Np.hypot(x, y)

    /** Returns a new array of whether `x` is neither NaN nor an infinity, for each element. */
    public fun isfinite(x: INDArray): INDArray =
        Np.isfinite(x)

    /** Returns a new array of whether `x` is an infinity, for each element. */
    public fun isinf(x: INDArray): INDArray =
        Np.isinf(x)

    /** Returns a new array of whether `x` is NaN, for each element. */
    public fun isnan(x: INDArray): INDArray =
        Np.isnan(x)

    /** Returns a new array of the least common multiple of the integers, for each element. */
    public fun lcm(x: INDArray, y: INDArray): INDArray =
        Np.lcm(x, y)

    /** Returns a new array of the least common multiple of the integers, for each element. */
    public fun lcm(x: INDArray, y: Number): INDArray =
        Np.lcm(x, y)

    /** Returns a new array of the least common multiple of the integers, for each element. */
    public fun lcm(x: Number, y: INDArray): INDArray =
        Np.lcm(x, y)

    /** Returns a new array of the least common multiple of the integers, for each element. */
    public fun lcm(x: Number, y: Number): INDArray =
        Np.lcm(x, y)

    /** Returns a new array of whether `x` is below `y`, for each element. */
    public fun less(x: INDArray, y: INDArray): INDArray =
        Np.less(x, y)

    /** Returns a new array of whether `x` is below `y`, for each element. */
    public fun less(x: INDArray, y: Number): INDArray =
        Np.less(x, y)

    /** Returns a new array of whether `x` is below `y`, for each element. */
    public fun less(x: Number, y: INDArray): INDArray =
        Np.less(x, y)

    /** Returns a new array of whether `x` is below `y`, for each element. */
    public fun less(x: Number, y: Number): INDArray =
        Np.less(x, y)

    /** Returns a new array of whether `x` is at most `y`, for each element. */
    public fun lessEqual(x: INDArray, y: INDArray): INDArray =
        Np.lessEqual(x, y)

    /** Returns a new array of whether `x` is at most `y`, for each element. */
    public fun lessEqual(x: INDArray, y: Number): INDArray =
        Np.lessEqual(x, y)

    /** Returns a new array of whether `x` is at most `y`, for each element. */
    public fun lessEqual(x: Number, y: INDArray): INDArray =
        Np.lessEqual(x, y)

    /** Returns a new array of whether `x` is at most `y`, for each element. */
    public fun lessEqual(x: Number, y: Number): INDArray =
        Np.lessEqual(x, y)

    /** Returns a new array of the natural logarithm, for each element. */
    public fun log(x: INDArray): INDArray =
        Np.log(x)

    /** Returns a new array of the logarithm to base 10, for each element. */
    public fun log10(x: INDArray): INDArray =
        Np.log10(x)

    /** Returns a new array of `log(1 + x)`, for each element. It is accurate near zero. */
    public fun log1p(x: INDArray): INDArray =
        Np.log1p(x)

    /** Returns a new array of the logarithm to base 2, for each element. */
    public fun log2(x: INDArray): INDArray =
        Np.log2(x)

    /** Returns a new array of `log(exp(x) + exp(y))`, for each element. It overflows only if the result does. */
    public fun logaddexp(x: INDArray, y: INDArray): INDArray =
        Np.logaddexp(x, y)

    /** Returns a new array of `log(exp(x) + exp(y))`, for each element. It overflows only if the result does. */
    public fun logaddexp(x: INDArray, y: Number): INDArray =
        Np.logaddexp(x, y)

    /** Returns a new array of `log(exp(x) + exp(y))`, for each element. It overflows only if the result does. */
    public fun logaddexp(x: Number, y: INDArray): INDArray =
        Np.logaddexp(x, y)

    /** Returns a new array of `log(exp(x) + exp(y))`, for each element. It overflows only if the result does. */
    public fun logaddexp(x: Number, y: Number): INDArray =
        Np.logaddexp(x, y)

    /** Returns a new array of whether neither `x` nor `y` is zero, for each element. */
    public fun logicalAnd(x: INDArray, y: INDArray): INDArray =
        Np.logicalAnd(x, y)

    /** Returns a new array of whether neither `x` nor `y` is zero, for each element. */
    public fun logicalAnd(x: INDArray, y: Number): INDArray =
        Np.logicalAnd(x, y)

    /** Returns a new array of whether neither `x` nor `y` is zero, for each element. */
    public fun logicalAnd(x: Number, y: INDArray): INDArray =
        Np.logicalAnd(x, y)

    /** Returns a new array of whether neither `x` nor `y` is zero, for each element. */
    public fun logicalAnd(x: Number, y: Number): INDArray =
        Np.logicalAnd(x, y)

    /** Returns a new array of whether `x` is zero or false, for each element. */
    public fun logicalNot(x: INDArray): INDArray =
        Np.logicalNot(x)

    /** Returns a new array of whether `x` or `y` is not zero, for each element. */
    public fun logicalOr(x: INDArray, y: INDArray): INDArray =
        Np.logicalOr(x, y)

    /** Returns a new array of whether `x` or `y` is not zero, for each element. */
    public fun logicalOr(x: INDArray, y: Number): INDArray =
        Np.logicalOr(x, y)

    /** Returns a new array of whether `x` or `y` is not zero, for each element. */
    public fun logicalOr(x: Number, y: INDArray): INDArray =
        Np.logicalOr(x, y)

    /** Returns a new array of whether `x` or `y` is not zero, for each element. */
    public fun logicalOr(x: Number, y: Number): INDArray =
        Np.logicalOr(x, y)

    /** Returns a new array of whether exactly one of `x` and `y` is zero, for each element. */
    public fun logicalXor(x: INDArray, y: INDArray): INDArray =
        Np.logicalXor(x, y)

    /** Returns a new array of whether exactly one of `x` and `y` is zero, for each element. */
    public fun logicalXor(x: INDArray, y: Number): INDArray =
        Np.logicalXor(x, y)

    /** Returns a new array of whether exactly one of `x` and `y` is zero, for each element. */
    public fun logicalXor(x: Number, y: INDArray): INDArray =
        Np.logicalXor(x, y)

    /** Returns a new array of whether exactly one of `x` and `y` is zero, for each element. */
    public fun logicalXor(x: Number, y: Number): INDArray =
        Np.logicalXor(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `y`, for each element. */
    public fun mod(x: INDArray, y: INDArray): INDArray =
        Np.mod(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `y`, for each element. */
    public fun mod(x: INDArray, y: Number): INDArray =
        Np.mod(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `y`, for each element. */
    public fun mod(x: Number, y: INDArray): INDArray =
        Np.mod(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `y`, for each element. */
    public fun mod(x: Number, y: Number): INDArray =
        Np.mod(x, y)

    /** Returns a new array of `x * y`, for each element. */
    public fun multiply(x: INDArray, y: INDArray): INDArray =
        Np.multiply(x, y)

    /** Returns a new array of `x * y`, for each element. */
    public fun multiply(x: INDArray, y: Number): INDArray =
        Np.multiply(x, y)

    /** Returns a new array of `x * y`, for each element. */
    public fun multiply(x: Number, y: INDArray): INDArray =
        Np.multiply(x, y)

    /** Returns a new array of `x * y`, for each element. */
    public fun multiply(x: Number, y: Number): INDArray =
        Np.multiply(x, y)

    /** Returns a new array of the negation, for each element. */
    public fun negative(x: INDArray): INDArray =
        Np.negative(x)

    /** Returns a new array of whether `x` differs from `y`, for each element. */
    public fun notEqual(x: INDArray, y: INDArray): INDArray =
        Np.notEqual(x, y)

    /** Returns a new array of whether `x` differs from `y`, for each element. */
    public fun notEqual(x: INDArray, y: Number): INDArray =
        Np.notEqual(x, y)

    /** Returns a new array of whether `x` differs from `y`, for each element. */
    public fun notEqual(x: Number, y: INDArray): INDArray =
        Np.notEqual(x, y)

    /** Returns a new array of whether `x` differs from `y`, for each element. */
    public fun notEqual(x: Number, y: Number): INDArray =
        Np.notEqual(x, y)

    /** Returns a new array of `x` to the power `exponent`, for each element. */
    public fun pow(x: INDArray, exponent: INDArray): INDArray =
        Np.pow(x, exponent)

    /** Returns a new array of `x` to the power `exponent`, for each element. */
    public fun pow(x: INDArray, exponent: Number): INDArray =
        Np.pow(x, exponent)

    /** Returns a new array of `x` to the power `exponent`, for each element. */
    public fun pow(x: Number, exponent: INDArray): INDArray =
        Np.pow(x, exponent)

    /** Returns a new array of `x` to the power `exponent`, for each element. */
    public fun pow(x: Number, exponent: Number): INDArray =
        Np.pow(x, exponent)

    /** Returns a new array of `x` to the power `exponent`, for each element. */
    public fun power(x: INDArray, exponent: INDArray): INDArray =
        Np.power(x, exponent)

    /** Returns a new array of `x` to the power `exponent`, for each element. */
    public fun power(x: INDArray, exponent: Number): INDArray =
        Np.power(x, exponent)

    /** Returns a new array of `x` to the power `exponent`, for each element. */
    public fun power(x: Number, exponent: INDArray): INDArray =
        Np.power(x, exponent)

    /** Returns a new array of `x` to the power `exponent`, for each element. */
    public fun power(x: Number, exponent: Number): INDArray =
        Np.power(x, exponent)

    /** Returns a new array of the remainder of `x / y` with the sign of `y`, for each element. */
    public fun remainder(x: INDArray, y: INDArray): INDArray =
        Np.remainder(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `y`, for each element. */
    public fun remainder(x: INDArray, y: Number): INDArray =
        Np.remainder(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `y`, for each element. */
    public fun remainder(x: Number, y: INDArray): INDArray =
        Np.remainder(x, y)

    /** Returns a new array of the remainder of `x / y` with the sign of `y`, for each element. */
    public fun remainder(x: Number, y: Number): INDArray =
        Np.remainder(x, y)

    /** Returns a new array of the nearest whole number, for each element. Halves go to the even one. */
    public fun rint(x: INDArray): INDArray =
        Np.rint(x)

    /** Returns a new array of the sign: -1, 0, 1 or NaN, for each element. */
    public fun sign(x: INDArray): INDArray =
        Np.sign(x)

    /** Returns a new array of whether the sign is minus, as that of -0.0 is, for each element. */
    public fun signbit(x: INDArray): INDArray =
        Np.signbit(x)

    /** Returns a new array of the sine, for each element. */
    public fun sin(x: INDArray): INDArray =
        Np.sin(x)

    /** Returns a new array of the hyperbolic sine, for each element. */
    public fun sinh(x: INDArray): INDArray =
        Np.sinh(x)

    /** Returns a new array of the square root, for each element. */
    public fun sqrt(x: INDArray): INDArray =
        Np.sqrt(x)

    /** Returns a new array of the square, for each element. */
    public fun square(x: INDArray): INDArray =
        Np.square(x)

    /** Returns a new array of `x - y`, for each element. */
    public fun subtract(x: INDArray, y: INDArray): INDArray =
        Np.subtract(x, y)

    /** Returns a new array of `x - y`, for each element. */
    public fun subtract(x: INDArray, y: Number): INDArray =
        Np.subtract(x, y)

    /** Returns a new array of `x - y`, for each element. */
    public fun subtract(x: Number, y: INDArray): INDArray =
        Np.subtract(x, y)

    /** Returns a new array of `x - y`, for each element. */
    public fun subtract(x: Number, y: Number): INDArray =
        Np.subtract(x, y)

    /** Returns a new array of the tangent, for each element. */
    public fun tan(x: INDArray): INDArray =
        Np.tan(x)

    /** Returns a new array of the hyperbolic tangent, for each element. */
    public fun tanh(x: INDArray): INDArray =
        Np.tanh(x)

    /** Returns a new array of the whole part, for each element. */
    public fun trunc(x: INDArray): INDArray =
        Np.trunc(x)

    /** Returns a new array of `x / y`, for each element. Integers give DOUBLE. */
    public fun divide(x: INDArray, y: INDArray): INDArray =
        Np.divide(x, y)

    /** Returns a new array of `x / y`, for each element. Integers give DOUBLE. */
    public fun divide(x: INDArray, y: Number): INDArray =
        Np.divide(x, y)

    /** Returns a new array of `x / y`, for each element. Integers give DOUBLE. */
    public fun divide(x: Number, y: INDArray): INDArray =
        Np.divide(x, y)

    /** Returns a new array of `x / y`, for each element. Integers give DOUBLE. */
    public fun divide(x: Number, y: Number): INDArray =
        Np.divide(x, y)

    /** Returns a new array of `x / y`, for each element. Integers give DOUBLE. */
    public fun trueDivide(x: INDArray, y: INDArray): INDArray =
        Np.trueDivide(x, y)

    /** Returns a new array of `x / y`, for each element. Integers give DOUBLE. */
    public fun trueDivide(x: INDArray, y: Number): INDArray =
        Np.trueDivide(x, y)

    /** Returns a new array of `x / y`, for each element. Integers give DOUBLE. */
    public fun trueDivide(x: Number, y: INDArray): INDArray =
        Np.trueDivide(x, y)

    /** Returns a new array of `x / y`, for each element. Integers give DOUBLE. */
    public fun trueDivide(x: Number, y: Number): INDArray =
        Np.trueDivide(x, y)

    /** Returns a new array of the larger of `x` and `y`, or NaN if either is, for each element. */
    public fun maximum(x: INDArray, y: INDArray): INDArray =
        Np.maximum(x, y)

    /** Returns a new array of the larger of `x` and `y`, or NaN if either is, for each element. */
    public fun maximum(x: INDArray, y: Number): INDArray =
        Np.maximum(x, y)

    /** Returns a new array of the larger of `x` and `y`, or NaN if either is, for each element. */
    public fun maximum(x: Number, y: INDArray): INDArray =
        Np.maximum(x, y)

    /** Returns a new array of the larger of `x` and `y`, or NaN if either is, for each element. */
    public fun maximum(x: Number, y: Number): INDArray =
        Np.maximum(x, y)

    /** Returns a new array of the smaller of `x` and `y`, or NaN if either is, for each element. */
    public fun minimum(x: INDArray, y: INDArray): INDArray =
        Np.minimum(x, y)

    /** Returns a new array of the smaller of `x` and `y`, or NaN if either is, for each element. */
    public fun minimum(x: INDArray, y: Number): INDArray =
        Np.minimum(x, y)

    /** Returns a new array of the smaller of `x` and `y`, or NaN if either is, for each element. */
    public fun minimum(x: Number, y: INDArray): INDArray =
        Np.minimum(x, y)

    /** Returns a new array of the smaller of `x` and `y`, or NaN if either is, for each element. */
    public fun minimum(x: Number, y: Number): INDArray =
        Np.minimum(x, y)

    /** Returns a copy of an array of numbers. */
    public fun positive(x: INDArray): INDArray =
        Np.positive(x)

    /** Returns a new array of `1 / x` in the type of `x`, so that integers truncate. Unlike NumPy, an integer 0 gives 0 on every processor. */
    public fun reciprocal(x: INDArray): INDArray =
        Np.reciprocal(x)

    /** Returns a new array of the angles `x` in radians. */
    public fun deg2rad(x: INDArray): INDArray =
        Np.deg2rad(x)

    /** Returns a new array of the angles `x` in radians. */
    public fun radians(x: INDArray): INDArray =
        Np.radians(x)

    /** Returns a new array of the angles `x` in degrees. */
    public fun rad2deg(x: INDArray): INDArray =
        Np.rad2deg(x)

    /** Returns a new array of the angles `x` in degrees. */
    public fun degrees(x: INDArray): INDArray =
        Np.degrees(x)

    /** Returns a new array of the integers or truths with each bit flipped. */
    public fun invert(x: INDArray): INDArray =
        Np.invert(x)

    /** Returns a new array of the integers or truths with each bit flipped. */
    public fun bitwiseInvert(x: INDArray): INDArray =
        Np.bitwiseInvert(x)

    /** Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0. */
    public fun leftShift(x: INDArray, y: INDArray): INDArray =
        Np.leftShift(x, y)

    /** Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0. */
    public fun leftShift(x: INDArray, y: Number): INDArray =
        Np.leftShift(x, y)

    /** Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0. */
    public fun leftShift(x: Number, y: INDArray): INDArray =
        Np.leftShift(x, y)

    /** Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0. */
    public fun leftShift(x: Number, y: Number): INDArray =
        Np.leftShift(x, y)

    /** Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0. */
    public fun bitwiseLeftShift(x: INDArray, y: INDArray): INDArray =
        Np.bitwiseLeftShift(x, y)

    /** Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0. */
    public fun bitwiseLeftShift(x: INDArray, y: Number): INDArray =
        Np.bitwiseLeftShift(x, y)

    /** Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0. */
    public fun bitwiseLeftShift(x: Number, y: INDArray): INDArray =
        Np.bitwiseLeftShift(x, y)

    /** Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0. */
    public fun bitwiseLeftShift(x: Number, y: Number): INDArray =
        Np.bitwiseLeftShift(x, y)

    /** Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past the width gives 0 or -1. */
    public fun rightShift(x: INDArray, y: INDArray): INDArray =
        Np.rightShift(x, y)

    /** Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past the width gives 0 or -1. */
    public fun rightShift(x: INDArray, y: Number): INDArray =
        Np.rightShift(x, y)

    /** Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past the width gives 0 or -1. */
    public fun rightShift(x: Number, y: INDArray): INDArray =
        Np.rightShift(x, y)

    /** Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past the width gives 0 or -1. */
    public fun rightShift(x: Number, y: Number): INDArray =
        Np.rightShift(x, y)

    /** Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past the width gives 0 or -1. */
    public fun bitwiseRightShift(x: INDArray, y: INDArray): INDArray =
        Np.bitwiseRightShift(x, y)

    /** Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past the width gives 0 or -1. */
    public fun bitwiseRightShift(x: INDArray, y: Number): INDArray =
        Np.bitwiseRightShift(x, y)

    /** Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past the width gives 0 or -1. */
    public fun bitwiseRightShift(x: Number, y: INDArray): INDArray =
        Np.bitwiseRightShift(x, y)

    /** Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past the width gives 0 or -1. */
    public fun bitwiseRightShift(x: Number, y: Number): INDArray =
        Np.bitwiseRightShift(x, y)

    /** Returns a new array of the floating-point value next to `x` on the side of `y`, for each element. */
    public fun nextafter(x: INDArray, y: INDArray): INDArray =
        Np.nextafter(x, y)

    /** Returns a new array of the floating-point value next to `x` on the side of `y`, for each element. */
    public fun nextafter(x: INDArray, y: Number): INDArray =
        Np.nextafter(x, y)

    /** Returns a new array of the floating-point value next to `x` on the side of `y`, for each element. */
    public fun nextafter(x: Number, y: INDArray): INDArray =
        Np.nextafter(x, y)

    /** Returns a new array of the floating-point value next to `x` on the side of `y`, for each element. */
    public fun nextafter(x: Number, y: Number): INDArray =
        Np.nextafter(x, y)

    /** Returns a new array rounded to `decimals` places, which may be negative. Halves go to the even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN. */
    public fun round(a: INDArray, decimals: Int? = null): INDArray =
        Np.round(a, Keywords.NONE.with("decimals", decimals))

    /** Returns a new array rounded to `decimals` places, which may be negative. Halves go to the even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN. */
    public fun around(a: INDArray, decimals: Int? = null): INDArray =
        Np.around(a, Keywords.NONE.with("decimals", decimals))

    /** Returns a new array with elements below `aMin` raised to it, and those above `aMax` lowered to it. NaN stays. */
    public fun clip(a: INDArray, aMin: Any? = null, aMax: Any? = null): INDArray =
        Np.clip(a, Keywords.NONE.with("aMin", aMin).with("aMax", aMax))

    /** Returns a new array of `x` where `condition` is not zero and `y` elsewhere, broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with one argument is `nonzero`. */
    public fun where(condition: INDArray, x: INDArray, y: INDArray): INDArray =
        Np.where(condition, x, y)

    /** Returns a new array of `x` where `condition` is not zero and `y` elsewhere, broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with one argument is `nonzero`. */
    public fun where(condition: INDArray, x: INDArray, y: Number): INDArray =
        Np.where(condition, x, y)

    /** Returns a new array of `x` where `condition` is not zero and `y` elsewhere, broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with one argument is `nonzero`. */
    public fun where(condition: INDArray, x: Number, y: INDArray): INDArray =
        Np.where(condition, x, y)

    /** Returns a new array of `x` where `condition` is not zero and `y` elsewhere, broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with one argument is `nonzero`. */
    public fun where(condition: INDArray, x: Number, y: Number): INDArray =
        Np.where(condition, x, y)

    /** Returns a copy with `nan` for each NaN, and `posinf` and `neginf` for the infinities. Those two are the type's finite extremes unless given. */
    public fun nanToNum(x: INDArray, nan: Double? = null, posinf: Double? = null, neginf: Double? = null): INDArray =
        Np.nanToNum(x, Keywords.NONE.with("nan", nan).with("posinf", posinf).with("neginf", neginf))

    /** Returns a new array of whether `abs(a - b) <= atol + rtol * abs(b)`. An infinity is close only to itself. */
    public fun isclose(a: INDArray, b: INDArray, rtol: Double? = null, atol: Double? = null, equalNan: Boolean? = null): INDArray =
        Np.isclose(a, b, Keywords.NONE.with("rtol", rtol).with("atol", atol).with("equalNan", equalNan))

    /** Returns a new array of whether `abs(a - b) <= atol + rtol * abs(b)`. An infinity is close only to itself. */
    public fun isclose(a: INDArray, b: Number, rtol: Double? = null, atol: Double? = null, equalNan: Boolean? = null): INDArray =
        Np.isclose(a, b, Keywords.NONE.with("rtol", rtol).with("atol", atol).with("equalNan", equalNan))

    /** Returns a new array of whether `abs(a - b) <= atol + rtol * abs(b)`. An infinity is close only to itself. */
    public fun isclose(a: Number, b: INDArray, rtol: Double? = null, atol: Double? = null, equalNan: Boolean? = null): INDArray =
        Np.isclose(a, b, Keywords.NONE.with("rtol", rtol).with("atol", atol).with("equalNan", equalNan))

    /** Returns a new array of whether `abs(a - b) <= atol + rtol * abs(b)`. An infinity is close only to itself. */
    public fun isclose(a: Number, b: Number, rtol: Double? = null, atol: Double? = null, equalNan: Boolean? = null): INDArray =
        Np.isclose(a, b, Keywords.NONE.with("rtol", rtol).with("atol", atol).with("equalNan", equalNan))

    /** Returns whether `isclose` holds for all elements. */
    public fun allclose(a: INDArray, b: INDArray, rtol: Double? = null, atol: Double? = null, equalNan: Boolean? = null): Boolean =
        Np.allclose(a, b, Keywords.NONE.with("rtol", rtol).with("atol", atol).with("equalNan", equalNan))

    /** Returns whether `isclose` holds for all elements. */
    public fun allclose(a: INDArray, b: Number, rtol: Double? = null, atol: Double? = null, equalNan: Boolean? = null): Boolean =
        Np.allclose(a, b, Keywords.NONE.with("rtol", rtol).with("atol", atol).with("equalNan", equalNan))

    /** Returns whether `isclose` holds for all elements. */
    public fun allclose(a: Number, b: INDArray, rtol: Double? = null, atol: Double? = null, equalNan: Boolean? = null): Boolean =
        Np.allclose(a, b, Keywords.NONE.with("rtol", rtol).with("atol", atol).with("equalNan", equalNan))

    /** Returns whether `isclose` holds for all elements. */
    public fun allclose(a: Number, b: Number, rtol: Double? = null, atol: Double? = null, equalNan: Boolean? = null): Boolean =
        Np.allclose(a, b, Keywords.NONE.with("rtol", rtol).with("atol", atol).with("equalNan", equalNan))

    /** Returns whether the shapes and all elements are equal. The types may differ. */
    public fun arrayEqual(a: INDArray, b: INDArray, equalNan: Boolean? = null): Boolean =
        Np.arrayEqual(a, b, Keywords.NONE.with("equalNan", equalNan))

    /** Returns a copy as `dtype`; without `copy`, a view if that is the type already. Unlike NumPy, a float outside an integer type's range gives the nearest limit, and NaN gives 0. */
    public fun astype(x: INDArray, dtype: DataType, copy: Boolean? = null): INDArray =
        Np.astype(x, dtype, Keywords.NONE.with("copy", copy))

    /** Returns whether the rule `casting` allows the cast: "no", "equiv", "safe", "same_kind" or "unsafe". */
    public fun canCast(from: DataType, to: DataType, casting: String? = null): Boolean =
        Np.canCast(from, to, Keywords.NONE.with("casting", casting))

    /** Returns the limits of a floating-point type. */
    public fun finfo(dtype: DataType): FloatInfo =
        Np.finfo(dtype)

    /** Returns the limits of an integer type. */
    public fun iinfo(dtype: DataType): IntegerInfo =
        Np.iinfo(dtype)

    /** Returns whether `dtype` is of `kind`: "bool", "signed integer", "unsigned integer", "integral", "real floating", "complex floating" or "numeric". Unlike NumPy, it takes one kind at a time. */
    public fun isdtype(dtype: DataType, kind: String): Boolean =
        Np.isdtype(dtype, kind)

    /** Returns the type that arithmetic on both gives. A number counts only as an integer or a float. Unlike NumPy, it takes two operands or two types. */
    public fun resultType(a: INDArray, b: INDArray): DataType =
        Np.resultType(a, b)

    /** Returns the type that arithmetic on both gives. A number counts only as an integer or a float. Unlike NumPy, it takes two operands or two types. */
    public fun resultType(a: INDArray, b: Number): DataType =
        Np.resultType(a, b)

    /** Returns the type that arithmetic on both gives. A number counts only as an integer or a float. Unlike NumPy, it takes two operands or two types. */
    public fun resultType(a: Number, b: INDArray): DataType =
        Np.resultType(a, b)

    /** Returns the type that arithmetic on both gives. A number counts only as an integer or a float. Unlike NumPy, it takes two operands or two types. */
    public fun resultType(a: Number, b: Number): DataType =
        Np.resultType(a, b)

    /** Returns the type that arithmetic on arrays of both types gives. */
    public fun resultType(a: DataType, b: DataType): DataType =
        Np.resultType(a, b)

    /** Returns the type that arithmetic on arrays of both types gives. */
    public fun promoteTypes(a: DataType, b: DataType): DataType =
        Np.promoteTypes(a, b)

    /** Returns a new array of the sum along `axis`, or of all elements. Integers are summed in 64 bits. */
    public fun sum(a: INDArray, axis: Int? = null, dtype: DataType? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.sum(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("keepdims", keepdims))

    /** Returns a new array of the product along `axis`, or of all elements. Integers are multiplied in 64 bits. */
    public fun prod(a: INDArray, axis: Int? = null, dtype: DataType? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.prod(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("keepdims", keepdims))

    /** Returns a new array of the mean along `axis`, or of all elements. Integers give DOUBLE. Unlike NumPy, `dtype` must be a floating-point type, here and in the other means and variances. */
    public fun mean(a: INDArray, axis: Int? = null, dtype: DataType? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.mean(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("keepdims", keepdims))

    /** Returns a new array of the standard deviation along `axis`, or of all elements. It divides by n, less `ddof` or `correction` if one is given. */
    public fun std(a: INDArray, axis: Int? = null, dtype: DataType? = null, ddof: Double? = null, correction: Double? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.std(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("ddof", ddof).with("correction", correction).with("keepdims", keepdims))

    /** Returns a new array of the variance along `axis`, or of all elements. It divides by n, less `ddof` or `correction` if one is given. */
    public fun `var`(a: INDArray, axis: Int? = null, dtype: DataType? = null, ddof: Double? = null, correction: Double? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.`var`(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("ddof", ddof).with("correction", correction).with("keepdims", keepdims))

    /** Returns a new array of the smallest value along `axis`, or of all. It is NaN if any value is. */
    public fun min(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.min(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the smallest value along `axis`, or of all. It is NaN if any value is. */
    public fun amin(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.amin(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the largest value along `axis`, or of all. It is NaN if any value is. */
    public fun max(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.max(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the largest value along `axis`, or of all. It is NaN if any value is. */
    public fun amax(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.amax(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the largest value less the smallest, along `axis` or of all elements. */
    public fun ptp(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.ptp(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the index of the first smallest value or NaN, along `axis` or in the flattened array. */
    public fun argmin(a: INDArray, axis: Int? = null, keepdims: Boolean? = null): INDArray =
        Np.argmin(a, Keywords.NONE.with("axis", axis).with("keepdims", keepdims))

    /** Returns a new array of the index of the first largest value or NaN, along `axis` or in the flattened array. */
    public fun argmax(a: INDArray, axis: Int? = null, keepdims: Boolean? = null): INDArray =
        Np.argmax(a, Keywords.NONE.with("axis", axis).with("keepdims", keepdims))

    /** Returns a new array of whether no value is zero, along `axis` or at all. */
    public fun all(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.all(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of whether some value is not zero, along `axis` or at all. */
    public fun any(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.any(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the number of values that are not zero, along `axis` or in all. */
    public fun countNonzero(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.countNonzero(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the mean along `axis`, or of all elements, by `weights` of the shape of `a` or of those axes. Weights that add up to 0 are refused. Unlike NumPy, it gives an empty result where there is no lane to average. */
    public fun average(a: INDArray, axis: Int? = null, weights: INDArray? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.average(a, Keywords.NONE.with("axis", axis ?: axes).with("weights", weights).with("keepdims", keepdims))

    /** Returns a new array of the running sums along `axis`, or of the flattened array. Unlike NumPy, running totals of floats are kept in double precision, and rounded for each result. */
    public fun cumsum(a: INDArray, axis: Int? = null, dtype: DataType? = null): INDArray =
        Np.cumsum(a, Keywords.NONE.with("axis", axis).with("dtype", dtype))

    /** Returns a new array of the running products along `axis`, or of the flattened array. */
    public fun cumprod(a: INDArray, axis: Int? = null, dtype: DataType? = null): INDArray =
        Np.cumprod(a, Keywords.NONE.with("axis", axis).with("dtype", dtype))

    /** Returns a new array of the running sums along `axis`, which a vector does not need. With `includeInitial` they begin with 0. */
    public fun cumulativeSum(x: INDArray, axis: Int? = null, dtype: DataType? = null, includeInitial: Boolean? = null): INDArray =
        Np.cumulativeSum(x, Keywords.NONE.with("axis", axis).with("dtype", dtype).with("includeInitial", includeInitial))

    /** Returns a new array of the running products along `axis`, which a vector does not need. With `includeInitial` they begin with 1. */
    public fun cumulativeProd(x: INDArray, axis: Int? = null, dtype: DataType? = null, includeInitial: Boolean? = null): INDArray =
        Np.cumulativeProd(x, Keywords.NONE.with("axis", axis).with("dtype", dtype).with("includeInitial", includeInitial))

    /** Returns a new array of the largest value so far along `axis`, as NumPy's `maximum.accumulate` does. */
    public fun maximumAccumulate(a: INDArray, axis: Int? = null): INDArray =
        Np.maximumAccumulate(a, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the smallest value so far along `axis`, as NumPy's `minimum.accumulate` does. */
    public fun minimumAccumulate(a: INDArray, axis: Int? = null): INDArray =
        Np.minimumAccumulate(a, Keywords.NONE.with("axis", axis))

    /** Returns a new array of each element less the one before it along `axis`, taken `n` times over, or a view if `n` is 0. `prepend` and `append` are joined to `a` first. */
    public fun diff(a: INDArray, n: Long? = null, axis: Int? = null, prepend: Any? = null, append: Any? = null): INDArray =
        Np.diff(a, Keywords.NONE.with("n", n).with("axis", axis).with("prepend", prepend).with("append", append))

    /** Returns a new array of the sum along `axis`, or of all elements, with NaN as 0. */
    public fun nansum(a: INDArray, axis: Int? = null, dtype: DataType? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nansum(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("keepdims", keepdims))

    /** Returns a new array of the product along `axis`, or of all elements, with NaN as 1. */
    public fun nanprod(a: INDArray, axis: Int? = null, dtype: DataType? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanprod(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("keepdims", keepdims))

    /** Returns a new array of the mean of the values that are not NaN, along `axis` or of all. It is NaN if there are none. Unlike NumPy, it refuses an axis at rank 0, as `nanstd` and `nanvar` do. */
    public fun nanmean(a: INDArray, axis: Int? = null, dtype: DataType? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanmean(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("keepdims", keepdims))

    /** Returns a new array of the standard deviation of the values that are not NaN, along `axis` or of all. It divides by their number, less `ddof` or `correction` if one is given. */
    public fun nanstd(a: INDArray, axis: Int? = null, dtype: DataType? = null, ddof: Double? = null, correction: Double? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanstd(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("ddof", ddof).with("correction", correction).with("keepdims", keepdims))

    /** Returns a new array of the variance of the values that are not NaN, along `axis` or of all. It divides by their number, less `ddof` or `correction` if one is given. Unlike NumPy, it and `nanstd` keep the deviations in double precision. */
    public fun nanvar(a: INDArray, axis: Int? = null, dtype: DataType? = null, ddof: Double? = null, correction: Double? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanvar(a, Keywords.NONE.with("axis", axis ?: axes).with("dtype", dtype).with("ddof", ddof).with("correction", correction).with("keepdims", keepdims))

    /** Returns a new array of the smallest value that is not NaN, along `axis` or of all. It is NaN if there is none. */
    public fun nanmin(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanmin(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the largest value that is not NaN, along `axis` or of all. It is NaN if there is none. */
    public fun nanmax(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanmax(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the index of the first smallest value, passing over NaN, along `axis` or in the flattened array. Values that are all NaN are refused. */
    public fun nanargmin(a: INDArray, axis: Int? = null, keepdims: Boolean? = null): INDArray =
        Np.nanargmin(a, Keywords.NONE.with("axis", axis).with("keepdims", keepdims))

    /** Returns a new array of the index of the first largest value, passing over NaN, along `axis` or in the flattened array. Values that are all NaN are refused. */
    public fun nanargmax(a: INDArray, axis: Int? = null, keepdims: Boolean? = null): INDArray =
        Np.nanargmax(a, Keywords.NONE.with("axis", axis).with("keepdims", keepdims))

    /** Returns a new array of the running sums along `axis`, or of the flattened array, with NaN as 0. */
    public fun nancumsum(a: INDArray, axis: Int? = null, dtype: DataType? = null): INDArray =
        Np.nancumsum(a, Keywords.NONE.with("axis", axis).with("dtype", dtype))

    /** Returns a new array of the median along `axis`, or of all elements. It is NaN if any value is. */
    public fun median(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.median(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the quantiles `q`, from 0 to 1, along `axis` or of all elements. The axes of `q` come first. `method` is any of NumPy's thirteen, such as "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an infinity nor the range of an integer type spoils a quantile. */
    public fun quantile(a: INDArray, q: INDArray, axis: Int? = null, method: String? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.quantile(a, q, Keywords.NONE.with("axis", axis ?: axes).with("method", method).with("keepdims", keepdims))

    /** Returns a new array of the quantiles `q`, from 0 to 1, along `axis` or of all elements. The axes of `q` come first. `method` is any of NumPy's thirteen, such as "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an infinity nor the range of an integer type spoils a quantile. */
    public fun quantile(a: INDArray, q: Number, axis: Int? = null, method: String? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.quantile(a, q, Keywords.NONE.with("axis", axis ?: axes).with("method", method).with("keepdims", keepdims))

    /** Returns a new array as `quantile` does, for `q` from 0 to 100. */
    public fun percentile(a: INDArray, q: INDArray, axis: Int? = null, method: String? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.percentile(a, q, Keywords.NONE.with("axis", axis ?: axes).with("method", method).with("keepdims", keepdims))

    /** Returns a new array as `quantile` does, for `q` from 0 to 100. */
    public fun percentile(a: INDArray, q: Number, axis: Int? = null, method: String? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.percentile(a, q, Keywords.NONE.with("axis", axis ?: axes).with("method", method).with("keepdims", keepdims))

    /** Returns a new array of the median of the values that are not NaN, along `axis` or of all. It is NaN if there are none. */
    public fun nanmedian(a: INDArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanmedian(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array as `quantile` does, of the values that are not NaN. It is NaN if there are none. Unlike NumPy, the result has the type and the axes that `q` implies even then. */
    public fun nanquantile(a: INDArray, q: INDArray, axis: Int? = null, method: String? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanquantile(a, q, Keywords.NONE.with("axis", axis ?: axes).with("method", method).with("keepdims", keepdims))

    /** Returns a new array as `quantile` does, of the values that are not NaN. It is NaN if there are none. Unlike NumPy, the result has the type and the axes that `q` implies even then. */
    public fun nanquantile(a: INDArray, q: Number, axis: Int? = null, method: String? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanquantile(a, q, Keywords.NONE.with("axis", axis ?: axes).with("method", method).with("keepdims", keepdims))

    /** Returns a new array as `nanquantile` does, for `q` from 0 to 100. */
    public fun nanpercentile(a: INDArray, q: INDArray, axis: Int? = null, method: String? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanpercentile(a, q, Keywords.NONE.with("axis", axis ?: axes).with("method", method).with("keepdims", keepdims))

    /** Returns a new array as `nanquantile` does, for `q` from 0 to 100. */
    public fun nanpercentile(a: INDArray, q: Number, axis: Int? = null, method: String? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
        Np.nanpercentile(a, q, Keywords.NONE.with("axis", axis ?: axes).with("method", method).with("keepdims", keepdims))

    /** Returns a new DOUBLE matrix of the covariances of the rows of `m` and `y`, or without `rowvar` of their columns. It divides by n - 1, by n with `bias`, or by n - `ddof`. `fweights` count how often each observation was seen, and `aweights` weigh them. */
    public fun cov(m: INDArray, y: INDArray? = null, rowvar: Boolean? = null, bias: Boolean? = null, ddof: Long? = null, fweights: INDArray? = null, aweights: INDArray? = null): INDArray =
        Np.cov(m, Keywords.NONE.with("y", y).with("rowvar", rowvar).with("bias", bias).with("ddof", ddof).with("fweights", fweights).with("aweights", aweights))

    /** Returns a new DOUBLE matrix of Pearson's correlations of the rows of `x` and `y`, or without `rowvar` of their columns. */
    public fun corrcoef(x: INDArray, y: INDArray? = null, rowvar: Boolean? = null): INDArray =
        Np.corrcoef(x, Keywords.NONE.with("y", y).with("rowvar", rowvar))

    /** Returns new arrays of how many elements lie in each bin, and of the edges. `bins` is the edges, or the number of even bins over `range`: by default 10, from the least element to the greatest. A bin has its lower edge, and the last its upper one too. With `density` the integral is 1. Unlike NumPy, `bins` cannot name an estimator such as "auto", values meet the edges as DOUBLE, and a NaN edge is refused. */
    public fun histogram(a: INDArray, bins: Any? = null, range: DoubleArray? = null, weights: INDArray? = null, density: Boolean? = null): Histogram =
        Np.histogram(a, Keywords.NONE.with("bins", bins).with("range", range).with("weights", weights).with("density", density))

    /** Returns new arrays of how many points lie in each bin of a grid, and of the edges. `bins` is as in `histogram`, for both dimensions, or a vector of their two numbers of bins. Unlike NumPy, `range` is four numbers in a row: the ends for x, then those for y. More bins than the type can tell apart are refused. */
    public fun histogram2d(x: INDArray, y: INDArray, bins: Any? = null, range: DoubleArray? = null, weights: INDArray? = null, density: Boolean? = null): Histogram2d =
        Np.histogram2d(x, y, Keywords.NONE.with("bins", bins).with("range", range).with("weights", weights).with("density", density))

    /** Returns new arrays of how many points lie in each bin of a grid, and of the edges, which `bins` gives for x and for y. */
    public fun histogram2d(x: INDArray, y: INDArray, bins: List<INDArray>, range: DoubleArray? = null, weights: INDArray? = null, density: Boolean? = null): Histogram2d =
        Np.histogram2d(x, y, bins, Keywords.NONE.with("range", range).with("weights", weights).with("density", density))

    /** Returns a new vector of how often each integer from 0 on is in `x`, or of the sum of its `weights`. It has at least `minlength` elements. */
    public fun bincount(x: INDArray, weights: INDArray? = null, minlength: Long? = null): INDArray =
        Np.bincount(x, Keywords.NONE.with("weights", weights).with("minlength", minlength))

    /** Returns a new array of the index of each element's bin, between the rising or falling edges `bins`. A bin has its lower edge, or with `right` its upper one. */
    public fun digitize(x: INDArray, bins: INDArray, right: Boolean? = null): INDArray =
        Np.digitize(x, bins, Keywords.NONE.with("right", right))

    /** Returns a new array of zeros. */
    public fun zeros(shape: LongArray, dtype: DataType? = null, order: String? = null): INDArray =
        Np.zeros(shape, Keywords.NONE.with("dtype", dtype).with("order", order))

    /** Returns a new array to be filled. Unlike NumPy, it holds zeros, so that it never shows another array's old values. */
    public fun empty(shape: LongArray, dtype: DataType? = null, order: String? = null): INDArray =
        Np.empty(shape, Keywords.NONE.with("dtype", dtype).with("order", order))

    /** Returns a new array of ones. */
    public fun ones(shape: LongArray, dtype: DataType? = null, order: String? = null): INDArray =
        Np.ones(shape, Keywords.NONE.with("dtype", dtype).with("order", order))

    /** Returns a new array of `fillValue`, which is broadcast. Without `dtype`, a number gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer `dtype` cannot hold. */
    public fun full(shape: LongArray, fillValue: INDArray, dtype: DataType? = null, order: String? = null): INDArray =
        Np.full(shape, fillValue, Keywords.NONE.with("dtype", dtype).with("order", order))

    /** Returns a new array of `fillValue`, which is broadcast. Without `dtype`, a number gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer `dtype` cannot hold. */
    public fun full(shape: LongArray, fillValue: Number, dtype: DataType? = null, order: String? = null): INDArray =
        Np.full(shape, fillValue, Keywords.NONE.with("dtype", dtype).with("order", order))

    /** Returns a new array of zeros, with the type and shape of `a` unless others are given. Unlike NumPy, `emptyLike` holds zeros too. */
    public fun zerosLike(a: INDArray, dtype: DataType? = null, shape: LongArray? = null): INDArray =
        Np.zerosLike(a, Keywords.NONE.with("dtype", dtype).with("shape", shape))

    /** Returns a new array of zeros, with the type and shape of `a` unless others are given. Unlike NumPy, `emptyLike` holds zeros too. */
    public fun emptyLike(a: INDArray, dtype: DataType? = null, shape: LongArray? = null): INDArray =
        Np.emptyLike(a, Keywords.NONE.with("dtype", dtype).with("shape", shape))

    /** Returns a new array of ones, with the type and shape of `a` unless others are given. */
    public fun onesLike(a: INDArray, dtype: DataType? = null, shape: LongArray? = null): INDArray =
        Np.onesLike(a, Keywords.NONE.with("dtype", dtype).with("shape", shape))

    /** Returns a new array of `fillValue`, with the type and shape of `a` unless others are given. */
    public fun fullLike(a: INDArray, fillValue: INDArray, dtype: DataType? = null, shape: LongArray? = null): INDArray =
        Np.fullLike(a, fillValue, Keywords.NONE.with("dtype", dtype).with("shape", shape))

    /** Returns a new array of `fillValue`, with the type and shape of `a` unless others are given. */
    public fun fullLike(a: INDArray, fillValue: Number, dtype: DataType? = null, shape: LongArray? = null): INDArray =
        Np.fullLike(a, fillValue, Keywords.NONE.with("dtype", dtype).with("shape", shape))

    /** Returns a new vector from `start` up to but not including `stop`, `step` apart. One number alone is the stop, from 0. Without `dtype` it is LONG if all are integers, and else DOUBLE. */
    public fun arange(start: Number, stop: Number? = null, step: Number? = null, dtype: DataType? = null): INDArray =
        Np.arange(start, Keywords.NONE.with("stop", stop).with("step", step).with("dtype", dtype))

    /** Returns a new vector of `num` evenly spaced values. An integer type rounds them down. Unlike NumPy, the ends are numbers and not arrays. */
    public fun linspace(start: Double, stop: Double, num: Long? = null, endpoint: Boolean? = null, dtype: DataType? = null): INDArray =
        Np.linspace(start, stop, Keywords.NONE.with("num", num).with("endpoint", endpoint).with("dtype", dtype))

    /** Returns a new vector of `num` powers of `base`, whose exponents are evenly spaced. Unlike NumPy, the ends are numbers and not arrays. */
    public fun logspace(start: Double, stop: Double, num: Long? = null, endpoint: Boolean? = null, base: Double? = null, dtype: DataType? = null): INDArray =
        Np.logspace(start, stop, Keywords.NONE.with("num", num).with("endpoint", endpoint).with("base", base).with("dtype", dtype))

    /** Returns a new vector of `num` values with a constant ratio. Unlike NumPy, the ends are numbers and not arrays. */
    public fun geomspace(start: Double, stop: Double, num: Long? = null, endpoint: Boolean? = null, dtype: DataType? = null): INDArray =
        Np.geomspace(start, stop, Keywords.NONE.with("num", num).with("endpoint", endpoint).with("dtype", dtype))

    /** Returns a new matrix of `n` rows and `m` columns, or as many, with ones on diagonal `k`. */
    public fun eye(n: Long, m: Long? = null, k: Long? = null, dtype: DataType? = null): INDArray =
        Np.eye(n, Keywords.NONE.with("m", m).with("k", k).with("dtype", dtype))

    /** Returns a new identity matrix. */
    public fun identity(n: Long, dtype: DataType? = null): INDArray =
        Np.identity(n, Keywords.NONE.with("dtype", dtype))

    /** Returns a view of diagonal `k` of a matrix, or a new square matrix that has a vector there. Unlike NumPy, the view can be written. */
    public fun diag(v: INDArray, k: Long? = null): INDArray =
        Np.diag(v, Keywords.NONE.with("k", k))

    /** Returns a copy with zeros above diagonal `k` of the last two axes. */
    public fun tril(m: INDArray, k: Long? = null): INDArray =
        Np.tril(m, Keywords.NONE.with("k", k))

    /** Returns a copy with zeros below diagonal `k` of the last two axes. */
    public fun triu(m: INDArray, k: Long? = null): INDArray =
        Np.triu(m, Keywords.NONE.with("k", k))

    /** Returns new vectors of the rows and the columns on and below diagonal `k` of an `n` by `m` matrix, or a square. */
    public fun trilIndices(n: Long, k: Long? = null, m: Long? = null): List<INDArray> =
        Np.trilIndices(n, Keywords.NONE.with("k", k).with("m", m))

    /** Returns new vectors of the rows and the columns on and above diagonal `k` of an `n` by `m` matrix, or a square. */
    public fun triuIndices(n: Long, k: Long? = null, m: Long? = null): List<INDArray> =
        Np.triuIndices(n, Keywords.NONE.with("k", k).with("m", m))

    /** Returns a new array of coordinates for each vector of a grid. With the `indexing` `"xy"` the first runs along a row, and with `"ij"` down a column. With `sparse`, each is long only on its own axis. */
    public fun meshgrid(xi: List<INDArray>, indexing: String? = null, sparse: Boolean? = null): List<INDArray> =
        Np.meshgrid(xi, Keywords.NONE.with("indexing", indexing).with("sparse", sparse))

    /** Returns a new array of the Kronecker product. */
    public fun kron(a: INDArray, b: INDArray): INDArray =
        Np.kron(a, b)

    /** Returns a new array of `arrays` end to end along `axis`. Unlike NumPy, it never flattens them: use `ravel`. */
    public fun concat(arrays: List<INDArray>, axis: Int? = null): INDArray =
        Np.concat(arrays, Keywords.NONE.with("axis", axis))

    /** Returns a new array of `arrays` end to end along `axis`. Unlike NumPy, it never flattens them: use `ravel`. */
    public fun concatenate(arrays: List<INDArray>, axis: Int? = null): INDArray =
        Np.concatenate(arrays, Keywords.NONE.with("axis", axis))

    /** Returns a new array of `arrays`, all of one shape, along a new `axis`. */
    public fun stack(arrays: List<INDArray>, axis: Int? = null): INDArray =
        Np.stack(arrays, Keywords.NONE.with("axis", axis))

    /** Returns a new array of `arrays` along the first axis, with vectors as rows. */
    public fun vstack(arrays: List<INDArray>): INDArray =
        Np.vstack(arrays)

    /** Returns a new array of `arrays` along the second axis, or of vectors end to end. */
    public fun hstack(arrays: List<INDArray>): INDArray =
        Np.hstack(arrays)

    /** Returns a new array of `arrays` along the second axis, with vectors as columns. */
    public fun columnStack(arrays: List<INDArray>): INDArray =
        Np.columnStack(arrays)

    /** Returns a new array of rows of blocks. Unlike NumPy, the lists are always two deep. */
    public fun block(arrays: List<List<INDArray>>): INDArray =
        Np.block(arrays)

    /** Returns a new array with `values` after `arr` along `axis`. Without one, both are flattened. */
    public fun append(arr: INDArray, values: INDArray, axis: Int? = null): INDArray =
        Np.append(arr, values, Keywords.NONE.with("axis", axis))

    /** Returns a new array with `values` after `arr` along `axis`. Without one, both are flattened. */
    public fun append(arr: INDArray, values: Number, axis: Int? = null): INDArray =
        Np.append(arr, values, Keywords.NONE.with("axis", axis))

    /** Returns a new array with `values` before the slices along `axis`, or the elements, that `obj` names: an index, a vector of them or a mask. */
    public fun insert(arr: INDArray, obj: INDArray, values: INDArray, axis: Int? = null): INDArray =
        Np.insert(arr, obj, values, Keywords.NONE.with("axis", axis))

    /** Returns a new array with `values` before the slices along `axis`, or the elements, that `obj` names: an index, a vector of them or a mask. */
    public fun insert(arr: INDArray, obj: INDArray, values: Number, axis: Int? = null): INDArray =
        Np.insert(arr, obj, values, Keywords.NONE.with("axis", axis))

    /** Returns a new array with `values` before the slices along `axis`, or the elements, that `obj` names: an index, a vector of them or a mask. */
    public fun insert(arr: INDArray, obj: Number, values: INDArray, axis: Int? = null): INDArray =
        Np.insert(arr, obj, values, Keywords.NONE.with("axis", axis))

    /** Returns a new array with `values` before the slices along `axis`, or the elements, that `obj` names: an index, a vector of them or a mask. */
    public fun insert(arr: INDArray, obj: Number, values: Number, axis: Int? = null): INDArray =
        Np.insert(arr, obj, values, Keywords.NONE.with("axis", axis))

    /** Returns a new array without the slices along `axis`, or the elements, that `obj` names: an index, an array of them or a mask. */
    public fun delete(arr: INDArray, obj: INDArray, axis: Int? = null): INDArray =
        Np.delete(arr, obj, Keywords.NONE.with("axis", axis))

    /** Returns a new array without the slices along `axis`, or the elements, that `obj` names: an index, an array of them or a mask. */
    public fun delete(arr: INDArray, obj: Number, axis: Int? = null): INDArray =
        Np.delete(arr, obj, Keywords.NONE.with("axis", axis))

    /** Returns a new array with a border. `padWidth` is one width, a pair for before and after, or a pair for each axis. Unlike NumPy, the modes are `"constant"`, `"edge"`, `"wrap"`, `"reflect"` and `"symmetric"` only, and `constantValues` is one number, which the type must hold. */
    public fun pad(array: INDArray, padWidth: INDArray, mode: String? = null, constantValues: Number? = null): INDArray =
        Np.pad(array, padWidth, Keywords.NONE.with("mode", mode).with("constantValues", constantValues))

    /** Returns a new array with a border. `padWidth` is one width, a pair for before and after, or a pair for each axis. Unlike NumPy, the modes are `"constant"`, `"edge"`, `"wrap"`, `"reflect"` and `"symmetric"` only, and `constantValues` is one number, which the type must hold. */
    public fun pad(array: INDArray, padWidth: Number, mode: String? = null, constantValues: Number? = null): INDArray =
        Np.pad(array, padWidth, Keywords.NONE.with("mode", mode).with("constantValues", constantValues))

    /** Returns a view of each slice along `axis`, without that axis. */
    public fun unstack(x: INDArray, axis: Int? = null): List<INDArray> =
        Np.unstack(x, Keywords.NONE.with("axis", axis))

    /** Returns views of a number of equal parts along `axis`, or of the parts between a vector's indices. */
    public fun split(ary: INDArray, indicesOrSections: INDArray, axis: Int? = null): List<INDArray> =
        Np.split(ary, indicesOrSections, Keywords.NONE.with("axis", axis))

    /** Returns views of a number of equal parts along `axis`, or of the parts between a vector's indices. */
    public fun split(ary: INDArray, indicesOrSections: Number, axis: Int? = null): List<INDArray> =
        Np.split(ary, indicesOrSections, Keywords.NONE.with("axis", axis))

    /** Returns views as `split` does, but the first of a number of parts may be longer by one. */
    public fun arraySplit(ary: INDArray, indicesOrSections: INDArray, axis: Int? = null): List<INDArray> =
        Np.arraySplit(ary, indicesOrSections, Keywords.NONE.with("axis", axis))

    /** Returns views as `split` does, but the first of a number of parts may be longer by one. */
    public fun arraySplit(ary: INDArray, indicesOrSections: Number, axis: Int? = null): List<INDArray> =
        Np.arraySplit(ary, indicesOrSections, Keywords.NONE.with("axis", axis))

    /** Returns a view with at least one axis. */
    public fun atleast1d(a: INDArray): INDArray =
        Np.atleast1d(a)

    /** Returns a view with at least two axes. A vector becomes a row. */
    public fun atleast2d(a: INDArray): INDArray =
        Np.atleast2d(a)

    /** Returns a view of the elements, counted in `order`, in `shape`, or a copy if there is no such view. One size may be -1. If `copy` is given, the result is always a copy, or never. */
    public fun reshape(a: INDArray, shape: LongArray, order: String? = null, copy: Boolean? = null): INDArray =
        Np.reshape(a, shape, Keywords.NONE.with("order", order).with("copy", copy))

    /** Returns the elements, counted in `order`, as a vector: a view if they lie side by side, and else a copy. Unlike NumPy, the order is `"C"` or `"F"` only. */
    public fun ravel(a: INDArray, order: String? = null): INDArray =
        Np.ravel(a, Keywords.NONE.with("order", order))

    /** Returns a view with the axes in the order `axes`, or in reverse. */
    public fun transpose(a: INDArray, axes: IntArray? = null): INDArray =
        Np.transpose(a, Keywords.NONE.with("axes", axes))

    /** Returns a view with the axes in the order `axes`, or in reverse. */
    public fun permuteDims(a: INDArray, axes: IntArray? = null): INDArray =
        Np.permuteDims(a, Keywords.NONE.with("axes", axes))

    /** Returns a view with the last two axes exchanged. */
    public fun matrixTranspose(x: INDArray): INDArray =
        Np.matrixTranspose(x)

    /** Returns a view with two axes exchanged. */
    public fun swapaxes(a: INDArray, axis1: Int, axis2: Int): INDArray =
        Np.swapaxes(a, axis1, axis2)

    /** Returns a view with the axis `source` at the place `destination`, and the others in their order. */
    public fun moveaxis(a: INDArray, source: Int, destination: Int): INDArray =
        Np.moveaxis(a, source, destination)

    /** Returns a view with the axes `source` at the places `destination`, and the others in their order. */
    public fun moveaxis(a: INDArray, source: IntArray, vararg destination: Int): INDArray =
        Np.moveaxis(a, source, *destination)

    /** Returns a view with a new axis of size 1 at each place `axis` of the result. */
    public fun expandDims(a: INDArray, vararg axis: Int): INDArray =
        Np.expandDims(a, *axis)

    /** Returns a view without `axis`, which must have size 1, or without all such axes. */
    public fun squeeze(a: INDArray, axis: Int? = null, axes: IntArray? = null): INDArray =
        Np.squeeze(a, Keywords.NONE.with("axis", axis ?: axes))

    /** Returns a view that is reversed along `axis`, or along all axes. */
    public fun flip(m: INDArray, axis: Int? = null, axes: IntArray? = null): INDArray =
        Np.flip(m, Keywords.NONE.with("axis", axis ?: axes))

    /** Returns a new array with the elements moved round by `shift` along `axis`, or counted in c order. Several axes take one shift, or a vector of them. */
    public fun roll(a: INDArray, shift: INDArray, axis: Int? = null, axes: IntArray? = null): INDArray =
        Np.roll(a, shift, Keywords.NONE.with("axis", axis ?: axes))

    /** Returns a new array with the elements moved round by `shift` along `axis`, or counted in c order. Several axes take one shift, or a vector of them. */
    public fun roll(a: INDArray, shift: Number, axis: Int? = null, axes: IntArray? = null): INDArray =
        Np.roll(a, shift, Keywords.NONE.with("axis", axis ?: axes))

    /** Returns a view that is turned by `k` right angles, from the first of `axes` towards the second. Those are 0 and 1 unless they are given. */
    public fun rot90(m: INDArray, k: Long? = null, axes: IntArray? = null): INDArray =
        Np.rot90(m, Keywords.NONE.with("k", k).with("axes", axes))

    /** Returns a new array with each slice along `axis`, or each element, repeated. `repeats` is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are not of an integer type, and negative ones for an empty array too. */
    public fun repeat(a: INDArray, repeats: INDArray, axis: Int? = null): INDArray =
        Np.repeat(a, repeats, Keywords.NONE.with("axis", axis))

    /** Returns a new array with each slice along `axis`, or each element, repeated. `repeats` is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are not of an integer type, and negative ones for an empty array too. */
    public fun repeat(a: INDArray, repeats: Number, axis: Int? = null): INDArray =
        Np.repeat(a, repeats, Keywords.NONE.with("axis", axis))

    /** Returns a new array of whole copies of `a`, `reps` of them along the last axes. */
    public fun tile(a: INDArray, vararg reps: Long): INDArray =
        Np.tile(a, *reps)

    /** Returns a view in `shape`. If it repeats elements, it cannot be written. Unlike NumPy, one that repeats none can. */
    public fun broadcastTo(array: INDArray, vararg shape: Long): INDArray =
        Np.broadcastTo(array, *shape)

    /** Returns a view of each array in the shape that all broadcast to. */
    public fun broadcastArrays(arrays: List<INDArray>): List<INDArray> =
        Np.broadcastArrays(arrays)

    /** Returns a view of every window along `axis`, or along all axes, with the windows' own axes last. `windowShape` is a size, or a vector of one for each axis. If windows overlap, it cannot be written. */
    public fun slidingWindowView(x: INDArray, windowShape: INDArray, axis: Int? = null, axes: IntArray? = null): INDArray =
        Np.slidingWindowView(x, windowShape, Keywords.NONE.with("axis", axis ?: axes))

    /** Returns a view of every window along `axis`, or along all axes, with the windows' own axes last. `windowShape` is a size, or a vector of one for each axis. If windows overlap, it cannot be written. */
    public fun slidingWindowView(x: INDArray, windowShape: Number, axis: Int? = null, axes: IntArray? = null): INDArray =
        Np.slidingWindowView(x, windowShape, Keywords.NONE.with("axis", axis ?: axes))

    /** Returns a new array of the slices along `axis`, or the elements in c order, at `indices`. For an index outside the axis, `mode` is `"raise"`, `"wrap"` or `"clip"`. Unlike NumPy, it checks the indices of an empty array too. */
    public fun take(a: INDArray, indices: INDArray, axis: Int? = null, mode: String? = null): INDArray =
        Np.take(a, indices, Keywords.NONE.with("axis", axis).with("mode", mode))

    /** Returns a new array of the slices along `axis`, or the elements in c order, at `indices`. For an index outside the axis, `mode` is `"raise"`, `"wrap"` or `"clip"`. Unlike NumPy, it checks the indices of an empty array too. */
    public fun take(a: INDArray, indices: Number, axis: Int? = null, mode: String? = null): INDArray =
        Np.take(a, indices, Keywords.NONE.with("axis", axis).with("mode", mode))

    /** Returns a new array that has, from each lane along `axis`, the elements at that lane's `indices`, such as `argsort` gives. The other axes broadcast. */
    public fun takeAlongAxis(arr: INDArray, indices: INDArray, axis: Int? = null): INDArray =
        Np.takeAlongAxis(arr, indices, Keywords.NONE.with("axis", axis))

    /** Writes `values`, broadcast, to the elements of `arr` that `takeAlongAxis` reads. */
    public fun putAlongAxis(arr: INDArray, indices: INDArray, values: INDArray, axis: Int): Unit =
        Np.putAlongAxis(arr, indices, values, axis)

    /** Writes `values`, broadcast, to the elements of `arr` that `takeAlongAxis` reads. */
    public fun putAlongAxis(arr: INDArray, indices: INDArray, values: Number, axis: Int): Unit =
        Np.putAlongAxis(arr, indices, values, axis)

    /** Writes the elements of `val`, over and over, to the main diagonal of `a`. With `wrap`, the diagonal of a tall matrix starts again. */
    public fun fillDiagonal(a: INDArray, `val`: INDArray, wrap: Boolean? = null): Unit =
        Np.fillDiagonal(a, `val`, Keywords.NONE.with("wrap", wrap))

    /** Writes the elements of `val`, over and over, to the main diagonal of `a`. With `wrap`, the diagonal of a tall matrix starts again. */
    public fun fillDiagonal(a: INDArray, `val`: Number, wrap: Boolean? = null): Unit =
        Np.fillDiagonal(a, `val`, Keywords.NONE.with("wrap", wrap))

    /** Adds `b` to the slices of `a` at `indices`, once for each time that they are named. It is NumPy's `add.at`. Unlike NumPy, it refuses to add floats to integers, and converts `b` to the type of `a` before adding. */
    public fun addAt(a: INDArray, indices: INDArray, b: INDArray): Unit =
        Np.addAt(a, indices, b)

    /** Adds `b` to the slices of `a` at `indices`, once for each time that they are named. It is NumPy's `add.at`. Unlike NumPy, it refuses to add floats to integers, and converts `b` to the type of `a` before adding. */
    public fun addAt(a: INDArray, indices: INDArray, b: Number): Unit =
        Np.addAt(a, indices, b)

    /** Adds `b` to the parts of `a` that `indices`, an array for each leading axis, name together, once for each time that they are named. */
    public fun addAt(a: INDArray, indices: List<INDArray>, b: INDArray): Unit =
        Np.addAt(a, indices, b)

    /** Adds `b` to the parts of `a` that `indices`, an array for each leading axis, name together, once for each time that they are named. */
    public fun addAt(a: INDArray, indices: List<INDArray>, b: Number): Unit =
        Np.addAt(a, indices, b)

    /** Returns a new array for each axis of `shape`, of the index there of the elements that `indices` count to. */
    public fun unravelIndex(indices: INDArray, shape: LongArray, order: String? = null): List<INDArray> =
        Np.unravelIndex(indices, shape, Keywords.NONE.with("order", order))

    /** Returns a new array for each axis of `shape`, of the index there of the elements that `indices` count to. */
    public fun unravelIndex(indices: Number, shape: LongArray, order: String? = null): List<INDArray> =
        Np.unravelIndex(indices, shape, Keywords.NONE.with("order", order))

    /** Returns a new array of the numbers of the elements of the shape `dims` that an array for each axis names. For an index outside its axis, `mode` is `"raise"`, `"wrap"` or `"clip"`. */
    public fun ravelMultiIndex(multiIndex: List<INDArray>, dims: LongArray, mode: String? = null, order: String? = null): INDArray =
        Np.ravelMultiIndex(multiIndex, dims, Keywords.NONE.with("mode", mode).with("order", order))

    /** Returns a new array that has at each place the choice of the first condition that holds there, or else `defaultValue`, or 0. Unlike NumPy, that keyword is not called `default`, and the result's type must hold it. */
    public fun select(condlist: List<INDArray>, choicelist: List<INDArray>, defaultValue: Any? = null): INDArray =
        Np.select(condlist, choicelist, Keywords.NONE.with("defaultValue", defaultValue))

    /** Returns a new vector for each axis, of the indices of the elements that are not zero. */
    public fun nonzero(a: INDArray): List<INDArray> =
        Np.nonzero(a)

    /** Returns a new matrix with a row of indices for each element that is not zero. */
    public fun argwhere(a: INDArray): INDArray =
        Np.argwhere(a)

    /** Returns a new vector of the places, counted in c order, of the elements that are not zero. */
    public fun flatnonzero(a: INDArray): INDArray =
        Np.flatnonzero(a)

    /** Returns a copy that is sorted along `axis`, with NaN last in either direction. `stable` changes nothing. Unlike NumPy, it never flattens the array: use `ravel`. */
    public fun sort(a: INDArray, axis: Int? = null, descending: Boolean? = null, stable: Boolean? = null): INDArray =
        Np.sort(a, Keywords.NONE.with("axis", axis).with("descending", descending).with("stable", stable))

    /** Returns a new array of the indices along `axis` that sort `a`, with NaN last in either direction. Unlike NumPy, equal elements keep their order whatever `stable` is. */
    public fun argsort(a: INDArray, axis: Int? = null, descending: Boolean? = null, stable: Boolean? = null): INDArray =
        Np.argsort(a, Keywords.NONE.with("axis", axis).with("descending", descending).with("stable", stable))

    /** Returns a copy in which each element at `kth` along `axis` has none greater before it and none less after it. Unlike NumPy, it sorts the whole axis to get there. */
    public fun partition(a: INDArray, kth: INDArray, axis: Int? = null): INDArray =
        Np.partition(a, kth, Keywords.NONE.with("axis", axis))

    /** Returns a copy in which each element at `kth` along `axis` has none greater before it and none less after it. Unlike NumPy, it sorts the whole axis to get there. */
    public fun partition(a: INDArray, kth: Number, axis: Int? = null): INDArray =
        Np.partition(a, kth, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the indices along `axis` that partition `a`. Unlike NumPy, they sort the whole axis. */
    public fun argpartition(a: INDArray, kth: INDArray, axis: Int? = null): INDArray =
        Np.argpartition(a, kth, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the indices along `axis` that partition `a`. Unlike NumPy, they sort the whole axis. */
    public fun argpartition(a: INDArray, kth: Number, axis: Int? = null): INDArray =
        Np.argpartition(a, kth, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the indices along `axis` that sort by the last of `keys`, then by the one before, and so on. Unlike NumPy, the keys are never the rows of one matrix: use `unstack`. */
    public fun lexsort(keys: List<INDArray>, axis: Int? = null): INDArray =
        Np.lexsort(keys, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the index at which each of `v` belongs in the sorted vector `a`: on the `"left"` or the `"right"` of equal elements. `sorter` has the indices that sort `a`, if it is not sorted. */
    public fun searchsorted(a: INDArray, v: INDArray, side: String? = null, sorter: INDArray? = null): INDArray =
        Np.searchsorted(a, v, Keywords.NONE.with("side", side).with("sorter", sorter))

    /** Returns a new array of the index at which each of `v` belongs in the sorted vector `a`: on the `"left"` or the `"right"` of equal elements. `sorter` has the indices that sort `a`, if it is not sorted. */
    public fun searchsorted(a: INDArray, v: Number, side: String? = null, sorter: INDArray? = null): INDArray =
        Np.searchsorted(a, v, Keywords.NONE.with("side", side).with("sorter", sorter))

    /** Returns a new array of the distinct elements, or the distinct slices along `axis`, ascending. Unlike NumPy, it has no `return_` keywords: use `uniqueCounts`, `uniqueInverse` or `uniqueAll`. */
    public fun unique(ar: INDArray, axis: Int? = null, equalNan: Boolean? = null): INDArray =
        Np.unique(ar, Keywords.NONE.with("axis", axis).with("equalNan", equalNan))

    /** Returns a new vector of the distinct elements, with each NaN apart. Unlike NumPy, they always ascend. */
    public fun uniqueValues(x: INDArray): INDArray =
        Np.uniqueValues(x)

    /** Returns new vectors of the distinct elements, ascending and with each NaN apart, and of their counts. */
    public fun uniqueCounts(x: INDArray): UniqueCountsResult =
        Np.uniqueCounts(x)

    /** Returns new arrays of the distinct elements, ascending and with each NaN apart, and of the index among them of each element. */
    public fun uniqueInverse(x: INDArray): UniqueInverseResult =
        Np.uniqueInverse(x)

    /** Returns new arrays of all that `uniqueCounts` and `uniqueInverse` give, and of where each value first occurs. */
    public fun uniqueAll(x: INDArray): UniqueAllResult =
        Np.uniqueAll(x)

    /** Returns a new BOOL array of whether each `element` is among `testElements`, or with `invert` is not. */
    public fun isin(element: INDArray, testElements: INDArray, invert: Boolean? = null): INDArray =
        Np.isin(element, testElements, Keywords.NONE.with("invert", invert))

    /** Returns a new BOOL array of whether each `element` is among `testElements`, or with `invert` is not. */
    public fun isin(element: Number, testElements: INDArray, invert: Boolean? = null): INDArray =
        Np.isin(element, testElements, Keywords.NONE.with("invert", invert))

    /** Returns a new vector of the distinct elements that are in both arrays, ascending. */
    public fun intersect1d(ar1: INDArray, ar2: INDArray): INDArray =
        Np.intersect1d(ar1, ar2)

    /** Returns a new vector of the distinct elements that are in either array, ascending. */
    public fun union1d(ar1: INDArray, ar2: INDArray): INDArray =
        Np.union1d(ar1, ar2)

    /** Returns a new vector of the distinct elements of `ar1` that are not in `ar2`, ascending. With `assumeUnique` they keep their order. */
    public fun setdiff1d(ar1: INDArray, ar2: INDArray, assumeUnique: Boolean? = null): INDArray =
        Np.setdiff1d(ar1, ar2, Keywords.NONE.with("assumeUnique", assumeUnique))

    /** Returns a new vector of the convolution of two vectors. `mode` is `"full"` for every overlap, `"same"` for the length of the longer, or `"valid"` for whole overlaps. */
    public fun convolve(a: INDArray, v: INDArray, mode: String? = null): INDArray =
        Np.convolve(a, v, Keywords.NONE.with("mode", mode))

    /** Returns a new vector of the convolution of two vectors. `mode` is `"full"` for every overlap, `"same"` for the length of the longer, or `"valid"` for whole overlaps. */
    public fun convolve(a: INDArray, v: ComplexArray, mode: String? = null): ComplexArray =
        Np.convolve(a, v, Keywords.NONE.with("mode", mode))

    /** Returns a new vector of the convolution of two vectors. `mode` is `"full"` for every overlap, `"same"` for the length of the longer, or `"valid"` for whole overlaps. */
    public fun convolve(a: ComplexArray, v: INDArray, mode: String? = null): ComplexArray =
        Np.convolve(a, v, Keywords.NONE.with("mode", mode))

    /** Returns a new vector of the convolution of two vectors. `mode` is `"full"` for every overlap, `"same"` for the length of the longer, or `"valid"` for whole overlaps. */
    public fun convolve(a: ComplexArray, v: ComplexArray, mode: String? = null): ComplexArray =
        Np.convolve(a, v, Keywords.NONE.with("mode", mode))

    /** Returns a new vector of the sums of `a[n + k] * conj(v[n])`. `mode` is `"full"` for every overlap, `"same"` for the length of the longer, or `"valid"` for whole overlaps. */
    public fun correlate(a: INDArray, v: INDArray, mode: String? = null): INDArray =
        Np.correlate(a, v, Keywords.NONE.with("mode", mode))

    /** Returns a new vector of the sums of `a[n + k] * conj(v[n])`. `mode` is `"full"` for every overlap, `"same"` for the length of the longer, or `"valid"` for whole overlaps. */
    public fun correlate(a: INDArray, v: ComplexArray, mode: String? = null): ComplexArray =
        Np.correlate(a, v, Keywords.NONE.with("mode", mode))

    /** Returns a new vector of the sums of `a[n + k] * conj(v[n])`. `mode` is `"full"` for every overlap, `"same"` for the length of the longer, or `"valid"` for whole overlaps. */
    public fun correlate(a: ComplexArray, v: INDArray, mode: String? = null): ComplexArray =
        Np.correlate(a, v, Keywords.NONE.with("mode", mode))

    /** Returns a new vector of the sums of `a[n + k] * conj(v[n])`. `mode` is `"full"` for every overlap, `"same"` for the length of the longer, or `"valid"` for whole overlaps. */
    public fun correlate(a: ComplexArray, v: ComplexArray, mode: String? = null): ComplexArray =
        Np.correlate(a, v, Keywords.NONE.with("mode", mode))

    /** Returns a new DOUBLE array of the broken line through the points `(xp, fp)`, at `x`. `xp` must ascend, unless there is a `period`. Outside it the result is `left` or `right`, by default the nearest `fp`. */
    public fun interp(x: INDArray, xp: INDArray, fp: INDArray, left: Double? = null, right: Double? = null, period: Double? = null): INDArray =
        Np.interp(x, xp, fp, Keywords.NONE.with("left", left).with("right", right).with("period", period))

    /** Returns a new DOUBLE array of the broken line through the points `(xp, fp)`, at `x`. `xp` must ascend, unless there is a `period`. Outside it the result is `left` or `right`, by default the nearest `fp`. */
    public fun interp(x: Number, xp: INDArray, fp: INDArray, left: Double? = null, right: Double? = null, period: Double? = null): INDArray =
        Np.interp(x, xp, fp, Keywords.NONE.with("left", left).with("right", right).with("period", period))

    /** Returns a new array of the derivative by central differences. `spacing` is the distance between samples, by default 1, or their coordinates. Unlike NumPy, it gives one axis's derivative in a call, so an array of several needs `axis`. */
    public fun gradient(f: INDArray, spacing: Any? = null, axis: Int? = null, edgeOrder: Int? = null): INDArray =
        Np.gradient(f, Keywords.NONE.with("spacing", spacing).with("axis", axis).with("edgeOrder", edgeOrder))

    /** Returns a new array of the integral along `axis` by the trapezoid rule, of samples at `x` or else `dx` apart. Unlike NumPy, it does not let the sum of two integer or BOOL samples wrap. */
    public fun trapezoid(y: INDArray, x: INDArray? = null, dx: Double? = null, axis: Int? = null): INDArray =
        Np.trapezoid(y, Keywords.NONE.with("x", x).with("dx", dx).with("axis", axis))

    /** Returns a new DOUBLE array of the least-squares polynomial of degree `deg` for each column of `y`, the highest power first. `w` weighs the residuals before they are squared. Unlike NumPy, it refuses NaN and infinities in `y` too, and has neither `full` nor `cov`. */
    public fun polyfit(x: INDArray, y: INDArray, deg: Long, rcond: Double? = null, w: INDArray? = null): INDArray =
        Np.polyfit(x, y, deg, Keywords.NONE.with("rcond", rcond).with("w", w))

    /** Returns a new array of the polynomial with the coefficients `p`, the highest power first, at `x`. */
    public fun polyval(p: INDArray, x: INDArray): INDArray =
        Np.polyval(p, x)

    /** Returns a new array of the polynomial with the coefficients `p`, the highest power first, at `x`. */
    public fun polyval(p: INDArray, x: Number): INDArray =
        Np.polyval(p, x)

    /** Returns a new array of the products summed over the last axis of `a` and the last but one of `b`, or its only one. An operand of rank 0 scales the other. */
    public fun dot(a: INDArray, b: INDArray): INDArray =
        Np.dot(a, b)

    /** Returns a new array of the products summed over the last axis of `a` and the last but one of `b`, or its only one. An operand of rank 0 scales the other. */
    public fun dot(a: INDArray, b: ComplexArray): ComplexArray =
        Np.dot(a, b)

    /** Returns a new array of the products summed over the last axis of `a` and the last but one of `b`, or its only one. An operand of rank 0 scales the other. */
    public fun dot(a: ComplexArray, b: INDArray): ComplexArray =
        Np.dot(a, b)

    /** Returns a new array of the products summed over the last axis of `a` and the last but one of `b`, or its only one. An operand of rank 0 scales the other. */
    public fun dot(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.dot(a, b)

    /** Returns a new array of the products summed over the last axis of each operand. */
    public fun inner(a: INDArray, b: INDArray): INDArray =
        Np.inner(a, b)

    /** Returns a new array of the products summed over the last axis of each operand. */
    public fun inner(a: INDArray, b: ComplexArray): ComplexArray =
        Np.inner(a, b)

    /** Returns a new array of the products summed over the last axis of each operand. */
    public fun inner(a: ComplexArray, b: INDArray): ComplexArray =
        Np.inner(a, b)

    /** Returns a new array of the products summed over the last axis of each operand. */
    public fun inner(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.inner(a, b)

    /** Returns a new matrix of each element of `a` times each of `b`, both counted in c order. */
    public fun outer(a: INDArray, b: INDArray): INDArray =
        Np.outer(a, b)

    /** Returns a new matrix of each element of `a` times each of `b`, both counted in c order. */
    public fun outer(a: INDArray, b: ComplexArray): ComplexArray =
        Np.outer(a, b)

    /** Returns a new matrix of each element of `a` times each of `b`, both counted in c order. */
    public fun outer(a: ComplexArray, b: INDArray): ComplexArray =
        Np.outer(a, b)

    /** Returns a new matrix of each element of `a` times each of `b`, both counted in c order. */
    public fun outer(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.outer(a, b)

    /** Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped. */
    public fun matmul(a: INDArray, b: INDArray): INDArray =
        Np.matmul(a, b)

    /** Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped. */
    public fun matmul(a: INDArray, b: ComplexArray): ComplexArray =
        Np.matmul(a, b)

    /** Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped. */
    public fun matmul(a: ComplexArray, b: INDArray): ComplexArray =
        Np.matmul(a, b)

    /** Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped. */
    public fun matmul(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.matmul(a, b)

    /** Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`. */
    public fun tensordot(a: INDArray, b: INDArray, axes: Int? = null): INDArray =
        Np.tensordot(a, b, Keywords.NONE.with("axes", axes))

    /** Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`. */
    public fun tensordot(a: INDArray, b: ComplexArray, axes: Int? = null): ComplexArray =
        Np.tensordot(a, b, Keywords.NONE.with("axes", axes))

    /** Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`. */
    public fun tensordot(a: ComplexArray, b: INDArray, axes: Int? = null): ComplexArray =
        Np.tensordot(a, b, Keywords.NONE.with("axes", axes))

    /** Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`. */
    public fun tensordot(a: ComplexArray, b: ComplexArray, axes: Int? = null): ComplexArray =
        Np.tensordot(a, b, Keywords.NONE.with("axes", axes))

    /** Returns a new array of the products summed over each pair of `axesA` and `axesB`. Unlike NumPy, it takes the two lists of axes as two arguments. */
    public fun tensordot(a: INDArray, b: INDArray, axesA: IntArray, vararg axesB: Int): INDArray =
        Np.tensordot(a, b, axesA, *axesB)

    /** Returns a new array of the products summed over each pair of `axesA` and `axesB`. Unlike NumPy, it takes the two lists of axes as two arguments. */
    public fun tensordot(a: INDArray, b: ComplexArray, axesA: IntArray, vararg axesB: Int): ComplexArray =
        Np.tensordot(a, b, axesA, *axesB)

    /** Returns a new array of the products summed over each pair of `axesA` and `axesB`. Unlike NumPy, it takes the two lists of axes as two arguments. */
    public fun tensordot(a: ComplexArray, b: INDArray, axesA: IntArray, vararg axesB: Int): ComplexArray =
        Np.tensordot(a, b, axesA, *axesB)

    /** Returns a new array of the products summed over each pair of `axesA` and `axesB`. Unlike NumPy, it takes the two lists of axes as two arguments. */
    public fun tensordot(a: ComplexArray, b: ComplexArray, axesA: IntArray, vararg axesB: Int): ComplexArray =
        Np.tensordot(a, b, axesA, *axesB)

    /** Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast. */
    public fun vecdot(a: INDArray, b: INDArray, axis: Int? = null): INDArray =
        Np.vecdot(a, b, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast. */
    public fun vecdot(a: INDArray, b: ComplexArray, axis: Int? = null): ComplexArray =
        Np.vecdot(a, b, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast. */
    public fun vecdot(a: ComplexArray, b: INDArray, axis: Int? = null): ComplexArray =
        Np.vecdot(a, b, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast. */
    public fun vecdot(a: ComplexArray, b: ComplexArray, axis: Int? = null): ComplexArray =
        Np.vecdot(a, b, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the sum that `subscripts` describes, such as `"bij,bjk"`. Unlike NumPy, it never returns a view, always chooses the order of the products, and takes real arrays only. */
    public fun einsum(subscripts: String, operands: List<INDArray>): INDArray =
        Np.einsum(subscripts, operands)

    /** Returns a new array of the sums of the diagonals, `offset` above the main one. Integers are summed in 64 bits. */
    public fun trace(a: INDArray, offset: Long? = null, axis1: Int? = null, axis2: Int? = null, dtype: DataType? = null): INDArray =
        Np.trace(a, Keywords.NONE.with("offset", offset).with("axis1", axis1).with("axis2", axis2).with("dtype", dtype))

    /** Returns a new array of the sums of the diagonals, `offset` above the main one. Integers are summed in 64 bits. */
    public fun trace(a: ComplexArray, offset: Long? = null, axis1: Int? = null, axis2: Int? = null, dtype: DataType? = null): ComplexArray =
        Np.trace(a, Keywords.NONE.with("offset", offset).with("axis1", axis1).with("axis2", axis2).with("dtype", dtype))

    /** Returns a view without `axis1` and `axis2`, whose last axis is their diagonal, `offset` above the main one. Unlike NumPy, the view can be written. */
    public fun diagonal(a: INDArray, offset: Long? = null, axis1: Int? = null, axis2: Int? = null): INDArray =
        Np.diagonal(a, Keywords.NONE.with("offset", offset).with("axis1", axis1).with("axis2", axis2))

    /** Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two elements. */
    public fun cross(a: INDArray, b: INDArray, axis: Int? = null): INDArray =
        Np.cross(a, b, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two elements. */
    public fun cross(a: INDArray, b: ComplexArray, axis: Int? = null): ComplexArray =
        Np.cross(a, b, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two elements. */
    public fun cross(a: ComplexArray, b: INDArray, axis: Int? = null): ComplexArray =
        Np.cross(a, b, Keywords.NONE.with("axis", axis))

    /** Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two elements. */
    public fun cross(a: ComplexArray, b: ComplexArray, axis: Int? = null): ComplexArray =
        Np.cross(a, b, Keywords.NONE.with("axis", axis))

    /** Returns whether `x` is a complex array. */
    public fun iscomplexobj(x: INDArray): Boolean =
        Np.iscomplexobj(x)

    /** Returns whether `x` is a complex array. */
    public fun iscomplexobj(x: ComplexArray): Boolean =
        Np.iscomplexobj(x)

    /** Returns a view of the real parts. */
    public fun real(x: INDArray): INDArray =
        Np.real(x)

    /** Returns a view of the real parts. */
    public fun real(x: ComplexArray): INDArray =
        Np.real(x)

    /** Returns a view of the imaginary parts, or for a real array a new one of zeros. */
    public fun imag(x: INDArray): INDArray =
        Np.imag(x)

    /** Returns a view of the imaginary parts, or for a real array a new one of zeros. */
    public fun imag(x: ComplexArray): INDArray =
        Np.imag(x)

    /** Returns a new array of the complex conjugate of each element. */
    public fun conj(x: INDArray): INDArray =
        Np.conj(x)

    /** Returns a new array of the complex conjugate of each element. */
    public fun conj(x: ComplexArray): ComplexArray =
        Np.conj(x)

    /** Returns a new array of the complex conjugate of each element. */
    public fun conjugate(x: INDArray): INDArray =
        Np.conjugate(x)

    /** Returns a new array of the complex conjugate of each element. */
    public fun conjugate(x: ComplexArray): ComplexArray =
        Np.conjugate(x)

    /** Returns a new real array of the angle of each element, from -pi to pi, or with `deg` in degrees. */
    public fun angle(z: INDArray, deg: Boolean? = null): INDArray =
        Np.angle(z, Keywords.NONE.with("deg", deg))

    /** Returns a new real array of the angle of each element, from -pi to pi, or with `deg` in degrees. */
    public fun angle(z: ComplexArray, deg: Boolean? = null): INDArray =
        Np.angle(z, Keywords.NONE.with("deg", deg))

    /** Returns a new real array of the magnitude of each element. */
    public fun abs(x: ComplexArray): INDArray =
        Np.abs(x)

    /** Returns a new real array of the magnitude of each element. */
    public fun absolute(x: ComplexArray): INDArray =
        Np.absolute(x)

    /** Returns a new array of e to the power of each element. */
    public fun exp(x: ComplexArray): ComplexArray =
        Np.exp(x)

    /** Returns a new array of the square roots whose real parts are not negative. */
    public fun sqrt(x: ComplexArray): ComplexArray =
        Np.sqrt(x)

    /** Returns a new array of the natural logarithms whose imaginary parts are from -pi to pi. */
    public fun log(x: ComplexArray): ComplexArray =
        Np.log(x)

    /** Returns a new array of the sums, broadcasting. */
    public fun add(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.add(a, b)

    /** Returns a new array of the sums of complex and real values, broadcasting. */
    public fun add(a: ComplexArray, b: INDArray): ComplexArray =
        Np.add(a, b)

    /** Returns a new array of the sums of complex and real values, broadcasting. */
    public fun add(a: ComplexArray, b: Number): ComplexArray =
        Np.add(a, b)

    /** Returns a new array of the sums of real and complex values, broadcasting. */
    public fun add(a: INDArray, b: ComplexArray): ComplexArray =
        Np.add(a, b)

    /** Returns a new array of the sums of real and complex values, broadcasting. */
    public fun add(a: Number, b: ComplexArray): ComplexArray =
        Np.add(a, b)

    /** Returns a new array of the differences, broadcasting. */
    public fun subtract(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.subtract(a, b)

    /** Returns a new array of the differences of complex and real values, broadcasting. */
    public fun subtract(a: ComplexArray, b: INDArray): ComplexArray =
        Np.subtract(a, b)

    /** Returns a new array of the differences of complex and real values, broadcasting. */
    public fun subtract(a: ComplexArray, b: Number): ComplexArray =
        Np.subtract(a, b)

    /** Returns a new array of the differences of real and complex values, broadcasting. */
    public fun subtract(a: INDArray, b: ComplexArray): ComplexArray =
        Np.subtract(a, b)

    /** Returns a new array of the differences of real and complex values, broadcasting. */
    public fun subtract(a: Number, b: ComplexArray): ComplexArray =
        Np.subtract(a, b)

    /** Returns a new array of the products, broadcasting. */
    public fun multiply(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.multiply(a, b)

    /** Returns a new array of the products of complex and real values, broadcasting. */
    public fun multiply(a: ComplexArray, b: INDArray): ComplexArray =
        Np.multiply(a, b)

    /** Returns a new array of the products of complex and real values, broadcasting. */
    public fun multiply(a: ComplexArray, b: Number): ComplexArray =
        Np.multiply(a, b)

    /** Returns a new array of the products of real and complex values, broadcasting. */
    public fun multiply(a: INDArray, b: ComplexArray): ComplexArray =
        Np.multiply(a, b)

    /** Returns a new array of the products of real and complex values, broadcasting. */
    public fun multiply(a: Number, b: ComplexArray): ComplexArray =
        Np.multiply(a, b)

    /** Returns a new array of the quotients, broadcasting. */
    public fun divide(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.divide(a, b)

    /** Returns a new array of the quotients, broadcasting. */
    public fun trueDivide(a: ComplexArray, b: ComplexArray): ComplexArray =
        Np.trueDivide(a, b)

    /** Returns a new array of the quotients of complex and real values, broadcasting. */
    public fun divide(a: ComplexArray, b: INDArray): ComplexArray =
        Np.divide(a, b)

    /** Returns a new array of the quotients of complex and real values, broadcasting. */
    public fun divide(a: ComplexArray, b: Number): ComplexArray =
        Np.divide(a, b)

    /** Returns a new array of the quotients of complex and real values, broadcasting. */
    public fun trueDivide(a: ComplexArray, b: INDArray): ComplexArray =
        Np.trueDivide(a, b)

    /** Returns a new array of the quotients of complex and real values, broadcasting. */
    public fun trueDivide(a: ComplexArray, b: Number): ComplexArray =
        Np.trueDivide(a, b)

    /** Returns a new array of the quotients of real and complex values, broadcasting. */
    public fun divide(a: INDArray, b: ComplexArray): ComplexArray =
        Np.divide(a, b)

    /** Returns a new array of the quotients of real and complex values, broadcasting. */
    public fun divide(a: Number, b: ComplexArray): ComplexArray =
        Np.divide(a, b)

    /** Returns a new array of the quotients of real and complex values, broadcasting. */
    public fun trueDivide(a: INDArray, b: ComplexArray): ComplexArray =
        Np.trueDivide(a, b)

    /** Returns a new array of the quotients of real and complex values, broadcasting. */
    public fun trueDivide(a: Number, b: ComplexArray): ComplexArray =
        Np.trueDivide(a, b)

    /** Returns a new array of the sum along `axis`, or of all elements. */
    public fun sum(a: ComplexArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): ComplexArray =
        Np.sum(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** Returns a new array of the mean along `axis`, or of all elements. */
    public fun mean(a: ComplexArray, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): ComplexArray =
        Np.mean(a, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

    /** The functions of [Np.linalg]. */
    public object linalg {
        /** Returns a new array of the `x` of `a x = b`, where `b` is one vector or a stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding keeps from being singular. */
        public fun solve(a: INDArray, b: INDArray): INDArray =
            Np.linalg.solve(a, b)

        /** Returns a new array of the `x` of `a x = b`, where `b` is one vector or a stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding keeps from being singular. */
        public fun solve(a: INDArray, b: ComplexArray): ComplexArray =
            Np.linalg.solve(a, b)

        /** Returns a new array of the `x` of `a x = b`, where `b` is one vector or a stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding keeps from being singular. */
        public fun solve(a: ComplexArray, b: INDArray): ComplexArray =
            Np.linalg.solve(a, b)

        /** Returns a new array of the `x` of `a x = b`, where `b` is one vector or a stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding keeps from being singular. */
        public fun solve(a: ComplexArray, b: ComplexArray): ComplexArray =
            Np.linalg.solve(a, b)

        /** Returns a new array of the inverses. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding keeps from being singular. */
        public fun inv(a: INDArray): INDArray =
            Np.linalg.inv(a)

        /** Returns a new array of the inverses. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding keeps from being singular. */
        public fun inv(a: ComplexArray): ComplexArray =
            Np.linalg.inv(a)

        /** Returns a new array of the determinants. Unlike NumPy, it refuses NaN and infinities. */
        public fun det(a: INDArray): INDArray =
            Np.linalg.det(a)

        /** Returns a new array of the determinants. Unlike NumPy, it refuses NaN and infinities. */
        public fun det(a: ComplexArray): ComplexArray =
            Np.linalg.det(a)

        /** Returns a new array of the lower triangular factors of positive definite matrices, or the `upper` ones. Only that triangle is used. Unlike NumPy, it refuses NaN and infinities. */
        public fun cholesky(a: INDArray, upper: Boolean? = null): INDArray =
            Np.linalg.cholesky(a, Keywords.NONE.with("upper", upper))

        /** Returns a new array of the lower triangular factors of positive definite matrices, or the `upper` ones. Only that triangle is used. Unlike NumPy, it refuses NaN and infinities. */
        public fun cholesky(a: ComplexArray, upper: Boolean? = null): ComplexArray =
            Np.linalg.cholesky(a, Keywords.NONE.with("upper", upper))

        /** Returns new factors with `a = q r`. `mode` is `"reduced"`, or `"complete"` for a square `q`. Unlike NumPy, it has no other mode, refuses NaN and infinities, and gives a real `r` no negative element on its diagonal. */
        public fun qr(a: INDArray, mode: String? = null): QrResult =
            Np.linalg.qr(a, Keywords.NONE.with("mode", mode))

        /** Returns the ascending eigenvalues and the eigenvectors of the symmetric matrix that has the triangle `uplo` of `a`, `"L"` or `"U"`, as new arrays. Unlike NumPy, it refuses NaN and infinities, and a vector may have the other sign or phase. */
        public fun eigh(a: INDArray, uplo: String? = null): EighResult =
            Np.linalg.eigh(a, Keywords.NONE.with("uplo", uplo))

        /** Returns new factors with `a = u diag(s) vh`; `u` and `vh` are square if `fullMatrices`. `svdvals` gives `s` alone. Unlike NumPy, it refuses NaN and infinities, and a vector may have the other sign or phase. */
        public fun svd(a: INDArray, fullMatrices: Boolean? = null): SvdResult =
            Np.linalg.svd(a, Keywords.NONE.with("fullMatrices", fullMatrices))

        /** Returns the sign of each determinant and the logarithm of its magnitude, as new arrays. Unlike NumPy, it refuses NaN and infinities. */
        public fun slogdet(a: INDArray): SlogdetResult =
            Np.linalg.slogdet(a)

        /** Returns the shortest `x` that brings `a x` nearest to `b`, in new arrays. Singular values up to `rcond` times the largest count as zero. */
        public fun lstsq(a: INDArray, b: INDArray, rcond: Double? = null): LstsqResult =
            Np.linalg.lstsq(a, b, Keywords.NONE.with("rcond", rcond))

        /** Returns new factors with `a = q r`. `mode` is `"reduced"`, or `"complete"` for a square `q`. Unlike NumPy, it has no other mode, refuses NaN and infinities, and gives a real `r` no negative element on its diagonal. */
        public fun qr(a: ComplexArray, mode: String? = null): ComplexQrResult =
            Np.linalg.qr(a, Keywords.NONE.with("mode", mode))

        /** Returns the ascending eigenvalues and the eigenvectors of the Hermitian matrix that has the triangle `uplo` of `a`, `"L"` or `"U"`, as new arrays. Unlike NumPy, it refuses NaN and infinities, and a vector may have the other sign or phase. */
        public fun eigh(a: ComplexArray, uplo: String? = null): ComplexEighResult =
            Np.linalg.eigh(a, Keywords.NONE.with("uplo", uplo))

        /** Returns new factors with `a = u diag(s) vh`; `u` and `vh` are square if `fullMatrices`. `svdvals` gives `s` alone. Unlike NumPy, it refuses NaN and infinities, and a vector may have the other sign or phase. */
        public fun svd(a: ComplexArray, fullMatrices: Boolean? = null): ComplexSvdResult =
            Np.linalg.svd(a, Keywords.NONE.with("fullMatrices", fullMatrices))

        /** Returns the sign of each determinant and the logarithm of its magnitude, as new arrays. Unlike NumPy, it refuses NaN and infinities. */
        public fun slogdet(a: ComplexArray): ComplexSlogdetResult =
            Np.linalg.slogdet(a)

        /** Returns the shortest `x` that brings `a x` nearest to `b`, in new arrays. Singular values up to `rcond` times the largest count as zero. */
        public fun lstsq(a: ComplexArray, b: INDArray, rcond: Double? = null): ComplexLstsqResult =
            Np.linalg.lstsq(a, b, Keywords.NONE.with("rcond", rcond))

        /** Returns the shortest `x` that brings `a x` nearest to `b`, in new arrays. Singular values up to `rcond` times the largest count as zero. */
        public fun lstsq(a: ComplexArray, b: ComplexArray, rcond: Double? = null): ComplexLstsqResult =
            Np.linalg.lstsq(a, b, Keywords.NONE.with("rcond", rcond))

        /** Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle `uplo` of `a`. Unlike NumPy, it refuses NaN and infinities. */
        public fun eigvalsh(a: INDArray, uplo: String? = null): INDArray =
            Np.linalg.eigvalsh(a, Keywords.NONE.with("uplo", uplo))

        /** Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle `uplo` of `a`. Unlike NumPy, it refuses NaN and infinities. */
        public fun eigvalsh(a: ComplexArray, uplo: String? = null): INDArray =
            Np.linalg.eigvalsh(a, Keywords.NONE.with("uplo", uplo))

        /** Returns the eigenvalues and the eigenvectors, as new arrays. Unlike NumPy, it takes real matrices only, its results are always complex, and the largest magnitude comes first. A vector may have another phase. */
        public fun eig(a: INDArray): EigResult =
            Np.linalg.eig(a)

        /** Returns a new array of the eigenvalues. Unlike NumPy, it takes real matrices only, its results are always complex, and the largest magnitude comes first. */
        public fun eigvals(a: INDArray): ComplexArray =
            Np.linalg.eigvals(a)

        /** Returns a new array of the singular values, descending. Unlike NumPy, it refuses NaN and infinities. */
        public fun svdvals(x: INDArray): INDArray =
            Np.linalg.svdvals(x)

        /** Returns a new array of the singular values, descending. Unlike NumPy, it refuses NaN and infinities. */
        public fun svdvals(x: ComplexArray): INDArray =
            Np.linalg.svdvals(x)

        /** Returns a new array of the pseudo-inverses. Singular values up to `rcond` or `rtol` times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and infinities. */
        public fun pinv(a: INDArray, rcond: Double? = null, rtol: Double? = null): INDArray =
            Np.linalg.pinv(a, Keywords.NONE.with("rcond", rcond).with("rtol", rtol))

        /** Returns a new array of the pseudo-inverses. Singular values up to `rcond` or `rtol` times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and infinities. */
        public fun pinv(a: ComplexArray, rcond: Double? = null, rtol: Double? = null): ComplexArray =
            Np.linalg.pinv(a, Keywords.NONE.with("rcond", rcond).with("rtol", rtol))

        /** Returns a new LONG array of the number of singular values above `tol`, or above `rtol` times the largest. By default `rtol` is the longer side times the type's epsilon. Unlike NumPy, it refuses NaN and infinities. */
        public fun matrixRank(a: INDArray, tol: Double? = null, rtol: Double? = null): INDArray =
            Np.linalg.matrixRank(a, Keywords.NONE.with("tol", tol).with("rtol", rtol))

        /** Returns a new LONG array of the number of singular values above `tol`, or above `rtol` times the largest. By default `rtol` is the longer side times the type's epsilon. Unlike NumPy, it refuses NaN and infinities. */
        public fun matrixRank(a: ComplexArray, tol: Double? = null, rtol: Double? = null): INDArray =
            Np.linalg.matrixRank(a, Keywords.NONE.with("tol", tol).with("rtol", rtol))

        /** Returns a new array of each matrix multiplied by itself `n` times. A negative power is that of `inv`. */
        public fun matrixPower(a: INDArray, n: Long): INDArray =
            Np.linalg.matrixPower(a, n)

        /** Returns a new array of each matrix multiplied by itself `n` times. A negative power is that of `inv`. */
        public fun matrixPower(a: ComplexArray, n: Long): ComplexArray =
            Np.linalg.matrixPower(a, n)

        /** Returns a new array of the norms of order `ord`: of vectors along one axis, or of matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length overflows only if the result does. */
        public fun norm(x: INDArray, ord: Number? = null, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
            Np.linalg.norm(x, Keywords.NONE.with("ord", ord).with("axis", axis ?: axes).with("keepdims", keepdims))

        /** Returns a new array of the norms of order `ord`: of vectors along one axis, or of matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length overflows only if the result does. */
        public fun norm(x: ComplexArray, ord: Number? = null, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
            Np.linalg.norm(x, Keywords.NONE.with("ord", ord).with("axis", axis ?: axes).with("keepdims", keepdims))

        /** Returns a new array of the norms of the matrices along two axes. `ord` is `"fro"` or `"nuc"`. */
        public fun norm(x: INDArray, ord: String, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
            Np.linalg.norm(x, ord, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

        /** Returns a new array of the norms of the matrices along two axes. `ord` is `"fro"` or `"nuc"`. */
        public fun norm(x: ComplexArray, ord: String, axis: Int? = null, keepdims: Boolean? = null, axes: IntArray? = null): INDArray =
            Np.linalg.norm(x, ord, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims))

        /** Returns a new array of the norms of order `ord`, by default 2, of the elements along `axis`, or of all. */
        public fun vectorNorm(x: INDArray, axis: Int? = null, keepdims: Boolean? = null, ord: Number? = null, axes: IntArray? = null): INDArray =
            Np.linalg.vectorNorm(x, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims).with("ord", ord))

        /** Returns a new array of the norms of order `ord`, by default 2, of the elements along `axis`, or of all. */
        public fun vectorNorm(x: ComplexArray, axis: Int? = null, keepdims: Boolean? = null, ord: Number? = null, axes: IntArray? = null): INDArray =
            Np.linalg.vectorNorm(x, Keywords.NONE.with("axis", axis ?: axes).with("keepdims", keepdims).with("ord", ord))

        /** Returns a new array of the norms of order `ord`, or by default Frobenius's. */
        public fun matrixNorm(x: INDArray, ord: Number? = null, keepdims: Boolean? = null): INDArray =
            Np.linalg.matrixNorm(x, Keywords.NONE.with("ord", ord).with("keepdims", keepdims))

        /** Returns a new array of the norms of order `ord`, or by default Frobenius's. */
        public fun matrixNorm(x: ComplexArray, ord: Number? = null, keepdims: Boolean? = null): INDArray =
            Np.linalg.matrixNorm(x, Keywords.NONE.with("ord", ord).with("keepdims", keepdims))

        /** Returns a new array of the norms. `ord` is `"fro"` or `"nuc"`. */
        public fun matrixNorm(x: INDArray, ord: String, keepdims: Boolean? = null): INDArray =
            Np.linalg.matrixNorm(x, ord, Keywords.NONE.with("keepdims", keepdims))

        /** Returns a new array of the norms. `ord` is `"fro"` or `"nuc"`. */
        public fun matrixNorm(x: ComplexArray, ord: String, keepdims: Boolean? = null): INDArray =
            Np.linalg.matrixNorm(x, ord, Keywords.NONE.with("keepdims", keepdims))

        /** Returns a new array of the condition numbers in the norm of order `p`, by default 2. Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix that `inv` refuses as singular. */
        public fun cond(x: INDArray, p: Number? = null): INDArray =
            Np.linalg.cond(x, Keywords.NONE.with("p", p))

        /** Returns a new array of the condition numbers in the norm of order `p`, by default 2. Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix that `inv` refuses as singular. */
        public fun cond(x: ComplexArray, p: Number? = null): INDArray =
            Np.linalg.cond(x, Keywords.NONE.with("p", p))

        /** Returns a new array of the condition numbers in the norm `p`, which is `"fro"` or `"nuc"`. */
        public fun cond(x: INDArray, p: String): INDArray =
            Np.linalg.cond(x, p)

        /** Returns a new array of the condition numbers in the norm `p`, which is `"fro"` or `"nuc"`. */
        public fun cond(x: ComplexArray, p: String): INDArray =
            Np.linalg.cond(x, p)

        /** Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped. */
        public fun matmul(a: INDArray, b: INDArray): INDArray =
            Np.linalg.matmul(a, b)

        /** Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped. */
        public fun matmul(a: INDArray, b: ComplexArray): ComplexArray =
            Np.linalg.matmul(a, b)

        /** Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped. */
        public fun matmul(a: ComplexArray, b: INDArray): ComplexArray =
            Np.linalg.matmul(a, b)

        /** Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped. */
        public fun matmul(a: ComplexArray, b: ComplexArray): ComplexArray =
            Np.linalg.matmul(a, b)

        /** Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`. */
        public fun tensordot(a: INDArray, b: INDArray, axes: Int? = null): INDArray =
            Np.linalg.tensordot(a, b, Keywords.NONE.with("axes", axes))

        /** Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`. */
        public fun tensordot(a: INDArray, b: ComplexArray, axes: Int? = null): ComplexArray =
            Np.linalg.tensordot(a, b, Keywords.NONE.with("axes", axes))

        /** Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`. */
        public fun tensordot(a: ComplexArray, b: INDArray, axes: Int? = null): ComplexArray =
            Np.linalg.tensordot(a, b, Keywords.NONE.with("axes", axes))

        /** Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`. */
        public fun tensordot(a: ComplexArray, b: ComplexArray, axes: Int? = null): ComplexArray =
            Np.linalg.tensordot(a, b, Keywords.NONE.with("axes", axes))

        /** Returns a new array of the products summed over each pair of `axesA` and `axesB`. Unlike NumPy, it takes the two lists of axes as two arguments. */
        public fun tensordot(a: INDArray, b: INDArray, axesA: IntArray, vararg axesB: Int): INDArray =
            Np.linalg.tensordot(a, b, axesA, *axesB)

        /** Returns a new array of the products summed over each pair of `axesA` and `axesB`. Unlike NumPy, it takes the two lists of axes as two arguments. */
        public fun tensordot(a: INDArray, b: ComplexArray, axesA: IntArray, vararg axesB: Int): ComplexArray =
            Np.linalg.tensordot(a, b, axesA, *axesB)

        /** Returns a new array of the products summed over each pair of `axesA` and `axesB`. Unlike NumPy, it takes the two lists of axes as two arguments. */
        public fun tensordot(a: ComplexArray, b: INDArray, axesA: IntArray, vararg axesB: Int): ComplexArray =
            Np.linalg.tensordot(a, b, axesA, *axesB)

        /** Returns a new array of the products summed over each pair of `axesA` and `axesB`. Unlike NumPy, it takes the two lists of axes as two arguments. */
        public fun tensordot(a: ComplexArray, b: ComplexArray, axesA: IntArray, vararg axesB: Int): ComplexArray =
            Np.linalg.tensordot(a, b, axesA, *axesB)

        /** Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast. */
        public fun vecdot(a: INDArray, b: INDArray, axis: Int? = null): INDArray =
            Np.linalg.vecdot(a, b, Keywords.NONE.with("axis", axis))

        /** Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast. */
        public fun vecdot(a: INDArray, b: ComplexArray, axis: Int? = null): ComplexArray =
            Np.linalg.vecdot(a, b, Keywords.NONE.with("axis", axis))

        /** Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast. */
        public fun vecdot(a: ComplexArray, b: INDArray, axis: Int? = null): ComplexArray =
            Np.linalg.vecdot(a, b, Keywords.NONE.with("axis", axis))

        /** Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast. */
        public fun vecdot(a: ComplexArray, b: ComplexArray, axis: Int? = null): ComplexArray =
            Np.linalg.vecdot(a, b, Keywords.NONE.with("axis", axis))

        /** Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes broadcast. */
        public fun cross(a: INDArray, b: INDArray, axis: Int? = null): INDArray =
            Np.linalg.cross(a, b, Keywords.NONE.with("axis", axis))

        /** Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes broadcast. */
        public fun cross(a: INDArray, b: ComplexArray, axis: Int? = null): ComplexArray =
            Np.linalg.cross(a, b, Keywords.NONE.with("axis", axis))

        /** Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes broadcast. */
        public fun cross(a: ComplexArray, b: INDArray, axis: Int? = null): ComplexArray =
            Np.linalg.cross(a, b, Keywords.NONE.with("axis", axis))

        /** Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes broadcast. */
        public fun cross(a: ComplexArray, b: ComplexArray, axis: Int? = null): ComplexArray =
            Np.linalg.cross(a, b, Keywords.NONE.with("axis", axis))

        /** Returns a new matrix of each element of the vector `a` times each of the vector `b`. */
        public fun outer(a: INDArray, b: INDArray): INDArray =
            Np.linalg.outer(a, b)

        /** Returns a new matrix of each element of the vector `a` times each of the vector `b`. */
        public fun outer(a: INDArray, b: ComplexArray): ComplexArray =
            Np.linalg.outer(a, b)

        /** Returns a new matrix of each element of the vector `a` times each of the vector `b`. */
        public fun outer(a: ComplexArray, b: INDArray): ComplexArray =
            Np.linalg.outer(a, b)

        /** Returns a new matrix of each element of the vector `a` times each of the vector `b`. */
        public fun outer(a: ComplexArray, b: ComplexArray): ComplexArray =
            Np.linalg.outer(a, b)

        /** Returns a new array of the sums of the diagonals, `offset` above the main one. Integers are summed in 64 bits. */
        public fun trace(x: INDArray, offset: Long? = null, dtype: DataType? = null): INDArray =
            Np.linalg.trace(x, Keywords.NONE.with("offset", offset).with("dtype", dtype))

        /** Returns a new array of the sums of the diagonals, `offset` above the main one. Integers are summed in 64 bits. */
        public fun trace(x: ComplexArray, offset: Long? = null, dtype: DataType? = null): ComplexArray =
            Np.linalg.trace(x, Keywords.NONE.with("offset", offset).with("dtype", dtype))

        /** Returns a view of the diagonals, `offset` above the main one. Unlike NumPy, the view can be written. */
        public fun diagonal(x: INDArray, offset: Long? = null): INDArray =
            Np.linalg.diagonal(x, Keywords.NONE.with("offset", offset))

        /** Returns a view with the last two axes exchanged. */
        public fun matrixTranspose(x: INDArray): INDArray =
            Np.linalg.matrixTranspose(x)
    }

    /** The functions of [Np.fft]. */
    public object fft {
        /** Returns a new array of the transform along `axis`. The input is first cut or padded with zeros to `n` points. */
        public fun fft(a: INDArray, n: Long? = null, axis: Int? = null, norm: String? = null): ComplexArray =
            Np.fft.fft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the transform along `axis`. The input is first cut or padded with zeros to `n` points. */
        public fun fft(a: ComplexArray, n: Long? = null, axis: Int? = null, norm: String? = null): ComplexArray =
            Np.fft.fft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the transform along `axes`, by default the last two. The input is first cut or padded with zeros to the lengths `s`. */
        public fun fft2(a: INDArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.fft2(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the transform along `axes`, by default the last two. The input is first cut or padded with zeros to the lengths `s`. */
        public fun fft2(a: ComplexArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.fft2(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the transform along `axes`, by default all. The input is first cut or padded with zeros to the lengths `s`. Unlike NumPy, it refuses to transform no axis at all. */
        public fun fftn(a: INDArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.fftn(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the transform along `axes`, by default all. The input is first cut or padded with zeros to the lengths `s`. Unlike NumPy, it refuses to transform no axis at all. */
        public fun fftn(a: ComplexArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.fftn(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the inverse transform along `axis`. The input is first cut or padded with zeros to `n` points. */
        public fun ifft(a: INDArray, n: Long? = null, axis: Int? = null, norm: String? = null): ComplexArray =
            Np.fft.ifft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the inverse transform along `axis`. The input is first cut or padded with zeros to `n` points. */
        public fun ifft(a: ComplexArray, n: Long? = null, axis: Int? = null, norm: String? = null): ComplexArray =
            Np.fft.ifft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the inverse transform along `axes`, by default the last two. The input is first cut or padded with zeros to the lengths `s`. */
        public fun ifft2(a: INDArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.ifft2(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the inverse transform along `axes`, by default the last two. The input is first cut or padded with zeros to the lengths `s`. */
        public fun ifft2(a: ComplexArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.ifft2(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the inverse transform along `axes`, by default all. The input is first cut or padded with zeros to the lengths `s`. Unlike NumPy, it refuses to transform no axis at all. */
        public fun ifftn(a: INDArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.ifftn(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the inverse transform along `axes`, by default all. The input is first cut or padded with zeros to the lengths `s`. Unlike NumPy, it refuses to transform no axis at all. */
        public fun ifftn(a: ComplexArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.ifftn(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the transform of real values, without its negative frequencies, along `axis`. The input is first cut or padded with zeros to `n` points. */
        public fun rfft(a: INDArray, n: Long? = null, axis: Int? = null, norm: String? = null): ComplexArray =
            Np.fft.rfft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the transform of real values, without its negative frequencies, along `axes`, by default the last two. The last of them is the halved one. The input is first cut or padded with zeros to the lengths `s`. */
        public fun rfft2(a: INDArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.rfft2(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the transform of real values, without its negative frequencies, along `axes`, by default all. The last of them is the halved one. The input is first cut or padded with zeros to the lengths `s`. */
        public fun rfftn(a: INDArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): ComplexArray =
            Np.fft.rfftn(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the real values whose `rfft` is `a`, along `axis`. There are `n` results, by default `2 * (m - 1)` for `m` terms. */
        public fun irfft(a: INDArray, n: Long? = null, axis: Int? = null, norm: String? = null): INDArray =
            Np.fft.irfft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the real values whose `rfft` is `a`, along `axis`. There are `n` results, by default `2 * (m - 1)` for `m` terms. */
        public fun irfft(a: ComplexArray, n: Long? = null, axis: Int? = null, norm: String? = null): INDArray =
            Np.fft.irfft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the real values whose `rfft2` is `a`, along `axes`, by default the last two. The last of them is the halved one. `s` gives the lengths of the result. */
        public fun irfft2(a: INDArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): INDArray =
            Np.fft.irfft2(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the real values whose `rfft2` is `a`, along `axes`, by default the last two. The last of them is the halved one. `s` gives the lengths of the result. */
        public fun irfft2(a: ComplexArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): INDArray =
            Np.fft.irfft2(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the real values whose `rfftn` is `a`, along `axes`, by default all. The last of them is the halved one. `s` gives the lengths of the result. */
        public fun irfftn(a: INDArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): INDArray =
            Np.fft.irfftn(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the real values whose `rfftn` is `a`, along `axes`, by default all. The last of them is the halved one. `s` gives the lengths of the result. */
        public fun irfftn(a: ComplexArray, s: LongArray? = null, axes: IntArray? = null, norm: String? = null): INDArray =
            Np.fft.irfftn(a, Keywords.NONE.with("s", s).with("axes", axes).with("norm", norm))

        /** Returns a new array of the real transform of a Hermitian signal, of which `a` is the first half, along `axis`. There are `n` results, by default `2 * (m - 1)` for `m` terms. */
        public fun hfft(a: INDArray, n: Long? = null, axis: Int? = null, norm: String? = null): INDArray =
            Np.fft.hfft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the real transform of a Hermitian signal, of which `a` is the first half, along `axis`. There are `n` results, by default `2 * (m - 1)` for `m` terms. */
        public fun hfft(a: ComplexArray, n: Long? = null, axis: Int? = null, norm: String? = null): INDArray =
            Np.fft.hfft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new array of the first half of the inverse transform of real values along `axis`. The input is first cut or padded with zeros to `n` points. */
        public fun ihfft(a: INDArray, n: Long? = null, axis: Int? = null, norm: String? = null): ComplexArray =
            Np.fft.ihfft(a, Keywords.NONE.with("n", n).with("axis", axis).with("norm", norm))

        /** Returns a new vector of the frequency of each term of `fft`, for `n` samples that lie `d` apart. */
        public fun fftfreq(n: Long, d: Double? = null): INDArray =
            Np.fft.fftfreq(n, Keywords.NONE.with("d", d))

        /** Returns a new vector of the frequency of each term of `rfft`, for `n` samples that lie `d` apart. */
        public fun rfftfreq(n: Long, d: Double? = null): INDArray =
            Np.fft.rfftfreq(n, Keywords.NONE.with("d", d))

        /** Returns a copy with the frequency 0 moved to the middle of `axes`, or of every axis. */
        public fun fftshift(x: INDArray, axes: IntArray? = null): INDArray =
            Np.fft.fftshift(x, Keywords.NONE.with("axes", axes))

        /** Returns a copy with the frequency 0 moved to the middle of `axes`, or of every axis. */
        public fun fftshift(x: ComplexArray, axes: IntArray? = null): ComplexArray =
            Np.fft.fftshift(x, Keywords.NONE.with("axes", axes))

        /** Returns a copy with `fftshift` undone. */
        public fun ifftshift(x: INDArray, axes: IntArray? = null): INDArray =
            Np.fft.ifftshift(x, Keywords.NONE.with("axes", axes))

        /** Returns a copy with `fftshift` undone. */
        public fun ifftshift(x: ComplexArray, axes: IntArray? = null): ComplexArray =
            Np.fft.ifftshift(x, Keywords.NONE.with("axes", axes))
    }
}

/** Returns a new array of uniform numbers from 0 up to but not including 1. */
public fun Generator.random(size: LongArray? = null, dtype: DataType? = null): INDArray =
    this.random(Keywords.NONE.with("size", size).with("dtype", dtype))

/** Returns a new array of normal numbers with mean 0 and standard deviation 1. */
public fun Generator.standardNormal(size: LongArray? = null, dtype: DataType? = null): INDArray =
    this.standardNormal(Keywords.NONE.with("size", size).with("dtype", dtype))

/** Returns a new array of uniform integers from `low` up to `high`, or without that from 0 up to `low`. The upper bound is left out unless `endpoint` is set. Unlike NumPy, the bounds are numbers that fit a `long`, never arrays. */
public fun Generator.integers(low: Long, high: Long? = null, size: LongArray? = null, dtype: DataType? = null, endpoint: Boolean? = null): INDArray =
    this.integers(low, Keywords.NONE.with("high", high).with("size", size).with("dtype", dtype).with("endpoint", endpoint))

/** Returns a new DOUBLE array of uniform numbers from `low`, by default 0, up to `high`, by default 1. */
public fun Generator.uniform(low: Any? = null, high: Any? = null, size: LongArray? = null): INDArray =
    this.uniform(Keywords.NONE.with("low", low).with("high", high).with("size", size))

/** Returns a new DOUBLE array of normal numbers with the mean `loc`, by default 0, and the standard deviation `scale`, by default 1. */
public fun Generator.normal(loc: Any? = null, scale: Any? = null, size: LongArray? = null): INDArray =
    this.normal(Keywords.NONE.with("loc", loc).with("scale", scale).with("size", size))

/** Returns a new DOUBLE array of exponential numbers with the mean `scale`, by default 1. */
public fun Generator.exponential(scale: Any? = null, size: LongArray? = null): INDArray =
    this.exponential(Keywords.NONE.with("scale", scale).with("size", size))

/** Returns a new DOUBLE array of gamma numbers with the mean `shape * scale`. By default `scale` is 1. */
public fun Generator.gamma(shape: INDArray, scale: Any? = null, size: LongArray? = null): INDArray =
    this.gamma(shape, Keywords.NONE.with("scale", scale).with("size", size))

/** Returns a new DOUBLE array of gamma numbers with the mean `shape * scale`. By default `scale` is 1. */
public fun Generator.gamma(shape: Number, scale: Any? = null, size: LongArray? = null): INDArray =
    this.gamma(shape, Keywords.NONE.with("scale", scale).with("size", size))

/** Returns a new DOUBLE array of beta numbers with the mean `a / (a + b)`. */
public fun Generator.beta(a: INDArray, b: INDArray, size: LongArray? = null): INDArray =
    this.beta(a, b, Keywords.NONE.with("size", size))

/** Returns a new DOUBLE array of beta numbers with the mean `a / (a + b)`. */
public fun Generator.beta(a: INDArray, b: Number, size: LongArray? = null): INDArray =
    this.beta(a, b, Keywords.NONE.with("size", size))

/** Returns a new DOUBLE array of beta numbers with the mean `a / (a + b)`. */
public fun Generator.beta(a: Number, b: INDArray, size: LongArray? = null): INDArray =
    this.beta(a, b, Keywords.NONE.with("size", size))

/** Returns a new DOUBLE array of beta numbers with the mean `a / (a + b)`. */
public fun Generator.beta(a: Number, b: Number, size: LongArray? = null): INDArray =
    this.beta(a, b, Keywords.NONE.with("size", size))

/** Returns a new LONG array of the successes in `n` trials, each with the probability `p`. Unlike NumPy, it takes at most 2147483647 trials. */
public fun Generator.binomial(n: INDArray, p: INDArray, size: LongArray? = null): INDArray =
    this.binomial(n, p, Keywords.NONE.with("size", size))

/** Returns a new LONG array of the successes in `n` trials, each with the probability `p`. Unlike NumPy, it takes at most 2147483647 trials. */
public fun Generator.binomial(n: INDArray, p: Number, size: LongArray? = null): INDArray =
    this.binomial(n, p, Keywords.NONE.with("size", size))

/** Returns a new LONG array of the successes in `n` trials, each with the probability `p`. Unlike NumPy, it takes at most 2147483647 trials. */
public fun Generator.binomial(n: Number, p: INDArray, size: LongArray? = null): INDArray =
    this.binomial(n, p, Keywords.NONE.with("size", size))

/** Returns a new LONG array of the successes in `n` trials, each with the probability `p`. Unlike NumPy, it takes at most 2147483647 trials. */
public fun Generator.binomial(n: Number, p: Number, size: LongArray? = null): INDArray =
    this.binomial(n, p, Keywords.NONE.with("size", size))

/** Returns a new LONG array of Poisson counts with the mean `lam`, by default 1. */
public fun Generator.poisson(lam: Any? = null, size: LongArray? = null): INDArray =
    this.poisson(Keywords.NONE.with("lam", lam).with("size", size))

/** Returns a new array of slices of `a` along `axis`, or of integers below the number `a`, drawn with the probabilities `p` or else equal ones. */
public fun Generator.choice(a: INDArray, size: LongArray? = null, replace: Boolean? = null, p: INDArray? = null, axis: Int? = null): INDArray =
    this.choice(a, Keywords.NONE.with("size", size).with("replace", replace).with("p", p).with("axis", axis))

/** Returns a new array of slices of `a` along `axis`, or of integers below the number `a`, drawn with the probabilities `p` or else equal ones. */
public fun Generator.choice(a: Number, size: LongArray? = null, replace: Boolean? = null, p: INDArray? = null, axis: Int? = null): INDArray =
    this.choice(a, Keywords.NONE.with("size", size).with("replace", replace).with("p", p).with("axis", axis))

/** Returns a new array of the slices of `x` along `axis`, or of the integers below the number `x`, in a random order. */
public fun Generator.permutation(x: INDArray, axis: Int? = null): INDArray =
    this.permutation(x, Keywords.NONE.with("axis", axis))

/** Returns a new array of the slices of `x` along `axis`, or of the integers below the number `x`, in a random order. */
public fun Generator.permutation(x: Number, axis: Int? = null): INDArray =
    this.permutation(x, Keywords.NONE.with("axis", axis))

/** Overwrites `x` with its slices along `axis` in a random order. */
public fun Generator.shuffle(x: INDArray, axis: Int? = null): Unit =
    this.shuffle(x, Keywords.NONE.with("axis", axis))

/** Returns a new DOUBLE array of normal vectors along a last axis, with the given `mean` and covariance. Unlike NumPy, which warns, it refuses a `cov` that is not symmetric and positive semidefinite. */
public fun Generator.multivariateNormal(mean: INDArray, cov: INDArray, size: LongArray? = null): INDArray =
    this.multivariateNormal(mean, cov, Keywords.NONE.with("size", size))
