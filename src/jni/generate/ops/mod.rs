//! Writes the public Java methods and classes that the ops' rows name.

mod custom;
mod methods;
mod nd4j;
mod objects;
pub(super) mod offer;
mod spatial;

use super::java::Source;
use crate::catalog::Declared;
use crate::catalog::names::{CUSTOM, Name};
use crate::jni::commands::OPERATIONS;
use crate::jni::signature::Wording;
use crate::ops::{BinaryOp, ReduceOp, UnaryOp};
use crate::table::Table;
use offer::{Family, Offer, Parameter};
use std::rc::Rc;

/// The classes that a generated file imports if it names them.
const IMPORTS: &[&str] = &[
    "io.tadpole.Broadcast",
    "io.tadpole.DataType",
    "io.tadpole.INDArray",
    "io.tadpole.Nd4j",
    "io.tadpole.Transforms",
    "io.tadpole.autodiff.Derivatives",
    "io.tadpole.internal.call.ArrayCalls",
    "io.tadpole.internal.call.BinaryOp",
    "io.tadpole.internal.call.Bridge",
    "io.tadpole.internal.call.GraphCalls",
    "io.tadpole.internal.call.Law",
    "io.tadpole.internal.call.Metric",
    "io.tadpole.internal.call.Operands",
    "io.tadpole.internal.call.Operation",
    "io.tadpole.internal.call.ReduceOp",
    "io.tadpole.internal.call.Results",
    "io.tadpole.internal.call.ScanOp",
    "io.tadpole.internal.call.ScatterOp",
    "io.tadpole.internal.call.SegmentOp",
    "io.tadpole.internal.call.UnaryOp",
    "java.util.Arrays",
    "java.util.List",
    "java.util.Map",
    "java.util.TreeMap",
    "org.jspecify.annotations.Nullable",
];

fn source(package: &str, class: &str, body: &str) -> Source {
    Source::importing(package, class, body, IMPORTS)
}

fn offers_of(
    family: Family,
    row: &'static str,
    doc: &[&str],
    operands: Vec<Parameter>,
    names: Vec<Name>,
) -> Vec<Offer> {
    let (doc, names) = (doc.concat().trim().to_owned(), Rc::<[Name]>::from(names));
    let offer = |&name| Offer {
        family,
        row,
        doc: doc.clone(),
        declared: operands.clone(),
        sees_run: false,
        has_several_results: false,
        name,
        names: names.clone(),
    };
    names.iter().map(offer).collect()
}

/// Turns the names that a row has into those to offer.
type Choice = fn(Vec<Name>) -> Vec<Name>;

fn rows<T: Table + Declared>(family: Family, usual: &[&str], choose: Choice) -> Vec<Offer> {
    let offers = |(op, row): (&T, &&'static str)| {
        let (doc, operands, names) = op.wording();
        let operands = if operands.is_empty() { usual } else { operands };
        offers_of(family, row, doc, operands.iter().map(|name| Parameter::operand(name)).collect(), choose(names))
    };
    T::ALL.iter().zip(T::ROWS).flat_map(offers).collect()
}

/// Every public name of every op.
pub(super) fn offers() -> Vec<Offer> {
    chosen(|names| names)
}

/// The custom ops, and the op objects of the tables.
fn entries() -> Vec<nd4j::Entry> {
    nd4j::entries(&chosen(|_| vec![CUSTOM]), &offers())
}

fn chosen(choose: Choice) -> Vec<Offer> {
    let others = OPERATIONS.variants.iter().copied().flatten().flat_map(|variant| {
        let (record, wording) = (variant.record, (variant.wording)());
        let fields = record.fields.iter().zip(wording.defaults).filter(|(field, _)| field.name != "given");
        let parameters = fields.map(|(field, default)| Parameter::of(field, default));
        let operands = wording.operands.iter().map(|name| Parameter::operand(name));
        let operands = operands.chain(wording.optional.iter().map(|name| Parameter::optional(name)));
        let declared = operands.chain(parameters).chain(wording.rest.iter().map(|name| Parameter::operands(name)));
        let Wording { sees_run, has_several_results, .. } = wording;
        let offers = offers_of(Family::Other, record.name, record.doc, declared.collect(), choose(wording.names));
        offers.into_iter().map(move |offer| Offer { sees_run, has_several_results, ..offer })
    });
    let tables = [
        rows::<UnaryOp>(Family::Unary, &["x"], choose),
        rows::<BinaryOp>(Family::Binary, &["x", "y"], choose),
        rows::<ReduceOp>(Family::Reduce, &["x"], choose),
    ];
    tables.into_iter().flatten().chain(others).collect()
}

/// The classes of the core.
pub(super) fn namespaces() -> Vec<Source> {
    let offers = offers();
    let twins = offers.iter().filter_map(Offer::in_graphs);
    methods::classes(&offers.iter().cloned().chain(twins).collect::<Vec<_>>())
        .into_iter()
        .chain([custom::class(&entries())])
        .chain(spatial::classes())
        .collect()
}

/// The classes of the compat artifact.
pub(super) fn op_objects() -> Vec<Source> {
    offers().iter().filter_map(objects::class).chain(entries().iter().flat_map(nd4j::classes::of)).collect()
}
