//! Tests on elements, and the elements that pass them.

use crate::layout::{AxisSet, Dims};
use crate::ops::{BinaryOp, Operand, ReduceOp, Term, UnaryOp};
use crate::walk::Program;
use crate::{Array, Bool, DType, Layout, Order, Result, Scalar};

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
            x = program.unary(UnaryOp::Abs, x)?;
            if signed_integer {
                x = program.cast(x, with_width!(x.dtype().width(), T => <T as crate::Element>::DTYPE))?;
            }
        }
        let operand = program.operand(self.operand)?;
        let (passed, negated) = match self.comparison {
            Comparison::Equal => (self.near(program, x, operand)?, false),
            Comparison::NotEqual => (self.near(program, x, operand)?, true),
            Comparison::Greater => (program.binary(BinaryOp::Gt, x, operand)?, false),
            Comparison::GreaterOrEqual => (program.binary(BinaryOp::Gte, x, operand)?, false),
            Comparison::Less => (program.binary(BinaryOp::Lt, x, operand)?, false),
            Comparison::LessOrEqual => (program.binary(BinaryOp::Lte, x, operand)?, false),
            Comparison::Nan => (program.unary(UnaryOp::IsNan, x)?, false),
            Comparison::Infinite => (program.unary(UnaryOp::IsInfinite, x)?, false),
            Comparison::Finite | Comparison::NotFinite => {
                let (nan, infinite) = (program.unary(UnaryOp::IsNan, x)?, program.unary(UnaryOp::IsInfinite, x)?);
                (program.binary(BinaryOp::Or, nan, infinite)?, self.comparison == Comparison::Finite)
            }
        };
        if negated { program.unary(UnaryOp::Not, passed) } else { Ok(passed) }
    }

    fn near(self, program: &mut Program<'a>, x: Term, operand: Term) -> Result<Term> {
        let equal = program.binary(BinaryOp::Eq, x, operand)?;
        // Long integers that differ can meet as DOUBLE.
        if self.tolerance == 0.0 || (self.tolerance < 1.0 && !x.dtype().is_float() && !operand.dtype().is_float()) {
            return Ok(equal);
        }
        let wide = program.cast(x, DType::Double)?;
        let difference = program.binary(BinaryOp::Sub, wide, operand)?;
        let distance = program.unary(UnaryOp::Abs, difference)?;
        let close =
            program.binary(BinaryOp::Lte, distance, Term::Number(Scalar::Float(self.tolerance), DType::Double))?;
        program.binary(BinaryOp::Or, equal, close)
    }

    fn program(self, x: &'a Array) -> Result<(Program<'a>, Term)> {
        let mut program = Program::default();
        let x = program.operand(x.into())?;
        let passed = self.test(&mut program, x)?;
        Ok((program, passed))
    }

    /// A new BOOL array that is true where `x` passes.
    pub fn mask(self, x: &'a Array) -> Result<Array> {
        let (mut program, passed) = self.program(x)?;
        program.to_array(passed)
    }

    /// A new LONG array of how many elements pass along `axes`, or along all if none is given.
    pub fn count(self, x: &'a Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
        let (mut program, passed) = self.program(x)?;
        program.reduce(ReduceOp::Sum, passed, axes, keep_dims)
    }

    /// Sets the elements of `target` to `values`, cast, where `tested` passes.
    pub fn replace(self, tested: &'a Array, values: Operand<'a>, target: &'a Array) -> Result<()> {
        let (mut program, passed) = self.program(tested)?;
        let (values, old) = (program.operand(values)?, program.operand(target.into())?);
        let values = program.cast(values, target.dtype())?;
        let chosen = program.select(passed, values, old)?;
        program.store(chosen, target)
    }

    /// A new LONG array of the first or last index that passes along `axes`, counted in c order; -1 where none does.
    pub fn find(self, x: &'a Array, axes: &[i64], last: bool) -> Result<Array> {
        let (mask, along) = (self.mask(x)?, AxisSet::resolve(axes, x.rank())?);
        let (mut order, len): (Dims, _) = ((0..x.rank()).collect(), along.count(x.shape()));
        order.sort_by_key(|&axis| along.contains(axis));
        let lanes = mask.view(mask.pick_axes(order.into_iter()))?;
        let passed = lanes.values::<Bool>()?;
        Array::build(&along.reduce(x.shape(), false), Order::C, |out: &mut [i64]| {
            for (lane, out) in out.iter_mut().enumerate() {
                let mut lane = passed[lane * len..][..len].iter();
                let found = if last { lane.rposition(|flag| flag.get()) } else { lane.position(|flag| flag.get()) };
                *out = found.map_or(-1, |index| index as i64);
            }
            Ok(())
        })
    }
}

/// The mask is copied, so that Java cannot change it between counting and picking.
pub(super) fn private_flags(mask: &Array) -> Result<(Array, usize)> {
    let flags = mask.copy_as(DType::Bool, Order::C)?;
    let count = flags.values::<Bool>()?.iter().filter(|flag| flag.get()).count();
    Ok((flags, count))
}

/// A new vector of the elements of `x`, in c order, where `mask`, broadcast, is not zero.
pub fn compress(x: &Array, mask: &Array) -> Result<Array> {
    let (flags, count) = private_flags(&mask.view(mask.broadcast_to(x.shape())?)?)?;
    let (source, mut kept) = (x.dense(x.dtype(), Order::C)?, Array::unfilled(x.dtype(), &[count], Order::C)?);
    with_width!(x.dtype().width(), T => {
        let (out, mut next) = (kept.storage_mut::<T>(), 0);
        // Writing every element and moving on only past the kept ones leaves no branch to mispredict.
        for (&value, flag) in source.span_values::<T>()?.iter().zip(&*flags.values::<crate::Bool>()?) {
            let Some(slot) = out.get_mut(next) else { break };
            *slot = value;
            next += usize::from(flag.get());
        }
    });
    Ok(kept)
}

/// A new LONG matrix with a row of indices for each element of `mask` that is not zero, in c order.
pub fn nonzero(mask: &Array) -> Result<Array> {
    let ((flags, count), dense) = (private_flags(mask)?, Layout::dense(mask.shape(), Order::C)?);
    let flags = flags.values::<Bool>()?;
    Array::build(&[count, mask.rank()], Order::C, |out: &mut [i64]| {
        let found = flags.iter().enumerate().filter(|(_, flag)| flag.get());
        for (row, (mut rest, _)) in out.chunks_exact_mut(mask.rank().max(1)).zip(found) {
            for (index, &stride) in row.iter_mut().zip(dense.strides()) {
                (*index, rest) = ((rest / stride as usize) as i64, rest % stride as usize);
            }
        }
        Ok(())
    })
}
