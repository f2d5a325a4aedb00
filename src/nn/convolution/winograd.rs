//! Winograd's minimal filtering for prepared 3 x 3 filters in FLOAT.
//!
//! A patch of `N` x `N` inputs gives `N - 2` squared outputs for `N` squared multiplications, not 9 for each.
#![allow(unsafe_code)]

use super::panels::{Bank, pack};
use crate::nn::benches::Benches;
use crate::nn::output::Output;
use crate::nn::spatial::Window;
use crate::nn::tile::{self, Gathered, Panels, Run, whole_rows};
use crate::nn::wide::Wide;
use crate::walk::threads;
use crate::{Array, Order, Result, simd};
use fearless_simd::{Simd, SimdBase, SimdFloat, dispatch, f32x16};

const PANEL: usize = <f32 as Wide>::PANEL;
/// The most patches that one panel multiplies at a time.
const BLOCK: usize = 30;
/// The transformed input is made and used up in parts of about this many elements.
const PART: usize = 1 << 19;

/// The side of the patches for filters that move one pixel at a time, if this way is the faster.
pub fn side(filters: &[usize]) -> Option<usize> {
    let &[1, 1, 3, 3, inputs, outputs] = filters else { return None };
    // Larger patches make the filters four times as large, and reading them then takes longer than multiplying.
    let side = if inputs * outputs <= 128 * 128 { 6 } else { 4 };
    (inputs.is_multiple_of(PANEL) && inputs.min(outputs) >= 32).then_some(side)
}

/// The panels of the transformed filters.
pub fn prepare(filters: &Array, side: usize) -> Result<Array> {
    const SIXTH: f64 = 1.0 / 6.0;
    let points: &[[f64; 3]] = match side {
        4 => &[[1.0, 0.0, 0.0], [0.5, 0.5, 0.5], [0.5, -0.5, 0.5], [0.0, 0.0, 1.0]],
        _ => &[
            [0.25, 0.0, 0.0],
            [-SIXTH, -SIXTH, -SIXTH],
            [-SIXTH, SIXTH, -SIXTH],
            [SIXTH / 4.0, SIXTH / 2.0, SIXTH],
            [SIXTH / 4.0, -SIXTH / 2.0, SIXTH],
            [0.0, 0.0, 1.0],
        ],
    };
    let (taps, pairs) = (filters.values::<f32>()?, filters.len() / 9);
    let taps = &*taps;
    let shape = [1, 1, side, side, filters.shape()[4], filters.shape()[5]];
    pack::<f32>(&Array::build(&shape, Order::C, |out: &mut [f32]| {
        threads::for_each_chunk(out, pairs, |place, out| {
            let weights: [f64; 9] =
                std::array::from_fn(|it| points[place / side][it / 3] * points[place % side][it % 3]);
            for (pair, value) in out.iter_mut().enumerate() {
                *value = (0..9).map(|tap| weights[tap] * f64::from(taps[tap * pairs + pair])).sum::<f64>() as f32;
            }
        });
        Ok(())
    })?)
}

/// Convolves `x`, which is dense with its channels last. `steps` are the strides of the output's volume.
pub fn convolve<const N: usize>(
    x: &[f32],
    packed: &[f32],
    bank: Bank,
    window: &Window,
    steps: [usize; 5],
    output: &Output<'_, f32>,
) -> Result<()> {
    let [_, down, across] = window.slides;
    let (side, channels, panels) = (N - 2, bank.inputs, bank.panels::<f32>());
    let (high, wide, image) = (down.output.div_ceil(side), across.output.div_ceil(side), down.input * across.input);
    let corner = |patch: usize| (patch / (high * wide), patch / wide % high * side, patch % wide * side);
    let patches = x.len() / (image * channels) * high * wide;
    // One more line keeps the rows of a tile out of one set of the cache.
    let row = N * N * channels + PANEL;
    let part = patches.div_ceil(patches.div_ceil((PART / row).max(2 * BLOCK)));
    let mut memory = Array::unfilled(crate::DType::Float, &[part, row], Order::C)?;
    for start in (0..patches).step_by(part) {
        let count = part.min(patches - start);
        let spread = &mut memory.storage_mut::<f32>()[..count * row];
        threads::for_each_rows(spread, row, 4 * row, |first, rows| {
            for (patch, row) in (start + first..).zip(rows.chunks_exact_mut(row)) {
                let (number, top, left) = corner(patch);
                let mut pixels = [[None; N]; N];
                for (i, j) in (0..N * N).map(|place| (place / N, place % N)) {
                    let (h, w) = ((top + i).wrapping_sub(down.before), (left + j).wrapping_sub(across.before));
                    let pixel = || &x[(number * image + h * across.input + w) * channels..][..channels];
                    pixels[i][j] = (h < down.input && w < across.input).then(pixel);
                }
                dispatch!(simd::level(), simd => spread_patch(simd, &pixels, channels, row));
            }
        });
        let (source, size) = (&*spread, count.div_ceil(count.div_ceil(BLOCK)).next_multiple_of(2));
        let abreast = bank.abreast::<f32>(count.div_ceil(size));
        let teams = panels / abreast;
        // One more line keeps the places of a patch out of one set of the cache.
        let plane = (abreast * whole_rows(size) + 1) * PANEL;
        let work = |items: std::ops::Range<usize>, products: &mut [f32]| {
            let mut sums = tile::Aligned([0.0; 16 * PANEL]);
            for item in items {
                let (first, number) = (item / teams * size, item % teams * abreast);
                let taken = size.min(count - first);
                let rows: [usize; BLOCK] = std::array::from_fn(|i| (first + i.min(taken - 1)) * row);
                for (place, products) in products.chunks_exact_mut(plane).enumerate() {
                    let (rows, runs) = (&rows[..whole_rows(taken)], &[Run { offset: place * channels, len: channels }]);
                    let values = &packed[(number * N * N + place) * channels * PANEL..];
                    let right = Panels { values, count: abreast, step: N * N * channels * PANEL };
                    let left = Gathered { source, rows, runs, step: 1, per_column: false };
                    tile::multiply_panels(
                        left,
                        right,
                        products,
                        true,
                        right.after(channels, PANEL, place + 1 == N * N),
                    );
                }
                for patch in 0..taken {
                    let (image, top, left) = corner(start + first + patch);
                    let kept = [side.min(down.output - top), side.min(across.output - left)];
                    let mut pixels = [0; 16];
                    for i in 0..kept[0] {
                        for j in 0..kept[1] {
                            pixels[i * kept[1] + j] = image * steps[0] + (top + i) * steps[2] + (left + j) * steps[3];
                        }
                    }
                    for i in 0..abreast {
                        let (products, first) =
                            (&products[(i * whole_rows(taken) + patch) * PANEL..], (number + i) * PANEL);
                        dispatch!(simd::level(), simd => collect_patch::<_, N>(simd, products, plane, kept, &mut sums.0));
                        // SAFETY: each item has some panels of some patches to itself, and patches share no output.
                        unsafe {
                            output.write(&pixels[..kept[0] * kept[1]], first..bank.outputs.min(first + PANEL), &sums.0)
                        };
                    }
                }
            }
        };
        let items = count.div_ceil(size) * teams;
        Benches::lend(items, N * N * plane, |benches| {
            threads::for_each_range(items, abreast * size * row, &|items| {
                benches.with(|products| work(items, products))
            });
        })?;
    }
    Ok(())
}

/// Transforms a patch, whose pixels in the padding are `None`, into `out`: all channels for one place after another.
#[inline(always)]
#[allow(clippy::needless_range_loop)] // Plain loops are unrolled, and keep the vectors' instruction set.
fn spread_patch<S: Simd, const N: usize>(simd: S, pixels: &[[Option<&[f32]>; N]; N], channels: usize, out: &mut [f32]) {
    let zero = f32x16::splat(simd, 0.0);
    let mut columns = [[zero; 6]; N];
    for channel in (0..channels).step_by(PANEL) {
        for j in 0..N {
            let mut column = [zero; 6];
            for i in 0..N {
                if let Some(pixel) = pixels[i][j] {
                    column[i] = f32x16::from_slice(simd, &pixel[channel..channel + PANEL]);
                }
            }
            columns[j] = spread_line::<S, N>(column);
        }
        for i in 0..N {
            let mut line = [zero; 6];
            for j in 0..N {
                line[j] = columns[j][i];
            }
            let line = spread_line::<S, N>(line);
            for j in 0..N {
                line[j].store_slice(&mut out[(i * N + j) * channels + channel..][..PANEL]);
            }
        }
    }
}

/// The first `kept` rows and columns of a patch's outputs, from its products, which lie `plane` apart.
#[inline(always)]
#[allow(clippy::needless_range_loop)] // As above.
fn collect_patch<S: Simd, const N: usize>(simd: S, products: &[f32], plane: usize, kept: [usize; 2], out: &mut [f32]) {
    let zero = f32x16::splat(simd, 0.0);
    let mut columns = [[zero; 4]; N];
    for j in 0..N {
        let mut column = [zero; 6];
        for i in 0..N {
            column[i] = f32x16::from_slice(simd, &products[(i * N + j) * plane..][..PANEL]);
        }
        columns[j] = collect_line::<S, N>(column);
    }
    for i in 0..kept[0] {
        let mut line = [zero; 6];
        for j in 0..N {
            line[j] = columns[j][i];
        }
        let line = collect_line::<S, N>(line);
        for j in 0..N - 2 {
            if j < kept[1] {
                line[j].store_slice(&mut out[(i * kept[1] + j) * PANEL..][..PANEL]);
            }
        }
    }
}

/// A line of inputs at the points 0, 1, -1, and for `N` = 6 also 2 and -2, and then infinity.
#[inline(always)]
fn spread_line<S: Simd, const N: usize>([a, b, c, d, e, f]: [f32x16<S>; 6]) -> [f32x16<S>; 6] {
    if N == 4 {
        return [a - c, b + c, c - b, b - d, e, f];
    }
    let (even, odd, far_even, far_odd) = (c.mul_add(-4.0, e), b.mul_add(-4.0, d), e - c, d - b);
    [
        (a - c).mul_add(4.0, far_even),
        even + odd,
        even - odd,
        far_odd.mul_add(2.0, far_even),
        far_odd.mul_add(-2.0, far_even),
        far_odd.mul_add(-4.0, f - d),
    ]
}

/// A line of outputs from the products at those points.
#[inline(always)]
fn collect_line<S: Simd, const N: usize>([a, b, c, d, e, f]: [f32x16<S>; 6]) -> [f32x16<S>; 4] {
    let (even, odd, far_even, far_odd) = (b + c, b - c, d + e, d - e);
    if N == 4 {
        return [a + even, odd - d, e, f];
    }
    [a + even + far_even, far_odd.mul_add(2.0, odd), far_even.mul_add(4.0, even), far_odd.mul_add(8.0, odd) + f]
}
