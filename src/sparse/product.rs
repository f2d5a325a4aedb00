//! Matrix products.

use super::{Sparse, vector, with_room};
use crate::buffer::reserve;
use crate::dtype::Number;
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};

/// A matrix's structure in the form that products read: CSR that lists only the rows with entries,
/// so that it too takes no memory for the shape.
#[derive(Clone, Debug)]
pub struct Rows {
    /// LONG: the rows that have entries, ascending.
    pub occupied: Array,
    /// LONG: where the entries of each of them start, and last the number of entries.
    pub starts: Array,
    /// The column of each entry: UINT32 where that is enough, since a product is bound by memory traffic.
    pub columns: Array,
}

trait Column: Element {
    fn index(self) -> usize;
}

impl Column for u32 {
    #[inline(always)]
    fn index(self) -> usize {
        self as usize
    }
}

impl Column for u64 {
    #[inline(always)]
    fn index(self) -> usize {
        self as usize
    }
}

fn check_inner(left: [usize; 2], right: &[usize]) -> Result<()> {
    ensure!(
        matches!(right.len(), 1 | 2),
        Shape,
        "cannot multiply {left:?} by {right:?}: the right operand must be a matrix or a vector."
    );
    ensure!(
        left[1] == right[0],
        Shape,
        "cannot multiply {left:?} by {right:?}: {} columns against {} rows.",
        left[1],
        right[0]
    );
    Ok(())
}

impl Sparse {
    /// The structure that [`mmul`](Self::mmul) needs. It holds until an entry is added or removed.
    pub fn rows(&self) -> Result<Rows> {
        let ([height, width], flat) = (self.matrix_shape()?, self.indices.values::<i64>()?);
        let most = height.min(self.nnz());
        let (mut occupied, mut starts) = (with_room(most)?, with_room(most + 1)?);
        for (entry, &row) in flat.iter().step_by(2).enumerate() {
            if occupied.last() != Some(&row) {
                occupied.push(row);
                starts.push(entry as i64);
            }
        }
        starts.push(self.nnz() as i64);
        let narrowest = if u32::try_from(width).is_ok() { DType::Uint32 } else { DType::Uint64 };
        Ok(Rows {
            occupied: vector(&occupied)?,
            starts: vector(&starts)?,
            columns: self.columns()?.copy_as(narrowest, Order::C)?,
        })
    }

    /// A new c-order array of this matrix, whose structure is `rows`, times a dense matrix or vector.
    pub fn mmul(&self, rows: &Rows, dense: &Array, dtype: DType) -> Result<Array> {
        let left = self.matrix_shape()?;
        check_inner(left, dense.shape())?;
        let shape = [&left[..1], &dense.shape()[1..]].concat();
        with_number!(dtype, T => match rows.columns.dtype() {
            DType::Uint32 => times_dense::<T, u32>(rows, &self.values, dense, &shape),
            _ => times_dense::<T, u64>(rows, &self.values, dense, &shape),
        })?
        .cast(dtype)
    }

    /// This matrix times a sparse one.
    pub fn mmul_sparse(&self, other: &Self, dtype: DType) -> Result<Self> {
        let (left, right) = (self.matrix_shape()?, other.matrix_shape()?);
        check_inner(left, &right)?;
        let (flat, values) = with_number!(dtype, T => times_sparse::<T>(self, other))?;
        Self::without_zeros(&[left[0], right[1]], Array::from_slice(&flat, &[values.len(), 2])?, values.cast(dtype)?)
    }
}

fn times_dense<T: Number, C: Column>(rows: &Rows, values: &Array, dense: &Array, shape: &[usize]) -> Result<Array> {
    let (occupied, starts, columns) =
        (rows.occupied.values::<i64>()?, rows.starts.values::<i64>()?, rows.columns.values::<C>()?);
    let (values, dense) = (values.values::<T>()?, dense.values::<T>()?);
    let (occupied, starts, columns, values, dense) = (&*occupied, &*starts, &*columns, &*values, &*dense);
    let width = shape.get(1).copied().unwrap_or(1);
    // An entry costs a load from anywhere, which is worth several additions.
    let row_cost = (values.len() / shape[0].max(1) + 1).saturating_mul(width + 3);
    Array::build(shape, Order::C, |out: &mut [T]| {
        threads::for_each_rows(out, width, row_cost, |first, out| {
            out.fill(T::ZERO);
            let from = |row: usize| occupied.partition_point(|&at| (at as usize) < row);
            let slots = from(first)..from(first + out.len() / width);
            vectorized(
                #[inline(always)]
                || {
                    for slot in slots {
                        let entries = starts[slot] as usize..starts[slot + 1] as usize;
                        let out = &mut out[(occupied[slot] as usize - first) * width..][..width];
                        if entries.len() > LONGEST_RUN {
                            in_halves(&columns[entries.clone()], &values[entries], dense, out);
                        } else {
                            row_times_dense(&columns[entries.clone()], &values[entries], dense, out);
                        }
                    }
                },
            );
        });
        Ok(())
    })
}

/// The most terms that are added one after another, so that the error does not grow with a row's length.
const LONGEST_RUN: usize = 1024;

/// [`row_times_dense`], summed pairwise.
fn in_halves<T: Number, C: Column>(columns: &[C], values: &[T], dense: &[T], out: &mut [T]) {
    if columns.len() <= LONGEST_RUN {
        return vectorized(
            #[inline(always)]
            || row_times_dense(columns, values, dense, out),
        );
    }
    let (half, mut later) = (columns.len() / 2, vec![T::ZERO; out.len()]);
    in_halves(&columns[..half], &values[..half], dense, out);
    in_halves(&columns[half..], &values[half..], dense, &mut later);
    out.iter_mut().zip(later).for_each(|(sum, later)| *sum = sum.plus(later));
}

#[inline(always)]
fn row_times_dense<T: Number, C: Column>(columns: &[C], values: &[T], dense: &[T], out: &mut [T]) {
    if let [only] = out {
        *only = dot(columns, values, dense);
        return;
    }
    let done = panels::<T, C, 32>(columns, values, dense, out, 0);
    let done = panels::<T, C, 8>(columns, values, dense, out, done);
    let done = panels::<T, C, 2>(columns, values, dense, out, done);
    panels::<T, C, 1>(columns, values, dense, out, done);
}

/// Four sums, so that an addition need not wait for the one before.
#[inline(always)]
fn dot<T: Number, C: Column>(columns: &[C], values: &[T], dense: &[T]) -> T {
    let ((column_groups, last_columns), (value_groups, last_values)) =
        (columns.as_chunks::<4>(), values.as_chunks::<4>());
    let mut sums = [T::ZERO; 4];
    for (columns, values) in column_groups.iter().zip(value_groups) {
        for lane in 0..4 {
            sums[lane] = sums[lane].plus(values[lane].times(dense[columns[lane].index()]));
        }
    }
    let sum = sums[0].plus(sums[1]).plus(sums[2].plus(sums[3]));
    last_columns.iter().zip(last_values).fold(sum, |sum, (column, value)| sum.plus(value.times(dense[column.index()])))
}

/// Fills `out` from `done` on, `N` columns at a time with their sums in registers, and returns how far it got.
#[inline(always)]
fn panels<T: Number, C: Column, const N: usize>(
    columns: &[C],
    values: &[T],
    dense: &[T],
    out: &mut [T],
    mut done: usize,
) -> usize {
    let width = out.len();
    while done + N <= width {
        let mut sums = [T::ZERO; N];
        for (column, &value) in columns.iter().zip(values) {
            let row = &dense[column.index() * width + done..][..N];
            for lane in 0..N {
                sums[lane] = sums[lane].plus(value.times(row[lane]));
            }
        }
        out[done..done + N].copy_from_slice(&sums);
        done += N;
    }
    done
}

/// The sorted indices and the values of the product, worked out a row at a time.
fn times_sparse<T: Number>(left: &Sparse, right: &Sparse) -> Result<(Vec<i64>, Array)> {
    let (left_flat, right_flat) = (left.indices.values::<i64>()?, right.indices.values::<i64>()?);
    let (left_values, right_values) = (left.values.values::<T>()?, right.values.values::<T>()?);
    let right_entries = right_flat.as_chunks::<2>().0;
    let mut factors = left_values.iter();
    let (mut flat, mut sums) = (Vec::new(), Vec::new());
    // Each term's column, and its number among the products.
    let (mut terms, mut products) = (Vec::<(u64, usize)>::new(), Vec::new());
    for row in left_flat.as_chunks::<2>().0.chunk_by(|a, b| a[0] == b[0]) {
        terms.clear();
        products.clear();
        for (&[_, inner], factor) in row.iter().zip(&mut factors) {
            let start = right_entries.partition_point(|entry| entry[0] < inner);
            let count = right_entries[start..].iter().take_while(|entry| entry[0] == inner).count();
            reserve(&mut terms, count)?;
            reserve(&mut products, count)?;
            terms.extend(right_entries[start..][..count].iter().map(|entry| entry[1] as u64).zip(products.len()..));
            products.extend(right_values[start..][..count].iter().map(|&value| factor.times(value)));
        }
        terms.sort_unstable();
        reserve(&mut flat, 2 * terms.len())?;
        reserve(&mut sums, terms.len())?;
        for same in terms.chunk_by(|a, b| a.0 == b.0) {
            flat.extend([row[0][0], same[0].0 as i64]);
            let run_sum = |run: &[(u64, usize)]| run.iter().fold(T::ZERO, |sum, term| sum.plus(products[term.1]));
            sums.push(same.chunks(LONGEST_RUN).map(run_sum).fold(T::ZERO, T::plus));
        }
    }
    Ok((flat, vector(&sums)?))
}
