//! The memory behind arrays.
//!
//! A buffer is always initialised and aligned for every data type. It hands out a raw pointer and
//! never a reference, because views alias it freely.
#![allow(unsafe_code)]

mod block;
pub mod ledger;
mod pages;
pub(crate) mod pool;
mod spares;
mod working;

pub(crate) use working::{cached, reserve, with_room};
pub use working::{try_vec, try_vec_with};

use crate::Result;
use block::Block;
use std::cell::UnsafeCell;
use std::mem::ManuallyDrop;

/// Up to this many bytes, a result travels to the Java heap and is not counted as native memory.
pub const SMALL_BYTES: usize = 4096;

const INLINE_WORDS: usize = 16;

/// What a new buffer must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fill {
    Zeros,
    /// Whatever an earlier array left there.
    Anything,
}

/// An array's bytes. A few lie in the value itself, which spares them an allocation.
pub(crate) enum Memory {
    Inline(UnsafeCell<[u64; INLINE_WORDS]>),
    Apart(Buffer),
}

impl Memory {
    #[inline]
    pub(crate) fn allocate(bytes: usize, fill: Fill) -> Result<Self> {
        Ok(if bytes <= INLINE_WORDS * 8 {
            Self::Inline(UnsafeCell::new([0; INLINE_WORDS]))
        } else if bytes <= SMALL_BYTES {
            Self::Apart(Buffer::Small((0..bytes.div_ceil(8)).map(|_| UnsafeCell::new(0)).collect()))
        } else {
            Self::Apart(Buffer::Large(Lease::new(bytes, fill)?))
        })
    }

    /// The first byte. Inline memory must not move while this is in use.
    #[inline]
    pub(crate) fn base(&self) -> *mut u8 {
        match self {
            Self::Inline(words) => words.get().cast(),
            Self::Apart(buffer) => buffer.base(),
        }
    }

    /// Takes the bytes out, and leaves none.
    #[inline]
    pub(crate) fn take(&mut self) -> Buffer {
        match self {
            Self::Inline(words) => Buffer::Small(words.get_mut().map(UnsafeCell::new).into()),
            Self::Apart(buffer) => std::mem::replace(buffer, Buffer::Small(Box::default())),
        }
    }
}

/// Owned bytes that stay where they are when the value moves.
pub(crate) enum Buffer {
    Small(Box<[UnsafeCell<u64>]>),
    Large(Lease),
    /// Read-only memory that something else owns, such as a mapped file.
    Borrowed(Box<dyn AsRef<[u8]> + Send>),
}

impl Buffer {
    /// The first byte.
    #[inline]
    pub(crate) fn base(&self) -> *mut u8 {
        match self {
            Self::Small(words) => UnsafeCell::raw_get(words.as_ptr()).cast(),
            Self::Large(lease) => lease.block.base(),
            Self::Borrowed(owner) => (**owner).as_ref().as_ptr().cast_mut(),
        }
    }

    /// Gives the pages back to the system but keeps the addresses readable, for a buffer that is
    /// closed while another thread may still be reading an element. Returns whether it could.
    pub(crate) fn discard(&mut self) -> bool {
        let Self::Large(lease) = self else { return false };
        let dropped = lease.block.discard_pages();
        if dropped {
            ledger::release(std::mem::take(&mut lease.counted));
        }
        dropped
    }
}

/// A block that is counted in the ledger, and returns to the pool when dropped.
pub(crate) struct Lease {
    block: ManuallyDrop<Block>,
    counted: usize,
}

impl Lease {
    fn new(bytes: usize, fill: Fill) -> Result<Self> {
        ledger::reserve(bytes)?;
        let Some(block) = pool::take(bytes, fill) else {
            ledger::release(bytes);
            fail!(
                Memory,
                "the system refused {bytes} bytes of native memory. Release arrays sooner with close() or a scope."
            );
        };
        Ok(Self { block: ManuallyDrop::new(block), counted: bytes })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        ledger::release(self.counted);
        // SAFETY: the field is taken once, here, and the lease is not used again.
        pool::give(unsafe { ManuallyDrop::take(&mut self.block) });
    }
}
