//! File formats and compression.

mod compression;
mod damage;
mod delimited;
mod files;
mod legacy;
mod others;
mod reading;
mod round_trips;

use reading::*;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use tadpole::codec::{self, Format, Input, Named, SaveOptions, Stored, Wanted};
use tadpole::table::Table;
use tadpole::{Array, DType, Order, Result};

const WRITABLE: [Format; 9] = [
    Format::Npy,
    Format::Npz,
    Format::Safetensors,
    Format::Bundle,
    Format::Csv,
    Format::FlatArray,
    Format::Nd4jBinary,
    Format::Nd4jText,
    Format::BinarySerde,
];

/// The sample that tests/golden/README.md defines.
fn sample(dtype: DType, form: &str) -> Array {
    let value = |i: i32| match dtype {
        DType::Bool => f64::from(i % 3 == 0),
        _ if dtype.is_float() => f64::from(5 * i - 59) / 4.0,
        _ => f64::from(if dtype.is_signed() { 5 * i - 59 } else { 5 * i + 1 }),
    };
    let shape: &[usize] = match form {
        "scalar" => &[],
        "empty" => &[0, 3],
        _ => &[2, 3, 4],
    };
    let values: Vec<f64> = (0..).map(value).take(shape.iter().product()).collect();
    Array::from_slice(&values, shape).unwrap().copy_as(dtype, if form == "f" { Order::F } else { Order::C }).unwrap()
}

/// The sample whose name starts `name`, as in `FLOAT.c.npy`.
fn sample_named(name: &str) -> Array {
    let parts: Vec<&str> = name.split('.').collect();
    sample(*DType::ALL.iter().find(|dtype| dtype.to_string() == parts[0]).unwrap(), parts[1])
}

fn named(array: &Array) -> Named {
    vec![("a".into(), Stored::Plain(array.clone()))]
}

fn write(format: Format, arrays: &Named, codec: Option<&str>) -> Result<Vec<u8>> {
    let mut out = Cursor::new(Vec::new());
    codec::write(format, arrays, &SaveOptions { codec, ..SaveOptions::default() }, &mut out)?;
    Ok(out.into_inner())
}

/// A vector of `count` elements of `dtype` with arbitrary bits.
fn noise(dtype: DType, count: usize) -> Array {
    let mut array = Array::zeros(dtype, &[count], Order::C).unwrap();
    let mut state = 0x9E37_79B9_7F4A_7C15_u64;
    for byte in array.storage_mut::<u8>() {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        *byte = (state >> if dtype == DType::Bool { 63 } else { 56 }) as u8;
    }
    array
}
