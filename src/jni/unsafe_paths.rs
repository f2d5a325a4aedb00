//! The entry points, called as Java calls them but with no JVM, so that Miri can run them.

use super::wire::{WRITABLE, WireTag};
use super::*;
use crate::DType;
use crate::buffer::SMALL_BYTES;
use crate::ops::BinaryOp;
use crate::rules::nd4j::flat::FlatForm;
use std::ptr::null_mut;

const C: i64 = b'c' as i64;

fn head(tag: WireTag, count: usize) -> i64 {
    (count as i64) << 8 | tag as i64
}

fn number(value: i64) -> [i64; 2] {
    [head(WireTag::Number, DType::Long as usize), value]
}

/// The reply of a row of the table of array commands, given `room` words for it in the block.
fn call(row: &str, arguments: &[&[i64]], room: usize) -> Vec<i64> {
    let table = commands::TABLES.iter().position(|table| table.name == "ArrayCalls").unwrap();
    let code = table << 16 | commands::TABLES[table].rows.iter().position(|command| command.name == row).unwrap();
    let mut block = arguments.concat();
    let used = block.len();
    block.resize(used + room, 0);
    let (scratch, capacity) = (block.as_mut_ptr().expose_provenance() as jlong, block.len() as jint);
    // SAFETY: the block is this call's alone, and the tests keep the native arrays that they describe.
    let spilled = unsafe {
        Java_io_tadpole_internal_load_Natives_call(
            null_mut(),
            null_mut(),
            code as jint,
            scratch,
            used as jint,
            capacity,
        )
    };
    if spilled == 0 {
        return block.split_off(used);
    }
    // SAFETY: the address is the one just returned, and the reply has the length that came with it.
    let reply =
        unsafe { std::slice::from_raw_parts(at_address::<i64>(spilled as usize), block[used] as usize) }.to_vec();
    // SAFETY: the same, and the words were copied.
    unsafe { Java_io_tadpole_internal_load_Natives_freeWords(null_mut(), null_mut(), spilled, reply.len() as jint) };
    reply
}

#[test]
fn a_staged_array_is_read_and_a_long_reply_spills() {
    let staged = [head(WireTag::SmallArray, DType::Long as usize), 7, 16, 0, 2, 10, 20, C, 0, 1, 2, 1];
    for room in [1, 64] {
        let reply = call("binary", &[&number(BinaryOp::Add as i64), &staged, &number(5)], room);
        assert_eq!(reply[0], head(WireTag::SmallArray, DType::Long as usize | WRITABLE));
        assert_eq!(reply[11..13], [15, 25]);
    }
    assert_eq!(call("binary", &[&number(0), &staged[..6]], 64)[0] as u8, WireTag::Failure as u8);
}

#[test]
fn native_memory_is_handed_over_lent_back_and_released() {
    let made = call("zeros", &[&number(DType::Long as i64), &[head(WireTag::Integers, 1), 600], &number(C)], 64);
    let array = [&made[..1], &made[2..9]].concat();
    call("fill", &[&array, &number(2)], 64);
    assert_eq!(call("reduce_to_number", &[&number(crate::ops::ReduceOp::Sum as i64), &array], 64)[..2], number(1200));
    // SAFETY: the handle came in the reply, and is not used again.
    unsafe {
        Java_io_tadpole_internal_load_Natives_discard(null_mut(), null_mut(), made[1]);
        Java_io_tadpole_internal_load_Natives_release(null_mut(), null_mut(), made[1]);
    }
}

const PART: usize = SMALL_BYTES / 8;
const DOUBLE: jint = DType::Double as jint;

fn address(values: &mut [f64]) -> jlong {
    values.as_mut_ptr().expose_provenance() as jlong
}

/// Adds 1 to the `len` elements at `x`.
///
/// # Safety
/// As for the entry point.
unsafe fn flat_add(scratch: jlong, len: usize, x: jlong, target: jlong) -> jint {
    let (form, add, len) = (FlatForm::ArrayAndNumber as jint, BinaryOp::Add as jint, len as jint);
    let flat = flat::Java_io_tadpole_internal_load_Natives_flatPinned;
    // SAFETY: the caller's promise.
    unsafe { flat(null_mut(), null_mut(), form, add, DOUBLE, scratch, len, x, x, 1.0, target, DOUBLE) }
}

#[test]
fn flat_calls_stay_inside_their_parts() {
    let mut block = vec![3.0f64; 2 * PART + flat::RESULT_BYTES / 8];
    let scratch = address(&mut block);
    // SAFETY: the block is whole and this test's alone.
    unsafe {
        let product = flat::Java_io_tadpole_internal_load_Natives_flatProduct;
        assert!(!product(null_mut(), null_mut(), DOUBLE, scratch, 40, 1, 40, false, false, false));
        assert!(product(null_mut(), null_mut(), DOUBLE, scratch, 2, 2, 2, true, false, true));
        let (form, add) = (FlatForm::ArrayAndNumber as jint, BinaryOp::Add as jint);
        let flat = flat::Java_io_tadpole_internal_load_Natives_flat;
        assert_eq!(flat(null_mut(), null_mut(), form, add, DOUBLE, scratch, 3, 1.0), DOUBLE);
    }
    assert_eq!(block[2 * PART..][..5], [4.0, 4.0, 4.0, 18.0, 3.0]);
}

#[test]
fn a_flat_call_writes_over_its_operand_or_to_new_memory() {
    let (mut block, mut values) = (vec![0.0f64; 2 * PART + flat::RESULT_BYTES / 8], vec![3.0f64; PART + 2]);
    let (scratch, x) = (address(&mut block), address(&mut values));
    // SAFETY: the block and the values are this test's alone, and the new memory is read before it is released.
    unsafe {
        assert_eq!(flat_add(scratch, PART + 1, x, x + 8), DOUBLE);
        assert_eq!(flat_add(scratch, PART + 1, x, 0), DOUBLE);
        let [handle, made] = [0, 1].map(|word| block[2 * PART + word].to_bits() as usize);
        assert_eq!([0, 1, PART].map(|at| *at_address::<f64>(made).add(at)), [4.0, 5.0, 5.0]);
        Java_io_tadpole_internal_load_Natives_release(null_mut(), null_mut(), handle as jlong);
    }
}
