//! How Java spells names, types, comments and files, and the code that moves one value.

use crate::jni::signature::{Field, Kind};

pub(crate) const HEADER: &str = "// Generated from the engine's tables by ./dev generate. Do not edit.\n";
pub(crate) const CALL_PACKAGE: &str = "io.tadpole.internal.call";
const WIDTH: usize = 100;

/// The classes that a file imports if its code names them.
const IMPORTS: &[&str] = &[
    "io.tadpole.DataType",
    "io.tadpole.INDArray",
    "io.tadpole.internal.memory.Layout",
    "io.tadpole.internal.memory.Value",
    "java.nio.file.Path",
    "java.util.List",
    "org.jspecify.annotations.Nullable",
];

/// The enums that users name, and so are written by hand, with the rows of the engine's tables of the same names.
pub(super) const PUBLIC_ENUMS: &[&str] = &[
    "io.tadpole.autodiff.LossReduce",
    "io.tadpole.nn.FusedActivation",
    "io.tadpole.nn.LSTMActivations",
    "io.tadpole.nn.LSTMDataFormat",
    "io.tadpole.nn.LSTMDirectionMode",
    "io.tadpole.nn.PadMode",
    "io.tadpole.nn.PartitionMode",
];

/// A generated file.
pub(crate) struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    pub fn new(package: &str, name: &str, body: &str) -> Self {
        Self::importing(package, name, body, IMPORTS)
    }

    /// Imports those of `classes` that the code of `body` names.
    pub fn importing(package: &str, name: &str, body: &str, classes: &[&str]) -> Self {
        let code = body.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
        let words: Vec<_> = code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric())).collect();
        let needed =
            |class: &&&str| class.rsplit_once('.').is_some_and(|(of, it)| of != package && words.contains(&it));
        let mut classes: Vec<_> = classes.iter().chain(PUBLIC_ENUMS).filter(needed).collect();
        classes.sort();
        let imports: String = classes.iter().map(|class| format!("import {class};\n")).collect();
        let gap = if imports.is_empty() { "" } else { "\n" };
        Self {
            path: format!("{}/{name}.java", package.replace('.', "/")),
            text: format!("{HEADER}package {package};\n\n{imports}{gap}{body}"),
        }
    }
}

/// `keep_dims` is `keepDims`.
pub(crate) fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |all, word| all + &word[..1].to_uppercase() + &word[1..])
}

/// `ArgMax` is `ARG_MAX`.
pub(crate) fn constant_case(name: &str) -> String {
    let parted = name.chars().flat_map(|letter| letter.is_ascii_uppercase().then_some('_').into_iter().chain([letter]));
    parted.collect::<String>().trim_start_matches('_').to_uppercase()
}

/// A doc comment as Javadoc. What is between backticks is code, and a field's name there gets Java's spelling.
pub(crate) fn javadoc(doc: &[&str], fields: &[Field], indent: &str) -> String {
    let piece = |(at, text): (usize, &str)| match at % 2 {
        0 => text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        _ if fields.iter().any(|field| field.name == text) => format!("{{@code {}}}", camel_case(text)),
        _ => format!("{{@code {text}}}"),
    };
    let text: String = doc.concat().trim().split('`').enumerate().map(piece).collect();
    if indent.len() + text.len() + "/**  */".len() <= WIDTH {
        return format!("{indent}/** {text} */\n");
    }
    let mut lines = vec![format!("{indent}/**"), format!("{indent} *")];
    for word in text.split_whitespace() {
        if lines[lines.len() - 1].len() + word.len() >= WIDTH {
            lines.push(format!("{indent} *"));
        }
        lines.last_mut().unwrap().extend([" ", word]);
    }
    format!("{}\n{indent} */\n", lines.join("\n"))
}

/// `head(items)tail` on one line, or broken as the formatter would.
pub(crate) fn wrapped(indent: &str, head: &str, items: &[String], tail: &str) -> String {
    let (line, broken) = (items.join(", "), format!("\n{indent}    "));
    let inside = match indent.len() + line.len() + tail.len() {
        length if length + head.len() + 2 <= WIDTH => line,
        length if length + 5 <= WIDTH => broken + &line,
        _ => format!("{broken}{}", items.join(&format!(",{broken}"))),
    };
    format!("{indent}{head}({inside}){tail}\n")
}

pub(crate) fn type_of(kind: Kind) -> String {
    let boxed = |kind| match type_of(kind) {
        name if name == "char" => "Character".to_owned(),
        name if name == "int" => "Integer".to_owned(),
        name if ["boolean", "long", "double"].contains(&&*name) => name[..1].to_uppercase() + &name[1..],
        name => name,
    };
    match kind {
        Kind::Void => "void".to_owned(),
        Kind::Enum("DType", _) => "DataType".to_owned(),
        Kind::Plain(name, _) | Kind::Enum(name, _) => name.to_owned(),
        Kind::Record(record) => record.name.to_owned(),
        Kind::Operation(_) => "Operation".to_owned(),
        Kind::List(&item) => format!("List<{}>", boxed(item)),
        Kind::Optional(&inner) => match boxed(inner).strip_suffix("[]") {
            Some(element) => format!("{element} @Nullable []"),
            None => format!("@Nullable {}", boxed(inner)),
        },
    }
}

pub(crate) fn declaration(field: &Field) -> String {
    format!("{} {}", type_of(field.kind), camel_case(field.name))
}

/// The statements that add `value` to `call`.
pub(super) fn write(kind: Kind, value: &str, indent: &str) -> String {
    let inner = |&kind, value| write(kind, value, &format!("{indent}  "));
    let code = match kind {
        Kind::Void => unreachable!("{value} has no type"),
        Kind::Plain(_, "viewed") => format!("Value viewed = call.viewed({value});"),
        Kind::Plain(_, method) => format!("call.{method}({value});"),
        Kind::Enum(..) => format!("call.row({value});"),
        Kind::Record(_) => format!("call.record({value}).write(call);"),
        Kind::Operation(_) => format!("{value}.write(call);"),
        Kind::Optional(present) => {
            format!(
                "if ({value} == null) {{\n{indent}  call.none();\n{indent}}} else {{\n{}{indent}}}",
                inner(present, value)
            )
        }
        Kind::List(item) => {
            let name = format!("{value}Item");
            format!("for (var {name} : call.list({value})) {{\n{}{indent}}}", inner(item, &name))
        }
    };
    format!("{indent}{code}\n")
}

/// The expression that takes a value from `reply`. With `views`, a layout becomes a view of `viewed`.
pub(super) fn read(kind: Kind, views: bool) -> String {
    match kind {
        Kind::Void | Kind::Operation(_) => unreachable!("there is nothing to read"),
        Kind::Plain("Layout", _) if views => "reply.view(viewed)".to_owned(),
        Kind::Plain(_, method) => format!("reply.{method}()"),
        Kind::Enum(..) => format!("reply.row({}.values())", type_of(kind)),
        Kind::Record(record) => format!("{}.read(reply.record())", record.name),
        Kind::Optional(&present) => format!("reply.none() ? null : {}", read(present, views)),
        Kind::List(&item) => format!("reply.list(() -> {})", read(item, views)),
    }
}
