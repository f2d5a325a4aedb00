use crate::jni::Arguments;
use crate::layout::{Index, SliceMasks, broadcast_shapes};
use crate::rules::nd4j;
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

fn slice_masks(a: &mut Arguments<'_>) -> Result<SliceMasks> {
    Ok(SliceMasks { begin: a.int()?, end: a.int()?, ellipsis: a.int()?, new_axis: a.int()?, shrink: a.int()? })
}

commands! {
    /// Layouts from layouts. No element is read, so none is sent.
    ViewCommand {
        Dense => |a| Layout::dense(&a.shape()?, a.order()?),
        Select => |a| a.layout()?.select(&indices(a.ints()?)),
        Slice => |a| a.layout()?.select_along(a.int()?, Index::Point(a.int()?)),
        Narrow => |a| a.layout()?.narrow(a.int()?, a.int()?, a.int()?),
        MatrixLine => |a| nd4j::matrix_line(&a.layout()?, a.flag()?.into(), a.int()?, a.flag()?),
        Reshape => |a| reshape(&a.layout()?, a.ints()?, a.order()?),
        Permute => |a| a.layout()?.permute(a.ints()?),
        Transpose => |a| a.layout()?.transpose(),
        SwapAxes => |a| a.layout()?.swap_axes(a.int()?, a.int()?),
        Flip => |a| nd4j::flip(&a.layout()?, a.ints()?),
        BroadcastTo => |a| nd4j::stretched(&a.layout()?, &a.shape()?),
        TensorAlong => |a| nd4j::tensor_along(&a.layout()?, a.int()?, a.ints()?),
        TensorCount => |a| nd4j::tensor_count(&a.layout()?, a.ints()?),
        ShapeInfo => |a| a.layout()?.shape_info(a.row()?).into_boxed_slice(),
        ShapeInfoPosition => |a| Layout::shape_info_position(a.ints()?, a.ints()?),
        Position => |a| a.layout()?.position(a.ints()?),
        SubArray => |a| a.layout()?.sub_array(a.ints()?, &a.shape()?, a.ints()?),
        Broadcastable => |a| broadcast_shapes(&a.shape()?, &a.shape()?).is_ok(),
        ExpandDims => |a| nd4j::expand_dims(&a.layout()?, a.int()?),
        Squeeze => |a| a.layout()?.squeeze(a.optional(Arguments::int)?),
        RollAxis => |a| a.layout()?.roll_axis(a.int()?, a.int()?),
        ShuffleAxes => |a| a.layout()?.shuffle_axes(&a.list(|a| a.optional(Arguments::int))?),
        Split => |a| a.layout()?.split(a.int()?, a.int()?),
        SplitSizes => |a| a.layout()?.split_sizes(a.int()?, a.ints()?),
        Block => |a| a.layout()?.block(a.ints()?, a.ints()?, a.optional(Arguments::ints)?),
        StridedSlice => |a| a.layout()?.strided_slice(a.ints()?, a.ints()?, a.ints()?, slice_masks(a)?),
        Restride => |a| Layout::inside(&a.shape()?, a.ints()?, a.int()?, a.order()?, a.int()? as usize),
        Unravel => |a| Layout::dense(&a.shape()?, crate::Order::C)?.unravel(a.int()?, a.order()?),
        BroadcastShapes => |a| broadcast_shapes(&a.shape()?, &a.shape()?),
    }
}
