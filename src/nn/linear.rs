//! A linear layer whose weights were laid out once: in panels of 16 outputs, in their own type or in 8 bits.
#![allow(unsafe_code)]

use super::activation::FusedActivation;
use super::benches::Benches;
use super::output::{Finish, Output};
use super::tile::{self, Ahead, Aligned, Gathered, Panels, Run, whole_rows};
use super::wide::{Wide, row_at};
use crate::layout::Index;
use crate::linalg::{Narrow, streaming};
use crate::simd::{self, VectorMath, prefetch, vectorized};
use crate::walk::threads;
use crate::{Array, DType, Order, Result};
use fearless_simd::{Simd, SimdBase, SimdFloat, dispatch, f32x16};
use std::ops::Range;

const BLOCK: usize = 120;
const DEPTH: usize = 256;
/// Up to so many rows, weights are widened in registers for each row, and not once into the cache.
const FEW: usize = 3;

/// Fetching a panel from memory, which two threads do twice as fast, takes as long as multiplying so many rows.
const FETCHING_ROWS: usize = 40;

/// Prepared weights.
pub struct Layer {
    /// `[panels, inputs, outputs of a panel]`, perhaps with some spare panels.
    pub panels: Array,
    /// `[panels, 2, outputs of a panel]`: what multiplies each output's sum, and what is then added.
    pub affine: Array,
}

impl Layer {
    /// From `[inputs, outputs]` weights, stored as `dtype`: a floating-point type, or BYTE with a scale for each output.
    pub fn new(weights: &Array, bias: Option<&Array>, dtype: DType) -> Result<Self> {
        let (inputs, outputs) = (weights.shape()[0], weights.shape()[1]);
        let (working, width) = if dtype == DType::Double { (dtype, f64::PANEL) } else { (DType::Float, f32::PANEL) };
        let count = outputs.div_ceil(width);
        let (panels, affine) = (
            Array::zeros(dtype, &[with_spare(count, inputs * width * dtype.width()), inputs, width], Order::C)?,
            Array::zeros(working, &[count, 2, width], Order::C)?,
        );
        let (weights, bias) = (weights.transposed(), bias.map(|bias| bias.reshaped(&[outputs], Order::C)).transpose()?);
        let slot = |array: &Array, panel: usize, len: usize| {
            array.view(array.select_along(0, Index::Point(panel as i64))?.narrow(1, 0, len as i64)?)
        };
        for (panel, first) in (0..outputs).step_by(width).enumerate() {
            let len = width.min(outputs - first);
            let of = |array: &Array| array.view(array.narrow(0, first as i64, len as i64)?);
            let mut numbers =
                [vec![1.0; len], bias.as_ref().map_or(Ok(vec![0.0; len]), |bias| of(bias)?.to_vec::<f64>())?].concat();
            let lines =
                if dtype == DType::Byte { quantised(&of(&weights)?, &mut numbers[..len])? } else { of(&weights)? };
            slot(&panels, panel, len)?.assign(&lines.transposed())?;
            slot(&affine, panel, len)?.assign(&Array::from_slice(&numbers, &[2, len])?)?;
        }
        Ok(Self { panels, affine })
    }

    /// A new array of `shape` and `dtype`: `activation(x W + bias)`, and then `finish`. The last axis of `x` is the inputs.
    pub fn apply(
        &self,
        x: &Array,
        shape: &[usize],
        activation: FusedActivation,
        finish: Finish<'_>,
        dtype: DType,
    ) -> Result<Array> {
        let (inputs, count) = (self.panels.shape()[1], x.len() / self.panels.shape()[1]);
        let result = match self.panels.dtype() {
            DType::Double => {
                let panels = &*self.panels.values::<f64>()?;
                self.run::<f64>(x, shape, activation, finish, &|left, team, sums| {
                    let (right, ahead) = pass_of(panels, [inputs, f64::PANEL], team, left.runs[0]);
                    tile::multiply_panels(left, right, sums, left.runs[0].offset == 0, ahead)
                })
            }
            stored => dispatch_type!(stored, N => {
                let panels = &*self.panels.values::<N>()?;
                self.run::<f32>(x, shape, activation, finish, &|left, team, sums| {
                    let (right, ahead) = pass_of(panels, [inputs, f32::PANEL], team, left.runs[0]);
                    if count <= FEW { few_rows(left, count, right, sums) } else { many_rows(left, right, sums, ahead) }
                })
            }; Float => f32, Half => half::f16, Bfloat16 => half::bf16, _ => i8,),
        };
        result?.cast(dtype)
    }

    fn run<T: Wide + VectorMath>(
        &self,
        x: &Array,
        shape: &[usize],
        activation: FusedActivation,
        finish: Finish<'_>,
        multiply: Multiply<'_, T>,
    ) -> Result<Array> {
        let (panels, inputs, outputs) = (self.affine.shape()[0], self.panels.shape()[1], shape[shape.len() - 1]);
        let (count, source, affine) = (x.len() / inputs, &*x.values::<T>()?, &*self.affine.values::<T>()?);
        // A block of rows stays in the second-level cache while the panels pass by.
        let most = ((64 << 10) / inputs / 6 * 6).clamp(48, BLOCK);
        let size = count.div_ceil(count.div_ceil(most).max(1)).next_multiple_of(6).max(6);
        let depth = if count <= FEW { 4 * DEPTH } else { inputs.div_ceil(inputs.div_ceil(DEPTH)) };
        let abreast = if count <= FEW { 1 } else { tile::abreast(count.div_ceil(size) * panels) };
        let teams = panels.div_ceil(abreast);
        let work = |output: &Output<'_, T>, items: Range<usize>, sums: &mut [T]| {
            let (mut rows, mut places) = ([0; BLOCK], [0; BLOCK]);
            for item in items.clone() {
                let (first, panel) = (item / teams * size, item % teams * abreast);
                let (taken, team) = (size.min(count - first), panel..panels.min(panel + abreast));
                if panel == 0 || item == items.start {
                    for i in 0..whole_rows(taken) {
                        (rows[i], places[i]) = ((first + i.min(taken - 1)) * inputs, (first + i) * outputs);
                    }
                }
                let rows = &rows[..whole_rows(taken)];
                for offset in (0..inputs).step_by(depth) {
                    let runs = &[Run { offset, len: depth.min(inputs - offset) }];
                    multiply(Gathered { source, rows, runs, step: 1, per_column: false }, team.clone(), sums);
                }
                for (panel, sums) in team.zip(sums.chunks_mut(rows.len() * T::PANEL)) {
                    let sums = &mut sums[..taken * T::PANEL];
                    scale_and_shift(sums, &affine[2 * panel * T::PANEL..]);
                    activation.apply(sums);
                    // SAFETY: each item has some panels of a block of rows to itself.
                    unsafe {
                        output.write(&places[..taken], panel * T::PANEL..outputs.min((panel + 1) * T::PANEL), sums)
                    };
                }
            }
        };
        let (items, cost) = (count.div_ceil(size) * teams, abreast * (size.min(count) + FETCHING_ROWS) * (inputs + 16));
        Output::build(shape, 1, finish, |output| {
            Benches::lend(items, abreast * size * T::PANEL, |benches| {
                threads::for_each_range(items, cost, &|items| benches.with(|sums| work(output, items, sums)));
            })
        })
    }
}

/// [`tile::multiply_panels`] for one run, given the numbers of the panels. The first run overwrites the sums.
type Multiply<'a, T> = &'a (dyn Fn(Gathered<'_, T>, Range<usize>, &mut [T]) + Sync);

/// The rows that `run` meets in a `team` of panels of this height and width, and those that come next.
fn pass_of<N>(all: &[N], [inputs, width]: [usize; 2], team: Range<usize>, run: Run) -> (Panels<'_, N>, Ahead) {
    let values = &all[(team.start * inputs + run.offset) * width..];
    let right = Panels { values, count: team.len(), step: inputs * width };
    let ahead = right.after(run.len, width, run.offset + run.len == inputs);
    (right, ahead)
}

/// How many panels of so many `bytes` to allocate for `count`. Weights are read much faster from huge pages, so a
/// layer fills its last one if it then grows by no more than a quarter.
fn with_spare(count: usize, bytes: usize) -> usize {
    let filling = count.saturating_mul(bytes).checked_next_multiple_of(2 << 20).map_or(count, |whole| whole / bytes);
    if cfg!(target_os = "linux") && filling - count <= count / 4 { filling } else { count }
}

/// Each line in 8 bits, with its largest magnitude as 127. `scales` gets what undoes that.
fn quantised(lines: &Array, scales: &mut [f64]) -> Result<Array> {
    let (values, len) = (lines.values::<f32>()?, lines.shape()[1]);
    Array::build(lines.shape(), Order::C, |out: &mut [i8]| {
        for ((line, out), scale) in values.chunks_exact(len).zip(out.chunks_exact_mut(len)).zip(scales) {
            let largest = f32::from_bits(line.iter().fold(0, |largest, value| value.abs().to_bits().max(largest)));
            ensure!(largest.is_finite(), Argument, "a weight is {largest}, which 8 bits cannot hold.");
            *scale = f64::from(largest) / 127.0;
            let factor = scale.recip();
            vectorized(
                #[inline(always)]
                || {
                    out.iter_mut()
                        .zip(line)
                        .for_each(|(out, &value)| *out = (f64::from(value) * factor).round_ties_even() as i8)
                },
            );
        }
        Ok(())
    })
}

fn scale_and_shift<T: Wide>(sums: &mut [T], affine: &[T]) {
    dispatch!(simd::level(), simd => {
        let (scales, bias) = (row_at(simd, affine, 0), row_at(simd, affine, T::PANEL));
        for row in sums.chunks_exact_mut(T::PANEL) {
            (row_at(simd, row, 0) * scales + bias).store_slice(row);
        }
    });
}

fn many_rows<N: Narrow>(left: Gathered<'_, f32>, right: Panels<'_, N>, sums: &mut [f32], ahead: Ahead) {
    let (Panels { values, count, step }, Run { offset, len }) = (right, left.runs[0]);
    if N::DTYPE == DType::Float {
        let right = Panels { values: bytemuck::cast_slice(values), count, step };
        return tile::multiply_panels(left, right, sums, offset == 0, ahead);
    }
    let mut wide = Aligned([std::mem::MaybeUninit::<[f32; 16]>::uninit(); tile::ABREAST * DEPTH]);
    let wide = &mut wide.0[..count * len];
    streaming!(simd => for (panel, wide) in wide.chunks_exact_mut(len).enumerate() {
        for (wide, values) in wide.iter_mut().zip(&values[panel * step..].as_chunks::<16>().0[..len]) {
            wide.write(N::widen(simd, values).to_array());
        }
    });
    // SAFETY: the loop above wrote each of these.
    let values = unsafe { std::slice::from_raw_parts(wide.as_ptr().cast::<f32>(), count * len * 16) };
    tile::multiply_panels(left, Panels { values, count, step: len * 16 }, sums, offset == 0, ahead);
}

/// For the first `count` rows, and one panel.
fn few_rows<N: Narrow>(left: Gathered<'_, f32>, count: usize, right: Panels<'_, N>, sums: &mut [f32]) {
    let Run { offset, len } = left.runs[0];
    streaming!(simd => for (row, sum) in left.rows[..count].iter().zip(sums.as_chunks_mut::<16>().0) {
        let total = one_row(simd, &left.source[row + offset..][..len], right.values);
        *sum = (if offset == 0 { total } else { total + f32x16::load_array(simd, *sum) }).to_array();
    });
}

#[inline(always)]
#[allow(clippy::needless_range_loop)] // Constant indices keep the sums in registers.
fn one_row<N: Narrow, S: Simd>(simd: S, x: &[f32], panel: &[N]) -> f32x16<S> {
    let (groups, rest) = x.as_chunks::<4>();
    let (lines, last) = panel[..16 * x.len()].as_chunks::<16>().0.as_chunks::<4>();
    let mut sums = [f32x16::splat(simd, 0.0); 4];
    for (group, lines) in groups.iter().zip(lines) {
        for line in 0..size_of::<N>() {
            prefetch(lines.as_ptr().cast::<u8>().wrapping_add(4096 + 64 * line));
        }
        for i in 0..4 {
            sums[i] = f32x16::splat(simd, group[i]).mul_add(N::widen(simd, &lines[i]), sums[i]);
        }
    }
    for (&weight, line) in rest.iter().zip(last) {
        sums[0] = f32x16::splat(simd, weight).mul_add(N::widen(simd, line), sums[0]);
    }
    (sums[0] + sums[1]) + (sums[2] + sums[3])
}
