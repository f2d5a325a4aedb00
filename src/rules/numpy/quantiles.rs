//! Medians, quantiles and percentiles.

use super::reductions::{Nan, Reducing};
use super::types::{fraction_type, promote};
use crate::layout::Dims;
use crate::ops::Operand;
use crate::ops::lanes::{self, Quantiles};
use crate::{Array, DType, Element, Result};

/// A definition of the quantile.
#[derive(Clone, Copy)]
pub struct QuantileMethod {
    /// Where the quantile `q` lies among `n` sorted values, counted from 0.
    position: fn(n: f64, q: f64) -> f64,
    /// Whether that is always at a value, so that the type stays.
    picks: bool,
    /// Whether an integer `q` picks too.
    picks_for_integers: bool,
}

const fn picking(position: fn(f64, f64) -> f64) -> QuantileMethod {
    QuantileMethod { position, picks: true, picks_for_integers: true }
}

const fn blending(position: fn(f64, f64) -> f64) -> QuantileMethod {
    QuantileMethod { position, picks: false, picks_for_integers: false }
}

/// The continuous definitions of Hyndman and Fan (1996).
fn plotted(n: f64, q: f64, alpha: f64, beta: f64) -> f64 {
    n * q + (alpha + q * (1.0 - alpha - beta)) - 1.0
}

/// Measured from the nearer end, so that it never leaves the two.
fn between(lower: f64, upper: f64, fraction: f64) -> f64 {
    match fraction {
        0.5 => lower.midpoint(upper),
        ..0.5 => lower + (upper - lower) * fraction,
        _ => upper - (upper - lower) * (1.0 - fraction),
    }
}

const LINEAR: QuantileMethod = QuantileMethod { picks_for_integers: true, ..blending(|n, q| (n - 1.0) * q) };

/// Each method by NumPy's name.
pub const QUANTILE_METHODS: &[(&str, QuantileMethod)] = &[
    ("linear", LINEAR),
    ("lower", picking(|n, q| ((n - 1.0) * q).floor())),
    ("higher", picking(|n, q| ((n - 1.0) * q).ceil())),
    ("nearest", picking(|n, q| ((n - 1.0) * q).round_ties_even())),
    ("midpoint", blending(|n, q| ((n - 1.0) * q).floor().midpoint(((n - 1.0) * q).ceil()))),
    ("inverted_cdf", picking(|n, q| (n * q - 1.0).ceil())),
    ("averaged_inverted_cdf", blending(|n, q| (n * q - 1.0).ceil().midpoint((n * q - 1.0).floor() + 1.0))),
    ("closest_observation", picking(|n, q| (n * q).round_ties_even() - 1.0)),
    ("interpolated_inverted_cdf", blending(|n, q| plotted(n, q, 0.0, 1.0))),
    ("hazen", blending(|n, q| plotted(n, q, 0.5, 0.5))),
    ("weibull", blending(|n, q| plotted(n, q, 0.0, 0.0))),
    ("median_unbiased", blending(|n, q| plotted(n, q, 1.0 / 3.0, 1.0 / 3.0))),
    ("normal_unbiased", blending(|n, q| plotted(n, q, 0.375, 0.375))),
];

impl Reducing<'_> {
    /// The middle value, or the mean of the middle two.
    pub fn median(&self, nan: Nan) -> Result<Array> {
        self.quantiles(&[0.5], &[], LINEAR, nan, fraction_type(self.x.dtype()))
    }

    /// The quantiles at `q`, which runs from 0 to `whole`. The axes of `q` come first.
    pub fn quantile(&self, q: Operand<'_>, whole: f64, method: QuantileMethod, nan: Nan) -> Result<Array> {
        let own = self.x.dtype();
        let (mut shares, shape, given, blended) = match q {
            Operand::Number(q, given) => (vec![f64::from_scalar(q)], &[][..], given, fraction_type(own)),
            Operand::Array(q) => (q.to_vec()?, q.shape(), q.dtype(), promote(own, fraction_type(q.dtype()))),
        };
        ensure!(shape.len() <= 2, Shape, "q has the shape {shape:?}. Give a number, a vector or a matrix.");
        for share in &mut shares {
            ensure!((0.0..=whole).contains(share), Argument, "q is {share}, and must be from 0 to {whole}.");
            *share /= whole;
        }
        let is_empty = self.axes.count(self.x.shape()) == 0;
        ensure!(
            !is_empty || nan == Nan::Skipped,
            Shape,
            "the shape {:?} is empty along the axes asked for, so there is no element to give.",
            self.x.shape()
        );
        let picks = !is_empty && (method.picks || (method.picks_for_integers && whole == 1.0 && !given.is_float()));
        ensure!(
            picks || is_empty || own != DType::Bool,
            Argument,
            "nothing lies between two BOOL values. Use the method \"nearest\", or astype first."
        );
        self.quantiles(&shares, shape, method, nan, if picks { own } else { blended })
    }

    fn quantiles(
        &self,
        shares: &[f64],
        shape: &[usize],
        method: QuantileMethod,
        nan: Nan,
        dtype: DType,
    ) -> Result<Array> {
        let wanted = Quantiles { shares, position: method.position, between, skips_nan: nan == Nan::Skipped, dtype };
        let shape: Dims = shape.iter().copied().chain(self.axes.reduce(self.x.shape(), self.keep)).collect();
        lanes::quantiles(self.x, self.axes, &wanted, &shape)
    }
}
