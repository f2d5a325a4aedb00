//! Raw blocks from the system: mapped pages where that is possible and pays, else the allocator.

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
        #[cfg(all(unix, not(miri)))]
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
        #[cfg(all(unix, not(miri)))]
        if pages::maps(self.bytes) {
            // SAFETY: the range is exactly this block's private mapping, which stays mapped.
            return unsafe { libc::madvise(self.base().cast(), self.bytes, libc::MADV_DONTNEED) == 0 };
        }
        false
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
        #[cfg(all(unix, not(miri)))]
        if pages::maps(self.bytes) {
            // SAFETY: `map` returned this range, and the block is its only owner.
            unsafe { libc::munmap(self.base().cast(), self.bytes) };
            return;
        }
        // SAFETY: `zeroed` checked this layout and allocated the block with it.
        unsafe { alloc::dealloc(self.base(), Layout::from_size_align_unchecked(self.bytes, CACHE_LINE)) }
    }
}

#[cfg(all(unix, not(miri)))]
mod pages {
    use std::ptr::{NonNull, null_mut};

    const LARGEST_PAGE: usize = 64 << 10;
    const HUGE_PAGE: usize = 2 << 20;

    /// Smaller blocks would use up the process's limited number of mappings.
    pub(super) fn maps(bytes: usize) -> bool {
        bytes >= 512 << 10 && bytes.is_multiple_of(LARGEST_PAGE)
    }

    pub(super) fn map(bytes: usize) -> Option<NonNull<u8>> {
        // Huge pages need an aligned start, so map more and cut both ends off.
        let slack = if bytes >= HUGE_PAGE { HUGE_PAGE } else { 0 };
        let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        // SAFETY: an anonymous mapping at an address of the kernel's choice touches no existing memory.
        let start = unsafe { libc::mmap(null_mut(), bytes.checked_add(slack)?, access, kind, -1, 0) };
        if start == libc::MAP_FAILED {
            return None;
        }
        if slack == 0 {
            return NonNull::new(start.cast());
        }
        let head = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
        // SAFETY: the head, the block and the tail are whole pages of the mapping made above.
        unsafe {
            let base = start.byte_add(head);
            if head > 0 {
                libc::munmap(start, head);
            }
            libc::munmap(base.byte_add(bytes), slack - head);
            #[cfg(target_os = "linux")]
            libc::madvise(base, bytes, libc::MADV_HUGEPAGE);
            NonNull::new(base.cast())
        }
    }
}
