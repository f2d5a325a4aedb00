//! NumPy 2's rules, which `Np` follows.

pub mod building;
pub mod given;
pub mod indexing;
pub mod joining;
pub mod moving;
pub mod printing;
pub mod sets;
pub mod subscripts;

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
