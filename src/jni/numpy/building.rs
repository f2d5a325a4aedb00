use super::declare::*;
use crate::ops::arrange::Border;
use crate::rules::numpy::{building, given, joining, moving};

const BORDERS: &[(&str, Option<Border>)] = &[
    ("constant", None),
    ("edge", Some(Border::Edge)),
    ("wrap", Some(Border::Wrap)),
    ("reflect", Some(Border::Reflect)),
    ("symmetric", Some(Border::Symmetric)),
];

functions! {
    /// Making and joining arrays.
    NpBuildingCalls in Np {
        /// Returns a new array of zeros.
        fn zeros(shape: Dims; dtype: DType = DType::Double; order: &str = "C") -> Array =
            Array::zeros(dtype, &shape, given::order(order)?);
        /// Returns a new array to be filled. Unlike NumPy, it holds zeros, so that it never shows another array's old values.
        fn empty(shape: Dims; dtype: DType = DType::Double; order: &str = "C") -> Array =
            Array::zeros(dtype, &shape, given::order(order)?);
        /// Returns a new array of ones.
        fn ones(shape: Dims; dtype: DType = DType::Double; order: &str = "C") -> Array =
            Array::full(dtype, &shape, given::order(order)?, Scalar::Int(1));
        /// Returns a new array of `fill_value`, which is broadcast. Without `dtype`, a number gives LONG or DOUBLE.
        /// Unlike NumPy, it refuses NaN, and any other float that an integer `dtype` cannot hold.
        fn full(shape: Dims, fill_value: ArrayOrNumber; dtype: DType; order: &str = "C") -> Array =
            building::full(&shape, fill_value.operand(), dtype, given::order(order)?);
        /// Returns a new array of zeros, with the type and shape of `a` unless others are given.
        /// Unlike NumPy, `emptyLike` holds zeros too.
        fn zeros_like as zeros_like, empty_like(a: Array; dtype: DType; shape: Dims) -> Array =
            building::full_like(&a, 0i64.into(), dtype, shape);
        /// Returns a new array of ones, with the type and shape of `a` unless others are given.
        fn ones_like(a: Array; dtype: DType; shape: Dims) -> Array = building::full_like(&a, 1i64.into(), dtype, shape);
        /// Returns a new array of `fill_value`, with the type and shape of `a` unless others are given.
        fn full_like(a: Array, fill_value: ArrayOrNumber; dtype: DType; shape: Dims) -> Array =
            building::full_like(&a, fill_value.operand(), dtype, shape);
        /// Returns a new vector from `start` up to but not including `stop`, `step` apart. One number alone is the stop,
        /// from 0. Without `dtype` it is LONG if all are integers, and else DOUBLE.
        fn arange(start: Scalar; stop: Scalar, step: Scalar, dtype: DType) -> Array =
            building::arange(start, stop, step, dtype);
        /// Returns a new vector of `num` evenly spaced values. An integer type rounds them down. Unlike NumPy, the ends
        /// are numbers and not arrays.
        fn linspace(start: f64, stop: f64; num: i64 = 50; endpoint: bool = true, dtype: DType = DType::Double) -> Array =
            building::linspace(start, stop, num, endpoint, dtype);
        /// Returns a new vector of `num` powers of `base`, whose exponents are evenly spaced. Unlike NumPy, the ends are
        /// numbers and not arrays.
        fn logspace(
            start: f64, stop: f64; num: i64 = 50; endpoint: bool = true, base: f64 = 10.0, dtype: DType = DType::Double
        ) -> Array = building::logspace(start, stop, num, endpoint, base)?.cast(dtype);
        /// Returns a new vector of `num` values with a constant ratio. Unlike NumPy, the ends are numbers and not arrays.
        fn geomspace(start: f64, stop: f64; num: i64 = 50; endpoint: bool = true, dtype: DType = DType::Double) -> Array =
            building::geomspace(start, stop, num, endpoint)?.cast(dtype);
        /// Returns a new matrix of `n` rows and `m` columns, or as many, with ones on diagonal `k`.
        fn eye(n: i64; m: i64, k: i64 = 0, dtype: DType = DType::Double) -> Array = building::eye(n, m.unwrap_or(n), k, dtype);
        /// Returns a new identity matrix.
        fn identity(n: i64; dtype: DType = DType::Double) -> Array = building::eye(n, n, 0, dtype);
        /// Returns a view of diagonal `k` of a matrix, or a new square matrix that has a vector there. Unlike NumPy, the
        /// view can be written.
        fn diag(v: Array; k: i64 = 0) -> Evaluated = evaluated(building::diag(&v, k)?, &[v]);
        /// Returns a copy with zeros above diagonal `k` of the last two axes.
        fn tril(m: Array; k: i64 = 0) -> Array = building::triangle(&m, k, false);
        /// Returns a copy with zeros below diagonal `k` of the last two axes.
        fn triu(m: Array; k: i64 = 0) -> Array = building::triangle(&m, k, true);
        /// Returns new vectors of the rows and the columns on and below diagonal `k` of an `n` by `m` matrix, or a square.
        fn tril_indices(n: i64; k: i64 = 0, m: i64) -> Vec<Array> = building::triangle_indices(n, m.unwrap_or(n), k, false);
        /// Returns new vectors of the rows and the columns on and above diagonal `k` of an `n` by `m` matrix, or a square.
        fn triu_indices(n: i64; k: i64 = 0, m: i64) -> Vec<Array> = building::triangle_indices(n, m.unwrap_or(n), k, true);
        /// Returns a new array of coordinates for each vector of a grid. With the `indexing` `"xy"` the first runs along
        /// a row, and with `"ij"` down a column. With `sparse`, each is long only on its own axis.
        fn meshgrid(xi: Vec<Array>; ; indexing: &str = "xy", sparse: bool = false) -> Vec<Array> =
            building::meshgrid(&xi, choose("indexing", indexing, &[("xy", true), ("ij", false)])?, sparse);
        /// Returns a new array of the Kronecker product.
        fn kron(a: Array, b: Array) -> Array = building::kron(&a, &b);
        /// Returns a new array of `arrays` end to end along `axis`. Unlike NumPy, it never flattens them: use `ravel`.
        fn concat as concat, concatenate(arrays: Vec<Array>; axis: i32 = 0) -> Array = joining::concat(&arrays, axis.into());
        /// Returns a new array of `arrays`, all of one shape, along a new `axis`.
        fn stack(arrays: Vec<Array>; axis: i32 = 0) -> Array = joining::stack(&arrays, axis.into());
        /// Returns a new array of `arrays` along the first axis, with vectors as rows.
        fn vstack(arrays: Vec<Array>) -> Array = joining::vstack(&arrays);
        /// Returns a new array of `arrays` along the second axis, or of vectors end to end.
        fn hstack(arrays: Vec<Array>) -> Array = joining::hstack(&arrays);
        /// Returns a new array of `arrays` along the second axis, with vectors as columns.
        fn column_stack(arrays: Vec<Array>) -> Array = joining::column_stack(&arrays);
        /// Returns a new array of rows of blocks. Unlike NumPy, the lists are always two deep.
        fn block(arrays: Vec<Vec<Array>>) -> Array = joining::block(&arrays);
        /// Returns a new array with `values` after `arr` along `axis`. Without one, both are flattened.
        fn append(arr: Array, values: ArrayOrNumber; axis: i32) -> Array = joining::append(&arr, values.operand(), axis);
        /// Returns a new array with `values` before the slices along `axis`, or the elements, that `obj` names: an
        /// index, a vector of them or a mask.
        fn insert(arr: Array, obj: ArrayOrNumber, values: ArrayOrNumber; axis: i32) -> Array =
            joining::insert(&arr, obj.operand(), values.operand(), axis);
        /// Returns a new array without the slices along `axis`, or the elements, that `obj` names: an index, an array of
        /// them or a mask.
        fn delete(arr: Array, obj: ArrayOrNumber; axis: i32) -> Array = joining::delete(&arr, obj.operand(), axis);
        /// Returns a new array with a border. `pad_width` is one width, a pair for before and after, or a pair for each
        /// axis. Unlike NumPy, the modes are `"constant"`, `"edge"`, `"wrap"`, `"reflect"` and `"symmetric"` only, and
        /// `constant_values` is one number, which the type must hold.
        fn pad(array: Array, pad_width: ArrayOrNumber; mode: &str = "constant"; constant_values: Scalar) -> Array =
            joining::pad(&array, pad_width.operand(), choose("mode", mode, BORDERS)?, constant_values);
        /// Returns a view of each slice along `axis`, without that axis.
        fn unstack(x: Viewed; axis: i32 = 0) -> Vec<Layout> = moving::unstack(&x, axis.into());
        /// Returns views of a number of equal parts along `axis`, or of the parts between a vector's indices.
        fn split(ary: Viewed, indices_or_sections: ArrayOrNumber; axis: i32 = 0) -> Vec<Layout> =
            moving::split(&ary, indices_or_sections.operand(), axis.into(), true);
        /// Returns views as `split` does, but the first of a number of parts may be longer by one.
        fn array_split(ary: Viewed, indices_or_sections: ArrayOrNumber; axis: i32 = 0) -> Vec<Layout> =
            moving::split(&ary, indices_or_sections.operand(), axis.into(), false);
        /// Returns a view with at least one axis.
        fn atleast_1d(a: Viewed) -> Layout = moving::at_least(&a, 1);
        /// Returns a view with at least two axes. A vector becomes a row.
        fn atleast_2d(a: Viewed) -> Layout = moving::at_least(&a, 2);
    }
}
