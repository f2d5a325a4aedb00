//! The 8-bit floats of safetensors, which are read as FLOAT.

use crate::{Array, DType, Order, Result};
use safetensors::tensor::Dtype;

/// The value of a byte, for each kind of 8-bit float.
pub(super) fn decoder(dtype: Dtype) -> Option<fn(u8) -> f32> {
    Some(match dtype {
        Dtype::F8_E4M3 => |bits| if bits & 0x7f == 0x7f { f32::NAN } else { finite(bits, 3, 7) },
        Dtype::F8_E5M2 => |bits| half::f16::from_bits(u16::from(bits) << 8).to_f32(),
        Dtype::F8_E4M3FNUZ => |bits| if bits == 0x80 { f32::NAN } else { finite(bits, 3, 8) },
        Dtype::F8_E5M2FNUZ => |bits| if bits == 0x80 { f32::NAN } else { finite(bits, 2, 16) },
        Dtype::F8_E8M0 => |bits| if bits == 0xff { f32::NAN } else { libm::ldexpf(1.0, i32::from(bits) - 127) },
        _ => return None,
    })
}

fn finite(bits: u8, fraction_bits: i32, bias: i32) -> f32 {
    let (exponent, fraction) = (i32::from(bits & 0x7f) >> fraction_bits, bits & ((1 << fraction_bits) - 1));
    let units = fraction | u8::from(exponent > 0) << fraction_bits;
    let size = libm::ldexpf(units.into(), exponent.max(1) - bias - fraction_bits);
    if bits < 0x80 { size } else { -size }
}

/// The FLOAT array of the new c-order UBYTE array `bytes`.
pub(super) fn widen(bytes: &Array, decode: fn(u8) -> f32) -> Result<Array> {
    let values: [f32; 256] = std::array::from_fn(|bits| decode(bits as u8));
    let mut wide = Array::unfilled(DType::Float, bytes.shape(), Order::C)?;
    for (value, &bits) in wide.storage_mut::<f32>().iter_mut().zip(&*bytes.span_values::<u8>()?) {
        *value = values[usize::from(bits)];
    }
    Ok(wide)
}
