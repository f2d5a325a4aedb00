//! The ops that lay out what a window sees, and grey-scale dilation.

use super::super::{float_type, reduce_type};
use super::sliding::{OPEN, Sliding, agree, at_least, check_rank, extents, sizes_of, times};
use crate::nn::spatial::{self, Window};
use crate::ops::ReduceOp;
use crate::{Array, Order, Result};

/// From patches as the kernels have them to `[batch, channel, tap down, tap across, row, column]`, and back.
const TO_COLUMNS: [i64; 6] = [0, 5, 3, 4, 1, 2];
const FROM_COLUMNS: [i64; 6] = [0, 4, 5, 2, 3, 1];

/// ND4J's im2col and col2im, on images whose channels come first.
pub struct Columns(Sliding);

impl Columns {
    /// For im2col, which takes a window's arguments.
    pub fn read(arguments: &[i32]) -> Result<Self> {
        Ok(Self(Sliding::read_sized(2, arguments, 0)?.0))
    }

    /// For col2im, which takes the strides, the padding, the images' height and width, and the dilations; and perhaps
    /// a padding mode. Sizes of -1 are the least that give these `columns`. Also gives the shape of the images.
    pub fn read_reverse(arguments: &[i32], columns: &[i64]) -> Result<(Self, Vec<i64>)> {
        let (&[s_h, s_w, p_h, p_w, height, width, d_h, d_w], mode @ ([] | [_])) =
            arguments.split_at(arguments.len().min(8))
        else {
            fail!(
                Argument,
                "the integer arguments are {arguments:?}. Give the strides, padding, height, width and dilations."
            )
        };
        ensure!(
            columns.len() == 6 && !columns[2..].contains(&0),
            Shape,
            "the columns have the shape {columns:?}, and must be [batch, channels, window height, window width, rows, columns], with some patches."
        );
        let mut sliding = Sliding::read(2, &[&[1, 1, s_h, s_w, p_h, p_w, d_h, d_w], mode].concat(), 0)?.0;
        sliding.taps = columns[2..4].to_vec();
        at_least(-1, "the height and the width", &[height, width])?;
        let size = |axis: usize, given: i32| {
            let (places, stride) = (i128::from(columns[axis + 4]), sliding.strides[axis] as i128);
            let least = (places - 1) * stride + sliding.reach(axis) - 2 * sliding.pads[axis] as i128;
            match given {
                0.. => given.into(),
                _ if columns[axis + 4] == OPEN || columns[axis + 2] == OPEN => OPEN,
                _ => (if mode.iter().any(|&mode| mode != 0) { places * stride } else { least })
                    .clamp(0, i64::MAX.into()) as i64,
            }
        };
        let (images, this) = (vec![columns[0], columns[1], size(0, height), size(1, width)], Self(sliding.clone()));
        let needed = this.shape(&images)?;
        ensure!(
            needed.iter().zip(columns).all(|(&needed, &given)| agree(needed, given)),
            Shape,
            "images of the shape {images:?} have the columns {needed:?}, not {columns:?}."
        );
        Ok((this, images))
    }

    /// The shape of the columns of `x`.
    pub fn shape(&self, x: &[i64]) -> Result<Vec<i64>> {
        let places = self.0.shape(x)?;
        Ok([&places[..2], &self.0.taps, &places[2..]].concat())
    }

    /// A new array of them.
    pub fn of(&self, x: &Array) -> Result<Array> {
        let patches = spatial::patches(x, &self.0.window(&sizes_of(x))?)?;
        patches.view(patches.permute(&TO_COLUMNS)?)?.dup(Order::C)
    }

    /// New images of the shape `images`, to which each of the `columns` is added.
    pub fn added(&self, columns: &Array, images: &[i64]) -> Result<Array> {
        let patches = columns.view(columns.permute(&FROM_COLUMNS)?)?;
        spatial::add_patches(&patches, &self.0.window(images)?, reduce_type(ReduceOp::Sum, columns.dtype()))
    }
}

/// TensorFlow's arguments, for images whose channels come last.
fn sliding(taps: [i32; 2], strides: &[i32], rates: &[i32], same: bool) -> Result<Sliding> {
    ensure!(
        strides.len() == 2 && rates.len() == 2,
        Argument,
        "the strides are {strides:?} and the rates {rates:?}. Give two of each: for the height and the width."
    );
    Sliding::read_sized(2, &[&taps, strides, &[0, 0], rates, &[same.into()]].concat(), 0)?.0.in_format(&[1], 0)
}

/// ND4J's extractImagePatches.
pub struct Patches(Sliding);

impl Patches {
    /// Takes the window's sizes, the strides, the rates, and 1 for the same mode.
    pub fn read(arguments: &[i32]) -> Result<Self> {
        let &[k_h, k_w, s_h, s_w, r_h, r_w, same] = arguments else {
            fail!(
                Argument,
                "the integer arguments are {arguments:?}. Give two each of sizes, strides and rates, and the same mode."
            )
        };
        Ok(Self(sliding([k_h, k_w], &[s_h, s_w], &[r_h, r_w], same != 0)?))
    }

    /// The shape of the result.
    pub fn shape(&self, x: &[i64]) -> Result<Vec<i64>> {
        let mut shape = self.0.shape(x)?;
        shape[3] = self.0.taps.iter().copied().fold(x[3], times);
        Ok(shape)
    }

    /// A new array with a pixel for each patch.
    pub fn of(&self, x: &Array) -> Result<Array> {
        let shape = extents(&self.shape(&sizes_of(x))?);
        spatial::patches(x, &self.0.window(&sizes_of(x))?)?.dup(Order::C)?.reshaped(&shape, Order::C)
    }

    /// The gradient for an input of the shape `x`.
    pub fn gradient(&self, x: &[i64], gradient: &Array) -> Result<Array> {
        let shape = [&gradient.shape()[..3], &extents(&self.0.taps), &[x[3] as usize]].concat();
        spatial::add_patches(&gradient.reshaped(&shape, Order::C)?, &self.0.window(x)?, gradient.dtype())
    }
}

/// ND4J's dilation2D.
pub struct Dilation(Sliding);

impl Dilation {
    /// With weights of the shape `weights`, over `x`.
    pub fn new(x: &[i64], weights: &[i64], strides: &[i32], rates: &[i32], same: bool) -> Result<Self> {
        let mut sliding = sliding([1, 1], strides, rates, same)?;
        check_rank(sliding.frame, x)?;
        ensure!(
            weights.len() == 3 && !weights[..2].contains(&0) && agree(weights[2], x[3]),
            Shape,
            "the weights have the shape {weights:?}, and must be [height, width, channels] for the NHWC input {x:?}."
        );
        sliding.taps = weights[..2].to_vec();
        Ok(Self(sliding))
    }

    /// The shape of the result.
    pub fn shape(&self, x: &[i64]) -> Result<Vec<i64>> {
        self.0.shape(x)
    }

    fn window(&self, x: &Array) -> Result<Window> {
        self.0.reaching_window(&sizes_of(x))
    }

    /// A new array.
    pub fn of(&self, x: &Array, weights: &Array) -> Result<Array> {
        spatial::dilate(x, weights, &self.window(x)?, float_type([x.dtype(), weights.dtype()]))
    }

    /// The gradients for both operands.
    pub fn gradients(&self, x: &Array, weights: &Array, gradient: &Array) -> Result<[Array; 2]> {
        spatial::dilation_gradients(x, weights, &self.window(x)?, gradient)
    }
}
