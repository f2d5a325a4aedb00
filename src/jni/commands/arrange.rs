use super::views::indices;
use crate::jni::Arguments;
use crate::jni::arguments::ArrayOrNumber;
use crate::ops::arrange::{self, Selection, index_values};
use crate::rules::nd4j::{self, Condition};
use crate::{Array, Layout, Order, Result};

fn arrays(a: &mut Arguments<'_>) -> Result<Vec<Array>> {
    a.list(Arguments::array)
}

/// An array, or a number as one of rank 0.
fn array_or_scalar(a: &mut Arguments<'_>) -> Result<Array> {
    match a.operand()? {
        ArrayOrNumber::Array(array) => Ok(array),
        ArrayOrNumber::Number(value, dtype) => Array::full(dtype, &[], Order::C, value),
    }
}

table! {
    /// The ways to name a selection, each followed by its own arguments.
    pub(super) enum SelectionKind { Rows, Columns, Along, Coordinates, ByArray, Crossing, }
}

fn selection(layout: &Layout, a: &mut Arguments<'_>) -> Result<Selection> {
    match a.row()? {
        SelectionKind::Rows => nd4j::select_lines(layout, 0, a.ints()?),
        SelectionKind::Columns => nd4j::select_lines(layout, 1, a.ints()?),
        SelectionKind::Along => {
            let (axis, indices) = (a.int()?, a.array()?);
            Selection::along(layout, axis, &index_values(&indices)?, indices.shape())
        }
        SelectionKind::Coordinates => Selection::at(layout, &a.array()?),
        SelectionKind::ByArray => nd4j::select_by_array(layout, &a.array()?),
        SelectionKind::Crossing => {
            let (indices, lists) = (indices(a.ints()?), a.list(|a| a.optional(Arguments::ints))?);
            let lists: Vec<_> = lists.into_iter().enumerate().filter_map(|(at, list)| Some((at, list?))).collect();
            Selection::crossing(layout, &indices, &lists)
        }
    }
}

/// Reads a condition and the array that it tests, and gives them to `body`.
fn with_condition<T>(
    a: &mut Arguments<'_>,
    body: impl for<'c> FnOnce(Condition<'c>, &'c Array, &mut Arguments<'_>) -> Result<T>,
) -> Result<T> {
    let (comparison, absolute, tolerance, operand, x) = (a.row()?, a.flag()?, a.real()?, a.operand()?, a.array()?);
    body(Condition { comparison, absolute, tolerance, operand: (&operand).into() }, &x, a)
}

commands! {
    /// Making, joining, gathering and scattering.
    ArrangeCommand {
        Progression => |a| arrange::progression(a.row()?, a.number()?, a.number()?, a.int()?),
        Arange => |a| arrange::arange(a.row()?, a.real()?, a.real()?, a.real()?),
        Linspace => |a| arrange::linspace(a.row()?, a.number()?, a.number()?, a.int()?),
        Eye => |a| arrange::eye(a.row()?, a.int()?, a.order()?),
        Tri => |a| arrange::tri(a.row()?, &a.shape()?, a.int()?),
        UpperTriangle => |a| arrange::upper_triangle(&a.array()?, a.int()?),
        Diag => |a| nd4j::diag(&a.array()?),
        Concat => |a| nd4j::concat(&arrays(a)?, a.int()?),
        Stack => |a| nd4j::stack(&arrays(a)?, a.int()?),
        Vstack => |a| nd4j::vstack(&arrays(a)?),
        Hstack => |a| nd4j::hstack(&arrays(a)?),
        Flatten => |a| nd4j::flatten(&arrays(a)?, a.order()?),
        AppendBias => |a| nd4j::append_bias(arrays(a)?),
        Accumulate => |a| nd4j::accumulate(&arrays(a)?),
        Pad => |a| arrange::pad(&a.array()?, &index_values(&a.array()?)?, a.row()?, a.number()?),
        Extend => |a| arrange::extend(&a.array()?, a.int()?, a.int()?, a.int()?, a.number()?),
        Tile => |a| arrange::tile(&a.array()?, a.ints()?),
        Repeat => |a| arrange::repeat(&a.array()?, a.int()?, a.ints()?),
        AssignAlong => |a| {
            let matrix = a.array()?;
            matrix.assign(&nd4j::along_vector(&matrix, &a.array()?, a.flag()?)?)
        },
        Take => |a| {
            let x = a.array()?;
            selection(&x, a)?.take(&x)
        },
        Scatter => |a| {
            let (x, op, updates) = (a.array()?, a.row()?, array_or_scalar(a)?);
            selection(&x, a)?.scatter(&x, op, &updates)
        },
        Segment => |a| nd4j::segment(a.row()?, &a.array()?, &a.array()?, a.optional(Arguments::int)?),
        OneHot => |a| arrange::one_hot(&a.array()?, a.int()?, a.int()?, a.number()?, a.number()?, a.row()?),
        Compress => |a| arrange::compress(&a.array()?, &a.array()?),
        Nonzero => |a| arrange::nonzero(&a.array()?),
        UnpackPixels => |a| arrange::unpack_pixels(&a.array()?, a.int()?),
        PackPixels => |a| arrange::pack_pixels(&a.array()?),
        Mask => |a| with_condition(a, |condition, x, _| condition.mask(x)),
        Count => |a| with_condition(a, |condition, x, a| condition.count(x, a.ints()?, a.flag()?)),
        Find => |a| with_condition(a, |condition, x, a| condition.find(x, a.ints()?, a.flag()?)),
        Replace => |a| with_condition(a, |condition, x, a| condition.replace(x, (&a.operand()?).into(), &a.array()?)),
    }
}
