//! Codecs, and arrays held in their compressed form.

mod lossless;
mod lossy;
mod threshold;

use super::elements::{Collector, dense_layout};
use super::place::shown;
use super::{Endian, Input};
use crate::{Array, DType, Layout, Order, Result};
use std::io::Write;

/// THRESHOLD's threshold unless the caller gives one, as in ND4J.
pub const DEFAULT_THRESHOLD: f32 = 1e-3;

type Encode = fn(&Array, &mut dyn Write) -> Result<()>;
/// Makes a vector of so many elements from a payload. It may be of another type than the one wanted.
type Decode = fn(&[u8], DType, usize) -> Result<Array>;

/// A built-in codec.
pub struct Codec {
    /// Its name, in upper case.
    pub name: &'static str,
    /// Whether decoding gives back every bit. A codec that does not takes floating-point arrays only.
    pub lossless: bool,
    /// `None` for a codec of ND4J's past, whose payloads are only read.
    encode: Option<Encode>,
    decode: Decode,
}

const fn codec(name: &'static str, lossless: bool, encode: Option<Encode>, decode: Decode) -> Codec {
    Codec { name, lossless, encode, decode }
}

/// Every built-in codec.
pub const CODECS: &[Codec] = &[
    codec("GZIP", true, Some(lossless::gzip), lossless::gunzip),
    codec("ZSTD", true, Some(lossless::zstd), lossless::unzstd),
    codec("NOOP", true, Some(lossless::plain), read_as),
    codec("FLOAT16", false, Some(|a, out| lossy::narrow(a, DType::Half, out)), |p, _, n| read_as(p, DType::Half, n)),
    codec("BFLOAT16", false, Some(|a, out| lossy::narrow(a, DType::Bfloat16, out)), |p, _, n| {
        read_as(p, DType::Bfloat16, n)
    }),
    codec("INT8_SCALED", false, Some(lossy::scale), lossy::unscale),
    codec("THRESHOLD", false, Some(|a, out| threshold::encode(a, DEFAULT_THRESHOLD, out)), threshold::decode),
    codec("FLOAT8", false, None, lossy::widen_float8),
    codec("INT8", false, None, |p, _, n| read_as(p, DType::Byte, n)),
    codec("UINT8", false, None, |p, _, n| read_as(p, DType::Ubyte, n)),
    codec("INT16", false, None, |p, _, n| read_as(p, DType::Short, n)),
];

/// A payload that is `count` little-endian elements of `dtype`, and nothing else.
fn read_as(payload: &[u8], dtype: DType, count: usize) -> Result<Array> {
    let mut input = Input::of(&payload);
    let array = input.array(dtype, &Layout::dense(&[count], Order::C)?, Endian::Little)?;
    input.expect_end().map(|()| array)
}

impl Codec {
    /// The codec called `name`, in any case.
    pub fn named(name: &str) -> Result<&'static Self> {
        CODECS.iter().find(|codec| codec.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<&str> = CODECS.iter().filter(|codec| codec.can_encode()).map(|codec| codec.name).collect();
            error!(Argument, "no codec is called {}. Built in are {}.", shown(name.as_bytes()), names.join(", "))
        })
    }

    /// Whether it compresses, and does not only read old payloads.
    pub fn can_encode(&self) -> bool {
        self.encode.is_some()
    }

    /// The compressed form of `array`, which is not changed.
    pub fn compress(&self, array: &Array) -> Result<Compressed> {
        let Some(encode) = self.encode else {
            fail!(Argument, "{} is only read, from old files. Use INT8_SCALED or FLOAT16.", self.name)
        };
        self.compress_with(array, &encode)
    }

    fn compress_with(
        &self,
        array: &Array,
        encode: &dyn Fn(&Array, &mut dyn Write) -> Result<()>,
    ) -> Result<Compressed> {
        let (name, dtype) = (self.name, array.dtype());
        ensure!(
            self.lossless || dtype.is_float(),
            Argument,
            "{name} loses precision, so it takes floating-point arrays only, not {dtype}. Use ZSTD or GZIP."
        );
        let mut payload = Collector::default();
        encode(array, &mut payload).map_err(|cause| cause.within(name))?;
        let payload = Array::from_slice(&payload.0, &[payload.0.len()])?;
        Ok(Compressed { codec: name.to_owned(), dtype, layout: Layout::dense(array.shape(), array.order())?, payload })
    }
}

/// The THRESHOLD form of `array`: each element becomes `threshold`, its negative, or zero.
pub fn compress_at_threshold(array: &Array, threshold: f32) -> Result<Compressed> {
    Codec::named("THRESHOLD")?.compress_with(array, &|array, out| threshold::encode(array, threshold, out))
}

/// An array in the form that a codec gave it.
#[derive(Clone, Debug)]
pub struct Compressed {
    /// The codec's name. It may be one that only the Java side knows.
    pub codec: String,
    /// The type of the elements.
    pub dtype: DType,
    /// Dense: the payload holds the elements in this layout's order.
    pub layout: Layout,
    /// A vector of UBYTE.
    pub payload: Array,
}

impl Compressed {
    /// The elements, in a new array.
    pub fn decode(&self) -> Result<Array> {
        let decode = Codec::named(&self.codec)?.decode;
        let damaged = |cause: crate::Error| cause.within(format_args!("the {} payload", self.codec));
        let flat = decode(&self.payload.span_values()?, self.dtype, self.layout.len()).map_err(damaged)?;
        let flat = if flat.dtype() == self.dtype { flat } else { flat.cast(self.dtype)? };
        flat.view(self.layout.clone())
    }

    /// Fails if the payload of a built-in codec is damaged, while its file can still be named.
    pub(super) fn verify(&self) -> Result<()> {
        // No type is wider, and a record's head is shorter.
        let most = 8 * self.layout.len() as u64 + 128;
        let payload = &self.payload.span_values::<u8>()?[..];
        match self.codec.as_str() {
            "GZIP" => lossless::verify(flate2::bufread::GzDecoder::new(payload), most),
            "ZSTD" => lossless::verify(zstd::Decoder::with_buffer(payload)?, most),
            name if Codec::named(name).is_ok() => return self.decode().map(drop),
            _ => Ok(()),
        }
        .map_err(|cause| cause.within(format_args!("the {} payload", self.codec)))
    }

    /// Reads a payload of so many `bytes`, if the `count` elements that it stands for are within the limit.
    pub(super) fn read_payload(input: &mut Input, bytes: u64, count: usize, dtype: DType) -> Result<Array> {
        input.expand((count as u64).saturating_mul(dtype.width() as u64))?;
        input.require(bytes, "the compressed data")?;
        let layout = dense_layout(&[bytes.try_into().unwrap_or(usize::MAX)], Order::C)?;
        input.array(DType::Ubyte, &layout, Endian::NATIVE)
    }
}
