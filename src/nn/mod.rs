//! The layers of neural networks, and what prepares images for them.

pub mod batch_norm;
pub mod convolution;
pub mod ctc;
pub mod images;
pub mod labels;
pub mod recurrent;
pub mod response;
pub mod spatial;
mod wide;
