//! Moves elements between arrays and plain bytes.

use super::place::blame_file;
pub(super) use crate::buffer::reserve;
use crate::{Array, DType, Layout, Order, Result};
use byteorder::{BE, ByteOrder, LE};
use std::io::{self, Write};

/// The most bytes that are copied at a time for a view or a byte swap. It fits a core's cache.
const PIECE_BYTES: usize = 256 << 10;

/// The order of the bytes within an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endian {
    /// Least significant first.
    Little,
    /// Most significant first.
    Big,
}

impl Endian {
    /// This machine's.
    pub const NATIVE: Self = if cfg!(target_endian = "big") { Self::Big } else { Self::Little };
}

/// Reverses the bytes of each element.
pub(super) fn swap_bytes(bytes: &mut [u8], width: usize) {
    fn swap<T>(bytes: &mut [u8], read: impl Fn(&[u8]) -> T, write: impl Fn(&mut [u8], T)) {
        bytes.chunks_exact_mut(size_of::<T>()).for_each(|element| write(element, read(element)));
    }
    match width {
        2 => swap(bytes, BE::read_u16, LE::write_u16),
        4 => swap(bytes, BE::read_u32, LE::write_u32),
        8 => swap(bytes, BE::read_u64, LE::write_u64),
        _ => {}
    }
}

/// The layout that a file's header asks for.
pub(super) fn dense_layout(shape: &[usize], order: Order) -> Result<Layout> {
    Layout::dense(shape, order).map_err(blame_file)
}

/// The array that `layout`, from a file, makes of the `flat` elements that came with it.
///
/// The strides decide. The result is dense, so that it behaves like any new array.
pub(super) fn arrange(flat: Array, layout: Layout) -> Result<Array> {
    ensure!(
        layout.len() <= flat.len() && layout.span().end <= flat.len(),
        Format,
        "the shape {:?} with strides {:?} needs more than the {} elements that are stored.",
        layout.shape(),
        layout.strides(),
        flat.len()
    );
    if layout.is_dense(layout.order()) && layout.len() == flat.len() {
        return flat.view(dense_layout(layout.shape(), layout.order())?);
    }
    let order = layout.order();
    flat.view(layout)?.dup(order)
}

/// Gives `visit` the elements of `array` in `order`, as bytes, without copying a whole view at once.
pub(super) fn for_each_piece(array: &Array, order: Order, visit: &mut dyn FnMut(&[u8]) -> Result<()>) -> Result<()> {
    if array.is_dense(order) {
        return visit(&array.span_values::<u8>()?);
    }
    let slowest = order.axes(array.rank()).find(|&axis| array.shape()[axis] > 1);
    let Some(axis) = slowest.filter(|_| array.len() * array.dtype().width() > PIECE_BYTES) else {
        return visit(&array.dup(order)?.span_values::<u8>()?);
    };
    let (mut shape, extent) = (array.shape().to_vec(), array.shape()[axis]);
    for (start, end) in [(0, extent / 2), (extent / 2, extent)] {
        shape[axis] = end - start;
        let offset = array.offset().wrapping_add_signed(start as isize * array.strides()[axis]);
        for_each_piece(&array.view(Layout::new(&shape, array.strides(), offset, order)?)?, order, visit)?;
    }
    Ok(())
}

/// Writes the elements of `array` in `order`. BOOL goes out as 0 and 1.
pub fn write_elements(array: &Array, order: Order, endian: Endian, out: &mut dyn Write) -> Result<()> {
    let (dtype, mut staged) = (array.dtype(), Vec::new());
    let swapped = endian != Endian::NATIVE && dtype.width() > 1;
    for_each_piece(array, order, &mut |bytes| {
        if !swapped && dtype != DType::Bool {
            return Ok(out.write_all(bytes)?);
        }
        for piece in bytes.chunks(PIECE_BYTES) {
            piece.clone_into(&mut staged);
            if swapped {
                swap_bytes(&mut staged, dtype.width());
            } else {
                staged.iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
            }
            out.write_all(&staged)?;
        }
        Ok(())
    })
}

/// Gathers written bytes, and fails if memory runs out.
#[derive(Default)]
pub struct Collector(pub Vec<u8>);

impl Write for Collector {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        reserve(&mut self.0, bytes.len()).map_err(|cause| io::Error::new(io::ErrorKind::OutOfMemory, cause))?;
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
