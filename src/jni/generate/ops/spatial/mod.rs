//! Writes `cnn()` and `image()`, for arrays and for graphs. Their methods take ND4J's configurations, not a row's parameters.
//!
//! A table in this folder has three parts, with `---` between them: the functions, the class for arrays, and the class for
//! graphs. A class is Java, in which the line `FUNCTIONS` stands for the functions' methods.
//!
//! ```text
//! /// What it gives.
//! name(parameter, ...) = BODY
//! ```
//!
//! | Part | Meaning |
//! |---|---|
//! | A parameter | `TYPE name`. Without a type it is an operand. `bias?` may be null, and a second overload leaves it out |
//! | A body that calls `name` | A shorter overload |
//! | Any other body | The Java expression of an `Operation`, in which `@Row` makes a row's record and `OP` is the name |

use super::methods::method;
use super::offer::Call;
use crate::jni::generate::java::Source;

const TABLES: [(&str, &str); 2] = [("CNN", include_str!("cnn.txt")), ("Image", include_str!("image.txt"))];

const IMPORTS: &[&str] = &[
    "io.tadpole.internal.call.ColourMap",
    "io.tadpole.internal.call.Spatial",
    "io.tadpole.nn.Conv1DConfig",
    "io.tadpole.nn.Conv2DConfig",
    "io.tadpole.nn.Conv3DConfig",
    "io.tadpole.nn.DataFormat",
    "io.tadpole.nn.DeConv2DConfig",
    "io.tadpole.nn.DeConv3DConfig",
    "io.tadpole.nn.ImageResizeMethod",
    "io.tadpole.nn.LocalResponseNormalizationConfig",
    "io.tadpole.nn.Mode",
    "io.tadpole.nn.Pooling2DConfig",
    "io.tadpole.nn.Pooling3DConfig",
];

const BIAS: &str = "bias?";

enum Body {
    /// Runs this operation on the operands.
    Runs(String),
    /// Calls a longer overload with these arguments.
    Passes(Vec<String>),
}

struct Function<'a> {
    /// What follows "a new array of".
    doc: String,
    name: &'a str,
    parameters: Vec<&'a str>,
    body: Body,
}

pub(super) fn classes() -> Vec<Source> {
    let imports = [super::IMPORTS, IMPORTS].concat();
    let pair = |(topic, table): (&str, &str)| {
        let table = table.replace("\r\n", "\n");
        let parts: Vec<_> = table.split("\n---\n").collect();
        let rows = parts[0].replace("\n    = ", " = ");
        let functions = functions(&rows);
        let class = |package, prefix, text: &str, methods: fn(&Function<'_>) -> String| {
            let methods: String = functions.iter().map(methods).collect();
            Source::importing(package, &format!("{prefix}{topic}"), &text.replace("FUNCTIONS", &methods), &imports)
        };
        [class("io.tadpole", "ND", parts[1], eager), class("io.tadpole.autodiff", "SD", parts[2], deferred)]
    };
    TABLES.into_iter().flat_map(pair).collect()
}

fn functions(rows: &str) -> Vec<Function<'_>> {
    let (mut all, mut lines) = (Vec::new(), Vec::new());
    for line in rows.lines() {
        if let Some(text) = line.strip_prefix("/// ") {
            lines.push(text);
            continue;
        }
        let (head, body) = line.split_once(") = ").unwrap_or_else(|| panic!("this is no function: {line}"));
        let (name, parameters) = head.split_once('(').unwrap();
        let parameters: Vec<_> = parameters.split(", ").collect();
        let mut doc = std::mem::take(&mut lines).join(" ");
        // An abbreviation keeps its capitals.
        if !doc[1..].starts_with(char::is_uppercase) {
            doc[..1].make_ascii_lowercase();
        }
        let body = match body.strip_prefix(name) {
            Some(list) => Body::Passes(list.trim_matches(['(', ')']).split(", ").map(str::to_owned).collect()),
            None => Body::Runs(body.replace('@', "new Operation.").replace("(OP", &format!("(\"{name}\""))),
        };
        let without_bias = parameters.contains(&BIAS).then(|| Function {
            doc: format!("{}, with no bias.", doc.split('.').next().unwrap()),
            name,
            parameters: parameters.iter().copied().filter(|&it| it != BIAS).collect(),
            body: Body::Passes(
                parameters.iter().map(|&it| if it == BIAS { "null".into() } else { name_of(it) }).collect(),
            ),
        });
        if without_bias.is_some() {
            doc += " The bias may be null.";
        }
        all.push(Function { doc, name, parameters, body });
        all.extend(without_bias);
    }
    all
}

fn name_of(parameter: &str) -> String {
    parameter.rsplit(' ').next().unwrap().trim_end_matches('?').to_owned()
}

impl Function<'_> {
    fn declarations(&self, operand: &str) -> Vec<String> {
        let declaration = |&parameter: &&str| match parameter {
            BIAS => format!("@Nullable {operand} bias"),
            _ if parameter.contains(' ') => parameter.to_owned(),
            _ => format!("{operand} {parameter}"),
        };
        self.parameters.iter().map(declaration).collect()
    }

    fn operands(&self) -> String {
        let operands: Vec<_> = self.parameters.iter().copied().filter(|&it| !it.contains(' ') && it != BIAS).collect();
        let operands = operands.join(", ");
        if self.parameters.contains(&BIAS) { format!("Spatial.withBias(bias, {operands})") } else { operands }
    }
}

fn returning(called: &str, arguments: Vec<String>) -> String {
    Call(called.to_owned(), arguments).statement("    ", "return ")
}

fn eager(function: &Function<'_>) -> String {
    let Function { doc, name, body, .. } = function;
    let body = match body {
        Body::Runs(operation) => returning("run", vec![format!("\"{name}\""), operation.clone(), function.operands()]),
        Body::Passes(arguments) => returning(name, arguments.clone()),
    };
    method(&["Returns a new array of", doc], &format!("INDArray {name}"), &function.declarations("INDArray"), &body)
}

fn deferred(function: &Function<'_>) -> String {
    let Function { doc, name, parameters, body } = function;
    let after = |first: &str, rest: &[String]| [&[first.to_owned()], rest].concat();
    let body = match body {
        Body::Runs(operation) => returning(
            "graph.apply",
            after("name", &[format!("new Node(\"{name}\", {operation})"), function.operands()]),
        ),
        Body::Passes(arguments) => returning(name, after("name", arguments)),
    };
    let (head, declared) = (format!("SDVariable {name}"), function.declarations("SDVariable"));
    let passed: Vec<_> = parameters.iter().copied().map(name_of).collect();
    let doc = ["Returns a new variable of", doc.as_str(), "It is called `name`."];
    method(&doc[..2], &head, &declared, &returning(name, after("(String) null", &passed)))
        + &method(&doc, &head, &after("@Nullable String name", &declared), &body)
}
