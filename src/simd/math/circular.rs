//! `sin` and `cos`, for one element and without branches.
//!
//! Each gives NaN for an argument that it cannot reduce accurately; the caller redoes those.

use std::f64::consts::{FRAC_1_PI, FRAC_2_PI};

use super::coefficients::{COS, HALF_PI, SIN, SIN_SINGLE};
use super::ieee::Ieee;

/// Up to here the number of quarter turns has 20 bits, as `HALF_PI` needs.
const LARGEST: f64 = 1.6e6;
const ROUNDER: f64 = <f64 as Ieee>::ROUNDER;
const SIGN: u64 = 1 << 63;

/// The sine, or with `COSINE` the cosine. Working in double precision makes one polynomial over half
/// a turn and a two-part reduction enough.
#[inline(always)]
pub(super) fn single<const COSINE: bool, const FMA: bool>(x: f32) -> f32 {
    let a = f64::from(x.abs());
    // sin(a) = ±sin(a - nπ) and cos(a) = ±sin(a - (n - 1/2)π), negative for an odd n.
    let shifted =
        if COSINE { a.times_plus::<FMA>(FRAC_1_PI, 0.5) + ROUNDER } else { a.times_plus::<FMA>(FRAC_1_PI, ROUNDER) };
    let n = if COSINE { (shifted - ROUNDER) - 0.5 } else { shifted - ROUNDER };
    let r = n.times_plus::<FMA>(-2.0 * HALF_PI[0], a);
    let r = n.times_plus::<FMA>(-2.0 * (HALF_PI[1] + HALF_PI[2]), r);
    let square = r * r;
    let sine = (r * square).times_plus::<FMA>(square.polynomial::<FMA>(SIN_SINGLE), r);
    let value = f64::from_bits(sine.to_bits() ^ (shifted.to_bits() << 63)) as f32;
    let sign = if COSINE { 0 } else { x.to_bits() & (1 << 31) };
    if x.abs() < LARGEST as f32 { f32::from_bits(value.to_bits() ^ sign) } else { f32::NAN }
}

/// The sine, or with `COSINE` the cosine.
#[inline(always)]
pub(super) fn double<const COSINE: bool, const FMA: bool>(x: f64) -> f64 {
    // a = n π/2 + r + low, where low is what rounding r loses.
    let a = x.abs();
    let shifted = a.times_plus::<FMA>(FRAC_2_PI, ROUNDER);
    let n = shifted - ROUNDER;
    let first = n.times_plus::<FMA>(-HALF_PI[0], a);
    let second = n.times_plus::<FMA>(-HALF_PI[1], first);
    let lost = n.times_plus::<FMA>(-HALF_PI[2], n.times_plus::<FMA>(-HALF_PI[1], first - second));
    let r = second + lost;
    let low = (second - r) + lost;

    let square = r * r;
    let sine = r + (r * square).times_plus::<FMA>(square.polynomial::<FMA>(SIN), low);
    let curve = square.times_plus::<FMA>(square.polynomial::<FMA>(COS), -0.5);
    let cosine = 1.0 + square.times_plus::<FMA>(curve, -(r * low));

    let quadrant = shifted.to_bits().wrapping_add(u64::from(COSINE));
    let value = if quadrant & 1 == 0 { sine } else { cosine };
    let sign = ((quadrant << 62) ^ if COSINE { 0 } else { x.to_bits() }) & SIGN;
    // Very near a multiple of π/2, three parts of it leave too few good bits in r.
    let reliable = (a < LARGEST) & (r.abs() >= a * (4.0 * f64::EPSILON));
    if reliable { f64::from_bits(value.to_bits() ^ sign) } else { f64::NAN }
}

/// The sine of an angle of at most π/4, with the same bits on every CPU.
#[inline(always)]
pub(crate) fn small_sine<T: Ieee>(r: T) -> T {
    let coefficients: [T; SIN.len()] = std::array::from_fn(|i| T::of(SIN[i]));
    r + r * (r * r) * (r * r).polynomial::<false>(&coefficients)
}
