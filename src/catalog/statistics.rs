//! The ops that work along axes and are no plain reduction: running totals, scalings, moments and distances.

use super::backward::{traced_back, with_axes, worked_out};
use super::formula::{COUNT, Formula, G, Inputs, X, Y, Z, choice};
use super::gradients::Declared;
use super::op::{Flow, Held, SAVES_ALL, SAVES_OPERANDS, SAVES_SHAPES, Step};
use super::sizes::{self, OPEN, Sizes, axes, edited};
use crate::layout::{AxisSet, Dims, Index, broadcast_shapes, resolve_axis};
use crate::ops::BinaryOp::{Eq, Gt, Gte, LeakyRelu, Lt, Lte, Max, Min, Mul};
use crate::ops::ReduceOp::{self, Mean, Norm2, PopulationStd, PopulationVar, Sum};
use crate::ops::UnaryOp::{Exp, Neg, ReciprocalOrZero, Relu, Sign, Square};
use crate::ops::formulas::Metric;
use crate::ops::lanes::{Scan, ScanOp};
use crate::rules::nd4j::{self, float_type, resolve_axes};
use crate::{Array, DType, Order, Result};

ops! {
    statistics_ops;

    /// The running totals along `dimensions`, or through all elements if none is given. An `exclusive` total leaves out
    /// its own element, and `reverse` starts from the end.
    Running(x) { row: ScanOp, exclusive: bool = false, reverse: bool = false, dimensions: Box<[i32]> }
        dtype Ok(nd4j::reduce_type(Sum, *x)), shape unchanged(x, &dimensions),
        kernel nd4j::scan(Scan { op: row, exclusive, reverse }, x, &axes(&dimensions), None),
        flow if row == ScanOp::Sum { SAVES_SHAPES } else { SAVES_OPERANDS },
        gradient |step| running_gradient(Scan { op: row, exclusive, reverse }, x, &axes(&dimensions), step.gradient),
        names [
            SD_BASE.called("cumsum").fixing(&[("row", "ScanOp.SUM")]),
            SD_BASE.called("cumprod").fixing(&[("row", "ScanOp.PRODUCT")]),
        ];

    /// `log(sum(exp(x)))` along `dimensions`, or along all if none is given. It does not overflow.
    LogSumExp(x) { dimensions: Box<[i32]> }
        dtype Ok(float_type([*x])), shape reduced(x, &dimensions, false), kernel nd4j::log_sum_exp(x, &axes(&dimensions)),
        flow SAVES_OPERANDS,
        gradient |step| {
            let (axes, shifted) = (axes(&dimensions), || (X - X.reduced(ReduceOp::Max)).of(Exp));
            worked_out(&(shifted() * (G / shifted().reduced(Sum))), &[x.value()?], &with_axes(step.gradient, &x.shape, &axes)?, &axes)
        },
        names [SD_MATH];

    /// `x` less its mean, over its deviation, along `dimensions`. Equal values give zeros.
    Standardize(x) { dimensions: Box<[i32]> }
        dtype Ok(float_type([*x])), shape unchanged(x, &dimensions), kernel nd4j::standardize(x, &axes(&dimensions)),
        flow SAVES_ALL,
        gradient |step| ((G - G.reduced(Mean) - Z * (G * Z).reduced(Mean)) * X.reduced(PopulationStd).of(ReciprocalOrZero))
            .evaluate(&Inputs { axes: axes(&dimensions), ..Inputs::of(step) }),
        names [SD_MATH];

    /// `x` scaled down where its length along `dimensions`, or along all, is above `limit`.
    ClipByNorm(x) { limit: f64, dimensions: Box<[i32]> }
        dtype Ok(float_type([*x])), shape unchanged(x, &dimensions), kernel nd4j::clip_by_norm(x, limit, &axes(&dimensions)),
        flow SAVES_OPERANDS,
        gradient |step| {
            let length = || X.reduced(Norm2);
            let across = G - X / length() * ((G * X).reduced(Sum) / length());
            choice(length().is(Gt, limit), across * (limit / length()), G)
                .evaluate(&Inputs { axes: axes(&dimensions), ..Inputs::of(step) })
        },
        names [SD_MATH, BASE.twinned().fixing(&[("dimensions", "new int[0]")]).meaning("`x` scaled down if its length is above `limit`.")];

    /// The mean and the variance, which divides by n, along `dimensions`.
    MeanAndVariance(x) { dimensions: Box<[i32]>, keep_dims: bool = false }
        dtypes Ok(vec![float_type([*x]); 2]), shapes Ok(vec![reduced(x, &dimensions, keep_dims)?; 2]),
        kernels [Mean, PopulationVar].into_iter().map(|row| nd4j::reduce(row, x, &axes(&dimensions), keep_dims)).collect(),
        flow SAVES_OPERANDS,
        gradient |step| {
            let axes = axes(&dimensions);
            let arrived = |at: usize| match &step.arriving[at] {
                Some(gradient) => with_axes(gradient, &x.shape, &axes),
                None => Array::scalar(0f32),
            };
            let (g, y, count) = (arrived(0)?, arrived(1)?, resolve_axes(&axes, x.shape.len())?.count(&x.shape) as f64);
            ((G + (X - X.reduced(Mean)) * 2.0 * Y) / COUNT)
                .evaluate(&Inputs { y: Some((&y).into()), g: &g, count, axes, ..Inputs::of(step) })
        },
        names [SD_MATH.called("moments")];

    /// The mean and the variance of `counts` numbers, from the `sums` of those less `shift` and of the `squares` of that.
    NormalizeMoments(counts, sums, squares) { shift: f64 }
        dtypes Ok(vec![float_type([*sums, *squares]); 2]), shapes Ok(vec![sizes::broadcast(counts, &sizes::same(sums, squares)?)?; 2]),
        kernels {
            sizes::same(&sizes::known(sums.shape()), &sizes::known(squares.shape()))?;
            let dtype = float_type([sums.dtype(), squares.dtype()]);
            let of = |formula| worked_out(&formula, &[counts, sums, squares], sums, &[])?.cast(dtype);
            Ok(vec![of(Y / X + shift)?, of(Z / X - (Y / X).of(Square))?])
        },
        flow SAVES_OPERANDS,
        gradient |step| {
            let mean = || Y / X;
            let slopes = match step.wanted {
                0 => [-mean(), mean().of(Square) * 2.0 - Z / X],
                1 => [1.0.into(), mean() * -2.0],
                _ => [0.0.into(), 1.0.into()],
            };
            let (arrays, mut total) = ([counts.value()?, sums.value()?, squares.value()?], Array::scalar(0f32)?);
            for (slope, gradient) in slopes.into_iter().zip(step.arriving) {
                if let Some(gradient) = gradient {
                    total = worked_out(&(G + X), &[&total], &worked_out(&(slope / X * G), &arrays, gradient, &[])?, &[])?;
                }
            }
            Ok(total)
        },
        names [MATH.twinned()];

    /// The measure between `x` and `y` along `dimensions`, or along all. With `allPairs` it is a matrix, of each tensor of
    /// `x` against each of `y`.
    Distance(x, y) { metric: Metric, keep_dims: bool = false, all_pairs: bool = false, dimensions: Box<[i32]> }
        dtype Ok(float_type([*x, *y])), shape distance_sizes([x, y], &dimensions, keep_dims, all_pairs),
        kernel if all_pairs {
            nd4j::all_distances(metric, x, y, &axes(&dimensions))
        } else {
            nd4j::distance(metric, x, y, &axes(&dimensions), keep_dims)
        },
        flow if metric == Metric::Hamming { Flow::Constant } else { SAVES_ALL },
        gradient |step| if all_pairs { pairs_gradient } else { distance_gradient }(metric, &axes(&dimensions), step),
        names [
            SD_MATH.called("euclideanDistance").fixing(&[("metric", "Metric.EUCLIDEAN")]),
            SD_MATH.called("manhattanDistance").fixing(&[("metric", "Metric.MANHATTAN")]),
            SD_MATH.called("cosineSimilarity").fixing(&[("metric", "Metric.COSINE_SIMILARITY")]),
            SD_MATH.called("cosineDistance").fixing(&[("metric", "Metric.COSINE_DISTANCE")]),
            SD_MATH.called("hammingDistance").fixing(&[("metric", "Metric.HAMMING")]),
            SD_MATH.called("jaccardDistance").fixing(&[("metric", "Metric.JACCARD")]),
        ];

    /// The sum of `x * y` along `dimensions`, or along all if none is given.
    Dot(x, y) { dimensions: Box<[i32]> }
        dtype Ok(nd4j::reduce_type(Sum, nd4j::binary_type(Mul, *x, *y)?)),
        shape reduced(&sizes::broadcast(x, y)?, &dimensions, false),
        kernel {
            let dtype = nd4j::binary_type(Mul, x.dtype(), y.dtype())?;
            // A product of 16-bit floats would be rounded, or overflow, before it is summed.
            let wide = if dtype.is_float() && dtype.width() == 2 { x.cast(DType::Float)? } else { x.clone() };
            nd4j::reduce(Sum, &nd4j::binary(Mul, &wide, y)?, &axes(&dimensions), false)?.cast(nd4j::reduce_type(Sum, dtype))
        },
        flow SAVES_OPERANDS,
        gradient |step| {
            let (shape, other) = (broadcast_shapes(&x.shape, &y.shape)?, step.operands[1 - step.wanted].value()?);
            let other = other.view(other.broadcast_to(&shape)?)?;
            worked_out(&(G * X), &[&other], &with_axes(step.gradient, &shape, &axes(&dimensions))?, &[])
        },
        names [BASE, SD_BASE, VARIABLE];

    /// `row` of the `inputs`, element by element.
    Merge(..inputs) { row: ReduceOp }
        dtype {
            ensure!(!inputs.is_empty(), Argument, "there are no arrays to merge. Give at least one.");
            Ok(nd4j::reduce_type(row, nd4j::concat_type(inputs.iter().copied())))
        },
        shape inputs.iter().try_fold(inputs[0].to_vec(), |shape, other| sizes::same(&shape, other)),
        kernel nd4j::reduce(row, &nd4j::stack(inputs, 0)?, &[0], false),
        flow match row {
            Sum | Mean => SAVES_SHAPES,
            _ if row.gradients().is_empty() => Flow::Refused,
            _ => SAVES_ALL,
        },
        gradients |step| merged_gradients(row, step),
        names [
            MATH.called("mergeAdd").fixing(&[("row", "ReduceOp.SUM")]).meaning("The sum of `inputs`, which have one shape."),
            MATH.called("mergeAvg").fixing(&[("row", "ReduceOp.MEAN")]).meaning("The mean of `inputs`, which have one shape."),
            MATH.called("mergeMax").fixing(&[("row", "ReduceOp.MAX")]).meaning("The largest of `inputs`, which have one shape."),
            SD_MATH.called("mergeAdd").fixing(&[("row", "ReduceOp.SUM")]).meaning("The sum of `inputs`, which have one shape."),
            SD_MATH.called("mergeAvg").fixing(&[("row", "ReduceOp.MEAN")]).meaning("The mean of `inputs`, which have one shape."),
            SD_MATH.called("mergeMax").fixing(&[("row", "ReduceOp.MAX")]).meaning("The largest of `inputs`, which have one shape."),
        ];

    /// Whether each element is the first largest of all.
    IsMax(x) {}
        dtype Ok(DType::Bool), shape Ok(x.to_vec()), kernel nd4j::is_max(x, &[], DType::Bool),
        flow Flow::Constant,
        names [SD_MATH];

    /// `x < 0 ? x * alpha : x`. `alpha` has an element for each of one example's, but only one along `sharedAxes`.
    Prelu(x, alpha) { shared_axes: Box<[i32]> }
        dtype nd4j::binary_type(LeakyRelu, *x, *alpha), shape unchanged(x, &shared_axes),
        kernel nd4j::binary(LeakyRelu, x, &slopes(x, alpha, &shared_axes)?),
        flow SAVES_OPERANDS,
        gradient |step| {
            let slopes = slopes(x.value()?, alpha.value()?, &shared_axes)?;
            let whole = worked_out(&LeakyRelu.gradients()[step.wanted], &[x.value()?, &slopes], step.gradient, &[])?;
            if step.wanted == 0 { Ok(whole) } else { Held::of(&slopes).fitted(whole)?.reshaped(&alpha.shape, Order::C) }
        },
        names [NN, SD_NN];

    /// `relu(x)` and `relu(-x)`, joined along the last axis.
    ConcatenatedRelu(x) {}
        dtype nd4j::unary_type(Relu, *x), shape edited(x, -1, 0, |sizes, axis| sizes[axis] = sizes::times(sizes[axis], 2)),
        kernel {
            resolve_axis(-1, x.rank())?;
            let signed = x.dtype().common(DType::Byte);
            let parts = [nd4j::unary(Relu, x)?, nd4j::unary(Relu, &nd4j::unary(Neg, &x.cast(signed)?)?)?];
            nd4j::concat(&parts, -1)?.cast(parts[0].dtype())
        },
        flow SAVES_OPERANDS,
        gradient |step| {
            let halves = step.gradient.split(-1, 2)?.into_iter().map(|half| step.gradient.view(half)).collect::<Result<Vec<_>>>()?;
            worked_out(&(G * X.is(Gt, 0.0) - Y * X.is(Lt, 0.0)), &[x.value()?, &halves[1]], &halves[0], &[])
        },
        names [NN.called("cReLU"), SD_NN.called("cReLU")];
}

fn unchanged(x: &[i64], dimensions: &[i32]) -> Result<Sizes> {
    resolve_axes(&axes(dimensions), x.len()).map(|_| x.to_vec())
}

fn reduced(x: &[i64], dimensions: &[i32], keep: bool) -> Result<Sizes> {
    Ok(sizes::reduced(x, resolve_axes(&axes(dimensions), x.len())?, keep))
}

fn running_gradient(scan: Scan, x: &Held, axes: &[i64], gradient: &Array) -> Result<Array> {
    let run = |scan, values: &Array| nd4j::scan(scan, values, axes, None);
    let back = Scan { op: ScanOp::Sum, reverse: !scan.reverse, ..scan };
    if scan.op == ScanOp::Sum {
        return run(back, gradient);
    }
    // An element before the first zero can be divided out. That zero is taken out instead, and later elements play no part.
    let of = |formula: Formula, arrays: &[&Array]| worked_out(&formula, arrays, gradient, &[]);
    let x = x.value()?;
    let zeros = run(Scan { op: ScanOp::Sum, exclusive: false, ..scan }, &of(X.is(Eq, 0.0), &[x])?)?;
    let is_first_zero = of(X.is(Eq, 0.0) * Y.is(Eq, 1.0), &[x, &zeros])?;
    let later_terms = |factors: &Array| run(back, &of(G * X, &[&run(scan, factors)?])?);
    let before = of(choice(Y, 0.0, Z / X), &[x, &zeros, &later_terms(x)?])?;
    of(choice(X, Y, Z), &[&is_first_zero, &later_terms(&of(X + Y, &[x, &is_first_zero])?)?, &before])
}

/// The sizes other than 1 along `axes`.
fn significant<T: Copy + PartialEq + From<u8>>(sizes: &[T], axes: AxisSet) -> Vec<T> {
    (0..sizes.len()).filter(|&axis| axes.contains(axis) && sizes[axis] != 1.into()).map(|axis| sizes[axis]).collect()
}

fn distance_sizes([x, y]: [&[i64]; 2], dimensions: &[i32], keep: bool, all_pairs: bool) -> Result<Sizes> {
    if all_pairs {
        return [x, y]
            .into_iter()
            .map(|it| Ok(reduced(it, dimensions, false)?.into_iter().fold(1, sizes::times)))
            .collect();
    }
    let along = resolve_axes(&axes(dimensions), x.len().max(y.len()))?;
    let is_tensor =
        y.len() <= x.len() && sizes::same(&significant(x, along), &significant(y, AxisSet::all(y.len()))).is_ok();
    match sizes::broadcast(x, y) {
        // An open size could still make `y` one tensor, or not.
        Ok(both) if !is_tensor || y.contains(&OPEN) => Ok(sizes::reduced(&both, along, keep)),
        _ if is_tensor => Ok(sizes::reduced(x, along, keep)),
        refusal => refusal,
    }
}

/// The gradient of `X` in a measure `Z` between it and `Y`. Each measure is symmetric.
fn slope(metric: Metric) -> Formula {
    let cosine = |cosine: Formula| (Y / Y.reduced(Norm2) - X / X.reduced(Norm2) * cosine) / X.reduced(Norm2) * G;
    match metric {
        Metric::Euclidean => (X - Y) * Z.of(ReciprocalOrZero) * G,
        Metric::SquaredEuclidean => (X - Y) * 2.0 * G,
        Metric::Manhattan => (X - Y).of(Sign) * G,
        Metric::CosineSimilarity => cosine(Z),
        Metric::CosineDistance => -cosine(1.0 - Z),
        Metric::Hamming => X * 0.0,
        Metric::Jaccard => {
            let (least, most) = (X.with(Min, Y).reduced(Sum), || X.with(Max, Y).reduced(Sum));
            ((X.is(Gt, Y) + X.is(Gte, Y)) * least / most().of(Square) - (X.is(Lt, Y) + X.is(Lte, Y)) / most()) * 0.5 * G
        }
    }
}

/// The gradient for the wanted one of `pair`, in its shape.
fn pair_gradient(metric: Metric, pair: [&Array; 2], axes: &[i64], step: &Step<'_>) -> Result<Array> {
    let shape = broadcast_shapes(pair[0].shape(), pair[1].shape())?;
    let [own, other] = [step.wanted, 1 - step.wanted].map(|at| pair[at].view(pair[at].broadcast_to(&shape)?));
    let (result, gradient) = (with_axes(step.result()?, &shape, axes)?, with_axes(step.gradient, &shape, axes)?);
    Held::of(pair[step.wanted]).fitted(worked_out(&slope(metric), &[&own?, &other?, &result], &gradient, axes)?)
}

fn distance_gradient(metric: Metric, axes: &[i64], step: &Step<'_>) -> Result<Array> {
    let (x, y) = (step.operands[0].value()?, step.operands[1].value()?);
    let along = resolve_axes(axes, x.rank().max(y.rank()))?;
    let is_tensor =
        y.rank() <= x.rank() && significant(x.shape(), along) == significant(y.shape(), AxisSet::all(y.rank()));
    let tensor: Dims = (0..x.rank()).map(|axis| if along.contains(axis) { x.shape()[axis] } else { 1 }).collect();
    let y = if is_tensor { &y.reshaped(&tensor, Order::C)? } else { y };
    pair_gradient(metric, [x, y], axes, step)?.reshaped(&step.operands[step.wanted].shape, Order::C)
}

fn pairs_gradient(metric: Metric, axes: &[i64], step: &Step<'_>) -> Result<Array> {
    let as_rows = |x: &Array| nd4j::tensors_as_rows(x, axes);
    let rows = [as_rows(step.operands[0].value()?)?, as_rows(step.operands[1].value()?)?];
    let first = rows[0].view(rows[0].select(&[Index::All, Index::NewAxis])?)?;
    let gradient = pair_gradient(metric, [&first, &rows[1]], &[2], step)?;
    traced_back(&step.operands[step.wanted], &gradient.reshaped(rows[step.wanted].shape(), Order::C)?, as_rows)
}

fn merged_gradients(row: ReduceOp, step: &Step<'_>) -> Result<Vec<Option<Array>>> {
    let (count, values) =
        (step.operands.len(), step.operands.iter().map(|held| held.value.clone()).collect::<Option<Vec<_>>>());
    let stack = values.map(|values| nd4j::stack(&values, 0)).transpose()?;
    let inputs = Inputs { x: stack.as_ref().map(Into::into), count: count as f64, axes: vec![0], ..Inputs::of(step) };
    let all = row.gradients()[0].evaluate(&inputs)?;
    let all = all.view(all.broadcast_to(&[&[count], step.gradient.shape()].concat())?)?;
    (0..count).map(|at| step.only_if(at, || all.view(all.select_along(0, Index::Point(at as i64))?))).collect()
}

/// `alpha` in a shape that broadcasts over the examples of `x` and its `shared` axes.
fn slopes(x: &Array, alpha: &Array, shared: &[i32]) -> Result<Array> {
    let shared = AxisSet::resolve(&axes(shared), x.rank())?;
    let shape: Dims = (1..x.rank()).map(|axis| if shared.contains(axis) { 1 } else { x.shape()[axis] }).collect();
    ensure!(
        alpha.len() == shape.iter().product::<usize>(),
        Shape,
        "alpha has the shape {:?}, and the shape {:?} needs {shape:?}.",
        alpha.shape(),
        x.shape()
    );
    alpha.reshaped(&shape, Order::C)
}
