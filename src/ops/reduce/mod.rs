//! Reductions: element-wise steps, one fold, and element-wise steps on the results.

mod folds;
mod table;

pub use table::ReduceOp;

use super::{BinaryOp, Term, UnaryOp};
use crate::dtype::Real;
use crate::layout::AxisSet;
use crate::walk::{BLOCK, Fold, Program};
use crate::{Array, DType, Element, Order, Result, Scalar};
use folds::{Combined, Larger, Plus, Position, Smaller, Times, Variance};
use std::marker::PhantomData;
use table::{Core, Recipe, Typing};

/// A new c-order array of `op` along `axes`, or along all if none is given.
pub fn reduce(op: ReduceOp, x: &Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
    let mut program = Program::default();
    let x = program.operand(x.into())?;
    program.reduce(op, x, axes, keep_dims)
}

/// `op` over all elements, never narrowed: integers are summed as LONG and averaged as DOUBLE.
pub fn reduce_to_number(op: ReduceOp, x: &Array) -> Result<Scalar> {
    let (recipe, mut program) = (op.recipe(), Program::default());
    let is_bare_sum = recipe.core == Core::Sum && recipe.before.is_empty() && recipe.after.is_empty();
    // The walker would hand such an array to the fold as this one block, at several times the cost.
    if is_bare_sum && x.len() <= BLOCK && x.is_plain() && matches!(x.dtype(), DType::Float | DType::Double) {
        return Ok(with_float!(x.dtype(), T => Combined::<T, Plus>::run(&x.span_values()?, 0).0.to_scalar()));
    }
    let mut term = program.operand(x.into())?;
    if x.dtype().is_integer() && x.dtype().width() < 8 && (recipe.core == Core::Sum || !recipe.before.is_empty()) {
        term = program.cast(term, DType::Long)?;
    } else if !x.dtype().is_float() && recipe.core == Core::Product {
        term = program.cast(term, DType::Double)?;
    }
    let (folded, _) = program.fold_by(&recipe, term, AxisSet::resolve(&[], x.rank())?, false)?;
    if recipe.after.is_empty() { folded.item() } else { complete(&folded, recipe.after, None)?.item() }
}

impl Program<'_> {
    /// A new c-order array of `op` on the values of `term`, along `axes`, or along all if none is given.
    pub fn reduce(&mut self, op: ReduceOp, term: Term, axes: &[i64], keep_dims: bool) -> Result<Array> {
        let recipe = op.recipe();
        let axes = AxisSet::resolve(axes, self.shape().len())?;
        let (folded, dtype) = self.fold_by(&recipe, term, axes, keep_dims)?;
        if recipe.after.is_empty() && folded.dtype() == dtype && folded.is_dense(Order::C) {
            return Ok(folded);
        }
        complete(&folded, recipe.after, (recipe.typing == Typing::Real || recipe.after.is_empty()).then_some(dtype))
    }

    /// The folded values, in the type that they were computed in, and the type that they stand for.
    fn fold_by(&mut self, recipe: &Recipe, mut term: Term, axes: AxisSet, keep: bool) -> Result<(Array, DType)> {
        let given = term.dtype();
        if recipe.typing == Typing::Real {
            term = self.cast(term, with_float!(given, T => T::DTYPE))?;
        }
        for &op in recipe.before {
            term = self.unary(op, term)?;
        }
        let dtype = match (recipe.typing, recipe.core) {
            (Typing::Real, _) => given.or_default_float(),
            (_, Core::ArgMax | Core::ArgMin) => DType::Long,
            (_, Core::Sum | Core::Product) if term.dtype() == DType::Bool => DType::Long,
            _ => term.dtype(),
        };
        let folded_as = if term.dtype() == DType::Bool { dtype } else { term.dtype() };
        let variance = usize::from(recipe.core == Core::SampleVariance);
        let mut input = Input { program: self, term, axes, keep };
        let folded = match recipe.core {
            Core::Sum | Core::Mean => {
                with_number!(folded_as, T => input.fold(&Combined::<T, Plus>::new(recipe.core == Core::Mean)))
            }
            Core::Product => with_number!(folded_as, T => input.fold(&Combined::<T, Times>::new(false))),
            Core::Length => with_float!(folded_as, T => input.lengths::<T>()),
            Core::Max => with_number!(folded_as, T => input.fold(&Combined::<T, Larger>::new(false))),
            Core::Min => with_number!(folded_as, T => input.fold(&Combined::<T, Smaller>::new(false))),
            Core::ArgMax => with_number!(folded_as, T => input.fold(&Position::<T, true>(PhantomData))),
            Core::ArgMin => with_number!(folded_as, T => input.fold(&Position::<T, false>(PhantomData))),
            Core::SampleVariance | Core::PopulationVariance => {
                with_float!(folded_as, T => input.fold(&Variance::<T> { correction: variance, value: PhantomData }))
            }
        }?;
        Ok((folded, dtype))
    }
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
            term = self.program.binary(BinaryOp::Mul, term, Term::Number(Scalar::Float(factor), T::DTYPE))?;
        }
        term = self.program.unary(UnaryOp::Square, term)?;
        Input { term, program: self.program, ..*self }.fold(&Combined::<T, Plus>::new(false))
    }
}

/// Applies the ops that follow a fold, then casts to `dtype` if one is given.
fn complete(folded: &Array, ops: &[UnaryOp], dtype: Option<DType>) -> Result<Array> {
    let mut program = Program::default();
    let mut term = program.operand(folded.into())?;
    for &op in ops {
        term = program.unary(op, term)?;
    }
    let slot = program.slot_as(term, dtype.unwrap_or(term.dtype()))?;
    program.evaluate_in(slot, Order::C)
}
