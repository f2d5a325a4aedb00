use super::declare::*;
use crate::ops::Operand;
use numpy::Nan::{Skipped, Spreads};
use numpy::{Binning, Observations, QuantileMethod, sample};

record! {
    /// The count in each bin, and the edges, of which there is one more.
    struct Histogram { hist: Array, bin_edges: Array }
    /// The count in each bin, with a row for each bin of x, and the edges of x and of y.
    struct Histogram2d { hist: Array, xedges: Array, yedges: Array }
}

fn named(method: &str) -> Result<QuantileMethod> {
    choose("method", method, numpy::QUANTILE_METHODS)
}

fn of_points(binning: &Binning<'_>, x: &Array, y: &Array, bins: &[Operand<'_>]) -> Result<Histogram2d> {
    binning.histogram_2d(x, y, bins).map(|[hist, xedges, yedges]| Histogram2d { hist, xedges, yedges })
}

functions! {
    /// Quantiles, histograms and covariances.
    NpStatisticsCalls in Np {
        /// Returns a new array of the median along `axis`, or of all elements. It is NaN if any value is.
        fn median(a: Array; axis: Ints; keepdims: bool = false) -> Array = sample(&a, axis.as_deref(), keepdims)?.median(Spreads);
        /// Returns a new array of the quantiles `q`, from 0 to 1, along `axis` or of all elements. The axes of `q` come
        /// first. `method` is any of NumPy's thirteen, such as "lower", "higher", "nearest" or "midpoint".
        /// Unlike NumPy, there are no weights, and neither an infinity nor the range of an integer type spoils a quantile.
        fn quantile(a: Array, q: ArrayOrNumber; axis: Ints; method: &str = "linear", keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.quantile(q.operand(), 1.0, named(method)?, Spreads);
        /// Returns a new array as `quantile` does, for `q` from 0 to 100.
        fn percentile(a: Array, q: ArrayOrNumber; axis: Ints; method: &str = "linear", keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.quantile(q.operand(), 100.0, named(method)?, Spreads);
        /// Returns a new array of the median of the values that are not NaN, along `axis` or of all. It is NaN if there
        /// are none.
        fn nanmedian(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.median(Skipped);
        /// Returns a new array as `quantile` does, of the values that are not NaN. It is NaN if there are none.
        /// Unlike NumPy, the result has the type and the axes that `q` implies even then.
        fn nanquantile(a: Array, q: ArrayOrNumber; axis: Ints; method: &str = "linear", keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.quantile(q.operand(), 1.0, named(method)?, Skipped);
        /// Returns a new array as `nanquantile` does, for `q` from 0 to 100.
        fn nanpercentile(a: Array, q: ArrayOrNumber; axis: Ints; method: &str = "linear", keepdims: bool = false) -> Array =
            sample(&a, axis.as_deref(), keepdims)?.quantile(q.operand(), 100.0, named(method)?, Skipped);

        /// Returns a new DOUBLE matrix of the covariances of the rows of `m` and `y`, or without `rowvar` of their
        /// columns. It divides by n - 1, by n with `bias`, or by n - `ddof`. `fweights` count how often each
        /// observation was seen, and `aweights` weigh them.
        fn cov(m: Array; y: Array; rowvar: bool = true, bias: bool = false, ddof: i64, fweights: Array, aweights: Array) -> Array =
            Observations { ddof: ddof.unwrap_or((!bias).into()), frequencies: fweights.as_ref(), importances: aweights.as_ref() }
                .covariance(&numpy::variables(&m, y.as_ref(), rowvar)?);
        /// Returns a new DOUBLE matrix of Pearson's correlations of the rows of `x` and `y`, or without `rowvar` of
        /// their columns.
        fn corrcoef(x: Array; y: Array; rowvar: bool = true) -> Array =
            numpy::correlations(&numpy::variables(&x, y.as_ref(), rowvar)?);

        /// Returns new arrays of how many elements lie in each bin, and of the edges. `bins` is the edges, or the number
        /// of even bins over `range`: by default 10, from the least element to the greatest. A bin has its lower edge,
        /// and the last its upper one too. With `density` the integral is 1.
        /// Unlike NumPy, `bins` cannot name an estimator such as "auto", values meet the edges as DOUBLE, and a NaN
        /// edge is refused.
        fn histogram(a: Array; bins: ArrayOrNumber; range: &[f64], weights: Array, density: bool = false) -> Histogram =
            Binning { range, weights: weights.as_ref(), density }
                .histogram(&a, bins.as_ref().map(Into::into))
                .map(|(hist, bin_edges)| Histogram { hist, bin_edges });
        /// Returns new arrays of how many points lie in each bin of a grid, and of the edges. `bins` is as in
        /// `histogram`, for both dimensions, or a vector of their two numbers of bins.
        /// Unlike NumPy, `range` is four numbers in a row: the ends for x, then those for y. More bins than the
        /// type can tell apart are refused.
        fn histogram2d(x: Array, y: Array; bins: ArrayOrNumber; range: &[f64], weights: Array, density: bool = false) -> Histogram2d =
            of_points(&Binning { range, weights: weights.as_ref(), density }, &x, &y, bins.as_ref().map(Operand::from).as_slice());
        /// Returns new arrays of how many points lie in each bin of a grid, and of the edges, which `bins` gives for x and for y.
        fn histogram2d_between as histogram2d(x: Array, y: Array, bins: Vec<Array>; ; range: &[f64], weights: Array, density: bool = false) -> Histogram2d =
            of_points(&Binning { range, weights: weights.as_ref(), density }, &x, &y, &bins.iter().map(Operand::from).collect::<Vec<_>>());
        /// Returns a new vector of how often each integer from 0 on is in `x`, or of the sum of its `weights`. It has at
        /// least `minlength` elements.
        fn bincount(x: Array; weights: Array; minlength: i64 = 0) -> Array = numpy::bincount(&x, weights.as_ref(), minlength);
        /// Returns a new array of the index of each element's bin, between the rising or falling edges `bins`. A bin has
        /// its lower edge, or with `right` its upper one.
        fn digitize(x: Array, bins: Array; ; right: bool = false) -> Array = numpy::digitize(&x, &bins, right);
    }
}
