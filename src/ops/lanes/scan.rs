//! Running sums, products and extremes.

use super::arrange::{Rows, Strip, map_columns};
use crate::dtype::Number;
use crate::layout::AxisSet;
use crate::simd::vectorized;
use crate::{Array, DType, Element, Result};

/// The work of one element, in additions.
const COST: usize = 2;

table! {
    /// What a scan accumulates.
    pub enum ScanOp {
        /// The running sum.
        Sum,
        /// The running product.
        Product,
    }
}

/// A scan and its direction.
#[derive(Clone, Copy, Debug)]
pub struct Scan {
    /// What is accumulated.
    pub op: ScanOp,
    /// Whether a total leaves out the element at its own position.
    pub exclusive: bool,
    /// Whether totals run from the end of a lane.
    pub reverse: bool,
}

/// The running totals along `axes`, as `dtype`. Integers wrap; floats accumulate in double precision.
pub fn scan(scan: Scan, x: &Array, axes: AxisSet, dtype: DType) -> Result<Array> {
    match dtype {
        dtype if dtype.is_float() => with_float!(dtype, T => scan_in::<T, f64>(scan, x, axes, dtype)),
        dtype if dtype.width() == 8 => scan_in::<i64, i64>(scan, x, axes, dtype),
        dtype => scan_in::<i32, i32>(scan, x, axes, dtype),
    }
}

fn scan_in<T: Element, Total: Number>(scan: Scan, x: &Array, axes: AxisSet, dtype: DType) -> Result<Array> {
    let start = if scan.op == ScanOp::Sum { Total::ZERO } else { Total::ONE };
    let step = move |total: &mut Total, x: T| {
        let before = *total;
        *total = if scan.op == ScanOp::Sum { before.plus(x.cast()) } else { before.times(x.cast()) };
        (if scan.exclusive { before } else { *total }).cast()
    };
    scan_by(x, axes, dtype, scan.reverse, start, step)
}

/// The running sums of floats along `axes`, in which NaN counts as 0.
pub fn running_present_sum(x: &Array, axes: AxisSet, dtype: DType) -> Result<Array> {
    with_float!(dtype, T => scan_by(x, axes, dtype, false, 0.0, |total: &mut f64, x: T| {
        *total += if x.is_nan() { 0.0 } else { x.cast() };
        total.cast()
    }))
}

/// The largest value so far along `axes`, or else the smallest. A NaN stays.
pub fn running_extreme(x: &Array, axes: AxisSet, largest: bool) -> Result<Array> {
    let start = if largest { f64::NEG_INFINITY } else { f64::INFINITY };
    with_number!(x.dtype(), T => scan_by(x, axes, x.dtype(), false, start.cast(), move |best: &mut T, x: T| {
        *best = if largest { best.larger(x) } else { best.smaller(x) };
        *best
    }))
}

/// `step` takes an element into the total, and gives the result at its position.
fn scan_by<T: Element, Total: Number>(
    x: &Array,
    axes: AxisSet,
    dtype: DType,
    reverse: bool,
    start: Total,
    step: impl Fn(&mut Total, T) -> T + Copy + Sync,
) -> Result<Array> {
    let columns = |strip: &mut Strip<T>| {
        let mut totals = vec![start; strip[0].0.len()];
        if reverse {
            strip.reverse();
        }
        vectorized(
            #[inline(always)]
            move || {
                for (x, out) in strip {
                    for ((out, &x), total) in out.iter_mut().zip(*x).zip(&mut totals) {
                        *out = step(total, x);
                    }
                }
            },
        );
    };
    if let Some(result) = map_columns::<T>(x, axes, dtype, COST, &columns)? {
        return Ok(result);
    }
    let rows = Rows::along(x, axes)?;
    let len = rows.len;
    rows.map::<T>(dtype, COST, &|_, x, out| {
        for (x, out) in x.chunks(len).zip(out.chunks_mut(len)) {
            let (mut total, step) = (start, step);
            let write = |(&x, out): (&T, &mut T)| *out = step(&mut total, x);
            let pairs = x.iter().zip(out);
            if reverse { pairs.rev().for_each(write) } else { pairs.for_each(write) }
        }
    })
}
