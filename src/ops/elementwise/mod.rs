//! Element-wise ops: each is a row of a table, run as a program of one step.

#[macro_use]
pub(super) mod kernel;
mod binary;
mod functions;
mod typing;
mod unary;

pub use binary::BinaryOp;
pub use typing::Term;
pub use unary::UnaryOp;

use crate::walk::Program;
use crate::{Array, DType, Element, Error, ErrorKind, Order, Result, Scalar};
use typing::Typing;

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

    #[inline]
    fn store_op(&mut self, typing: Typing, term: Term, target: &Array) -> Result<()> {
        ensure!(
            typing != Typing::Real || target.dtype().is_float(),
            Argument,
            "the results are fractions, which a {} array cannot hold. Use the form that returns a new array.",
            target.dtype()
        );
        self.store(term, target)
    }
}

/// A new array of `op` on each element.
pub fn unary(op: UnaryOp, x: &Array) -> Result<Array> {
    let mut program = Program::default();
    let x = program.operand(x.into())?;
    let result = program.unary(op, x)?;
    program.to_array(result)
}

/// Writes `op` on each element to `target`, which may be `x`.
pub fn unary_into(op: UnaryOp, x: &Array, target: &Array) -> Result<()> {
    let mut program = Program::default();
    let x = program.operand(x.into())?;
    let result = program.unary(op, x)?;
    program.store_op(op.typing(), result, target)
}

/// A new array of `op` on each pair of elements, broadcasting.
pub fn binary<'a>(op: BinaryOp, a: impl Into<Operand<'a>>, b: impl Into<Operand<'a>>) -> Result<Array> {
    let mut program = Program::default();
    let result = program.binary_of(op, a.into(), b.into())?;
    program.to_array(result)
}

/// Writes `op` on each pair of elements to `target`, which may be an operand.
pub fn binary_into<'a>(
    op: BinaryOp,
    a: impl Into<Operand<'a>>,
    b: impl Into<Operand<'a>>,
    target: &Array,
) -> Result<()> {
    let mut program = Program::default();
    let result = program.binary_of(op, a.into(), b.into())?;
    program.store_op(op.typing(), result, target)
}

impl<'a> Program<'a> {
    fn binary_of(&mut self, op: BinaryOp, a: Operand<'a>, b: Operand<'a>) -> Result<Term> {
        // ND4J refuses shapes that do not broadcast with another class of exception in a comparison.
        let reclassify = |error: Error| match op.typing() {
            Typing::Predicate => error.with_kind(ErrorKind::Argument),
            _ => error,
        };
        let (a, b) = (self.operand(a)?, self.operand(b).map_err(reclassify)?);
        self.binary(op, a, b)
    }
}

/// A new array that has `yes` where `mask` is not zero and `no` elsewhere, broadcasting.
pub fn select(mask: &Array, yes: Operand<'_>, no: Operand<'_>) -> Result<Array> {
    let mut program = Program::default();
    let (yes, no, mask) = (program.operand(yes)?, program.operand(no)?, program.operand(mask.into())?);
    let result = program.select(mask, yes, no)?;
    program.to_array(result)
}

/// The view of `vector` that broadcasts to every row of `matrix`, or to every column if `columns` is set.
pub fn along_vector(matrix: &Array, vector: &Array, columns: bool) -> Result<Array> {
    if vector.len() == 1 {
        return vector.reshaped(&[], Order::C);
    }
    let (line, len) = match (matrix.shape(), columns) {
        (&[rows, _], true) => ("column", rows),
        (&[len], _) => (if columns { "column" } else { "row" }, len),
        (&[_, len], false) => ("row", len),
        (shape, _) => fail!(
            State,
            "the shape {shape:?} is not a matrix. At rank {}, broadcast with the plain operation.",
            shape.len()
        ),
    };
    let upright = if columns { [len, 1] } else { [1, len] };
    ensure!(
        vector.shape() == [len] || vector.shape() == upright,
        State,
        "a {line} vector for the shape {:?} has the shape [{len}] or {upright:?}, not {:?}.",
        matrix.shape(),
        vector.shape()
    );
    if matrix.rank() == 2 { vector.reshaped(&upright, Order::C) } else { vector.reshaped(&[len], Order::C) }
}
