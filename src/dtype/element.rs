//! The Rust types behind the data types, and conversion between them.

use super::DType;
use bytemuck::{Pod, Zeroable};
use half::{bf16, f16};
use std::fmt;

/// A BOOL element. It is a byte and not a `bool`, because Java and files can put any value in it.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Bool(pub u8);

impl Bool {
    /// Whether the byte is anything but zero.
    #[inline(always)]
    pub fn get(self) -> bool {
        self.0 != 0
    }
}

impl From<bool> for Bool {
    #[inline(always)]
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

impl PartialEq for Bool {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

/// One value of any type, held exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    /// A signed integer, or BOOL as 0 or 1.
    Int(i64),
    /// An unsigned integer.
    Uint(u64),
    /// A floating-point value.
    Float(f64),
}

impl Scalar {
    /// The value after a cast to `dtype`.
    pub fn cast(self, dtype: DType) -> Self {
        with_element!(dtype, T => T::from_scalar(self).to_scalar())
    }

    /// The value if it is of an integer type.
    pub fn integer(self) -> Option<i128> {
        match self {
            Self::Int(value) => Some(value.into()),
            Self::Uint(value) => Some(value.into()),
            Self::Float(_) => None,
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(value) => value.fmt(f),
            Self::Uint(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
        }
    }
}

/// The stored form of a data type. Every bit pattern is a valid value.
pub trait Element: Pod + Default + PartialEq + Send + Sync + fmt::Debug {
    /// The data type that this stores.
    const DTYPE: DType;

    /// The cast rule. Integers wrap to a narrower integer; floats truncate towards zero and
    /// saturate, with NaN as 0; a float result is rounded once; anything but zero is true.
    fn from_scalar(value: Scalar) -> Self;

    /// The exact value.
    fn to_scalar(self) -> Scalar;

    /// This value cast to another type.
    #[inline(always)]
    fn cast<U: Element>(self) -> U {
        U::from_scalar(self.to_scalar())
    }
}

macro_rules! primitive_elements {
    ($($type:ty: $dtype:ident as $scalar:ident,)*) => {$(
        impl Element for $type {
            const DTYPE: DType = DType::$dtype;

            #[inline(always)]
            fn from_scalar(value: Scalar) -> Self {
                match value {
                    Scalar::Int(value) => value as Self,
                    Scalar::Uint(value) => value as Self,
                    Scalar::Float(value) => value as Self,
                }
            }

            #[inline(always)]
            fn to_scalar(self) -> Scalar {
                Scalar::$scalar(self.into())
            }
        }
    )*};
}

primitive_elements! {
    f64: Double as Float, f32: Float as Float,
    i64: Long as Int, i32: Int as Int, i16: Short as Int, i8: Byte as Int,
    u64: Uint64 as Uint, u32: Uint32 as Uint, u16: Uint16 as Uint, u8: Ubyte as Uint,
}

macro_rules! half_elements {
    ($($type:ty: $dtype:ident,)*) => {$(
        impl Element for $type {
            const DTYPE: DType = DType::$dtype;

            #[inline]
            fn from_scalar(value: Scalar) -> Self {
                Self::from_f32(round_to_odd(f64::from_scalar(value)))
            }

            #[inline]
            fn to_scalar(self) -> Scalar {
                Scalar::Float(self.to_f32().into())
            }
        }
    )*};
}

half_elements! { f16: Half, bf16: Bfloat16, }

/// Narrows so that rounding again, to a half type, gives what rounding once would.
fn round_to_odd(value: f64) -> f32 {
    let nearest = value as f32;
    if f64::from(nearest) == value || !nearest.is_finite() {
        return nearest;
    }
    let overshot = f64::from(nearest).abs() > value.abs();
    f32::from_bits((nearest.to_bits() - u32::from(overshot)) | 1)
}

impl Element for Bool {
    const DTYPE: DType = DType::Bool;

    #[inline(always)]
    fn from_scalar(value: Scalar) -> Self {
        Self::from(match value {
            Scalar::Int(value) => value != 0,
            Scalar::Uint(value) => value != 0,
            Scalar::Float(value) => value != 0.0,
        })
    }

    #[inline(always)]
    fn to_scalar(self) -> Scalar {
        Scalar::Int(self.get().into())
    }
}
