//! One public name of one op: its Java signature, its doc, and the code that runs the op.

use crate::catalog::names::{Gives, Name, Offers, Place, Second};
use crate::jni::generate::java;
use crate::jni::signature::Field;
use std::rc::Rc;

/// The table that an op is a row of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Unary,
    Binary,
    Reduce,
    Other,
}

/// Stands for `INDArray` or `SDVariable`.
const OPERAND: &str = "OPERAND";

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub java: String,
    /// Its value in the shorter overload, if there is one.
    pub default: Option<&'static str>,
    /// Whether it is an operand that may be null.
    pub is_optional: bool,
}

impl Parameter {
    pub fn new(name: &str, java: &str) -> Self {
        Self { name: name.to_owned(), java: java.to_owned(), default: None, is_optional: false }
    }

    pub fn operand(name: &str) -> Self {
        Self::new(&java::camel_case(name), OPERAND)
    }

    pub fn optional(name: &str) -> Self {
        Self { is_optional: true, ..Self::operand(name) }
    }

    pub fn operands(name: &str) -> Self {
        Self::new(name, &format!("{OPERAND}[]"))
    }

    pub fn of(field: &Field, default: Option<&'static str>) -> Self {
        Self { default, ..Self::new(&java::camel_case(field.name), &java::type_of(field.kind)) }
    }

    pub fn is_operand(&self) -> bool {
        self.java.starts_with(OPERAND)
    }

    pub fn is_array(&self) -> bool {
        self.java.ends_with("[]")
    }
}

/// The parameters as Java declares them. An array in the last place takes any number of arguments.
pub fn declarations(parameters: &[Parameter], operand: &str) -> Vec<String> {
    let declaration = |(at, Parameter { name, java, is_optional, .. }): (usize, &Parameter)| {
        let java = if at + 1 == parameters.len() { java.replace("[]", "...") } else { java.clone() };
        format!("{}{} {name}", if *is_optional { "@Nullable " } else { "" }, java.replace(OPERAND, operand))
    };
    parameters.iter().enumerate().map(declaration).collect()
}

/// A call that is yet to be laid out.
pub struct Call(pub String, pub Vec<String>);

impl Call {
    fn new<const N: usize>(method: &str, arguments: [&str; N]) -> Self {
        Self(method.to_owned(), arguments.map(str::to_owned).to_vec())
    }

    /// A statement, with `before` in front of the call.
    pub fn statement(&self, indent: &str, before: &str) -> String {
        java::wrapped(indent, &format!("{before}{}", self.0), &self.1, ";")
    }
}

#[derive(Clone)]
pub struct Offer {
    pub family: Family,
    pub row: &'static str,
    pub doc: String,
    /// The operands and parameters of the row.
    pub declared: Vec<Parameter>,
    pub sees_run: bool,
    pub has_several_results: bool,
    pub name: Name,
    /// All of the row's names.
    pub names: Rc<[Name]>,
}

impl Offer {
    /// The row's other names that `wanted` accepts.
    pub fn sibling(&self, wanted: impl Fn(&Name) -> bool) -> Option<Self> {
        self.names.iter().copied().find(wanted).map(|name| Self { name, ..self.clone() })
    }

    /// The same name in a graph's namespace, which each eager name of a table's row has unless the row gives it itself.
    pub fn in_graphs(&self) -> Option<Self> {
        let place = match self.name.place {
            Place::Math => Place::SdMath,
            Place::Nn => Place::SdNn,
            Place::Base => Place::SdBase,
            Place::Bitwise => Place::SdBitwise,
            _ => return None,
        };
        let second = if self.name.second == Second::Array { Second::Array } else { Second::Real };
        let twin = Self { name: Name { place, second, left_type: false, ..self.name }, ..self.clone() };
        let is_twin = |&name: &Name| {
            (name.place, name.second) == (place, second) && Self { name, ..self.clone() }.method() == twin.method()
        };
        let is_implied =
            self.family != Family::Other && self.name.gives == Gives::Value && !self.names.iter().any(is_twin);
        (self.name.twinned || is_implied).then_some(twin)
    }

    /// The row's name as a method.
    pub fn stem(&self) -> String {
        self.row[..1].to_lowercase() + &self.row[1..]
    }

    pub fn suffix(&self) -> &'static str {
        let is_named_so = self.name.place != Place::Derivatives;
        if self.name.gives != Gives::Value && is_named_so { "Derivative" } else { "" }
    }

    pub fn method(&self) -> String {
        self.name.called.map_or_else(|| self.stem() + self.suffix(), str::to_owned)
    }

    /// The method's parameters, in its own order.
    pub fn parameters(&self) -> Vec<Parameter> {
        let (name, mut all) = (self.name, self.declared.clone());
        if self.family == Family::Binary {
            all[1].name = name.operand.map_or(all[1].name.clone(), str::to_owned);
            all.rotate_left(name.swapped.into());
            match name.second {
                Second::Array if name.default.is_none() => {}
                Second::Number => all[1].java = "Number".to_owned(),
                Second::Fixed(_) => all.truncate(1),
                _ => all[1].java = "double".to_owned(),
            }
        } else if self.family == Family::Reduce {
            let keep = Parameter { default: Some("false"), ..Parameter::new("keepDims", "boolean") };
            all.extend(name.bias_flag.then(|| Parameter::new("biasCorrected", "boolean")));
            all.extend((name.offers == Offers::AxesAndKeep).then_some(keep));
            all.extend((name.offers >= Offers::Axes).then(|| Parameter::new("dimensions", "int[]")));
        }
        all.extend((name.gives == Gives::SlopeTimesGradient).then(|| Parameter::operand("gradient")));
        all
    }

    /// The parameters' names, as the values of a call that passes them on.
    pub fn own_values(&self) -> Vec<String> {
        self.parameters().into_iter().map(|parameter| parameter.name).collect()
    }

    /// What the method gives, as a noun phrase, and the sentences that follow it.
    pub fn description(&self) -> (String, String) {
        let mut doc = self.name.meaning.map_or_else(|| self.doc.clone(), str::to_owned);
        if let (Family::Binary, Some(second)) = (self.family, self.declared.get(1)) {
            let fixed = if let Second::Fixed(value) = self.name.second { Some(value.to_string()) } else { None };
            if let Some(other) = fixed.or(self.name.operand.map(str::to_owned)) {
                let words = doc.split_inclusive(|letter: char| !letter.is_alphanumeric());
                let is_second =
                    |word: &str| word.trim_end_matches(|letter: char| !letter.is_alphanumeric()) == second.name;
                doc = words
                    .map(|word| if is_second(word) { word.replace(&second.name, &other) } else { word.to_owned() })
                    .collect();
            }
        }
        let (first, rest) = doc.split_once(". ").unwrap_or((doc.trim_end_matches('.'), ""));
        let (mut phrase, mut rest) = (first[..1].to_lowercase() + &first[1..], rest.to_owned());
        match (self.name.gives, self.family) {
            (Gives::Slope, _) => (phrase, rest) = (format!("the slope of {phrase}, at each element"), String::new()),
            (Gives::SlopeTimesGradient, Family::Other) => phrase = format!("`gradient` taken back through {phrase}"),
            (Gives::SlopeTimesGradient, _) => phrase = format!("`gradient` times the slope of {phrase}"),
            (_, Family::Unary | Family::Binary) => phrase += ", for each element",
            (_, Family::Reduce) if self.name.offers == Offers::Nothing => phrase += ", at rank 0",
            (_, Family::Reduce) => phrase += " along `dimensions`",
            (_, Family::Other) => {}
        }
        if self.name.bias_flag {
            rest = "It divides by n - 1 if `biasCorrected` is set, else by n.".to_owned();
        }
        if self.name.left_type {
            rest += " An integer array keeps its type beside a floating-point one only if that changes no result.";
        }
        (phrase, rest)
    }

    fn constant(&self) -> String {
        let (table, row) =
            (["UnaryOp", "BinaryOp", "ReduceOp", ""][self.family as usize], java::constant_case(self.row));
        if self.name.bias_flag {
            format!("biasCorrected ? {table}.{row} : {table}.POPULATION_{row}")
        } else {
            format!("{table}.{row}")
        }
    }

    /// A reduction's `keepDims` and axes, from the values of the method's parameters.
    fn reducing<'v>(&self, values: &'v [String]) -> (&'v str, &'v str) {
        match (self.name.offers, values) {
            (Offers::AxesAndKeep, [.., keep, axes]) => (keep, axes),
            (Offers::Axes, [.., axes]) => ("false", axes),
            _ => ("false", "new int[0]"),
        }
    }

    /// The `Operation` that the values of the method's parameters make, and its operands.
    pub fn operation(&self, values: &[String]) -> (String, Vec<String>) {
        let (row, first) = (self.constant(), vec![values[0].clone()]);
        let (variant, arguments, operands) = match self.family {
            Family::Unary => ("Unary", row, first),
            Family::Binary if self.name.second == Second::Array => {
                let mut operands = values[..2].to_vec();
                operands.rotate_left(self.name.swapped.into());
                ("Binary", row, operands)
            }
            Family::Binary => ("WithNumber", format!("{row}, {}, {}", values[1], self.name.swapped), first),
            Family::Reduce => {
                let (keep, axes) = self.reducing(values);
                ("Reduce", format!("{row}, {keep}, {axes}"), first)
            }
            Family::Other => {
                let of = |wanted: fn(&Parameter) -> bool| -> Vec<String> {
                    self.declared
                        .iter()
                        .zip(values)
                        .filter(|(it, _)| wanted(it))
                        .map(|(_, value)| value.clone())
                        .collect()
                };
                let (mut settings, optional) = (of(|it| !it.is_operand()), of(|it| it.is_optional).join(", "));
                let mut operands = of(|it| it.is_operand() && !it.is_optional);
                if !optional.is_empty() {
                    // The cast keeps a lone null from being taken for the array of arguments.
                    let optional = if optional == "null" { "(Object) null" } else { &optional };
                    settings.push(format!("Operands.given({optional})"));
                    let all = of(Parameter::is_operand).join(", ");
                    operands = vec![format!("Operands.present({}, {all})", operands.len())];
                }
                (self.row, settings.join(", "), operands)
            }
        };
        (format!("new Operation.{variant}({arguments})"), operands)
    }

    /// The call that gives a new array, or that overwrites the first of `values`. `op` names it in errors.
    pub fn eager(&self, op: &str, values: &[String], in_place: bool) -> Call {
        let (name, row, x) = (self.name, self.constant(), values[0].as_str());
        let mut call = match self.family {
            _ if name.gives != Gives::Value => {
                let gradient = if name.gives == Gives::Slope { "null" } else { &values[values.len() - 1] };
                let method = if in_place { "GraphCalls.slopeInto" } else { "GraphCalls.slope" };
                Call::new(method, [op, &self.operation(values).0, x, gradient])
            }
            Family::Unary => Call::new("Engine.unary", [op, &row, x]),
            Family::Binary => {
                let y = match name.second {
                    Second::Fixed(value) => value.to_string(),
                    Second::Whole => format!("Engine.wholeIfPossible({})", values[1]),
                    _ => values[1].clone(),
                };
                let (a, b) = if name.swapped { (y.as_str(), x) } else { (x, y.as_str()) };
                match (name.left_type && !in_place, name.default_order && !in_place) {
                    (true, order) => Call::new("Engine.binaryInLeftType", [op, &row, a, b, &order.to_string()]),
                    (false, true) => Call::new("Engine.binaryInDefaultOrder", [op, &row, a, b]),
                    (false, false) => Call::new("Engine.binary", [op, &row, a, b]),
                }
            }
            Family::Reduce => {
                let (keep, axes) = self.reducing(values);
                Call::new("ArrayCalls.reduce", [op, &row, x, axes, keep])
            }
            Family::Other if in_place => Call::new("Engine.moved", [op, &format!("{}({x})", self.method())]),
            Family::Other => {
                let (operation, operands) = self.operation(values);
                let mut operands = operands.join(", ");
                if self.declared.iter().any(|it| it.is_operand() && it.is_array()) {
                    operands = format!("Bridge.required({op}, {operands})");
                }
                let operands = format!("Arrays.asList({operands})");
                let key = if self.sees_run { "Nd4j.getRandom().nextLong()" } else { "0" };
                match (self.has_several_results, self.sees_run) {
                    (true, _) => Call::new("Results.all", [op, &operation, &operands, key]),
                    (false, true) => Call::new("Results.one", [op, &operation, &operands, key]),
                    (false, false) => Call::new("GraphCalls.compute", [op, &operation, &operands]),
                }
            }
        };
        call.1.extend(in_place.then(|| x.to_owned()));
        call
    }
}
