//! Complex arrays: FLOAT or DOUBLE, with each real part followed in memory by its imaginary part.

mod arithmetic;
mod fft;
mod mixed;
mod plans;
mod real_fft;

pub use arithmetic::ComplexOp;
pub use mixed::Mixed;

use crate::layout::{Dims, Strides, broadcast_shapes};
use crate::{Array, DType, Layout, Order, Result};

/// A complex array. Cloning gives another view of the same elements.
#[derive(Clone, Debug)]
pub struct ComplexArray {
    /// The real array with one more axis, of size 2 and stride 1. It reports the complex array's order.
    pairs: Array,
}

/// The layout of the real parts of `pairs`, or of the imaginary ones.
pub fn part_layout(pairs: &Layout, imaginary: bool) -> Result<Layout> {
    let ([shape @ .., 2], [strides @ .., step]) = (pairs.shape(), pairs.strides()) else {
        fail!(Argument, "the shape {:?} does not end in pairs.", pairs.shape())
    };
    Layout::new(shape, strides, pairs.offset().wrapping_add_signed(if imaginary { *step } else { 0 }), pairs.order())
}

/// The layout of the pairs whose real parts are `real`. It reports the order in which they lie, if they lie in only one.
pub fn pair_layout(real: &Layout) -> Result<Layout> {
    let lies = |order| real.uniform_stride(order) == Some(2);
    let order = match (lies(Order::C), lies(Order::F)) {
        (true, false) => Order::C,
        (false, true) => Order::F,
        _ => real.order(),
    };
    let shape: Dims = real.shape().iter().copied().chain([2]).collect();
    let strides: Strides = real.strides().iter().copied().chain([1]).collect();
    Layout::new(&shape, &strides, real.offset(), order)
}

impl ComplexArray {
    /// The complex array over `pairs`, whose last axis holds the two parts.
    pub fn from_pairs(pairs: Array) -> Result<Self> {
        part_layout(&pairs, false)?;
        ensure!(
            matches!(pairs.dtype(), DType::Float | DType::Double),
            Argument,
            "complex numbers are FLOAT or DOUBLE, not {}.",
            pairs.dtype()
        );
        Ok(Self { pairs })
    }

    /// The real array with one more axis for the two parts.
    pub fn into_pairs(self) -> Array {
        self.pairs
    }

    /// A new array whose elements `fill` writes, as the flat array of their parts in `order`.
    pub(crate) fn over_flat(shape: &[usize], order: Order, fill: impl FnOnce(usize) -> Result<Array>) -> Result<Self> {
        let rank = shape.len();
        ensure!(
            rank < crate::layout::MAX_RANK,
            Argument,
            "rank {rank} is past the limit of a complex array, which is one axis less than a real one's."
        );
        let shape: Dims = shape.iter().copied().chain([2]).collect();
        let layout = Layout::dense_along(&shape, order.axes(rank).chain([rank]), order)?;
        Self::from_pairs(fill(layout.len())?.view(layout)?)
    }

    pub(crate) fn unfilled(dtype: DType, shape: &[usize], order: Order) -> Result<Self> {
        Self::over_flat(shape, order, |len| Array::unfilled(dtype, &[len], Order::C))
    }

    /// A new array of two parts of the same shape; without `imag`, that part is zero.
    pub fn from_parts(real: &Array, imag: Option<&Array>, dtype: DType, order: Order) -> Result<Self> {
        if let Some(imag) = imag {
            ensure!(
                real.shape() == imag.shape(),
                Argument,
                "the real part has the shape {:?} and the imaginary part {:?}. Give both the same shape.",
                real.shape(),
                imag.shape()
            );
        }
        let complex = Self::over_flat(real.shape(), order, |len| Array::zeros(dtype, &[len], Order::C))?;
        complex.part(false)?.store(real)?;
        imag.map_or(Ok(()), |imag| complex.part(true)?.store(imag))?;
        Ok(complex)
    }

    /// The type of each part.
    pub fn dtype(&self) -> DType {
        self.pairs.dtype()
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.pairs.shape()[..self.pairs.rank() - 1]
    }

    /// The order that results computed from this array take.
    pub fn order(&self) -> Order {
        self.pairs.order()
    }

    /// The view of the real parts, or of the imaginary ones.
    pub fn part(&self, imaginary: bool) -> Result<Array> {
        self.pairs.view(part_layout(&self.pairs, imaginary)?)
    }

    /// The view that `change` makes of the layout of the real parts.
    fn rearranged(&self, change: impl FnOnce(Layout) -> Result<Layout>) -> Result<Self> {
        Ok(Self { pairs: self.pairs.view(pair_layout(&change(part_layout(&self.pairs, false)?)?)?)? })
    }

    /// The view of the parts whose c order is that of the elements in `order`.
    pub(crate) fn pairs_in(&self, order: Order) -> Result<Array> {
        if order == Order::C { Ok(self.pairs.clone()) } else { Ok(self.rearranged(|real| Ok(real.transpose()))?.pairs) }
    }

    /// A new array of these values, with parts of `dtype`, in `order`.
    pub fn copy_as(&self, dtype: DType, order: Order) -> Result<Self> {
        let copy = Self::unfilled(dtype, self.shape(), order)?;
        copy.pairs.store(&self.pairs)?;
        Ok(copy)
    }

    /// Sets the elements to those of `source`, broadcast, as if it had been copied first.
    pub fn assign(&self, source: &Self) -> Result<()> {
        self.pairs.store(&source.rearranged(|real| real.broadcast_to(self.shape()))?.pairs)
    }

    /// The views of both arrays in the shape that they broadcast to.
    fn broadcast_with(&self, other: &Self) -> Result<[Self; 2]> {
        let shape = broadcast_shapes(self.shape(), other.shape())?;
        Ok([self.rearranged(|real| real.broadcast_to(&shape))?, other.rearranged(|real| real.broadcast_to(&shape))?])
    }
}
