//! Writing a command's result.

use super::signature::Typed;
use super::wire::{WRITABLE, WireTag};
use crate::buffer::{Buffer, SMALL_BYTES};
use crate::layout::Dims;
use crate::table::Table;
use crate::{Array, DType, Error, Layout, Result, Scalar};

/// The words of a reply: in the scratch block while they fit, then in a vector.
pub(crate) struct Reply<'a> {
    room: &'a mut [i64],
    len: usize,
    spilled: Vec<i64>,
    /// Memory that goes to Java with the reply, unless the command fails after all.
    #[allow(clippy::vec_box)] // The addresses of the boxes are the handles.
    handed: Vec<Box<Buffer>>,
}

impl<'a> Reply<'a> {
    pub fn new(room: &'a mut [i64]) -> Self {
        Self { room, len: 0, spilled: Vec::new(), handed: Vec::new() }
    }

    #[inline]
    fn extend(&mut self, count: usize) -> &mut [i64] {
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
    fn words<const N: usize>(&mut self, words: [i64; N]) {
        self.extend(N).copy_from_slice(&words);
    }

    #[inline]
    fn head(&mut self, tag: WireTag, count: usize) {
        self.words([(count as i64) << 8 | tag as i64]);
    }

    #[inline]
    fn padded(&mut self, bytes: &[u8]) {
        bytemuck::cast_slice_mut(self.extend(bytes.len().div_ceil(8)))[..bytes.len()].copy_from_slice(bytes);
    }

    #[inline]
    fn layout(&mut self, layout: &Layout) {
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

    fn text(&mut self, text: &str) -> Result<()> {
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
        (self.len, self.spilled, self.handed) = (0, Vec::new(), Vec::new());
        let message = error.to_string();
        let message = &message.as_bytes()[..message.floor_char_boundary(1 << 16)];
        self.head(WireTag::Failure, error.kind() as usize);
        self.head(WireTag::Text, message.len());
        self.padded(message);
    }

    /// Hands the memory over, and gives the words if they did not fit.
    #[inline]
    pub fn finish(self) -> Option<Vec<i64>> {
        self.handed.into_iter().for_each(super::handles::hand_over);
        if self.spilled.is_empty() {
            return None;
        }
        self.room[0] = self.len as i64;
        Some(self.spilled)
    }
}

/// What a command may return.
pub(crate) trait Answer: Typed {
    fn write(self, reply: &mut Reply<'_>) -> Result<()>;
}

/// Java gets a new array: a view of an argument or of a larger result is copied first.
impl Answer for Array {
    #[inline]
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        let array = if self.is_standalone() { self } else { self.dup(self.order())? };
        let count = array.dtype() as usize | if array.is_writable() { WRITABLE } else { 0 };
        if array.is_writable() && array.len() * array.dtype().width() <= SMALL_BYTES {
            reply.head(WireTag::SmallArray, count);
            reply.layout(&array);
            reply.padded(&array.span_values()?);
            return Ok(());
        }
        let layout = array.layout().clone();
        let Some((buffer, bytes)) = array.into_buffer() else { fail!(Internal, "a result shares its memory.") };
        let mut buffer = Box::new(buffer);
        reply.head(WireTag::NativeArray, count);
        reply.words(
            [(&raw mut *buffer).expose_provenance(), buffer.base().expose_provenance(), bytes].map(|word| word as i64),
        );
        reply.layout(&layout);
        reply.handed.push(buffer);
        Ok(())
    }
}

macro_rules! answers {
    ($($type:ty => |$value:pat_param, $reply:ident| $body:expr;)*) => {$(
        impl Answer for $type {
            #[inline]
            fn write(self, $reply: &mut Reply<'_>) -> Result<()> {
                let $value = self;
                $body;
                Ok(())
            }
        }
    )*};
}

answers! {
    () => |(), reply| reply.head(WireTag::None, 0);
    bool => |value, reply| Scalar::Int(value.into()).write(reply)?;
    i64 => |value, reply| Scalar::Int(value).write(reply)?;
    usize => |value, reply| Scalar::Int(value.try_into().unwrap_or(i64::MAX)).write(reply)?;
    f64 => |value, reply| Scalar::Float(value).write(reply)?;
    Scalar => |value, reply| {
        let (dtype, bits) = match value {
            Scalar::Int(value) => (DType::Long, value),
            Scalar::Uint(value) => (DType::Uint64, value as i64),
            Scalar::Float(value) => (DType::Double, value.to_bits() as i64),
        };
        reply.head(WireTag::Number, dtype as usize);
        reply.words([bits])
    };
    Box<[i64]> => |values, reply| {
        reply.head(WireTag::Integers, values.len());
        reply.extend(values.len()).copy_from_slice(&values)
    };
    Dims => |values, reply| values.iter().map(|&value| value as i64).collect::<Box<[i64]>>().write(reply)?;
    &str => |text, reply| reply.text(text)?;
    String => |text, reply| text.as_str().write(reply)?;
    Layout => |layout, reply| {
        reply.head(WireTag::Layout, 0);
        reply.layout(&layout)
    };
}

impl<T: Table + PartialEq> Answer for T {
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        T::ALL.iter().take_while(|&&row| row != self).count().write(reply)
    }
}

impl<T: Answer> Answer for Option<T> {
    #[inline]
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        match self {
            Some(value) => value.write(reply),
            None => ().write(reply),
        }
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        reply.head(WireTag::List, self.len());
        self.into_iter().try_for_each(|item| item.write(reply))
    }
}
