//! A product as the kernels see it: addresses, steps and extents.

use crate::dtype::Number;

/// The first element of a matrix, and the steps to the next row and the next column.
#[derive(Clone, Copy)]
pub(in crate::linalg) struct Matrix<T> {
    pub origin: *mut T,
    pub row: isize,
    pub column: isize,
}

// SAFETY: this is only an address. Tasks read A and B, and write parts of C that do not meet.
unsafe impl<T: Sync> Sync for Matrix<T> {}

impl<T> Matrix<T> {
    #[inline(always)]
    pub(super) fn at(&self, row: usize, column: usize) -> *mut T {
        self.origin.wrapping_offset(row as isize * self.row + column as isize * self.column)
    }

    #[inline(always)]
    pub(super) fn starting_at(self, row: usize, column: usize) -> Self {
        Self { origin: self.at(row, column), ..self }
    }

    #[inline(always)]
    pub(super) fn transposed(self) -> Self {
        Self { row: self.column, column: self.row, ..self }
    }
}

/// One product. A is `rows` by `depth` and B is `depth` by `columns`. With a `beta` of 0, C is not read.
#[derive(Clone, Copy)]
pub(in crate::linalg) struct Product<T> {
    pub rows: usize,
    pub columns: usize,
    pub depth: usize,
    pub alpha: T,
    pub beta: T,
    pub a: Matrix<T>,
    pub b: Matrix<T>,
    pub c: Matrix<T>,
}

impl<T: Copy> Product<T> {
    /// The same work, as `Cᵀ = Bᵀ Aᵀ`.
    #[inline(always)]
    pub(super) fn transposed(self) -> Self {
        let (a, b, c) = (self.b.transposed(), self.a.transposed(), self.c.transposed());
        Self { rows: self.columns, columns: self.rows, a, b, c, ..self }
    }

    /// The part of C from an element on, of at most the given size.
    #[inline(always)]
    pub(super) fn part(self, row: usize, rows: usize, column: usize, columns: usize) -> Self {
        Self {
            rows: rows.min(self.rows - row),
            columns: columns.min(self.columns - column),
            a: self.a.starting_at(row, 0),
            b: self.b.starting_at(0, column),
            c: self.c.starting_at(row, column),
            ..self
        }
    }
}

impl<T: Number> Product<T> {
    /// The terms from `start`, at most `length` of them, added to those before.
    #[inline(always)]
    pub(super) fn terms(self, start: usize, length: usize) -> Self {
        Self {
            depth: length.min(self.depth - start),
            beta: if start == 0 { self.beta } else { T::ONE },
            a: self.a.starting_at(0, start),
            b: self.b.starting_at(start, 0),
            ..self
        }
    }

    /// Makes `sum` the element of C.
    ///
    /// # Safety
    /// The element must lie in C.
    #[inline(always)]
    pub(super) unsafe fn finish(&self, row: usize, column: usize, sum: T) {
        let (place, value) = (self.c.at(row, column), self.alpha.times(sum));
        // SAFETY: by the contract.
        unsafe { *place = if self.beta == T::ZERO { value } else { value.plus(self.beta.times(*place)) } }
    }
}
