//! Reductions of the values that are present: those that are not NaN. They compute in double precision.

use super::Reduction;
use crate::layout::AxisSet;
use crate::ops::{BinaryOp, Term, UnaryOp};
use crate::simd::vectorized;
use crate::walk::{Fold, Program};
use crate::{Array, DType, Order, Result};

/// Independent partial results, few enough that two sets of them stay in registers.
const LANES: usize = 16;

/// The state of `values`, for a fold that starts from `start` and ignores indices and counts.
#[inline(always)]
fn in_lanes<F: Fold<Value = f64>>(values: &[f64], start: (F::Main, F::Extra)) -> (F::Main, F::Extra) {
    let (chunks, rest) = values.as_chunks::<LANES>();
    let (main, extra) = vectorized(
        #[inline(always)]
        || {
            let (mut main, mut extra) = ([start.0; LANES], [start.1; LANES]);
            for chunk in chunks {
                for lane in 0..LANES {
                    (main[lane], extra[lane]) = F::merge((main[lane], extra[lane]), F::single(chunk[lane], 0), (1, 1));
                }
            }
            // Kept from the optimiser, which would otherwise pick vectors to suit the short loop below.
            std::hint::black_box((main, extra))
        },
    );
    let partial = main.into_iter().zip(extra).chain(rest.iter().map(|&value| F::single(value, 0)));
    partial.fold(start, |total, state| F::merge(total, state, (1, 1)))
}

/// The sum, over the count less `correction`, or NaN if that is not positive. The state is the sum and the count.
struct Mean {
    correction: f64,
}

impl Fold for Mean {
    type Value = f64;
    type Main = f64;
    type Extra = f64;
    type Output = f64;

    #[inline(always)]
    fn single(value: f64, _: usize) -> (f64, f64) {
        // A mask and not a choice, which could become a branch.
        let mask = u64::from(!value.is_nan()).wrapping_neg();
        (f64::from_bits(value.to_bits() & mask), f64::from_bits(1f64.to_bits() & mask))
    }

    fn run(values: &[f64], _: usize) -> (f64, f64) {
        in_lanes::<Self>(values, (0.0, 0.0))
    }

    #[inline(always)]
    fn merge(earlier: (f64, f64), later: (f64, f64), _: (usize, usize)) -> (f64, f64) {
        (earlier.0 + later.0, earlier.1 + later.1)
    }

    fn finish(&self, (sum, count): (f64, f64), _: usize) -> f64 {
        if count > self.correction { sum / (count - self.correction) } else { f64::NAN }
    }

    fn empty(&self) -> Option<f64> {
        Some(self.finish((0.0, 0.0), 0))
    }
}

/// The largest value, or the smallest unless `MAX`.
struct Extreme<const MAX: bool>;

impl<const MAX: bool> Fold for Extreme<MAX> {
    type Value = f64;
    type Main = f64;
    type Extra = ();
    type Output = f64;

    #[inline(always)]
    fn single(value: f64, _: usize) -> (f64, ()) {
        (value, ())
    }

    fn run(values: &[f64], _: usize) -> (f64, ()) {
        in_lanes::<Self>(values, (f64::NAN, ()))
    }

    #[inline(always)]
    fn merge(earlier: (f64, ()), later: (f64, ()), _: (usize, usize)) -> (f64, ()) {
        (if MAX { earlier.0.max(later.0) } else { earlier.0.min(later.0) }, ())
    }

    fn finish(&self, (best, ()): (f64, ()), _: usize) -> f64 {
        best
    }

    fn empty(&self) -> Option<f64> {
        None
    }
}

fn folded(fold: &impl Fold, x: &Array, axes: AxisSet, keep: bool) -> Result<Array> {
    let mut program = Program::default();
    let values = program.operand(x.into())?;
    let values = program.slot_as(values, DType::Double)?;
    program.fold(fold, values, axes, keep)
}

/// The means as a c-order array of `dtype`: NaN where no value is present.
pub fn mean(x: &Array, axes: AxisSet, keep: bool, dtype: DType) -> Result<Array> {
    folded(&Mean { correction: 0.0 }, x, axes, keep)?.dense(dtype, Order::C)
}

/// The largest values, or else the smallest, as a c-order array of `x`'s type: NaN where none is present.
pub fn extreme(x: &Array, axes: AxisSet, keep: bool, largest: bool) -> Result<Array> {
    let best = if largest { folded(&Extreme::<true>, x, axes, keep) } else { folded(&Extreme::<false>, x, axes, keep) };
    best?.dense(x.dtype(), Order::C)
}

/// The DOUBLE variances, which divide by the count less `correction`: NaN where that is not positive.
pub fn variance(x: &Array, axes: AxisSet, keep: bool, correction: f64) -> Result<Array> {
    let means = mean(x, axes, true, DType::Double)?;
    let mut program = Program::default();
    let (values, centres) = (program.operand(x.into())?, program.operand((&means).into())?);
    let deviations = program.binary(BinaryOp::Sub, values, centres, DType::Double)?;
    let squares = program.unary(UnaryOp::Square, deviations, DType::Double)?;
    let squares = program.slot_as(squares, DType::Double)?;
    let variances = program.fold(&Mean { correction }, squares, axes, keep)?;

    // An infinity's deviation is NaN, which was passed over, and its mean is not finite.
    let means = means.reshaped(variances.shape(), Order::C)?;
    let finite = crate::ops::unary(UnaryOp::IsFinite, &means, DType::Bool)?;
    crate::ops::select(&finite, (&variances).into(), f64::NAN.into(), DType::Double)?.dense(DType::Double, Order::C)
}

/// `reduction` of `x` with `filler` in the place of each NaN, read as `read_as`.
pub fn filled(reduction: &Reduction, x: &Array, filler: f64, read_as: DType) -> Result<Array> {
    let mut program = Program::default();
    let values = program.operand(x.into())?;
    let missing = program.unary(UnaryOp::IsNan, values, DType::Bool)?;
    let values = program.select(missing, Term::from(filler), values, x.dtype())?;
    let values = program.cast(values, read_as)?;
    reduction.of_term(&mut program, values)
}
