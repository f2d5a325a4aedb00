//! A second pass for the lines whose partial results left the range of their type, which the results need not.

use super::folds::ScaledProduct;
use super::{Core, Input, Reduction};
use crate::ops::{BinaryOp, Term, UnaryOp};
use crate::walk::Program;
use crate::{Array, DType, Element, Result};

/// Below this, the squares in a DOUBLE variance may have underflowed.
const LEAST_VARIANCE: f64 = 1e-250;

/// Looks at every value, which lets the loop use vectors.
fn any(folded: &mut Array, test: impl Fn(f64) -> bool) -> bool {
    with_float!(folded.dtype(), T => folded.storage_mut::<T>().iter().fold(false, |any, value| any | test(value.cast())))
}

/// `second`, a DOUBLE fold of the same lines as `first`, with `choose` of each pair of results.
fn merged(mut first: Array, mut second: Array, choose: impl Fn(f64, f64) -> f64) -> Array {
    with_float!(first.dtype(), T => {
        for (second, first) in second.storage_mut::<f64>().iter_mut().zip(first.storage_mut::<T>().iter()) {
            *second = choose(first.cast(), *second);
        }
    });
    second
}

impl Reduction {
    /// The folded values of `term`, and the ops that are still to follow.
    pub(super) fn fold_in_range(&self, program: &mut Program<'_>, term: Term) -> Result<(Array, &'static [UnaryOp])> {
        let (recipe, (mut folded, is_finite)) = (self.op.recipe(), self.fold(program, term)?);
        if is_finite || !folded.dtype().is_float() || folded.is_empty() || self.axes.count(program.shape()) == 0 {
            return Ok((folded, recipe.after));
        }
        let is_double = folded.dtype() == DType::Double;
        let least_normal = if is_double { f64::MIN_POSITIVE } else { f32::MIN_POSITIVE.into() };
        let is_normal = |value: f64| value.is_finite() & (value.abs() >= least_normal);
        let scaled_by = |program: &mut Program<'_>, factor: f64| {
            let mut wide = program.cast(term, DType::Double)?;
            if factor != 1.0 {
                wide = program.binary(BinaryOp::Mul, wide, factor.into(), DType::Double)?;
            }
            Self { dtype: DType::Double, ..*self }.fold(program, wide).map(|(folded, _)| folded)
        };
        let is_linear = recipe.core != Core::Length && matches!(recipe.before, [] | [UnaryOp::Abs]);
        match recipe.core {
            Core::Sum | Core::Mean | Core::Length
                if (is_linear || !is_double) && any(&mut folded, |total| !total.is_finite()) =>
            {
                let factor = if is_double { 2f64.powi(-64) } else { 1.0 };
                let again = scaled_by(program, factor)?;
                folded = merged(folded, again, |first, second| if first.is_finite() { first } else { second / factor });
            }
            Core::Product if recipe.before.is_empty() && any(&mut folded, |product| !is_normal(product)) => {
                let again = Input { program, term, axes: self.axes, keep: self.keep_dims }.fold(&ScaledProduct)?;
                folded = merged(folded, again, |first, second| if is_normal(first) { first } else { second });
            }
            // FLOAT values always have a variance in DOUBLE.
            Core::SampleVariance | Core::PopulationVariance if term.dtype() == DType::Double => {
                let is_large = |variance: f64| !variance.is_finite();
                let is_small = |variance: f64| (variance > 0.0) & (variance < LEAST_VARIANCE);
                if any(&mut folded, |variance| is_large(variance) | is_small(variance)) {
                    let rooted = recipe.after == [UnaryOp::Sqrt];
                    let unscaled = |variance: f64, factor: f64| {
                        if rooted { variance.sqrt() / factor } else { variance / factor / factor }
                    };
                    let (raising, lowering) = (2f64.powi(600), 2f64.powi(-600));
                    let (mut raised, mut lowered) = (scaled_by(program, raising)?, scaled_by(program, lowering)?);
                    let others = raised.storage_mut::<f64>().iter().zip(lowered.storage_mut::<f64>().iter());
                    for (variance, (&raised, &lowered)) in folded.storage_mut::<f64>().iter_mut().zip(others) {
                        *variance = match *variance {
                            own if is_large(own) => unscaled(lowered, lowering),
                            own if is_small(own) => unscaled(raised, raising),
                            own => unscaled(own, 1.0),
                        };
                    }
                    return Ok((folded, if rooted { &[] } else { recipe.after }));
                }
            }
            _ => {}
        }
        Ok((folded, recipe.after))
    }
}
