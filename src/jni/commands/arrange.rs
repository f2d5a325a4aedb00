use crate::jni::declare::*;
use crate::ops::arrange::{self, Padding, SegmentOp, index_values};
use crate::rules::nd4j;

commands! {
    /// Making, joining and repeating.
    ArrangeCalls {
        /// `count` values from `start`, `step` apart.
        fn progression(dtype: DType, start: Scalar, step: Scalar, count: i64) -> Array =
            arrange::progression(dtype, start, step, count);
        /// The values from `begin` to before `end`.
        fn arange(dtype: DType, begin: f64, end: f64, step: f64) -> Array = arrange::arange(dtype, begin, end, step);
        /// `count` evenly spaced values.
        fn linspace(dtype: DType, first: Scalar, last: Scalar, count: i64) -> Array =
            arrange::linspace(dtype, first, last, count);
        /// An identity matrix.
        fn eye(dtype: DType, size: i64, order: Order) -> Array = arrange::eye(dtype, size, order);
        /// Ones on and below diagonal `k`.
        fn tri(dtype: DType, shape: Dims, k: i64) -> Array = arrange::tri(dtype, &shape, k);
        /// A copy with zeros below diagonal `k`.
        fn upper_triangle(x: Array, k: i64) -> Array = arrange::upper_triangle(&x, k);
        /// The diagonal matrix of a vector, or the diagonal of a matrix.
        fn diag(x: Array) -> Array = nd4j::diag(&x);
        /// Joins along an axis.
        fn concat(arrays: Vec<Array>, axis: i64) -> Array = nd4j::concat(&arrays, axis);
        /// Joins along a new axis.
        fn stack(arrays: Vec<Array>, axis: i64) -> Array = nd4j::stack(&arrays, axis);
        /// Joins one below another.
        fn vstack(arrays: Vec<Array>) -> Array = nd4j::vstack(&arrays);
        /// Joins side by side.
        fn hstack(arrays: Vec<Array>) -> Array = nd4j::hstack(&arrays);
        /// All the elements in one vector.
        fn flatten(arrays: Vec<Array>, order: Order) -> Array = nd4j::flatten(&arrays, order);
        /// One column of all the elements, and a one after them.
        fn append_bias(arrays: Vec<Array>) -> Array = nd4j::append_bias(arrays);
        /// The sum of arrays.
        fn accumulate(arrays: Vec<Array>) -> Array = nd4j::accumulate(&arrays);
        /// Pads each axis by its two `widths`.
        fn pad(x: Array, widths: Array, mode: Padding, value: Scalar) -> Array =
            arrange::pad(&x, &index_values(&widths)?, mode, value);
        /// Pads one axis with a value.
        fn extend(x: Array, axis: i64, before: i64, after: i64, value: Scalar) -> Array =
            arrange::extend(&x, axis, before, after, value);
        /// Repeats the whole array.
        fn tile(x: Array, counts: &[i64]) -> Array = arrange::tile(&x, counts);
        /// Repeats each position of an axis.
        fn repeat(x: Array, axis: i64, counts: &[i64]) -> Array = arrange::repeat(&x, axis, counts);
        /// Writes a vector to each row, or each column.
        fn assign_along(matrix: Target, vector: Array, columns: bool) =
            matrix.assign(&nd4j::along_vector(&matrix, &vector, columns)?);
        /// Combines the slices that share an id. Without `count`, the ids are sorted.
        fn segment(row: SegmentOp, data: Array, ids: Array, count: Option<i64>) -> Array =
            nd4j::segment(row, &data, &ids, count);
        /// `on` at each index along a new axis, and `off` elsewhere.
        fn one_hot(indices: Array, depth: i64, axis: i64, on: Scalar, off: Scalar, dtype: DType) -> Array =
            arrange::one_hot(&indices, depth, axis, on, off, dtype);
        /// The channels of ARGB pixels.
        fn unpack_pixels(argb: Array, channels: i64) -> Array = arrange::unpack_pixels(&argb, channels);
        /// ARGB pixels from channels.
        fn pack_pixels(image: Array) -> Array = arrange::pack_pixels(&image);
    }
}
