//! The codecs that keep every bit.

use crate::codec::elements::for_each_piece;
use crate::codec::record::Record;
use crate::codec::{Endian, Input, write_elements};
use crate::walk::threads;
use crate::{Array, DType, Layout, Order, Result};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use std::io::{self, Read, Write};

/// ZSTD shuffles within blocks of this many bytes. It is a part of the format.
const SHUFFLE_BYTES: usize = 1 << 20;
const ZSTD_LEVEL: i32 = 1;

pub(super) fn plain(array: &Array, out: &mut dyn Write) -> Result<()> {
    write_elements(array, array.order(), Endian::Little, out)
}

/// ND4J's payload: the data record of `Nd4j.write`, in gzip.
pub(super) fn gzip(array: &Array, out: &mut dyn Write) -> Result<()> {
    let mut encoder = GzEncoder::new(out, Compression::default());
    Record::write(array, &mut encoder)?;
    Ok(encoder.try_finish()?)
}

pub(super) fn gunzip(payload: &[u8], _: DType, count: usize) -> Result<Array> {
    let mut decoder = GzDecoder::new(payload);
    let mut input = Input::streaming(&mut decoder, None);
    let record = Record::read(&mut input)?;
    ensure!(record.count == count, Format, "it holds {} elements, not {count}.", record.count);
    let array = record.elements(&mut input)?;
    input.expect_end().map(|()| array)
}

/// Has `decoder` compare its checksum, after at `most` so many bytes, and keeps none of them.
pub(super) fn verify(mut decoder: impl Read, most: u64) -> Result<()> {
    let bytes = io::copy(&mut Input::streaming(&mut decoder, None).take(most), &mut io::sink())?;
    ensure!(bytes < most, Format, "it holds more than the array's elements.");
    Ok(())
}

/// Puts the first bytes of all elements together, then the second, and so on: they are more alike.
fn shuffle(elements: &[u8], planes: &mut [u8], width: usize) {
    with_width!(width, T => {
        let elements = elements.as_chunks::<{ size_of::<T>() }>().0;
        for (byte, plane) in planes.chunks_exact_mut(elements.len()).enumerate() {
            for (target, element) in plane.iter_mut().zip(elements) {
                *target = (T::from_ne_bytes(*element) >> (8 * byte)).to_le_bytes()[0];
            }
        }
    });
}

fn unshuffle(planes: &[u8], elements: &mut [u8], width: usize) {
    elements.fill(0);
    with_width!(width, T => {
        let elements = elements.as_chunks_mut::<{ size_of::<T>() }>().0;
        for (byte, plane) in planes.chunks_exact(elements.len()).enumerate() {
            for (element, &part) in elements.iter_mut().zip(plane) {
                *element = (T::from_ne_bytes(*element) | T::from(part) << (8 * byte)).to_ne_bytes();
            }
        }
    });
}

pub(super) fn zstd(array: &Array, out: &mut dyn Write) -> Result<()> {
    let width = array.dtype().width();
    let mut encoder = zstd::Encoder::new(out, ZSTD_LEVEL)?;
    encoder.include_checksum(true)?;
    encoder.set_pledged_src_size(Some((array.len() * width) as u64))?;
    let (mut block, mut planes) = (Vec::new(), Vec::new());
    let mut emit = |block: &mut Vec<u8>| {
        planes.resize(block.len(), 0);
        shuffle(block, &mut planes, width);
        block.clear();
        encoder.write_all(&planes)
    };
    for_each_piece(array, array.order(), &mut |mut bytes| {
        while !bytes.is_empty() {
            let (now, later) = bytes.split_at(bytes.len().min(SHUFFLE_BYTES - block.len()));
            block.extend_from_slice(now);
            bytes = later;
            if block.len() == SHUFFLE_BYTES {
                emit(&mut block)?;
            }
        }
        Ok(())
    })?;
    if !block.is_empty() {
        emit(&mut block)?;
    }
    Ok(encoder.finish().map(drop)?)
}

pub(super) fn unzstd(payload: &[u8], dtype: DType, count: usize) -> Result<Array> {
    let mut decoder = zstd::Decoder::with_buffer(payload)?;
    let mut input = Input::streaming(&mut decoder, None);
    let mut array = input.array(dtype, &Layout::dense(&[count], Order::C)?, Endian::NATIVE)?;
    input.expect_end()?;
    threads::for_each_chunk(array.storage_mut(), SHUFFLE_BYTES, |_, block: &mut [u8]| {
        let planes = block.to_vec();
        unshuffle(&planes, block, dtype.width());
    });
    Ok(array)
}
