//! QR from faer's reflections.
//!
//! faer's own driver estimates the rank as it goes, and discards what is left of a column once
//! that is under 16 × rows × ε of its norm. On a tall ill-conditioned matrix this loses digits that
//! LAPACK keeps, so the driver here reflects every column.

use faer::dyn_stack::MemStack;
use faer::linalg::householder as reflections;
use faer::linalg::matmul::dot::inner_prod;
use faer::linalg::matmul::matmul;
use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::linalg::qr::no_pivoting::factor::recommended_block_size;
use faer::reborrow::{Reborrow, ReborrowMut};
use faer::{Accum, Conj, MatMut, Par};

use crate::{Dense, Failure, parallelism, scratch};

/// Panels of at most this many columns are reflected one column at a time.
const NARROW_PANEL: usize = 8;

/// The QR decomposition of a matrix, with Q kept as a product of reflections.
#[derive(Debug)]
pub struct Qr {
    packed: Dense,
    /// One upper triangle for each block of reflections, side by side, in faer's convention.
    blocks: Dense,
}

impl Qr {
    /// Decomposes `a`.
    pub fn new(mut a: Dense, threads: usize) -> Result<Self, Failure> {
        let par = parallelism(threads);
        let size = a.rows.min(a.columns);
        let width = recommended_block_size::<f64>(a.rows, a.columns);
        let mut blocks = Dense::zeros(width, size)?;
        let mut memory = scratch(reflections::apply_block_householder_transpose_on_the_left_in_place_scratch::<f64>(
            a.rows, width, a.columns,
        ))?;
        let stack = memory.stack();
        for start in (0..size).step_by(width) {
            let width = width.min(size - start);
            let (mut panel, rest) = a.view_mut().get_mut(start.., start..).split_at_col_mut(width);
            let mut block = blocks.view_mut().submatrix_mut(0, start, width, width);
            reflect_panel(panel.rb_mut(), block.rb_mut(), par, stack);
            if rest.ncols() > 0 {
                reflections::apply_block_householder_transpose_on_the_left_in_place_with_conj(
                    panel.rb(),
                    block.rb(),
                    Conj::No,
                    rest,
                    par,
                    stack,
                );
            }
        }
        Ok(Self { packed: a, blocks })
    }

    /// R on and above the diagonal and the reflections' vectors below it, as LAPACK stores them.
    pub fn packed(&self) -> &Dense {
        &self.packed
    }

    /// LAPACK's τ: reflection `index` is `I - τ v vᵀ`.
    pub fn tau(&self, index: usize) -> f64 {
        self.blocks[(index % self.blocks.rows, index)].recip()
    }

    /// Replaces `b` with `Q b`.
    pub fn apply(&self, b: &mut Dense, threads: usize) -> Result<(), Failure> {
        self.reflect(b, false, threads)
    }

    /// The first `columns` columns of Q, at least one for each reflection.
    pub fn q(&self, columns: usize, threads: usize) -> Result<Dense, Failure> {
        let mut q = Dense::identity(self.packed.rows, columns)?;
        self.reflect(&mut q, true, threads)?;
        Ok(q)
    }

    fn reflect(&self, b: &mut Dense, is_identity: bool, threads: usize) -> Result<(), Failure> {
        let (width, size) = (self.blocks.rows, self.blocks.columns);
        let mut memory = scratch(reflections::apply_block_householder_on_the_left_in_place_scratch::<f64>(
            b.rows, width, b.columns,
        ))?;
        for start in (0..size).step_by(width).rev() {
            let width = width.min(size - start);
            // A block leaves the columns of the identity that come before it as they are.
            let first_column = if is_identity { start } else { 0 };
            reflections::apply_block_householder_on_the_left_in_place_with_conj(
                self.packed.view().get(start.., start..start + width),
                self.blocks.view().submatrix(0, start, width, width),
                Conj::No,
                b.view_mut().get_mut(start.., first_column..),
                parallelism(threads),
                memory.stack(),
            );
        }
        Ok(())
    }
}

/// Decomposes a panel by halves. `block` gets each reflection's factor on its diagonal and the
/// inner products of their vectors above it.
fn reflect_panel(mut panel: MatMut<'_, f64>, block: MatMut<'_, f64>, par: Par, stack: &mut MemStack) {
    let width = panel.ncols();
    if width <= NARROW_PANEL {
        return reflect_columns(panel, block);
    }
    let half = width / 2;
    let (mut left, mut right) = panel.rb_mut().split_at_col_mut(half);
    let (mut first, mut between, _, second) = block.split_at_mut(half, half);
    reflect_panel(left.rb_mut(), first.rb_mut(), par, stack);
    reflections::apply_block_householder_transpose_on_the_left_in_place_with_conj(
        left.rb(),
        first.rb(),
        Conj::No,
        right.rb_mut(),
        par,
        stack,
    );
    reflect_panel(right.rb_mut().get_mut(half.., ..), second, par, stack);

    let (left, right) = (left.rb(), right.rb());
    triangular::matmul(
        between.rb_mut(),
        BlockStructure::Rectangular,
        Accum::Replace,
        left.get(half..width, ..).transpose(),
        BlockStructure::Rectangular,
        right.get(half..width, ..),
        BlockStructure::UnitTriangularLower,
        1.0,
        par,
    );
    let (left, right) = (left.get(width.., ..), right.get(width.., ..));
    matmul(between, Accum::Add, left.transpose(), right, 1.0, par);
}

fn reflect_columns(mut panel: MatMut<'_, f64>, mut block: MatMut<'_, f64>) {
    for j in 0..panel.ncols() {
        let (before, rest) = panel.rb_mut().get_mut(j.., ..).split_at_col_mut(j);
        let (column, after) = rest.split_at_col_mut(1);
        let (mut head, mut vector) = column.col_mut(0).split_at_row_mut(1);
        let factor = reflections::make_householder_in_place(&mut head[0], vector.rb_mut()).tau;
        block[(j, j)] = factor;
        let vector = vector.rb();
        let along = |other: faer::ColRef<'_, f64>| {
            other[0] + inner_prod(vector.transpose(), Conj::No, other.get(1..), Conj::No)
        };
        for (i, earlier) in before.rb().col_iter().enumerate() {
            block[(i, j)] = along(earlier);
        }
        for mut later in after.col_iter_mut() {
            let step = along(later.rb()) / factor;
            later[0] -= step;
            faer::zip!(later.get_mut(1..), vector).for_each(|faer::unzip!(x, v)| *x -= step * *v);
        }
    }
}
