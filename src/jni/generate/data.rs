//! The Java enums and records that the commands' signatures name.

use super::java::{self, CALL_PACKAGE, Source};
use crate::jni::signature::{Commands, Kind, Operations, Record};
use std::collections::BTreeMap;

/// A type, and whether it crosses as an argument and as an answer.
struct Use {
    kind: Kind,
    argument: bool,
    answer: bool,
}

/// Keyed by the whole type, so that two types of one name come out as two files, which is refused.
fn note(uses: &mut BTreeMap<String, Use>, kind: Kind, argument: bool) {
    match kind {
        Kind::Void | Kind::Plain(..) => return,
        Kind::Optional(&inner) | Kind::List(&inner) => return note(uses, inner, argument),
        Kind::Record(record) => record.fields.iter().for_each(|field| note(uses, field.kind, argument)),
        Kind::Operation(all) => {
            let fields = all.variants.iter().copied().flatten().flat_map(|variant| variant.record.fields);
            fields.for_each(|field| note(uses, field.kind, argument));
        }
        Kind::Enum(..) => {}
    }
    let found = uses.entry(kind.to_string()).or_insert(Use { kind, argument: false, answer: false });
    *(if argument { &mut found.argument } else { &mut found.answer }) = true;
}

pub(super) fn enums_and_records(tables: &[Commands], other_enums: &[Kind]) -> Vec<Source> {
    let mut uses = BTreeMap::new();
    other_enums.iter().for_each(|&kind| note(&mut uses, kind, true));
    for command in tables.iter().flat_map(|table| table.rows) {
        command.parameters.iter().for_each(|field| note(&mut uses, field.kind, true));
        note(&mut uses, command.result, false);
    }
    let source = |found: &Use| match found.kind {
        Kind::Enum(name, rows) => (!is_public(name, rows)).then(|| enumeration(name, rows)),
        Kind::Record(fields) => Some(record(fields, found)),
        Kind::Operation(all) => Some(operations(all)),
        _ => unreachable!("only enums and records are noted"),
    };
    uses.values().filter_map(source).collect()
}

/// Rows cross by position, so a public enum is held to its table's order.
fn is_public(name: &str, rows: &[&str]) -> bool {
    let Some(class) = java::PUBLIC_ENUMS.iter().find(|class| class.ends_with(&format!(".{name}"))) else {
        return false;
    };
    let path = format!("{}/java/src/main/java/{}.java", env!("CARGO_MANIFEST_DIR"), class.replace('.', "/"));
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().filter_map(|line| line.strip_prefix("  ")).map(|line| line.trim_end_matches([',', ';']));
    let constants = lines.filter(|line| line.starts_with(|first: char| first.is_ascii_uppercase()));
    assert_eq!(constants.collect::<Vec<_>>(), rows.iter().map(|row| java::constant_case(row)).collect::<Vec<_>>());
    true
}

fn enumeration(name: &str, rows: &[&str]) -> Source {
    let rows: String = rows.iter().map(|row| format!("  {},\n", java::constant_case(row))).collect();
    let body = format!("/** The engine's table of the same name. */\npublic enum {name} {{\n{rows}}}\n");
    // Storage has a type, and lies below the calls.
    Source::new(if name == "DType" { "io.tadpole.internal.memory" } else { CALL_PACKAGE }, name, &body)
}

fn record(&Record { doc, name, fields }: &Record, found: &Use) -> Source {
    let mut methods = Vec::new();
    if found.answer {
        let reads: Vec<_> = fields.iter().map(|field| java::read(field.kind, false)).collect();
        let creation = java::wrapped("    ", &format!("return new {name}"), &reads, ";");
        methods.push(format!("  static {name} read(Reply reply) {{\n{creation}  }}\n"));
    }
    if found.argument {
        let writes: String = fields.iter().map(|it| java::write(it.kind, &java::camel_case(it.name), "    ")).collect();
        methods.push(format!("  void write(Call call) {{\n{writes}  }}\n"));
    }
    let components: Vec<_> = fields.iter().map(java::declaration).collect();
    let head = java::wrapped("", &format!("public record {name}"), &components, " {");
    Source::new(CALL_PACKAGE, name, &format!("{}{head}{}}}\n", java::javadoc(doc, fields, ""), methods.join("\n")))
}

/// A record for each op, which writes its table and its row before its parameters.
fn operations(all: &Operations) -> Source {
    let mut body =
        "/** One of the engine's ops, with its parameters. */\npublic sealed interface Operation {\n".to_owned();
    body += "  /** Adds this to the arguments of a call. */\n  void write(Call call);\n";
    for (table, variants) in all.variants.iter().enumerate() {
        for (row, &Record { doc, name, fields }) in variants.iter().map(|variant| variant.record).enumerate() {
            let components: Vec<_> = fields.iter().map(java::declaration).collect();
            let writes = fields.iter().map(|it| java::write(it.kind, &java::camel_case(it.name), "      "));
            body += &format!(
                "\n{}{}    @Override\n    public void write(Call call) {{\n      call.integer({table} << 16 | {row});\n{}    }}\n  }}\n",
                java::javadoc(doc, fields, "  "),
                java::wrapped("  ", &format!("record {name}"), &components, " implements Operation {"),
                writes.collect::<String>()
            );
        }
    }
    Source::new(CALL_PACKAGE, "Operation", &(body + "}\n"))
}
