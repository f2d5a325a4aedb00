//! The few folds that every reduction is made from.

use crate::DType;
use crate::dtype::{Number, Real};
use crate::simd::vectorized;
use crate::walk::{BLOCK, Fold, STREAMS};
use std::array::from_fn;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Independent partial results, enough to hide the latency of vector arithmetic.
const LANES: usize = 32;

/// Combines `lift` of each value, starting every lane from `start`.
#[inline(always)]
fn in_lanes<T: Copy>(values: &[T], start: T, lift: impl Fn(T) -> T, combine: impl Fn(T, T) -> T) -> T {
    let (chunks, rest) = values.as_chunks::<LANES>();
    let mut total = start;
    if !chunks.is_empty() {
        let mut lanes = [start; LANES];
        vectorized(
            #[inline(always)]
            || {
                let mut partial = lanes;
                for chunk in chunks {
                    for lane in 0..LANES {
                        partial[lane] = combine(partial[lane], lift(chunk[lane]));
                    }
                }
                // Kept from the optimiser, which would otherwise pick vectors to suit the short loops below.
                lanes = std::hint::black_box(partial);
            },
        );
        total = across(lanes, &combine);
    }
    rest.iter().fold(total, |total, &value| combine(total, lift(value)))
}

#[inline(always)]
fn across<T: Copy>(mut lanes: [T; LANES], combine: impl Fn(T, T) -> T) -> T {
    for half in [16, 8, 4, 2, 1] {
        for lane in 0..half {
            lanes[lane] = combine(lanes[lane], lanes[lane + half]);
        }
    }
    lanes[0]
}

/// [`in_lanes`] of each of some whole blocks, which take turns so that memory serves them all at once.
#[inline(always)]
fn blocks_in_lanes<T: Copy>(
    blocks: [&[T]; STREAMS],
    starts: [T; STREAMS],
    combine: impl Fn(T, T) -> T,
) -> [T; STREAMS] {
    let chunks = blocks.map(|block| &block.as_chunks::<LANES>().0[..BLOCK / LANES]);
    let mut lanes = starts.map(|start| [start; LANES]);
    vectorized(
        #[inline(always)]
        || {
            for turn in (0..BLOCK / LANES).step_by(2) {
                for (lanes, chunks) in lanes.iter_mut().zip(&chunks) {
                    let (mut partial, first, second) = (*lanes, chunks[turn], chunks[turn + 1]);
                    for lane in 0..LANES {
                        partial[lane] = combine(combine(partial[lane], first[lane]), second[lane]);
                    }
                    *lanes = partial;
                    // As in `in_lanes`.
                    std::hint::black_box(lanes);
                }
            }
        },
    );
    lanes.map(|lanes| across(lanes, &combine))
}

const fn is_float<T: Number>() -> bool {
    matches!(T::DTYPE, DType::Float | DType::Double)
}

/// An associative operation on values.
pub(super) trait Combine<T>: Sync {
    /// The result for no values, if there is one.
    const NEUTRAL: Option<T>;
    /// Whether [`Combined`] notes results that are not finite. Only sums ask.
    const WATCHED: bool;
    fn combine(a: T, b: T) -> T;
}

macro_rules! combinations {
    ($($name:ident: $method:ident, $neutral:expr, watched $watched:literal;)*) => {$(
        pub(super) struct $name;

        impl<T: Number> Combine<T> for $name {
            const NEUTRAL: Option<T> = $neutral;
            const WATCHED: bool = $watched;

            #[inline(always)]
            fn combine(a: T, b: T) -> T {
                a.$method(b)
            }
        }
    )*};
}

combinations! {
    Plus: plus, Some(T::ZERO), watched true;
    Times: times, Some(T::ONE), watched false;
    Larger: larger, None, watched false;
    Smaller: smaller, None, watched false;
}

/// All values combined by `C`, and divided by their number if `averages` is set.
pub(super) struct Combined<T, C> {
    averages: bool,
    /// Set as a result that is not finite is written: reading many results again costs a third of a short sum.
    pub(super) met_non_finite: AtomicBool,
    types: PhantomData<(T, C)>,
}

impl<T, C> Combined<T, C> {
    pub(super) fn new(averages: bool) -> Self {
        Self { averages, met_non_finite: AtomicBool::new(false), types: PhantomData }
    }
}

impl<T: Number, C: Combine<T>> Fold for Combined<T, C> {
    type Value = T;
    type Main = T;
    type Extra = ();
    type Output = T;
    const READS_STREAMS: bool = is_float::<T>();

    #[inline(always)]
    fn single(value: T, _: usize) -> (T, ()) {
        (value, ())
    }

    #[inline]
    fn run(values: &[T], _: usize) -> (T, ()) {
        (in_lanes(values, C::NEUTRAL.unwrap_or(values[0]), |value| value, C::combine), ())
    }

    fn runs(values: [&[T]; STREAMS], _: [usize; STREAMS]) -> [(T, ()); STREAMS] {
        if values[0].len() < BLOCK {
            return values.map(|values| Self::run(values, 0));
        }
        blocks_in_lanes(values, values.map(|values| C::NEUTRAL.unwrap_or(values[0])), C::combine)
            .map(|total| (total, ()))
    }

    #[inline(always)]
    fn merge(earlier: (T, ()), later: (T, ()), _: (usize, usize)) -> (T, ()) {
        (C::combine(earlier.0, later.0), ())
    }

    #[inline(always)]
    fn finish(&self, (total, ()): (T, ()), count: usize) -> T {
        if C::WATCHED && total.minus(total).is_unordered() && !self.met_non_finite.load(Relaxed) {
            self.met_non_finite.store(true, Relaxed);
        }
        if self.averages { crate::Element::cast(total.cast::<f64>() / count as f64) } else { total }
    }

    #[inline]
    fn short_lines(&self, values: &[T], depth: usize, outputs: &mut [T]) -> bool {
        // Only float sums, which are what points and pixels need: the library stays small.
        if const { !(C::WATCHED && is_float::<T>()) } {
            return false;
        }
        let all_finite = match depth {
            2 => short_sums::<T, 2>(values, outputs),
            3 => short_sums::<T, 3>(values, outputs),
            4 => short_sums::<T, 4>(values, outputs),
            _ => return false,
        };
        if self.averages || !all_finite {
            outputs.iter_mut().for_each(|total| *total = self.finish((*total, ()), depth));
        }
        true
    }

    fn empty(&self) -> Option<T> {
        C::NEUTRAL.map(|neutral| self.finish((neutral, ()), 0))
    }
}

/// Writes the sum of each line, and says whether all are finite. A known length lets vectors run across lines.
fn short_sums<T: Number, const DEPTH: usize>(values: &[T], outputs: &mut [T]) -> bool {
    vectorized(
        #[inline(always)]
        || {
            for (total, line) in outputs.iter_mut().zip(values.as_chunks::<DEPTH>().0) {
                *total = line[1..].iter().fold(line[0], |sum, &value| sum.plus(value));
            }
            !outputs.iter().fold(false, |any, total| any | total.minus(*total).is_unordered())
        },
    )
}

/// The product, kept as a fraction and an exponent of two, so that only the result can leave the range.
pub(super) struct ScaledProduct;

impl ScaledProduct {
    #[inline(always)]
    fn split(value: f64, exponent: i64) -> (f64, i64) {
        let (fraction, own) = libm::frexp(value);
        (fraction, exponent + i64::from(own))
    }
}

impl Fold for ScaledProduct {
    type Value = f64;
    type Main = f64;
    type Extra = i64;
    type Output = f64;

    fn single(value: f64, _: usize) -> (f64, i64) {
        Self::split(value, 0)
    }

    fn run(values: &[f64], _: usize) -> (f64, i64) {
        // So many fractions from a half up cannot underflow.
        values.chunks(512).fold((1.0, 0), |state, values| {
            let parts = values.iter().map(|&value| Self::split(value, 0));
            let (fraction, exponent) = parts.fold(state, |product, part| (product.0 * part.0, product.1 + part.1));
            Self::split(fraction, exponent)
        })
    }

    fn merge(earlier: (f64, i64), later: (f64, i64), _: (usize, usize)) -> (f64, i64) {
        Self::split(earlier.0 * later.0, earlier.1 + later.1)
    }

    fn finish(&self, (fraction, exponent): (f64, i64), _: usize) -> f64 {
        libm::ldexp(fraction, exponent.clamp(-2000, 2000) as i32)
    }

    fn empty(&self) -> Option<f64> {
        Some(1.0)
    }
}

/// The index of the first largest value, or smallest unless `MAX`. The first NaN wins if `NAN_WINS`, else only one at index 0.
pub(super) struct Position<T, const MAX: bool, const NAN_WINS: bool>(pub PhantomData<T>);

impl<T: Number, const MAX: bool, const NAN_WINS: bool> Position<T, MAX, NAN_WINS> {
    #[inline(always)]
    fn beats(value: T, best: T) -> bool {
        if MAX { value > best } else { value < best }
    }

    /// The state of `values`, of which `best` is known to be the best.
    #[inline]
    fn locate(best: T, values: &[T], first: usize) -> (T, i64) {
        let lacks_best = |chunk: &&[T; LANES]| chunk.iter().fold(true, |lacks, &value| lacks & (value != best));
        let skipped = vectorized(
            #[inline(always)]
            || values.as_chunks().0.iter().take_while(lacks_best).count(),
        ) * LANES;
        // Java may have overwritten the best value meanwhile; any index in the line will then do.
        let index = values[skipped..].iter().position(|&value| value == best).map_or(0, |index| skipped + index);
        (best, (first + index) as i64)
    }
}

impl<T: Number, const MAX: bool, const NAN_WINS: bool> Fold for Position<T, MAX, NAN_WINS> {
    type Value = T;
    type Main = T;
    type Extra = i64;
    type Output = i64;
    const ORDERED: bool = true;
    const READS_STREAMS: bool = is_float::<T>();

    #[inline(always)]
    fn single(value: T, index: usize) -> (T, i64) {
        (value, index as i64)
    }

    #[inline]
    fn run(values: &[T], first: usize) -> (T, i64) {
        if NAN_WINS && let Some(at) = values.iter().position(|value| value.is_unordered()) {
            return (values[at], (first + at) as i64);
        }
        let leads = first == 0 && values[0].is_unordered();
        let Some(&start) = values.iter().find(|value| !value.is_unordered()).filter(|_| !leads) else {
            return (values[0], first as i64);
        };
        let best =
            in_lanes(values, start, |value| value, |best, value| if Self::beats(value, best) { value } else { best });
        Self::locate(best, values, first)
    }

    fn runs(values: [&[T]; STREAMS], firsts: [usize; STREAMS]) -> [(T, i64); STREAMS] {
        if values[0].len() < BLOCK {
            return from_fn(|stream| Self::run(values[stream], firsts[stream]));
        }
        let better = |best: T, value: T| {
            let better = if Self::beats(value, best) { value } else { best };
            if NAN_WINS { better.or_nan_of(value) } else { better }
        };
        let bests = blocks_in_lanes(values, values.map(|values| values[0]), better);
        from_fn(|stream| match bests[stream] {
            best if best.is_unordered() => Self::run(values[stream], firsts[stream]),
            best => Self::locate(best, values[stream], firsts[stream]),
        })
    }

    #[inline(always)]
    fn merge(earlier: (T, i64), later: (T, i64), _: (usize, usize)) -> (T, i64) {
        let after_nan = earlier.0.is_unordered();
        let by_nan = if NAN_WINS { !after_nan & later.0.is_unordered() } else { after_nan & (earlier.1 != 0) };
        let replaces = Self::beats(later.0, earlier.0) | by_nan;
        // A mask, because the optimiser turns a choice of what to store into a branch.
        let mask = -i64::from(replaces);
        (if replaces { later.0 } else { earlier.0 }, (later.1 & mask) | (earlier.1 & !mask))
    }

    fn finish(&self, (_, index): (T, i64), _: usize) -> i64 {
        index
    }

    fn empty(&self) -> Option<i64> {
        None
    }
}

/// The squared deviations from the mean, over the count less `correction`. The state is the mean and their sum.
pub(super) struct Variance<T> {
    pub correction: f64,
    pub least_divisor: f64,
    pub value: PhantomData<T>,
}

/// Added for each deviation, so that squares that underflowed are told from those of equal values.
const UNDERFLOW_TRACE: f64 = 1e-300;

impl<T: Real> Variance<T> {
    /// The state of values whose squares leave the range of `T`.
    #[cold]
    fn one_by_one(values: &[T]) -> (f64, f64) {
        if values.iter().any(|value| value.is_unordered()) {
            return (f64::NAN, f64::NAN);
        }
        let merge = |state, (seen, &value)| Self::merge(state, Self::single(value, seen), (seen, 1));
        values.iter().enumerate().skip(1).fold(Self::single(values[0], 0), merge)
    }
}

impl<T: Real> Fold for Variance<T> {
    type Value = T;
    type Main = f64;
    type Extra = f64;
    type Output = f64;

    #[inline(always)]
    fn single(value: T, _: usize) -> (f64, f64) {
        // An infinity has no deviation from itself, only NaN.
        (value.cast(), value.minus(value).cast())
    }

    #[inline]
    fn run(values: &[T], _: usize) -> (f64, f64) {
        let count = values.len() as f64;
        // Measuring from a value keeps a large common part out of the sum.
        let pivot = values[0];
        let offset: T =
            crate::Element::cast(in_lanes(values, T::ZERO, |value| value - pivot, T::plus).cast::<f64>() / count);
        let squares = in_lanes(values, T::ZERO, |value| (value - pivot - offset) * (value - pivot - offset), T::plus);
        let (mean, squares) = (pivot.cast::<f64>() + offset.cast::<f64>(), squares.cast::<f64>());
        let least = if T::DTYPE == DType::Float { 1e-25 } else { 1e-250 };
        let is_constant = || values.iter().fold(true, |same, &value| same & (value == pivot));
        if squares.is_finite() && (squares >= least || is_constant()) {
            (mean, squares)
        } else {
            Self::one_by_one(values)
        }
    }

    #[inline(always)]
    fn merge(earlier: (f64, f64), later: (f64, f64), (before, after): (usize, usize)) -> (f64, f64) {
        let (shift, share) = (later.0 - earlier.0, after as f64 / (before + after) as f64);
        let trace = if T::DTYPE == DType::Float || shift == 0.0 { 0.0 } else { UNDERFLOW_TRACE };
        (earlier.0 + shift * share, earlier.1 + later.1 + (shift * shift * (before as f64 * share) + trace))
    }

    fn finish(&self, (_, squares): (f64, f64), count: usize) -> f64 {
        squares / (count as f64 - self.correction).max(self.least_divisor)
    }

    fn empty(&self) -> Option<f64> {
        Some(f64::NAN)
    }
}
