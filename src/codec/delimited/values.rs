//! Converts between an element and its text, with no loss in either direction.

use super::number::{Reading, Speller, whole_value};
use crate::codec::elements::for_each_piece;
use crate::codec::place::shown;
use crate::{Array, DType, Element, Order, Result, Scalar};
use std::fmt::Write;

/// The value of `dtype` that `text` spells plainly; `whole` reads a whole number.
#[inline(always)]
fn value_of(text: &[u8], dtype: DType, whole: fn(&str) -> Option<i128>) -> Option<Scalar> {
    match dtype {
        // Going through a DOUBLE would round twice.
        DType::Float => fast_float2::parse::<f32, _>(text).ok().map(Element::to_scalar),
        _ if dtype.is_float() => fast_float2::parse(text).ok().map(Scalar::Float),
        _ => whole(str::from_utf8(text).ok()?).and_then(|whole| {
            let value = i64::try_from(whole).map(Scalar::Int).unwrap_or(Scalar::Uint(whole as u64));
            (value.cast(dtype).integer() == Some(whole)).then_some(value)
        }),
    }
}

/// Reads `cell`, whose decimal mark is `mark`, into the bytes of one `element`.
#[inline]
pub fn store(speller: &mut Speller, cell: &[u8], mark: u8, dtype: DType, element: &mut [u8]) -> Result<()> {
    // Most cells are plain as they are.
    let mut value = if mark == b'.' { value_of(cell, dtype, |text| text.parse().ok()) } else { None };
    if value.is_none() {
        ensure!(speller.read(cell, mark) != Reading::Text, Format, "{} is not a number.", shown(cell));
        value = value_of(speller.plain().as_bytes(), dtype, whole_value);
    }
    let Some(value) = value else {
        let cell = if cell.is_empty() { "an empty cell".into() } else { shown(cell) };
        fail!(Format, "{cell} is not a value of {dtype}.")
    };
    with_element!(dtype, T => element.copy_from_slice(bytemuck::bytes_of(&T::from_scalar(value))));
    Ok(())
}

/// How floating-point values are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The fewest digits that read back as the same value.
    Shortest,
    /// As `writeTxt` has them: `2.500000000000000000E-1`, and `0`.
    Scientific,
}

/// Gives `visit` the index and the text of each element, in c order.
pub fn for_each_value(array: &Array, style: Style, visit: &mut dyn FnMut(usize, &str) -> Result<()>) -> Result<()> {
    let (dtype, mut text, mut index) = (array.dtype(), String::new(), 0);
    for_each_piece(array, Order::C, &mut |bytes| {
        for element in bytes.chunks_exact(dtype.width()) {
            text.clear();
            let written = match with_element!(dtype, T => bytemuck::pod_read_unaligned::<T>(element).to_scalar()) {
                Scalar::Float(x) if x.is_nan() => text.write_str("NaN"),
                Scalar::Float(x) if x.is_infinite() => text.write_str(if x < 0.0 { "-Infinity" } else { "Infinity" }),
                Scalar::Float(x) if style == Style::Scientific && x.to_bits() == 0 => text.write_str("0"),
                Scalar::Float(x) if style == Style::Scientific => write!(text, "{x:.18E}"),
                Scalar::Float(x) if dtype == DType::Double => write!(text, "{x:?}"),
                Scalar::Float(x) => write!(text, "{:?}", x as f32),
                integer => write!(text, "{integer}"),
            };
            written.map_err(|cause| error!(Internal, "{cause}"))?;
            visit(index, &text)?;
            index += 1;
        }
        Ok(())
    })
}
