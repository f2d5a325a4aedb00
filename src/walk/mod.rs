//! How memory is walked.
//!
//! A [`Program`] is a chain of kernels over broadcast operands. The walker orders and merges the
//! axes, cuts the elements into blocks that fit the cache, gathers strided operands, and spreads the
//! blocks over threads. So a kernel sees only contiguous slices, which is why a view and its copy
//! give the same bits. An eager op is a program of one step; a reduction folds a program's blocks.

mod evaluate;
mod fold;
mod map;
mod operand;
mod program;
mod route;
pub mod threads;
mod transpose;

pub use fold::{Fold, STREAMS};
pub use program::{Call, Kernel, MAX_STEPS, Program, Slot};
pub use route::Route;

/// The most elements that a kernel is given at once.
pub const BLOCK: usize = 1024;
