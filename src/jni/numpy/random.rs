use super::declare::*;
use crate::ops::Operand;
use crate::random::Law;
use crate::rules::numpy::random;

fn given(parameter: &Option<ArrayOrNumber>) -> Option<Operand<'_>> {
    parameter.as_ref().map(ArrayOrNumber::operand)
}

functions! {
    /// Random numbers from `Np.defaultRng`. They follow NumPy's laws, and are not its numbers. Threads may share a generator.
    /// Parameters that are arrays broadcast to `size`. Without one, a result has their shape, which may be of rank 0.
    NpRandomCalls in Generator {
        /// Returns a new array of uniform numbers from 0 up to but not including 1.
        fn random(key: u64; size: Dims; dtype: DType = DType::Double) -> Array =
            random::standard(Law::Uniform, key, size.as_deref(), dtype);
        /// Returns a new array of normal numbers with mean 0 and standard deviation 1.
        fn standard_normal(key: u64; size: Dims; dtype: DType = DType::Double) -> Array =
            random::standard(Law::Normal, key, size.as_deref(), dtype);
        /// Returns a new array of uniform integers from `low` up to `high`, or without that from 0 up to `low`. The
        /// upper bound is left out unless `endpoint` is set. Unlike NumPy, the bounds are numbers that fit a `long`,
        /// never arrays.
        fn integers(
            key: u64, low: i64; high: i64, size: Dims; dtype: DType = DType::Long, endpoint: bool = false
        ) -> Array =
            random::integers(key, low, high, size.as_deref(), dtype, endpoint);
        /// Returns a new DOUBLE array of uniform numbers from `low`, by default 0, up to `high`, by default 1.
        fn uniform(key: u64; low: ArrayOrNumber, high: ArrayOrNumber, size: Dims) -> Array =
            random::uniform(key, given(&low), given(&high), size.as_deref());
        /// Returns a new DOUBLE array of normal numbers with the mean `loc`, by default 0, and the standard deviation
        /// `scale`, by default 1.
        fn normal(key: u64; loc: ArrayOrNumber, scale: ArrayOrNumber, size: Dims) -> Array =
            random::normal(key, given(&loc), given(&scale), size.as_deref());
        /// Returns a new DOUBLE array of exponential numbers with the mean `scale`, by default 1.
        fn exponential(key: u64; scale: ArrayOrNumber, size: Dims) -> Array =
            random::exponential(key, given(&scale), size.as_deref());
        /// Returns a new DOUBLE array of gamma numbers with the mean `shape * scale`. By default `scale` is 1.
        fn gamma(key: u64, shape: ArrayOrNumber; scale: ArrayOrNumber, size: Dims) -> Array =
            random::gamma(key, shape.operand(), given(&scale), size.as_deref());
        /// Returns a new DOUBLE array of beta numbers with the mean `a / (a + b)`.
        fn beta(key: u64, a: ArrayOrNumber, b: ArrayOrNumber; size: Dims) -> Array =
            random::beta(key, a.operand(), b.operand(), size.as_deref());
        /// Returns a new LONG array of the successes in `n` trials, each with the probability `p`. Unlike NumPy, it
        /// takes at most 2147483647 trials.
        fn binomial(key: u64, n: ArrayOrNumber, p: ArrayOrNumber; size: Dims) -> Array =
            random::binomial(key, n.operand(), p.operand(), size.as_deref());
        /// Returns a new LONG array of Poisson counts with the mean `lam`, by default 1.
        fn poisson(key: u64; lam: ArrayOrNumber, size: Dims) -> Array =
            random::poisson(key, given(&lam), size.as_deref());
        /// Returns a new array of slices of `a` along `axis`, or of integers below the number `a`, drawn with the
        /// probabilities `p` or else equal ones.
        fn choice(key: u64, a: ArrayOrNumber; size: Dims; replace: bool = true, p: Array, axis: i32 = 0) -> Array =
            random::choice(key, a.operand(), size.as_deref(), replace, p.as_ref(), axis.into());
        /// Returns a new array of the slices of `x` along `axis`, or of the integers below the number `x`, in a random
        /// order.
        fn permutation(key: u64, x: ArrayOrNumber; axis: i32 = 0) -> Array =
            random::permutation(key, x.operand(), axis.into());
        /// Overwrites `x` with its slices along `axis` in a random order.
        fn shuffle(key: u64, x: Target; axis: i32 = 0) = random::shuffle(key, &x, axis.into());
        /// Returns a new DOUBLE array of normal vectors along a last axis, with the given `mean` and covariance. Unlike
        /// NumPy, which warns, it refuses a `cov` that is not symmetric and positive semidefinite.
        fn multivariate_normal(key: u64, mean: Array, cov: Array; size: Dims) -> Array =
            random::multivariate_normal(key, &mean, &cov, size.as_deref());
    }
}
