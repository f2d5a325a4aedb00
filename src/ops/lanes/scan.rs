//! Running sums and products.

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
    if let Some(result) = map_columns::<T>(x, axes, dtype, COST, &|strip| scan.columns::<T, Total>(strip))? {
        return Ok(result);
    }
    let rows = Rows::along(x, axes)?;
    let len = rows.len;
    rows.map::<T>(dtype, COST, &|_, x, out| {
        for (x, out) in x.chunks(len).zip(out.chunks_mut(len)) {
            let mut total: Total = scan.start();
            let step = |(&x, out): (&T, &mut T)| *out = scan.step(&mut total, x);
            let pairs = x.iter().zip(out);
            if scan.reverse { pairs.rev().for_each(step) } else { pairs.for_each(step) }
        }
    })
}

impl Scan {
    fn start<Total: Number>(self) -> Total {
        if self.op == ScanOp::Sum { Total::ZERO } else { Total::ONE }
    }

    /// Takes `x` into `total` and gives the result at its position.
    #[inline(always)]
    fn step<T: Element, Total: Number>(self, total: &mut Total, x: T) -> T {
        let before = *total;
        *total = if self.op == ScanOp::Sum { before.plus(x.cast()) } else { before.times(x.cast()) };
        (if self.exclusive { before } else { *total }).cast()
    }

    fn columns<T: Element, Total: Number>(self, strip: &mut Strip<T>) {
        let mut totals: Vec<Total> = vec![self.start(); strip[0].0.len()];
        if self.reverse {
            strip.reverse();
        }
        vectorized(
            #[inline(always)]
            move || {
                for (x, out) in strip {
                    for ((out, &x), total) in out.iter_mut().zip(*x).zip(&mut totals) {
                        *out = self.step(total, x);
                    }
                }
            },
        );
    }
}
