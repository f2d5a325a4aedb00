//! Convolution, interpolation, derivatives, integrals and polynomials.

use super::given;
use super::linalg::{epsilon, lstsq};
use super::types::{fraction_type, promote};
use crate::DType::Double;
use crate::buffer::try_vec;
use crate::complex::Mixed;
use crate::layout::{AxisSet, Dims, broadcast_shapes, checked_shape, resolve_axis};
use crate::ops::arrange::part;
use crate::ops::signals::{self, Spacing};
use crate::ops::{self, BinaryOp, Operand, ReduceOp, Reduction};
use crate::walk::Program;
use crate::{Array, DType, Order, Result, Scalar};

/// Which sums of a convolution are kept.
#[derive(Clone, Copy, Debug)]
pub enum Overlap {
    /// All in which the operands meet.
    Full,
    /// The middle ones, as many as the longer operand has elements.
    Same,
    /// Those in which the shorter operand lies inside the longer.
    Valid,
}

fn reversed(x: &Mixed) -> Result<Mixed> {
    x.viewed(|it| Ok(it.flip(AxisSet::all(1))))
}

fn lengths(a: &Mixed, v: &Mixed) -> Result<(usize, usize)> {
    match (a.shape(), v.shape()) {
        (&[first @ 1..=usize::MAX], &[second @ 1..=usize::MAX]) => Ok((first, second)),
        (a, v) => {
            fail!(Argument, "both operands must be vectors that are not empty, and the shapes are {a:?} and {v:?}.")
        }
    }
}

/// `taps` is not the longer.
fn slid(x: &Mixed, taps: &Mixed, overlap: Overlap) -> Result<Mixed> {
    let ((n, m), dtype) = (lengths(x, taps)?, promote(x.dtype(), taps.dtype()));
    let (before, len) = match overlap {
        Overlap::Full => (m - 1, n + m - 1),
        Overlap::Same => (m / 2, n),
        Overlap::Valid => (0, n - m + 1),
    };
    x.bilinear(taps, &|x, taps| signals::sliding_products(x, taps, before, len, dtype))
}

/// The convolution of two vectors.
pub fn convolve(a: &Mixed, v: &Mixed, overlap: Overlap) -> Result<Mixed> {
    let vector = |x: &Mixed| if x.rank() == 0 { x.reshaped(&[1]) } else { Ok(x.clone()) };
    let (a, v) = (vector(a)?, vector(v)?);
    let (n, m) = lengths(&a, &v)?;
    if n < m { slid(&v, &reversed(&a)?, overlap) } else { slid(&a, &reversed(&v)?, overlap) }
}

/// The sums of `a[n + k] conj(v[n])`.
pub fn correlate(a: &Mixed, v: &Mixed, overlap: Overlap) -> Result<Mixed> {
    let (n, m) = lengths(a, v)?;
    if n < m { reversed(&slid(&v.conj()?, a, overlap)?) } else { slid(a, &v.conj()?, overlap) }
}

/// The broken line through the points `(xp, fp)`, at `x`.
pub fn interp(
    x: Operand<'_>,
    xp: &Array,
    fp: &Array,
    [left, right]: [Option<f64>; 2],
    period: Option<f64>,
) -> Result<Array> {
    ensure!(
        xp.rank() == 1 && xp.shape() == fp.shape(),
        Argument,
        "xp and fp must be vectors of one length, and the shapes are {:?} and {:?}.",
        xp.shape(),
        fp.shape()
    );
    let (x, len) = (given::array(x)?, xp.len());
    if len == 0 {
        ensure!(x.is_empty(), Argument, "xp is empty. Give at least one point.");
        return x.copy_as(Double, Order::C);
    }
    let (knots, heights) = (xp.values::<f64>()?, fp.values::<f64>()?);
    let Some(period) = period.map(f64::abs) else {
        return signals::interpolate(
            &x,
            &knots,
            &heights,
            [left.unwrap_or(heights[0]), right.unwrap_or(heights[len - 1])],
        );
    };
    ensure!(period != 0.0, Argument, "the period is 0. Give another, or none.");
    let (mut x, mut points) = (x.copy_as(Double, Order::C)?, try_vec([0.0; 2], len + 2)?);
    x.storage_mut::<f64>().iter_mut().for_each(|x| *x = x.rem_euclid(period));
    (0..len).for_each(|at| points[at + 1] = [knots[at].rem_euclid(period), heights[at]]);
    points[1..=len].sort_by(|a, b| (a[0] + 0.0).total_cmp(&(b[0] + 0.0)));
    (points[0], points[len + 1]) = ([points[len][0] - period, points[len][1]], [points[1][0] + period, points[1][1]]);
    let columns = Array::from_slice(points.as_flattened(), &[len + 2, 2])?.transposed().dup(Order::C)?;
    let columns = columns.values::<f64>()?;
    signals::interpolate(&x, &columns[..len + 2], &columns[len + 2..], [f64::NAN; 2])
}

/// The derivative along one axis, whose samples lie `spacing` apart or at those coordinates.
pub fn gradient(f: &Array, spacing: Option<Operand<'_>>, axis: Option<i32>, edge_order: i32) -> Result<Array> {
    ensure!(
        axis.is_some() || f.rank() == 1,
        Argument,
        "the shape {:?} is not that of a vector. Give the keyword axis, in one call for each axis.",
        f.shape()
    );
    ensure!(f.dtype() != DType::Bool, Argument, "BOOL values cannot be subtracted. Cast them to a number type.");
    ensure!(matches!(edge_order, 1 | 2), Argument, "edgeOrder is {edge_order}, and must be 1 or 2.");
    let axis = resolve_axis(axis.unwrap_or(0).into(), f.rank())?;
    let len = f.shape()[axis];
    ensure!(len > edge_order as usize, Argument, "axis {axis} has {len} samples, and needs {}.", edge_order + 1);
    let given = spacing.map_or_else(|| Array::scalar(1.0), given::array)?;
    ensure!(
        given.rank() == 0 || given.shape() == [len],
        Argument,
        "the spacing must be a number or {len} coordinates, and its shape is {:?}.",
        given.shape()
    );
    let steps = if given.rank() == 0 { given } else { differences(&given, 0)? }.to_vec::<f64>()?;
    let is_even = steps.len() == 1 || steps.iter().all(|&step| step == steps[0]);
    let spacing = if is_even { Spacing::Even(steps[0]) } else { Spacing::Steps(&steps) };
    signals::slopes(f, axis, spacing, edge_order == 2)?.cast(fraction_type(f.dtype()))
}

/// The views without the first index along `axis`, and without the last.
fn neighbours(x: &Array, axis: usize) -> Result<[Array; 2]> {
    let extent = x.shape()[axis] as i64;
    let skipped = extent.min(1);
    let from = |start| x.view(x.narrow(axis as i64, start, extent - skipped)?.with_order(x.order()));
    Ok([from(skipped)?, from(0)?])
}

/// As DOUBLE. Integers are subtracted first, so that large ones such as times keep their last digits.
fn differences(x: &Array, axis: usize) -> Result<Array> {
    let dtype = if x.dtype().is_float() { Double } else { DType::Long };
    let [later, earlier] = neighbours(&x.cast(dtype)?, axis)?;
    ops::binary(BinaryOp::Sub, &later, &earlier, dtype)?.cast(Double)
}

/// The integral along `axis`, of samples at `x` or else `dx` apart.
pub fn trapezoid(y: &Array, x: Option<&Array>, dx: f64, axis: i64) -> Result<Array> {
    let (dtype, along) = (fraction_type(promote(y.dtype(), x.unwrap_or(y).dtype())), resolve_axis(axis, y.rank())?);
    let widths = match x {
        None => Array::scalar(dx)?,
        Some(x) if x.rank() == 1 => {
            let widths = differences(x, 0)?;
            let shape: Dims = (0..y.rank()).map(|axis| if axis == along { widths.len() } else { 1 }).collect();
            widths.reshaped(&shape, Order::C)?
        }
        Some(x) => differences(x, resolve_axis(axis, x.rank())?)?,
    };
    let ([later, earlier], mut program) = (neighbours(&y.cast(Double)?, along)?, Program::default());
    let (a, b) = (program.operand((&later).into())?, program.operand((&earlier).into())?);
    let (widths, half) =
        (program.operand((&widths).into())?, program.operand(Operand::Number(Scalar::Float(0.5), Double))?);
    let sums = program.binary(BinaryOp::Add, a, b, Double)?;
    let doubled = program.binary(BinaryOp::Mul, sums, widths, Double)?;
    let areas = program.binary(BinaryOp::Mul, doubled, half, Double)?;
    let axis = AxisSet::resolve(&[axis], program.shape().len())?;
    Reduction::new(ReduceOp::Sum, axis, false, Double).of_term(&mut program, areas)?.cast(dtype)
}

/// The polynomial whose coefficients lie along the first axis of `p`, the highest power first, at `x`.
pub fn polyval(p: &Array, x: Operand<'_>) -> Result<Array> {
    /// So many steps of Horner's rule are fused into one pass.
    const FUSED: usize = 16;
    ensure!(p.rank() > 0, Argument, "the coefficients have no axis. Give them as a vector.");
    let (x, count, each) = (given::array(x)?, p.shape()[0], &p.shape()[1..]);
    if count == 0 {
        return Array::zeros(x.dtype(), x.shape(), Order::C);
    }
    let (dtype, shape) = (promote(p.dtype(), x.dtype()), broadcast_shapes(x.shape(), each)?);
    if shape.contains(&0) {
        return Array::zeros(dtype, &shape, Order::C);
    }
    let compute = if dtype.is_float() { Double } else { DType::Long };
    let (p, x, mut y) = (p.cast(compute)?, x.cast(compute)?, Array::zeros(compute, &[], Order::C)?);
    for first in (0..count).step_by(FUSED) {
        let coefficient = |at| part(&p, 0, at, 1)?.reshaped(each, Order::C);
        let coefficients = (first..count.min(first + FUSED)).map(coefficient).collect::<Result<Vec<_>>>()?;
        y = {
            let mut program = Program::default();
            let (x, mut y) = (program.operand((&x).into())?, program.operand((&y).into())?);
            for coefficient in &coefficients {
                let (product, term) =
                    (program.binary(BinaryOp::Mul, y, x, compute)?, program.operand(coefficient.into())?);
                y = program.binary(BinaryOp::Add, product, term, compute)?;
                if dtype == DType::Bool {
                    let truth = program.cast(y, dtype)?;
                    y = program.cast(truth, compute)?;
                }
            }
            program.to_array(y)?
        };
    }
    y.cast(dtype)
}

/// The coefficients of the polynomial of `degree` that is nearest to each column of `y`.
pub fn polyfit(x: &Array, y: &Array, degree: i64, rcond: Option<f64>, weights: Option<&Array>) -> Result<Array> {
    ensure!(degree >= 0, Argument, "the degree is {degree}, and must be 0 or more.");
    ensure!(
        x.rank() == 1 && !x.is_empty() && (1..=2).contains(&y.rank()) && y.shape()[0] == x.len(),
        Argument,
        "x must be a vector that is not empty, and y a vector or a matrix with a row for each x, not {:?} and {:?}.",
        x.shape(),
        y.shape()
    );
    let shape = checked_shape(&[x.len() as i64, degree.saturating_add(1)])?;
    let (rows, columns) = (shape[0], shape[1]);
    let mut powers = Array::build(&shape, Order::C, |out: &mut [f64]| {
        for (row, &x) in out.chunks_mut(columns).zip(x.values::<f64>()?.iter()) {
            let mut power = 1.0;
            row.iter_mut().rev().for_each(|out| (*out, power) = (power, power * x));
        }
        Ok(())
    })?;
    let mut sides = y.cast(Double)?;
    let down = |values: &Array, rank: usize| values.reshaped(&[values.len(), 1][..rank], Order::C);
    if let Some(w) = weights {
        ensure!(
            w.shape() == [rows],
            Argument,
            "w must be a vector of {rows} weights, and its shape is {:?}.",
            w.shape()
        );
        powers = ops::binary(BinaryOp::Mul, &powers, &down(w, 2)?, Double)?;
        sides = ops::binary(BinaryOp::Mul, &sides, &down(w, y.rank())?, Double)?;
    }
    // Columns of one length make the problem far better conditioned.
    let scales = Reduction::new(ReduceOp::Norm2, AxisSet::resolve(&[0], 2)?, false, Double).of(&powers)?;
    ensure!(
        scales.values::<f64>()?.iter().all(|scale| scale.is_normal())
            && sides.values::<f64>()?.iter().all(|y| y.is_finite()),
        Shape,
        "the points hold NaN or an infinity, or a power of x is 0 everywhere or overflows. Leave missing values out."
    );
    let powers = Mixed::Real(ops::binary(BinaryOp::Div, &powers, &scales, Double)?);
    let rcond = rcond.unwrap_or(rows as f64 * epsilon(x.dtype()));
    let scaled = lstsq(&powers, &Mixed::Real(sides), Some(rcond))?.0;
    ops::binary(BinaryOp::Div, scaled.stored(), &down(&scales, y.rank())?, Double)
}
