//! Rotary position embedding.

use crate::simd::{VectorMath, vectorized};
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};

/// A new array of `dtype`, from `[..., positions, features]`. Feature `i` and the one half of the features on are turned
/// together by `direction * position / base^(2 i / features)`, with positions counted from `start`.
///
/// If the axis before the positions lies inside them in memory, it does so in the result too.
pub fn rotate(x: &Array, start: f64, base: f64, direction: f64, dtype: DType) -> Result<Array> {
    if x.is_empty() {
        return Array::zeros(dtype, x.shape(), Order::C);
    }
    let rank = x.rank();
    let (positions, half) = (x.shape()[rank - 2], x.shape()[rank - 1] / 2);
    let is_interleaved = rank > 2 && x.strides()[rank - 3].abs() < x.strides()[rank - 2].abs();
    let (x, repeats) =
        if is_interleaved { (x.view(x.swap_axes(-3, -2)?)?, x.shape()[rank - 3]) } else { (x.clone(), 1) };
    let mut table = Array::unfilled(DType::Double, &[3, positions, half], Order::C)?;
    let (angles, waves) = table.storage_mut::<f64>().split_at_mut(positions * half);
    let ratio = base.powf(-1.0 / half as f64);
    for (position, angles) in angles.chunks_exact_mut(half).enumerate() {
        let mut angle = direction * (start + position as f64);
        for slot in angles {
            (*slot, angle) = (angle, angle * ratio);
        }
    }
    let (cosines, sines) = waves.split_at_mut(positions * half);
    f64::cos_all(angles, cosines);
    f64::sin_all(angles, sines);
    let (cosines, sines) = (&*cosines, &*sines);
    let turned = with_float!(dtype, T => Array::build(x.shape(), Order::C, |out: &mut [T]| {
        let x = &*x.values::<T>()?;
        threads::for_each_rows(out, 2 * half, 4 * half, |first, out| vectorized(#[inline(always)] || {
            for (row, out) in (first..).zip(out.chunks_exact_mut(2 * half)) {
                let ((a, b), (low, high)) = (x[2 * half * row..][..2 * half].split_at(half), out.split_at_mut(half));
                let at = row / repeats % positions * half;
                let (cosines, sines, b, high) = (&cosines[at..][..half], &sines[at..][..half], &b[..half], &mut high[..half]);
                for i in 0..half {
                    let (cosine, sine): (T, T) = (cosines[i].cast(), sines[i].cast());
                    (low[i], high[i]) = (a[i] * cosine - b[i] * sine, b[i] * cosine + a[i] * sine);
                }
            }
        }));
        Ok(())
    }))?
    .cast(dtype)?;
    if is_interleaved { turned.view(turned.swap_axes(-3, -2)?.with_order(Order::C)) } else { Ok(turned) }
}
