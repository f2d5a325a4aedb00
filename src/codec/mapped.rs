//! Arrays that read a file's pages in place.

use super::{Contents, Endian, Format, Input, Stored, Wanted, default_name, npy, safetensors};
use crate::{Array, DType, Layout, Result};
use memmap2::Mmap;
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

/// Maps the `wanted` arrays of a `.npy` or safetensors file, read-only, and copies those that it cannot.
///
/// If another program shortens the file while they live, reading them ends the process.
pub fn map(path: &Path, wanted: Wanted) -> Result<Contents> {
    map_file(path, wanted).map_err(|cause| cause.within(path.display()))
}

fn map_file(path: &Path, wanted: Wanted) -> Result<Contents> {
    let file = super::source::open(path)?;
    #[allow(unsafe_code)]
    // SAFETY: mapping is opt-in, and its documentation has the caller keep the file from being shortened.
    // Changes to the bytes are like writes by a Java thread: no memory safety depends on them.
    let mapping = Arc::new(unsafe { Mmap::map(&file) }?);
    let bytes = &mapping[..];
    let mut input = Input::of(&bytes);
    let file = input.fork()?;
    let format = super::recognise::format_of_head(&input)?;
    let (mut arrays, mut copied) = (Vec::new(), 0);
    let mut add = |name: String, mapped: Option<Array>, copy: &dyn Fn() -> Result<Array>| -> Result<()> {
        copied += usize::from(mapped.is_none());
        arrays.push((name, Stored::Plain(mapped.map_or_else(copy, Ok)?)));
        Ok(())
    };
    match format {
        Format::Npy => {
            let (dtype, layout, endian) = npy::describe(&mut input)?;
            wanted.check([default_name(0).as_str()].into_iter())?;
            input.require((layout.len() * dtype.width()) as u64, "the elements")?;
            let mapped = window(&mapping, input.position(), dtype, &layout, endian)?;
            add(default_name(0), mapped, &|| npy::read(&mut file.fork()?))?;
        }
        Format::Safetensors => {
            for entry in safetensors::read_index(&mut input, wanted)? {
                let mapped = window(&mapping, entry.start, entry.dtype, &entry.layout, Endian::Little)?;
                add(entry.name.clone(), mapped.filter(|_| entry.widening.is_none()), &|| entry.read(&file))?;
            }
        }
        _ => fail!(Argument, "only .npy and safetensors files can be mapped. Use load."),
    }
    let warning = (copied > 0).then(|| {
        format!(
            "copied {copied} of {} arrays, whose alignment, byte order or type rules out mapping. Save the file \
             again to map them all.",
            arrays.len()
        )
    });
    Ok(Contents { warning, ..Contents::new(format, arrays) })
}

/// The array over a part of `mapping`, if this machine can use those bytes as they are.
fn window(mapping: &Arc<Mmap>, start: u64, dtype: DType, layout: &Layout, endian: Endian) -> Result<Option<Array>> {
    let (start, width) = (start as usize, dtype.width());
    if (endian != Endian::NATIVE && width > 1) || !(start.is_multiple_of(width) || layout.is_empty()) {
        return Ok(None);
    }
    let window = Window { mapping: Arc::clone(mapping), bytes: start..start + layout.len() * width };
    Array::over(window, dtype, layout.clone()).map(Some)
}
