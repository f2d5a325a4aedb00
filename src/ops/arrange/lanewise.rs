//! Picking from each lane by indices of its own.

use super::resized;
use crate::layout::{broadcast_shapes, resolve_index};
use crate::walk::{Route, threads};
use crate::{Array, Element, Order, Result};
use std::sync::atomic::{AtomicI64, Ordering};

/// A new c-order array of the elements at `indices` along `axis`. The indices have the rank of `x`, and their other
/// axes broadcast with its own.
pub fn take_in_lanes(x: &Array, indices: &Array, axis: usize) -> Result<Array> {
    let shape = broadcast_shapes(&resized(x.shape(), axis, 1)?, indices.shape())?;
    let mut taken = Array::unfilled(x.dtype(), &shape, Order::C)?;
    if taken.is_empty() {
        return Ok(taken);
    }
    let indices = indices.view(indices.broadcast_to(&shape)?)?;
    let indices = indices.values::<i64>()?;
    ensure!(!x.is_empty(), Argument, "axis {axis} of the shape {:?} has no element to take.", x.shape());
    let lanes = Lanes {
        starts: Route::logical(&x.narrow(axis as i64, 0, 1)?.broadcast_to(&shape)?, Order::C),
        origin: (x.offset() - x.span().start) as isize,
        extent: x.shape()[axis],
        stride: x.strides()[axis],
    };
    let stray = with_width!(x.dtype().width(), T => lanes.take::<T>(&x.span_values()?, &indices, taken.storage_mut()));
    resolve_index(stray, axis, x.shape())?;
    Ok(taken)
}

struct Lanes {
    /// For each element of the result, where its lane starts, counted from `origin`.
    starts: Route,
    origin: isize,
    extent: usize,
    stride: isize,
}

impl Lanes {
    /// Gives an index that is outside its lane, or else 0. Each is checked as it is used, so Java cannot change it between.
    fn take<T: Element>(&self, source: &[T], indices: &[i64], out: &mut [T]) -> i64 {
        let stray = AtomicI64::new(0);
        threads::for_each_rows(out, 1, 4, |first, out| {
            let (&Self { origin, extent, stride, .. }, step, mut done) = (self, self.starts.run_stride(), 0);
            self.starts.for_each_run(first, out.len(), |position, run| {
                let mut start = origin + position;
                for (out, &index) in out[done..][..run].iter_mut().zip(&indices[first + done..]) {
                    let at = (index + ((index >> 63) & extent as i64)) as usize;
                    if at < extent {
                        *out = source[(start + at as isize * stride) as usize];
                    } else {
                        stray.store(index, Ordering::Relaxed);
                    }
                    start += step;
                }
                done += run;
            });
        });
        stray.into_inner()
    }
}
