//! The count of native bytes that arrays and running calls hold, and its limit.

use crate::Result;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static LIVE: AtomicUsize = AtomicUsize::new(0);
/// `LIVE` and the working memory of running calls.
static USED: AtomicUsize = AtomicUsize::new(0);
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

/// The most that [`live`] and the working memory of running calls may be together.
pub fn limit() -> usize {
    LIMIT.load(Relaxed)
}

/// Sets [`limit`]. Arrays that exist are not affected.
pub fn set_limit(bytes: usize) {
    LIMIT.store(bytes, Relaxed);
}

/// What is left of the limit.
pub(super) fn room() -> usize {
    limit().saturating_sub(USED.load(Relaxed))
}

/// Whether a running call holds some.
pub(super) fn has_working_memory() -> bool {
    USED.load(Relaxed) > live()
}

/// Counts the bytes of an array.
pub(super) fn reserve(bytes: usize) -> Result<()> {
    charge(bytes, "")?;
    let live = LIVE.fetch_add(bytes, Relaxed) + bytes;
    if live > peak() {
        PEAK.fetch_max(live, Relaxed);
    }
    Ok(())
}

pub(super) fn release(bytes: usize) {
    LIVE.fetch_sub(bytes, Relaxed);
    release_working(bytes);
}

/// Counts bytes against the limit alone.
pub(super) fn reserve_working(bytes: usize) -> Result<()> {
    charge(bytes, " of working memory")
}

fn charge(bytes: usize, kind: &str) -> Result<()> {
    let limit = limit();
    ensure!(
        bytes <= limit,
        Excess,
        "{bytes} bytes{kind} are more than the whole native memory limit of {limit}. Work in parts, or raise the limit \
         with Nd4j.getEnvironment().setMemoryLimit."
    );
    match USED.fetch_update(Relaxed, Relaxed, |used| used.checked_add(bytes).filter(|&total| total <= limit)) {
        Ok(_) => Ok(()),
        Err(used) => fail!(
            Memory,
            "{bytes} more bytes{kind} would pass the native memory limit of {limit}, with {used} in use. \
             Release arrays with close() or a scope, or raise the limit with Nd4j.getEnvironment().setMemoryLimit."
        ),
    }
}

pub(super) fn release_working(bytes: usize) {
    USED.fetch_sub(bytes, Relaxed);
}

/// Nine tenths of the memory of the machine. A JVM, which knows of containers too, sets its own.
fn default_limit() -> usize {
    super::pages::physical_memory().map_or(isize::MAX as usize, |bytes| bytes / 10 * 9)
}
