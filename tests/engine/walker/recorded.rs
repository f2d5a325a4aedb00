//! The op tables against the values of `tests/reference/record_ops.py`.

use super::views::{Cut, DENSE};
use std::collections::HashSet;
use std::sync::LazyLock;
use tadpole::catalog::Op;
use tadpole::catalog::tables::{Unary, WithNumber};
use tadpole::layout::Index;
use tadpole::ops::formulas::Metric;
use tadpole::ops::{BinaryOp, ReduceOp, UnaryOp};
use tadpole::rules::nd4j;
use tadpole::table::Table;
use tadpole::{Array, DType, Order, Result};

static RECORDED: LazyLock<String> = LazyLock::new(|| {
    std::io::read_to_string(flate2::read::GzDecoder::new(&include_bytes!("../../reference/ops.txt.gz")[..])).unwrap()
});

const CUTS: [Cut; 4] = [
    DENSE,
    Cut { order: Order::F, ..DENSE },
    Cut { stepped: 0b101, offset: 3, ..DENSE },
    Cut { turn: 1, padded: 0b10, flipped: 0b11, ..DENSE },
];

struct Case {
    row: &'static str,
    axes: Vec<i64>,
    tolerance: f64,
    operands: Vec<Array>,
    expected: Option<Array>,
}

fn list<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str, separator: char) -> Vec<T> {
    text.split_terminator(separator).map(|item| item.parse().unwrap()).collect()
}

fn dtype(name: &str) -> DType {
    *DType::ALL.iter().find(|dtype| dtype.to_string() == name).unwrap()
}

fn array(text: &str) -> Array {
    let [name, shape, values] = text.split(':').collect::<Vec<_>>()[..] else { panic!("{text} is not an array") };
    let (dtype, shape) = (dtype(name), list(shape, 'x'));
    if dtype.is_float() {
        return Array::from_slice(&list::<f64>(values, ','), &shape).unwrap().cast(dtype).unwrap();
    }
    super::from_bits(
        dtype,
        &shape,
        &list::<i128>(values, ',').into_iter().map(|value| value as u64).collect::<Vec<_>>(),
    )
}

fn cases(family: &str) -> Vec<Case> {
    let (mut inputs, mut cases) = (Vec::new(), Vec::new());
    for line in RECORDED.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["input", _, values] => inputs.push(array(values)),
            [kind, row, axes, tolerance, operands, expected] if kind == family => cases.push(Case {
                row,
                axes: list(axes.trim_matches(['[', ']']), ','),
                tolerance: tolerance.parse().unwrap(),
                operands: list::<usize>(operands, ',').into_iter().map(|name| inputs[name].clone()).collect(),
                expected: (expected != "refused").then(|| array(expected)),
            }),
            _ => {}
        }
    }
    cases
}

fn named<T: Table>(name: &str) -> T {
    T::ALL[T::ROWS.iter().position(|&row| row == name).unwrap()]
}

fn row<T: Table>(case: &Case) -> T {
    named(case.row)
}

/// The derivative of leaky relu, which takes its slope as a number, for each pair of elements.
fn leaky_slopes(x: &Array, slopes: &Array) -> Result<Array> {
    let shape = tadpole::layout::broadcast_shapes(x.shape(), slopes.shape())?;
    let [xs, numbers] = [x, slopes].map(|given| given.view(given.broadcast_to(&shape)?)?.to_vec::<f64>());
    let dtype = nd4j::float_type([x.dtype()]);
    let each = xs?.into_iter().zip(numbers?).map(|(x, number)| {
        let op = WithNumber { row: BinaryOp::LeakyRelu, number, swapped: false };
        Ok(<dyn Op>::slope(&op, &Array::scalar(x)?.cast(dtype)?, None)?.to_vec::<f64>()?[0])
    });
    Array::from_slice(&each.collect::<Result<Vec<_>>>()?, &shape)?.cast(dtype)
}

/// What is wrong with `actual`, if anything is.
fn fault(actual: Result<Array>, expected: Option<&Array>, tolerance: f64) -> Option<String> {
    let (actual, expected) = match (actual, expected) {
        (Err(_), None) => return None,
        (Ok(actual), Some(expected)) if (actual.dtype(), actual.shape()) == (expected.dtype(), expected.shape()) => {
            (actual, expected)
        }
        (actual, expected) => return Some(format!("{actual:?}, not {expected:?}")),
    };
    // The half types are computed as FLOAT, so they are at most one rounding off.
    let (error, smallest) = match actual.dtype() {
        DType::Double => (tolerance * f64::EPSILON, f64::MIN_POSITIVE),
        DType::Float => (tolerance * f64::from(f32::EPSILON), f32::MIN_POSITIVE.into()),
        DType::Bfloat16 => (tolerance.min(1.0) / 128.0, f32::MIN_POSITIVE.into()),
        DType::Half => (tolerance.min(1.0) / 1024.0, 1.0 / 16384.0),
        _ => {
            let (actual, expected) = (super::bits(&actual), super::bits(expected));
            return (actual != expected).then(|| format!("{actual:?}, not {expected:?}"));
        }
    };
    let agrees = |(a, e): (f64, f64)| {
        a == e || (a.is_nan() && e.is_nan()) || (e.is_finite() && (a - e).abs() <= error * e.abs().max(smallest))
    };
    let mut pairs = actual.to_vec::<f64>().unwrap().into_iter().zip(expected.to_vec::<f64>().unwrap()).enumerate();
    pairs
        .find(|&(_, pair)| !agrees(pair))
        .map(|(at, (actual, expected))| format!("element {at} is {actual:e}, not {expected:e}"))
}

/// A view that an element-wise op commutes with, given the shape that the operands broadcast to.
type Reshaping = fn(&Array, &[usize]) -> Result<Array>;

const RESHAPINGS: [Reshaping; 3] = [
    |x, shape| x.view(x.broadcast_to(&[&[2], shape].concat())?),
    |x, shape| x.view(x.broadcast_to(&[&[0], shape].concat())?),
    |x, shape| x.view(x.broadcast_to(shape)?.select(&vec![Index::Point(-1); shape.len()])?),
];

/// Runs every case of `family` in each cut, and an element-wise one also broadcast, empty and at rank 0.
fn verify(family: &str, elementwise: bool, run: impl Fn(&Case, &[Array]) -> Result<Array>) {
    let cases = cases(family);
    assert!(!cases.is_empty());
    let faults: Vec<String> = cases
        .iter()
        .filter_map(|case| {
            let in_cuts = CUTS
                .iter()
                .map(|cut| (case.operands.iter().map(|x| cut.holding(x)).collect::<Vec<_>>(), case.expected.clone()));
            let reshaped = case.expected.iter().filter(|_| elementwise).flat_map(|expected| {
                RESHAPINGS.map(|view| {
                    let view = |x| view(x, expected.shape()).unwrap();
                    (case.operands.iter().map(view).collect(), Some(view(expected)))
                })
            });
            in_cuts.chain(reshaped).find_map(|(operands, expected)| {
                let fault = fault(run(case, &operands), expected.as_ref(), case.tolerance)?;
                let operands: Vec<_> =
                    operands.iter().map(|x| format!("{} {:?} by {:?}", x.dtype(), x.shape(), x.strides())).collect();
                Some(format!("{} {:?} of {}: {fault}", case.row, case.axes, operands.join(" and ")))
            })
        })
        .collect();
    assert!(
        faults.is_empty(),
        "{} of {} cases differ:\n{}",
        faults.len(),
        cases.len(),
        faults[..faults.len().min(40)].join("\n")
    );
}

#[test]
fn unary_ops_agree_with_numpy() {
    verify("unary", true, |case, x| match case.row.strip_suffix("Derivative") {
        Some(name) => <dyn Op>::slope(&Unary { row: named(name) }, &x[0], None),
        None => nd4j::unary(row(case), &x[0]),
    });
}

#[test]
fn binary_ops_and_promotions_agree_with_numpy() {
    verify("binary", true, |case, x| match case.row {
        "EluDerivative" => <dyn Op>::slope(&Unary { row: UnaryOp::Elu }, &x[0], Some(&x[1])),
        "LeakyReluDerivative" => leaky_slopes(&x[0], &x[1]),
        _ => nd4j::binary(row(case), &x[0], &x[1]),
    });
}

#[test]
fn casts_agree_with_numpy() {
    verify("cast", true, |case, x| x[0].copy_as(dtype(case.row), Order::C));
}

#[test]
fn reductions_agree_with_numpy() {
    verify("reduce", false, |case, x| nd4j::reduce(row(case), &x[0], &case.axes, false));
}

#[test]
fn distances_agree_with_scipy() {
    verify("distance", false, |case, x| nd4j::distance(row(case), &x[0], &x[1], &case.axes, false));
}

#[test]
fn every_row_has_a_case_in_every_type() {
    for (family, rows) in
        [("unary", UnaryOp::ROWS), ("binary", BinaryOp::ROWS), ("reduce", ReduceOp::ROWS), ("distance", Metric::ROWS)]
    {
        let recorded: HashSet<_> = cases(family).iter().map(|case| (case.row, case.operands[0].dtype())).collect();
        for (&row, &dtype) in rows.iter().flat_map(|row| DType::ALL.iter().map(move |dtype| (row, dtype))) {
            assert!(
                recorded.contains(&(row, dtype)),
                "{row} has no {dtype} case. Add it to tests/reference/record_ops.py and run that."
            );
        }
    }
}
