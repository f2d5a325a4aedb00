//! The classes whose methods are the ops' names: the eager namespaces, and SameDiff's.

use super::offer::{Call, Family, Offer, Parameter, declarations};
use crate::catalog::names::{Dup, Place};
use crate::jni::generate::java::{self, Source};

/// What a class's methods take and give.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Static,
    Instance,
    /// They add to the graph that this expression gives.
    Graph(&'static str),
    /// They add to the graph of `this`, which is the first operand.
    Variable,
}

struct Class {
    takes: fn(&Offer) -> bool,
    style: Style,
    doc: &'static str,
    head: &'static str,
    /// The fields and constructors.
    members: &'static str,
}

macro_rules! classes {
    ($($(#[doc = $doc:literal])+ $place:pat, $family:pat => $style:expr, $head:literal, $members:literal;)*) => {
        const CLASSES: &[Class] = &[$(Class {
            takes: |offer| matches!((offer.name.place, offer.family), ($place, $family)),
            style: $style,
            doc: concat!($($doc),+),
            head: $head,
            members: $members,
        }),*];
    };
}

classes! {
    /// Functions of pairs of elements, with broadcasting, and logic. Call these through `Transforms`; this class only groups them.
    Place::Transforms("Pairwise"), _ => Style::Static,
        "abstract sealed class PairwiseTransforms extends DistanceTransforms permits ActivationTransforms", "SELF() {}";
    /// The activation functions of neural networks, and their derivatives. `NDNN` has more. Call these through
    /// `Transforms`; this class only groups them.
    Place::Transforms("Activation"), _ => Style::Static,
        "abstract sealed class ActivationTransforms extends PairwiseTransforms permits TrigonometricTransforms", "SELF() {}";
    /// Circular and hyperbolic functions of each element, in radians. Call these through `Transforms`; this class only groups them.
    Place::Transforms("Trigonometric"), _ => Style::Static,
        "abstract sealed class TrigonometricTransforms extends ActivationTransforms permits ElementaryTransforms", "SELF() {}";
    /// Powers, logarithms, rounding and special functions of each element. Those with fractional results give the default
    /// floating-point type for integers, and refuse to overwrite them. Call these through `Transforms`; this class only groups them.
    Place::Transforms("Elementary"), _ => Style::Static,
        "abstract sealed class ElementaryTransforms extends TrigonometricTransforms permits AxisTransforms", "SELF() {}";
    /// Element-wise functions, with broadcasting. A `double` operand that is a whole number leaves an integer array its
    /// type. Call these through `NDMath`; this class only groups them.
    Place::Math, Family::Unary | Family::Binary | Family::Other => Style::Instance,
        "abstract sealed class MathFunctions permits MathStatistics", "SELF() {}";
    /// Reductions along axes, or along all if none is given, with the types of `Reductions`. Call these through `NDMath`;
    /// this class only groups them.
    Place::Math, Family::Reduce => Style::Instance,
        "abstract sealed class MathReductions extends MathStatistics permits NDMath", "SELF() {}";
    /// The activation functions. Call these through `NDNN`; this class only groups them.
    Place::Nn, _ => Style::Instance, "abstract sealed class NNActivations permits NDNN", "SELF() {}";
    /// Comparisons, reductions and conversions. A reduction with no dimensions runs over all. Call these through `NDBase`;
    /// this class only groups them.
    Place::Base, _ => Style::Instance, "abstract sealed class BaseFunctions extends BaseSelections permits NDBase", "SELF() {}";
    /// The bits of integers, with broadcasting. See `Nd4j.bitwise()`.
    Place::Bitwise, _ => Style::Instance, "final class NDBitwise", "public SELF() {}";
    /// The bits of a graph's integers, with broadcasting. See `SameDiff.bitwise()`.
    Place::SdBitwise, _ => Style::Graph("graph"),
        "final class SDBitwise", "private final SameDiff graph;\n\nSELF(SameDiff graph) {\n  this.graph = graph;\n}";
    /// The linear algebra of a graph, on matrices or stacks of them. See `SameDiff.linalg()`.
    Place::SdLinalg, _ => Style::Graph("graph"),
        "final class SDLinalg", "private final SameDiff graph;\n\nSELF(SameDiff graph) {\n  this.graph = graph;\n}";
    /// The random numbers of a graph, which are drawn afresh in each run. See `SameDiff.random()`.
    Place::SdRandom, _ => Style::Graph("graph"),
        "final class SDRandom", "private final SameDiff graph;\n\nSELF(SameDiff graph) {\n  this.graph = graph;\n}";
    /// Losses, with weights that may be null. Call these through `NDLoss`; this class only groups them.
    Place::Loss, _ => Style::Instance, "abstract sealed class LossFormulas permits NDLoss", "SELF() {}";
    /// The losses of a graph. Call these through `SDLoss`; this class only groups them.
    Place::SdLoss, _ => Style::Graph("this"), "abstract sealed class SDLossFormulas permits SDLoss",
        "SELF() {}\n\nabstract SDVariable apply(@Nullable String name, Node node, SDVariable... operands);";
    /// The backward steps of the activation functions, for programs that work out their gradients by hand. `gradient`
    /// is the loss's gradient for the function's result, and each method returns that for `x`. A graph uses the same formulas.
    Place::Derivatives, _ => Style::Static, "final class Derivatives", "private SELF() {}";
    /// The mathematical functions of a graph. Those of elements broadcast. See `SameDiff.math()`.
    Place::SdMath, _ => Style::Graph("graph"), "final class SDMath extends SDSearches", "SELF(SameDiff graph) {\n  super(graph);\n}";
    /// The activation functions of a graph. Call these through `SDNN`; this class only groups them.
    Place::SdNn, _ => Style::Graph("graph"),
        "abstract sealed class SDActivations permits SDNN", "final SameDiff graph;\n\nSELF(SameDiff graph) {\n  this.graph = graph;\n}";
    /// The shape ops, products and reductions of a `SameDiff`. In a reduction, no dimensions means all of them.
    Place::SdBase, _ => Style::Graph("graph()"),
        "abstract sealed class SDBaseOps extends SDCompositions permits SDCreation", "SELF() {}";
    /// The arithmetic, comparisons and shape ops of an `SDVariable`. Operands broadcast as dense arrays do.
    Place::Variable, Family::Unary | Family::Binary | Family::Other => Style::Variable,
        "abstract sealed class SDArithmetic extends SDShorthands permits SDReductions", "SELF() {}";
    /// The reductions of an `SDVariable`. No dimensions means all of them.
    Place::Variable, Family::Reduce => Style::Variable,
        "abstract sealed class SDReductions extends SDArithmetic permits SDVariable", "SELF() {}";
}

pub(super) fn classes(offers: &[Offer]) -> Vec<Source> {
    let source = |class: &Class| {
        let name = class.head.split(' ').skip_while(|&word| word != "class").nth(1).unwrap();
        let members = class.members.replace("SELF", name);
        let members: String = members.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect();
        let mut own: Vec<_> = offers.iter().filter(|offer| (class.takes)(offer)).collect();
        own.sort_by_key(|offer| offer.method().to_lowercase());
        let methods: String = own.iter().map(|offer| methods(offer, class.style)).collect();
        let head = class.head.replace(" permits", "\n    permits");
        let body = format!("{}public {head} {{\n{members}{methods}}}\n", java::javadoc(&[class.doc], &[], ""));
        let is_graph = name.starts_with("SD") || name == "Derivatives";
        super::source(if is_graph { "io.tadpole.autodiff" } else { "io.tadpole" }, name, &body)
    };
    CLASSES.iter().map(source).collect()
}

/// One overload: its parameters, the value of each parameter of the longest one, and what to add to its doc.
struct Overload {
    parameters: Vec<Parameter>,
    values: Vec<String>,
    note: String,
}

/// The longest overload, after the one without the parameters that have defaults. Neither has the fixed ones.
fn overloads(offer: &Offer) -> Vec<Overload> {
    let (declared, fixed) = (offer.own_values(), offer.name.fixing);
    assert!(fixed.iter().all(|(name, _)| declared.iter().any(|it| it == name)), "{}: {fixed:?}", offer.row);
    let value_of = |name: &str| fixed.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
    let offered = offer.parameters().into_iter().filter(|it| value_of(&it.name).is_none()).collect();
    let with_fixed = |overload: Overload| {
        let mut values = overload.values.into_iter();
        Overload {
            values: declared.iter().filter_map(|name| value_of(name).or_else(|| values.next())).collect(),
            ..overload
        }
    };
    overloads_of(offer, offered).into_iter().map(with_fixed).collect()
}

fn overloads_of(offer: &Offer, all: Vec<Parameter>) -> Vec<Overload> {
    if let Some(taken) = offer.name.taking {
        return vec![chosen(offer, &all, taken)];
    }
    let keeps = all.iter().any(|parameter| parameter.name == "keepDims");
    let note = if keeps { "The axes stay, with size 1, if `keepDims` is set." } else { "" };
    let longest = Overload {
        parameters: all.clone(),
        values: all.iter().map(|it| it.name.clone()).collect(),
        note: note.to_owned(),
    };
    let (optional, parameters): (Vec<_>, Vec<_>) = all.iter().cloned().partition(|it| it.default.is_some());
    if optional.is_empty() {
        return vec![longest];
    }
    let values = all.iter().map(|it| it.default.map_or(it.name.clone(), str::to_owned)).collect();
    let settings = optional.iter().filter(|_| !keeps).map(|it| format!("`{}` is {}.", it.name, it.default.unwrap()));
    vec![Overload { parameters, values, note: settings.collect::<Vec<_>>().join(" ") }, longest]
}

fn chosen(offer: &Offer, all: &[Parameter], taken: &[&str]) -> Overload {
    let missing = |name: &str| panic!("{}: {name} is not declared, or is left out and has no default", offer.row);
    let find = |&name: &&str| all.iter().find(|it| it.name == name).cloned().unwrap_or_else(|| missing(name));
    let value = |it: &Parameter| match it.default {
        _ if taken.contains(&&*it.name) => it.name.clone(),
        Some(default) => default.to_owned(),
        None if it.is_optional => "null".to_owned(),
        None => missing(&it.name).name,
    };
    let left_out = all.iter().filter(|it| !taken.contains(&&*it.name));
    let note: Vec<_> = left_out.map(|it| format!("`{}` is {}.", it.name, value(it))).collect();
    Overload {
        parameters: taken.iter().map(find).collect(),
        values: all.iter().map(value).collect(),
        note: note.join(" "),
    }
}

pub(super) fn method(doc: &[&str], head: &str, parameters: &[String], body: &str) -> String {
    let doc = doc.iter().map(|sentence| sentence.trim()).filter(|sentence| !sentence.is_empty());
    let doc = java::javadoc(&[&doc.collect::<Vec<_>>().join(" ")], &[], "  ");
    format!("\n{doc}{}{body}  }}\n", java::wrapped("  ", &format!("public {head}"), parameters, " {"))
}

fn methods(offer: &Offer, style: Style) -> String {
    let each = |(at, overload): (usize, &Overload)| match style {
        Style::Static | Style::Instance => eager(offer, overload, style, at == 0),
        Style::Graph(_) | Style::Variable => deferred(offer, overload, style),
    };
    overloads(offer).iter().enumerate().map(each).collect()
}

fn eager(offer: &Offer, Overload { parameters, values, note }: &Overload, style: Style, shortest: bool) -> String {
    let (name, (phrase, rest)) = (offer.method(), offer.description());
    let (op, declared) = (format!("\"{name}\""), declarations(parameters, "INDArray"));
    let (brackets, article) = if offer.has_several_results { ("[]", "new arrays") } else { ("", "a new array") };
    let head = format!("{}INDArray{brackets} {name}", if style == Style::Static { "static " } else { "" });
    let kind = if phrase.starts_with("whether") { "BOOL array" } else { "array" };
    let new = offer.eager(&op, values, false).statement("    ", "return ");
    let plain = method(
        &[&format!("Returns {} of {phrase}.", article.replace("array", kind)), &rest, note],
        &head,
        &declared,
        &new,
    );
    if !matches!(offer.name.place, Place::Transforms(_)) || !shortest {
        return plain;
    }
    let (x, passed) = (&values[0], parameters.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", "));
    let unless_dup = |rest: String| format!("    if (dup) {{\n      return {name}({passed});\n    }}\n{rest}");
    let (doc, body) = match offer.name.dup {
        Dup::Absent => return plain,
        Dup::Ignored => (format!("Returns the same new {kind} whatever `dup` is, as ND4J does."), new),
        Dup::Untouched => (
            format!("Returns a copy of `{x}` if `dup` is set, else `{x}`."),
            unless_dup(format!("    return Bridge.required({op}, {x});\n")),
        ),
        Dup::Overwrites => (
            format!("Returns {phrase}: in a new array if `dup` is set, else in `{x}`. {note}"),
            unless_dup(offer.eager(&op, values, true).statement("    ", "return ")),
        ),
    };
    plain + &method(&[&doc], &head, &[declared, vec!["boolean dup".to_owned()]].concat(), &body)
}

fn deferred(offer: &Offer, overload: &Overload, style: Style) -> String {
    let (name, (phrase, rest)) = (offer.method(), offer.description());
    let (brackets, article, apply) =
        if offer.has_several_results { ("[]", "new variables", "applyAll") } else { ("", "a new variable", "apply") };
    let (op, head) = (format!("\"{name}\""), format!("SDVariable{brackets} {name}"));
    // The graph keeps the op's parameters, and the caller may go on to change its arrays.
    let kept = |(value, parameter): (&String, Parameter)| match parameter.is_array() && !parameter.is_operand() {
        true => format!("Node.copy({op}, {value})"),
        false => value.clone(),
    };
    let mut values: Vec<_> = overload.values.iter().zip(offer.parameters()).map(kept).collect();
    let (mut parameters, mut own) = (&overload.parameters[..], String::new());
    let graph = if let Style::Graph(graph) = style {
        graph
    } else {
        let first = format!("`{}`", parameters[0].name);
        if phrase.contains(&first) || offer.family == Family::Binary {
            own = format!("This variable is {first}.");
        }
        (values[0], parameters) = ("self()".to_owned(), &parameters[1..]);
        "self().graph"
    };
    let declared = declarations(parameters, "SDVariable");
    let passed = ["null".to_owned()].into_iter().chain(parameters.iter().map(|it| it.name.clone()));
    let mut unnamed = Call(name.clone(), passed.collect());
    unnamed.1[0] = format!("(String{brackets}) null");
    let (operation, operands) = offer.operation(&values);
    let node = offer.name.node.map_or(String::new(), |node| format!(".called(\"{node}\")"));
    let arguments = ["name".to_owned(), format!("new Node({op}, {operation}){node}")];
    let apply = Call(format!("{graph}.{apply}"), arguments.into_iter().chain(operands).collect());
    let doc = format!("Returns {article} of {phrase}.");
    let (declared_name, called) = match offer.has_several_results {
        true => ("String @Nullable [] name", "`name` has a name for each."),
        false => ("@Nullable String name", "It is called `name`."),
    };
    let named = [vec![declared_name.to_owned()], declared.clone()].concat();
    method(&[&doc, &own, &rest, &overload.note], &head, &declared, &unnamed.statement("    ", "return "))
        + &method(&[&doc, &own, &rest, &overload.note, called], &head, &named, &apply.statement("    ", "return "))
}
