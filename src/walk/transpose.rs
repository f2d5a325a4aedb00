//! Copying an operand whose fastest axis is not the target's, in tiles that use whole cache lines.
#![allow(unsafe_code)]

use super::operand::{self, Operand, STREAMED_BYTES};
use super::route::{Axis, Route};
use super::threads;
use std::mem::MaybeUninit;

const TILE: usize = 64;
const TILE_ELEMENTS: usize = TILE * TILE;

impl Operand {
    /// The axis along which the elements lie closest, if that is not the one being run along.
    pub(super) fn crossing_axis(&self) -> Option<usize> {
        let moving = self.route.axes.iter().enumerate().filter(|(_, axis)| axis.stride != 0);
        let (closest, _) = moving.min_by_key(|(_, axis)| axis.stride.unsigned_abs())?;
        (closest != 0 && self.route.run_stride() != 0).then_some(closest)
    }

    /// Copies every element to the gapless `target`.
    ///
    /// # Safety
    /// `target` is the same shape along the same axes, writable, contiguous and apart from this array.
    pub(super) unsafe fn copy_in_tiles(&self, crossing: usize, target: &Operand) {
        let (mut from, mut to) = (self.route.clone(), self.route.clone());
        let mut step = 1;
        for axis in &mut to.axes {
            axis.stride = step;
            step *= axis.extent as isize;
        }
        // A tile's rows are those of the target; what is left of each route numbers the planes.
        let (rows, columns, target_rows) = (from.axes[crossing], from.axes[0], to.axes[crossing].stride);
        for Route { axes } in [&mut from, &mut to] {
            axes[crossing].extent = 1;
            axes[0].extent = 1;
        }
        let planes: usize = from.axes.iter().map(|axis| axis.extent).product();
        let tile_rows = TILE.max(TILE_ELEMENTS / columns.extent).min(rows.extent);
        let tile_columns = (TILE_ELEMENTS / tile_rows).min(columns.extent);
        let (down, across) = (rows.extent.div_ceil(tile_rows), columns.extent.div_ceil(tile_columns));
        let streams = step as usize * self.width >= STREAMED_BYTES && tile_columns * self.width >= 128;
        threads::for_each_range(planes * down * across, 2 * tile_rows * tile_columns, &|tiles| {
            for tile in tiles {
                let (plane, row, column) =
                    (tile / across / down, tile / across % down * tile_rows, tile % across * tile_columns);
                let source = from.position(plane) + row as isize * rows.stride + column as isize * columns.stride;
                let sink = to.position(plane) + row as isize * target_rows + column as isize;
                let rows = Axis { extent: tile_rows.min(rows.extent - row), ..rows };
                let columns = Axis { extent: tile_columns.min(columns.extent - column), ..columns };
                let (this, target) = (self, target);
                with_width!(this.width, T => {
                    // SAFETY: the tile lies inside both arrays, and no two tiles share a target element.
                    unsafe {
                        let (from, to) = (this.origin.cast::<T>().offset(source), target.origin.cast::<T>().offset(sink));
                        if streams { stream_tile(from, rows, columns, to, target_rows) } else { copy_tile(from, rows, columns, to, target_rows) }
                    }
                });
            }
            if streams {
                operand::finish_streaming();
            }
        });
    }
}

/// Turns the tile in the cache, and writes it past the cache.
///
/// # Safety
/// As for [`copy_tile`].
unsafe fn stream_tile<T: Copy>(from: *const T, rows: Axis, columns: Axis, to: *mut T, target_rows: isize) {
    let mut turned = [MaybeUninit::<T>::uninit(); TILE_ELEMENTS];
    let (turned, width) = (turned.as_mut_ptr().cast::<T>(), columns.extent);
    // SAFETY: the caller's promise, and `turned` has room for any tile.
    unsafe {
        copy_tile(from, rows, columns, turned, width as isize);
        for row in 0..rows.extent {
            operand::stream(
                turned.add(row * width).cast(),
                to.offset(row as isize * target_rows).cast(),
                width * size_of::<T>(),
            );
        }
    }
}

/// # Safety
/// The tile, of at most `TILE_ELEMENTS`, is readable at `from` and writable at `to`.
#[inline(never)]
unsafe fn copy_tile<T: Copy>(from: *const T, rows: Axis, columns: Axis, to: *mut T, target_rows: isize) {
    // Columns a power of two apart fall in one cache set, so bring them side by side first.
    let mut staged = [MaybeUninit::<T>::uninit(); TILE_ELEMENTS];
    let (mut from, mut columns) = (from, columns);
    // SAFETY: every address is that of an element of the tile, in the source, the stage or the target.
    unsafe {
        if rows.stride == 1 && rows.extent >= 16 && columns.extent > 4 && columns.stride.unsigned_abs() > 2 * TILE {
            let stage = staged.as_mut_ptr().cast::<T>();
            for column in 0..columns.extent {
                from.offset(column as isize * columns.stride)
                    .copy_to_nonoverlapping(stage.add(column * rows.extent), rows.extent);
            }
            (from, columns.stride) = (stage, rows.extent as isize);
        }
        #[cfg(target_arch = "x86_64")]
        if size_of::<T>() == 4
            && rows.stride == 1
            && rows.extent.is_multiple_of(4)
            && columns.extent.is_multiple_of(8)
            && crate::simd::level().as_avx2().is_some()
        {
            return transpose_in_eights(from.cast(), rows.extent, columns, to.cast(), target_rows);
        }
        let source =
            |row: usize, column: usize| from.offset(row as isize * rows.stride + column as isize * columns.stride);
        let target = |row: usize, column: usize| to.offset(row as isize * target_rows + column as isize);
        let (quad_rows, quad_columns) =
            if rows.stride == 1 && columns.extent >= 4 { (rows.extent & !3, columns.extent & !3) } else { (0, 0) };
        for row in (0..quad_rows).step_by(4) {
            for column in (0..quad_columns).step_by(4) {
                transpose_quad(source(row, column), columns.stride, target(row, column), target_rows);
            }
        }
        for column in quad_columns..columns.extent {
            (0..quad_rows).for_each(|row| *target(row, column) = *source(row, column));
        }
        // The longer side goes innermost, so that an image's three channels do not make loops of three.
        if rows.extent - quad_rows > columns.extent {
            for column in 0..columns.extent {
                (quad_rows..rows.extent).for_each(|row| *target(row, column) = *source(row, column));
            }
        } else {
            for row in quad_rows..rows.extent {
                (0..columns.extent).for_each(|column| *target(row, column) = *source(row, column));
            }
        }
    }
}

/// # Safety
/// As for [`copy_tile`]. Rows lie side by side, the extents are multiples of 4 and 8, and the processor has AVX2.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn transpose_in_eights(from: *const f32, rows: usize, columns: Axis, to: *mut f32, target_rows: isize) {
    use std::arch::x86_64::{
        _mm256_loadu2_m128, _mm256_shuffle_ps, _mm256_storeu_ps, _mm256_unpackhi_ps, _mm256_unpacklo_ps,
    };
    // Four rows of eight columns at a time: each half of a vector is turned as a square of four.
    for row in (0..rows as isize).step_by(4) {
        for column in (0..columns.extent as isize).step_by(8) {
            // SAFETY: the caller's promise covers these 32 elements.
            unsafe {
                let run = |i: isize| from.offset(row + (column + i) * columns.stride);
                let (a, b) = (_mm256_loadu2_m128(run(4), run(0)), _mm256_loadu2_m128(run(5), run(1)));
                let (c, d) = (_mm256_loadu2_m128(run(6), run(2)), _mm256_loadu2_m128(run(7), run(3)));
                let (low_ab, low_cd) = (_mm256_unpacklo_ps(a, b), _mm256_unpacklo_ps(c, d));
                let (high_ab, high_cd) = (_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d));
                let target = |i: isize| to.offset((row + i) * target_rows + column);
                _mm256_storeu_ps(target(0), _mm256_shuffle_ps::<0x44>(low_ab, low_cd));
                _mm256_storeu_ps(target(1), _mm256_shuffle_ps::<0xee>(low_ab, low_cd));
                _mm256_storeu_ps(target(2), _mm256_shuffle_ps::<0x44>(high_ab, high_cd));
                _mm256_storeu_ps(target(3), _mm256_shuffle_ps::<0xee>(high_ab, high_cd));
            }
        }
    }
}

/// # Safety
/// Four runs of four elements are readable at `from` and writable at `to`, each side's step apart.
#[inline(always)]
unsafe fn transpose_quad<T: Copy>(from: *const T, from_step: isize, to: *mut T, to_step: isize) {
    // SAFETY: the caller's promise covers these sixteen elements, and every x86-64 processor has SSE.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if size_of::<T>() == 4 {
            use std::arch::x86_64::{_MM_TRANSPOSE4_PS, _mm_loadu_ps, _mm_storeu_ps};
            let [mut a, mut b, mut c, mut d] = [0, 1, 2, 3].map(|i| _mm_loadu_ps(from.offset(i * from_step).cast()));
            _MM_TRANSPOSE4_PS(&mut a, &mut b, &mut c, &mut d);
            return (0..).zip([a, b, c, d]).for_each(|(i, run)| _mm_storeu_ps(to.offset(i * to_step).cast(), run));
        }
        let runs = [0, 1, 2, 3].map(|i| from.offset(i * from_step).cast::<[T; 4]>().read());
        for i in 0..4 {
            to.offset(i as isize * to_step).cast::<[T; 4]>().write(runs.map(|run| run[i]));
        }
    }
}
