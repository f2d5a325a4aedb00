//! The ops that deal an array's slices out to several, or put those of several together.

use super::backward::{SAVES_PLACES, gathered, traced_back};
use super::op::{Flow, Held, SAVES_OPERANDS, SAVES_RESULT, SAVES_SHAPES};
use super::selecting::{add_to, each};
use super::sizes::{self, OPEN, Sizes, of_rank};
use crate::layout::{Dims, checked_shape};
use crate::ops::ReduceOp;
use crate::ops::arrange::{self, ScatterOp, Selection, index_values};
use crate::random::{self, Law};
use crate::rules::{nd4j, numpy};
use crate::{Array, DType, Layout, Order, Result};

table! {
    /// How the rows of a table that is in several parts are numbered. With one part, both are the same.
    pub enum PartitionMode {
        /// The parts take turns.
        Mod,
        /// Each part has a run of rows.
        Div,
    }
}

ops! {
    regrouping_ops;

    /// The values of `y`, broadcast to the shape of `x` and in its type.
    Assign(x, y) {}
        dtype Ok(*x), shape sizes::same(x, &sizes::broadcast(x, y)?),
        kernel y.view(y.broadcast_to(x.shape())?)?.copy_as(x.dtype(), x.order()),
        flow SAVES_SHAPES, gradients |step| Ok(vec![None, Some(step.gradient.clone())]),
        names [BASE.twinned()];

    /// The elements of all `inputs` as one vector. Those of each are counted in f order if `fortran` is set.
    Flatten(..inputs) { fortran: bool }
        dtype {
            ensure!(!inputs.is_empty(), Argument, "there are no arrays to flatten. Give at least one.");
            Ok(nd4j::concat_type(inputs.iter().copied()))
        },
        shape {
            let lengths: Vec<_> = inputs.iter().map(|shape| [shape.iter().copied().fold(1, sizes::times)]).collect();
            sizes::joined(&lengths.iter().map(|length| &length[..]).collect::<Vec<_>>(), 0)
        },
        kernel nd4j::flatten(inputs, order(fortran)),
        flow SAVES_SHAPES, gradients |step| unflattened(step.gradient, inputs, order(fortran)),
        names [BASE.twinned().fixing(&[("fortran", "false")]).meaning("The elements of all `inputs`, each in c order, as one vector.")];

    /// The slices of `x` dealt out to `count` arrays. `partitions` has the shape of the leading axes, and says where each goes.
    DynamicPartition(x, partitions) { count: i32 }
        dtypes each(*x, count), shapes each(listed_slices(x, partitions)?, count),
        kernels {
            let slices = as_slices(x, partitions.shape())?;
            dealt(&slices, partitions, count)?.iter().map(|part| part.take(&slices)).collect()
        },
        flow SAVES_PLACES,
        gradients |step| {
            let (partitions, total) = (partitions.value()?, Array::zeros(step.gradient.dtype(), &x.shape, Order::C)?);
            let slices = as_slices(&total, partitions.shape())?;
            for (part, gradient) in dealt(&slices, partitions, count)?.iter().zip(step.arriving) {
                gradient.as_ref().map(|gradient| part.scatter(&slices, ScatterOp::Assign, gradient)).transpose()?;
            }
            Ok(vec![Some(total)])
        },
        names [BASE.twinned()];

    /// The slices of the second half of `operands`, each at the index that the first half gives it. The last for an index stays.
    DynamicStitch(..operands) {}
        dtype Ok(nd4j::concat_type(halves(operands)?.1.iter().copied())),
        shape {
            let (indices, parts) = halves(operands)?;
            let first = listed_slices(parts[0], indices[0])?;
            parts.iter().zip(indices).try_fold(first, |whole, (part, indices)| sizes::same(&whole, &listed_slices(part, indices)?))
        },
        kernel halves(operands).and_then(|(indices, parts)| stitched(&nd4j::flatten(indices, Order::C)?, &joined_slices(indices, parts)?)),
        flow SAVES_OPERANDS,
        gradients |step| {
            let values = operands.iter().map(|held| held.value().cloned()).collect::<Result<Vec<_>>>()?;
            let (indices, parts) = halves(&values)?;
            let (places, slices) = (nd4j::flatten(indices, Order::C)?, Held::of(&joined_slices(indices, parts)?));
            let whole = traced_back(&slices, step.gradient, |slices| stitched(&places, slices))?;
            let of_parts = unflattened(&whole.reshaped(&[whole.len()], Order::C)?, halves(operands)?.1, Order::C)?;
            Ok(indices.iter().map(|_| None).chain(of_parts).collect())
        },
        names [];

    /// `values` at the rows of indices in `coordinates`, in the shape that `shape` holds. Elsewhere is `fill`, or 0.
    SparseToDense(coordinates, shape, values; fill) {}
        dtype Ok(*values), shapes Ok(Vec::from_iter(of_rank(shape))),
        kernel dense(coordinates, &checked_shape(&index_values(shape)?)?, values, fill),
        flow Flow::Saves { operands: 0b1, result: false },
        gradients |step| {
            let (coordinates, gradient) = (coordinates.value()?, step.gradient);
            let of_values = || traced_back(values, gradient, |values| dense(coordinates, gradient.shape(), values, None));
            let of_fill = || dense(coordinates, gradient.shape(), &Array::zeros(gradient.dtype(), &[], Order::C)?, Some(gradient));
            Ok(vec![None, None, step.only_if(2, of_values)?, step.only_if(3, of_fill)?])
        },
        names [BASE.twinned(), BASE.twinned().taking(&["coordinates", "shape", "values"])];

    /// The elements of the vector `x` that are not in `y`, in their order, and their LONG positions.
    ListDiff(x, y) {}
        dtypes Ok(vec![*x, DType::Long]), shapes Ok(vec![sizes::same(x, &[OPEN]).map(|_| vec![OPEN])?; 2]),
        kernels {
            ensure!(x.rank() == 1, Argument, "the shape {:?} is not that of a vector.", x.shape());
            let positions = arrange::nonzero(&numpy::sets::isin(x, y, true)?)?;
            let positions = positions.reshaped(&[positions.len()], Order::C)?;
            Ok(vec![gathered(x, 0, &positions)?, positions])
        },
        flow SAVES_RESULT,
        gradients |step| Ok(vec![Some(traced_back(x, step.gradient, |x| gathered(x, 0, step.saved(1)?))?)]),
        names [MATH.twinned()];

    /// Each of the vectors `inputs`, repeated over a grid that has an axis for each. If it is `cartesian`, the first two axes
    /// are exchanged.
    Meshgrid(..inputs) { cartesian: bool }
        dtypes {
            ensure!(!inputs.is_empty(), Argument, "there are no vectors to make a grid of. Give at least one.");
            Ok(inputs.to_vec())
        },
        shapes {
            let size = |axis| inputs[grid_axis(axis, inputs.len(), cartesian)].iter().copied().fold(1, sizes::times);
            Ok(vec![(0..inputs.len()).map(size).collect(); inputs.len()])
        },
        kernels {
            let own = |at| grid_axis(at, inputs.len(), cartesian);
            let grid: Dims = (0..inputs.len()).map(|axis| inputs[own(axis)].len()).collect();
            let spread = |(at, vector): (usize, &Array)| {
                let line = vector.reshaped(&line_shape(&grid, own(at)), Order::C)?;
                line.view(line.broadcast_to(&grid)?)?.dup(Order::C)
            };
            inputs.iter().enumerate().map(spread).collect()
        },
        flow SAVES_SHAPES,
        gradients |step| {
            let summed = |at: usize, gradient: &Array| {
                let shape = line_shape(gradient.shape(), grid_axis(at, inputs.len(), cartesian));
                Held { dtype: gradient.dtype(), shape, value: None }.fitted(gradient.clone())?.reshaped(&inputs[at].shape, Order::C)
            };
            step.arriving.iter().enumerate().map(|(at, gradient)| gradient.as_ref().map(|it| summed(at, it)).transpose()).collect()
        },
        names [MATH.twinned().taking(&["inputs", "cartesian"])];

    /// The number of the first of `inputs`, which have one shape, that is the largest at each place.
    MergeMaxIndex(..inputs) { data_type: DType = "DataType.INT" }
        dtype {
            ensure!(!inputs.is_empty(), Argument, "there are no arrays to merge. Give at least one.");
            Ok(data_type)
        },
        shape inputs.iter().try_fold(inputs[0].to_vec(), |shape, other| sizes::same(&shape, other)),
        kernel nd4j::reduce(ReduceOp::ArgMax, &nd4j::stack(inputs, 0)?, &[0], false)?.cast(data_type),
        flow Flow::Constant,
        names [MATH.twinned().taking(&["inputs"]), MATH.twinned().taking(&["inputs", "dataType"])];

    /// The slices of `x` at `indices` of its first axis. The table is in one part, so `mode` makes no difference.
    EmbeddingLookup(x, indices) { mode: PartitionMode }
        dtype Ok(*x), shape sizes::edited(x, 0, 0, |sizes, _| _ = sizes.splice(..1, indices.iter().copied())),
        kernel gathered(x, 0, indices),
        flow SAVES_PLACES, part |step, total| nd4j::scatter_along(total, ScatterOp::Add, step.gradient, 0, indices.value()?, false),
        names [MATH.twinned()];

    /// A block of `x` at a random place, of the sizes that `shape` holds.
    RandomCrop(x, shape) {} |run|
        dtype Ok(*x), shape Ok(vec![OPEN; x.len()]), kernel x.view(random_block(x, shape, run.key)?),
        flow SAVES_PLACES, part |step, total| add_to(total, random_block(total, shape.value()?, step.run.key)?, step),
        names [];
}

/// The sizes of a list of the slices that `leading` indexes.
fn listed_slices(x: &[i64], leading: &[i64]) -> Result<Sizes> {
    let Some((own, rest)) = x.split_at_checked(leading.len()) else { fail!(Shape, "the indices have too many axes.") };
    sizes::same(own, leading).map(|_| [&[OPEN], rest].concat())
}

/// `x` with its `leading` axes as one.
fn as_slices(x: &Array, leading: &[usize]) -> Result<Array> {
    let Some(rest) = x.shape().strip_prefix(leading) else {
        fail!(Shape, "the indices have the shape {leading:?}, with which the shape {:?} must begin.", x.shape())
    };
    x.reshaped(&[&[leading.iter().product()], rest].concat(), Order::C)
}

fn dealt(slices: &Layout, partitions: &Array, count: i32) -> Result<Vec<Selection>> {
    let mut parts = each(Vec::new(), count)?;
    for (at, part) in (0..).zip(index_values(partitions)?) {
        let Some(part) = usize::try_from(part).ok().and_then(|part| parts.get_mut(part)) else {
            fail!(Argument, "the partition {part} is outside 0 to {}.", count - 1)
        };
        part.push(at);
    }
    parts.iter().map(|part| Selection::along(slices, 0, part, &[part.len()])).collect()
}

/// The two lists whose members go in pairs.
pub(super) fn halves<T>(operands: &[T]) -> Result<(&[T], &[T])> {
    let fits = !operands.is_empty() && operands.len().is_multiple_of(2);
    ensure!(fits, Argument, "there are {} arrays. Give one pair or more.", operands.len());
    Ok(operands.split_at(operands.len() / 2))
}

fn joined_slices(indices: &[Array], parts: &[Array]) -> Result<Array> {
    let lists = parts.iter().zip(indices).map(|(part, indices)| as_slices(part, indices.shape()));
    nd4j::concat(&lists.collect::<Result<Vec<_>>>()?, 0)
}

fn stitched(places: &Array, slices: &Array) -> Result<Array> {
    let list = index_values(places)?;
    ensure!(list.iter().all(|&place| place >= 0), Argument, "an index is negative. They count from 0.");
    let mut shape = sizes::known(slices.shape());
    shape[0] = list.iter().max().map_or(0, |last| last.saturating_add(1));
    let whole = Array::zeros(slices.dtype(), &checked_shape(&shape)?, Order::C)?;
    Selection::along(&whole, 0, &list, &[list.len()])?.scatter(&whole, ScatterOp::Assign, slices).map(|()| whole)
}

fn order(fortran: bool) -> Order {
    if fortran { Order::F } else { Order::C }
}

/// The pieces of the vector `flat` in the shapes of `parts`.
fn unflattened(flat: &Array, parts: &[Held], order: Order) -> Result<Vec<Option<Array>>> {
    let lengths: Vec<i64> = parts.iter().map(|part| part.shape.iter().product::<usize>() as i64).collect();
    let piece = |(piece, part): (Layout, &Held)| flat.view(piece)?.reshaped(&part.shape, order).map(Some);
    flat.split_sizes(0, &lengths)?.into_iter().zip(parts).map(piece).collect()
}

fn dense(coordinates: &Array, shape: &[usize], values: &Array, fill: Option<&Array>) -> Result<Array> {
    let whole = Array::zeros(values.dtype(), shape, Order::C)?;
    fill.map(|fill| whole.assign(fill)).transpose()?;
    // A vector's elements need no row each.
    let is_list = shape.len() == 1 && coordinates.rank() < 2;
    let rows = if is_list { &coordinates.reshaped(&[coordinates.len(), 1], Order::C)? } else { coordinates };
    Selection::at(&whole, rows)?.scatter(&whole, ScatterOp::Assign, values).map(|()| whole)
}

/// The axis of a grid along which its vector number `at` lies, and the reverse.
fn grid_axis(at: usize, count: usize, cartesian: bool) -> usize {
    if cartesian && count > 1 && at < 2 { 1 - at } else { at }
}

fn line_shape(grid: &[usize], own: usize) -> Dims {
    (0..grid.len()).map(|axis| if axis == own { grid[axis] } else { 1 }).collect()
}

fn random_block(x: &Layout, shape: &Array, key: u64) -> Result<Layout> {
    let sizes = index_values(shape)?;
    let fits =
        sizes.len() == x.rank() && sizes.iter().zip(x.shape()).all(|(size, &whole)| (0..=whole as i64).contains(size));
    ensure!(fits, Argument, "{sizes:?} cannot be cut from {:?}.", x.shape());
    let shares = random::draw(Law::Uniform, [0.0, 1.0], key, DType::Double, &[x.rank()], Order::C)?.to_vec::<f64>()?;
    let begin = |axis: usize| (shares[axis] * (x.shape()[axis] as i64 - sizes[axis] + 1) as f64) as i64;
    x.block(&(0..x.rank()).map(begin).collect::<Vec<_>>(), &sizes, None)
}
