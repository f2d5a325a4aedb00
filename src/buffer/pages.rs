//! What each operating system calls mapping, dropping and counting pages.

pub(super) use system::{discard, map, physical_memory, unmap};

const LARGEST_PAGE: usize = 64 << 10;

/// Whether a block gets pages of its own. Smaller ones would use up the process's limited number of mappings.
pub(super) fn maps(bytes: usize) -> bool {
    !cfg!(miri) && bytes >= 512 << 10 && bytes.is_multiple_of(LARGEST_PAGE)
}

#[cfg(unix)]
mod system {
    use libc::{MAP_ANONYMOUS, MAP_FAILED, MAP_FIXED, MAP_PRIVATE, PROT_READ, PROT_WRITE};
    use std::ptr::{NonNull, null_mut};

    const HUGE_PAGE: usize = 2 << 20;

    /// Pages of zeros.
    pub fn map(bytes: usize) -> Option<NonNull<u8>> {
        // Huge pages need an aligned start, so map more and cut both ends off.
        let slack = if bytes >= HUGE_PAGE { HUGE_PAGE } else { 0 };
        let (access, kind) = (PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS);
        // SAFETY: an anonymous mapping at an address of the kernel's choice touches no existing memory.
        let start = unsafe { libc::mmap(null_mut(), bytes.checked_add(slack)?, access, kind, -1, 0) };
        if start == MAP_FAILED {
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

    /// Drops the contents. The addresses stay valid throughout.
    ///
    /// # Safety
    /// [`map`] returned this range, and its contents are not needed.
    pub unsafe fn discard(base: *mut u8, bytes: usize) -> bool {
        // SAFETY: the caller's promise. Neither call leaves the range unmapped at any moment.
        unsafe {
            if cfg!(target_os = "linux") {
                return libc::madvise(base.cast(), bytes, libc::MADV_DONTNEED) == 0;
            }
            // Elsewhere that advice keeps the pages, so fresh ones take their place.
            let kind = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED;
            libc::mmap(base.cast(), bytes, PROT_READ | PROT_WRITE, kind, -1, 0) != MAP_FAILED
        }
    }

    /// # Safety
    /// [`map`] returned this range, and nothing uses it again.
    pub unsafe fn unmap(base: *mut u8, bytes: usize) {
        // SAFETY: the caller's promise.
        unsafe { libc::munmap(base.cast(), bytes) };
    }

    pub fn physical_memory() -> Option<usize> {
        if cfg!(miri) {
            return None;
        }
        // SAFETY: `sysconf` only reads a system constant.
        let (pages, page_bytes) = unsafe { (libc::sysconf(libc::_SC_PHYS_PAGES), libc::sysconf(libc::_SC_PAGESIZE)) };
        usize::try_from(pages).ok()?.checked_mul(usize::try_from(page_bytes).ok()?)
    }
}

#[cfg(windows)]
mod system {
    use std::ptr::{NonNull, null};
    use windows_sys::Win32::System::Memory::{
        MEM_COMMIT, MEM_RELEASE, MEM_RESERVE, MEM_RESET, PAGE_READWRITE, VirtualAlloc, VirtualFree, VirtualUnlock,
    };
    use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};

    /// Pages of zeros.
    pub fn map(bytes: usize) -> Option<NonNull<u8>> {
        // SAFETY: pages at an address of the system's choice touch no existing memory.
        NonNull::new(unsafe { VirtualAlloc(null(), bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE) }.cast())
    }

    /// Drops the contents. The pages stay committed, as a reader would crash on one that is not.
    ///
    /// # Safety
    /// [`map`] returned this range, and its contents are not needed.
    pub unsafe fn discard(base: *mut u8, bytes: usize) -> bool {
        // SAFETY: the caller's promise. Unlocking pages that are not locked takes them out of the working set.
        unsafe {
            let is_reset = !VirtualAlloc(base.cast(), bytes, MEM_RESET, PAGE_READWRITE).is_null();
            VirtualUnlock(base.cast(), bytes);
            is_reset
        }
    }

    /// # Safety
    /// [`map`] returned this range, and nothing uses it again.
    pub unsafe fn unmap(base: *mut u8, _bytes: usize) {
        // SAFETY: the caller's promise.
        unsafe { VirtualFree(base.cast(), 0, MEM_RELEASE) };
    }

    pub fn physical_memory() -> Option<usize> {
        let mut status = MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
        // SAFETY: the call fills the structure, whose length is set.
        (unsafe { GlobalMemoryStatusEx(&mut status) } != 0).then_some(status.ullTotalPhys as usize)
    }
}
