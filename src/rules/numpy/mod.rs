//! NumPy 2's rules, which `Np` follows.

pub mod building;
pub mod given;
pub mod indexing;
pub mod joining;
pub mod moving;
pub mod printing;
pub mod sets;
pub mod subscripts;

mod covariance;
mod elements;
mod elementwise;
mod histograms;
mod quantiles;
mod reductions;
mod running;
mod type_facts;
mod types;

pub mod complex;
pub mod fft;
pub mod linalg;
pub mod norms;
pub mod products;
pub mod random;
pub mod signals;

pub use covariance::*;
pub use elements::*;
pub use elementwise::*;
pub use histograms::*;
pub use quantiles::*;
pub use reductions::*;
pub use running::*;
pub use type_facts::*;
pub use types::*;
