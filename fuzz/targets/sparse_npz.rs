//! SciPy's .npz. The input gives the parts, which are zipped here so that their checksums hold.
#![no_main]

use std::io::Cursor;
use tadpole::codec::archive::ArchiveWriter;
use tadpole::codec::npy::{self, Descr, Header};
use tadpole::codec::{Endian, Input, sparse};
use tadpole::{Array, DType, Layout, Order, Result};

const LAYOUTS: [(&[u8], &[&str]); 6] = [
    (b"coo", &["shape", "data", "row", "col"]),
    (b"coo", &["shape", "data", "coords"]),
    (b"csr", &["shape", "data", "indices", "indptr"]),
    (b"csc", &["shape", "data", "indices", "indptr"]),
    (b"bsr", &["shape", "data", "indices", "indptr"]),
    (b"dia", &["shape", "data", "offsets"]),
];

/// The first byte chooses the type and the shape. Each further one is a small number, or one near a power of two.
fn part(bytes: &[u8]) -> Result<Array> {
    let (&form, bytes) = bytes.split_first().unwrap_or((&0, &[]));
    let number = |&byte: &u8| {
        if byte < 128 { i64::from(byte % 16) - 1 } else { (1i64 << (byte % 64)).wrapping_sub((byte / 64 % 2).into()) }
    };
    let values: Vec<i64> = bytes.iter().map(number).collect();
    let count = values.len();
    let shapes: [&[usize]; 8] = [
        &[count],
        &[1, count],
        &[2, count / 2],
        &[3, count / 3],
        &[count, 1, 1],
        &[count / 4, 2, 2],
        &[count / 2, 1, 2],
        &[count, 0, 1],
    ];
    let dtype = [DType::Long, DType::Int, DType::Double, DType::Uint64, DType::Bool][usize::from(form / 8) % 5];
    Array::from_slice(&values, &[count])?.view(Layout::dense(shapes[usize::from(form % 8)], Order::C)?)?.cast(dtype)
}

fn zip(layout: u8, parts: &[u8]) -> Result<Vec<u8>> {
    let (format, names) = LAYOUTS[usize::from(layout) % LAYOUTS.len()];
    let mut file = Cursor::new(Vec::new());
    let mut archive = ArchiveWriter::new(&mut file, false);
    archive.add("format.npy", |out| {
        Header { descr: Descr { endian: Endian::Little, kind: b'S', size: 3 }, order: Order::C, shape: Vec::new() }
            .write(out)?;
        Ok(out.write_all(format)?)
    })?;
    for (name, bytes) in names.iter().zip(parts.split(|&byte| byte == b'\n')) {
        archive.add(&format!("{name}.npy"), |out| npy::write(&part(bytes)?, out))?;
    }
    archive.finish()?;
    Ok(file.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&layout, parts)) = bytes.split_first() else { return };
    let file = tadpole_fuzz::attempt(|| zip(layout, parts)).unwrap();
    if let Some(array) = tadpole_fuzz::parse(|| sparse::load(&mut Input::of(&&file[..]))) {
        // An index outside the shape would show here. A huge shape may be refused.
        let _ = tadpole_fuzz::attempt(|| array.to_dense());
    }
});
