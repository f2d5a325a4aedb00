//! The count of native bytes that arrays hold, and its limit.

use crate::Result;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);
static LIMIT: LazyLock<AtomicUsize> = LazyLock::new(|| AtomicUsize::new(default_limit()));

/// The bytes that arrays hold now.
pub fn live() -> usize {
    LIVE.load(Relaxed)
}

/// The most that [`live`] has been.
pub fn peak() -> usize {
    PEAK.load(Relaxed)
}

/// Starts [`peak`] again from the present level.
pub fn reset_peak() {
    PEAK.store(live(), Relaxed);
}

/// The most that [`live`] may be.
pub fn limit() -> usize {
    LIMIT.load(Relaxed)
}

/// Sets [`limit`]. Arrays that exist are not affected.
pub fn set_limit(bytes: usize) {
    LIMIT.store(bytes, Relaxed);
}

pub(super) fn reserve(bytes: usize) -> Result<()> {
    let limit = limit();
    ensure!(
        bytes <= limit,
        Excess,
        "{bytes} bytes are more than the whole native memory limit of {limit}. Work in parts, or raise the limit \
         with Nd4j.getEnvironment().setMemoryLimit."
    );
    match LIVE.fetch_update(Relaxed, Relaxed, |live| live.checked_add(bytes).filter(|&total| total <= limit)) {
        Ok(before) => {
            if before + bytes > peak() {
                PEAK.fetch_max(before + bytes, Relaxed);
            }
            Ok(())
        }
        Err(live) => fail!(
            Memory,
            "{bytes} more bytes would pass the native memory limit of {limit}, with {live} in use. \
             Release arrays with close() or a scope, or raise the limit with Nd4j.getEnvironment().setMemoryLimit."
        ),
    }
}

pub(super) fn release(bytes: usize) {
    LIVE.fetch_sub(bytes, Relaxed);
}

/// Nine tenths of the memory of the machine or its container, whichever is less.
fn default_limit() -> usize {
    let available = physical_memory().into_iter().chain(container_memory()).min();
    available.map_or(isize::MAX as usize, |bytes| bytes / 10 * 9)
}

fn physical_memory() -> Option<usize> {
    #[cfg(all(unix, not(miri)))]
    {
        // SAFETY: `sysconf` only reads a system constant.
        let (pages, page_bytes) = unsafe { (libc::sysconf(libc::_SC_PHYS_PAGES), libc::sysconf(libc::_SC_PAGESIZE)) };
        usize::try_from(pages).ok()?.checked_mul(usize::try_from(page_bytes).ok()?)
    }
    #[cfg(not(all(unix, not(miri))))]
    None
}

fn container_memory() -> Option<usize> {
    if cfg!(miri) {
        return None;
    }
    ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"]
        .into_iter()
        .find_map(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok())
}
