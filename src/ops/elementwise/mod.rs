//! Element-wise ops: each is a row of a table, run as a program of one step.

#[macro_use]
mod kernel;
mod binary;
mod cast;
mod exact;
mod functions;
mod steps;
mod typing;
mod unary;

pub use binary::BinaryOp;
pub(crate) use binary::binary_rows;
pub(crate) use exact::Exact;
pub(crate) use steps::defined;
pub use steps::{Operand, Term};
pub(crate) use typing::Typing;
pub use unary::UnaryOp;
pub(crate) use unary::{GELU_GATE, SELU_FLOOR, SELU_SCALE, unary_rows};

use crate::walk::Program;
use crate::{Array, DType, Result};

impl Program<'_> {
    /// A new array of the values of `term`.
    #[inline]
    pub fn to_array(&mut self, term: Term) -> Result<Array> {
        let slot = self.slot_as(term, term.dtype())?;
        self.evaluate(slot)
    }

    /// Writes the values of `term`, cast, to `target`, which must have the program's shape.
    #[inline]
    pub fn store(&mut self, term: Term, target: &Array) -> Result<()> {
        target.check_fits(self.shape())?;
        let slot = self.slot_as(term, target.dtype())?;
        self.evaluate_into(slot, target)
    }
}

/// A new array of `dtype`, of `op` on each element.
pub fn unary(op: UnaryOp, x: &Array, dtype: DType) -> Result<Array> {
    let mut program = Program::default();
    let x = program.operand(x.into())?;
    let result = program.unary(op, x, dtype)?;
    program.to_array(result)
}

/// A new array of `dtype`, of `op` on each pair of elements, broadcasting.
pub fn binary<'a>(op: BinaryOp, a: impl Into<Operand<'a>>, b: impl Into<Operand<'a>>, dtype: DType) -> Result<Array> {
    let mut program = Program::default();
    let (a, b) = (program.operand(a.into())?, program.operand(b.into())?);
    let result = program.binary(op, a, b, dtype)?;
    program.to_array(result)
}

/// A new array of `dtype` that has `yes` where `mask` is not zero and `no` elsewhere, broadcasting.
pub fn select(mask: &Array, yes: Operand<'_>, no: Operand<'_>, dtype: DType) -> Result<Array> {
    let mut program = Program::default();
    let (yes, no, mask) = (program.operand(yes)?, program.operand(no)?, program.operand(mask.into())?);
    let result = program.select(mask, yes, no, dtype)?;
    program.to_array(result)
}
