//! Which kernels each element type has on each instruction set.

use super::instructions::{InstructionSet, Lane};
use super::operands::{Matrix, Product};
use super::tile::{TILE_ROWS, tile};
use super::{library, packing, vectors};
use fearless_simd::{Fallback, Level, SimdBase};

type Tile<T> = unsafe fn(&Product<T>, usize);
type Pack<T> = unsafe fn(Matrix<T>, usize, usize, *mut T);

pub(crate) struct Kernels<T> {
    /// The columns of C that are computed together, which a task does not split; a power of two.
    pub(super) panel: usize,
    pub(super) dots: unsafe fn(&Product<T>),
    pub(super) weighted_rows: unsafe fn(&Product<T>),
    pub(super) general: General<T>,
}

/// What multiplies a matrix by a matrix.
pub(super) enum General<T> {
    Tiles(Tiles<T>),
    Library(unsafe fn(&Product<T>)),
}

pub(super) struct Tiles<T> {
    /// The elements in a vector.
    pub lanes: usize,
    /// The columns of C that a full tile holds.
    pub panel: usize,
    /// By vectors in a row, then by pairs of rows.
    sizes: [[Tile<T>; TILE_ROWS / 2]; 4],
    pub pack_a: Pack<T>,
    pub pack_b: Pack<T>,
}

impl<T> Tiles<T> {
    /// The smallest tile that covers this much of C.
    #[inline(always)]
    pub(super) fn covering(&self, rows: usize, columns: usize) -> Tile<T> {
        self.sizes[(columns - 1) >> self.lanes.trailing_zeros()][(rows - 1) / 2]
    }
}

/// A type that products are computed in.
pub(crate) trait Factor: Lane {
    /// The best kernels that `level` allows.
    fn kernels(level: Level) -> &'static Kernels<Self>;
}

macro_rules! general {
    ($set:ty, tiles) => {{
        const fn heights<const VECTORS: usize>() -> [Tile<Type>; TILE_ROWS / 2] {
            [tile::<Type, $set, 2, VECTORS>, tile::<Type, $set, 4, VECTORS>, tile::<Type, $set, 6, VECTORS>]
        }
        General::Tiles(Tiles {
            lanes: PANEL / <$set>::VECTORS,
            panel: PANEL,
            sizes: match <$set>::VECTORS {
                2 => [heights::<1>(), heights::<2>(), heights::<2>(), heights::<2>()],
                _ => [heights::<1>(), heights::<2>(), heights::<3>(), heights::<4>()],
            },
            pack_a: packing::pack::<Type, $set, TILE_ROWS>,
            pack_b: packing::pack::<Type, $set, PANEL>,
        })
    }};
    ($set:ty, library) => {
        General::Library(<Type as library::Gemm>::gemm)
    };
}

macro_rules! table_of {
    ($set:ty, $general:ident) => {{
        const PANEL: usize = <<Type as Lane>::Vector<$set> as SimdBase<$set>>::LEN * <$set>::VECTORS;
        static KERNELS: Kernels<Type> = Kernels {
            panel: PANEL,
            dots: vectors::dots::<Type, $set>,
            weighted_rows: vectors::weighted_rows::<Type, $set>,
            general: general!($set, $general),
        };
        &KERNELS
    }};
}

macro_rules! factors {
    ($($type:ty, $other:ident { $($arch:literal $has:ident $set:ident => $general:ident,)* })*) => {$(
        impl Factor for $type {
            #[inline]
            fn kernels(#[allow(unused_variables)] level: Level) -> &'static Kernels<Self> {
                type Type = $type;
                $(
                    #[cfg(target_arch = $arch)]
                    if level.$has().is_some() {
                        return table_of!(fearless_simd::$set, $general);
                    }
                )*
                table_of!(Fallback, $other)
            }
        }
    )*};
}

// The word after a type is for every instruction set that its rows do not name. Integer products are
// rare, so they get fewer instruction sets and the engine stays small.
factors! {
    f32, library {
        "x86_64" as_avx512 Avx512 => tiles,
        "x86_64" as_avx2 Avx2 => tiles,
        "x86_64" as_sse2 Sse2 => library,
        "aarch64" as_neon Neon => library,
    }
    f64, library {
        "x86_64" as_avx512 Avx512 => tiles,
        "x86_64" as_avx2 Avx2 => tiles,
        "x86_64" as_sse2 Sse2 => library,
        "aarch64" as_neon Neon => library,
    }
    i32, tiles { "x86_64" as_avx2 Avx2 => tiles, }
    i64, tiles { "x86_64" as_avx2 Avx2 => tiles, }
}
