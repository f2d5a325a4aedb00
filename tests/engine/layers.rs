//! Imports point down the layers, and form no circle among the members of any folder.
//!
//! This reads paths from `crate` and `super`, through re-exports. It does not see a call of a method or a macro.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The top-level modules, from the highest layer to the lowest.
const LAYERS: [&[&str]; 6] = [
    &["jni"],
    &["catalog"],
    &["rules"],
    &["ops", "nn", "linalg", "random", "codec", "sparse", "complex"],
    &["walk", "simd"],
    &["array", "layout", "dtype", "buffer", "error", "table", "idle"],
];

/// The names on the way to a module or an item.
type Route = Vec<String>;

struct Module {
    tokens: Vec<String>,
    /// The paths that it imports, or spells out from `crate` or `super`, each with the name that it binds.
    paths: Vec<(Route, String)>,
}

struct Tree(BTreeMap<Route, Module>);

/// The words and signs of a file, without its comments and its inline tests.
fn tokens(source: &str) -> Vec<String> {
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    let code: Vec<&str> = lines.filter_map(|line| line.split("//").next()).collect();
    let spaced = |c: char| if c.is_alphanumeric() || c == '_' { c.to_string() } else { format!(" {c} ") };
    let code: String = code.join(" ").chars().map(spaced).collect();
    code.replace(":  :", "::").split_whitespace().map(String::from).collect()
}

/// Adds each path of the tree at the start of `tokens`, such as `a::{b, c as d}`, with the name that it binds.
fn read_paths(tokens: &mut &[String], mut route: Route, found: &mut Vec<(Route, String)>) {
    let next = |tokens: &mut &[String]| tokens.split_off_first().cloned().unwrap_or_default();
    let word = next(tokens);
    if word == "{" {
        while tokens.first().is_some_and(|token| token != "}") {
            read_paths(tokens, route.clone(), found);
            *tokens = tokens.strip_prefix(&[",".to_owned()]).unwrap_or(tokens);
        }
        next(tokens);
        return;
    }
    route.extend((word != "self").then_some(word));
    let mut name = route.last().cloned().unwrap_or_default();
    match tokens.first().map(String::as_str) {
        Some("::") => {
            next(tokens);
            return read_paths(tokens, route, found);
        }
        Some("as") => [_, name] = [next(tokens), next(tokens)],
        _ => {}
    }
    found.push((route, name));
}

impl Module {
    fn new(source: &str) -> Self {
        let (tokens, mut paths) = (tokens(source), Vec::new());
        let mut rest = &tokens[..];
        while let [token, second, ..] = rest {
            let is_spelled = ["crate", "super"].contains(&&**token) && second == "::";
            rest = &rest[usize::from(!is_spelled)..];
            if is_spelled || token == "use" {
                read_paths(&mut rest, Route::new(), &mut paths);
            }
        }
        Self { tokens, paths }
    }
}

impl Tree {
    /// From each file's path under `src`, and its text.
    fn new<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let route = |path: &str| {
            let names = path.trim_end_matches(".rs").split(['/', '\\']);
            names.filter(|name| !["mod", "lib"].contains(name)).map(String::from).collect()
        };
        Self(files.into_iter().map(|(path, source)| (route(path), Module::new(source))).collect())
    }

    /// The module that defines what `path` names in `module`, or the nearest one around it.
    fn home(&self, module: &[String], path: &[String]) -> Route {
        let Some((name, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        match name.as_str() {
            "crate" => return self.home(&[], rest),
            "super" => return self.home(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child) => return self.home(&child, rest),
            _ => {}
        }
        let defines = |home: &Route| {
            let kinds = ["fn", "struct", "enum", "trait", "type", "const", "static"];
            self.0[home].tokens.windows(2).any(|pair| pair[1] == *name && kinds.contains(&&*pair[0]))
        };
        let from_child = |route: &Route| route.len() > 1 && self.0.contains_key(&[module, &route[..1]].concat());
        let mut passed_on = self.0[module].paths.iter().filter(|(route, _)| from_child(route));
        let found = passed_on.find_map(|(route, bound)| match bound.as_str() {
            "*" => Some(self.home(module, &route[..route.len() - 1])).filter(defines),
            _ => (bound == name).then(|| self.home(module, &[route, rest].concat())),
        });
        found.unwrap_or_else(|| module.to_vec())
    }

    /// Each pair of members of one folder of which the first imports the second.
    fn imports(&self) -> BTreeSet<[Route; 2]> {
        let mut imports = BTreeSet::new();
        for (module, Module { paths, .. }) in &self.0 {
            for (path, _) in paths {
                let home = self.home(module, path);
                if let Some(parting) = module.iter().zip(&home).position(|(own, other)| own != other) {
                    imports.insert([module[..=parting].to_vec(), home[..=parting].to_vec()]);
                }
            }
        }
        imports
    }

    fn faults(&self) -> Vec<String> {
        let layer = |module: &Route| LAYERS.iter().position(|layer| layer.contains(&&*module[0]));
        let homeless = self.0.keys().filter(|module| module.len() == 1 && layer(module).is_none());
        let mut faults: Vec<String> = homeless.map(|module| format!("{} has no layer", module[0])).collect();
        let imports = self.imports();
        for [from, to] in &imports {
            let mut reached = BTreeSet::from([to]);
            while let Some([_, further]) = imports.iter().find(|[a, b]| reached.contains(a) && !reached.contains(b)) {
                reached.insert(further);
            }
            let import = format!("{} imports {}", from.join("::"), to.join("::"));
            if layer(to).is_some_and(|layer_to| Some(layer_to) < layer(from)) {
                faults.push(format!("{import}, which lies above it"));
            } else if reached.contains(from) {
                faults.push(format!("{import}, in a circle"));
            }
        }
        faults
    }
}

fn read_sources(root: &Path, folder: &Path, files: &mut Vec<(String, String)>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            read_sources(root, &path, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(root).unwrap().display().to_string();
            files.push((name, std::fs::read_to_string(&path).unwrap()));
        }
    }
}

#[test]
fn the_engine_keeps_its_layers() {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    read_sources(&root, &root, &mut files);
    let tree = Tree::new(files.iter().map(|(path, source)| (&**path, &**source)));
    assert!(tree.imports().contains(&["rules", "array"].map(|name| vec![name.into()])), "the sources were not read");
    assert_eq!(tree.faults(), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_found() {
    let tree = Tree::new([
        ("lib.rs", "pub use array::Array as Tensor;"),
        ("array.rs", "// crate::jni is only mentioned\nfn f() { crate::rules::promote(); }"),
        ("rules.rs", "pub fn promote() {}"),
        ("stray.rs", ""),
        ("codec.rs", "use crate::{sparse::{self, Rows}};"),
        ("sparse.rs", "use super::codec::reserve;"),
        ("jni.rs", "use crate::{Tensor, ops::sort};\nmod tests {\nuse crate::stray; }"),
        ("ops/mod.rs", "pub use keys::*; pub use sort::{Direction, sort};"),
        ("ops/keys.rs", "use super::Direction; pub struct Key;"),
        ("ops/sort.rs", "use crate::ops::take;"),
        ("ops/take.rs", "use super::Key;"),
        ("ops/scan.rs", "use super::{Key, sort};"),
    ]);
    let expected = [
        "stray has no layer",
        "array imports rules, which lies above it",
        "codec imports sparse, in a circle",
        "ops::keys imports ops::sort, in a circle",
        "ops::sort imports ops::take, in a circle",
        "ops::take imports ops::keys, in a circle",
        "sparse imports codec, in a circle",
    ];
    assert_eq!(tree.faults(), expected);
}
