//! Upsampling, and the moves between space, depth and the batch.

use super::sliding::{OPEN, at_least, check_rank, layout_name, sizes_of, times};
use crate::nn::spatial::{self, Frame};
use crate::{Array, Result};

/// ND4J's upsampling2d and upsampling3d.
pub struct Upsampling {
    frame: Frame,
    scales: Vec<usize>,
}

impl Upsampling {
    /// A scale for each spatial axis.
    pub fn new(scales: &[i32], channels_first: i32) -> Result<Self> {
        at_least(1, "the scales", scales)?;
        let frame = Frame { spatial: scales.len(), channels_last: channels_first == 0 };
        Ok(Self { frame, scales: scales.iter().map(|&scale| scale as usize).collect() })
    }

    /// The shape of the result.
    pub fn shape(&self, x: &[i64]) -> Result<Vec<i64>> {
        check_rank(self.frame, x)?;
        let mut shape = x.to_vec();
        self.frame
            .spatial_axes()
            .zip(&self.scales)
            .for_each(|(axis, &scale)| shape[axis] = times(x[axis], scale as i64));
        Ok(shape)
    }

    /// A new array.
    pub fn of(&self, x: &Array) -> Result<Array> {
        check_rank(self.frame, &sizes_of(x))?;
        spatial::upsample(x, self.frame, &self.scales)
    }

    /// The gradient for an input of the shape `x`.
    pub fn gradient(&self, x: &[usize], gradient: &Array) -> Result<Array> {
        spatial::sum_blocks(gradient, x, self.frame, &self.scales)
    }
}

fn divided(size: i64, divisor: i64, what: &str, x: &[i64], frame: Frame) -> Result<i64> {
    ensure!(
        size == OPEN || size % divisor == 0,
        Shape,
        "{what} of {size} must be a multiple of {divisor}. The input {x:?} is read as {}.",
        layout_name(frame)
    );
    Ok(if size == OPEN { OPEN } else { size / divisor })
}

/// ND4J's spaceToDepth and depthToSpace.
pub struct DepthMove {
    /// The side of a block.
    pub side: i32,
    /// Whether images are NHWC.
    pub channels_last: bool,
    /// Whether the blocks become channels, and not the reverse.
    pub gathers: bool,
}

impl DepthMove {
    fn frame(&self) -> Frame {
        Frame { spatial: 2, channels_last: self.channels_last }
    }

    /// The shape of the result.
    pub fn shape(&self, x: &[i64]) -> Result<Vec<i64>> {
        let (frame, side, mut shape) = (self.frame(), i64::from(self.side), x.to_vec());
        check_rank(frame, x).and(at_least(1, "the block's size", &[self.side]))?;
        for (axis, what) in frame.spatial_axes().zip(["the height", "the width"]) {
            shape[axis] = if self.gathers { divided(x[axis], side, what, x, frame)? } else { times(x[axis], side) };
        }
        let (axis, area) = (frame.channel_axis(), side * side);
        shape[axis] = if self.gathers { times(x[axis], area) } else { divided(x[axis], area, "the depth", x, frame)? };
        Ok(shape)
    }

    /// A new array.
    pub fn of(&self, x: &Array) -> Result<Array> {
        self.shape(&sizes_of(x))?;
        (if self.gathers { spatial::space_to_depth } else { spatial::depth_to_space })(
            x,
            self.frame(),
            self.side as usize,
        )
    }
}

/// ND4J's spaceToBatch and batchToSpace, on images whose channels come last.
#[derive(Clone, Copy)]
pub struct BatchMove<'a> {
    /// The height and the width of a block.
    pub block: &'a [i32],
    /// Before and after the height, and before and after the width.
    pub borders: [&'a [i32]; 2],
    /// Whether the blocks go to the batch, and not the reverse.
    pub gathers: bool,
}

impl BatchMove<'_> {
    /// The shape of the result.
    pub fn shape(&self, x: &[i64]) -> Result<Vec<i64>> {
        let (frame, Self { block, borders, gathers }, mut shape) =
            (Frame { spatial: 2, channels_last: true }, *self, x.to_vec());
        ensure!(
            [block, borders[0], borders[1]].iter().all(|pair| pair.len() == 2),
            Argument,
            "the block is {block:?} and the borders {borders:?}. Give a height and a width, and for each a border before and after."
        );
        check_rank(frame, x).and(at_least(1, "the block's sizes", block)).and(at_least(
            0,
            "the borders",
            &borders.concat(),
        ))?;
        for (number, what) in
            ["the padded height", "the padded width"].into_iter().enumerate().filter(|it| x[it.0 + 1] != OPEN)
        {
            let (size, side) = (x[number + 1], i64::from(block[number]));
            let border = i64::from(borders[number][0]) + i64::from(borders[number][1]);
            ensure!(
                gathers || border <= times(size, side),
                Shape,
                "{:?} cannot be cut from a size of {}.",
                borders[number],
                times(size, side)
            );
            shape[number + 1] = if gathers {
                divided(size.saturating_add(border), side, what, x, frame)?
            } else {
                times(size, side) - border
            };
        }
        let area = i64::from(block[0]) * i64::from(block[1]);
        shape[0] = if gathers { times(x[0], area) } else { divided(x[0], area, "the batch", x, frame)? };
        Ok(shape)
    }

    /// A new array.
    pub fn of(&self, x: &Array) -> Result<Array> {
        self.shape(&sizes_of(x))?;
        let (block, borders) =
            ([0, 1].map(|it| self.block[it] as usize), [0, 1, 2, 3].map(|it| self.borders[it / 2][it % 2] as usize));
        (if self.gathers { spatial::space_to_batch } else { spatial::batch_to_space })(x, block, borders)
    }
}
