//! Splits text into rows and cells. `csv_core` finds where a cell ends; padding and comments are ours.

use crate::Result;
use crate::codec::elements::reserve;
use crate::codec::place::Place;
use csv_core::{Reader, ReaderBuilder};

/// The delimiter that stands for any run of spaces and tabs.
pub const SPACES: u8 = b' ';

/// One cell, without the spaces and quotes around it.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub text: &'a [u8],
    pub quoted: bool,
}

/// The text that is left, and the number of the line that it starts, from 1.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub rest: &'a [u8],
    pub line: usize,
}

impl Position<'_> {
    /// Moves to the start of the next line.
    pub fn skip_line(&mut self) {
        let end = memchr::memchr2(b'\n', b'\r', self.rest).unwrap_or(self.rest.len());
        let ([b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest @ []) = &self.rest[end..];
        (self.rest, self.line) = (rest, self.line + 1);
    }
}

/// Whether `cell` is how a spreadsheet shows an error: `#N/A`, `#DIV/0!`, `#NAME?`.
pub(super) fn is_error(cell: &[u8]) -> bool {
    matches!(cell, b"#N/A" | b"#NV") || (matches!(cell, [b'#', b'A'..=b'Z', .., b'!' | b'?']) && !cell.contains(&b' '))
}

pub(super) struct Rows<'a> {
    pub at: Position<'a>,
    pub delimiter: u8,
    /// Those of the row that was read last. A comment has none.
    pub cells: Vec<Cell<'a>>,
    reader: Reader,
    /// Where the reader copies a cell to. Cells are taken from the text itself, as no number has an escape.
    unescaped: [u8; 64],
}

impl<'a> Rows<'a> {
    pub fn new(at: Position<'a>, delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { at, delimiter, cells: Vec::new(), reader, unescaped: [0; 64] }
    }

    /// Reads the next row that holds anything, and returns where it starts.
    pub fn next(&mut self) -> Result<Option<Position<'a>>> {
        while let start @ Position { rest: [_, ..], .. } = self.at {
            if self.read_line()? {
                return Ok(Some(start));
            }
        }
        Ok(None)
    }

    /// Reads one row; false if it is empty or a comment.
    pub fn read_line(&mut self) -> Result<bool> {
        self.cells.clear();
        self.skip_spaces();
        let mut more = !self.at_comment();
        while more {
            let cell = self.cell()?;
            reserve(&mut self.cells, 1)?;
            self.cells.push(cell);
            self.skip_spaces();
            more = !matches!(self.at.rest, [] | [b'\n' | b'\r', ..]);
            if more && self.delimiter != SPACES {
                self.at.rest = &self.at.rest[1..];
                self.skip_spaces();
            }
        }
        self.at.skip_line();
        // A lone "" is how one column says that a value is missing.
        Ok(self.filled_width() > 0 || matches!(self.cells[..], [Cell { quoted: true, .. }]))
    }

    /// The cells up to the last that holds anything.
    pub fn filled_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }

    fn skip_spaces(&mut self) {
        let spaces = self.at.rest.iter().take_while(|&&byte| byte == b' ' || (byte == b'\t' && self.delimiter != byte));
        self.at.rest = &self.at.rest[spaces.count()..];
    }

    /// A row that starts with a spreadsheet's error, or with the `####` of a narrow column, is data.
    fn at_comment(&self) -> bool {
        let text @ [b'#', ..] = self.at.rest else { return false };
        let end = text.iter().position(|byte| [self.delimiter, b'\t', b'\n', b'\r'].contains(byte));
        let (cell, rest) = text.split_at(end.unwrap_or(text.len()));
        let (cell, more_cells) =
            (cell.trim_ascii_end(), self.delimiter != SPACES && rest.starts_with(&[self.delimiter]));
        !(is_error(cell) || (more_cells && cell.len() > 2 && cell.iter().all(|&byte| byte == b'#')))
    }

    /// Reads up to a delimiter or a line end.
    fn cell(&mut self) -> Result<Cell<'a>> {
        let text = self.at.rest;
        if let [b'\n' | b'\r', ..] = text {
            return Ok(Cell { text: &[], quoted: false });
        }
        let (mut length, mut ended) = (0, 0);
        while ended == 0 && length < text.len() {
            let mut piece = &text[length..text.len().min(length + self.unescaped.len())];
            // The reader has one delimiter, so it is shown a space for a tab.
            if self.delimiter == SPACES
                && let Some(tab) = memchr::memchr(b'\t', piece)
            {
                piece = if tab == 0 { b" " } else { &piece[..tab] };
            }
            // With room for one end, it stops after one cell.
            let (_, read, _, ends) = self.reader.read_record(piece, &mut self.unescaped, &mut [0]);
            (length, ended) = (length + read, ends);
        }
        let (whole, rest) = text.split_at(length - ended);
        self.at.rest = rest;
        if whole.starts_with(b"\"") {
            if ended == 0 && memchr::memchr_iter(b'"', whole).count() % 2 == 1 {
                return Err(error!(Format, "this quote is never closed.").at_cell(self.at.line, self.cells.len()));
            }
            self.at.line += memchr::memchr_iter(b'\n', whole).count();
        }
        Ok(match whole.trim_ascii() {
            [b'"', inside @ .., b'"'] => Cell { text: inside.trim_ascii(), quoted: true },
            text => Cell { text, quoted: false },
        })
    }
}
