//! Splits text into rows and cells.

use crate::Result;
use crate::codec::elements::reserve;
use crate::codec::place::Place;

/// The delimiter that stands for any run of spaces and tabs.
pub const SPACES: u8 = b' ';

/// One cell, without the spaces and quotes around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    pub text: &'a [u8],
    pub quoted: bool,
}

/// A place in the text from which rows are read.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    pub rest: &'a [u8],
    /// The number of the line that `rest` starts, from 1.
    pub line: usize,
    pub delimiter: u8,
}

pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Whether `cell` is how a spreadsheet shows an error: `#N/A`, `#DIV/0!`, `#NAME?`.
pub(super) fn is_error(cell: &[u8]) -> bool {
    matches!(cell, b"#N/A" | b"#NV") || (matches!(cell, [b'#', b'A'..=b'Z', .., b'!' | b'?']) && !cell.contains(&b' '))
}

impl<'a> Rows<'a> {
    /// Moves to the start of the next line.
    pub fn skip_line(&mut self) {
        let end = memchr::memchr2(b'\n', b'\r', self.rest).unwrap_or(self.rest.len());
        self.end_line(end);
    }

    /// Moves past the line end at `rest[at..]`.
    pub fn end_line(&mut self, at: usize) {
        self.rest = match &self.rest[at..] {
            [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest @ [] => rest,
        };
        self.line += 1;
    }

    /// Reads the next row that holds anything into `cells`, and returns its line.
    pub fn next(&mut self, cells: &mut Vec<Cell<'a>>) -> Result<Option<usize>> {
        while !self.rest.is_empty() {
            let line = self.line;
            if self.read_line(cells)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Reads one row into `cells`; false if it is empty or a comment.
    pub fn read_line(&mut self, cells: &mut Vec<Cell<'a>>) -> Result<bool> {
        cells.clear();
        self.skip_spaces();
        if self.at_comment() {
            self.skip_line();
            return Ok(false);
        }
        loop {
            let cell = self.cell(cells.len())?;
            reserve(cells, 1)?;
            cells.push(cell);
            let spaced = self.delimiter == SPACES;
            if spaced {
                self.skip_spaces();
            }
            match self.rest.first() {
                Some(&byte) if !is_line_end(byte) => self.rest = &self.rest[usize::from(!spaced)..],
                _ => break,
            }
            self.skip_spaces();
        }
        self.end_line(0);
        // A lone "" is how one column says that a value is missing.
        Ok(cells.iter().any(|cell| !cell.text.is_empty()) || (cells.len() == 1 && cells[0].quoted))
    }

    fn skip_spaces(&mut self) {
        let tabs = self.delimiter != b'\t';
        let spaces = self.rest.iter().take_while(|&&byte| byte == b' ' || (tabs && byte == b'\t'));
        self.rest = &self.rest[spaces.count()..];
    }

    fn ends_cell(&self, byte: u8) -> bool {
        byte == self.delimiter || is_line_end(byte) || (self.delimiter == SPACES && byte == b'\t')
    }

    /// A row that starts with a spreadsheet's error, or with the `####` of a narrow column, is data.
    fn at_comment(&self) -> bool {
        if self.rest.first() != Some(&b'#') {
            return false;
        }
        let end = self.rest.iter().position(|&byte| self.ends_cell(byte)).unwrap_or(self.rest.len());
        let cell = self.rest[..end].trim_ascii_end();
        let more_cells = self.delimiter != SPACES && self.rest.get(end) == Some(&self.delimiter);
        !(is_error(cell) || (more_cells && cell.len() > 2 && cell.iter().all(|&byte| byte == b'#')))
    }

    fn cell(&mut self, column: usize) -> Result<Cell<'a>> {
        let text = self.rest;
        let closing = if text.first() == Some(&b'"') { self.closing_quote(column)? } else { 0 };
        let end = text[closing..].iter().position(|&byte| self.ends_cell(byte));
        let (whole, rest) = text.split_at(end.map_or(text.len(), |end| closing + end));
        self.rest = rest;
        let whole = whole.trim_ascii();
        let quoted = closing > 0 && whole.len() == closing + 1;
        let text = if quoted { whole[1..closing].trim_ascii() } else { whole };
        Ok(Cell { text, quoted })
    }

    fn closing_quote(&mut self, column: usize) -> Result<usize> {
        let mut at = 1;
        while let Some(found) = memchr::memchr(b'"', &self.rest[at..]) {
            at += found + 1;
            if self.rest.get(at) != Some(&b'"') {
                self.line += memchr::memchr_iter(b'\n', &self.rest[..at]).count();
                return Ok(at - 1);
            }
            at += 1;
        }
        Err(error!(Format, "this quote is never closed.").at_cell(self.line, column))
    }
}
