//! What is computed. An op is told its result's type and its axes: `rules` chooses them.

pub mod arrange;
mod copy;
mod elementwise;
pub mod formulas;
pub mod histogram;
pub mod lanes;
mod reduce;
pub mod signals;

pub(crate) use elementwise::Exact;
pub use elementwise::{BinaryOp, Operand, Term, UnaryOp, binary, select, unary};
pub(crate) use elementwise::{GELU_GATE, SELU_FLOOR, SELU_SCALE, Typing, binary_rows, defined, unary_rows};
pub(crate) use reduce::{Core, Typing as ReduceTyping, reduce_rows};
pub use reduce::{NanRank, ReduceOp, Reduction, block_sum, present};
