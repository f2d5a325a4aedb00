//! Arrays that read a file's pages in place.

use super::place::Place;
use super::{Contents, Endian, Format, Input, Stored, Wanted, default_name, npy, safetensors};
use crate::{Array, DType, Layout, Result};
use memmap2::Mmap;
use std::fs::File;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// The bytes of one array. The mapping ends with the last of them.
struct Window {
    mapping: Arc<Mmap>,
    bytes: Range<usize>,
}

impl AsRef<[u8]> for Window {
    fn as_ref(&self) -> &[u8] {
        &self.mapping[self.bytes.clone()]
    }
}

/// Maps the `wanted` arrays of a `.npy` or safetensors file, read-only.
///
/// If another program shortens the file while they live, reading them ends the process.
pub fn map(path: &Path, wanted: Wanted) -> Result<Contents> {
    map_file(path, wanted).map_err(|cause| cause.within(path.display()))
}

fn map_file(path: &Path, wanted: Wanted) -> Result<Contents> {
    let file = File::open(path)?;
    #[allow(unsafe_code)]
    // SAFETY: mapping is opt-in, and its documentation has the caller keep the file from being shortened.
    // Changes to the bytes are like writes by a Java thread: no memory safety depends on them.
    let mapping = Arc::new(unsafe { Mmap::map(&file) }?);
    let bytes = &mapping[..];
    let mut input = Input::of(&bytes);
    let format = super::recognise(&mut input.fork()?)?;
    let mut arrays = Vec::new();
    match format {
        Format::Npy => {
            let (dtype, layout, endian) = npy::describe(&mut input)?;
            wanted.check([default_name(0).as_str()].into_iter())?;
            input.require((layout.len() * dtype.width()) as u64, "the elements")?;
            arrays.push((default_name(0), window(&mapping, input.position(), dtype, layout, endian)?));
        }
        Format::Safetensors => {
            for entry in safetensors::read_index(&mut input, wanted)? {
                let array = window(&mapping, entry.start, entry.dtype, entry.layout, Endian::Little);
                arrays.push((entry.name.clone(), array.map_err(|cause| cause.in_array(&entry.name))?));
            }
        }
        _ => fail!(Argument, "only .npy and safetensors files can be mapped. Use load."),
    }
    Ok(Contents { format, arrays, skipped: Vec::new(), warning: None })
}

fn window(mapping: &Arc<Mmap>, start: u64, dtype: DType, layout: Layout, endian: Endian) -> Result<Stored> {
    let (start, width) = (start as usize, dtype.width());
    ensure!(endian == Endian::NATIVE || width == 1, Argument, "its byte order is not this machine's. Use load.");
    ensure!(
        start.is_multiple_of(width) || layout.is_empty(),
        Argument,
        "its {dtype} elements start at byte {start}, which is not aligned. Use load."
    );
    let window = Window { mapping: Arc::clone(mapping), bytes: start..start + layout.len() * width };
    Array::over(window, dtype, layout).map(Stored::Plain)
}
