//! Shuffling, and choosing by weight.

use super::continuous::Drawn;
use super::{Law, blocks, draw, philox};
use crate::buffer::try_vec;
use crate::layout::AxisSet;
use crate::ops::lanes::{reordered, take_flat};
use crate::{Array, DType, Order, Result};
use std::collections::HashMap;

/// Fisher and Yates's shuffle of `0..len`.
fn permutation(key: u64, len: usize) -> Result<Vec<usize>> {
    let mut order = try_vec(0, len)?;
    for next in 0..len {
        let place = philox::below(next as u64 + 1, philox::block(key, next as u64, 0)) as usize;
        order[next] = order[place];
        order[place] = next;
    }
    Ok(order)
}

/// Shuffles in place the tensors along the given axes of each array, all by the same permutation.
///
/// For a matrix, axis 1 shuffles the rows. No axes shuffle the elements.
pub fn shuffle(arrays: &[(&Array, AxisSet)], key: u64) -> Result<()> {
    let mut order: Option<Vec<usize>> = None;
    let mut shuffled = Vec::new();
    for (array, axes) in arrays {
        array.check_writable()?;
        let count: usize = axes.reduce(array.shape(), false).iter().product();
        let order = match &mut order {
            Some(order) => order,
            none => none.insert(permutation(key, count)?),
        };
        ensure!(
            count == order.len(),
            Shape,
            "the shape {:?} has {count} tensors along {:?}, and the first array has {}. The counts must be equal.",
            array.shape(),
            Vec::from_iter((0..array.rank()).filter(|&axis| axes.contains(axis))),
            order.len()
        );
        shuffled.push(reordered(array, *axes, order)?);
    }
    // Nothing is written until all have been read, so a refusal or an alias cannot leave them out of step.
    arrays.iter().zip(&shuffled).try_for_each(|((array, _), shuffled)| array.assign(shuffled))
}

/// A c-order array of elements of `source`, drawn with replacement in proportion to `weights`.
pub fn choice(source: &Array, weights: &Array, key: u64, shape: &[usize]) -> Result<Array> {
    ensure!(
        source.len() == weights.len(),
        Shape,
        "there are {} values and {} probabilities. Give one probability for each value.",
        source.len(),
        weights.len()
    );
    let mut totals = weights.to_vec::<f64>()?;
    let mut total = 0.0;
    for (index, weight) in totals.iter_mut().enumerate() {
        ensure!(*weight >= 0.0, Argument, "probability {index} is {weight:?}, and must be 0 or more.");
        total += *weight;
        *weight = total;
    }
    ensure!(
        total > 0.0 && total.is_finite(),
        Argument,
        "the probabilities add up to {total:?}. Their sum must be finite and above 0."
    );
    // The last total becomes exactly 1, above every draw.
    totals.iter_mut().for_each(|sum| *sum /= total);
    let chosen = blocks::<i64>(key, shape, &|at, out| {
        let mut room = [0.0; super::BLOCK];
        let units = &mut room[..out.len()];
        at.map(units, f64::unit);
        for (out, &mut unit) in out.iter_mut().zip(units) {
            *out = totals.partition_point(|&sum| sum <= unit) as i64;
        }
    })?;
    take_flat(source, &chosen)
}

/// A LONG array of `shape` with different numbers below `population`, which is at least their count, in a random order.
pub fn distinct(key: u64, population: usize, shape: &[usize]) -> Result<Array> {
    Array::build(shape, Order::C, |out: &mut [i64]| {
        if out.len() > population / 16 {
            out.iter_mut().zip(permutation(key, population)?).for_each(|(out, number)| *out = number as i64);
            return Ok(());
        }
        // The first steps of a shuffle, which holds only the places that have changed. The map may take this much.
        drop(Array::unfilled(DType::Long, &[out.len(), 5], Order::C)?);
        let mut moved = HashMap::with_capacity(out.len());
        for (next, out) in (0..).zip(out) {
            let place = next + philox::below(population as u64 - next, philox::block(key, next, 0));
            let displaced = moved.get(&next).copied().unwrap_or(next);
            *out = moved.insert(place, displaced).unwrap_or(place) as i64;
        }
        Ok(())
    })
}

/// Like [`distinct`], with each number drawn in proportion to its weight among those that are left.
pub fn distinct_by_weight(key: u64, weights: &[f64], shape: &[usize]) -> Result<Array> {
    Array::build(shape, Order::C, |out: &mut [i64]| {
        let (count, possible) = (out.len(), weights.iter().filter(|&&weight| weight > 0.0).count());
        ensure!(
            count <= possible,
            Argument,
            "{count} different values cannot be drawn: {possible} have a probability."
        );
        // Each number waits for an exponential time whose rate is its weight, and the first to come are taken.
        let waits = draw(Law::Exponential, [1.0, 0.0], key, DType::Double, &[weights.len()], Order::C)?;
        let mut queue = try_vec((0.0, 0), weights.len())?;
        for (number, (wait, &weight)) in waits.values::<f64>()?.iter().zip(weights).enumerate() {
            queue[number] = (if weight > 0.0 { libm::log(*wait) - libm::log(weight) } else { f64::INFINITY }, number);
        }
        let earlier = |a: &(f64, usize), b: &(f64, usize)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
        if count < queue.len() {
            queue.select_nth_unstable_by(count, earlier);
        }
        queue[..count].sort_unstable_by(earlier);
        out.iter_mut().zip(queue).for_each(|(out, (_, number))| *out = number as i64);
        Ok(())
    })
}
