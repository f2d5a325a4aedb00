//! `x` to the power `y`, for one element and without branches.
//!
//! Both kernels carry some ten bits more than their type, so a power that the type holds comes out
//! exactly. They answer NaN for what they leave to the C library: zeros, infinities and the ends of the range.

use super::coefficients::Coefficients;
use super::ieee::Ieee;
use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};

/// Below this magnitude, an exponential is a normal `f64`.
const LARGEST_LOG: f64 = 700.0;

/// `2 atanh(s) / s`, in powers of `s²`.
const ATANH: [f64; 13] = {
    let (mut series, mut k) = ([0.0; 13], 0);
    while k < series.len() {
        series[k] = 2.0 / (2 * k + 1) as f64;
        k += 1;
    }
    series
};

/// What rounding took from `ATANH[1]`.
const TWO_THIRDS_REST: f64 = f64::EPSILON / 6.0;

/// `e` and `f` of a positive normal `x = 2^e (1 + f)`, with `1 + f` between `sqrt(1/2)` and `sqrt(2)`.
#[inline(always)]
fn parts(x: f64) -> (f64, f64) {
    let one = 1f64.to_bits();
    let stored = x.to_bits().wrapping_add(one - FRAC_1_SQRT_2.to_bits()) >> 52;
    let f = f64::from_bits(x.to_bits().wrapping_add(one).wrapping_sub(stored << 52)) - 1.0;
    (f64::from_bits(f64::ROUNDER.to_bits() + stored) - (f64::ROUNDER + f64::BIAS), f)
}

/// The integer `n` nearest to `log / ln 2`, and `2^n`.
#[inline(always)]
fn nearest_power<const FMA: bool>(log: f64) -> (f64, f64) {
    let rounder = f64::ROUNDER + f64::BIAS;
    let shifted = log.times_plus::<FMA>(LOG2_E, rounder);
    (shifted - rounder, f64::from_bits(shifted.to_bits() << 52))
}

/// `x^y` from `magnitude = |x|^y = exp(log)`, or NaN where that is not to be trusted.
#[inline(always)]
fn signed(x: f64, y: f64, log: f64, magnitude: f64) -> f64 {
    let shifted = y + f64::ROUNDER;
    let is_whole = (shifted - f64::ROUNDER == y) & (y.abs() < 1e15);
    let sign = (shifted.to_bits() << 63) & x.to_bits();
    let is_normal = (x.abs() >= f64::MIN_POSITIVE) & (x.abs() < f64::INFINITY);
    let is_ordinary = is_normal & (log.abs() < LARGEST_LOG) & ((x > 0.0) | is_whole);
    if is_ordinary { f64::from_bits(magnitude.to_bits() | sign) } else { f64::NAN }
}

/// The rounded sum and what it lost, where `larger` is zero or no smaller in magnitude.
#[inline(always)]
fn exact_sum(larger: f64, smaller: f64) -> (f64, f64) {
    let sum = larger + smaller;
    (sum, (larger - sum) + smaller)
}

/// The rounded product and what it lost.
#[inline(always)]
fn exact_product(a: f64, b: f64) -> (f64, f64) {
    let product = a * b;
    (product, a.mul_add(b, -product))
}

#[inline(always)]
pub(super) fn single<const FMA: bool>(x: f32, y: f32) -> f32 {
    let (x, y) = (f64::from(x), f64::from(y));
    let (e, f) = parts(x.abs());
    let s = f / (2.0 + f);
    let log = y * s.times_plus::<FMA>((s * s).polynomial::<FMA>(&ATANH[..7]), e * LN_2);
    let (n, scale) = nearest_power::<FMA>(log);
    let r = n.times_plus::<FMA>(-LN_2, log);
    let exp = (r * r).times_plus::<FMA>(r.polynomial::<FMA>(&f64::EXPM1[..8]), 1.0 + r);
    signed(x, y, log, exp * scale) as f32
}

#[inline(always)]
pub(super) fn double<const FMA: bool>(x: f64, y: f64) -> f64 {
    if !FMA {
        return f64::NAN;
    }
    let (log, log_rest) = long_log(x.abs());
    let (log, lost) = exact_product(y, log);
    signed(x, y, log, long_exp(log, y.mul_add(log_rest, lost)))
}

/// The logarithm as the sum of two numbers.
#[inline(always)]
fn long_log(x: f64) -> (f64, f64) {
    // log(1 + f) = 2 atanh(s) for s = f / (2 + f). The terms in s and s³ need both parts.
    let (e, f) = parts(x);
    let (divisor, divisor_rest) = exact_sum(2.0, f);
    let inverse = 1.0 / divisor;
    let s = f * inverse;
    let s_rest = s.mul_add(-divisor_rest, s.mul_add(-divisor, f)) * inverse;
    let (square, square_rest) = exact_product(s, s);
    let (cube, cube_rest) = exact_product(square, s);
    let (cubic, cubic_rest) = exact_product(cube, ATANH[1]);
    let cubic_rest = square_rest.mul_add(s, cube_rest).mul_add(ATANH[1], cube.mul_add(TWO_THIRDS_REST, cubic_rest));

    let (linear, first_rest) = exact_sum(e * f64::LN_2[0], s + s);
    let (sum, second_rest) = exact_sum(linear, cubic);
    let slope = square.mul_add(square, square).mul_add(2.0, 2.0);
    let rests = s_rest.mul_add(slope, e.mul_add(f64::LN_2[1], first_rest + second_rest + cubic_rest));
    exact_sum(sum, (cube * square).mul_add(square.polynomial::<true>(&ATANH[2..]), rests))
}

/// `exp(log + rest)`, rounded once.
#[inline(always)]
fn long_exp(log: f64, rest: f64) -> f64 {
    let (n, scale) = nearest_power::<true>(log);
    let (r, r_rest) = exact_sum(n.mul_add(-f64::LN_2[0], log), n.mul_add(-f64::LN_2[1], rest));
    let (square, square_rest) = exact_product(r, r);
    let (linear, first_rest) = exact_sum(1.0, r);
    let (sum, second_rest) = exact_sum(linear, 0.5 * square);
    let rests = r_rest.mul_add(sum, square_rest.mul_add(0.5, first_rest + second_rest));
    (sum + (square * r).mul_add(r.polynomial::<true>(&f64::EXPM1[1..]), rests)) * scale
}
