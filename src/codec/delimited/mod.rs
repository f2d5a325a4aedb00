//! Tables of numbers as delimited text, the way people and spreadsheets save them.

mod dialect;
mod encoding;
mod number;
mod rows;
mod table;
mod values;

pub(super) use encoding::{decode, is_text};
pub(super) use number::Speller;
pub use rows::SPACES;
pub(super) use values::{Style, for_each_value, store};

use crate::{Array, DType, Result};
use std::io::Write;

/// How a table is read or written. What is `None` is worked out from the text.
#[derive(Clone, Debug)]
pub struct CsvOptions {
    /// The ASCII character between cells; [`SPACES`] is any run of spaces and tabs.
    pub delimiter: Option<u8>,
    /// A point or a comma.
    pub decimal_mark: Option<u8>,
    /// Whether the first row holds names.
    pub header: Option<bool>,
    /// Lines to pass over at the top, before anything else.
    pub skip_rows: usize,
    /// Lines to leave out at the end, not counting blank ones.
    pub skip_footer: usize,
    /// The columns to read, counted from 0.
    pub columns: Option<Vec<usize>>,
    /// The type of the array that is read.
    pub dtype: DType,
}

impl Default for CsvOptions {
    fn default() -> Self {
        Self {
            delimiter: None,
            decimal_mark: None,
            header: None,
            skip_rows: 0,
            skip_footer: 0,
            columns: None,
            dtype: DType::Double,
        }
    }
}

/// Whether `byte` can stand between cells without being taken for a part of one.
fn can_delimit(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t') || (byte.is_ascii_punctuation() && !b"+-.\"#".contains(&byte))
}

impl CsvOptions {
    fn check(&self) -> Result<()> {
        ensure!(
            self.delimiter.is_none_or(can_delimit),
            Argument,
            "the delimiter must be a space, a tab, or ASCII punctuation other than + - . \" and #."
        );
        ensure!(
            matches!(self.decimal_mark, None | Some(b'.' | b',')),
            Argument,
            "the decimal mark must be '.' or ','."
        );
        ensure!(self.columns.as_ref().is_none_or(|columns| !columns.is_empty()), Argument, "no column is chosen.");
        Ok(())
    }
}

fn without_footer(mut text: &[u8], lines: usize) -> &[u8] {
    for _ in 0..lines.min(text.len()) {
        text = &text[..memchr::memrchr2(b'\n', b'\r', text.trim_ascii_end()).map_or(0, |end| end + 1)];
    }
    text
}

/// The matrix of the numbers in `bytes`, with a row for each row of data.
pub fn read(bytes: &[u8], options: &CsvOptions) -> Result<Array> {
    options.check()?;
    let text = decode(bytes)?;
    let dialect = dialect::detect(without_footer(&text, options.skip_footer), options)?;
    if let Some(column) = options.columns.iter().flatten().find(|&&column| column >= dialect.width) {
        fail!(Argument, "withColumns asks for column {column}, counted from 0, and there are {}.", dialect.width);
    }
    table::read(dialect, options)
}

/// Writes a matrix by rows, or a vector as one column, with the delimiter and the mark of `options`.
pub fn write(array: &Array, options: &CsvOptions, out: &mut dyn Write) -> Result<()> {
    options.check()?;
    ensure!(
        array.rank() <= 2 && !array.is_empty(),
        Argument,
        "delimited text cannot hold the shape {:?}: it needs a value, and at most two axes. Reshape the array, \
         or save it as .npy.",
        array.shape()
    );
    let comma_mark = options.decimal_mark == Some(b',');
    let delimiter = options.delimiter.unwrap_or(if comma_mark { b';' } else { b',' });
    ensure!(!comma_mark || delimiter != b',', Argument, "a comma cannot be both the delimiter and the decimal mark.");
    let columns = array.shape().get(1).copied().unwrap_or(1);
    for_each_value(array, Style::Shortest, &mut |index, value| {
        match value.split_once('.').filter(|_| comma_mark) {
            Some((whole, fraction)) => write!(out, "{whole},{fraction}")?,
            None => out.write_all(value.as_bytes())?,
        }
        Ok(out.write_all(&[if (index + 1).is_multiple_of(columns) { b'\n' } else { delimiter }])?)
    })
}
