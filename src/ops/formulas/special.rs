//! The relatives of the gamma function, one element at a time in DOUBLE.

use crate::layout::broadcast_shapes;
use crate::{Array, DType, Order, Result};
use libm::lgamma;
use std::f64::consts::PI;

table! {
    /// A special function. Outside its domain it gives NaN.
    pub enum Special {
        /// The derivative of `lgamma(x)`.
        Digamma,
        /// Derivative number `n` of the digamma function, at `x > 0`.
        Polygamma,
        /// Hurwitz's zeta function of `s >= 1` and `q > 0`.
        Zeta,
        /// The regularised lower incomplete gamma function of `a > 0` and `x >= 0`.
        LowerGamma,
        /// One minus the lower one.
        UpperGamma,
        /// The regularised incomplete beta function of `a > 0`, `b > 0` and `x` from 0 to 1.
        Beta,
    }
}

/// The Bernoulli numbers B2 to B14.
const BERNOULLI: [f64; 7] = [1.0 / 6.0, -1.0 / 30.0, 1.0 / 42.0, -1.0 / 30.0, 5.0 / 66.0, -691.0 / 2730.0, 7.0 / 6.0];

/// The series take some multiple of the root of a parameter. Past this many terms the result is NaN.
const MOST_TERMS: u32 = 100_000;

fn digamma(mut x: f64) -> f64 {
    if x <= 0.0 {
        let rest = x - x.round();
        return if rest == 0.0 { f64::NAN } else { digamma(1.0 - x) - PI / (PI * rest).tan() };
    }
    let mut sum = 0.0;
    while x < 12.0 {
        sum -= 1.0 / x;
        x += 1.0;
    }
    let tail = (1..=7).rev().fold(0.0, |tail, k| (tail + BERNOULLI[k - 1] / (2 * k) as f64) / (x * x));
    sum + x.ln() - 0.5 / x - tail
}

/// `zeta(s, q) * q^s`, which neither overflows nor underflows, by the Euler-Maclaurin formula.
fn scaled_zeta(s: f64, q: f64) -> f64 {
    if !(s >= 1.0 && q > 0.0) {
        return f64::NAN;
    }
    let (mut sum, mut at, mut term) = (0.0, q, 1.0);
    while at < 2.0 * s + 16.0 {
        if term < 1e-18 * sum || at + 1.0 == at {
            return sum + term;
        }
        sum += term;
        at += 1.0;
        term = (q / at).powf(s);
    }
    let (mut factor, mut tail) = (s / (2.0 * at), at / (s - 1.0) + 0.5);
    for (k, number) in [2.0, 4.0, 6.0, 8.0, 10.0, 12.0, 14.0].into_iter().zip(BERNOULLI) {
        tail += number * factor;
        factor *= (s + k - 1.0) * (s + k) / ((k + 1.0) * (k + 2.0) * at * at);
    }
    sum + term * tail
}

fn polygamma(n: f64, x: f64) -> f64 {
    if n == 0.0 {
        return digamma(x);
    }
    let sign = if n < 0.0 || n.fract() != 0.0 { f64::NAN } else { 2.0 * (n % 2.0) - 1.0 };
    if x == f64::INFINITY {
        sign * 0.0
    } else {
        sign * (lgamma(n + 1.0) - (n + 1.0) * x.ln()).exp() * scaled_zeta(n + 1.0, x)
    }
}

/// `1 / (first + a1 / (b1 + a2 / (b2 + ...)))` by Lentz's method. `terms` gives each a and b.
fn fraction(first: f64, terms: &dyn Fn(u32) -> (f64, f64)) -> f64 {
    let nonzero = |value: f64| if value == 0.0 { 1e-300 } else { value };
    let (mut value, mut above, mut below) = (nonzero(first), nonzero(first), 0.0);
    for (a, b) in (1..MOST_TERMS).map(terms) {
        (above, below) = (nonzero(b + a / above), 1.0 / nonzero(b + a * below));
        value *= above * below;
        if (above * below - 1.0).abs() < 5e-16 || value.is_nan() {
            return 1.0 / value;
        }
    }
    f64::NAN
}

/// The lower and the upper function. The smaller is computed, so that it keeps its digits.
fn incomplete_gamma(a: f64, x: f64) -> [f64; 2] {
    if !(a > 0.0 && x >= 0.0) {
        return [f64::NAN; 2];
    } else if x == f64::INFINITY {
        return [1.0, 0.0];
    }
    let scale = (a * x.ln() - x - lgamma(a)).exp();
    if x >= a + 1.0 {
        let upper =
            scale * fraction(x + 1.0 - a, &|k| (f64::from(k) * (a - f64::from(k)), x + f64::from(2 * k + 1) - a));
        return [1.0 - upper, upper];
    }
    let (mut term, mut sum) = (1.0 / a, 1.0 / a);
    let ends = (1..MOST_TERMS).any(|k| {
        term *= x / (a + f64::from(k));
        sum += term;
        term <= 1e-17 * sum
    });
    if ends { [scale * sum, 1.0 - scale * sum] } else { [f64::NAN; 2] }
}

fn incomplete_beta(a: f64, b: f64, x: f64) -> f64 {
    if !(a > 0.0 && b > 0.0 && (0.0..=1.0).contains(&x)) {
        return f64::NAN;
    }
    let scale = (lgamma(a + b) - lgamma(a) - lgamma(b) + a * x.ln() + b * (-x).ln_1p()).exp();
    let part = |a: f64, b: f64, x: f64| {
        let term = |k: u32| {
            let (m, k) = (f64::from(k / 2), f64::from(k));
            let above = if k == 2.0 * m { m * (b - m) } else { -(a + m) * (a + b + m) };
            (above * x / ((a + k - 1.0) * (a + k)), 1.0)
        };
        scale * fraction(1.0, &term) / a
    };
    if x < (a + 1.0) / (a + b + 2.0) { part(a, b, x) } else { 1.0 - part(b, a, 1.0 - x) }
}

/// A new array of `function` of the `operands`, which broadcast together.
pub fn special(function: Special, operands: &[Array], dtype: DType) -> Result<Array> {
    let (count, each): (usize, fn([f64; 3]) -> f64) = match function {
        Special::Digamma => (1, |[x, ..]| digamma(x)),
        Special::Polygamma => (2, |[n, x, _]| polygamma(n, x)),
        Special::Zeta => (2, |[s, q, _]| scaled_zeta(s, q) * q.powf(-s)),
        Special::LowerGamma => (2, |[a, x, _]| incomplete_gamma(a, x)[0]),
        Special::UpperGamma => (2, |[a, x, _]| incomplete_gamma(a, x)[1]),
        Special::Beta => (3, |[a, b, x]| incomplete_beta(a, b, x)),
    };
    ensure!(operands.len() == count, Argument, "it takes {count} arrays, and was given {}.", operands.len());
    let mut shape = broadcast_shapes(&[], &[])?;
    for operand in operands {
        shape = broadcast_shapes(&shape, operand.shape())?;
    }
    let mut columns = Vec::new();
    for operand in operands {
        columns.push(operand.view(operand.layout().broadcast_to(&shape)?)?.to_vec::<f64>()?);
    }
    let fill = |out: &mut [f64]| {
        for (at, value) in out.iter_mut().enumerate() {
            *value = each([0, 1, 2].map(|column| columns[column % count][at]));
        }
        Ok(())
    };
    Array::build(&shape, Order::C, fill)?.cast(dtype)
}
