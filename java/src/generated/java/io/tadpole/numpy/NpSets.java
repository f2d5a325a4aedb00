// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpSetsCalls;
import java.util.Arrays;
import java.util.List;

/** Sorting, searching and sets. Call these through {@code Np}; this class only groups them. */
public abstract sealed class NpSets extends NpIndexing permits NpSignals {
  NpSets() {}

  /**
   * Returns a copy that is sorted along {@code axis}, with NaN last in either direction. {@code
   * stable} changes nothing. Unlike NumPy, it never flattens the array: use {@code ravel}. Here
   * {@code axis} is {@code -1}, {@code descending} is {@code false}.
   */
  public static INDArray sort(INDArray a) {
    return NpSetsCalls.sort("sort", a, null, null, null);
  }

  /**
   * Returns a copy that is sorted along {@code axis}, with NaN last in either direction. {@code
   * stable} changes nothing. Unlike NumPy, it never flattens the array: use {@code ravel}. The
   * keywords are {@code axis} (by default {@code -1}), {@code descending} (by default {@code
   * false}), {@code stable}.
   */
  public static INDArray sort(INDArray a, Keywords keywords) {
    Keywords.check("sort", keywords, "axis", "descending", "stable");
    return NpSetsCalls.sort(
        "sort",
        a,
        keywords.get("sort", "axis", Integer.class),
        keywords.get("sort", "descending", Boolean.class),
        keywords.get("sort", "stable", Boolean.class));
  }

  /**
   * Returns a copy that is sorted along {@code axis}, with NaN last in either direction. {@code
   * stable} changes nothing. Unlike NumPy, it never flattens the array: use {@code ravel}. Here
   * {@code descending} is {@code false}.
   */
  public static INDArray sort(INDArray a, int axis) {
    return NpSetsCalls.sort("sort", a, axis, null, null);
  }

  /**
   * Returns a copy that is sorted along {@code axis}, with NaN last in either direction. {@code
   * stable} changes nothing. Unlike NumPy, it never flattens the array: use {@code ravel}. The
   * keywords are {@code descending} (by default {@code false}), {@code stable}.
   */
  public static INDArray sort(INDArray a, int axis, Keywords keywords) {
    Keywords.check("sort", keywords, "descending", "stable");
    return NpSetsCalls.sort(
        "sort",
        a,
        axis,
        keywords.get("sort", "descending", Boolean.class),
        keywords.get("sort", "stable", Boolean.class));
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort {@code a}, with NaN last in
   * either direction. Unlike NumPy, equal elements keep their order whatever {@code stable} is.
   * Here {@code axis} is {@code -1}, {@code descending} is {@code false}.
   */
  public static INDArray argsort(INDArray a) {
    return NpSetsCalls.argsort("argsort", a, null, null, null);
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort {@code a}, with NaN last in
   * either direction. Unlike NumPy, equal elements keep their order whatever {@code stable} is. The
   * keywords are {@code axis} (by default {@code -1}), {@code descending} (by default {@code
   * false}), {@code stable}.
   */
  public static INDArray argsort(INDArray a, Keywords keywords) {
    Keywords.check("argsort", keywords, "axis", "descending", "stable");
    return NpSetsCalls.argsort(
        "argsort",
        a,
        keywords.get("argsort", "axis", Integer.class),
        keywords.get("argsort", "descending", Boolean.class),
        keywords.get("argsort", "stable", Boolean.class));
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort {@code a}, with NaN last in
   * either direction. Unlike NumPy, equal elements keep their order whatever {@code stable} is.
   * Here {@code descending} is {@code false}.
   */
  public static INDArray argsort(INDArray a, int axis) {
    return NpSetsCalls.argsort("argsort", a, axis, null, null);
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort {@code a}, with NaN last in
   * either direction. Unlike NumPy, equal elements keep their order whatever {@code stable} is. The
   * keywords are {@code descending} (by default {@code false}), {@code stable}.
   */
  public static INDArray argsort(INDArray a, int axis, Keywords keywords) {
    Keywords.check("argsort", keywords, "descending", "stable");
    return NpSetsCalls.argsort(
        "argsort",
        a,
        axis,
        keywords.get("argsort", "descending", Boolean.class),
        keywords.get("argsort", "stable", Boolean.class));
  }

  /**
   * Returns a copy in which each element at {@code kth} along {@code axis} has none greater before
   * it and none less after it. Unlike NumPy, it sorts the whole axis to get there. Here {@code
   * axis} is {@code -1}.
   */
  public static INDArray partition(INDArray a, INDArray kth) {
    return NpSetsCalls.partition("partition", a, kth, null);
  }

  /**
   * Returns a copy in which each element at {@code kth} along {@code axis} has none greater before
   * it and none less after it. Unlike NumPy, it sorts the whole axis to get there. The keywords are
   * {@code axis} (by default {@code -1}).
   */
  public static INDArray partition(INDArray a, INDArray kth, Keywords keywords) {
    Keywords.check("partition", keywords, "axis");
    return NpSetsCalls.partition(
        "partition", a, kth, keywords.get("partition", "axis", Integer.class));
  }

  /**
   * Returns a copy in which each element at {@code kth} along {@code axis} has none greater before
   * it and none less after it. Unlike NumPy, it sorts the whole axis to get there. Here {@code
   * axis} is {@code -1}.
   */
  public static INDArray partition(INDArray a, Number kth) {
    return NpSetsCalls.partition("partition", a, kth, null);
  }

  /**
   * Returns a copy in which each element at {@code kth} along {@code axis} has none greater before
   * it and none less after it. Unlike NumPy, it sorts the whole axis to get there. The keywords are
   * {@code axis} (by default {@code -1}).
   */
  public static INDArray partition(INDArray a, Number kth, Keywords keywords) {
    Keywords.check("partition", keywords, "axis");
    return NpSetsCalls.partition(
        "partition", a, kth, keywords.get("partition", "axis", Integer.class));
  }

  /**
   * Returns a copy in which each element at {@code kth} along {@code axis} has none greater before
   * it and none less after it. Unlike NumPy, it sorts the whole axis to get there.
   */
  public static INDArray partition(INDArray a, INDArray kth, int axis) {
    return NpSetsCalls.partition("partition", a, kth, axis);
  }

  /**
   * Returns a copy in which each element at {@code kth} along {@code axis} has none greater before
   * it and none less after it. Unlike NumPy, it sorts the whole axis to get there.
   */
  public static INDArray partition(INDArray a, Number kth, int axis) {
    return NpSetsCalls.partition("partition", a, kth, axis);
  }

  /**
   * Returns a new array of the indices along {@code axis} that partition {@code a}. Unlike NumPy,
   * they sort the whole axis. Here {@code axis} is {@code -1}.
   */
  public static INDArray argpartition(INDArray a, INDArray kth) {
    return NpSetsCalls.argpartition("argpartition", a, kth, null);
  }

  /**
   * Returns a new array of the indices along {@code axis} that partition {@code a}. Unlike NumPy,
   * they sort the whole axis. The keywords are {@code axis} (by default {@code -1}).
   */
  public static INDArray argpartition(INDArray a, INDArray kth, Keywords keywords) {
    Keywords.check("argpartition", keywords, "axis");
    return NpSetsCalls.argpartition(
        "argpartition", a, kth, keywords.get("argpartition", "axis", Integer.class));
  }

  /**
   * Returns a new array of the indices along {@code axis} that partition {@code a}. Unlike NumPy,
   * they sort the whole axis. Here {@code axis} is {@code -1}.
   */
  public static INDArray argpartition(INDArray a, Number kth) {
    return NpSetsCalls.argpartition("argpartition", a, kth, null);
  }

  /**
   * Returns a new array of the indices along {@code axis} that partition {@code a}. Unlike NumPy,
   * they sort the whole axis. The keywords are {@code axis} (by default {@code -1}).
   */
  public static INDArray argpartition(INDArray a, Number kth, Keywords keywords) {
    Keywords.check("argpartition", keywords, "axis");
    return NpSetsCalls.argpartition(
        "argpartition", a, kth, keywords.get("argpartition", "axis", Integer.class));
  }

  /**
   * Returns a new array of the indices along {@code axis} that partition {@code a}. Unlike NumPy,
   * they sort the whole axis.
   */
  public static INDArray argpartition(INDArray a, INDArray kth, int axis) {
    return NpSetsCalls.argpartition("argpartition", a, kth, axis);
  }

  /**
   * Returns a new array of the indices along {@code axis} that partition {@code a}. Unlike NumPy,
   * they sort the whole axis.
   */
  public static INDArray argpartition(INDArray a, Number kth, int axis) {
    return NpSetsCalls.argpartition("argpartition", a, kth, axis);
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort by the last of {@code keys},
   * then by the one before, and so on. Unlike NumPy, the keys are never the rows of one matrix: use
   * {@code unstack}. Here {@code axis} is {@code -1}.
   */
  public static INDArray lexsort(List<INDArray> keys) {
    return NpSetsCalls.lexsort("lexsort", keys, null);
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort by the last of {@code keys},
   * then by the one before, and so on. Unlike NumPy, the keys are never the rows of one matrix: use
   * {@code unstack}. Here {@code axis} is {@code -1}.
   */
  public static INDArray lexsort(INDArray... keys) {
    return NpSetsCalls.lexsort("lexsort", Arrays.asList(Bridge.required("lexsort", keys)), null);
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort by the last of {@code keys},
   * then by the one before, and so on. Unlike NumPy, the keys are never the rows of one matrix: use
   * {@code unstack}. The keywords are {@code axis} (by default {@code -1}).
   */
  public static INDArray lexsort(List<INDArray> keys, Keywords keywords) {
    Keywords.check("lexsort", keywords, "axis");
    return NpSetsCalls.lexsort("lexsort", keys, keywords.get("lexsort", "axis", Integer.class));
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort by the last of {@code keys},
   * then by the one before, and so on. Unlike NumPy, the keys are never the rows of one matrix: use
   * {@code unstack}.
   */
  public static INDArray lexsort(List<INDArray> keys, int axis) {
    return NpSetsCalls.lexsort("lexsort", keys, axis);
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted. Here {@code side} is {@code "left"}.
   */
  public static INDArray searchsorted(INDArray a, INDArray v) {
    return NpSetsCalls.searchsorted("searchsorted", a, v, null, null);
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted. The keywords are {@code side} (by default
   * {@code "left"}), {@code sorter}.
   */
  public static INDArray searchsorted(INDArray a, INDArray v, Keywords keywords) {
    Keywords.check("searchsorted", keywords, "side", "sorter");
    return NpSetsCalls.searchsorted(
        "searchsorted",
        a,
        v,
        keywords.get("searchsorted", "side", String.class),
        keywords.get("searchsorted", "sorter", INDArray.class));
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted. Here {@code side} is {@code "left"}.
   */
  public static INDArray searchsorted(INDArray a, Number v) {
    return NpSetsCalls.searchsorted("searchsorted", a, v, null, null);
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted. The keywords are {@code side} (by default
   * {@code "left"}), {@code sorter}.
   */
  public static INDArray searchsorted(INDArray a, Number v, Keywords keywords) {
    Keywords.check("searchsorted", keywords, "side", "sorter");
    return NpSetsCalls.searchsorted(
        "searchsorted",
        a,
        v,
        keywords.get("searchsorted", "side", String.class),
        keywords.get("searchsorted", "sorter", INDArray.class));
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted.
   */
  public static INDArray searchsorted(INDArray a, INDArray v, String side) {
    return NpSetsCalls.searchsorted(
        "searchsorted", a, v, Bridge.required("searchsorted", side), null);
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted. The keywords are {@code sorter}.
   */
  public static INDArray searchsorted(INDArray a, INDArray v, String side, Keywords keywords) {
    Keywords.check("searchsorted", keywords, "sorter");
    return NpSetsCalls.searchsorted(
        "searchsorted",
        a,
        v,
        Bridge.required("searchsorted", side),
        keywords.get("searchsorted", "sorter", INDArray.class));
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted.
   */
  public static INDArray searchsorted(INDArray a, Number v, String side) {
    return NpSetsCalls.searchsorted(
        "searchsorted", a, v, Bridge.required("searchsorted", side), null);
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted. The keywords are {@code sorter}.
   */
  public static INDArray searchsorted(INDArray a, Number v, String side, Keywords keywords) {
    Keywords.check("searchsorted", keywords, "sorter");
    return NpSetsCalls.searchsorted(
        "searchsorted",
        a,
        v,
        Bridge.required("searchsorted", side),
        keywords.get("searchsorted", "sorter", INDArray.class));
  }

  /**
   * Returns a new array of the distinct elements, or the distinct slices along {@code axis},
   * ascending. Unlike NumPy, it has no {@code return_} keywords: use {@code uniqueCounts}, {@code
   * uniqueInverse} or {@code uniqueAll}. Here {@code equalNan} is {@code true}.
   */
  public static INDArray unique(INDArray ar) {
    return NpSetsCalls.unique("unique", ar, null, null);
  }

  /**
   * Returns a new array of the distinct elements, or the distinct slices along {@code axis},
   * ascending. Unlike NumPy, it has no {@code return_} keywords: use {@code uniqueCounts}, {@code
   * uniqueInverse} or {@code uniqueAll}. The keywords are {@code axis}, {@code equalNan} (by
   * default {@code true}).
   */
  public static INDArray unique(INDArray ar, Keywords keywords) {
    Keywords.check("unique", keywords, "axis", "equalNan");
    return NpSetsCalls.unique(
        "unique",
        ar,
        keywords.get("unique", "axis", Integer.class),
        keywords.get("unique", "equalNan", Boolean.class));
  }

  /**
   * Returns a new vector of the distinct elements, with each NaN apart. Unlike NumPy, they always
   * ascend.
   */
  public static INDArray uniqueValues(INDArray x) {
    return NpSetsCalls.uniqueValues("uniqueValues", x);
  }

  /**
   * Returns new vectors of the distinct elements, ascending and with each NaN apart, and of their
   * counts.
   */
  public static UniqueCountsResult uniqueCounts(INDArray x) {
    var result = NpSetsCalls.uniqueCounts("uniqueCounts", x);
    return new UniqueCountsResult(result.values(), result.counts());
  }

  /**
   * Returns new arrays of the distinct elements, ascending and with each NaN apart, and of the
   * index among them of each element.
   */
  public static UniqueInverseResult uniqueInverse(INDArray x) {
    var result = NpSetsCalls.uniqueInverse("uniqueInverse", x);
    return new UniqueInverseResult(result.values(), result.inverseIndices());
  }

  /**
   * Returns new arrays of all that {@code uniqueCounts} and {@code uniqueInverse} give, and of
   * where each value first occurs.
   */
  public static UniqueAllResult uniqueAll(INDArray x) {
    var result = NpSetsCalls.uniqueAll("uniqueAll", x);
    return new UniqueAllResult(result.values(), result.indices(), result.inverseIndices(), result.counts());
  }

  /**
   * Returns a new BOOL array of whether each {@code element} is among {@code testElements}, or with
   * {@code invert} is not. Here {@code invert} is {@code false}.
   */
  public static INDArray isin(INDArray element, INDArray testElements) {
    return NpSetsCalls.isin("isin", element, testElements, null);
  }

  /**
   * Returns a new BOOL array of whether each {@code element} is among {@code testElements}, or with
   * {@code invert} is not. The keywords are {@code invert} (by default {@code false}).
   */
  public static INDArray isin(INDArray element, INDArray testElements, Keywords keywords) {
    Keywords.check("isin", keywords, "invert");
    return NpSetsCalls.isin(
        "isin", element, testElements, keywords.get("isin", "invert", Boolean.class));
  }

  /**
   * Returns a new BOOL array of whether each {@code element} is among {@code testElements}, or with
   * {@code invert} is not. Here {@code invert} is {@code false}.
   */
  public static INDArray isin(Number element, INDArray testElements) {
    return NpSetsCalls.isin("isin", element, testElements, null);
  }

  /**
   * Returns a new BOOL array of whether each {@code element} is among {@code testElements}, or with
   * {@code invert} is not. The keywords are {@code invert} (by default {@code false}).
   */
  public static INDArray isin(Number element, INDArray testElements, Keywords keywords) {
    Keywords.check("isin", keywords, "invert");
    return NpSetsCalls.isin(
        "isin", element, testElements, keywords.get("isin", "invert", Boolean.class));
  }

  /** Returns a new vector of the distinct elements that are in both arrays, ascending. */
  public static INDArray intersect1d(INDArray ar1, INDArray ar2) {
    return NpSetsCalls.intersect1d("intersect1d", ar1, ar2);
  }

  /** Returns a new vector of the distinct elements that are in either array, ascending. */
  public static INDArray union1d(INDArray ar1, INDArray ar2) {
    return NpSetsCalls.union1d("union1d", ar1, ar2);
  }

  /**
   * Returns a new vector of the distinct elements of {@code ar1} that are not in {@code ar2},
   * ascending. With {@code assumeUnique} they keep their order. Here {@code assumeUnique} is {@code
   * false}.
   */
  public static INDArray setdiff1d(INDArray ar1, INDArray ar2) {
    return NpSetsCalls.setdiff1d("setdiff1d", ar1, ar2, null);
  }

  /**
   * Returns a new vector of the distinct elements of {@code ar1} that are not in {@code ar2},
   * ascending. With {@code assumeUnique} they keep their order. The keywords are {@code
   * assumeUnique} (by default {@code false}).
   */
  public static INDArray setdiff1d(INDArray ar1, INDArray ar2, Keywords keywords) {
    Keywords.check("setdiff1d", keywords, "assumeUnique");
    return NpSetsCalls.setdiff1d(
        "setdiff1d", ar1, ar2, keywords.get("setdiff1d", "assumeUnique", Boolean.class));
  }
}
