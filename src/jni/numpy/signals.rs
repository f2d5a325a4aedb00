use super::declare::*;
use crate::complex::Mixed;
use crate::rules::numpy::signals::{self, Overlap};

fn overlap(mode: &str) -> Result<Overlap> {
    choose("mode", mode, &[("full", Overlap::Full), ("same", Overlap::Same), ("valid", Overlap::Valid)])
}

functions! {
    /// Filters, interpolation and polynomials.
    NpSignalsCalls in Np {
        /// Returns a new vector of the convolution of two vectors. `mode` is `"full"` for every overlap, `"same"` for
        /// the length of the longer, or `"valid"` for whole overlaps.
        fn convolve(a: Mixed, v: Mixed; mode: &str = "full") -> Mixed = signals::convolve(&a, &v, overlap(mode)?);
        /// Returns a new vector of the sums of `a[n + k] * conj(v[n])`. `mode` is `"full"` for every overlap, `"same"`
        /// for the length of the longer, or `"valid"` for whole overlaps.
        fn correlate(a: Mixed, v: Mixed; mode: &str = "valid") -> Mixed = signals::correlate(&a, &v, overlap(mode)?);
        /// Returns a new DOUBLE array of the broken line through the points `(xp, fp)`, at `x`. `xp` must ascend,
        /// unless there is a `period`. Outside it the result is `left` or `right`, by default the nearest `fp`.
        fn interp(x: ArrayOrNumber, xp: Array, fp: Array; left: f64, right: f64; period: f64) -> Array =
            signals::interp(x.operand(), &xp, &fp, [left, right], period);
        /// Returns a new array of the derivative by central differences. `spacing` is the distance between samples, by
        /// default 1, or their coordinates. Unlike NumPy, it gives one axis's derivative in a call, so an array of
        /// several needs `axis`.
        fn gradient(f: Array; spacing: ArrayOrNumber; axis: i32, edge_order: i32 = 1) -> Array =
            signals::gradient(&f, spacing.as_ref().map(ArrayOrNumber::operand), axis, edge_order);
        /// Returns a new array of the integral along `axis` by the trapezoid rule, of samples at `x` or else `dx`
        /// apart. Unlike NumPy, it does not let the sum of two integer or BOOL samples wrap.
        fn trapezoid(y: Array; x: Array; dx: f64 = 1.0, axis: i32 = -1) -> Array =
            signals::trapezoid(&y, x.as_ref(), dx, axis.into());
        /// Returns a new DOUBLE array of the least-squares polynomial of degree `deg` for each column of `y`, the
        /// highest power first. `w` weighs the residuals before they are squared. Unlike NumPy, it refuses NaN and
        /// infinities in `y` too, and has neither `full` nor `cov`.
        fn polyfit(x: Array, y: Array, deg: i64;; rcond: f64, w: Array) -> Array =
            signals::polyfit(&x, &y, deg, rcond, w.as_ref());
        /// Returns a new array of the polynomial with the coefficients `p`, the highest power first, at `x`.
        fn polyval(p: Array, x: ArrayOrNumber) -> Array = signals::polyval(&p, x.operand());
    }
}
