//! Expressions that arrive as a list of steps, to be run as one program.

use super::elementwise::{binary_term, binary_term_for, unary_term, unary_term_for};
use super::mixed;
use super::types::select_type;
use crate::ops::{Operand, Term};
use crate::table::Table;
use crate::walk::Program;
use crate::{DType, Result};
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

/// The program of `steps`, and the value of the last one, which is for an array of `target` if that is given.
///
/// A step is its kind, its table row or the position of its operand, and the positions of three earlier steps.
pub fn compile<'a>(operands: &[Operand<'a>], steps: &[[i64; 5]], target: Option<DType>) -> Result<(Program<'a>, Term)> {
    let mut program = Program::default();
    let mut terms = SmallVec::<[Term; 8]>::new();
    for &[kind, row, first, second, third] in steps {
        let input = |step| nth(&terms, step);
        let target = target.filter(|_| terms.len() + 1 == steps.len());
        let term = match nth(StepKind::ALL, kind)? {
            StepKind::Operand => program.operand(nth(operands, row)?),
            StepKind::Unary => match (nth(Table::ALL, row)?, target) {
                (op, Some(target)) => unary_term_for(&mut program, op, input(first)?, target),
                (op, None) => unary_term(&mut program, op, input(first)?),
            },
            StepKind::Binary => match (nth(Table::ALL, row)?, target) {
                (op, Some(target)) => binary_term_for(&mut program, op, input(first)?, input(second)?, target),
                (op, None) => binary_term(&mut program, op, input(first)?, input(second)?),
            },
            StepKind::Cast => program.cast(input(first)?, nth(Table::ALL, row)?),
            StepKind::Select => {
                let (yes, no) = (input(first)?, input(second)?);
                match (select_type(yes, no), target) {
                    (own, Some(target)) => {
                        program.select(input(third)?, yes, no, if target.holds(own) { target } else { own })
                    }
                    (own, None) => mixed::choice(&mut program, input(third)?, yes, no, own),
                }
            }
        }?;
        terms.push(term);
    }
    Ok((program, nth(&terms, steps.len() as i64 - 1)?))
}
