//! The memory that Java owns, listed so that it can be freed when Java no longer can: once an
//! application is undeployed, its classes are gone, and with them the code that releases arrays.

use crate::buffer::Buffer;
use std::sync::{Mutex, MutexGuard, PoisonError};

struct Held {
    buffer: Buffer,
    /// Whether a user has a `ByteBuffer` over it, which can outlive our classes.
    is_lent: bool,
}

struct Handles {
    /// A handle is a place in this list.
    places: Vec<Option<Held>>,
    vacant: Vec<usize>,
    /// More than one only if class loaders reach one file by different hard links.
    class_loaders: usize,
}

static HANDLES: Mutex<Handles> = Mutex::new(Handles { places: Vec::new(), vacant: Vec::new(), class_loaders: 0 });

fn handles() -> MutexGuard<'static, Handles> {
    HANDLES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives a buffer to Java, and returns its handle.
pub(super) fn hand_over(buffer: Buffer) -> usize {
    let mut handles = handles();
    let handle = handles.vacant.pop().unwrap_or_else(|| {
        handles.places.push(None);
        handles.places.len() - 1
    });
    handles.places[handle] = Some(Held { buffer, is_lent: false });
    handle
}

/// Frees a buffer that was handed over.
///
/// # Safety
/// Nothing uses the handle or the buffer's memory again.
pub(super) unsafe fn release(handle: usize) {
    let mut handles = handles();
    let Some(held) = handles.places[handle].take() else { return };
    handles.vacant.push(handle);
    drop(handles);
    drop(held);
}

/// [`Buffer::discard`], outside the lock as it can take long.
///
/// # Safety
/// No other call has the handle or reads the buffer's memory.
pub(super) unsafe fn discard(handle: usize) -> bool {
    let Some(mut held) = handles().places[handle].take() else { return false };
    let dropped = held.buffer.discard();
    handles().places[handle] = Some(held);
    dropped
}

pub(super) fn set_lent(handle: usize, is_lent: bool) {
    if let Some(Some(held)) = handles().places.get_mut(handle) {
        held.is_lent = is_lent;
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
        handles.places.iter_mut().for_each(|place| drop(place.take_if(|held| !held.is_lent)));
        crate::idle::hurry();
    }
}
