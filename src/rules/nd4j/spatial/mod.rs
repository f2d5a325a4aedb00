//! The rules of convolution, pooling and images: ND4J's integer arguments, its layouts, and the shapes that fit them.
//!
//! A rule for shapes takes sizes of which some may be -1, for open, so that graphs and kernels share it.

pub mod blocks;
mod convolution;
pub mod images;
mod normalization;
mod patches;
mod pooling;
mod sliding;

pub use convolution::{Convolution, Filtering};
pub use normalization::{Normalization, response};
pub use patches::{Columns, Dilation, Patches};
pub use pooling::{Pooling, adaptive_pool, adaptive_pool_gradient, adaptive_pool_shape};
pub use sliding::sizes_of;
