//! The engine's one error type.
//!
//! A message gives the facts and, where one is true, the remedy. It leaves out the operation: the
//! Java side puts in front the name that the caller typed.

use std::{fmt, io};

/// The result of an engine call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

table! {
    /// What went wrong, which decides the Java exception.
    pub enum ErrorKind {
        /// A bad index, axis, type or option: `IllegalArgumentException`.
        Argument,
        /// Operands that do not broadcast, or an array that cannot be written: `IllegalStateException`.
        State,
        /// A shape or matrix that the operation cannot use: `ND4JIllegalStateException`.
        Shape,
        /// An integer division by zero, or a result that its integer type cannot hold: `ArithmeticException`.
        Arithmetic,
        /// A size past a limit: `ND4JArraySizeException`.
        Size,
        /// Memory that could not be had: `NativeMemoryException`.
        Memory,
        /// More memory than the whole limit, which no collection could provide: `NativeMemoryException`.
        Excess,
        /// Bytes that are damaged or not of the format: `ArrayFormatException`.
        Format,
        /// A failed read or write: `UncheckedIOException`.
        Io,
        /// A file that is not there: `UncheckedIOException` around `FileNotFoundException`.
        Missing,
        /// A bug in the engine: `ND4JException`.
        Internal,
        /// A new result that would narrow a DOUBLE array: a warning, or `IllegalArgumentException` in strict mode.
        Narrowing,
    }
}

/// A refused or failed operation.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.1)]
pub struct Error(Box<(ErrorKind, String)>);

impl Error {
    /// An error of `kind` that says `message`.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new((kind, message.to_string())))
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    /// The same message as another kind of error, where ND4J throws another class.
    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.0 = kind;
        self
    }

    /// The same error, with `context` in front of its message.
    pub fn within(self, context: impl fmt::Display) -> Self {
        Self::new(self.kind(), format_args!("{context}: {self}"))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let kind = match error.kind() {
            io::ErrorKind::NotFound => ErrorKind::Missing,
            io::ErrorKind::UnexpectedEof | io::ErrorKind::InvalidData => ErrorKind::Format,
            io::ErrorKind::OutOfMemory => ErrorKind::Memory,
            _ => ErrorKind::Io,
        };
        Self::new(kind, error)
    }
}

/// Makes an [`Error`] of the named kind from a format string.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format_args!($($message)+))
    };
}

/// Returns an [`Error`] of the named kind.
macro_rules! fail {
    ($($error:tt)+) => { return Err(error!($($error)+)) };
}

/// Returns an [`Error`] of the named kind unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($error:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            fail!($($error)+)
        }
    };
}
