//! The rows of the element-wise and reduction tables, as ops.

use super::formula::{Formula, Input, Inputs};
use super::gradients::Declared;
use super::op::{Flow, Step};
use super::sizes::{self, axes};
use crate::layout::Dims;
use crate::ops::{BinaryOp, ReduceOp, UnaryOp};
use crate::rules::nd4j;
use crate::{Array, Order, Result};

ops! {
    table_ops;

    /// `row` of each element.
    Unary(x) { row: UnaryOp }
        dtype nd4j::unary_type(row, *x), shape Ok(x.to_vec()), kernel nd4j::unary(row, x),
        flow flow(row.gradients(), &[Input::X]),
        gradient |step| formula(row, 0)?.evaluate(&Inputs::of(step)),
        names [];

    /// `row` of each pair of elements.
    Binary(x, y) { row: BinaryOp }
        dtype nd4j::binary_type(row, *x, *y), shape sizes::broadcast(x, y), kernel nd4j::binary(row, x, y),
        flow flow(row.gradients(), &[Input::X, Input::Y]),
        gradient |step| formula(row, step.wanted)?.evaluate(&Inputs::of(step)),
        names [];

    /// `row` of each element and `number`, which is the first operand if `swapped` is set.
    WithNumber(x) { row: BinaryOp, number: f64, swapped: bool }
        dtype nd4j::binary_type(row, *x, nd4j::literal(*x, number)),
        shape Ok(x.to_vec()),
        kernel {
            let [first, second] = ordered([x.into(), nd4j::literal(x.dtype(), number)], swapped);
            nd4j::binary(row, first, second)
        },
        flow {
            let own = usize::from(swapped);
            flow(row.gradients().get(own..=own).unwrap_or_default(), &[[Input::X, Input::Y][own]])
        },
        gradient |step| {
            let inputs = Inputs::of(step);
            let [x, y] = ordered([inputs.x, Some(number.into())], swapped);
            formula(row, swapped.into())?.evaluate(&Inputs { x, y, ..inputs })
        },
        names [];

    /// `row` along `dimensions`, or along all if there are none.
    Reduce(x) { row: ReduceOp, keep_dims: bool, dimensions: Box<[i32]> }
        dtype Ok(nd4j::reduce_type(row, *x)),
        shape Ok(sizes::reduced(x, nd4j::resolve_axes(&axes(&dimensions), x.len())?, keep_dims)),
        kernel nd4j::reduce(row, x, &axes(&dimensions), keep_dims),
        flow flow(row.gradients(), &[Input::X]),
        gradient |step| spread(formula(row, 0)?, &x.shape, axes(&dimensions), step),
        names [];
}

fn ordered<T>([own, other]: [T; 2], swapped: bool) -> [T; 2] {
    if swapped { [other, own] } else { [own, other] }
}

/// A row saves what its formulas read.
fn flow(formulas: &[Formula], operands: &[Input]) -> Flow {
    let read = |input: Input| formulas.iter().any(|formula| formula.reads(input));
    let operands = operands.iter().enumerate().map(|(at, &input)| u32::from(read(input)) << at).sum();
    if formulas.is_empty() { Flow::Refused } else { Flow::Saves { operands, result: read(Input::Z) } }
}

fn formula(row: impl Declared, operand: usize) -> Result<&'static Formula> {
    row.gradients().get(operand).ok_or_else(|| error!(Internal, "the op has no gradient."))
}

/// A reduction's gradient, over the whole of its operand.
fn spread(formula: &Formula, shape: &Dims, axes: Vec<i64>, step: &Step<'_>) -> Result<Array> {
    let reduced = nd4j::resolve_axes(&axes, shape.len())?;
    let kept = |array: &Array| array.reshaped(&reduced.reduce(shape, true), Order::C);
    let (g, z) = (kept(step.gradient)?, step.result.map(kept).transpose()?);
    let count = reduced.count(shape) as f64;
    let values = formula.evaluate(&Inputs { z: z.as_ref(), g: &g, count, axes, ..Inputs::of(step) })?;
    values.view(values.broadcast_to(shape)?)
}
