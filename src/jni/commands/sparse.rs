use super::views::Indices;
use crate::codec;
use crate::jni::declare::*;
use crate::layout::{Index, resolve_axis};
use crate::ops::BinaryOp;
use crate::rules::nd4j;
use crate::sparse::{Rows, Sparse, Window, checked_extents};
use std::path::Path;

record! {
    /// The entries of a sparse array, in order: a row of `indices` for each of the `values`.
    struct SparseEntries { shape: Box<[i64]>, indices: Array, values: Array }
    /// Where each occupied row's entries start, for products.
    impl Rows { occupied: Array, starts: Array, columns: Array }
    /// The part of the stored entries that a view shows. Only the engine reads the `words`.
    struct SparseWindow { words: Box<[i64]>, shape: Box<[i64]> }
}

// A sparse shape may have more elements than a dense one, so it does not cross as `Dims`.
crosses_as! {
    Sparse: SparseEntries,
        |it| Sparse { shape: checked_extents(&it.shape)?, indices: it.indices, values: it.values },
        |it| SparseEntries { shape: extents(&it.shape), indices: it.indices, values: it.values };
    Window: SparseWindow,
        |it| Window::from_words(&it.words)?,
        |it| SparseWindow { words: it.to_words(), shape: extents(&it.shape()) };
}

fn extents(shape: &[usize]) -> Box<[i64]> {
    shape.iter().map(|&extent| extent as i64).collect()
}

commands! {
    /// Sparse arrays and their views.
    SparseCalls {
        /// From coordinates in any order.
        fn coo(shape: &[i64], indices: Array, values: Array) -> Sparse =
            Sparse::from_coordinates(&checked_extents(shape)?, &indices, &values);
        /// From compressed rows.
        fn csr(shape: &[i64], values: Array, columns: Array, row_pointers: Array) -> Sparse =
            Sparse::from_csr(&checked_extents(shape)?, &values, &columns, &row_pointers);
        /// The elements that are not zero.
        fn from_dense(dense: Array) -> Sparse = Sparse::from_dense(&dense);
        /// All the elements.
        fn to_dense(x: Sparse) -> Array = x.to_dense();
        /// Where each row's entries start.
        fn row_pointers(x: Sparse) -> Array = x.row_pointers();
        /// The column of each entry.
        fn columns(x: Sparse) -> Array = x.columns();
        /// The number of the entry at `index`, or -1.
        fn find(x: Sparse, index: &[i64]) -> i64 = x.find(index)?.map_or(-1, |entry| entry as i64);
        /// A copy in which `edits` win.
        fn update(x: Sparse, edits: Sparse) -> Sparse = x.updated(&edits);
        /// A copy of another type.
        fn cast(x: Sparse, dtype: DType) -> Sparse = x.cast(dtype);
        /// A function of each pair of elements.
        fn combine(a: Sparse, row: BinaryOp, b: Sparse) -> Sparse = nd4j::sparse::combine(&a, row, &b);
        /// A function of each entry and a dense array or a number.
        fn scale(x: Sparse, row: BinaryOp, factor: ArrayOrNumber) -> Sparse =
            nd4j::sparse::scale(&x, row, factor.operand());
        /// The sums along axes.
        fn sum(x: Sparse, axes: Ints) -> Sparse = nd4j::sparse::sum(&x, &axes);
        /// What `mmul` needs to know of a matrix.
        fn rows(x: Sparse) -> Rows = x.rows();
        /// The product with a dense matrix.
        fn mmul(x: Sparse, rows: Rows, dense: Array) -> Array = nd4j::sparse::mmul(&x, &rows, &dense);
        /// The product of two sparse matrices.
        fn mmul_sparse(a: Sparse, b: Sparse) -> Sparse = nd4j::sparse::mmul_sparse(&a, &b);
        /// The window that shows everything.
        fn whole(shape: &[i64]) -> Window = Window::whole(&checked_extents(shape)?);
        /// The part that points and intervals choose.
        fn select(window: Window, indices: Indices) -> Window = window.select(&indices);
        /// One position along an axis.
        fn slice(window: Window, index: i64, axis: i64) -> Window = {
            let mut indices = vec![Index::All; resolve_axis(axis, window.shape().len())?];
            indices.push(Index::Point(index));
            window.select(&indices)
        };
        /// The axes in another order.
        fn permute(window: Window, axes: Ints) -> Window = window.permute(&axes);
        /// The axes in reverse.
        fn transpose(window: Window) -> Window = window.transpose();
        /// An index, checked and counted from the start of each axis.
        fn resolve(window: Window, index: &[i64]) -> Box<[i64]> = window.resolve(index)?.into_boxed_slice();
        /// An index of the window as one of the stored entries.
        fn translate(window: Window, index: &[i64]) -> Box<[i64]> = window.translate(index)?.into_boxed_slice();
        /// The stored axis along which a window's entries are best searched for.
        fn narrowest_axis(window: Window, stored: &[i64]) -> usize = window.narrowest_axis(&checked_extents(stored)?);
        /// The positions of the entries, in the order of their indices along an axis.
        fn sorted_along(x: Sparse, axis: i64) -> Array = x.sorted_along(resolve_axis(axis, x.shape.len())?);
        /// The entries that a window shows. `sorted` is `sortedAlong` its narrowest axis.
        fn extract(window: Window, stored: Sparse, sorted: Option<Array>) -> Sparse = {
            let axis = window.narrowest_axis(&stored.shape);
            window.extract_along(&stored, sorted.as_ref().map(|sorted| (axis, sorted)))
        };
        /// Reads a file.
        fn load(path: &Path) -> Sparse = codec::with_file(path, None, |mut input| codec::sparse::load(&mut input));
        /// Writes a file.
        fn save(path: &Path, x: Sparse) = codec::sparse::save(path, &x);
    }
}
