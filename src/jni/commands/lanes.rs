use crate::jni::declare::*;
use crate::ops::lanes::{self, Direction, ScanOp};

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
            x.assign(&lanes::sorted(&x, &axes, direction(ascending))?)
        };
        /// A sorted copy.
        fn sorted(x: Array, axes: Ints, ascending: bool) -> Array = lanes::sorted(&x, &axes, direction(ascending));
        /// The positions that would sort.
        fn argsort(x: Array, axis: i64, ascending: bool) -> Array = lanes::argsort(&x, axis, direction(ascending));
        /// The first `k` in sorted order, or all.
        fn top_k(x: Array, k: Option<i64>, axis: i64, ascending: bool) -> Ranked =
            lanes::top_k(&x, k, axis, direction(ascending)).map(|[values, positions]| Ranked { values, positions });
        /// The rows or columns, sorted by their element `by`.
        fn sort_slices(matrix: Array, axis: i64, by: i64, ascending: bool) -> Array =
            lanes::sort_slices(&matrix, axis, by, direction(ascending));
        /// 1 at the greatest element of each lane, and 0 elsewhere.
        fn is_max(x: Array, axes: Ints, dtype: DType) -> Array = lanes::is_max(&x, &axes, dtype);
        /// A percentile of each lane.
        fn percentile(x: Array, percent: f64, axes: Ints, dtype: DType) -> Array =
            lanes::percentile(&x, percent, &axes, dtype);
        /// Running sums or products.
        fn scan(row: ScanOp, exclusive: bool, reverse: bool, x: Array, axes: Ints) -> Array =
            lanes::scan(lanes::Scan { op: row, exclusive, reverse }, &x, &axes);
        /// The softmax of each lane.
        fn softmax(x: Array, axes: Ints) -> Array = lanes::softmax(&x, &axes);
        /// The logarithm of the softmax of each lane.
        fn log_softmax(x: Array, axes: Ints) -> Array = lanes::log_softmax(&x, &axes);
        /// Each lane standardised, then scaled and shifted.
        fn layer_norm(x: Array, gain: Option<Array>, bias: Option<Array>, axes: Ints, epsilon: f64) -> Array =
            lanes::layer_norm(&x, gain.as_ref(), bias.as_ref(), &axes, epsilon);
    }
}
