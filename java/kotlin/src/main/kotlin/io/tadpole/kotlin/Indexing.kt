package io.tadpole.kotlin

import io.tadpole.DataType
import io.tadpole.INDArray
import io.tadpole.INDArrayIndex
import io.tadpole.NDArrayIndex
import io.tadpole.NewAxis
import io.tadpole.numpy.Np
import kotlin.ranges.LongProgression.Companion.fromClosedRange

/** The index of a whole axis. */
public val all: INDArrayIndex get() = NDArrayIndex.all()

/** The index that adds an axis of size 1. */
public val newAxis: INDArrayIndex get() = NDArrayIndex.newAxis()

/** Python's `start:stop:step`. A bound that is null is open, a negative one counts from the end, and both are clamped. */
public class Slice internal constructor(
    private val text: String,
) {
    override fun toString(): String = text
}

/** Returns the index `start:stop:step`, as in `a[slice(1, -1), slice(step = -1)]`. */
public fun slice(
    start: Int? = null,
    stop: Int? = null,
    step: Int = 1,
): Slice = slice(start?.toLong(), stop?.toLong(), step.toLong())

/** Returns the index `start:stop:step`, for bounds such as `size` gives. */
public fun slice(
    start: Long?,
    stop: Long?,
    step: Long = 1,
): Slice = Slice("${start ?: ""}:${stop ?: ""}:$step")

/**
 * Returns a view, as in `a[1..2, all]`. Each index is an `Int` or `Long`, whose axis is dropped; a
 * range or progression of either; or an [INDArrayIndex]. Axes left out are taken whole. With
 * [NDArrayIndex.indices] among them, the result is a copy.
 *
 * With a [Slice], text such as `"1:-1, ::2"`, a mask or an array of indices among them, the whole
 * index is read as [Np.get] reads it.
 */
public operator fun INDArray.get(vararg indices: Any): INDArray =
    if (indices.any(::needsNumpy)) Np.get(this, *forNumpy("get", indices)) else select("get", indices) { get(*it) }

/** Writes [value], as [INDArray.assign] does, to the elements that [get] selects. */
public operator fun INDArray.set(
    vararg indices: Any,
    value: INDArray,
) {
    if (!setAsNumpy(indices, value)) select("set", indices) { put(it, value) }
}

/** Writes [value] to each element that [get] selects. */
public operator fun INDArray.set(
    vararg indices: Any,
    value: Number,
) {
    if (!setAsNumpy(indices, value)) select("set", indices) { put(it, value) }
}

/** Writes 1 or 0 to each element that [get] selects. */
public operator fun INDArray.set(
    vararg indices: Any,
    value: Boolean,
) {
    set(*indices, value = if (value) 1 else 0)
}

private fun needsNumpy(index: Any): Boolean =
    when (index) {
        is INDArray, is Slice, is String, is IntArray, is LongArray, is BooleanArray, is List<*> -> true
        else -> false
    }

/** Writes [value] and returns true, if the index is one that [get] leaves to [Np]. */
private fun INDArray.setAsNumpy(
    indices: Array<out Any>,
    value: Any,
): Boolean {
    // The member `get` reads a lone array, and `a[i] += 1` must write the elements that it read.
    val lone = indices.singleOrNull()
    when {
        lone is INDArray && lone.dataType() != DataType.BOOL -> put(lone, Np.asarray(value, dataType()))
        indices.any(::needsNumpy) -> Np.set(this, *forNumpy("set", indices), value)
        else -> return false
    }
    return true
}

private fun forNumpy(
    op: String,
    indices: Array<out Any>,
): Array<Any> =
    Array(indices.size) { position ->
        when (val index = widened(indices[position])) {
            is Slice -> index.toString()
            is LongProgression -> if (index.step > 0) interval(op, index) else descending(op, index)
            else -> index
        }
    }

private fun descending(
    op: String,
    range: LongProgression,
): String {
    require(range.last >= 0) { "$op: $range ends below 0. Ranges do not count from the end: use slice." }
    if (range.isEmpty()) return ":0"
    return slice(range.first, if (range.last == 0L) null else range.last - 1, range.step).toString()
}

/** Intervals only ascend, so a descending progression becomes an interval of the flipped axis. */
private inline fun INDArray.select(
    op: String,
    indices: Array<out Any>,
    action: INDArray.(Array<INDArrayIndex>) -> INDArray,
): INDArray {
    var source = this
    var axis = 0
    val translated =
        Array(indices.size) { position ->
            var index = widened(indices[position])
            if (index is LongProgression && index.step < 0) {
                source = source.flip(axis)
                index = mirrored(op, index, size(axis))
            }
            if (index !is NewAxis) axis++
            translate(op, index)
        }
    return source.action(translated)
}

private fun widened(index: Any): Any =
    when (index) {
        is Int -> index.toLong()
        is IntProgression -> fromClosedRange(index.first.toLong(), index.last.toLong(), index.step.toLong())
        else -> index
    }

private fun mirrored(
    op: String,
    range: LongProgression,
    size: Long,
): LongProgression {
    require(range.first < size && range.last >= 0 && range.last <= range.first + 1) {
        "$op: $range does not descend within an axis of size $size."
    }
    return fromClosedRange(size - 1 - range.first, size - 1 - range.last, -range.step)
}

private fun translate(
    op: String,
    index: Any,
): INDArrayIndex =
    when (index) {
        is INDArrayIndex -> index
        is Long -> NDArrayIndex.point(index)
        is LongProgression -> interval(op, index)
        else -> throw IllegalArgumentException("$op: a ${index.javaClass.simpleName} is not an index. $INDEX_KINDS")
    }

private const val INDEX_KINDS = "Use an Int, a Long, a range, a slice, all, newAxis, an INDArrayIndex or an array."

private fun interval(
    op: String,
    range: LongProgression,
): INDArrayIndex {
    // `n..<n` is empty. A range that ends earlier still is more likely NumPy's `1:-1`, so it is refused.
    require(range.first >= 0 && range.last >= range.first - 1) {
        "$op: $range runs backwards or starts below 0. Ranges do not count from the end: use slice."
    }
    if (range.isEmpty()) return NDArrayIndex.interval(range.first, range.first)
    return NDArrayIndex.interval(range.first, range.step, range.last, true)
}
