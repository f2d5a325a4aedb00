//! Tables of numbers as delimited text, the way people and spreadsheets save them.

mod marks;
mod names;
mod number;
mod preamble;
mod rows;
mod sample;
mod table;
mod values;

pub(super) use number::Speller;
pub use rows::SPACES;
pub(super) use values::{Style, for_each_value, store};

use super::text::decode;
use crate::{Array, DType, ErrorKind, Result};
use rows::{Position, Rows};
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
    /// The columns to read, by their names in the header; or the header to write.
    pub column_names: Option<Vec<String>>,
    /// Whether an empty row is read as NaN. `None` leaves it out with a warning.
    pub keep_empty_rows: Option<bool>,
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
            column_names: None,
            keep_empty_rows: None,
            dtype: DType::Double,
        }
    }
}

/// A table that was read.
#[derive(Debug)]
pub struct Loaded {
    /// Its numbers.
    pub array: Array,
    /// The name of each of its columns; none without a header.
    pub names: Vec<String>,
    /// Names rows that were left out and could be data, or the reverse.
    pub warning: Option<String>,
}

const NAME_THE_CHARSET: &str =
    "The text is not UTF-8, nor UTF-16 with a byte-order mark: name its charset with withCharset.";

/// Whether `byte` can stand between cells without being taken for a part of one.
fn can_delimit(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t') || (byte.is_ascii_punctuation() && !b"+-.\"#".contains(&byte))
}

impl CsvOptions {
    fn chooses(&self, column: usize) -> bool {
        self.columns.as_ref().is_none_or(|columns| columns.contains(&column))
    }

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
        if let Some(names) = &self.column_names {
            ensure!(!names.is_empty(), Argument, "no column is named.");
            ensure!(
                self.header != Some(false),
                Argument,
                "withColumnNames needs a header. Leave out withHeader(false)."
            );
        }
        Ok(())
    }
}

/// `text` without its last `lines`, and the blanks at its end. A tab stays, as it may start an empty cell.
fn without_footer(mut text: &str, lines: usize) -> &[u8] {
    // Old Windows tools end a file with Ctrl-Z.
    text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1a');
    for _ in 0..lines.min(text.len()) {
        text = &text[..text.trim_ascii_end().rfind(['\n', '\r']).unwrap_or(0)];
    }
    text.trim_end_matches(['\n', '\r', ' ']).as_bytes()
}

/// The matrix of the numbers in `bytes`, with a row for each row of data.
pub fn read(bytes: &[u8], options: &CsvOptions) -> Result<Loaded> {
    options.check()?;
    let (text, malformed) = decode(bytes)?;
    read_text(without_footer(&text, options.skip_footer), options).map_err(|cause| match cause.kind() {
        ErrorKind::Format if malformed || text.contains('\0') => error!(Format, "{cause} {NAME_THE_CHARSET}"),
        _ => cause,
    })
}

fn read_text(text: &[u8], options: &CsvOptions) -> Result<Loaded> {
    let mut top = Position { rest: text, line: 1 };
    for _ in 0..options.skip_rows.min(text.len()) {
        top.skip_line();
    }
    let mut declared = options.delimiter;
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, b'\r' | b'\n', ..] = top.rest {
        declared = declared.or(Some(*delimiter).filter(|&byte| can_delimit(byte)));
        top.skip_line();
    }
    let Some(wanted) = &options.column_names else { return read_table(top, declared, options) };
    let (header, found) = names::find(top, wanted, &CsvOptions { delimiter: declared, ..options.clone() })?;
    // Under one name, a comma may yet be a decimal mark.
    let is_split =
        found.delimiter.is_some_and(|delimiter| names::read(header, delimiter).is_ok_and(|all| all.len() > 1));
    let table = read_table(header, if is_split { found.delimiter } else { declared }, &found)?;
    ensure!(
        !table.names.is_empty(),
        Format,
        "line {}: the header has fewer cells than the row below it, so its names could belong to other columns. \
         Choose by number, with withColumns.",
        header.line
    );
    Ok(table)
}

fn read_table(top: Position, declared: Option<u8>, options: &CsvOptions) -> Result<Loaded> {
    let delimiter = declared.map_or_else(|| marks::delimiter(top, options), Ok)?;
    let body = preamble::find_body(top, delimiter, options)?;
    if declared.is_none() && options.decimal_mark.is_none() && delimiter == b',' && body.names < 2 {
        marks::check_comma_is_delimiter(Rows::new(body.start, delimiter), body.names == 1)?;
    }
    let mark =
        options.decimal_mark.map_or_else(|| marks::decimal_mark(Rows::new(body.start, delimiter), options), Ok)?;
    if let Some(column) = options.columns.iter().flatten().find(|&&column| column >= body.width) {
        fail!(Argument, "withColumns asks for column {column}, counted from 0, and there are {}.", body.width);
    }
    let header = body.header.map(|header| names::read(header, delimiter)).transpose()?;
    let mut table = table::read(body, delimiter, mark, options)?;
    if let Some(all) = header {
        let column = |index| options.columns.as_ref().map_or(index, |chosen: &Vec<usize>| chosen[index]);
        let name = |index| all.get(column(index)).cloned().unwrap_or_default();
        table.names = (0..table.array.shape()[1]).map(name).collect();
    }
    Ok(table)
}

/// Writes a matrix by rows, or a vector as one column, with the delimiter, the mark and the names of `options`.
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
    if let Some(header) = &options.column_names {
        ensure!(header.len() == columns, Argument, "there are {} names for {columns} columns.", header.len());
        names::write(header, delimiter, out)?;
    }
    for_each_value(array, Style::Shortest, &mut |index, value| {
        match value.split_once('.').filter(|_| comma_mark) {
            Some((whole, fraction)) => write!(out, "{whole},{fraction}")?,
            None => out.write_all(value.as_bytes())?,
        }
        Ok(out.write_all(&[if (index + 1).is_multiple_of(columns) { b'\n' } else { delimiter }])?)
    })
}
