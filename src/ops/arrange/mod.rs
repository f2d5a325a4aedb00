//! Operations that make, join and pick elements without computing on them.

mod border;
mod join;
mod lanewise;
mod mask;
mod pad;
mod pixels;
mod ranges;
mod scatter;
mod selection;

pub use border::{Border, pad_from_inside};
pub use join::{common_shape, concat, stack};
pub use lanewise::take_in_lanes;
pub use mask::{compress, fill_where, find, nonzero};
pub use pad::{Padding, extend, pad, repeat, tile, upper_triangle};
pub use pixels::{pack_pixels, unpack_pixels};
pub use ranges::{arange, eye, linspace, progression, tri};
pub use scatter::{ScatterOp, SegmentOp, one_hot, segment};
pub use selection::{Selection, index_values};

use crate::layout::{Dims, element_count};
use crate::{Array, Result};

/// The view of `count` indices from `start` along `axis`.
pub(crate) fn part(x: &Array, axis: usize, start: usize, count: usize) -> Result<Array> {
    x.view(x.narrow(axis as i64, start as i64, count as i64)?)
}

/// `shape` with another extent along `axis`. Sums and products saturate on the way here, and are refused here.
fn resized(shape: &[usize], axis: usize, extent: usize) -> Result<Dims> {
    let mut shape = Dims::from_slice(shape);
    shape[axis] = extent;
    element_count(&shape)?;
    Ok(shape)
}
