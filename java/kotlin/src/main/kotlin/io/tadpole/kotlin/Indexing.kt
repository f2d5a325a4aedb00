package io.tadpole.kotlin

import io.tadpole.INDArray
import io.tadpole.INDArrayIndex
import io.tadpole.NDArrayIndex
import io.tadpole.NewAxis
import kotlin.ranges.LongProgression.Companion.fromClosedRange

/** The index of a whole axis. */
public val all: INDArrayIndex get() = NDArrayIndex.all()

/** The index that adds an axis of size 1. */
public val newAxis: INDArrayIndex get() = NDArrayIndex.newAxis()

/**
 * Returns a view, as in `a[1..2, all]`. Each index is an `Int` or `Long`, whose axis is dropped; a
 * range or progression of either; or an [INDArrayIndex]. Axes left out are taken whole. With
 * [NDArrayIndex.indices] among them, the result is a copy.
 */
public operator fun INDArray.get(vararg indices: Any): INDArray = select("get", indices) { get(*it) }

/** Writes [value], as [INDArray.assign] does, to the elements that [get] selects. */
public operator fun INDArray.set(
    vararg indices: Any,
    value: INDArray,
) {
    select("set", indices) { put(it, value) }
}

/** Writes [value] to each element that [get] selects. */
public operator fun INDArray.set(
    vararg indices: Any,
    value: Number,
) {
    select("set", indices) { put(it, value) }
}

/** Writes 1 or 0 to each element that [get] selects. */
public operator fun INDArray.set(
    vararg indices: Any,
    value: Boolean,
) {
    select("set", indices) { put(it, if (value) 1 else 0) }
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

private const val INDEX_KINDS = "Use an Int, a Long, a range, all, newAxis or an INDArrayIndex."

private fun interval(
    op: String,
    range: LongProgression,
): INDArrayIndex {
    // `n..<n` is empty. A range that ends earlier still is more likely NumPy's `1:-1`, so it is refused.
    require(range.first >= 0 && range.last >= range.first - 1) {
        "$op: $range runs backwards or starts below 0. Ranges do not count from the end: use size(axis)."
    }
    if (range.isEmpty()) return NDArrayIndex.interval(range.first, range.first)
    return NDArrayIndex.interval(range.first, range.step, range.last, true)
}
