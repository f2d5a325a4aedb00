//! The activations that a layer applies while its sums are still in the cache.

use crate::simd::{VectorMath, vectorized};
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI};

const BLOCK: usize = 256;

table! {
    /// A function of each output of a layer.
    pub enum FusedActivation {
        /// `x` itself.
        None,
        /// The positive part.
        Relu,
        /// `x` times the normal distribution's probability below it.
        Gelu,
        /// `x * sigmoid(x)`.
        Silu,
        /// The hyperbolic tangent.
        Tanh,
    }
}

/// The normal distribution's probability below each of `x`.
#[inline(always)]
fn below<T: VectorMath>(x: &[T], out: &mut [T]) {
    let (mut scaled, half): (_, T) = ([T::ZERO; BLOCK], 0.5f64.cast());
    scaled.iter_mut().zip(x).for_each(|(scaled, &x)| *scaled = x * FRAC_1_SQRT_2.cast());
    T::erf_all(&scaled[..x.len()], out);
    out.iter_mut().for_each(|out| *out = half + half * *out);
}

impl FusedActivation {
    /// Applies it in place.
    pub fn apply<T: VectorMath>(self, values: &mut [T]) {
        if self == Self::None {
            return;
        }
        let mut gates = [T::ZERO; BLOCK];
        vectorized(
            #[inline(always)]
            || {
                for values in values.chunks_mut(BLOCK) {
                    let gates = &mut gates[..values.len()];
                    match self {
                        Self::Gelu => below(values, gates),
                        Self::Silu => T::sigmoid_all(values, gates),
                        Self::Tanh => T::tanh_all(values, gates),
                        Self::None | Self::Relu => {}
                    }
                    let pairs = values.iter_mut().zip(&*gates);
                    match self {
                        Self::Tanh => pairs.for_each(|(x, &gate)| *x = gate),
                        Self::Relu => pairs.for_each(|(x, _)| *x = if *x < T::ZERO { T::ZERO } else { *x }),
                        // A closed gate stops an infinity too.
                        _ => pairs.for_each(|(x, &gate)| *x = if gate == T::ZERO { gate } else { *x * gate }),
                    }
                }
            },
        );
    }

    /// A new array of `dtype`.
    pub fn of(self, x: &Array, dtype: DType) -> Result<Array> {
        with_float!(dtype, T => by_blocks(x, |x: &[T], _, out| {
            out.copy_from_slice(x);
            self.apply(out);
        }))?
        .cast(dtype)
    }

    /// A new array of `gradient` times the slope at `x`.
    pub fn gradient(self, x: &Array, gradient: &Array) -> Result<Array> {
        with_float!(gradient.dtype(), T => {
            let gradient = &*gradient.values::<T>()?;
            by_blocks(x, |x: &[T], start, out| vectorized(#[inline(always)] || {
                self.slopes(x, out);
                out.iter_mut().zip(&gradient[start..]).for_each(|(out, part)| *out *= part);
            }))
        })
    }

    #[inline(always)]
    fn slopes<T: VectorMath>(self, x: &[T], out: &mut [T]) {
        let lean = |x: T, factor: T| if factor == T::ZERO { factor } else { x * factor };
        match self {
            Self::None => out.fill(T::ONE),
            Self::Relu => out.iter_mut().zip(x).for_each(|(out, &x)| *out = if x > T::ZERO { T::ONE } else { T::ZERO }),
            Self::Tanh => {
                T::tanh_all(x, out);
                out.iter_mut().for_each(|out| *out = T::ONE - *out * *out);
            }
            Self::Silu => {
                T::sigmoid_all(x, out);
                out.iter_mut().zip(x).for_each(|(gate, &x)| *gate = *gate + lean(x, *gate * (T::ONE - *gate)));
            }
            Self::Gelu => {
                let (mut exponents, mut bells) = ([T::ZERO; BLOCK], [T::ZERO; BLOCK]);
                let [half, height]: [T; 2] = [0.5, 0.5 * FRAC_2_SQRT_PI * FRAC_1_SQRT_2].map(f64::cast);
                exponents.iter_mut().zip(x).for_each(|(exponent, &x)| *exponent = -half * x * x);
                T::exp_all(&exponents[..x.len()], &mut bells[..x.len()]);
                below(x, out);
                out.iter_mut().zip(x).zip(&bells).for_each(|((out, &x), &bell)| *out = *out + lean(x, bell * height));
            }
        }
    }
}

fn by_blocks<T: Element>(x: &Array, fill: impl Fn(&[T], usize, &mut [T]) + Sync) -> Result<Array> {
    let values = &*x.values::<T>()?;
    Array::build(x.shape(), Order::C, |out: &mut [T]| {
        threads::for_each_rows(out, 1, 8, |first, out| {
            for (start, out) in (first..).step_by(BLOCK).zip(out.chunks_mut(BLOCK)) {
                fill(&values[start..][..out.len()], start, out);
            }
        });
        Ok(())
    })
}
