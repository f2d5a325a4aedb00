//! The one strided walk: a layout's positions in a chosen axis order, as runs.

use crate::layout::Dims;
use crate::{Layout, Order};
use smallvec::{SmallVec, smallvec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axis {
    pub extent: usize,
    pub stride: isize,
}

/// The positions of a layout, numbered from 0, with neighbouring axes merged where strides allow.
///
/// Positions are relative to the layout's offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Fastest first, and never empty.
    pub(super) axes: SmallVec<[Axis; 3]>,
}

impl Route {
    /// The route that visits `layout` in logical `order`.
    pub fn logical(layout: &Layout, order: Order) -> Self {
        Self::new(layout, layout.shape(), &order.axes(layout.rank()).collect::<Dims>())
    }

    /// The route through `layout`, broadcast to `shape`, with `axes` listed from slowest to fastest.
    #[inline]
    pub fn new(layout: &Layout, shape: &[usize], axes: &[usize]) -> Self {
        let mut merged = SmallVec::<[Axis; 3]>::new();
        for &axis in axes.iter().rev().filter(|&&axis| shape[axis] != 1) {
            let (extent, stride) = (shape[axis], layout.broadcast_stride(axis, shape.len()));
            match merged.last_mut() {
                Some(faster) if faster.stride.checked_mul(faster.extent as isize) == Some(stride) => {
                    faster.extent *= extent
                }
                _ => merged.push(Axis { extent, stride }),
            }
        }
        if merged.is_empty() {
            merged.push(Axis { extent: 1, stride: 1 });
        }
        Self { axes: merged }
    }

    /// The length of a whole run.
    #[inline]
    pub fn run_len(&self) -> usize {
        self.axes[0].extent
    }

    /// The step inside a run.
    #[inline]
    pub fn run_stride(&self) -> isize {
        self.axes[0].stride
    }

    /// The position of element `number`.
    #[inline]
    pub fn position(&self, mut number: usize) -> isize {
        let Some((slowest, faster)) = self.axes.split_last() else { return 0 };
        let mut position = 0;
        for axis in faster {
            position += (number % axis.extent) as isize * axis.stride;
            number /= axis.extent;
        }
        position + number as isize * slowest.stride
    }

    /// The position of element `start`, if `len` elements lie side by side from there.
    #[inline]
    pub fn contiguous(&self, start: usize, len: usize) -> Option<isize> {
        let in_one_run = || self.axes.len() == 1 || start % self.run_len() + len <= self.run_len();
        (self.run_stride() == 1 && in_one_run()).then(|| self.position(start))
    }

    /// The number of elements after which the positions repeat, if they do.
    #[inline]
    pub(super) fn period(&self) -> Option<usize> {
        let (slowest, faster) = self.axes.split_last()?;
        (slowest.stride == 0).then(|| faster.iter().map(|axis| axis.extent).product())
    }

    /// Calls `visit` with the first position and the length of each run of elements `start..start + len`.
    #[inline]
    pub fn for_each_run(&self, start: usize, mut len: usize, mut visit: impl FnMut(isize, usize)) {
        if len == 0 {
            return;
        }
        let Some((&run, slower)) = self.axes.split_first() else { return };
        let Some((&next, slowest)) = slower.split_first() else {
            return visit(start as isize * run.stride, len);
        };
        let (mut skipped, runs_before) = (start % run.extent, start / run.extent);
        let (mut next_index, mut rest) = (runs_before % next.extent, runs_before / next.extent);
        let mut position = next_index as isize * next.stride;
        let mut indices: Dims = smallvec![0; slowest.len()];
        for (index, axis) in indices.iter_mut().zip(slowest) {
            (*index, rest) = (rest % axis.extent, rest / axis.extent);
            position += *index as isize * axis.stride;
        }
        loop {
            let taken = len.min(run.extent - skipped);
            visit(position + skipped as isize * run.stride, taken);
            (len, skipped) = (len - taken, 0);
            if len == 0 {
                return;
            }
            next_index += 1;
            position += next.stride;
            if next_index < next.extent {
                continue;
            }
            next_index = 0;
            position -= next.extent as isize * next.stride;
            for (index, axis) in indices.iter_mut().zip(slowest) {
                *index += 1;
                position += axis.stride;
                if *index < axis.extent {
                    break;
                }
                *index = 0;
                position -= axis.extent as isize * axis.stride;
            }
        }
    }
}

impl Layout {
    /// Calls `visit` with the buffer position of each element, in logical `order`.
    #[inline]
    pub fn for_each_position(&self, order: Order, mut visit: impl FnMut(usize)) {
        let route = Route::logical(self, order);
        route.for_each_run(0, self.len(), |first, len| {
            (0..len as isize).for_each(|i| visit(self.offset().wrapping_add_signed(first + i * route.run_stride())));
        });
    }
}
