//! What `Nd4j.writeTxt` emits: a header that is nearly JSON, then the values in c order.

use crate::codec::delimited::{Speller, Style, for_each_value, store};
use crate::codec::elements::dense_layout;
use crate::codec::place::{Place, shown};
use crate::codec::text::decode;
use crate::table::Table;
use crate::{Array, DType, Error, Layout, Order, Result};
use memchr::memmem::find;
use std::io::Write;

/// Whether `head` starts with the header.
pub(in crate::codec) fn starts(head: &[u8]) -> bool {
    let Ok((head, _)) = decode(head) else { return false };
    let inside = head.as_bytes().trim_ascii_start().strip_prefix(b"{");
    inside.is_some_and(|inside| inside.trim_ascii_start().starts_with(b"\"filefrom"))
}

/// Reads the arrays of a file. One that does not say its type, as ND4J's do not, gets `default`.
pub fn read(bytes: &[u8], default: DType) -> Result<Vec<Array>> {
    let (text, malformed) = decode(bytes)?;
    ensure!(!malformed, Format, "it is not UTF-8, nor UTF-16 with a byte-order mark. Save it as UTF-8.");
    let text = text.trim_end_matches('\x1a').as_bytes();
    let mut reader = Reader { text, at: 0 };
    let mut arrays = vec![reader.array(default)?];
    while !text[reader.at..].trim_ascii().is_empty() {
        arrays.push(reader.array(default)?);
    }
    Ok(arrays)
}

struct Reader<'a> {
    text: &'a [u8],
    at: usize,
}

/// The word after `key`. Release 0.9.1 has the colon inside the quotes.
fn word_after<'a>(header: &'a [u8], key: &str) -> Option<&'a [u8]> {
    let rest = &header[find(header, key.as_bytes())? + key.len()..];
    rest.split(|byte| !byte.is_ascii_alphanumeric()).find(|word| !word.is_empty())
}

fn shape_in(header: &[u8]) -> Option<Vec<usize>> {
    let rest = str::from_utf8(&header[find(header, b"\"shape")?..]).ok()?;
    let sizes = rest.split_once('[')?.1.split_once(']')?.0;
    sizes.split(',').map(str::trim).filter(|size| !size.is_empty()).map(|size| size.parse().ok()).collect()
}

impl<'a> Reader<'a> {
    fn placed(&self, cause: Error) -> Error {
        let before = &self.text[..self.at];
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        cause.at_cell(1 + memchr::memchr_iter(b'\n', before).count(), self.at - line_start)
    }

    fn header(&mut self, default: DType) -> Result<(DType, Layout)> {
        let rest = &self.text[self.at..];
        let key = memchr::memmem::find_iter(rest, b"\"data").find(|&at| matches!(rest.get(at + 5), Some(b'"' | b':')));
        let header = &rest[..key.unwrap_or(0)];
        let (Some(order), Some(shape)) = (word_after(header, "\"ordering"), shape_in(header)) else {
            fail!(Format, "this is not the header that writeTxt writes, with ordering, shape and data.")
        };
        ensure!(matches!(order, b"c" | b"f"), Format, "the ordering is {}, not c or f.", shown(order));
        let dtype = word_after(header, "\"dataType").map_or(Ok(default), |name| {
            let found = DType::ALL.iter().copied().find(|dtype| dtype.to_string().as_bytes() == name);
            found.ok_or_else(|| error!(Format, "{} is not a data type.", shown(name)))
        })?;
        let layout = dense_layout(&shape, Order::from_code(order[0].into())?)?;
        ensure!(layout.len() <= rest.len(), Format, "it is too short to hold the shape {shape:?}.");
        self.at += header.len() + "\"data".len();
        Ok((dtype, layout))
    }

    /// Moves to the next value and returns it; empty at the closing brace or the end.
    fn value(&mut self) -> &'a [u8] {
        let separates = |byte: &u8| byte.is_ascii_whitespace() || b"[],:\"".contains(byte);
        self.at += self.text[self.at..].iter().take_while(|byte| separates(byte)).count();
        let rest = &self.text[self.at..];
        let mut length = 0;
        loop {
            length += rest[length..].iter().take_while(|byte| !separates(byte) && **byte != b'}').count();
            // Release 0.9.1 groups thousands, as in 1,234.50.
            let grouped = matches!(rest[length..], [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.' | b',', ..]);
            if !grouped || length > 32 || rest[..length].contains(&b'.') {
                return &rest[..length];
            }
            length += 1;
        }
    }

    fn array(&mut self, default: DType) -> Result<Array> {
        self.parse(default).map_err(|cause| self.placed(cause))
    }

    fn parse(&mut self, default: DType) -> Result<Array> {
        let (dtype, layout) = self.header(default)?;
        let (shape, mut speller) = (layout.shape(), Speller::default());
        let mut array = Array::unfilled(dtype, shape, Order::C)?;
        for (count, element) in array.storage_mut::<u8>().chunks_exact_mut(dtype.width()).enumerate() {
            let value = self.value();
            ensure!(!value.is_empty(), Format, "the values end after {count}, too few for the shape {shape:?}.");
            // Java 8 wrote NaN as U+FFFD.
            let cell = if value == "\u{FFFD}".as_bytes() { b"NaN" } else { value };
            store(&mut speller, cell, b'.', dtype, element)?;
            self.at += value.len();
        }
        ensure!(self.value().is_empty(), Format, "there are more values than the shape {shape:?} holds.");
        ensure!(self.at < self.text.len(), Format, "it is cut short before the closing brace.");
        self.at += 1;
        if layout.order() == Order::C { Ok(array) } else { array.dup(Order::F) }
    }
}

/// Writes `array` in the lines that ND4J reads by their numbers. The type shares one that ND4J ignores.
pub fn write(array: &Array, out: &mut dyn Write) -> Result<()> {
    let (shape, rank, order) = (array.shape(), array.rank(), array.order().code() as u8 as char);
    write!(out, "{{\n\"filefrom\": \"dl4j\",\n\"ordering\": \"{order}\",\n\"shape\":\t{shape:?},\n")?;
    writeln!(out, "\"dataType\": \"{}\", \"data\":", array.dtype())?;
    let depth = if array.is_empty() { 1 } else { rank };
    write!(out, "{}", "[".repeat(depth))?;
    for_each_value(array, Style::Scientific, &mut |index, value| {
        let mut block = 1;
        let ends_here = |extent: &&usize| {
            block *= **extent;
            index.is_multiple_of(block)
        };
        match shape.iter().rev().take_while(ends_here).count() {
            _ if index == 0 => {}
            0 => out.write_all(b",")?,
            ended => {
                let (close, blank, indent) = ("]".repeat(ended), "\n".repeat(ended), " ".repeat(rank - ended));
                write!(out, "{close}, {blank}{indent}{}", "[".repeat(ended))?;
            }
        }
        Ok(write!(out, "{value:>25}")?)
    })?;
    Ok(writeln!(out, "{}\n}}", "]".repeat(depth))?)
}
