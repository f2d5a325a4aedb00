//! Working memory: vectors whose size a caller or a file decides.
//!
//! They count against the memory limit for as long as they live, and a lack of memory is an error
//! where `Vec` would abort the process. They are plain vectors, so it is the allocator that notices
//! when one is freed, and keeps it as a spare.

use super::spares::SPARES;
use super::{ledger, pool};
use crate::Result;
use std::alloc::{GlobalAlloc, Layout, System};
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Smaller vectors are not counted. The list's own nodes must be smaller, as it is locked while they are freed.
const LEAST_COUNTED: usize = 64 << 10;

/// The bytes of each counted vector, by its address.
static COUNTED: Mutex<BTreeMap<usize, usize>> = Mutex::new(BTreeMap::new());

fn counted() -> MutexGuard<'static, BTreeMap<usize, usize>> {
    COUNTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns whether the vector was counted.
#[inline]
fn stop_counting(address: usize, bytes: usize) -> bool {
    bytes >= LEAST_COUNTED && counted().remove(&address).map(ledger::release_working).is_some()
}

struct Watchful;

#[global_allocator]
static ALLOCATOR: Watchful = Watchful;

// SAFETY: all memory is the system allocator's, and a spare is handed out once, for the layout that it was made with.
unsafe impl GlobalAlloc for Watchful {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() >= LEAST_COUNTED
            && let Some(start) = SPARES.take(layout)
        {
            return start;
        }
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, start: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        stop_counting(start.addr(), layout.size());
        // SAFETY: the caller's promise.
        unsafe { System.realloc(start, layout, bytes) }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        let was_counted = stop_counting(start.addr(), layout.size());
        // SAFETY: the caller's promise.
        unsafe { if was_counted { SPARES.keep(start, layout, ledger::room()) } else { System.dealloc(start, layout) } }
    }
}

/// Counts `bytes` at the address that `allocate` gives, or `None` if the system refuses them.
fn count(bytes: usize, allocate: &mut dyn FnMut() -> Option<usize>) -> Result<()> {
    let is_counted = bytes >= LEAST_COUNTED;
    if is_counted {
        ledger::reserve_working(bytes)?;
        pool::shrink_to(ledger::room());
        pool::stay_awake();
    }
    let address = allocate().or_else(|| {
        pool::shrink_to(0);
        allocate()
    });
    match address {
        Some(address) if is_counted => drop(counted().insert(address, bytes)),
        None if is_counted => ledger::release_working(bytes),
        _ => {}
    }
    ensure!(address.is_some(), Memory, "the system refused {bytes} bytes of working memory.");
    Ok(())
}

fn grow<T>(items: &mut Vec<T>, capacity: usize) -> Result<()> {
    stop_counting(items.as_ptr().addr(), items.capacity() * size_of::<T>());
    count(capacity.saturating_mul(size_of::<T>()), &mut || {
        items.try_reserve_exact(capacity - items.len()).ok().map(|()| items.as_ptr().addr())
    })
}

/// An empty vector with room for `capacity` items.
pub(crate) fn with_room<T>(capacity: usize) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    grow(&mut vector, capacity)?;
    Ok(vector)
}

/// Takes a vector that a bounded cache keeps past the call out of the count.
pub(crate) fn cached<T>(items: Vec<T>) -> Vec<T> {
    stop_counting(items.as_ptr().addr(), items.capacity() * size_of::<T>());
    items
}

/// A vector of `len` copies of `value`.
pub fn try_vec<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    try_vec_with(|| value.clone(), len)
}

/// Like [`try_vec`], for items that cannot be cloned.
pub fn try_vec_with<T>(make: impl FnMut() -> T, len: usize) -> Result<Vec<T>> {
    let mut vector = with_room(len)?;
    vector.resize_with(len, make);
    Ok(vector)
}

/// Makes room for `more` items.
#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    // Near the limit, doubling would refuse what fits.
    let spare = items.capacity().min(ledger::room() / 2 / size_of::<T>().max(1));
    grow(items, items.len().saturating_add(more.max(spare).max(items.len() / 16)))
}
