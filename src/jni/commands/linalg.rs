use crate::jni::declare::*;
use crate::linalg::{self, InverseSide};
use crate::rules::nd4j::{self, Kept, Multiplication, float_type, joint_float_type};

record! {
    /// The options of a product. With `stacks` it takes stacks of matrices, by NumPy's rules.
    impl Multiplication { stacks: bool, transpose_a: bool, transpose_b: bool, transpose_result: bool }
    /// Both triangles in one matrix, the order of the rows, and LAPACK's exchanges of rows.
    struct PackedLu { factors: Array, rows: Array, pivots: Array }
    /// A lower and an upper triangle.
    struct Triangles { lower: Array, upper: Array }
    /// An orthogonal and a triangular factor.
    struct QrFactors { q: Array, r: Array }
    /// Singular vectors and values.
    struct SvdFactors { u: Array, s: Array, vt: Array }
    /// Eigenvalues, and eigenvectors as columns.
    struct Spectrum { values: Array, vectors: Array }
    /// The covariance and the mean of rows.
    struct Moments { covariance: Array, mean: Array }
}

fn spectrum((values, vectors): (Array, Option<Array>)) -> Result<Spectrum> {
    Ok(Spectrum { values, vectors: vectors.ok_or_else(|| error!(Internal, "the eigenvectors are missing."))? })
}

commands! {
    /// Matrix products and decompositions.
    LinalgCalls {
        /// A product.
        fn multiply(how: Multiplication, a: Array, b: Array) -> Array = how.of(&a, &b, None);
        /// A product, laid out in `order`.
        fn multiply_in_order(how: Multiplication, a: Array, b: Array, order: Order) -> Array =
            how.of(&a, &b, Some(order));
        /// A product of stacks, summed and given as `dtype`.
        fn multiply_as(a: Array, b: Array, dtype: DType) -> Array = nd4j::matmul_as(&a, &b, dtype);
        /// Writes a product.
        fn multiply_into(how: Multiplication, a: Array, b: Array, target: Overwritten) =
            how.store(&a, &b, &target, 1.0, 0.0);
        /// Sets `c` to `alpha a b + beta c`.
        fn multiply_add(how: Multiplication, a: Array, b: Array, c: Overwritten, alpha: f64, beta: f64) =
            how.store(&a, &b, &c, alpha, beta);
        /// The sum of products over pairs of axes.
        fn tensor_product(a: Array, b: Array, a_axes: Ints, b_axes: Ints) -> Array =
            nd4j::tensor_product(&a, &b, &a_axes, &b_axes);
        /// Writes the sum of products over pairs of axes.
        fn tensor_product_into(a: Array, b: Array, a_axes: Ints, b_axes: Ints, target: Target) =
            nd4j::tensor_product_into(&a, &b, &a_axes, &b_axes, &target);
        /// A sum of products in Einstein's notation.
        fn einsum(equation: &str, operands: Vec<Array>) -> Array = nd4j::einsum(equation, &operands);
        /// The inner product.
        fn dot(x: Array, y: Array) -> Array = nd4j::dot(&x, &y);
        /// The inner product, as a number.
        fn dot_to_number(x: Array, y: Array) -> f64 = nd4j::dot_to_number(&x, &y);
        /// Adds `alpha x` to `y`.
        fn axpy(alpha: f64, x: Array, y: Target) = nd4j::axpy(alpha, &x, &y);
        /// Writes `x` to `y`.
        fn copy(x: Array, y: Target) = nd4j::copy(&x, &y);
        /// Exchanges the elements.
        fn swap(x: Target, y: Target) = nd4j::swap(&x, &y);
        /// Rotates each pair of elements by the angle of cosine `c` and sine `s`.
        fn rotate(x: Target, y: Target, c: f64, s: f64) = nd4j::rotate(&x, &y, c, s);
        /// The cross product.
        fn cross(x: Array, y: Array) -> Array = nd4j::cross(&x, &y);
        /// A whole power of a matrix.
        fn power(a: Array, power: i64) -> Array = nd4j::matrix_power(&a, power);
        /// A copy with zeros outside a band.
        fn band(a: Array, below: i64, above: i64) -> Array = linalg::band(&a, below, above);
        /// The symmetric matrix of one triangle.
        fn mirror(a: Array, lower: bool) -> Array = linalg::mirror(&a, lower);
        /// One triangle, with zeros in the other.
        fn triangle(a: Array, lower: bool, unit_diagonal: bool) -> Array = linalg::triangle(&a, lower, unit_diagonal);
        /// A symmetric update of one triangle of `c`.
        fn rank_update(a: Array, b: Array, c: Target, lower: bool, alpha: f64, beta: f64) =
            nd4j::rank_update(&a, &b, &c, lower, alpha, beta);
        /// Writes each result to its target, or none if any does not fit.
        fn deliver(results: Vec<Array>, targets: Vec<Target>) =
            linalg::deliver(&results, &targets.into_iter().map(|target| target.0).collect::<Vec<_>>());
        /// The `x` of `a x = b`.
        fn solve(a: Array, b: Array) -> Array = linalg::solve(&a, &b, joint_float_type(&[&a, &b])?);
        /// The same, from one triangle of `a`.
        fn triangular_solve(a: Array, b: Array, lower: bool, unit_diagonal: bool) -> Array =
            linalg::triangular_solve(&a, &b, lower, unit_diagonal, joint_float_type(&[&a, &b])?);
        /// The `x` that brings `a x` nearest to `b`.
        fn least_squares(a: Array, b: Array, ridge: f64) -> Array =
            linalg::least_squares(&a, &b, ridge, joint_float_type(&[&a, &b])?);
        /// The inverse.
        fn inverse(a: Array) -> Array = linalg::inverse(&a, float_type([a.dtype()]));
        /// The pseudo-inverse.
        fn pseudo_inverse(a: Array, side: InverseSide) -> Array =
            linalg::pseudo_inverse(&a, side, float_type([a.dtype()]));
        /// The determinant.
        fn determinant(a: Array) -> Array = linalg::determinant(&a, float_type([a.dtype()]));
        /// The logarithm of the determinant.
        fn log_determinant(a: Array) -> Array = linalg::log_determinant(&a, float_type([a.dtype()]));
        /// The LU decomposition.
        fn lu(a: Array) -> PackedLu =
            linalg::lu(&a, float_type([a.dtype()])).map(|(factors, rows, pivots)| PackedLu { factors, rows, pivots });
        /// The triangles of packed factors.
        fn split_lu(factors: Array) -> Triangles =
            linalg::split_lu(&factors).map(|[lower, upper]| Triangles { lower, upper });
        /// The permutation matrix of `pivots`.
        fn pivot_matrix(rows: i64, pivots: Array) -> Array = linalg::pivot_matrix(rows, &pivots, float_type([]));
        /// The lower Cholesky factor.
        fn cholesky(a: Array) -> Array = linalg::cholesky(&a, float_type([a.dtype()]));
        /// The QR decomposition.
        fn qr(a: Array, full: bool) -> QrFactors =
            linalg::qr(&a, full, float_type([a.dtype()])).map(|[q, r]| QrFactors { q, r });
        /// The singular value decomposition.
        fn svd(a: Array, full: bool) -> SvdFactors =
            linalg::svd(&a, full, float_type([a.dtype()])).map(|[u, s, vt]| SvdFactors { u, s, vt });
        /// The singular values alone.
        fn singular_values(a: Array) -> Array = linalg::singular_values(&a, float_type([a.dtype()]));
        /// The solutions of `a v = value b v` for symmetric matrices.
        fn symmetric_eigen(a: Array, b: Option<Array>) -> Spectrum =
            spectrum(linalg::symmetric_eigen(&a, b.as_ref(), true, joint_float_type(&[&a, b.as_ref().unwrap_or(&a)])?)?);
        /// Their eigenvalues alone.
        fn symmetric_eigenvalues(a: Array, b: Option<Array>) -> Array =
            linalg::symmetric_eigen(&a, b.as_ref(), false, joint_float_type(&[&a, b.as_ref().unwrap_or(&a)])?)?.0;
        /// The eigenvalues and eigenvectors of any square matrix, as pairs of real and imaginary parts.
        fn eigen(a: Array) -> Spectrum = spectrum(linalg::eigen(&a, true, float_type([a.dtype()]))?);
        /// Its eigenvalues alone.
        fn eigenvalues(a: Array) -> Array = linalg::eigen(&a, false, float_type([a.dtype()]))?.0;
        /// The moments of the rows.
        fn covariance(data: Array) -> Moments =
            nd4j::covariance(&data).map(|(covariance, mean)| Moments { covariance, mean });
        /// The components of a covariance, and the reciprocals of their variances.
        fn principal_components(covariance: Array) -> Spectrum =
            nd4j::principal_components(&covariance).map(|(vectors, values)| Spectrum { values, vectors });
        /// The leading components that hold a `share` of the variance.
        fn reduced_basis(components: Array, reciprocals: Array, share: f64) -> Array =
            nd4j::reduced_basis(&components, &reciprocals, share);
        /// The first `count` principal axes, or the data projected on them.
        fn principal_axes_by_count(data: Array, centre: bool, count: i64, project: bool) -> Array =
            nd4j::principal_axes(&data, centre, Kept::Count(count), project);
        /// The same, for as many as hold a `share` of the variance.
        fn principal_axes_by_share(data: Array, centre: bool, share: f64, project: bool) -> Array =
            nd4j::principal_axes(&data, centre, Kept::Share(share), project);
    }
}
