//! Random arrays and permutations.
//!
//! A draw has a 64-bit key, and each element is a function of that key and of its own position in c
//! order. So the thread count, the memory order and the instruction set never change the numbers.

mod binomial;
mod continuous;
mod law;
mod philox;
mod rejection;
mod selection;

pub use law::Law;
pub use rejection::{Sampler, sample};
pub use selection::{choice, distinct, distinct_by_weight, shuffle};

use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};
use continuous::{BLOCK, Drawn, Place};

/// A new array of numbers that follow `law`, whose row says what the two `parameters` are.
pub fn draw(law: Law, parameters: [f64; 2], key: u64, dtype: DType, shape: &[usize], order: Order) -> Result<Array> {
    law.check(parameters, dtype)?;
    let [first, second] = parameters;
    let drawn = match law {
        Law::Uniform if !dtype.is_float() => integers(key, law::integer_range(parameters, dtype)?, shape),
        Law::Bernoulli => bernoulli(key, first, shape),
        Law::Binomial => binomials(key, shape, &|_| parameters),
        Law::Uniform => {
            let limits = law::float_range(parameters, dtype)?;
            with_float!(dtype, T => blocks::<T>(key, shape, &|at, out| continuous::uniform(at, parameters, limits, out)))
        }
        Law::Normal => {
            with_float!(dtype, T => blocks::<T>(key, shape, &|at, out| continuous::normal(at, first, second, out)))
        }
        Law::TruncatedNormal => {
            with_float!(dtype, T => blocks::<T>(key, shape, &|at, out| continuous::truncated_normal(at, first, second, out)))
        }
        Law::LogNormal => {
            with_float!(dtype, T => blocks::<T>(key, shape, &|at, out| continuous::log_normal(at, first, second, out)))
        }
        Law::Exponential => {
            with_float!(dtype, T => blocks::<T>(key, shape, &|at, out| continuous::exponential(at, first, out)))
        }
    };
    drawn?.dense(dtype, order)
}

/// Overwrites `target` with the numbers that [`draw`] gives for its type and shape.
pub fn fill(law: Law, parameters: [f64; 2], key: u64, target: &Array) -> Result<()> {
    target.check_writable()?;
    target.assign(&draw(law, parameters, key, target.dtype(), target.shape(), Order::C)?)
}

/// As [`draw`] in c order, with parameters of its own for each element. They broadcast to `shape`.
pub fn draw_each(law: Law, parameters: [&Array; 2], key: u64, dtype: DType, shape: &[usize]) -> Result<Array> {
    let stretched = |parameter: &Array| parameter.view(parameter.broadcast_to(shape)?);
    let (first, second) = (stretched(parameters[0])?, stretched(parameters[1])?);
    // Copies, so that what is checked is what is used.
    let (first, second) = (first.to_vec::<f64>()?, second.to_vec::<f64>()?);
    first.iter().zip(&second).try_for_each(|(&first, &second)| law.check([first, second], dtype))?;
    let drawn = match law {
        Law::Binomial => binomials(key, shape, &|index| [first[index], second[index]]),
        Law::Normal => blocks::<f64>(key, shape, &|at, out| {
            continuous::normal(at, 0.0, 1.0, out);
            for (index, z) in (at.start as usize..).zip(out) {
                *z = first[index] + second[index] * *z;
            }
        }),
        _ => fail!(Argument, "only the normal and binomial distributions take arrays as parameters."),
    };
    drawn?.cast(dtype)
}

/// A c-order array that `sample` fills block by block.
fn blocks<T: Element>(key: u64, shape: &[usize], sample: &(dyn Fn(Place, &mut [T]) + Sync)) -> Result<Array> {
    const TASK: usize = 32 * BLOCK;
    Array::build(shape, Order::C, |out: &mut [T]| {
        threads::for_each_chunk(out, TASK, |task, out| {
            for (number, block) in out.chunks_mut(BLOCK).enumerate() {
                sample(Place { key, start: (task * TASK + number * BLOCK) as u64 }, block);
            }
        });
        Ok(())
    })
}

/// Drawn in double precision, so that a tiny probability is met too.
fn bernoulli(key: u64, p: f64, shape: &[usize]) -> Result<Array> {
    blocks::<f32>(key, shape, &|at, out| {
        let mut room = [0.0; BLOCK];
        let units = &mut room[..out.len()];
        at.map(units, f64::unit);
        for (out, &mut unit) in out.iter_mut().zip(units) {
            *out = f32::from(u8::from(unit < p));
        }
    })
}

fn binomials(key: u64, shape: &[usize], parameters: &(dyn Fn(usize) -> [f64; 2] + Sync)) -> Result<Array> {
    blocks::<f64>(key, shape, &|at, out| {
        for (index, out) in (at.start..).zip(out) {
            let [trials, p] = parameters(index as usize);
            *out = binomial::binomial(key, index, trials, p);
        }
    })
}

/// A LONG array of the `count` integers from `least` on, equally likely. Both wrap as a cast of it does.
pub fn integers(key: u64, (least, count): (i64, u128), shape: &[usize]) -> Result<Array> {
    blocks::<i64>(key, shape, &|at, out| {
        let mut room = [[0; 2]; BLOCK];
        let bits = &mut room[..out.len()];
        philox::fill(key, at.start, 0, bits);
        for (out, &mut bits) in out.iter_mut().zip(bits) {
            let step = u64::try_from(count).map_or(bits[1], |count| philox::below(count, bits));
            *out = least.wrapping_add_unsigned(step);
        }
    })
}
