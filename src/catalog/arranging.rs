//! The ops that move elements, or only look at them in another way.

use super::op::{Flow, Held, SAVES_SHAPES};
use super::sizes::{self, OPEN, Sizes, axes, edited};
use crate::layout::{Index, resolve_axis, resolve_index};
use crate::ops::BinaryOp;
use crate::rules::nd4j;
use crate::{Array, DType, Order, Result, Scalar};

ops! {
    arranging_ops;

    /// The same values.
    Identity(x) {}
        dtype Ok(*x), shape Ok(x.to_vec()), kernel Ok(x.clone()),
        flow SAVES_SHAPES, gradient |step| Ok(step.gradient.clone()),
        names [ELEMENTARY.untouched_in_place(), BASE, SD_BASE, VARIABLE.called("dup"), CUSTOM];

    /// The same values, which gradients treat as a constant.
    StopGradient(x) {}
        dtype Ok(*x), shape Ok(x.to_vec()), kernel Ok(x.clone()),
        flow Flow::Constant,
        names [SD_BASE];

    /// Ones in the type and the shape of `x`.
    OnesLike(x) {}
        dtype Ok(*x), shape Ok(x.to_vec()), kernel Array::full(x.dtype(), x.shape(), x.order(), Scalar::Int(1)),
        flow Flow::Constant,
        names [BASE, SD_BASE];

    /// The values as `dataType`. Only a cast to a floating-point type has a gradient.
    CastTo(x) { data_type: DType }
        dtype Ok(data_type), shape Ok(x.to_vec()), kernel x.cast(data_type),
        flow SAVES_SHAPES, gradient |step| Ok(step.gradient.clone()),
        names [BASE, SD_BASE, VARIABLE];

    /// The elements, counted in c order, in another `shape`. One size may be -1.
    Reshape(x) { shape: Box<[i64]> }
        dtype Ok(*x), shape sizes::reshaped(x, &shape), kernel x.reshaped(&x.resolve_shape(&shape)?, Order::C),
        flow SAVES_SHAPES, gradient |step| step.gradient.reshaped(&x.shape, Order::C),
        names [SD_BASE, VARIABLE];

    /// The elements with a new axis of size 1, which is at `axis` of the result.
    ExpandDims(x) { axis: i32 }
        dtype Ok(*x), shape edited(x, axis, 1, |sizes, axis| sizes.insert(axis, 1)), kernel with_axis(x, axis.into()),
        flow SAVES_SHAPES, gradient |step| step.gradient.reshaped(&x.shape, Order::C),
        names [SD_BASE];

    /// The elements without `axis`, whose size is 1.
    Squeeze(x) { axis: i32 }
        dtype Ok(*x),
        shape {
            sizes::same_size(x[resolve_axis(axis.into(), x.len())?], 1)?;
            edited(x, axis, 0, |sizes, axis| _ = sizes.remove(axis))
        },
        kernel x.view(x.squeeze(Some(axis.into()))?),
        flow SAVES_SHAPES, gradient |step| step.gradient.reshaped(&x.shape, Order::C),
        names [SD_BASE];

    /// The elements with other axes: axis `i` is `dimensions[i]` of `x`.
    Permute(x) { dimensions: Box<[i32]> }
        dtype Ok(*x),
        shape Ok(permutation(&dimensions, x.len())?.into_iter().map(|axis| x[axis]).collect()),
        kernel x.view(x.permute(&axes(&dimensions))?),
        flow SAVES_SHAPES,
        gradient |step| {
            let sources = permutation(&dimensions, x.shape.len())?;
            let mut inverse: Vec<i64> = (0..sources.len() as i64).collect();
            inverse.sort_by_key(|&axis| sources[axis as usize]);
            step.gradient.view(step.gradient.permute(&inverse)?)
        },
        names [SD_BASE, VARIABLE, CUSTOM];

    /// The elements with the axes in reverse.
    Transpose(x) {}
        dtype Ok(*x), shape Ok(x.iter().rev().copied().collect()), kernel Ok(x.transposed()),
        flow SAVES_SHAPES, gradient |step| Ok(step.gradient.transposed()),
        names [SD_BASE, CUSTOM];

    /// The elements backwards along `dimensions`.
    Reverse(x) { dimensions: Box<[i32]> }
        dtype Ok(*x),
        shape nd4j::resolve_axes(&axes(&dimensions), x.len()).map(|_| x.to_vec()),
        kernel x.view(nd4j::flip(x, &axes(&dimensions))?),
        flow SAVES_SHAPES, gradient |step| step.gradient.view(nd4j::flip(step.gradient, &axes(&dimensions))?),
        names [SD_BASE];

    /// The part that `slices` choose. Axes past the last of them are kept whole.
    Get(x) { slices: Vec<Slice> }
        dtype Ok(*x), shape sliced_sizes(x, &slices), kernel sliced(x, &slices),
        flow SAVES_SHAPES,
        part |step, total| {
            let part = sliced(total, &slices)?;
            nd4j::binary_into(BinaryOp::Add, &part, step.gradient, &part)
        },
        names [];

    /// `inputs` joined along `dimension`.
    Concat(..inputs) { dimension: i32 }
        dtype joined_type(inputs), shape sizes::joined(inputs, dimension), kernel nd4j::concat(inputs, dimension.into()),
        flow SAVES_SHAPES,
        gradient |step| {
            let axis = resolve_axis(dimension.into(), step.gradient.rank())?;
            let size = |part: &Held| part.shape.get(axis).map_or(1, |&size| size as i64);
            let start = inputs[..step.wanted].iter().map(size).sum();
            step.gradient.view(step.gradient.narrow(axis as i64, start, size(&inputs[step.wanted]))?)
        },
        names [SD_BASE, CUSTOM];

    /// `inputs` joined along a new `axis`.
    Stack(..inputs) { axis: i32 }
        dtype joined_type(inputs),
        shape {
            let part = inputs.iter().try_fold(inputs[0].to_vec(), |part, other| sizes::same(&part, other))?;
            edited(&part, axis, 1, |sizes, axis| sizes.insert(axis, inputs.len() as i64))
        },
        kernel nd4j::stack(inputs, axis.into()),
        flow SAVES_SHAPES,
        gradient |step| step.gradient.view(step.gradient.select_along(axis.into(), Index::Point(step.wanted as i64))?),
        names [SD_BASE, CUSTOM];
}

/// What [`Get`] takes from one axis. As in Python, negative bounds count from the end, and bounds are clamped.
#[derive(Clone, Copy, Debug)]
pub struct Slice {
    /// The one position, if it is no interval.
    pub point: Option<i64>,
    /// Whether a point's axis stays.
    pub keep: bool,
    /// An interval's first position.
    pub begin: i64,
    /// An interval's step, which is 1 or more.
    pub step: i64,
    /// The position at which an interval has ended.
    pub end: i64,
}

impl Slice {
    /// The bounds of the interval on an axis of `size`.
    fn bounds(self, size: i64) -> (i64, i64) {
        let clamp = |bound: i64| if bound < 0 { (bound + size).max(0) } else { bound.min(size) };
        (clamp(self.begin), clamp(self.end).max(clamp(self.begin)))
    }
}

fn sliced(x: &Array, slices: &[Slice]) -> Result<Array> {
    ensure!(slices.len() <= x.rank(), Argument, "{} indices are too many for the shape {:?}.", slices.len(), x.shape());
    let index = |(axis, slice): (usize, &Slice)| match slice.point {
        Some(point) if slice.keep => {
            let begin = resolve_index(point, axis, x.shape())? as i64;
            Ok(Index::Interval { begin, step: 1, end: begin + 1 })
        }
        Some(point) => Ok(Index::Point(point)),
        None => {
            let (begin, end) = slice.bounds(x.shape()[axis] as i64);
            Ok(Index::Interval { begin, step: slice.step, end })
        }
    };
    x.view(x.select(&slices.iter().enumerate().map(index).collect::<Result<Vec<_>>>()?)?)
}

fn sliced_sizes(x: &[i64], slices: &[Slice]) -> Result<Sizes> {
    let fits =
        |(slice, &size): (&Slice, &i64)| size == OPEN || slice.point.is_none_or(|at| (-size..size).contains(&at));
    ensure!(slices.len() <= x.len() && slices.iter().zip(x).all(fits), Shape, "the indices do not fit.");
    let size = |(slice, &size): (&Slice, &i64)| match slice.point {
        Some(_) => slice.keep.then_some(1),
        None if size == OPEN => Some(OPEN),
        None => {
            let (begin, end) = slice.bounds(size);
            Some(((end - begin) as u64).div_ceil(slice.step as u64) as i64)
        }
    };
    Ok(slices.iter().zip(x).filter_map(size).chain(x[slices.len()..].iter().copied()).collect())
}

/// The view with a new axis of size 1, which is at `axis` of the result.
pub(super) fn with_axis(x: &Array, axis: i64) -> Result<Array> {
    let mut indices = vec![Index::All; resolve_axis(axis, x.rank() + 1)?];
    indices.push(Index::NewAxis);
    x.view(x.select(&indices)?)
}

fn permutation(dimensions: &[i32], rank: usize) -> Result<Vec<usize>> {
    let sources = dimensions.iter().map(|&axis| resolve_axis(axis.into(), rank)).collect::<Result<Vec<_>>>()?;
    ensure!(sources.len() == rank && (0..rank).all(|axis| sources.contains(&axis)), Shape, "it is no permutation.");
    Ok(sources)
}

fn joined_type(parts: &[DType]) -> Result<DType> {
    ensure!(!parts.is_empty(), Argument, "there are no arrays to join. Give at least one.");
    Ok(nd4j::concat_type(parts.iter().copied()))
}
