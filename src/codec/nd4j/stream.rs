//! What `Nd4j.write` emits: a record of the shape-info, then one of the data, both big-endian.

use super::{ShapeInfo, float_of_size, ordinal, type_of_ordinal};
use crate::codec::compression::Compressed;
use crate::codec::elements::{arrange, dense_layout};
use crate::codec::place::{Place, shown};
use crate::codec::{Endian, Input, Named, Stored, write_elements};
use crate::table::Table;
use crate::{Array, DType, Error, Layout, Order, Result};
use std::io::Write;

const CURRENT_MODE: &str = "MIXED_DATA_TYPES";
/// The modes after which the count has 32 bits.
const NARROW_MODES: [&str; 3] = ["JAVACPP", "HEAP", "DIRECT"];
const WIDE_MODES: [&str; 2] = ["LONG_SHAPE", CURRENT_MODE];
const COMPRESSED: &str = "COMPRESSED";

/// Whether `head` starts with the mode of a record.
pub(in crate::codec) fn starts(head: &[u8]) -> bool {
    let Some(([0, length], rest)) = head.split_first_chunk() else { return false };
    let mode = rest.get(..usize::from(*length));
    NARROW_MODES.iter().chain(&WIDE_MODES).any(|known| Some(known.as_bytes()) == mode)
}

fn read_name(input: &mut Input, what: &str) -> Result<String> {
    let length = u16::from_be_bytes(input.fixed(what)?);
    Ok(String::from_utf8_lossy(&input.bytes(length.into(), what)?).into_owned())
}

fn write_name(name: &str, out: &mut dyn Write) -> Result<()> {
    let length = u16::try_from(name.len()).map_err(|_| error!(Argument, "the codec's name is too long."))?;
    Ok(out.write_all(&[&length.to_be_bytes(), name.as_bytes()].concat())?)
}

/// The head of a record.
pub(in crate::codec) struct Record {
    start: u64,
    mode: String,
    /// Of elements, or of bytes if they are compressed.
    pub count: usize,
    type_name: String,
}

impl Record {
    pub fn read(input: &mut Input) -> Result<Self> {
        let start = input.position();
        let not_a_record = || error!(Format, "this is not the start of an array that Nd4j.write wrote.").at_byte(start);
        let [0, length @ ..=16] = input.fixed("the start of an array")? else { return Err(not_a_record()) };
        let mode = String::from_utf8_lossy(&input.bytes(length.into(), "the start of an array")?).into_owned();
        let count = match mode.as_str() {
            mode if NARROW_MODES.contains(&mode) => i32::from_be_bytes(input.fixed("a count")?).into(),
            mode if WIDE_MODES.contains(&mode) => i64::from_be_bytes(input.fixed("a count")?),
            _ => return Err(not_a_record()),
        };
        let count = count.try_into().map_err(|_| error!(Format, "a record has {count} elements.").at_byte(start))?;
        Ok(Self { start, mode, count, type_name: read_name(input, "a type name")? })
    }

    fn is_narrow(&self) -> bool {
        NARROW_MODES.contains(&self.mode.as_str())
    }

    /// Reads the elements that follow, as a vector.
    pub fn elements(&self, input: &mut Input) -> Result<Array> {
        let Some(dtype) = DType::ALL.iter().copied().find(|dtype| dtype.to_string() == self.type_name) else {
            let cause = error!(Format, "{} is not a numeric type.", shown(self.type_name.as_bytes()));
            return Err(cause.at_byte(self.start));
        };
        let layout = dense_layout(&[self.count], Order::C).map_err(|cause| cause.at_byte(self.start))?;
        if dtype == DType::Long && self.is_narrow() {
            // Up to 1.0.0-beta, LONG was written as FLOAT.
            return input.array(DType::Float, &layout, Endian::Big)?.cast(dtype);
        }
        input.array(dtype, &layout, Endian::Big)
    }

    fn write_head(count: usize, type_name: &str, out: &mut dyn Write) -> Result<()> {
        write_name(CURRENT_MODE, out)?;
        out.write_all(&(count as u64).to_be_bytes())?;
        write_name(type_name, out)
    }

    /// Writes a whole record of the elements of `array`, in its own order.
    pub fn write(array: &Array, out: &mut dyn Write) -> Result<()> {
        Self::write_head(array.len(), &array.dtype().to_string(), out)?;
        write_elements(array, array.order(), Endian::Big, out)
    }
}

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
    let mut size = || input.fixed("the sizes of compressed data").map(i64::from_be_bytes);
    let (payload_bytes, plain_bytes, count) = (size()?, size()?, size()?);
    // ND4J gives the size of a NOOP payload as 0, and then writes all of it.
    let payload_bytes = if codec == "NOOP" { plain_bytes } else { payload_bytes };
    let dtype = match record.mode.as_str() {
        CURRENT_MODE => type_of_ordinal(i32::from_be_bytes(input.fixed("the type of compressed data")?)),
        _ => float_of_size(plain_bytes, count),
    };
    let (dtype, count) = (dtype.map_err(placed)?, count as usize);
    let payload = Compressed::read_payload(input, payload_bytes as u64, count, dtype)?;
    Compressed::arrange(codec, dtype, count, payload, layout).map_err(placed)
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
        out.write_all(&(size as u64).to_be_bytes())?;
    }
    out.write_all(&ordinal(*dtype).to_be_bytes())?;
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
