//! The ops that take parts of an array, whose gradients go back to those parts alone.

use super::backward::{SAVES_PLACES, gathered};
use super::op::{Flow, Held, SAVES_RESULT, SAVES_SHAPES, Step};
use super::sizes::{self, OPEN, Sizes, axes, edited, known, stand_in};
use crate::layout::{Index, MOST_PARTS, SliceMasks, resolve_axis};
use crate::ops::BinaryOp;
use crate::ops::arrange::{self, ScatterOp, Selection, index_values};
use crate::ops::lanes::{self, Direction};
use crate::rules::nd4j;
use crate::{Array, DType, Layout, Order, Result};

ops! {
    selecting_ops;

    /// The slices of `x` at `indices` of `axis`. The shape of `indices` takes the place of that axis.
    Gather(x, indices) { axis: i32 }
        dtype Ok(*x), shape replaced(x, axis, indices), kernel gathered(x, axis.into(), indices),
        flow SAVES_PLACES,
        part |step, total| nd4j::scatter_along(total, ScatterOp::Add, step.gradient, axis.into(), indices.value()?, false),
        names [SD_BASE, VARIABLE.called("get").fixing(&[("axis", "0")]).meaning("The slices at `indices` of the first axis.")];

    /// The slices of `x` at `indices` of `axis`. As in ND4J, a single index keeps the axis here, unlike in `Nd4j.base()`.
    GatherListed(x) { indices: Box<[i32]>, axis: i32 }
        dtype Ok(*x), shape replaced(x, axis, &known(listed(&indices)?.shape())),
        kernel gathered(x, axis.into(), &listed(&indices)?),
        flow SAVES_SHAPES,
        part |step, total| nd4j::scatter_along(total, ScatterOp::Add, step.gradient, axis.into(), &listed(&indices)?, false),
        names [SD_BASE.called("gather")];

    /// The parts of `x` whose leading indices lie along the last axis of `coordinates`.
    GatherNd(x, coordinates) {}
        dtype Ok(*x),
        shapes match coordinates.split_last() {
            Some((&OPEN, _)) => Ok(Vec::new()),
            Some((&depth, picked)) if depth as usize <= x.len() => Ok(vec![[picked, &x[depth as usize..]].concat()]),
            _ => Err(error!(Shape, "the coordinates have too many indices.")),
        },
        kernel Selection::at(x, coordinates)?.take(x),
        flow SAVES_PLACES,
        part |step, total| Selection::at(total, coordinates.value()?)?.scatter(total, ScatterOp::Add, step.gradient),
        names [SD_BASE];

    /// The block of `sizes` that starts at `begins`. A size of -1 takes the rest of its axis.
    Block(x) { begins: Box<[i32]>, sizes: Box<[i32]> }
        dtype Ok(*x), shape block_sizes(x, &axes(&begins), &axes(&sizes)),
        kernel x.view(x.block(&axes(&begins), &axes(&sizes), None)?),
        flow SAVES_SHAPES, part |step, total| add_to(total, total.block(&axes(&begins), &axes(&sizes), None)?, step),
        names [SD_BASE.called("slice")];

    /// The block of `sizes` that starts at `begins`. A size of -1 takes the rest of its axis.
    BlockAt(x, begins, sizes) {}
        dtype Ok(*x), shape Ok(vec![OPEN; x.len()]), kernel x.view(block_at(x, begins, sizes)?),
        flow Flow::Saves { operands: 0b110, result: false },
        part |step, total| add_to(total, block_at(total, begins.value()?, sizes.value()?)?, step),
        names [BASE.twinned().called("slice")];

    /// The elements from `begins` to before `ends` in `strides`, as TensorFlow takes them. A mask has a bit for each entry.
    StridedSlice(x) {
        begins: Box<[i64]>, ends: Box<[i64]>, strides: Box<[i64]>,
        begin_mask: i32 = 0, end_mask: i32 = 0, ellipsis_mask: i32 = 0, new_axis_mask: i32 = 0, shrink_axis_mask: i32 = 0,
    }
        dtype Ok(*x),
        shape strided_sizes(x, [&begins, &ends, &strides], masks([begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask])),
        kernel {
            let masks = masks([begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]);
            x.view(x.strided_slice(&begins, &ends, &strides, masks)?)
        },
        flow SAVES_SHAPES,
        part |step, total| {
            let masks = masks([begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]);
            add_to(total, total.strided_slice(&begins, &ends, &strides, masks)?, step)
        },
        names [SD_BASE];

    /// The elements from `begins` to before `ends` in `strides`, as TensorFlow takes them. A mask has a bit for each entry.
    StridedSliceAt(x, begins, ends, strides) {
        begin_mask: i32 = 0, end_mask: i32 = 0, ellipsis_mask: i32 = 0, new_axis_mask: i32 = 0, shrink_axis_mask: i32 = 0,
    }
        dtype Ok(*x),
        shapes Ok(Vec::from_iter((new_axis_mask | shrink_axis_mask == 0).then(|| vec![OPEN; x.len()]))),
        kernel {
            let masks = masks([begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]);
            x.view(strided_at(x, [begins, ends, strides], masks)?)
        },
        flow Flow::Saves { operands: 0b1110, result: false },
        part |step, total| {
            let masks = masks([begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]);
            add_to(total, strided_at(total, [begins.value()?, ends.value()?, strides.value()?], masks)?, step)
        },
        names [SD_BASE.called("stridedSlice")];

    /// The `count` equal parts along `dimension`.
    Split(x) { count: i32, dimension: i32 }
        dtypes each(*x, count),
        shapes {
            let size = x[resolve_axis(dimension.into(), x.len())?];
            ensure!(size == OPEN || size % i64::from(count) == 0, Shape, "{count} parts would not be equal.");
            let size = if size == OPEN { OPEN } else { size / i64::from(count) };
            each(edited(x, dimension, 0, |sizes, axis| sizes[axis] = size)?, count)
        },
        kernels views(x, x.split(dimension.into(), count.into())?),
        flow SAVES_SHAPES, gradients |step| assembled(x, step, |whole| whole.split(dimension.into(), count.into())),
        names [SD_BASE];

    /// The `count` parts of the given `sizes` along `dimension`.
    SplitV(x, sizes) { count: i32, dimension: i32 }
        dtypes each(*x, count), shapes each(edited(x, dimension, 0, |sizes, axis| sizes[axis] = OPEN)?, count),
        kernels {
            ensure!(sizes.len() == count as usize, Argument, "{} sizes were given for {count} parts.", sizes.len());
            views(x, x.split_sizes(dimension.into(), &index_values(sizes)?)?)
        },
        flow SAVES_PLACES,
        gradients |step| assembled(x, step, |whole| whole.split_sizes(dimension.into(), &index_values(sizes.value()?)?)),
        names [SD_BASE];

    /// The `count` slices along `axis`, without that axis.
    Unstack(x) { axis: i32, count: i32 }
        dtypes each(*x, count),
        shapes {
            sizes::same_size(x[resolve_axis(axis.into(), x.len())?], count.into())?;
            each(edited(x, axis, 0, |sizes, axis| _ = sizes.remove(axis))?, count)
        },
        kernels views(x, slices(x, axis, count)?),
        flow SAVES_SHAPES, gradients |step| assembled(x, step, |whole| slices(whole, axis, count)),
        names [SD_BASE];

    /// The `k` largest elements along the last axis, descending, and their LONG positions. They are in order whatever
    /// `sorted` is.
    TopK(x) { k: f64, sorted: bool }
        dtypes {
            ensure!(k >= 0.0 && k.fract() == 0.0, Argument, "k is {k}, and must be a whole number, 0 or more.");
            Ok(vec![*x, DType::Long])
        },
        shapes {
            ensure!(x.last().is_some_and(|&size| size == OPEN || size >= k as i64), Shape, "there are not {k} elements.");
            Ok(vec![edited(x, -1, 0, |sizes, axis| sizes[axis] = k as i64)?; 2])
        },
        kernels lanes::top_k(x, Some(k as i64), -1, Direction::Descending).map(Vec::from),
        flow SAVES_RESULT, gradient |step| spread_over_lanes(x, step.saved(1)?, step.gradient),
        names [NN, SD_NN];

    /// The elements of `yes` where `mask` is not zero, and those of `no` elsewhere, with broadcasting.
    Where(yes, no, mask) {}
        dtype Ok(nd4j::select_type(*yes, *no)), shape sizes::broadcast(&sizes::broadcast(yes, no)?, mask),
        kernel nd4j::select(mask, yes.into(), no.into()),
        flow Flow::Saves { operands: 0b100, result: false },
        gradients |step| Ok(vec![
            step.only_if(0, || nd4j::select(mask.value()?, step.gradient.into(), 0.into()))?,
            step.only_if(1, || nd4j::select(mask.value()?, 0.into(), step.gradient.into()))?,
        ]),
        names [SD_BASE, BASE.twinned().called("whereNumpy")];

    /// A LONG row of indices for each element of `mask` that is not zero.
    NonZero(mask) {}
        dtype Ok(DType::Long), shape Ok(vec![OPEN, mask.len() as i64]), kernel arrange::nonzero(mask),
        flow Flow::Constant,
        names [SD_BASE.called("where")];
}

/// `x` with the sizes `picked` in place of `axis`.
fn replaced(x: &[i64], axis: i32, picked: &[i64]) -> Result<Sizes> {
    edited(x, axis, 0, |sizes, axis| _ = sizes.splice(axis..=axis, picked.iter().copied()))
}

fn listed(indices: &[i32]) -> Result<Array> {
    Array::from_slice(indices, &[indices.len()])
}

pub(super) fn add_to(total: &Array, part: Layout, step: &Step<'_>) -> Result<()> {
    let part = total.view(part)?;
    nd4j::binary_into(BinaryOp::Add, &part, step.gradient, &part)
}

fn block_at(x: &Layout, begins: &Array, sizes: &Array) -> Result<Layout> {
    x.block(&index_values(begins)?, &index_values(sizes)?, None)
}

fn block_sizes(x: &[i64], begins: &[i64], sizes: &[i64]) -> Result<Sizes> {
    ensure!(begins.len() == x.len() && sizes.len() == x.len(), Shape, "each axis needs a begin and a size.");
    let size = |axis: usize| match (x[axis], sizes[axis]) {
        (OPEN, size) if size >= OPEN => Ok(size),
        (whole, size) => Ok(stand_in(&[whole], 0)?.block(&[begins[axis]], &[size], None)?.len() as i64),
    };
    (0..x.len()).map(size).collect()
}

fn masks(bits: [i32; 5]) -> SliceMasks {
    let [begin, end, ellipsis, new_axis, shrink] = bits.map(i64::from);
    SliceMasks { begin, end, ellipsis, new_axis, shrink }
}

fn strided_at(x: &Layout, [begins, ends, strides]: [&Array; 3], masks: SliceMasks) -> Result<Layout> {
    x.strided_slice(&index_values(begins)?, &index_values(ends)?, &index_values(strides)?, masks)
}

fn strided_sizes(x: &[i64], [begins, ends, strides]: [&[i64]; 3], masks: SliceMasks) -> Result<Sizes> {
    let room = begins.iter().map(|begin| begin.unsigned_abs().min(1 << 24) as usize + 1).max().unwrap_or(1);
    let sliced = stand_in(x, room)?.strided_slice(begins, ends, strides, masks)?;
    // Whole axes of an array that is 2 long only where `x` is open show which of the result's come from those.
    let marks: Sizes = x.iter().map(|&size| if size == OPEN { 2 } else { 1 }).collect();
    let (zeros, ones, whole) =
        (vec![0; begins.len()], vec![1; begins.len()], SliceMasks { begin: -1, end: -1, ..masks });
    let marked = stand_in(&marks, 0)?.strided_slice(&zeros, &zeros, &ones, whole)?;
    Ok(known(sliced.shape())
        .into_iter()
        .zip(marked.shape())
        .map(|(size, &mark)| if mark == 2 { OPEN } else { size })
        .collect())
}

pub(super) fn each<T: Clone>(item: T, count: i32) -> Result<Vec<T>> {
    ensure!(
        (1..=MOST_PARTS as i32).contains(&count),
        Argument,
        "there cannot be {count} parts. Ask for 1 to {MOST_PARTS}."
    );
    Ok(vec![item; count as usize])
}

fn views(x: &Array, parts: Vec<Layout>) -> Result<Vec<Array>> {
    parts.into_iter().map(|part| x.view(part)).collect()
}

fn slices(x: &Layout, axis: i32, count: i32) -> Result<Vec<Layout>> {
    let fits = x.shape()[resolve_axis(axis.into(), x.rank())?] == count as usize;
    ensure!(fits, Argument, "axis {axis} of the shape {:?} does not have {count} slices.", x.shape());
    (0..count).map(|at| x.select_along(axis.into(), Index::Point(at.into()))).collect()
}

/// The gradients of the `parts` of `x`, put together.
fn assembled(
    x: &Held,
    step: &Step<'_>,
    parts: impl FnOnce(&Layout) -> Result<Vec<Layout>>,
) -> Result<Vec<Option<Array>>> {
    let is_whole = step.arriving.iter().all(Option::is_some);
    let whole = if is_whole { Array::unfilled } else { Array::zeros }(step.gradient.dtype(), &x.shape, Order::C)?;
    for (part, gradient) in parts(&whole)?.into_iter().zip(step.arriving) {
        gradient.as_ref().map(|gradient| whole.view(part)?.assign(gradient)).transpose()?;
    }
    Ok(vec![Some(whole)])
}

/// Zeros in the shape of `x`, with `gradient` at `positions` of the last axis.
fn spread_over_lanes(x: &Held, positions: &Array, gradient: &Array) -> Result<Array> {
    let (width, kept) = (x.shape.last().copied().unwrap_or(1), positions.shape().last().copied().unwrap_or(1));
    let mut places = index_values(positions)?;
    places.iter_mut().enumerate().for_each(|(at, place)| *place += (at / kept * width) as i64);
    let total = Array::zeros(gradient.dtype(), &[x.shape.iter().product()], Order::C)?;
    Selection::along(&total, 0, &places, positions.shape())?.scatter(&total, ScatterOp::Assign, gradient)?;
    total.reshaped(&x.shape, Order::C)
}
