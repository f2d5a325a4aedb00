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

/// One op on operands of one type.
pub struct FlatOp {
    kernel: Kernel,
    form: FlatForm,
    input: DType,
    /// The type of the results.
    pub output: DType,
}

impl FlatOp {
    /// The op of table row `row`, or `None` if it takes more than one kernel or is refused.
    #[inline]
    pub fn find(form: FlatForm, row: usize, input: DType) -> Option<Self> {
        let known = PLANS[row][form as usize][input as usize].get_or_init(|| plan(form, row, input).ok().flatten());
        known.map(|(kernel, output)| Self { kernel, form, input, output })
    }

    /// Whether the op runs [with a number](Self::run_with_number).
    #[inline]
    pub fn takes_number(&self) -> bool {
        self.form == FlatForm::ArrayAndNumber
    }

    /// Writes a result for each element of `x`, and of `y` if the op takes two arrays.
    #[inline]
    pub fn run(&self, x: &[u8], y: &[u8], out: &mut [u8]) {
        (self.kernel)([x, y, &[]], out);
    }

    /// Writes a result for each element of `x` and `number`, which is repeated in the aligned `room`.
    #[inline]
    pub fn run_with_number(&self, x: &[u8], number: f64, room: &mut [u8; SMALL_BYTES], out: &mut [u8]) {
        let numbers = &mut room[..x.len().min(SMALL_BYTES)];
        with_float!(self.input, T => bytemuck::cast_slice_mut(numbers).fill(number as T));
        let part = (SMALL_BYTES >> self.input.width().trailing_zeros()) * self.output.width();
        for (x, out) in x.chunks(SMALL_BYTES).zip(out.chunks_mut(part)) {
            self.run(x, &numbers[..x.len()], out);
        }
    }
}
