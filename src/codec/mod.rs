//! File formats and compression.
//!
//! Every reader is safe code over untrusted bytes. It takes a slice or an [`Input`], and checks each
//! size against the bytes present, or against the expansion limit, before it allocates.

pub mod archive;
mod atomic;
mod bundle;
pub mod compression;
pub mod delimited;
mod elements;
mod flat;
mod float8;
mod format;
mod input;
mod load;
mod mapped;
pub mod nd4j;
pub mod npy;
mod place;
pub mod plan;
mod recognise;
mod record;
mod safetensors;
mod save;
mod source;
pub mod sparse;
mod stored;
mod text;
mod zipped;

use crate::buffer::reserve;
pub use elements::{Collector, Endian, write_elements};
pub use format::Format;
pub use input::{EXPANSION_LIMIT, Input};
pub use load::{load, metadata, read_one, with_file};
pub use mapped::map;
pub use recognise::recognise;
pub use save::{SaveOptions, replace_file, save, write, write_one};
pub use source::{Pieces, Progress, Source};
pub use stored::{Contents, Named, Stored, Wanted, default_name};
