//! The layers of neural networks, and what prepares images for them.

pub mod batch_norm;
pub mod convolution;
pub mod images;
pub mod response;
pub mod spatial;
mod wide;
