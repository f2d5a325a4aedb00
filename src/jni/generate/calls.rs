//! The Java class of a table: a typed static method for each command.

use super::java::{self, CALL_PACKAGE, Source};
use crate::jni::signature::{Command, Commands, Field, Kind};

pub(super) fn class(number: usize, table: &Commands) -> Source {
    let (name, doc) = (table.name, java::javadoc(table.doc, &[], ""));
    let methods: String = table.rows.iter().enumerate().map(|(row, command)| method(row, command)).collect();
    let body = format!(
        "{doc}public final class {name} {{\n  private static final int TABLE = {number} << 16;\n\n  \
         private {name}() {{}}\n{methods}}}\n"
    );
    Source::new(CALL_PACKAGE, name, &body)
}

fn method(row: usize, command: &Command) -> String {
    let Command { doc, name, parameters, result, .. } = *command;
    let passed_by = |methods: &[&str]| -> Vec<&Field> {
        parameters.iter().filter(|field| matches!(field.kind, Kind::Plain(_, by) if methods.contains(&by))).collect()
    };
    let run = format!("call.run(TABLE | {row});");
    let (returned, ending) = match (result, &passed_by(&["target", "overwritten"])[..]) {
        (Kind::Void, [only]) => {
            ("INDArray".to_owned(), format!("{run}\n      return {};", java::camel_case(only.name)))
        }
        (Kind::Void, _) => ("void".to_owned(), run),
        _ => {
            let views = !passed_by(&["viewed"]).is_empty();
            let returned = java::type_of(result).replace("Layout", if views { "INDArray" } else { "Layout" });
            (returned, format!("Reply reply = {run}\n      return {};", java::read(result, views)))
        }
    };
    let mut declared = vec!["String op".to_owned()];
    let mut writes = String::new();
    for field in parameters {
        assert!(!["op", "call", "reply", "viewed"].contains(&field.name), "{name}: the name {} is taken", field.name);
        declared.push(java::declaration(field));
        writes += &java::write(field.kind, &java::camel_case(field.name), "      ");
    }
    let head = java::wrapped("  ", &format!("public static {returned} {}", java::camel_case(name)), &declared, " {");
    let doc = java::javadoc(doc, parameters, "  ");
    format!("\n{doc}{head}    try (Call call = Call.begin(op)) {{\n{writes}      {ending}\n    }}\n  }}\n")
}
