use super::{Dice, values};
use tadpole::linalg::{self, InverseSide};
use tadpole::ops::BinaryOp;
use tadpole::rules::nd4j;
use tadpole::{Array, DType, ErrorKind, Order, Result};

const SHAPES: [[usize; 2]; 12] =
    [[0, 0], [0, 3], [3, 0], [1, 1], [1, 5], [5, 1], [2, 2], [7, 7], [6, 9], [13, 13], [40, 14], [21, 26]];

fn matrix(rows: usize, columns: usize, element: impl Fn(usize, usize) -> f64) -> Array {
    let elements: Vec<f64> = (0..rows * columns).map(|index| element(index / columns, index % columns)).collect();
    Array::from_slice(&elements, &[rows, columns]).unwrap()
}

fn identity(n: usize) -> Array {
    matrix(n, n, |i, j| f64::from(i == j))
}

fn times(a: &Array, b: &Array) -> Array {
    nd4j::matmul(a, b).unwrap()
}

fn scaled(a: &Array, by: &Array) -> Array {
    nd4j::binary(BinaryOp::Mul, a, by).unwrap()
}

fn largest(a: &Array) -> f64 {
    values(a).iter().fold(0.0, |largest, value| value.abs().max(largest))
}

#[track_caller]
fn assert_near(actual: &Array, expected: &Array, tolerance: f64, what: &str) {
    assert_eq!(actual.shape(), expected.shape(), "{what}");
    for (x, y) in values(actual).into_iter().zip(values(expected)) {
        assert!((x - y).abs() <= tolerance, "{what} {:?}: {x} is not within {tolerance} of {y}", expected.shape());
    }
}

/// Matrices of one shape that are ordinary, ill-conditioned, short of rank, and near the ends of the range.
fn kinds([rows, columns]: [usize; 2]) -> Vec<(&'static str, Array)> {
    let mut dice = Dice((rows * 100 + columns) as u64);
    let random = dice.fractions(&[rows, columns]);
    vec![
        ("a view", dice.awkward(DType::Double, &[rows, columns]).0),
        ("Hilbert's", matrix(rows, columns, |i, j| 1.0 / (i + j + 1) as f64)),
        ("graded", scaled(&random, &matrix(rows, columns, |i, j| 0.3f64.powi((i + j) as i32)))),
        ("of rank 2", times(&dice.fractions(&[rows, 2]), &dice.fractions(&[2, columns]))),
        ("ones", matrix(rows, columns, |_, _| 1.0)),
        ("zeros", matrix(rows, columns, |_, _| 0.0)),
        ("a shift", matrix(rows, columns, |i, j| f64::from((i + 1) % columns == j))),
        ("a Jordan block", matrix(rows, columns, |i, j| f64::from(i == j || i + 1 == j))),
        ("equal rotations", matrix(rows, columns, |i, j| if i / 2 == j / 2 { i as f64 - j as f64 } else { 0.0 })),
        ("huge", scaled(&random, &Array::scalar(1e300).unwrap())),
        ("tiny", scaled(&random, &Array::scalar(1e-290).unwrap())),
        ("random", random),
    ]
}

/// Calls `check` with each kind of matrix of each shape, and the error that rounding explains in it.
fn for_each_matrix(shapes: &[[usize; 2]], check: impl Fn(&str, &Array, f64)) {
    for &shape in shapes {
        for (kind, a) in kinds(shape) {
            check(kind, &a, 16.0 * (shape[0] + shape[1]) as f64 * f64::EPSILON * largest(&a));
        }
    }
}

fn squares() -> Vec<[usize; 2]> {
    [0, 1, 2, 3, 7, 13, 22].map(|n| [n, n]).into()
}

#[track_caller]
fn assert_orthonormal(q: &Array, what: &str) {
    assert_near(&times(&q.transposed(), q), &identity(q.shape()[1]), 1e-13, what);
}

fn check_qr(kind: &str, a: &Array, tolerance: f64) {
    for full in [false, true] {
        let [q, r] = linalg::qr(a, full, DType::Double).unwrap();
        assert_eq!(q.shape()[1], if full { a.shape()[0] } else { a.shape()[0].min(a.shape()[1]) });
        assert_near(&times(&q, &r), a, tolerance, kind);
        assert_near(&linalg::band(&r, 0, -1).unwrap(), &r, 0.0, kind);
        assert!(values(&linalg::band(&r, 0, 0).unwrap()).iter().all(|&value| value >= 0.0), "{kind}");
        assert_orthonormal(&q, kind);
    }
}

fn check_svd(kind: &str, a: &Array, tolerance: f64) {
    for full in [false, true] {
        let [u, s, vt] = linalg::svd(a, full, DType::Double).unwrap();
        let diagonal = values(&s);
        assert!(diagonal.is_sorted_by(|x, y| x >= y) && diagonal.iter().all(|&value| value >= 0.0), "{kind} {a:?}");
        assert!(!full || [u.shape()[1], vt.shape()[0]] == a.shape());
        let middle = matrix(u.shape()[1], vt.shape()[0], |i, j| if i == j { diagonal[i] } else { 0.0 });
        assert_near(&times(&times(&u, &middle), &vt), a, tolerance, kind);
        assert_near(&linalg::singular_values(a, DType::Double).unwrap(), &s, tolerance * s.len() as f64, kind);
        assert_orthonormal(&u, kind);
        assert_orthonormal(&vt.transposed(), kind);
    }
}

fn check_lu(kind: &str, a: &Array, tolerance: f64) {
    let (packed, order, pivots) = linalg::lu(a, DType::Double).unwrap();
    let [l, u] = linalg::split_lu(&packed).unwrap();
    let (order, rows) = (values(&order), a.shape()[0]);
    let permutation = matrix(rows, rows, |i, j| f64::from(order[j] == i as f64));
    assert_near(&linalg::pivot_matrix(rows as i64, &pivots, DType::Double).unwrap(), &permutation, 0.0, kind);
    assert_near(&times(&permutation, &times(&l, &u)), a, tolerance, kind);
    assert!(largest(&l) <= 1.0, "{kind}");
}

fn check_symmetric_eigen(kind: &str, a: &Array, tolerance: f64) {
    let a = linalg::mirror(a, true).unwrap();
    let (lambda, vectors) = linalg::symmetric_eigen(&a, None, true, DType::Double).unwrap();
    let vectors = vectors.unwrap();
    assert!(values(&lambda).is_sorted(), "{kind}");
    assert_near(&times(&scaled(&vectors, &lambda), &vectors.transposed()), &a, tolerance, kind);
    assert_near(
        &linalg::symmetric_eigen(&a, None, false, DType::Double).unwrap().0,
        &lambda,
        tolerance * lambda.len() as f64,
        kind,
    );
    assert_orthonormal(&vectors, kind);
}

fn check_eigen(kind: &str, a: &Array, tolerance: f64) {
    let (lambda, vectors) =
        linalg::eigen(a, true, DType::Double).unwrap_or_else(|error| panic!("{kind} {a:?}: {error}"));
    let (n, lambda, v) = (a.shape()[0], values(&lambda), values(&vectors.unwrap()));
    let part = |i: usize, j: usize, part: usize| v[2 * (i * n + j) + part];
    let real = matrix(n, n, |i, j| part(i, j, 0) * lambda[2 * j] - part(i, j, 1) * lambda[2 * j + 1]);
    let imaginary = matrix(n, n, |i, j| part(i, j, 0) * lambda[2 * j + 1] + part(i, j, 1) * lambda[2 * j]);
    assert_near(&times(a, &matrix(n, n, |i, j| part(i, j, 0))), &real, 8.0 * tolerance, kind);
    assert_near(&times(a, &matrix(n, n, |i, j| part(i, j, 1))), &imaginary, 8.0 * tolerance, kind);
    for j in 0..n {
        assert!(
            ((0..n).map(|i| part(i, j, 0).powi(2) + part(i, j, 1).powi(2)).sum::<f64>() - 1.0).abs() < 1e-13,
            "{kind}"
        );
    }
}

fn check_cholesky(kind: &str, a: &Array, _: f64) {
    if largest(a) > 0.0 {
        let a = scaled(a, &Array::scalar(largest(a).recip()).unwrap());
        let ridge = scaled(&identity(a.shape()[0]), &Array::scalar(1e-9).unwrap());
        let definite = nd4j::binary(BinaryOp::Add, &times(&a, &a.transposed()), &ridge).unwrap();
        let l = linalg::cholesky(&definite, DType::Double).unwrap();
        assert_near(&times(&l, &l.transposed()), &definite, 1e-13 * largest(&definite), kind);
        assert_near(&linalg::band(&l, -1, 0).unwrap(), &l, 0.0, kind);
    }
}

#[test]
fn qr_rebuilds_its_input() {
    for_each_matrix(&SHAPES, check_qr);
}

#[test]
fn svd_rebuilds_its_input() {
    for_each_matrix(&SHAPES, check_svd);
}

#[test]
fn lu_rebuilds_its_input() {
    for_each_matrix(&SHAPES, check_lu);
}

#[test]
fn cholesky_rebuilds_its_input() {
    for_each_matrix(&SHAPES, check_cholesky);
    assert_eq!(linalg::cholesky(&identity(0), DType::Double).unwrap().shape(), [0, 0]);
}

#[test]
fn symmetric_eigenvectors_rebuild_their_input() {
    for_each_matrix(&squares(), check_symmetric_eigen);
}

#[test]
fn eigenvectors_are_scaled_by_their_values() {
    for_each_matrix(&squares(), check_eigen);
}

#[test]
fn a_repeated_complex_pair_keeps_independent_vectors() {
    let rotations = matrix(6, 6, |i, j| if i / 2 == j / 2 { i as f64 - j as f64 } else { 0.0 });
    let [q, _] = linalg::qr(&Dice(9).fractions(&[6, 6]), false, DType::Double).unwrap();
    let a = times(&times(&q, &rotations), &q.transposed());
    check_eigen("turned rotations", &a, 1e-14);
    let v = values(&linalg::eigen(&a, true, DType::Double).unwrap().1.unwrap());
    let parts = matrix(6, 6, |i, j| v[2 * (i * 6 + j) + j % 2]);
    assert!(values(&linalg::singular_values(&parts, DType::Double).unwrap())[5] > 1e-3);
}

#[test]
fn a_matrix_of_ones_survives_dividing_and_conquering() {
    let ones = matrix(130, 130, |_, _| 1.0);
    check_svd("ones", &ones, 1e-12);
    check_symmetric_eigen("ones", &ones, 1e-12);
}

/// These sizes reach the blocked, the divide-and-conquer and the threaded code.
const LARGE_SHAPES: [[usize; 2]; 4] = [[130, 130], [260, 260], [500, 150], [200, 290]];

#[test]
#[ignore = "large"]
fn large_triangular_factors_rebuild_their_input() {
    for check in [check_qr, check_lu, check_cholesky] {
        for_each_matrix(&LARGE_SHAPES, check);
    }
}

#[test]
#[ignore = "large"]
fn large_singular_vectors_rebuild_their_input() {
    for_each_matrix(&LARGE_SHAPES, check_svd);
}

#[test]
#[ignore = "large"]
fn large_symmetric_eigenvectors_rebuild_their_input() {
    for_each_matrix(&LARGE_SHAPES[..2], check_symmetric_eigen);
}

#[test]
#[ignore = "large"]
fn large_eigenvectors_rebuild_their_input() {
    for_each_matrix(&LARGE_SHAPES[..2], check_eigen);
}

#[test]
fn the_pseudo_inverse_meets_penroses_conditions() {
    for_each_matrix(&SHAPES, |kind, a, tolerance| {
        if !["Hilbert's", "graded", "a view"].contains(&kind) {
            let x = linalg::pseudo_inverse(a, InverseSide::Neither, DType::Double).unwrap();
            let (left, right) = (times(&x, a), times(a, &x));
            assert_near(&times(a, &left), a, 100.0 * tolerance, kind);
            assert_near(&times(&left, &x), &x, 1e-10 * largest(&x), kind);
            assert_near(&left, &left.transposed(), 1e-10, kind);
            assert_near(&right, &right.transposed(), 1e-10, kind);
        }
    });
}

#[test]
fn solutions_leave_small_residuals() {
    for_each_matrix(&squares(), |kind, a, tolerance| {
        let n = a.shape()[0];
        let is_singular = match kind {
            "zeros" => n > 0,
            "ones" => n > 1,
            "equal rotations" => n % 2 == 1,
            "of rank 2" => n > 2,
            // Whole numbers may be singular by chance, and Hilbert's matrix is within rounding.
            "a view" | "Hilbert's" if linalg::inverse(a, DType::Double).is_err() => {
                return assert!(kind == "a view" || n > 10);
            }
            _ => false,
        };
        let b = times(a, &Dice(7).fractions(&[n, 3]));
        if is_singular {
            assert_refused(linalg::solve(a, &b, DType::Double), "singular");
            return assert_refused(linalg::inverse(a, DType::Double), "singular");
        }
        let (x, inverse) = (linalg::solve(a, &b, DType::Double).unwrap(), linalg::inverse(a, DType::Double).unwrap());
        assert_near(&times(a, &x), &b, tolerance * largest(&x), kind);
        assert_near(&times(a, &inverse), &identity(n), tolerance * largest(&inverse), kind);
    });
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, words: &str) {
    let error = result.unwrap_err();
    assert!(error.kind() == ErrorKind::Shape && error.to_string().contains(words), "{error}");
}

#[test]
fn unsuitable_matrices_are_refused_with_the_reason() {
    for n in [3, 20] {
        assert_refused(linalg::inverse(&matrix(n, n, |i, j| (i * n + j + 1) as f64), DType::Double), "singular");
        assert_refused(
            linalg::cholesky(&matrix(n, n, |i, j| if i == j { 1.0 } else { 2.0 }), DType::Double),
            "not positive definite",
        );
        assert_refused(linalg::cholesky(&matrix(n, n, |_, _| 0.0), DType::Double), "not positive definite");
        assert_refused(
            linalg::symmetric_eigen(&matrix(n, n, |i, _| i as f64), None, false, DType::Double),
            "not symmetric",
        );
        assert_refused(linalg::pseudo_inverse(&matrix(n, 2, |_, _| 1.0), InverseSide::Left, DType::Double), "rank 1");
        assert_refused(
            linalg::triangular_solve(&matrix(n, n, |i, _| i as f64), &identity(n), true, false, DType::Double),
            "singular",
        );
    }
}

#[test]
fn values_that_are_not_finite_are_refused() {
    for (n, bad) in [(1, f64::NAN), (4, f64::INFINITY), (30, f64::NAN), (30, f64::NEG_INFINITY)] {
        let (a, good) = (matrix(n, n, |i, j| if i + j == 2 * n - 2 { bad } else { f64::from(i == j) }), identity(n));
        let outcomes = [
            linalg::qr(&a, false, DType::Double).map(drop),
            linalg::svd(&a, true, DType::Double).map(drop),
            linalg::lu(&a, DType::Double).map(drop),
            linalg::cholesky(&a, DType::Double).map(drop),
            linalg::eigen(&a, true, DType::Double).map(drop),
            linalg::symmetric_eigen(&good, Some(&a), true, DType::Double).map(drop),
            linalg::determinant(&a, DType::Double).map(drop),
            linalg::solve(&good, &a, DType::Double).map(drop),
            linalg::least_squares(&good, &a, 0.0, DType::Double).map(drop),
            linalg::pseudo_inverse(&a, InverseSide::Neither, DType::Double).map(drop),
        ];
        outcomes.into_iter().for_each(|outcome| assert_refused(outcome, "finite"));
    }
}

#[test]
fn determinants_neither_overflow_nor_vanish_on_the_way() {
    let diagonal = |scales: &[f64]| matrix(scales.len(), scales.len(), |i, j| if i == j { scales[i] } else { 0.0 });
    let determinant =
        values(&linalg::determinant(&diagonal(&[1e200, 1e200, -1e-200, 1e-200]), DType::Double).unwrap())[0];
    assert!((determinant + 1.0).abs() < 1e-14);
    let logarithm = values(&linalg::log_determinant(&diagonal(&[1e300; 20]), DType::Double).unwrap())[0];
    assert!((logarithm - 6000.0 * std::f64::consts::LN_10).abs() < 1e-10);
    assert_eq!(values(&linalg::determinant(&identity(0), DType::Double).unwrap()), [1.0]);
    assert_eq!(values(&linalg::determinant(&matrix(20, 20, |_, _| 1.0), DType::Double).unwrap()), [0.0]);
}

#[test]
fn a_stack_names_its_bad_member_and_keeps_its_type() {
    let stack = Dice(8).fractions(&[400, 3, 3]).copy_as(DType::Float, Order::F).unwrap();
    let inverses = linalg::inverse(&stack, DType::Float).unwrap();
    let last = |x: &Array| x.view(nd4j::tensor_along(x, 399, &[1, 2]).unwrap()).unwrap();
    assert_eq!(inverses.dtype(), DType::Float);
    assert_eq!(values(&last(&inverses)), values(&linalg::inverse(&last(&stack), DType::Float).unwrap()));
    last(&stack).assign(&matrix(3, 3, |_, _| 1.0)).unwrap();
    assert_refused(linalg::inverse(&stack, DType::Float), "matrix 399 of the stack");
}
