//! Reads the tables in this folder, which say how ND4J spells the declared ops as custom ops and as op objects.
//!
//! ```text
//! /// What it gives. Without this, the doc is the row's, or else the body itself.
//! KIND name alias (parameter, ...) = BODY
//!     => Class (argument, ...; parameter = VALUE, ...) form ...
//! form name (argument, ...) ...
//! ```
//!
//! | Part | Meaning |
//! |---|---|
//! | `KIND` | `custom` for `DynamicCustomOp`. `transform`, `scalar`, `reduction`, `broadcast` and `random` have no names |
//! | A parameter | `TYPE name = DEFAULT`. Without a type it is an array. A custom op reads each from its type's list, in turn |
//! | `flag`, `code`, `char` | The types of a boolean, a data type and an order that ND4J passes among the integers |
//! | `@Row(parameter = VALUE)` | A body that runs a row. What is not set here is passed on by name. `@Reduce.Max` names the table too |
//! | No parameters | Those of the row |
//! | No body | That of the row that has the first name as its `CUSTOM` one |
//! | Any other body | A Java expression |
//! | An argument | A parameter's name; `z`, `z2` or `z3` for a result's array; `inputs`; `outputs`; or a new `TYPE name` |
//! | `builder(argument, ...)` | A constructor that is called through a builder, which has a method for each argument |
//! | The value `opName` | The custom op that a constructor makes, if it is not the first name |
//!
//! A new array that no value mentions is one more input, from which a custom op reads what its other lists lack.

pub(super) mod classes;

use super::offer::{Family, Offer};
use crate::catalog::names::{Gives, Place};
use std::collections::HashMap;

const TABLES: [&str; 7] = ["forms", "elements", "reductions", "arranging", "matrices", "layers", "random"];

#[derive(Clone)]
pub struct Argument {
    pub name: String,
    /// As the table spells it, so it may be empty.
    pub kind: String,
    pub default: Option<String>,
}

impl Argument {
    fn parse(text: &str) -> Self {
        let (declared, default) = text.split_once(" = ").map_or((text, None), |(a, b)| (a, Some(b.to_owned())));
        let (kind, name) = declared.rsplit_once(' ').unwrap_or(("", declared));
        Self { name: name.to_owned(), kind: kind.to_owned(), default }
    }

    pub fn java(&self) -> &str {
        match &*self.kind {
            "" => "INDArray",
            "flag" => "boolean",
            "code" => "DataType",
            kind => kind,
        }
    }

    /// Which of a custom op's lists has it: the inputs, the integers, the reals, the booleans or the types.
    pub fn list(&self) -> usize {
        match &*self.kind {
            "" | "INDArray" | "INDArray[]" => 0,
            "double" | "double[]" => 2,
            "boolean" => 3,
            "DataType" => 4,
            _ => 1,
        }
    }
}

pub struct Constructor {
    pub arguments: Vec<Argument>,
    pub values: Vec<(String, String)>,
    pub has_builder: bool,
}

pub struct Entry {
    pub kind: String,
    pub names: Vec<String>,
    pub parameters: Vec<Argument>,
    pub body: String,
    /// The sentences that describe the classes.
    pub doc: String,
    pub classes: Vec<(String, Vec<Constructor>)>,
}

fn table(name: &str) -> String {
    let path = format!("{}/src/jni/generate/ops/nd4j/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The classes that the tables may name.
pub(super) fn imports() -> Vec<String> {
    table("imports").split_whitespace().map(str::to_owned).collect()
}

/// Splits at each `separator` that is outside brackets.
fn parts<'t>(text: &'t str, separator: &str) -> Vec<&'t str> {
    let (mut depth, mut start, mut parts) = (0, 0, Vec::new());
    for (at, letter) in text.char_indices() {
        if depth == 0 && at >= start && text[at..].starts_with(separator) {
            parts.push(&text[start..at]);
            start = at + separator.len();
        }
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
    }
    assert_eq!(depth, 0, "the brackets of {text} do not match");
    parts.into_iter().chain([&text[start..]]).map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn arguments(text: &str) -> Vec<Argument> {
    parts(text, ",").into_iter().map(Argument::parse).collect()
}

fn values(text: &str) -> Vec<(String, String)> {
    arguments(text)
        .into_iter()
        .map(|it| (it.name, it.default.unwrap_or_else(|| panic!("{text} lacks a value"))))
        .collect()
}

fn constructors(words: &[&str], forms: &HashMap<String, String>) -> Vec<Constructor> {
    let read =
        |word: &&str| match word.trim_start_matches("builder").strip_prefix('(').and_then(|it| it.strip_suffix(')')) {
            Some(inside) => {
                let (taken, set) = inside.split_once(';').unwrap_or((inside, ""));
                vec![Constructor {
                    arguments: arguments(taken),
                    values: values(set),
                    has_builder: word.starts_with("builder"),
                }]
            }
            None => {
                constructors(&parts(forms.get(*word).unwrap_or_else(|| panic!("there is no form {word}")), " "), forms)
            }
        };
    words.iter().flat_map(read).collect()
}

/// The parameters of `offer`, but for those that are `set`.
fn declared(offer: &Offer, set: &[(String, String)]) -> Vec<Argument> {
    let open = offer.parameters().into_iter().filter(|it| set.iter().all(|(name, _)| *name != it.name));
    open.map(|it| {
        let usual = match &*it.java {
            _ if it.is_optional => Some("null".to_owned()),
            "int" => Some("0".to_owned()),
            "boolean" => Some("false".to_owned()),
            "double" => offer.name.default.map(|value| value.to_string()),
            _ => None,
        };
        let kind = it.java.replace("OPERAND", "INDArray");
        Argument { default: it.default.map(str::to_owned).or(usual), kind, name: it.name }
    })
    .collect()
}

/// The expression that runs `offer`: in the core for a custom op, and else through one of the row's public methods.
fn run(offer: &Offer, set: &[(String, String)], is_custom: bool) -> String {
    let value = |name: String| set.iter().find(|it| it.0 == name).map_or(name, |it| it.1.clone());
    let values: Vec<_> = offer.own_values().into_iter().map(value).collect();
    let (method, passed) = if !is_custom {
        (format!("Nd4j.{}().{}", namespace(offer.name.place).unwrap_or_default(), offer.method()), values)
    } else if offer.family == Family::Other && !offer.has_several_results && !offer.sees_run {
        let (operation, operands) = offer.operation(&values);
        ("given.evaluate".to_owned(), [operation].into_iter().chain(operands).collect())
    } else {
        let call = offer.eager("op", &values, false);
        (call.0, call.1)
    };
    format!("{method}({})", passed.join(", "))
}

fn namespace(place: Place) -> Option<&'static str> {
    let all = [(Place::Math, "math"), (Place::Nn, "nn"), (Place::Base, "base"), (Place::Bitwise, "bitwise")];
    all.into_iter().find(|it| it.0 == place).map(|it| it.1)
}

fn described(offer: &Offer) -> String {
    let (phrase, rest) = offer.description();
    format!("Computes {phrase}. {rest}")
}

/// The entry of a row's `CUSTOM` name.
fn of_row(offer: &Offer) -> Entry {
    Entry {
        kind: "custom".to_owned(),
        names: vec![offer.method()],
        parameters: declared(offer, &[]),
        body: run(offer, &[], true),
        doc: described(offer),
        classes: Vec::new(),
    }
}

/// Every custom op and each op object of the tables. `rows` has an offer for each row, and `offers` one for each name.
pub(super) fn entries(rows: &[Offer], offers: &[Offer]) -> Vec<Entry> {
    let mut entries: Vec<_> = offers.iter().filter(|offer| offer.name.place == Place::Custom).map(of_row).collect();
    let (mut forms, mut doc) = (HashMap::new(), None);
    for line in
        TABLES.map(table).concat().replace("\n    ", " ").lines().filter(|it| !it.is_empty() && !it.starts_with('#'))
    {
        let (kind, rest) = line.split_once(' ').unwrap();
        if kind == "///" {
            doc = Some(format!("Computes {}{}", rest[..1].to_lowercase(), &rest[1..]));
            continue;
        } else if let ("form", Some((name, list))) = (kind, rest.split_once(' ')) {
            forms.insert(name.to_owned(), list.to_owned());
            continue;
        }
        let (op, classes) = line.split_once(" => ").unwrap_or((line, ""));
        let class = |text| (parts(text, " ")[0].to_owned(), constructors(&parts(text, " ")[1..], &forms));
        let classes = parts(classes, "=>").into_iter().map(class).collect();
        let halves = parts(op, " = ");
        let (head, listed) = halves[0].split_once('(').map_or((halves[0], None), |(a, b)| (a, b.strip_suffix(')')));
        let names: Vec<_> = head.split_whitespace().skip(1).map(str::to_owned).collect();
        let (parameters, body, usual) = match halves.get(1).map(|body| (*body, body.strip_prefix('@'))) {
            None => {
                let known = entries.iter_mut().find(|it| it.names.first() == names.first());
                let known = known.unwrap_or_else(|| panic!("no row has the name of {line}"));
                (known.names, known.classes) = (names, classes);
                continue;
            }
            Some((body, None)) => (Vec::new(), body.to_owned(), format!("Computes `{body}`.")),
            Some((_, Some(reference))) => {
                let (row, set) = reference.split_once('(').map_or((reference, ""), |(a, b)| (a, &b[..b.len() - 1]));
                let (table, row) = row.split_once('.').unwrap_or(("", row));
                let is_it = |it: &&Offer| {
                    it.row == row
                        && (it.family == Family::Reduce) == (table == "Reduce")
                        && (kind == "custom" || namespace(it.name.place).is_some() && it.name.gives == Gives::Value)
                };
                let offer = if kind == "custom" { rows } else { offers }.iter().find(is_it);
                let (offer, set) = (offer.unwrap_or_else(|| panic!("no row serves {line}")), values(set));
                assert!(
                    set.iter().all(|it| offer.own_values().contains(&it.0)),
                    "{line} sets none of {:?}",
                    offer.own_values()
                );
                (declared(offer, &set), run(offer, &set, kind == "custom"), described(offer))
            }
        };
        let (parameters, doc) = (listed.map_or(parameters, arguments), doc.take().unwrap_or(usual));
        entries.push(Entry { kind: kind.to_owned(), names, parameters, body, doc, classes });
    }
    entries
}
