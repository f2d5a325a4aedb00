use super::views::indices;
use crate::jni::reply::Answer;
use crate::jni::{Arguments, Reply};
use crate::layout::{Index, resolve_axis};
use crate::rules::nd4j;
use crate::sparse::{Rows, Sparse, Window, checked_extents};
use crate::{Result, codec};
use std::path::Path;

/// Java keeps a sparse array as a list of its shape, its indices and its values.
fn sparse(a: &mut Arguments<'_>) -> Result<Sparse> {
    a.begin_list()?;
    Ok(Sparse { shape: checked_extents(a.ints()?)?, indices: a.array()?, values: a.array()? })
}

fn rows(a: &mut Arguments<'_>) -> Result<Rows> {
    a.begin_list()?;
    Ok(Rows { occupied: a.array()?, starts: a.array()?, columns: a.array()? })
}

fn window(a: &mut Arguments<'_>) -> Result<Window> {
    Window::from_words(a.ints()?)
}

impl Answer for Sparse {
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        (self.shape, self.indices, self.values).write(reply)
    }
}

impl Answer for Window {
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        (self.to_words(), self.shape()).write(reply)
    }
}

fn slice(window: &Window, index: i64, axis: i64) -> Result<Window> {
    let mut indices = vec![Index::All; resolve_axis(axis, window.shape().len())?];
    indices.push(Index::Point(index));
    window.select(&indices)
}

commands! {
    /// Sparse arrays and their views.
    SparseCommand {
        Coo => |a| Sparse::from_coordinates(&checked_extents(a.ints()?)?, &a.array()?, &a.array()?),
        Csr => |a| Sparse::from_csr(&checked_extents(a.ints()?)?, &a.array()?, &a.array()?, &a.array()?),
        FromDense => |a| Sparse::from_dense(&a.array()?),
        ToDense => |a| sparse(a)?.to_dense(),
        RowPointers => |a| sparse(a)?.row_pointers(),
        Columns => |a| sparse(a)?.columns(),
        Find => |a| sparse(a)?.find(a.ints()?)?.map_or(-1, |entry| entry as i64),
        Update => |a| sparse(a)?.updated(&sparse(a)?),
        Cast => |a| sparse(a)?.cast(a.row()?),
        Combine => |a| nd4j::sparse::combine(&sparse(a)?, a.row()?, &sparse(a)?),
        Scale => |a| nd4j::sparse::scale(&sparse(a)?, a.row()?, (&a.operand()?).into()),
        Sum => |a| nd4j::sparse::sum(&sparse(a)?, a.ints()?),
        Rows => |a| sparse(a)?.rows().map(|rows| (rows.occupied, rows.starts, rows.columns)),
        Mmul => |a| nd4j::sparse::mmul(&sparse(a)?, &rows(a)?, &a.array()?),
        MmulSparse => |a| nd4j::sparse::mmul_sparse(&sparse(a)?, &sparse(a)?),
        Whole => |a| Window::whole(&checked_extents(a.ints()?)?),
        Select => |a| window(a)?.select(&indices(a.ints()?)),
        Slice => |a| slice(&window(a)?, a.int()?, a.int()?),
        Permute => |a| window(a)?.permute(a.ints()?),
        Transpose => |a| window(a)?.transpose(),
        Resolve => |a| window(a)?.resolve(a.ints()?).map(Vec::into_boxed_slice),
        Translate => |a| window(a)?.translate(a.ints()?).map(Vec::into_boxed_slice),
        Extract => |a| window(a)?.extract(&sparse(a)?),
        Load => |a| codec::with_file(Path::new(a.text()?), None, |mut input| codec::sparse::load(&mut input)),
        Save => |a| codec::sparse::save(Path::new(a.text()?), &sparse(a)?),
    }
}
