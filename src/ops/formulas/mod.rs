//! Operations that are a few element-wise steps and reductions put together.

mod distance;
mod pairs;
mod scaling;
mod special;
mod tables;

pub use distance::{Metric, distance};
pub use pairs::all_distances;
pub use scaling::{batch_norm, clip_by_norm, log_sum_exp, normalize, standardize, to_unit_length};
pub use special::{Special, special};
pub use tables::{confusion_matrix, diagonal_part, trace};

use super::{BinaryOp, Operand, ReduceOp, Reduction, Term};
use crate::layout::AxisSet;
use crate::walk::Program;
use crate::{Array, DType, Result};

/// `x` in the type that float functions are computed in. Results are narrowed once, at the end.
fn widened(x: &Array) -> Result<Array> {
    x.cast(with_float!(x.dtype(), T => <T as crate::Element>::DTYPE))
}

/// `op` along `axes`, which stay with extent 1, in the type of `x`.
fn measured(op: ReduceOp, x: &Array, axes: AxisSet) -> Result<Array> {
    Reduction::new(op, axes, true, x.dtype()).of(x)
}

impl<'a> Program<'a> {
    /// Adds `first`, and then each op in turn with its right operand, all in the type of `first`.
    fn chain(&mut self, first: &'a Array, steps: &[(BinaryOp, Operand<'a>)]) -> Result<Term> {
        let first = self.operand(first.into())?;
        steps.iter().try_fold(first, |left, &(op, right)| {
            let right = self.operand(right)?;
            self.binary(op, left, right, first.dtype())
        })
    }
}

/// A new array of `dtype` from a [`chain`](Program::chain), in one pass.
fn chained(first: &Array, steps: &[(BinaryOp, Operand<'_>)], dtype: DType) -> Result<Array> {
    let mut program = Program::default();
    let term = program.chain(first, steps)?;
    let term = program.cast(term, dtype)?;
    program.to_array(term)
}
