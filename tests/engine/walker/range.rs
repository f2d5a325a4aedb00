//! Float results near the ends of their range, and of many terms.

use super::check;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tadpole::ops::ReduceOp::{self, *};
use tadpole::ops::arrange::{ScatterOp, SegmentOp};
use tadpole::ops::formulas::{self, Metric};
use tadpole::rules::nd4j;
use tadpole::sparse::Sparse;
use tadpole::{Array, DType, Order, Result, Scalar};

/// A type, and an exponent of two that takes values of up to 15 near an end of its range.
const EXTREMES: [(DType, i32); 8] = [
    (DType::Float, 124),
    (DType::Float, 62),
    (DType::Float, -72),
    (DType::Float, -118),
    (DType::Double, 1018),
    (DType::Double, 510),
    (DType::Double, -530),
    (DType::Double, -1010),
];

/// The same whole numbers as DOUBLE, and times a power of two in an extreme type.
#[derive(Debug)]
struct Scaled {
    rows: usize,
    values: Vec<i32>,
    dtype: DType,
    exponent: i32,
    order: Order,
}

impl Scaled {
    fn any() -> impl Strategy<Value = Self> {
        (select(&[(1, 2), (2, 5), (9, 40), (2, 1100)][..]), select(&EXTREMES[..]), select(&[Order::C, Order::F][..]))
            .prop_flat_map(|((rows, columns), (dtype, exponent), order)| {
                let value = select(&[-15, -9, -2, 1, 7, 12, 14, 15][..]);
                vec(value, rows * columns).prop_map(move |values| Self { rows, values, dtype, exponent, order })
            })
    }

    fn at(&self, exponent: i32) -> Array {
        let values: Vec<f64> = self.values.iter().map(|&value| libm::ldexp(value.into(), exponent)).collect();
        Array::from_slice(&values, &[self.rows, values.len() / self.rows]).unwrap()
    }

    /// Scaling the values by `s` scales the result by `s` to the power `degree`.
    #[track_caller]
    fn assert_homogeneous(&self, name: impl std::fmt::Debug, degree: i32, function: impl Fn(&Array) -> Result<Array>) {
        let actual = function(&self.at(self.exponent).copy_as(self.dtype, self.order).unwrap()).unwrap();
        assert_eq!(actual.dtype(), self.dtype);
        let (tolerance, least) =
            if self.dtype == DType::Float { (1e-5, f32::MIN_POSITIVE.into()) } else { (1e-13, f64::MIN_POSITIVE) };
        let plain = function(&self.at(0)).unwrap().to_vec::<f64>().unwrap();
        for (actual, plain) in actual.to_vec::<f64>().unwrap().into_iter().zip(plain) {
            let scaled = |value: f64| libm::ldexp(value, degree * self.exponent);
            let expected = scaled(plain);
            let is_near = (actual - expected).abs() <= scaled(tolerance * plain.abs().max(1.0)) + least;
            let is_rounded = Scalar::Float(expected).cast(self.dtype) == Scalar::Float(actual);
            assert!((is_near && actual.is_finite()) || is_rounded, "{name:?}: {actual:e} is not {expected:e}");
        }
    }
}

#[test]
fn a_reduction_leaves_the_range_only_if_its_result_does() {
    const DEGREES: [(ReduceOp, i32); 10] = [
        (Sum, 1),
        (Mean, 1),
        (Amean, 1),
        (Norm1, 1),
        (Norm2, 1),
        (Std, 1),
        (PopulationStd, 1),
        (Var, 2),
        (PopulationVar, 2),
        (NormMax, 1),
    ];
    check(96, 1, Scaled::any(), |case| {
        for (op, degree) in DEGREES {
            case.assert_homogeneous(op, degree, |x| nd4j::reduce(op, x, &[1], false));
            case.assert_homogeneous(op, degree, |x| nd4j::reduce(op, x, &[], false));
        }
        for op in [SegmentOp::Sum, SegmentOp::Mean, SegmentOp::SqrtN] {
            let ids = Array::zeros(DType::Int, &[case.values.len() / case.rows], Order::C).unwrap();
            case.assert_homogeneous(op, 1, |x| nd4j::segment(op, &x.transposed(), &ids, None));
        }
    });
}

#[test]
fn distances_and_scalings_leave_the_range_only_if_their_results_do() {
    check(96, 2, Scaled::any(), |case| {
        let flipped = |x: &Array| x.view(nd4j::flip(x, &[1])?);
        for (metric, degree) in
            [(Metric::Euclidean, 1), (Metric::Manhattan, 1), (Metric::CosineSimilarity, 0), (Metric::CosineDistance, 0)]
        {
            case.assert_homogeneous(metric, degree, |x| nd4j::distance(metric, x, &flipped(x)?, &[1], false));
        }
        case.assert_homogeneous("jaccard", 0, |x| {
            let sizes = nd4j::unary(tadpole::ops::UnaryOp::Abs, x)?;
            nd4j::distance(Metric::Jaccard, &sizes, &flipped(&sizes)?, &[1], false)
        });
        case.assert_homogeneous("standardize", 0, |x| nd4j::standardize(x, &[1]));
        case.assert_homogeneous("layer norm", 0, |x| nd4j::layer_norm(x, None, None, &[1], 0.0));
        case.assert_homogeneous("unit length", 0, |x| formulas::to_unit_length(x).map(|()| x.clone()));
        case.assert_homogeneous("clip", 1, |x| nd4j::clip_by_norm(x, x.to_vec::<f64>()?[0].abs(), &[1]));
    });
}

#[test]
fn a_product_leaves_the_range_only_if_its_result_does() {
    for (dtype, exponent) in EXTREMES {
        for (len, order) in [(4, Order::C), (100, Order::C), (100, Order::F), (2200, Order::C)] {
            // Large and small factors take turns in the first row, and come in two halves in the others.
            let sign = |at: usize| if at < len { at.is_multiple_of(2) } else { at % len < len / 2 };
            let factors: Vec<f64> =
                (0..9 * len).map(|at| libm::ldexp(-1.0, if sign(at) { exponent } else { -exponent })).collect();
            let x = Array::from_slice(&factors, &[9, len]).unwrap().copy_as(dtype, order).unwrap();
            assert_eq!(
                nd4j::reduce(Prod, &x, &[1], false).unwrap().to_vec::<f64>().unwrap(),
                [1.0; 9],
                "{dtype} {exponent} {len}"
            );
        }
    }
}

#[test]
fn a_number_has_the_range_of_double() {
    let (large, x) = (2f64.powi(127), Array::from_slice(&[2f32.powi(127); 4], &[4]).unwrap());
    assert_eq!(nd4j::reduce_to_number(Sum, &x).unwrap(), Scalar::Float(4.0 * large));
    assert_eq!(nd4j::reduce_to_number(Norm2, &x).unwrap(), Scalar::Float(2.0 * large));
    assert_eq!(nd4j::dot_to_number(&x, &x).unwrap(), 4.0 * large * large);
    let opposite = nd4j::unary(tadpole::ops::UnaryOp::Neg, &x).unwrap();
    assert_eq!(nd4j::distance_to_number(Metric::Euclidean, &x, &opposite).unwrap(), 4.0 * large);
}

#[test]
fn the_error_of_a_sum_does_not_grow_with_its_terms() {
    const COUNT: usize = 100_000;
    for (dtype, tolerance) in
        [(DType::Half, 1e-3), (DType::Bfloat16, 1e-2), (DType::Float, 1e-5), (DType::Double, 1e-13)]
    {
        let full = |dtype, shape: &[usize], value| Array::full(dtype, shape, Order::C, Scalar::Float(value)).unwrap();
        let (tenths, ones, ids) =
            (full(dtype, &[COUNT], 0.1), full(dtype, &[COUNT], 1.0), full(DType::Int, &[COUNT], 0.0));
        let row = Sparse::from_dense(&tenths.reshaped(&[1, COUNT], Order::C).unwrap()).unwrap();
        let column = Sparse::from_dense(&ones.reshaped(&[COUNT, 1], Order::C).unwrap()).unwrap();
        let scattered = full(dtype, &[1], 0.0);
        nd4j::scatter_along(&scattered, ScatterOp::Add, &tenths, 0, &ids, false).unwrap();
        let mut sums = vec![
            ("segment", nd4j::segment(SegmentOp::Sum, &tenths, &ids, None)),
            ("dot", nd4j::dot(&tenths, &ones)),
            ("sparse by dense", nd4j::sparse::mmul(&row, &row.rows().unwrap(), &full(dtype, &[COUNT, 2], 1.0))),
            ("sparse by sparse", nd4j::sparse::mmul_sparse(&row, &column).and_then(|it| it.to_dense())),
        ];
        // These three add DOUBLE terms one after another.
        if dtype != DType::Double {
            let duplicates = Sparse::from_coordinates(&[1], &ids.reshaped(&[COUNT, 1], Order::C).unwrap(), &tenths);
            sums.extend([
                ("scatter", Ok(scattered)),
                ("duplicates", duplicates.and_then(|it| it.to_dense())),
                ("sparse sum", nd4j::sparse::sum(&row, &[1]).and_then(|it| it.to_dense())),
            ]);
        }
        let expected = tenths.to_vec::<f64>().unwrap()[0] * COUNT as f64;
        for (name, sum) in sums {
            let actual = sum.unwrap().to_vec::<f64>().unwrap()[0];
            assert!((actual - expected).abs() <= tolerance * expected, "{name} of {dtype} is {actual}, not {expected}");
        }
    }
}
