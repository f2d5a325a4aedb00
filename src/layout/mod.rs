//! Where an array's elements lie in its buffer: shape, strides, offset and order.

mod axes;
mod axis_edits;
mod index;
mod reshape;
mod shape_info;
mod views;

pub use axes::{AxisSet, broadcast_shapes, checked_shape, resolve_axis, resolve_index};
pub use axis_edits::SliceMasks;
pub(crate) use axis_edits::{MOST_PARTS, check_part_count};
pub use index::Index;
pub(crate) use index::resolve_interval;

use crate::Result;
use smallvec::{SmallVec, smallvec};
use std::ops::Range;

/// The most axes that an array can have.
pub const MAX_RANK: usize = 32;

/// A shape, or a list of axes.
pub type Dims = SmallVec<[usize; 4]>;
/// Steps between neighbours, in elements.
pub type Strides = SmallVec<[isize; 4]>;

/// Which axis runs fastest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Row-major: the last axis.
    #[default]
    C,
    /// Column-major: the first axis.
    F,
}

impl Order {
    /// The order of the character `c` or `f`, given by its code.
    #[inline]
    pub fn from_code(code: i64) -> Result<Self> {
        match u8::try_from(code) {
            Ok(b'c') => Ok(Self::C),
            Ok(b'f') => Ok(Self::F),
            _ => {
                let given = u32::try_from(code).ok().and_then(char::from_u32).unwrap_or('?');
                fail!(Argument, "the order is {given:?} (code {code}). Use 'c' or 'f'.")
            }
        }
    }

    /// The code of `c` or `f`.
    pub fn code(self) -> i64 {
        i64::from(if self == Self::C { b'c' } else { b'f' })
    }

    /// The axes from slowest to fastest.
    #[inline]
    pub fn axes(self, rank: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..rank).map(move |i| if self == Self::C { i } else { rank - 1 - i })
    }
}

/// A map from indices to buffer positions: `offset + Σ index[i] * strides[i]`.
///
/// Construction proves that the element count and every position fit in an `isize` and that no
/// position is negative, so arithmetic on a layout's own numbers cannot overflow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    shape: Dims,
    strides: Strides,
    offset: usize,
    len: usize,
    order: Order,
}

impl Layout {
    /// The gapless layout of `shape` in `order`.
    #[inline]
    pub fn dense(shape: &[usize], order: Order) -> Result<Self> {
        Self::dense_along(shape, order.axes(shape.len()), order)
    }

    /// The gapless layout whose axes, from slowest to fastest, are the permutation `axes`.
    #[inline]
    pub(crate) fn dense_along(
        shape: &[usize],
        axes: impl DoubleEndedIterator<Item = usize>,
        order: Order,
    ) -> Result<Self> {
        let len = element_count(shape)?;
        let mut strides: Strides = smallvec![0; shape.len()];
        let mut step = 1;
        for axis in axes.rev() {
            strides[axis] = step as isize;
            step *= shape[axis].max(1);
        }
        Ok(Self { shape: Dims::from_slice(shape), strides, offset: 0, len, order })
    }

    /// A layout from its parts. `order` is only what the array reports; the strides place the elements.
    #[inline]
    pub fn new(shape: &[usize], strides: &[isize], offset: usize, order: Order) -> Result<Self> {
        ensure!(
            shape.len() == strides.len(),
            Argument,
            "the shape {shape:?} and the strides {strides:?} differ in length."
        );
        let len = element_count(shape)?;
        let (mut low, mut high) = (offset as i128, offset as i128);
        for (&extent, &stride) in shape.iter().zip(strides) {
            let reach = extent.saturating_sub(1) as i128 * stride as i128;
            low += reach.min(0);
            high += reach.max(0);
        }
        // A sixteenth of the range leaves room to scale positions to bytes.
        let limit = (isize::MAX / 16) as i128;
        ensure!(
            high <= limit && low >= if len == 0 { -limit } else { 0 },
            Argument,
            "the shape {shape:?} with strides {strides:?} and offset {offset} reaches outside any buffer."
        );
        let offset = if len == 0 { 0 } else { offset };
        Ok(Self { shape: Dims::from_slice(shape), strides: Strides::from_slice(strides), offset, len, order })
    }

    /// The extent of each axis.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The step along each axis, in elements. That of an axis of extent 1 is arbitrary.
    #[inline]
    pub fn strides(&self) -> &[isize] {
        &self.strides
    }

    /// The position of the element whose indices are all 0.
    #[inline]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The order that the array reports, and that results computed from it take.
    #[inline]
    pub fn order(&self) -> Order {
        self.order
    }

    /// The number of axes.
    #[inline]
    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether an axis has extent 0.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The same elements, reporting another order.
    pub fn with_order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }

    /// The positions from the lowest that an element has to just past the highest.
    #[inline]
    pub fn span(&self) -> Range<usize> {
        if self.is_empty() {
            return 0..0;
        }
        let (mut low, mut high) = (self.offset as isize, self.offset as isize);
        for (&extent, &stride) in self.shape.iter().zip(&self.strides) {
            let reach = (extent - 1) as isize * stride;
            low += reach.min(0);
            high += reach.max(0);
        }
        low as usize..high as usize + 1
    }

    /// The one step that visits every element in `order`, if there is one.
    #[inline]
    pub fn uniform_stride(&self, order: Order) -> Option<isize> {
        if self.len <= 1 {
            return Some(1);
        }
        let (shape, strides) = (self.shape(), self.strides());
        let mut axes = order.axes(shape.len()).rev().filter(|&axis| shape[axis] != 1);
        let fastest = axes.next()?;
        let mut expected = strides[fastest] * shape[fastest] as isize;
        for axis in axes {
            if strides[axis] != expected {
                return None;
            }
            expected *= shape[axis] as isize;
        }
        Some(strides[fastest])
    }

    /// Whether the elements lie side by side in `order`.
    #[inline]
    pub fn is_dense(&self, order: Order) -> bool {
        self.uniform_stride(order) == Some(1)
    }

    /// Whether there are elements, and the strides are exactly those of [`dense`](Self::dense) in the reported order.
    #[inline]
    pub fn is_plain(&self) -> bool {
        let (shape, strides, mut step) = (self.shape(), self.strides(), 1);
        let follows = |axis: usize| {
            let expected = step;
            step *= shape[axis] as isize;
            strides[axis] == expected
        };
        self.len > 0 && self.order.axes(shape.len()).rev().all(follows)
    }

    /// ND4J's element-wise stride: the positive step that visits every element in the reported
    /// order, or 0 if there is none.
    #[inline]
    pub fn element_wise_stride(&self) -> usize {
        self.uniform_stride(self.order).map_or(0, |stride| stride.max(0) as usize)
    }

    /// The axes from the largest step to the smallest, with those that never move first.
    pub fn memory_order(&self) -> Dims {
        let mut axes: Dims = (0..self.rank()).collect();
        axes.sort_by_key(|&axis| {
            let still = self.shape[axis] == 1 || self.strides[axis] == 0;
            if still { 0 } else { usize::MAX - self.strides[axis].unsigned_abs() }
        });
        axes
    }

    /// Whether two indices might share a position. Never true of a slice or permutation of a dense layout.
    pub fn may_overlap_itself(&self) -> bool {
        if self.is_dense(self.order) {
            return false;
        }
        let mut reach = 0;
        self.memory_order().into_iter().rev().filter(|&axis| self.shape[axis] > 1).any(|axis| {
            let step = self.strides[axis].unsigned_abs();
            let collides = step <= reach;
            reach += step * (self.shape[axis] - 1);
            collides
        })
    }

    /// The position of the element at `indices`; negative ones count from the end of their axis.
    pub fn position(&self, indices: &[i64]) -> Result<usize> {
        ensure!(
            indices.len() == self.rank(),
            Argument,
            "the index {indices:?} does not fit the shape {:?}: give one index for each axis.",
            self.shape()
        );
        let mut position = self.offset as isize;
        for (axis, &index) in indices.iter().enumerate() {
            position += resolve_index(index, axis, self.shape())? as isize * self.strides[axis];
        }
        Ok(position as usize)
    }
}

/// The product of `shape`, refused if it or the rank is past its limit.
#[inline]
pub fn element_count(shape: &[usize]) -> Result<usize> {
    ensure!(shape.len() <= MAX_RANK, Argument, "rank {} is past the limit of {MAX_RANK} axes.", shape.len());
    // Zero extents are left out, so that the strides of an empty array fit too.
    let product = shape.iter().fold(1usize, |product, &extent| product.saturating_mul(extent.max(1)));
    ensure!(
        product <= isize::MAX as usize / 16,
        Size,
        "the shape {shape:?} has more elements than memory can address."
    );
    Ok(if shape.contains(&0) { 0 } else { product })
}
