//! Sparse arrays of any rank: the entries that are not zero, sorted by index.
//!
//! Memory follows the number of entries. No element count is ever formed, so the product of a shape may pass 64 bits.

mod arithmetic;
mod compressed;
mod product;
mod window;

pub use product::Rows;
pub use window::Window;

pub(crate) use crate::buffer::with_room;
use crate::dtype::Number;
use crate::layout::{Dims, MAX_RANK};
use crate::{Array, Bool, DType, Element, Layout, Order, Result};

/// A position among the entries that stands for one that is not there.
const ABSENT: usize = usize::MAX;

/// The entries of a sparse array: sorted by index with the last axis fastest, distinct, and none of them zero.
#[derive(Clone, Debug)]
pub struct Sparse {
    /// The size of each axis.
    pub shape: Dims,
    /// LONG, with a row for each entry and a column for each axis.
    pub indices: Array,
    /// One for each entry.
    pub values: Array,
}

/// A caller's shape. Only each size is limited, not their product.
pub fn checked_extents(shape: &[i64]) -> Result<Dims> {
    ensure!(shape.len() <= MAX_RANK, Argument, "rank {} is past the limit of {MAX_RANK} axes.", shape.len());
    ensure!(shape.iter().all(|&extent| extent >= 0), Argument, "the shape {shape:?} has a negative size.");
    Ok(shape.iter().map(|&extent| extent as usize).collect())
}

/// A copy of `array`, which must hold integers, in c order.
pub(crate) fn integers(array: &Array, what: &str) -> Result<Vec<i64>> {
    ensure!(array.dtype().is_integer(), Argument, "the {what} are {}. Give an integer type.", array.dtype());
    array.to_vec()
}

/// Index rows side by side.
#[derive(Clone, Copy)]
struct IndexRows<'a> {
    flat: &'a [i64],
    rank: usize,
}

impl<'a> IndexRows<'a> {
    #[inline]
    fn at(self, entry: usize) -> &'a [i64] {
        &self.flat[entry * self.rank..][..self.rank]
    }

    /// The first of `count` sorted entries that is not `before`.
    fn search(self, count: usize, before: impl Fn(&[i64]) -> bool) -> usize {
        let (mut low, mut high) = (0, count);
        while low < high {
            let middle = low.midpoint(high);
            if before(self.at(middle)) { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// The positions of the entries, sorted by index; equal ones keep their order.
    fn sorted(self, count: usize, shape: &[usize]) -> Result<Vec<usize>> {
        let mut order = with_room(count)?;
        if shape.iter().try_fold(1u64, |product, &extent| product.checked_mul(extent as u64)).is_none() {
            order.extend(0..count);
            order.sort_unstable_by_key(|&entry| (self.at(entry), entry));
            return Ok(order);
        }
        // One word for each index sorts several times faster.
        let key =
            |entry| self.at(entry).iter().zip(shape).fold(0, |key, (&at, &extent)| key * extent as u64 + at as u64);
        let mut keyed = with_room::<(u64, usize)>(count)?;
        keyed.extend((0..count).map(|entry| (key(entry), entry)));
        keyed.sort_unstable();
        order.extend(keyed.iter().map(|&(_, entry)| entry));
        Ok(order)
    }

    fn take(self, entries: &[usize]) -> Result<Array> {
        Array::build(&[entries.len(), self.rank], Order::C, |out: &mut [i64]| {
            out.chunks_mut(self.rank.max(1)).zip(entries).for_each(|(row, &entry)| row.copy_from_slice(self.at(entry)));
            Ok(())
        })
    }
}

/// A new vector of the elements of `source` at `positions` of its span, and zero for [`ABSENT`].
fn pick(source: &Array, positions: &[usize]) -> Result<Array> {
    let mut picked = Array::unfilled(source.dtype(), &[positions.len()], Order::C)?;
    with_width!(source.dtype().width(), T => {
        let source = source.span_values::<T>()?;
        picked.storage_mut::<T>().iter_mut().zip(positions).for_each(|(out, &at)| *out = source.get(at).copied().unwrap_or(0));
    });
    Ok(picked)
}

/// A new vector of the elements of `source` at `positions`, counted in c order.
pub(crate) fn take(source: &Array, positions: &[usize]) -> Result<Array> {
    pick(&source.dense(source.dtype(), Order::C)?, positions)
}

/// The positions, in c order, of the elements that are not zero.
fn non_zero(array: &Array) -> Result<Vec<usize>> {
    let mask = array.values::<Bool>()?;
    let mut positions = with_room(mask.iter().filter(|flag| flag.get()).count())?;
    positions.extend((0..mask.len()).filter(|&at| mask[at].get()));
    Ok(positions)
}

impl Sparse {
    /// The array of a row of `indices` for each of `values`, in any order. Duplicates are summed.
    pub fn from_coordinates(shape: &[usize], indices: &Array, values: &Array) -> Result<Self> {
        ensure!(
            values.rank() == 1 && indices.shape() == [values.len(), shape.len()],
            Argument,
            "values of shape {:?} and indices of shape {:?} do not fit the shape {shape:?}. Give a vector of values, and a row of {} indices for each.",
            values.shape(),
            indices.shape(),
            shape.len()
        );
        Self::from_flat(shape, &integers(indices, "indices")?, values)
    }

    /// Like [`from_coordinates`](Self::from_coordinates), with the rows of indices side by side.
    pub(crate) fn from_flat(shape: &[usize], flat: &[i64], values: &Array) -> Result<Self> {
        let (rows, count) = (IndexRows { flat, rank: shape.len() }, values.len());
        let outside = |&entry: &usize| rows.at(entry).iter().zip(shape).any(|(&at, &extent)| at as usize >= extent);
        if let Some(entry) = (0..count).find(outside) {
            fail!(Argument, "entry {entry} has the index {:?}, which is outside the shape {shape:?}.", rows.at(entry));
        }
        let mut order = rows.sorted(count, shape)?;
        // A long FLOAT sum, taken one by one, would stall at 2^24.
        let wide = if values.dtype().is_float() { DType::Double } else { values.dtype() };
        let sums = with_number!(wide, T => sum_duplicates::<T>(rows, &mut order, values))?;
        Self::without_zeros(shape, rows.take(&order)?, sums.cast(values.dtype())?)
    }

    /// The array of entries that are sorted and distinct already.
    fn without_zeros(shape: &[usize], indices: Array, values: Array) -> Result<Self> {
        let (kept, shape) = (non_zero(&values)?, Dims::from_slice(shape));
        if kept.len() == values.len() {
            return Ok(Self { shape, indices, values });
        }
        let indices = IndexRows { flat: &indices.values()?, rank: shape.len() }.take(&kept)?;
        Ok(Self { shape, indices, values: take(&values, &kept)? })
    }

    /// The elements of `dense` that are not zero.
    pub fn from_dense(dense: &Array) -> Result<Self> {
        let dense = dense.dense(dense.dtype(), Order::C)?;
        let kept = non_zero(&dense)?;
        let indices = Array::build(&[kept.len(), dense.rank()], Order::C, |out: &mut [i64]| {
            for (row, mut rest) in out.chunks_mut(dense.rank().max(1)).zip(kept.iter().copied()) {
                for (at, &extent) in row.iter_mut().zip(dense.shape()).rev() {
                    (*at, rest) = ((rest % extent) as i64, rest / extent);
                }
            }
            Ok(())
        })?;
        Ok(Self { shape: Dims::from_slice(dense.shape()), indices, values: pick(&dense, &kept)? })
    }

    /// A new c-order array of every element.
    pub fn to_dense(&self) -> Result<Array> {
        let mut dense = Array::zeros(self.dtype(), &self.shape, Order::C)?;
        let (positions, values) = (self.positions_in(&dense)?, self.values.dense(self.dtype(), Order::C)?);
        with_width!(self.dtype().width(), T => {
            let out = dense.storage_mut::<T>();
            positions.iter().zip(&*values.span_values::<T>()?).for_each(|(&at, &value)| out[at] = value);
        });
        Ok(dense)
    }

    /// The type of the values.
    pub fn dtype(&self) -> DType {
        self.values.dtype()
    }

    /// The number of entries.
    pub fn nnz(&self) -> usize {
        self.values.len()
    }

    /// The position among the entries of the one at `index`, if there is one.
    pub fn find(&self, index: &[i64]) -> Result<Option<usize>> {
        let flat = self.indices.values()?;
        let rows = self.rows_of(&flat);
        let entry = rows.search(self.nnz(), |row| row < index);
        Ok((entry < self.nnz() && rows.at(entry) == index).then_some(entry))
    }

    fn rows_of<'a>(&self, flat: &'a [i64]) -> IndexRows<'a> {
        IndexRows { flat, rank: self.shape.len() }
    }

    /// Where each entry lies in the span of `layout`, which has this shape.
    fn positions_in(&self, layout: &Layout) -> Result<Vec<usize>> {
        let (flat, origin) = (self.indices.values()?, layout.offset() - layout.span().start);
        let step = |position: usize, (&at, &stride): (&i64, &isize)| position.wrapping_add_signed(at as isize * stride);
        let mut positions = with_room(self.nnz())?;
        positions.extend(
            (0..self.nnz()).map(|entry| self.rows_of(&flat).at(entry).iter().zip(layout.strides()).fold(origin, step)),
        );
        Ok(positions)
    }

    /// The number of rows and of columns.
    pub(crate) fn matrix_shape(&self) -> Result<[usize; 2]> {
        self.shape[..]
            .try_into()
            .map_err(|_| error!(Shape, "the shape {:?} is not a matrix: rank 2 is needed.", self.shape))
    }
}

/// Leaves in `order` one position for each distinct index, and returns the sum for each.
fn sum_duplicates<T: Number>(rows: IndexRows, order: &mut Vec<usize>, values: &Array) -> Result<Array> {
    let (values, mut sums) = (values.values::<T>()?, with_room::<T>(order.len())?);
    let mut previous = None;
    order.retain(|&entry| {
        let first = previous.replace(rows.at(entry)) != Some(rows.at(entry));
        match sums.last_mut() {
            Some(sum) if !first => *sum = sum.plus(values[entry]),
            _ => sums.push(values[entry]),
        }
        first
    });
    vector(&sums)
}

/// A new array of rank 1.
pub(crate) fn vector<T: Element>(values: &[T]) -> Result<Array> {
    Array::from_slice(values, &[values.len()])
}
