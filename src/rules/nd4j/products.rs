//! Matrix products.

use super::digits::{in_mixed_types, unless_narrowing, widest};
use super::types::{float_type, numeric, product_type, select_type};
use crate::complex::ComplexArray;
use crate::{Array, DType, ErrorKind, Layout, Order, Result, linalg};

/// The options of a matrix product.
#[derive(Clone, Copy, Debug, Default)]
pub struct Multiplication {
    /// Follow [`matmul`] and not [`mmul`].
    pub stacks: bool,
    /// Exchange the last two axes of the left operand first.
    pub transpose_a: bool,
    /// Exchange the last two axes of the right operand first.
    pub transpose_b: bool,
    /// Exchange the last two axes of the result.
    pub transpose_result: bool,
}

impl Multiplication {
    /// A bad rank is refused with another class of exception than sizes that differ.
    #[inline]
    fn kernel(self, a: &Layout, b: &Layout) -> Result<linalg::Multiplication> {
        let Self { stacks, transpose_a, transpose_b, transpose_result } = self;
        let kernel = linalg::Multiplication { transpose_a, transpose_b, transpose_result };
        if a.rank() == 0 || b.rank() == 0 {
            kernel.shape(a, b).map_err(|error| error.with_kind(ErrorKind::State))?;
        } else if !stacks && a.rank().max(b.rank()) > 2 {
            let reason = "each must be a matrix or a vector. Use Nd4j.matmul for stacks of matrices.";
            return Err(kernel.refusal(a, b, reason).with_kind(ErrorKind::State));
        }
        Ok(kernel)
    }

    /// [`linalg::Multiplication::of`].
    pub fn of(self, a: &Array, b: &Array, order: Option<Order>) -> Result<Array> {
        let kernel = self.kernel(a, b)?;
        let product = product_of(a, b, |dtype| kernel.of(a, b, dtype, order))?;
        if !self.stacks && product.len() == 1 { product.reshaped(&[1, 1], product.order()) } else { Ok(product) }
    }

    /// [`linalg::Multiplication::store`].
    pub fn store(self, a: &Array, b: &Array, target: &Array, alpha: f64, beta: f64) -> Result<()> {
        self.kernel(a, b)?.store(a, b, target, alpha, beta)
    }
}

/// A new array from `multiply`, which is told the type of a product of `a` and `b`.
#[inline]
fn product_of(a: &Array, b: &Array, multiply: impl Fn(DType) -> Result<Array>) -> Result<Array> {
    in_mixed_types(product_type(a.dtype(), b.dtype()), &[a.dtype(), b.dtype()], multiply, |product| product)
}

/// A new array of `a` times `b`, each a matrix or a vector. A lone element has the shape `[1, 1]`.
pub fn mmul(a: &Array, b: &Array) -> Result<Array> {
    Multiplication::default().of(a, b, None)
}

/// A new array of `a` times `b`: leading axes broadcast, and a vector's axis is dropped.
pub fn matmul(a: &Array, b: &Array) -> Result<Array> {
    Multiplication { stacks: true, ..Default::default() }.of(a, b, None)
}

/// [`matmul`] as `dtype`, which must be a floating-point type or else hold the values of both operands.
pub fn matmul_as(a: &Array, b: &Array, dtype: DType) -> Result<Array> {
    let holds = dtype.is_float() || (dtype != DType::Bool && dtype.holds(a.dtype()) && dtype.holds(b.dtype()));
    ensure!(holds, Argument, "{dtype} cannot hold a product of {} and {}. Ask for a wider type.", a.dtype(), b.dtype());
    Multiplication { stacks: true, ..Default::default() }.kernel(a, b)?.of(a, b, dtype, None)
}

/// [`mmul`] of complex arrays. The result has `a`'s type, and `order` if both are matrices.
pub fn complex_mmul(a: &ComplexArray, b: &ComplexArray, order: Order) -> Result<ComplexArray> {
    Multiplication::default().kernel(a.part(false)?.layout(), b.part(false)?.layout())?;
    let order = if a.shape().len() == 2 && b.shape().len() == 2 { order } else { Order::C };
    let pairs = linalg::complex_product(a, b, unless_narrowing(a.dtype(), [b.dtype()])?, order)?.into_pairs();
    ComplexArray::from_pairs(if pairs.len() == 2 { pairs.reshaped(&[1, 1, 2], order)? } else { pairs })
}

/// [`linalg::tensor_product`].
pub fn tensor_product(a: &Array, b: &Array, a_axes: &[i64], b_axes: &[i64]) -> Result<Array> {
    product_of(a, b, |dtype| linalg::tensor_product(a, b, a_axes, b_axes, dtype))
}

/// Writes [`tensor_product`] to `target`, with all the digits that it can take.
pub fn tensor_product_into(a: &Array, b: &Array, a_axes: &[i64], b_axes: &[i64], target: &Array) -> Result<()> {
    let own = product_type(a.dtype(), b.dtype());
    let dtype = if own.is_float() && !target.dtype().is_float() { own } else { target.dtype() };
    target.store(&linalg::tensor_product(a, b, a_axes, b_axes, if dtype == DType::Bool { widest(own) } else { dtype })?)
}

/// [`linalg::einsum`].
pub fn einsum(equation: &str, operands: &[Array]) -> Result<Array> {
    let promoted = operands.iter().fold(DType::Bool, |dtype, operand| select_type(dtype, operand.dtype()));
    let types: Vec<DType> = operands.iter().map(Array::dtype).collect();
    in_mixed_types(numeric(promoted), &types, |dtype| linalg::einsum(equation, operands, dtype), |sum| sum)
}

/// [`linalg::cross`].
pub fn cross(x: &Array, y: &Array) -> Result<Array> {
    product_of(x, y, |dtype| linalg::cross(x, y, dtype))
}

/// [`linalg::matrix_power`].
pub fn matrix_power(a: &Array, power: i64) -> Result<Array> {
    linalg::matrix_power(a, power, if power < 0 { float_type([a.dtype()]) } else { numeric(a.dtype()) })
}
