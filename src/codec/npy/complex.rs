//! `.npy` files of complex64 and complex128.

use super::{Descr, Header};
use crate::codec::elements::dense_layout;
use crate::codec::{Endian, Input, write_elements};
use crate::complex::ComplexArray;
use crate::layout::MAX_RANK;
use crate::{DType, Order, Result};
use std::io::Write;

/// Reads the one array of `input`. A real one gets an imaginary part of zero.
///
/// `part_type` chooses the type of the parts for a file of real numbers.
pub fn read(input: &mut Input, part_type: fn(DType) -> DType) -> Result<ComplexArray> {
    let Header { descr, order, shape } = Header::read(input)?;
    ensure!(
        shape.len() < MAX_RANK,
        Format,
        "rank {} is past the limit of {} for a complex array.",
        shape.len(),
        MAX_RANK - 1
    );
    // A layout that can hold the pairs can hold the elements.
    dense_layout(&[&shape[..], &[2]].concat(), order)?;
    let complex = match (descr.kind, descr.size) {
        (b'c', size @ (8 | 16)) => ComplexArray::over_flat(&shape, order, |len| {
            input.array(
                if size == 8 { DType::Float } else { DType::Double },
                &dense_layout(&[len], Order::C)?,
                descr.endian,
            )
        }),
        (b'c', size) => fail!(Format, "it holds complex numbers of {size} bytes. Save it as complex128."),
        _ => ComplexArray::from_parts(
            &input.array(descr.dtype()?, &dense_layout(&shape, order)?, descr.endian)?,
            None,
            part_type(descr.dtype()?),
            order,
        ),
    }?;
    input.expect_end()?;
    Ok(complex)
}

/// Writes `array` in its own order.
pub fn write(array: &ComplexArray, out: &mut dyn Write) -> Result<()> {
    let descr = Descr { endian: Endian::Little, kind: b'c', size: 2 * array.dtype().width() };
    Header { descr, order: array.order(), shape: array.shape().to_vec() }.write(out)?;
    write_elements(&array.pairs_in(array.order())?, Order::C, Endian::Little, out)
}
