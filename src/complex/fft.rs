//! Discrete Fourier transforms of complex values along one axis.

use super::ComplexArray;
use super::plans::{Plan, Precision, plan};
use crate::buffer::reserve;
use crate::layout::resolve_axis;
use crate::walk::threads;
use crate::{Array, Element, Error, Order, Result};
use std::sync::OnceLock;
use tadpole_fft::Complex;

/// Short lanes are transformed together, about so many points at a time.
pub(super) const BATCH_POINTS: usize = 1024;
/// Columns are gathered at least so many at a time, which uses whole cache lines.
const LEAST_COLUMNS: usize = 8;

impl ComplexArray {
    /// A new array of the transforms along `axis`, in this array's order. Only the inverse is scaled, by 1/n.
    pub fn fft(&self, axis: i64, inverse: bool) -> Result<Self> {
        let (rank, order) = (self.shape().len(), self.order());
        let axis = resolve_axis(axis, rank)?;
        let scale = if inverse { 1.0 / self.shape()[axis] as f64 } else { 1.0 };
        let in_memory = if order == Order::C { axis } else { rank - 1 - axis };
        let spectrum = Self { pairs: self.pairs_in(order)? }.transformed(in_memory, inverse, scale)?;
        Self::over_flat(self.shape(), order, |len| spectrum.pairs.reshaped(&[len], Order::C))
    }

    /// The transforms along `axis`, times `scale`, in c order. They take this array's memory if nothing else has it.
    pub fn transformed(self, axis: usize, inverse: bool, scale: f64) -> Result<Self> {
        let (len, inner) = (self.shape()[axis], self.shape()[axis + 1..].iter().product());
        let is_spare = self.pairs.is_standalone() && self.pairs.is_writable() && self.pairs.is_dense(Order::C);
        let mut pairs = if is_spare { self.pairs } else { self.pairs.dup(Order::C)? };
        if !pairs.is_empty() {
            with_float!(pairs.dtype(), T => {
                let work = Work::<T>::new(len, inverse)?;
                match inner {
                    1 => work.rows(pairs.storage_mut(), scale.cast()),
                    _ => work.columns(pairs.storage_mut(), inner, scale.cast()),
                }
                work.finish()
            })?;
        }
        Ok(Self { pairs })
    }
}

/// A plan that threads share, and the first failure of any of them.
pub(super) struct Work<T> {
    pub plan: Plan<T>,
    failure: OnceLock<Error>,
}

impl<T: Precision> Work<T> {
    pub fn new(len: usize, inverse: bool) -> Result<Self> {
        Ok(Self { plan: plan(len, inverse)?, failure: OnceLock::new() })
    }

    /// The cost of one transform, in additions.
    pub fn cost(&self) -> usize {
        self.plan.len() * (self.plan.len().ilog2() as usize + 1)
    }

    /// Lends `body` room for so many points, and the plan's scratch.
    pub fn with_room(&self, points: usize, body: impl FnOnce(&mut [Complex<T>], &mut [Complex<T>])) {
        match Array::unfilled(T::DTYPE, &[points + self.plan.get_inplace_scratch_len(), 2], Order::C) {
            Ok(mut memory) => {
                let (room, scratch) = memory.storage_mut().split_at_mut(points);
                body(room, scratch);
            }
            Err(cause) => drop(self.failure.set(cause)),
        }
    }

    pub fn finish(self) -> Result<()> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }

    fn rows(&self, points: &mut [Complex<T>], scale: T) {
        let len = self.plan.len();
        threads::for_each_rows(points, len, self.cost(), |_, lanes| {
            self.with_room(0, |_, scratch| {
                for lanes in lanes.chunks_mut(len * BATCH_POINTS.div_ceil(len)) {
                    self.plan.process_with_scratch(lanes, scratch);
                    if scale != T::one() {
                        lanes.iter_mut().for_each(|point| *point = point.scale(scale));
                    }
                }
            });
        });
    }

    /// Transforms the columns of matrices that are `width` wide. Threads share out matrices, or strips of a few.
    fn columns(&self, points: &mut [Complex<T>], width: usize, scale: T) {
        let (len, cost) = (self.plan.len(), self.cost() * width);
        let together = BATCH_POINTS.div_ceil(len).max(LEAST_COLUMNS).min(width);
        // Lanes a power of two apart would share a cache set.
        let pitch = if len < 128 { len } else { len + 4 };
        let transform = |rows: &mut [&mut [Complex<T>]], room: &mut [Complex<T>], scratch: &mut [Complex<T>]| {
            for first in (0..rows[0].len()).step_by(together) {
                let columns = first..rows[0].len().min(first + together);
                let room = &mut room[..columns.len() * pitch];
                for (i, row) in rows.iter().enumerate() {
                    row[columns.clone()].iter().enumerate().for_each(|(j, &point)| room[j * pitch + i] = point);
                }
                if pitch == len {
                    self.plan.process_with_scratch(room, scratch);
                } else {
                    room.chunks_mut(pitch).for_each(|lane| self.plan.process_with_scratch(&mut lane[..len], scratch));
                }
                for (i, row) in rows.iter_mut().enumerate() {
                    let row = row[columns.clone()].iter_mut().enumerate();
                    row.for_each(|(j, point)| *point = room[j * pitch + i].scale(scale));
                }
            }
        };
        let is_split = cost >= threads::PARALLEL_WORK && points.len() / (len * width) < 4 * threads::count();
        if !is_split {
            return threads::for_each_rows(points, len * width, cost, |_, matrices| {
                let Some(mut rows) = self.list(len) else { return };
                self.with_room(together * pitch, |room, scratch| {
                    for matrix in matrices.chunks_mut(len * width) {
                        rows.clear();
                        rows.extend(matrix.chunks_mut(width));
                        transform(&mut rows, room, scratch);
                    }
                });
            });
        }
        let strip_width = width.div_ceil(4 * threads::count()).next_multiple_of(together);
        for matrix in points.chunks_mut(len * width) {
            let strips = (0..width.div_ceil(strip_width)).map(|_| self.list(len));
            let Some(mut strips) = strips.collect::<Option<Vec<_>>>() else { return };
            for row in matrix.chunks_mut(width) {
                strips.iter_mut().zip(row.chunks_mut(strip_width)).for_each(|(strip, piece)| strip.push(piece));
            }
            threads::for_each_chunk(&mut strips, 1, |_, strip| {
                self.with_room(together * pitch, |room, scratch| transform(&mut strip[0], room, scratch));
            });
        }
    }

    /// An empty list with room for `len` items, if the memory is to be had.
    fn list<U>(&self, len: usize) -> Option<Vec<U>> {
        let mut list = Vec::new();
        reserve(&mut list, len).map_err(|cause| self.failure.set(cause)).ok().map(|()| list)
    }
}
