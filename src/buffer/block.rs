//! Raw blocks from the system: mapped pages where that is possible and pays, else the allocator.

use super::pages;
use std::alloc::{self, Layout};
use std::ptr::NonNull;

const CACHE_LINE: usize = 64;

pub(super) struct Block {
    base: NonNull<u8>,
    bytes: usize,
}

// SAFETY: a block is the only owner of its memory and has no tie to a thread.
unsafe impl Send for Block {}

impl Block {
    /// A block of zeros. `bytes` is not 0.
    pub(super) fn zeroed(bytes: usize) -> Option<Self> {
        if pages::maps(bytes) {
            return Some(Self { base: pages::map(bytes)?, bytes });
        }
        let layout = Layout::from_size_align(bytes, CACHE_LINE).ok()?;
        // SAFETY: the size is not 0, as the pool only asks for blocks above the small size.
        Some(Self { base: NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?, bytes })
    }

    pub(super) fn base(&self) -> *mut u8 {
        self.base.as_ptr()
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn clear(&mut self, bytes: usize) {
        // SAFETY: the block owns this range, and `&mut self` shows that no array uses it.
        unsafe { self.base().write_bytes(0, bytes.min(self.bytes)) }
    }

    /// Drops the contents and keeps the addresses valid. False if the block has no pages of its own.
    pub(super) fn discard_pages(&mut self) -> bool {
        // SAFETY: `map` returned this range, and the block is its only owner.
        pages::maps(self.bytes) && unsafe { pages::discard(self.base(), self.bytes) }
    }
}

/// Gives blocks back to the system.
#[inline]
pub(super) fn free_all(blocks: Vec<Block>) {
    // glibc keeps the pages of freed memory that lies below any that is in use, until it is asked.
    #[cfg(all(target_os = "linux", target_env = "gnu", not(miri)))]
    if !blocks.is_empty() {
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        static UNTRIMMED: AtomicUsize = AtomicUsize::new(0);
        let freed: usize = blocks.into_iter().map(|block| block.bytes).filter(|&bytes| !pages::maps(bytes)).sum();
        if UNTRIMMED.fetch_add(freed, Relaxed) + freed >= 32 << 20 {
            UNTRIMMED.store(0, Relaxed);
            // SAFETY: it touches only memory that is free.
            unsafe { libc::malloc_trim(0) };
        }
        return;
    }
    drop(blocks);
}

impl Drop for Block {
    fn drop(&mut self) {
        if pages::maps(self.bytes) {
            // SAFETY: `map` returned this range, and the block is its only owner.
            unsafe { pages::unmap(self.base(), self.bytes) };
            return;
        }
        // SAFETY: `zeroed` checked this layout and allocated the block with it.
        unsafe { alloc::dealloc(self.base(), Layout::from_size_align_unchecked(self.bytes, CACHE_LINE)) }
    }
}
