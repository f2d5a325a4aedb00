use crate::jni::declare::*;
use crate::ops::{BinaryOp, ReduceOp, UnaryOp};
use crate::rules::nd4j;

commands! {
    /// Allocation, copies, and the three families of ops.
    ArrayCalls {
        /// An array of zeros.
        fn zeros(dtype: DType, shape: Dims, order: Order) -> Array = Array::zeros(dtype, &shape, order);
        /// An array whose elements the caller will write.
        fn unfilled(dtype: DType, shape: Dims, order: Order) -> Array = Array::unfilled(dtype, &shape, order);
        /// An array of one value.
        fn full(dtype: DType, shape: Dims, order: Order, value: Scalar) -> Array =
            Array::full(dtype, &shape, order, value);
        /// A dense copy, cast to `dtype`.
        fn copy(x: Array, dtype: DType, order: Order) -> Array = x.copy_as(dtype, order);
        /// Sets every element.
        fn fill(target: Overwritten, value: Scalar) = target.fill(value);
        /// Writes `source`, which broadcasts or has as many elements.
        fn assign(source: Array, target: Overwritten) = nd4j::assign(&target, &source);
        /// Writes `result`, which must have the shape of `target`.
        fn store(result: Array, target: Overwritten) = target.store(&result);
        /// A function of each element.
        fn unary(row: UnaryOp, x: Array) -> Array = nd4j::unary(row, &x);
        /// Writes a function of each element.
        fn unary_into(row: UnaryOp, x: Array, target: Overwritten) = nd4j::unary_into(row, &x, &target);
        /// A function of each pair of elements.
        fn binary(row: BinaryOp, a: ArrayOrNumber, b: ArrayOrNumber) -> Array = nd4j::binary(row, a.operand(), b.operand());
        /// The same, laid out in `order` or as `a` is. With `left_wins`, an integer `a` keeps its type.
        fn binary_with(row: BinaryOp, a: Array, b: ArrayOrNumber, left_wins: bool, order: Option<Order>) -> Array =
            nd4j::binary_with(row, &a, b.operand(), left_wins, order);
        /// Writes a function of each pair of elements.
        fn binary_into(row: BinaryOp, a: ArrayOrNumber, b: ArrayOrNumber, target: Overwritten) =
            nd4j::binary_into(row, &a, &b, &target);
        /// A function of each row, or each column, and a vector.
        fn along_vector(row: BinaryOp, matrix: Array, vector: Array, columns: bool, order: Order) -> Array =
            nd4j::binary_with(row, &matrix, (&nd4j::along_vector(&matrix, &vector, columns)?).into(), false, Some(order));
        /// Writes a function of each row, or each column, and a vector.
        fn along_vector_into(row: BinaryOp, matrix: Array, vector: Array, columns: bool, target: Overwritten) =
            nd4j::binary_into(row, &matrix, &nd4j::along_vector(&matrix, &vector, columns)?, &target);
        /// Takes from `yes` where `mask` holds, and from `no` elsewhere.
        fn select(mask: Array, yes: ArrayOrNumber, no: ArrayOrNumber) -> Array =
            nd4j::select(&mask, yes.operand(), no.operand());
        /// A reduction along axes.
        fn reduce(row: ReduceOp, x: Array, axes: Ints, keep_dims: bool) -> Array =
            nd4j::reduce(row, &x, &axes, keep_dims);
        /// A norm or a deviation along axes, which keeps the rank of a row or a column across its one line.
        fn reduce_spread(row: ReduceOp, x: Array, axes: Ints, keep_dims: bool) -> Array =
            nd4j::reduce_spread(row, &x, &axes, keep_dims);
        /// A reduction of all elements.
        fn reduce_to_number(row: ReduceOp, x: Array) -> Scalar = nd4j::reduce_to_number(row, &x);
        /// Whether two arrays are equal, exactly if there is no `tolerance`.
        fn equal(a: Array, b: Array, tolerance: Option<f64>) -> bool = nd4j::equal(&a, &b, tolerance);
        /// A hash that equal arrays share.
        fn hash(x: Array) -> i64 = nd4j::hash(&x);
    }
}
