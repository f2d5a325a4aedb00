//! Reads the gradients and the names from the rows of the element-wise and reduction tables.

use super::formula::{COUNT, Formula, G, X, Y, Z, choice};
use crate::ops::BinaryOp::{self, *};
use crate::ops::UnaryOp::{self, *};
use crate::ops::{GELU_GATE, ReduceOp, SELU_FLOOR, SELU_SCALE};
use std::f64::consts::{FRAC_2_SQRT_PI, LOG2_E};
use std::sync::LazyLock;

/// A table whose rows declare ops.
pub trait Declared: Copy {
    /// The gradient for each operand, or nothing if the op has none.
    fn gradients(self) -> &'static [Formula];

    /// The lines of the row's doc, the names of its operands if it gives them, and its public names.
    #[cfg(test)]
    fn wording(self) -> (&'static [&'static str], &'static [&'static str], Vec<super::names::Name>);
}

macro_rules! declared {
    ($table:ty; $([$($doc:literal)*] $row:ident [$($operand:ident)*] [$([$($gradient:expr),* $(,)?])?] [$($names:tt)?])*) => {
        impl Declared for $table {
            fn gradients(self) -> &'static [Formula] {
                static ROWS: LazyLock<Vec<Vec<Formula>>> = LazyLock::new(|| vec![$(vec![$($($gradient),*)?]),*]);
                &ROWS[self as usize]
            }

            #[cfg(test)]
            fn wording(self) -> (&'static [&'static str], &'static [&'static str], Vec<super::names::Name>) {
                use super::names::*;
                match self {
                    $(Self::$row => (&[$($doc),*], &[$(stringify!($operand)),*], [$($names.to_vec())?].into_iter().flat_map(|names: Vec<Name>| names).collect()),)*
                }
            }
        }
    };
}

crate::ops::unary_rows!(declared);
crate::ops::binary_rows!(declared);
crate::ops::reduce_rows!(declared);

/// `sigmoid(x) * (1 - sigmoid(x))`, from the side on which that does not cancel.
pub(super) fn logistic_slope(x: Formula) -> Formula {
    let low = (-x.of(Abs)).of(Sigmoid);
    low.clone() * (1.0 - low)
}

/// This form keeps its digits where `1 - tanh(x)^2` would cancel.
fn tanh_slope(x: Formula) -> Formula {
    logistic_slope(x * 2.0) * 4.0
}

/// The slope of `x * sigmoid(gate)`.
fn gated_slope(gate: Formula, slope_of_gate: impl Into<Formula>) -> Formula {
    logistic_slope(gate.clone()) * slope_of_gate * X + gate.of(Sigmoid)
}

/// For each element, the product of the others that it is reduced with. Dividing the whole product would fail at a zero.
fn product_of_others() -> Formula {
    let (is_zero, factor) = (|| X.is(Eq, 0.0), || X + X.is(Eq, 0.0));
    factor().reduced(ReduceOp::Prod) / factor() * is_zero().reduced(ReduceOp::Sum).is(Eq, is_zero())
}

/// The gradient shared equally among the elements whose `measure` is the extreme.
fn shared_among_ties(measure: Formula) -> Formula {
    let is_extreme = measure.is(Eq, Z);
    G / is_extreme.clone().reduced(ReduceOp::Sum) * is_extreme
}

/// The slope of `-x log(x)`. A zero, at which that is infinite, plays no part.
fn entropy_slope() -> Formula {
    choice(X, -1.0 - X.of(Log), 0.0)
}

/// Far out the slope is below any rounding, and the powers would overflow.
fn rational_tanh_slope() -> Formula {
    let y = || (X.of(Abs) * (2.0 / 3.0)).with(Min, 1e4);
    let denominator = 1.0 + y() + y().of(Square) * (1.0 + y().of(Square) * 1.41645);
    (1.0 + y() * 2.0 + y().of(Cube) * (4.0 * 1.41645)) / denominator.of(Square) * (1.7159 * 2.0 / 3.0)
}

/// The slope of a variance that divides by the count less `correction`, or by 1.
fn variance_slope(correction: f64) -> Formula {
    (X - X.reduced(ReduceOp::Mean)) * (2.0 / (COUNT - correction).with(Max, 1.0))
}
