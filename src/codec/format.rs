//! The formats, and telling them apart.

use super::nd4j::{serde, stream, text};
use super::{bundle, delimited, npy};
use crate::Result;
use std::path::Path;

table! {
    /// A format that arrays are read from.
    pub enum Format {
        /// NumPy's file of one array.
        Npy,
        /// NumPy's zip file of named arrays.
        Npz,
        /// Named arrays after a JSON index.
        Safetensors,
        /// Tadpole's own file of named arrays.
        Bundle,
        /// Delimited text.
        Csv,
        /// One array as a FlatBuffer.
        FlatArray,
        /// What `Nd4j.write` emits.
        Nd4jBinary,
        /// What `Nd4j.writeTxt` emits.
        Nd4jText,
        /// What ND4J's `BinarySerde` emits.
        BinarySerde,
        /// A SameDiff graph. It is only read.
        SameDiffGraph,
        /// A DL4J model zip. It is only read.
        Dl4jModel,
        /// What `DataSet.save` emits. It is only read.
        DataSet,
    }
}

const EXTENSIONS: [(&str, Format); 9] = [
    ("npy", Format::Npy),
    ("npz", Format::Npz),
    ("safetensors", Format::Safetensors),
    ("tadpole", Format::Bundle),
    ("csv", Format::Csv),
    ("tsv", Format::Csv),
    ("flatarray", Format::FlatArray),
    ("bin", Format::Nd4jBinary),
    ("txt", Format::Nd4jText),
];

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
pub(super) const HEAD_BYTES: u64 = 1024;

impl Format {
    /// The format that the extension of `path` asks for.
    pub fn for_path(path: &Path) -> Result<Self> {
        let given = path.extension().unwrap_or_default();
        let found = EXTENSIONS.iter().find(|(extension, _)| given.eq_ignore_ascii_case(extension));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let known = EXTENSIONS.map(|(extension, _)| extension).join(", .");
            error!(Argument, "{}: the extension does not name a format. Use one of .{known}.", path.display())
        })
    }

    /// Whether a file of this format can name any codec, even one that the engine does not have.
    pub fn names_any_codec(self) -> bool {
        matches!(self, Self::Bundle | Self::Nd4jBinary)
    }

    /// The format that starts with `head`. Any zip file counts as [`Npz`](Self::Npz) and any
    /// FlatBuffer as [`FlatArray`](Self::FlatArray), since the rest of the file tells those apart.
    pub(super) fn of_head(head: &[u8]) -> Result<Self> {
        Ok(match head {
            [] => fail!(Format, "it is empty."),
            _ if head.starts_with(npy::MAGIC) => Self::Npy,
            _ if head.get(8..12) == Some(bundle::IDENTIFIER.as_bytes()) => Self::Bundle,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Npz,
            [_, _, _, _, 0, 0, 0, 0, b'{', b'"' | b'}' | b' ' | b'\n' | b'\r' | b'\t', ..] => Self::Safetensors,
            _ if stream::starts(head) => Self::Nd4jBinary,
            [1..32, rest @ ..] if stream::starts(rest) => Self::DataSet,
            _ if text::starts(head) => Self::Nd4jText,
            _ if serde::starts(head) => Self::BinarySerde,
            [root, 0, 0, 0, ..] if root % 4 == 0 && *root > 0 => Self::FlatArray,
            _ => match FOREIGN.iter().find(|(magic, _)| head.starts_with(magic)) {
                _ if delimited::is_text(head) => Self::Csv,
                Some((_, what)) => fail!(Format, "it is {what}."),
                None => fail!(
                    Format,
                    "byte 0: no format that Tadpole reads starts with {:02x?}. It reads .npy, .npz, safetensors, \
                     its own bundles, delimited text and the files of ND4J.",
                    &head[..head.len().min(8)]
                ),
            },
        })
    }
}
