//! The entry points, called as Java calls them but with no JVM, so that Miri can run them.

use super::wire::{WRITABLE, WireTag};
use super::*;
use crate::DType;
use crate::ops::BinaryOp;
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

#[test]
fn flat_calls_stay_inside_their_parts() {
    const PART: usize = SMALL_BYTES / 8;
    let mut block = vec![3.0f64; 3 * PART];
    let (scratch, double) = (block.as_mut_ptr().expose_provenance() as jlong, DType::Double as jint);
    let (form, add) = (flat::FlatForm::ArrayAndNumber as jint, BinaryOp::Add as jint);
    // SAFETY: the block has three parts and is this test's alone.
    unsafe {
        let product = Java_io_tadpole_internal_load_Natives_flatProduct;
        assert!(!product(null_mut(), null_mut(), double, scratch, 40, 1, 40, false, false, false));
        assert!(product(null_mut(), null_mut(), double, scratch, 2, 2, 2, true, false, true));
        assert_eq!(
            Java_io_tadpole_internal_load_Natives_flat(null_mut(), null_mut(), form, add, double, scratch, 3, 1.0),
            double
        );
    }
    assert_eq!(block[2 * PART..][..5], [4.0, 4.0, 4.0, 18.0, 3.0]);
}
