//! Distributions whose elements each take as many random bits as they need, and have parameters of their own.

use super::continuous::Drawn;
use super::{binomial, blocks, philox};
use crate::{Array, Result};
use libm::{cos, exp, lgamma, log, log1p};
use std::f64::consts::TAU;

/// From this mean on, the envelope of the Poisson rejection method holds.
const REJECTION_FROM: f64 = 10.0;

/// A distribution with up to two parameters.
#[derive(Clone, Copy, Debug)]
pub enum Sampler {
    /// With a shape and a scale, neither negative.
    Gamma,
    /// With two shapes above 0.
    Beta,
    /// With a finite mean that is not negative.
    Poisson,
    /// With a whole number of trials that fits INT, and a probability.
    Binomial,
}

/// A new DOUBLE array of `shape`, to which the parameters broadcast. The caller has checked them, and no one else can
/// write to them.
pub fn sample(sampler: Sampler, parameters: [&Array; 2], key: u64, shape: &[usize]) -> Result<Array> {
    let stretched = |x: &Array| x.view(x.broadcast_to(if x.len() == 1 { x.shape() } else { shape })?);
    let (first, second) = (stretched(parameters[0])?, stretched(parameters[1])?);
    let (first, second) = (first.values::<f64>()?, second.values::<f64>()?);
    let parameters = [&*first, &*second];
    blocks::<f64>(key, shape, &|at, out| {
        for (index, out) in (at.start..).zip(out) {
            let [a, b] = parameters.map(|values| values[(index as usize).min(values.len() - 1)]);
            let mut bits = Bits { key, index, used: 0 };
            *out = match sampler {
                Sampler::Gamma => {
                    let (value, shrinking) = bits.gamma(a);
                    value * exp(shrinking) * b
                }
                Sampler::Beta => bits.beta(a, b),
                Sampler::Poisson => bits.poisson(a),
                Sampler::Binomial => binomial::binomial(key, index, a, b),
            };
        }
    })
}

/// The endless bits of one element.
struct Bits {
    key: u64,
    index: u64,
    used: u64,
}

impl Bits {
    /// Two numbers in `(0, 1]`.
    fn units(&mut self) -> [f64; 2] {
        self.used += 1;
        philox::block(self.key, self.index, self.used - 1).map(f64::positive_unit)
    }

    /// Marsaglia and Tsang's method (2000). The number is the first result times `exp` of the second, which keeps what
    /// would underflow for a small shape.
    fn gamma(&mut self, shape: f64) -> (f64, f64) {
        if shape == 0.0 || !shape.is_finite() {
            return (shape, 0.0);
        }
        let d = if shape < 1.0 { shape + 1.0 } else { shape } - 1.0 / 3.0;
        let c = 1.0 / (3.0 * d.sqrt());
        loop {
            let ([radial, angular], [u, spare]) = (self.units(), self.units());
            let x = (-2.0 * log(radial)).sqrt() * cos(TAU * angular);
            let (root, square) = (1.0 + c * x, x * x);
            let v = root * root * root;
            if v > 0.0 && (u < 1.0 - 0.0331 * square * square || log(u) < square / 2.0 + d * (1.0 - v + log(v))) {
                return (d * v, if shape < 1.0 { log(spare) / shape } else { 0.0 });
            }
        }
    }

    fn beta(&mut self, a: f64, b: f64) -> f64 {
        let ((x, x_shrinking), (y, y_shrinking)) = (self.gamma(a), self.gamma(b));
        if x_shrinking.is_infinite() && y_shrinking.is_infinite() {
            // For such shapes all the mass is at the two ends.
            return f64::from(self.units()[0] <= a / (a + b));
        }
        1.0 / (1.0 + y / x * exp(y_shrinking - x_shrinking))
    }

    /// By inversion, or by Hörmann's transformed rejection with squeeze (PTRS, 1993), with his constants.
    fn poisson(&mut self, mean: f64) -> f64 {
        loop {
            let [mut u, v] = self.units();
            if mean < REJECTION_FROM {
                let (mut mass, mut k) = (exp(-mean), 0.0);
                while mass > 0.0 {
                    if u <= mass {
                        return k;
                    }
                    (u, k) = (u - mass, k + 1.0);
                    mass *= mean / k;
                }
                continue;
            }
            let b = 0.931 + 2.53 * mean.sqrt();
            let (a, u) = (-0.059 + 0.02483 * b, u - 0.5);
            let margin = 0.5 - u.abs();
            let k = ((2.0 * a / margin + b) * u + mean + 0.43).floor();
            if margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2.0) {
                return k;
            }
            let height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
            if k >= 0.0 && (margin >= 0.013 || v <= margin) && log(height) <= poisson_log_mass(k, mean) {
                return k;
            }
        }
    }
}

fn poisson_log_mass(k: f64, mean: f64) -> f64 {
    if k < 1000.0 {
        return k * log(mean) - mean - lgamma(k + 1.0);
    }
    // With Stirling's series, the large terms cancel before they are rounded.
    (k - mean) - k * log1p((k - mean) / mean) - log(TAU * k) / 2.0 - 1.0 / (12.0 * k)
}
