//! Continuous distributions, a block of elements at a time.
//!
//! Nothing here fuses a multiplication with an addition, so every CPU draws the same numbers.

use std::f64::consts::FRAC_PI_2;

use bytemuck::Pod;

use super::philox;
use crate::Element;
use crate::simd::math::exponential::{exp, log_of_normal};
use crate::simd::math::ieee::Ieee;
use crate::simd::math::small_sine;
use crate::simd::vectorized;

/// The most elements that one call draws. Calls start at multiples of it.
pub(super) const BLOCK: usize = 512;
/// A truncated normal lies within this many deviations of its mean.
const TRUNCATION: f64 = 2.0;

/// A float made from as many random bits as it is wide.
pub(super) trait Drawn: Ieee<Bits: Pod> + Element {
    /// Uniform in `[0, 1)`, from the upper bits.
    fn unit(bits: Self::Bits) -> Self;
    /// Uniform in `(0, 1]`, as fine near zero as the bits allow, since that is where tails come from.
    fn positive_unit(bits: Self::Bits) -> Self;
    fn bit(bits: Self::Bits, index: u32) -> bool;
    fn root(self) -> Self;
}

impl Drawn for f32 {
    #[inline(always)]
    fn unit(bits: u32) -> f32 {
        (bits >> 8) as i32 as f32 / (1u32 << 24) as f32
    }
    #[inline(always)]
    fn positive_unit(bits: u32) -> f32 {
        ((bits >> 1) as i32 as f32 + 0.5) / (1u32 << 31) as f32
    }
    #[inline(always)]
    fn bit(bits: u32, index: u32) -> bool {
        bits & (1 << index) != 0
    }
    #[inline(always)]
    fn root(self) -> f32 {
        self.sqrt()
    }
}

impl Drawn for f64 {
    #[inline(always)]
    fn unit(bits: u64) -> f64 {
        f64::from_bits((bits >> 12) | 1f64.to_bits()) - 1.0
    }
    #[inline(always)]
    fn positive_unit(bits: u64) -> f64 {
        1.0 - Self::unit(bits)
    }
    #[inline(always)]
    fn bit(bits: u64, index: u32) -> bool {
        bits & (1 << index) != 0
    }
    #[inline(always)]
    fn root(self) -> f64 {
        self.sqrt()
    }
}

/// Where a block lies: the key of the whole draw, and the index of the block's first element.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub key: u64,
    pub start: u64,
}

impl Place {
    /// The bits of `count` elements, or of a few more to complete a pair.
    fn bits<T: Drawn>(self, stream: u64, count: usize, room: &mut [[u64; 2]; BLOCK / 2]) -> &[T::Bits] {
        let per_counter = size_of::<[u64; 2]>() / size_of::<T>();
        let used = &mut room[..count.div_ceil(per_counter)];
        philox::fill(self.key, self.start / per_counter as u64, stream, used);
        bytemuck::cast_slice(used)
    }

    /// Sets each element to a function of its own bits.
    #[inline(always)]
    pub fn map<T: Drawn>(self, out: &mut [T], value: impl Fn(T::Bits) -> T) {
        let mut room = [[0; 2]; BLOCK / 2];
        let bits = self.bits::<T>(0, out.len(), &mut room);
        vectorized(
            #[inline(always)]
            move || {
                for (out, &bits) in out.iter_mut().zip(bits) {
                    *out = value(bits);
                }
            },
        );
    }

    /// Standard normal numbers. Each `stream` gives independent ones.
    fn standard_normal<T: Drawn>(self, stream: u64, out: &mut [T]) {
        let mut room = [[0; 2]; BLOCK / 2];
        let (bits, _) = self.bits::<T>(stream, out.len(), &mut room).as_chunks();
        let (pairs, odd) = out.as_chunks_mut();
        if let [last] = odd {
            *last = box_muller::<T>(bits[pairs.len()])[0];
        }
        vectorized(
            #[inline(always)]
            move || {
                for (pair, &bits) in pairs.iter_mut().zip(bits) {
                    *pair = box_muller(bits);
                }
            },
        );
    }
}

#[inline(always)]
fn standard_exponential<T: Drawn>(bits: T::Bits) -> T {
    log_of_normal::<T, false>(T::positive_unit(bits), T::of(0.0)).abs()
}

/// Two independent standard normal numbers: a point at a random radius and angle.
#[inline(always)]
fn box_muller<T: Drawn>([radial, angular]: [T::Bits; 2]) -> [T; 2] {
    let radius = (T::of(2.0) * standard_exponential::<T>(radial)).root();
    // The upper bits give an angle within a quarter turn, and the lowest two choose the quarter.
    let sine = small_sine((T::unit(angular) - T::of(0.5)) * T::of(FRAC_PI_2));
    let cosine = (T::of(1.0) - sine * sine).root();
    let radius = if T::bit(angular, 0) { radius } else { -radius };
    let (x, y) = if T::bit(angular, 1) { (cosine, sine) } else { (sine, cosine) };
    [radius * x, radius * y]
}

#[inline(always)]
fn transform<T: Drawn>(values: &mut [T], function: impl Fn(T) -> T) {
    vectorized(
        #[inline(always)]
        move || {
            for value in values {
                *value = function(*value);
            }
        },
    );
}

/// Uniform between `low` and `high`, then kept within `limits`, which rounding could leave.
pub(super) fn uniform<T: Drawn>(place: Place, [low, high]: [f64; 2], limits: [f64; 2], out: &mut [T]) {
    // The whole width may overflow where its half does not.
    let (start, half) = (T::of(low), T::of(high / 2.0 - low / 2.0));
    let [least, most] = limits.map(T::of);
    place.map(
        out,
        #[inline(always)]
        move |bits| {
            let step = T::unit(bits) * half;
            (start + step + step).at_least(least).at_most(most)
        },
    );
}

pub(super) fn exponential<T: Drawn>(place: Place, rate: f64, out: &mut [T]) {
    let rate = T::of(rate);
    place.map(
        out,
        #[inline(always)]
        move |bits| standard_exponential::<T>(bits) / rate,
    );
}

fn rescale<T: Drawn>(mean: f64, deviation: f64, values: &mut [T]) {
    let (mean, deviation) = (T::of(mean), T::of(deviation));
    transform(
        values,
        #[inline(always)]
        move |z| mean + deviation * z,
    );
}

pub(super) fn normal<T: Drawn>(place: Place, mean: f64, deviation: f64, out: &mut [T]) {
    place.standard_normal(0, out);
    rescale(mean, deviation, out);
}

pub(super) fn log_normal<T: Drawn>(place: Place, mean: f64, deviation: f64, out: &mut [T]) {
    normal(place, mean, deviation, out);
    transform(out, exp::<T, false>);
}

/// Each element takes its number from the first stream in which it lies within the bounds.
pub(super) fn truncated_normal<T: Drawn>(place: Place, mean: f64, deviation: f64, out: &mut [T]) {
    let outside = |z: T| z.abs() > T::of(TRUNCATION);
    let mut stream = 0;
    let mut spare = [T::of(0.0); BLOCK];
    place.standard_normal(stream, out);
    while let Some(last) = out.iter().rposition(|&z| outside(z)) {
        stream += 1;
        place.standard_normal(stream, &mut spare[..=last]);
        for (z, &fresh) in out.iter_mut().zip(&spare[..=last]) {
            *z = if outside(*z) { fresh } else { *z };
        }
    }
    rescale(mean, deviation, out);
}
