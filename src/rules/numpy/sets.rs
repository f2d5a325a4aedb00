//! Sorting, searching and sets.

use super::given::{self, along, flat, integer_list, integers};
use super::indexing::{Outside, flatnonzero, take};
use super::joining::concat;
use super::types::promote;
use crate::layout::{AxisSet, Index, resolve_axis, resolve_index};
use crate::ops::arrange::{self, compress, part, take_in_lanes};
use crate::ops::lanes::{self, Direction, Side};
use crate::ops::{self, BinaryOp, Operand};
use crate::{Array, Bool, DType, Element, Order, Result, Scalar};

fn direction(descending: bool) -> Direction {
    if descending { Direction::Descending } else { Direction::Ascending }
}

/// A copy that is sorted along `axis`.
pub fn sort(a: &Array, axis: i32, descending: bool) -> Result<Array> {
    lanes::sorted(a, AxisSet::resolve(&[axis.into()], a.rank())?, direction(descending))
}

/// The indices along `axis` that sort `a`. Rank 0 counts as a vector.
pub fn argsort(a: &Array, axis: i32, descending: bool) -> Result<Array> {
    let (a, axis) = along(a, Some(axis))?;
    lanes::argsort(&a, axis as i64, direction(descending))
}

/// Refuses places that `axis` does not have. A sorted lane is partitioned at all that it has.
pub fn check_kth(a: &Array, kth: Operand<'_>, axis: i32) -> Result<()> {
    let ((a, axis), places) = (along(a, Some(axis))?, integer_list("kth", kth)?);
    places.into_iter().filter(|_| !a.is_empty()).try_for_each(|place| resolve_index(place, axis, a.shape()).map(drop))
}

/// The indices along `axis` that sort by the last key, then by the one before, and so on.
pub fn lexsort(keys: &[Array], axis: i32) -> Result<Array> {
    let shape = arrange::common_shape(keys)?;
    let by = |order: Array, key: &Array| {
        let (key, own) = along(key, Some(axis))?;
        take_in_lanes(&order, &argsort(&take_in_lanes(&key, &order, own)?, axis, false)?, own)
    };
    keys[1..].iter().try_fold(argsort(&keys[0], axis, false)?, by)?.reshaped(shape, Order::C)
}

/// Where each of `v` belongs in the vector `a`, which is sorted, or is so in the order `sorter`.
pub fn searchsorted(a: &Array, v: Operand<'_>, side: Side, sorter: Option<&Array>) -> Result<Array> {
    ensure!(a.rank() == 1, Argument, "the sorted array has the shape {:?}. It must be a vector.", a.shape());
    if let Some(sorter) = sorter {
        ensure!(
            sorter.shape() == a.shape(),
            Argument,
            "the sorter {:?} is not a vector of {}.",
            sorter.shape(),
            a.len()
        );
        return searchsorted(&take_in_lanes(a, &integers("sorter", sorter.into())?, 0)?, v, side, None);
    }
    let sought = given::array(v)?;
    // A number that the array's type holds needs no wider copy of the array.
    let is_held = matches!(v, Operand::Number(value, _) if value.cast(a.dtype()) == value);
    lanes::search(a, &sought, side, if is_held { a.dtype() } else { promote(a.dtype(), sought.dtype()) })
}

/// A BOOL vector that marks each slice of the first axis that differs from the one before. NaN differs from NaN.
fn firsts(sorted: &Array) -> Result<Array> {
    let count = sorted.shape()[0];
    let marks = Array::full(DType::Bool, &[count], Order::C, Scalar::Int(1))?;
    if count > 1 {
        let (later, earlier) = (part(sorted, 0, 1, count - 1)?, part(sorted, 0, 0, count - 1)?);
        let mut differs = ops::binary(BinaryOp::Neq, &later, &earlier, DType::Bool)?;
        if sorted.rank() > 1 {
            let first_difference = arrange::find(&differs, (1..sorted.rank()).collect(), false)?;
            differs = ops::binary(BinaryOp::Gte, &first_difference, 0i64, DType::Bool)?;
        }
        part(&marks, 0, 1, count - 1)?.assign(&differs)?;
    }
    Ok(marks)
}

/// The distinct elements, ascending. With `equal_nan`, NaN is among them at most once.
pub fn unique(x: &Array, equal_nan: bool) -> Result<Array> {
    let mut sorted = sort(&flat(x)?, 0, false)?;
    let is_nan = |at: usize| part(&sorted, 0, at, 1)?.item().map(|value| f64::from_scalar(value).is_nan());
    if equal_nan && sorted.len() > 1 && is_nan(sorted.len() - 2)? {
        let first_nan = lanes::search(&sorted, &Array::scalar(f64::NAN)?, Side::Left, x.dtype())?.item()?;
        sorted = part(&sorted, 0, 0, i64::from_scalar(first_nan) as usize + 1)?;
    }
    let marks = firsts(&sorted)?;
    let all_differ = !marks.span_values::<u8>()?.contains(&0);
    if all_differ { Ok(sorted) } else { compress(&sorted, &marks) }
}

/// The distinct slices along `axis`, ascending by their elements in c order.
pub fn unique_along(x: &Array, axis: i32, equal_nan: bool) -> Result<Array> {
    let own = resolve_axis(axis.into(), x.rank())?;
    if x.rank() == 1 {
        return unique(x, equal_nan);
    }
    let count = x.shape()[own];
    if x.is_empty() || count == 1 {
        return x.view(x.narrow(axis.into(), 0, count.min(1) as i64)?);
    }
    let rows = x.view(x.move_axis(axis.into(), 0)?)?.dup(Order::C)?.reshaped(&[count, x.len() / count], Order::C)?;
    let mut order = arrange::progression(DType::Long, Scalar::Int(0), Scalar::Int(1), count as i64)?;
    for column in (0..rows.shape()[1] as i64).rev() {
        let key = take_in_lanes(&rows.view(rows.select_along(1, Index::Point(column))?)?, &order, 0)?;
        order = take_in_lanes(&order, &argsort(&key, 0, false)?, 0)?;
    }
    let kept = compress(&order, &firsts(&take(&rows, (&order).into(), Some(0), Outside::Raise)?)?)?;
    take(x, (&kept).into(), Some(axis), Outside::Raise)
}

/// How long each run is, given the marks at their starts.
fn run_lengths(marks: &Array) -> Result<Array> {
    let starts = flatnonzero(marks)?;
    let starts = starts.values::<i64>()?;
    Array::build(&[starts.len()], Order::C, |out: &mut [i64]| {
        let ends = starts.iter().copied().skip(1).chain([marks.len() as i64]);
        out.iter_mut().zip(starts.iter().zip(ends)).for_each(|(out, (start, end))| *out = end - start);
        Ok(())
    })
}

/// The distinct elements, with each NaN apart, and how often each occurs.
pub fn unique_counts(x: &Array) -> Result<[Array; 2]> {
    let sorted = sort(&flat(x)?, 0, false)?;
    let marks = firsts(&sorted)?;
    Ok([compress(&sorted, &marks)?, run_lengths(&marks)?])
}

/// The distinct elements with each NaN apart, where each first occurs, which each element is, and their counts.
pub fn unique_all(x: &Array) -> Result<[Array; 4]> {
    let elements = flat(x)?;
    let order = argsort(&elements, 0, false)?;
    let sorted = take_in_lanes(&elements, &order, 0)?;
    let marks = firsts(&sorted)?;
    let inverse = Array::build(x.shape(), Order::C, |out: &mut [i64]| {
        let mut group = -1;
        for (&at, mark) in order.values::<i64>()?.iter().zip(&*marks.values::<Bool>()?) {
            group += i64::from(mark.get());
            out[at as usize] = group;
        }
        Ok(())
    })?;
    Ok([compress(&sorted, &marks)?, compress(&order, &marks)?, inverse, run_lengths(&marks)?])
}

/// Whether each of `elements` equals one of `among`, or with `invert` none.
pub fn isin(elements: &Array, among: &Array, invert: bool) -> Result<Array> {
    let (mut dtype, mut among) = (promote(elements.dtype(), among.dtype()), flat(among)?);
    if dtype.is_float() && elements.dtype().is_integer() && among.dtype().is_integer() {
        // UINT64 beside a signed type: only what LONG and UINT64 both hold can match, and DOUBLE would round it.
        dtype = if elements.dtype().is_signed() { DType::Long } else { DType::Uint64 };
        among = compress(&among, &ops::binary(BinaryOp::Gte, &among.cast(DType::Long)?, 0i64, DType::Bool)?)?;
    }
    if among.is_empty() {
        return Array::full(DType::Bool, elements.shape(), Order::C, Scalar::Int(invert.into()));
    }
    let (elements, among) = (elements.cast(dtype)?, unique(&among.cast(dtype)?, true)?);
    // Leaving the last out of the search makes it the candidate for all that lies beyond.
    let places = lanes::search(&part(&among, 0, 0, among.len() - 1)?, &elements, Side::Left, dtype)?;
    let candidates = take_in_lanes(&among, &flat(&places)?, 0)?.reshaped(elements.shape(), Order::C)?;
    ops::binary(if invert { BinaryOp::Neq } else { BinaryOp::Eq }, &elements, &candidates, DType::Bool)
}

/// The distinct elements that are in both.
pub fn intersect1d(a: &Array, b: &Array) -> Result<Array> {
    let distinct = unique(&a.cast(promote(a.dtype(), b.dtype()))?, true)?;
    compress(&distinct, &isin(&distinct, b, false)?)
}

/// The distinct elements that are in either.
pub fn union1d(a: &Array, b: &Array) -> Result<Array> {
    unique(&concat(&[flat(a)?, flat(b)?], 0)?, true)
}

/// The elements of `a` that are not in `b`: the distinct ones, unless they are said to be so already.
pub fn setdiff1d(a: &Array, b: &Array, assume_unique: bool) -> Result<Array> {
    let distinct = if assume_unique { flat(a)? } else { unique(a, true)? };
    compress(&distinct, &isin(&distinct, b, true)?)
}
