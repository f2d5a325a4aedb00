//! An array's memory along a route: moving blocks between it and contiguous buffers.
#![allow(unsafe_code)]

use super::Route;
use crate::Array;
use crate::simd::vectorized;
use std::ptr;

/// Below this many elements a loop beats a call to `memcpy`.
const SHORT_RUN: usize = 12;

/// A target of this many bytes would only push everything else out of the cache. Miri can only run small ones.
pub(super) const STREAMED_BYTES: usize = if cfg!(miri) { 8 << 10 } else { 24 << 20 };

/// The caller keeps the array alive while an operand is in use.
pub(super) struct Operand {
    pub origin: *mut u8,
    pub width: usize,
    pub route: Route,
}

// SAFETY: an operand is only addresses; those who read and write through it keep their ranges apart.
unsafe impl Sync for Operand {}

impl Operand {
    /// `array` must broadcast to `shape`, and `axes` must be a permutation of the shape's axes.
    #[inline]
    pub fn new(array: &Array, shape: &[usize], axes: &[usize]) -> Self {
        Self { origin: array.origin(), width: array.dtype().width(), route: Route::new(array, shape, axes) }
    }

    /// The address of element `start`, if `len` elements lie side by side from there.
    #[inline]
    pub fn contiguous(&self, start: usize, len: usize) -> Option<*mut u8> {
        self.route.contiguous(start, len).map(|position| self.origin.wrapping_offset(position * self.width as isize))
    }

    /// Copies elements `start..start + len` to `buffer`.
    ///
    /// # Safety
    /// The range is within the route; `buffer` is aligned, has room for it and is apart from the array.
    pub unsafe fn gather(&self, start: usize, len: usize, buffer: *mut u8) {
        let stride = self.route.run_stride();
        with_width!(self.width, T => {
            let mut to = buffer.cast::<T>();
            // SAFETY: the route's positions are the array's elements, and the runs add up to `len`.
            self.route.for_each_run(start, len, #[inline(always)] |position, run| unsafe {
                let from = self.origin.cast::<T>().offset(position);
                match stride {
                    1 if run >= SHORT_RUN => ptr::copy_nonoverlapping(from, to, run),
                    0 if run >= SHORT_RUN => std::slice::from_raw_parts_mut(to, run).fill(*from),
                    // A known stride lets the compiler use shuffles.
                    2 if run >= SHORT_RUN => copy_every::<T, 2>(from, to, run),
                    3 if run >= SHORT_RUN => copy_every::<T, 3>(from, to, run),
                    4 if run >= SHORT_RUN => copy_every::<T, 4>(from, to, run),
                    -1 if run >= SHORT_RUN => (0..run).for_each(|i| *to.add(i) = *from.sub(i)),
                    _ => (0..run).for_each(|i| *to.add(i) = from.offset(i as isize * stride).read_volatile()),
                }
                to = to.add(run);
            })
        })
    }

    /// Copies `buffer` to elements `start..start + len`.
    ///
    /// # Safety
    /// As for [`gather`](Self::gather); the array is writable, and no other thread uses these elements.
    pub unsafe fn scatter(&self, start: usize, len: usize, buffer: *const u8) {
        let stride = self.route.run_stride();
        with_width!(self.width, T => {
            let mut from = buffer.cast::<T>();
            // SAFETY: the route's positions are the array's elements, and the runs add up to `len`.
            self.route.for_each_run(start, len, #[inline(always)] |position, run| unsafe {
                let to = self.origin.cast::<T>().offset(position);
                match stride {
                    1 if run >= SHORT_RUN => ptr::copy_nonoverlapping(from, to, run),
                    _ => (0..run).for_each(|i| to.offset(i as isize * stride).write_volatile(*from.add(i))),
                }
                from = from.add(run);
            })
        })
    }
}

/// # Safety
/// `len` elements `STRIDE` apart are readable at `from`, and `len` side by side are writable at `to`.
#[inline(never)]
unsafe fn copy_every<T: Copy, const STRIDE: usize>(from: *const T, to: *mut T, len: usize) {
    vectorized(
        #[inline(always)]
        move || {
            for i in 0..len {
                // SAFETY: the caller's promise.
                unsafe { *to.add(i) = *from.add(STRIDE * i) }
            }
        },
    );
}

/// Copies past the cache, which saves reading the target first. End with [`finish_streaming`].
///
/// # Safety
/// As for `ptr::copy_nonoverlapping`.
#[inline]
pub(super) unsafe fn stream(from: *const u8, to: *mut u8, bytes: usize) {
    #[cfg(all(target_arch = "x86_64", not(miri)))]
    if to.addr().is_multiple_of(16) && bytes.is_multiple_of(16) {
        use std::arch::x86_64::{_mm_loadu_si128, _mm_stream_si128};
        for at in (0..bytes).step_by(16) {
            // SAFETY: inside both ranges, the target is aligned, and every x86-64 processor has SSE2.
            unsafe { _mm_stream_si128(to.add(at).cast(), _mm_loadu_si128(from.add(at).cast())) }
        }
        return;
    }
    // SAFETY: the caller's promise.
    unsafe { ptr::copy_nonoverlapping(from, to, bytes) }
}

/// Makes this thread's streamed bytes visible to others.
pub(super) fn finish_streaming() {
    #[cfg(all(target_arch = "x86_64", not(miri)))]
    #[allow(unused_unsafe)]
    // SAFETY: every x86-64 processor has SSE.
    unsafe {
        std::arch::x86_64::_mm_sfence();
    }
}
