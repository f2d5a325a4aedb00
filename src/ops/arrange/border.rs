//! Borders of any width that are copied from the array itself.

use super::{Padding, Selection, pad, part};
use crate::buffer::try_vec;
use crate::{Array, Result, Scalar};

/// How an axis goes on past its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    /// With the element at the end.
    Edge,
    /// From the other end.
    Wrap,
    /// Mirrored about the element at the end.
    Reflect,
    /// Mirrored about the end, so that its element appears twice.
    Symmetric,
}

impl Border {
    /// The index inside an axis that stands for `index`.
    fn inside(self, index: i64, extent: i64) -> i64 {
        let mirrored = |period: i64, twice_the_mirror: i64| {
            let at = index.rem_euclid(period.max(1));
            if at < extent { at } else { twice_the_mirror - at }
        };
        match self {
            Self::Edge => index.clamp(0, extent - 1),
            Self::Wrap => index.rem_euclid(extent),
            Self::Reflect => mirrored(2 * extent - 2, 2 * extent - 2),
            Self::Symmetric => mirrored(2 * extent, 2 * extent - 1),
        }
    }
}

/// A new array with a border. `widths` has the widths before and after each axis.
pub fn pad_from_inside(x: &Array, widths: &[i64], border: Border) -> Result<Array> {
    let pairs = widths.as_chunks::<2>().0;
    if let Some(axis) = (0..x.rank()).find(|&axis| x.shape()[axis] == 0 && pairs[axis] != [0, 0]) {
        fail!(Argument, "axis {axis} of the shape {:?} is empty, so only a constant can pad it.", x.shape());
    }
    let padded = pad(x, widths, Padding::Constant, Scalar::Int(0))?;
    // A later axis copies whole slices, and so fills the corners.
    for (axis, &[before, after]) in pairs.iter().enumerate().filter(|_| !x.is_empty()) {
        let extent = x.shape()[axis] as i64;
        for (start, width) in [(0, before as usize), (before + extent, after as usize)] {
            let mut sources = try_vec(0, width)?;
            sources
                .iter_mut()
                .zip(start - before..)
                .for_each(|(source, at)| *source = before + border.inside(at, extent));
            let copied = Selection::along(&padded, axis as i64, &sources, &[width])?.take(&padded)?;
            part(&padded, axis, start as usize, width)?.assign(&copied)?;
        }
    }
    Ok(padded)
}
