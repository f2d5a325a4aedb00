//! Vector code, chosen for the processor at run time.

mod cache;
pub mod halves;
mod level;
pub mod math;
mod vector_math;

pub(crate) use cache::{prefetch, prefetch_far};
pub use level::{available_levels, level, level_name, vectorized};
pub use vector_math::VectorMath;
