use super::declare::*;
use crate::complex::Mixed;
use crate::rules::numpy::fft::{self, Along, Scaling};

fn scaling(norm: &str) -> Result<Scaling> {
    choose("norm", norm, &[("backward", Scaling::Backward), ("ortho", Scaling::Ortho), ("forward", Scaling::Forward)])
}

fn last_two<'a>(lengths: Option<&'a [i64]>, axes: Option<Ints<'a>>) -> Along<'a> {
    Along::Several(lengths, Some(axes.map_or(&[-2, -1], |axes| axes.0)))
}

functions! {
    /// Discrete Fourier transforms: the functions of `Np.fft`. Their `norm` says which direction divides by the length:
    /// `"backward"`, `"forward"`, or `"ortho"` for both by its root.
    NpFftCalls in Fft {
        /// Returns a new array of the transform along `axis`. The input is first cut or padded with zeros to `n`
        /// points.
        fn fft(a: Mixed; n: i64, axis: i32 = -1, norm: &str = "backward") -> Complex =
            fft::fft(a, Along::One(n, axis), scaling(norm)?, false).map(Complex::from);
        /// Returns a new array of the transform along `axes`, by default the last two. The input is first cut or padded
        /// with zeros to the lengths `s`.
        fn fft2(a: Mixed; s: &[i64], axes: Ints, norm: &str = "backward") -> Complex =
            fft::fft(a, last_two(s, axes), scaling(norm)?, false).map(Complex::from);
        /// Returns a new array of the transform along `axes`, by default all. The input is first cut or padded with
        /// zeros to the lengths `s`. Unlike NumPy, it refuses to transform no axis at all.
        fn fftn(a: Mixed; s: &[i64], axes: Ints, norm: &str = "backward") -> Complex =
            fft::fft(a, Along::Several(s, axes.as_deref()), scaling(norm)?, false).map(Complex::from);
        /// Returns a new array of the inverse transform along `axis`. The input is first cut or padded with zeros to
        /// `n` points.
        fn ifft(a: Mixed; n: i64, axis: i32 = -1, norm: &str = "backward") -> Complex =
            fft::fft(a, Along::One(n, axis), scaling(norm)?, true).map(Complex::from);
        /// Returns a new array of the inverse transform along `axes`, by default the last two. The input is first cut
        /// or padded with zeros to the lengths `s`.
        fn ifft2(a: Mixed; s: &[i64], axes: Ints, norm: &str = "backward") -> Complex =
            fft::fft(a, last_two(s, axes), scaling(norm)?, true).map(Complex::from);
        /// Returns a new array of the inverse transform along `axes`, by default all. The input is first cut or padded
        /// with zeros to the lengths `s`. Unlike NumPy, it refuses to transform no axis at all.
        fn ifftn(a: Mixed; s: &[i64], axes: Ints, norm: &str = "backward") -> Complex =
            fft::fft(a, Along::Several(s, axes.as_deref()), scaling(norm)?, true).map(Complex::from);
        /// Returns a new array of the transform of real values, without its negative frequencies, along `axis`. The
        /// input is first cut or padded with zeros to `n` points.
        fn rfft(a: Array; n: i64, axis: i32 = -1, norm: &str = "backward") -> Complex =
            fft::rfft(a, Along::One(n, axis), scaling(norm)?, false).map(Complex::from);
        /// Returns a new array of the transform of real values, without its negative frequencies, along `axes`, by
        /// default the last two. The last of them is the halved one. The input is first cut or padded with zeros to the
        /// lengths `s`.
        fn rfft2(a: Array; s: &[i64], axes: Ints, norm: &str = "backward") -> Complex =
            fft::rfft(a, last_two(s, axes), scaling(norm)?, false).map(Complex::from);
        /// Returns a new array of the transform of real values, without its negative frequencies, along `axes`, by
        /// default all. The last of them is the halved one. The input is first cut or padded with zeros to the lengths
        /// `s`.
        fn rfftn(a: Array; s: &[i64], axes: Ints, norm: &str = "backward") -> Complex =
            fft::rfft(a, Along::Several(s, axes.as_deref()), scaling(norm)?, false).map(Complex::from);
        /// Returns a new array of the real values whose `rfft` is `a`, along `axis`. There are `n` results, by default
        /// `2 * (m - 1)` for `m` terms.
        fn irfft(a: Mixed; n: i64, axis: i32 = -1, norm: &str = "backward") -> Array =
            fft::irfft(a, Along::One(n, axis), scaling(norm)?, true);
        /// Returns a new array of the real values whose `rfft2` is `a`, along `axes`, by default the last two. The last
        /// of them is the halved one. `s` gives the lengths of the result.
        fn irfft2(a: Mixed; s: &[i64], axes: Ints, norm: &str = "backward") -> Array =
            fft::irfft(a, last_two(s, axes), scaling(norm)?, true);
        /// Returns a new array of the real values whose `rfftn` is `a`, along `axes`, by default all. The last of them
        /// is the halved one. `s` gives the lengths of the result.
        fn irfftn(a: Mixed; s: &[i64], axes: Ints, norm: &str = "backward") -> Array =
            fft::irfft(a, Along::Several(s, axes.as_deref()), scaling(norm)?, true);
        /// Returns a new array of the real transform of a Hermitian signal, of which `a` is the first half, along
        /// `axis`. There are `n` results, by default `2 * (m - 1)` for `m` terms.
        fn hfft(a: Mixed; n: i64, axis: i32 = -1, norm: &str = "backward") -> Array =
            fft::irfft(a, Along::One(n, axis), scaling(norm)?, false);
        /// Returns a new array of the first half of the inverse transform of real values along `axis`. The input is
        /// first cut or padded with zeros to `n` points.
        fn ihfft(a: Array; n: i64, axis: i32 = -1, norm: &str = "backward") -> Complex =
            fft::rfft(a, Along::One(n, axis), scaling(norm)?, true).map(Complex::from);
        /// Returns a new vector of the frequency of each term of `fft`, for `n` samples that lie `d` apart.
        fn fftfreq(n: i64; d: f64 = 1.0) -> Array = fft::frequencies(n, d, false);
        /// Returns a new vector of the frequency of each term of `rfft`, for `n` samples that lie `d` apart.
        fn rfftfreq(n: i64; d: f64 = 1.0) -> Array = fft::frequencies(n, d, true);
        /// Returns a copy with the frequency 0 moved to the middle of `axes`, or of every axis.
        fn fftshift(x: Mixed; axes: Ints) -> Mixed = fft::shift(x, axes.as_deref(), false);
        /// Returns a copy with `fftshift` undone.
        fn ifftshift(x: Mixed; axes: Ints) -> Mixed = fft::shift(x, axes.as_deref(), true);
    }
}
