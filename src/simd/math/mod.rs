//! Transcendental functions over slices, within 2 ulp on every instruction set.
//!
//! Each function is written for one element, without branches, and its loop is compiled once per
//! instruction set. The compiler's vector body and its remainder do the same arithmetic, so a result
//! never depends on an element's position. Last bits do differ between CPUs with and without FMA.

mod circular;
mod coefficients;
pub(crate) mod exponential;
pub(crate) mod ieee;
mod power;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

pub(crate) use circular::small_sine;
use ieee::Ieee;

/// Evaluates `$body` with the vectors of `$level`, and with the constant `$fma` saying whether those
/// have fused multiply-add. All that the body calls must be `#[inline(always)]`.
macro_rules! fused {
    ($level:expr, $fma:ident => $body:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx512(token) => {
                const $fma: bool = true;
                fearless_simd::Simd::vectorize(
                    token,
                    #[inline(always)]
                    || $body,
                )
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx2(token) => {
                const $fma: bool = true;
                fearless_simd::Simd::vectorize(
                    token,
                    #[inline(always)]
                    || $body,
                )
            }
            _ => {
                const $fma: bool = cfg!(target_arch = "aarch64");
                $body
            }
        }
    };
}
pub(crate) use fused;

/// Elements that stay in the cache between two passes.
const BLOCK: usize = 1024;

/// Redoes with `exact` the elements that a kernel gave up on by answering NaN.
#[inline(always)]
fn redo_nans<T: Ieee>(x: &[T], out: &mut [T], exact: fn(T) -> T) {
    if out.iter().fold(false, |any, y| any | y.is_nan()) {
        for (y, &x) in out.iter_mut().zip(x).filter(|(y, _)| y.is_nan()) {
            *y = exact(x);
        }
    }
}

/// A slice function with the instruction set as an argument, so that tests reach every one.
trait AtLevel<T> {
    fn apply(level: Level, x: &[T], out: &mut [T]);
}

macro_rules! slice_functions {
    ($fma:ident; $($name:ident, $marker:ident, $float:ty, $what:literal, $kernel:expr $(, $exact:path)?;)*) => {$(
        struct $marker;

        impl AtLevel<$float> for $marker {
            fn apply(level: Level, x: &[$float], out: &mut [$float]) {
                assert_eq!(x.len(), out.len());
                fused!(level, $fma => {
                    for (y, &x) in out.iter_mut().zip(x) {
                        *y = $kernel(x);
                    }
                    $(redo_nans(x, out, $exact);)?
                })
            }
        }

        #[doc = concat!("Writes ", $what, " of each element of `x` to `out`, which must be as long.")]
        pub fn $name(x: &[$float], out: &mut [$float]) {
            $marker::apply(super::level(), x, out);
        }
    )*};
}

slice_functions! {
    FMA;
    exp_f32, ExpF32, f32, "the exponential", exponential::exp::<_, FMA>;
    exp_f64, ExpF64, f64, "the exponential", exponential::exp::<_, FMA>;
    expm1_f32, Expm1F32, f32, "the exponential less one", exponential::expm1::<_, FMA>;
    expm1_f64, Expm1F64, f64, "the exponential less one", exponential::expm1::<_, FMA>;
    log_f32, LogF32, f32, "the natural logarithm", exponential::log::<_, FMA>;
    log_f64, LogF64, f64, "the natural logarithm", exponential::log::<_, FMA>;
    tanh_f32, TanhF32, f32, "the hyperbolic tangent", exponential::tanh::<_, FMA>;
    tanh_f64, TanhF64, f64, "the hyperbolic tangent", exponential::tanh::<_, FMA>;
    sigmoid_f32, SigmoidF32, f32, "the logistic function", exponential::sigmoid::<_, FMA>;
    sigmoid_f64, SigmoidF64, f64, "the logistic function", exponential::sigmoid::<_, FMA>;
    erf_f32, ErfF32, f32, "the error function", exponential::erf::<_, FMA>;
    erf_f64, ErfF64, f64, "the error function", exponential::erf::<_, FMA>;
    sin_f32, SinF32, f32, "the sine", circular::single::<false, FMA>, libm::sinf;
    sin_f64, SinF64, f64, "the sine", circular::double::<false, FMA>, libm::sin;
    cos_f32, CosF32, f32, "the cosine", circular::single::<true, FMA>, libm::cosf;
    cos_f64, CosF64, f64, "the cosine", circular::double::<true, FMA>, libm::cos;
}

macro_rules! power_functions {
    ($($name:ident, $at_level:ident, $float:ty, $kernel:ident;)*) => {$(
        fn $at_level(level: Level, x: &[$float], y: &[$float], out: &mut [$float]) {
            assert!(x.len() == out.len() && y.len() == out.len());
            fused!(level, FMA => {
                for ((x, y), out) in x.chunks(BLOCK).zip(y.chunks(BLOCK)).zip(out.chunks_mut(BLOCK)) {
                    // Squaring is by far the commonest power, and a product is its exact result.
                    if y.iter().fold(true, |all, &y| all & (y == 2.0)) {
                        for (out, &x) in out.iter_mut().zip(x) {
                            *out = x * x;
                        }
                        continue;
                    }
                    for ((out, &x), &y) in out.iter_mut().zip(x).zip(y) {
                        let power = power::$kernel::<FMA>(x, y);
                        *out = if y == 2.0 { x * x } else { power };
                    }
                    if out.iter().fold(false, |any, power| any | power.is_nan()) {
                        for ((out, &x), &y) in out.iter_mut().zip(x).zip(y).filter(|((out, _), _)| out.is_nan()) {
                            *out = x.powf(y);
                        }
                    }
                }
            })
        }

        /// Writes each element of `x` to the power of that of `y` to `out`. All three must be as long.
        pub fn $name(x: &[$float], y: &[$float], out: &mut [$float]) {
            $at_level(super::level(), x, y, out);
        }
    )*};
}

power_functions! {
    pow_f32, pow_f32_at, f32, single;
    pow_f64, pow_f64_at, f64, double;
}
