//! The table of reductions.

use crate::ops::UnaryOp::{self, *};

/// The fold at the heart of a reduction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Core {
    Sum,
    Product,
    /// The root of the sum of the squares, which overflows or underflows only if the root does.
    Length,
    Mean,
    Max,
    Min,
    ArgMax,
    ArgMin,
    /// Divides by n - 1.
    SampleVariance,
    /// Divides by n.
    PopulationVariance,
}

/// How a reduction's result type follows from its operand's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typing {
    /// Whatever the steps give: the operand's type for sums and extremes, LONG for counts and indices.
    Natural,
    /// The operand's type if it is a float type, else the default float type.
    Real,
}

pub(crate) struct Recipe {
    pub typing: Typing,
    pub before: &'static [UnaryOp],
    pub core: Core,
    pub after: &'static [UnaryOp],
}

/// A row is `Name: Typing, [ops on each element] Core [ops on each result];`.
macro_rules! reduce_ops {
    ($($(#[$doc:meta])* $row:ident: $typing:ident, $before:tt $core:ident $after:tt;)*) => {
        table! {
            /// A reduction along axes.
            pub enum ReduceOp { $($(#[$doc])* $row,)* }
        }

        impl ReduceOp {
            pub(crate) fn recipe(self) -> Recipe {
                match self {
                    $(Self::$row => Recipe { typing: Typing::$typing, before: &$before, core: Core::$core, after: &$after },)*
                }
            }
        }
    };
}

reduce_ops! {
    /// The sum.
    Sum: Natural, [] Sum [];
    /// The product.
    Prod: Natural, [] Product [];
    /// The mean.
    Mean: Real, [] Mean [];
    /// The largest value, or NaN if there is one.
    Max: Natural, [] Max [];
    /// The smallest value, or NaN if there is one.
    Min: Natural, [] Min [];
    /// The index of the first largest value. NaN wins only at index 0.
    ArgMax: Natural, [] ArgMax [];
    /// The index of the first smallest value. NaN wins only at index 0.
    ArgMin: Natural, [] ArgMin [];
    /// The variance, dividing by n - 1.
    Var: Real, [] SampleVariance [];
    /// The variance, dividing by n.
    PopulationVar: Real, [] PopulationVariance [];
    /// The standard deviation, dividing by n - 1.
    Std: Real, [] SampleVariance [Sqrt];
    /// The standard deviation, dividing by n.
    PopulationStd: Real, [] PopulationVariance [Sqrt];
    /// The sum of the absolute values.
    Norm1: Real, [Abs] Sum [];
    /// The root of the sum of the squares.
    Norm2: Real, [] Length [];
    /// Whether no value is zero.
    All: Natural, [Not] Sum [Not];
    /// Whether some value is not zero.
    Any: Natural, [IsNonZero] Sum [IsNonZero];
    /// How many values are not zero.
    CountNonZero: Natural, [IsNonZero] Sum [];
    /// How many values are zero.
    CountZero: Natural, [Not] Sum [];
    /// The share of the values that are zero.
    ZeroFraction: Real, [Not] Mean [];
    /// The sum of the squares.
    SquaredNorm: Real, [Square] Sum [];
    /// The largest absolute value, as a float.
    NormMax: Real, [Abs] Max [];
    /// The largest absolute value.
    Amax: Natural, [Abs] Max [];
    /// The smallest absolute value.
    Amin: Natural, [Abs] Min [];
    /// The sum of the absolute values, in the operand's type.
    Asum: Natural, [Abs] Sum [];
    /// The mean of the absolute values.
    Amean: Real, [Abs] Mean [];
    /// The index of the first largest absolute value. NaN wins only at index 0.
    ArgAmax: Natural, [Abs] ArgMax [];
    /// The index of the first smallest absolute value. NaN wins only at index 0.
    ArgAmin: Natural, [Abs] ArgMin [];
    /// The sum of `-x log(x)`.
    Entropy: Real, [EntropyTerm] Sum [];
    /// The sum of `-x log2(x)`.
    ShannonEntropy: Real, [ShannonEntropyTerm] Sum [];
    /// The logarithm of the entropy.
    LogEntropy: Real, [EntropyTerm] Sum [Log];
}
