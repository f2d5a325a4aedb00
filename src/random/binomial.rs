//! The binomial distribution, in a time that does not grow with the number of trials.

use libm::{exp, lgamma, log, log1p};

use super::continuous::Drawn;
use super::philox;

/// From this mean on, the rejection method's envelope holds.
const REJECTION_FROM: f64 = 10.0;

/// The number of successes in `trials` with probability `p`, for element `index` of a draw.
pub(super) fn binomial(key: u64, index: u64, trials: f64, p: f64) -> f64 {
    if p > 0.5 {
        return trials - binomial(key, index, trials, 1.0 - p);
    }
    let method = if trials * p < REJECTION_FROM { by_inversion } else { by_rejection };
    let mut attempt = 0;
    loop {
        if let Some(successes) = method(trials, p, philox::block(key, index, attempt).map(f64::unit)) {
            return successes;
        }
        attempt += 1;
    }
}

/// Walks up the distribution function. Fails only when rounding leaves its total under `u`.
fn by_inversion(n: f64, p: f64, [mut u, _]: [f64; 2]) -> Option<f64> {
    let odds = p / (1.0 - p);
    let mut mass = exp(n * log1p(-p));
    let mut k = 0.0;
    while mass > 0.0 {
        if u < mass {
            return Some(k);
        }
        u -= mass;
        mass *= odds * (n - k) / (k + 1.0);
        k += 1.0;
    }
    None
}

/// One attempt of Hörmann's transformed rejection with squeeze (BTRS, 1993), with his constants.
fn by_rejection(n: f64, p: f64, [u, v]: [f64; 2]) -> Option<f64> {
    let deviation = (n * p * (1.0 - p)).sqrt();
    let b = 1.15 + 2.53 * deviation;
    let a = -0.0873 + 0.0248 * b + 0.01 * p;
    let u = u - 0.5;
    let margin = 0.5 - u.abs();
    let k = ((2.0 * a / margin + b) * u + n * p + 0.5).floor();
    if !(0.0..=n).contains(&k) {
        return None;
    }
    if margin >= 0.07 && v <= 0.92 - 4.2 / b {
        return Some(k);
    }
    let height = v * (2.83 + 5.1 / b) * deviation / (a / (margin * margin) + b);
    let mode = ((n + 1.0) * p).floor();
    let log_factorials = |k: f64| lgamma(k + 1.0) + lgamma(n - k + 1.0);
    let log_ratio = log_factorials(mode) - log_factorials(k) + (k - mode) * log(p / (1.0 - p));
    (log(height) <= log_ratio).then_some(k)
}
