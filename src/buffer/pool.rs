//! A bounded cache of freed blocks. A page fault costs more than the arithmetic on the page, so
//! reusing blocks matters more to large results than vector code does.

use super::{Fill, block::Block, ledger};
use crate::idle::IdleTimer;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

const LARGEST_POOLED: usize = 64 << 20;
/// Room for all that one garbage collection frees at the usual budget.
const CAPACITY: usize = 320 << 20;

struct Pool {
    by_size: BTreeMap<usize, Vec<Block>>,
    bytes: usize,
}

static POOL: Mutex<Pool> = Mutex::new(Pool { by_size: BTreeMap::new(), bytes: 0 });
static TIMER: IdleTimer = IdleTimer::new(empty);

fn pool() -> MutexGuard<'static, Pool> {
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool {
    fn pop(&mut self, size: usize) -> Option<Block> {
        let block = self.by_size.get_mut(&size)?.pop()?;
        self.bytes -= size;
        Some(block)
    }

    /// Takes a block from the size that holds the most memory, other than `spared`.
    fn evict(&mut self, spared: usize) -> Option<Block> {
        let others = self.by_size.iter().filter(|&(&size, _)| size != spared);
        let (&size, _) = others.max_by_key(|&(size, blocks)| size * blocks.len())?;
        self.pop(size)
    }
}

/// Eight sizes for each doubling, so at most an eighth of a block is unused.
fn size_class(bytes: usize) -> Option<usize> {
    bytes.checked_next_multiple_of((1 << (bytes.ilog2() - 3)).min(2 << 20))
}

pub(super) fn take(bytes: usize, fill: Fill) -> Option<Block> {
    let size = size_class(bytes)?;
    let Some(mut block) = pool().pop(size) else {
        return Block::zeroed(size).or_else(|| {
            empty();
            Block::zeroed(size)
        });
    };
    if fill == Fill::Zeros {
        block.clear(bytes);
    }
    Some(block)
}

pub(super) fn give(block: Block) {
    let size = block.bytes();
    if size > LARGEST_POOLED {
        return;
    }
    let room = CAPACITY.min(ledger::limit().saturating_sub(ledger::live()));
    // Declared before the guard, so that evicted blocks are unmapped outside the lock.
    let mut evicted = Vec::new();
    let mut pool = pool();
    while pool.bytes + size > room {
        let Some(other) = pool.evict(size) else { return };
        evicted.push(other);
    }
    pool.bytes += size;
    pool.by_size.entry(size).or_default().push(block);
    drop(pool);
    if !cfg!(miri) {
        TIMER.touch();
    }
}

fn empty() {
    let mut pool = pool();
    pool.bytes = 0;
    let blocks = std::mem::take(&mut pool.by_size);
    drop(pool);
    drop(blocks);
}
