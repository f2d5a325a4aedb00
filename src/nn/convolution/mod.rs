//! Convolutions of one to three dimensions, their transposes and their gradients.
//!
//! Each is a product whose left operand is the input itself, read through offsets, so no matrix of patches is made.
//! Filters are any view of the shape `[groups, depth, height, width, inputs, outputs]`, with the channels of one group.
//! Results are new c-order arrays of the type that is asked for; the 16-bit types are computed in FLOAT.

mod panels;
mod sweep;
mod winograd;

use super::output::{Finish, Output};
use super::spatial::{Frame, Slide, Window, bordered, strided};
use super::wide::Wide;
use crate::layout::{Dims, Index};
use crate::ops::{ReduceOp, Reduction};
use crate::{Array, DType, Order, Result};
use panels::{Bank, pack, unpack};
use sweep::{Places, Sweep};

/// Filters in the form that the kernels read.
pub struct Packed {
    /// The shape of the filters.
    pub shape: Dims,
    /// What [`Packed::new`] made of them.
    pub panels: Array,
}

impl Packed {
    /// For results of `dtype`. Filters that are `reused`, and move one pixel at a time, may be transformed.
    pub fn new(filters: &Array, dtype: DType, reused: bool) -> Result<Self> {
        let panels = match winograd::side(filters.shape()) {
            Some(side) if reused && dtype != DType::Double => winograd::prepare(filters, side)?,
            _ => with_float!(dtype, T => pack::<T>(&with_one_output(filters)?))?,
        };
        Ok(Self { shape: filters.shape().into(), panels })
    }
}

/// How often each input channel is repeated so that filters become depthwise ones with one output.
fn multiplier(filters: &[usize]) -> usize {
    if filters[0] > 1 && filters[4] == 1 && filters[5] < 8 { filters[5] } else { 1 }
}

fn shape_with_one_output(filters: &[usize]) -> Dims {
    let (mut shape, times) = (Dims::from_slice(filters), multiplier(filters));
    (shape[0], shape[5]) = (shape[0] * times, shape[5] / times);
    shape
}

fn with_one_output(filters: &Array) -> Result<Array> {
    if multiplier(filters.shape()) == 1 {
        return Ok(filters.clone());
    }
    filters.view(filters.move_axis(5, 1)?)?.reshaped(&shape_with_one_output(filters.shape()), Order::C)
}

fn with_repeated_channels(volume: Array, times: usize) -> Result<Array> {
    if times == 1 {
        return Ok(volume);
    }
    let spread = volume.select(&[[Index::All; 5].as_slice(), &[Index::NewAxis]].concat())?;
    let spread = volume.view(spread.broadcast_to(&[volume.shape(), &[times]].concat())?)?;
    spread.reshaped(&[&volume.shape()[..4], &[volume.shape()[4] * times]].concat(), Order::C)
}

fn every_pixel(steps: [usize; 5]) -> Places {
    Places { start: 0, steps: [steps[0], steps[1], steps[2], steps[3]] }
}

/// The convolution of `x`, which as in all neural networks does not mirror the filters.
pub fn convolve(x: &Array, filters: &Packed, window: &Window, finish: Finish<'_>, dtype: DType) -> Result<Array> {
    let (frame, batch, channels) = (window.frame, x.shape()[0], filters.shape[0] * filters.shape[5]);
    let shape = frame.shape(batch, window.outputs(), channels);
    if crate::layout::element_count(&shape)? == 0 {
        return Array::zeros(dtype, &shape, Order::C);
    }
    let steps = frame.steps(window.outputs(), channels);
    let volume = with_repeated_channels(frame.volume(x)?, multiplier(&filters.shape))?;
    let bank = Bank::of(&shape_with_one_output(&filters.shape));
    let result = if filters.panels.shape()[4] != filters.shape[3] {
        let (x, packed) = (volume.values::<f32>()?, filters.panels.values::<f32>()?);
        let convolve = if filters.panels.shape()[4] == 4 { winograd::convolve::<4> } else { winograd::convolve::<6> };
        Output::build(&shape, steps[4], finish, |output| convolve(&x, &packed, bank, window, steps, output))
    } else {
        with_float!(filters.panels.dtype(), T => {
            let (source, source_steps) = bordered(&volume, filters.panels.dtype(), window.borders(), bank.slack::<T>())?;
            let sweep = Sweep::new(bank, batch, window.slides, source_steps, 0, every_pixel(steps));
            let (source, packed) = (source.values::<T>()?, filters.panels.values::<T>()?);
            Output::build(&shape, steps[4], finish, |output| sweep.convolve(&source, &packed, output))
        })
    };
    result?.cast(dtype)
}

/// The transpose of [`convolve`]: from an array of its result's shape to one of its input's. It is also its gradient.
pub fn spread(y: &Array, filters: &Array, window: &Window, finish: Finish<'_>, dtype: DType) -> Result<Array> {
    let (frame, times) = (window.frame, multiplier(filters.shape()));
    if times == 1 || finish.bias.is_some() {
        let turned = filters.view(filters.swap_axes(4, 5)?)?;
        return with_float!(dtype, T => spread_in::<T>(y, &turned, window, finish))?.cast(dtype);
    }
    let each = with_float!(dtype, T => spread_in::<T>(y, &with_one_output(filters)?, window, finish))?;
    let (mut shape, axis) = (Dims::from_slice(each.shape()), frame.channel_axis());
    shape[axis] /= times;
    shape.insert(axis + 1, times);
    Reduction::new(ReduceOp::Sum, [axis + 1].into_iter().collect(), false, dtype).of(&each.reshaped(&shape, Order::C)?)
}

/// Along one axis, the inputs that leave one remainder by the stride. The same few taps reach them all.
struct Phase {
    /// As a convolution of the outputs, with those taps in reverse.
    slide: Slide,
    first_tap: usize,
    tap_step: usize,
    /// The output that the last of those taps reads for the first input, counted from `zeros` before the first.
    start: usize,
}

impl Phase {
    fn of(slide: Slide, remainder: usize, zeros: usize) -> Self {
        let Slide { stride, dilation, .. } = slide;
        let place = remainder + slide.before + zeros * stride;
        let mut reaching = (0..slide.taps).filter(|tap| (place - tap * dilation).is_multiple_of(stride));
        let (first, second) = (reaching.next(), reaching.next());
        let (first_tap, tap_step) = (first.unwrap_or(0), second.zip(first).map_or(slide.taps, |(a, b)| a - b));
        let taps = first.map_or(0, |first| (slide.taps - first).div_ceil(tap_step));
        let start = if taps == 0 { 0 } else { (place - (first_tap + (taps - 1) * tap_step) * dilation) / stride };
        let (output, dilation) = ((slide.input - remainder).div_ceil(stride), tap_step * dilation / stride);
        Self { slide: Slide { output, taps, dilation, ..Slide::STILL }, first_tap, tap_step, start }
    }
}

/// `turned` has the outputs of the convolution before its inputs.
fn spread_in<T: Wide>(y: &Array, turned: &Array, window: &Window, finish: Finish<'_>) -> Result<Array> {
    let (frame, slides, bank) = (window.frame, window.slides, Bank::of(turned.shape()));
    let (batch, channels) = (y.shape()[0], bank.groups * bank.outputs);
    let shape = frame.shape(batch, window.inputs(), channels);
    if crate::layout::element_count(&shape)? == 0 {
        return Array::zeros(T::DTYPE, &shape, Order::C);
    }
    let borders = slides.map(|it| {
        let before = ((it.taps - 1) * it.dilation).saturating_sub(it.before).div_ceil(it.stride);
        [before, ((it.input - 1 + it.before) / it.stride + 1).saturating_sub(it.output)]
    });
    let (source, source_steps) = bordered(&frame.volume(y)?, T::DTYPE, borders, bank.slack::<T>())?;
    let (source, steps) = (source.values::<T>()?, frame.steps(window.inputs(), channels));
    let counts = slides.map(|slide| slide.stride.min(slide.input));
    Output::build(&shape, steps[4], finish, |output| {
        for number in 0..counts.iter().product() {
            let remainders = [number / (counts[1] * counts[2]), number / counts[2] % counts[1], number % counts[2]];
            let phases = [0, 1, 2].map(|axis| Phase::of(slides[axis], remainders[axis], borders[axis][0]));
            let (mut taps, mut start, mut target) = (turned.clone(), 0, every_pixel(steps));
            for (axis, phase) in phases.iter().enumerate() {
                taps = strided(&taps, axis + 1, phase.first_tap, phase.slide.taps, phase.tap_step)?;
                start += phase.start * source_steps[axis + 1];
                target.start += remainders[axis] * steps[axis + 1];
                target.steps[axis + 1] *= counts[axis];
            }
            let packed = pack::<T>(&taps.view(taps.flip((1..4).collect()))?)?;
            let sweep = Sweep::new(bank, batch, phases.map(|phase| phase.slide), source_steps, start, target);
            sweep.convolve(&source, &packed.values::<T>()?, output)?;
        }
        Ok(())
    })
}

/// Writes to `filters` their gradient, from the input `x` of [`convolve`] and the gradient of its result.
pub fn correlate(x: &Array, gradient: &Array, window: &Window, filters: &Array) -> Result<()> {
    if gradient.is_empty() {
        return filters.fill(crate::Scalar::Int(0));
    }
    let (frame, times) = (window.frame, multiplier(filters.shape()));
    let (shape, volume) = (shape_with_one_output(filters.shape()), with_repeated_channels(frame.volume(x)?, times)?);
    let bank = Bank::of(&shape);
    // The gradient is read where it lies if its channels come last in memory, whichever axis they are.
    let as_volume = frame.volume(gradient)?;
    let (gradient, frame) = if as_volume.is_dense(Order::C) {
        (&as_volume, Frame { channels_last: true, ..frame })
    } else {
        (gradient, frame)
    };
    let steps = frame.steps(window.outputs(), bank.groups * bank.outputs);
    with_float!(filters.dtype(), T => {
        let (source, source_steps) = bordered(&volume, <T as crate::Element>::DTYPE, window.borders(), bank.slack::<T>())?;
        let sweep = Sweep::new(bank, x.shape()[0], window.slides, source_steps, 0, every_pixel(steps));
        let packed = sweep.correlate(&source.values::<T>()?, &gradient.values::<T>()?, steps[4])?;
        if times == 1 {
            return unpack::<T>(&packed, filters);
        }
        let (each, filters) = (Array::unfilled(packed.dtype(), &shape, Order::C)?, filters.view(filters.move_axis(5, 1)?)?);
        unpack::<T>(&packed, &each)?;
        filters.assign(&each.reshaped(filters.shape(), Order::C)?)
    })
}
