//! Blocks of pixels, repeated or moved to the channels or the batch. Results are new arrays of their input's type.

use super::window::{Frame, strided};
use crate::layout::{AxisSet, Dims};
use crate::ops::arrange::{Padding, pad};
use crate::ops::{ReduceOp, Reduction};
use crate::{Array, Order, Result, Scalar};

/// `x`, read as `split`, with those axes in `order`, copied and read as `joined`.
fn shuffled(x: &Array, split: &[usize], order: &[i64], joined: &[usize]) -> Result<Array> {
    let x = x.reshaped(split, Order::C)?;
    x.view(x.permute(order)?)?.dup(Order::C)?.reshaped(joined, Order::C)
}

/// `shape` with one more axis after each spatial one.
fn with_blocks(shape: &[usize], frame: Frame, block: impl Fn(usize) -> usize) -> Dims {
    let mut shape = Dims::from_slice(shape);
    frame.spatial_axes().enumerate().rev().for_each(|(number, axis)| shape.insert(axis + 1, block(number)));
    shape
}

/// Each pixel repeated, `scales` times along the spatial axes.
pub fn upsample(x: &Array, frame: Frame, scales: &[usize]) -> Result<Array> {
    let mut shape = Dims::from_slice(x.shape());
    frame.spatial_axes().zip(scales).for_each(|(axis, &scale)| shape[axis] = shape[axis].saturating_mul(scale));
    let spread = x.reshaped(&with_blocks(x.shape(), frame, |_| 1), Order::C)?;
    let spread = spread.view(spread.broadcast_to(&with_blocks(x.shape(), frame, |number| scales[number]))?)?;
    spread.dup(Order::C)?.reshaped(&shape, Order::C)
}

/// The gradient for the input of [`upsample`], which had `shape`.
pub fn sum_blocks(gradient: &Array, shape: &[usize], frame: Frame, scales: &[usize]) -> Result<Array> {
    let axes: AxisSet = frame.spatial_axes().enumerate().map(|(number, axis)| axis + number + 1).collect();
    let blocks = gradient.reshaped(&with_blocks(shape, frame, |number| scales[number]), Order::C)?;
    Reduction::new(ReduceOp::Sum, axes, false, gradient.dtype()).of(&blocks)
}

fn image_sizes(x: &Array, frame: Frame) -> [usize; 4] {
    let first = frame.spatial_axes().start;
    [0, first, first + 1, frame.channel_axis()].map(|axis| x.shape()[axis])
}

/// Each square of `side`, which divides the height and the width, as one pixel: the channels of one place after another.
pub fn space_to_depth(x: &Array, frame: Frame, side: usize) -> Result<Array> {
    let [n, height, width, c] = image_sizes(x, frame);
    let (h, w) = (height / side, width / side);
    let joined = frame.shape(n, [1, h, w], c.saturating_mul(side * side));
    match frame.channels_last {
        true => shuffled(x, &[n, h, side, w, side, c], &[0, 1, 3, 2, 4, 5], &joined),
        false => shuffled(x, &[n, c, h, side, w, side], &[0, 3, 5, 1, 2, 4], &joined),
    }
}

/// The inverse of [`space_to_depth`].
pub fn depth_to_space(x: &Array, frame: Frame, side: usize) -> Result<Array> {
    let [n, h, w, channels] = image_sizes(x, frame);
    let c = channels / (side * side);
    let joined = frame.shape(n, [1, h.saturating_mul(side), w.saturating_mul(side)], c);
    match frame.channels_last {
        true => shuffled(x, &[n, h, w, side, side, c], &[0, 1, 3, 2, 4, 5], &joined),
        false => shuffled(x, &[n, side, side, c, h, w], &[0, 3, 4, 1, 5, 2], &joined),
    }
}

/// Images with their channels last, padded, as one batch for each place in a block. `borders` are top, bottom, left, right.
pub fn space_to_batch(x: &Array, [high, wide]: [usize; 2], borders: [usize; 4]) -> Result<Array> {
    let widths = [&[0, 0], &borders.map(|width| width as i64)[..], &[0, 0]].concat();
    let x = pad(x, &widths, Padding::Constant, Scalar::Int(0))?;
    let (n, h, w, c) = (x.shape()[0], x.shape()[1] / high, x.shape()[2] / wide, x.shape()[3]);
    shuffled(&x, &[n, h, high, w, wide, c], &[2, 4, 0, 1, 3, 5], &[n.saturating_mul(high * wide), h, w, c])
}

/// The inverse of [`space_to_batch`], which cuts `borders` off.
pub fn batch_to_space(x: &Array, [high, wide]: [usize; 2], [top, bottom, left, right]: [usize; 4]) -> Result<Array> {
    let (n, h, w, c) = (x.shape()[0] / (high * wide), x.shape()[1], x.shape()[2], x.shape()[3]);
    let (height, width) = (h.saturating_mul(high), w.saturating_mul(wide));
    let whole = shuffled(x, &[high, wide, n, h, w, c], &[2, 3, 0, 4, 1, 5], &[n, height, width, c])?;
    if top + bottom + left + right == 0 {
        return Ok(whole);
    }
    strided(&strided(&whole, 1, top, height - top - bottom, 1)?, 2, left, width - left - right, 1)?.dup(Order::C)
}
