//! Functions of complex arrays, and those of real ones that stand for their real parts.

use super::types::{self, function_type, promote};
use crate::complex::{ComplexArray, ComplexOp, Mixed};
use crate::ops::{self, BinaryOp, Operand, ReduceOp, Reduction};
use crate::{Array, DType, Order, Result, Scalar};

/// The view of the imaginary parts, or new zeros.
pub fn imag(x: &Mixed) -> Result<Array> {
    x.imag()?.map_or_else(|| Array::zeros(x.dtype(), x.shape(), Order::C), Ok)
}

/// The conjugates. BOOL becomes BYTE.
pub fn conj(x: &Mixed) -> Result<Mixed> {
    if x.dtype() == DType::Bool { x.dense(DType::Byte) } else { x.conj() }
}

/// The angles, in radians or `degrees`.
pub fn angle(x: &Mixed, degrees: bool) -> Result<Array> {
    let number = |value| Operand::Number(Scalar::Float(value), DType::Double);
    let dtype = if x.dtype() == DType::Bool { DType::Double } else { function_type(x.dtype()) };
    let radians = match x {
        Mixed::Real(x) => ops::binary(BinaryOp::Atan2, number(0.0), &x.cast(dtype)?, dtype),
        Mixed::Complex(z) => z.angle(),
    }?;
    if degrees { ops::binary(BinaryOp::Mul, &radians, number(1f64.to_degrees()), dtype) } else { Ok(radians) }
}

/// `op` on each two elements.
pub fn binary(op: ComplexOp, a: &ComplexArray, b: &ComplexArray) -> Result<ComplexArray> {
    a.binary(op, b, promote(a.dtype(), b.dtype()))
}

/// A real operand as a complex one to go with `z`. A number takes the type of `z`.
pub fn beside(z: &ComplexArray, real: Operand<'_>) -> Result<ComplexArray> {
    match real {
        Operand::Array(x) => ComplexArray::from_parts(x, None, promote(z.dtype(), x.dtype()), x.order()),
        Operand::Number(value, _) => Mixed::Real(Array::full(z.dtype(), &[], Order::C, value)?).into_complex(z.dtype()),
    }
}

/// A sum or a mean.
pub fn reduce(op: ReduceOp, z: ComplexArray, axes: Option<&[i64]>, keep: bool) -> Result<ComplexArray> {
    let (dtype, axes) = (z.dtype(), types::axes(axes, z.shape().len())?);
    Mixed::Complex(z).linear(&|part| Reduction::new(op, axes, keep, dtype).of(part))?.into_complex(dtype)
}
