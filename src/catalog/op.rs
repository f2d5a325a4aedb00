//! What every op can do, and what is the same for all of them.

use super::sizes::Sizes;
use crate::layout::Dims;
use crate::ops::ReduceOp;
use crate::rules::nd4j;
use crate::{Array, DType, Order, Result};

/// What is known of an array before it is computed.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The data type.
    pub dtype: DType,
    /// The sizes, with -1 for one that is open; none if the rank is open too.
    pub shape: Option<Box<[i64]>>,
}

/// What an op does with a gradient that reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// It has no gradient.
    Refused,
    /// Its result counts as a constant.
    Constant,
    /// It passes the gradient on, and needs these values for that.
    Saves {
        /// A bit for each operand.
        operands: u32,
        /// Whether it needs its result.
        result: bool,
    },
}

pub(super) const SAVES_SHAPES: Flow = Flow::Saves { operands: 0, result: false };
pub(super) const SAVES_OPERANDS: Flow = Flow::Saves { operands: u32::MAX, result: false };
pub(super) const SAVES_RESULT: Flow = Flow::Saves { operands: 0, result: true };

impl Flow {
    /// Whether the gradient needs the value of the operand at `position`.
    pub fn saves_operand(self, position: usize) -> bool {
        matches!(self, Self::Saves { operands, .. } if operands >> position.min(31) & 1 == 1)
    }

    /// Whether the gradient needs the op's result.
    pub fn saves_result(self) -> bool {
        matches!(self, Self::Saves { result: true, .. })
    }
}

/// An operand as a gradient sees it.
pub struct Held {
    /// Its data type.
    pub dtype: DType,
    /// Its shape.
    pub shape: Dims,
    /// Its values, if the op saves them.
    pub value: Option<Array>,
}

fn saved(value: Option<&Array>) -> Result<&Array> {
    value.ok_or_else(|| error!(Internal, "a gradient reads an array that its op does not save."))
}

impl Held {
    pub(super) fn value(&self) -> Result<&Array> {
        saved(self.value.as_ref())
    }
}

/// One step backwards through an op.
pub struct Step<'a> {
    pub(super) operands: &'a [Held],
    pub(super) result: Option<&'a Array>,
    /// The loss's gradient for the result.
    pub(super) gradient: &'a Array,
    /// The position of the operand whose gradient is asked for.
    pub(super) wanted: usize,
}

impl Step<'_> {
    pub(super) fn result(&self) -> Result<&Array> {
        saved(self.result)
    }
}

/// An op with values for its parameters. `ops!` implements it.
pub trait Op {
    /// The type of the result.
    fn dtype(&self, operands: &[DType]) -> Result<DType>;

    /// The shape of the result, with -1 for a size that depends on an open one.
    fn shape(&self, operands: &[&[i64]]) -> Result<Sizes>;

    /// The result, which may be a view of an operand.
    fn kernel(&self, operands: &[Array]) -> Result<Array>;

    /// What happens to a gradient here.
    fn flow(&self) -> Flow {
        Flow::Refused
    }

    /// The gradient for one operand. It may be left in a shape that the operand was broadcast to, and in any type.
    fn gradient(&self, _: &Step<'_>) -> Result<Array> {
        fail!(Internal, "the op has no gradient.")
    }
}

impl dyn Op {
    /// The outline of the result. Shapes that do not fit leave it open: the kernel refuses them, with the real sizes.
    pub fn outline(&self, operands: &[Outline]) -> Result<Outline> {
        let dtype = self.dtype(&operands.iter().map(|operand| operand.dtype).collect::<Vec<_>>())?;
        let shapes: Option<Vec<_>> = operands.iter().map(|operand| operand.shape.as_deref()).collect();
        Ok(Outline { dtype, shape: shapes.and_then(|shapes| self.shape(&shapes).ok()).map(Into::into) })
    }

    /// The gradient for the operand at `wanted`, in that operand's shape and type. It may be a view of `gradient`.
    pub fn backward(
        &self,
        operands: &[Held],
        result: Option<&Array>,
        gradient: &Array,
        wanted: usize,
    ) -> Result<Array> {
        let Some(Held { dtype, shape, .. }) = operands.get(wanted) else {
            fail!(Internal, "the op has no operand {wanted}.")
        };
        let mut part = self.gradient(&Step { operands, result, gradient, wanted })?;
        if part.shape() != &shape[..] {
            let added = part.rank() - shape.len();
            let repeated = (0..part.rank()).filter(|&axis| axis < added || shape[axis - added] == 1);
            let axes: Vec<i64> = repeated.map(|axis| axis as i64).collect();
            part = nd4j::reduce(ReduceOp::Sum, &part, &axes, false)?.reshaped(shape, Order::C)?;
        }
        // An integer operand's gradient is only ever refused, by the op that computes it.
        if dtype.is_float() { part.cast(*dtype) } else { Ok(part) }
    }

    /// A new array of the derivative at `x` of an op of one operand, times `gradient` if there is one.
    pub fn slope(&self, x: &Array, gradient: Option<&Array>) -> Result<Array> {
        let dtype = self.dtype(&[gradient.map_or(x.dtype(), |given| nd4j::select_type(x.dtype(), given.dtype()))])?;
        let gradient = gradient.map_or_else(|| Array::scalar(1u8), |given| Ok(given.clone()))?;
        let gradient = if gradient.dtype().is_float() { gradient } else { gradient.cast(dtype)? };
        let result = self.flow().saves_result().then(|| self.kernel(std::slice::from_ref(x))).transpose()?;
        let operands = [Held { dtype: x.dtype(), shape: x.shape().into(), value: Some(x.clone()) }];
        self.gradient(&Step { operands: &operands, result: result.as_ref(), gradient: &gradient, wanted: 0 })?
            .cast(dtype)
    }
}
