//! The memory that Java owns, listed so that it can be freed when Java no longer can: once an
//! application is undeployed, its classes are gone, and with them the code that releases arrays.

use crate::buffer::Buffer;
use std::collections::BTreeSet;
use std::ptr::with_exposed_provenance_mut as at_address;
use std::sync::{Mutex, MutexGuard, PoisonError};

struct Handles {
    addresses: BTreeSet<usize>,
    /// Those that users have `ByteBuffer`s over, which can outlive our classes.
    lent: BTreeSet<usize>,
    /// More than one only if class loaders reach one file by different hard links.
    class_loaders: usize,
}

static HANDLES: Mutex<Handles> =
    Mutex::new(Handles { addresses: BTreeSet::new(), lent: BTreeSet::new(), class_loaders: 0 });

fn handles() -> MutexGuard<'static, Handles> {
    HANDLES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives a buffer to Java, which knows it by the address of its box.
pub(super) fn hand_over(buffer: Box<Buffer>) {
    handles().addresses.insert(Box::into_raw(buffer).expose_provenance());
}

/// Frees a buffer that was handed over.
///
/// # Safety
/// Nothing uses the buffer or its memory again.
pub(super) unsafe fn release(handle: usize) {
    let listed = handles().addresses.remove(&handle);
    if listed {
        // SAFETY: a listed address is a box from `hand_over`, and it was listed once.
        drop(unsafe { Box::from_raw(at_address::<Buffer>(handle)) });
    }
}

pub(super) fn set_lent(handle: usize, lent: bool) {
    if lent {
        handles().lent.insert(handle);
    } else {
        handles().lent.remove(&handle);
    }
}

pub(super) fn add_class_loader() {
    handles().class_loaders += 1;
}

/// Frees every buffer that is not lent when the last class loader goes.
///
/// # Safety
/// The JVM has collected a class loader that was added, and so every array of its classes.
pub(super) unsafe fn remove_class_loader() {
    let mut handles = handles();
    handles.class_loaders = handles.class_loaders.saturating_sub(1);
    if handles.class_loaders == 0 {
        for &address in std::mem::take(&mut handles.addresses).difference(&handles.lent) {
            // SAFETY: as in `release`; no class is left that could use the buffer.
            drop(unsafe { Box::from_raw(at_address::<Buffer>(address)) });
        }
    }
}
