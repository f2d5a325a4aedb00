//! The Java overloads of one function: for each number of positional arguments and each of their types, with and
//! without keywords.

use super::method::{Method, Parameter};
use crate::jni::generate::java;
use crate::jni::signature::Kind;

/// Every choice of one type for each parameter.
pub fn type_lists(parameters: &[Parameter]) -> Vec<Vec<String>> {
    parameters.iter().fold(vec![Vec::new()], |lists, parameter| {
        let longer = |list: &Vec<String>| {
            parameter.types().into_iter().map(|it| [&list[..], &[it]].concat()).collect::<Vec<_>>()
        };
        lists.iter().flat_map(longer).collect()
    })
}

pub fn all(method: &Method, is_static: bool) -> String {
    let mut text = String::new();
    let spreads = |count: usize| {
        let last = method.parameters[..count].last().map(|last| java::type_of(last.kind)).unwrap_or_default();
        ["int[]", "long[]", "List<INDArray>"].contains(&last.as_str())
            && (count == method.positional || count == method.required)
    };
    for count in method.required..=method.positional {
        for types in type_lists(&method.parameters[..count]) {
            let with_last = |last: &str| [&types[..count - 1], &[last.to_owned()]].concat();
            let last = types.last().map_or("", String::as_str);
            let is_spread_next = count + 1 == method.positional && spreads(count + 1);
            let mut forms = Vec::new();
            match (spreads(count) && !is_spread_next, last) {
                (true, "List<INDArray>") => forms.extend([(types.clone(), false), (with_last("INDArray..."), false)]),
                (true, _) => forms.push((with_last(&last.replace("[]", "...")), false)),
                // The next overload takes no further argument too.
                _ if is_spread_next => {}
                _ => forms.push((types.clone(), false)),
            }
            if count < method.parameters.len() {
                forms.push((types.clone(), true));
                forms.extend((count > method.required && last == "int[]").then(|| (with_last("int"), true)));
                let is_size = last == "long[]" && method.parameters[count - 1].name == "size";
                forms.extend(is_size.then(|| (with_last("long"), true)));
            }
            text.extend(forms.iter().map(|(types, keywords)| overload(method, types, *keywords, is_static)));
        }
    }
    text
}

fn argument(method: &Method, op: &str, at: usize, given: Option<&str>, keywords: bool) -> String {
    let Parameter { name, kind, .. } = &method.parameters[at];
    let crossing = java::type_of(*kind);
    let is_optional = at >= method.required;
    match given {
        None if !keywords => "null".to_owned(),
        None => {
            let class =
                java::type_of(Kind::Optional(Box::leak(Box::new(*kind)))).replace("@Nullable", "").replace(' ', "");
            format!("keywords.get({op}, \"{name}\", {class}.class)")
        }
        Some(_) if crossing.ends_with("Complex") => {
            format!("Crossing.{}({op}, {name})", if crossing == "Complex" { "complex" } else { "either" })
        }
        Some("INDArray...") => format!("Arrays.asList(Bridge.required({op}, {name}))"),
        Some("int" | "long") if crossing.ends_with("[]") => format!("new {crossing} {{{name}}}"),
        Some("int..." | "long...") if is_optional => {
            format!("Bridge.required({op}, {name}).length == 0 ? null : {name}")
        }
        Some(java) if is_optional && java.contains(|it: char| it.is_uppercase() || it == '[') => {
            format!("Bridge.required({op}, {name})")
        }
        Some(_) => name.clone(),
    }
}

/// `value`, which the generated call gave, in its public type.
fn converted(kind: Kind, value: &str, first: &str) -> String {
    match kind {
        Kind::Record(record) if record.name == "Complex" => format!("ComplexArray.viewOfPairs({value}.pairs())"),
        Kind::Record(record) if record.name == "Evaluated" => format!("Results.of({value}, List.of({first}))"),
        Kind::List(Kind::Record(record)) if record.name == "Evaluated" => format!("Results.each({value}, {first})"),
        Kind::Record(record) => {
            let fields = record
                .fields
                .iter()
                .map(|it| converted(it.kind, &format!("{value}.{}()", java::camel_case(it.name)), first));
            format!("new {}({})", record.name, fields.collect::<Vec<_>>().join(", "))
        }
        _ => value.to_owned(),
    }
}

/// What the parameters that an overload leaves out are.
fn note(left_out: &[Parameter], keywords: bool) -> String {
    let each = |it: &Parameter| match (it.default.as_str(), keywords) {
        ("", true) => Some(format!("`{}`", it.name)),
        ("", false) => None,
        (default, true) => Some(format!("`{}` (by default `{default}`)", it.name)),
        (default, false) => Some(format!("`{}` is `{default}`", it.name)),
    };
    match left_out.iter().filter_map(each).collect::<Vec<_>>().join(", ") {
        list if list.is_empty() => list,
        list => format!(" {} {list}.", if keywords { "The keywords are" } else { "Here" }),
    }
}

fn overload(method: &Method, types: &[String], keywords: bool, is_static: bool) -> String {
    let (op, left_out) = (format!("\"{}\"", method.name), &method.parameters[types.len()..]);
    let mut declared: Vec<_> =
        types.iter().zip(&method.parameters).map(|(java, it)| format!("{java} {}", it.name)).collect();
    let mut body = String::new();
    if keywords {
        declared.push("Keywords keywords".to_owned());
        let names = left_out.iter().map(|it| format!("\"{}\"", it.name));
        body += &java::wrapped(
            "    ",
            "Keywords.check",
            &[op.clone(), "keywords".to_owned()].into_iter().chain(names).collect::<Vec<_>>(),
            ";",
        );
    }
    let passed =
        (0..method.parameters.len()).map(|at| argument(method, &op, at, types.get(at).map(String::as_str), keywords));
    let arguments: Vec<_> = [op.clone()].into_iter().chain(method.call.1.clone()).chain(passed).collect();
    let pairs = if types.first().is_some_and(|it| it == "ComplexArray") { ".asPairs()" } else { "" };
    let first = method.parameters.first().map_or(String::new(), |first| format!("{}{pairs}", first.name));
    let result = match (java::type_of(method.result).as_str(), method.returned(types).as_str()) {
        ("RealOrComplex", "ComplexArray") => "ComplexArray.viewOfPairs(result.values())".to_owned(),
        ("RealOrComplex", _) => "result.values()".to_owned(),
        _ => converted(method.result, "result", &first),
    };
    let before = match method.result {
        Kind::Void => "",
        _ if result == "result" => "return ",
        _ => "var result = ",
    };
    body += &java::wrapped("    ", &format!("{before}{}", method.call.0), &arguments, ";");
    if result != "result" {
        body += &format!("    return {result};\n");
    }
    let head = format!("public {}{} {}", if is_static { "static " } else { "" }, method.returned(types), method.name);
    let doc = java::javadoc(&[method.doc.trim(), &note(left_out, keywords)], &[], "  ");
    format!("\n{doc}{}{body}  }}\n", java::wrapped("  ", &head, &declared, " {"))
}
