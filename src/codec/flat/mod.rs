//! The FlatBuffers tables of `schema/`, and what their readers share.

// `scripts/check-schema --write` makes this file. Its accessors are sound on verified buffers.
#[allow(unsafe_code, unsafe_op_in_unsafe_fn, warnings, clippy::all, clippy::undocumented_unsafe_blocks)]
#[rustfmt::skip]
mod generated;

pub(super) use generated::io::tadpole::*;

use crate::table::Table;
use crate::{DType, Error, Result};

/// The code of `dtype` in a FlatArray.
pub(super) fn flat_type(dtype: DType) -> i8 {
    let code = match dtype {
        DType::Bool => FlatType::BOOL,
        DType::Half => FlatType::HALF,
        DType::Bfloat16 => FlatType::BFLOAT16,
        DType::Float => FlatType::FLOAT,
        DType::Double => FlatType::DOUBLE,
        DType::Byte => FlatType::INT8,
        DType::Short => FlatType::INT16,
        DType::Int => FlatType::INT32,
        DType::Long => FlatType::INT64,
        DType::Ubyte => FlatType::UINT8,
        DType::Uint16 => FlatType::UINT16,
        DType::Uint32 => FlatType::UINT32,
        DType::Uint64 => FlatType::UINT64,
    };
    code.0
}

/// Whether `code` is one of ND4J's three for strings.
pub(super) fn is_string_type(code: i8) -> bool {
    (50..=52).contains(&code)
}

/// The data type of a FlatArray's `code`.
pub(super) fn type_of(code: i8) -> Result<DType> {
    ensure!(!is_string_type(code), Format, "it holds strings, and Tadpole's arrays hold numbers only.");
    let found = DType::ALL.iter().copied().find(|&dtype| flat_type(dtype) == code);
    found.ok_or_else(|| error!(Format, "the type code {code} is not that of a type that Tadpole has."))
}

/// The verifier's complaint, on one line.
pub(super) fn invalid(cause: flatbuffers::InvalidFlatbuffer) -> Error {
    let cause = cause.to_string();
    let words: Vec<&str> = cause.split_whitespace().collect();
    error!(Format, "the FlatBuffer is cut short or damaged: {}", words.join(" "))
}
