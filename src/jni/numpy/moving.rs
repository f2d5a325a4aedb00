use super::declare::*;
use crate::ops::arrange;
use crate::rules::numpy::{given, moving};

functions! {
    /// Reshaping arrays and moving their elements.
    NpMovingCalls in Np {
        /// Returns a view of the elements, counted in `order`, in `shape`, or a copy if there is no such view. One size
        /// may be -1. If `copy` is given, the result is always a copy, or never.
        fn reshape(a: Array, shape: &[i64]; order: &str = "C"; copy: bool) -> Evaluated =
            evaluated(moving::reshape(&a, shape, given::order(order)?, copy)?, &[a]);
        /// Returns the elements, counted in `order`, as a vector: a view if they lie side by side, and else a copy.
        /// Unlike NumPy, the order is `"C"` or `"F"` only.
        fn ravel(a: Array; order: &str = "C") -> Evaluated = {
            let order = given::order(order)?;
            evaluated(a.dense(a.dtype(), order)?.reshaped(&[a.len()], order)?, &[a])
        };
        /// Returns a view with the axes in the order `axes`, or in reverse.
        fn transpose as transpose, permute_dims(a: Viewed; axes: Ints) -> Layout = moving::transpose(&a, axes.as_deref());
        /// Returns a view with the last two axes exchanged.
        fn matrix_transpose(x: Viewed) -> Layout = x.swap_axes(-2, -1);
        /// Returns a view with two axes exchanged.
        fn swapaxes(a: Viewed, axis1: i32, axis2: i32) -> Layout = a.swap_axes(axis1.into(), axis2.into());
        /// Returns a view with the axis `source` at the place `destination`, and the others in their order.
        fn moveaxis(a: Viewed, source: i32, destination: i32) -> Layout = a.move_axis(source.into(), destination.into());
        /// Returns a view with the axes `source` at the places `destination`, and the others in their order.
        fn move_axes as moveaxis(a: Viewed, source: Ints, destination: Ints) -> Layout =
            moving::moveaxis(&a, &source, &destination);
        /// Returns a view with a new axis of size 1 at each place `axis` of the result.
        fn expand_dims(a: Viewed, axis: Ints) -> Layout = moving::expand_dims(&a, &axis);
        /// Returns a view without `axis`, which must have size 1, or without all such axes.
        fn squeeze(a: Viewed; axis: Ints) -> Layout = moving::squeeze(&a, axis.as_deref());
        /// Returns a view that is reversed along `axis`, or along all axes.
        fn flip(m: Viewed; axis: Ints) -> Layout = moving::flip(&m, axis.as_deref());
        /// Returns a new array with the elements moved round by `shift` along `axis`, or counted in c order. Several
        /// axes take one shift, or a vector of them.
        fn roll(a: Array, shift: ArrayOrNumber; axis: Ints) -> Array = moving::roll(&a, shift.operand(), axis.as_deref());
        /// Returns a view that is turned by `k` right angles, from the first of `axes` towards the second. Those are 0
        /// and 1 unless they are given.
        fn rot90(m: Viewed; k: i64 = 1, axes: Ints) -> Layout = moving::rot90(&m, k, axes.as_deref());
        /// Returns a new array with each slice along `axis`, or each element, repeated. `repeats` is one count, or a
        /// vector of one for each. Unlike NumPy, it refuses counts that are not of an integer type, and negative
        /// ones for an empty array too.
        fn repeat(a: Array, repeats: ArrayOrNumber; axis: i32) -> Array = moving::repeat(&a, repeats.operand(), axis);
        /// Returns a new array of whole copies of `a`, `reps` of them along the last axes.
        fn tile(a: Array, reps: &[i64]) -> Array = arrange::tile(&a, reps);
        /// Returns a view in `shape`. If it repeats elements, it cannot be written. Unlike NumPy, one that repeats none can.
        fn broadcast_to(array: Viewed, shape: Dims) -> Layout = array.broadcast_to(&shape);
        /// Returns a view of each array in the shape that all broadcast to.
        fn broadcast_arrays(arrays: Vec<Array>) -> Vec<Evaluated> =
            Vec::from_iter(moving::broadcast_arrays(&arrays)?.into_iter().enumerate().map(|(at, view)| {
                let mut result = evaluated(view, &arrays[at..=at]);
                result.view.iter_mut().for_each(|view| view.source = at);
                result
            }));
        /// Returns a view of every window along `axis`, or along all axes, with the windows' own axes last.
        /// `window_shape` is a size, or a vector of one for each axis. If windows overlap, it cannot be written.
        fn sliding_window_view(x: Viewed, window_shape: ArrayOrNumber; axis: Ints) -> Layout =
            moving::sliding_windows(&x, window_shape.operand(), axis.as_deref());
    }
}
