//! One task: the loops that keep operands in the caches, around the kernels.

use super::kernels::{Factor, General, Kernels, Tiles};
use super::operands::{Matrix, Product};
use super::plan::{DOT_DEPTH, PACKING_ROWS, Plan, Route};
use super::tile::TILE_ROWS;
use super::tiny;

/// Computes `product` by the plan's route.
///
/// # Safety
/// As for [`super::multiply`]. `product` is a task of `plan`, and `memory` has room for its packed elements.
#[inline]
pub(super) unsafe fn compute<T: Factor>(kernels: &Kernels<T>, plan: &Plan, product: Product<T>, memory: *mut T) {
    // SAFETY: by the contract; the plan chose a route whose needs the strides meet.
    unsafe {
        match plan.route {
            Route::General => match &kernels.general {
                General::Tiles(kernels) => tiles(kernels, plan, product, memory),
                General::Library(gemm) => gemm(&product),
            },
            Route::Dots => dots(kernels, product, memory),
            Route::WeightedRows => (kernels.weighted_rows)(&product),
            Route::Tiny => tiny::multiply(&product),
        }
    }
}

/// # Safety
/// As for [`compute`].
unsafe fn dots<T: Factor>(kernels: &Kernels<T>, product: Product<T>, memory: *mut T) {
    for start in (0..product.depth).step_by(DOT_DEPTH) {
        let mut slice = product.terms(start, DOT_DEPTH);
        if slice.a.column != 1 {
            let copy = Matrix { origin: memory, row: slice.depth as isize, column: 1 };
            for row in 0..slice.rows {
                for term in 0..slice.depth {
                    // SAFETY: the plan left room for these rows, and the element lies in A.
                    unsafe { *copy.at(row, term) = *slice.a.at(row, term) };
                }
            }
            slice.a = copy;
        }
        // SAFETY: the rows of A and the columns of B are now both contiguous.
        unsafe { (kernels.dots)(&slice) };
    }
}

/// # Safety
/// As for [`compute`].
unsafe fn tiles<T: Factor>(kernels: &Tiles<T>, plan: &Plan, product: Product<T>, memory: *mut T) {
    let (b_memory, a_memory) = (memory, memory.wrapping_add(plan.b_elements));
    let keeps_a = product.columns > plan.block_columns;
    // Without terms there is still one pass, which scales C.
    for start in steps(product.depth.max(1), plan.block_depth) {
        let slice = product.terms(start, plan.block_depth);
        for column in steps(slice.columns, plan.block_columns) {
            let block = slice.part(0, slice.rows, column, plan.block_columns);
            // SAFETY: the plan left room for a block of B, or for its ragged panel.
            let panels = unsafe { Panels::of(kernels, &block, plan.packs_b, b_memory) };
            for first_row in steps(block.rows, PACKING_ROWS) {
                let band = block.part(first_row, PACKING_ROWS, 0, block.columns);
                let packed = a_memory.wrapping_add(if keeps_a { first_row * band.depth } else { 0 });
                if plan.a_elements > 0 && column == 0 {
                    // SAFETY: the plan left room for one band, or for all of them if they are kept.
                    unsafe { (kernels.pack_a)(band.a.transposed(), band.depth, band.rows, packed) };
                }
                for row in steps(band.rows, TILE_ROWS) {
                    let mut strip = band.part(row, TILE_ROWS, 0, band.columns);
                    if plan.a_elements > 0 {
                        let origin = packed.wrapping_add(row * band.depth);
                        strip.a = Matrix { origin, row: 1, column: TILE_ROWS as isize };
                    }
                    // SAFETY: the strip is part of the block that `panels` was made for.
                    unsafe { panels.multiply(kernels, strip) };
                }
            }
        }
    }
}

/// `(0..end).step_by(step)` without its division, which a tiny product would notice.
#[inline(always)]
fn steps(end: usize, step: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(0), move |start| Some(start + step)).take_while(move |&start| start < end)
}

/// A block of B as the tiles read it: whole panels, and a last narrower one that ends in whole vectors.
struct Panels<T> {
    whole: Matrix<T>,
    whole_columns: usize,
    /// The step from one whole panel to the next.
    step: usize,
    edge: Matrix<T>,
}

impl<T: Factor> Panels<T> {
    /// # Safety
    /// The block's B is readable, and `memory` has room for it if `packs`, else for one panel.
    #[inline(always)]
    unsafe fn of(kernels: &Tiles<T>, block: &Product<T>, packs: bool, memory: *mut T) -> Self {
        let whole_columns = block.columns & !(kernels.panel - 1);
        let packed = Matrix { origin: memory, row: kernels.panel as isize, column: 1 };
        if packs {
            // SAFETY: by the contract.
            unsafe { (kernels.pack_b)(block.b, block.depth, block.columns, memory) };
            let edge = Matrix { origin: memory.wrapping_add(whole_columns * block.depth), ..packed };
            return Self { whole: packed, whole_columns, step: kernels.panel * block.depth, edge };
        }
        let mut edge = block.b.starting_at(0, whole_columns);
        if block.columns & (kernels.lanes - 1) != 0 {
            // SAFETY: by the contract.
            unsafe { (kernels.pack_b)(edge, block.depth, block.columns - whole_columns, memory) };
            edge = packed;
        }
        Self { whole: block.b, whole_columns, step: kernels.panel, edge }
    }

    /// # Safety
    /// `strip` is at most [`TILE_ROWS`] rows of the block that these panels hold.
    #[inline(always)]
    unsafe fn multiply(&self, kernels: &Tiles<T>, strip: Product<T>) {
        let whole = Product { b: self.whole, columns: self.whole_columns, ..strip };
        let edge = Product { b: self.edge, ..strip.part(0, strip.rows, self.whole_columns, kernels.panel) };
        if whole.columns > 0 {
            // SAFETY: by the contract.
            unsafe { kernels.covering(whole.rows, kernels.panel)(&whole, self.step) };
        }
        if edge.columns > 0 {
            // SAFETY: by the contract; the edge can be read in whole vectors.
            unsafe { kernels.covering(edge.rows, edge.columns)(&edge, 0) };
        }
    }
}
