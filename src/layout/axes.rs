//! Checks on the shapes, axes and indices that callers give.

use super::{Dims, element_count};
use crate::Result;

/// A caller's shape, refused if an extent is negative or the whole is past a limit.
pub fn checked_shape(shape: &[i64]) -> Result<Dims> {
    ensure!(shape.iter().all(|&extent| extent >= 0), Argument, "the shape {shape:?} has a negative size.");
    let shape: Dims = shape.iter().map(|&extent| extent as usize).collect();
    element_count(&shape)?;
    Ok(shape)
}

#[inline]
fn count_from_either_end(index: i64, extent: usize) -> Option<usize> {
    let resolved = if index < 0 { index + extent as i64 } else { index };
    usize::try_from(resolved).ok().filter(|&resolved| resolved < extent)
}

/// A caller's axis; negative ones count from the last.
#[inline]
pub fn resolve_axis(axis: i64, rank: usize) -> Result<usize> {
    count_from_either_end(axis, rank).ok_or_else(|| match rank {
        0 => error!(Argument, "there is no axis {axis}: an array of rank 0 has no axes."),
        _ => error!(Argument, "there is no axis {axis} at rank {rank}. Use -{rank} to {}.", rank - 1),
    })
}

/// A caller's index along `axis` of `shape`; negative ones count from the end.
#[inline]
pub fn resolve_index(index: i64, axis: usize, shape: &[usize]) -> Result<usize> {
    count_from_either_end(index, shape[axis]).ok_or_else(|| {
        error!(Argument, "index {index} is outside axis {axis} of the shape {shape:?}, whose size is {}.", shape[axis])
    })
}

/// The shape that both operands stretch to, by NumPy's rule.
pub fn broadcast_shapes(left: &[usize], right: &[usize]) -> Result<Dims> {
    let (long, short) = if left.len() >= right.len() { (left, right) } else { (right, left) };
    let mut shape = Dims::from_slice(long);
    for (extent, &other) in shape.iter_mut().rev().zip(short.iter().rev()) {
        if *extent == 1 {
            *extent = other;
        }
        ensure!(
            other == 1 || other == *extent,
            State,
            "the shapes {left:?} and {right:?} do not broadcast: counted from the last axis, sizes must be equal or 1."
        );
    }
    element_count(&shape)?;
    Ok(shape)
}

/// Some of an array's axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AxisSet(u64);

impl FromIterator<usize> for AxisSet {
    fn from_iter<I: IntoIterator<Item = usize>>(axes: I) -> Self {
        Self(axes.into_iter().fold(0, |set, axis| set | 1 << axis))
    }
}

impl AxisSet {
    /// A caller's axes, with repeats dropped.
    #[inline]
    pub fn resolve(axes: &[i64], rank: usize) -> Result<Self> {
        axes.iter().try_fold(Self(0), |set, &axis| Ok(Self(set.0 | 1 << resolve_axis(axis, rank)?)))
    }

    /// Every axis of `rank`.
    #[inline]
    pub fn all(rank: usize) -> Self {
        Self((1 << rank) - 1)
    }

    /// Whether `axis` is in the set.
    #[inline]
    pub fn contains(self, axis: usize) -> bool {
        self.0 >> axis & 1 == 1
    }

    /// The number of elements of `shape` that one setting of the other axes covers.
    pub fn count(self, shape: &[usize]) -> usize {
        (0..shape.len()).filter(|&axis| self.contains(axis)).map(|axis| shape[axis]).product()
    }

    /// `shape` without these axes, or with extent 1 in their place if `keep` is set.
    pub fn reduce(self, shape: &[usize], keep: bool) -> Dims {
        let extent = |axis| if self.contains(axis) { keep.then_some(1) } else { Some(shape[axis]) };
        (0..shape.len()).filter_map(extent).collect()
    }
}
