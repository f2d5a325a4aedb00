//! Reads a format from front to back, and allocates only what the bytes present justify.

use super::elements::{Endian, reserve, swap_bytes};
use super::place::Place;
use super::source::Source;
use crate::buffer::try_vec;
use crate::{Array, DType, Layout, Result};
use flate2::bufread::MultiGzDecoder;
use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicU64, Ordering};

/// How many bytes the compressed parts of one file may expand to, for every input of the process.
pub static EXPANSION_LIMIT: AtomicU64 = AtomicU64::new(4 << 30);

/// A stream of unknown length must deliver this fraction of a claim before the claim is allocated.
const PROOF_DIVISOR: usize = 32;
const PROOF_STEP: usize = 1 << 20;

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

enum Origin<'a> {
    Source(&'a dyn Source),
    Reader(&'a mut dyn Read),
}

/// A position in a source or a stream. It never reads ahead, so records can follow one another.
pub struct Input<'a> {
    origin: Origin<'a>,
    position: u64,
    length: Option<u64>,
    expansion_limit: u64,
    expanded: u64,
}

impl<'a> Input<'a> {
    /// The start of `source`.
    pub fn of(source: &'a dyn Source) -> Self {
        Self::new(Origin::Source(source), Some(source.length()))
    }

    /// What `reader` has left; `length` is how much that is, if it is known for a fact.
    pub fn streaming(reader: &'a mut dyn Read, length: Option<u64>) -> Self {
        Self::new(Origin::Reader(reader), length)
    }

    fn new(origin: Origin<'a>, length: Option<u64>) -> Self {
        Self { origin, position: 0, length, expansion_limit: EXPANSION_LIMIT.load(Ordering::Relaxed), expanded: 0 }
    }

    /// The same input, whose compressed parts may expand to `bytes` in all.
    pub fn with_expansion_limit(self, bytes: u64) -> Self {
        Self { expansion_limit: bytes, ..self }
    }

    /// Another position in the same source, with the same limit.
    pub(super) fn fork(&self) -> Result<Self> {
        let Origin::Source(source) = self.origin else {
            fail!(Argument, "this format cannot be read from a stream. Read it from a file.")
        };
        Ok(Self { origin: Origin::Source(source), ..*self })
    }

    /// The bytes read so far.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The bytes left, if that is known.
    pub fn remaining(&self) -> Option<u64> {
        self.length.map(|length| length.saturating_sub(self.position))
    }

    /// Counts `bytes` of decompressed data against the limit.
    pub(super) fn expand(&mut self, bytes: u64) -> Result<()> {
        self.expanded = self.expanded.saturating_add(bytes);
        ensure!(
            self.expanded <= self.expansion_limit,
            Format,
            "it would decompress to at least {} bytes, and the limit is {}. If you trust it, raise the limit \
             with Nd4j.getCompressor().setDecompressionLimit.",
            self.expanded,
            self.expansion_limit
        );
        Ok(())
    }

    /// Fails unless `bytes` more, which `what` needs, can be there.
    pub fn require(&self, bytes: u64, what: &str) -> Result<()> {
        match self.remaining() {
            Some(left) if left < bytes => {
                if let Origin::Source(source) = self.origin {
                    source.lacks(bytes - left);
                }
                Err(cut_short(what, bytes, left).at_byte(self.position))
            }
            _ => Ok(()),
        }
    }

    /// Fails if any byte is left.
    pub fn expect_end(&mut self) -> Result<()> {
        let end = self.position;
        if self.read(&mut [0])? > 0 {
            return Err(error!(Format, "the data ends here, but more bytes follow.").at_byte(end));
        }
        Ok(())
    }

    /// Fills `target`, which is a part of `what`.
    pub fn fill(&mut self, target: &mut [u8], what: &str) -> Result<()> {
        let start = self.position;
        self.require(target.len() as u64, what)?;
        self.read_exact(target).map_err(|cause| match cause.kind() {
            io::ErrorKind::UnexpectedEof => {
                error!(Format, "it is cut short in the middle of {what}.").at_byte(self.position)
            }
            _ => crate::Error::from(cause).at_byte(start),
        })
    }

    /// The next `N` bytes.
    pub fn fixed<const N: usize>(&mut self, what: &str) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.fill(&mut bytes, what)?;
        Ok(bytes)
    }

    /// The next number, as one of `byteorder`'s readers, such as `LE::read_u32`, makes it.
    pub fn number<T>(&mut self, read: fn(&[u8]) -> T, what: &str) -> Result<T> {
        let bytes = &mut [0; 8][..size_of::<T>()];
        self.fill(bytes, what).map(|()| read(bytes))
    }

    /// The next `count` bytes.
    pub fn bytes(&mut self, count: u64, what: &str) -> Result<Vec<u8>> {
        self.require(count, what)?;
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        let step = if self.length.is_some() { count } else { PROOF_STEP };
        let mut bytes = try_vec(0, count.min(step))?;
        self.fill(&mut bytes, what)?;
        while bytes.len() < count {
            let (start, more) = (bytes.len(), step.min(count - bytes.len()));
            reserve(&mut bytes, more)?;
            bytes.resize(start + more, 0);
            self.fill(&mut bytes[start..], what)?;
        }
        Ok(bytes)
    }

    /// Passes over `count` bytes.
    pub(super) fn skip(&mut self, count: u64, what: &str) -> Result<()> {
        self.require(count, what)?;
        match self.origin {
            Origin::Source(_) => self.position += count,
            Origin::Reader(_) => drop(self.bytes(count, what)?),
        }
        Ok(())
    }

    /// Everything that is left.
    pub fn rest(&mut self) -> Result<Cow<'a, [u8]>> {
        if let Origin::Source(source) = self.origin
            && let Some(rest) = source.in_memory().and_then(|bytes| bytes.get(self.position as usize..))
        {
            self.position += rest.len() as u64;
            return Ok(Cow::Borrowed(rest));
        }
        if let Some(left) = self.remaining() {
            return self.bytes(left, "the data").map(Cow::Owned);
        }
        let mut all = super::elements::Collector::default();
        io::copy(self, &mut all)?;
        Ok(Cow::Owned(all.0))
    }

    /// Everything that is left, unpacked if it is in gzip.
    pub(super) fn unpacked_rest(&mut self) -> Result<Cow<'a, [u8]>> {
        let rest = self.rest()?;
        if !rest.starts_with(GZIP_MAGIC) {
            return Ok(rest);
        }
        let mut decoder = MultiGzDecoder::new(&rest[..]);
        let (mut plain, mut piece) = (Vec::new(), vec![0; 64 << 10]);
        loop {
            let count = decoder.read(&mut piece).map_err(blame_data)?;
            if count == 0 {
                return Ok(Cow::Owned(plain));
            }
            self.expand(count as u64)?;
            reserve(&mut plain, count)?;
            plain.extend_from_slice(&piece[..count]);
        }
    }

    /// What `read` makes of this input, which cannot be a stream, or of its content if it is in gzip.
    pub(super) fn unpacking<T>(&mut self, read: impl FnOnce(&mut Input) -> Result<T>) -> Result<T> {
        if Input::bytes(&mut self.fork()?, self.remaining().unwrap_or(0).min(2), "the start")? != GZIP_MAGIC {
            return read(self);
        }
        let plain = &self.unpacked_rest()?[..];
        read(&mut Input { expansion_limit: self.expansion_limit, expanded: self.expanded, ..Input::of(&plain) })
    }

    /// A new array with the dense `layout`, read straight into its memory.
    pub fn array(&mut self, dtype: DType, layout: &Layout, endian: Endian) -> Result<Array> {
        let bytes = layout.len() * dtype.width();
        let what = &format!("the {dtype} elements of shape {:?}", layout.shape());
        self.require(bytes as u64, what)?;
        let unproven = self.length.is_none() && bytes > PROOF_STEP;
        let proof = self.bytes(if unproven { bytes / PROOF_DIVISOR } else { 0 } as u64, what)?;
        let mut array = Array::unfilled(dtype, layout.shape(), layout.order())?;
        let storage = array.storage_mut::<u8>();
        storage[..proof.len()].copy_from_slice(&proof);
        self.fill(&mut storage[proof.len()..], what)?;
        if endian != Endian::NATIVE {
            swap_bytes(storage, dtype.width());
        }
        Ok(array)
    }
}

fn cut_short(what: &str, needed: u64, left: u64) -> crate::Error {
    error!(Format, "it is cut short: {needed} bytes are needed for {what}, and {left} are left.")
}

/// An error that is not the system's is a decoder's complaint about the data.
pub(super) fn blame_data(cause: io::Error) -> io::Error {
    if cause.raw_os_error().is_some() { cause } else { io::Error::new(io::ErrorKind::InvalidData, cause) }
}

impl Read for Input<'_> {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        let wanted = self.remaining().map_or(target.len(), |left| left.min(target.len() as u64) as usize);
        let read = match &mut self.origin {
            _ if wanted == 0 => 0,
            Origin::Source(source) => source.read_at(self.position, &mut target[..wanted]).map(|()| wanted)?,
            Origin::Reader(reader) => reader.read(&mut target[..wanted]).map_err(blame_data)?,
        };
        self.position += read as u64;
        Ok(read)
    }
}

impl Seek for Input<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let Origin::Source(source) = self.origin else { return Err(io::ErrorKind::NotSeekable.into()) };
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(step) => source.length().checked_add_signed(step),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidData)?;
        Ok(self.position)
    }
}
