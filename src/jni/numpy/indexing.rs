use super::declare::*;
use crate::ops::arrange;
use crate::rules::numpy::indexing::{self, Outside};
use crate::rules::numpy::{given, subscripts};

functions! {
    /// Taking and putting elements by their indices.
    NpIndexingCalls in Np {
        /// Returns a new array of the slices along `axis`, or the elements in c order, at `indices`. For an index outside
        /// the axis, `mode` is `"raise"`, `"wrap"` or `"clip"`. Unlike NumPy, it checks the indices of an empty array too.
        fn take(a: Array, indices: ArrayOrNumber; axis: i32; mode: &str = "raise") -> Array =
            indexing::take(&a, indices.operand(), axis, choose("mode", mode, Outside::MODES)?);
        /// Returns a new array that has, from each lane along `axis`, the elements at that lane's `indices`, such as
        /// `argsort` gives. The other axes broadcast.
        fn take_along_axis(arr: Array, indices: Array; axis: i32 = -1) -> Array =
            indexing::take_along_axis(&arr, &indices, axis.into());
        /// Writes `values`, broadcast, to the elements of `arr` that `takeAlongAxis` reads.
        fn put_along_axis(arr: Target, indices: Array, values: ArrayOrNumber, axis: i32) =
            indexing::put_along_axis(&arr, &indices, values.operand(), axis.into());
        /// Writes the elements of `val`, over and over, to the main diagonal of `a`. With `wrap`, the diagonal of a tall
        /// matrix starts again.
        fn fill_diagonal(a: Target, val: ArrayOrNumber; ; wrap: bool = false) = indexing::fill_diagonal(&a, val.operand(), wrap);
        /// Adds `b` to the slices of `a` at `indices`, once for each time that they are named. It is NumPy's `add.at`.
        /// Unlike NumPy, it refuses to add floats to integers, and converts `b` to the type of `a` before adding.
        fn add_at(a: Target, indices: Array, b: ArrayOrNumber) = subscripts::add_at(&a, &[indices], b.operand());
        /// Adds `b` to the parts of `a` that `indices`, an array for each leading axis, name together, once for each
        /// time that they are named.
        fn add_at_axes as add_at(a: Target, indices: Vec<Array>, b: ArrayOrNumber) = subscripts::add_at(&a, &indices, b.operand());
        /// Returns a new array for each axis of `shape`, of the index there of the elements that `indices` count to.
        fn unravel_index(indices: ArrayOrNumber, shape: Dims; ; order: &str = "C") -> Vec<Array> =
            indexing::unravel_index(indices.operand(), &shape, given::order(order)?);
        /// Returns a new array of the numbers of the elements of the shape `dims` that an array for each axis names. For
        /// an index outside its axis, `mode` is `"raise"`, `"wrap"` or `"clip"`.
        fn ravel_multi_index(multi_index: Vec<Array>, dims: Dims; ; mode: &str = "raise", order: &str = "C") -> Array =
            indexing::ravel_multi_index(&multi_index, &dims, choose("mode", mode, Outside::MODES)?, given::order(order)?);
        /// Returns a new array that has at each place the choice of the first condition that holds there, or else
        /// `default_value`, or 0. Unlike NumPy, that keyword is not called `default`, and the result's type must hold it.
        fn select(condlist: Vec<Array>, choicelist: Vec<Array>; default_value: ArrayOrNumber) -> Array =
            indexing::select(&condlist, &choicelist, default_value.as_ref().map(ArrayOrNumber::operand));
        /// Returns a new vector for each axis, of the indices of the elements that are not zero.
        fn nonzero(a: Array) -> Vec<Array> = indexing::nonzero(&a);
        /// Returns a new matrix with a row of indices for each element that is not zero.
        fn argwhere(a: Array) -> Array = arrange::nonzero(&a);
        /// Returns a new vector of the places, counted in c order, of the elements that are not zero.
        fn flatnonzero(a: Array) -> Array = indexing::flatnonzero(&a);
    }
}
