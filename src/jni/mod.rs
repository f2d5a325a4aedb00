//! The bridge to Java. It converts arguments and results and holds no rules.
//!
//! One op is one JNI call with primitive arguments. Java writes the op's arguments into a scratch
//! block as tagged words (see [`wire`]); the reply follows them in the same block. Errors and panics
//! travel in the reply too, so nothing unwinds into the JVM.
//!
//! The entry points here and in [`flat`] never touch the JNI environment, so they are bare `jni-sys`
//! functions, at a sixth of the cost. Those that do are in [`buffers`], on the `jni` crate.
#![allow(unsafe_code)]

mod answers;
mod arguments;
mod buffers;
mod commands;
pub(crate) mod declare;
mod evaluated;
mod flat;
#[cfg(test)]
pub(crate) mod generate;
mod handles;
mod numpy;
mod reader;
mod reply;
pub(crate) mod signature;
#[cfg(test)]
mod unsafe_paths;
mod wire;

use crate::buffer::{ledger, pool};
use crate::walk::threads;
use jni_sys::{JNI_VERSION_1_8, JNIEnv, JavaVM, jclass, jint, jlong};
use reader::Arguments;
use reply::Reply;
use std::any::Any;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::ptr::with_exposed_provenance_mut as at_address;

/// Runs `body`, and turns a panic into an error.
#[inline(always)]
fn guard<T>(body: impl FnOnce() -> crate::Result<T>) -> crate::Result<T> {
    panic::catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| Err(panicked(payload)))
}

#[cold]
fn panicked(payload: Box<dyn Any + Send>) -> crate::Error {
    let said = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
    let said = said.unwrap_or("no message");
    error!(Internal, "the engine panicked ({said}). This is a bug in Tadpole; please report it.")
}

/// Called when a class loader loads the library.
#[unsafe(no_mangle)]
extern "system" fn JNI_OnLoad(_: *mut JavaVM, _: *mut c_void) -> jint {
    #[cfg(windows)]
    stay_loaded();
    handles::add_class_loader();
    crate::rules::nd4j::report_narrowing(true);
    JNI_VERSION_1_8
}

/// The JVM closes a library when its class loader is collected, while the engine's threads may still be in it.
/// `build.rs` sees to the other systems.
#[cfg(windows)]
fn stay_loaded() {
    use windows_sys::Win32::System::LibraryLoader::{
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_PIN, GetModuleHandleExW,
    };
    let flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN;
    // SAFETY: with these flags the name is any address inside the library, and is not read.
    unsafe { GetModuleHandleExW(flags, stay_loaded as *const u16, &mut std::ptr::null_mut()) };
}

/// Frees what an undeployed application left open.
///
/// # Safety
/// The class loader that loaded the library has been collected.
#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnUnload(_: *mut JavaVM, _: *mut c_void) {
    // SAFETY: the caller's promise.
    let _ = panic::catch_unwind(|| unsafe { handles::remove_class_loader() });
}

/// Runs a command. Returns 0, or the address of a reply that did not fit, whose length is then the first reply word.
/// That goes to `freeWords`.
///
/// # Safety
/// `scratch` holds `capacity` aligned words that only this call uses, of which the first `used` are
/// well-formed arguments whose native arrays stay pinned until it returns.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_call(
    _: *mut JNIEnv,
    _: jclass,
    command: jint,
    scratch: jlong,
    used: jint,
    capacity: jint,
) -> jlong {
    let (scratch, used) = (at_address::<i64>(scratch as usize), used as usize);
    // SAFETY: the caller's promise; the arguments and the reply take separate parts of the block.
    let (mut arguments, room) = unsafe {
        (Arguments::new(scratch, used), std::slice::from_raw_parts_mut(scratch.add(used), capacity as usize - used))
    };
    let mut reply = Reply::new(room);
    if let Err(error) = guard(|| commands::run(command, &mut arguments, &mut reply)) {
        reply.replace_with(&error);
    }
    reply.finish().map_or(0, lend_words)
}

fn lend_words(words: Vec<i64>) -> jlong {
    Box::into_raw(words.into_boxed_slice()).expose_provenance() as jlong
}

/// The address of `count` new words for the arguments of a long call, or 0. They go to `freeWords`.
#[unsafe(no_mangle)]
extern "system" fn Java_io_tadpole_internal_load_Natives_allocateWords(
    _: *mut JNIEnv,
    _: jclass,
    count: jint,
) -> jlong {
    let mut words = Vec::new();
    if words.try_reserve_exact(count as usize).is_err() {
        return 0;
    }
    words.resize(count as usize, 0);
    lend_words(words)
}

/// Frees words that Java was lent.
///
/// # Safety
/// `address` and `count` came from `call` or `allocateWords`, and nothing uses the words again.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_freeWords(
    _: *mut JNIEnv,
    _: jclass,
    address: jlong,
    count: jint,
) {
    // SAFETY: the caller's promise.
    drop(unsafe {
        Box::from_raw(std::ptr::slice_from_raw_parts_mut(at_address::<i64>(address as usize), count as usize))
    });
}

/// Frees an array's memory.
///
/// # Safety
/// `handle` came in a reply, and nothing uses it or its memory again.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_release(_: *mut JNIEnv, _: jclass, handle: jlong) {
    // Java could do nothing about a failure here.
    // SAFETY: the caller's promise.
    let _ = panic::catch_unwind(|| unsafe { handles::release(handle as usize) });
}

/// Drops the pages of an array's memory, whose addresses stay valid until `release`. Returns whether it could.
///
/// # Safety
/// `handle` came in a reply, is not yet released, and no other call has it.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_discard(
    _: *mut JNIEnv,
    _: jclass,
    handle: jlong,
) -> bool {
    // SAFETY: the caller's promise.
    panic::catch_unwind(|| unsafe { handles::discard(handle as usize) }).unwrap_or(false)
}

/// Says whether a user has a `ByteBuffer` over an array's memory, which unloading must then leave alone.
#[unsafe(no_mangle)]
extern "system" fn Java_io_tadpole_internal_load_Natives_setLent(_: *mut JNIEnv, _: jclass, handle: jlong, lent: bool) {
    handles::set_lent(handle as usize, lent);
}

/// Takes the threads and the memory limit from the JVM, which knows its own flags and its container's limits.
#[unsafe(no_mangle)]
extern "system" fn Java_io_tadpole_internal_load_Natives_useMachine(
    _: *mut JNIEnv,
    _: jclass,
    processors: jint,
    memory_limit: jlong,
) {
    ledger::set_limit(memory_limit as usize);
    let _ = guard(|| threads::set_count(i64::from(processors).min(threads::MAX_THREADS as i64)));
}

/// The memory limit, for code below the commands.
#[unsafe(no_mangle)]
extern "system" fn Java_io_tadpole_internal_load_Natives_memoryLimit(_: *mut JNIEnv, _: jclass) -> jlong {
    ledger::limit().try_into().unwrap_or(jlong::MAX)
}

/// Sizes the pool of freed blocks for the garbage that Java allows between two collections.
#[unsafe(no_mangle)]
extern "system" fn Java_io_tadpole_internal_load_Natives_limitPool(
    _: *mut JNIEnv,
    _: jclass,
    allowance: jlong,
    used: jlong,
) {
    let _ = panic::catch_unwind(|| pool::resize(allowance as usize, used as usize));
}

/// The hash of every signature, which the jar's must equal.
#[unsafe(no_mangle)]
extern "system" fn Java_io_tadpole_internal_load_Natives_fingerprint(_: *mut JNIEnv, _: jclass) -> jlong {
    guard(|| Ok(signature::fingerprint(commands::TABLES, commands::OTHER_ENUMS))).unwrap_or(0)
}
