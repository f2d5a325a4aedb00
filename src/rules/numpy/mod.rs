//! NumPy 2's rules, which `Np` follows.

mod elementwise;
mod types;

pub use elementwise::*;
pub use types::*;
