//! One array made larger: padding, tiling, repeating, and diagonals.

use super::{Selection, part, resized, tri};
use crate::buffer::try_vec;
use crate::layout::{AxisSet, Dims, Strides, element_count, resolve_axis};
use crate::ops::{Operand, select};
use crate::{Array, DType, Layout, Order, Result, Scalar};

table! {
    /// What fills the border of a padded array.
    pub enum Padding {
        /// One value.
        Constant,
        /// The array mirrored about its edge element.
        Reflect,
        /// The array mirrored about its edge, so that the edge element appears twice.
        Symmetric,
    }
}

fn check_counts(what: &str, counts: &[i64]) -> Result<()> {
    match counts.iter().find(|&&count| count < 0) {
        Some(count) => fail!(Argument, "{what} cannot be negative, and one is {count}."),
        None => Ok(()),
    }
}

/// A new array with a border. `widths` has the widths before and after each axis, or one pair for all.
pub fn pad(x: &Array, widths: &[i64], mode: Padding, value: Scalar) -> Result<Array> {
    check_counts("a width", widths)?;
    ensure!(
        widths.len() == 2 || widths.len() == 2 * x.rank(),
        Argument,
        "the widths {widths:?} do not fit the shape {:?}. Give a pair, before and after, for each axis or for all.",
        x.shape()
    );
    let pair = |axis: usize| [0, 1].map(|side| widths[(2 * axis + side) % widths.len()] as usize);
    let shape: Dims =
        (0..x.rank()).map(|axis| pair(axis).into_iter().fold(x.shape()[axis], usize::saturating_add)).collect();
    let edge = usize::from(mode == Padding::Reflect);
    for (axis, room) in x.shape().iter().map(|extent| extent.saturating_sub(edge)).enumerate() {
        ensure!(
            mode == Padding::Constant || pair(axis).iter().all(|&width| width <= room),
            Argument,
            "axis {axis} of the shape {:?} has only {room} elements to mirror, and the widths are {:?}.",
            x.shape(),
            pair(axis)
        );
    }
    let padded = Array::unfilled(x.dtype(), &shape, Order::C)?;
    // The filled block grows one axis at a time, so a mirror finds the corners in place.
    let block = |whole_axes| {
        (whole_axes..x.rank()).try_fold(padded.clone(), |view, axis| part(&view, axis, pair(axis)[0], x.shape()[axis]))
    };
    block(0)?.assign(x)?;
    for axis in 0..x.rank() {
        let (block, [before, after], extent) = (block(axis + 1)?, pair(axis), x.shape()[axis]);
        for (start, width) in [(0, before), (before + extent, after)].into_iter().filter(|side| side.1 > 0) {
            let border = part(&block, axis, start, width)?;
            if mode == Padding::Constant {
                border.fill(value)?;
            } else {
                let source = part(&block, axis, if start == 0 { before + edge } else { start - edge - width }, width)?;
                border.assign(&source.view(source.flip(AxisSet::from_iter([axis])))?)?;
            }
        }
    }
    Ok(padded)
}

/// A new array with `value` before and after one axis.
pub fn extend(x: &Array, axis: i64, before: i64, after: i64, value: Scalar) -> Result<Array> {
    let (axis, mut widths) = (resolve_axis(axis, x.rank())?, vec![0; 2 * x.rank()]);
    (widths[2 * axis], widths[2 * axis + 1]) = (before, after);
    pad(x, &widths, Padding::Constant, value)
}

/// A new array of `shape`, read from `x` along `axes`, each an extent and a stride.
fn unrolled(x: &Array, shape: &[usize], axes: impl Iterator<Item = (usize, isize)>) -> Result<Array> {
    let result = Array::unfilled(x.dtype(), shape, Order::C)?;
    if !result.is_empty() {
        let (extents, strides): (Dims, Strides) = axes.filter(|axis| axis.0 != 1).unzip();
        let source = x.view(Layout::new(&extents, &strides, x.offset(), Order::C)?)?;
        result.view(Layout::dense(&extents, Order::C)?)?.assign(&source)?;
    }
    Ok(result)
}

/// A new array of whole copies of `x`, `counts` of them along the last axes.
pub fn tile(x: &Array, counts: &[i64]) -> Result<Array> {
    check_counts("a number of copies", counts)?;
    let rank = x.rank().max(counts.len());
    let count = |axis: usize| (axis + counts.len()).checked_sub(rank).map_or(1, |i| counts[i] as usize);
    let extent = |axis: usize| (axis + x.rank()).checked_sub(rank).map_or(1, |i| x.shape()[i]);
    let shape: Dims = (0..rank).map(|axis| count(axis).saturating_mul(extent(axis))).collect();
    unrolled(x, &shape, (0..rank).flat_map(|axis| [(count(axis), 0), (extent(axis), x.broadcast_stride(axis, rank))]))
}

/// A new array with each slice along `axis` repeated: by its own count, or all by one.
pub fn repeat(x: &Array, axis: i64, counts: &[i64]) -> Result<Array> {
    check_counts("a number of repeats", counts)?;
    let axis = resolve_axis(axis, x.rank())?;
    let extent = x.shape()[axis];
    if let &[count] = counts {
        let shape = resized(x.shape(), axis, extent.saturating_mul(count as usize))?;
        let copies = |i| (if i == axis { count as usize } else { 1 }, 0);
        return unrolled(x, &shape, (0..x.rank()).flat_map(|i| [(x.shape()[i], x.strides()[i]), copies(i)]));
    }
    ensure!(
        counts.len() == extent,
        Argument,
        "{} counts do not fit axis {axis} of the shape {:?}. Give one, or one for each of its {extent} indices.",
        counts.len(),
        x.shape()
    );
    let total = element_count(&[counts.iter().fold(0usize, |sum, &count| sum.saturating_add(count as usize))])?;
    let mut indices = try_vec(0, total)?;
    let repeated = (0..).zip(counts).flat_map(|(index, &count)| std::iter::repeat_n(index, count as usize));
    indices.iter_mut().zip(repeated).for_each(|(slot, index)| *slot = index);
    Selection::along(x, axis as i64, &indices, &[total])?.take(x)
}

/// A copy with zeros below diagonal `k` of the last two axes.
pub fn upper_triangle(x: &Array, k: i64) -> Result<Array> {
    ensure!(x.rank() >= 2, Argument, "the shape {:?} is not a matrix or a batch of them.", x.shape());
    let below = tri(DType::Bool, &x.shape()[x.rank() - 2..], k.saturating_sub(1))?;
    select(&below, Operand::Number(Scalar::Int(0), x.dtype()), x.into(), x.dtype())
}
