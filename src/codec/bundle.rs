//! Tadpole's own file of named arrays. `schema/bundle.fbs` describes it.

use super::compression::Compressed;
use super::elements::dense_layout;
use super::flat::{Bundle, BundleArgs, BundleEntry, BundleEntryArgs, FlatType, flat_type, type_of};
use super::place::Place;
use super::{Endian, Input, Named, Stored, Wanted, write_elements};
use crate::{Order, Result};
use byteorder::{ByteOrder, LE, WriteBytesExt};
use flatbuffers::FlatBufferBuilder;
use std::io::{self, Write};

pub(super) const IDENTIFIER: &str = "TDPL";
const VERSION: u32 = 1;
const ALIGNMENT: u64 = 64;
const CHECKSUM_BYTES: u64 = 4;
/// Far below the size at which a FlatBuffer overflows.
const LONGEST_INDEX: usize = 1 << 28;

/// Reads the checksum that follows a block, and compares it with that of `block`.
fn verify(input: &mut Input, block: &[u8]) -> Result<()> {
    let position = input.position();
    if input.number(LE::read_u32, "a checksum")? != crc32fast::hash(block) {
        return Err(
            error!(Format, "the checksum does not match, so the bytes before it are damaged.").at_byte(position)
        );
    }
    Ok(())
}

pub(super) fn read(input: &mut Input, wanted: Wanted) -> Result<Named> {
    let prefix = input.fixed::<4>("the length of the index")?;
    let index = [&prefix[..], &input.bytes(LE::read_u32(&prefix).into(), "the index")?].concat();
    verify(input, &index)?;
    let bundle = flatbuffers::size_prefixed_root::<Bundle>(&index).map_err(super::flat::invalid)?;
    ensure!(
        bundle.version() == VERSION,
        Format,
        "it is a bundle of version {}, and this Tadpole reads version {VERSION}. Use a newer one.",
        bundle.version()
    );
    wanted.check(bundle.arrays().iter().map(|entry| entry.name()))?;
    let origin = input.position().next_multiple_of(ALIGNMENT);
    let mut arrays = Vec::new();
    for entry in bundle.arrays().iter().filter(|entry| wanted.includes(entry.name())) {
        let array = read_block(input, origin, entry).map_err(|cause| cause.in_array(entry.name()))?;
        arrays.push((entry.name().to_owned(), array));
    }
    Ok(arrays)
}

fn read_block(input: &mut Input, origin: u64, entry: BundleEntry) -> Result<Stored> {
    let gap = origin.saturating_add(entry.offset()).checked_sub(input.position());
    input.skip(gap.ok_or_else(|| error!(Format, "it overlaps the array before it."))?, "the way to its data")?;
    let dtype = type_of(entry.dtype().0)?;
    let shape: Vec<usize> = entry.shape().iter().map(|size| size.try_into().unwrap_or(usize::MAX)).collect();
    let layout = dense_layout(&shape, if entry.column_major() { Order::F } else { Order::C })?;
    let (array, stored) = if let Some(codec) = entry.codec() {
        let payload = Compressed::read_payload(input, entry.length(), layout.len(), dtype)?;
        (payload.clone(), Stored::Compressed(Compressed { codec: codec.to_owned(), dtype, layout, payload }))
    } else {
        let needed = (layout.len() * dtype.width()) as u64;
        ensure!(needed == entry.length(), Format, "its shape takes {needed} bytes, not {}.", entry.length());
        let array = input.array(dtype, &layout, Endian::Little)?;
        (array.clone(), Stored::Plain(array))
    };
    verify(input, &array.span_values::<u8>()?)?;
    Ok(stored)
}

/// Writes blocks, each aligned and followed by its checksum.
struct Blocks<'a> {
    out: &'a mut dyn Write,
    position: u64,
    hasher: crc32fast::Hasher,
}

impl Blocks<'_> {
    fn add(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let padding = self.position.next_multiple_of(ALIGNMENT) - self.position;
        self.write_all(&[0; ALIGNMENT as usize][..padding as usize])?;
        self.hasher.reset();
        write(self)?;
        Ok(self.write_u32::<LE>(self.hasher.clone().finalize())?)
    }
}

impl Write for Blocks<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A private copy keeps the checksum true if a Java thread writes the array meanwhile.
        let piece = bytes[..bytes.len().min(256 << 10)].to_vec();
        self.hasher.update(&piece);
        self.out.write_all(&piece)?;
        self.position += piece.len() as u64;
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub(super) fn write(arrays: &[(String, Stored)], out: &mut dyn Write) -> Result<()> {
    let mut builder = FlatBufferBuilder::new();
    let (mut entries, mut blocks, mut offset) = (Vec::new(), Vec::new(), 0);
    for (name, array) in arrays {
        let layout = array.layout()?;
        let (block, codec) = match array {
            Stored::Plain(array) => (array, None),
            Stored::Compressed(compressed) => (&compressed.payload, Some(&compressed.codec)),
        };
        let index_bytes = builder.unfinished_data().len() + name.len() + codec.map_or(0, String::len);
        ensure!(index_bytes <= LONGEST_INDEX, Size, "the names take more than {LONGEST_INDEX} bytes.");
        let length = (block.len() * block.dtype().width()) as u64;
        let shape: Vec<u64> = layout.shape().iter().map(|&size| size as u64).collect();
        let fields = BundleEntryArgs {
            name: Some(builder.create_string(name)),
            dtype: FlatType(flat_type(array.dtype())),
            shape: Some(builder.create_vector(&shape)),
            column_major: layout.order() == Order::F,
            offset,
            length,
            codec: codec.map(|codec| builder.create_string(codec)),
        };
        entries.push(BundleEntry::create(&mut builder, &fields));
        blocks.push(block);
        offset = (offset + length + CHECKSUM_BYTES).next_multiple_of(ALIGNMENT);
    }
    let fields = BundleArgs { version: VERSION, arrays: Some(builder.create_vector(&entries)) };
    let root = Bundle::create(&mut builder, &fields);
    builder.finish_size_prefixed(root, Some(IDENTIFIER));
    let mut out = Blocks { out, position: 0, hasher: crc32fast::Hasher::new() };
    out.add(|out| Ok(out.write_all(builder.finished_data())?))?;
    blocks.iter().try_for_each(|block| out.add(|out| write_elements(block, block.order(), Endian::Little, out)))
}
