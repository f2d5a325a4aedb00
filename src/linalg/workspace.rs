//! Keeps faer's memory within the limit, and a lack of it from ending the process.
//!
//! faer's product gives each thread a buffer of twice the processor's last caches, of which it
//! touches little, and aborts if the system refuses it. So the addresses are tried for first.

use crate::buffer::with_room;
use crate::{Error, Result};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;
use tadpole_faer::{Dense, Triangle};

thread_local! {
    static HAS_BUFFER: Cell<bool> = const { Cell::new(false) };
}

/// No less than the size of a thread's buffer.
static BUFFER_BYTES: LazyLock<usize> = LazyLock::new(|| {
    let cache = |processor: fs::DirEntry| {
        let read = |name| fs::read_to_string(processor.path().join("cache/index3").join(name)).ok();
        Some((read("shared_cpu_list")?, read("size")?.trim().strip_suffix('K')?.parse::<usize>().ok()? << 10))
    };
    let processors = fs::read_dir("/sys/devices/system/cpu").into_iter().flatten().flatten();
    let caches: BTreeMap<String, usize> = processors.filter_map(cache).collect();
    2 * caches.values().sum::<usize>().max(32 << 20) + (4 << 20)
});

fn system_has(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let has = trial.try_reserve_exact(bytes).is_ok();
    // An allocation that is never used could be compiled away, and would then always succeed.
    std::hint::black_box(&trial);
    has
}

/// Readies this thread for faer.
pub(super) fn prepare() -> Result<()> {
    if HAS_BUFFER.get() {
        return Ok(());
    }
    tadpole_faer::allocate_with(|len| with_room(len).ok());
    let (a, mut b) = (Dense::identity(64, 64)?, Dense::identity(64, 64)?);
    if !system_has(*BUFFER_BYTES) {
        return Err(refusal());
    }
    // Large enough for a product, which takes the addresses before anything else can.
    tadpole_faer::solve_triangular(&a, Triangle::Lower, false, &mut b, 1);
    HAS_BUFFER.set(true);
    Ok(())
}

fn refusal() -> Error {
    error!(
        Memory,
        "the system refused {} bytes of address space for this thread's matrix routines. Raise the process's limit \
         (ulimit -v).",
        *BUFFER_BYTES
    )
}

/// `threads`, or 1 unless each could have its buffer beside the working copies of a matrix of `elements`.
pub(super) fn affordable(threads: usize, elements: usize) -> usize {
    const COPIES: usize = 8;
    let copies = elements.saturating_mul(COPIES * size_of::<f64>());
    if threads > 1 && system_has(copies.saturating_add(threads * *BUFFER_BYTES)) { threads } else { 1 }
}
