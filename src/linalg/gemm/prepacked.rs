//! A right operand that is packed once, for many small products on one thread.

use super::kernels::{Factor, General};
use super::operands::{Matrix, Product};
use super::tile::TILE_ROWS;
use crate::{Array, Order, Result, Values, simd};

/// A matrix in the panels that this processor's tiles read.
pub(crate) struct Prepacked<T: 'static> {
    memory: Values<'static, T>,
    depth: usize,
    columns: usize,
}

// SAFETY: the memory is a copy that nothing else can reach, and threads only read it.
unsafe impl<T: Sync> Sync for Prepacked<T> {}

/// Terms that are added up in registers, so that a panel's share of them stays in the first-level cache.
const DEPTH: usize = 256;

impl<T: Factor> Prepacked<T> {
    /// Packs a matrix of any layout.
    pub fn new(matrix: &Array) -> Result<Self> {
        assert!(matrix.rank() == 2 && matrix.dtype() == T::DTYPE, "a matrix of the type to compute in");
        let [depth, columns] = [0, 1].map(|axis| matrix.shape()[axis]);
        let memory = match &T::kernels(simd::level()).general {
            General::Library(_) => matrix.dup(Order::C)?,
            General::Tiles(tiles) => {
                let memory = Array::unfilled(T::DTYPE, &[depth, columns.next_multiple_of(tiles.panel)], Order::C)?;
                let source =
                    Matrix { origin: matrix.origin().cast(), row: matrix.strides()[0], column: matrix.strides()[1] };
                // SAFETY: the strides are the matrix's own, and the memory holds all of its panels.
                unsafe { (tiles.pack_b)(source, depth, columns, memory.origin().cast()) };
                memory
            }
        };
        Ok(Self { memory: Values::of_new(memory), depth, columns })
    }

    /// Adds the product of `rows` rows of `a` to those of `c`. Each slice comes with the step between its rows.
    ///
    /// A row's sums do not depend on the other rows, or on how many there are.
    pub fn add_product(&self, rows: usize, (a, a_step): (&[T], usize), (c, c_step): (&mut [T], usize)) {
        let Self { depth, columns, .. } = *self;
        let Some(last) = rows.checked_sub(1) else { return };
        assert!(last * a_step + depth <= a.len() && last * c_step + columns <= c.len() && columns <= c_step);
        let matrix = |origin: *const T, row: usize| Matrix { origin: origin.cast_mut(), row: row as isize, column: 1 };
        let (a, b, c) =
            (matrix(a.as_ptr(), a_step), matrix(self.memory.as_ptr(), columns), matrix(c.as_mut_ptr(), c_step));
        let whole = Product { rows, columns, depth, alpha: T::ONE, beta: T::ONE, a, b, c };
        let tiles = match &T::kernels(simd::level()).general {
            General::Tiles(tiles) => tiles,
            // The library rounds differently at the edges of what it is given.
            General::Library(gemm) => {
                // SAFETY: the rows were found to lie in their slices.
                return (0..rows).for_each(|row| unsafe { gemm(&whole.part(row, 1, 0, columns)) });
            }
        };
        for column in (0..columns).step_by(tiles.panel) {
            let b = matrix(b.origin.wrapping_add(column * depth), tiles.panel);
            for start in (0..depth).step_by(DEPTH) {
                for row in (0..rows).step_by(TILE_ROWS) {
                    let tile = Product { b, ..whole.part(row, TILE_ROWS, column, tiles.panel) }.terms(start, DEPTH);
                    // SAFETY: the rows were found to lie in their slices, and every panel is whole.
                    unsafe { tiles.covering(tile.rows, tile.columns)(&tile, 0) };
                }
            }
        }
    }
}
