//! Images, whose channels come last.

use super::super::float_type;
use super::sliding::{OPEN, agree, at_least, extents, sizes_of};
use crate::nn::images::{self, Crops, Recolouring, Resampler};
use crate::nn::spatial::{self, strided};
use crate::ops::arrange::index_values;
use crate::{Array, Order, Result};
use std::ops::Range;

/// The axes of the height and the width, of an image or a batch.
fn plane(x: &[i64]) -> Result<Range<usize>> {
    ensure!(
        matches!(x.len(), 3 | 4),
        Shape,
        "the input has the shape {x:?}, and must be [height, width, channels] or [batch, height, width, channels]."
    );
    Ok(x.len() - 3..x.len() - 1)
}

/// The shape of `x` with another height and width, which may be open.
pub fn resized_shape(x: &[i64], size: [i64; 2]) -> Result<Vec<i64>> {
    let (axes, mut shape) = (plane(x)?, x.to_vec());
    ensure!(!x[axes.clone()].contains(&0), Shape, "the images {x:?} have no pixels.");
    shape[axes].copy_from_slice(&size);
    Ok(shape)
}

/// A height and a width that were given as numbers.
pub fn checked_size(size: [i32; 2]) -> Result<[i64; 2]> {
    at_least(1, "the height and the width", &size).map(|()| size.map(i64::from))
}

/// A height and a width that were given as an array.
pub fn size_in(size: &Array) -> Result<[i64; 2]> {
    ensure!(size.len() == 2, Shape, "the size has the shape {:?}, and must hold a height and a width.", size.shape());
    let values = index_values(size)?;
    ensure!(
        values.iter().all(|value| (1..=i32::MAX.into()).contains(value)),
        Argument,
        "the height and the width are {values:?}, and must be from 1 to 2^31 - 1."
    );
    Ok([values[0], values[1]])
}

/// The largest size within `size` that has the proportions of the images `x`.
pub fn in_proportion(x: &Array, size: [i64; 2]) -> Result<[i64; 2]> {
    let own = &x.shape()[plane(&sizes_of(x))?];
    let scale = (size[0] as f64 / own[0] as f64).min(size[1] as f64 / own[1] as f64);
    Ok([0, 1].map(|axis| ((own[axis] as f64 * scale).round_ties_even() as i64).max(1)))
}

/// A new array of the images at `size`.
pub fn resize(x: &Array, size: [i64; 2], resampler: Resampler, antialias: bool) -> Result<Array> {
    let shape = extents(&resized_shape(&sizes_of(x), size)?);
    let maps = |axis: usize| resampler.map(x.shape()[axis], shape[axis], antialias);
    spatial::resample(x, &shape, plane(&sizes_of(x))?, &maps, float_type([x.dtype()]))
}

/// Its gradient, for images of the shape `x`.
pub fn resize_gradient(x: &[usize], resampler: Resampler, antialias: bool, gradient: &Array) -> Result<Array> {
    let maps = |axis: usize| resampler.map(x[axis], gradient.shape()[axis], antialias);
    spatial::resample_gradient(gradient, x, plane(&sizes_of(gradient))?, &maps)
}

/// The shape of the middle of `x`.
pub fn middle_shape(x: &[i64], size: [i32; 2]) -> Result<Vec<i64>> {
    let (size, own) = (checked_size(size)?, &x[plane(x)?]);
    ensure!(
        (0..2).all(|axis| own[axis] == OPEN || size[axis] <= own[axis]),
        Shape,
        "the images are {own:?}, and cannot be cropped to {size:?}. Resize or pad them first."
    );
    resized_shape(x, size)
}

/// The view of that middle. An odd margin is halved to the even number, as torchvision does.
pub fn middle(x: &Array, size: [i32; 2]) -> Result<Array> {
    let shape = extents(&middle_shape(&sizes_of(x), size)?);
    plane(&sizes_of(x))?.try_fold(x.clone(), |x, axis| {
        let margin = x.shape()[axis] - shape[axis];
        strided(&x, axis, margin / 2 + usize::from(margin % 4 == 3), shape[axis], 1)
    })
}

/// The gradient of the middle, for images of the shape `x`.
pub fn middle_gradient(x: &[usize], size: [i32; 2], gradient: &Array) -> Result<Array> {
    let whole = Array::zeros(gradient.dtype(), x, Order::C)?;
    middle(&whole, size)?.assign(gradient)?;
    Ok(whole)
}

/// The shape of pixels of three channels after `change`.
pub fn recoloured_shape(x: &[i64], change: Recolouring) -> Result<Vec<i64>> {
    ensure!(
        x.last().is_some_and(|&last| agree(last, 3)),
        Shape,
        "the input has the shape {x:?}, and its last axis must be the 3 channels."
    );
    Ok([&x[..x.len() - 1], &[change.channels() as i64]].concat())
}

/// A new array of them.
pub fn recolour(x: &Array, change: Recolouring) -> Result<Array> {
    recoloured_shape(&sizes_of(x), change)?;
    change.apply(x, float_type([x.dtype()]))
}

/// The shape of images whose contrast is changed.
pub fn contrast_shape(x: &[i64]) -> Result<Vec<i64>> {
    plane(x).map(|_| x.to_vec())
}

/// A new array of them.
pub fn contrast(x: &Array, factor: f64) -> Result<Array> {
    plane(&sizes_of(x))?;
    images::stretch_contrast(x, factor, float_type([x.dtype()]))
}

fn check_boxes(boxes: &[i64], each: &[i64], what: &str) -> Result<()> {
    ensure!(
        matches!((boxes, each), (&[count, sides], &[given]) if agree(sides, 4) && agree(count, given)),
        Shape,
        "the boxes have the shape {boxes:?} and {what} {each:?}. They must be [boxes, 4] and [boxes]."
    );
    Ok(())
}

/// The shape of the crops of `boxes`.
pub fn crops_shape(x: &[i64], boxes: &[i64], owners: &[i64], size: [i64; 2]) -> Result<Vec<i64>> {
    ensure!(x.len() == 4, Shape, "the input has the shape {x:?}, and must be [batch, height, width, channels].");
    check_boxes(boxes, owners, "their images' numbers")?;
    Ok([&boxes[..1], &resized_shape(x, size)?[1..]].concat())
}

/// Those crops, ready to be cut.
pub fn crops(x: &Array, boxes: &Array, owners: &Array, size: &Array) -> Result<Crops> {
    let (size, shape) = (size_in(size)?, x.shape());
    crops_shape(&sizes_of(x), &sizes_of(boxes), &sizes_of(owners), size)?;
    let owner = |number: i64| {
        ensure!(
            (0..shape[0] as i64).contains(&number),
            Argument,
            "a box is of the image {number}, and the batch has {}.",
            shape[0]
        );
        Ok(number as usize)
    };
    Ok(Crops {
        images: [shape[0], shape[1], shape[2], shape[3]],
        boxes: boxes.to_vec()?,
        owners: index_values(owners)?.into_iter().map(owner).collect::<Result<_>>()?,
        size: size.map(|size| size as usize),
    })
}

/// The shape of the boxes that non-maximum suppression keeps, which is open.
pub fn kept_shape(boxes: &[i64], scores: &[i64], most: i32, overlap: f64) -> Result<Vec<i64>> {
    check_boxes(boxes, scores, "the scores").and(at_least(0, "the most boxes to keep", &[most]))?;
    ensure!(
        (0.0..=1.0).contains(&overlap),
        Argument,
        "the threshold of overlap is {overlap}, and must be from 0 to 1."
    );
    ensure!(scores[0] <= i32::MAX.into(), Size, "{} boxes are too many to number in INT.", scores[0]);
    Ok(vec![OPEN])
}

/// A new vector of their numbers.
pub fn kept_boxes(boxes: &Array, scores: &Array, most: i32, overlap: f64, least_score: f64) -> Result<Array> {
    kept_shape(&sizes_of(boxes), &sizes_of(scores), most, overlap)?;
    images::suppress_overlaps(boxes, scores, most as usize, overlap, least_score)
}
