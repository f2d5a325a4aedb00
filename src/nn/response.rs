//! Local response normalisation, along the last axis.

use super::spatial::{AxisMap, resample};
use crate::ops::BinaryOp::{Add, Div, Mul, Pow, Sub};
use crate::ops::binary;
use crate::{Array, DType, Result};

/// `x / (bias + alpha * s)^beta`, where `s` sums the squares up to `radius` places to either side.
#[derive(Clone, Copy)]
#[allow(missing_docs)] // The formula names them.
pub struct Response {
    pub radius: usize,
    pub bias: f64,
    pub alpha: f64,
    pub beta: f64,
}

fn working(dtype: DType) -> DType {
    with_float!(dtype, T => <T as crate::Element>::DTYPE)
}

impl Response {
    /// `alpha` times the sum of each element's neighbours.
    fn near(self, x: &Array) -> Result<Array> {
        let last = x.rank() - 1;
        let span = |at: usize| {
            let first = at.saturating_sub(self.radius);
            (first, x.shape()[last].min(at + self.radius + 1) - first, self.alpha)
        };
        resample(x, x.shape(), last..last + 1, &|_| AxisMap::even(x.shape()[last], 1, span), x.dtype())
    }

    fn base(self, x: &Array, dtype: DType) -> Result<Array> {
        binary(Add, &self.near(&binary(Mul, x, x, dtype)?)?, self.bias, dtype)
    }

    /// A new array of `dtype`.
    pub fn normalize(self, x: &Array, dtype: DType) -> Result<Array> {
        let (x, wide) = (&x.cast(working(dtype))?, working(dtype));
        binary(Mul, x, &binary(Pow, &self.base(x, wide)?, -self.beta, wide)?, wide)?.cast(dtype)
    }

    /// The gradient for `x`.
    pub fn gradient(self, x: &Array, gradient: &Array) -> Result<Array> {
        let dtype = working(gradient.dtype());
        let (x, gradient) = (&x.cast(dtype)?, &gradient.cast(dtype)?);
        let base = self.base(x, dtype)?;
        let direct = binary(Mul, gradient, &binary(Pow, &base, -self.beta, dtype)?, dtype)?;
        let around = self.near(&binary(Div, &binary(Mul, &direct, x, dtype)?, &base, dtype)?)?;
        binary(Sub, &direct, &binary(Mul, &binary(Mul, x, &around, dtype)?, 2.0 * self.beta, dtype)?, dtype)
    }
}
