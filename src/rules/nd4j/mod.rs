//! ND4J's rules, which `INDArray`, `Nd4j` and their kin follow.

mod arrange;
mod blas;
mod condition;
mod digits;
mod elementwise;
mod equality;
pub mod flat;
mod formulas;
pub mod fusion;
mod lanes;
mod mixed;
mod numbers;
mod principal;
mod products;
mod reductions;
mod scatter;
pub mod sparse;
pub mod spatial;
mod types;
mod views;

pub use arrange::*;
pub use blas::*;
pub use condition::*;
pub use digits::*;
pub use elementwise::*;
pub use equality::*;
pub use formulas::*;
pub use lanes::*;
pub use numbers::*;
pub use principal::*;
pub use products::*;
pub use reductions::*;
pub use scatter::*;
pub use types::*;
pub use views::*;
