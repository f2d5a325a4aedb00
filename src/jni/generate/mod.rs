//! Writes the Java side of the boundary, and fails while the committed files are stale.

mod calls;
mod data;
pub(crate) mod java;
mod numpy;
mod ops;

use super::commands::{OTHER_ENUMS, TABLES};
use super::signature::hashes;
use java::Source;
use std::fs;
use std::path::{Path, PathBuf};

fn sources() -> Vec<Source> {
    let mut sources: Vec<_> = TABLES.iter().enumerate().map(|(number, table)| calls::class(number, table)).collect();
    sources.extend(data::enums_and_records(TABLES, OTHER_ENUMS));
    sources.extend(ops::namespaces());
    sources.extend(numpy::classes());
    let parts = TABLES.iter().map(|table| table.name).chain(["The other enums"]).zip(hashes(TABLES, OTHER_ENUMS));
    let terms: String = parts.map(|(name, hash)| format!("\n          // {name}\n          + {hash:#x}L")).collect();
    let body = format!(
        "/** The hash of the signatures that these classes were generated from. */\n\
         final class Fingerprint {{\n  static final long VALUE =\n      0{terms};\n\n  private Fingerprint() {{}}\n}}\n"
    );
    sources.push(Source::new("io.tadpole.internal.load", "Fingerprint", &body));
    sources
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Holds the files under `root`, a folder of the project, to `sources`; `./dev generate` rewrites them.
/// Any other file there that carries the generator's header is left over.
pub(crate) fn refresh(root: &str, packages_under: &str, sources: &[Source]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let read = |file: &Path| fs::read_to_string(file).unwrap_or_default().replace("\r\n", "\n");
    let may_change = |file: &Path| {
        assert!(std::env::var_os("TADPOLE_GENERATE").is_some(), "{} is stale. Run ./dev generate.", file.display());
    };
    let files: Vec<_> = sources.iter().map(|source| root.join(&source.path)).collect();
    for (file, source) in files.iter().zip(sources) {
        assert_eq!(files.iter().filter(|&other| other == file).count(), 1, "two classes are {}", source.path);
        if read(file) != source.text {
            may_change(file);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, &source.text).unwrap();
        }
    }
    for file in files_under(&root.join(packages_under)) {
        if !files.contains(&file) && read(&file).starts_with(java::HEADER) {
            may_change(&file);
            fs::remove_file(file).unwrap();
        }
    }
}

#[test]
fn generated_java_is_fresh() {
    refresh("java/src/generated/java", "io/tadpole", &sources());
    refresh("java/compat/src/generated/java", "io/tadpole", &ops::op_objects());
    refresh("java/kotlin/src/generated/kotlin", "io/tadpole", &[numpy::kotlin::source()]);
    refresh("docs", "numpy-functions.md", &[numpy::manual::page()]);
}
