//! Views that rearrange axes: permutations, reversals and broadcasts.

use super::{AxisSet, Dims, Layout, Order, Strides, resolve_axis};
use crate::Result;
use smallvec::smallvec;

impl Layout {
    /// The view of some of the axes, each at most once, in the order given.
    pub(crate) fn pick_axes(&self, axes: impl Iterator<Item = usize>) -> Self {
        let (shape, strides): (Dims, Strides) = axes.map(|axis| (self.shape[axis], self.strides[axis])).unzip();
        let len = shape.iter().product();
        Self { shape, strides, offset: self.offset, len, order: Order::C }.ordered_within(self, false)
    }

    /// With the order that ND4J reports for a part of `whole`: `f` if that is `f`, or if its own strides suggest it.
    pub(crate) fn ordered_within(self, whole: &Self, looks_f: bool) -> Self {
        let has_planes = self.shape.iter().filter(|&&extent| extent > 1).count() > 1;
        let is_f = (self.rank() > 0 && whole.order == Order::F) || (has_planes && looks_f);
        self.with_order(if is_f { Order::F } else { Order::C })
    }

    pub(super) fn strides_never_fall(&self) -> bool {
        self.strides.is_sorted_by_key(|stride| stride.abs())
    }

    /// The view of all axes in another sequence. ND4J reports it as `f` if its strides never fall.
    fn rearranged(&self, axes: Dims) -> Self {
        if axes.is_sorted() {
            return self.clone();
        }
        let view = self.pick_axes(axes.into_iter());
        // There a gapless row or column has the strides [1, 1].
        let is_line = view.rank() == 2 && view.shape.contains(&1) && view.is_dense(Order::F);
        let is_f = view.len > 1 && (is_line || view.strides_never_fall());
        view.with_order(if is_f { Order::F } else { Order::C })
    }

    /// The view whose axis `i` is this one's `axes[i]`.
    pub fn permute(&self, axes: &[i64]) -> Result<Self> {
        let rank = self.rank();
        let resolved = axes.iter().map(|&axis| resolve_axis(axis, rank)).collect::<Result<Dims>>()?;
        ensure!(
            axes.len() == rank && (0..rank).all(|axis| resolved.contains(&axis)),
            Argument,
            "{axes:?} must name each of the {rank} axes of the shape {:?} once.",
            self.shape()
        );
        Ok(self.rearranged(resolved))
    }

    /// The view with the axes in reverse.
    pub fn transpose(&self) -> Self {
        self.rearranged((0..self.rank()).rev().collect())
    }

    /// The view with two axes exchanged.
    pub fn swap_axes(&self, first: i64, second: i64) -> Result<Self> {
        let mut axes: Dims = (0..self.rank()).collect();
        axes.swap(resolve_axis(first, self.rank())?, resolve_axis(second, self.rank())?);
        Ok(self.rearranged(axes))
    }

    /// The view with axis `from` moved to position `to`, and the rest in their order.
    pub fn move_axis(&self, from: i64, to: i64) -> Result<Self> {
        let mut axes: Dims = (0..self.rank()).collect();
        let moved = axes.remove(resolve_axis(from, self.rank())?);
        axes.insert(resolve_axis(to, self.rank())?, moved);
        Ok(self.rearranged(axes))
    }

    /// The view that runs backwards along `axes`.
    pub fn flip(&self, axes: AxisSet) -> Self {
        let mut view = self.clone();
        for axis in (0..self.rank()).filter(|&axis| axes.contains(axis) && self.len > 0 && self.shape[axis] > 1) {
            view.offset = view.offset.wrapping_add_signed((self.shape[axis] - 1) as isize * self.strides[axis]);
            view.strides[axis] = -self.strides[axis];
        }
        view
    }

    /// The view that repeats elements, with stride 0, to fill `shape`.
    pub fn broadcast_to(&self, shape: &[usize]) -> Result<Self> {
        let fits = self.rank() <= shape.len()
            && self.shape.iter().rev().zip(shape.iter().rev()).all(|(&own, &wanted)| own == wanted || own == 1);
        ensure!(
            fits,
            State,
            "the shape {:?} does not broadcast to {shape:?}: counted from the last axis, its sizes must be equal or 1.",
            self.shape()
        );
        let mut strides: Strides = smallvec![0; shape.len()];
        for (axis, stride) in strides.iter_mut().enumerate() {
            *stride = self.broadcast_stride(axis, shape.len());
        }
        Self::new(shape, &strides, self.offset, self.order)
    }

    /// The stride that `axis` has once this layout is broadcast to `rank` axes.
    #[inline]
    pub(crate) fn broadcast_stride(&self, axis: usize, rank: usize) -> isize {
        match (axis + self.rank()).checked_sub(rank) {
            Some(own) if self.shape[own] != 1 => self.strides[own],
            _ => 0,
        }
    }

    /// The view of `axes`, ascending, at the `index`th setting of the others, which are counted row-major and have so many.
    pub(crate) fn tensor_at(&self, mut index: usize, axes: AxisSet) -> Self {
        let mut view = self.pick_axes((0..self.rank()).filter(|&axis| axes.contains(axis)));
        for axis in (0..self.rank()).rev().filter(|&axis| !axes.contains(axis) && self.len > 0) {
            view.offset = view.offset.wrapping_add_signed((index % self.shape[axis]) as isize * self.strides[axis]);
            index /= self.shape[axis];
        }
        let looks_f = view.uniform_stride(Order::F).is_some();
        view.ordered_within(self, looks_f)
    }
}
