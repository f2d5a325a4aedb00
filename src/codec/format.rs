//! The formats and their extensions.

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
}
