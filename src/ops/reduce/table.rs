//! The table of reductions.

use crate::ops::UnaryOp::{self, *};

/// The fold at the heart of a reduction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Core {
    Sum,
    Product,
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
pub(super) enum Typing {
    /// Whatever the steps give: the operand's type for sums and extremes, LONG for counts and indices.
    Natural,
    /// The operand's type if it is a float type, else the default float type.
    Real,
}

pub(super) struct Recipe {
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
            pub(super) fn recipe(self) -> Recipe {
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
    /// The index of the first largest value that is not NaN.
    ArgMax: Natural, [] ArgMax [];
    /// The index of the first smallest value that is not NaN.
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
    Norm2: Real, [Square] Sum [Sqrt];
    /// Whether no value is zero.
    All: Natural, [Not] Sum [Not];
    /// Whether some value is not zero.
    Any: Natural, [IsNonZero] Sum [IsNonZero];
    /// How many values are not zero.
    CountNonZero: Natural, [IsNonZero] Sum [];
}
