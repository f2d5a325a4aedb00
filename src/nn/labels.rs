//! The cross-entropy of labels that are classes' numbers, without spelling them out as ones and zeros.

use crate::layout::AxisSet;
use crate::ops::{arrange, lanes};
use crate::walk::threads;
use crate::{Array, DType, Order, Result};

/// The labels, each checked to be a class of `logits`.
fn classes(labels: &Array, logits: &Array) -> Result<Vec<i64>> {
    let count = logits.shape()[logits.rank() - 1] as i64;
    let numbers = if labels.dtype() == DType::Bool { labels.to_vec()? } else { arrange::index_values(labels)? };
    if let Some(at) = numbers.iter().position(|number| !(0..count).contains(number)) {
        fail!(
            Argument,
            "the label at {:?} is {}, and logits of the shape {:?} need a label from 0 to {} for each row. \
             To leave rows out, give them any class and multiply their losses by 0.",
            labels.unravel(at as i64, Order::C)?,
            numbers[at],
            logits.shape(),
            count - 1
        );
    }
    Ok(numbers)
}

fn softmax(logits: &Array, log: bool) -> Result<Array> {
    lanes::softmax(logits, AxisSet::resolve(&[-1], logits.rank())?, log, logits.dtype())?
        .dense(logits.dtype(), Order::C)
}

/// A new array of each row's loss. `logits` are FLOAT or DOUBLE, and `labels` have their shape without the last axis.
pub fn cross_entropy(logits: &Array, labels: &Array) -> Result<Array> {
    let (numbers, logs) = (classes(labels, logits)?, softmax(logits, true)?);
    let count = logits.shape()[labels.rank()];
    with_float!(logits.dtype(), T => Array::build::<T>(labels.shape(), Order::C, |out| {
        let logs = logs.values::<T>()?;
        for (row, (out, &class)) in out.iter_mut().zip(&numbers).enumerate() {
            *out = 0.0 - logs[row * count + class as usize];
        }
        Ok(())
    }))
}

/// A new array of the gradient for `logits`, given that for each row's loss.
pub fn cross_entropy_gradient(logits: &Array, labels: &Array, gradient: &Array) -> Result<Array> {
    let (numbers, mut chances) = (classes(labels, logits)?, softmax(logits, false)?);
    let count = logits.shape()[labels.rank()];
    with_float!(logits.dtype(), T => {
        let factors = gradient.values::<T>()?;
        let factors = &*factors;
        threads::for_each_rows(&mut chances.storage_mut::<T>()[..logits.len()], count, count, |first, rows| {
            for (row, values) in (first..).zip(rows.chunks_mut(count)) {
                values[numbers[row] as usize] -= 1.0;
                values.iter_mut().for_each(|value| *value *= factors[row]);
            }
        });
    });
    Ok(chances)
}
