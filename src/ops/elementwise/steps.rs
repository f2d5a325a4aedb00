//! Adding ops to a program: the type that each is computed in, and the casts that this needs.

use super::cast::cast_call;
use super::functions::next_after;
use super::{BinaryOp, Typing, UnaryOp, kernel};
use crate::simd::halves;
use crate::walk::{Call, Kernel, Program, Slot};
use crate::{Array, DType, Element, Result, Scalar};
use bytemuck::{cast_slice, cast_slice_mut};

/// An array, or a number that stands for one.
#[derive(Clone, Copy, Debug)]
pub enum Operand<'a> {
    /// An array, to be broadcast.
    Array(&'a Array),
    /// A number and the type that it was given in.
    Number(Scalar, DType),
}

impl<'a> From<&'a Array> for Operand<'a> {
    fn from(array: &'a Array) -> Self {
        Self::Array(array)
    }
}

impl<T: Element> From<T> for Operand<'_> {
    fn from(value: T) -> Self {
        Self::Number(value.to_scalar(), T::DTYPE)
    }
}

/// A typed value in a [`Program`].
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// The values of a step.
    Slot(Slot),
    /// A number that is not yet a step, since the op that uses it decides its type.
    Number(Scalar, DType),
}

impl From<f64> for Term {
    fn from(value: f64) -> Self {
        Self::Number(Scalar::Float(value), DType::Double)
    }
}

impl Term {
    /// The type of the value.
    #[inline]
    pub fn dtype(self) -> DType {
        match self {
            Self::Slot(slot) => slot.dtype,
            Self::Number(_, dtype) => dtype,
        }
    }

    /// The integer that `dtype`, an integer type, would wrap.
    fn overflows(self, dtype: DType) -> Option<Scalar> {
        let Self::Number(value, _) = self else { return None };
        (dtype.is_integer() && value.cast(dtype).integer() != value.integer()).then_some(value)
    }
}

/// Half types are computed as FLOAT and rounded after each op.
#[inline]
fn working(dtype: DType) -> DType {
    if dtype.is_float() && dtype.width() == 2 { DType::Float } else { dtype }
}

#[inline]
fn compared_as(dtype: DType) -> DType {
    if dtype == DType::Bool { DType::Ubyte } else { working(dtype) }
}

/// A row's kernel for `dtype`, refused if there is none.
#[inline]
pub(crate) fn defined(kernel: Option<Kernel>, dtype: DType) -> Result<Kernel> {
    kernel
        .ok_or_else(|| error!(Argument, "{dtype} is not a type that this operation is defined for. Use castTo first."))
}

fn check_number_fits(terms: [Term; 2], dtype: DType) -> Result<()> {
    match terms.into_iter().find_map(|term| term.overflows(dtype)) {
        Some(value) => {
            fail!(Argument, "{value} is outside the range of {dtype}. Cast the array to a wider type first.")
        }
        None => Ok(()),
    }
}

impl<'a> Program<'a> {
    /// Brings an array or a number into the program.
    #[inline]
    pub fn operand(&mut self, operand: Operand<'a>) -> Result<Term> {
        Ok(match operand {
            Operand::Array(array) => Term::Slot(self.load(array)?),
            Operand::Number(value, dtype) => Term::Number(value, dtype),
        })
    }

    /// The step that gives `term` as `dtype`.
    #[inline]
    pub fn slot_as(&mut self, term: Term, dtype: DType) -> Result<Slot> {
        match term {
            Term::Slot(slot) if slot.dtype == dtype => Ok(slot),
            Term::Slot(slot) => self.apply(cast_call(slot.dtype, dtype), &[slot]),
            Term::Number(value, _) => self.constant(value, dtype),
        }
    }

    /// Adds a cast.
    pub fn cast(&mut self, term: Term, dtype: DType) -> Result<Term> {
        self.slot_as(term, dtype).map(Term::Slot)
    }

    /// Adds `op` on `x`, giving `result`.
    #[inline]
    pub fn unary(&mut self, op: UnaryOp, x: Term, result: DType) -> Result<Term> {
        let computed = match op.typing() {
            Typing::Predicate => compared_as(x.dtype()),
            Typing::Logical => DType::Bool,
            _ => working(result),
        };
        let input = self.slot_as(x, computed)?;
        self.finish(op.kernel(computed), op.typing(), &[input], result)
    }

    /// Adds `op` on `a` and `b`, giving `result`. Arithmetic refuses an integer that this type would wrap.
    #[inline]
    pub fn binary(&mut self, op: BinaryOp, a: Term, b: Term, result: DType) -> Result<Term> {
        if result == DType::Half
            && let (Term::Slot(a), Term::Slot(b)) = (a, b)
            && (a.dtype, b.dtype) == (result, result)
            && let Some(kernel) = half_kernel(op)
        {
            return self.apply(Call { kernel, output: result, cost: 1, divides: false }, &[a, b]).map(Term::Slot);
        }
        let typing = op.typing();
        let computed = match typing {
            Typing::Predicate => return self.compare(op, a, b, result),
            Typing::Logical => DType::Bool,
            Typing::Bitwise => result,
            _ => {
                check_number_fits([a, b], result)?;
                computed_type(a, b, result)
            }
        };
        let mut inputs = [self.slot_as(a, computed)?, self.slot_as(b, computed)?];
        if typing == Typing::ReversedQuotient {
            inputs.reverse();
        }
        self.finish(op.kernel(computed), typing, &inputs, result)
    }

    /// Adds `op` on `a` and `b`, both cast to `dtype` first. An integer divided by zero is 0.
    pub fn binary_in(&mut self, op: BinaryOp, a: Term, b: Term, dtype: DType) -> Result<Term> {
        let (a, b) = (self.rounded(a, dtype)?, self.rounded(b, dtype)?);
        match op.typing() {
            Typing::Predicate => self.compare(op, a, b, DType::Bool),
            Typing::Quotient if dtype.is_integer() => {
                let inputs = [self.slot_as(a, dtype)?, self.slot_as(b, dtype)?];
                let call = Call { kernel: defined(op.kernel(dtype), dtype)?, output: dtype, cost: 8, divides: false };
                self.apply(call, &inputs).map(Term::Slot)
            }
            _ => self.binary(op, a, b, dtype),
        }
    }

    /// `term` as `dtype`. A number stays a number, and is refused if it would wrap.
    fn rounded(&mut self, term: Term, dtype: DType) -> Result<Term> {
        check_number_fits([term; 2], dtype)?;
        match term {
            Term::Number(value, _) => Ok(Term::Number(value.cast(dtype), dtype)),
            Term::Slot(_) => self.cast(term, dtype),
        }
    }

    /// Adds the neighbour of `from` on the side of `towards`, in the float type `dtype`. It is no row of the
    /// table, whose rows compute the half types as FLOAT.
    pub fn next_after(&mut self, from: Term, towards: Term, dtype: DType) -> Result<Term> {
        let inputs = [self.slot_as(from, dtype)?, self.slot_as(towards, dtype)?];
        let kernel: Kernel = match dtype {
            DType::Half => |inputs, out| kernel::map_binary(inputs, out, next_after::<half::f16, i16>),
            DType::Bfloat16 => |inputs, out| kernel::map_binary(inputs, out, next_after::<half::bf16, i16>),
            DType::Float => |inputs, out| kernel::map_binary(inputs, out, next_after::<f32, i32>),
            DType::Double => |inputs, out| kernel::map_binary(inputs, out, next_after::<f64, i64>),
            _ => defined(None, dtype)?,
        };
        self.apply(Call { kernel, output: dtype, cost: 2, divides: false }, &inputs).map(Term::Slot)
    }

    fn compare(&mut self, op: BinaryOp, a: Term, b: Term, result: DType) -> Result<Term> {
        // A number takes the array's type where it can, so that `floats.eq(0.1)` finds 0.1f.
        let adopt = |term: Term, other: Term| match (term, other) {
            (Term::Number(value, own), Term::Slot(Slot { dtype, .. }))
                if dtype.is_float() || (dtype.is_integer() && !own.is_float() && term.overflows(dtype).is_none()) =>
            {
                Term::Number(value.cast(dtype), dtype)
            }
            _ => term,
        };
        let (a, b) = (adopt(a, b), adopt(b, a));
        let common = a.dtype().common(b.dtype());
        if common.is_float() && !a.dtype().is_float() && !b.dtype().is_float() {
            let sign = self.sign_of_difference(a, b)?;
            return self.compare(op, sign, Term::Number(Scalar::Int(0), DType::Byte), result);
        }
        if op != BinaryOp::Eps && !(common.holds(a.dtype()) && common.holds(b.dtype())) {
            let difference = self.difference_from_float(a, b)?;
            return self.compare(op, difference, Term::Number(Scalar::Int(0), DType::Byte), result);
        }
        let computed = compared_as(common);
        let inputs = [self.slot_as(a, computed)?, self.slot_as(b, computed)?];
        self.finish(op.kernel(computed), Typing::Predicate, &inputs, result)
    }

    /// Orders UINT64 against a signed integer, which no one type holds.
    fn sign_of_difference(&mut self, a: Term, b: Term) -> Result<Term> {
        fn order([unsigned, signed, _]: [&[u8]; 3], out: &mut [u8]) {
            let pairs = cast_slice::<_, u64>(unsigned).iter().zip(cast_slice::<_, i64>(signed));
            for (out, (&unsigned, &signed)) in cast_slice_mut::<_, i8>(out).iter_mut().zip(pairs) {
                *out = i128::from(unsigned).cmp(&signed.into()) as i8;
            }
        }
        let (unsigned, signed) = if a.dtype().is_signed() { (b, a) } else { (a, b) };
        let inputs = [self.slot_as(unsigned, DType::Uint64)?, self.slot_as(signed, DType::Long)?];
        let sign =
            Term::Slot(self.apply(Call { kernel: order, output: DType::Byte, cost: 2, divides: false }, &inputs)?);
        if a.dtype().is_signed() { self.unary(UnaryOp::Neg, sign, DType::Byte) } else { Ok(sign) }
    }

    /// The difference of a 64-bit integer and a float, with the sign of the exact one.
    fn difference_from_float(&mut self, a: Term, b: Term) -> Result<Term> {
        fn subtract<T: Element + Into<i128>>([integers, floats, _]: [&[u8]; 3], out: &mut [u8]) {
            let pairs = cast_slice::<_, T>(integers).iter().zip(cast_slice::<_, f64>(floats));
            for (out, (&integer, &float)) in cast_slice_mut::<_, f64>(out).iter_mut().zip(pairs) {
                let rounded = integer.cast::<f64>() - float;
                let may_differ = rounded == 0.0 && float.abs() >= (1u64 << f64::MANTISSA_DIGITS) as f64;
                *out = if may_differ { (integer.into() - float as i128) as f64 } else { rounded };
            }
        }
        let (integer, float) = if a.dtype().is_float() { (b, a) } else { (a, b) };
        let inputs = [self.slot_as(integer, integer.dtype())?, self.slot_as(float, DType::Double)?];
        let kernel = if integer.dtype().is_signed() { subtract::<i64> } else { subtract::<u64> };
        let difference =
            Term::Slot(self.apply(Call { kernel, output: DType::Double, cost: 2, divides: false }, &inputs)?);
        if a.dtype().is_float() { self.unary(UnaryOp::Neg, difference, DType::Double) } else { Ok(difference) }
    }

    /// Adds a choice: `yes` where `mask` is not zero, else `no`, as `output`.
    pub fn select(&mut self, mask: Term, yes: Term, no: Term, output: DType) -> Result<Term> {
        check_number_fits([yes, no], output)?;
        let inputs = [self.slot_as(mask, DType::Bool)?, self.slot_as(yes, output)?, self.slot_as(no, output)?];
        let kernel = with_width!(output.width(), T => kernel::choose::<T> as Kernel);
        self.apply(Call { kernel, output, cost: 1, divides: false }, &inputs).map(Term::Slot)
    }

    #[inline]
    fn finish(&mut self, kernel: Option<Kernel>, typing: Typing, inputs: &[Slot], result: DType) -> Result<Term> {
        let computed = inputs[0].dtype;
        let kernel = defined(kernel, computed)?;
        let divides = matches!(typing, Typing::Quotient | Typing::ReversedQuotient) && !computed.is_float();
        let cost = if typing == Typing::Real || divides { 8 } else { 1 };
        let output = if typing == Typing::Predicate { DType::Bool } else { computed };
        let slot = self.apply(Call { kernel, output, cost, divides }, inputs)?;
        self.cast(Term::Slot(slot), result)
    }
}

/// The commonest ops on HALF convert in registers. They give what casts to FLOAT and back would.
fn half_kernel(op: BinaryOp) -> Option<Kernel> {
    #[inline(always)]
    fn run([a, b, _]: [&[u8]; 3], out: &mut [u8], op: impl Fn(f32, f32) -> f32) {
        halves::combine(cast_slice(a), cast_slice(b), cast_slice_mut(out), op);
    }
    Some(match op {
        BinaryOp::Add => |inputs, out| run(inputs, out, |a, b| a + b),
        BinaryOp::Sub => |inputs, out| run(inputs, out, |a, b| a - b),
        BinaryOp::Mul => |inputs, out| run(inputs, out, |a, b| a * b),
        BinaryOp::Div => |inputs, out| run(inputs, out, |a, b| a / b),
        _ => return None,
    })
}

/// Two arrays of one family are computed in a type that holds both, and only the result is narrowed.
#[inline]
fn computed_type(a: Term, b: Term, result: DType) -> DType {
    if let (Term::Slot(a), Term::Slot(b)) = (a, b)
        && a.dtype != b.dtype
    {
        let common = a.dtype.common(b.dtype);
        if [a.dtype, b.dtype, common].iter().all(|dtype| dtype.is_float() == result.is_float()) {
            return working(common);
        }
    }
    working(result)
}
