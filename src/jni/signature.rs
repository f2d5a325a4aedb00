//! What the commands take and give. Java's classes are generated from this, and checked against it.

use super::{Arguments, Reply};
use crate::Result;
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
        }
    }
}

fn spelled(fields: &[Field]) -> String {
    fields.iter().map(|field| format!("{}: {},", field.name, field.kind)).collect()
}

/// A hash (FNV-1a) of every name, type and position that the two sides must agree on.
pub(crate) fn fingerprint(tables: &[Commands], enums: &[Kind]) -> i64 {
    let commands = tables.iter().flat_map(|table| {
        table.rows.iter().map(|row| format!("{}.{}({}) {};", table.name, row.name, spelled(row.parameters), row.result))
    });
    let bytes = commands.chain(enums.iter().map(Kind::to_string)).flat_map(String::into_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)) as i64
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
