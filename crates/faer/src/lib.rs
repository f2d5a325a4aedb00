//! faer's decompositions behind functions that are not generic, so that they are compiled here
//! once and not on each rebuild of the engine.
//!
//! Everything is `f64`: the engine widens `f32` input, as NumPy does, which halves the code.
//! Callers pass finite matrices with at least one element. With `threads` above 1 a function must
//! be called inside the rayon pool that it is to use.

#![forbid(unsafe_code)]

mod householder;

use faer::diag::DiagMut;
use faer::dyn_stack::{MemStack, StackReq};
use faer::linalg::cholesky::llt::factor as llt;
use faer::linalg::evd::{self, ComputeEigenvectors, SelfAdjointEvdParams};
use faer::linalg::lu::partial_pivoting::factor as plu;
use faer::linalg::svd::{self as singular, ComputeSvdVectors, SvdParams};
use faer::linalg::triangular_solve as substitution;
use faer::{Auto, ColMut, MatMut, MatRef, Par};
use std::sync::OnceLock;

pub use householder::Qr;

/// Why a decomposition could not be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// This many bytes of working memory could not be allocated.
    OutOfMemory(usize),
    /// The Cholesky pivot with this index was not positive.
    NotPositiveDefinite(usize),
    /// An iteration reached its limit.
    NoConvergence,
}

/// Gives an empty vector with room for so many numbers, if they are to be had.
pub type Allocator = fn(usize) -> Option<Vec<f64>>;

static ALLOCATOR: OnceLock<Allocator> = OnceLock::new();

/// Has matrices and working memory come from `allocator`. Only the first call counts.
pub fn allocate_with(allocator: Allocator) {
    ALLOCATOR.get_or_init(|| allocator);
}

fn with_room(length: usize) -> Result<Vec<f64>, Failure> {
    let mut plain = Vec::new();
    let values = match ALLOCATOR.get() {
        Some(allocator) => allocator(length),
        None => plain.try_reserve_exact(length).is_ok().then_some(plain),
    };
    values.ok_or(Failure::OutOfMemory(length.saturating_mul(size_of::<f64>())))
}

/// A dense column-major matrix that owns its elements.
#[derive(Debug)]
pub struct Dense {
    rows: usize,
    columns: usize,
    values: Vec<f64>,
}

impl Dense {
    /// A matrix of zeros, or an error if it does not fit in memory.
    pub fn zeros(rows: usize, columns: usize) -> Result<Self, Failure> {
        let length = rows.saturating_mul(columns);
        let mut values = with_room(length)?;
        values.resize(length, 0.0);
        Ok(Self { rows, columns, values })
    }

    /// Ones on the diagonal and zeros elsewhere.
    pub fn identity(rows: usize, columns: usize) -> Result<Self, Failure> {
        let mut matrix = Self::zeros(rows, columns)?;
        for i in 0..rows.min(columns) {
            matrix[(i, i)] = 1.0;
        }
        Ok(matrix)
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The elements, column after column.
    #[inline]
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// The elements, column after column.
    #[inline]
    pub fn values_mut(&mut self) -> &mut [f64] {
        &mut self.values
    }

    fn view(&self) -> MatRef<'_, f64> {
        MatRef::from_column_major_slice(&self.values, self.rows, self.columns)
    }

    fn view_mut(&mut self) -> MatMut<'_, f64> {
        MatMut::from_column_major_slice_mut(&mut self.values, self.rows, self.columns)
    }
}

impl std::ops::Index<(usize, usize)> for Dense {
    type Output = f64;

    #[inline]
    fn index(&self, (row, column): (usize, usize)) -> &f64 {
        &self.values[column * self.rows + row]
    }
}

impl std::ops::IndexMut<(usize, usize)> for Dense {
    #[inline]
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut f64 {
        &mut self.values[column * self.rows + row]
    }
}

fn parallelism(threads: usize) -> Par {
    if threads > 1 { Par::rayon(threads) } else { Par::Seq }
}

/// Working memory, which is a vector's spare room.
struct Scratch(Vec<f64>);

impl Scratch {
    fn stack(&mut self) -> &mut MemStack {
        MemStack::new_any(self.0.spare_capacity_mut())
    }
}

fn scratch(request: StackReq) -> Result<Scratch, Failure> {
    with_room(request.unaligned_bytes_required().div_ceil(size_of::<f64>())).map(Scratch)
}

fn diagonal(values: &mut [f64]) -> DiagMut<'_, f64> {
    ColMut::from_slice_mut(values).as_diagonal_mut()
}

fn eigenvectors(wanted: bool) -> ComputeEigenvectors {
    if wanted { ComputeEigenvectors::Yes } else { ComputeEigenvectors::No }
}

/// Replaces the lower triangle of `a` with its Cholesky factor. The upper one is not read.
pub fn cholesky(a: &mut Dense, threads: usize) -> Result<(), Failure> {
    let par = parallelism(threads);
    let mut memory = scratch(llt::cholesky_in_place_scratch::<f64>(a.rows, par, Default::default()))?;
    let stack = memory.stack();
    match llt::cholesky_in_place(a.view_mut(), Default::default(), par, stack, Default::default()) {
        Ok(_) => Ok(()),
        Err(llt::LltError::NonPositivePivot { index }) => Err(Failure::NotPositiveDefinite(index)),
    }
}

/// Replaces `a` with its LU factors and returns the number of row exchanges. Row `i` of the
/// product is row `order[i]` of the input. A zero pivot leaves NaN in the columns from there on.
pub fn lu(a: &mut Dense, order: &mut [usize], threads: usize) -> Result<usize, Failure> {
    let par = parallelism(threads);
    let request = plu::lu_in_place_scratch::<usize, f64>(a.rows, a.columns, par, Default::default());
    let mut memory = scratch(request.and(StackReq::new::<usize>(a.rows)))?;
    let (mut inverse, stack) = memory.stack().make_with(a.rows, |_| 0);
    let (info, _) = plu::lu_in_place(a.view_mut(), order, &mut inverse, par, stack, Default::default());
    Ok(info.transposition_count)
}

/// The part of a matrix that [`solve_triangular`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Triangle {
    /// The diagonal and what lies below it.
    Lower,
    /// What lies below the diagonal, which counts as ones.
    UnitLower,
    /// The diagonal and what lies above it.
    Upper,
}

/// Replaces `b` with the solution of `T x = b`, or of `Tᵀ x = b`, for a triangle `T` of the square `a`.
pub fn solve_triangular(a: &Dense, part: Triangle, transposed: bool, b: &mut Dense, threads: usize) {
    let par = parallelism(threads);
    let a = if transposed { a.view().transpose() } else { a.view() };
    let b = b.view_mut();
    match (part, transposed) {
        (Triangle::Lower, false) | (Triangle::Upper, true) => {
            substitution::solve_lower_triangular_in_place(a, b, par);
        }
        (Triangle::Upper, false) | (Triangle::Lower, true) => {
            substitution::solve_upper_triangular_in_place(a, b, par);
        }
        (Triangle::UnitLower, false) => {
            substitution::solve_unit_lower_triangular_in_place(a, b, par);
        }
        (Triangle::UnitLower, true) => {
            substitution::solve_unit_upper_triangular_in_place(a, b, par);
        }
    }
}

/// How a bidiagonal or tridiagonal matrix is made diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Divide and conquer from a side of 128: the quickest for vectors, but it can fail on repeated values.
    Halving,
    /// QR iteration at every size.
    Rotations,
}

impl Method {
    fn least_halved_side(self) -> usize {
        if self == Self::Halving { 128 } else { usize::MAX }
    }
}

/// Finds `a = u diag(values) vᵀ`, values descending. `u` and `v` may each be square, or have one
/// column for each value. Reduce a tall matrix with [`Qr`] first: it is faster.
pub fn svd(
    a: &Dense,
    values: &mut [f64],
    vectors: Option<(&mut Dense, &mut Dense)>,
    method: Method,
    threads: usize,
) -> Result<(), Failure> {
    let par = parallelism(threads);
    let extent = |vectors: Option<&Dense>| match vectors {
        None => ComputeSvdVectors::No,
        Some(matrix) if matrix.rows == matrix.columns => ComputeSvdVectors::Full,
        Some(_) => ComputeSvdVectors::Thin,
    };
    let (u, v) = vectors.unzip();
    // faer's own first step for tall input is the QR that `householder` explains and avoids.
    let params = SvdParams {
        qr_ratio_threshold: f64::INFINITY,
        recursion_threshold: method.least_halved_side(),
        ..Auto::<f64>::auto()
    };
    let (left, right) = (extent(u.as_deref()), extent(v.as_deref()));
    let mut memory = scratch(singular::svd_scratch::<f64>(a.rows, a.columns, left, right, par, params.into()))?;
    let (u, v) = (u.map(Dense::view_mut), v.map(Dense::view_mut));
    singular::svd(a.view(), diagonal(values), u, v, par, memory.stack(), params.into())
        .map_err(|_| Failure::NoConvergence)
}

/// Finds the ascending eigenvalues of the symmetric matrix whose lower triangle `a` holds.
pub fn symmetric_eigen(
    a: &Dense,
    values: &mut [f64],
    vectors: Option<&mut Dense>,
    method: Method,
    threads: usize,
) -> Result<(), Failure> {
    let par = parallelism(threads);
    let wanted = eigenvectors(vectors.is_some());
    let params = SelfAdjointEvdParams { recursion_threshold: method.least_halved_side(), ..Auto::<f64>::auto() };
    let mut memory = scratch(evd::self_adjoint_evd_scratch::<f64>(a.rows, wanted, par, params.into()))?;
    let stack = memory.stack();
    let vectors = vectors.map(Dense::view_mut);
    evd::self_adjoint_evd(a.view(), diagonal(values), vectors, par, stack, params.into())
        .map_err(|_| Failure::NoConvergence)
}

/// Finds the eigenvalues of any square matrix. A conjugate pair is adjacent, and its two columns
/// of `vectors` hold the real and the imaginary part of the first one's right eigenvector.
pub fn eigen(
    a: &Dense,
    real: &mut [f64],
    imaginary: &mut [f64],
    vectors: Option<&mut Dense>,
    threads: usize,
) -> Result<(), Failure> {
    let par = parallelism(threads);
    let (left, right) = (ComputeEigenvectors::No, eigenvectors(vectors.is_some()));
    let mut memory = scratch(evd::evd_scratch::<f64>(a.rows, left, right, par, Default::default()))?;
    // faer does not report that its iteration gave up; it leaves those values unwritten.
    real.fill(f64::NAN);
    evd::evd_real(
        a.view(),
        diagonal(real),
        diagonal(imaginary),
        None,
        vectors.map(Dense::view_mut),
        par,
        memory.stack(),
        Default::default(),
    )
    .map_err(|_| Failure::NoConvergence)?;
    if real.iter().any(|value| value.is_nan()) { Err(Failure::NoConvergence) } else { Ok(()) }
}
