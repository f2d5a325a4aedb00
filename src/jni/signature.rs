//! What the commands take and give. Java's classes are generated from this, and checked against it.

use super::{Arguments, Reply};
use crate::Result;
use crate::catalog::Op;
use crate::table::Table;
use std::fmt::{self, Display, Formatter};

/// A type that crosses the boundary.
pub(crate) trait Typed {
    const KIND: Kind;
}

/// A type as Java sees it.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Void,
    /// The Java type, and the method by which `Call` writes it and `Reply` reads it.
    Plain(&'static str, &'static str),
    /// The name and the rows of a [`Table`].
    Enum(&'static str, &'static [&'static str]),
    Optional(&'static Kind),
    List(&'static Kind),
    Record(&'static Record),
    Operation(&'static Operations),
}

/// A parameter of a command, or a component of a record.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub name: &'static str,
    pub kind: Kind,
}

/// The lines of a doc comment, which only the generator reads.
pub(crate) type Doc = &'static [&'static str];

pub(crate) struct Record {
    #[cfg_attr(not(test), allow(dead_code))]
    pub doc: Doc,
    pub name: &'static str,
    pub fields: &'static [Field],
}

/// The declared ops, table by table, which are the records of one sealed interface in Java.
pub(crate) struct Operations {
    pub variants: &'static [&'static [Variant]],
}

/// An op: its parameters, and how to read them.
pub(crate) struct Variant {
    pub record: &'static Record,
    pub read: fn(&mut Arguments<'_>) -> Result<Box<dyn Op>>,
    #[cfg(test)]
    pub wording: fn() -> Wording,
}

/// What an op's public methods are made from, besides its parameters.
#[cfg(test)]
pub(crate) struct Wording {
    pub operands: &'static [&'static str],
    /// The name of its operands, if it takes any number.
    pub rest: &'static [&'static str],
    pub optional: &'static [&'static str],
    pub sees_run: bool,
    pub has_several_results: bool,
    pub defaults: Vec<Option<&'static str>>,
    pub names: Vec<crate::catalog::names::Name>,
}

#[derive(Clone, Copy)]
pub(crate) struct Command {
    #[cfg_attr(not(test), allow(dead_code))]
    pub doc: Doc,
    pub name: &'static str,
    pub parameters: &'static [Field],
    pub result: Kind,
    pub run: fn(&mut Arguments<'_>, &mut Reply<'_>) -> Result<()>,
}

/// The commands of one topic, which are one class in Java.
pub(crate) struct Commands {
    #[cfg_attr(not(test), allow(dead_code))]
    pub doc: Doc,
    pub name: &'static str,
    pub rows: &'static [Command],
}

impl Typed for () {
    const KIND: Kind = Kind::Void;
}

impl<T: Table> Typed for T {
    const KIND: Kind = Kind::Enum(T::NAME, T::ROWS);
}

impl<T: Typed> Typed for Option<T> {
    const KIND: Kind = Kind::Optional(&T::KIND);
}

impl<T: Typed> Typed for Vec<T> {
    const KIND: Kind = Kind::List(&T::KIND);
}

impl Display for Kind {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => write!(out, "void"),
            Self::Plain(java, method) => write!(out, "{java} as {method}"),
            Self::Enum(name, rows) => write!(out, "{name}[{}]", rows.join(" ")),
            Self::Optional(inner) => write!(out, "{inner}?"),
            Self::List(item) => write!(out, "{item}*"),
            Self::Record(record) => write!(out, "{}({})", record.name, spelled(record.fields)),
            Self::Operation(all) => all.variants.iter().try_for_each(|table| {
                table.iter().try_for_each(|variant| write!(out, "{}|", Self::Record(variant.record)))?;
                write!(out, "/")
            }),
        }
    }
}

fn spelled(fields: &[Field]) -> String {
    fields.iter().map(|field| format!("{}: {},", field.name, field.kind)).collect()
}

/// For each table, and then for the enums, a hash (FNV-1a) of every name, type and position that the two sides must
/// agree on. They are kept apart so that changes to different tables merge.
pub(crate) fn hashes(tables: &[Commands], enums: &[Kind]) -> Vec<i64> {
    let spelled = tables.iter().enumerate().map(|(number, table)| {
        let rows = table.rows.iter().map(|row| format!("{}({}) {};", row.name, spelled(row.parameters), row.result));
        format!("{number} {} {}", table.name, rows.collect::<String>())
    });
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let texts = spelled.chain([enums.iter().map(Kind::to_string).collect()]);
    texts.map(|text| text.bytes().fold(0xcbf2_9ce4_8422_2325, mix) as i64).collect()
}

/// The sum of the [`hashes`].
pub(crate) fn fingerprint(tables: &[Commands], enums: &[Kind]) -> i64 {
    hashes(tables, enums).into_iter().fold(0, i64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use super::fingerprint;
    use crate::jni::declare::*;

    macro_rules! fingerprint_of {
        ($(($($row:ident)*) ($($field:ident)*) $parameters:tt -> $result:ty;)*) => {[$({
            table! { enum Side { $($row,)* } }
            record! { /** A record. */ struct Span { $($field: Side,)* } }
            commands! {
                /** A table. */ Example { /** A row. */ fn cut $parameters -> $result = <$result>::default(); }
            }
            fingerprint(&[TABLE], &[])
        }),*]};
    }

    #[test]
    #[allow(unused_variables)]
    fn any_change_to_a_signature_changes_the_fingerprint() {
        let [first, same, changed @ ..] = fingerprint_of! {
            (Left Right) (from to) (axis: i64, count: i64, span: Span) -> i64;
            (Left Right) (from to) (axis: i64, count: i64, span: Span) -> i64;
            (Left Right) (from to) (count: i64, axis: i64, span: Span) -> i64;
            (Left Right) (from to) (axis: i64, count: f64, span: Span) -> i64;
            (Left Right) (from to) (axis: i64, count: i64, span: Option<Span>) -> i64;
            (Left Right) (from to) (axis: i64, count: i64, span: Span) -> bool;
            (Left Right) (to from) (axis: i64, count: i64, span: Span) -> i64;
            (Right Left) (from to) (axis: i64, count: i64, span: Span) -> i64;
        };
        assert_eq!(first, same);
        assert!(!changed.contains(&first), "{first} is among {changed:?}");
    }
}
