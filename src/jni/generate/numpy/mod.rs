//! Writes `Np`'s public classes, their Kotlin face and the manual's table of them.

mod keywords;
pub(super) mod kotlin;
pub(super) mod manual;
mod method;
mod overloads;

use super::java::{self, Source};
use crate::jni::signature::{Kind, Record};
use method::{Method, groups};
use std::collections::BTreeMap;

const PACKAGE: &str = "io.tadpole.numpy";

fn source(class: &str, body: &str) -> Source {
    let calls = groups().into_iter().map(|group| group.calls);
    let internal = ["BinaryOp", "Bridge", "Results", "UnaryOp"].into_iter().chain(calls);
    let mut imports: Vec<_> = internal.map(|class| format!("{}.{class}", java::CALL_PACKAGE)).collect();
    let others = "io.tadpole.DataType io.tadpole.DefaultRandom io.tadpole.INDArray io.tadpole.Random \
        io.tadpole.complex.ComplexArray java.util.Arrays java.util.List org.jspecify.annotations.Nullable";
    imports.extend(others.split(' ').map(str::to_owned));
    imports.sort();
    Source::importing(PACKAGE, class, body, &imports.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The public twin of a record that a function returns.
fn record(record: &Record) -> Source {
    let components =
        record.fields.iter().map(|it| format!("{} {}", method::result_type(it.kind), java::camel_case(it.name)));
    let head = java::wrapped("", &format!("public record {}", record.name), &components.collect::<Vec<_>>(), " {}");
    source(record.name, &(java::javadoc(record.doc, record.fields, "") + &head))
}

pub(super) fn classes() -> Vec<Source> {
    let groups = groups();
    let links: Vec<_> = groups.iter().filter(|group| group.owner == "Np").map(|group| group.class.as_str()).collect();
    let mut sources = Vec::new();
    for group in &groups {
        let class = &group.class;
        let (note, head) = match (links.iter().position(|link| link == class), group.owner) {
            (Some(at), _) => {
                let parent = links[..at].last().map_or(String::new(), |parent| format!(" extends {parent}"));
                let child = links.get(at + 1).unwrap_or(&"Np");
                let head = format!("abstract sealed class {class}{parent} permits {child} {{\n  {class}() {{}}\n");
                (" Call these through `Np`; this class only groups them.", head)
            }
            (_, "Generator") => (
                "",
                format!("final class {class} extends Keys {{\n  {class}(Random keys) {{\n    super(keys);\n  }}\n"),
            ),
            _ => ("", format!("final class {class} {{\n  {class}() {{}}\n")),
        };
        let methods: String = group.methods.iter().map(|method| overloads::all(method, group.owner == "Np")).collect();
        sources
            .push(source(class, &format!("{}public {head}{methods}}}\n", java::javadoc(&[&group.doc, note], &[], ""))));
    }
    let methods: Vec<&Method> = groups.iter().flat_map(|group| &group.methods).collect();
    let returned = methods.iter().filter_map(|method| match method.result {
        Kind::Record(it) if method::result_type(method.result) == it.name => Some((it.name, it)),
        _ => None,
    });
    sources.extend(returned.collect::<BTreeMap<_, _>>().into_values().map(record));
    sources.extend(keywords::classes(&methods).map(|(class, body)| source(class, &body)));
    sources
}
