//! Presents lanes to kernels as contiguous rows or, where that saves a transposition, as columns.

use crate::layout::{AxisSet, Dims};
use crate::walk::threads;
use crate::{Array, DType, Element, Layout, Order, Result};
use std::sync::{Mutex, PoisonError};

/// An array with the lanes' axes moved last, so that in c order each lane is a row.
pub(super) struct Rows {
    pub view: Array,
    /// The elements of one row.
    pub len: usize,
    /// The original axis at each position of `view`.
    axes: Dims,
    /// How many axes lie outside the lanes.
    outer: usize,
    order: Order,
}

impl Rows {
    /// Rows follow each other, and results are laid out, in `order`. With no axes, every element is a row.
    pub fn new(x: &Array, along: AxisSet, order: Order) -> Result<Self> {
        let inside = |axis: &usize| along.contains(*axis);
        let mut axes: Dims = order.axes(x.rank()).filter(|axis| !inside(axis)).collect();
        let outer = axes.len();
        axes.extend((0..x.rank()).filter(inside));
        let view = permuted(x, &axes)?;
        Ok(Self { len: view.shape()[outer..].iter().product(), view, axes, outer, order })
    }

    /// The lanes along `axes`, for a result in `x`'s order.
    pub fn along(x: &Array, axes: AxisSet) -> Result<Self> {
        Self::new(x, axes, x.order())
    }

    /// The shape of the axes outside the lanes, as the view has them.
    pub fn outer_shape(&self) -> &[usize] {
        &self.view.shape()[..self.outer]
    }

    /// `other` broadcast to the original shape, with its axes moved as the view's are.
    pub fn arrange_like(&self, other: &Array, shape: &[usize]) -> Result<Array> {
        permuted(&other.view(other.broadcast_to(shape)?)?, &self.axes)
    }

    /// Puts back the axes of a new c-order array that is arranged as the view is, and gives it a type.
    pub fn restore(&self, arranged: Array, dtype: DType) -> Result<Array> {
        let mut inverse = self.axes.clone();
        for (position, &axis) in self.axes.iter().enumerate() {
            inverse[axis] = position;
        }
        let arranged = arranged.cast(dtype)?;
        let restored = permuted(&arranged, &inverse)?;
        if restored.is_dense(self.order) {
            restored.view(Layout::dense(restored.shape(), self.order)?)
        } else {
            restored.dup(self.order)
        }
    }

    /// An array like the original, from a kernel that gets a first row's number and whole rows from there.
    pub fn map<T: Element>(&self, dtype: DType, cost: usize, kernel: &RowKernel<T>) -> Result<Array> {
        let values = self.view.values::<T>()?;
        let (values, len) = (&*values, self.len);
        let arranged = Array::build(self.view.shape(), Order::C, |out: &mut [T]| {
            threads::for_each_rows(out, len, len.saturating_mul(cost), |first, out| {
                kernel(first, &values[first * len..][..out.len()], out);
            });
            Ok(())
        })?;
        self.restore(arranged, dtype)
    }
}

type RowKernel<'a, T> = dyn Fn(usize, &[T], &mut [T]) + Sync + 'a;

fn permuted(x: &Array, axes: &[usize]) -> Result<Array> {
    if axes.is_sorted() {
        return Ok(x.clone());
    }
    let axes: smallvec::SmallVec<[i64; 4]> = axes.iter().map(|&axis| axis as i64).collect();
    x.view(x.permute(&axes)?)
}

/// [`threads::for_each_rows`] for a body that can fail, as one that allocates can.
pub(super) fn try_for_each_rows<T: Send>(
    items: &mut [T],
    row_len: usize,
    cost: usize,
    body: &(dyn Fn(usize, &mut [T]) -> Result<()> + Sync),
) -> Result<()> {
    if items.is_empty() {
        return Ok(());
    }
    let outcome = Mutex::new(Ok(()));
    threads::for_each_rows(items, row_len, cost, |first, rows| {
        if let Err(error) = body(first, rows) {
            *outcome.lock().unwrap_or_else(PoisonError::into_inner) = Err(error);
        }
    });
    outcome.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// Working memory from the pool, for [`Array::storage_mut`].
pub(super) fn scratch<T: Element>(len: usize) -> Result<Array> {
    Array::unfilled(T::DTYPE, &[len], Order::C)
}

/// The most columns that a column kernel gets at once, so that its totals stay in the fastest cache.
const STRIP: usize = 1024;

/// Neighbouring lanes: for each step along them, the input and the output of all.
pub(super) type Strip<'a, T> = [(&'a [T], &'a mut [T])];

/// Runs `kernel` on strips of lanes that lie side by side in memory, or gives `None` where rows do better.
pub(super) fn map_columns<T: Element>(
    x: &Array,
    along: AxisSet,
    dtype: DType,
    cost: usize,
    kernel: &(dyn Fn(&mut Strip<T>) + Sync),
) -> Result<Option<Array>> {
    // Fewer columns do not fill a vector, and longer lanes would need too long a list of slices.
    const NARROWEST: usize = 16;
    const LONGEST: usize = 1 << 16;
    let order = x.order();
    let mut lane_axes = (0..x.rank()).filter(|&axis| along.contains(axis));
    let (Some(axis), None) = (lane_axes.next(), lane_axes.next()) else { return Ok(None) };
    let len = x.shape()[axis];
    let width: usize = order.axes(x.rank()).rev().take_while(|&a| a != axis).map(|a| x.shape()[a]).product();
    if x.is_empty() || width < NARROWEST || len > LONGEST {
        return Ok(None);
    }

    let source = if order == Order::C { x.clone() } else { x.transposed() };
    let values = source.values::<T>()?;
    let (values, slab) = (&*values, len * width);
    let work = slab.saturating_mul(cost);
    let share_slabs = x.len() / slab < 2 * threads::count() && work >= threads::PARALLEL_WORK;
    let columns = if share_slabs { width.div_ceil(threads::count()).next_multiple_of(NARROWEST) } else { width };
    let columns = columns.min(STRIP);
    let run_slab = |input: &[T], out: &mut [T]| {
        let steps = input.chunks(width).zip(out.chunks_mut(width));
        let steps: Vec<_> = steps.map(|(input, out)| input.chunks(columns).zip(out.chunks_mut(columns))).collect();
        let steps = Mutex::new(steps);
        let run_next_strip = |_| {
            let mut steps = steps.lock().unwrap_or_else(PoisonError::into_inner);
            let mut strip: Vec<_> = steps.iter_mut().filter_map(Iterator::next).collect();
            drop(steps);
            kernel(&mut strip);
        };
        let strips = width.div_ceil(columns);
        if share_slabs { threads::for_each_task(strips, &run_next_strip) } else { (0..strips).for_each(run_next_strip) }
    };
    let result = Array::build(x.shape(), order, |out: &mut [T]| {
        threads::for_each_rows(out, slab, if share_slabs { 0 } else { work }, |first, out| {
            values[first * slab..].chunks(slab).zip(out.chunks_mut(slab)).for_each(|(input, out)| run_slab(input, out));
        });
        Ok(())
    })?;
    result.cast(dtype).map(Some)
}
