//! ND4J's THRESHOLD: which elements reach a threshold, and their signs.
//!
//! The payload is 32-bit words: the number of entries, that of elements, the threshold, a zero, and
//! for each entry its index plus one, negated for a negative element.

use super::lossy::for_each_block;
use crate::codec::elements::reserve;
use crate::{Array, DType, Order, Result};
use byteorder::{ByteOrder, LE, WriteBytesExt};
use std::io::Write;

pub(super) fn encode(array: &Array, threshold: f32, out: &mut dyn Write) -> Result<()> {
    ensure!(threshold > 0.0 && threshold.is_finite(), Argument, "the threshold {threshold} is not a positive number.");
    let Ok(count) = i32::try_from(array.len()) else {
        fail!(Size, "it holds up to {} elements, and the array has {}.", i32::MAX, array.len())
    };
    let (mut entries, mut number) = (Vec::new(), 0i32);
    for_each_block(array, &mut |block| {
        reserve(&mut entries, block.len())?;
        for value in block {
            ensure!(!value.is_nan(), Argument, "it cannot hold NaN.");
            number += 1;
            if value.abs() >= threshold.into() {
                entries.push(if *value < 0.0 { -number } else { number });
            }
        }
        Ok(())
    })?;
    for word in [entries.len() as i32, count, threshold.to_bits() as i32, 0] {
        out.write_i32::<LE>(word)?;
    }
    LE::from_slice_i32(&mut entries);
    Ok(out.write_all(bytemuck::cast_slice(&entries))?)
}

pub(super) fn decode(payload: &[u8], dtype: DType, count: usize) -> Result<Array> {
    let ([length, elements, threshold, _, entries @ ..], []) = payload.as_chunks::<4>() else {
        fail!(Format, "{} bytes are not a header and whole entries.", payload.len())
    };
    let [length, elements] = [length, elements].map(|word| LE::read_u32(word) as usize);
    ensure!(elements == count, Format, "it stands for {elements} elements, not {count}.");
    ensure!(length == entries.len(), Format, "it announces {length} entries and has {}.", entries.len());
    let threshold = LE::read_f32(threshold);
    let signed = Array::from_slice(&[threshold, -threshold], &[2])?.cast(dtype)?;
    let (signed, width) = (signed.span_values::<u8>()?, dtype.width());
    let mut array = Array::zeros(dtype, &[count], Order::C)?;
    let storage = array.storage_mut::<u8>();
    for entry in entries.iter().map(|word| LE::read_i32(word)) {
        let number = entry.unsigned_abs() as usize;
        ensure!((1..=count).contains(&number), Format, "the entry {entry} is not one of {count} elements.");
        storage[(number - 1) * width..][..width].copy_from_slice(&signed[usize::from(entry < 0) * width..][..width]);
    }
    Ok(array)
}
