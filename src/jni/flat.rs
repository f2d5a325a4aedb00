//! The entry points for ops on bare elements, which take no layouts.
//!
//! They work in a block of two parts of `SMALL_BYTES`, for operands from the Java heap, and `RESULT_BYTES` after those.

use super::{at_address, guard, handles};
use crate::buffer::{Fill, Memory, SMALL_BYTES};
use crate::rules::nd4j::flat::FlatOp;
use crate::table::Table;
use crate::{DType, Order, Result, linalg};
use jni_sys::{JNIEnv, jclass, jdouble, jint, jlong};
use std::slice;

pub(super) const RESULT_BYTES: usize = 32 << 10;

/// Runs an element-wise op on the `len` elements in the block's first two parts, and leaves the results after those.
/// Returns their data type, or -1, with nothing written, if it needs a full call.
///
/// # Safety
/// `scratch` is an aligned block that only this call uses.
#[unsafe(no_mangle)]
pub(super) unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_flat(
    _: *mut JNIEnv,
    _: jclass,
    form: jint,
    row: jint,
    dtype: jint,
    scratch: jlong,
    len: jint,
    number: jdouble,
) -> jint {
    // SAFETY: the caller's promise.
    let [x, y, out] = unsafe { &mut *at_address::<[[u8; SMALL_BYTES]; 3]>(scratch as usize) };
    let mut run = move || {
        let (dtype, len) = (DType::ALL[dtype as usize], len as usize);
        let op = FlatOp::find(Table::ALL[form as usize], row as usize, dtype)?;
        let (x, out) = (&x[..len * dtype.width()], out.get_mut(..len * op.output.width())?);
        if op.takes_number() {
            op.run_with_number(x, number, y, out)
        } else {
            op.run(x, &y[..x.len()], out)
        }
        Some(op.output)
    };
    guard(move || Ok(run())).ok().flatten().map_or(-1, |dtype| dtype as jint)
}

/// Like `flat`, for the elements at `x` and `y`.
///
/// With a `target`, results of the type `wanted` go there, as if the operands were copied first. With 0, they stay in
/// the block; or, if they are not small, the block gets the handle and the address of new memory that holds them.
///
/// # Safety
/// As for `flat`. Each address has `len` elements, in one of the block's first two parts or in memory that stays
/// pinned, which for `target` is writable. Only an array `y` is in the second part.
#[unsafe(no_mangle)]
pub(super) unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_flatPinned(
    _: *mut JNIEnv,
    _: jclass,
    form: jint,
    row: jint,
    dtype: jint,
    scratch: jlong,
    len: jint,
    x: jlong,
    y: jlong,
    number: jdouble,
    target: jlong,
    wanted: jint,
) -> jint {
    let run = || -> Result<Option<DType>> {
        let (dtype, len) = (DType::ALL[dtype as usize], len as usize);
        let Some(op) = FlatOp::find(Table::ALL[form as usize], row as usize, dtype) else { return Ok(None) };
        let (bytes, scratch) = (len * op.output.width(), at_address::<u8>(scratch as usize));
        if bytes > RESULT_BYTES || (target != 0 && op.output as jint != wanted) {
            return Ok(None);
        }
        let (numbers, results) = (scratch.wrapping_add(SMALL_BYTES), scratch.wrapping_add(2 * SMALL_BYTES));
        // SAFETY: the caller's promise. `out` has room, and is neither an operand nor the part for the numbers.
        let compute = |out: *mut u8| unsafe {
            let elements = |start: jlong| slice::from_raw_parts(at_address(start as usize), len * dtype.width());
            let out = slice::from_raw_parts_mut(out, bytes);
            if op.takes_number() {
                op.run_with_number(elements(x), number, &mut *numbers.cast(), out);
            } else {
                op.run(elements(x), elements(y), out);
            }
        };
        if target == 0 && bytes > SMALL_BYTES {
            let buffer = Memory::allocate(bytes, Fill::Anything)?.take();
            compute(buffer.base());
            let address = buffer.base().expose_provenance();
            // SAFETY: the block is aligned, and has room.
            unsafe { results.cast::<[usize; 2]>().write([handles::hand_over(buffer), address]) };
            return Ok(Some(op.output));
        }
        compute(results);
        if target != 0 {
            // SAFETY: the caller's promise, and the results have the target's type.
            unsafe { results.copy_to_nonoverlapping(at_address(target as usize), bytes) };
        }
        Ok(Some(op.output))
    };
    guard(run).ok().flatten().map_or(-1, |dtype| dtype as jint)
}

/// Adds up bare elements. Returns NaN if that needs a full call.
///
/// # Safety
/// As for `flat`.
#[unsafe(no_mangle)]
pub(super) unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_flatSum(
    _: *mut JNIEnv,
    _: jclass,
    dtype: jint,
    scratch: jlong,
    bytes: jint,
) -> jdouble {
    // SAFETY: the caller's promise.
    let part = unsafe { &*at_address::<[u8; SMALL_BYTES]>(scratch as usize) };
    let sum = guard(|| Ok(crate::ops::block_sum(Table::ALL[dtype as usize], &part[..bytes as usize])));
    sum.ok().flatten().unwrap_or(f64::NAN)
}

/// Multiplies two bare matrices. Returns false if that needs a full call.
///
/// # Safety
/// As for `flat`.
#[unsafe(no_mangle)]
pub(super) unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_flatProduct(
    _: *mut JNIEnv,
    _: jclass,
    dtype: jint,
    scratch: jlong,
    rows: jint,
    depth: jint,
    columns: jint,
    left_by_columns: bool,
    right_by_columns: bool,
    result_by_columns: bool,
) -> bool {
    // SAFETY: the caller's promise.
    let parts = unsafe { &mut *at_address::<[[u8; SMALL_BYTES]; 3]>(scratch as usize) };
    let extents = [rows, depth, columns].map(|extent| extent as usize);
    let orders = [left_by_columns, right_by_columns, result_by_columns].map(|f| if f { Order::F } else { Order::C });
    guard(|| Ok(linalg::multiply_flat(Table::ALL[dtype as usize], extents, orders, parts))).unwrap_or(false)
}
