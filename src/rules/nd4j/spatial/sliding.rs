//! The sizes, strides, padding and dilations of a window, as ND4J's ops take them.

use crate::nn::spatial::{Frame, Slide, Window};
use crate::{Layout, Result};

pub(super) const OPEN: i64 = -1;

/// A real shape, as the rules for shapes take it.
pub fn sizes_of(layout: &Layout) -> Vec<i64> {
    layout.shape().iter().map(|&extent| extent as i64).collect()
}

/// The shape that a rule gave for real sizes.
pub(super) fn extents(sizes: &[i64]) -> Vec<usize> {
    sizes.iter().map(|&size| size as usize).collect()
}

/// Whether two sizes can be the same.
pub(super) fn agree(a: i64, b: i64) -> bool {
    a == b || a == OPEN || b == OPEN
}

/// `a * b`, or open. One that is too large is refused later, as an array's size.
pub(super) fn times(a: i64, b: i64) -> i64 {
    if a == OPEN || b == OPEN { OPEN } else { a.saturating_mul(b) }
}

/// The names of the spatial axes.
pub(super) fn axis_names(spatial: usize) -> &'static [&'static str] {
    &["depth", "height", "width"][3 - spatial..]
}

/// Such as `NCHW [batch, channels, height, width]`.
pub(super) fn layout_name(frame: Frame) -> String {
    let (letters, names) = (&"DHW"[3 - frame.spatial..], axis_names(frame.spatial).join(", "));
    match frame.channels_last {
        true => format!("N{letters}C [batch, {names}, channels]"),
        false => format!("NC{letters} [batch, channels, {names}]"),
    }
}

/// Refuses an input of another rank.
pub(super) fn check_rank(frame: Frame, x: &[i64]) -> Result<()> {
    ensure!(
        x.len() == frame.spatial + 2,
        Shape,
        "the input has the shape {x:?}, and must have {} axes: {}.",
        frame.spatial + 2,
        layout_name(frame)
    );
    Ok(())
}

pub(super) fn at_least(least: i32, what: &str, values: &[i32]) -> Result<()> {
    ensure!(values.iter().all(|&value| value >= least), Argument, "{what} must be {least} or more, not {values:?}.");
    Ok(())
}

/// The argument at `position`, which is 0 if it is left out and names one of `choices`.
pub(super) fn choice(arguments: &[i32], position: usize, what: &str, choices: &[&str]) -> Result<usize> {
    let code = arguments.get(position).copied().unwrap_or(0);
    ensure!(
        (0..choices.len() as i32).contains(&code),
        Argument,
        "{what} is {code}, and must count from 0 in {choices:?}."
    );
    Ok(code as usize)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Padding {
    /// As much on both sides as is given.
    Given,
    /// What gives an output for each stride, with the odd one at the end.
    Same,
    /// The same, but all of it at the start.
    Causal,
}

/// The first arguments of an op: the window's sizes, its strides, padding and dilations, and the mode of padding.
#[derive(Clone)]
pub(super) struct Sliding {
    pub frame: Frame,
    /// -1 where the weights are to tell.
    pub taps: Vec<i64>,
    pub strides: Vec<usize>,
    pub pads: Vec<usize>,
    pub dilations: Vec<usize>,
    pub padding: Padding,
}

impl Sliding {
    /// Reads them, and gives the arguments that follow, of which there may be `more`.
    pub fn read(spatial: usize, arguments: &[i32], more: usize) -> Result<(Self, &[i32])> {
        ensure!(
            (4 * spatial..=4 * spatial + 1 + more).contains(&arguments.len()),
            Argument,
            "the integer arguments are {arguments:?}. Give {spatial} each of sizes, strides, padding and dilations, \
             and at most {} more.",
            more + 1
        );
        let part = |number: usize| &arguments[number * spatial..][..spatial];
        let list = |number: usize, least: i32, what: &str| {
            at_least(least, what, part(number)).map(|()| part(number).iter().map(|&value| value as usize).collect())
        };
        let mode = choice(arguments, 4 * spatial, "the padding mode", &["VALID", "SAME", "CAUSAL"])?;
        let sliding = Self {
            frame: Frame { spatial, channels_last: false },
            taps: part(0).iter().map(|&taps| if taps > 0 { taps.into() } else { OPEN }).collect(),
            strides: list(1, 1, "the strides")?,
            pads: list(2, 0, "the padding")?,
            dilations: list(3, 1, "the dilations")?,
            padding: [Padding::Given, Padding::Same, Padding::Causal][mode],
        };
        Ok((sliding, arguments.get(4 * spatial + 1..).unwrap_or(&[])))
    }

    /// Like [`read`](Self::read), where no weights tell the window's size.
    pub fn read_sized(spatial: usize, arguments: &[i32], more: usize) -> Result<(Self, &[i32])> {
        let read = Self::read(spatial, arguments, more)?;
        at_least(1, "the window's sizes", &arguments[..spatial]).map(|()| read)
    }

    /// With the data format that is at `position` of `arguments`.
    pub fn in_format(mut self, arguments: &[i32], position: usize) -> Result<Self> {
        let formats = ["channels first", "channels last"];
        self.frame.channels_last = choice(arguments, position, "the data format", &formats)? == 1;
        Ok(self)
    }

    /// From the first tap to just past the last.
    pub fn reach(&self, axis: usize) -> i128 {
        (i128::from(self.taps[axis]) - 1) * self.dilations[axis] as i128 + 1
    }

    /// Along a spatial axis of `x`, unless a size is open.
    fn slide(&self, x: &[i64], axis: usize) -> Result<Option<Slide>> {
        let (input, taps) = (x[self.frame.spatial_axes().start + axis], self.taps[axis]);
        if input == OPEN || taps == OPEN {
            return Ok(None);
        }
        let (size, stride, reach) = (i128::from(input), self.strides[axis] as i128, self.reach(axis));
        let strides = (size - 1) / stride;
        let (before, room) = match self.padding {
            Padding::Given => (self.pads[axis] as i128, size + 2 * self.pads[axis] as i128 - reach),
            Padding::Same => ((strides * stride + reach - size).max(0) / 2, size - 1),
            Padding::Causal => (reach - 1, size - 1),
        };
        ensure!(reach + size < 1 << 60, Size, "a window that spans {reach} over {size} is past the limit of 2^60.");
        ensure!(
            room >= 0 && size > 0,
            Shape,
            "the window spans {reach}, and the input's {} is {size} with a padding of {before}. The input {x:?} is read as {}.",
            axis_names(self.frame.spatial)[axis],
            layout_name(self.frame)
        );
        Ok(Some(Slide {
            input: input as usize,
            output: (room / stride + 1) as usize,
            taps: taps as usize,
            stride: self.strides[axis],
            dilation: self.dilations[axis],
            before: before as usize,
        }))
    }

    /// The shape of `x` with a pixel for each place of the window.
    pub fn shape(&self, x: &[i64]) -> Result<Vec<i64>> {
        check_rank(self.frame, x)?;
        let mut shape = x.to_vec();
        for (number, axis) in self.frame.spatial_axes().enumerate() {
            shape[axis] = self.slide(x, number)?.map_or(OPEN, |slide| slide.output as i64);
        }
        Ok(shape)
    }

    /// Over an input of real sizes.
    pub fn window(&self, x: &[i64]) -> Result<Window> {
        check_rank(self.frame, x)?;
        let mut slides = [Slide::STILL; 3];
        for (axis, slide) in slides[3 - self.frame.spatial..].iter_mut().enumerate() {
            *slide = self.slide(x, axis)?.ok_or_else(|| error!(Internal, "a size of {x:?} is open."))?;
        }
        Ok(Window { frame: self.frame, slides })
    }

    /// Like [`window`](Self::window), for an op that has no value for a window that holds only padding.
    pub fn reaching_window(&self, x: &[i64]) -> Result<Window> {
        let window = self.window(x)?;
        for (slide, name) in window.slides.iter().zip(axis_names(3)) {
            // Only a dilation longer than the input can step over it, and which windows do repeats with that period.
            let between =
                if slide.dilation > slide.input && slide.taps > 1 { slide.output.min(slide.dilation) } else { 1 };
            ensure!(
                (0..between).chain([slide.output - 1]).all(|output| !slide.taps_inside(output).is_empty()),
                Shape,
                "along the {name} of {}, a window of {} with the dilation {} lies wholly in the padding of {}. Pad less.",
                slide.input,
                slide.taps,
                slide.dilation,
                slide.before
            );
        }
        Ok(window)
    }
}
