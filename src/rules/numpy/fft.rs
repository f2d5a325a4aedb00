//! Fourier transforms: their lengths, axes, scales and types.

use super::types::{fraction_type, promote};
use crate::complex::{ComplexArray, Mixed};
use crate::layout::{Dims, checked_shape, element_count, resolve_axis};
use crate::ops::arrange::{self, part};
use crate::{Array, DType, Order, Result};

/// Which direction is divided by the length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scaling {
    /// The inverse transform.
    Backward,
    /// Both, by its root.
    Ortho,
    /// The forward transform.
    Forward,
}

/// The axes of a transform, as a caller gives them.
#[derive(Clone, Copy, Debug)]
pub enum Along<'a> {
    /// A length, unless it is that of the axis, and the axis.
    One(Option<i64>, i32),
    /// The lengths, of which -1 is that of the axis, and the axes, which are by default the last ones.
    Several(Option<&'a [i64]>, Option<&'a [i64]>),
}

/// The transform along one axis.
#[derive(Clone, Copy)]
struct Step {
    axis: usize,
    len: usize,
    scale: f64,
}

/// At least one step. If the last axis `is_halved`, it holds half a spectrum.
fn steps(shape: &[usize], along: Along<'_>, scaling: Scaling, inverse: bool, is_halved: bool) -> Result<Vec<Step>> {
    let rank = shape.len();
    let (lengths, axes) = match along {
        Along::One(len, axis) => (len.map(|len| vec![len]), vec![axis.into()]),
        Along::Several(lengths, axes) => {
            let last = || Vec::from_iter(-(lengths.map_or(rank, <[i64]>::len) as i64)..0);
            (lengths.map(<[i64]>::to_vec), axes.map_or_else(last, <[i64]>::to_vec))
        }
    };
    ensure!(!axes.is_empty(), Argument, "there is no axis to transform.");
    if let Some(lengths) = &lengths {
        ensure!(lengths.len() == axes.len(), Argument, "the lengths {lengths:?} and the axes {axes:?} do not pair up.");
    }
    let mut padded = Dims::from(shape);
    let step = |(at, &axis): (usize, &i64)| {
        let axis = resolve_axis(axis, rank)?;
        let len = match lengths.as_ref().map(|lengths| lengths[at]) {
            None if is_halved && at + 1 == axes.len() => 2 * (shape[axis] as i64 - 1),
            None => shape[axis] as i64,
            Some(-1) if matches!(along, Along::Several(..)) => shape[axis] as i64,
            Some(len) => len,
        };
        ensure!(
            len > 0,
            Argument,
            "a transform along axis {axis} of {shape:?} cannot have {len} points. Give at least 1."
        );
        padded[axis] = len as usize;
        let scale = match scaling {
            Scaling::Ortho => (len as f64).sqrt().recip(),
            _ if inverse == (scaling == Scaling::Backward) => (len as f64).recip(),
            _ => 1.0,
        };
        Ok(Step { axis, len: len as usize, scale })
    };
    let steps = axes.iter().enumerate().map(step).collect::<Result<Vec<_>>>()?;
    if element_count(&padded)? > element_count(shape)? {
        // The result is at least this large, so a size past the limit is refused before any work.
        drop(Array::unfilled(DType::Float, &padded, Order::C)?);
    }
    Ok(steps)
}

fn part_type(dtype: DType) -> DType {
    promote(fraction_type(dtype), DType::Float)
}

/// `x` cut, or padded with zeros, to `len` along `axis`.
fn resized(x: Mixed, axis: usize, len: usize) -> Result<Mixed> {
    let own = x.shape()[axis];
    if len == own {
        return Ok(x);
    }
    x.moved(|x| {
        if len < own {
            return part(x, axis, 0, len);
        }
        let mut shape = Dims::from(x.shape());
        shape[axis] = len;
        let padded = Array::zeros(x.dtype(), &shape, Order::C)?;
        part(&padded, axis, 0, own)?.store(x)?;
        Ok(padded)
    })
}

fn in_turn<'a>(x: Mixed, mut steps: impl Iterator<Item = &'a Step>, inverse: bool) -> Result<ComplexArray> {
    let dtype = part_type(x.dtype());
    steps.try_fold(x.into_complex(dtype)?, |z, step| {
        resized(Mixed::Complex(z), step.axis, step.len)?
            .into_complex(dtype)?
            .transformed(step.axis, inverse, step.scale)
    })
}

/// The transform of real values, of which the last step keeps half.
fn halved(x: Mixed, steps: &[Step]) -> Result<ComplexArray> {
    let (last, dtype) = (steps[steps.len() - 1], part_type(x.dtype()));
    let lanes = resized(x, last.axis, last.len)?.viewed(|it| it.move_axis(last.axis as i64, -1))?;
    let half = Mixed::Complex(ComplexArray::spectrum_of(lanes.stored(), last.scale, dtype)?);
    let moved_back = half.viewed(|it| it.move_axis(-1, last.axis as i64))?.dense(dtype)?;
    drop(half);
    in_turn(moved_back, steps.iter().rev().skip(1), false)
}

/// The whole transform, or its `inverse`.
pub fn fft(x: Mixed, along: Along<'_>, scaling: Scaling, inverse: bool) -> Result<ComplexArray> {
    let steps = steps(x.shape(), along, scaling, inverse, false)?;
    let last = steps[steps.len() - 1];
    let repeats = (0..steps.len()).any(|at| steps[..at].iter().any(|earlier| earlier.axis == steps[at].axis));
    if matches!(x, Mixed::Real(_)) && last.axis + 1 == x.rank() && !repeats {
        return halved(x, &steps)?.completed(last.len, steps.iter().map(|step| step.axis).collect(), inverse);
    }
    in_turn(x, steps.iter().rev(), inverse)
}

/// Half the transform of real values, or of their `inverse` transform.
pub fn rfft(x: Array, along: Along<'_>, scaling: Scaling, inverse: bool) -> Result<ComplexArray> {
    let steps = steps(x.shape(), along, scaling, inverse, false)?;
    let half = halved(Mixed::Real(x), &steps)?;
    if inverse { half.conj() } else { Ok(half) }
}

/// The real values that are the `inverse` transform, or the forward one, of a symmetric signal given by its half.
pub fn irfft(x: Mixed, along: Along<'_>, scaling: Scaling, inverse: bool) -> Result<Array> {
    let steps = steps(x.shape(), along, scaling, inverse, true)?;
    let (last, others) = (steps[steps.len() - 1], &steps[..steps.len() - 1]);
    let dtype = if others.is_empty() { fraction_type(x.dtype()) } else { part_type(x.dtype()) };
    let z = in_turn(if inverse { x } else { x.conj()? }, others.iter(), true)?;
    let lanes =
        resized(Mixed::Complex(z), last.axis, last.len / 2 + 1)?.viewed(|it| it.move_axis(last.axis as i64, -1))?;
    let signal = lanes.into_complex(part_type(dtype))?.signal(last.len, last.scale)?;
    signal.view(signal.move_axis(-1, last.axis as i64)?)?.dense(dtype, Order::C)
}

/// The frequency of each term of the transform of `n` samples that lie `d` apart, or of its first `half`.
pub fn frequencies(n: i64, d: f64, half: bool) -> Result<Array> {
    ensure!(
        n > 0 && d != 0.0,
        Argument,
        "n is {n} and d is {d}. Give at least one sample, and a spacing that is not 0."
    );
    let unit = (n as f64 * d).recip();
    Array::build(&checked_shape(&[if half { n / 2 + 1 } else { n }])?, Order::C, |out: &mut [f64]| {
        (0..).zip(out).for_each(|(k, out)| *out = (if half || 2 * k < n { k } else { k - n }) as f64 * unit);
        Ok(())
    })
}

/// Rolls each of `axes`, or every axis, by half its length, or `back` by as much.
pub fn shift(x: Mixed, axes: Option<&[i64]>, back: bool) -> Result<Mixed> {
    let all = Vec::from_iter(0..x.rank() as i64);
    axes.unwrap_or(&all).iter().try_fold(x, |x, &axis| {
        let axis = resolve_axis(axis, x.rank())?;
        let len = x.shape()[axis];
        let cut = if back { len / 2 } else { len - len / 2 };
        x.moved(|x| {
            if x.is_empty() || len == 1 {
                return Ok(x.clone());
            }
            let parts = [&part(x, axis, cut, len - cut)?, &part(x, axis, 0, cut)?];
            arrange::concat(&parts, axis as i64, x.dtype(), Order::C)
        })
    })
}
