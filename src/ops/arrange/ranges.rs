//! Arrays that follow from a few numbers.

use crate::layout::checked_shape;
use crate::walk::threads;
use crate::{Array, DType, Element, Layout, Order, Result, Scalar};

fn tabulate(dtype: DType, count: i64, value: impl Fn(usize) -> Scalar + Sync) -> Result<Array> {
    fn build<T: Element>(shape: &[usize], value: &(impl Fn(usize) -> Scalar + Sync)) -> Result<Array> {
        Array::build(shape, Order::C, |out: &mut [T]| {
            threads::for_each_rows(out, 1, 2, |first, out| {
                out.iter_mut().zip(first..).for_each(|(out, i)| *out = T::from_scalar(value(i)));
            });
            Ok(())
        })
    }
    ensure!(count >= 0, Argument, "the number of values is {count}. It cannot be negative.");
    let shape = checked_shape(&[count])?;
    match dtype {
        DType::Float => build::<f32>(&shape, &value),
        DType::Uint64 => build::<u64>(&shape, &value),
        _ if dtype.is_integer() => build::<i64>(&shape, &value)?.cast(dtype),
        _ => build::<f64>(&shape, &value)?.cast(dtype),
    }
}

/// `count` values from `start`, `step` apart. Integers are exact.
pub fn progression(dtype: DType, start: Scalar, step: Scalar, count: i64) -> Result<Array> {
    if let (Scalar::Int(start), Scalar::Int(step), true) = (start, step, dtype.is_integer()) {
        return tabulate(dtype, count, |i| Scalar::Int(start.wrapping_add(step.wrapping_mul(i as i64))));
    }
    let (start, step) = (f64::from_scalar(start), f64::from_scalar(step));
    tabulate(dtype, count, |i| Scalar::Float(start + step * i as i64 as f64))
}

/// The values from `begin` up to but not including `end`, `step` apart.
pub fn arange(dtype: DType, begin: f64, end: f64, step: f64) -> Result<Array> {
    ensure!(
        step != 0.0 && [begin, end, step].iter().all(|value| value.is_finite()),
        Argument,
        "the range from {begin} to {end} in steps of {step} has no length. Use finite numbers, and a step other than 0."
    );
    progression(dtype, Scalar::Float(begin), Scalar::Float(step), ((end - begin) / step).ceil().max(0.0) as i64)
}

/// `count` evenly spaced values that include both ends. An integer type truncates them.
pub fn linspace(dtype: DType, first: Scalar, last: Scalar, count: i64) -> Result<Array> {
    let gaps = count.max(2) - 1;
    if let (Some(first), Some(last), true) = (first.integer(), last.integer(), dtype.is_integer()) {
        let gaps = i128::from(gaps);
        return tabulate(dtype, count, |i| Scalar::Int(((first * gaps + (last - first) * i as i128) / gaps) as i64));
    }
    let (first, last) = (f64::from_scalar(first), f64::from_scalar(last));
    let step = (last - first) / gaps as f64;
    tabulate(dtype, count, |i| {
        Scalar::Float(if i == 0 {
            first
        } else if i as i64 == gaps {
            last
        } else {
            first + step * i as i64 as f64
        })
    })
}

/// The identity matrix.
pub fn eye(dtype: DType, size: i64, order: Order) -> Result<Array> {
    let matrix = Array::zeros(dtype, &checked_shape(&[size, size])?, order)?;
    matrix.view(matrix.diagonal()?)?.fill(Scalar::Int(1))?;
    Ok(matrix)
}

/// A matrix of ones on and below diagonal `k`, and zeros above it.
pub fn tri(dtype: DType, shape: &[usize], k: i64) -> Result<Array> {
    let &[rows, columns] = shape else { fail!(Argument, "the shape {shape:?} is not a matrix.") };
    if Layout::dense(shape, Order::C)?.is_empty() {
        return Array::zeros(dtype, shape, Order::C);
    }
    // Each row is a window on one vector of ones and then zeros, a step before the row above.
    let ones = k.saturating_add(rows as i64);
    let steps = tabulate(dtype, (rows + columns - 1) as i64, |i| Scalar::Int(((i as i64) < ones).into()))?;
    steps.view(Layout::new(shape, &[-1, 1], rows - 1, Order::C)?)?.dup(Order::C)
}
