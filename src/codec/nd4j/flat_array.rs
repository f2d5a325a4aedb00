//! ND4J's FlatArray: one array as a FlatBuffers table.

use super::ShapeInfo;
use crate::codec::elements::{arrange, dense_layout};
use crate::codec::flat::{AnyArray, FlatArray, FlatArrayArgs, FlatByteOrder, FlatType, flat_type, invalid, type_of};
use crate::codec::{Endian, Input, write_elements};
use crate::{Array, DType, Layout, Order, Result};
use byteorder::{ByteOrder, LE};
use flatbuffers::FlatBufferBuilder;
use std::io::Write;

/// FlatBuffers has 31 bits for an offset; this leaves room for the table.
const MOST_BYTES: usize = i32::MAX as usize - 1024;

/// The fields of a FlatArray, as found in a message.
pub struct Fields<'a> {
    /// The length of the `shape` vector.
    pub shape_words: usize,
    /// The message from the first word of `shape` on, since the width of the words is not yet known.
    pub shape: &'a [u8],
    /// The `dtype` field.
    pub dtype: i8,
    /// The `byteOrder` field.
    pub byte_order: i8,
}

impl Fields<'_> {
    /// The layout, the type, the type that was written, and the byte order, of a `buffer` field of so many `bytes`.
    fn interpret(&self, bytes: usize) -> Result<(Layout, DType, DType, Endian)> {
        let ShapeInfo { layout, narrow, typed } = ShapeInfo::parse(self.shape, self.shape_words)?;
        let dtype = type_of(self.dtype)?;
        let endian = match FlatByteOrder(self.byte_order) {
            FlatByteOrder::BE => Endian::Big,
            FlatByteOrder::LE if narrow => {
                fail!(Format, "it comes from a development build of 2017, which did not record its byte order.")
            }
            FlatByteOrder::LE => Endian::Little,
            other => fail!(Format, "the byte order is {}, not 0 or 1.", other.0),
        };
        let written = if typed { dtype } else { written_type(dtype, bytes, &layout) };
        ensure!(bytes.is_multiple_of(written.width()), Format, "{bytes} bytes are not a whole number of {written}s.");
        Ok((layout, dtype, written, endian))
    }

    /// The type, the dense layout and the byte order, if a `buffer` field of so many `bytes` is just the elements.
    pub fn dense(&self, bytes: usize) -> Result<Option<(DType, Layout, Endian)>> {
        let (layout, dtype, written, endian) = self.interpret(bytes)?;
        if written != dtype || !layout.is_dense(layout.order()) || layout.len() != bytes / dtype.width() {
            return Ok(None);
        }
        Ok(Some((dtype, dense_layout(layout.shape(), layout.order())?, endian)))
    }

    /// The array whose `buffer` field is all that is left of `payload`.
    pub fn read(&self, payload: &mut Input) -> Result<Array> {
        let bytes = payload.remaining().unwrap_or(0) as usize;
        let (layout, dtype, written, endian) = self.interpret(bytes)?;
        let flat = payload.array(written, &dense_layout(&[bytes / written.width()], Order::C)?, endian)?;
        let array = arrange(flat, layout)?;
        if written == dtype { Ok(array) } else { array.cast(dtype) }
    }
}

/// Before 1.0.0-beta4, arrays labelled HALF, INT32 or INT64 were written as FLOAT.
fn written_type(label: DType, bytes: usize, layout: &Layout) -> DType {
    let width = bytes.checked_div(layout.span().end).unwrap_or(0);
    let mislabelled = matches!(label, DType::Half | DType::Int | DType::Long) && (4..8).contains(&width);
    if mislabelled { DType::Float } else { label }
}

/// The array of a `table` that was verified as a part of `message`.
pub(super) fn read_table(message: &[u8], table: AnyArray) -> Result<Array> {
    let payload = table.buffer().map_or(&[][..], |buffer| buffer.bytes());
    fields(message, table)?.read(&mut Input::of(&payload))
}

fn fields<'a>(message: &'a [u8], table: AnyArray<'a>) -> Result<Fields<'a>> {
    let shape = table.shape().ok_or_else(|| error!(Format, "the FlatArray has no shape."))?;
    let start = shape.bytes().as_ptr().addr() - message.as_ptr().addr();
    Ok(Fields {
        shape_words: shape.len(),
        shape: &message[start..],
        dtype: table.dtype(),
        byte_order: table.byte_order(),
    })
}

/// Whether the root of `message` is a table with a shape-info in its first field.
pub(in crate::codec) fn is_root_of(message: &[u8]) -> bool {
    let fields = flatbuffers::root::<AnyArray>(message).map_err(invalid).and_then(|table| fields(message, table));
    fields.is_ok_and(|fields| ShapeInfo::parse(fields.shape, fields.shape_words).is_ok())
}

/// Reads a message whose root is a FlatArray.
pub fn read(message: &[u8]) -> Result<Array> {
    read_table(message, flatbuffers::root::<AnyArray>(message).map_err(invalid)?)
}

/// Writes a message whose root is `array`, with little-endian elements at a multiple of 8 bytes.
pub fn write(array: &Array, out: &mut dyn Write) -> Result<()> {
    out.write_all(&head(array.dtype(), array.layout())?)?;
    write_elements(array, array.order(), Endian::Little, out)
}

/// All of the message of [`write`] that comes before the elements.
pub fn head(dtype: DType, layout: &Layout) -> Result<Vec<u8>> {
    let bytes = layout.len() * dtype.width();
    ensure!(
        bytes <= MOST_BYTES,
        Size,
        "the array takes {bytes} bytes, and a FlatBuffer holds {MOST_BYTES}. Save it as .tadpole or .npy."
    );
    let layout = Layout::dense(layout.shape(), layout.order())?;
    let mut builder = FlatBufferBuilder::new();
    // A builder works backwards, so the vector made first ends the message. It is made empty and
    // then given its true length, and the elements follow without passing through the builder.
    let buffer = (bytes > 0).then(|| builder.create_vector::<i8>(&[]));
    let shape = Some(builder.create_vector(&layout.shape_info(dtype)));
    let fields = FlatArrayArgs { shape, buffer, dtype: FlatType(flat_type(dtype)), byteOrder: FlatByteOrder::LE };
    let root = FlatArray::create(&mut builder, &fields);
    builder.finish_minimal(root);
    let mut head = builder.finished_data().to_vec();
    if let Some(length) = head.last_chunk_mut::<4>().filter(|_| bytes > 0) {
        LE::write_u32(length, bytes as u32);
    }
    Ok(head)
}
