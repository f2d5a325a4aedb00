//! The walker and the op tables: against recorded values, and against plain copies.

mod digits;
mod elementwise;
mod layouts;
mod range;
mod recorded;
mod reductions;
mod views;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::sync::{Mutex, PoisonError};
use tadpole::walk::threads;
use tadpole::{Array, DType, Layout, Order};

/// Runs `law`, which asserts, on `cases` values drawn from `seed`.
fn check<S: Strategy>(cases: u32, seed: u64, strategy: S, law: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        law(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Runs `body` with `count` threads. The count is process-wide, so these tests take turns.
fn with_threads<R>(count: i64, body: impl FnOnce() -> R) -> R {
    static TURN: Mutex<()> = Mutex::new(());
    let (_turn, before) = (TURN.lock().unwrap_or_else(PoisonError::into_inner), threads::count());
    threads::set_count(count).unwrap();
    let result = body();
    threads::set_count(before as i64).unwrap();
    result
}

/// Each element's position in c order, from the definition of strides and not from the walker.
fn positions(layout: &Layout) -> Vec<usize> {
    let mut positions = vec![layout.offset()];
    for (&extent, &stride) in layout.shape().iter().zip(layout.strides()) {
        positions = positions
            .iter()
            .flat_map(|&start| (0..extent as isize).map(move |i| start.wrapping_add_signed(i * stride)))
            .collect();
    }
    positions
}

/// The bits of the elements in c order.
fn exact_bits(array: &Array) -> Vec<u64> {
    let (bytes, width, first) = (array.span_values::<u8>().unwrap(), array.dtype().width(), array.span().start);
    let bytes = &*bytes;
    let read = |position: usize| {
        let mut word = [0; 8];
        word[..width].copy_from_slice(&bytes[(position - first) * width..][..width]);
        u64::from_le_bytes(word)
    };
    positions(array).into_iter().map(read).collect()
}

/// The bits of the elements in c order, with every NaN made the same.
fn bits(array: &Array) -> Vec<u64> {
    let infinity = match array.dtype() {
        DType::Double => 0x7ff << 52,
        DType::Float => 0xff << 23,
        DType::Bfloat16 => 0xff << 7,
        DType::Half => 0x1f << 10,
        _ => u64::MAX,
    };
    let unsigned = u64::MAX >> (65 - 8 * array.dtype().width());
    exact_bits(array).into_iter().map(|bits| if bits & unsigned > infinity { unsigned } else { bits }).collect()
}

/// A new c-order array of `shape` with these bits.
fn from_bits(dtype: DType, shape: &[usize], bits: &[u64]) -> Array {
    let mut array = Array::zeros(dtype, shape, Order::C).unwrap();
    for (element, bits) in array.storage_mut::<u8>().chunks_mut(dtype.width()).zip(bits) {
        element.copy_from_slice(&bits.to_le_bytes()[..dtype.width()]);
    }
    array
}

/// A c-order copy of `array`, broadcast to `shape`, made without the walker. A NaN keeps its sign, for `copysign`.
fn plain(array: &Array, shape: &[usize]) -> Array {
    from_bits(array.dtype(), shape, &exact_bits(&array.view(array.broadcast_to(shape).unwrap()).unwrap()))
}

#[track_caller]
fn assert_same(actual: &Array, expected: &Array) {
    assert_eq!((actual.dtype(), actual.shape()), (expected.dtype(), expected.shape()));
    assert_same_bits(&bits(actual), &bits(expected));
}

#[track_caller]
fn assert_same_bits(actual: &[u64], expected: &[u64]) {
    assert_eq!(actual.len(), expected.len());
    if let Some(at) = actual.iter().zip(expected).position(|(actual, expected)| actual != expected) {
        panic!("element {at} has the bits {:#x}, not {:#x}", actual[at], expected[at]);
    }
}
