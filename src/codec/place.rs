//! Says where in a file an error was found.

use crate::Error;

pub(super) trait Place {
    fn at_byte(self, position: u64) -> Self;
    /// `line` counts from 1 and `column` from 0; the message counts both from 1, as editors do.
    fn at_cell(self, line: usize, column: usize) -> Self;
    fn in_array(self, name: &str) -> Self;
}

impl Place for Error {
    fn at_byte(self, position: u64) -> Self {
        self.within(format_args!("byte {position}"))
    }

    fn at_cell(self, line: usize, column: usize) -> Self {
        self.within(format_args!("line {line}, column {}", column + 1))
    }

    fn in_array(self, name: &str) -> Self {
        self.within(format_args!("array {}", shown(name.as_bytes())))
    }
}

/// Text from a file, quoted, cut short and safe to print.
pub(super) fn shown(text: &[u8]) -> String {
    const LONGEST: usize = 80;
    let cut = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]);
    format!("{cut:?}{}", if text.len() > LONGEST { "..." } else { "" })
}

/// An argument error that a file's own numbers caused is the file's fault.
pub(super) fn blame_file(error: Error) -> Error {
    error!(Format, "{error}")
}
