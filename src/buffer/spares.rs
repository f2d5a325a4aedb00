//! A few freed vectors of working memory, kept for the next call.
//!
//! The system's allocator may return a large vector's pages at once, and a loop then spends a third
//! of its time on page faults. Nothing here allocates, as the allocator itself calls it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::NonNull;
use std::sync::{Mutex, MutexGuard, PoisonError};

const MOST_SPARES: usize = 32;
const MOST_BYTES: usize = 64 << 20;

struct Spare {
    start: NonNull<u8>,
    layout: Layout,
}

// SAFETY: a spare is the only owner of its memory and has no tie to a thread.
unsafe impl Send for Spare {}

impl Drop for Spare {
    fn drop(&mut self) {
        // SAFETY: the promise of `keep`'s caller.
        unsafe { System.dealloc(self.start.as_ptr(), self.layout) }
    }
}

/// The newest first.
type Spares = [Option<Spare>; MOST_SPARES];

static SPARES: Mutex<Spares> = Mutex::new([const { None }; MOST_SPARES]);

fn spares() -> MutexGuard<'static, Spares> {
    SPARES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Memory of the system's allocator with this layout, if some was kept.
pub(super) fn take(layout: Layout) -> Option<*mut u8> {
    let mut spares = spares();
    let place = spares.iter().position(|spare| spare.as_ref().is_some_and(|spare| spare.layout == layout))?;
    let spare = std::mem::ManuallyDrop::new(spares[place].take()?);
    spares[place..].rotate_left(1);
    Some(spare.start.as_ptr())
}

/// Keeps the memory for [`take`], or frees it. All spares together then hold at most `room` bytes.
///
/// # Safety
/// The system's allocator gave `start` for `layout`, and nothing uses it again.
pub(super) unsafe fn keep(start: *mut u8, layout: Layout, room: usize) {
    let (spare, room) = (NonNull::new(start).map(|start| Spare { start, layout }), room.min(MOST_BYTES));
    if layout.size() <= room {
        let mut spares = spares();
        spares.rotate_right(1);
        let oldest = std::mem::replace(&mut spares[0], spare);
        drop(spares);
        drop(oldest);
        shrink_to(room);
    }
}

/// Frees the oldest spares until at most `kept` bytes are left.
pub(super) fn shrink_to(kept: usize) {
    let (mut spares, mut bytes) = (spares(), 0);
    let freed: Spares = spares.each_mut().map(|spare| {
        spare.take_if(|spare| {
            bytes += spare.layout.size();
            bytes > kept
        })
    });
    // Other threads need not wait while the pages go back.
    drop(spares);
    drop(freed);
}
