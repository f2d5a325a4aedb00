//! Sorting of integer keys: a vectorised quicksort where the CPU has AVX2, split over the threads.

use std::ops::BitXor;

use fearless_simd::Level;

use crate::dtype::Number;
use crate::walk::threads;

/// Below this many keys, handing half of them to another thread does not pay.
const PARALLEL_FROM: usize = 1 << 14;
/// Up to here insertion beats filling a sorting network.
const TINY: usize = 8;

/// An integer whose order stands for that of an element.
pub(super) trait Key: Number + Ord + BitXor<Output = Self> + Into<i64> {
    /// Sorts with the vectors of `level`, if it has suitable ones. `spare` is as long as `keys`.
    fn sort_on(level: Level, keys: &mut [Self], spare: &mut [Self]);
    /// Reorders `keys` so that none before the returned position is above any from it on.
    fn split_on(level: Level, keys: &mut [Self], spare: &mut [Self]) -> usize;
}

macro_rules! key {
    ($key:ty, $vector:ident) => {
        #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
        impl Key for $key {
            fn sort_on(level: Level, keys: &mut [Self], spare: &mut [Self]) {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = level.as_avx2() {
                    return super::network::sort::<_, fearless_simd::$vector<_>>(avx2, keys, spare);
                }
                keys.sort_unstable();
            }

            fn split_on(level: Level, keys: &mut [Self], spare: &mut [Self]) -> usize {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = level.as_avx2() {
                    return super::network::split::<_, fearless_simd::$vector<_>>(avx2, keys, spare).end;
                }
                keys.select_nth_unstable(keys.len() / 2);
                keys.len() / 2
            }
        }
    };
}

key!(i32, i32x8);
key!(i64, i64x4);

/// Sorts `keys`, on all threads if `parallel`. `spare` must be as long, and is overwritten.
pub(super) fn sort<K: Key>(keys: &mut [K], spare: &mut [K], parallel: bool) {
    if keys.len() <= TINY {
        return keys.sort_unstable();
    }
    if keys.is_sorted() {
        return;
    }
    let level = crate::simd::level();
    if !parallel || keys.len() < PARALLEL_FROM || threads::count() == 1 {
        return K::sort_on(level, keys, spare);
    }
    // Several pieces for each thread even out the pivots' luck.
    let mut pieces = vec![(keys, spare, 0)];
    for _ in 0..threads::count().ilog2() + 2 {
        threads::for_each_chunk(&mut pieces, 1, |_, piece| {
            let (keys, spare, middle) = &mut piece[0];
            *middle = if keys.len() < PARALLEL_FROM { 0 } else { K::split_on(level, keys, spare) };
        });
        pieces = pieces
            .into_iter()
            .flat_map(|(keys, spare, middle)| {
                let (keys, spare) = (keys.split_at_mut(middle), spare.split_at_mut(middle));
                [(keys.0, spare.0, 0), (keys.1, spare.1, 0)]
            })
            .filter(|piece| !piece.0.is_empty())
            .collect();
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.0.len()));
    threads::for_each_chunk(&mut pieces, 1, |_, piece| {
        let (keys, spare, _) = &mut piece[0];
        K::sort_on(level, keys, spare);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check<K: Key>(narrow: fn(i64) -> K) {
        let scrambled = |i: i64| (i * i + 1).wrapping_mul(0x5851_F42D_4C95_7F2D).rotate_left(29);
        let patterns: [&dyn Fn(i64) -> i64; 6] = [
            &scrambled,
            &|i| scrambled(i) & 3,
            &|i| -i,
            &|i| (i - 700).abs(),
            &|i| [i64::MAX, i64::MIN, i32::MAX.into(), i32::MIN.into()][(scrambled(i) & 3) as usize],
            &|i| i64::from(i != 5),
        ];
        for pattern in patterns {
            for length in (0..140).step_by(3).chain([16, 32, 64, 65, 128, 1500, PARALLEL_FROM as i64 + 77]) {
                let keys: Vec<K> = (0..length).map(pattern).map(narrow).collect();
                let mut expected = keys.clone();
                expected.sort();
                let mut spare = keys.clone();
                for level in crate::simd::available_levels().into_iter().filter(|_| length < 2000) {
                    let mut sorted = keys.clone();
                    K::sort_on(level, &mut sorted, &mut spare);
                    assert_eq!(sorted, expected);
                }
                let mut sorted = keys;
                sort(&mut sorted, &mut spare, true);
                assert_eq!(sorted, expected);
            }
        }
    }

    #[test]
    fn agrees_with_the_standard_sort_on_32_bits() {
        check(|key| key as i32);
    }

    #[test]
    fn agrees_with_the_standard_sort_on_64_bits() {
        check(|key| key);
    }
}
