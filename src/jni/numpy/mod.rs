//! The functions of `Np`, a table for each topic. `declare` says what a row is.

pub(super) mod building;
pub(super) mod by_hand;
pub(super) mod complex;
pub(super) mod declare;
pub(super) mod elements;
pub(super) mod fft;
pub(super) mod indexing;
pub(super) mod linalg;
pub(super) mod moving;
pub(super) mod products;
pub(super) mod random;
pub(super) mod reductions;
pub(super) mod sets;
pub(super) mod signals;
pub(super) mod statistics;

use crate::ops::{BinaryOp, UnaryOp};
use declare::*;

commands! {
    /// The rows of the element-wise tables, by NumPy's rules.
    NumpyCalls {
        /// A function of each element.
        fn unary(row: UnaryOp, x: Array) -> Array = numpy::unary(row, &x);
        /// A function of each pair of elements.
        fn binary(row: BinaryOp, a: ArrayOrNumber, b: ArrayOrNumber) -> Array = numpy::binary(row, a.operand(), b.operand());
    }
}

/// The tables of `Np` are its links, in this order.
#[cfg(test)]
pub(super) const FUNCTIONS: &[Functions] = &[
    elements::FUNCTIONS,
    reductions::FUNCTIONS,
    statistics::FUNCTIONS,
    building::FUNCTIONS,
    moving::FUNCTIONS,
    indexing::FUNCTIONS,
    sets::FUNCTIONS,
    signals::FUNCTIONS,
    products::FUNCTIONS,
    complex::FUNCTIONS,
    linalg::FUNCTIONS,
    fft::FUNCTIONS,
    random::FUNCTIONS,
];
