//! Compressed sparse rows (CSR) and columns, as other libraries exchange them.

use super::{Sparse, integers, with_room};
use crate::layout::Index;
use crate::{Array, Order, Result};

/// The `[line, index]` of each of `indices`, where line `i` owns those from `pointers[i]` up to `pointers[i + 1]`.
fn expand(lines: usize, pointers: &Array, indices: &Array) -> Result<Vec<i64>> {
    ensure!(
        pointers.shape() == [lines + 1],
        Argument,
        "{lines} rows need {} row pointers, not the shape {:?}.",
        lines + 1,
        pointers.shape()
    );
    let (pointers, indices) = (integers(pointers, "row pointers")?, integers(indices, "column indices")?);
    ensure!(
        pointers[0] == 0 && pointers.is_sorted() && pointers[lines] == indices.len() as i64,
        Argument,
        "the row pointers must start at 0, never fall, and end at the number of entries, {}. They run from {} to {}.",
        indices.len(),
        pointers[0],
        pointers[lines]
    );
    let mut flat = with_room(2 * indices.len())?;
    for (line, bounds) in pointers.windows(2).enumerate() {
        flat.extend(indices[bounds[0] as usize..bounds[1] as usize].iter().flat_map(|&index| [line as i64, index]));
    }
    Ok(flat)
}

impl Sparse {
    /// The matrix of CSR's three vectors. The columns of a row may come in any order, and duplicates are summed.
    pub fn from_csr(shape: &[usize], values: &Array, columns: &Array, pointers: &Array) -> Result<Self> {
        ensure!(values.rank() == 1, Argument, "the values have the shape {:?}. Give a vector.", values.shape());
        Self::from_blocks(shape, &values.reshaped(&[values.len(), 1, 1], Order::C)?, columns, pointers)
    }

    /// Like [`from_csr`](Self::from_csr), where each value is a block: `blocks` has the shape `[count, height, width]`.
    pub(crate) fn from_blocks(shape: &[usize], blocks: &Array, columns: &Array, pointers: &Array) -> Result<Self> {
        let &[rows, across] = shape else { fail!(Argument, "the shape {shape:?} is not a matrix: rank 2 is needed.") };
        let &[count, height @ (1..), width @ (1..)] = blocks.shape() else {
            fail!(Argument, "blocks of the shape {:?} are not a list of matrices.", blocks.shape())
        };
        ensure!(
            rows % height == 0 && across % width == 0,
            Argument,
            "blocks of {height} by {width} do not tile the shape {shape:?}."
        );
        ensure!(
            columns.shape() == [count],
            Argument,
            "{count} values need as many column indices, not the shape {:?}.",
            columns.shape()
        );
        let corners = expand(rows / height, pointers, columns)?;
        if height * width == 1 {
            return Self::from_flat(shape, &corners, blocks);
        }
        let mut flat = with_room(2 * blocks.len())?;
        for &[row, column] in corners.as_chunks().0 {
            let (top, left) = (row * height as i64, column.saturating_mul(width as i64));
            flat.extend(
                (0..height * width)
                    .flat_map(|at| [top + (at / width) as i64, left.saturating_add((at % width) as i64)]),
            );
        }
        Self::from_flat(shape, &flat, blocks)
    }

    /// CSR's row pointers: where each row's entries start, and last their number.
    pub fn row_pointers(&self) -> Result<Array> {
        let ([rows, _], flat) = (self.matrix_shape()?, self.indices.values::<i64>()?);
        Array::build(&[rows + 1], Order::C, |out: &mut [i64]| {
            out.fill(0);
            flat.iter().step_by(2).for_each(|&row| out[row as usize + 1] += 1);
            (0..rows).for_each(|row| out[row + 1] += out[row]);
            Ok(())
        })
    }

    /// The view of each entry's index along `axis`.
    pub fn indices_along(&self, axis: usize) -> Result<Array> {
        self.indices.view(self.indices.select_along(1, Index::Point(axis as i64))?)
    }

    /// CSR's column indices, as a view.
    pub fn columns(&self) -> Result<Array> {
        self.matrix_shape()?;
        self.indices_along(1)
    }
}
