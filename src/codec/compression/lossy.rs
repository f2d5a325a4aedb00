//! The codecs that trade precision for size.

use super::read_as;
use crate::codec::elements::for_each_piece;
use crate::codec::{Endian, write_elements};
use crate::{Array, DType, Element, Order, Result};
use byteorder::{ByteOrder, LE, WriteBytesExt};
use std::io::Write;

/// The steps of INT8_SCALED on each side of zero.
const STEPS: f64 = 127.0;

/// Gives `visit` the elements of a floating-point `array` in its own order, a few at a time.
pub(super) fn for_each_block(array: &Array, visit: &mut dyn FnMut(&[f64]) -> Result<()>) -> Result<()> {
    const BLOCK: usize = 4096;
    let (dtype, mut block) = (array.dtype(), Vec::new());
    for_each_piece(array, array.order(), &mut |bytes| {
        bytes.chunks(BLOCK * dtype.width()).try_for_each(|bytes| {
            block.clear();
            with_element!(dtype, T => block.extend(bytemuck::cast_slice::<u8, T>(bytes).iter().map(|x| x.cast::<f64>())));
            visit(&block)
        })
    })
}

/// FLOAT16 and BFLOAT16: each element rounded to `target`.
pub(super) fn narrow(array: &Array, target: DType, out: &mut dyn Write) -> Result<()> {
    // Half a step above the largest finite value, where rounding starts to give infinity.
    let overflow = if target == DType::Half { 65520.0 } else { 511.0 * 2f64.powi(119) };
    for_each_block(array, &mut |block| match block.iter().find(|x| x.is_finite() && x.abs() >= overflow) {
        Some(value) => fail!(Argument, "{value:e} is too large for it and would become infinite. Use ZSTD."),
        None => Ok(()),
    })?;
    write_elements(&array.cast(target)?, array.order(), Endian::Little, out)
}

/// INT8_SCALED: the largest magnitude as a DOUBLE, then each element as a multiple of a 127th of it.
pub(super) fn scale(array: &Array, out: &mut dyn Write) -> Result<()> {
    let mut largest = 0f64;
    for_each_block(array, &mut |block| {
        ensure!(block.iter().all(|x| x.is_finite()), Argument, "it cannot hold NaN or infinity. Use BFLOAT16 or ZSTD.");
        largest = block.iter().fold(largest, |largest, x| largest.max(x.abs()));
        Ok(())
    })?;
    out.write_f64::<LE>(largest)?;
    for_each_block(array, &mut |block| {
        let steps: Vec<u8> = block.iter().map(|x| (x / largest * STEPS).round() as i8 as u8).collect();
        Ok(out.write_all(&steps)?)
    })
}

/// The vector of `dtype` that has `meaning(byte)` for each byte of `payload`.
fn look_up(payload: &[u8], dtype: DType, count: usize, meaning: impl Fn(u8) -> f64) -> Result<Array> {
    let bytes = read_as(payload, DType::Ubyte, count)?;
    let meanings: Vec<f64> = (0..=u8::MAX).map(meaning).collect();
    let table = Array::from_slice(&meanings, &[meanings.len()])?.cast(dtype)?;
    let mut array = Array::unfilled(dtype, &[count], Order::C)?;
    with_width!(dtype.width(), T => {
        let table = table.span_values::<T>()?;
        for (element, &byte) in array.storage_mut::<T>().iter_mut().zip(&*bytes.span_values::<u8>()?) {
            *element = table[usize::from(byte)];
        }
    });
    Ok(array)
}

pub(super) fn unscale(payload: &[u8], dtype: DType, count: usize) -> Result<Array> {
    let Some((largest, steps)) = payload.split_first_chunk::<8>() else {
        fail!(Format, "it is cut short before its scale.")
    };
    look_up(steps, dtype, count, |step| f64::from(step as i8) / STEPS * LE::read_f64(largest))
}

/// ND4J's FLOAT8: a sign, three bits of exponent with a bias of 3, and four of fraction.
pub(super) fn widen_float8(payload: &[u8], dtype: DType, count: usize) -> Result<Array> {
    look_up(payload, dtype, count, |byte| {
        let fraction = f64::from(byte & 0xF) / 16.0;
        let magnitude = match (byte >> 4) & 7 {
            0 => fraction / 4.0,
            7 if fraction == 0.0 => f64::INFINITY,
            7 => f64::NAN,
            exponent => (1.0 + fraction) * f64::from(1 << exponent) / 8.0,
        };
        if byte & 0x80 == 0 { magnitude } else { -magnitude }
    })
}
