//! The distance of each row of one matrix from each row of another, in tiles that stay in registers.
//!
//! Differences are taken element by element. Expanding the square into a matrix product would lose
//! the digits of near points.

use super::{Metric, distance, measured};
use crate::buffer::try_vec;
use crate::dtype::Real;
use crate::layout::AxisSet;
use crate::ops::ReduceOp;
use crate::simd::math::fused;
use crate::simd::math::ieee::Ieee;
use crate::simd::{level, vectorized};
use crate::walk::threads;
use crate::{Array, DType, Order, Result};

/// The rows of a tile. Its columns fill a cache line.
const ROWS: usize = 4;
/// Rows that take their turns at a panel while it is in the cache.
const BAND: usize = 4 * ROWS;
/// Terms that are added one after another. The sums of such runs are added likewise, and longer rows are left
/// to the pairwise sums of a reduction.
const RUN: usize = 64;
const LONGEST: usize = 256 * RUN;

/// A new matrix of `metric` between each row of the matrix `x` and each of `y`, in a float type that holds both.
pub fn all_distances(metric: Metric, x: &Array, y: &Array) -> Result<Array> {
    let (count, len) = (x.shape()[0], x.shape()[1]);
    let fills_tiles = count >= ROWS && y.shape()[0] >= ROWS && (1..=LONGEST).contains(&len);
    if fills_tiles && x.dtype().is_float() && y.dtype().is_float() {
        let tiled = match x.dtype().common(y.dtype()) {
            DType::Double => in_tiles::<f64, 8>(metric, x, y, (2f64.powi(-450), 2f64.powi(500)))?,
            _ => in_tiles::<f32, 16>(metric, x, y, (2f64.powi(-39), 2f64.powi(55)))?,
        };
        if let Some(distances) = tiled {
            return Ok(distances);
        }
    }
    distance(metric, &x.reshaped(&[count, 1, len], Order::C)?, y, AxisSet::resolve(&[2], 3)?, false)
}

/// `None` for a metric that has no tiles, or unless each element is zero or has a magnitude in `safe`, within which
/// no square of a difference underflows and no sum overflows.
fn in_tiles<T: Real + Ieee, const WIDTH: usize>(
    metric: Metric,
    x: &Array,
    y: &Array,
    safe: (f64, f64),
) -> Result<Option<Array>> {
    let fill: fn(&Operands<'_, T, WIDTH>, usize, &mut [T]) = match metric {
        Metric::Euclidean | Metric::SquaredEuclidean => |operands, first, out| operands.fill::<Squares>(first, out),
        Metric::Manhattan => |operands, first, out| operands.fill::<Magnitudes>(first, out),
        Metric::CosineSimilarity | Metric::CosineDistance => {
            |operands, first, out| operands.fill::<Products>(first, out)
        }
        Metric::Hamming | Metric::Jaccard => return Ok(None),
    };
    let (rows, columns, len) = (x.values::<T>()?, y.values::<T>()?, x.shape()[1]);
    let (least, most) = (T::of(safe.0), T::of(safe.1));
    let is_safe = |value: T| (value == T::ZERO) | ((value.abs() >= least) & (value.abs() <= most));
    if ![&rows, &columns].iter().all(|values| values.iter().fold(true, |all, &value| all & is_safe(value))) {
        return Ok(None);
    }
    let width = y.shape()[0];
    let mut panels = try_vec([T::ZERO; WIDTH], width.div_ceil(WIDTH) * len)?;
    for (column, values) in columns.chunks_exact(len).enumerate() {
        let panel = &mut panels[column / WIDTH * len..];
        panel.iter_mut().zip(values).for_each(|(line, &value)| line[column % WIDTH] = value);
    }
    let lengths = |matrix: &Array| match metric {
        Metric::CosineSimilarity | Metric::CosineDistance => {
            measured(ReduceOp::Norm2, &matrix.cast(T::DTYPE)?, AxisSet::resolve(&[1], 2)?)?.to_vec::<T>()
        }
        _ => Ok(Vec::new()),
    };
    let (row_lengths, column_lengths) = (lengths(x)?, lengths(y)?);
    let operands = Operands { metric, rows: &rows, panels: &panels, len, width, row_lengths, column_lengths };
    let distances = Array::build(&[x.shape()[0], width], Order::C, |out: &mut [T]| {
        threads::for_each_rows(out, width, width * (2 + len / 4), |first, out| fill(&operands, first, out));
        Ok(())
    });
    distances.map(Some)
}

/// What a pair of elements adds to a sum.
trait Term {
    fn added<T: Ieee, const FMA: bool>(sum: T, x: T, y: T) -> T;
}

struct Squares;
struct Magnitudes;
struct Products;

impl Term for Squares {
    #[inline(always)]
    fn added<T: Ieee, const FMA: bool>(sum: T, x: T, y: T) -> T {
        (x - y).times_plus::<FMA>(x - y, sum)
    }
}

impl Term for Magnitudes {
    #[inline(always)]
    fn added<T: Ieee, const FMA: bool>(sum: T, x: T, y: T) -> T {
        sum + (x - y).abs()
    }
}

impl Term for Products {
    #[inline(always)]
    fn added<T: Ieee, const FMA: bool>(sum: T, x: T, y: T) -> T {
        x.times_plus::<FMA>(y, sum)
    }
}

struct Operands<'a, T, const WIDTH: usize> {
    metric: Metric,
    rows: &'a [T],
    /// The second matrix, transposed `WIDTH` rows at a time and padded with zeros.
    panels: &'a [[T; WIDTH]],
    len: usize,
    /// The length of a row of the result.
    width: usize,
    /// For cosines only.
    row_lengths: Vec<T>,
    column_lengths: Vec<T>,
}

impl<T: Real + Ieee, const WIDTH: usize> Operands<'_, T, WIDTH> {
    /// Writes whole rows of the result, from row `first` on.
    fn fill<K: Term>(&self, first: usize, out: &mut [T]) {
        for (first, band) in (first..).step_by(BAND).zip(out.chunks_mut(BAND * self.width)) {
            fused!(level(), FMA => self.sum_band::<K, FMA>(first, band));
            self.finish(first, band);
        }
    }

    #[inline(always)]
    fn sum_band<K: Term, const FMA: bool>(&self, first: usize, band: &mut [T]) {
        let (len, width, count) = (self.len, self.width, band.len() / self.width);
        for (number, panel) in self.panels.chunks_exact(len).enumerate() {
            for top in (0..count).step_by(ROWS) {
                // A tile that overhangs the band repeats its last row.
                let row = |i: usize| &self.rows[(first + (top + i).min(count - 1)) * len..][..len];
                let tile = tile::<T, K, WIDTH, FMA>([row(0), row(1), row(2), row(3)], panel);
                for (i, sums) in tile.iter().enumerate().take(count - top) {
                    let out = &mut band[(top + i) * width..][number * WIDTH..width];
                    match out.first_chunk_mut() {
                        Some(whole) => *whole = *sums,
                        None => out.copy_from_slice(&sums[..out.len()]),
                    }
                }
            }
        }
    }

    /// Turns sums into distances.
    fn finish(&self, first: usize, band: &mut [T]) {
        vectorized(
            #[inline(always)]
            || match self.metric {
                Metric::Euclidean => band.iter_mut().for_each(|sum| *sum = T::of(sum.cast::<f64>().sqrt())),
                Metric::CosineSimilarity | Metric::CosineDistance => {
                    for (row, &length) in band.chunks_mut(self.width).zip(&self.row_lengths[first..]) {
                        for (sum, &other) in row.iter_mut().zip(&self.column_lengths) {
                            let cosine = (*sum / length / other).at_most(T::ONE).at_least(-T::ONE);
                            *sum = if self.metric == Metric::CosineDistance { T::ONE - cosine } else { cosine };
                        }
                    }
                }
                _ => {}
            },
        );
    }
}

#[inline(always)]
fn tile<T: Real + Ieee, K: Term, const WIDTH: usize, const FMA: bool>(
    rows: [&[T]; ROWS],
    panel: &[[T; WIDTH]],
) -> [[T; WIDTH]; ROWS] {
    let mut totals = run_of_tile::<T, K, WIDTH, FMA>(rows, panel, 0);
    for start in (RUN..panel.len()).step_by(RUN) {
        let sums = run_of_tile::<T, K, WIDTH, FMA>(rows, panel, start);
        for (total, &sum) in totals.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            *total = *total + sum;
        }
    }
    totals
}

#[inline(always)]
fn run_of_tile<T: Real + Ieee, K: Term, const WIDTH: usize, const FMA: bool>(
    rows: [&[T]; ROWS],
    panel: &[[T; WIDTH]],
    start: usize,
) -> [[T; WIDTH]; ROWS] {
    let run = &panel[start..panel.len().min(start + RUN)];
    let part = |i: usize| &rows[i][start..][..run.len()];
    let parts = [part(0), part(1), part(2), part(3)];
    let mut sums = [[T::ZERO; WIDTH]; ROWS];
    for (at, line) in run.iter().enumerate() {
        for i in 0..ROWS {
            for lane in 0..WIDTH {
                sums[i][lane] = K::added::<T, FMA>(sums[i][lane], parts[i][at], line[lane]);
            }
        }
    }
    // Stored whole, or the optimiser leaves some of the lanes out of its vectors.
    std::hint::black_box(sums)
}
