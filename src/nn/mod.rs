//! The layers of neural networks, and what prepares images for them.

pub mod activation;
pub mod attention;
pub mod batch_norm;
mod benches;
pub mod convolution;
pub mod ctc;
pub mod images;
pub mod labels;
pub mod linear;
pub mod optimiser;
mod output;
pub mod recurrent;
pub mod response;
pub mod rotary;
pub mod row_norm;
pub mod spatial;
mod tile;
mod wide;

pub use output::Finish;
