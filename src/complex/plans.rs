//! The FFT plans that were used last. A plan holds tables as large as its input, and takes longer to make than to run.

use crate::buffer::{cached, try_vec};
use crate::idle::IdleTimer;
use crate::{Array, Element, Order, Result};
use std::any::Any;
use std::f64::consts::FRAC_PI_2;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tadpole_fft::{Complex, Fft, FftNum};

const MOST_PLANS: usize = 16;
/// The points of all kept plans together, though the latest two are kept whatever their size.
const MOST_POINTS: usize = 1 << 23;

struct Kept {
    len: usize,
    inverse: bool,
    /// A [`Plan`] or the [`roots`], of either precision.
    plan: Box<dyn Any + Send>,
}

static KEPT: Mutex<Vec<Kept>> = Mutex::new(Vec::new());
static TIMER: IdleTimer = IdleTimer::new(|| kept().clear());

fn kept() -> MutexGuard<'static, Vec<Kept>> {
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) type Plan<T> = Arc<dyn Fft<T>>;

/// A type that transforms are computed in.
pub(super) trait Precision: Element + FftNum {
    const PLAN: fn(usize, bool) -> Plan<Self>;
}

impl Precision for f32 {
    const PLAN: fn(usize, bool) -> Plan<Self> = tadpole_fft::plan_f32;
}

impl Precision for f64 {
    const PLAN: fn(usize, bool) -> Plan<Self> = tadpole_fft::plan_f64;
}

/// The kept table of this type, length and direction, or the one that `make` gives.
fn remembered<S: Any + Clone + Send>(len: usize, inverse: bool, make: impl FnOnce() -> Result<S>) -> Result<S> {
    TIMER.touch();
    let known = {
        let mut kept = kept();
        let found = kept.iter().position(|kept| (kept.len, kept.inverse) == (len, inverse) && kept.plan.is::<S>());
        found.and_then(|at| {
            kept[..=at].rotate_right(1);
            kept[0].plan.downcast_ref::<S>().cloned()
        })
    };
    if let Some(plan) = known {
        return Ok(plan);
    }
    let plan = make()?;
    let (mut kept, mut points) = (kept(), 0);
    kept.truncate(MOST_PLANS - 1);
    // A real transform needs two tables at once, so the one before stays too.
    let latest = kept.first().map_or(0, |latest| latest.len);
    kept.retain(|older| {
        points += older.len;
        len + points <= MOST_POINTS || points == latest
    });
    kept.insert(0, Kept { len, inverse, plan: Box::new(plan.clone()) });
    TIMER.touch();
    Ok(plan)
}

/// The unscaled transform of `len` points.
pub(super) fn plan<T: Precision>(len: usize, inverse: bool) -> Result<Plan<T>> {
    remembered(len, inverse, || {
        // rustfft aborts the process if an allocation fails, so first ask for what its tables may take.
        let smooth = [2, 3, 5, 7, 11].iter().fold(len, |mut rest, factor| {
            while rest % factor == 0 {
                rest /= factor;
            }
            rest
        }) == 1;
        drop(Array::unfilled(T::DTYPE, &[len, if smooth { 2 } else { 20 }], Order::C)?);
        Ok(T::PLAN(len, inverse))
    })
}

/// `exp(-2 pi i k / len)` for each `k` below half of the even `len`.
pub(super) fn roots<T: Precision>(len: usize) -> Result<Arc<Vec<Complex<T>>>> {
    remembered(len / 2, false, || {
        let mut roots = cached(try_vec(Complex::<T>::default(), len / 2)?);
        let sin_cos = |quarters: usize| (FRAC_PI_2 * (quarters as f64 / len as f64)).sin_cos();
        for k in 0..len / 2 {
            // Only the first eighth of a turn is computed, which makes the quarter turn exact.
            roots[k] = if 4 * k > len {
                -roots[len / 2 - k].conj()
            } else if 8 * k > len {
                let (cos, sin) = sin_cos(len - 4 * k);
                Complex::new(cos.cast(), (-sin).cast())
            } else {
                let (sin, cos) = sin_cos(4 * k);
                Complex::new(cos.cast(), (-sin).cast())
            };
        }
        Ok(Arc::new(roots))
    })
}
