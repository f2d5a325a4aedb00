//! The data types, and the one dispatch from a type to generic code.

use crate::table::Table;
use std::fmt;

table! {
    /// The type of an array's elements, under ND4J's names.
    pub enum DType {
        /// `f64`.
        Double,
        /// `f32`.
        Float,
        /// IEEE binary16.
        Half,
        /// `i64`.
        Long,
        /// `i32`.
        Int,
        /// `i16`.
        Short,
        /// `u8`.
        Ubyte,
        /// `i8`.
        Byte,
        /// One byte; anything but zero is true.
        Bool,
        /// The upper half of an `f32`.
        Bfloat16,
        /// `u16`.
        Uint16,
        /// `u32`.
        Uint32,
        /// `u64`.
        Uint64,
    }
}

/// Evaluates the body with `$T` naming the Rust type that the matching arm gives.
macro_rules! dispatch_type {
    ($value:expr, $T:ident => $body:expr; $($pattern:pat => $type:ty,)+) => {{
        #[allow(unused_imports)]
        use $crate::DType::*;
        match $value {
            $($pattern => {
                type $T = $type;
                $body
            })+
        }
    }};
}

/// `T` is the type as it is stored: thirteen copies of the body.
macro_rules! with_element {
    ($dtype:expr, $T:ident => $body:expr) => {
        dispatch_type!($dtype, $T => $body;
            Double => f64, Float => f32, Half => half::f16, Bfloat16 => half::bf16,
            Long => i64, Int => i32, Short => i16, Byte => i8, Bool => $crate::Bool,
            Uint64 => u64, Uint32 => u32, Uint16 => u16, Ubyte => u8,)
    };
}

/// `T` is the [`Real`] to compute in: `f32` for FLOAT and the half types, else `f64`.
macro_rules! with_float {
    ($dtype:expr, $T:ident => $body:expr) => {
        dispatch_type!($dtype, $T => $body; Float | Half | Bfloat16 => f32, _ => f64,)
    };
}

/// `T` is the integer type itself; `u8` for BOOL, and `i64` for a float type.
macro_rules! with_integer {
    ($dtype:expr, $T:ident => $body:expr) => {
        dispatch_type!($dtype, $T => $body;
            Int => i32, Short => i16, Byte => i8,
            Uint64 => u64, Uint32 => u32, Uint16 => u16, Ubyte | Bool => u8, _ => i64,)
    };
}

/// `T` is the narrowest of five [`Number`]s that holds every value of the type. The default for
/// code that orders or accumulates, since it compiles in half the time of one copy per type.
macro_rules! with_number {
    ($dtype:expr, $T:ident => $body:expr) => {
        dispatch_type!($dtype, $T => $body;
            Double => f64, Float | Half | Bfloat16 => f32, Long | Uint32 => i64, Uint64 => u64,
            Int | Short | Byte | Uint16 | Ubyte | Bool => i32,)
    };
}

/// `T` is the unsigned integer of so many bytes, for code that only moves elements.
macro_rules! with_width {
    ($width:expr, $T:ident => $body:expr) => {
        dispatch_type!($width, $T => $body; 1 => u8, 2 => u16, 4 => u32, _ => u64,)
    };
}

// After the macros, which these modules use.
mod element;
mod number;

pub use element::{Bool, Element, Scalar};
pub use number::{Number, Real};

impl DType {
    /// The bytes of one element.
    #[inline]
    pub const fn width(self) -> usize {
        with_element!(self, T => size_of::<T>())
    }

    /// Whether this is one of the four floating-point types.
    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self, Self::Double | Self::Float | Self::Half | Self::Bfloat16)
    }

    /// Whether this is one of the eight integer types.
    pub const fn is_integer(self) -> bool {
        !self.is_float() && !matches!(self, Self::Bool)
    }

    /// Whether the type has negative values.
    pub const fn is_signed(self) -> bool {
        self.is_float() || matches!(self, Self::Long | Self::Int | Self::Short | Self::Byte)
    }

    /// The narrowest type that holds the values of both, or DOUBLE where none does.
    pub fn common(self, other: Self) -> Self {
        if self.holds(other) {
            return self;
        }
        [other, Self::Short, Self::Int, Self::Long, Self::Float]
            .into_iter()
            .find(|candidate| candidate.holds(self) && candidate.holds(other))
            .unwrap_or(Self::Double)
    }

    /// Whether every value of `other` is a value of this type.
    pub fn holds(self, other: Self) -> bool {
        let wider = self.width() > other.width();
        self == other
            || other == Self::Bool
            || (wider && (self.is_float() || !other.is_float()) && (self.is_signed() || !other.is_signed()))
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::ROWS[*self as usize].to_uppercase())
    }
}
