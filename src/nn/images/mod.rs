//! Images: resizing, boxes and colour. The channels are the last axis.

mod boxes;
mod colour;
mod resizing;

pub use boxes::{Crops, suppress_overlaps};
pub use colour::{ColourMap, Recolouring, stretch_contrast};
pub use resizing::Resampler;
