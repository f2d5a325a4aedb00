use super::declare::*;
use crate::ops::lanes::Side;
use crate::rules::numpy::{given, sets};

const SIDES: &[(&str, Side)] = &[("left", Side::Left), ("right", Side::Right)];

record! {
    /// The distinct `values` of an array, the `indices` where each first occurs, which of them each element is, and how
    /// often each occurs.
    struct UniqueAllResult { values: Array, indices: Array, inverse_indices: Array, counts: Array }
    /// The distinct `values` of an array, and how often each occurs.
    struct UniqueCountsResult { values: Array, counts: Array }
    /// The distinct `values` of an array, and which of them each element is.
    struct UniqueInverseResult { values: Array, inverse_indices: Array }
}

functions! {
    /// Sorting, searching and sets.
    NpSetsCalls in Np {
        /// Returns a copy that is sorted along `axis`, with NaN last in either direction. `stable` changes nothing.
        /// Unlike NumPy, it never flattens the array: use `ravel`.
        fn sort(a: Array; axis: i32 = -1; descending: bool = false, stable: bool) -> Array = {
            let _ = stable;
            sets::sort(&a, axis, descending)
        };
        /// Returns a new array of the indices along `axis` that sort `a`, with NaN last in either direction. Unlike
        /// NumPy, equal elements keep their order whatever `stable` is.
        fn argsort(a: Array; axis: i32 = -1; descending: bool = false, stable: bool) -> Array = {
            let _ = stable;
            sets::argsort(&a, axis, descending)
        };
        /// Returns a copy in which each element at `kth` along `axis` has none greater before it and none less after it.
        /// Unlike NumPy, it sorts the whole axis to get there.
        fn partition(a: Array, kth: ArrayOrNumber; axis: i32 = -1) -> Array =
            sets::check_kth(&a, kth.operand(), axis).and_then(|()| sets::sort(&a, axis, false));
        /// Returns a new array of the indices along `axis` that partition `a`. Unlike NumPy, they sort the whole axis.
        fn argpartition(a: Array, kth: ArrayOrNumber; axis: i32 = -1) -> Array =
            sets::check_kth(&a, kth.operand(), axis).and_then(|()| sets::argsort(&a, axis, false));
        /// Returns a new array of the indices along `axis` that sort by the last of `keys`, then by the one before, and so
        /// on. Unlike NumPy, the keys are never the rows of one matrix: use `unstack`.
        fn lexsort(keys: Vec<Array>; axis: i32 = -1) -> Array = sets::lexsort(&keys, axis);
        /// Returns a new array of the index at which each of `v` belongs in the sorted vector `a`: on the `"left"` or the
        /// `"right"` of equal elements. `sorter` has the indices that sort `a`, if it is not sorted.
        fn searchsorted(a: Array, v: ArrayOrNumber; side: &str = "left"; sorter: Array) -> Array =
            sets::searchsorted(&a, v.operand(), choose("side", side, SIDES)?, sorter.as_ref());
        /// Returns a new array of the distinct elements, or the distinct slices along `axis`, ascending. Unlike NumPy, it
        /// has no `return_` keywords: use `uniqueCounts`, `uniqueInverse` or `uniqueAll`.
        fn unique(ar: Array; ; axis: i32, equal_nan: bool = true) -> Array =
            axis.map_or_else(|| sets::unique(&ar, equal_nan), |axis| sets::unique_along(&ar, axis, equal_nan));
        /// Returns a new vector of the distinct elements, with each NaN apart. Unlike NumPy, they always ascend.
        fn unique_values(x: Array) -> Array = sets::unique(&x, false);
        /// Returns new vectors of the distinct elements, ascending and with each NaN apart, and of their counts.
        fn unique_counts(x: Array) -> UniqueCountsResult =
            sets::unique_counts(&x).map(|[values, counts]| UniqueCountsResult { values, counts });
        /// Returns new arrays of the distinct elements, ascending and with each NaN apart, and of the index among them of
        /// each element.
        fn unique_inverse(x: Array) -> UniqueInverseResult =
            sets::unique_all(&x).map(|[values, _, inverse_indices, _]| UniqueInverseResult { values, inverse_indices });
        /// Returns new arrays of all that `uniqueCounts` and `uniqueInverse` give, and of where each value first occurs.
        fn unique_all(x: Array) -> UniqueAllResult = sets::unique_all(&x)
            .map(|[values, indices, inverse_indices, counts]| UniqueAllResult { values, indices, inverse_indices, counts });
        /// Returns a new BOOL array of whether each `element` is among `test_elements`, or with `invert` is not.
        fn isin(element: ArrayOrNumber, test_elements: Array; ; invert: bool = false) -> Array =
            sets::isin(&given::array(element.operand())?, &test_elements, invert);
        /// Returns a new vector of the distinct elements that are in both arrays, ascending.
        fn intersect1d(ar1: Array, ar2: Array) -> Array = sets::intersect1d(&ar1, &ar2);
        /// Returns a new vector of the distinct elements that are in either array, ascending.
        fn union1d(ar1: Array, ar2: Array) -> Array = sets::union1d(&ar1, &ar2);
        /// Returns a new vector of the distinct elements of `ar1` that are not in `ar2`, ascending. With `assume_unique`
        /// they keep their order.
        fn setdiff1d(ar1: Array, ar2: Array; ; assume_unique: bool = false) -> Array = sets::setdiff1d(&ar1, &ar2, assume_unique);
    }
}
