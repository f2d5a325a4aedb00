//! A reduction depends on neither the layout nor the number of threads.

use super::views::{Cut, DENSE, cuts, dtypes, filled, layouts, noise};
use super::{assert_same, check, plain, positions, with_threads};
use proptest::prelude::*;
use proptest::sample::select;
use tadpole::layout::AxisSet;
use tadpole::ops::{BinaryOp, ReduceOp, Reduction, UnaryOp};
use tadpole::rules::nd4j;
use tadpole::table::Table;
use tadpole::walk::Program;
use tadpole::{Array, DType, Layout, Order, Scalar};

fn axes_of(mask: u8, rank: usize) -> Vec<i64> {
    (0..rank as i64).filter(|axis| mask >> axis & 1 == 1).collect()
}

/// `layout` over values from 0.9 to 1, whose sums and products neither cancel nor leave the range.
fn tame(dtype: DType, layout: &Layout) -> Array {
    let values: Vec<f64> = (0..layout.span().end).map(|i| 1.0 - (noise(i) % 997) as f64 / 9973.0).collect();
    Array::from_slice(&values, &[values.len()]).unwrap().cast(dtype).unwrap().view(layout.clone()).unwrap()
}

#[track_caller]
fn assert_near(actual: &Array, expected: &[f64], tolerance: f64) {
    assert_eq!(actual.len(), expected.len());
    for (actual, &expected) in actual.to_vec::<f64>().unwrap().into_iter().zip(expected) {
        let same = actual == expected || (actual.is_nan() && expected.is_nan());
        assert!(
            same || (actual - expected).abs() <= tolerance * expected.abs().max(0.01),
            "{actual} is not {expected}"
        );
    }
}

#[test]
fn each_reduction_of_a_view_equals_that_of_its_copy() {
    for &op in ReduceOp::ALL {
        check(64, op as u64, (dtypes(), layouts(), 0..32u8, any::<bool>()), |(dtype, layout, mask, keep)| {
            let x = if dtype.is_float() { tame(dtype, &layout) } else { filled(dtype, &layout, 0) };
            let axes = axes_of(mask, x.rank());
            match (nd4j::reduce(op, &x, &axes, keep), nd4j::reduce(op, &plain(&x, x.shape()), &axes, keep)) {
                (Ok(actual), Ok(expected)) if actual.dtype().is_float() => {
                    assert_eq!((actual.dtype(), actual.shape()), (expected.dtype(), expected.shape()));
                    assert!(actual.is_dense(Order::C));
                    let tolerance = match actual.dtype().width() {
                        8 => 1e-12,
                        4 => 1e-4,
                        _ => 1e-2,
                    };
                    assert_near(&actual, &expected.to_vec().unwrap(), tolerance);
                }
                (Ok(actual), Ok(expected)) => assert_same(&actual, &expected),
                (actual, expected) => assert_eq!(actual.unwrap_err().to_string(), expected.unwrap_err().to_string()),
            }
        });
    }
}

/// The values of each lane along `axes`, gathered without the walker.
fn lanes(x: &Array, axes: &[i64]) -> Vec<Vec<f64>> {
    let mut order: Vec<i64> = (0..x.rank() as i64).collect();
    order.sort_by_key(|axis| axes.contains(axis));
    let (memory, first) = (x.span_values::<f64>().unwrap(), x.span().start);
    let depth = axes.iter().map(|&axis| x.shape()[axis as usize]).product();
    positions(&x.permute(&order).unwrap())
        .chunks(depth)
        .map(|lane| lane.iter().map(|&at| memory[at - first]).collect())
        .collect()
}

fn assert_agrees_with_loops(x: &Array, axes: &[i64]) {
    let lanes = lanes(x, axes);
    let sum = |lane: &[f64]| lane.iter().sum::<f64>();
    let variance = |lane: &[f64]| {
        let mean = sum(lane) / lane.len() as f64;
        lane.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / lane.len() as f64
    };
    let first_largest =
        |lane: &[f64]| (0..lane.len()).fold(0, |best, i| if lane[i] > lane[best] { i } else { best }) as f64;
    let agree = |op, by_loop: &dyn Fn(&[f64]) -> f64| {
        let expected: Vec<f64> = lanes.iter().map(|lane| by_loop(lane)).collect();
        assert_near(&nd4j::reduce(op, x, axes, false).unwrap(), &expected, 1e-11);
    };
    agree(ReduceOp::Sum, &sum);
    agree(ReduceOp::PopulationVar, &variance);
    agree(ReduceOp::ArgMax, &first_largest);
}

#[test]
fn lanes_leaves_and_tiles_may_end_anywhere() {
    // Around the vector lanes (32), the narrowest tile (8), a leaf of rows (128), a block (1024) and a tile (4096).
    let shapes: [&[usize]; 9] = [
        &[33, 31],
        &[129, 7],
        &[300, 9],
        &[3, 1025],
        &[2100, 2],
        &[2, 4100],
        &[130, 65],
        &[3, 131, 10],
        &[5, 4, 9, 11],
    ];
    check(100, 5, (select(shapes.to_vec()), cuts(), 1..16u8), |(shape, cut, mask)| {
        let axes = axes_of(mask | u8::from(mask.trailing_zeros() as usize >= shape.len()), shape.len());
        assert_agrees_with_loops(&tame(DType::Double, &cut.layout(shape)), &axes);
    });
}

/// Each is cut for threads in another way: segments of one line, whole lines, tiles, and segments of tiles.
const THREADED: [(&[usize], &[i64]); 6] = [
    (&[270_001], &[0]),
    (&[2, 140_001], &[1]),
    (&[9001, 31], &[1]),
    (&[70, 4100], &[0]),
    (&[27_001, 10], &[0]),
    (&[2, 300, 501], &[1]),
];

#[test]
fn threaded_reductions_agree_with_loops() {
    for (shape, axes) in THREADED {
        with_threads(3, || assert_agrees_with_loops(&tame(DType::Double, &DENSE.layout(shape)), axes));
    }
}

#[test]
fn no_bit_depends_on_the_number_of_threads() {
    for (number, (shape, axes)) in THREADED.into_iter().enumerate() {
        let x = tame(DType::Float, &Cut { flipped: number as u8 % 2, ..DENSE }.layout(shape));
        for op in [ReduceOp::Sum, ReduceOp::Var, ReduceOp::Norm2, ReduceOp::ArgMin] {
            let [alone, others @ ..] =
                [1, 2, 7].map(|count| with_threads(count, || nd4j::reduce(op, &x, axes, false).unwrap()));
            others.iter().for_each(|other| assert_same(other, &alone));
        }
    }
}

#[test]
fn a_fused_reduction_equals_that_of_the_stored_values() {
    check(100, 6, (select(ReduceOp::ALL), select(&[DType::Float, DType::Double][..]), 0..8u8), |(op, dtype, mask)| {
        let (x, row, axes) =
            (tame(dtype, &DENSE.layout(&[3, 35, 11])), tame(dtype, &DENSE.layout(&[11])), axes_of(mask, 3));
        let stored = nd4j::unary(UnaryOp::Sqrt, &nd4j::binary(BinaryOp::Mul, &x, &row).unwrap()).unwrap();
        let mut program = Program::default();
        let (a, b) = (program.operand((&x).into()).unwrap(), program.operand((&row).into()).unwrap());
        let product = nd4j::binary_term(&mut program, BinaryOp::Mul, a, b).unwrap();
        let root = nd4j::unary_term(&mut program, UnaryOp::Sqrt, product).unwrap();
        assert_same(
            &nd4j::reduce_term(&mut program, op, root, &axes, false).unwrap(),
            &nd4j::reduce(op, &stored, &axes, false).unwrap(),
        );
    });
}

#[test]
fn a_length_is_right_wherever_its_type_can_hold_it() {
    for (dtype, exponents) in [(DType::Float, -149..=125), (DType::Double, -1074..=1021)] {
        // 3, 4 and 5 times a power of two are exact, down to the smallest subnormal.
        let scales: Vec<f64> =
            exponents.map(|exponent| libm::scalbn(1.0, exponent)).chain([0.0, f64::INFINITY]).collect();
        let sides: Vec<f64> = scales.iter().flat_map(|scale| [3.0 * scale, -4.0 * scale]).collect();
        let sides = Array::from_slice(&sides, &[scales.len(), 2]).unwrap().cast(dtype).unwrap();
        let expected: Vec<f64> = scales.iter().map(|scale| 5.0 * scale).collect();
        for order in [Order::C, Order::F] {
            let lengths = nd4j::reduce(ReduceOp::Norm2, &sides.dup(order).unwrap(), &[1], false).unwrap();
            assert_eq!(lengths.to_vec::<f64>().unwrap(), expected);
        }
    }
}

#[test]
fn a_number_is_not_narrowed_to_the_arrays_type() {
    let number = |op, x: &Array| nd4j::reduce_to_number(op, x).unwrap();
    let ints = Array::from_slice(&[i32::MIN, i32::MIN], &[2]).unwrap();
    assert_eq!(number(ReduceOp::Sum, &ints), Scalar::Int(-1 << 32));
    assert_eq!(number(ReduceOp::Amax, &ints), Scalar::Int(1 << 31));
    let halves = Array::full(DType::Half, &[4097], Order::C, Scalar::Int(32)).unwrap();
    assert_eq!(number(ReduceOp::Sum, &halves), Scalar::Float(131_104.0));
}

#[test]
fn where_nan_wins_is_the_callers_choice() {
    // Lanes that are folded alone and side by side, of one block and of several.
    let sizes = (select(&[1, 2, 40, 2100][..]), select(&[1, 9][..]));
    check(60, 7, (sizes, [0..2100usize, 0..2100], any::<bool>()), |((depth, width), nans, leads)| {
        let nans = [if leads { 0 } else { nans[0] % depth }, nans[1] % depth];
        let value = |row: usize| if nans.contains(&row) { f64::NAN } else { row as f64 };
        let values: Vec<f64> = (0..depth * width).map(|at| value(at / width)).collect();
        let x = Array::from_slice(&values, &[depth, width]).unwrap();
        let first_nan = nans[0].min(nans[1]);
        let largest = if first_nan == 0 { 0 } else { (0..depth).rfind(|row| !nans.contains(row)).unwrap() };
        for op in [ReduceOp::ArgMax, ReduceOp::ArgMin] {
            let found = Reduction::new(op, AxisSet::from_iter([0]), false, DType::Long).of(&x).unwrap();
            assert_near(&found, &vec![first_nan as f64; width], 0.0);
        }
        assert_near(&nd4j::reduce(ReduceOp::ArgMax, &x, &[0], false).unwrap(), &vec![largest as f64; width], 0.0);
    });
}

#[test]
fn a_reduction_is_told_its_axes_type_and_divisor() {
    let x = Array::from_slice(&[200u8, 100, 60], &[3]).unwrap();
    let (all, none) = (AxisSet::all(1), AxisSet::resolve(&[], 1).unwrap());
    let of = |reduction: Reduction| reduction.of(&x).unwrap();
    assert_near(&of(Reduction::new(ReduceOp::Sum, all, false, DType::Uint64)), &[360.0], 0.0);
    assert_near(&of(Reduction::new(ReduceOp::Sum, none, false, DType::Long)), &[200.0, 100.0, 60.0], 0.0);
    let variance = Reduction::new(ReduceOp::Var, all, false, DType::Double);
    assert_near(&of(Reduction { correction: 2.0, ..variance }), &[10_400.0], 1e-15);
    assert_near(&of(Reduction { axes: none, ..variance }), &[f64::NAN; 3], 0.0);
    assert_near(&of(Reduction { axes: none, least_divisor: 1.0, ..variance }), &[0.0; 3], 0.0);
}
