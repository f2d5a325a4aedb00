//! Element-wise arithmetic and sums. The entries are lined up here, and the dense ops do the maths.

use super::{ABSENT, Sparse, pick, take, with_room};
use crate::layout::AxisSet;
use crate::ops::{self, BinaryOp, Operand};
use crate::{Array, Bool, DType, Order, Result};
use std::cmp::Ordering;

/// Every index that either of two arrays has, and its position among the entries of each.
struct Union {
    indices: Array,
    left: Vec<usize>,
    right: Vec<usize>,
}

impl Sparse {
    fn union(&self, other: &Self) -> Result<Union> {
        ensure!(
            self.shape == other.shape,
            State,
            "the shapes {:?} and {:?} differ, and sparse arrays do not broadcast.",
            self.shape,
            other.shape
        );
        let (own, others) = (self.indices.values()?, other.indices.values()?);
        let (own, others) = (self.rows_of(&own), other.rows_of(&others));
        let most = self.nnz() + other.nnz();
        let (mut flat, mut left, mut right) = (with_room(most * own.rank)?, with_room(most)?, with_room(most)?);
        let (mut i, mut j) = (0, 0);
        while i + j < most {
            let side = match (i < self.nnz(), j < other.nnz()) {
                (true, true) => own.at(i).cmp(others.at(j)),
                (true, false) => Ordering::Less,
                _ => Ordering::Greater,
            };
            flat.extend_from_slice(if side.is_le() { own.at(i) } else { others.at(j) });
            left.push(if side.is_le() { i } else { ABSENT });
            right.push(if side.is_ge() { j } else { ABSENT });
            (i, j) = (i + usize::from(side.is_le()), j + usize::from(side.is_ge()));
        }
        Ok(Union { indices: Array::from_slice(&flat, &[left.len(), own.rank])?, left, right })
    }

    /// `op`, which must give zero for two zeros, on each pair of elements.
    pub fn combine(&self, op: BinaryOp, other: &Self, dtype: DType) -> Result<Self> {
        let Union { indices, left, right } = self.union(other)?;
        Self::without_zeros(
            &self.shape,
            indices,
            ops::binary(op, &take(&self.values, &left)?, &take(&other.values, &right)?, dtype)?,
        )
    }

    /// `op` on each entry and a number, or the element of a dense array that is broadcast to this shape.
    /// What is not stored stays zero.
    pub fn scale(&self, op: BinaryOp, factor: Operand<'_>, dtype: DType) -> Result<Self> {
        let values = match factor {
            Operand::Array(dense) => ops::binary(op, &self.values, &self.sample(dense)?, dtype),
            number @ Operand::Number(..) => ops::binary(op, &self.values, number, dtype),
        }?;
        Self::without_zeros(&self.shape, self.indices.clone(), values)
    }

    /// The element of `dense`, broadcast, at each entry.
    fn sample(&self, dense: &Array) -> Result<Array> {
        let spare = self.shape.len().checked_sub(dense.rank());
        let fits = |&spare: &usize| {
            dense.shape().iter().zip(&self.shape[spare..]).all(|(&own, &wanted)| own == wanted || own == 1)
        };
        let Some(spare) = spare.filter(fits) else {
            fail!(State, "the shape {:?} does not broadcast to the sparse array's {:?}.", dense.shape(), self.shape)
        };
        // The broadcast layout itself may be too large to exist, so only its strides are taken.
        let (flat, rank) = (self.indices.values()?, self.shape.len());
        let position = |entry| {
            let row = self.rows_of(&flat).at(entry);
            let step = (spare..rank).map(|axis| row[axis] as isize * dense.broadcast_stride(axis, rank)).sum();
            (dense.offset() - dense.span().start).wrapping_add_signed(step)
        };
        let mut positions = with_room(self.nnz())?;
        positions.extend((0..self.nnz()).map(position));
        pick(dense, &positions)
    }

    /// The same entries as `dtype`, less those that the cast makes zero.
    pub fn cast(&self, dtype: DType) -> Result<Self> {
        Self::without_zeros(&self.shape, self.indices.clone(), self.values.cast(dtype)?)
    }

    /// This array after `edits`, whose sorted entries replace these, and may be zero to remove them.
    pub fn updated(&self, edits: &Self) -> Result<Self> {
        let Union { indices, left, right } = self.union(edits)?;
        let edited = Array::build(&[right.len()], Order::C, |out: &mut [Bool]| {
            out.iter_mut().zip(&right).for_each(|(out, &at)| *out = (at != ABSENT).into());
            Ok(())
        })?;
        let values = ops::select(
            &edited,
            (&take(&edits.values, &right)?).into(),
            (&take(&self.values, &left)?).into(),
            self.dtype(),
        )?;
        Self::without_zeros(&self.shape, indices, values)
    }

    /// The sums along `axes`.
    pub fn sum(&self, axes: AxisSet, dtype: DType) -> Result<Self> {
        let rank = self.shape.len();
        let (shape, flat) = (axes.reduce(&self.shape, false), self.indices.values::<i64>()?);
        let mut kept = with_room(self.nnz() * shape.len())?;
        kept.extend(flat.iter().enumerate().filter(|(at, _)| !axes.contains(at % rank)).map(|(_, &index)| index));
        Self::from_flat(&shape, &kept, &self.values.cast(dtype)?)
    }
}
