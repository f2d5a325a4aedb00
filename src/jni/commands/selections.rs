use super::views::Indices;
use crate::jni::declare::*;
use crate::ops::arrange::{self, ScatterOp, Selection, index_values};
use crate::rules::nd4j::{self, Comparison, Condition};

record! {
    /// A test of each element against an array or a number.
    struct Criterion { comparison: Comparison, absolute: bool, tolerance: f64, operand: ArrayOrNumber }
}

impl Criterion {
    fn condition(&self) -> Condition<'_> {
        let Self { comparison, absolute, tolerance, ref operand } = *self;
        Condition { comparison, absolute, tolerance, operand: operand.into() }
    }
}

fn along(x: &Layout, axis: i64, indices: &Array) -> Result<Selection> {
    Selection::along(x, axis, &index_values(indices)?, indices.shape())
}

fn crossing(x: &Layout, indices: &Indices, lists: Vec<Option<&[i64]>>) -> Result<Selection> {
    let lists: Vec<_> = lists.into_iter().enumerate().filter_map(|(at, list)| Some((at, list?))).collect();
    Selection::crossing(x, indices, &lists)
}

fn as_array(values: ArrayOrNumber) -> Result<Array> {
    match values {
        ArrayOrNumber::Array(array) => Ok(array),
        ArrayOrNumber::Number(value, dtype) => Array::full(dtype, &[], Order::C, value),
    }
}

commands! {
    /// Reading and writing the elements that indices or a test choose.
    SelectionCalls {
        /// Rows, or columns.
        fn take_lines(x: Array, columns: bool, indices: Ints) -> Array =
            nd4j::select_lines(&x, columns.into(), &indices)?.take(&x);
        /// Slices along an axis.
        fn take_along(x: Array, axis: i64, indices: Array) -> Array = along(&x, axis, &indices)?.take(&x);
        /// The parts whose coordinates lie along the last axis of `coordinates`.
        fn take_at(x: Array, coordinates: Array) -> Array = Selection::at(&x, &coordinates)?.take(&x);
        /// What ND4J's `get` chooses by an array.
        fn take_by_array(x: Array, indices: Array) -> Array = nd4j::select_by_array(&x, &indices)?.take(&x);
        /// Every combination of `indices`, in which a list stands in for the index at its place.
        fn take_crossing(x: Array, indices: Indices, lists: Vec<Option<&[i64]>>) -> Array =
            crossing(&x, &indices, lists)?.take(&x);
        /// Combines `updates` into slices along an axis.
        fn scatter_along(x: Target, row: ScatterOp, updates: Array, axis: i64, indices: Array, is_new: bool) =
            nd4j::scatter_along(&x, row, &updates, axis, &indices, is_new);
        /// Writes what `takeByArray` reads.
        fn put_by_array(x: Target, values: Array, indices: Array) =
            nd4j::select_by_array(&x, &indices)?.scatter(&x, ScatterOp::Assign, &values);
        /// Writes what `takeCrossing` reads.
        fn put_crossing(x: Target, values: ArrayOrNumber, indices: Indices, lists: Vec<Option<&[i64]>>) =
            crossing(&x, &indices, lists)?.scatter(&x, ScatterOp::Assign, &as_array(values)?);
        /// The elements where `mask` holds.
        fn compress(x: Array, mask: Array) -> Array = arrange::compress(&x, &mask);
        /// The coordinates where `mask` holds.
        fn nonzero(mask: Array) -> Array = arrange::nonzero(&mask);
        /// Whether each element passes, laid out in `order` or as `x` is.
        fn mask(test: Criterion, x: Array, order: Option<Order>) -> Array = test.condition().mask(&x, order);
        /// How many pass along axes.
        fn count(test: Criterion, x: Array, axes: Ints, keep_dims: bool) -> Array =
            test.condition().count(&x, &axes, keep_dims);
        /// The first position that passes along axes, or the last.
        fn find(test: Criterion, x: Array, axes: Ints, last: bool) -> Array = test.condition().find(&x, &axes, last);
        /// Writes `values` where `tested` passes.
        fn replace(test: Criterion, tested: Array, values: ArrayOrNumber, target: Target) =
            test.condition().replace(&tested, values.operand(), &target);
    }
}
