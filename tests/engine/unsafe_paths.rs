//! One small case for each path through the unsafe modules. `./dev miri` runs these under Miri.

use tadpole::layout::Index;
use tadpole::ops::{BinaryOp, ReduceOp};
use tadpole::rules::nd4j;
use tadpole::walk::threads;
use tadpole::{Array, DType, Layout, Order, Result, Scalar};

fn counting(dtype: DType, shape: &[usize]) -> Result<Array> {
    let values: Vec<i32> = (0..shape.iter().product()).map(|i: usize| i as i32 % 11).collect();
    Array::from_slice(&values, shape)?.cast(dtype)
}

/// The elements in c order, read one at a time and so without the walker's blocks.
fn elements(x: &Array) -> Result<Vec<f32>> {
    let (span, start, mut values) = (x.span_values::<f32>()?, x.span().start, Vec::new());
    x.for_each_position(Order::C, |position| values.push(span[position - start]));
    Ok(values)
}

#[test]
fn gathers_scatters_and_overlaps() -> Result<()> {
    for columns in [3, 14, 100] {
        let m = counting(DType::Float, &[4, columns])?;
        let rows = |begin, step, end| m.view(m.select(&[Index::Interval { begin, step, end }])?);
        let repeated = m.view(m.select(&[Index::Point(1)])?.broadcast_to(&[2, columns])?)?;
        let column = m.view(m.narrow(0, 0, 2)?.narrow(1, 1, 1)?.broadcast_to(&[2, columns])?)?;
        let flipped = m.view(nd4j::flip(rows(0, 1, 2)?.layout(), &[])?)?;
        for target in [rows(0, 1, 2)?, rows(0, 2, 4)?, flipped.clone()] {
            for operand in [&rows(1, 1, 3)?, &repeated, &column, &flipped, &target] {
                let sums: Vec<_> = elements(&target)?.iter().zip(elements(operand)?).map(|(a, b)| a + b).collect();
                nd4j::binary_into(BinaryOp::Add, &target, operand, &target)?;
                assert_eq!(elements(&target)?, sums);
            }
        }
    }
    Ok(())
}

#[test]
fn transposes_in_tiles_at_every_width() -> Result<()> {
    for dtype in [DType::Byte, DType::Short, DType::Float, DType::Double] {
        let turned = counting(dtype, &[67, 35])?.transposed().dup(Order::C)?.to_vec::<i32>()?;
        assert!(turned.iter().enumerate().all(|(i, &value)| value as usize == (i % 67 * 35 + i / 67) % 11));
    }
    Ok(())
}

#[test]
fn folds_along_either_axis() -> Result<()> {
    let m = counting(DType::Float, &[132, 11])?;
    assert_eq!(nd4j::reduce(ReduceOp::Sum, &m, &[1], false)?.to_vec::<i32>()?, [55; 132]);
    assert_eq!(nd4j::reduce(ReduceOp::Mean, &m, &[0], false)?.to_vec::<i32>()?, Vec::from_iter(0..11));
    Ok(())
}

#[test]
fn recycles_blocks_and_borrows_memory() -> Result<()> {
    drop(Array::full(DType::Long, &[600], Order::C, Scalar::Int(-1))?);
    let zeros = Array::zeros(DType::Long, &[600], Order::C)?;
    zeros.cells::<i64>()?[599].set(7);
    assert_eq!(zeros.to_vec::<i64>()?.iter().sum::<i64>(), 7);
    let borrowed = Array::over(vec![1u8, 2, 3], DType::Ubyte, Layout::dense(&[3], Order::C)?)?;
    assert_eq!(borrowed.to_vec::<u8>()?, [1, 2, 3]);
    assert!(borrowed.fill(Scalar::Int(0)).is_err());
    Ok(())
}

#[test]
fn threads_share_borrowed_work() -> Result<()> {
    threads::set_count(3)?;
    let mut items = [0; 40];
    threads::for_each_chunk(&mut items, 4, |number, chunk| chunk.fill(number));
    assert!(items.iter().enumerate().all(|(i, &item)| item == i / 4));
    // A division is dear enough that this many elements are split.
    let sixes = Array::full(DType::Long, &[17_000], Order::C, Scalar::Int(6))?;
    assert!(nd4j::binary(BinaryOp::Div, &sixes, 2i64)?.span_values::<i64>()?.iter().all(|&value| value == 3));
    Ok(())
}

#[test]
fn multiplies_by_every_route() -> Result<()> {
    for [rows, depth, columns] in [[3, 4, 5], [1, 19, 21], [21, 19, 1], [1, 40, 1], [13, 9, 19], [2, 17, 35]] {
        for (left, right) in [(Order::C, Order::C), (Order::F, Order::C), (Order::C, Order::F)] {
            let a = counting(DType::Float, &[rows, depth])?.dup(left)?;
            let b = counting(DType::Float, &[depth, columns])?.dup(right)?;
            let term = |i: usize, k: usize| (i / columns * depth + k) % 11 * ((k * columns + i % columns) % 11);
            let expected: Vec<f32> = (0..rows * columns).map(|i| (0..depth).map(|k| term(i, k) as f32).sum()).collect();
            assert_eq!(elements(&nd4j::mmul(&a, &b)?)?, expected);
        }
    }
    Ok(())
}

#[test]
#[cfg_attr(miri, ignore = "the small cases stream under Miri")]
fn streams_a_large_transpose() -> Result<()> {
    let (rows, columns) = (2051, 1540);
    let turned =
        Array::from_slice(&Vec::from_iter(0..(rows * columns) as i64), &[rows, columns])?.transposed().dup(Order::C)?;
    assert!(
        turned
            .span_values::<i64>()?
            .iter()
            .enumerate()
            .all(|(i, &value)| value as usize == i % rows * columns + i / rows)
    );
    Ok(())
}
