//! The types that a command may return.

use super::reply::Reply;
use super::signature::Typed;
use super::wire::{WRITABLE, WireTag};
use crate::buffer::SMALL_BYTES;
use crate::layout::Dims;
use crate::table::Table;
use crate::{Array, DType, Layout, Result, Scalar};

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
        reply.head(WireTag::NativeArray, count);
        reply.buffer(buffer, bytes);
        reply.layout(&layout);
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
