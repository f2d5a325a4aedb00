use super::declare::*;
use crate::ops::ReduceOp::{All, Any, ArgMax, ArgMin, CountNonZero, Max, Min, Prod, Std, Sum, Var};
use crate::ops::lanes::ScanOp;
use numpy::Nan::{Skipped, Spreads};
use numpy::{Reducing, degrees_lost, reducing, sample};

fn along(a: &Array, axis: Option<i32>, keep: bool) -> Result<Reducing<'_>> {
    reducing(a, axis.map(i64::from).as_ref().map(std::slice::from_ref), keep)
}

functions! {
    /// Reductions and running totals, with and without NaN.
    NpReductionsCalls in Np {
        /// Returns a new array of the sum along `axis`, or of all elements. Integers are summed in 64 bits.
        fn sum(a: Array; axis: Ints; dtype: DType, keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.total(Sum, dtype, Spreads);
        /// Returns a new array of the product along `axis`, or of all elements. Integers are multiplied in 64 bits.
        fn prod(a: Array; axis: Ints; dtype: DType, keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.total(Prod, dtype, Spreads);
        /// Returns a new array of the mean along `axis`, or of all elements. Integers give DOUBLE.
        /// Unlike NumPy, `dtype` must be a floating-point type, here and in the other means and variances.
        fn mean(a: Array; axis: Ints; dtype: DType, keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.mean(dtype, Spreads);
        /// Returns a new array of the standard deviation along `axis`, or of all elements. It divides by n, less
        /// `ddof` or `correction` if one is given.
        fn std(a: Array; axis: Ints; dtype: DType, ddof: f64, correction: f64, keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.spread(Std, degrees_lost(ddof, correction)?, dtype, Spreads);
        /// Returns a new array of the variance along `axis`, or of all elements. It divides by n, less `ddof` or
        /// `correction` if one is given.
        fn variance as var(a: Array; axis: Ints; dtype: DType, ddof: f64, correction: f64, keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.spread(Var, degrees_lost(ddof, correction)?, dtype, Spreads);
        /// Returns a new array of the smallest value along `axis`, or of all. It is NaN if any value is.
        fn min as min, amin(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.by(Min, a.dtype());
        /// Returns a new array of the largest value along `axis`, or of all. It is NaN if any value is.
        fn max as max, amax(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.by(Max, a.dtype());
        /// Returns a new array of the largest value less the smallest, along `axis` or of all elements.
        fn ptp(a: Array; axis: Ints; keepdims: bool = false) -> Array = reducing(&a, axis.as_deref(), keepdims)?.peak_to_peak();
        /// Returns a new array of the index of the first smallest value or NaN, along `axis` or in the flattened array.
        fn argmin(a: Array; axis: i32; keepdims: bool = false) -> Array = along(&a, axis, keepdims)?.by(ArgMin, DType::Long);
        /// Returns a new array of the index of the first largest value or NaN, along `axis` or in the flattened array.
        fn argmax(a: Array; axis: i32; keepdims: bool = false) -> Array = along(&a, axis, keepdims)?.by(ArgMax, DType::Long);
        /// Returns a new array of whether no value is zero, along `axis` or at all.
        fn all(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.by(All, DType::Bool);
        /// Returns a new array of whether some value is not zero, along `axis` or at all.
        fn any(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.by(Any, DType::Bool);
        /// Returns a new array of the number of values that are not zero, along `axis` or in all.
        fn count_nonzero(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.by(CountNonZero, DType::Long);
        /// Returns a new array of the mean along `axis`, or of all elements, by `weights` of the shape of `a` or of
        /// those axes. Weights that add up to 0 are refused.
        /// Unlike NumPy, it gives an empty result where there is no lane to average.
        fn average(a: Array; axis: Ints; weights: Array, keepdims: bool = false) -> Array =
            numpy::average(&a, axis.as_deref(), weights.as_ref(), keepdims);

        /// Returns a new array of the running sums along `axis`, or of the flattened array.
        /// Unlike NumPy, running totals of floats are kept in double precision, and rounded for each result.
        fn cumsum(a: Array; axis: i32; dtype: DType) -> Array = numpy::running_total(ScanOp::Sum, &a, axis, dtype, Spreads);
        /// Returns a new array of the running products along `axis`, or of the flattened array.
        fn cumprod(a: Array; axis: i32; dtype: DType) -> Array =
            numpy::running_total(ScanOp::Product, &a, axis, dtype, Spreads);
        /// Returns a new array of the running sums along `axis`, which a vector does not need. With `include_initial`
        /// they begin with 0.
        fn cumulative_sum(x: Array; axis: i32; dtype: DType, include_initial: bool = false) -> Array =
            numpy::cumulative(ScanOp::Sum, &x, axis, dtype, include_initial);
        /// Returns a new array of the running products along `axis`, which a vector does not need. With
        /// `include_initial` they begin with 1.
        fn cumulative_prod(x: Array; axis: i32; dtype: DType, include_initial: bool = false) -> Array =
            numpy::cumulative(ScanOp::Product, &x, axis, dtype, include_initial);
        /// Returns a new array of the largest value so far along `axis`, as NumPy's `maximum.accumulate` does.
        fn maximum_accumulate(a: Array; axis: i32 = 0) -> Array = numpy::running_extreme(&a, axis, true);
        /// Returns a new array of the smallest value so far along `axis`, as NumPy's `minimum.accumulate` does.
        fn minimum_accumulate(a: Array; axis: i32 = 0) -> Array = numpy::running_extreme(&a, axis, false);
        /// Returns a new array of each element less the one before it along `axis`, taken `n` times over, or a view if
        /// `n` is 0. `prepend` and `append` are joined to `a` first.
        fn diff(a: Array; n: i64 = 1, axis: i32 = -1; prepend: ArrayOrNumber, append: ArrayOrNumber) -> Evaluated =
            evaluated(numpy::diff(&a, n, axis, prepend.as_ref().map(Into::into), append.as_ref().map(Into::into))?, &[a]);

        /// Returns a new array of the sum along `axis`, or of all elements, with NaN as 0.
        fn nansum(a: Array; axis: Ints; dtype: DType, keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.total(Sum, dtype, Skipped);
        /// Returns a new array of the product along `axis`, or of all elements, with NaN as 1.
        fn nanprod(a: Array; axis: Ints; dtype: DType, keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.total(Prod, dtype, Skipped);
        /// Returns a new array of the mean of the values that are not NaN, along `axis` or of all. It is NaN if there
        /// are none. Unlike NumPy, it refuses an axis at rank 0, as `nanstd` and `nanvar` do.
        fn nanmean(a: Array; axis: Ints; dtype: DType, keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.mean(dtype, Skipped);
        /// Returns a new array of the standard deviation of the values that are not NaN, along `axis` or of all. It
        /// divides by their number, less `ddof` or `correction` if one is given.
        fn nanstd(a: Array; axis: Ints; dtype: DType, ddof: f64, correction: f64, keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.spread(Std, degrees_lost(ddof, correction)?, dtype, Skipped);
        /// Returns a new array of the variance of the values that are not NaN, along `axis` or of all. It divides by
        /// their number, less `ddof` or `correction` if one is given.
        /// Unlike NumPy, it and `nanstd` keep the deviations in double precision.
        fn nanvar(a: Array; axis: Ints; dtype: DType, ddof: f64, correction: f64, keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.spread(Var, degrees_lost(ddof, correction)?, dtype, Skipped);
        /// Returns a new array of the smallest value that is not NaN, along `axis` or of all. It is NaN if there is none.
        fn nanmin(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.present_extreme(Min);
        /// Returns a new array of the largest value that is not NaN, along `axis` or of all. It is NaN if there is none.
        fn nanmax(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            reducing(&a, axis.as_deref(), keepdims)?.present_extreme(Max);
        /// Returns a new array of the index of the first smallest value, passing over NaN, along `axis` or in the
        /// flattened array. Values that are all NaN are refused.
        fn nanargmin(a: Array; axis: i32; keepdims: bool = false) -> Array = along(&a, axis, keepdims)?.present_position(ArgMin);
        /// Returns a new array of the index of the first largest value, passing over NaN, along `axis` or in the
        /// flattened array. Values that are all NaN are refused.
        fn nanargmax(a: Array; axis: i32; keepdims: bool = false) -> Array = along(&a, axis, keepdims)?.present_position(ArgMax);
        /// Returns a new array of the running sums along `axis`, or of the flattened array, with NaN as 0.
        fn nancumsum(a: Array; axis: i32; dtype: DType) -> Array = numpy::running_total(ScanOp::Sum, &a, axis, dtype, Skipped);
    }
}
