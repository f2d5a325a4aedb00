//! Arrays inside zip files: NumPy's `.npz` and DL4J's models.

use super::archive::{Archive, ArchiveWriter, Seekable};
use super::nd4j::stream;
use super::place::Place;
use super::{Contents, Format, Input, Stored, Wanted, npy};
use crate::Result;

const MODEL_ARRAYS: [&str; 2] = ["coefficients.bin", "updaterState.bin"];

/// Which kind of zip file has these entries.
pub(super) fn recognise(entries: &[String]) -> Result<Format> {
    let has = |ending: &str| entries.iter().any(|entry| entry.ends_with(ending));
    if entries.iter().any(|entry| entry == MODEL_ARRAYS[0]) {
        return Ok(Format::Dl4jModel);
    }
    ensure!(!has("data.pkl"), Format, "it is a PyTorch pickle, which is never loaded. Save it as .safetensors.");
    ensure!(!has("workbook.xml") && !has("content.xml"), Format, "it is a spreadsheet. Export it as CSV.");
    ensure!(entries.is_empty() || has(".npy"), Format, "it is a zip file with no .npy entry and no DL4J model.");
    Ok(Format::Npz)
}

pub(super) fn read(input: &Input, wanted: Wanted) -> Result<Contents> {
    let mut archive = Archive::open(input)?;
    let entries = archive.names()?;
    let format = recognise(&entries)?;
    let (mut found, mut skipped) = (Vec::new(), Vec::new());
    for entry in &entries {
        match (format, entry.strip_suffix(".npy")) {
            (Format::Npz, Some(name)) => found.push((entry, name)),
            (Format::Npz, None) if !entry.ends_with('/') => skipped.push(entry.clone()),
            _ if MODEL_ARRAYS.contains(&entry.as_str()) => found.push((entry, entry)),
            _ => {}
        }
    }
    wanted.check(found.iter().map(|(_, name)| *name))?;
    let mut arrays = Vec::new();
    for (entry, name) in found.into_iter().filter(|(_, name)| wanted.includes(name)) {
        let array = archive.read(entry, |input| match format {
            Format::Npz => npy::read(input).map(Stored::Plain),
            _ => stream::read(input),
        })?;
        arrays.push((name.to_owned(), array));
    }
    Ok(Contents { skipped, ..Contents::new(format, arrays) })
}

pub(super) fn write_npz(arrays: &[(String, Stored)], deflate: bool, out: &mut dyn Seekable) -> Result<()> {
    let mut archive = ArchiveWriter::new(out, deflate);
    for (name, array) in arrays {
        archive.add(&format!("{name}.npy"), |out| npy::write(&array.to_plain()?, out)).map_err(|e| e.in_array(name))?;
    }
    archive.finish()
}
