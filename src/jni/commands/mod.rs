//! Everything that Java can ask of the engine, a table for each topic.

mod arrange;
mod arrays;
mod complex;
mod files;
mod formulas;
mod fusion;
mod graph;
mod lanes;
mod linalg;
mod plans;
mod prepared;
mod random;
mod runtime;
mod selections;
mod sparse;
mod training;
mod views;

use super::declare::*;
use super::numpy;
#[cfg(test)]
pub(super) use graph::OPERATIONS;

/// Each table becomes a Java class.
pub(super) const TABLES: &[signature::Commands] = &[
    arrange::TABLE,
    arrays::TABLE,
    complex::TABLE,
    files::TABLE,
    formulas::TABLE,
    fusion::TABLE,
    graph::TABLE,
    lanes::TABLE,
    linalg::TABLE,
    prepared::TABLE,
    plans::TABLE,
    random::TABLE,
    runtime::TABLE,
    selections::TABLE,
    sparse::TABLE,
    training::TABLE,
    views::TABLE,
    numpy::TABLE,
    numpy::elements::TABLE,
    numpy::reductions::TABLE,
    numpy::statistics::TABLE,
    numpy::building::TABLE,
    numpy::moving::TABLE,
    numpy::indexing::TABLE,
    numpy::sets::TABLE,
    numpy::signals::TABLE,
    numpy::products::TABLE,
    numpy::complex::TABLE,
    numpy::linalg::TABLE,
    numpy::fft::TABLE,
    numpy::random::TABLE,
    numpy::by_hand::TABLE,
];

/// The enums that Java needs although no signature names them.
pub(super) const OTHER_ENUMS: &[Kind] = &[
    super::wire::WireTag::KIND,
    crate::ErrorKind::KIND,
    crate::rules::nd4j::flat::FlatForm::KIND,
    crate::rules::nd4j::fusion::StepKind::KIND,
    views::IndexKind::KIND,
];

/// Runs the command whose table is the high half of `code`, and whose row is the low half.
#[inline]
pub(super) fn run(code: i32, arguments: &mut Arguments<'_>, reply: &mut Reply<'_>) -> Result<()> {
    let command = TABLES.get(code as usize >> 16).and_then(|table| table.rows.get(code as usize & 0xffff));
    (command.ok_or_else(|| error!(Internal, "there is no command {code:#x}."))?.run)(arguments, reply)
}
