package io.tadpole;

import java.io.Serializable;

/**
 * An n-dimensional array: a data type, a shape, and strides into storage that its views share.
 * {@link Nd4j} makes them.
 *
 * <p>The methods are grouped by role:
 *
 * <ul>
 *   <li>{@link Shaped}, {@link Elements}, {@link Views} and {@link Selections} describe, read,
 *       write and rearrange;
 *   <li>{@link Arithmetic}, {@link RowsAndColumns}, {@link Comparisons}, {@link Reductions}, {@link
 *       OrderStatistics} and {@link Products} compute;
 *   <li>{@link Conversions}, {@link Printing} and {@link Interchange} copy out;
 *   <li>{@link Lifetime} and {@link Workspaces} release memory early, which is never required.
 * </ul>
 *
 * <p>A method whose name ends in {@code i} works in place. Threads may share an array without locks
 * as long as none writes elements that another uses. {@code equals} is {@link #equalsWithEps} with
 * {@link Nd4j#EPS_THRESHOLD}.
 *
 * <p>These methods follow ND4J. For NumPy's answers, such as the exact {@code Np.arrayEqual}, see
 * "For NumPy users" in the manual.
 */
public sealed interface INDArray
    extends Shaped,
        Elements,
        Views,
        Selections,
        Arithmetic,
        RowsAndColumns,
        Comparisons,
        Reductions,
        OrderStatistics,
        Products,
        Conversions,
        Printing,
        Interchange,
        Lifetime,
        Workspaces,
        OldSpellings,
        Serializable
    permits NativeArray {}
