//! Parts of an array that no strides describe: listed indices and coordinates.

use crate::buffer::try_vec;
use crate::layout::{Dims, Index, broadcast_shapes, element_count, resolve_axis, resolve_index};
use crate::walk::{Route, threads};
use crate::{Array, Bool, DType, Element, Layout, Order, Result};
use std::cell::Cell;
use std::ops::Range;

/// Below this many elements a loop beats a call to `memcpy`.
const SHORT_RUN: usize = 4;

/// A private copy of an array of indices, in c order. Floats are taken if they are whole, as older programs have them.
pub fn index_values(indices: &Array) -> Result<Vec<i64>> {
    ensure!(indices.dtype() != DType::Bool, Argument, "the indices are BOOL. Use whole numbers.");
    if indices.dtype().is_float() || indices.dtype() == DType::Uint64 {
        let whole = |value: &&f64| value.fract() == 0.0 && value.abs() < i64::MAX as f64;
        if let Some(value) = indices.values::<f64>()?.iter().find(|value| !whole(value)) {
            fail!(Argument, "{value} is not an index. Use whole numbers within the axis.");
        }
    }
    indices.to_vec()
}

/// Some neighbouring axes of an array, replaced by a list of positions; the axes before and after are kept whole.
pub struct Selection {
    /// The array's layout. Every position that the fields below add up to is one of its elements.
    layout: Layout,
    replaced: Range<usize>,
    picks: Vec<isize>,
    shape: Dims,
}

impl Selection {
    /// Every pick is position 0 until [`Self::advance`] moves it.
    fn new(layout: &Layout, replaced: Range<usize>, picked: &[usize]) -> Result<Self> {
        let (before, after) = (&layout.shape()[..replaced.start], &layout.shape()[replaced.end..]);
        let shape: Dims = before.iter().chain(picked).chain(after).copied().collect();
        element_count(&shape)?;
        Ok(Self { layout: layout.clone(), replaced, picks: try_vec(0, element_count(picked)?)?, shape })
    }

    /// Moves each pick along `axis` by the next of `indices`.
    fn advance(&mut self, axis: usize, indices: impl Iterator<Item = i64>) -> Result<()> {
        let (shape, stride) = (self.layout.shape(), self.layout.strides()[axis]);
        for (pick, index) in self.picks.iter_mut().zip(indices) {
            *pick += resolve_index(index, axis, shape)? as isize * stride;
        }
        Ok(())
    }

    /// `indices`, arranged in `shape`, in place of `axis`.
    pub fn along(layout: &Layout, axis: i64, indices: &[i64], shape: &[usize]) -> Result<Self> {
        let axis = resolve_axis(axis, layout.rank())?;
        let mut selection = Self::new(layout, axis..axis + 1, shape)?;
        assert!(selection.picks.len() == indices.len(), "the indices fill their shape");
        selection.advance(axis, indices.iter().copied())?;
        Ok(selection)
    }

    /// The parts that `indices`, an array for each axis from `first` on, name together once they are broadcast.
    pub fn paired(layout: &Layout, first: usize, indices: &[Array]) -> Result<Self> {
        let picked =
            indices.iter().try_fold(Dims::new(), |shape, indices| broadcast_shapes(&shape, indices.shape()))?;
        let mut selection = Self::new(layout, first..first + indices.len(), &picked)?;
        for (axis, indices) in (first..).zip(indices) {
            selection.advance(axis, index_values(&indices.view(indices.broadcast_to(&picked)?)?)?.into_iter())?;
        }
        Ok(selection)
    }

    /// The parts whose leading indices lie along the last axis of `coordinates`.
    pub fn at(layout: &Layout, coordinates: &Array) -> Result<Self> {
        let Some((&depth, picked)) = coordinates.shape().split_last().filter(|(depth, _)| **depth <= layout.rank())
        else {
            fail!(
                Argument,
                "coordinates of the shape {:?} do not fit the shape {:?}: each may have up to {} indices.",
                coordinates.shape(),
                layout.shape(),
                layout.rank()
            );
        };
        let (mut selection, values) = (Self::new(layout, 0..depth, picked)?, index_values(coordinates)?);
        (0..depth).try_for_each(|axis| selection.advance(axis, values.iter().copied().skip(axis).step_by(depth)))?;
        Ok(selection)
    }

    /// The parts where `mask`, which has the shape of the leading axes, is true.
    pub fn masked(layout: &Layout, mask: &Array) -> Result<Self> {
        ensure!(
            layout.shape().starts_with(mask.shape()),
            Argument,
            "a mask of the shape {:?} does not match the leading axes of the shape {:?}.",
            mask.shape(),
            layout.shape()
        );
        let (flags, count) = super::mask::private_flags(mask)?;
        let mut selection = Self::new(layout, 0..mask.rank(), &[count])?;
        if count == 0 {
            return Ok(selection);
        }
        let (route, flags) = (Route::logical(&layout.pick_axes(0..mask.rank()), Order::C), flags.values::<Bool>()?);
        let (step, mut flags, mut next) = (route.run_stride(), flags.iter(), 0);
        route.for_each_run(0, mask.len(), |position, run| {
            // Writing every position and moving on only past the kept ones leaves no branch to mispredict.
            for (i, flag) in (0..run as isize).zip(&mut flags) {
                let Some(pick) = selection.picks.get_mut(next) else { break };
                *pick = position + i * step;
                next += usize::from(flag.get());
            }
        });
        Ok(selection)
    }

    /// What `indices` choose, where each of `lists` stands for the [`Index::All`] at its position. Lists cross.
    pub fn crossing(layout: &Layout, indices: &[Index], lists: &[(usize, &[i64])]) -> Result<Self> {
        let view = layout.select(indices)?;
        let axis_of =
            |position| indices.iter().take(position).filter(|index| !matches!(index, Index::Point(_))).count();
        let lists: Vec<(usize, &[i64])> = lists.iter().map(|&(position, list)| (axis_of(position), list)).collect();
        let list_of = |axis| lists.iter().find(|list| list.0 == axis).map(|list| list.1);
        let replaced = lists.first().map_or(0, |list| list.0)..lists.last().map_or(0, |list| list.0 + 1);
        let picked: Dims =
            replaced.clone().map(|axis| list_of(axis).map_or(view.shape()[axis], <[i64]>::len)).collect();
        let mut selection = Self::new(&view, replaced.clone(), &picked)?;
        for (i, axis) in replaced.enumerate() {
            let (list, repeats) = (list_of(axis), picked[i + 1..].iter().product());
            list.into_iter().flatten().try_for_each(|&index| resolve_index(index, axis, view.shape()).map(drop))?;
            let indices = (0..picked[i]).map(|at| list.map_or(at as i64, |list| list[at]));
            selection.advance(axis, indices.flat_map(|index| std::iter::repeat_n(index, repeats)).cycle())?;
        }
        Ok(selection)
    }

    /// The shape of the selected elements.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The routes through the axes before and after the replaced ones, and the length of the latter.
    fn routes(&self) -> (Route, Route, usize) {
        let outer = self.layout.pick_axes(0..self.replaced.start);
        let inner = self.layout.pick_axes(self.replaced.end..self.layout.rank());
        (Route::logical(&outer, Order::C), Route::logical(&inner, Order::C), inner.len())
    }

    /// A new c-order array of the selected elements of `x`, the array whose layout they were selected from.
    pub fn take(&self, x: &Array) -> Result<Array> {
        let mut taken = Array::unfilled(x.dtype(), &self.shape, Order::C)?;
        if !taken.is_empty() {
            let origin = self.layout.offset() - x.span().start;
            with_width!(x.dtype().width(), T => self.copy_out::<T>(&x.span_values()?, origin, taken.storage_mut()));
        }
        Ok(taken)
    }

    fn copy_out<T: Element>(&self, source: &[T], origin: usize, out: &mut [T]) {
        let (outer, inner, len) = self.routes();
        let (step, dense) =
            (inner.run_stride(), len >= SHORT_RUN && inner.contiguous(0, len).is_some() && inner.run_len() == len);
        threads::for_each_rows(out, len, len * size_of::<T>().div_ceil(4) + 2, |first, mut out| {
            let (mut row, mut skipped) = (first / self.picks.len(), first % self.picks.len());
            while !out.is_empty() {
                let (base, picks) = (origin.wrapping_add_signed(outer.position(row)), &self.picks[skipped..]);
                let (head, rest) = out.split_at_mut(out.len().min(picks.len() * len));
                let starts = picks.iter().map(|&pick| base.wrapping_add_signed(pick));
                if len == 1 {
                    head.iter_mut().zip(starts).for_each(|(out, start)| *out = source[start]);
                } else if dense {
                    head.chunks_exact_mut(len)
                        .zip(starts)
                        .for_each(|(out, start)| out.copy_from_slice(&source[start..][..len]));
                } else {
                    for (out, start) in head.chunks_exact_mut(len).zip(starts) {
                        let mut out = out.iter_mut();
                        inner.for_each_run(0, len, |position, run| {
                            (0..run as isize)
                                .zip(&mut out)
                                .for_each(|(i, out)| *out = source[start.wrapping_add_signed(position + i * step)]);
                        });
                    }
                }
                (out, row, skipped) = (rest, row + 1, 0);
            }
        });
    }

    /// Replaces each selected cell by `combine` of it and the next of `values`, in c order.
    pub(super) fn update<T: Copy>(&self, cells: &[Cell<T>], values: &[T], combine: impl Fn(T, T) -> T) {
        let (outer, inner, len) = self.routes();
        if values.is_empty() {
            return;
        }
        let step = inner.run_stride();
        let apply = |cell: &Cell<T>, value: &T| cell.set(combine(cell.get(), *value));
        for (row, values) in values.chunks_exact(len * self.picks.len()).enumerate() {
            let base = self.layout.offset().wrapping_add_signed(outer.position(row));
            let starts = self.picks.iter().map(|&pick| base.wrapping_add_signed(pick));
            if len == 1 {
                starts.zip(values).for_each(|(start, value)| apply(&cells[start], value));
                continue;
            }
            for (start, mut values) in starts.zip(values.chunks_exact(len)) {
                inner.for_each_run(0, len, |position, run| {
                    let (first, (now, later)) = (start.wrapping_add_signed(position), values.split_at(run));
                    if step == 1 {
                        cells[first..][..run].iter().zip(now).for_each(|(cell, value)| apply(cell, value));
                    } else {
                        (0..).zip(now).for_each(|(i, value)| apply(&cells[first.wrapping_add_signed(i * step)], value));
                    }
                    values = later;
                });
            }
        }
    }
}
