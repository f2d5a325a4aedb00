use super::declare::*;
use crate::Element;
use crate::complex::Mixed;
use crate::linalg::mixed;
use crate::rules::numpy::norms::{self, Norm};
use crate::rules::numpy::{linalg, products};

record! {
    /// The factors of a real matrix: `q` has orthonormal columns, and `r` is upper triangular.
    struct QrResult { q: Array, r: Array }
    /// The eigenvalues of a real matrix that is its own adjoint, and an eigenvector in each column.
    struct EighResult { eigenvalues: Array, eigenvectors: Array }
    /// The descending singular values `s` of a real matrix, and its singular vectors: the columns of `u` and the rows
    /// of `vh`.
    struct SvdResult { u: Array, s: Array, vh: Array }
    /// The determinant of a real matrix, which is `sign * exp(logabsdet)`.
    struct SlogdetResult { sign: Array, logabsdet: Array }
    /// The least-squares solution `x` for a real matrix, and that matrix's `rank` and singular values `s`.
    /// `residuals` has the sum of squares of each column, or is empty unless the matrix is tall and of full rank.
    struct LstsqResult { x: Array, residuals: Array, rank: i64, s: Array }
    /// The factors of a complex matrix: `q` has orthonormal columns, and `r` is upper triangular.
    struct ComplexQrResult { q: Complex, r: Complex }
    /// The eigenvalues of a complex matrix that is its own adjoint, and an eigenvector in each column.
    struct ComplexEighResult { eigenvalues: Array, eigenvectors: Complex }
    /// The descending singular values `s` of a complex matrix, and its singular vectors: the columns of `u` and the rows
    /// of `vh`.
    struct ComplexSvdResult { u: Complex, s: Array, vh: Complex }
    /// The determinant of a complex matrix, which is `sign * exp(logabsdet)`.
    struct ComplexSlogdetResult { sign: Complex, logabsdet: Array }
    /// The least-squares solution `x` for a complex matrix, and that matrix's `rank` and singular values `s`.
    /// `residuals` has the sum of squares of each column, or is empty unless the matrix is tall and of full rank.
    struct ComplexLstsqResult { x: Complex, residuals: Array, rank: i64, s: Array }
    /// The eigenvalues of any real matrix, and an eigenvector of length 1 in each column.
    struct EigResult { eigenvalues: Complex, eigenvectors: Complex }
}

fn is_upper(uplo: &str) -> Result<bool> {
    choose("uplo", uplo, &[("L", false), ("U", true), ("l", false), ("u", true)])
}

fn is_complete(mode: &str) -> Result<bool> {
    choose("mode", mode, &[("reduced", false), ("complete", true)])
}

fn named(norm: &str) -> Result<Norm> {
    choose("the norm", norm, &[("fro", Norm::Frobenius), ("nuc", Norm::Nuclear)])
}

functions! {
    /// Linear algebra on the last two axes, over any leading ones: the functions of `Np.linalg`.
    NpLinalgCalls in Linalg {
        /// Returns a new array of the `x` of `a x = b`, where `b` is one vector or a stack of matrices. Unlike NumPy,
        /// it refuses NaN, infinities, and a matrix that only rounding keeps from being singular.
        fn solve(a: Mixed, b: Mixed) -> Mixed = linalg::solve(&a, &b);
        /// Returns a new array of the inverses. Unlike NumPy, it refuses NaN, infinities, and a matrix that only
        /// rounding keeps from being singular.
        fn inv(a: Mixed) -> Mixed = linalg::typed(&a, mixed::inverse);
        /// Returns a new array of the determinants. Unlike NumPy, it refuses NaN and infinities.
        fn det(a: Mixed) -> Mixed = linalg::typed(&a, mixed::determinant);
        /// Returns a new array of the lower triangular factors of positive definite matrices, or the `upper` ones. Only
        /// that triangle is used. Unlike NumPy, it refuses NaN and infinities.
        fn cholesky(a: Mixed;; upper: bool = false) -> Mixed = linalg::cholesky(&a, upper);
        /// Returns new factors with `a = q r`. `mode` is `"reduced"`, or `"complete"` for a square `q`. Unlike NumPy,
        /// it has no other mode, refuses NaN and infinities, and gives a real `r` no negative element on its diagonal.
        fn qr(a: Array; mode: &str = "reduced") -> QrResult = {
            let [q, r] = linalg::qr(&Mixed::Real(a), is_complete(mode)?)?;
            QrResult { q: q.real()?, r: r.real()? }
        };
        /// Returns the ascending eigenvalues and the eigenvectors of the symmetric matrix that has the triangle `uplo`
        /// of `a`, `"L"` or `"U"`, as new arrays. Unlike NumPy, it refuses NaN and infinities, and a vector may have
        /// the other sign or phase.
        fn eigh(a: Array; uplo: &str = "L") -> EighResult = {
            let (eigenvalues, eigenvectors) = linalg::eigh(&Mixed::Real(a), is_upper(uplo)?)?;
            EighResult { eigenvalues, eigenvectors: eigenvectors.real()? }
        };
        /// Returns new factors with `a = u diag(s) vh`; `u` and `vh` are square if `full_matrices`. `svdvals` gives `s`
        /// alone. Unlike NumPy, it refuses NaN and infinities, and a vector may have the other sign or phase.
        fn svd(a: Array;; full_matrices: bool = true) -> SvdResult = {
            let (u, s, vh) = linalg::svd(&Mixed::Real(a), full_matrices)?;
            SvdResult { u: u.real()?, s, vh: vh.real()? }
        };
        /// Returns the sign of each determinant and the logarithm of its magnitude, as new arrays. Unlike NumPy, it
        /// refuses NaN and infinities.
        fn slogdet(a: Array) -> SlogdetResult = {
            let (sign, logabsdet) = linalg::slogdet(&Mixed::Real(a))?;
            SlogdetResult { sign: sign.real()?, logabsdet }
        };
        /// Returns the shortest `x` that brings `a x` nearest to `b`, in new arrays. Singular values up to `rcond`
        /// times the largest count as zero.
        fn lstsq(a: Array, b: Array; rcond: f64) -> LstsqResult = {
            let (x, residuals, rank, s) = linalg::lstsq(&Mixed::Real(a), &Mixed::Real(b), rcond)?;
            LstsqResult { x: x.real()?, residuals, rank, s }
        };
        /// Returns new factors with `a = q r`. `mode` is `"reduced"`, or `"complete"` for a square `q`. Unlike NumPy,
        /// it has no other mode, refuses NaN and infinities, and gives a real `r` no negative element on its diagonal.
        fn qr_complex as qr(a: Complex; mode: &str = "reduced") -> ComplexQrResult = {
            let [q, r] = linalg::qr(&a.mixed()?, is_complete(mode)?)?;
            ComplexQrResult { q: Complex::of(q)?, r: Complex::of(r)? }
        };
        /// Returns the ascending eigenvalues and the eigenvectors of the Hermitian matrix that has the triangle `uplo`
        /// of `a`, `"L"` or `"U"`, as new arrays. Unlike NumPy, it refuses NaN and infinities, and a vector may have
        /// the other sign or phase.
        fn eigh_complex as eigh(a: Complex; uplo: &str = "L") -> ComplexEighResult = {
            let (eigenvalues, eigenvectors) = linalg::eigh(&a.mixed()?, is_upper(uplo)?)?;
            ComplexEighResult { eigenvalues, eigenvectors: Complex::of(eigenvectors)? }
        };
        /// Returns new factors with `a = u diag(s) vh`; `u` and `vh` are square if `full_matrices`. `svdvals` gives `s`
        /// alone. Unlike NumPy, it refuses NaN and infinities, and a vector may have the other sign or phase.
        fn svd_complex as svd(a: Complex;; full_matrices: bool = true) -> ComplexSvdResult = {
            let (u, s, vh) = linalg::svd(&a.mixed()?, full_matrices)?;
            ComplexSvdResult { u: Complex::of(u)?, s, vh: Complex::of(vh)? }
        };
        /// Returns the sign of each determinant and the logarithm of its magnitude, as new arrays. Unlike NumPy, it
        /// refuses NaN and infinities.
        fn slogdet_complex as slogdet(a: Complex) -> ComplexSlogdetResult = {
            let (sign, logabsdet) = linalg::slogdet(&a.mixed()?)?;
            ComplexSlogdetResult { sign: Complex::of(sign)?, logabsdet }
        };
        /// Returns the shortest `x` that brings `a x` nearest to `b`, in new arrays. Singular values up to `rcond`
        /// times the largest count as zero.
        fn lstsq_complex as lstsq(a: Complex, b: Mixed; rcond: f64) -> ComplexLstsqResult = {
            let (x, residuals, rank, s) = linalg::lstsq(&a.mixed()?, &b, rcond)?;
            ComplexLstsqResult { x: Complex::of(x)?, residuals, rank, s }
        };
        /// Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle `uplo` of
        /// `a`. Unlike NumPy, it refuses NaN and infinities.
        fn eigvalsh(a: Mixed; uplo: &str = "L") -> Array = linalg::eigvalsh(&a, is_upper(uplo)?);
        /// Returns the eigenvalues and the eigenvectors, as new arrays. Unlike NumPy, it takes real matrices only, its
        /// results are always complex, and the largest magnitude comes first. A vector may have another phase.
        fn eig(a: Array) -> EigResult = {
            let [values, vectors] = linalg::eig(&a, true)?;
            EigResult { eigenvalues: Complex::of(values)?, eigenvectors: Complex::of(vectors)? }
        };
        /// Returns a new array of the eigenvalues. Unlike NumPy, it takes real matrices only, its results are always
        /// complex, and the largest magnitude comes first.
        fn eigvals(a: Array) -> Complex = linalg::eig(&a, false).and_then(|[values, _]| Complex::of(values));
        /// Returns a new array of the singular values, descending. Unlike NumPy, it refuses NaN and infinities.
        fn svdvals(x: Mixed) -> Array = linalg::svdvals(&x);
        /// Returns a new array of the pseudo-inverses. Singular values up to `rcond` or `rtol` times the largest, by
        /// default 1e-15, count as zero. Unlike NumPy, it refuses NaN and infinities.
        fn pinv(a: Mixed; rcond: f64; rtol: f64) -> Mixed = linalg::pinv(&a, rcond, rtol);
        /// Returns a new LONG array of the number of singular values above `tol`, or above `rtol` times the largest. By
        /// default `rtol` is the longer side times the type's epsilon. Unlike NumPy, it refuses NaN and infinities.
        fn matrix_rank(a: Mixed; tol: f64; rtol: f64) -> Array = linalg::matrix_rank(&a, tol, rtol);
        /// Returns a new array of each matrix multiplied by itself `n` times. A negative power is that of `inv`.
        fn matrix_power(a: Mixed, n: i64) -> Mixed = linalg::matrix_power(&a, n);
        /// Returns a new array of the norms of order `ord`: of vectors along one axis, or of matrices along two. With
        /// neither, it is the length of all elements. Unlike NumPy, a length overflows only if the result does.
        fn norm(x: Mixed; ord: Scalar, axis: Ints; keepdims: bool = false) -> Array =
            norms::norm(&x, ord.map(Norm::from), axis.as_deref(), keepdims);
        /// Returns a new array of the norms of the matrices along two axes. `ord` is `"fro"` or `"nuc"`.
        fn norm_named as norm(x: Mixed, ord: &str; axis: Ints; keepdims: bool = false) -> Array =
            norms::norm(&x, Some(named(ord)?), axis.as_deref(), keepdims);
        /// Returns a new array of the norms of order `ord`, by default 2, of the elements along `axis`, or of all.
        fn vector_norm(x: Mixed;; axis: Ints, keepdims: bool = false, ord: Scalar) -> Array =
            norms::vector_norm(&x, ord.map_or(2.0, f64::from_scalar), numpy::axes(axis.as_deref(), x.rank())?, keepdims);
        /// Returns a new array of the norms of order `ord`, or by default Frobenius's.
        fn matrix_norm(x: Mixed; ord: Scalar; keepdims: bool = false) -> Array =
            norms::matrix_norm(&x, ord.map_or(Norm::Frobenius, Norm::from), [-2, -1], keepdims);
        /// Returns a new array of the norms. `ord` is `"fro"` or `"nuc"`.
        fn matrix_norm_named as matrix_norm(x: Mixed, ord: &str;; keepdims: bool = false) -> Array =
            norms::matrix_norm(&x, named(ord)?, [-2, -1], keepdims);
        /// Returns a new array of the condition numbers in the norm of order `p`, by default 2. Unlike NumPy, it
        /// refuses NaN and infinities, and in other norms gives infinity for every matrix that `inv` refuses as
        /// singular.
        fn cond(x: Mixed; p: Scalar) -> Array = norms::cond(&x, p.map_or(Norm::Order(2.0), Norm::from));
        /// Returns a new array of the condition numbers in the norm `p`, which is `"fro"` or `"nuc"`.
        fn cond_named as cond(x: Mixed, p: &str) -> Array = norms::cond(&x, named(p)?);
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
        /// Returns a new array of the cross products of the vectors of three elements along `axis`. The other axes
        /// broadcast.
        fn cross(a: Mixed, b: Mixed;; axis: i32 = -1) -> Mixed = products::cross(&a, &b, axis.into());
        /// Returns a new matrix of each element of the vector `a` times each of the vector `b`.
        fn outer(a: Mixed, b: Mixed) -> Mixed = products::outer(&a, &b, false);
        /// Returns a new array of the sums of the diagonals, `offset` above the main one. Integers are summed in 64
        /// bits.
        fn trace(x: Mixed;; offset: i64 = 0, dtype: DType) -> Mixed = products::trace(&x, offset, [-2, -1], dtype);
        /// Returns a view of the diagonals, `offset` above the main one. Unlike NumPy, the view can be written.
        fn diagonal(x: Array;; offset: i64 = 0) -> Evaluated =
            evaluated(products::diagonal(&x, offset, [-2, -1])?, &[x]);
        /// Returns a view with the last two axes exchanged.
        fn matrix_transpose(x: Array) -> Evaluated = evaluated(x.view(x.swap_axes(-1, -2)?)?, &[x]);
    }
}
