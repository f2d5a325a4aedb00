//! Everything that Java can ask of the engine, a table for each topic.

mod arrange;
mod arrays;
mod complex;
mod files;
mod formulas;
mod fusion;
mod lanes;
mod linalg;
mod random;
mod runtime;
mod sparse;
mod views;

use super::command::Mirrored;
use super::{Arguments, Reply};
use crate::Result;

/// Every table that Java mirrors. Java finds a table's number by its fingerprint, so the order is free.
pub(super) const TABLES: &[Mirrored] = &[
    Mirrored::of::<super::wire::WireTag>(),
    Mirrored::of::<crate::ErrorKind>(),
    Mirrored::of::<crate::DType>(),
    Mirrored::of::<crate::linalg::InverseSide>(),
    Mirrored::of::<crate::ops::UnaryOp>(),
    Mirrored::of::<crate::ops::BinaryOp>(),
    Mirrored::of::<crate::ops::ReduceOp>(),
    Mirrored::of::<crate::rules::nd4j::fusion::StepKind>(),
    Mirrored::of::<crate::ops::formulas::Metric>(),
    Mirrored::of::<crate::rules::nd4j::flat::FlatForm>(),
    Mirrored::of::<crate::rules::nd4j::Comparison>(),
    Mirrored::of::<crate::ops::arrange::Padding>(),
    Mirrored::of::<crate::ops::arrange::ScatterOp>(),
    Mirrored::of::<crate::ops::arrange::SegmentOp>(),
    Mirrored::of::<arrange::SelectionKind>(),
    arrange::TABLE,
    arrays::TABLE,
    formulas::TABLE,
    Mirrored::of::<crate::codec::Format>(),
    files::TABLE,
    Mirrored::of::<crate::complex::ComplexOp>(),
    complex::TABLE,
    linalg::TABLE,
    fusion::TABLE,
    Mirrored::of::<crate::ops::lanes::ScanOp>(),
    lanes::TABLE,
    Mirrored::of::<crate::random::Law>(),
    random::TABLE,
    runtime::TABLE,
    sparse::TABLE,
    views::TABLE,
];

#[inline]
pub(super) fn run(code: i32, arguments: &mut Arguments<'_>, reply: &mut Reply<'_>) -> Result<()> {
    let command = TABLES.get(code as usize >> 16).and_then(|table| table.commands.get(code as usize & 0xffff));
    command.ok_or_else(|| error!(Internal, "there is no command {code:#x}."))?(arguments, reply)
}
