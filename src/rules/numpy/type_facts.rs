//! What NumPy says of data types.

use super::types::promote;
use crate::{DType, Result, Scalar};
use half::{bf16, f16};

/// The limits of a float type.
pub struct FloatLimits {
    /// The distance from 1 to the next value.
    pub eps: f64,
    /// The largest finite value.
    pub max: f64,
    /// The smallest positive value that has all its digits.
    pub smallest_normal: f64,
}

/// Refused for any type but a float type.
pub fn float_limits(dtype: DType) -> Result<FloatLimits> {
    let [eps, max, smallest_normal] = match dtype {
        DType::Double => [f64::EPSILON, f64::MAX, f64::MIN_POSITIVE],
        DType::Float => [f32::EPSILON, f32::MAX, f32::MIN_POSITIVE].map(f64::from),
        DType::Half => [f16::EPSILON, f16::MAX, f16::MIN_POSITIVE].map(f64::from),
        DType::Bfloat16 => [bf16::EPSILON, bf16::MAX, bf16::MIN_POSITIVE].map(f64::from),
        _ => fail!(Argument, "{dtype} is not a floating-point type. Use iinfo for an integer type."),
    };
    Ok(FloatLimits { eps, max, smallest_normal })
}

/// The least and the greatest value, refused for any type but an integer type.
pub fn integer_limits(dtype: DType) -> Result<(Scalar, Scalar)> {
    ensure!(dtype.is_integer(), Argument, "{dtype} is not an integer type. Use finfo for a floating-point type.");
    Ok((Scalar::Float(f64::NEG_INFINITY).cast(dtype), Scalar::Float(f64::INFINITY).cast(dtype)))
}

fn is_safe(from: DType, to: DType) -> bool {
    promote(from, to) == to
}

fn kind_rank(dtype: DType) -> u8 {
    u8::from(dtype != DType::Bool) + u8::from(dtype.is_signed()) + u8::from(dtype.is_float())
}

type CastTest = fn(DType, DType) -> bool;
type KindTest = fn(DType) -> bool;

/// Whether each rule of casting allows a cast.
pub const CASTINGS: &[(&str, CastTest)] = &[
    ("no", |from, to| from == to),
    ("equiv", |from, to| from == to),
    ("safe", is_safe),
    ("same_kind", |from, to| kind_rank(from) <= kind_rank(to)),
    ("unsafe", |_, _| true),
];

/// Whether a type is of each of the standard's kinds.
pub const KINDS: &[(&str, KindTest)] = &[
    ("bool", |dtype| dtype == DType::Bool),
    ("signed integer", |dtype| dtype.is_integer() && dtype.is_signed()),
    ("unsigned integer", |dtype| dtype.is_integer() && !dtype.is_signed()),
    ("integral", DType::is_integer),
    ("real floating", DType::is_float),
    ("complex floating", |_| false),
    ("numeric", |dtype| dtype != DType::Bool),
];
