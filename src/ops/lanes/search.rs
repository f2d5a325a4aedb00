//! Binary search of many values in one sorted vector.

use crate::dtype::Number;
use crate::walk::threads;
use crate::{Array, DType, Order, Result};
use std::hint::select_unpredictable;

/// So many searches step together, so that their cache misses overlap.
const BATCH: usize = 32;

/// Where a value belongs among those that equal it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Before them.
    Left,
    /// After them.
    Right,
}

/// A new LONG array of the place of each of `sought` in `sorted`, which ascends with NaN last. Both are compared in
/// a type that holds `dtype`.
pub fn search(sorted: &Array, sought: &Array, side: Side, dtype: DType) -> Result<Array> {
    with_number!(dtype, T => {
        let (sorted, values) = (sorted.values::<T>()?, sought.values::<T>()?);
        Array::build(sought.shape(), Order::C, |out| {
            search_all(&sorted, &values, side, out);
            Ok(())
        })
    })
}

fn search_all<T: Number>(sorted: &[T], sought: &[T], side: Side, out: &mut [i64]) {
    let numbers = &sorted[..sorted.partition_point(|value| !value.is_unordered())];
    let place_of_nan = if side == Side::Left { numbers.len() } else { sorted.len() };
    threads::for_each_rows(out, 1, 4 * (numbers.len() + 2).ilog2() as usize, |first, out| {
        for (out, values) in out.chunks_mut(BATCH).zip(sought[first..].chunks(BATCH)) {
            let values = &values[..out.len()];
            let places = match side {
                Side::Left => search_batch(numbers, values, |held, value| held < value),
                Side::Right => search_batch(numbers, values, |held, value| held <= value),
            };
            for ((out, place), value) in out.iter_mut().zip(places).zip(values) {
                *out = (if value.is_unordered() { place_of_nan } else { place }) as i64;
            }
        }
    });
}

/// For each of `values`, how many of `sorted` precede it.
#[inline]
fn search_batch<T: Copy>(sorted: &[T], values: &[T], precedes: impl Fn(T, T) -> bool) -> [usize; BATCH] {
    // Each answer lies from its place to `open` beyond.
    let (mut places, mut open) = ([0; BATCH], sorted.len());
    while open > 0 {
        let step = open.div_ceil(2);
        for (place, &value) in places.iter_mut().zip(values) {
            *place = select_unpredictable(precedes(sorted[*place + step - 1], value), *place + step, *place);
        }
        open -= step;
    }
    places
}
