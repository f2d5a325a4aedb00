//! The generator's draws: their parameters, shapes and types.

use super::given;
use super::linalg::epsilon;
use crate::DType::{Double, Long};
use crate::layout::{Dims, broadcast_shapes, resolve_axis};
use crate::linalg::{self, Multiplication};
use crate::ops::arrange::{self, Selection};
use crate::ops::{self, BinaryOp, Operand};
use crate::random::{self, Law, Sampler};
use crate::walk::Program;
use crate::{Array, DType, Order, Result, Scalar};

/// The shape of a draw, if the caller gave one.
pub type Size<'a> = Option<&'a [usize]>;

/// What a parameter may be, in words and as a test.
type Domain = (&'static str, fn(f64) -> bool);

const ANY: Domain = ("a number", |_| true);
const NOT_NEGATIVE: Domain = ("0 or more", |value| value.is_nan() || value.is_sign_positive());
const POSITIVE: Domain = ("above 0", |value| value.is_nan() || value > 0.0);

/// A DOUBLE copy, so that what is checked is what is used.
fn parameter(name: &str, given: Option<Operand<'_>>, default: f64, (words, holds): Domain) -> Result<Array> {
    let values = given.map_or_else(|| Array::scalar(default), given::array)?.copy_as(Double, Order::C)?;
    if let Some(value) = values.values::<f64>()?.iter().find(|&&value| !holds(value)) {
        fail!(Argument, "{name} is {value:?}, and must be {words}.");
    }
    Ok(values)
}

fn shape_of([first, second]: [&Array; 2], size: Size<'_>) -> Result<Dims> {
    let own = broadcast_shapes(first.shape(), second.shape())?;
    let Some(size) = size else { return Ok(own) };
    ensure!(
        broadcast_shapes(&own, size).is_ok_and(|shape| *shape == *size),
        Argument,
        "the parameters have the shape {own:?}, which does not broadcast to the size {size:?}."
    );
    Ok(size.into())
}

/// The uniform or the normal `law` with the parameters 0 and 1.
pub fn standard(law: Law, key: u64, size: Size<'_>, dtype: DType) -> Result<Array> {
    ensure!(matches!(dtype, DType::Float | Double), Argument, "dtype is {dtype}, and must be FLOAT or DOUBLE.");
    random::draw(law, [0.0, 1.0], key, dtype, size.unwrap_or_default(), Order::C)
}

/// `shift + scale * z` for the standard numbers `z` of `law`.
fn stretched(law: Law, key: u64, [shift, scale]: [&Array; 2], size: Size<'_>) -> Result<Array> {
    let parameters = if law == Law::Exponential { [1.0, 0.0] } else { [0.0, 1.0] };
    let z = random::draw(law, parameters, key, Double, &shape_of([shift, scale], size)?, Order::C)?;
    let mut program = Program::default();
    let (numbers, shift, scale) =
        (program.operand((&z).into())?, program.operand(shift.into())?, program.operand(scale.into())?);
    let scaled = program.binary(BinaryOp::Mul, numbers, scale, Double)?;
    let shifted = program.binary(BinaryOp::Add, scaled, shift, Double)?;
    program.store(shifted, &z)?;
    Ok(z.clone())
}

/// From `low`, by default 0, to `high`, by default 1.
pub fn uniform(key: u64, low: Option<Operand<'_>>, high: Option<Operand<'_>>, size: Size<'_>) -> Result<Array> {
    let (low, high) = (parameter("low", low, 0.0, ANY)?, parameter("high", high, 1.0, ANY)?);
    let width = ops::binary(BinaryOp::Sub, &high, &low, Double)?;
    let domain: Domain = ("finite and not negative", |value| value.is_finite() && value >= 0.0);
    stretched(Law::Uniform, key, [&low, &parameter("high - low", Some((&width).into()), 0.0, domain)?], size)
}

/// With the mean `loc`, by default 0, and the deviation `scale`, by default 1.
pub fn normal(key: u64, loc: Option<Operand<'_>>, scale: Option<Operand<'_>>, size: Size<'_>) -> Result<Array> {
    stretched(
        Law::Normal,
        key,
        [&parameter("loc", loc, 0.0, ANY)?, &parameter("scale", scale, 1.0, NOT_NEGATIVE)?],
        size,
    )
}

/// With the mean `scale`, by default 1.
pub fn exponential(key: u64, scale: Option<Operand<'_>>, size: Size<'_>) -> Result<Array> {
    stretched(Law::Exponential, key, [&Array::scalar(0.0)?, &parameter("scale", scale, 1.0, NOT_NEGATIVE)?], size)
}

fn sampled(sampler: Sampler, key: u64, parameters: [&Array; 2], size: Size<'_>) -> Result<Array> {
    random::sample(sampler, parameters, key, &shape_of(parameters, size)?)
}

/// With `scale` 1 by default.
pub fn gamma(key: u64, shape: Operand<'_>, scale: Option<Operand<'_>>, size: Size<'_>) -> Result<Array> {
    let shape = parameter("shape", Some(shape), 0.0, NOT_NEGATIVE)?;
    sampled(Sampler::Gamma, key, [&shape, &parameter("scale", scale, 1.0, NOT_NEGATIVE)?], size)
}

/// With the shapes `a` and `b`.
pub fn beta(key: u64, a: Operand<'_>, b: Operand<'_>, size: Size<'_>) -> Result<Array> {
    sampled(
        Sampler::Beta,
        key,
        [&parameter("a", Some(a), 0.0, POSITIVE)?, &parameter("b", Some(b), 0.0, POSITIVE)?],
        size,
    )
}

/// LONG counts with the mean `lam`, by default 1.
pub fn poisson(key: u64, lam: Option<Operand<'_>>, size: Size<'_>) -> Result<Array> {
    let lam = parameter("lam", lam, 1.0, ("from 0 to 9.2e18", |value| (0.0..=9.223372006484771e18).contains(&value)))?;
    sampled(Sampler::Poisson, key, [&lam, &Array::scalar(0.0)?], size)?.cast(Long)
}

/// LONG counts of the successes in `n` trials.
pub fn binomial(key: u64, n: Operand<'_>, p: Operand<'_>, size: Size<'_>) -> Result<Array> {
    let trials: Domain =
        ("a whole number from 0 to 2147483647", |value| value >= 0.0 && f64::from(value as i32) == value);
    let p = parameter("p", Some(p), 0.0, ("from 0 to 1", |value| (0.0..=1.0).contains(&value)))?;
    sampled(Sampler::Binomial, key, [&parameter("n", Some(n), 0.0, trials)?, &p], size)?.cast(Long)
}

/// From `low` to `high`, or from 0 to `low`. The upper bound is left out unless it is an `endpoint`.
pub fn integers(key: u64, low: i64, high: Option<i64>, size: Size<'_>, dtype: DType, endpoint: bool) -> Result<Array> {
    ensure!(!dtype.is_float(), Argument, "dtype is {dtype}, and must be an integer type or BOOL.");
    let ((low, high), size) = (high.map_or((0, low), |high| (low, high)), size.unwrap_or_default());
    if size.contains(&0) {
        return Array::zeros(dtype, size, Order::C);
    }
    let count = i128::from(high) + i128::from(endpoint) - i128::from(low);
    ensure!(count > 0, Argument, "there is no integer from {low} up to {high}. Give the lower bound first.");
    let fits = |value: i64| Scalar::Int(value).cast(dtype).integer() == Some(value.into());
    ensure!(
        fits(low) && fits(high - i64::from(!endpoint)),
        Argument,
        "{dtype} cannot hold the range from {low} to {high}. Use a wider type."
    );
    random::integers(key, (low, count as u128), size)?.cast(dtype)
}

fn whole(number: Scalar) -> Result<i64> {
    let count = number.integer().and_then(|count| i64::try_from(count).ok());
    count.ok_or_else(|| error!(Argument, "{number:?} is not a count. Give an integer, or an array with an axis."))
}

fn taken(a: &Array, axis: i64, indices: &Array) -> Result<Array> {
    Selection::along(a, axis, &indices.values::<i64>()?, indices.shape())?.take(a)
}

/// Slices of `a` along `axis`, or numbers below it, with the probabilities `p` or else equal ones.
pub fn choice(key: u64, a: Operand<'_>, size: Size<'_>, replace: bool, p: Option<&Array>, axis: i64) -> Result<Array> {
    let (a, size) = (given::array(a)?, size.unwrap_or_default());
    let population =
        if a.rank() == 0 { whole(a.item()?)?.max(0) as usize } else { a.shape()[resolve_axis(axis, a.rank())?] };
    let count: usize = size.iter().product();
    ensure!(population > 0 || count == 0, Argument, "there is nothing to choose from.");
    ensure!(
        replace || count <= population,
        Argument,
        "{count} different values cannot be drawn from {population}. Draw fewer, or with replacement."
    );
    let indices = match p.map(|p| probabilities(p, population)).transpose()? {
        _ if count == 0 => Array::zeros(Long, size, Order::C),
        None if replace => random::integers(key, (0, population as u128), size),
        None => random::distinct(key, population, size),
        Some(p) if replace => random::choice(
            &arrange::progression(Long, Scalar::Int(0), Scalar::Int(1), population as i64)?,
            &p,
            key,
            size,
        ),
        Some(p) => random::distinct_by_weight(key, &p.values::<f64>()?, size),
    }?;
    if a.rank() == 0 { Ok(indices) } else { taken(&a, axis, &indices) }
}

fn probabilities(p: &Array, population: usize) -> Result<Array> {
    ensure!(
        p.shape() == [population],
        Argument,
        "p must be a vector of {population} probabilities, not {:?}.",
        p.shape()
    );
    let checked = parameter("a probability", Some(p.into()), 0.0, ("0 or more", |value| value >= 0.0))?;
    let total: f64 = checked.values::<f64>()?.iter().sum();
    ensure!(
        (total - 1.0).abs() <= epsilon(p.dtype()).sqrt(),
        Argument,
        "the probabilities add up to {total:?}, not 1. Divide them by their sum."
    );
    Ok(checked)
}

/// The slices of `x` along `axis`, or the numbers below it, in a random order.
pub fn permutation(key: u64, x: Operand<'_>, axis: i64) -> Result<Array> {
    if let Operand::Number(number, _) = x {
        let count = whole(number)?.max(0) as usize;
        return random::distinct(key, count, &[count]);
    }
    let x = given::array(x)?;
    let count = x.shape()[resolve_axis(axis, x.rank())?];
    if x.is_empty() { Ok(x) } else { taken(&x, axis, &random::distinct(key, count, &[count])?) }
}

/// Puts the slices of `x` along `axis` in a random order.
pub fn shuffle(key: u64, x: &Array, axis: i64) -> Result<()> {
    x.check_writable()?;
    x.store(&permutation(key, x.into(), axis)?)
}

/// Vectors with the given mean and covariance, along a last axis.
pub fn multivariate_normal(key: u64, mean: &Array, cov: &Array, size: Size<'_>) -> Result<Array> {
    let n = mean.len();
    ensure!(
        mean.rank() == 1 && n > 0 && cov.shape() == [n, n],
        Argument,
        "it takes a vector of means and a square matrix with as many rows, not the shapes {:?} and {:?}.",
        mean.shape(),
        cov.shape()
    );
    let z = standard(Law::Normal, key, Some(&[size.unwrap_or_default(), &[n]].concat()), Double)?;
    let (mut deviations, Some(directions)) = linalg::symmetric_eigen(cov, None, true, Double)? else {
        fail!(Internal, "the eigenvectors are missing.")
    };
    let variances = deviations.storage_mut::<f64>();
    ensure!(
        variances[0] >= -(n as f64 * epsilon(cov.dtype())).max(1e-8) * variances[n - 1],
        Argument,
        "the covariance has the eigenvalue {:?}, so it is not positive semidefinite.",
        variances[0]
    );
    variances.iter_mut().for_each(|value| *value = value.max(0.0).sqrt());
    let factor = ops::binary(BinaryOp::Mul, &directions, &deviations, Double)?;
    let centred = Multiplication { transpose_b: true, ..Default::default() }.of(&z, &factor, Double, Some(Order::C))?;
    ops::binary(BinaryOp::Add, &centred, &mean.cast(Double)?, Double)
}
