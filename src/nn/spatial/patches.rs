//! The patches that a window sees, as an array, and the sum that is its transpose.

use super::window::{Window, bordered, strided};
use crate::ops::BinaryOp;
use crate::walk::Program;
use crate::{Array, DType, Layout, Order, Result};

/// The patches of a batch of images: `[batch, row, column, tap down, tap across, channel]`, with zeros for the padding.
///
/// It is a view, of `x` or of a padded copy, whose elements overlap.
pub fn patches(x: &Array, window: &Window) -> Result<Array> {
    let volume = window.frame.volume(x)?;
    let (memory, steps) = bordered(&volume, x.dtype(), window.borders(), 0)?;
    let [_, down, across] = window.slides;
    let shape = [x.shape()[0], down.output, across.output, down.taps, across.taps, volume.shape()[4]];
    let factors = [1, down.stride, across.stride, down.dilation, across.dilation, 1];
    let stride =
        |axis: usize| if shape[axis] > 1 { (steps[[0, 2, 3, 2, 3, 4][axis]] * factors[axis]) as isize } else { 0 };
    memory.view(Layout::new(&shape, &[0, 1, 2, 3, 4, 5].map(stride), memory.offset(), Order::C)?)
}

/// A new batch of images of `dtype`, in which each element of such `patches` is added to the pixel that it stands for.
pub fn add_patches(patches: &Array, window: &Window, dtype: DType) -> Result<Array> {
    let shape = window.frame.shape(patches.shape()[0], window.inputs(), patches.shape()[5]);
    let is_narrow = dtype.is_float() && dtype.width() == 2;
    let sums = Array::zeros(if is_narrow { DType::Float } else { dtype }, &shape, Order::C)?;
    let images = sums.view(sums.move_axis(window.frame.channel_axis() as i64, -1)?)?;
    let taps = if patches.is_empty() { 0 } else { window.slides[1].taps * window.slides[2].taps };
    for tap in (0..taps).map(|tap| [tap / window.slides[2].taps, tap % window.slides[2].taps]) {
        let reached = [0, 1].map(|axis| window.slides[axis + 1].outputs_inside(tap[axis]));
        if reached.iter().any(|outputs| outputs.is_empty()) {
            continue;
        }
        let (mut part, mut target) = (patches.clone(), images.clone());
        for (axis, outputs) in reached.into_iter().enumerate() {
            let slide = window.slides[axis + 1];
            part = strided(&strided(&part, axis + 3, tap[axis], 1, 1)?, axis + 1, outputs.start, outputs.len(), 1)?;
            target = strided(&target, axis + 1, slide.place(outputs.start, tap[axis]), outputs.len(), slide.stride)?;
        }
        let (part, mut program) = (part.reshaped(target.shape(), Order::C)?, Program::default());
        let (before, added) = (program.operand((&target).into())?, program.operand((&part).into())?);
        let sum = program.binary(BinaryOp::Add, before, added, target.dtype())?;
        program.store(sum, &target)?;
    }
    sums.cast(dtype)
}
