//! `exp`, `log` and the functions built on `exp`, for one element and without branches.

use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};

use super::ieee::Ieee;

/// `x` as `n ln 2 + r`, with `|r| <= ln(2) / 2`.
struct Reduced<T: Ieee> {
    r: T,
    /// The lowest bits hold `n` plus twice the exponent bias.
    exponent: T::Bits,
}

impl<T: Ieee> Reduced<T> {
    /// Below this `exp` rounds to zero.
    const UNDERFLOW: f64 = -(T::BIAS + T::FRACTION_BITS as f64 + 1.0) * LN_2;
    /// Above this `exp` is infinite.
    const OVERFLOW: f64 = (T::BIAS + 2.0) * LN_2;

    /// `x` must lie between `UNDERFLOW` and `OVERFLOW`, or be NaN.
    #[inline(always)]
    fn new<const FMA: bool>(x: T) -> Self {
        let rounder = T::of(T::ROUNDER + 2.0 * T::BIAS);
        let shifted = x.times_plus::<FMA>(T::of(LOG2_E), rounder);
        let n = shifted - rounder;
        let r = n.times_plus::<FMA>(-T::LN_2[1], n.times_plus::<FMA>(-T::LN_2[0], x));
        Self { r, exponent: shifted.bits() }
    }

    /// `value * 2^n`, in two steps because `2^n` itself may not be a normal number.
    #[inline(always)]
    fn scale(&self, value: T) -> T {
        let half = self.exponent >> 1;
        let rest = T::sub_bits(self.exponent, half);
        value * T::with_bits(half << T::FRACTION_BITS) * T::with_bits(rest << T::FRACTION_BITS)
    }

    /// `2^n`, which must be a normal number.
    #[inline(always)]
    fn power(&self) -> T {
        T::with_bits(T::sub_bits(self.exponent << T::FRACTION_BITS, T::of(1.0).bits()))
    }
}

/// `exp(r) - 1` for a reduced argument.
#[inline(always)]
fn small_expm1<T: Ieee, const FMA: bool>(r: T) -> T {
    (r * r).times_plus::<FMA>(r.polynomial::<FMA>(T::EXP), r)
}

/// `exp(x)` where the result is known to be far from overflow and underflow.
#[inline(always)]
fn moderate_exp<T: Ieee, const FMA: bool>(x: T) -> T {
    let reduced = Reduced::new::<FMA>(x);
    let power = reduced.power();
    small_expm1::<T, FMA>(reduced.r).times_plus::<FMA>(power, power)
}

#[inline(always)]
pub(crate) fn exp<T: Ieee, const FMA: bool>(x: T) -> T {
    let x = x.at_least(T::of(Reduced::<T>::UNDERFLOW)).at_most(T::of(Reduced::<T>::OVERFLOW));
    let reduced = Reduced::new::<FMA>(x);
    reduced.scale(T::of(1.0) + small_expm1::<T, FMA>(reduced.r))
}

#[inline(always)]
pub(super) fn expm1<T: Ieee, const FMA: bool>(x: T) -> T {
    // The result is 2 (h exp(r) - 1/2) for h = 2^(n - 1), which is finite wherever the result is.
    let clamped = x.at_least(T::of(-40.0)).at_most(T::of((T::BIAS + 1.25) * LN_2));
    let rounder = T::of(T::ROUNDER + T::BIAS - 1.0);
    let shifted = clamped.times_plus::<FMA>(T::of(LOG2_E), rounder);
    let (n, h) = (shifted - rounder, T::with_bits(shifted.bits() << T::FRACTION_BITS));

    // The subtraction cancels, so it takes the exact part of r before anything is rounded.
    let (exact, rest) = (n.times_plus::<FMA>(-T::LN_2[0], clamped), n * -T::LN_2[1]);
    let r = exact + rest;
    let series = r.polynomial::<FMA>(T::EXPM1);
    let main = h.times_plus::<FMA>(exact, h - T::of(0.5));
    let half = h.times_plus::<FMA>((r * r).times_plus::<FMA>(series, rest), main);
    if x.abs() < T::of(1e-20) { x } else { half + half }
}

/// `log(x) + shift * ln 2`, for a positive normal `x`.
#[inline(always)]
pub(crate) fn log_of_normal<T: Ieee, const FMA: bool>(x: T, shift: T) -> T {
    // x = 2^e (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).
    let one = T::of(1.0).bits();
    let carried = T::add_bits(x.bits(), T::sub_bits(one, T::of(FRAC_1_SQRT_2).bits()));
    let stored = carried >> T::FRACTION_BITS;
    let f = T::with_bits(T::sub_bits(T::add_bits(x.bits(), one), stored << T::FRACTION_BITS)) - T::of(1.0);
    let e = T::with_bits(T::add_bits(T::of(T::ROUNDER).bits(), stored)) - (T::of(T::ROUNDER + T::BIAS) - shift);

    // log(1 + f) = 2 atanh(s) = 2s + s³P, and 2s = f - sf: only a small correction to f is rounded.
    let s = f / (T::of(2.0) + f);
    let square = s * s;
    let slope = square.times_plus::<FMA>(square.polynomial::<FMA>(T::LOG), -f);
    e.times_plus::<FMA>(T::LN_2[0], f + s.times_plus::<FMA>(slope, e * T::LN_2[1]))
}

#[inline(always)]
pub(super) fn log<T: Ieee, const FMA: bool>(x: T) -> T {
    let subnormal = x < T::MIN_NORMAL;
    let normal = if subnormal { x * T::of((1u64 << T::FRACTION_BITS) as f64) } else { x };
    let shift = T::of(if subnormal { -f64::from(T::FRACTION_BITS) } else { 0.0 });
    let ordinary = log_of_normal::<T, FMA>(normal, shift);
    let not_positive = if x == T::of(0.0) { T::of(f64::NEG_INFINITY) } else { T::of(f64::NAN) };
    let positive = if x < T::of(f64::INFINITY) { ordinary } else { x };
    if x <= T::of(0.0) { not_positive } else { positive }
}

#[inline(always)]
pub(super) fn tanh<T: Ieee, const FMA: bool>(x: T) -> T {
    let a = x.abs().at_most(T::of(20.0));
    let square = a * a;
    let near = (a * square).times_plus::<FMA>(square.polynomial::<FMA>(T::TANH), a);
    let far = T::of(1.0) - T::of(2.0) / (moderate_exp::<T, FMA>(a + a) + T::of(1.0));
    (if a > T::of(0.625) { far } else { near }).copysign(x)
}

#[inline(always)]
pub(super) fn sigmoid<T: Ieee, const FMA: bool>(x: T) -> T {
    // With exp(-|x|) = p exp(r), the result is 1 / (1 + p exp(r)) for a positive x and
    // p / (p + exp(-r)) for a negative one. Either denominator is 1 + rest.
    let one = T::of(1.0);
    let negative = x < T::of(0.0);
    let reduced = Reduced::new::<FMA>((-x.abs()).at_least(T::of(Reduced::<T>::UNDERFLOW)));
    let p = reduced.scale(one);
    let w = small_expm1::<T, FMA>(if negative { -reduced.r } else { reduced.r });
    let rest = w.times_plus::<FMA>(if negative { one } else { p }, p);

    // Rounding the denominator would cost up to 1 ulp, so what it loses is put back.
    let denominator = one + rest;
    let excess = (denominator - one) - rest;
    let inverse = one / denominator;
    let result = (inverse * excess).times_plus::<FMA>(inverse, inverse) * if negative { p } else { one };
    if x.is_nan() { x } else { result }
}

#[inline(always)]
pub(super) fn erf<T: Ieee, const FMA: bool>(x: T) -> T {
    let one = T::of(1.0);
    let saturated = T::of(if T::FRACTION_BITS > 23 { 6.0 } else { 4.0 });
    let a = x.abs().at_most(saturated);
    let near = a.times_plus::<FMA>((a * a).polynomial::<FMA>(T::ERF_NEAR), a);
    let tail = moderate_exp::<T, FMA>((a - one).polynomial::<FMA>(T::ERF_FAR));
    let far = if a < saturated { one - tail } else { one };
    (if a > one { far } else { near }).copysign(x)
}
