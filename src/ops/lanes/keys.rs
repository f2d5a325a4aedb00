//! Turns elements of any type into signed integers that sort as they should, and back.

use super::quicksort::Key;
use crate::simd::vectorized;
use crate::{Array, DType, Element, Result};

/// Which end of the order comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The smallest first.
    Ascending,
    /// The largest first.
    Descending,
}

/// `x` in a type of 4 or 8 bytes that holds its values.
pub(super) fn widened(x: &Array) -> Result<Array> {
    let dtype = match x.dtype() {
        dtype if dtype.width() >= 4 => dtype,
        dtype if dtype.is_float() => DType::Float,
        _ => DType::Int,
    };
    x.cast(dtype)
}

/// Evaluates the body with `$K` naming the key as wide as the [`widened`] type.
macro_rules! with_key {
    ($dtype:expr, $K:ident => $body:expr) => {
        dispatch_type!($dtype.width(), $K => $body; 8 => i64, _ => i32,)
    };
}
pub(super) use with_key;

/// A one-to-one map from the bits of elements to keys. In either direction NaN comes last.
#[derive(Clone, Copy)]
pub(super) struct Coding<K> {
    /// Flipped in every element: reverses the order, or centres an unsigned range.
    always: K,
    /// Flipped in negative floats, whose bits count the wrong way.
    when_negative: K,
    /// The number of NaNs with the sign bit. Subtracting it wraps them from the front to the back.
    nans: K,
    /// The greatest key that is not a NaN's.
    last_number: K,
    float: bool,
}

impl<K: Key> Coding<K> {
    /// For elements of `dtype`, which is as wide as `K`.
    pub fn new(dtype: DType, direction: Direction) -> Self {
        let sign = 1u64 << (8 * size_of::<K>() - 1);
        let float = dtype.is_float();
        let reverse = match direction {
            Direction::Ascending => 0,
            Direction::Descending if float => sign,
            Direction::Descending => u64::MAX,
        };
        let nans = match dtype {
            DType::Float => (1 << (f32::MANTISSA_DIGITS - 1)) - 1,
            DType::Double => (1 << (f64::MANTISSA_DIGITS - 1)) - 1,
            _ => 0u64,
        };
        Self {
            always: (if dtype.is_signed() { reverse } else { reverse ^ sign }).cast(),
            when_negative: (if float { sign - 1 } else { 0 }).cast(),
            nans: nans.cast(),
            last_number: (sign - 1 - 2 * nans).cast(),
            float,
        }
    }

    #[inline(always)]
    fn flip_negative(self, bits: K) -> K {
        bits ^ if bits < K::ZERO { self.when_negative } else { K::ZERO }
    }

    #[inline(always)]
    fn key(self, bits: K) -> K {
        self.flip_negative(bits ^ self.always).minus(self.nans)
    }

    #[inline(always)]
    pub fn bits(self, key: K) -> K {
        self.flip_negative(key.plus(self.nans)) ^ self.always
    }

    #[inline(always)]
    pub fn is_nan(self, key: K) -> bool {
        key > self.last_number
    }

    /// A key under which both zeros tie, and all NaNs do.
    #[inline(always)]
    pub fn rank(self, bits: K) -> K {
        let key = self.key(bits);
        let first_zero = self.float & (key.plus(self.nans).plus(K::ONE) == K::ZERO);
        let key = if first_zero { key.plus(K::ONE) } else { key };
        if self.is_nan(key) { self.last_number.plus(K::ONE) } else { key }
    }

    pub fn encode(self, bits: &[K], keys: &mut [K]) {
        vectorized(
            #[inline(always)]
            move || {
                for (key, &bits) in keys.iter_mut().zip(bits) {
                    *key = self.key(bits);
                }
            },
        );
    }

    pub fn decode(self, keys: &mut [K]) {
        vectorized(
            #[inline(always)]
            move || {
                for key in keys {
                    *key = self.bits(*key);
                }
            },
        );
    }
}
