//! What slides a window over signals, images and volumes, or rearranges their pixels, other than convolution.

mod blocks;
mod dilation;
mod maxima;
mod patches;
mod resample;
mod window;

pub use blocks::{batch_to_space, depth_to_space, space_to_batch, space_to_depth, sum_blocks, upsample};
pub use dilation::{dilate, dilation_gradients};
pub use maxima::{max_pool, max_pool_gradient, max_pool_places};
pub use patches::{add_patches, patches};
pub use resample::{AxisMap, resample, resample_gradient};
pub use window::{Frame, Slide, Window, bordered, strided};
