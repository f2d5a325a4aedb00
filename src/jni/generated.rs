//! Generates the Java enums that mirror the engine's tables, and fails while they are stale.

use super::command::Mirrored;
use super::commands::TABLES;
use std::fs;
use std::path::Path;

const HEADER: &str = "// Generated from the engine's tables by ./dev generate. Do not edit.\n";

fn java_source(table: &Mirrored) -> String {
    let name = table.name;
    let rows: String = table.java_rows().map(|row| format!("  {row},\n")).collect();
    let find = format!("Tables.find(\"{name}\", values());");
    let (implements, members) = if table.commands.is_empty() {
        ("", format!("  static {{\n    {find}\n  }}\n"))
    } else {
        let code = "  @Override\n  public int code() {\n    return TABLE << 16 | ordinal();\n  }\n";
        (" implements Command", format!("  private static final int TABLE = {find}\n\n{code}"))
    };
    format!(
        "{HEADER}package io.tadpole.internal;\n\n/** The engine's table of the same name. */\npublic enum {name}{implements} {{\n{rows}  ;\n\n{members}}}\n"
    )
}

#[test]
fn generated_java_is_fresh() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("java/src/generated/java/io/tadpole/internal");
    for table in TABLES {
        let (file, source) = (folder.join(format!("{}.java", table.name)), java_source(table));
        let committed = fs::read_to_string(&file).unwrap_or_default().replace("\r\n", "\n");
        if committed != source {
            assert!(std::env::var_os("TADPOLE_GENERATE").is_some(), "{} is stale. Run ./dev generate.", file.display());
            fs::create_dir_all(&folder).unwrap();
            fs::write(&file, source).unwrap();
        }
    }
}
