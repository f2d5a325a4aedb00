// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpIndexingCalls;
import java.util.Arrays;
import java.util.List;

/**
 * Taking and putting elements by their indices. Call these through {@code Np}; this class only
 * groups them.
 */
public abstract sealed class NpIndexing extends NpMoving permits NpSets {
  NpIndexing() {}

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too. Here {@code mode} is
   * {@code "raise"}.
   */
  public static INDArray take(INDArray a, INDArray indices) {
    return NpIndexingCalls.take("take", a, indices, null, null);
  }

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too. The keywords are
   * {@code axis}, {@code mode} (by default {@code "raise"}).
   */
  public static INDArray take(INDArray a, INDArray indices, Keywords keywords) {
    Keywords.check("take", keywords, "axis", "mode");
    return NpIndexingCalls.take(
        "take",
        a,
        indices,
        keywords.get("take", "axis", Integer.class),
        keywords.get("take", "mode", String.class));
  }

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too. Here {@code mode} is
   * {@code "raise"}.
   */
  public static INDArray take(INDArray a, Number indices) {
    return NpIndexingCalls.take("take", a, indices, null, null);
  }

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too. The keywords are
   * {@code axis}, {@code mode} (by default {@code "raise"}).
   */
  public static INDArray take(INDArray a, Number indices, Keywords keywords) {
    Keywords.check("take", keywords, "axis", "mode");
    return NpIndexingCalls.take(
        "take",
        a,
        indices,
        keywords.get("take", "axis", Integer.class),
        keywords.get("take", "mode", String.class));
  }

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too. Here {@code mode} is
   * {@code "raise"}.
   */
  public static INDArray take(INDArray a, INDArray indices, int axis) {
    return NpIndexingCalls.take("take", a, indices, axis, null);
  }

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too. The keywords are
   * {@code mode} (by default {@code "raise"}).
   */
  public static INDArray take(INDArray a, INDArray indices, int axis, Keywords keywords) {
    Keywords.check("take", keywords, "mode");
    return NpIndexingCalls.take(
        "take", a, indices, axis, keywords.get("take", "mode", String.class));
  }

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too. Here {@code mode} is
   * {@code "raise"}.
   */
  public static INDArray take(INDArray a, Number indices, int axis) {
    return NpIndexingCalls.take("take", a, indices, axis, null);
  }

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too. The keywords are
   * {@code mode} (by default {@code "raise"}).
   */
  public static INDArray take(INDArray a, Number indices, int axis, Keywords keywords) {
    Keywords.check("take", keywords, "mode");
    return NpIndexingCalls.take(
        "take", a, indices, axis, keywords.get("take", "mode", String.class));
  }

  /**
   * Returns a new array that has, from each lane along {@code axis}, the elements at that lane's
   * {@code indices}, such as {@code argsort} gives. The other axes broadcast. Here {@code axis} is
   * {@code -1}.
   */
  public static INDArray takeAlongAxis(INDArray arr, INDArray indices) {
    return NpIndexingCalls.takeAlongAxis("takeAlongAxis", arr, indices, null);
  }

  /**
   * Returns a new array that has, from each lane along {@code axis}, the elements at that lane's
   * {@code indices}, such as {@code argsort} gives. The other axes broadcast. The keywords are
   * {@code axis} (by default {@code -1}).
   */
  public static INDArray takeAlongAxis(INDArray arr, INDArray indices, Keywords keywords) {
    Keywords.check("takeAlongAxis", keywords, "axis");
    return NpIndexingCalls.takeAlongAxis(
        "takeAlongAxis", arr, indices, keywords.get("takeAlongAxis", "axis", Integer.class));
  }

  /**
   * Returns a new array that has, from each lane along {@code axis}, the elements at that lane's
   * {@code indices}, such as {@code argsort} gives. The other axes broadcast.
   */
  public static INDArray takeAlongAxis(INDArray arr, INDArray indices, int axis) {
    return NpIndexingCalls.takeAlongAxis("takeAlongAxis", arr, indices, axis);
  }

  /**
   * Writes {@code values}, broadcast, to the elements of {@code arr} that {@code takeAlongAxis}
   * reads.
   */
  public static void putAlongAxis(INDArray arr, INDArray indices, INDArray values, int axis) {
    NpIndexingCalls.putAlongAxis("putAlongAxis", arr, indices, values, axis);
  }

  /**
   * Writes {@code values}, broadcast, to the elements of {@code arr} that {@code takeAlongAxis}
   * reads.
   */
  public static void putAlongAxis(INDArray arr, INDArray indices, Number values, int axis) {
    NpIndexingCalls.putAlongAxis("putAlongAxis", arr, indices, values, axis);
  }

  /**
   * Writes the elements of {@code val}, over and over, to the main diagonal of {@code a}. With
   * {@code wrap}, the diagonal of a tall matrix starts again. Here {@code wrap} is {@code false}.
   */
  public static void fillDiagonal(INDArray a, INDArray val) {
    NpIndexingCalls.fillDiagonal("fillDiagonal", a, val, null);
  }

  /**
   * Writes the elements of {@code val}, over and over, to the main diagonal of {@code a}. With
   * {@code wrap}, the diagonal of a tall matrix starts again. The keywords are {@code wrap} (by
   * default {@code false}).
   */
  public static void fillDiagonal(INDArray a, INDArray val, Keywords keywords) {
    Keywords.check("fillDiagonal", keywords, "wrap");
    NpIndexingCalls.fillDiagonal(
        "fillDiagonal", a, val, keywords.get("fillDiagonal", "wrap", Boolean.class));
  }

  /**
   * Writes the elements of {@code val}, over and over, to the main diagonal of {@code a}. With
   * {@code wrap}, the diagonal of a tall matrix starts again. Here {@code wrap} is {@code false}.
   */
  public static void fillDiagonal(INDArray a, Number val) {
    NpIndexingCalls.fillDiagonal("fillDiagonal", a, val, null);
  }

  /**
   * Writes the elements of {@code val}, over and over, to the main diagonal of {@code a}. With
   * {@code wrap}, the diagonal of a tall matrix starts again. The keywords are {@code wrap} (by
   * default {@code false}).
   */
  public static void fillDiagonal(INDArray a, Number val, Keywords keywords) {
    Keywords.check("fillDiagonal", keywords, "wrap");
    NpIndexingCalls.fillDiagonal(
        "fillDiagonal", a, val, keywords.get("fillDiagonal", "wrap", Boolean.class));
  }

  /**
   * Adds {@code b} to the slices of {@code a} at {@code indices}, once for each time that they are
   * named. It is NumPy's {@code add.at}. Unlike NumPy, it refuses to add floats to integers, and
   * converts {@code b} to the type of {@code a} before adding.
   */
  public static void addAt(INDArray a, INDArray indices, INDArray b) {
    NpIndexingCalls.addAt("addAt", a, indices, b);
  }

  /**
   * Adds {@code b} to the slices of {@code a} at {@code indices}, once for each time that they are
   * named. It is NumPy's {@code add.at}. Unlike NumPy, it refuses to add floats to integers, and
   * converts {@code b} to the type of {@code a} before adding.
   */
  public static void addAt(INDArray a, INDArray indices, Number b) {
    NpIndexingCalls.addAt("addAt", a, indices, b);
  }

  /**
   * Adds {@code b} to the parts of {@code a} that {@code indices}, an array for each leading axis,
   * name together, once for each time that they are named.
   */
  public static void addAt(INDArray a, List<INDArray> indices, INDArray b) {
    NpIndexingCalls.addAtAxes("addAt", a, indices, b);
  }

  /**
   * Adds {@code b} to the parts of {@code a} that {@code indices}, an array for each leading axis,
   * name together, once for each time that they are named.
   */
  public static void addAt(INDArray a, List<INDArray> indices, Number b) {
    NpIndexingCalls.addAtAxes("addAt", a, indices, b);
  }

  /**
   * Returns a new array for each axis of {@code shape}, of the index there of the elements that
   * {@code indices} count to. Here {@code order} is {@code "C"}.
   */
  public static List<INDArray> unravelIndex(INDArray indices, long... shape) {
    return NpIndexingCalls.unravelIndex("unravelIndex", indices, shape, null);
  }

  /**
   * Returns a new array for each axis of {@code shape}, of the index there of the elements that
   * {@code indices} count to. The keywords are {@code order} (by default {@code "C"}).
   */
  public static List<INDArray> unravelIndex(INDArray indices, long[] shape, Keywords keywords) {
    Keywords.check("unravelIndex", keywords, "order");
    return NpIndexingCalls.unravelIndex(
        "unravelIndex", indices, shape, keywords.get("unravelIndex", "order", String.class));
  }

  /**
   * Returns a new array for each axis of {@code shape}, of the index there of the elements that
   * {@code indices} count to. Here {@code order} is {@code "C"}.
   */
  public static List<INDArray> unravelIndex(Number indices, long... shape) {
    return NpIndexingCalls.unravelIndex("unravelIndex", indices, shape, null);
  }

  /**
   * Returns a new array for each axis of {@code shape}, of the index there of the elements that
   * {@code indices} count to. The keywords are {@code order} (by default {@code "C"}).
   */
  public static List<INDArray> unravelIndex(Number indices, long[] shape, Keywords keywords) {
    Keywords.check("unravelIndex", keywords, "order");
    return NpIndexingCalls.unravelIndex(
        "unravelIndex", indices, shape, keywords.get("unravelIndex", "order", String.class));
  }

  /**
   * Returns a new array of the numbers of the elements of the shape {@code dims} that an array for
   * each axis names. For an index outside its axis, {@code mode} is {@code "raise"}, {@code "wrap"}
   * or {@code "clip"}. Here {@code mode} is {@code "raise"}, {@code order} is {@code "C"}.
   */
  public static INDArray ravelMultiIndex(List<INDArray> multiIndex, long... dims) {
    return NpIndexingCalls.ravelMultiIndex("ravelMultiIndex", multiIndex, dims, null, null);
  }

  /**
   * Returns a new array of the numbers of the elements of the shape {@code dims} that an array for
   * each axis names. For an index outside its axis, {@code mode} is {@code "raise"}, {@code "wrap"}
   * or {@code "clip"}. The keywords are {@code mode} (by default {@code "raise"}), {@code order}
   * (by default {@code "C"}).
   */
  public static INDArray ravelMultiIndex(
      List<INDArray> multiIndex, long[] dims, Keywords keywords) {
    Keywords.check("ravelMultiIndex", keywords, "mode", "order");
    return NpIndexingCalls.ravelMultiIndex(
        "ravelMultiIndex",
        multiIndex,
        dims,
        keywords.get("ravelMultiIndex", "mode", String.class),
        keywords.get("ravelMultiIndex", "order", String.class));
  }

  /**
   * Returns a new array that has at each place the choice of the first condition that holds there,
   * or else {@code defaultValue}, or 0. Unlike NumPy, that keyword is not called {@code default},
   * and the result's type must hold it.
   */
  public static INDArray select(List<INDArray> condlist, List<INDArray> choicelist) {
    return NpIndexingCalls.select("select", condlist, choicelist, null);
  }

  /**
   * Returns a new array that has at each place the choice of the first condition that holds there,
   * or else {@code defaultValue}, or 0. Unlike NumPy, that keyword is not called {@code default},
   * and the result's type must hold it.
   */
  public static INDArray select(List<INDArray> condlist, INDArray... choicelist) {
    return NpIndexingCalls.select(
        "select", condlist, Arrays.asList(Bridge.required("select", choicelist)), null);
  }

  /**
   * Returns a new array that has at each place the choice of the first condition that holds there,
   * or else {@code defaultValue}, or 0. Unlike NumPy, that keyword is not called {@code default},
   * and the result's type must hold it. The keywords are {@code defaultValue}.
   */
  public static INDArray select(
      List<INDArray> condlist, List<INDArray> choicelist, Keywords keywords) {
    Keywords.check("select", keywords, "defaultValue");
    return NpIndexingCalls.select(
        "select", condlist, choicelist, keywords.get("select", "defaultValue", Object.class));
  }

  /**
   * Returns a new array that has at each place the choice of the first condition that holds there,
   * or else {@code defaultValue}, or 0. Unlike NumPy, that keyword is not called {@code default},
   * and the result's type must hold it.
   */
  public static INDArray select(
      List<INDArray> condlist, List<INDArray> choicelist, INDArray defaultValue) {
    return NpIndexingCalls.select(
        "select", condlist, choicelist, Bridge.required("select", defaultValue));
  }

  /**
   * Returns a new array that has at each place the choice of the first condition that holds there,
   * or else {@code defaultValue}, or 0. Unlike NumPy, that keyword is not called {@code default},
   * and the result's type must hold it.
   */
  public static INDArray select(
      List<INDArray> condlist, List<INDArray> choicelist, Number defaultValue) {
    return NpIndexingCalls.select(
        "select", condlist, choicelist, Bridge.required("select", defaultValue));
  }

  /** Returns a new vector for each axis, of the indices of the elements that are not zero. */
  public static List<INDArray> nonzero(INDArray a) {
    return NpIndexingCalls.nonzero("nonzero", a);
  }

  /** Returns a new matrix with a row of indices for each element that is not zero. */
  public static INDArray argwhere(INDArray a) {
    return NpIndexingCalls.argwhere("argwhere", a);
  }

  /** Returns a new vector of the places, counted in c order, of the elements that are not zero. */
  public static INDArray flatnonzero(INDArray a) {
    return NpIndexingCalls.flatnonzero("flatnonzero", a);
  }
}
