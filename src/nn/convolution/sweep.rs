//! One pass of filters over a grid of pixels: forwards, or for the gradient of the filters.
#![allow(unsafe_code)]

use super::panels::Bank;
use crate::buffer::reserve;
use crate::nn::benches::Benches;
use crate::nn::output::Output;
use crate::nn::spatial::{Slide, strided};
use crate::nn::tile::{self, Gathered, Panels, Run, whole_rows};
use crate::nn::wide::{Wide, transpose};
use crate::ops::{ReduceOp, Reduction};
use crate::walk::threads;
use crate::{Array, Order, Result, simd};
use fearless_simd::dispatch;
use std::ops::Range;

/// The most pixels whose sums are kept while a panel passes by.
const BLOCK: usize = 120;
/// The most terms that a tile adds up in registers. So many rows of a panel stay in the first-level cache.
const DEPTH: usize = 256;

/// The runs that the tiles take at a time, and the first of their terms.
type Pass = (Range<usize>, usize);

/// Where each pixel of a grid lies.
#[derive(Clone, Copy)]
pub struct Places {
    pub start: usize,
    /// Along the batch, the depth, the height and the width.
    pub steps: [usize; 4],
}

/// Pixel `p` of the target is a sum over the taps, which lie at fixed offsets from pixel `p` of the source.
pub struct Sweep {
    bank: Bank,
    counts: [usize; 4],
    taps: [usize; 3],
    tap_steps: [usize; 3],
    source: Places,
    target: Places,
}

impl Sweep {
    /// The source has the strides `steps`, and the first tap of the first pixel reads it at `start`.
    pub fn new(bank: Bank, batch: usize, slides: [Slide; 3], steps: [usize; 5], start: usize, target: Places) -> Self {
        // A step that is never taken may be too long to compute.
        let scaled = |axis: usize, count: usize, factor: usize| if count > 1 { steps[axis + 1] * factor } else { 0 };
        let [depth, height, width] = [0, 1, 2].map(|axis| scaled(axis, slides[axis].output, slides[axis].stride));
        Self {
            bank,
            counts: [batch, slides[0].output, slides[1].output, slides[2].output],
            taps: slides.map(|slide| slide.taps),
            tap_steps: [0, 1, 2].map(|axis| scaled(axis, slides[axis].taps, slides[axis].dilation)),
            source: Places { start, steps: [steps[0], depth, height, width] },
            target,
        }
    }

    fn pixels(&self) -> usize {
        self.counts.iter().product()
    }

    fn terms(&self) -> usize {
        self.taps.iter().product::<usize>() * self.bank.inputs
    }

    /// The offset of each term of a sum, in the order of a panel's rows.
    fn term_offsets(&self) -> impl Iterator<Item = usize> {
        let along = move |axis: usize| (0..self.taps[axis]).map(move |tap| tap * self.tap_steps[axis]);
        let taps = along(0).flat_map(move |d| along(1).flat_map(move |h| along(2).map(move |w| d + h + w)));
        taps.flat_map(move |tap| tap..tap + self.bank.inputs)
    }

    /// Visits `pixels` a stretch of a row at a time: with its length, and its places in the source and the target.
    #[inline]
    fn for_each_stretch(&self, pixels: Range<usize>, mut visit: impl FnMut(usize, usize, usize)) {
        let (mut index, mut rest) = ([0; 4], pixels.start);
        for axis in (0..4).rev() {
            (index[axis], rest) = (rest % self.counts[axis], rest / self.counts[axis]);
        }
        let mut left = pixels.len();
        while left > 0 {
            let len = left.min(self.counts[3] - index[3]);
            let at = |places: &Places| places.start + (0..4).map(|it| index[it] * places.steps[it]).sum::<usize>();
            visit(len, at(&self.source), at(&self.target));
            (left, index[3]) = (left - len, 0);
            for axis in (0..3).rev() {
                index[axis] += 1;
                if index[axis] < self.counts[axis] {
                    break;
                }
                index[axis] = 0;
            }
        }
    }

    /// The terms as runs `step` apart, and the passes over them.
    fn passes(&self, step: usize) -> Result<(Vec<Run>, Vec<Pass>)> {
        let depth = self.terms().div_ceil(self.terms().div_ceil(DEPTH).max(1));
        let (mut runs, mut passes) = (Vec::<Run>::new(), Vec::new());
        let (mut first_run, mut first_term) = (0, 0);
        for (term, offset) in self.term_offsets().enumerate() {
            if term == first_term + depth {
                passes.push((first_run..runs.len(), first_term));
                (first_run, first_term) = (runs.len(), term);
            }
            match runs[first_run..].last_mut() {
                Some(run) if run.offset + run.len * step == offset => run.len += 1,
                _ => {
                    reserve(&mut runs, 1)?;
                    runs.push(Run { offset, len: 1 });
                }
            }
        }
        passes.push((first_run..runs.len(), first_term));
        Ok((runs, passes))
    }

    /// Writes every channel of the target's pixels, no two of which may meet.
    pub fn convolve<T: Wide>(&self, source: &[T], packed: &[T], output: &Output<'_, T>) -> Result<()> {
        let (pixels, panels, terms) = (self.pixels(), self.bank.panels::<T>(), self.terms());
        let step = if self.bank.inputs == 1 { self.tap_steps[2] } else { 1 };
        let (runs, passes) = self.passes(step)?;
        let size = pixels.div_ceil(pixels.div_ceil(BLOCK)).next_multiple_of(6);
        let abreast = self.bank.abreast::<T>(pixels.div_ceil(size));
        let (teams, step_of_panels) = (panels / abreast, terms * T::PANEL);
        let work = |items: Range<usize>, sums: &mut [T]| {
            let (mut rows, mut places, mut count) = ([0; BLOCK], [0; BLOCK], 0);
            for item in items.clone() {
                let (first, number) = (item / teams * size, item % teams * abreast);
                if number == 0 || item == items.start {
                    count = 0;
                    self.for_each_stretch(first..pixels.min(first + size), |len, source, target| {
                        for i in 0..len {
                            rows[count + i] = source + i * self.source.steps[3];
                            places[count + i] = target + i * self.target.steps[3];
                        }
                        count += len;
                    });
                    rows[count..whole_rows(count)].fill(0);
                }
                let (panel, rows) = (self.bank.panel::<T>(number), &rows[..whole_rows(count)]);
                let (source, per_column) = (&source[panel.first_input..], self.bank.is_depthwise);
                for (pass, (part, term)) in passes.iter().enumerate() {
                    let left = Gathered { source, rows, runs: &runs[part.clone()], step, per_column };
                    let values = &packed[(number * terms + term) * T::PANEL..];
                    let right = Panels { values, count: abreast, step: step_of_panels };
                    let end = passes.get(pass + 1).map_or(terms, |next| next.1);
                    tile::multiply_panels(
                        left,
                        right,
                        sums,
                        *term == 0,
                        right.after(end - term, T::PANEL, end == terms),
                    );
                }
                for (number, sums) in (number..number + abreast).zip(sums.chunks(rows.len() * T::PANEL)) {
                    // SAFETY: each item has some panels of a block of pixels to itself.
                    unsafe { output.write(&places[..count], self.bank.panel::<T>(number).outputs(), sums) };
                }
            }
        };
        let items = pixels.div_ceil(size) * teams;
        Benches::lend(items, abreast * size * T::PANEL, |benches| {
            threads::for_each_range(items, abreast * size * (terms + 16), &|items| {
                benches.with(|sums| work(items, sums))
            });
        })
    }

    /// The panels of the filters' gradient, from the target's, whose channels lie `channel_step` apart.
    pub fn correlate<T: Wide>(&self, source: &[T], gradient: &[T], channel_step: usize) -> Result<Array> {
        let (pixels, panels, terms) = (self.pixels(), self.bank.panels::<T>(), self.terms());
        let mut rows = Vec::new();
        reserve(&mut rows, whole_rows(terms))?;
        rows.extend(self.term_offsets());
        rows.resize(whole_rows(terms), 0);
        // The shape alone decides the slices, so that the thread count cannot change the order of the sums.
        let size = pixels.div_ceil((32 / panels).min(pixels / (4 * DEPTH)).max(1));
        let slices = pixels.div_ceil(size);
        let partial = Array::build(&[slices, panels, rows.len(), T::PANEL], Order::C, |partial: &mut [T]| {
            let abreast = self.bank.abreast::<T>(slices);
            let (len, teams) = (abreast * rows.len() * T::PANEL, panels / abreast);
            let work = |first_item: usize, partial: &mut [T], factors: &mut [T]| {
                let mut runs = Vec::with_capacity(DEPTH);
                for (item, sums) in (first_item..).zip(partial.chunks_exact_mut(len)) {
                    let (start, number) = (item / teams * size, item % teams * abreast);
                    let (end, panel) = (pixels.min(start + size), self.bank.panel::<T>(number));
                    for first in (start..end).step_by(DEPTH) {
                        runs.clear();
                        let mut filled = 0;
                        self.for_each_stretch(first..end.min(first + DEPTH), |len, offset, target| {
                            runs.push(Run { offset, len });
                            for (i, factors) in factors.chunks_exact_mut(DEPTH * T::PANEL).enumerate() {
                                let panel = self.bank.panel::<T>(number + i);
                                let rows = &mut factors[filled * T::PANEL..][..len * T::PANEL];
                                let parts = &gradient[target + panel.first_output * channel_step..];
                                gather(parts, [self.target.steps[3], channel_step], panel.width, rows);
                            }
                            filled += len;
                        });
                        let (source, per_column) = (&source[panel.first_input..], self.bank.is_depthwise);
                        let left =
                            Gathered { source, rows: &rows, runs: &runs, step: self.source.steps[3], per_column };
                        let right = Panels { values: factors, count: abreast, step: DEPTH * T::PANEL };
                        tile::multiply_panels(left, right, sums, first == start, right.after(0, 0, false));
                    }
                }
            };
            Benches::lend(slices * teams, abreast * DEPTH * T::PANEL, |benches| {
                threads::for_each_rows(partial, len, abreast * size * (terms + 16), |first_item, partial| {
                    benches.with(|factors: &mut [T]| {
                        // The columns past a ragged panel are multiplied too, and old bits might be slow subnormals.
                        if !self.bank.outputs.is_multiple_of(T::PANEL) {
                            factors.fill(T::ZERO);
                        }
                        work(first_item, partial, factors)
                    });
                });
            })
        })?;
        let sum = Reduction::new(ReduceOp::Sum, [0].into_iter().collect(), true, T::DTYPE);
        let total = if slices > 1 { sum.of(&partial)? } else { partial };
        strided(&total, 2, 0, terms, 1)?.reshaped(&self.bank.packed_shape::<T>(&self.taps), Order::C)
    }
}

/// Fills the first `width` columns of the rows of a panel. One of the two steps is 1.
#[inline]
fn gather<T: Wide>(source: &[T], [row_step, column_step]: [usize; 2], width: usize, rows: &mut [T]) {
    if column_step != 1 {
        let sizes = [width, rows.len() / T::PANEL];
        return dispatch!(simd::level(), simd => transpose(simd, sizes, (source, column_step), (rows, T::PANEL)));
    }
    for (i, row) in rows.chunks_exact_mut(T::PANEL).enumerate() {
        if width == T::PANEL {
            row.copy_from_slice(&source[i * row_step..][..T::PANEL]);
        } else {
            row[..width].copy_from_slice(&source[i * row_step..][..width]);
        }
    }
}
