//! The matrix product, `C = alpha A B + beta C`, over raw strided memory.
//!
//! [`plan`] routes a shape to a kernel and cuts it into tasks, [`blocks`] runs one task, and [`kernels`]
//! lists what each processor has: [`tile`] with [`packing`] or else [`library`], and [`vectors`]. The order in which one
//! element's terms are added depends on the shape and the strides alone, so the thread count never changes a result.
#![allow(unsafe_code)]

mod blocks;
#[cfg(target_arch = "x86_64")]
mod bytes;
mod instructions;
mod kernels;
mod library;
mod operands;
mod packing;
mod plan;
mod prepacked;
mod tile;
mod tiny;
mod vectors;
mod widen;

#[cfg(target_arch = "x86_64")]
pub(super) use bytes::byte_dots;
pub(crate) use kernels::Factor;
pub(super) use operands::{Matrix, Product};
pub(crate) use prepacked::Prepacked;
pub(crate) use widen::{Narrow, streaming};

use crate::walk::threads;
use crate::{Array, DType, Order, Result};
use fearless_simd::Level;
use kernels::Kernels;
use plan::Plan;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Computes `count` products that differ only in where they start: `offsets` gives, for each, how
/// many elements A, B and C lie from those of `first`.
///
/// # Safety
/// Every element of each A and B must be readable and of each C writable, and no element of a C may
/// be another element of any of the matrices.
pub(super) unsafe fn multiply<T: Factor>(
    level: Level,
    first: Product<T>,
    count: usize,
    offsets: &(dyn Fn(usize) -> [isize; 3] + Sync),
) -> Result<()> {
    if first.rows == 0 || first.columns == 0 || count == 0 {
        return Ok(());
    }
    if count == 1 && tiny::suits(&first) {
        // SAFETY: by the contract.
        unsafe { tiny::multiply(&first) };
        return Ok(());
    }
    let kernels = T::kernels(level);
    let slices = if count == 1 { plan::depth_slices(&first) } else { 1 };
    if slices > 1 {
        // SAFETY: by the contract.
        return unsafe { multiply_in_slices(kernels, first, slices) };
    }
    let member = |index| {
        let mut product = first;
        let [a, b, c] = offsets(index);
        product.a.origin = first.a.origin.wrapping_offset(a);
        product.b.origin = first.b.origin.wrapping_offset(b);
        product.c.origin = first.c.origin.wrapping_offset(c);
        product
    };
    // SAFETY: by the contract.
    unsafe { run(kernels, &first, count, &member) }
}

/// Computes one product of complex numbers, each the pair of its parts. C is not empty.
///
/// # Safety
/// As for [`multiply`].
pub(super) unsafe fn multiply_complex<T: library::Gemm>(product: Product<T>) {
    let plan = Plan::for_library(&product, 1, threads::count());
    share_out(plan.parts(), plan.workers, &|_, tasks| {
        // SAFETY: by the contract, and the tasks' parts of C do not meet.
        tasks.for_each(|task| unsafe { T::gemm(&plan.task(task, &|_| product)) });
    });
}

/// Shares out a long sum with a small result: each slice of the terms gets a C of its own.
///
/// # Safety
/// As for [`multiply`].
unsafe fn multiply_in_slices<T: Factor>(kernels: &Kernels<T>, whole: Product<T>, slices: usize) -> Result<()> {
    let length = whole.depth.div_ceil(slices).next_multiple_of(64);
    let (slices, size) = (whole.depth.div_ceil(length), whole.rows * whole.columns);
    let memory = Array::unfilled(T::DTYPE, &[slices, size], Order::C)?;
    // Rows that are side by side suit the kernels when the long side of C runs along them.
    let (row, column) = if whole.rows > whole.columns { (1, whole.rows) } else { (whole.columns, 1) };
    let sums = Matrix { origin: memory.origin().cast::<T>(), row: row as isize, column: column as isize };
    let slice = |index: usize| {
        let sums = &sums;
        let c = Matrix { origin: sums.origin.wrapping_add(index * size), ..*sums };
        Product { alpha: T::ONE, beta: T::ZERO, c, ..whole.terms(index * length, length) }
    };
    // SAFETY: the slices read parts of A and B, and each writes its own part of `memory`.
    unsafe { run(kernels, &slice(0), slices, &slice) }?;
    let (totals, rest) = {
        // SAFETY: `memory` holds this many elements, and the tasks that wrote them have ended.
        unsafe { std::slice::from_raw_parts_mut(sums.origin, slices * size) }.split_at_mut(size)
    };
    for partial in rest.chunks_exact(size) {
        totals.iter_mut().zip(partial).for_each(|(total, &term)| *total = total.plus(term));
    }
    for i in 0..whole.rows {
        for j in 0..whole.columns {
            // SAFETY: the element lies in C.
            unsafe { whole.finish(i, j, totals[i * row + j * column]) };
        }
    }
    Ok(())
}

/// Room for packing, on the stack, that spares a small product any allocation.
#[repr(align(64))]
struct StackMemory {
    _bytes: [u8; 16 << 10],
}

/// # Safety
/// As for [`multiply`]. Every member has the shape and the strides of `first`, or fewer terms.
unsafe fn run<T: Factor>(
    kernels: &Kernels<T>,
    first: &Product<T>,
    count: usize,
    member: &(dyn Fn(usize) -> Product<T> + Sync),
) -> Result<()> {
    let plan = Plan::new(kernels, first, count, threads::count());
    let bytes = (plan.packed_elements() * size_of::<T>()).next_multiple_of(align_of::<StackMemory>());
    // All working memory is had before C is touched, so that a failure leaves C as it was.
    let heap = if bytes > size_of::<StackMemory>() {
        Some(Array::unfilled(DType::Ubyte, &[plan.workers, bytes], Order::C)?)
    } else {
        None
    };
    let heap_rows = heap.as_ref().map(|heap| Matrix { origin: heap.origin(), row: bytes as isize, column: 1 });
    let tasks = count * plan.parts();
    let compute = |worker: usize, tasks: Range<usize>| {
        let mut stack = MaybeUninit::<StackMemory>::uninit();
        let memory = heap_rows.as_ref().map_or(stack.as_mut_ptr().cast(), |rows| rows.at(worker, 0).cast());
        for task in tasks {
            // SAFETY: the parts of the members' Cs do not meet, and `memory` is this worker's alone.
            unsafe { blocks::compute(kernels, &plan, plan.task(task, member), memory) };
        }
    };
    share_out(tasks, plan.workers, &compute);
    Ok(())
}

/// Gives each worker a stretch of the tasks, and then what others have left of theirs. A repeated
/// product thus tends to find its operands in the same core's cache.
#[inline]
fn share_out(tasks: usize, workers: usize, compute: &(impl Fn(usize, Range<usize>) + Sync)) {
    if workers == 1 {
        return compute(0, 0..tasks);
    }
    let stretch = tasks.div_ceil(workers);
    let claim = stretch.div_ceil(16);
    let next: Vec<_> = (0..workers).map(|worker| AtomicUsize::new(worker * stretch)).collect();
    threads::for_each_task(workers, &|worker| {
        for owner in (worker..workers).chain(0..worker) {
            let end = tasks.min((owner + 1) * stretch);
            loop {
                let start = next[owner].fetch_add(claim, Relaxed);
                if start >= end {
                    break;
                }
                compute(worker, start..end.min(start + claim));
            }
        }
    });
}
