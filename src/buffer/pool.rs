//! A bounded cache of freed blocks. A page fault costs more than the arithmetic on the page, so
//! reusing blocks matters more to large results than vector code does.

use super::block::{self, Block};
use super::spares::SPARES;
use super::{Fill, ledger};
use crate::idle::IdleTimer;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

const LARGEST_POOLED: usize = 64 << 20;
const LEAST_CAPACITY: usize = 320 << 20;

struct Pool {
    by_size: BTreeMap<usize, Vec<Block>>,
    bytes: usize,
    capacity: usize,
}

static POOL: Mutex<Pool> = Mutex::new(Pool { by_size: BTreeMap::new(), bytes: 0, capacity: LEAST_CAPACITY });
/// Patient, so that a request every few seconds does not start from fresh pages.
static TIMER: IdleTimer = IdleTimer::after(5, empty);

fn pool() -> MutexGuard<'static, Pool> {
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool {
    fn pop(&mut self, size: usize) -> Option<Block> {
        let block = self.by_size.get_mut(&size)?.pop()?;
        self.bytes -= size;
        Some(block)
    }

    /// Takes blocks out until `kept` bytes are left, from the sizes that hold the most, other than `spared`.
    fn evict(&mut self, kept: usize, spared: usize) -> Vec<Block> {
        let mut evicted = Vec::new();
        while self.bytes > kept {
            let others = self.by_size.iter_mut().filter(|(size, blocks)| **size != spared && !blocks.is_empty());
            let Some((&size, blocks)) = others.max_by_key(|(size, blocks)| **size * blocks.len()) else { break };
            let count = (self.bytes - kept).div_ceil(size).min(blocks.len());
            evicted.extend(blocks.drain(blocks.len() - count..));
            self.bytes -= count * size;
        }
        evicted
    }
}

/// Eight sizes for each doubling, so at most an eighth of a block is unused.
fn size_class(bytes: usize) -> Option<usize> {
    bytes.checked_next_multiple_of((1 << (bytes.ilog2() - 3)).min(2 << 20))
}

/// A block for `bytes` that the ledger has already counted.
pub(super) fn take(bytes: usize, fill: Fill) -> Option<Block> {
    let size = size_class(bytes)?;
    let Some(mut block) = pool().pop(size) else {
        shrink_to(ledger::room());
        return Block::zeroed(size).or_else(|| {
            shrink_to(0);
            Block::zeroed(size)
        });
    };
    stay_awake();
    if fill == Fill::Zeros {
        block.clear(bytes);
    }
    Some(block)
}

pub(super) fn give(block: Block) {
    let size = block.bytes();
    let mut pool = pool();
    let room = pool.capacity.min(ledger::room());
    let pooled = size <= LARGEST_POOLED.min(room);
    let mut evicted = if pooled { pool.evict(room - size, size) } else { Vec::new() };
    if pooled && pool.bytes + size <= room {
        pool.bytes += size;
        pool.by_size.entry(size).or_default().push(block);
    } else {
        evicted.push(block);
    }
    drop(pool);
    block::free_all(evicted);
    stay_awake();
}

fn empty() {
    // A call that outlasts the timer leaves spares behind when it ends.
    let is_busy = ledger::has_working_memory();
    shrink_to(0);
    if is_busy {
        stay_awake();
    }
}

/// Puts off the moment when all that is cached goes back to the system.
pub(super) fn stay_awake() {
    if !cfg!(miri) {
        TIMER.touch();
    }
}

/// Gives blocks and spare working memory back to the system until `kept` bytes are left.
pub(super) fn shrink_to(kept: usize) {
    SPARES.shrink_to(kept - shrink_blocks_to(kept));
}

/// Returns the bytes that are left.
fn shrink_blocks_to(kept: usize) -> usize {
    let mut pool = pool();
    let (evicted, left) = (pool.evict(kept, 0), pool.bytes);
    drop(pool);
    block::free_all(evicted);
    left
}

/// Makes room for the `allowance` that one garbage collection may free, of which `used` is in arrays now.
///
/// Blocks of sizes that are no longer asked for thus go as fast as new ones come.
pub(crate) fn resize(allowance: usize, used: usize) {
    let capacity = allowance.max(LEAST_CAPACITY);
    pool().capacity = capacity;
    shrink_blocks_to(capacity.saturating_sub(used).max(LARGEST_POOLED));
}
