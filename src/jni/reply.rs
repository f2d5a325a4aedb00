//! Writing the words of a command's result.

use super::wire::WireTag;
use crate::buffer::Buffer;
use crate::{Error, Layout, Result};
use smallvec::SmallVec;

/// The words of a reply: in the scratch block while they fit, then in a vector.
pub(crate) struct Reply<'a> {
    room: &'a mut [i64],
    len: usize,
    spilled: Vec<i64>,
    /// Memory that goes to Java with the reply, unless the command fails after all, and the word for its handle.
    handed: SmallVec<[(Buffer, usize); 1]>,
}

impl<'a> Reply<'a> {
    pub fn new(room: &'a mut [i64]) -> Self {
        Self { room, len: 0, spilled: Vec::new(), handed: SmallVec::new() }
    }

    #[inline]
    pub(super) fn extend(&mut self, count: usize) -> &mut [i64] {
        let start = self.len;
        self.len += count;
        if self.len <= self.room.len() { &mut self.room[start..self.len] } else { self.spill(start) }
    }

    #[cold]
    fn spill(&mut self, start: usize) -> &mut [i64] {
        if self.spilled.is_empty() {
            self.spilled.extend_from_slice(&self.room[..start]);
        }
        self.spilled.resize(self.len, 0);
        &mut self.spilled[start..]
    }

    #[inline]
    pub(super) fn words<const N: usize>(&mut self, words: [i64; N]) {
        self.extend(N).copy_from_slice(&words);
    }

    #[inline]
    pub(super) fn head(&mut self, tag: WireTag, count: usize) {
        self.words([(count as i64) << 8 | tag as i64]);
    }

    #[inline]
    pub(super) fn padded(&mut self, bytes: &[u8]) {
        bytemuck::cast_slice_mut(self.extend(bytes.len().div_ceil(8)))[..bytes.len()].copy_from_slice(bytes);
    }

    #[inline]
    pub(super) fn layout(&mut self, layout: &Layout) {
        let (rank, span) = (layout.rank(), layout.span());
        self.words([layout.order().code(), layout.offset() as i64, rank as i64]);
        let (shape, strides) = self.extend(2 * rank).split_at_mut(rank);
        for (axis, (&extent, &stride)) in layout.shape().iter().zip(layout.strides()).enumerate() {
            (shape[axis], strides[axis]) = (extent as i64, stride as i64);
        }
        let plain = layout.is_plain();
        let element_wise_stride = if plain { 1 } else { layout.element_wise_stride() };
        self.words([layout.len(), span.start, span.len(), element_wise_stride, plain.into()].map(|word| word as i64));
    }

    /// Writes a handle, an address and a size.
    pub(super) fn buffer(&mut self, buffer: Buffer, bytes: usize) {
        let at = self.len;
        self.words([0, buffer.base().expose_provenance() as i64, bytes as i64]);
        self.handed.push((buffer, at));
    }

    pub(super) fn text(&mut self, text: &str) -> Result<()> {
        let bytes = text.as_bytes();
        ensure!(
            bytes.len() < 1 << 30,
            Size,
            "a result of {} bytes is too large for Java to take in one piece.",
            bytes.len()
        );
        self.head(WireTag::Text, bytes.len());
        self.padded(bytes);
        Ok(())
    }

    pub fn begin_record(&mut self) {
        self.head(WireTag::Record, 0);
    }

    /// Drops what was written, and writes the error.
    #[cold]
    pub fn replace_with(&mut self, error: &Error) {
        (self.len, self.spilled, self.handed) = (0, Vec::new(), SmallVec::new());
        let message = error.to_string();
        let message = &message.as_bytes()[..message.floor_char_boundary(1 << 16)];
        self.head(WireTag::Failure, error.kind() as usize);
        self.head(WireTag::Text, message.len());
        self.padded(message);
    }

    /// Hands the memory over, and gives the words if they did not fit.
    #[inline]
    pub fn finish(mut self) -> Option<Vec<i64>> {
        while let Some((buffer, at)) = self.handed.pop() {
            let words = if self.spilled.is_empty() { &mut *self.room } else { &mut self.spilled[..] };
            words[at] = super::handles::hand_over(buffer) as i64;
        }
        if self.spilled.is_empty() {
            return None;
        }
        self.room[0] = self.len as i64;
        Some(self.spilled)
    }
}
