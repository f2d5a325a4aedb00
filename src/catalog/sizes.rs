//! Shapes in which a size may be open, as a graph's are until it runs.
//!
//! A refusal here is terse: it is shown after the operands' shapes, and only if one has an open size. Otherwise the
//! kernel explains.

use crate::layout::{AxisSet, Dims, MAX_RANK, resolve_axis};
use crate::{Layout, Order, Result};

/// The sizes of an array's axes, each [`OPEN`] or known.
pub type Sizes = Vec<i64>;

/// A size that is known only once the graph runs.
pub const OPEN: i64 = -1;

/// The one size that both must be.
pub fn same_size(a: i64, b: i64) -> Result<i64> {
    ensure!(a == b || a == OPEN || b == OPEN, Shape, "the sizes {a} and {b} differ.");
    Ok(a.max(b))
}

/// The one shape that both must be.
pub fn same(a: &[i64], b: &[i64]) -> Result<Sizes> {
    ensure!(a.len() == b.len(), Shape, "the shapes {a:?} and {b:?} differ in rank.");
    a.iter().zip(b).map(|(&a, &b)| same_size(a, b)).collect()
}

/// `join` of each pair of sizes, matched from the last axis. One that is missing counts as 1.
pub fn aligned(a: &[i64], b: &[i64], join: impl Fn(i64, i64) -> Result<i64>) -> Result<Sizes> {
    let from_end = |sizes: &[i64], back: usize| sizes.len().checked_sub(back).map_or(1, |axis| sizes[axis]);
    (1..=a.len().max(b.len())).rev().map(|back| join(from_end(a, back), from_end(b, back))).collect()
}

/// The shape that both broadcast to.
pub fn broadcast(a: &[i64], b: &[i64]) -> Result<Sizes> {
    aligned(a, b, |a, b| match (a, b) {
        (1, size) | (size, 1) => Ok(size),
        _ => same_size(a, b),
    })
}

/// `sizes` after `edit`, which is given the resolved axis. `added` axes count towards the rank.
pub fn edited(sizes: &[i64], axis: i32, added: usize, edit: impl FnOnce(&mut Sizes, usize)) -> Result<Sizes> {
    let mut sizes = sizes.to_vec();
    let axis = resolve_axis(axis.into(), sizes.len() + added)?;
    edit(&mut sizes, axis);
    Ok(sizes)
}

/// What a reduction leaves.
pub fn reduced(sizes: &[i64], axes: AxisSet, keep: bool) -> Sizes {
    let size = |(axis, &size)| if axes.contains(axis) { keep.then_some(1) } else { Some(size) };
    sizes.iter().enumerate().filter_map(size).collect()
}

/// `a * b`, which is open if either is and the other is not 0.
pub fn times(a: i64, b: i64) -> i64 {
    if a == 0 || b == 0 { 0 } else { a.checked_mul(b).filter(|_| a > 0 && b > 0).unwrap_or(OPEN) }
}

/// `wanted`, with its -1 worked out if the number of elements is known.
pub fn reshaped(sizes: &[i64], wanted: &[i64]) -> Result<Sizes> {
    let (given, rest): (Vec<i64>, Vec<i64>) = wanted.iter().partition(|&&size| size >= 0);
    let (count, part) = (sizes.iter().copied().fold(1, times), given.into_iter().fold(1, times));
    let fits = match rest[..] {
        [] => count == OPEN || count == part,
        [OPEN] => part > 0 && (count == OPEN || count % part == 0),
        _ => false,
    };
    ensure!(fits, Shape, "{sizes:?} cannot become {wanted:?}.");
    Ok(wanted.iter().map(|&size| if size == OPEN && count != OPEN { count / part } else { size }).collect())
}

/// The parts joined along `axis`.
pub fn joined(parts: &[&[i64]], axis: i32) -> Result<Sizes> {
    let Some((first, others)) = parts.split_first() else { fail!(Shape, "there is nothing to join.") };
    let at = resolve_axis(axis.into(), first.len())?;
    others.iter().try_fold(first.to_vec(), |whole, part| {
        let mut sizes = same(&whole, &edited(part, axis, 0, |part, axis| part[axis] = OPEN)?)?;
        let known = whole[at] != OPEN && part[at] != OPEN;
        sizes[at] = if known { whole[at].saturating_add(part[at]) } else { OPEN };
        Ok(sizes)
    })
}

/// The shape of a matrix product whose leading axes broadcast, and which drops a vector's axis.
pub fn product(a: &[i64], b: &[i64]) -> Result<Sizes> {
    let (left, rows, depth) = match a {
        [depth] => (&[][..], None, depth),
        [stack @ .., rows, depth] => (stack, Some(*rows), depth),
        [] => fail!(Shape, "a number is no matrix."),
    };
    let (right, height, columns) = match b {
        [height] => (&[][..], height, None),
        [stack @ .., height, columns] => (stack, height, Some(*columns)),
        [] => fail!(Shape, "a number is no matrix."),
    };
    same_size(*depth, *height)?;
    Ok(broadcast(left, right)?.into_iter().chain(rows).chain(columns).collect())
}

/// Java's `int...` as the engine's axes.
pub fn axes(dimensions: &[i32]) -> Vec<i64> {
    dimensions.iter().map(|&axis| axis.into()).collect()
}

/// A shape in which nothing is open.
pub fn known(shape: &[usize]) -> Sizes {
    shape.iter().map(|&size| size as i64).collect()
}

/// A size that a caller gives.
pub fn size(size: i32) -> Result<i64> {
    ensure!(size >= 0, Argument, "a size cannot be negative, and one is {size}.");
    Ok(size.into())
}

/// An open size for each element of an operand of the shape `list`, unless their number is open too.
pub fn of_rank(list: &[i64]) -> Option<Sizes> {
    let count = usize::try_from(list.iter().copied().fold(1, times)).ok()?;
    (count <= MAX_RANK).then(|| vec![OPEN; count])
}

/// A layout of `sizes`, with `open` for each that is open, on which a view's rule can be tried.
pub fn stand_in(sizes: &[i64], open: usize) -> Result<Layout> {
    let shape: Dims = sizes.iter().map(|&size| usize::try_from(size).unwrap_or(open)).collect();
    Layout::new(&shape, &vec![0; shape.len()], 0, Order::C)
}
