//! ND4J's `BinarySerde`: rank, type, shape-info and data, all little-endian.

use super::{ShapeInfo, float_of_size, ordinal, type_of_ordinal};
use crate::codec::compression::Compressed;
use crate::codec::elements::{arrange, dense_layout};
use crate::codec::place::Place;
use crate::codec::{Endian, Input, Stored, write_elements};
use crate::layout::MAX_RANK;
use crate::{DType, Error, Order, Result};
use byteorder::{ByteOrder, LE, WriteBytesExt};
use std::io::Write;

const COMPRESSED: i32 = 10;
/// The types by their numbers before 1.0.0-beta4; the gap is COMPRESSED.
const EARLY_TYPES: [Option<DType>; 6] =
    [Some(DType::Double), Some(DType::Float), Some(DType::Int), Some(DType::Half), None, Some(DType::Long)];
/// The codecs that a descriptor can name, by their numbers.
const CODECS: [&str; 7] = ["FLOAT8", "FLOAT16", "GZIP", "INT8", "INT16", "NOOP", "UINT8"];

/// Reads up to the data. The type is `None` if the data is compressed.
fn read_head(input: &mut Input) -> Result<(ShapeInfo, Option<DType>)> {
    let start = input.position();
    let rank = input.number(LE::read_u32, "the rank")? as usize;
    let code = input.number(LE::read_i32, "the type")?;
    if rank > MAX_RANK {
        return Err(error!(Format, "this is not the start of an array that BinarySerde wrote.").at_byte(start));
    }
    let count = 2 * rank + 4;
    let mut words = input.bytes(4 * count as u64, "the shape-info")?;
    if !ShapeInfo::is_narrow(&words, count) {
        words.extend(input.bytes(4 * count as u64, "the shape-info")?);
    }
    let info = ShapeInfo::parse(&words, count).map_err(|cause| cause.at_byte(start + 8))?;
    let dtype = match EARLY_TYPES.get(code as usize) {
        Some(&early) if !info.typed => early,
        _ if code == COMPRESSED => None,
        _ => Some(type_of_ordinal(code).map_err(|cause| cause.at_byte(start + 4))?),
    };
    Ok((info, dtype))
}

/// Whether `head` starts with a rank, a type and a shape-info that agree.
pub(in crate::codec) fn starts(head: &[u8]) -> bool {
    read_head(&mut Input::of(&head)).is_ok()
}

/// Reads one array, and stops at its end.
pub fn read(input: &mut Input) -> Result<Stored> {
    let (ShapeInfo { layout, typed, .. }, dtype) = read_head(input)?;
    let start = input.position();
    let placed = |cause: Error| cause.at_byte(start);
    if let Some(dtype) = dtype {
        let flat = input.array(dtype, &dense_layout(&[layout.len()], Order::C)?, Endian::Little)?;
        return arrange(flat, layout).map(Stored::Plain).map_err(placed);
    }
    let what = "the description of compressed data";
    let (_lossy, code) = (input.fixed::<4>(what)?, input.number(LE::read_i32, what)?);
    let codec = CODECS.get(code as usize).ok_or_else(|| placed(error!(Format, "{code} is not a codec's number.")))?;
    let mut size = || input.number(LE::read_i64, what);
    let (plain_bytes, payload_bytes, count, _width) = (size()?, size()?, size()?, size()?);
    let dtype =
        if typed { type_of_ordinal(input.number(LE::read_i32, what)?) } else { float_of_size(plain_bytes, count) };
    let (dtype, count) = (dtype.map_err(placed)?, count as usize);
    let payload = Compressed::read_payload(input, payload_bytes as u64, count, dtype)?;
    Stored::compressed((*codec).to_owned(), dtype, count, payload, layout).map_err(placed)
}

/// Writes one array. A compressed one stays so if the format has a number for its codec.
pub fn write(array: &Stored, out: &mut dyn Write) -> Result<()> {
    let (dtype, layout) = (array.dtype(), array.layout()?);
    let kept = match array {
        Stored::Compressed(compressed) => {
            CODECS.iter().position(|&name| name == compressed.codec).zip(Some(compressed))
        }
        Stored::Plain(_) => None,
    };
    let mut head = Vec::new();
    head.write_i32::<LE>(layout.rank() as i32)?;
    head.write_i32::<LE>(if kept.is_some() { COMPRESSED } else { ordinal(dtype) })?;
    layout.shape_info(dtype).into_iter().try_for_each(|word| head.write_i64::<LE>(word))?;
    let data = if let Some((code, Compressed { codec, payload, .. })) = kept {
        let lossy = !matches!(codec.as_str(), "GZIP" | "NOOP");
        head.write_i32::<LE>(lossy.into())?;
        head.write_i32::<LE>(code as i32)?;
        let sizes = [layout.len() * dtype.width(), payload.len(), layout.len(), dtype.width()];
        sizes.into_iter().try_for_each(|size| head.write_u64::<LE>(size as u64))?;
        head.write_i32::<LE>(ordinal(dtype))?;
        payload.clone()
    } else {
        array.to_plain()?
    };
    out.write_all(&head)?;
    write_elements(&data, data.order(), Endian::Little, out)
}
