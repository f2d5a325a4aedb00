//! What `Nd4j.write` emits: a record of the shape-info, then one of the data, both big-endian.

use super::{ShapeInfo, float_of_size, ordinal, type_of_ordinal};
use crate::codec::compression::Compressed;
use crate::codec::elements::arrange;
use crate::codec::place::Place;
use crate::codec::record::{CURRENT_MODE, Record, read_name, write_name};
use crate::codec::{Endian, Input, Named, Stored, write_elements};
use crate::{Array, DType, Error, Layout, Order, Result};
use byteorder::{BE, ByteOrder, WriteBytesExt};
use std::io::Write;

const COMPRESSED: &str = "COMPRESSED";

fn read_layout(input: &mut Input) -> Result<Layout> {
    let record = Record::read(input)?;
    let placed = |cause: Error| cause.at_byte(record.start);
    if record.count > 2 * crate::layout::MAX_RANK + 4 || !matches!(record.type_name.as_str(), "INT" | "LONG") {
        return Err(placed(error!(Format, "the first record is not a shape-info.")));
    }
    let words = record.elements(input)?.cast(DType::Long)?;
    Ok(ShapeInfo::new(&words.span_values()?, record.is_narrow()).map_err(placed)?.layout)
}

/// Reads one array, and stops at its end.
pub fn read(input: &mut Input) -> Result<Stored> {
    let layout = read_layout(input)?;
    let record = Record::read(input)?;
    let placed = |cause: Error| cause.at_byte(record.start);
    if record.type_name != COMPRESSED {
        return arrange(record.elements(input)?, layout).map(Stored::Plain).map_err(placed);
    }
    let codec = read_name(input, "the name of a codec")?;
    let mut size = || input.number(BE::read_i64, "the sizes of compressed data");
    let (payload_bytes, plain_bytes, count) = (size()?, size()?, size()?);
    // ND4J gives the size of a NOOP payload as 0, and then writes all of it.
    let payload_bytes = if codec == "NOOP" { plain_bytes } else { payload_bytes };
    let dtype = match record.mode.as_str() {
        CURRENT_MODE => type_of_ordinal(input.number(BE::read_i32, "the type of compressed data")?),
        _ => float_of_size(plain_bytes, count),
    };
    let (dtype, count) = (dtype.map_err(placed)?, count as usize);
    let payload = Compressed::read_payload(input, payload_bytes as u64, count, dtype)?;
    Stored::compressed(codec, dtype, count, payload, layout).map_err(placed)
}

/// Writes one array. A compressed one stays so.
pub fn write(array: &Stored, out: &mut dyn Write) -> Result<()> {
    let words = array.layout()?.shape_info(array.dtype());
    Record::write(&Array::from_slice(&words, &[words.len()])?, out)?;
    let Compressed { codec, dtype, layout, payload } = match array {
        Stored::Plain(array) => return Record::write(array, out),
        Stored::Compressed(compressed) => compressed,
    };
    Record::write_head(payload.len(), COMPRESSED, out)?;
    write_name(codec, out)?;
    for size in [payload.len(), layout.len() * dtype.width(), layout.len()] {
        out.write_u64::<BE>(size as u64)?;
    }
    out.write_i32::<BE>(ordinal(*dtype))?;
    write_elements(payload, Order::C, Endian::NATIVE, out)
}

/// Reads what `DataSet.save` wrote: a byte of flags, then the arrays that they name.
pub fn read_data_set(input: &mut Input) -> Result<Named> {
    const LABELS_ARE_FEATURES: u8 = 4;
    let [flags] = input.fixed("the flags of a DataSet")?;
    let mut arrays = Named::new();
    for (flag, name) in [(1, "features"), (2, "labels"), (8, "featuresMask"), (16, "labelsMask")] {
        let array = match arrays.first() {
            _ if flags & flag != 0 => read(input).map_err(|cause| cause.in_array(name))?,
            Some((_, features)) if name == "labels" && flags & LABELS_ARE_FEATURES != 0 => {
                let features = features.to_plain()?;
                Stored::Plain(features.dup(features.order())?)
            }
            _ => continue,
        };
        arrays.push((name.to_owned(), array));
    }
    Ok(arrays)
}
