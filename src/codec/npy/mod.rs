//! NumPy's `.npy` files.

pub mod complex;
mod header;

pub use header::{Descr, Header, MAGIC};

use super::elements::dense_layout;
use super::place::Place;
use super::{Endian, Input, write_elements};
use crate::{Array, DType, Layout, Result};
use std::io::Write;

/// Reads the header of a numeric array, and leaves `input` at the data.
pub(super) fn describe(input: &mut Input) -> Result<(DType, Layout, Endian)> {
    let start = input.position();
    let header = Header::read(input)?;
    let describe = || Ok((header.descr.dtype()?, dense_layout(&header.shape, header.order)?, header.descr.endian));
    describe().map_err(|cause: crate::Error| cause.at_byte(start))
}

/// Reads one array, and stops at its end.
pub fn read(input: &mut Input) -> Result<Array> {
    let (dtype, layout, endian) = describe(input)?;
    input.array(dtype, &layout, endian)
}

/// Writes `array` in its own order.
pub fn write(array: &Array, out: &mut dyn Write) -> Result<()> {
    Header { descr: Descr::of(array.dtype())?, order: array.order(), shape: array.shape().to_vec() }.write(out)?;
    write_elements(array, array.order(), Endian::Little, out)
}
