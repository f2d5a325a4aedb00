//! Counting values into bins.

use crate::dtype::Number;
use crate::layout::AxisSet;
use crate::ops::{ReduceOp, Reduction};
use crate::walk::{BLOCK, threads};
use crate::{Array, DType, Order, Result};

/// The bin of a value that lies in none.
const OUTSIDE: usize = usize::MAX;
/// The most tables that are filled apart and then added. Their number never depends on that of the threads.
const MOST_PARTS: usize = 32;
/// The fewest values that are worth a table of their own.
const SMALLEST_PART: usize = 1 << 15;
/// Unused counts after each table, so that threads share no cache line.
const GAP: usize = 16;

/// Writes the bins of the values from the given one on.
type Locate<'a> = dyn Fn(usize, &mut [usize]) + Sync + 'a;

/// The bins between rising edges. Each has its lower edge, and the last its upper one too.
struct Bins<'a> {
    edges: &'a [f64],
    first: f64,
    /// Bins for each unit of value, if they are even.
    scale: f64,
}

impl<'a> Bins<'a> {
    fn new(edges: &'a [f64]) -> Self {
        let (first, last) = edges.first().zip(edges.last()).map_or((0.0, 0.0), |(&first, &last)| (first, last));
        Self { edges, first, scale: (edges.len() as f64 - 1.0) / (last - first) }
    }

    fn len(&self) -> usize {
        self.edges.len().saturating_sub(1)
    }

    /// Tries the bin that even edges would give. The edges themselves always decide.
    #[inline(always)]
    fn of(&self, value: f64) -> usize {
        let guess = ((value - self.first) * self.scale) as u32 as usize;
        match self.edges.get(guess..guess + 2) {
            Some(&[lower, upper]) if (lower <= value) & (value < upper) => guess,
            _ => self.search(value),
        }
    }

    #[inline(never)]
    fn search(&self, value: f64) -> usize {
        match self.edges {
            [first, inner @ .., last] if (*first..=*last).contains(&value) => {
                inner.partition_point(|&edge| edge <= value)
            }
            _ => OUTSIDE,
        }
    }
}

/// The number of `x`'s elements, or the sum of their weights, between each two `edges`, as `dtype`.
pub fn histogram(x: &Array, edges: &Array, weights: Option<&Array>, dtype: DType) -> Result<Array> {
    let (values, edges) = (x.values::<f64>()?, edges.values::<f64>()?);
    let (values, bins) = (&*values, Bins::new(&edges));
    tally(x.len(), bins.len(), weights, dtype, &|start, found| {
        found.iter_mut().zip(&values[start..]).for_each(|(found, &value)| *found = bins.of(value));
    })
}

/// The same for the points of two vectors of one length, as a matrix.
pub fn histogram_2d(points: [&Array; 2], edges: [&Array; 2], weights: Option<&Array>, dtype: DType) -> Result<Array> {
    let (x, y) = (points[0].values::<f64>()?, points[1].values::<f64>()?);
    let (x_edges, y_edges) = (edges[0].values::<f64>()?, edges[1].values::<f64>()?);
    let (x, y, rows, columns) = (&*x, &*y, Bins::new(&x_edges), Bins::new(&y_edges));
    let shape = [rows.len(), columns.len()];
    let counts = tally(x.len(), crate::layout::element_count(&shape)?, weights, dtype, &|start, found| {
        for ((found, &x), &y) in found.iter_mut().zip(&x[start..]).zip(&y[start..]) {
            let (row, column) = (rows.of(x), columns.of(y));
            *found = if row == OUTSIDE || column == OUTSIDE { OUTSIDE } else { row * shape[1] + column };
        }
    })?;
    counts.reshaped(&shape, Order::C)
}

/// How often each integer of `0..bins` is in `x`, or the sum of its weights. Others are left out.
pub fn count_integers(x: &Array, bins: usize, weights: Option<&Array>, dtype: DType) -> Result<Array> {
    let values = x.values::<i64>()?;
    let values = &*values;
    tally(x.len(), bins, weights, dtype, &|start, found| {
        found.iter_mut().zip(&values[start..]).for_each(|(found, &value)| *found = value as usize);
    })
}

/// `weights` has `len` elements.
fn tally(len: usize, bins: usize, weights: Option<&Array>, dtype: DType, locate: &Locate<'_>) -> Result<Array> {
    let tally_in = if dtype.is_float() { tally_in::<f64> } else { tally_in::<i64> };
    tally_in(len, bins, weights, locate)?.cast(dtype)
}

fn tally_in<T: Number>(len: usize, bins: usize, weights: Option<&Array>, locate: &Locate<'_>) -> Result<Array> {
    let parts = (len / SMALLEST_PART.max(bins.saturating_mul(8))).clamp(1, MOST_PARTS);
    let (part_len, stride) = (len.div_ceil(parts), if parts == 1 { bins } else { bins + GAP });
    let mut tables = Array::zeros(T::DTYPE, &[parts, stride], Order::C)?;
    let weights = weights.map(Array::values::<T>).transpose()?;
    let weights = weights.as_deref();
    threads::for_each_chunk(tables.storage_mut::<T>(), stride, |part, table| {
        let (table, end, mut found) = (&mut table[..bins], len.min((part + 1) * part_len), [0; BLOCK]);
        let mut add = |bin: usize, weight: T| {
            if let Some(total) = table.get_mut(bin) {
                *total = total.plus(weight);
            }
        };
        for start in (part * part_len..end).step_by(BLOCK) {
            let found = &mut found[..BLOCK.min(end - start)];
            locate(start, found);
            match weights {
                Some(weights) => found.iter().zip(&weights[start..]).for_each(|(&bin, &weight)| add(bin, weight)),
                None => found.iter().for_each(|&bin| add(bin, T::ONE)),
            }
        }
    });
    if parts == 1 {
        return tables.reshaped(&[bins], Order::C);
    }
    let tables = tables.view(tables.narrow(1, 0, bins as i64)?)?;
    Reduction::new(ReduceOp::Sum, AxisSet::from_iter([0]), false, T::DTYPE).of(&tables)
}
