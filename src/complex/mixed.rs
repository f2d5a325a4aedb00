//! Arrays that may be real or complex, so that a function is written once for both.

use super::ComplexArray;
use crate::ops::{self, BinaryOp, UnaryOp};
use crate::{Array, DType, Layout, Order, Result};

/// A real array of any type, or a complex one.
#[derive(Clone, Debug)]
pub enum Mixed {
    /// With no imaginary parts.
    Real(Array),
    /// With both parts.
    Complex(ComplexArray),
}

impl Mixed {
    /// `real` itself, or with `imag` a new complex array of its type.
    pub fn from_parts(real: Array, imag: Option<Array>) -> Result<Self> {
        Ok(match imag {
            Some(imag) => Self::Complex(ComplexArray::from_parts(&real, Some(&imag), real.dtype(), Order::C)?),
            None => Self::Real(real),
        })
    }

    /// The real array, or the pairs of the complex one. An axis that counts from the first means the same in both.
    pub fn stored(&self) -> &Array {
        match self {
            Self::Real(x) => x,
            Self::Complex(z) => &z.pairs,
        }
    }

    /// What `change` makes of [`stored`](Self::stored). It must keep the pairs last, and side by side.
    pub fn moved(&self, change: impl FnOnce(&Array) -> Result<Array>) -> Result<Self> {
        let changed = change(self.stored())?;
        Ok(match self {
            Self::Real(_) => Self::Real(changed),
            Self::Complex(_) => Self::Complex(ComplexArray::from_pairs(changed)?),
        })
    }

    /// The type of the elements, or of each of their parts.
    pub fn dtype(&self) -> DType {
        self.stored().dtype()
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[usize] {
        match self {
            Self::Real(x) => x.shape(),
            Self::Complex(z) => z.shape(),
        }
    }

    /// The number of axes.
    pub fn rank(&self) -> usize {
        self.shape().len()
    }

    /// The view of the real parts.
    pub fn real(&self) -> Result<Array> {
        match self {
            Self::Real(x) => Ok(x.clone()),
            Self::Complex(z) => z.part(false),
        }
    }

    /// The view of the imaginary parts, if there are any.
    pub fn imag(&self) -> Result<Option<Array>> {
        match self {
            Self::Real(_) => Ok(None),
            Self::Complex(z) => z.part(true).map(Some),
        }
    }

    /// The view that `change` makes of the layout.
    pub fn viewed(&self, change: impl FnOnce(Layout) -> Result<Layout>) -> Result<Self> {
        Ok(match self {
            Self::Real(x) => Self::Real(x.view(change(x.layout().clone())?)?),
            Self::Complex(z) => Self::Complex(z.rearranged(change)?),
        })
    }

    /// The elements, counted in c order, in `shape`.
    pub fn reshaped(&self, shape: &[usize]) -> Result<Self> {
        self.moved(|x| x.reshaped(&[shape, &x.shape()[self.rank()..]].concat(), Order::C))
    }

    /// These values as `dtype`, side by side in c order: a view if they are so already, else a new array.
    pub fn dense(&self, dtype: DType) -> Result<Self> {
        self.moved(|x| x.dense(dtype, Order::C))
    }

    /// These values as complex ones with parts of `dtype`: a view if they are so already.
    pub fn into_complex(self, dtype: DType) -> Result<ComplexArray> {
        match self {
            Self::Real(x) => ComplexArray::from_parts(&x, None, dtype, Order::C),
            Self::Complex(z) if z.dtype() == dtype => Ok(z),
            Self::Complex(z) => z.copy_as(dtype, Order::C),
        }
    }

    /// The conjugates: a view of a real array.
    pub fn conj(&self) -> Result<Self> {
        match self {
            Self::Real(_) => Ok(self.clone()),
            Self::Complex(z) => z.conj().map(Self::Complex),
        }
    }

    /// The conjugates, with the last two axes exchanged.
    pub fn adjoint(&self) -> Result<Self> {
        self.conj()?.viewed(|layout| layout.swap_axes(-1, -2))
    }

    /// A new array of the magnitudes, as the float type `dtype`.
    pub fn abs(&self, dtype: DType) -> Result<Array> {
        match self {
            Self::Real(x) => ops::unary(UnaryOp::Abs, &x.cast(dtype)?, dtype),
            Self::Complex(_) => self.clone().into_complex(dtype)?.abs(),
        }
    }

    /// Extends a linear function of real arrays.
    pub fn linear(&self, function: &dyn Fn(&Array) -> Result<Array>) -> Result<Self> {
        Self::from_parts(function(&self.real()?)?, self.imag()?.as_ref().map(function).transpose()?)
    }

    /// Extends a function of real arrays that is linear in each of the two.
    pub fn bilinear(&self, other: &Self, product: &dyn Fn(&Array, &Array) -> Result<Array>) -> Result<Self> {
        let (p, r) = (self.real()?, other.real()?);
        let (real, sum) = (product(&p, &r)?, |op, a: &Array, b: &Array| ops::binary(op, a, b, a.dtype()));
        match (self.imag()?, other.imag()?) {
            (None, None) => Ok(Self::Real(real)),
            (Some(q), None) => Self::from_parts(real, Some(product(&q, &r)?)),
            (None, Some(s)) => Self::from_parts(real, Some(product(&p, &s)?)),
            (Some(q), Some(s)) => Self::from_parts(
                sum(BinaryOp::Sub, &real, &product(&q, &s)?)?,
                Some(sum(BinaryOp::Add, &product(&p, &s)?, &product(&q, &r)?)?),
            ),
        }
    }
}
