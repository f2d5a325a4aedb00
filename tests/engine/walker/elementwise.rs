//! An element-wise op gives the same bits on any view as on a plain copy.

use super::views::{Cut, DENSE, cuts, dtypes, filled, layouts, orders, pool, shrunk};
use super::{assert_same, assert_same_bits, bits, check, plain, positions, with_threads};
use proptest::prelude::*;
use proptest::sample::select;
use tadpole::ops::{BinaryOp, UnaryOp};
use tadpole::rules::nd4j;
use tadpole::table::Table;
use tadpole::walk::Program;
use tadpole::{Array, DType, ErrorKind, Layout, Order, Result};

fn assert_same_outcome(actual: Result<Array>, expected: Result<Array>) {
    match (actual, expected) {
        (Ok(actual), Ok(expected)) => assert_same(&actual, &expected),
        (actual, expected) => assert_eq!(actual.unwrap_err().to_string(), expected.unwrap_err().to_string()),
    }
}

/// Asserts that `write` leaves `expected` in `target`, or nothing if it fails, and leaves the rest of `memory` alone.
fn assert_writes(memory: &Array, target: &Array, expected: Result<Array>, write: impl FnOnce() -> Result<()>) {
    let mut model = bits(memory);
    match (write(), expected) {
        (Ok(()), expected) => {
            let values = bits(&expected.unwrap().cast(target.dtype()).unwrap());
            positions(target).into_iter().zip(values).for_each(|(position, bits)| model[position] = bits);
        }
        (Err(error), Ok(expected)) => {
            assert!(
                expected.dtype().is_float() && !target.dtype().is_float() && error.to_string().contains("fractions"),
                "{error}"
            );
        }
        (Err(_), Err(_)) => {}
    }
    assert_same_bits(&bits(memory), &model);
}

/// One vector, and views of it that may overlap.
fn sharing<const N: usize>(dtype: DType, layouts: [Layout; N]) -> (Array, [Array; N]) {
    let memory = pool(dtype, layouts.iter().map(|layout| layout.span().end).max().unwrap() + 3, 0);
    let views = layouts.map(|layout| memory.view(layout).unwrap());
    (memory, views)
}

fn broadcast_axes() -> impl Strategy<Value = u8> {
    prop_oneof![Just(0), 0..16u8]
}

#[test]
fn each_unary_op_ignores_the_layout_and_may_overlap_its_target() {
    for &op in UnaryOp::ALL {
        check(32, op as u64, (dtypes(), layouts(), cuts()), |(dtype, layout, cut)| {
            let target = cut.layout(layout.shape());
            let (memory, [x, target]) = sharing(dtype, [layout, target]);
            let expected = nd4j::unary(op, &plain(&x, x.shape()));
            assert_same(&nd4j::unary(op, &x).unwrap(), expected.as_ref().unwrap());
            assert_writes(&memory, &target, expected, || nd4j::unary_into(op, &x, &target));
            let expected = nd4j::unary(op, &plain(&target, target.shape()));
            assert_writes(&memory, &target, expected, || nd4j::unary_into(op, &target, &target));
        });
    }
}

#[test]
fn each_binary_op_ignores_the_layouts_and_may_overlap_its_target() {
    for &op in BinaryOp::ALL {
        check(
            48,
            op as u64,
            (dtypes(), dtypes(), layouts(), cuts(), cuts(), broadcast_axes()),
            |(dtype, other, layout, cut, sink, ones)| {
                let shape = layout.shape().to_vec();
                let (memory, [a, b, target]) =
                    sharing(dtype, [layout, cut.layout(&shrunk(&shape, ones)), sink.layout(&shape)]);
                let on_copies = |a: &Array, b: &Array| nd4j::binary(op, &plain(a, &shape), &plain(b, &shape));
                let apart = filled(other, &b, 1);
                assert_same_outcome(nd4j::binary(op, &a, &apart), on_copies(&a, &apart));
                assert_same_outcome(nd4j::binary(op, &b, &a), on_copies(&b, &a));
                for (a, b) in [(&a, &b), (&target, &b), (&a, &target), (&target, &target)] {
                    assert_writes(&memory, &target, on_copies(a, b), || nd4j::binary_into(op, a, b, &target));
                }
            },
        );
    }
}

#[test]
fn copies_and_casts_ignore_the_layout() {
    check(400, 1, (dtypes(), dtypes(), layouts(), orders(), cuts()), |(from, to, layout, order, cut)| {
        let target = cut.layout(layout.shape());
        let (memory, [x, target]) = sharing(from, [layout, target]);
        let (copy, expected) = (x.copy_as(to, order).unwrap(), plain(&x, x.shape()));
        assert!(copy.is_dense(order) && !copy.may_share_memory(&x));
        assert_same(&copy, &expected.cast(to).unwrap());
        assert_writes(&memory, &target, Ok(expected), || target.assign(&x));
    });
}

/// Subtracts, and compares with Rust's own subtraction.
fn assert_subtracts(dtype: DType, shape: &[usize], [first, second, sink]: [Cut; 3], ones: u8) {
    let (memory, [a, b, target]) =
        sharing(dtype, [first.layout(shape), second.layout(&shrunk(shape, ones)), sink.layout(shape)]);
    let difference = |a: &Array, b: &Array| {
        let (a, b) = (plain(a, shape).to_vec::<f64>()?, plain(b, shape).to_vec::<f64>()?);
        let exact = Array::from_slice(&a.iter().zip(b).map(|(a, b)| a - b).collect::<Vec<_>>(), shape)?;
        if dtype.is_float() { exact.cast(dtype) } else { exact.cast(DType::Long)?.cast(dtype) }
    };
    assert_same_outcome(nd4j::binary(BinaryOp::Sub, &a, &b), difference(&a, &b));
    assert_same(&a.dup(sink.order).unwrap(), &a);
    for a in [&a, &target] {
        assert_writes(&memory, &target, difference(a, &b), || nd4j::binary_into(BinaryOp::Sub, a, &b, &target));
    }
}

#[test]
fn runs_blocks_and_tiles_may_end_anywhere() {
    // Around a short run (12), a long run (96), a block (1024), a tile's side (64) and the tiled size (2048).
    let shapes: [&[usize]; 12] = [
        &[1023],
        &[1025],
        &[100, 11],
        &[90, 13],
        &[23, 95],
        &[22, 97],
        &[3, 1030],
        &[1030, 3],
        &[63, 65],
        &[130, 67],
        &[3, 33, 31],
        &[2, 5, 17, 19],
    ];
    let widths = select(&[DType::Byte, DType::Short, DType::Float, DType::Double][..]);
    check(
        150,
        2,
        (widths, select(shapes.to_vec()), [cuts(), cuts(), cuts()], broadcast_axes()),
        |(dtype, shape, cuts, ones)| {
            assert_subtracts(dtype, shape, cuts, ones);
        },
    );
}

#[test]
fn threads_may_part_anywhere() {
    let shapes: [&[usize]; 4] = [&[140_001], &[377, 373], &[47_001, 3], &[5, 170, 167]];
    for (seed, shape) in (0..).zip(shapes) {
        check(2, seed, ([cuts(), cuts(), cuts()], broadcast_axes()), |(cuts, ones)| {
            with_threads(3, || {
                assert_subtracts(DType::Double, shape, cuts.map(|cut| Cut { stepped: cut.stepped & 1, ..cut }), ones)
            });
        });
    }
}

#[test]
fn a_target_past_the_cache_is_streamed_whole_at_any_alignment() {
    let (rows, columns) = (3075, 1025);
    let column: Vec<f64> = (0..rows).map(|row| (row * columns) as f64).collect();
    let row: Vec<f64> = (1..=columns).map(|column| column as f64).collect();
    let (column, row) = (Array::from_slice(&column, &[rows, 1]).unwrap(), Array::from_slice(&row, &[columns]).unwrap());
    for offset in [0, 1] {
        let memory = Array::zeros(DType::Double, &[rows * columns + 2], Order::C).unwrap();
        let target = memory.view(Cut { offset, ..DENSE }.layout(&[rows, columns])).unwrap();
        with_threads(3, || nd4j::binary_into(BinaryOp::Add, &column, &row, &target)).unwrap();
        let values = memory.values::<f64>().unwrap();
        assert!(values[offset..][..rows * columns].iter().zip(1..).all(|(&value, count)| value == f64::from(count)));
        assert!(values[..offset].iter().chain(&values[offset + rows * columns..]).all(|&value| value == 0.0));
    }
}

#[test]
fn each_unary_op_gives_an_element_the_same_bits_wherever_it_stands() {
    for dtype in [DType::Float, DType::Double] {
        let x = pool(dtype, 2100, 3);
        let backwards = |array: &Array| array.view(nd4j::flip(array, &[]).unwrap()).unwrap();
        for &op in UnaryOp::ALL {
            assert_same(&backwards(&nd4j::unary(op, &backwards(&x)).unwrap()), &nd4j::unary(op, &x).unwrap());
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Unary(UnaryOp),
    /// With an earlier value, counted from the first.
    Binary(BinaryOp, usize),
    WithNumber(BinaryOp, f64),
    Cast(DType),
}

#[test]
fn a_fused_program_equals_its_ops_run_one_by_one() {
    let step = prop_oneof![
        3 => select(UnaryOp::ALL).prop_map(Step::Unary),
        3 => (select(BinaryOp::ALL), 0..9usize).prop_map(|(op, earlier)| Step::Binary(op, earlier)),
        1 => (select(BinaryOp::ALL), -2.0..3.0).prop_map(|(op, number)| Step::WithNumber(op, number)),
        1 => dtypes().prop_map(Step::Cast),
    ];
    let layouts = prop_oneof![9 => layouts(), 1 => cuts().prop_map(|cut| cut.layout(&[47, 53]))];
    let operands = (dtypes(), dtypes(), layouts, cuts(), cuts(), broadcast_axes());
    check(600, 4, (operands, prop::collection::vec(step, 1..7)), |((dtype, other, layout, cut, sink, ones), steps)| {
        let (b, sink) = (filled(other, &cut.layout(&shrunk(layout.shape(), ones)), 1), sink.layout(layout.shape()));
        let (memory, [a, target]) = sharing(dtype, [layout, sink]);
        let mut program = Program::default();
        let mut terms = vec![program.operand((&b).into()).unwrap(), program.operand((&a).into()).unwrap()];
        let mut eager = vec![b.clone(), a.clone()];
        for step in steps {
            let (term, last) = (terms[terms.len() - 1], &eager[eager.len() - 1]);
            let next = match step {
                Step::Unary(op) => nd4j::unary(op, last),
                Step::Binary(op, earlier) => nd4j::binary(op, last, &eager[earlier % eager.len()]),
                Step::WithNumber(op, number) => nd4j::binary(op, last, number),
                Step::Cast(dtype) => last.cast(dtype),
            };
            let Ok(next) = next else { continue };
            let term = match step {
                Step::Unary(op) => nd4j::unary_term(&mut program, op, term),
                Step::Binary(op, earlier) => nd4j::binary_term(&mut program, op, term, terms[earlier % terms.len()]),
                Step::WithNumber(op, number) => {
                    program.operand(number.into()).and_then(|number| nd4j::binary_term(&mut program, op, term, number))
                }
                Step::Cast(dtype) => program.cast(term, dtype),
            };
            terms.push(term.unwrap());
            eager.push(next);
        }
        let (result, expected) = (terms[terms.len() - 1], plain(&eager[eager.len() - 1], a.shape()));
        assert_same(&program.to_array(result).unwrap(), &expected);
        assert_writes(&memory, &target, Ok(expected), || program.store(result, &target));
    });
}

#[test]
fn a_target_that_repeats_elements_is_refused() {
    let row = pool(DType::Float, 3, 0);
    let repeated = row.view(row.broadcast_to(&[2, 3]).unwrap()).unwrap();
    assert_eq!(nd4j::unary_into(UnaryOp::Neg, &repeated, &repeated).unwrap_err().kind(), ErrorKind::State);
    assert_same(&row, &pool(DType::Float, 3, 0));
}

#[test]
fn the_type_that_is_foretold_is_the_type_that_comes() {
    let same = |foretold: tadpole::Result<DType>, result: tadpole::Result<Array>| {
        let text = |error: tadpole::Error| error.to_string();
        assert_eq!(foretold.map_err(text), result.map(|array| array.dtype()).map_err(text));
    };
    let ones = |&dtype| Array::scalar(1).unwrap().cast(dtype).unwrap();
    for a in DType::ALL.iter().map(ones) {
        UnaryOp::ALL.iter().for_each(|&op| same(nd4j::unary_type(op, a.dtype()), nd4j::unary(op, &a)));
        for (b, &op) in DType::ALL.iter().flat_map(|dtype| BinaryOp::ALL.iter().map(move |op| (ones(dtype), op))) {
            same(nd4j::binary_type(op, a.dtype(), b.dtype()), nd4j::binary(op, &a, &b));
        }
    }
}
