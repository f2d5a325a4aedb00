//! A few freed vectors of working memory, kept for the next call.
//!
//! The system's allocator may return a large vector's pages at once, and a loop then spends a third
//! of its time on page faults. Nothing here allocates, as the allocator itself calls it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::mem::ManuallyDrop;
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
pub(super) struct Spares(Mutex<[Option<Spare>; MOST_SPARES]>);

pub(super) static SPARES: Spares = Spares::new();

impl Spares {
    const fn new() -> Self {
        Self(Mutex::new([const { None }; MOST_SPARES]))
    }

    fn lock(&self) -> MutexGuard<'_, [Option<Spare>; MOST_SPARES]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Memory of the system's allocator with this layout, if some was kept.
    pub(super) fn take(&self, layout: Layout) -> Option<*mut u8> {
        let mut spares = self.lock();
        let place = spares.iter().position(|spare| spare.as_ref().is_some_and(|spare| spare.layout == layout))?;
        let spare = ManuallyDrop::new(spares[place].take()?);
        spares[place..].rotate_left(1);
        Some(spare.start.as_ptr())
    }

    /// Keeps the memory for [`take`](Self::take), in place of older spares, or frees it if it is over `room` bytes.
    ///
    /// # Safety
    /// The system's allocator gave `start` for `layout`, and nothing uses it again.
    pub(super) unsafe fn keep(&self, start: *mut u8, layout: Layout, room: usize) {
        let (spare, room) = (NonNull::new(start).map(|start| Spare { start, layout }), room.min(MOST_BYTES));
        if layout.size() <= room {
            let mut spares = self.lock();
            spares.rotate_right(1);
            let oldest = std::mem::replace(&mut spares[0], spare);
            drop(spares);
            drop(oldest);
            self.shrink_to(room);
        }
    }

    /// Frees the oldest spares until at most `kept` bytes are left.
    pub(super) fn shrink_to(&self, kept: usize) {
        let (mut spares, mut bytes) = (self.lock(), 0);
        let freed = spares.each_mut().map(|spare| {
            spare.take_if(|spare| {
                bytes += spare.layout.size();
                bytes > kept
            })
        });
        // Other threads need not wait while the pages go back.
        drop(spares);
        drop(freed);
    }
}

/// The name makes Miri run these.
#[cfg(test)]
mod unsafe_paths {
    use super::*;

    fn layout(bytes: usize) -> Layout {
        Layout::from_size_align(bytes, 8).unwrap()
    }

    fn keep(spares: &Spares, bytes: usize, room: usize) {
        // SAFETY: the size is not 0, and the memory goes straight to the spares.
        unsafe { spares.keep(System.alloc(layout(bytes)), layout(bytes), room) }
    }

    /// Takes and frees a spare of each of these sizes, and gives the sizes that there were.
    fn found(spares: &Spares, sizes: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let take = |bytes| Some(Spare { start: NonNull::new(spares.take(layout(bytes))?)?, layout: layout(bytes) });
        sizes.into_iter().filter(|&bytes| take(bytes).is_some()).collect()
    }

    #[test]
    fn a_spare_is_taken_once_and_for_its_own_layout_alone() {
        let spares = Spares::new();
        keep(&spares, 100, 1000);
        assert!(spares.take(Layout::from_size_align(100, 64).unwrap()).is_none());
        assert_eq!(found(&spares, [99, 101, 100, 100]), [100]);
    }

    #[test]
    fn the_oldest_spares_make_way() {
        let spares = Spares::new();
        (1..=MOST_SPARES + 2).for_each(|bytes| keep(&spares, bytes, usize::MAX));
        assert_eq!(found(&spares, 1..=MOST_SPARES + 2), Vec::from_iter(3..=MOST_SPARES + 2));

        let sizes = [400, 300, 200, 601];
        sizes.into_iter().for_each(|bytes| keep(&spares, bytes, 600));
        assert_eq!(found(&spares, sizes), [300, 200]);

        keep(&spares, 100, 600);
        spares.shrink_to(0);
        assert_eq!(found(&spares, [100]), [0; 0]);
    }
}
