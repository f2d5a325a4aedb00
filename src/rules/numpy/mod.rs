//! NumPy 2's rules, which `Np` follows.

mod elementwise;
mod types;

pub mod complex;
pub mod fft;
pub mod linalg;
pub mod norms;
pub mod products;
pub mod random;
pub mod signals;

pub use elementwise::*;
pub use types::*;
