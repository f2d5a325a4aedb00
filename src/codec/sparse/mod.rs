//! Sparse arrays in files: SciPy's `.npz` and Matrix Market.

pub mod market;
pub mod npz;

use super::place::blame_file;
use super::{Input, SaveOptions, npy, replace_file};
use crate::complex::ComplexArray;
use crate::sparse::Sparse;
use crate::{DType, ErrorKind, Order, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::path::Path;

/// Reads a sparse array from the whole of `input`, whose format is told by its content.
pub fn load(input: &mut Input) -> Result<Sparse> {
    let head = Input::bytes(&mut input.fork()?, input.remaining().unwrap_or(0).min(2), "the start")?;
    let sparse = match &head[..] {
        b"PK" => npz::read(input),
        _ => market::read(&input.unpacked_rest()?),
    };
    sparse.map_err(|cause| {
        if matches!(cause.kind(), ErrorKind::Argument | ErrorKind::Shape | ErrorKind::Size) {
            blame_file(cause)
        } else {
            cause
        }
    })
}

/// Reads a `.npy` or Matrix Market file as a dense complex array; see [`npy::complex::read`].
pub fn load_complex(input: &mut Input, part_type: fn(DType) -> DType) -> Result<ComplexArray> {
    input.unpacking(|input| {
        if !matches!(input.fork()?.fixed("the start"), Ok([b'%'] | [0xef])) {
            return npy::complex::read(input, part_type);
        }
        let dense = load(input)?.to_dense()?;
        match dense.rank() {
            2 => ComplexArray::from_parts(&dense, None, part_type(dense.dtype()), Order::C),
            _ => ComplexArray::from_pairs(dense),
        }
    })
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
