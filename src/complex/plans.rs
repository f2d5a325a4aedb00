//! The FFT plans that were used last. A plan holds tables as large as its input, and takes longer to make than to run.

use crate::idle::IdleTimer;
use crate::{Array, Element, Order, Result};
use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tadpole_fft::{Fft, FftNum};

const MOST_PLANS: usize = 16;
/// The points of all kept plans together, though the latest is kept whatever its size.
const MOST_POINTS: usize = 1 << 23;

struct Kept {
    len: usize,
    inverse: bool,
    /// A [`Plan`] of either precision.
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

/// The unscaled transform of `len` points.
pub(super) fn plan<T: Precision>(len: usize, inverse: bool) -> Result<Plan<T>> {
    TIMER.touch();
    let known = {
        let mut kept = kept();
        let found =
            kept.iter().position(|kept| (kept.len, kept.inverse) == (len, inverse) && kept.plan.is::<Plan<T>>());
        found.and_then(|at| {
            kept[..=at].rotate_right(1);
            kept[0].plan.downcast_ref::<Plan<T>>().cloned()
        })
    };
    if let Some(plan) = known {
        return Ok(plan);
    }
    // rustfft aborts the process if an allocation fails, so first ask for what its tables may take.
    let smooth = [2, 3, 5, 7, 11].iter().fold(len, |mut rest, factor| {
        while rest % factor == 0 {
            rest /= factor;
        }
        rest
    }) == 1;
    drop(Array::unfilled(T::DTYPE, &[len, if smooth { 2 } else { 20 }], Order::C)?);
    let plan = T::PLAN(len, inverse);
    let (mut kept, mut points) = (kept(), 0);
    kept.truncate(MOST_PLANS - 1);
    kept.retain(|older| {
        points += older.len;
        len + points <= MOST_POINTS
    });
    kept.insert(0, Kept { len, inverse, plan: Box::new(Arc::clone(&plan)) });
    TIMER.touch();
    Ok(plan)
}
