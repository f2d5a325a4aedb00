//! ND4J's record of one buffer, big-endian. `Nd4j.write` emits two, and a GZIP payload holds one.

use super::elements::dense_layout;
use super::place::{Place, shown};
use super::{Endian, Input, write_elements};
use crate::table::Table;
use crate::{Array, DType, Order, Result};
use byteorder::{BE, ByteOrder, WriteBytesExt};
use std::io::Write;

pub(super) const CURRENT_MODE: &str = "MIXED_DATA_TYPES";
/// The modes after which the count has 32 bits.
const NARROW_MODES: [&str; 3] = ["JAVACPP", "HEAP", "DIRECT"];
const WIDE_MODES: [&str; 2] = ["LONG_SHAPE", CURRENT_MODE];

/// Whether `head` starts with the mode of a record.
pub(super) fn starts(head: &[u8]) -> bool {
    let Some(([0, length], rest)) = head.split_first_chunk() else { return false };
    let mode = rest.get(..usize::from(*length));
    NARROW_MODES.iter().chain(&WIDE_MODES).any(|known| Some(known.as_bytes()) == mode)
}

pub(super) fn read_name(input: &mut Input, what: &str) -> Result<String> {
    let length = input.number(BE::read_u16, what)?;
    Ok(String::from_utf8_lossy(&input.bytes(length.into(), what)?).into_owned())
}

pub(super) fn write_name(name: &str, out: &mut dyn Write) -> Result<()> {
    let length = u16::try_from(name.len()).map_err(|_| error!(Argument, "the codec's name is too long."))?;
    out.write_u16::<BE>(length)?;
    Ok(out.write_all(name.as_bytes())?)
}

/// The head of a record.
pub(super) struct Record {
    pub start: u64,
    pub mode: String,
    /// Of elements, or of bytes if they are compressed.
    pub count: usize,
    pub type_name: String,
}

impl Record {
    pub fn read(input: &mut Input) -> Result<Self> {
        let start = input.position();
        let not_a_record = || error!(Format, "this is not the start of an array that Nd4j.write wrote.").at_byte(start);
        let [0, length @ ..=16] = input.fixed("the start of an array")? else { return Err(not_a_record()) };
        let mode = String::from_utf8_lossy(&input.bytes(length.into(), "the start of an array")?).into_owned();
        let count = match mode.as_str() {
            mode if NARROW_MODES.contains(&mode) => input.number(BE::read_i32, "a count")?.into(),
            mode if WIDE_MODES.contains(&mode) => input.number(BE::read_i64, "a count")?,
            _ => return Err(not_a_record()),
        };
        let count = count.try_into().map_err(|_| error!(Format, "a record has {count} elements.").at_byte(start))?;
        Ok(Self { start, mode, count, type_name: read_name(input, "a type name")? })
    }

    pub fn is_narrow(&self) -> bool {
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

    pub fn write_head(count: usize, type_name: &str, out: &mut dyn Write) -> Result<()> {
        write_name(CURRENT_MODE, out)?;
        out.write_u64::<BE>(count as u64)?;
        write_name(type_name, out)
    }

    /// Writes a whole record of the elements of `array`, in its own order.
    pub fn write(array: &Array, out: &mut dyn Write) -> Result<()> {
        Self::write_head(array.len(), &array.dtype().to_string(), out)?;
        write_elements(array, array.order(), Endian::Big, out)
    }
}
