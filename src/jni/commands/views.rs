use crate::layout::Index;
use crate::{Layout, Result};

/// Java gives three words for each index: the interval's begin, step and end, or a step of 0 with the
/// kind (0 all, 1 point, 2 new axis) and the point.
pub(super) fn indices(words: &[i64]) -> smallvec::SmallVec<[Index; 4]> {
    let index = |&[first, step, last]: &[i64; 3]| match (step, first) {
        (0, 0) => Index::All,
        (0, 1) => Index::Point(last),
        (0, _) => Index::NewAxis,
        _ => Index::Interval { begin: first, step, end: last },
    };
    words.as_chunks().0.iter().map(index).collect()
}

fn reshape(layout: &Layout, shape: &[i64], order: crate::Order) -> Result<Option<Layout>> {
    layout.reshape(&layout.resolve_shape(shape)?, order)
}

commands! {
    /// Layouts from layouts. No element is read, so none is sent.
    ViewCommand {
        Dense => |a| Layout::dense(&a.shape()?, a.order()?),
        Select => |a| a.layout()?.select(&indices(a.ints()?)),
        Slice => |a| a.layout()?.select_along(a.int()?, Index::Point(a.int()?)),
        Narrow => |a| a.layout()?.narrow(a.int()?, a.int()?, a.int()?),
        MatrixLine => |a| a.layout()?.matrix_line(a.flag()?.into(), a.int()?, a.flag()?),
        Reshape => |a| reshape(&a.layout()?, a.ints()?, a.order()?),
        Permute => |a| a.layout()?.permute(a.ints()?),
        Transpose => |a| a.layout()?.transpose(),
        SwapAxes => |a| a.layout()?.swap_axes(a.int()?, a.int()?),
        Flip => |a| a.layout()?.flip(a.ints()?),
        BroadcastTo => |a| a.layout()?.broadcast_to(&a.shape()?),
        TensorAlong => |a| a.layout()?.tensor_along(a.int()?, a.ints()?),
        TensorCount => |a| a.layout()?.tensor_count(a.ints()?),
        ShapeInfo => |a| a.layout()?.shape_info(a.row()?).into_boxed_slice(),
    }
}
