//! `Np`'s functions as the generators see them, from the tables of functions and of element-wise ops.

use crate::catalog::names::Place;
use crate::jni::declare::{Array, ArrayOrNumber, Typed};
use crate::jni::generate::java;
use crate::jni::generate::ops::{self, offer::Family};
use crate::jni::numpy::FUNCTIONS;
use crate::jni::signature::Kind;

pub struct Parameter {
    pub name: String,
    pub kind: Kind,
    /// Its default as Java spells it, or "".
    pub default: String,
}

impl Parameter {
    /// The Java types that it may be given as, each in an overload.
    pub fn types(&self) -> Vec<String> {
        match java::type_of(self.kind).as_str() {
            "Object" => vec!["INDArray".to_owned(), "Number".to_owned()],
            "RealOrComplex" => vec!["INDArray".to_owned(), "ComplexArray".to_owned()],
            "Complex" => vec!["ComplexArray".to_owned()],
            other => vec![other.to_owned()],
        }
    }
}

/// One public name of a row.
pub struct Method {
    pub name: String,
    pub doc: String,
    /// The generated method that it calls, and the arguments that come before the parameters.
    pub call: (String, Vec<String>),
    pub parameters: Vec<Parameter>,
    pub required: usize,
    /// How many parameters may be given by position, the required ones included.
    pub positional: usize,
    pub result: Kind,
}

impl Method {
    /// The result's Java type in the overload whose parameters have `types`.
    pub fn returned(&self, types: &[String]) -> String {
        let is_complex = java::type_of(self.result) == "RealOrComplex" && types.iter().any(|it| it == "ComplexArray");
        if is_complex { "ComplexArray".to_owned() } else { result_type(self.result) }
    }
}

/// The methods of one public class.
pub struct Group {
    pub owner: &'static str,
    pub class: String,
    pub calls: &'static str,
    pub doc: String,
    pub methods: Vec<Method>,
}

/// The public Java type of a result.
pub fn result_type(kind: Kind) -> String {
    match java::type_of(kind).as_str() {
        "Complex" => "ComplexArray".to_owned(),
        "RealOrComplex" => "INDArray".to_owned(),
        other => other.replace("Layout", "INDArray").replace("Evaluated", "INDArray"),
    }
}

fn universal_functions() -> Group {
    let method = |offer: ops::offer::Offer| {
        let is_unary = offer.family == Family::Unary;
        assert!(is_unary || offer.family == Family::Binary, "{}: declare it in a table of functions", offer.row);
        let (table, call, kind) =
            if is_unary { ("UnaryOp", "unary", Array::KIND) } else { ("BinaryOp", "binary", ArrayOrNumber::KIND) };
        let (phrase, rest) = offer.description();
        let parameters: Vec<_> =
            offer.own_values().into_iter().map(|name| Parameter { name, kind, default: String::new() }).collect();
        Method {
            name: offer.method(),
            doc: format!("Returns a new array of {phrase}. {rest}"),
            call: (format!("NumpyCalls.{call}"), vec![format!("{table}.{}", java::constant_case(offer.row))]),
            required: parameters.len(),
            positional: parameters.len(),
            parameters,
            result: Array::KIND,
        }
    };
    let mut methods: Vec<_> =
        ops::offers().into_iter().filter(|offer| offer.name.place == Place::Np).map(method).collect();
    methods.sort_by(|a, b| a.name.cmp(&b.name));
    let doc = "Functions of each element, with broadcasting.".to_owned();
    Group { owner: "Np", class: "NpUniversal".to_owned(), calls: "NumpyCalls", doc, methods }
}

/// `DType::Double` is `DOUBLE`.
fn spelled(default: &str) -> String {
    let default = default.replace("- ", "-");
    default.strip_prefix("DType::").map_or(default.clone(), str::to_uppercase)
}

pub fn groups() -> Vec<Group> {
    let group = |functions: &crate::jni::numpy::declare::Functions| {
        let (table, mut methods) = (functions.table, Vec::new());
        for (command, row) in table.rows.iter().zip(functions.rows) {
            let keyed = usize::from(functions.owner == "Generator");
            let defaults = std::iter::repeat_n(&"", row.required).chain(row.defaults);
            let parameter = |(at, (field, default)): (usize, (&crate::jni::signature::Field, &&str))| {
                let kind = match field.kind {
                    Kind::Optional(&given) if at >= row.required => given,
                    kind => kind,
                };
                Parameter { name: java::camel_case(field.name), kind, default: spelled(default) }
            };
            let doc = command.parameters.iter().fold(command.doc.concat().trim().to_owned(), |doc, field| {
                doc.replace(&format!("`{}`", field.name), &format!("`{}`", java::camel_case(field.name)))
            });
            for name in if row.names.is_empty() { std::slice::from_ref(&command.name) } else { row.names } {
                methods.push(Method {
                    name: java::camel_case(name.trim_start_matches("r#")),
                    doc: doc.clone(),
                    call: (
                        format!("{}.{}", table.name, java::camel_case(command.name)),
                        vec!["nextKey()".to_owned(); keyed],
                    ),
                    parameters: command
                        .parameters
                        .iter()
                        .zip(defaults.clone())
                        .enumerate()
                        .skip(keyed)
                        .map(parameter)
                        .collect(),
                    required: row.required - keyed,
                    positional: row.required - keyed + row.positional,
                    result: command.result,
                });
            }
        }
        let class = if functions.owner == "Np" { table.name.trim_end_matches("Calls") } else { functions.owner };
        Group { owner: functions.owner, class: class.to_owned(), calls: table.name, doc: table.doc.concat(), methods }
    };
    [universal_functions()].into_iter().chain(FUNCTIONS.iter().map(group)).collect()
}
