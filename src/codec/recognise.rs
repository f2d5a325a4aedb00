//! Tells the formats apart by their content.

use super::nd4j::{flat_array, serde, text};
use super::text::decode;
use super::{Format, Input, bundle, npy, record, zipped};
use crate::Result;

/// Files that people may take for ours, by their first bytes, with what to do about each.
const FOREIGN: [(&[u8], &str); 10] = [
    (b"\x1f\x8b", "compressed with gzip. Unpack it first"),
    (b"\x89HDF", "an HDF5 file. Export its arrays as .npz or .safetensors"),
    (b"MATLAB", "a MATLAB file. Export its arrays as .npz or CSV"),
    (b"PAR1", "a Parquet file. Export it as CSV or .npy"),
    (b"\xD0\xCF\x11\xE0", "an Excel workbook. Export it as CSV"),
    (b"\xAC\xED\x00\x05", "a serialized Java object. Read it with an ObjectInputStream"),
    (b"\x80\x02", PICKLE),
    (b"\x80\x03", PICKLE),
    (b"\x80\x04", PICKLE),
    (b"\x80\x05", PICKLE),
];
const PICKLE: &str = "a Python pickle, which is never loaded. Save its arrays as .npz or .safetensors";

/// How many of a file's first bytes tell its format.
const HEAD_BYTES: u64 = 1024;

/// The format that `input` starts with. Any zip file counts as [`Npz`](Format::Npz) and any
/// FlatBuffer as [`FlatArray`](Format::FlatArray), since the rest of the file tells those apart.
pub(super) fn format_of_head(input: &Input) -> Result<Format> {
    let head = &input.fork()?.bytes(input.remaining().unwrap_or(0).min(HEAD_BYTES), "the start")?[..];
    Ok(match head {
        [] => fail!(Format, "it is empty."),
        _ if head.starts_with(npy::MAGIC) => Format::Npy,
        _ if head.get(8..12) == Some(bundle::IDENTIFIER.as_bytes()) => Format::Bundle,
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Format::Npz,
        [_, _, _, _, 0, 0, 0, 0, b'{', b'"' | b'}' | b' ' | b'\n' | b'\r' | b'\t', ..] => Format::Safetensors,
        _ if record::starts(head) => Format::Nd4jBinary,
        [1..32, rest @ ..] if record::starts(rest) => Format::DataSet,
        _ if text::starts(head) => Format::Nd4jText,
        _ if serde::starts(head) => Format::BinarySerde,
        [root, 0, 0, 0, ..] if root % 4 == 0 && *root > 0 => Format::FlatArray,
        _ => match FOREIGN.iter().find(|(magic, _)| head.starts_with(magic)) {
            _ if decode(head)?.0.bytes().all(is_printable) => Format::Csv,
            Some((_, what)) => fail!(Format, "it is {what}."),
            None => fail!(
                Format,
                "byte 0: no format that Tadpole reads starts with {:02x?}. It reads .npy, .npz, safetensors, \
                     its own bundles, delimited text and the files of ND4J. Text in another charset needs readCsv with withCharset.",
                &head[..head.len().min(8)]
            ),
        },
    })
}

fn is_printable(byte: u8) -> bool {
    byte >= 0x20 || b"\t\n\r\x0c\x1a\x1b".contains(&byte)
}

/// The format of what `input`, which cannot be a stream, starts.
pub fn recognise(input: &mut Input) -> Result<Format> {
    input.unpacking(|input| match format_of_head(input)? {
        Format::Npz => zipped::recognise(&super::archive::Archive::open(input)?.names()?),
        Format::FlatArray if !flat_array::is_root_of(&input.rest()?) => Ok(Format::SameDiffGraph),
        format => Ok(format),
    })
}
