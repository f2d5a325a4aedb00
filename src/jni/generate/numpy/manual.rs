//! The manual's table of `Np`'s functions.

use super::method::{Method, groups};
use crate::jni::generate::java::{self, Source};
use std::collections::{BTreeMap, BTreeSet};

const HEAD: &str = "<!-- Generated from the engine's tables by ./dev generate. Do not edit. -->
# Np's functions

[For NumPy users](numpy.md) introduces `Np`, and gives the differences that hold for every function. Below, a parameter
after `[` is optional, and one after `*` can be given only as a keyword. The functions marked S are those of the Array
API standard 2024.12, of which only the ones for devices and DLPack are left out.
";

/// The functions that are promised, by NumPy's names. A star marks those of the standard.
const PROMISED: &str = include_str!("../../../../tests/reference/numpy/promised.txt");

/// The members of `Np` that no row declares, by the class whose source has them.
const BY_HAND: &str = include_str!("../../../../java/src/main/java/io/tadpole/numpy/Np.java");

fn promised() -> BTreeMap<String, bool> {
    let words = PROMISED.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    words.map(|word| (java::camel_case(word.trim_end_matches('*')), word.ends_with('*'))).collect()
}

fn parameters(method: &Method) -> String {
    let mut parts: Vec<String> = Vec::new();
    for (at, it) in method.parameters.iter().enumerate() {
        let mark =
            if at == method.required { "[" } else { "" }.to_owned() + if at == method.positional { "*, " } else { "" };
        parts.push(format!("{mark}{}{}{}", it.name, if it.default.is_empty() { "" } else { "=" }, it.default));
    }
    parts.join(", ") + if method.required < parts.len() { "]" } else { "" }
}

fn difference(doc: &str) -> String {
    let rest = doc.split_once("Unlike NumPy, ").map_or("", |(_, rest)| rest).trim().replace('|', "\\|");
    rest.chars().take(1).flat_map(char::to_uppercase).chain(rest.chars().skip(1)).collect()
}

/// The name and the doc of each public static member of `Np` itself.
fn by_hand() -> Vec<(String, String)> {
    let member = |part: &str| {
        let (doc, code) = part.split_once("*/")?;
        let head = code.split(['(', '=']).next().filter(|head| head.contains("public static"))?;
        let words = doc.split_whitespace().filter(|&word| word != "*").collect::<Vec<_>>().join(" ");
        Some((head.split_whitespace().last()?.to_owned(), words.replace("{@code ", "`").replace('}', "`")))
    };
    BY_HAND.split("/**").filter_map(member).collect()
}

/// The page, and the names that it lists.
fn listing() -> (String, BTreeSet<String>) {
    let (promised, mut text, mut listed) = (promised(), HEAD.to_owned(), BTreeSet::new());
    let mut section = |title: &str, rows: Vec<(String, String, String)>| {
        text += &format!("\n## {title}\n\n| Function | Parameters | | Difference from NumPy |\n|---|---|---|---|\n");
        for (name, parameters, doc) in rows {
            let mark = if promised.get(&name) == Some(&true) { "S" } else { "" };
            let row = format!("| `{name}` | {parameters} | {mark} | {} |\n", difference(&doc));
            if !text.ends_with(&row) {
                text += &row;
            }
            listed.insert(name);
        }
    };
    for group in groups() {
        let prefix = match group.owner {
            "Np" => String::new(),
            "Generator" => "rng.".to_owned(),
            other => other.to_lowercase() + ".",
        };
        let mut rows: Vec<_> = group
            .methods
            .iter()
            .map(|it| (prefix.clone() + &it.name, format!("`{}`", parameters(it)), it.doc.clone()))
            .collect();
        rows.sort();
        section(group.doc.trim().split(['.', ':']).next().unwrap_or_default(), rows);
    }
    section(
        "Constants, indexing and printing",
        by_hand().into_iter().map(|(name, doc)| (name, String::new(), doc)).collect(),
    );
    (text, listed)
}

pub fn page() -> Source {
    Source { path: "numpy-functions.md".to_owned(), text: listing().0 }
}

#[test]
fn no_promised_function_is_missing() {
    let listed = listing().1;
    let missing: Vec<_> = promised().into_keys().filter(|name| !listed.contains(name)).collect();
    assert!(missing.is_empty(), "Np lacks {missing:?}");
}
