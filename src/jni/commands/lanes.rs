use crate::jni::declare::*;
use crate::ops::lanes::{self, Direction, ScanOp};
use crate::rules::nd4j;

fn direction(ascending: bool) -> Direction {
    if ascending { Direction::Ascending } else { Direction::Descending }
}

record! {
    /// Sorted values, and where each was.
    struct Ranked { values: Array, positions: Array }
}

commands! {
    /// Sorting, scans and normalisation along axes.
    LaneCalls {
        /// Sorts in place.
        fn sort(x: Target, axes: Ints, ascending: bool) = {
            x.check_writable()?;
            x.assign(&nd4j::sorted(&x, &axes, direction(ascending))?)
        };
        /// A sorted copy.
        fn sorted(x: Array, axes: Ints, ascending: bool) -> Array = nd4j::sorted(&x, &axes, direction(ascending));
        /// The positions that would sort.
        fn argsort(x: Array, axis: i64, ascending: bool) -> Array = lanes::argsort(&x, axis, direction(ascending));
        /// The first `k` in sorted order, or all.
        fn top_k(x: Array, k: Option<i64>, axis: i64, ascending: bool) -> Ranked =
            lanes::top_k(&x, k, axis, direction(ascending)).map(|[values, positions]| Ranked { values, positions });
        /// The rows or columns, sorted by their element `by`.
        fn sort_slices(matrix: Array, axis: i64, by: i64, ascending: bool) -> Array =
            lanes::sort_slices(&matrix, axis, by, direction(ascending));
        /// 1 at the greatest element of each lane, and 0 elsewhere.
        fn is_max(x: Array, axes: Ints, dtype: DType) -> Array = nd4j::is_max(&x, &axes, dtype);
        /// A percentile of each lane.
        fn percentile(x: Array, percent: f64, axes: Ints, dtype: DType) -> Array =
            nd4j::percentile(&x, percent, &axes, dtype);
        /// Running sums or products, laid out in `order` or as `x` is.
        fn scan(row: ScanOp, exclusive: bool, reverse: bool, x: Array, axes: Ints, order: Option<Order>) -> Array =
            nd4j::scan(lanes::Scan { op: row, exclusive, reverse }, &x, &axes, order);
        /// Replaces `x` with its running sums or products.
        fn scan_in_place(row: ScanOp, x: Target, axis: i64) = nd4j::scan_in_place(row, &x, axis);
        /// The softmax of each lane.
        fn softmax(x: Array, axes: Ints) -> Array = nd4j::softmax(&x, &axes, false);
        /// Each lane standardised, then scaled and shifted.
        fn layer_norm(x: Array, gain: Option<Array>, bias: Option<Array>, axes: Ints, epsilon: f64) -> Array =
            nd4j::layer_norm(&x, gain.as_ref(), bias.as_ref(), &axes, epsilon);
    }
}
