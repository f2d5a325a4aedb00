//! Where the channels of an array lie, and how a window slides over its other axes.

use crate::layout::{Dims, Index, element_count};
use crate::{Array, DType, Layout, Order, Result};
use std::ops::Range;

/// The axes of a batch of signals, images or volumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// How many axes are neither the batch nor the channels: 1 to 3.
    pub spatial: usize,
    /// Whether the channels are the last axis, and not the second.
    pub channels_last: bool,
}

impl Frame {
    /// The axis of the channels.
    pub fn channel_axis(self) -> usize {
        if self.channels_last { self.spatial + 1 } else { 1 }
    }

    /// The axes that windows slide along.
    pub fn spatial_axes(self) -> Range<usize> {
        let first = if self.channels_last { 1 } else { 2 };
        first..first + self.spatial
    }

    /// The view `[batch, depth, height, width, channels]`, in which an axis that `x` lacks has the extent 1.
    pub fn volume(self, x: &Array) -> Result<Array> {
        let added = [Index::All, Index::NewAxis, Index::NewAxis];
        x.view(x.move_axis(self.channel_axis() as i64, -1)?.select(&added[..4 - self.spatial])?)
    }

    /// The shape of an array whose volume has these extents.
    pub fn shape(self, batch: usize, sizes: [usize; 3], channels: usize) -> Dims {
        let mut shape: Dims = [batch].into_iter().chain(sizes[3 - self.spatial..].iter().copied()).collect();
        shape.insert(self.channel_axis(), channels);
        shape
    }

    /// The strides of that volume, if the array is dense in c order.
    pub fn steps(self, [depth, height, width]: [usize; 3], channels: usize) -> [usize; 5] {
        let (pixel, channel) = if self.channels_last { (channels, 1) } else { (1, depth * height * width) };
        [depth * height * width * channels, height * width * pixel, width * pixel, pixel, channel]
    }
}

/// A window along one axis. Tap `t` of output `o` reads the input at `o * stride + t * dilation - before`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // The formula above names them.
pub struct Slide {
    pub input: usize,
    pub output: usize,
    pub taps: usize,
    pub stride: usize,
    pub dilation: usize,
    pub before: usize,
}

impl Slide {
    /// Along an axis that is not there.
    pub const STILL: Self = Self { input: 1, output: 1, taps: 1, stride: 1, dilation: 1, before: 0 };

    /// The padding that the last window reaches into.
    pub fn after(&self) -> usize {
        let reach = self.output.saturating_sub(1) * self.stride + (self.taps - 1) * self.dilation + 1;
        reach.saturating_sub(self.before + self.input)
    }

    /// The taps of `output` that read the input and not its padding.
    #[inline]
    pub fn taps_inside(&self, output: usize) -> Range<usize> {
        self.inside(output * self.stride, self.dilation, self.taps)
    }

    /// The outputs whose `tap` reads the input.
    pub fn outputs_inside(&self, tap: usize) -> Range<usize> {
        self.inside(tap * self.dilation, self.stride, self.output)
    }

    #[inline]
    fn inside(&self, start: usize, step: usize, count: usize) -> Range<usize> {
        let first_from = |place: usize| place.saturating_sub(start).div_ceil(step).min(count);
        first_from(self.before)..first_from(self.before + self.input)
    }

    /// Where a tap that is inside reads.
    #[inline]
    pub fn place(&self, output: usize, tap: usize) -> usize {
        output * self.stride + tap * self.dilation - self.before
    }
}

/// A window over a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The axes of the input and of the output.
    pub frame: Frame,
    /// Along the depth, the height and the width.
    pub slides: [Slide; 3],
}

impl Window {
    /// The extents that it slides over.
    pub fn inputs(&self) -> [usize; 3] {
        self.slides.map(|slide| slide.input)
    }

    /// How many places it takes along each axis.
    pub fn outputs(&self) -> [usize; 3] {
        self.slides.map(|slide| slide.output)
    }

    /// The zeros before and after each axis.
    pub fn borders(&self) -> [[usize; 2]; 3] {
        self.slides.map(|slide| [slide.before, slide.after()])
    }
}

/// The view of `count` indices from `start`, `step` apart, along `axis`.
pub fn strided(x: &Array, axis: usize, start: usize, count: usize, step: usize) -> Result<Array> {
    let end = if count == 0 { start } else { start + (count - 1) * step + 1 };
    x.view(x.select_along(axis as i64, Index::Interval { begin: start as i64, step: step as i64, end: end as i64 })?)
}

/// `volume` as `dtype`, dense in c order, with zeros around it. Its memory goes on for `slack` more elements.
///
/// Gives that memory as a vector, and the strides of the volume in it.
pub fn bordered(volume: &Array, dtype: DType, borders: [[usize; 2]; 3], slack: usize) -> Result<(Array, [usize; 5])> {
    let mut shape = Dims::from_slice(volume.shape());
    for (extent, [before, after]) in shape[1..].iter_mut().zip(borders) {
        *extent = extent.saturating_add(before).saturating_add(after);
    }
    let len = element_count(&shape)?;
    let steps = Frame { spatial: 3, channels_last: true }.steps([shape[1], shape[2], shape[3]], shape[4]);
    if &shape[..] == volume.shape() && slack == 0 {
        return Ok((volume.dense(dtype, Order::C)?.reshaped(&[len], Order::C)?, steps));
    }
    let mut memory = Array::unfilled(dtype, &[len + slack], Order::C)?;
    let (rows, rest) = memory.storage_mut::<u8>().split_at_mut(len * dtype.width());
    rest.fill(0);
    let pixel = shape[4] * dtype.width();
    let inside = [0, 1, 2].map(|axis| borders[axis][0]..borders[axis][0] + volume.shape()[axis + 1]);
    for (number, row) in rows.chunks_exact_mut((shape[3] * pixel).max(1)).enumerate() {
        let is_inside = inside[0].contains(&(number / shape[2] % shape[1])) && inside[1].contains(&(number % shape[2]));
        let kept = if is_inside { inside[2].start * pixel..inside[2].end * pixel } else { 0..0 };
        row[..kept.start].fill(0);
        row[kept.end..].fill(0);
    }
    let start = (0..3).map(|axis| borders[axis][0] * steps[axis + 1]).sum();
    memory.view(Layout::new(volume.shape(), &steps.map(|step| step as isize), start, Order::C)?)?.assign(volume)?;
    Ok((memory, steps))
}
