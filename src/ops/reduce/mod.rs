//! Reductions: element-wise steps, one fold, and element-wise steps on the results.

mod folds;
pub mod present;
mod range;
mod table;

pub use table::ReduceOp;
pub(crate) use table::{Core, Typing, reduce_rows};

use super::elementwise::{self, BinaryOp, Term, UnaryOp};
use crate::dtype::Real;
use crate::layout::AxisSet;
use crate::walk::{BLOCK, Fold, Program};
use crate::{Array, DType, Element, Order, Result, Scalar};
use folds::{Combined, Larger, Plus, Position, Smaller, Times, Variance};
use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

/// Where a NaN counts as the extreme whose index is sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NanRank {
    /// Anywhere: the first one is found.
    Wins,
    /// At index 0. Elsewhere it is passed over.
    WinsOnlyFirst,
}

/// All that a reduction is told.
#[derive(Clone, Copy, Debug)]
pub struct Reduction {
    /// What is computed.
    pub op: ReduceOp,
    /// The axes that are folded.
    pub axes: AxisSet,
    /// Whether those stay, with extent 1.
    pub keep_dims: bool,
    /// The type of the result. Sums and products of integers wrap in it.
    pub dtype: DType,
    /// What the index of an extreme makes of NaN.
    pub nan: NanRank,
    /// A variance divides by the count less this,
    pub correction: f64,
    /// but never by less than this.
    pub least_divisor: f64,
}

impl Reduction {
    /// The reduction with no exceptions: NaN spreads, and a variance divides by what its row says.
    #[inline]
    pub fn new(op: ReduceOp, axes: AxisSet, keep_dims: bool, dtype: DType) -> Self {
        let correction = f64::from(op.recipe().core == Core::SampleVariance);
        Self { op, axes, keep_dims, dtype, nan: NanRank::Wins, correction, least_divisor: 0.0 }
    }

    /// A new c-order array of this reduction of `x`.
    pub fn of(&self, x: &Array) -> Result<Array> {
        let mut program = Program::default();
        let x = program.operand(x.into())?;
        self.of_term(&mut program, x)
    }

    /// A new c-order array of this reduction of the values of `term`.
    pub fn of_term(&self, program: &mut Program<'_>, term: Term) -> Result<Array> {
        let (folded, after) = self.fold_in_range(program, term)?;
        if after.is_empty() && folded.dtype() == self.dtype && folded.is_dense(Order::C) {
            return Ok(folded);
        }
        complete(&folded, after, Some(self.dtype))
    }

    /// The one result over all axes of `x`, read as `read_as`, with every digit that was computed.
    pub fn to_number(&self, x: &Array, read_as: DType) -> Result<Scalar> {
        let (recipe, mut program) = (self.op.recipe(), Program::default());
        let is_bare_sum = recipe.core == Core::Sum && recipe.before.is_empty() && recipe.after.is_empty();
        if is_bare_sum
            && x.dtype() == read_as
            && x.is_plain()
            && let Some(sum) = block_sum(read_as, &x.span_values()?)
        {
            return Ok(Scalar::Float(sum));
        }
        let term = program.operand(x.into())?;
        let term = program.cast(term, read_as)?;
        let (folded, after) = self.fold_in_range(&mut program, term)?;
        if after.is_empty() { folded.item() } else { complete(&folded, after, None)?.item() }
    }

    /// The folded values, in the type that they were computed in, and whether all are known to be finite.
    fn fold(&self, program: &mut Program<'_>, mut term: Term) -> Result<(Array, bool)> {
        let recipe = self.op.recipe();
        if recipe.typing == Typing::Real {
            term = program.cast(term, with_float!(term.dtype(), T => T::DTYPE))?;
        }
        term = in_own_type(program, recipe.before, term)?;
        let folded_as = match (recipe.typing, recipe.core) {
            (Typing::Real, _) if term.dtype() == DType::Bool => self.dtype,
            (Typing::Natural, Core::Sum | Core::Product) if self.dtype == DType::Bool => DType::Long,
            (Typing::Natural, Core::Sum | Core::Product) => self.dtype,
            _ => term.dtype(),
        };
        let mut input = Input { program, term, axes: self.axes, keep: self.keep_dims };
        let mut is_finite = false;
        let folded = match recipe.core {
            Core::Sum | Core::Mean => with_number!(folded_as, T => {
                let sum = Combined::<T, Plus>::new(recipe.core == Core::Mean);
                input.fold(&sum).inspect(|_| is_finite = !sum.met_non_finite.load(Relaxed))
            }),
            Core::Product => with_number!(folded_as, T => input.fold(&Combined::<T, Times>::new(false))),
            Core::Length => with_float!(folded_as, T => input.lengths::<T>()),
            Core::Max => with_number!(folded_as, T => input.fold(&Combined::<T, Larger>::new(false))),
            Core::Min => with_number!(folded_as, T => input.fold(&Combined::<T, Smaller>::new(false))),
            Core::ArgMax => input.positions::<true>(self.nan),
            Core::ArgMin => input.positions::<false>(self.nan),
            Core::SampleVariance | Core::PopulationVariance => {
                let Self { correction, least_divisor, .. } = *self;
                with_float!(folded_as, T => input.fold(&Variance::<T> { correction, least_divisor, value: PhantomData }))
            }
        };
        Ok((folded?, is_finite))
    }
}

/// The sum of the FLOAT or DOUBLE elements in `bytes`, if they are at most one block and it is finite.
///
/// The walker would hand them to the fold in the same way, at several times the cost.
#[inline]
pub fn block_sum(dtype: DType, bytes: &[u8]) -> Option<f64> {
    if !matches!(dtype, DType::Float | DType::Double) || !(1..=BLOCK * dtype.width()).contains(&bytes.len()) {
        return None;
    }
    let sum: f64 = with_float!(dtype, T => Combined::<T, Plus>::run(bytemuck::cast_slice(bytes), 0).0.cast());
    sum.is_finite().then_some(sum)
}

struct Input<'p, 'a> {
    program: &'p mut Program<'a>,
    term: Term,
    axes: AxisSet,
    keep: bool,
}

impl Input<'_, '_> {
    fn fold<F: Fold>(&mut self, fold: &F) -> Result<Array> {
        let values = self.program.slot_as(self.term, F::Value::DTYPE)?;
        self.program.fold(fold, values, self.axes, self.keep)
    }

    fn positions<const MAX: bool>(&mut self, nan: NanRank) -> Result<Array> {
        if nan == NanRank::Wins && self.term.dtype().is_float() {
            return with_float!(self.term.dtype(), T => self.fold(&Position::<T, MAX, true>(PhantomData)));
        }
        with_number!(self.term.dtype(), T => self.fold(&Position::<T, MAX, false>(PhantomData)))
    }

    /// The plain sum of squares nearly always serves. Lines where it does not are summed again, scaled by a power of two.
    fn lengths<T: Real>(&mut self) -> Result<Array> {
        let scale = 2f64.powi(if T::DTYPE == DType::Float { 90 } else { 600 });
        let mut lengths = self.scaled_squares::<T>(1.0)?;
        let (mut raised, mut lowered) = (None, None);
        for (index, length) in lengths.storage_mut::<T>().iter_mut().enumerate() {
            let squares = length.cast::<f64>();
            let (again, factor) = match squares {
                f64::INFINITY => (&mut lowered, scale.recip()),
                _ if squares < scale.recip() => (&mut raised, scale),
                _ => {
                    *length = squares.sqrt().cast();
                    continue;
                }
            };
            let again = match again {
                Some(sums) => sums,
                None => again.insert(self.scaled_squares::<T>(factor)?),
            };
            *length = (again.storage_mut::<T>()[index].cast::<f64>().sqrt() / factor).cast();
        }
        Ok(lengths)
    }

    fn scaled_squares<T: Real>(&mut self, factor: f64) -> Result<Array> {
        let mut term = self.term;
        if factor != 1.0 {
            term = self.program.binary(BinaryOp::Mul, term, factor.into(), T::DTYPE)?;
        }
        term = self.program.unary(UnaryOp::Square, term, T::DTYPE)?;
        Input { term, program: self.program, ..*self }.fold(&Combined::<T, Plus>::new(false))
    }
}

/// Adds a row's ops, each in the type of its operand.
fn in_own_type(program: &mut Program<'_>, ops: &[UnaryOp], term: Term) -> Result<Term> {
    ops.iter().try_fold(term, |term, &op| {
        let dtype = match (op.typing(), term.dtype()) {
            (elementwise::Typing::Predicate | elementwise::Typing::Logical, _) => DType::Bool,
            (_, DType::Bool) => DType::Int,
            (_, own) => own,
        };
        program.unary(op, term, dtype)
    })
}

/// Applies the ops that follow a fold, then casts to `dtype` if one is given.
fn complete(folded: &Array, ops: &[UnaryOp], dtype: Option<DType>) -> Result<Array> {
    let mut program = Program::default();
    let term = program.operand(folded.into())?;
    let term = in_own_type(&mut program, ops, term)?;
    let slot = program.slot_as(term, dtype.unwrap_or(term.dtype()))?;
    program.evaluate_in(slot, Order::C)
}
