//! Views chosen by points, intervals and new axes.

use super::{Dims, Layout, Order, Strides, resolve_axis, resolve_index};
use crate::Result;

/// What to take from one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    /// The whole axis.
    All,
    /// One index, negative from the end; the axis is dropped.
    Point(i64),
    /// Every `step`th index of `begin..end`. Bounds are never clamped.
    Interval {
        /// The first index, negative from the end.
        begin: i64,
        /// The distance between indices, at least 1.
        step: i64,
        /// The end, which is left out, or `i64::MIN` for that of the axis.
        end: i64,
    },
    /// A new axis of extent 1, which uses up none of the array's.
    NewAxis,
}

/// The first index of `axis` that an interval takes, and how many it takes.
pub(crate) fn resolve_interval(
    shape: &[usize],
    axis: usize,
    begin: i64,
    step: i64,
    end: i64,
) -> Result<(usize, usize)> {
    let begin = if begin < 0 { resolve_index(begin, axis, shape)? as i64 } else { begin };
    let end = if end == i64::MIN { shape[axis] as i64 } else { end };
    ensure!(begin <= end, Argument, "the interval from {begin} to {end} ends before it begins.");
    ensure!(step >= 1, Argument, "the interval's step is {step}. Use 1 or more, and flip for a reversed view.");
    ensure!(
        end as usize <= shape[axis],
        State,
        "the interval from {begin} to {end} passes the end of axis {axis} of the shape {:?}.",
        shape
    );
    Ok((if begin < end { begin as usize } else { 0 }, ((end - begin) as usize).div_ceil(step as usize)))
}

impl Index {
    /// The interval of `count` indices from `begin`, `step` apart.
    pub(super) fn counted(begin: i64, step: i64, count: i64) -> Result<Self> {
        ensure!(
            begin >= 0 && count >= 0,
            Argument,
            "the start is {begin} and the size {count}. Neither can be negative."
        );
        let reach = if count == 0 { 0 } else { (count - 1).saturating_mul(step.max(1)).saturating_add(1) };
        Ok(Self::Interval { begin, step, end: begin.saturating_add(reach) })
    }
}

impl Layout {
    /// The view that `indices` choose; axes past the last index are kept whole.
    pub fn select(&self, indices: &[Index]) -> Result<Self> {
        let used = indices.iter().filter(|&&index| index != Index::NewAxis).count();
        ensure!(used <= self.rank(), Argument, "{used} indices are too many for the shape {:?}.", self.shape());
        let (mut shape, mut strides) = (Dims::new(), Strides::new());
        let mut offset = self.offset as isize;
        let mut axis = 0;
        for &index in indices.iter().chain(std::iter::repeat_n(&Index::All, self.rank() - used)) {
            let (first, count, step) = match index {
                Index::NewAxis => {
                    shape.push(1);
                    strides.push(1);
                    continue;
                }
                Index::All => (0, Some(self.shape[axis]), 1),
                Index::Point(point) => (resolve_index(point, axis, self.shape())?, None, 1),
                Index::Interval { begin, step, end } => {
                    let (first, count) = resolve_interval(self.shape(), axis, begin, step, end)?;
                    (first, Some(count), if count > 1 { step as isize } else { 1 })
                }
            };
            offset += first as isize * self.strides[axis];
            if let Some(count) = count {
                shape.push(count);
                strides.push(step * self.strides[axis]);
            }
            axis += 1;
        }
        let view = Self::new(&shape, &strides, offset.max(0) as usize, Order::C)?;
        let looks_f = view.strides_never_fall();
        Ok(view.ordered_within(self, looks_f))
    }

    /// The view that `index` chooses along `axis`, with the other axes whole.
    pub fn select_along(&self, axis: i64, index: Index) -> Result<Self> {
        let mut indices = smallvec::SmallVec::<[Index; 4]>::from_elem(Index::All, resolve_axis(axis, self.rank())?);
        indices.push(index);
        self.select(&indices)
    }

    /// The view of `count` indices from `start` along `axis`.
    pub fn narrow(&self, axis: i64, start: i64, count: i64) -> Result<Self> {
        self.select_along(axis, Index::counted(start, 1, count)?)
    }
}
