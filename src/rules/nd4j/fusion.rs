//! Expressions that arrive as a list of steps, to be run as one program.

use super::elementwise::{binary_term, unary_term};
use super::types::select_type;
use crate::Result;
use crate::ops::{Operand, Term};
use crate::table::Table;
use crate::walk::Program;
use smallvec::SmallVec;

table! {
    /// What a step of an expression does.
    pub enum StepKind {
        /// Reads an array or a number.
        Operand,
        /// Applies a `UnaryOp`.
        Unary,
        /// Applies a `BinaryOp`.
        Binary,
        /// Casts to a `DType`.
        Cast,
        /// Takes its first input where its third is not zero, else its second.
        Select,
    }
}

fn nth<T: Copy>(items: &[T], position: i64) -> Result<T> {
    items.get(position as usize).copied().ok_or_else(|| error!(Argument, "a step refers to a missing item {position}."))
}

/// The program of `steps`, and the value of the last one.
///
/// A step is its kind, its table row or the position of its operand, and the positions of three earlier steps.
pub fn compile<'a>(operands: &[Operand<'a>], steps: &[[i64; 5]]) -> Result<(Program<'a>, Term)> {
    let mut program = Program::default();
    let mut terms = SmallVec::<[Term; 8]>::new();
    for &[kind, row, first, second, third] in steps {
        let input = |step| nth(&terms, step);
        let term = match nth(StepKind::ALL, kind)? {
            StepKind::Operand => program.operand(nth(operands, row)?),
            StepKind::Unary => unary_term(&mut program, nth(Table::ALL, row)?, input(first)?),
            StepKind::Binary => binary_term(&mut program, nth(Table::ALL, row)?, input(first)?, input(second)?),
            StepKind::Cast => program.cast(input(first)?, nth(Table::ALL, row)?),
            StepKind::Select => {
                let (yes, no) = (input(first)?, input(second)?);
                program.select(input(third)?, yes, no, select_type(yes, no))
            }
        }?;
        terms.push(term);
    }
    Ok((program, nth(&terms, steps.len() as i64 - 1)?))
}
