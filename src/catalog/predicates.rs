//! The ops that test elements, and count or find those that pass. None has a gradient.

use super::op::Flow;
use super::sizes::{self, axes};
use crate::ops::BinaryOp::{self, Lt, Lte};
use crate::ops::{ReduceOp, arrange};
use crate::rules::nd4j::{self, Comparison, Condition, resolve_axes};
use crate::{Array, DType, Order, Result};

ops! {
    predicate_ops;

    /// Whether each element passes a test against `integer`, or against `number` if there is none.
    MatchCondition(x) { comparison: Comparison, absolute: bool, tolerance: f64, number: f64, integer: Option<i64> }
        dtype Ok(DType::Bool), shape Ok(x.to_vec()),
        kernel Condition { comparison, absolute, tolerance, operand: integer.map_or(number.into(), Into::into) }.mask(x, None),
        flow Flow::Constant,
        names [];

    /// The LONG index of the first or the `last` true element of `mask` along `dimensions`, or -1.
    FindIndex(mask) { last: bool, keep_dims: bool, dimensions: Box<[i32]> }
        dtype Ok(DType::Long), shape Ok(sizes::reduced(mask, resolve_axes(&axes(&dimensions), mask.len())?, keep_dims)),
        kernel {
            let along = resolve_axes(&axes(&dimensions), mask.rank())?;
            arrange::find(&mask.cast(DType::Bool)?, along, last)?.reshaped(&along.reduce(mask.shape(), keep_dims), Order::C)
        },
        flow Flow::Constant,
        names [];

    /// Whether the elements ascend in c order, at rank 0.
    Ascends(x) { strictly: bool }
        dtype Ok(DType::Bool), shape Ok(Vec::new()),
        kernel {
            let (flat, pairs) = (x.reshaped(&[x.len()], Order::C)?, x.len().saturating_sub(1) as i64);
            let from = |start: i64| flat.view(flat.narrow(0, start.min(pairs), pairs)?);
            nd4j::reduce(ReduceOp::All, &nd4j::binary(if strictly { Lt } else { Lte }, &from(0)?, &from(1)?)?, &[], false)
        },
        flow Flow::Constant,
        names [
            MATH.twinned().called("isNonDecreasing").fixing(&[("strictly", "false")])
                .meaning("Whether each element is at least the one before it in c order, at rank 0."),
            MATH.twinned().called("isStrictlyIncreasing").fixing(&[("strictly", "true")])
                .meaning("Whether each element is above the one before it in c order, at rank 0."),
        ];

    /// Whether the type is any but BOOL, at rank 0.
    IsNumericTensor(x) {}
        dtype Ok(DType::Bool), shape Ok(Vec::new()), kernel Array::scalar(u8::from(x.dtype() != DType::Bool))?.cast(DType::Bool),
        flow Flow::Constant,
        names [BASE.twinned()];

    /// The LONG number of bits in which the integers `x` and `y` differ, at rank 0.
    BitsHammingDistance(x, y) {}
        dtype nd4j::binary_type(BinaryOp::BitwiseXor, *x, *y).map(|_| DType::Long), shape sizes::broadcast(x, y).map(|_| Vec::new()),
        kernel set_bits(&nd4j::binary(BinaryOp::BitwiseXor, x, y)?),
        flow Flow::Constant,
        names [BITWISE.twinned()];
}

fn set_bits(x: &Array) -> Result<Array> {
    // Widening a negative number sets bits that it does not have.
    let (own, wide) = (u64::MAX >> (64 - 8 * x.dtype().width()), x.cast(DType::Long)?);
    Array::scalar(wide.values::<i64>()?.iter().map(|&bits| i64::from((bits as u64 & own).count_ones())).sum::<i64>())
}
