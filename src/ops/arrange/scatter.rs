//! Writing to a selection, and what is built on that: segment reductions and one-hot codes.

use super::{Selection, index_values};
use crate::dtype::Number;
use crate::layout::{Dims, checked_shape, resolve_axis};
use crate::ops::{BinaryOp, Operand, UnaryOp, binary, select, unary};
use crate::{Array, DType, Element, Layout, Order, Result, Scalar};
use std::cell::Cell;

table! {
    /// How a written value meets the one that is there.
    pub enum ScatterOp {
        /// The sum.
        Add,
        /// The old less the new.
        Subtract,
        /// The product.
        Multiply,
        /// The old over the new.
        Divide,
        /// The new less the old.
        ReverseSubtract,
        /// The new over the old.
        ReverseDivide,
        /// The new.
        Assign,
        /// The larger.
        Max,
        /// The smaller.
        Min,
    }
}

table! {
    /// What to make of the slices that share a segment.
    pub enum SegmentOp {
        /// Their sum.
        Sum,
        /// Their product.
        Prod,
        /// The largest.
        Max,
        /// The smallest.
        Min,
        /// Their mean.
        Mean,
        /// Their sum over the square root of their number.
        SqrtN,
    }
}

impl Selection {
    /// Combines `updates`, cast and broadcast, into the selected elements of `x`, the array whose layout they were
    /// selected from. An element that is selected twice is updated twice, in order. On an error `x` is unchanged.
    pub fn scatter(&self, x: &Array, op: ScatterOp, updates: &Array) -> Result<()> {
        x.check_writable()?;
        let ready = updates.dtype() == x.dtype() && updates.shape() == self.shape() && updates.is_dense(Order::C);
        let mut values = updates.clone();
        if !ready || updates.may_share_memory(x) {
            values = Array::unfilled(x.dtype(), self.shape(), Order::C)?;
            values.assign(updates)?;
        }
        if op == ScatterOp::Assign {
            with_width!(x.dtype().width(), T => self.update::<T>(&x.cells()?, &values.span_values()?, |_, new| new));
            return Ok(());
        }
        with_number!(x.dtype(), T => {
            let can_fail = matches!(op, ScatterOp::Divide | ScatterOp::ReverseDivide) && !x.dtype().is_float();
            if x.dtype() == T::DTYPE && !can_fail {
                return self.combine::<T>(&x.cells()?, op, &values.values()?);
            }
            // The copy has the positions that the selection knows.
            let copy = Array::unfilled(T::DTYPE, &[x.span().end], Order::C)?.view(x.layout().clone())?;
            copy.assign(x)?;
            self.combine::<T>(&copy.cells()?, op, &values.values()?)?;
            x.assign(&copy)
        })
    }

    fn combine<T: Number>(&self, cells: &[Cell<T>], op: ScatterOp, values: &[T]) -> Result<()> {
        let divided_by_zero = Cell::new(false);
        let divide = |a: T, b: T| {
            let quotient = match (a.to_scalar(), b.to_scalar()) {
                (Scalar::Int(a), Scalar::Int(b)) => (b != 0).then(|| Scalar::Int(a.wrapping_div(b))),
                (Scalar::Uint(a), Scalar::Uint(b)) => a.checked_div(b).map(Scalar::Uint),
                _ => Some(Scalar::Float(a.cast::<f64>() / b.cast::<f64>())),
            };
            divided_by_zero.set(divided_by_zero.get() | quotient.is_none());
            quotient.map_or(a, T::from_scalar)
        };
        match op {
            ScatterOp::Add => self.update(cells, values, T::plus),
            // One loop serves the rarer ops, to keep the library small.
            _ => self.update(cells, values, |old, new| match op {
                ScatterOp::Add | ScatterOp::Assign => unreachable!("these have loops of their own"),
                ScatterOp::Subtract => old.minus(new),
                ScatterOp::Multiply => old.times(new),
                ScatterOp::Divide => divide(old, new),
                ScatterOp::ReverseSubtract => new.minus(old),
                ScatterOp::ReverseDivide => divide(new, old),
                ScatterOp::Max => old.larger(new),
                ScatterOp::Min => old.smaller(new),
            }),
        }
        ensure!(!divided_by_zero.get(), Arithmetic, "an integer was divided by zero.");
        Ok(())
    }
}

/// The lowest or the highest finite value of `dtype`.
fn finite_limit(dtype: DType, sign: f64) -> Scalar {
    let size = match dtype {
        DType::Float => f32::MAX.into(),
        DType::Half => half::f16::MAX.into(),
        DType::Bfloat16 => half::bf16::MAX.into(),
        _ => f64::MAX,
    };
    Scalar::Float(sign * size).cast(dtype)
}

/// A new array whose slice `i` combines the slices of `data` whose id is `i`.
///
/// With no `count`, the ids must ascend and the last sets it. A segment with no slice is 1 for a product and
/// otherwise 0, except that with a `count` its maximum is the type's lowest value and its minimum the highest.
pub fn segment(op: SegmentOp, data: &Array, ids: &Array, count: Option<i64>, dtype: DType) -> Result<Array> {
    ensure!(
        ids.rank() > 0 && data.shape().starts_with(ids.shape()),
        Argument,
        "segment ids of the shape {:?} do not match the leading axes of the shape {:?}.",
        ids.shape(),
        data.shape()
    );
    let list = index_values(ids)?;
    ensure!(count.is_some() || list.is_sorted(), Argument, "the segment ids do not ascend. Use the unsorted form.");
    let segments = count.unwrap_or(list.last().map_or(0, |last| last.saturating_add(1).max(0)));
    if let Some(id) = list.iter().find(|id| !(0..segments).contains(id)) {
        fail!(Argument, "the segment id {id} is outside the {segments} segments, which count from 0.");
    }
    let mut shape = checked_shape(&[segments])?;
    shape.extend_from_slice(&data.shape()[ids.rank()..]);
    let scattered = |shape: &[usize], dtype, start, op, values: &Array| -> Result<Array> {
        let result = Array::full(dtype, shape, Order::C, Scalar::Float(start))?;
        Selection::along(&result, 0, &list, ids.shape())?.scatter(&result, op, values)?;
        Ok(result)
    };
    let sizes = || {
        let column: Dims = (0..shape.len()).map(|axis| if axis == 0 { shape[0] } else { 1 }).collect();
        scattered(&column, DType::Double, 0.0, ScatterOp::Add, &Array::scalar(1.0)?)
    };
    match op {
        SegmentOp::Sum if dtype.is_float() => divided_sums(data, &list, &shape, None)?.cast(dtype),
        SegmentOp::Sum => scattered(&shape, dtype, 0.0, ScatterOp::Add, data),
        SegmentOp::Prod if dtype.is_float() => {
            scattered(&shape, DType::Double, 1.0, ScatterOp::Multiply, data)?.cast(dtype)
        }
        SegmentOp::Prod => scattered(&shape, dtype, 1.0, ScatterOp::Multiply, data),
        SegmentOp::Max | SegmentOp::Min => {
            let (sign, op) = if op == SegmentOp::Max { (-1.0, ScatterOp::Max) } else { (1.0, ScatterOp::Min) };
            let extremes = scattered(&shape, dtype, sign * f64::INFINITY, op, data)?;
            let unused = if count.is_some() { finite_limit(dtype, sign) } else { Scalar::Int(0) };
            select(&sizes()?, (&extremes).into(), Operand::Number(unused, dtype), dtype)
        }
        SegmentOp::Mean | SegmentOp::SqrtN => {
            let sizes = binary(BinaryOp::Max, &sizes()?, 1.0, DType::Double)?;
            let divisors = if op == SegmentOp::Mean { sizes } else { unary(UnaryOp::Sqrt, &sizes, DType::Double)? };
            divided_sums(data, &list, &shape, Some(&divisors))?.cast(dtype)
        }
    }
}

/// [`float_sums`] over `divisors`, if there are any. Only a result can overflow.
fn divided_sums(data: &Array, ids: &[i64], shape: &[usize], divisors: Option<&Array>) -> Result<Array> {
    let of = |data: &Array| {
        let sums = float_sums(data, ids, shape)?;
        divisors.map_or(Ok(sums.clone()), |divisors| binary(BinaryOp::Div, &sums, divisors, DType::Double))
    };
    let plain = of(data)?;
    if data.dtype() != DType::Double || !plain.values::<f64>()?.iter().any(|result| result.is_infinite()) {
        return Ok(plain);
    }
    let scale = 2f64.powi(64);
    let again = binary(BinaryOp::Mul, &of(&binary(BinaryOp::Div, data, scale, DType::Double)?)?, scale, DType::Double)?;
    select(&unary(UnaryOp::IsInfinite, &plain, DType::Bool)?, (&again).into(), (&plain).into(), DType::Double)
}

/// The DOUBLE sums, in `shape`, of the slices of `data` that share each of `ids`. The error does not grow with their number.
fn float_sums(data: &Array, ids: &[i64], shape: &[usize]) -> Result<Array> {
    let mut totals = Array::zeros(DType::Double, shape, Order::C)?;
    if data.is_empty() {
        return Ok(totals);
    }
    let (width, sums) = (data.len() / ids.len(), totals.storage_mut::<f64>());
    if DType::Float.holds(data.dtype()) {
        for (slice, &id) in data.values::<f32>()?.chunks_exact(width).zip(ids) {
            sums[id as usize * width..].iter_mut().zip(slice).for_each(|(sum, &value)| *sum += f64::from(value));
        }
        return Ok(totals);
    }
    // What each addition rounds away is found exactly, and added at the end.
    let mut lost = Array::zeros(DType::Double, shape, Order::C)?;
    let lost = lost.storage_mut::<f64>();
    for (slice, &id) in data.values::<f64>()?.chunks_exact(width).zip(ids) {
        let start = id as usize * width;
        for ((sum, lost), &value) in sums[start..].iter_mut().zip(&mut lost[start..]).zip(slice) {
            let next = *sum + value;
            let taken = next - *sum;
            *lost += (*sum - (next - taken)) + (value - taken);
            *sum = next;
        }
    }
    sums.iter_mut().zip(lost).filter(|(_, lost)| lost.is_finite()).for_each(|(sum, lost)| *sum += *lost);
    Ok(totals)
}

/// A new array with an axis of `depth` at `axis`, which is `on` at each of `indices` and `off` elsewhere.
///
/// An index outside the depth is `off` throughout.
pub fn one_hot(indices: &Array, depth: i64, axis: i64, on: Scalar, off: Scalar, dtype: DType) -> Result<Array> {
    let axis = resolve_axis(axis, indices.rank() + 1)?;
    let mut shape = Dims::from_slice(indices.shape());
    shape.insert(axis, checked_shape(&[depth])?[0]);
    let (list, coded) = (index_values(indices)?, Array::full(dtype, &shape, Order::C, off)?);
    let (starts, on) =
        (Layout::pick_axes(&coded, (0..shape.len()).filter(|&i| i != axis)), Array::full(dtype, &[], Order::C, on)?);
    with_width!(dtype.width(), T => {
        let (cells, on, mut list) = (coded.cells::<T>()?, on.span_values::<T>()?[0], list.into_iter());
        starts.for_each_position(Order::C, |start| {
            if let Some(index) = list.next().filter(|index| (0..depth).contains(index)) {
                cells[start + index as usize * coded.strides()[axis] as usize].set(on);
            }
        });
    });
    Ok(coded)
}
