//! The header of a `.npy` file, for any type that NumPy names with a string.

use crate::codec::place::{Place, shown};
use crate::codec::{Endian, Input};
use crate::table::Table;
use crate::{DType, Order, Result};
use byteorder::{ByteOrder, LE, WriteBytesExt};
use py_literal::Value;
use std::io::Write;

/// The first bytes of every `.npy` file.
pub const MAGIC: &[u8; 6] = b"\x93NUMPY";
const ALIGNMENT: usize = 64;
/// Only a record type needs a header of even a thousandth of this.
const LONGEST_HEADER: u32 = 1 << 20;
/// The parser's time is exponential in the nesting, and it takes hundreds of bytes for each digit.
const MOST_BRACKETS: usize = 4;
const LONGEST_LITERAL: usize = 2048;

/// NumPy's description of an element, such as `<f4`, `<c16` or `|S3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descr {
    /// The order of the bytes.
    pub endian: Endian,
    /// NumPy's letter for the kind.
    pub kind: u8,
    /// The number after the letter: bytes, or characters for `U`.
    pub size: usize,
}

impl Descr {
    /// The little-endian description of `dtype`.
    pub fn of(dtype: DType) -> Result<Self> {
        let kind = match dtype {
            DType::Bfloat16 => {
                fail!(Argument, "NumPy has no BFLOAT16. Use castTo(FLOAT), or save as .safetensors or .tadpole.")
            }
            DType::Bool => b'b',
            _ if dtype.is_float() => b'f',
            _ if dtype.is_signed() => b'i',
            _ => b'u',
        };
        Ok(Self { endian: Endian::Little, kind, size: dtype.width() })
    }

    fn parse(text: &str) -> Result<Self> {
        let (endian, rest) = match text.as_bytes() {
            [b'<', rest @ ..] => (Endian::Little, rest),
            [b'>', rest @ ..] => (Endian::Big, rest),
            [b'|' | b'=', rest @ ..] | rest => (Endian::NATIVE, rest),
        };
        let Some((&kind, digits)) = rest.split_first().filter(|(kind, _)| kind.is_ascii_alphabetic()) else {
            fail!(Format, "{} is not a NumPy type.", shown(text.as_bytes()))
        };
        let size = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()).unwrap_or(0);
        Ok(Self { endian, kind, size })
    }

    /// The data type that this describes, or why there is none.
    pub fn dtype(self) -> Result<DType> {
        let same = |dtype: &DType| Self::of(*dtype).is_ok_and(|of| (of.kind, of.size) == (self.kind, self.size));
        DType::ALL.iter().copied().find(same).ok_or_else(|| {
            let (what, remedy) = match self.kind {
                b'O' => ("pickled Python objects, which are never loaded", "Save it with a numeric dtype"),
                b'S' | b'U' | b'a' => ("strings", "Tadpole's arrays hold numbers only"),
                b'c' => ("complex numbers", "Read it with ComplexArray.load"),
                b'M' | b'm' => ("dates or durations", "Save it as astype('int64')"),
                b'V' => ("raw records", "Save it with a numeric dtype"),
                _ => ("numbers of a width that Tadpole lacks", "Save it as float64"),
            };
            error!(Format, "it holds {what} (NumPy kind '{}'). {remedy}.", self.kind as char)
        })
    }
}

/// What a `.npy` file says about its data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// The type of the elements.
    pub descr: Descr,
    /// The order of the data.
    pub order: Order,
    /// The size of each axis, not yet checked against anything.
    pub shape: Vec<usize>,
}

impl Header {
    /// Reads a header of version 1, 2 or 3, and leaves `input` at the data.
    pub fn read(input: &mut Input) -> Result<Self> {
        let start = input.position();
        let [magic @ .., major, minor] = input.fixed::<8>("the .npy signature")?;
        let length = match major {
            _ if &magic != MAGIC => Err(error!(Format, "it does not start with the .npy signature \\x93NUMPY.")),
            1 => Ok(input.number(LE::read_u16, "the header's length")?.into()),
            2 | 3 => Ok(input.number(LE::read_u32, "the header's length")?),
            _ => Err(error!(Format, "it is .npy version {major}.{minor}; versions 1 to 3 can be read.")),
        };
        let length = length.map_err(|cause| cause.at_byte(start))?;
        let origin = input.position();
        if length > LONGEST_HEADER {
            return Err(error!(Format, "a header of {length} bytes is not that of a numeric array.").at_byte(origin));
        }
        Self::parse(&input.bytes(length.into(), "the .npy header")?).map_err(|cause| cause.at_byte(origin))
    }

    fn parse(header: &[u8]) -> Result<Self> {
        let words: Vec<_> = header.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect();
        // Python 2 marked long integers, as in (2L, 3L).
        let text = String::from_utf8_lossy(&words.join(&b' ')).replace("L,", ",").replace("L)", ")");
        ensure!(
            !text.contains("[("),
            Format,
            "it holds records (a structured type). Save each field as an array of its own."
        );
        let is_small = text.len() <= LONGEST_LITERAL && text.matches(['(', '[', '{']).count() <= MOST_BRACKETS;
        let Some(Ok(Value::Dict(entries))) = is_small.then(|| text.parse()) else {
            fail!(Format, "the .npy header {} is not the dictionary of a numeric array.", shown(text.as_bytes()))
        };
        let entry = |name| Some(&entries.iter().rfind(|(key, _)| key.as_string().is_some_and(|key| key == name))?.1);
        let sizes = |sizes: &Vec<Value>| sizes.iter().map(|size| size.as_integer()?.try_into().ok()).collect();
        match (entry("descr"), entry("fortran_order"), entry("shape").and_then(Value::as_tuple).and_then(sizes)) {
            (Some(Value::String(descr)), Some(&Value::Boolean(fortran)), Some(shape)) => {
                Ok(Self { descr: Descr::parse(descr)?, order: if fortran { Order::F } else { Order::C }, shape })
            }
            _ => fail!(Format, "the .npy header lacks a valid descr, fortran_order or shape."),
        }
    }

    /// Writes the header as NumPy does: version 1, padded so that the data is aligned.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let Descr { endian, kind, size } = self.descr;
        let endian = match endian {
            _ if size == 1 || kind == b'S' => '|',
            Endian::Little => '<',
            Endian::Big => '>',
        };
        let sizes: Vec<String> = self.shape.iter().map(usize::to_string).collect();
        let text = format!(
            "{{'descr': '{endian}{}{size}', 'fortran_order': {}, 'shape': ({}{}), }}",
            kind as char,
            if self.order == Order::F { "True" } else { "False" },
            sizes.join(", "),
            if sizes.len() == 1 { "," } else { "" },
        );
        let lead = MAGIC.len() + 4;
        let length = (lead + text.len() + 1).next_multiple_of(ALIGNMENT) - lead;
        let padded = format!("{text:<0$}\n", length - 1);
        out.write_all(&[MAGIC, &[1, 0][..]].concat())?;
        out.write_u16::<LE>(length as u16)?;
        Ok(out.write_all(padded.as_bytes())?)
    }
}
