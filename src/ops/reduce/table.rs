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

/// A row is `Name: Typing, [ops on each element] Core [ops on each result], gradient [..], names [..];`.
/// The last two may be left out, and are read as those of `elementwise_ops!` are.
macro_rules! reduce_ops {
    ($(
        $(#[doc = $doc:literal])* $row:ident: $typing:ident, $before:tt $core:ident $after:tt
        $(, gradient $gradient:tt)? $(, names $names:tt)?;
    )*) => {
        table! {
            /// A reduction along axes.
            pub enum ReduceOp { $($(#[doc = $doc])* $row,)* }
        }

        macro_rules! reduce_rows {
            ($reader:ident) => { $reader! { ReduceOp; $([$($doc)*] $row [] [$($gradient)?] [$($names)?])* } };
        }
        pub(crate) use reduce_rows;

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
    Sum: Natural, [] Sum [],
        gradient [G],
        names [MATH, BASE, SD_BASE, VARIABLE, OBJECT, CUSTOM.called("reduce_sum")];
    /// The product.
    Prod: Natural, [] Product [],
        gradient [product_of_others() * G],
        names [MATH, BASE, SD_BASE, VARIABLE, OBJECT, CUSTOM.called("reduce_prod")];
    /// The mean.
    Mean: Real, [] Mean [],
        gradient [G / COUNT],
        names [MATH, BASE, SD_BASE, VARIABLE, OBJECT, CUSTOM.called("reduce_mean")];
    /// The largest value. It is NaN if any value is.
    Max: Natural, [] Max [],
        gradient [shared_among_ties(X)],
        names [MATH.called("reduceMax"), BASE, SD_BASE, VARIABLE, OBJECT, CUSTOM.called("reduce_max")];
    /// The smallest value. It is NaN if any value is.
    Min: Natural, [] Min [],
        gradient [shared_among_ties(X)],
        names [MATH.called("reduceMin"), BASE, SD_BASE, VARIABLE, OBJECT, CUSTOM.called("reduce_min")];
    /// The LONG index of the first largest value. NaN wins only at index 0.
    ArgMax: Natural, [] ArgMax [],
        names [
            BASE.called("argmax"), SD_BASE.called("argmax"), VARIABLE.called("argmax"),
            CUSTOM.called("argmax"), CUSTOM_OBJECT, OLD_OBJECT.called("IMax"),
        ];
    /// The LONG index of the first smallest value. NaN wins only at index 0.
    ArgMin: Natural, [] ArgMin [],
        names [
            BASE.called("argmin"), SD_BASE.called("argmin"), VARIABLE.called("argmin"),
            CUSTOM.called("argmin"), CUSTOM_OBJECT, OLD_OBJECT.called("IMin"),
        ];
    /// The variance. It divides by n - 1.
    Var: Real, [] SampleVariance [],
        gradient [variance_slope(1.0) * G],
        names [
            BASE.bias_flag().called("variance"), SD_BASE.bias_flag().called("variance"),
            OBJECT.bias_flag().called("Variance"),
        ];
    /// The variance. It divides by n.
    PopulationVar: Real, [] PopulationVariance [],
        gradient [variance_slope(0.0) * G];
    /// The standard deviation. It divides by n - 1.
    Std: Real, [] SampleVariance [Sqrt],
        gradient [variance_slope(1.0) * (Z.of(ReciprocalOrZero) * 0.5 * G)],
        names [
            BASE.bias_flag().called("standardDeviation"),
            SD_BASE.bias_flag().called("standardDeviation").node("std"), VARIABLE.bias_flag(),
            OBJECT.bias_flag().called("StandardDeviation"),
        ];
    /// The standard deviation. It divides by n.
    PopulationStd: Real, [] PopulationVariance [Sqrt],
        gradient [variance_slope(0.0) * (Z.of(ReciprocalOrZero) * 0.5 * G)];
    /// The sum of the absolute values.
    Norm1: Real, [Abs] Sum [],
        gradient [X.of(Sign) * G],
        names [MATH, BASE, SD_BASE, VARIABLE, OBJECT];
    /// The root of the sum of the squares.
    Norm2: Real, [] Length [],
        gradient [X * (Z.of(ReciprocalOrZero) * G)],
        names [MATH, BASE, SD_BASE, VARIABLE, OBJECT];
    /// Whether no value is zero.
    All: Natural, [Not] Sum [Not],
        names [BASE.without_keep()];
    /// Whether some value is not zero.
    Any: Natural, [IsNonZero] Sum [IsNonZero],
        names [BASE.without_keep()];
    /// The LONG count of the values that are not zero.
    CountNonZero: Natural, [IsNonZero] Sum [],
        names [MATH, OBJECT];
    /// The LONG count of the zeros.
    CountZero: Natural, [Not] Sum [],
        names [MATH];
    /// The share of the values that are zero.
    ZeroFraction: Real, [Not] Mean [],
        names [MATH.without_axes()];
    /// The sum of the squares.
    SquaredNorm: Real, [Square] Sum [],
        gradient [X * 2.0 * G],
        names [MATH, BASE];
    /// The largest absolute value. Integers give the default floating-point type.
    NormMax: Real, [Abs] Max [],
        gradient [shared_among_ties(X.of(Abs)) * X.of(Sign)],
        names [MATH, BASE.called("normmax"), VARIABLE.called("normmax"), OBJECT];
    /// The largest absolute value.
    Amax: Natural, [Abs] Max [],
        gradient [shared_among_ties(X.of(Abs)) * X.of(Sign)],
        names [MATH.called("reduceAMax"), OBJECT.called("AMax")];
    /// The smallest absolute value.
    Amin: Natural, [Abs] Min [],
        gradient [shared_among_ties(X.of(Abs)) * X.of(Sign)],
        names [MATH.called("reduceAmin"), OBJECT.called("AMin")];
    /// The sum of the absolute values. It has the operand's type.
    Asum: Natural, [Abs] Sum [],
        gradient [X.of(Sign) * G],
        names [MATH, OBJECT.called("ASum")];
    /// The mean of the absolute values.
    Amean: Real, [Abs] Mean [],
        gradient [X.of(Sign) * G / COUNT],
        names [MATH.called("reduceAmean"), OBJECT.called("AMean")];
    /// The LONG index of the first largest absolute value. NaN wins only at index 0.
    ArgAmax: Natural, [Abs] ArgMax [],
        names [MATH.called("iamax"), OLD_OBJECT.called("IAMax")];
    /// The LONG index of the first smallest absolute value. NaN wins only at index 0.
    ArgAmin: Natural, [Abs] ArgMin [],
        names [MATH.called("iamin"), OLD_OBJECT.called("IAMin")];
    /// The sum of `-x * log(x)`.
    Entropy: Real, [EntropyTerm] Sum [],
        gradient [entropy_slope() * G],
        names [MATH];
    /// The sum of `-x * log2(x)`.
    ShannonEntropy: Real, [ShannonEntropyTerm] Sum [],
        gradient [entropy_slope() * LOG2_E * G],
        names [MATH];
    /// The logarithm of the entropy.
    LogEntropy: Real, [EntropyTerm] Sum [Log],
        gradient [entropy_slope() * (G / Z.of(Exp))],
        names [MATH];
}
