//! Sparse arrays in files: SciPy's `.npz` and Matrix Market.

pub mod market;
pub mod npz;

use super::place::blame_file;
use super::{Input, SaveOptions, replace_file};
use crate::sparse::Sparse;
use crate::{ErrorKind, Result};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use std::io::Read;
use std::path::Path;

/// Reads a sparse array from the whole of `input`, whose format is told by its content.
pub fn load(input: &mut Input) -> Result<Sparse> {
    let head = Input::bytes(&mut input.fork()?, input.remaining().unwrap_or(0).min(2), "the start")?;
    let sparse = match &head[..] {
        b"PK" => npz::read(input),
        b"\x1f\x8b" => market::read(&gunzip(input)?),
        _ => market::read(&input.rest()?),
    };
    sparse.map_err(|cause| {
        if matches!(cause.kind(), ErrorKind::Argument | ErrorKind::Shape | ErrorKind::Size) {
            blame_file(cause)
        } else {
            cause
        }
    })
}

fn gunzip(input: &mut Input) -> Result<Vec<u8>> {
    let mut decoder = MultiGzDecoder::new(input.fork()?);
    let (mut text, mut piece) = (Vec::new(), vec![0; 64 << 10]);
    loop {
        let count = decoder.read(&mut piece).map_err(super::input::blame_data)?;
        if count == 0 {
            return Ok(text);
        }
        input.expand(count as u64)?;
        super::reserve(&mut text, count)?;
        text.extend_from_slice(&piece[..count]);
    }
}

/// Saves in the format that the name ends in, replacing the file in one step.
pub fn save(path: &Path, sparse: &Sparse) -> Result<()> {
    let name = path.to_string_lossy().to_ascii_lowercase();
    let options = SaveOptions::default();
    if name.ends_with(".npz") {
        replace_file(path, &options, 0, &mut |out| npz::write(sparse, out))
    } else if name.ends_with(".mtx") {
        replace_file(path, &options, 0, &mut |out| market::write(sparse, out))
    } else if name.ends_with(".mtx.gz") {
        replace_file(path, &options, 0, &mut |out| {
            let mut encoder = GzEncoder::new(out, Compression::default());
            market::write(sparse, &mut encoder)?;
            Ok(encoder.try_finish()?)
        })
    } else {
        fail!(Argument, "{}: the name does not tell the format. End it in .npz, .mtx or .mtx.gz.", path.display())
    }
}
