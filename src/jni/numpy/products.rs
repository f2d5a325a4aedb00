use super::declare::*;
use crate::complex::Mixed;
use crate::rules::numpy::products;

functions! {
    /// Products of vectors, matrices and tensors.
    NpProductsCalls in Np {
        /// Returns a new array of the products summed over the last axis of `a` and the last but one of `b`, or its
        /// only one. An operand of rank 0 scales the other.
        fn dot(a: Mixed, b: Mixed) -> Mixed = products::dot(&a, &b);
        /// Returns a new array of the products summed over the last axis of each operand.
        fn inner(a: Mixed, b: Mixed) -> Mixed = products::inner(&a, &b);
        /// Returns a new matrix of each element of `a` times each of `b`, both counted in c order.
        fn outer(a: Mixed, b: Mixed) -> Mixed = products::outer(&a, &b, true);
        /// Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is dropped.
        fn matmul(a: Mixed, b: Mixed) -> Mixed = products::matmul(&a, &b);
        /// Returns a new array of the products summed over the last `axes` axes of `a` and the first of `b`.
        fn tensordot(a: Mixed, b: Mixed; axes: i32 = 2) -> Mixed = products::tensordot_last(&a, &b, axes.into());
        /// Returns a new array of the products summed over each pair of `axes_a` and `axes_b`. Unlike NumPy, it takes
        /// the two lists of axes as two arguments.
        fn tensordot_pairs as tensordot(a: Mixed, b: Mixed, axes_a: Ints, axes_b: Ints) -> Mixed =
            products::tensordot(&a, &b, &axes_a, &axes_b);
        /// Returns a new array of the sums of `conj(a) * b` along `axis`. The other axes broadcast.
        fn vecdot(a: Mixed, b: Mixed;; axis: i32 = -1) -> Mixed = products::vecdot(&a, &b, axis.into());
        /// Returns a new array of the sum that `subscripts` describes, such as `"bij,bjk"`. Unlike NumPy, it never
        /// returns a view, always chooses the order of the products, and takes real arrays only.
        fn einsum(subscripts: &str, operands: Vec<Array>) -> Array = products::einsum(subscripts, &operands);
        /// Returns a new array of the sums of the diagonals, `offset` above the main one. Integers are summed in 64
        /// bits.
        fn trace(a: Mixed; offset: i64 = 0, axis1: i32 = 0, axis2: i32 = 1; dtype: DType) -> Mixed =
            products::trace(&a, offset, [axis1.into(), axis2.into()], dtype);
        /// Returns a view without `axis1` and `axis2`, whose last axis is their diagonal, `offset` above the main one.
        /// Unlike NumPy, the view can be written.
        fn diagonal(a: Array; offset: i64 = 0, axis1: i32 = 0, axis2: i32 = 1) -> Evaluated =
            evaluated(products::diagonal(&a, offset, [axis1.into(), axis2.into()])?, &[a]);
        /// Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes
        /// broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two elements.
        fn cross(a: Mixed, b: Mixed;; axis: i32 = -1) -> Mixed = products::cross(&a, &b, axis.into());
    }
}
