//! The functions that a cell's gates apply, and arithmetic on a step's rows.

use crate::simd::VectorMath;

/// A gate's function. Each one's slope follows from its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Gate {
    Tanh,
    Relu,
    Sigmoid,
    HardSigmoid,
    Softsign,
    Softplus,
}

/// Sets each of `out` to `f` of itself and the matching element of `x`.
#[inline(always)]
pub(super) fn update<T: Copy>(out: &mut [T], x: &[T], f: impl Fn(T, T) -> T) {
    out.iter_mut().zip(x).for_each(|(out, &x)| *out = f(*out, x));
}

/// The same with elements of `x` and `y`.
#[inline(always)]
pub(super) fn update_with<T: Copy>(out: &mut [T], x: &[T], y: &[T], f: impl Fn(T, T, T) -> T) {
    out.iter_mut().zip(x).zip(y).for_each(|((out, &x), &y)| *out = f(*out, x, y));
}

pub(super) fn add<T: VectorMath>(out: &mut [T], x: &[T]) {
    update(out, x, |sum, x| sum + x);
}

pub(super) fn add_products<T: VectorMath>(out: &mut [T], x: &[T], y: &[T]) {
    update_with(out, x, y, |sum, x, y| sum + x * y);
}

/// The first `N` stretches of `row`, of `size` elements each.
pub(super) fn parts<const N: usize, T>(row: &[T], size: usize) -> [&[T]; N] {
    std::array::from_fn(|part| &row[part * size..][..size])
}

pub(super) fn parts_mut<const N: usize, T>(mut row: &mut [T], size: usize) -> [&mut [T]; N] {
    std::array::from_fn(|_| row.split_off_mut(..size).expect("a row has all of its parts"))
}

pub(super) fn number<T: VectorMath>(value: f64) -> T {
    T::from_scalar(crate::Scalar::Float(value))
}

impl Gate {
    pub(super) fn apply<T: VectorMath>(self, x: &[T], out: &mut [T]) {
        let size = |x: T| x.larger(-x);
        match self {
            Self::Tanh => T::tanh_all(x, out),
            Self::Sigmoid => T::sigmoid_all(x, out),
            Self::Relu => update(out, x, |_, x| x.larger(T::ZERO)),
            Self::HardSigmoid => update(out, x, |_, x| (x * number(0.2) + number(0.5)).larger(T::ZERO).smaller(T::ONE)),
            Self::Softsign => update(out, x, |_, x| x / (T::ONE + size(x))),
            Self::Softplus => {
                update(out, x, |_, x| x.larger(T::ZERO) + in_double(-size(x), |x| libm::log1p(libm::exp(x))));
            }
        }
    }

    /// Multiplies `gradient` by the slope at which the function gave `y`.
    pub(super) fn pass_back<T: VectorMath>(self, y: &[T], gradient: &mut [T]) {
        let only_if = |holds: bool, g: T| if holds { g } else { T::ZERO };
        match self {
            Self::Tanh => update(gradient, y, |g, y| g * (T::ONE - y * y)),
            Self::Sigmoid => update(gradient, y, |g, y| g * y * (T::ONE - y)),
            Self::Relu => update(gradient, y, |g, y| only_if(y > T::ZERO, g)),
            Self::HardSigmoid => update(gradient, y, |g, y| only_if(y > T::ZERO && y < T::ONE, g * number(0.2))),
            Self::Softsign => update(gradient, y, |g, y| g * (T::ONE - y.larger(-y)) * (T::ONE - y.larger(-y))),
            Self::Softplus => update(gradient, y, |g, y| -g * in_double(-y, libm::expm1)),
        }
    }
}

fn in_double<T: VectorMath>(x: T, f: impl Fn(f64) -> f64) -> T {
    number(f(<f64 as crate::Element>::from_scalar(x.to_scalar())))
}
