//! The kernels of one element type and instruction set, as a table, and the register tile.

use super::{Matrix, Product, packing, vectors};
use crate::dtype::Number;
use fearless_simd::{Fallback, Level, Simd, SimdBase, SimdFloat};

/// The rows of C that a full tile holds.
pub(super) const TILE_ROWS: usize = 6;
/// The most elements in a row of a tile, with any instruction set.
const WIDEST_PANEL: usize = 64;

type Tile<T> = unsafe fn(&Product<T>, usize);
type Pack<T> = unsafe fn(Matrix<T>, usize, usize, *mut T);

pub(in crate::linalg) struct Kernels<T> {
    /// The elements in a vector.
    pub(super) lanes: usize,
    /// The columns of C that a full tile holds; a power of two.
    pub(super) panel: usize,
    /// By vectors in a row, then by pairs of rows.
    tiles: [[Tile<T>; TILE_ROWS / 2]; 4],
    pub(super) pack_a: Pack<T>,
    pub(super) pack_b: Pack<T>,
    pub(super) dots: unsafe fn(&Product<T>),
    pub(super) weighted_rows: unsafe fn(&Product<T>),
}

impl<T> Kernels<T> {
    /// The smallest tile that covers this much of C.
    #[inline(always)]
    pub(super) fn tile(&self, rows: usize, columns: usize) -> Tile<T> {
        self.tiles[(columns - 1) >> self.lanes.trailing_zeros()][(rows - 1) / 2]
    }
}

/// An instruction set whose token the kernels make for themselves, so that the table need not carry it.
pub(super) trait InstructionSet: Simd {
    /// The vectors in a row of a full tile: what 16 or 32 registers have room for.
    const VECTORS: usize;

    /// # Safety
    /// The processor must have the instruction set.
    unsafe fn assumed() -> Self;
}

macro_rules! instruction_sets {
    ($($arch:literal: $type:ty, $vectors:literal;)*) => {$(
        #[cfg(target_arch = $arch)]
        impl InstructionSet for $type {
            const VECTORS: usize = $vectors;

            #[inline(always)]
            unsafe fn assumed() -> Self {
                // SAFETY: by the contract.
                unsafe { Self::assume_supported() }
            }
        }
    )*};
}

instruction_sets! {
    "x86_64": fearless_simd::Sse2, 2;
    "x86_64": fearless_simd::Avx2, 2;
    "x86_64": fearless_simd::Avx512, 4;
    "aarch64": fearless_simd::Neon, 4;
}

impl InstructionSet for Fallback {
    const VECTORS: usize = 2;

    #[inline(always)]
    unsafe fn assumed() -> Self {
        Self::new()
    }
}

/// A type that products are computed in. Integers wrap.
pub(in crate::linalg) trait Factor: Number {
    type Vector<S: Simd>: SimdBase<S, Element = Self>;

    /// `a * b + sum`.
    fn multiply_add<S: Simd>(a: Self::Vector<S>, b: Self::Vector<S>, sum: Self::Vector<S>) -> Self::Vector<S>;

    /// The best kernels that `level` allows.
    fn kernels(level: Level) -> &'static Kernels<Self>;
}

macro_rules! table_of {
    ($set:ty) => {{
        const PANEL: usize = <<Type as Factor>::Vector<$set> as SimdBase<$set>>::LEN * <$set>::VECTORS;
        const fn tiles<const VECTORS: usize>() -> [Tile<Type>; TILE_ROWS / 2] {
            [tile::<Type, $set, 2, VECTORS>, tile::<Type, $set, 4, VECTORS>, tile::<Type, $set, 6, VECTORS>]
        }
        static KERNELS: Kernels<Type> = Kernels {
            lanes: PANEL / <$set>::VECTORS,
            panel: PANEL,
            tiles: match <$set>::VECTORS {
                2 => [tiles::<1>(), tiles::<2>(), tiles::<2>(), tiles::<2>()],
                _ => [tiles::<1>(), tiles::<2>(), tiles::<3>(), tiles::<4>()],
            },
            pack_a: packing::pack::<Type, $set, TILE_ROWS>,
            pack_b: packing::pack::<Type, $set, PANEL>,
            dots: vectors::dots::<Type, $set>,
            weighted_rows: vectors::weighted_rows::<Type, $set>,
        };
        &KERNELS
    }};
}

macro_rules! factors {
    ($($type:ty, $vector:ident, |$a:ident, $b:ident, $sum:ident| $multiply_add:expr, [$($arch:literal $has:ident $set:ident),*];)*) => {$(
        impl Factor for $type {
            type Vector<S: Simd> = S::$vector;

            #[inline(always)]
            fn multiply_add<S: Simd>($a: S::$vector, $b: S::$vector, $sum: S::$vector) -> S::$vector {
                $multiply_add
            }

            #[inline]
            fn kernels(#[allow(unused_variables)] level: Level) -> &'static Kernels<Self> {
                type Type = $type;
                $(
                    #[cfg(target_arch = $arch)]
                    if level.$has().is_some() {
                        return table_of!(fearless_simd::$set);
                    }
                )*
                table_of!(Fallback)
            }
        }
    )*};
}

// Integer products are rare, so they get fewer instruction sets and the library stays small.
factors! {
    f32, f32s, |a, b, sum| a.mul_add(b, sum),
        ["x86_64" as_avx512 Avx512, "x86_64" as_avx2 Avx2, "x86_64" as_sse2 Sse2, "aarch64" as_neon Neon];
    f64, f64s, |a, b, sum| a.mul_add(b, sum),
        ["x86_64" as_avx512 Avx512, "x86_64" as_avx2 Avx2, "x86_64" as_sse2 Sse2, "aarch64" as_neon Neon];
    i32, i32s, |a, b, sum| a * b + sum, ["x86_64" as_avx2 Avx2];
    i64, i64s, |a, b, sum| a * b + sum, ["x86_64" as_avx2 Avx2];
}

/// # Safety
/// A whole vector must be readable from `source`.
#[inline(always)]
pub(super) unsafe fn load<S: Simd, V: SimdBase<S>>(simd: S, source: *const V::Element) -> V {
    // SAFETY: by the contract.
    V::load_array(simd, unsafe { source.cast::<V::Array>().read_unaligned() })
}

/// # Safety
/// A whole vector must be writable at `target`.
#[inline(always)]
pub(super) unsafe fn store<S: Simd, V: SimdBase<S>>(vector: V, target: *mut V::Element) {
    // SAFETY: by the contract.
    unsafe { target.cast::<V::Array>().write_unaligned(vector.to_array()) }
}

/// Asks for the cache line of any address, valid or not.
#[inline(always)]
pub(super) fn prefetch<T>(address: *const T) {
    #[cfg(all(target_arch = "x86_64", not(miri)))]
    // SAFETY: a prefetch never faults, and SSE is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(not(all(target_arch = "x86_64", not(miri))))]
    let _ = address;
}

/// Computes a strip of `ROWS` or `ROWS - 1` rows, one tile after another.
///
/// # Safety
/// The processor has `S`, and A and C are valid. Each panel of B, `panel_step` after the one before,
/// has rows of `VECTORS` whole, contiguous vectors.
unsafe fn tile<T: Factor, S: InstructionSet, const ROWS: usize, const VECTORS: usize>(
    strip: &Product<T>,
    panel_step: usize,
) {
    // SAFETY: by the contract. A missing last row is computed from the one before it, and not stored.
    unsafe {
        let simd = S::assumed();
        simd.vectorize(
            #[inline(always)]
            || {
                let lanes = T::Vector::<S>::LEN;
                let Product { rows, columns, depth, a, b, c, .. } = *strip;
                let mut a_rows = [a.origin; ROWS];
                for (i, a_row) in a_rows.iter_mut().enumerate() {
                    *a_row = a.at(if i + 1 == ROWS { rows - 1 } else { i }, 0);
                }
                let (mut column, mut panel) = (0, b.origin);
                while column < columns {
                    for i in 0..ROWS {
                        prefetch(c.at(i, column).wrapping_add(VECTORS * lanes - 1));
                    }
                    // The next strip of A, a little with each tile.
                    for a_row in a_rows {
                        let next =
                            a_row.wrapping_offset(a.row.wrapping_mul(TILE_ROWS as isize)).wrapping_add(column * 2);
                        (0..VECTORS * lanes * 2)
                            .step_by(64 / size_of::<T>())
                            .for_each(|i| prefetch(next.wrapping_add(i)));
                    }
                    let mut sums = [[T::Vector::<S>::splat(simd, T::ZERO); VECTORS]; ROWS];
                    let (mut along, mut b_row) = (0, panel);
                    for _ in 0..depth {
                        let mut factors = sums[0];
                        for (v, factor) in factors.iter_mut().enumerate() {
                            *factor = load(simd, b_row.add(v * lanes));
                        }
                        for i in 0..ROWS {
                            let weight = T::Vector::<S>::splat(simd, *a_rows[i].offset(along));
                            for v in 0..VECTORS {
                                sums[i][v] = T::multiply_add(weight, factors[v], sums[i][v]);
                            }
                        }
                        along += a.column;
                        b_row = b_row.wrapping_offset(b.row);
                    }
                    finish_tile(simd, strip, column, sums);
                    column += VECTORS * lanes;
                    panel = panel.wrapping_add(panel_step);
                }
            },
        );
    }
}

/// # Safety
/// As for [`tile`]; `column` is the tile's first.
#[inline(always)]
unsafe fn finish_tile<T: Factor, S: Simd, const ROWS: usize, const VECTORS: usize>(
    simd: S,
    strip: &Product<T>,
    column: usize,
    sums: [[T::Vector<S>; VECTORS]; ROWS],
) {
    let lanes = T::Vector::<S>::LEN;
    let Product { rows, columns, c, .. } = *strip;
    if c.column != 1 || columns - column < VECTORS * lanes {
        let mut spilled = std::mem::MaybeUninit::<[T; TILE_ROWS * WIDEST_PANEL]>::uninit();
        let spilled = Matrix { origin: spilled.as_mut_ptr().cast::<T>(), row: (VECTORS * lanes) as isize, column: 1 };
        for (i, row) in sums.into_iter().enumerate() {
            for (v, sum) in row.into_iter().enumerate() {
                // SAFETY: there is room for the largest tile.
                unsafe { store(sum, spilled.at(i, v * lanes)) };
            }
        }
        // SAFETY: the tile was written just above.
        return unsafe { finish_elements(strip, column, spilled) };
    }
    let (alpha, beta) = (T::Vector::<S>::splat(simd, strip.alpha), T::Vector::<S>::splat(simd, strip.beta));
    let overwrites = strip.beta == T::ZERO;
    #[allow(clippy::needless_range_loop)] // Constant indices keep the sums in registers.
    for i in 0..ROWS {
        if i + 1 == ROWS && rows < ROWS {
            break;
        }
        for v in 0..VECTORS {
            let (place, value) = (c.at(i, 0).wrapping_add(column + v * lanes), alpha * sums[i][v]);
            // SAFETY: the vector lies in a contiguous row of C.
            unsafe { store(if overwrites { value } else { T::multiply_add(beta, load(simd, place), value) }, place) };
        }
    }
}

/// Stores a tile that is ragged, or whose rows are not contiguous in C.
///
/// # Safety
/// `sums` is a written tile, for the strip's columns from `column` on.
#[inline(never)]
unsafe fn finish_elements<T: Factor>(strip: &Product<T>, column: usize, sums: Matrix<T>) {
    let strip = strip.part(0, strip.rows, column, sums.row as usize);
    for i in 0..strip.rows {
        for j in 0..strip.columns {
            // SAFETY: the element lies in both the tile and C.
            unsafe { strip.finish(i, j, *sums.at(i, 0).add(j)) };
        }
    }
}
