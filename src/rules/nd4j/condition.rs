//! ND4J's conditions: tests on elements.

use super::reductions::{reduce_term, resolve_axes};
use super::types::numeric;
use crate::DType::Bool;
use crate::ops::arrange::find;
use crate::ops::{BinaryOp, Operand, ReduceOp, Term, UnaryOp};
use crate::walk::Program;
use crate::{Array, DType, Order, Result};

table! {
    /// What a [`Condition`] asks of an element and its operand.
    pub enum Comparison {
        /// Within the tolerance of the operand.
        Equal,
        /// Not within the tolerance of the operand.
        NotEqual,
        /// Above the operand.
        Greater,
        /// Not below the operand.
        GreaterOrEqual,
        /// Below the operand.
        Less,
        /// Not above the operand.
        LessOrEqual,
        /// NaN.
        Nan,
        /// An infinity.
        Infinite,
        /// Neither NaN nor an infinity.
        Finite,
        /// NaN or an infinity.
        NotFinite,
    }
}

/// A test of each element.
#[derive(Clone, Copy)]
pub struct Condition<'a> {
    /// What is asked.
    pub comparison: Comparison,
    /// Whether it is asked of the element's absolute value.
    pub absolute: bool,
    /// How far apart two equal values may be.
    pub tolerance: f64,
    /// What the element is compared with.
    pub operand: Operand<'a>,
}

impl<'a> Condition<'a> {
    /// Adds the BOOL result for `x`.
    fn test(self, program: &mut Program<'a>, mut x: Term) -> Result<Term> {
        if self.absolute {
            // The lowest integer has its absolute value only in the unsigned type.
            let signed_integer = x.dtype().is_integer() && x.dtype().is_signed();
            x = program.unary(UnaryOp::Abs, x, numeric(x.dtype()))?;
            if signed_integer {
                x = program.cast(x, with_width!(x.dtype().width(), T => <T as crate::Element>::DTYPE))?;
            }
        }
        let operand = program.operand(self.operand)?;
        let (passed, negated) = match self.comparison {
            Comparison::Equal => (self.near(program, x, operand)?, false),
            Comparison::NotEqual => (self.near(program, x, operand)?, true),
            Comparison::Greater => (program.binary(BinaryOp::Gt, x, operand, Bool)?, false),
            Comparison::GreaterOrEqual => (program.binary(BinaryOp::Gte, x, operand, Bool)?, false),
            Comparison::Less => (program.binary(BinaryOp::Lt, x, operand, Bool)?, false),
            Comparison::LessOrEqual => (program.binary(BinaryOp::Lte, x, operand, Bool)?, false),
            Comparison::Nan => (program.unary(UnaryOp::IsNan, x, Bool)?, false),
            Comparison::Infinite => (program.unary(UnaryOp::IsInfinite, x, Bool)?, false),
            Comparison::Finite | Comparison::NotFinite => {
                let (nan, infinite) =
                    (program.unary(UnaryOp::IsNan, x, Bool)?, program.unary(UnaryOp::IsInfinite, x, Bool)?);
                (program.binary(BinaryOp::Or, nan, infinite, Bool)?, self.comparison == Comparison::Finite)
            }
        };
        if negated { program.unary(UnaryOp::Not, passed, Bool) } else { Ok(passed) }
    }

    fn near(self, program: &mut Program<'a>, x: Term, operand: Term) -> Result<Term> {
        let equal = program.binary(BinaryOp::Eq, x, operand, Bool)?;
        // Long integers that differ can meet as DOUBLE.
        if self.tolerance == 0.0 || (self.tolerance < 1.0 && !x.dtype().is_float() && !operand.dtype().is_float()) {
            return Ok(equal);
        }
        let wide = program.cast(x, DType::Double)?;
        let difference = program.binary(BinaryOp::Sub, wide, operand, DType::Double)?;
        let distance = program.unary(UnaryOp::Abs, difference, DType::Double)?;
        let close = program.binary(BinaryOp::Lte, distance, self.tolerance.into(), Bool)?;
        program.binary(BinaryOp::Or, equal, close, Bool)
    }

    fn program(self, x: &'a Array) -> Result<(Program<'a>, Term)> {
        let mut program = Program::default();
        let x = program.operand(x.into())?;
        let passed = self.test(&mut program, x)?;
        Ok((program, passed))
    }

    /// A new BOOL array that is true where `x` passes, in `order` or that of `x`.
    pub fn mask(self, x: &'a Array, order: Option<Order>) -> Result<Array> {
        let (mut program, passed) = self.program(x)?;
        let passed = program.slot_as(passed, Bool)?;
        program.evaluate_in(passed, order.unwrap_or(x.order()))
    }

    /// A new LONG array of how many elements pass along `axes`, or along all if none is given.
    pub fn count(self, x: &'a Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
        let (mut program, passed) = self.program(x)?;
        reduce_term(&mut program, ReduceOp::Sum, passed, axes, keep_dims)
    }

    /// Sets the elements of `target` to `values`, cast, where `tested` passes.
    pub fn replace(self, tested: &'a Array, values: Operand<'a>, target: &'a Array) -> Result<()> {
        let (mut program, passed) = self.program(tested)?;
        let (values, old) = (program.operand(values)?, program.operand(target.into())?);
        let values = program.cast(values, target.dtype())?;
        let chosen = program.select(passed, values, old, target.dtype())?;
        program.store(chosen, target)
    }

    /// A new LONG array of the first or last index that passes along `axes`, counted in c order; -1 where none does.
    pub fn find(self, x: &'a Array, axes: &[i64], last: bool) -> Result<Array> {
        find(&self.mask(x, None)?, resolve_axes(axes, x.rank())?, last)
    }
}
