//! Integer results against exact arithmetic: each is right, or refused because its type cannot hold it.

use super::check;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tadpole::ops::BinaryOp::{self, *};
use tadpole::ops::ReduceOp;
use tadpole::ops::arrange::{ScatterOp, SegmentOp};
use tadpole::ops::formulas::Metric;
use tadpole::ops::lanes::{Scan, ScanOp};
use tadpole::rules::nd4j;
use tadpole::sparse::Sparse;
use tadpole::{Array, DType, ErrorKind, Order, Result};

const INTEGERS: [DType; 8] =
    [DType::Byte, DType::Ubyte, DType::Short, DType::Uint16, DType::Int, DType::Uint32, DType::Long, DType::Uint64];

fn limits(dtype: DType) -> (i128, i128) {
    let bits = 8 * dtype.width() as u32;
    if dtype.is_signed() { (-1 << (bits - 1), (1 << (bits - 1)) - 1) } else { (0, (1 << bits) - 1) }
}

fn holds(dtype: DType, value: i128) -> bool {
    (limits(dtype).0..=limits(dtype).1).contains(&value)
}

/// Small values, powers of two and the limits, each held to the type's range.
fn values(dtype: DType, len: usize) -> impl Strategy<Value = Vec<i128>> {
    let (low, high) = limits(dtype);
    let value =
        prop_oneof![5 => -4..8i128, 1 => (0..64).prop_map(|bit| 1i128 << bit), 1 => select(vec![low, high, high - 3])];
    vec(value.prop_map(move |value| value.clamp(low, high)), len)
}

fn typed(types: &'static [DType], len: usize) -> impl Strategy<Value = (DType, Vec<i128>)> {
    select(types).prop_flat_map(move |dtype| (Just(dtype), values(dtype, len)))
}

fn array(dtype: DType, values: &[i128]) -> Array {
    super::from_bits(dtype, &[values.len()], &values.iter().map(|&value| value as u64).collect::<Vec<_>>())
}

fn exact(x: &Array) -> Vec<i128> {
    match x.dtype() {
        DType::Uint64 => x.to_vec::<u64>().unwrap().into_iter().map(i128::from).collect(),
        _ => x.to_vec::<i64>().unwrap().into_iter().map(i128::from).collect(),
    }
}

#[track_caller]
fn assert_right_or_refused(actual: Result<Array>, dtype: DType, expected: &[i128]) {
    if expected.iter().all(|&value| holds(dtype, value)) {
        let actual = actual.unwrap();
        assert_eq!((actual.dtype(), &exact(&actual)[..]), (dtype, expected));
    } else {
        assert_eq!(actual.unwrap_err().kind(), ErrorKind::Arithmetic);
    }
}

const OPS: [BinaryOp; 13] =
    [Add, Sub, Rsub, Mul, Div, Rdiv, Fmod, FloorMod, FloorDiv, Max, Min, Pow, SquaredDifference];

/// The true result, or one that no type holds where there is no whole one.
fn truth(op: BinaryOp, a: i128, b: i128) -> i128 {
    let floor = || (a * b.signum()).checked_div_euclid(b.abs());
    match op {
        Add => Some(a + b),
        Sub => Some(a - b),
        Rsub => Some(b - a),
        Mul => a.checked_mul(b),
        Div => a.checked_div(b),
        Rdiv => b.checked_div(a),
        Fmod => a.checked_rem(b),
        FloorDiv => floor(),
        FloorMod => floor().map(|quotient| a - quotient * b),
        Max => Some(a.max(b)),
        Min => Some(a.min(b)),
        Pow if a.abs() == 1 => Some(a.pow((b & 1) as u32)),
        Pow => u32::try_from(b.min(200)).ok().and_then(|b| a.checked_pow(b)),
        _ => (a - b).checked_pow(2),
    }
    .unwrap_or(i128::MAX)
}

#[test]
fn a_result_of_mixed_types_is_right_or_refused() {
    check(4000, 1, (select(&OPS[..]), typed(&INTEGERS, 2), typed(&INTEGERS, 2)), |(op, (left, a), (right, b))| {
        let expected = [truth(op, a[0], b[0]), truth(op, a[1], b[1])];
        // Within a type that holds both operands, arithmetic wraps.
        if !left.holds(right) || expected.iter().all(|&value| holds(left, value)) {
            assert_right_or_refused(nd4j::binary(op, &array(left, &a), &array(right, &b)), left, &expected);
        }
    });
}

#[test]
fn a_target_gets_every_result_that_it_holds() {
    let targets = select([&INTEGERS[..], &[DType::Double]].concat());
    check(
        4000,
        2,
        (select(&OPS[..]), typed(&INTEGERS, 1), typed(&INTEGERS, 1), targets),
        |(op, (left, a), (right, b), dtype)| {
            let (expected, target) = (truth(op, a[0], b[0]), Array::zeros(dtype, &[1], Order::C).unwrap());
            if if dtype.is_float() { expected != i128::MAX } else { holds(dtype, expected) } {
                nd4j::binary_into(op, &array(left, &a), &array(right, &b), &target).unwrap();
                if dtype.is_float() {
                    let actual = target.to_vec::<f64>().unwrap()[0];
                    assert!((actual - expected as f64).abs() <= 1e-14 * actual.abs(), "{actual} is not {expected}");
                } else {
                    assert_eq!(exact(&target), [expected]);
                }
            }
        },
    );
}

#[test]
fn integers_keep_their_type_beside_floats_only_where_that_is_right() {
    let floats = vec(select(&[-3.0, -0.5, 0.0, 0.5, 1.0, 2.0, 2.5, 300.0, f64::NAN][..]), 2);
    check(1000, 3, (select(&OPS[..]), typed(&INTEGERS[..6], 2), floats), |(op, (dtype, a), b)| {
        let (a, b) = (array(dtype, &a), Array::from_slice(&b, &[2]).unwrap());
        let actual = nd4j::binary_with(op, &a, (&b).into(), true, None).unwrap();
        let [actual, expected] = [actual, nd4j::binary(op, &a, &b).unwrap()].map(|it| it.to_vec::<f64>().unwrap());
        assert!(
            actual.iter().zip(&expected).all(|(a, e)| a == e || (a.is_nan() && e.is_nan())),
            "{actual:?} {expected:?}"
        );
    });
    let (big, one) = (array(DType::Long, &[1 << 60]), Array::scalar(1.0).unwrap());
    assert_right_or_refused(nd4j::binary_with(Add, &big, (&one).into(), true, None), DType::Long, &[(1 << 60) + 1]);
}

#[test]
fn a_total_of_narrow_integers_is_right_or_refused() {
    check(600, 4, typed(&INTEGERS[..6], 4), |(dtype, v)| {
        let x = array(dtype, &v);
        let running = |start: i128, step: fn(i128, i128) -> i128| -> Vec<i128> {
            (1..=4).map(|len| v[..len].iter().copied().fold(start, step)).collect()
        };
        let (sums, products) = (running(0, |a, b| a + b), running(1, i128::saturating_mul));
        let sizes = v.iter().map(|value| value.abs());
        let (square, ids) = (nd4j::diag(&x).unwrap(), array(DType::Int, &[0, 0, 0, 0]));
        let parts: Vec<Array> = v.chunks(1).map(|value| array(dtype, value)).collect();
        let sparse_sum = nd4j::sparse::sum(&Sparse::from_dense(&x.reshaped(&[1, 4], Order::C).unwrap()).unwrap(), &[1]);
        for sum in [
            nd4j::reduce(ReduceOp::Sum, &x, &[], false),
            nd4j::trace(&square),
            nd4j::segment(SegmentOp::Sum, &x, &ids, None),
            nd4j::accumulate(&parts),
            sparse_sum.and_then(|sum| sum.to_dense()),
        ] {
            assert_right_or_refused(sum, dtype, &sums[3..]);
        }
        assert_right_or_refused(nd4j::reduce(ReduceOp::Prod, &x, &[], false), dtype, &products[3..]);
        assert_right_or_refused(nd4j::segment(SegmentOp::Prod, &x, &ids, None), dtype, &products[3..]);
        for (op, totals) in [(ScanOp::Sum, &sums), (ScanOp::Product, &products)] {
            assert_right_or_refused(
                nd4j::scan(Scan { op, exclusive: false, reverse: false }, &x, &[0], None),
                dtype,
                totals,
            );
        }
        let (largest, smallest) = (sizes.clone().max().unwrap(), sizes.clone().min().unwrap());
        for (op, expected) in
            [(ReduceOp::Asum, sizes.clone().sum()), (ReduceOp::Amax, largest), (ReduceOp::Amin, smallest)]
        {
            assert_right_or_refused(nd4j::reduce(op, &x, &[], false), dtype, &[expected]);
            assert_eq!(nd4j::reduce_to_number(op, &x).unwrap().integer(), Some(expected));
        }
        let position = sizes.clone().position(|size| size == largest).unwrap();
        assert_right_or_refused(nd4j::reduce(ReduceOp::ArgAmax, &x, &[], false), DType::Long, &[position as i128]);
        let target = Array::zeros(DType::Float, &[], Order::C).unwrap();
        nd4j::reduce_into(ReduceOp::Sum, &x, &[], false, &target).unwrap();
        assert_eq!(target.to_vec::<f32>().unwrap(), [sums[3] as f32]);
    });
}

#[test]
fn products_choices_and_updates_of_mixed_types_are_right_or_refused() {
    check(800, 5, (typed(&INTEGERS[..6], 2), typed(&INTEGERS[..7], 2)), |((dtype, a), (right, b))| {
        if dtype.holds(right) {
            return;
        }
        let (x, y) = (array(dtype, &a), array(right, &b));
        let dot = [a[0] * b[0] + a[1] * b[1]];
        if b.iter().all(|value| value.abs() < 1 << 40) {
            assert_right_or_refused(nd4j::dot(&x, &y), dtype, &dot);
            assert_right_or_refused(nd4j::einsum("i,i", &[x.clone(), y.clone()]), dtype, &dot);
            assert_right_or_refused(nd4j::tensor_product(&x, &y, &[0], &[0]), dtype, &dot);
            let (copy, ids) = (x.dup(Order::C).unwrap(), array(DType::Int, &[1, -1]));
            let updated = nd4j::scatter_along(&copy, ScatterOp::Add, &y, 0, &ids, true).map(|()| copy);
            assert_right_or_refused(updated, dtype, &[a[0], a[1] + b[0] + b[1]]);
        }
        let [left, other] = [&x, &y].map(|dense| Sparse::from_dense(dense).unwrap());
        let sum = nd4j::sparse::combine(&left, Add, &other).and_then(|sum| sum.to_dense());
        assert_right_or_refused(sum, dtype, &[a[0] + b[0], a[1] + b[1]]);
        let mask = array(DType::Int, &[1, 0]);
        assert_right_or_refused(nd4j::select(&mask, (&x).into(), (&y).into()), dtype, &[a[0], b[1]]);
    });
}

#[test]
fn integers_that_differ_are_unequal_and_apart() {
    check(400, 6, (typed(&INTEGERS, 2), 1..4i128), |((dtype, a), gap)| {
        let moved = if holds(dtype, a[0] + gap) { a[0] + gap } else { a[0] - gap };
        let (x, y) = (array(dtype, &a), array(dtype, &[moved, a[1]]));
        assert!(!nd4j::equal(&x, &y, Some(1e-5)).unwrap());
        assert_eq!(nd4j::equal(&x, &y, Some(2.0)).unwrap(), gap <= 2);
        for metric in [Metric::Euclidean, Metric::Manhattan] {
            assert_eq!(nd4j::distance_to_number(metric, &x, &y).unwrap(), gap as f64);
        }
    });
}
