//! Element-wise ops on bare elements, for arrays so small that planning would cost more than the op.
//!
//! The ordinary planner is asked once for each op and type. Where its plan is a single kernel, that is remembered.

use super::elementwise::{binary_term, unary_term};
use crate::buffer::SMALL_BYTES;
use crate::ops::{BinaryOp, Operand, Term, UnaryOp};
use crate::table::Table;
use crate::walk::{Kernel, Program};
use crate::{Array, DType, Order, Result, Scalar};
use std::sync::{LazyLock, OnceLock};

table! {
    /// The operands of a flat op. Two arrays have the same type.
    pub enum FlatForm {
        /// A `UnaryOp` on an array.
        Unary,
        /// A `BinaryOp` on two arrays.
        Arrays,
        /// A `BinaryOp` on an array and a number.
        ArrayAndNumber,
    }
}

/// A kernel and the type that it writes, for each form and operand type of one table row.
type Plans = [[OnceLock<Option<(Kernel, DType)>>; DType::ALL.len()]; FlatForm::ALL.len()];

static PLANS: LazyLock<Vec<Plans>> = LazyLock::new(|| {
    let rows = UnaryOp::ALL.len().max(BinaryOp::ALL.len());
    (0..rows).map(|_| Default::default()).collect()
});

#[cold]
fn plan(form: FlatForm, row: usize, dtype: DType) -> Result<Option<(Kernel, DType)>> {
    let sample = Array::zeros(dtype, &[], Order::C)?;
    let mut program = Program::default();
    let x = program.operand(Operand::Array(&sample))?;
    let result = match form {
        FlatForm::Unary => unary_term(&mut program, Table::ALL[row], x)?,
        FlatForm::Arrays => {
            let y = program.operand(Operand::Array(&sample))?;
            binary_term(&mut program, Table::ALL[row], x, y)?
        }
        // Only beside these does the plan not depend on the number's type and value.
        FlatForm::ArrayAndNumber if matches!(dtype, DType::Float | DType::Double) => {
            binary_term(&mut program, Table::ALL[row], x, Term::Number(Scalar::Float(1.0), dtype))?
        }
        FlatForm::ArrayAndNumber => return Ok(None),
    };
    Ok(program.only_kernel().map(|kernel| (kernel, result.dtype())))
}

#[inline]
fn known_plan(form: FlatForm, row: usize, dtype: DType) -> Option<(Kernel, DType)> {
    *PLANS[row][form as usize][dtype as usize].get_or_init(|| plan(form, row, dtype).ok().flatten())
}

/// [`super::binary`], with a remembered plan for two short arrays that are laid out alike.
#[inline]
pub fn binary(op: BinaryOp, a: Operand<'_>, b: Operand<'_>) -> Result<Array> {
    /// Too few elements for any kernel to want threads.
    const SHORT: usize = 8192;
    if let (Operand::Array(a), Operand::Array(b)) = (a, b)
        && a.len() <= SHORT
        && a.dtype() == b.dtype()
        && a.shape().iter().eq(b.shape())
        && a.strides().iter().eq(b.strides())
        && a.is_plain()
        && let Some((kernel, output)) = known_plan(FlatForm::Arrays, op as usize, a.dtype())
    {
        let mut result = Array::unfilled(output, a.shape(), a.order())?;
        kernel([&a.span_values()?, &b.span_values()?, &[]], result.storage_mut());
        return Ok(result);
    }
    super::binary(op, a, b)
}

/// Runs table row `row` on the first `len` elements of the first two `parts`, into the third, and gives
/// the type of the results; or `None` if the op takes more than one kernel or is refused.
#[inline]
pub fn run(
    form: FlatForm,
    row: usize,
    dtype: DType,
    len: usize,
    number: f64,
    [x, y, out]: &mut [[u8; SMALL_BYTES]; 3],
) -> Option<DType> {
    let (kernel, output) = known_plan(form, row, dtype)?;
    let (x, y) = (&x[..len * dtype.width()], &mut y[..len * dtype.width()]);
    if form == FlatForm::ArrayAndNumber {
        with_float!(dtype, T => bytemuck::cast_slice_mut(y).fill(number as T));
    }
    kernel([x, y, &[]], out.get_mut(..len * output.width())?);
    Some(output)
}
