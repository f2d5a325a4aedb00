use crate::jni::arguments::plain_types;
use crate::jni::declare::*;
use crate::layout::{Index, SliceMasks, broadcast_shapes};
use crate::rules::nd4j;
use crate::table::Table;

table! {
    /// The first of an index's four words. The others are a point or an interval's begin, its step and its end.
    pub(super) enum IndexKind { All, Point, Interval, NewAxis, }
}

/// Flat words and not records, since `get` is called in loops.
pub(super) type Indices = smallvec::SmallVec<[Index; 4]>;

fn index(&[kind, begin, step, end]: &[i64; 4]) -> Index {
    match IndexKind::ALL[kind as usize] {
        IndexKind::All => Index::All,
        IndexKind::Point => Index::Point(begin),
        IndexKind::Interval => Index::Interval { begin, step, end },
        IndexKind::NewAxis => Index::NewAxis,
    }
}

plain_types! {
    Indices: "long[]", "integers", |a| Ok(<&[i64]>::read(a)?.as_chunks().0.iter().map(index).collect());
}

record! {
    /// The masks of a strided slice, with a bit for each entry.
    impl SliceMasks { begin: i64, end: i64, ellipsis: i64, new_axis: i64, shrink: i64 }
}

commands! {
    /// Views and layouts. No element is read, so none is sent.
    ViewCalls {
        /// The layout of a new array.
        fn dense(shape: Dims, order: Order) -> Layout = Layout::dense(&shape, order);
        /// A layout that must lie inside `capacity` elements.
        fn strided(shape: Dims, strides: &[i64], offset: i64, order: Order, capacity: usize) -> Layout =
            Layout::inside(&shape, strides, offset, order, capacity);
        /// The part that points and intervals choose.
        fn select(x: Viewed, indices: Indices) -> Layout = x.select(&indices);
        /// The same, of a bare layout.
        fn select_layout(layout: Layout, indices: Indices) -> Layout = layout.select(&indices);
        /// One position along an axis, without that axis.
        fn slice(x: Viewed, axis: i64, index: i64) -> Layout = x.select_along(axis, Index::Point(index));
        /// A run of positions along an axis.
        fn narrow(x: Viewed, axis: i64, start: i64, count: i64) -> Layout = x.narrow(axis, start, count);
        /// A row, or a column.
        fn matrix_line(matrix: Layout, column: bool, index: i64, keep_rank: bool) -> Layout =
            nd4j::matrix_line(&matrix, column.into(), index, keep_rank);
        /// Another shape, or null if that takes a copy.
        fn reshape(x: Viewed, shape: &[i64], order: Order) -> Option<Layout> =
            x.reshape(&x.resolve_shape(shape)?, order);
        /// The axes in another order.
        fn permute(x: Viewed, axes: Ints) -> Layout = x.permute(&axes);
        /// The axes in reverse.
        fn transpose(layout: Layout) -> Layout = layout.transpose();
        /// Two axes exchanged.
        fn swap_axes(x: Viewed, first: i64, second: i64) -> Layout = x.swap_axes(first, second);
        /// The elements in reverse along axes.
        fn flip(x: Viewed, axes: Ints) -> Layout = nd4j::flip(&x, &axes);
        /// Repeats to `shape`.
        fn broadcast_to(x: Viewed, shape: Dims) -> Layout = nd4j::stretched(&x, &shape);
        /// One of the tensors that span `axes`.
        fn tensor_along(x: Viewed, index: i64, axes: Ints) -> Layout = nd4j::tensor_along(&x, index, &axes);
        /// The number of tensors that span `axes`.
        fn tensor_count(layout: Layout, axes: Ints) -> usize = nd4j::tensor_count(&layout, &axes);
        /// ND4J's words for a layout.
        fn shape_info(layout: Layout, dtype: DType) -> Box<[i64]> = layout.shape_info(dtype).into_boxed_slice();
        /// The position of an element under such words.
        fn shape_info_position(words: &[i64], indices: &[i64]) -> i64 = Layout::shape_info_position(words, indices);
        /// The position of an element.
        fn position(layout: Layout, indices: &[i64]) -> usize = layout.position(indices);
        /// A part with strides of its own.
        fn sub_array(x: Viewed, begins: &[i64], shape: Dims, strides: &[i64]) -> Layout =
            x.sub_array(begins, &shape, strides);
        /// A new axis of extent 1.
        fn expand_dims(x: Viewed, axis: i64) -> Layout = nd4j::expand_dims(&x, axis);
        /// Drops an axis of extent 1, or all such.
        fn squeeze(x: Viewed, axis: Option<i64>) -> Layout = x.squeeze(axis);
        /// Moves an axis to before `start`.
        fn roll_axis(x: Viewed, axis: i64, start: i64) -> Layout = x.roll_axis(axis, start);
        /// The axes of `pattern`, in which null is a new one.
        fn shuffle_axes(x: Viewed, pattern: Vec<Option<i64>>) -> Layout = x.shuffle_axes(&pattern);
        /// Equal parts along an axis.
        fn split(x: Viewed, axis: i64, count: i64) -> Vec<Layout> = x.split(axis, count);
        /// Parts of the given sizes along an axis.
        fn split_sizes(x: Viewed, axis: i64, sizes: &[i64]) -> Vec<Layout> = x.split_sizes(axis, sizes);
        /// A block of `sizes` from `begins`.
        fn block(x: Viewed, begins: &[i64], sizes: &[i64], steps: Option<&[i64]>) -> Layout =
            x.block(begins, sizes, steps);
        /// TensorFlow's strided slice.
        fn strided_slice(x: Viewed, begins: &[i64], ends: &[i64], steps: &[i64], masks: SliceMasks) -> Layout =
            x.strided_slice(begins, ends, steps, masks);
        /// The indices of the element that is `number` when counting in `order`.
        fn unravel(shape: Dims, number: i64, order: Order) -> Dims =
            Layout::dense(&shape, Order::C)?.unravel(number, order);
        /// Whether two shapes broadcast together.
        fn broadcastable(a: Dims, b: Dims) -> bool = broadcast_shapes(&a, &b).is_ok();
        /// The shape that two broadcast to.
        fn broadcast_shapes(a: Dims, b: Dims) -> Dims = broadcast_shapes(&a, &b);
    }
}
