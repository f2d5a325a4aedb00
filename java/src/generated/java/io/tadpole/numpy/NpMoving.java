// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpMovingCalls;
import io.tadpole.internal.call.Results;
import java.util.Arrays;
import java.util.List;

/**
 * Reshaping arrays and moving their elements. Call these through {@code Np}; this class only groups
 * them.
 */
public abstract sealed class NpMoving extends NpBuilding permits NpIndexing {
  NpMoving() {}

  /**
   * Returns a view of the elements, counted in {@code order}, in {@code shape}, or a copy if there
   * is no such view. One size may be -1. If {@code copy} is given, the result is always a copy, or
   * never. Here {@code order} is {@code "C"}.
   */
  public static INDArray reshape(INDArray a, long... shape) {
    var result = NpMovingCalls.reshape("reshape", a, shape, null, null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view of the elements, counted in {@code order}, in {@code shape}, or a copy if there
   * is no such view. One size may be -1. If {@code copy} is given, the result is always a copy, or
   * never. The keywords are {@code order} (by default {@code "C"}), {@code copy}.
   */
  public static INDArray reshape(INDArray a, long[] shape, Keywords keywords) {
    Keywords.check("reshape", keywords, "order", "copy");
    var result = NpMovingCalls.reshape(
        "reshape",
        a,
        shape,
        keywords.get("reshape", "order", String.class),
        keywords.get("reshape", "copy", Boolean.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view of the elements, counted in {@code order}, in {@code shape}, or a copy if there
   * is no such view. One size may be -1. If {@code copy} is given, the result is always a copy, or
   * never.
   */
  public static INDArray reshape(INDArray a, long[] shape, String order) {
    var result = NpMovingCalls.reshape(
        "reshape", a, shape, Bridge.required("reshape", order), null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view of the elements, counted in {@code order}, in {@code shape}, or a copy if there
   * is no such view. One size may be -1. If {@code copy} is given, the result is always a copy, or
   * never. The keywords are {@code copy}.
   */
  public static INDArray reshape(INDArray a, long[] shape, String order, Keywords keywords) {
    Keywords.check("reshape", keywords, "copy");
    var result = NpMovingCalls.reshape(
        "reshape",
        a,
        shape,
        Bridge.required("reshape", order),
        keywords.get("reshape", "copy", Boolean.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns the elements, counted in {@code order}, as a vector: a view if they lie side by side,
   * and else a copy. Unlike NumPy, the order is {@code "C"} or {@code "F"} only. Here {@code order}
   * is {@code "C"}.
   */
  public static INDArray ravel(INDArray a) {
    var result = NpMovingCalls.ravel("ravel", a, null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns the elements, counted in {@code order}, as a vector: a view if they lie side by side,
   * and else a copy. Unlike NumPy, the order is {@code "C"} or {@code "F"} only. The keywords are
   * {@code order} (by default {@code "C"}).
   */
  public static INDArray ravel(INDArray a, Keywords keywords) {
    Keywords.check("ravel", keywords, "order");
    var result = NpMovingCalls.ravel("ravel", a, keywords.get("ravel", "order", String.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns the elements, counted in {@code order}, as a vector: a view if they lie side by side,
   * and else a copy. Unlike NumPy, the order is {@code "C"} or {@code "F"} only.
   */
  public static INDArray ravel(INDArray a, String order) {
    var result = NpMovingCalls.ravel("ravel", a, Bridge.required("ravel", order));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view with the axes in the order {@code axes}, or in reverse. The keywords are {@code
   * axes}.
   */
  public static INDArray transpose(INDArray a, Keywords keywords) {
    Keywords.check("transpose", keywords, "axes");
    return NpMovingCalls.transpose("transpose", a, keywords.get("transpose", "axes", int[].class));
  }

  /** Returns a view with the axes in the order {@code axes}, or in reverse. */
  public static INDArray transpose(INDArray a, int... axes) {
    return NpMovingCalls.transpose(
        "transpose", a, Bridge.required("transpose", axes).length == 0 ? null : axes);
  }

  /**
   * Returns a view with the axes in the order {@code axes}, or in reverse. The keywords are {@code
   * axes}.
   */
  public static INDArray permuteDims(INDArray a, Keywords keywords) {
    Keywords.check("permuteDims", keywords, "axes");
    return NpMovingCalls.transpose(
        "permuteDims", a, keywords.get("permuteDims", "axes", int[].class));
  }

  /** Returns a view with the axes in the order {@code axes}, or in reverse. */
  public static INDArray permuteDims(INDArray a, int... axes) {
    return NpMovingCalls.transpose(
        "permuteDims", a, Bridge.required("permuteDims", axes).length == 0 ? null : axes);
  }

  /** Returns a view with the last two axes exchanged. */
  public static INDArray matrixTranspose(INDArray x) {
    return NpMovingCalls.matrixTranspose("matrixTranspose", x);
  }

  /** Returns a view with two axes exchanged. */
  public static INDArray swapaxes(INDArray a, int axis1, int axis2) {
    return NpMovingCalls.swapaxes("swapaxes", a, axis1, axis2);
  }

  /**
   * Returns a view with the axis {@code source} at the place {@code destination}, and the others in
   * their order.
   */
  public static INDArray moveaxis(INDArray a, int source, int destination) {
    return NpMovingCalls.moveaxis("moveaxis", a, source, destination);
  }

  /**
   * Returns a view with the axes {@code source} at the places {@code destination}, and the others
   * in their order.
   */
  public static INDArray moveaxis(INDArray a, int[] source, int... destination) {
    return NpMovingCalls.moveAxes("moveaxis", a, source, destination);
  }

  /** Returns a view with a new axis of size 1 at each place {@code axis} of the result. */
  public static INDArray expandDims(INDArray a, int... axis) {
    return NpMovingCalls.expandDims("expandDims", a, axis);
  }

  /**
   * Returns a view without {@code axis}, which must have size 1, or without all such axes. The
   * keywords are {@code axis}.
   */
  public static INDArray squeeze(INDArray a, Keywords keywords) {
    Keywords.check("squeeze", keywords, "axis");
    return NpMovingCalls.squeeze("squeeze", a, keywords.get("squeeze", "axis", int[].class));
  }

  /** Returns a view without {@code axis}, which must have size 1, or without all such axes. */
  public static INDArray squeeze(INDArray a, int... axis) {
    return NpMovingCalls.squeeze(
        "squeeze", a, Bridge.required("squeeze", axis).length == 0 ? null : axis);
  }

  /**
   * Returns a view that is reversed along {@code axis}, or along all axes. The keywords are {@code
   * axis}.
   */
  public static INDArray flip(INDArray m, Keywords keywords) {
    Keywords.check("flip", keywords, "axis");
    return NpMovingCalls.flip("flip", m, keywords.get("flip", "axis", int[].class));
  }

  /** Returns a view that is reversed along {@code axis}, or along all axes. */
  public static INDArray flip(INDArray m, int... axis) {
    return NpMovingCalls.flip("flip", m, Bridge.required("flip", axis).length == 0 ? null : axis);
  }

  /**
   * Returns a new array with the elements moved round by {@code shift} along {@code axis}, or
   * counted in c order. Several axes take one shift, or a vector of them. The keywords are {@code
   * axis}.
   */
  public static INDArray roll(INDArray a, INDArray shift, Keywords keywords) {
    Keywords.check("roll", keywords, "axis");
    return NpMovingCalls.roll("roll", a, shift, keywords.get("roll", "axis", int[].class));
  }

  /**
   * Returns a new array with the elements moved round by {@code shift} along {@code axis}, or
   * counted in c order. Several axes take one shift, or a vector of them. The keywords are {@code
   * axis}.
   */
  public static INDArray roll(INDArray a, Number shift, Keywords keywords) {
    Keywords.check("roll", keywords, "axis");
    return NpMovingCalls.roll("roll", a, shift, keywords.get("roll", "axis", int[].class));
  }

  /**
   * Returns a new array with the elements moved round by {@code shift} along {@code axis}, or
   * counted in c order. Several axes take one shift, or a vector of them.
   */
  public static INDArray roll(INDArray a, INDArray shift, int... axis) {
    return NpMovingCalls.roll(
        "roll", a, shift, Bridge.required("roll", axis).length == 0 ? null : axis);
  }

  /**
   * Returns a new array with the elements moved round by {@code shift} along {@code axis}, or
   * counted in c order. Several axes take one shift, or a vector of them.
   */
  public static INDArray roll(INDArray a, Number shift, int... axis) {
    return NpMovingCalls.roll(
        "roll", a, shift, Bridge.required("roll", axis).length == 0 ? null : axis);
  }

  /**
   * Returns a view that is turned by {@code k} right angles, from the first of {@code axes} towards
   * the second. Those are 0 and 1 unless they are given. Here {@code k} is {@code 1}.
   */
  public static INDArray rot90(INDArray m) {
    return NpMovingCalls.rot90("rot90", m, null, null);
  }

  /**
   * Returns a view that is turned by {@code k} right angles, from the first of {@code axes} towards
   * the second. Those are 0 and 1 unless they are given. The keywords are {@code k} (by default
   * {@code 1}), {@code axes}.
   */
  public static INDArray rot90(INDArray m, Keywords keywords) {
    Keywords.check("rot90", keywords, "k", "axes");
    return NpMovingCalls.rot90(
        "rot90",
        m,
        keywords.get("rot90", "k", Long.class),
        keywords.get("rot90", "axes", int[].class));
  }

  /**
   * Returns a view that is turned by {@code k} right angles, from the first of {@code axes} towards
   * the second. Those are 0 and 1 unless they are given. The keywords are {@code axes}.
   */
  public static INDArray rot90(INDArray m, long k, Keywords keywords) {
    Keywords.check("rot90", keywords, "axes");
    return NpMovingCalls.rot90("rot90", m, k, keywords.get("rot90", "axes", int[].class));
  }

  /**
   * Returns a view that is turned by {@code k} right angles, from the first of {@code axes} towards
   * the second. Those are 0 and 1 unless they are given.
   */
  public static INDArray rot90(INDArray m, long k, int... axes) {
    return NpMovingCalls.rot90(
        "rot90", m, k, Bridge.required("rot90", axes).length == 0 ? null : axes);
  }

  /**
   * Returns a new array with each slice along {@code axis}, or each element, repeated. {@code
   * repeats} is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are
   * not of an integer type, and negative ones for an empty array too.
   */
  public static INDArray repeat(INDArray a, INDArray repeats) {
    return NpMovingCalls.repeat("repeat", a, repeats, null);
  }

  /**
   * Returns a new array with each slice along {@code axis}, or each element, repeated. {@code
   * repeats} is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are
   * not of an integer type, and negative ones for an empty array too. The keywords are {@code
   * axis}.
   */
  public static INDArray repeat(INDArray a, INDArray repeats, Keywords keywords) {
    Keywords.check("repeat", keywords, "axis");
    return NpMovingCalls.repeat(
        "repeat", a, repeats, keywords.get("repeat", "axis", Integer.class));
  }

  /**
   * Returns a new array with each slice along {@code axis}, or each element, repeated. {@code
   * repeats} is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are
   * not of an integer type, and negative ones for an empty array too.
   */
  public static INDArray repeat(INDArray a, Number repeats) {
    return NpMovingCalls.repeat("repeat", a, repeats, null);
  }

  /**
   * Returns a new array with each slice along {@code axis}, or each element, repeated. {@code
   * repeats} is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are
   * not of an integer type, and negative ones for an empty array too. The keywords are {@code
   * axis}.
   */
  public static INDArray repeat(INDArray a, Number repeats, Keywords keywords) {
    Keywords.check("repeat", keywords, "axis");
    return NpMovingCalls.repeat(
        "repeat", a, repeats, keywords.get("repeat", "axis", Integer.class));
  }

  /**
   * Returns a new array with each slice along {@code axis}, or each element, repeated. {@code
   * repeats} is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are
   * not of an integer type, and negative ones for an empty array too.
   */
  public static INDArray repeat(INDArray a, INDArray repeats, int axis) {
    return NpMovingCalls.repeat("repeat", a, repeats, axis);
  }

  /**
   * Returns a new array with each slice along {@code axis}, or each element, repeated. {@code
   * repeats} is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are
   * not of an integer type, and negative ones for an empty array too.
   */
  public static INDArray repeat(INDArray a, Number repeats, int axis) {
    return NpMovingCalls.repeat("repeat", a, repeats, axis);
  }

  /** Returns a new array of whole copies of {@code a}, {@code reps} of them along the last axes. */
  public static INDArray tile(INDArray a, long... reps) {
    return NpMovingCalls.tile("tile", a, reps);
  }

  /**
   * Returns a view in {@code shape}. If it repeats elements, it cannot be written. Unlike NumPy,
   * one that repeats none can.
   */
  public static INDArray broadcastTo(INDArray array, long... shape) {
    return NpMovingCalls.broadcastTo("broadcastTo", array, shape);
  }

  /** Returns a view of each array in the shape that all broadcast to. */
  public static List<INDArray> broadcastArrays(List<INDArray> arrays) {
    var result = NpMovingCalls.broadcastArrays("broadcastArrays", arrays);
    return Results.each(result, arrays);
  }

  /** Returns a view of each array in the shape that all broadcast to. */
  public static List<INDArray> broadcastArrays(INDArray... arrays) {
    var result = NpMovingCalls.broadcastArrays(
        "broadcastArrays", Arrays.asList(Bridge.required("broadcastArrays", arrays)));
    return Results.each(result, arrays);
  }

  /**
   * Returns a view of every window along {@code axis}, or along all axes, with the windows' own
   * axes last. {@code windowShape} is a size, or a vector of one for each axis. If windows overlap,
   * it cannot be written. The keywords are {@code axis}.
   */
  public static INDArray slidingWindowView(INDArray x, INDArray windowShape, Keywords keywords) {
    Keywords.check("slidingWindowView", keywords, "axis");
    return NpMovingCalls.slidingWindowView(
        "slidingWindowView",
        x,
        windowShape,
        keywords.get("slidingWindowView", "axis", int[].class));
  }

  /**
   * Returns a view of every window along {@code axis}, or along all axes, with the windows' own
   * axes last. {@code windowShape} is a size, or a vector of one for each axis. If windows overlap,
   * it cannot be written. The keywords are {@code axis}.
   */
  public static INDArray slidingWindowView(INDArray x, Number windowShape, Keywords keywords) {
    Keywords.check("slidingWindowView", keywords, "axis");
    return NpMovingCalls.slidingWindowView(
        "slidingWindowView",
        x,
        windowShape,
        keywords.get("slidingWindowView", "axis", int[].class));
  }

  /**
   * Returns a view of every window along {@code axis}, or along all axes, with the windows' own
   * axes last. {@code windowShape} is a size, or a vector of one for each axis. If windows overlap,
   * it cannot be written.
   */
  public static INDArray slidingWindowView(INDArray x, INDArray windowShape, int... axis) {
    return NpMovingCalls.slidingWindowView(
        "slidingWindowView",
        x,
        windowShape,
        Bridge.required("slidingWindowView", axis).length == 0 ? null : axis);
  }

  /**
   * Returns a view of every window along {@code axis}, or along all axes, with the windows' own
   * axes last. {@code windowShape} is a size, or a vector of one for each axis. If windows overlap,
   * it cannot be written.
   */
  public static INDArray slidingWindowView(INDArray x, Number windowShape, int... axis) {
    return NpMovingCalls.slidingWindowView(
        "slidingWindowView",
        x,
        windowShape,
        Bridge.required("slidingWindowView", axis).length == 0 ? null : axis);
  }
}
