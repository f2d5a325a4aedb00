//! Arithmetic on integers of any two types, in 128 bits, where no 64-bit type is sure to hold the results.

use super::BinaryOp::{self, *};
use super::{Term, Typing};
use crate::walk::{Call, Program};
use crate::{DType, Result, Scalar};
use bytemuck::{cast_slice, cast_slice_mut};

const OPS: [BinaryOp; 18] = [
    Add,
    Sub,
    Rsub,
    Mul,
    Div,
    Rdiv,
    Fmod,
    Mod,
    FloorMod,
    FloorDiv,
    Remainder,
    Max,
    Min,
    Amax,
    Amin,
    Step,
    Pow,
    SquaredDifference,
];

/// What is asked of the exact results.
#[derive(Clone, Copy)]
pub(crate) enum Exact {
    /// Their low 64 bits, as LONG.
    Wrapped,
    /// The nearest DOUBLE.
    Rounded,
    /// Whether this integer type holds them, as LONG.
    Fit(DType),
}

/// The result, if 128 bits hold it. The divisor of a quotient is `b`, and is refused elsewhere if it is zero.
fn exactly(op: BinaryOp, a: i128, b: i128) -> Option<i128> {
    let floor = || Some(a.checked_div(b)? - i128::from(a % b != 0 && (a < 0) != (b < 0)));
    match op {
        Add => Some(a + b),
        Sub => Some(a - b),
        Rsub => Some(b - a),
        Mul => a.checked_mul(b),
        Div | Rdiv => a.checked_div(b),
        Fmod | Mod => a.checked_rem(b),
        FloorDiv => floor(),
        FloorMod => Some(a - floor()? * b),
        Remainder => {
            let (quotient, rest) = (a.checked_div_euclid(b.abs())?, a.rem_euclid(b.abs()));
            Some(if 2 * rest + (quotient & 1) > b.abs() { rest - b.abs() } else { rest })
        }
        Max => Some(a.max(b)),
        Min => Some(a.min(b)),
        Amax => Some(if a.abs() > b.abs() { a } else { b }),
        Amin => Some(if a.abs() < b.abs() { a } else { b }),
        Step => Some((a > b).into()),
        Pow if a.abs() == 1 => Some(if b % 2 == 0 { 1 } else { a }),
        Pow if b < 0 => Some(0),
        Pow => a.checked_pow(b.min(128) as u32),
        SquaredDifference => (a - b).checked_pow(2),
        _ => None,
    }
}

/// What stands in for a result past 128 bits: its low bits, and nearly its value.
fn overflowed(op: BinaryOp, a: i128, b: i128) -> (u64, f64) {
    match op {
        Pow => (super::functions::integer_power(a as u64, b as u64), (a as f64).powf(b as f64)),
        SquaredDifference => ((a - b).wrapping_pow(2) as u64, ((a - b) as f64).powi(2)),
        _ => (a.wrapping_mul(b) as u64, a as f64 * b as f64),
    }
}

/// A kernel is a bare function, so its options come as a third, constant operand.
fn kernel([a, b, options]: [&[u8]; 3], out: &mut [u8]) {
    let Some(options) = cast_slice::<_, u64>(options).first() else { return };
    let [op, a_signed, b_signed, rounded, value_bits, signed, ..] = options.to_le_bytes();
    let op = OPS[usize::from(op)];
    let read = |bits: u64, signed: u8| if signed == 1 { i128::from(bits as i64) } else { bits.into() };
    let range = -(i128::from(signed) << value_bits)..1 << value_bits;
    for ((out, &a), &b) in cast_slice_mut::<_, u64>(out).iter_mut().zip(cast_slice(a)).zip(cast_slice(b)) {
        let (a, b) = (read(a, a_signed), read(b, b_signed));
        *out = match exactly(op, a, b) {
            result if value_bits > 0 => result.is_some_and(|result| range.contains(&result)).into(),
            Some(result) if rounded == 1 => (result as f64).to_bits(),
            Some(result) => result as u64,
            None if rounded == 1 => overflowed(op, a, b).1.to_bits(),
            None => overflowed(op, a, b).0,
        };
    }
}

impl BinaryOp {
    /// Whether [`Program::exact`] knows this op.
    pub(crate) fn has_exact_form(self) -> bool {
        OPS.contains(&self)
    }
}

impl Program<'_> {
    /// Adds `op` on the integers `a` and `b`.
    pub(crate) fn exact(&mut self, op: BinaryOp, a: Term, b: Term, asked: Exact) -> Result<Term> {
        let Some(position) = OPS.iter().position(|&known| known == op) else {
            fail!(Internal, "{op:?} has no exact form.")
        };
        let (a, b) = if op == Rdiv { (b, a) } else { (a, b) };
        let [a_signed, b_signed] = [a, b].map(|term| u8::from(term.dtype() != DType::Uint64));
        let (output, rounded, value_bits, signed) = match asked {
            Exact::Wrapped => (DType::Long, 0, 0, 0),
            Exact::Rounded => (DType::Double, 1, 0, 0),
            Exact::Fit(dtype) => {
                let signed = u8::from(dtype.is_signed());
                (DType::Long, 0, 8 * dtype.width() as u8 - signed, signed)
            }
        };
        let options = u64::from_le_bytes([position as u8, a_signed, b_signed, rounded, value_bits, signed, 0, 0]);
        let inputs = [
            self.slot_as(a, DType::Long)?,
            self.slot_as(b, DType::Long)?,
            self.constant(Scalar::Uint(options), DType::Uint64)?,
        ];
        let divides = matches!(op.typing(), Typing::Quotient | Typing::ReversedQuotient);
        self.apply(Call { kernel, output, cost: 8, divides }, &inputs).map(Term::Slot)
    }
}
