//! Colour spaces and adjustments. Pixels have three channels, and a hue goes from 0 to 1.

use crate::ops::BinaryOp::{Add, Mul, Sub};
use crate::ops::{ReduceOp, Reduction, binary};
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};
use std::ops;

table! {
    /// What is done to each pixel.
    pub enum ColourMap {
        /// To hue, saturation and value.
        RgbToHsv,
        /// From those.
        HsvToRgb,
        /// To NTSC's luma and chroma.
        RgbToYiq,
        /// From those.
        YiqToRgb,
        /// To PAL's luma and chroma.
        RgbToYuv,
        /// From those.
        YuvToRgb,
        /// To the luma alone, as one channel.
        RgbToGrey,
        /// Turns the hue by an amount.
        Hue,
        /// Multiplies the saturation by an amount, up to 1.
        Saturation,
    }
}

/// A value with its slopes along `N` channels of the pixel that it came from.
#[derive(Clone, Copy)]
struct Sloped<const N: usize> {
    value: f64,
    slopes: [f64; N],
}

impl<const N: usize> Sloped<N> {
    fn constant(value: f64) -> Self {
        Self { value, slopes: [0.0; N] }
    }

    /// `value`, whose slope is `own` in this number and `theirs` in `other`.
    fn joined(self, other: Self, value: f64, own: f64, theirs: f64) -> Self {
        Self { value, slopes: std::array::from_fn(|i| own * self.slopes[i] + theirs * other.slopes[i]) }
    }

    fn linear(self, factor: f64, shift: f64) -> Self {
        Self { value: self.value * factor + shift, slopes: self.slopes.map(|slope| slope * factor) }
    }

    fn wrapped(self, period: f64) -> Self {
        Self { value: self.value - (self.value / period).floor() * period, ..self }
    }

    fn limited(self) -> Self {
        if self.value < 0.0 || self.value > 1.0 { Self::constant(self.value.clamp(0.0, 1.0)) } else { self }
    }

    fn larger(self, other: Self) -> Self {
        if other.value > self.value || other.value.is_nan() { other } else { self }
    }

    fn smaller(self, other: Self) -> Self {
        if other.value < self.value { other } else { self }
    }

    /// The quotient, or 0 where `other` is: grey has no hue, and black no saturation.
    fn over(self, other: Self) -> Self {
        let quotient = self.value / other.value;
        let sloped = self.joined(other, quotient, other.value.recip(), -quotient / other.value);
        if other.value == 0.0 { Self::constant(0.0) } else { sloped }
    }
}

impl<const N: usize> ops::Sub for Sloped<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.joined(other, self.value - other.value, 1.0, -1.0)
    }
}

impl<const N: usize> ops::Mul for Sloped<N> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.joined(other, self.value * other.value, other.value, self.value)
    }
}

type Pixel<const N: usize> = [Sloped<N>; 3];

fn to_hsv<const N: usize>([r, g, b]: Pixel<N>) -> Pixel<N> {
    let value = r.larger(g).larger(b);
    let range = value - r.smaller(g).smaller(b);
    let (lean, sector) = match value.value {
        top if top == r.value => (g - b, 0.0),
        top if top == g.value => (b - r, 2.0),
        _ => (r - g, 4.0),
    };
    [lean.over(range).linear(1.0 / 6.0, sector / 6.0).wrapped(1.0), range.over(value), value]
}

fn from_hsv<const N: usize>([hue, saturation, value]: Pixel<N>) -> Pixel<N> {
    [5.0, 3.0, 1.0].map(|start| {
        let turn = hue.linear(6.0, start).wrapped(6.0);
        value - value * saturation * turn.smaller(turn.linear(-1.0, 4.0)).limited()
    })
}

const LUMA: [f64; 3] = [0.299, 0.587, 0.114];

/// A [`ColourMap`] with the amount that some take.
#[derive(Clone, Copy)]
pub struct Recolouring(pub ColourMap, pub f64);

impl Recolouring {
    /// The channels of the result.
    pub fn channels(self) -> usize {
        if self.0 == ColourMap::RgbToGrey { 1 } else { 3 }
    }

    #[inline]
    fn of<const N: usize>(self, pixel: Pixel<N>) -> Pixel<N> {
        let mix = match self.0 {
            ColourMap::RgbToHsv => return to_hsv(pixel),
            ColourMap::HsvToRgb => return from_hsv(pixel),
            ColourMap::Hue | ColourMap::Saturation => {
                let [hue, saturation, value] = to_hsv(pixel);
                return from_hsv(match self.0 {
                    ColourMap::Hue => [hue.linear(1.0, self.1), saturation, value],
                    _ => [hue, saturation.linear(self.1, 0.0).limited(), value],
                });
            }
            ColourMap::RgbToYiq => [LUMA, [0.59590059, -0.27455667, -0.32134392], [0.2115, -0.52273617, 0.31119955]],
            ColourMap::YiqToRgb => {
                [[1.0, 0.95598634, 0.6208248], [1.0, -0.27201283, -0.64720424], [1.0, -1.10674021, 1.70423049]]
            }
            ColourMap::RgbToYuv => {
                [LUMA, [-0.14714119, -0.2888691, 0.43601035], [0.61497538, -0.51496512, -0.10001026]]
            }
            ColourMap::YuvToRgb => [[1.0, 0.0, 1.13988303], [1.0, -0.394642334, -0.58062185], [1.0, 2.03206185, 0.0]],
            ColourMap::RgbToGrey => [LUMA; 3],
        };
        mix.map(|[a, b, c]| pixel[0].linear(a, 0.0) - pixel[1].linear(-b, 0.0) - pixel[2].linear(-c, 0.0))
    }

    /// A new array of `dtype`.
    pub fn apply(self, x: &Array, dtype: DType) -> Result<Array> {
        let channels = self.channels();
        let shape = [&x.shape()[..x.rank() - 1], &[channels]].concat();
        with_float!(dtype, T => Array::build(&shape, Order::C, |out: &mut [T]| {
            let x = x.values::<T>()?;
            let pixels = x.as_chunks::<3>().0;
            threads::for_each_rows(out, channels, 32, |first, out| {
                for (out, pixel) in out.chunks_exact_mut(channels).zip(&pixels[first..]) {
                    let result = self.of(pixel.map(|value| Sloped::<0>::constant(value.cast())));
                    out.iter_mut().zip(result).for_each(|(out, result)| *out = result.value.cast());
                }
            });
            Ok(())
        }))?
        .cast(dtype)
    }

    /// The gradient for `x`, in DOUBLE.
    pub fn gradient(self, x: &Array, gradient: &Array) -> Result<Array> {
        let (channels, pixels, gradient) = (self.channels(), &*x.values::<f64>()?, &*gradient.values::<f64>()?);
        Array::build(x.shape(), Order::C, |out: &mut [f64]| {
            threads::for_each_rows(out, 3, 96, |first, out| {
                for (pixel, out) in (first..).zip(out.chunks_exact_mut(3)) {
                    let seeded =
                        |i| Sloped { value: pixels[3 * pixel + i], slopes: [0, 1, 2].map(|j| f64::from(i == j)) };
                    let (result, parts) = (self.of([0, 1, 2].map(seeded)), &gradient[pixel * channels..][..channels]);
                    for (i, out) in out.iter_mut().enumerate() {
                        *out = result.iter().zip(parts).map(|(result, part)| result.slopes[i] * part).sum();
                    }
                }
            });
            Ok(())
        })
    }
}

/// A new array of `dtype`, with each channel of each image `factor` times as far from its mean. It is its own gradient.
pub fn stretch_contrast(x: &Array, factor: f64, dtype: DType) -> Result<Array> {
    let wide = with_float!(dtype, T => T::DTYPE);
    let x = &x.cast(wide)?;
    if x.is_empty() {
        return x.copy_as(dtype, Order::C);
    }
    let mean = Reduction::new(ReduceOp::Mean, (x.rank() - 3..x.rank() - 1).collect(), true, wide).of(x)?;
    binary(Add, &binary(Mul, &binary(Sub, x, &mean, wide)?, factor, wide)?, &mean, wide)?.dense(dtype, Order::C)
}
