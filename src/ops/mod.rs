//! What is computed.

pub mod arrange;
mod cast;
mod copy;
mod elementwise;
mod equality;
pub mod flat;
pub mod formulas;
pub mod fusion;
pub mod lanes;
mod reduce;

pub use elementwise::{BinaryOp, Operand, Term, UnaryOp, along_vector, binary, binary_into, select, unary, unary_into};
pub use equality::{equal, hash};
pub use reduce::{ReduceOp, reduce, reduce_to_number};
