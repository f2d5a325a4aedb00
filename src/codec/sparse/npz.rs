//! The `.npz` files of `scipy.sparse.save_npz`: one `.npy` entry for each part.

use crate::codec::archive::{Archive, ArchiveWriter, Seekable};
use crate::codec::npy::{self, Descr, Header};
use crate::codec::place::shown;
use crate::codec::{Endian, Input};
use crate::sparse::{Sparse, Window, checked_extents, integers, take, vector, with_room};
use crate::{Array, Bool, DType, Order, Result};

/// Reads any of SciPy's five layouts: coo, csr, csc, bsr and dia.
pub fn read(input: &Input) -> Result<Sparse> {
    let mut archive = Archive::open(input)?;
    let names = archive.names()?;
    let has = |name: &str| names.iter().any(|entry| entry.strip_suffix(".npy") == Some(name));
    ensure!(
        has("format"),
        Format,
        "it has no format.npy, so scipy.sparse.save_npz did not write it. Dense arrays are read by Nd4j.loadAll."
    );
    let format = archive.read("format.npy", read_format)?;
    let mut part = |name: &str| {
        ensure!(has(name), Format, "it lacks {name}.npy, which the layout {} needs.", shown(&format));
        archive.read(&format!("{name}.npy"), npy::read)
    };
    let shape = checked_extents(&integers(&part("shape")?, "sizes")?)?;
    let data = part("data")?;
    match (&format[..], &shape[..]) {
        (b"coo", _) if has("coords") => Sparse::from_coordinates(&shape, &part("coords")?.transposed(), &data),
        (b"coo", [_] | [_, _]) => {
            let (rows, columns) = (integers(&part("row")?, "rows")?, integers(&part("col")?, "columns")?);
            ensure!(
                data.shape() == [rows.len()] && columns.len() == rows.len(),
                Format,
                "{} rows and {} columns do not fit values of the shape {:?}.",
                rows.len(),
                columns.len(),
                data.shape()
            );
            let mut flat = with_room(shape.len() * rows.len())?;
            flat.extend(
                rows.iter().zip(&columns).flat_map(|(&row, &column)| [row, column].into_iter().skip(2 - shape.len())),
            );
            Sparse::from_flat(&shape, &flat, &data)
        }
        (b"csr", &[length]) => {
            let row = Sparse::from_csr(&[1, length], &data, &part("indices")?, &part("indptr")?)?;
            Window::whole(&row.shape).select(&[crate::layout::Index::Point(0)])?.extract(&row)
        }
        (b"csr", _) => Sparse::from_csr(&shape, &data, &part("indices")?, &part("indptr")?),
        (b"csc", &[rows, columns]) => {
            let flipped = Sparse::from_csr(&[columns, rows], &data, &part("indices")?, &part("indptr")?)?;
            Window::whole(&flipped.shape).transpose().extract(&flipped)
        }
        (b"bsr", _) => Sparse::from_blocks(&shape, &data, &part("indices")?, &part("indptr")?),
        (b"dia", &[rows, columns]) => from_diagonals([rows, columns], &data, &integers(&part("offsets")?, "offsets")?),
        _ => fail!(Format, "the layout {} with the shape {shape:?} is not one of SciPy's.", shown(&format)),
    }
}

/// The three letters of the layout, which old versions of SciPy stored as Unicode.
fn read_format(input: &mut Input) -> Result<Vec<u8>> {
    let bytes = match Header::read(input)?.descr {
        Descr { kind: b'S', size: 3, .. } => 3,
        Descr { kind: b'U', size: 3, .. } => 12,
        _ => fail!(Format, "it is not a name of three letters."),
    };
    Ok(input.bytes(bytes, "the layout's name")?.into_iter().filter(|&byte| byte != 0).collect())
}

/// Row `d` of `data` is the diagonal `offsets[d]`, indexed by column; what falls outside the matrix is padding.
fn from_diagonals(shape: [usize; 2], data: &Array, offsets: &[i64]) -> Result<Sparse> {
    ensure!(
        data.rank() == 2 && data.shape()[0] == offsets.len(),
        Format,
        "{} offsets do not fit diagonals of the shape {:?}.",
        offsets.len(),
        data.shape()
    );
    let (mut flat, mut kept, length) = (with_room(2 * data.len())?, with_room(data.len())?, data.shape()[1]);
    for (diagonal, &offset) in offsets.iter().enumerate() {
        for column in 0..length.min(shape[1]) {
            if let Some(row) = (column as i64).checked_sub(offset).filter(|&row| (row as usize) < shape[0]) {
                flat.extend([row, column as i64]);
                kept.push(diagonal * length + column);
            }
        }
    }
    Sparse::from_flat(&shape, &flat, &take(data, &kept)?)
}

/// Writes a matrix as csr, unless its row pointers would dwarf its entries; anything else as coo.
pub fn write(sparse: &Sparse, out: &mut dyn Seekable) -> Result<()> {
    const FEW_ROWS: usize = 1 << 16;
    // SciPy's sparse arrays have no half types.
    let data = if sparse.dtype().is_float() {
        with_float!(sparse.dtype(), T => sparse.values.cast(<T as crate::Element>::DTYPE))?
    } else {
        sparse.values.clone()
    };
    let narrow = sparse.shape.iter().chain([&sparse.nnz()]).all(|&size| i32::try_from(size).is_ok());
    let (format, indices) = match sparse.shape[..] {
        [] => fail!(Argument, "SciPy has no sparse array of rank 0. Save toDense() instead."),
        [rows, _] if rows <= FEW_ROWS.max(4 * sparse.nnz()) => {
            (b"csr", vec![("indices", sparse.columns()?), ("indptr", sparse.row_pointers()?)])
        }
        [_, _] => (b"coo", vec![("row", sparse.indices_along(0)?), ("col", sparse.columns()?)]),
        _ => (b"coo", vec![("coords", sparse.indices.transposed())]),
    };
    let mut archive = ArchiveWriter::new(out, true);
    archive.add("format.npy", |out| {
        Header { descr: Descr { endian: Endian::Little, kind: b'S', size: 3 }, order: Order::C, shape: Vec::new() }
            .write(out)?;
        Ok(out.write_all(format)?)
    })?;
    let mut add = |name: &str, array: &Array| archive.add(&format!("{name}.npy"), |out| npy::write(array, out));
    add("shape", &vector(&sparse.shape.iter().map(|&size| size as i64).collect::<Vec<_>>())?)?;
    add("data", &data)?;
    for (name, array) in indices {
        add(name, &array.dense(if narrow { DType::Int } else { DType::Long }, Order::C)?)?;
    }
    add("_is_array", &Array::scalar(Bool(1))?)?;
    archive.finish()
}
