//! The ops that copy an array's elements into another pattern: padding, repeats, diagonals and triangles, and shapes that
//! are themselves computed.

use super::arranging::with_axis;
use super::backward::{SAVES_PLACES, traced_back};
use super::op::SAVES_SHAPES;
use super::sizes::{self, OPEN, axes, edited, of_rank};
use crate::layout::{AxisSet, Dims, Index, Strides, resolve_axis};
use crate::ops::arrange::{self, Padding, index_values};
use crate::ops::{BinaryOp, ReduceOp, formulas};
use crate::rules::nd4j;
use crate::{Array, Layout, Order, Result, Scalar, linalg};

table! {
    /// What fills the border of a padded array.
    pub enum PadMode {
        /// One value.
        Constant,
        /// The array mirrored about its edge element.
        Reflect,
        /// The array mirrored about its edge.
        Symmetric,
    }
}

ops! {
    enlarging_ops;

    /// `x` repeated along each axis, as often as `counts` say. They are matched to the axes from the last.
    Tile(x) { counts: Box<[i32]> }
        dtype Ok(*x),
        shape {
            ensure!(counts.iter().all(|&count| count >= 0), Shape, "a count is negative.");
            sizes::aligned(x, &axes(&counts), |size, count| Ok(sizes::times(size, count)))
        },
        kernel arrange::tile(x, &axes(&counts)),
        flow SAVES_SHAPES, gradient |step| summed_tiles(step.gradient, &x.shape),
        names [SD_BASE, CUSTOM];

    /// `x` repeated along each axis, as often as `counts` say. They are matched to the axes from the last.
    TileBy(x, counts) {}
        dtype Ok(*x), shapes Ok(of_rank(counts).into_iter().map(|open| vec![OPEN; open.len().max(x.len())]).collect()),
        kernel arrange::tile(x, &index_values(counts)?),
        flow SAVES_SHAPES, gradients |step| Ok(vec![step.only_if(0, || summed_tiles(step.gradient, &x.shape))?]),
        names [BASE.called("tile"), SD_BASE.called("tile")];

    /// `x` with each slice along `axis` repeated: by its own count, or all by one.
    Repeat(x, counts) { axis: i32 }
        dtype Ok(*x), shape edited(x, axis, 0, |sizes, axis| sizes[axis] = OPEN),
        kernel arrange::repeat(x, axis.into(), &index_values(counts)?),
        flow SAVES_PLACES,
        gradients |step| {
            let counts = index_values(counts.value()?)?;
            Ok(vec![Some(traced_back(x, step.gradient, |x| arrange::repeat(x, axis.into(), &counts))?)])
        },
        names [SD_BASE];

    /// `x` with a border. `widths` has a row for each axis, of the widths before and after it.
    Pad(x, widths) { mode: PadMode = "PadMode.CONSTANT", constant: f64 }
        dtype Ok(*x), shape Ok(vec![OPEN; x.len()]), kernel padded(x, widths, mode, constant),
        flow SAVES_PLACES,
        gradients |step| Ok(vec![Some(match mode {
            PadMode::Constant => inside(step.gradient, &x.shape, &index_values(widths.value()?)?)?,
            _ => traced_back(x, step.gradient, |x| padded(x, widths.value()?, mode, 0.0))?,
        })]),
        names [NN, SD_NN];

    /// `x` with the first `lengths[i]` steps of each example `i` backwards. Steps lie along `seqDim`, and examples along
    /// `batchDim`.
    ReverseSequence(x, lengths) { seq_dim: i32 = -1, batch_dim: i32 = 0 }
        dtype Ok(*x),
        shape sequence_axes(x.len(), seq_dim, batch_dim).and_then(|[_, batch]| sizes::same(lengths, &[x[batch]])).map(|_| x.to_vec()),
        kernel reversed_sequences(x, lengths, seq_dim, batch_dim),
        flow SAVES_PLACES,
        gradients |step| Ok(vec![Some(reversed_sequences(step.gradient, lengths.value()?, seq_dim, batch_dim)?)]),
        names [BASE, SD_BASE];

    /// The elements, counted in c order, in the shape that `shape` holds. One size may be -1.
    ReshapeTo(x, shape) {}
        dtype Ok(*x), shapes Ok(Vec::from_iter(of_rank(shape))),
        kernel x.reshaped(&x.resolve_shape(&index_values(shape)?)?, Order::C),
        flow SAVES_SHAPES, gradients |step| Ok(vec![Some(step.gradient.reshaped(&x.shape, Order::C)?)]),
        names [BASE.called("reshape"), SD_BASE.called("reshape"), VARIABLE.called("reshape")];

    /// The elements with other axes: axis `i` is element `i` of `dimensions`.
    PermuteBy(x, dimensions) {}
        dtype Ok(*x), shape Ok(vec![OPEN; x.len()]), kernel x.view(x.permute(&index_values(dimensions)?)?),
        flow SAVES_PLACES,
        part |step, total| {
            let turned = total.view(total.permute(&index_values(dimensions.value()?)?)?)?;
            nd4j::binary_into(BinaryOp::Add, &turned, step.gradient, &turned)
        },
        names [BASE.called("permute"), SD_BASE.called("permute"), VARIABLE.called("permute")];

    /// A matrix with the vector `x` on its diagonal, or the diagonal of the matrix `x`. A row or a column counts as a vector.
    Diag(x) {}
        dtype Ok(*x),
        shapes match **x {
            [] | [_] | [1, _] | [_, 1] => Ok(vec![vec![x.iter().copied().fold(1, sizes::times); 2]]),
            [OPEN, _] | [_, OPEN] => Ok(Vec::new()),
            [rows, columns] => Ok(vec![vec![rows.min(columns)]]),
            _ => Err(error!(Shape, "it is no vector or matrix.")),
        },
        kernel nd4j::diag(x),
        flow SAVES_SHAPES, gradient |step| traced_back(x, step.gradient, nd4j::diag),
        names [SD_MATH, SD_LINALG];

    /// The elements whose first half of indices equals the second half.
    DiagPart(x) {}
        dtype Ok(*x),
        shape {
            let (first, second) = x.split_at(x.len() / 2);
            ensure!(!x.is_empty(), Shape, "a number has no diagonal.");
            sizes::same(first, second)
        },
        kernel formulas::diagonal_part(x),
        flow SAVES_SHAPES, gradient |step| traced_back(x, step.gradient, formulas::diagonal_part),
        names [SD_MATH, SD_LINALG.called("diag_part")];

    /// The matrices of `x` with `diagonal` in place of their own.
    SetDiag(x, diagonal) {}
        dtype Ok(*x), shape matrices(x).map(|_| x.to_vec()),
        kernel {
            let copy = x.dup(Order::C)?;
            diagonals(&copy)?.store(diagonal).map(|()| copy)
        },
        flow SAVES_SHAPES,
        gradient |step| match step.wanted {
            0 => step.gradient.dup(Order::C).and_then(|copy| diagonals(&copy)?.fill(Scalar::Int(0)).map(|()| copy)),
            _ => diagonals(step.gradient),
        },
        names [MATH, SD_MATH];

    /// The sum of each matrix's diagonal.
    Trace(x) {}
        dtype Ok(nd4j::reduce_type(ReduceOp::Sum, *x)), shape matrices(x).map(<[i64]>::to_vec), kernel nd4j::trace(x),
        flow SAVES_SHAPES,
        part |step, total| {
            let part = diagonals(total)?;
            nd4j::binary_into(BinaryOp::Add, &part, &with_axis(step.gradient, -1)?, &part)
        },
        names [SD_MATH];

    /// The matrices of `x` with zeros below diagonal number `diagonal`.
    Triu(x) { diagonal: i32 = 0 }
        dtype Ok(*x), shape matrices(x).map(|_| x.to_vec()), kernel arrange::upper_triangle(x, diagonal.into()),
        flow SAVES_SHAPES, gradient |step| arrange::upper_triangle(step.gradient, diagonal.into()),
        names [SD_LINALG];

    /// The matrices of `x` with only `below` diagonals under the main one and `above` over it. A negative count keeps
    /// all. There is one result.
    MatrixBandPart(x) { below: i32, above: i32 }
        dtypes Ok(vec![*x]), shape matrices(x).map(|_| x.to_vec()), kernel linalg::band(x, below.into(), above.into()),
        flow SAVES_SHAPES, gradient |step| linalg::band(step.gradient, below.into(), above.into()),
        names [SD_LINALG];
}

/// The sizes before the last two.
fn matrices(x: &[i64]) -> Result<&[i64]> {
    let [stack @ .., _, _] = x else { fail!(Shape, "it holds no matrix.") };
    Ok(stack)
}

/// The view of each matrix's diagonal.
pub(super) fn diagonals(x: &Array) -> Result<Array> {
    let ([stack @ .., rows, columns], [strides @ .., down, across]) = (x.shape(), x.strides()) else {
        fail!(Argument, "the shape {:?} holds no matrix.", x.shape())
    };
    let shape: Dims = stack.iter().copied().chain([*rows.min(columns)]).collect();
    let strides: Strides = strides.iter().copied().chain([down + across]).collect();
    x.view(Layout::new(&shape, &strides, x.offset(), Order::C)?)
}

/// The sum of the copies of `shape` that `tiled` is made of.
fn summed_tiles(tiled: &Array, shape: &[usize]) -> Result<Array> {
    if tiled.is_empty() {
        return Array::zeros(tiled.dtype(), shape, Order::C);
    }
    let (mut sum, mut before) = (tiled.clone(), 1);
    for (axis, &extent) in tiled.shape().iter().enumerate() {
        let size = (axis + shape.len()).checked_sub(tiled.rank()).map_or(1, |own| shape[own]);
        if size != extent {
            let copies = sum.reshaped(&[before, extent / size, sum.len() / before / (extent / size)], Order::C)?;
            sum = nd4j::reduce(ReduceOp::Sum, &copies, &[1], false)?;
        }
        before *= size;
    }
    sum.reshaped(shape, Order::C)
}

fn padded(x: &Array, widths: &Array, mode: PadMode, constant: f64) -> Result<Array> {
    let mode = match mode {
        PadMode::Constant => Padding::Constant,
        PadMode::Reflect => Padding::Reflect,
        PadMode::Symmetric => Padding::Symmetric,
    };
    arrange::pad(x, &index_values(widths)?, mode, Scalar::Float(constant))
}

/// The view of `padded` without its border.
fn inside(padded: &Array, shape: &[usize], widths: &[i64]) -> Result<Array> {
    let begins: Vec<i64> = widths.iter().copied().step_by(2).cycle().take(shape.len()).collect();
    padded.view(padded.block(&begins, &sizes::known(shape), None)?)
}

fn sequence_axes(rank: usize, steps: i32, examples: i32) -> Result<[usize; 2]> {
    let (steps, examples) = (resolve_axis(steps.into(), rank)?, resolve_axis(examples.into(), rank)?);
    ensure!(steps != examples, Argument, "the steps and the examples both lie along axis {steps}. Give two axes.");
    Ok([steps, examples])
}

fn reversed_sequences(x: &Array, lengths: &Array, steps: i32, examples: i32) -> Result<Array> {
    let ([steps, examples], list) = (sequence_axes(x.rank(), steps, examples)?, index_values(lengths)?);
    let (count, longest) = (x.shape()[examples], x.shape()[steps] as i64);
    ensure!(
        lengths.shape() == [count] && list.iter().all(|length| (0..=longest).contains(length)),
        Argument,
        "the shape {:?} needs a vector of {count} lengths from 0 to {longest}.",
        x.shape()
    );
    let result = x.dup(Order::C)?;
    for (example, length) in (0..).zip(list) {
        let one = Index::Interval { begin: example, step: 1, end: example + 1 };
        let start = |whole: &Array| whole.select_along(examples as i64, one)?.narrow(steps as i64, 0, length);
        result.view(start(&result)?)?.assign(&x.view(start(x)?.flip(AxisSet::from_iter([steps])))?)?;
    }
    Ok(result)
}
