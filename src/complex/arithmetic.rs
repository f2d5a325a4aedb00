//! Element-wise functions of complex numbers.

use super::ComplexArray;
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};
use bytemuck::cast_slice;
use tadpole_fft::{Complex, Float};

table! {
    /// Arithmetic on two complex arrays.
    pub enum ComplexOp {
        /// The sum.
        Add,
        /// The first less the second.
        Sub,
        /// The product.
        Mul,
        /// The first over the second.
        Div,
    }
}

/// The cost of a call into the maths library, in additions.
const FUNCTION_COST: usize = 32;

/// Smith's method: dividing through by the larger part keeps the squares from overflowing.
#[inline(always)]
fn divide<T: Float>(a: Complex<T>, b: Complex<T>) -> Complex<T> {
    if b.re.is_zero() && b.im.is_zero() {
        Complex::new(a.re / b.re.abs(), a.im / b.im.abs())
    } else if b.re.abs() >= b.im.abs() {
        let ratio = b.im / b.re;
        let scale = b.re + b.im * ratio;
        Complex::new((a.re + a.im * ratio) / scale, (a.im - a.re * ratio) / scale)
    } else {
        let ratio = b.re / b.im;
        let scale = b.im + b.re * ratio;
        Complex::new((a.re * ratio + a.im) / scale, (a.im * ratio - a.re) / scale)
    }
}

/// With the special values of C99's `cexp`, which NumPy follows.
fn exponential<T: Float>(z: Complex<T>) -> Complex<T> {
    let size = z.re.exp();
    if z.im.is_zero() {
        return Complex::new(size, z.im);
    }
    if z.re.is_infinite() && !z.im.is_finite() {
        return Complex::new(size, if size.is_zero() { size } else { T::nan() });
    }
    let (sin, cos) = z.im.sin_cos();
    if size.is_infinite() && z.re.is_finite() {
        // A small sine or cosine may bring the product back into range.
        let root = (z.re / (T::one() + T::one())).exp();
        return Complex::new(root * cos * root, root * sin * root);
    }
    Complex::new(size * cos, size * sin)
}

/// The root whose real part is not negative, with the special values of C99's `csqrt`.
fn square_root(z: Complex<f64>) -> Complex<f64> {
    let largest = z.re.abs().max(z.im.abs());
    if z.im.is_infinite() || (z.re == 0.0 && z.im == 0.0) {
        return Complex::new(z.im.abs(), z.im);
    }
    // An even power of two keeps the sum below in range.
    let scale = if largest > 1e300 {
        0.5
    } else if largest < 1e-300 {
        f64::from(1 << 30)
    } else {
        1.0
    };
    let (re, im) = (z.re * scale * scale, z.im * scale * scale);
    let larger = ((re.abs() + re.hypot(im)) / 2.0).sqrt() / scale;
    let smaller = z.im / (2.0 * larger);
    if z.re >= 0.0 { Complex::new(larger, smaller) } else { Complex::new(smaller.abs(), larger.copysign(z.im)) }
}

/// The logarithm whose imaginary part is from -pi to pi.
fn logarithm(z: Complex<f64>) -> Complex<f64> {
    let (size, larger, smaller) = (z.re.hypot(z.im), z.re.abs().max(z.im.abs()), z.re.abs().min(z.im.abs()));
    let real = if (0.7..1.5).contains(&size) {
        ((larger - 1.0) * (larger + 1.0) + smaller * smaller).ln_1p() / 2.0
    } else if size.is_infinite() || size < f64::MIN_POSITIVE {
        let scale = if size > 1.0 { 0.5 } else { (1u64 << 60) as f64 };
        (z.re * scale).hypot(z.im * scale).ln() - scale.ln()
    } else {
        size.ln()
    };
    Complex::new(real, z.im.atan2(z.re))
}

/// A new array of `shape` in `order`, of `function` on each of the pairs, which are in that order.
fn map<T: Element, U: bytemuck::Pod + Send>(
    pairs: &Array,
    shape: &[usize],
    order: Order,
    function: impl Fn(Complex<T>) -> U + Sync,
) -> Result<Array> {
    let values = pairs.values::<T>()?;
    let values: &[Complex<T>] = cast_slice(&values);
    Array::build(shape, order, |out: &mut [T]| {
        threads::for_each_rows(bytemuck::cast_slice_mut(out), 1, FUNCTION_COST, |first, out: &mut [U]| {
            out.iter_mut().zip(&values[first..]).for_each(|(out, &z)| *out = function(z));
        });
        Ok(())
    })
}

/// A new flat array of `len` parts, of `op` on each two pairs. `right` may be one pair that stands for all.
fn zip<T: Element + Float>(op: ComplexOp, left: &Array, right: &Array, len: usize) -> Result<Array> {
    #[inline(always)]
    fn each<Z: Copy>(out: &mut [Z], left: &[Z], right: &[Z], function: impl Fn(Z, Z) -> Z) {
        match right {
            &[only] => out.iter_mut().zip(left).for_each(|(out, &a)| *out = function(a, only)),
            _ => out.iter_mut().zip(left).zip(right).for_each(|((out, &a), &b)| *out = function(a, b)),
        }
    }
    let (left, right) = (left.values::<T>()?, right.values::<T>()?);
    let (left, right): (&[Complex<T>], &[Complex<T>]) = (cast_slice(&left), cast_slice(&right));
    Array::build(&[len], Order::C, |out: &mut [T]| {
        threads::for_each_rows(bytemuck::cast_slice_mut(out), 1, 4, |first, out| {
            let (left, right) = (&left[first..], if right.len() == 1 { right } else { &right[first..] });
            vectorized(
                #[inline(always)]
                || match op {
                    ComplexOp::Add => each(out, left, right, |a, b| a + b),
                    ComplexOp::Sub => each(out, left, right, |a, b| a - b),
                    ComplexOp::Mul => each(out, left, right, |a, b| a * b),
                    ComplexOp::Div => each(out, left, right, divide),
                },
            );
        });
        Ok(())
    })
}

impl ComplexArray {
    /// A new array of `op` on each two elements, broadcasting. It has parts of `dtype`, and this array's order.
    pub fn binary(&self, op: ComplexOp, other: &Self, dtype: DType) -> Result<Self> {
        let ([left, right], order) = (self.broadcast_with(other)?, self.order());
        let right = if other.pairs.len() == 2 { other } else { &right }.pairs_in(order)?;
        Self::over_flat(
            left.shape(),
            order,
            |len| with_float!(dtype, T => zip::<T>(op, &left.pairs_in(order)?, &right, len)),
        )
    }

    /// A new array of the conjugates.
    pub fn conj(&self) -> Result<Self> {
        let pairs = self.pairs_in(self.order())?;
        Self::over_flat(
            self.shape(),
            self.order(),
            |len| with_float!(self.dtype(), T => map(&pairs, &[len], Order::C, |z: Complex<T>| z.conj())),
        )
    }

    /// A new array of e to the power of each element.
    pub fn exp(&self) -> Result<Self> {
        let pairs = self.pairs_in(self.order())?;
        Self::over_flat(
            self.shape(),
            self.order(),
            |len| with_float!(self.dtype(), T => map(&pairs, &[len], Order::C, exponential::<T>)),
        )
    }

    /// A new array of the square roots.
    pub fn sqrt(&self) -> Result<Self> {
        self.in_double(square_root)
    }

    /// A new array of the natural logarithms.
    pub fn log(&self) -> Result<Self> {
        self.in_double(logarithm)
    }

    fn in_double(&self, function: fn(Complex<f64>) -> Complex<f64>) -> Result<Self> {
        let pairs = self.pairs_in(self.order())?;
        Self::over_flat(self.shape(), self.order(), |len| map(&pairs, &[len], Order::C, function)?.cast(self.dtype()))
    }

    /// A new real array of the magnitudes.
    pub fn abs(&self) -> Result<Array> {
        let pairs = self.pairs_in(self.order())?;
        with_float!(self.dtype(), T => map(&pairs, self.shape(), self.order(), |z: Complex<T>| z.re.hypot(z.im)))
    }

    /// A new real array of the angles, from -pi to pi.
    pub fn angle(&self) -> Result<Array> {
        let pairs = self.pairs_in(self.order())?;
        with_float!(self.dtype(), T => map(&pairs, self.shape(), self.order(), |z: Complex<T>| z.im.atan2(z.re)))
    }
}
