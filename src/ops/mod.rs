//! What is computed. An op is told its result's type and its axes: `rules` chooses them.

pub mod arrange;
mod copy;
mod elementwise;
pub mod formulas;
pub mod lanes;
mod reduce;

pub use elementwise::{BinaryOp, Operand, Term, UnaryOp, binary, select, unary};
pub(crate) use elementwise::{Typing, defined};
pub(crate) use reduce::{Core, Typing as ReduceTyping};
pub use reduce::{NanRank, ReduceOp, Reduction};
