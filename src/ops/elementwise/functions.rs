//! The meanings of table rows that do not fit on one line.

use crate::Element;
use crate::dtype::Number;
use crate::simd::{VectorMath, vectorized};

/// Elements staged at a time: few enough that clearing the stage costs a small array nothing.
const STAGE: usize = 256;

/// `after(x, function(before(x)))` for each element, where `function` is one of the vector functions.
#[inline(always)]
pub(super) fn around<T: Number>(
    x: &[T],
    out: &mut [T],
    before: impl Fn(T) -> T,
    function: fn(&[T], &mut [T]),
    after: impl Fn(T, T) -> T,
) {
    let mut stage = [T::ZERO; STAGE];
    vectorized(
        #[inline(always)]
        || {
            for (x, out) in x.chunks(STAGE).zip(out.chunks_mut(STAGE)) {
                let stage = &mut stage[..x.len()];
                for (staged, &x) in stage.iter_mut().zip(x) {
                    *staged = before(x);
                }
                function(stage, out);
                for (out, &x) in out.iter_mut().zip(x) {
                    *out = after(x, *out);
                }
            }
        },
    );
}

/// `x * sigmoid(gate(x))`, which tends to zero and not to NaN as `x` falls.
#[inline(always)]
pub(super) fn gated<T: VectorMath>(x: &[T], out: &mut [T], gate: impl Fn(T) -> T) {
    around(x, out, gate, T::sigmoid_all, |x, share| if share == T::ZERO { T::ZERO } else { x * share });
}

/// `scale * x` above zero, and `floor * (1 - exp(x))` below.
#[inline(always)]
pub(super) fn exponential_linear<T: VectorMath>(x: &[T], out: &mut [T], scale: T, floor: T) {
    // With t = tanh(x / 2), exp(x) - 1 is 2t / (1 - t), which cancels nothing for x < 0.
    // One of the two terms is zero; choosing between them would keep the division out of vectors.
    let after = |x: T, t| scale * x.larger(T::ZERO) + floor * ((t + t) / (t - T::ONE));
    around(x, out, |x| x.smaller(T::ZERO) * 0.5f64.cast(), T::tanh_all, after);
}

/// `log(1 + x)`, corrected for what the sum rounds away.
pub(super) fn log1p_all<T: VectorMath>(x: &[T], out: &mut [T]) {
    let corrected = |x: T, log: T| {
        let sum = T::ONE + x;
        let close = if is_finite(log) { log + (x - (sum - T::ONE)) / sum } else { log };
        if sum == T::ONE { x } else { close }
    };
    around(x, out, |x| T::ONE + x, T::log_all, corrected);
}

/// `log(1 + exp(-|x|))`: what softplus adds to relu.
pub(super) fn softplus_excess<T: VectorMath>(x: &[T], out: &mut [T]) {
    let mut stage = [T::ZERO; STAGE];
    for (x, out) in x.chunks(STAGE).zip(out.chunks_mut(STAGE)) {
        let stage = &mut stage[..x.len()];
        around(x, stage, |x| x.smaller(-x), T::exp_all, |_, exp| exp);
        log1p_all(stage, out);
    }
}

/// `-x log(x) * unit`, which is 0 at 0.
#[inline(always)]
pub(super) fn information<T: VectorMath>(x: &[T], out: &mut [T], unit: T) {
    around(x, out, |x| x, T::log_all, |x, log| if x == T::ZERO { T::ZERO } else { T::ZERO - x * (log * unit) });
}

#[inline(always)]
fn is_finite<T: Number>(x: T) -> bool {
    x.times(T::ZERO) == T::ZERO
}

/// A function that is computed in double precision for both float types.
#[inline(always)]
pub(super) fn in_double<T: Element>(x: T, function: fn(f64) -> f64) -> T {
    function(x.cast()).cast()
}

/// 1 or 0.
#[inline(always)]
pub(super) fn indicator<T: Number>(holds: bool) -> T {
    if holds { T::ONE } else { T::ZERO }
}

/// Whether `a` is further from zero than `b`. Exact for the most negative integer too.
#[inline(always)]
pub(super) fn is_further<T: Number>(a: T, b: T) -> bool {
    let falling = |x: T| if x.is_below_zero() { x } else { T::ZERO.minus(x) };
    if const { T::DTYPE.is_signed() } { falling(a) < falling(b) } else { a > b }
}

/// Whether a truncated division that left `rest` went past the floor of the quotient.
#[inline(always)]
pub(super) fn overshot<T: Number>(rest: T, divisor: T) -> bool {
    rest != T::ZERO && rest.is_below_zero() != divisor.is_below_zero()
}

/// The remainder of a floored division, from that of a truncated one.
#[inline(always)]
pub(super) fn floored_rest<T: Number>(rest: T, divisor: T) -> T {
    if overshot(rest, divisor) { rest.plus(divisor) } else { rest }
}

/// The remainder after the nearest quotient, or the even one of two. It wraps in an unsigned type.
pub(super) fn nearest_rest<T: Number>(a: T, b: T) -> T {
    let exact = |x: T| x.to_scalar().integer().unwrap_or_default();
    let (a, b) = (exact(a), exact(b).abs().max(1));
    let (quotient, rest) = (a.div_euclid(b), a.rem_euclid(b));
    let rounds_up = 2 * rest + (quotient & 1) > b;
    ((if rounds_up { rest - b } else { rest }) as i64).cast()
}

/// Wraps on overflow. A negative exponent truncates towards zero, as division does.
pub(super) fn integer_power<T: Number>(mut base: T, exponent: T) -> T {
    if exponent.is_below_zero() && base != T::ONE && base != T::ZERO.minus(T::ONE) {
        return T::ZERO;
    }
    let (mut power, mut bits) = (T::ONE, exponent.cast::<u64>());
    while bits > 0 {
        if bits & 1 == 1 {
            power = power.times(base);
        }
        (base, bits) = (base.times(base), bits >> 1);
    }
    power
}

/// The absolute value of an integer.
#[inline(always)]
pub(super) fn magnitude<T: Number>(x: T) -> u64 {
    if x.is_below_zero() { x.cast::<i64>().unsigned_abs() } else { x.cast() }
}

#[inline(never)]
pub(super) fn common_divisor(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// Wraps on overflow.
#[inline(never)]
pub(super) fn common_multiple(a: u64, b: u64) -> u64 {
    (a / common_divisor(a, b).max(1)).wrapping_mul(b)
}

/// The float next to `from` on the side of `towards`. `Bits` is an integer of its width.
#[inline(always)]
pub(super) fn next_after<T: Element, Bits: Number>(from: T, towards: T) -> T {
    let (a, b) = (from.cast::<f64>(), towards.cast::<f64>());
    if a == b || a.is_nan() || b.is_nan() {
        return if a.is_nan() { from } else { towards };
    }
    let bits: Bits = bytemuck::cast(if a == 0.0 { 0f64.copysign(b).cast() } else { from });
    let grows = a == 0.0 || (b > a) == (a > 0.0);
    bytemuck::cast(if grows { bits.plus(Bits::ONE) } else { bits.minus(Bits::ONE) })
}
