//! Pooling.

use super::super::float_type;
use super::sliding::{Sliding, at_least, check_rank, choice, extents, layout_name, sizes_of};
use crate::nn::spatial::{self, AxisMap, Frame, Window};
use crate::{Array, Result};

/// A pooling with its arguments.
pub struct Pooling {
    sliding: Sliding,
    counts_padding: bool,
}

impl Pooling {
    /// After the window's arguments come 1 if a mean counts the padding, and the data format.
    pub fn read(spatial: usize, arguments: &[i32]) -> Result<Self> {
        let (sliding, rest) = Sliding::read_sized(spatial, arguments, 2)?;
        let divisor = choice(rest, 0, "the divisor", &["EXCLUDE_PADDING", "INCLUDE_PADDING"])?;
        Ok(Self { sliding: sliding.in_format(rest, 1)?, counts_padding: divisor == 1 })
    }

    /// The shape of the result.
    pub fn shape(&self, x: &[i64]) -> Result<Vec<i64>> {
        self.sliding.shape(x)
    }

    fn window(&self, x: &Array) -> Result<Window> {
        self.sliding.reaching_window(&sizes_of(x))
    }

    /// A new array of the maxima.
    pub fn max(&self, x: &Array) -> Result<Array> {
        spatial::max_pool(x, &self.window(x)?, float_type([x.dtype()]))
    }

    /// A new array of where they lie.
    pub fn places(&self, x: &Array) -> Result<Array> {
        spatial::max_pool_places(x, &self.window(x)?)
    }

    /// The gradient of the maxima.
    pub fn max_gradient(&self, x: &Array, gradient: &Array) -> Result<Array> {
        spatial::max_pool_gradient(x, &self.window(x)?, gradient)
    }

    fn means(&self, window: Window) -> impl Fn(usize) -> Result<AxisMap> {
        move |axis| AxisMap::average(window.slides[axis + 3 - window.frame.spatial_axes().end], self.counts_padding)
    }

    /// A new array of the means.
    pub fn average(&self, x: &Array) -> Result<Array> {
        let (window, shape) = (self.window(x)?, extents(&self.shape(&sizes_of(x))?));
        spatial::resample(x, &shape, window.frame.spatial_axes(), &self.means(window), float_type([x.dtype()]))
    }

    /// The gradient of the means, for an input of the shape `x`.
    pub fn average_gradient(&self, x: &[usize], gradient: &Array) -> Result<Array> {
        let window = self.sliding.window(&x.iter().map(|&extent| extent as i64).collect::<Vec<_>>())?;
        spatial::resample_gradient(gradient, x, window.frame.spatial_axes(), &self.means(window))
    }
}

/// The shape of `x` with `sizes` along its spatial axes.
pub fn adaptive_pool_shape(x: &[i64], sizes: &[i32], channels_last: bool) -> Result<Vec<i64>> {
    ensure!((1..=3).contains(&sizes.len()), Argument, "the sizes are {sizes:?}. Give one to three.");
    let (frame, mut shape) = (Frame { spatial: sizes.len(), channels_last }, x.to_vec());
    check_rank(frame, x).and(at_least(1, "the result's sizes", sizes))?;
    ensure!(
        !x[frame.spatial_axes()].contains(&0),
        Shape,
        "the input {x:?}, read as {}, has no pixels.",
        layout_name(frame)
    );
    frame.spatial_axes().zip(sizes).for_each(|(axis, &size)| shape[axis] = size.into());
    Ok(shape)
}

/// A new array of that shape, of the means of windows that cover `x`.
pub fn adaptive_pool(x: &Array, sizes: &[i32], channels_last: bool) -> Result<Array> {
    let shape = extents(&adaptive_pool_shape(&sizes_of(x), sizes, channels_last)?);
    let axes = Frame { spatial: sizes.len(), channels_last }.spatial_axes();
    spatial::resample(x, &shape, axes, &|axis| AxisMap::adaptive(x.shape()[axis], shape[axis]), float_type([x.dtype()]))
}

/// Its gradient, for an input of the shape `x`.
pub fn adaptive_pool_gradient(x: &[usize], channels_last: bool, gradient: &Array) -> Result<Array> {
    let (axes, shape) = (Frame { spatial: x.len() - 2, channels_last }.spatial_axes(), gradient.shape());
    spatial::resample_gradient(gradient, x, axes, &|axis| AxisMap::adaptive(x[axis], shape[axis]))
}
