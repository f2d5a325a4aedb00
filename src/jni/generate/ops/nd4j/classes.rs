//! Writes the op objects that the tables list.

use super::{Argument, Constructor, Entry};
use crate::jni::generate::java::{self, Source};

const RESULTS: [&str; 3] = ["z", "z2", "z3"];

/// One constructor of a class of `entry`.
struct Made<'a> {
    entry: &'a Entry,
    constructor: &'a Constructor,
}

impl Made<'_> {
    fn takes(&self, name: &str) -> bool {
        self.constructor.arguments.iter().any(|it| it.name == name)
    }

    fn parameter(&self, name: &str) -> Option<&Argument> {
        self.entry.parameters.iter().find(|it| it.name == name)
    }

    /// The value that the constructor gives `name`, if it gives one.
    fn given(&self, name: &str) -> Option<String> {
        let set = self.constructor.values.iter().find(|it| it.0 == name).map(|it| it.1.clone());
        set.or_else(|| self.takes(name).then(|| name.to_owned()))
    }

    fn value(&self, name: &str) -> String {
        self.given(name).or_else(|| self.parameter(name)?.default.clone()).unwrap_or_else(|| match name {
            "y" | "z" => "null".to_owned(),
            "keepDims" => "false".to_owned(),
            "dimensions" => "new int[0]".to_owned(),
            _ => panic!("a constructor of {} has no value for {name}", self.entry.classes[0].0),
        })
    }

    /// The arguments that are no parameter, and that no value mentions.
    fn spare(&self) -> impl Iterator<Item = &Argument> {
        let words =
            || self.constructor.values.iter().flat_map(|it| it.1.split(|letter: char| !letter.is_alphanumeric()));
        let is_new = |it: &&Argument| !it.kind.is_empty() && self.parameter(&it.name).is_none();
        self.constructor.arguments.iter().filter(is_new).filter(move |it| words().all(|word| word != it.name))
    }

    fn declarations(&self) -> Vec<String> {
        let count = self.constructor.arguments.len();
        let declaration = |(at, it): (usize, &Argument)| {
            let parameter = self.parameter(&it.name).filter(|_| it.kind.is_empty());
            let may_be_null = parameter.is_some_and(|it| it.default.as_deref() == Some("null"));
            let java = match &*it.name {
                "outputs" => return "INDArray @Nullable [] outputs".to_owned(),
                "inputs" => "INDArray[]",
                name if RESULTS.contains(&name) && self.given("x").as_deref() != Some("z") => "@Nullable INDArray",
                _ => parameter.unwrap_or(it).java(),
            };
            let java =
                if at + 1 == count && !java.ends_with("[][]") { java.replace("[]", "...") } else { java.to_owned() };
            format!("{}{java} {}", if may_be_null { "@Nullable " } else { "" }, it.name)
        };
        self.constructor.arguments.iter().enumerate().map(declaration).collect()
    }

    fn doc(&self) -> String {
        let mut doc = match self.given("z").as_deref() {
            _ if self.takes("outputs") => "Writes to the `outputs`, if they are given.".to_owned(),
            None => "Gives a new array.".to_owned(),
            Some("z") => "Writes to `z`.".to_owned(),
            Some(operand) => format!("Overwrites `{operand}`."),
        };
        for Argument { name, default, .. } in &self.entry.parameters {
            if let (None, Some(default)) = (self.given(name), default.as_ref().filter(|it| *it != "null")) {
                doc += &format!(" `{name}` is `{default}`.");
            }
        }
        for it in self.spare().filter(|it| it.list() != 0 || self.entry.kind != "custom") {
            doc += &format!(" `{}` plays no part.", it.name);
        }
        doc
    }

    fn custom(&self) -> String {
        let mut lists: [Vec<&Argument>; 5] = Default::default();
        self.entry.parameters.iter().for_each(|it| lists[it.list()].push(it));
        let listed = |names: Vec<String>| {
            if names.is_empty() { "null".to_owned() } else { format!("present({})", names.join(", ")) }
        };
        let outputs =
            self.given("outputs").unwrap_or_else(|| listed(RESULTS.iter().filter_map(|it| self.given(it)).collect()));
        let inputs = self.given("inputs").unwrap_or_else(|| "new INDArray[0]".to_owned());
        let name = self.given("opName").unwrap_or_else(|| format!("\"{}\"", self.entry.names[0]));
        let mut code = format!("super({name}, {inputs}, {outputs});");
        for (number, list) in lists.iter().enumerate().skip(self.given("inputs").is_some().into()) {
            let count = list.iter().rposition(|it| self.given(&it.name).is_some()).map_or(0, |last| last + 1);
            for it in &list[..count] {
                let value = self.value(&it.name);
                let value = match (&*it.kind, number) {
                    (_, 0) if it.default.is_some() => format!("present({value})"),
                    ("flag", _) => format!("{value} ? 1 : 0"),
                    ("char", _) => format!("-{value}"),
                    ("code", _) => format!("{value}.toInt()"),
                    (kind, 1) if kind.starts_with(char::is_uppercase) => format!("{value}.ordinal()"),
                    _ => value,
                };
                code += &format!("\n    add{}Argument({value});", ["Input", "I", "T", "B", "D"][number]);
            }
        }
        self.spare()
            .filter(|it| it.list() == 0)
            .fold(code, |code, it| format!("{code}\n    addInputArgument({});", it.name))
    }

    /// The members that call this constructor of `class` through a builder.
    fn builder(&self, class: &str) -> String {
        let (mut fields, mut setters) = (String::new(), String::new());
        for (it, declared) in self.constructor.arguments.iter().zip(self.declarations()) {
            let (name, declared) = (&it.name, declared.replace("...", "[]"));
            fields += &format!("    private {declared};\n");
            setters += &format!(
                "\n    /** Sets {{@code {name}}}, and returns this builder. */\n    \
                 public {class}Builder {name}({declared}) {{\n      this.{name} = {name};\n      return this;\n    }}\n"
            );
        }
        let names: Vec<_> = self.constructor.arguments.iter().map(|it| &*it.name).collect();
        format!(
            "\n  /** Returns a new builder. */\n  public static {class}Builder builder() {{\n    \
             return new {class}Builder();\n  }}\n\n  /** Collects the arguments of an op. */\n  \
             public static final class {class}Builder {{\n{fields}\n    private {class}Builder() {{}}\n{setters}\n    \
             /** Returns a new op. */\n    public {class} build() {{\n      return new {class}({});\n    }}\n  }}\n",
            names.join(", ")
        )
    }

    /// `held` are the values that the parent keeps, and `handed` those that it hands back each time that the op runs.
    fn plain(&self, held: &[&str], handed: &[&str]) -> String {
        let own = |name: &str| format!("its{}{}", name[..1].to_uppercase(), &name[1..]);
        let passed = |it: &Argument| if handed.contains(&&*it.name) { own(&it.name) } else { self.value(&it.name) };
        let passed: Vec<_> = self.entry.parameters.iter().map(passed).collect();
        let held: Vec<_> = held.iter().map(|name| self.value(name)).collect();
        let handed: Vec<_> = handed.iter().map(|name| own(name)).collect();
        format!("super({},\n        ({}) -> of({}));", held.join(", "), handed.join(", "), passed.join(", "))
    }
}

pub(in super::super) fn of(entry: &Entry) -> Vec<Source> {
    let (parent, held, handed): (_, &[_], &[_]) = match &*entry.kind {
        "custom" => ("DynamicCustomOp", &[], &[]),
        "transform" => ("TransformOp", &["x", "y", "z"], &["x", "copy"]),
        "scalar" => ("ScalarOp", &["x", "z"], &["x", "copy"]),
        "reduction" => ("BaseReduceOp", &["x", "y", "z", "keepDims", "dimensions"], &["x", "keepDims", "dimensions"]),
        "broadcast" => ("BroadcastOp", &["x", "y", "z", "dimensions"], &["x", "y", "z", "dimensions"]),
        "random" => ("BaseRandomOp", &["x", "y", "z"], &["x", "random"]),
        other => panic!("{other} is no kind of op"),
    };
    let class = |(class, constructors): &(String, Vec<Constructor>)| {
        let text = |constructor: &Constructor| {
            let made = Made { entry, constructor };
            let (access, builder) =
                if constructor.has_builder { ("private", made.builder(class)) } else { ("public", String::new()) };
            let head = java::wrapped("  ", &format!("{access} {class}"), &made.declarations(), " {");
            let code = if held.is_empty() { made.custom() } else { made.plain(held, handed) };
            format!("{}{head}    {code}\n  }}\n{builder}", java::javadoc(&[&made.doc()], &[], "  "))
        };
        let mut members: Vec<_> = constructors.iter().map(text).collect();
        if !held.is_empty() {
            let parameters: Vec<_> = entry.parameters.iter().map(|it| format!("{} {}", it.java(), it.name)).collect();
            members.push(format!(
                "{}    return {};\n  }}\n",
                java::wrapped("  ", "private static INDArray of", &parameters, " {"),
                entry.body
            ));
        }
        let head = java::javadoc(&[&entry.doc], &[], "");
        source(class, &format!("{head}public class {class} extends {parent} {{\n{}}}\n", members.join("\n")))
    };
    entry.classes.iter().map(class).collect()
}

fn source(class: &str, body: &str) -> Source {
    let imports = super::imports();
    Source::importing("io.tadpole.compat", class, body, &imports.iter().map(String::as_str).collect::<Vec<_>>())
}
