//! The vector half of the quicksort: partitioning, and bitonic networks for what is left.

use std::ops::Range;

use fearless_simd::prelude::*;

/// The most vectors that one network sorts; as many as AVX2 has registers.
const REGISTERS: usize = 16;
/// The most lanes in a vector.
const LANES: usize = 8;

/// A vector of keys.
pub(super) trait Keys<S: Simd>: SimdInt<S, Element: Ord> {
    const LAST: Self::Element;
}

impl<S: Simd> Keys<S> for fearless_simd::i32x8<S> {
    const LAST: i32 = i32::MAX;
}

impl<S: Simd> Keys<S> for fearless_simd::i64x4<S> {
    const LAST: i64 = i64::MAX;
}

/// Sorts `keys`. `spare` is at least as long.
pub(super) fn sort<S: Simd, V: Keys<S>>(simd: S, keys: &mut [V::Element], spare: &mut [V::Element]) {
    let depth = 2 * (keys.len() | 1).ilog2();
    sort_within::<S, V>(simd, keys, spare, depth);
}

fn sort_within<S: Simd, V: Keys<S>>(simd: S, keys: &mut [V::Element], spare: &mut [V::Element], depth: u32) {
    match keys.len().div_ceil(V::LEN) {
        0 => {}
        1..=4 => network::<S, V, 4>(simd, keys),
        5..=8 => network::<S, V, 8>(simd, keys),
        9..=REGISTERS => network::<S, V, REGISTERS>(simd, keys),
        // Pivots that keep failing would make the time quadratic.
        _ if depth == 0 => keys.sort_unstable(),
        _ => {
            let placed = split::<S, V>(simd, keys, spare);
            sort_within::<S, V>(simd, &mut keys[..placed.start], spare, depth - 1);
            sort_within::<S, V>(simd, &mut keys[placed.end..], spare, depth - 1);
        }
    }
}

/// Partitions around a sampled pivot. Returns the range, often empty, of keys already in their final
/// places: smaller keys lie before it and the others after it.
pub(super) fn split<S: Simd, V: Keys<S>>(simd: S, keys: &mut [V::Element], spare: &mut [V::Element]) -> Range<usize> {
    let pivot = sample_median(keys, if keys.len() > 1 << 16 { 5 } else { 2 });
    match partition::<S, V>(simd, keys, spare, pivot) {
        // The pivot is the least key. Setting its copies aside is what makes repeated keys cheap.
        0 if pivot == V::LAST => 0..keys.len(),
        0 => 0..partition::<S, V>(simd, keys, spare, pivot + V::Element::from(true)),
        middle => middle..middle,
    }
}

/// A median of medians of `3^levels` keys spread over the slice.
fn sample_median<K: Ord + Copy>(keys: &[K], levels: u32) -> K {
    let third = keys.len() / 3;
    let of_third = |i: usize| match levels {
        1 => keys[i * third + third / 2],
        _ => sample_median(&keys[i * third..][..third], levels - 1),
    };
    let (a, b, c) = (of_third(0), of_third(1), of_third(2));
    a.min(b).max(a.max(b).min(c))
}

/// Moves the keys below `pivot` to the front and counts them. The others wait in `spare`, so that
/// whole vectors can be stored without covering keys that are still to be read.
#[inline(never)]
fn partition<S: Simd, V: Keys<S>>(
    simd: S,
    keys: &mut [V::Element],
    spare: &mut [V::Element],
    pivot: V::Element,
) -> usize {
    simd.vectorize(
        #[inline(always)]
        move || {
            let (mut low, mut read) = (0, 0);
            partition_vectors::<S, V, 8>(V::splat(simd, pivot), keys, spare, &mut low, &mut read);
            partition_vectors::<S, V, 1>(V::splat(simd, pivot), keys, spare, &mut low, &mut read);
            for read in read..keys.len() {
                let key = keys[read];
                keys[low] = key;
                spare[read - low] = key;
                low += usize::from(key < pivot);
            }
            let high = &mut keys[low..];
            high.copy_from_slice(&spare[..high.len()]);
            low
        },
    )
}

/// Partitions from `read` on while `N` vectors are left. All `N` are loaded before any is stored, so that
/// no load waits to learn where an earlier store goes.
#[inline(always)]
fn partition_vectors<S: Simd, V: Keys<S>, const N: usize>(
    pivots: V,
    keys: &mut [V::Element],
    spare: &mut [V::Element],
    low: &mut usize,
    read: &mut usize,
) {
    while let Some(next) = keys.get(*read..*read + N * V::LEN) {
        let mut vectors = [pivots; N];
        for (i, vector) in vectors.iter_mut().enumerate() {
            *vector = V::from_slice(pivots.token(), &next[i * V::LEN..][..V::LEN]);
        }
        let (lows, highs) = (&mut keys[*low..][..N * V::LEN], &mut spare[*read - *low..][..N * V::LEN]);
        let mut found = 0;
        for (i, vector) in vectors.iter().enumerate() {
            let below = vector.simd_lt(pivots);
            vector.compress(below).store_slice(&mut lows[found..][..V::LEN]);
            vector.compress(!below).store_slice(&mut highs[i * V::LEN - found..][..V::LEN]);
            found += below.to_bitmask().count_ones() as usize;
        }
        *low += found;
        *read += N * V::LEN;
    }
}

/// Sorts up to `R` vectors of keys.
///
/// Key number `lane * R + register` of the result is built in that lane of that register, so most
/// comparisons are between whole registers and need no shuffle. One transposition ends the work.
#[inline(never)]
fn network<S: Simd, V: Keys<S>, const R: usize>(simd: S, keys: &mut [V::Element]) {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut padded = [V::LAST; REGISTERS * LANES];
            padded[..keys.len()].copy_from_slice(keys);
            let mut v = [V::splat(simd, V::LAST); R];
            for (i, v) in v.iter_mut().enumerate() {
                *v = V::from_slice(simd, &padded[i * V::LEN..][..V::LEN]);
            }

            // Each merge first compares mirrored positions of two sorted runs, then halves the gap.
            across::<S, V, R, 1>(&mut v);
            across::<S, V, R, 3>(&mut v);
            halve::<S, V, R, 1>(&mut v);
            if R >= 8 {
                across::<S, V, R, 7>(&mut v);
                halve::<S, V, R, 2>(&mut v);
            }
            if R >= 16 {
                across::<S, V, R, 15>(&mut v);
                halve::<S, V, R, 4>(&mut v);
            }
            mirror_lanes::<S, V, R, 1>(&mut v);
            halve::<S, V, R, 8>(&mut v);
            mirror_lanes::<S, V, R, 3>(&mut v);
            within::<S, V, R, 1>(&mut v);
            halve::<S, V, R, 8>(&mut v);
            if V::LEN == 8 {
                mirror_lanes::<S, V, R, 7>(&mut v);
                within::<S, V, R, 2>(&mut v);
                within::<S, V, R, 1>(&mut v);
                halve::<S, V, R, 8>(&mut v);
            }

            for _ in 0..R.ilog2() {
                let before = v;
                for i in 0..R / 2 {
                    (v[2 * i], v[2 * i + 1]) = before[i].interleave(before[i + R / 2]);
                }
            }
            for (i, v) in v.iter().enumerate() {
                v.store_slice(&mut padded[i * V::LEN..][..V::LEN]);
            }
            keys.copy_from_slice(&padded[..keys.len()]);
        },
    );
}

/// Orders register `i` with register `i ^ FLIP`.
#[inline(always)]
fn across<S: Simd, V: Keys<S>, const R: usize, const FLIP: usize>(v: &mut [V; R]) {
    if FLIP < R {
        for i in 0..R {
            if i < i ^ FLIP {
                let (a, b) = (v[i], v[i ^ FLIP]);
                (v[i], v[i ^ FLIP]) = (a.min(b), a.max(b));
            }
        }
    }
}

/// Orders registers that lie `GAP` apart, then half as far, down to neighbours.
#[inline(always)]
fn halve<S: Simd, V: Keys<S>, const R: usize, const GAP: usize>(v: &mut [V; R]) {
    if GAP >= 8 {
        across::<S, V, R, 8>(v);
    }
    if GAP >= 4 {
        across::<S, V, R, 4>(v);
    }
    if GAP >= 2 {
        across::<S, V, R, 2>(v);
    }
    across::<S, V, R, 1>(v);
}

/// Lane `i` takes lane `i ^ FLIP`. The indices are constants, so this compiles to one shuffle.
#[inline(always)]
fn flipped<S: Simd, V: Keys<S>, const FLIP: usize>(vector: V) -> V {
    let width = size_of::<V::Element>();
    vector.swizzle_dyn(V::ByteVector::from_fn(
        vector.token(),
        #[inline(always)]
        move |byte| (byte ^ (FLIP * width)) as u8,
    ))
}

/// The lanes that come after their partners `i ^ FLIP`.
#[inline(always)]
fn later<S: Simd, V: Keys<S>, const FLIP: usize>(simd: S) -> V::Mask {
    V::Mask::from_bitmask(simd, [0b1010_1010, 0b1100_1100, 0b1111_0000][FLIP.ilog2() as usize])
}

/// Orders lane `i` with lane `i ^ FLIP` in every register.
#[inline(always)]
fn within<S: Simd, V: Keys<S>, const R: usize, const FLIP: usize>(v: &mut [V; R]) {
    let later = later::<S, V, FLIP>(v[0].token());
    for v in v {
        let other = flipped::<S, V, FLIP>(*v);
        *v = later.select(v.max(other), v.min(other));
    }
}

/// Orders lane `i` of each register with lane `i ^ FLIP` of the mirrored register.
#[inline(always)]
fn mirror_lanes<S: Simd, V: Keys<S>, const R: usize, const FLIP: usize>(v: &mut [V; R]) {
    let later = later::<S, V, FLIP>(v[0].token());
    for i in 0..R / 2 {
        let other = flipped::<S, V, FLIP>(v[R - 1 - i]);
        let (low, high) = (v[i].min(other), v[i].max(other));
        v[i] = later.select(high, low);
        v[R - 1 - i] = flipped::<S, V, FLIP>(later.select(low, high));
    }
}
