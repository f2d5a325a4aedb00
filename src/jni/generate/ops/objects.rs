//! ND4J's op objects: a class for each name, whose constructors follow one of a few patterns.

use super::offer::{Family, Offer};
use crate::catalog::names::{Gives, Name, Place, Second};
use crate::jni::generate::java::{self, Source};

const X: &str = "INDArray x";
const Y: &str = "INDArray y";
const Z: &str = "@Nullable INDArray z";
const KEEP: &str = "boolean keepDims";
const AXES: &str = "int... dimensions";
const OVERWRITES: &str = "Overwrites `x`.";
const WRITES: &str = "Writes to `z`.";
const NEW: &str = "Gives a new array.";
const KEPT: &str = "The reduced axes stay, with size 1, if `keepDims` is set.";

/// A constructor: its doc, its parameters and its statements.
fn made(doc: &str, parameters: &[&str], body: &str) -> String {
    let parameters: Vec<_> = parameters.iter().filter(|it| !it.is_empty()).map(|&it| it.to_owned()).collect();
    let head = java::wrapped("  ", "public SELF", &parameters, " {");
    format!("{}{head}    {}\n  }}\n", java::javadoc(&[doc], &[], "  "), body.replace('\n', "\n    "))
}

pub(super) fn class(offer: &Offer) -> Option<Source> {
    let name = offer.name;
    let mut class = name.called.map_or_else(|| offer.row.to_owned() + offer.suffix(), str::to_owned);
    let custom = || offer.sibling(|other| other.place == Place::Custom).expect("a custom name").method();
    let (parent, constructors) = match (name.place, offer.family) {
        (Place::Object, Family::Unary) => ("TransformOp", transform(offer)),
        (Place::Object, Family::Binary) if name.second == Second::Number => ("ScalarOp", with_number(offer)),
        (Place::Object, Family::Binary) => ("ScalarOp", with_parameter(offer)),
        (Place::Object, Family::Reduce) => ("BaseReduceOp", reduction(offer)),
        (Place::OldObject, Family::Reduce) => {
            let body = format!("super(x, null, false, dimensions, (in, keep, axes) -> {}(in, axes));", instance(offer));
            ("BaseReduceOp", vec![made(NEW, &[X, AXES], &body)])
        }
        (Place::BroadcastObject, Family::Binary) => {
            class = format!("Broadcast{class}Op");
            let doc =
                "Writes to `z`. The axes of `y` are the `dimensions` of `x`, and it is repeated along the others.";
            let body = format!("super(x, y, z, dimensions, Broadcast::{});", offer.stem());
            ("BroadcastOp", vec![made(doc, &[X, Y, "INDArray z", AXES], &body)])
        }
        (Place::CustomObject, _) => ("DynamicCustomOp", by_name(offer, &custom())),
        (Place::Object | Place::OldObject | Place::BroadcastObject, _) => panic!("{class} follows no pattern"),
        _ => return None,
    };
    let (phrase, rest) = offer.description();
    let mut head = java::javadoc(&[&format!("Computes {phrase}. {rest}")], &[], "");
    if name.place == Place::OldObject {
        let text = head.trim_start_matches("/**").trim_end_matches("*/\n").trim().trim_start_matches("* ");
        head = format!(
            "/**\n * {text}\n *\n * @deprecated ND4J dropped it; use {{@code {}}}\n */\n@Deprecated\n",
            instance(offer)
        );
    }
    let constructors = constructors.join("\n").replace("SELF", &class);
    Some(super::source(
        "io.tadpole.compat",
        &class,
        &format!("{head}public class {class} extends {parent} {{\n{constructors}}}\n"),
    ))
}

/// Whether another name takes the same kind of arguments as the object's, and gives the same.
fn serves(object: &Name, other: &Name, family: Family) -> bool {
    let takes_number = matches!(other.second, Second::Number | Second::Real | Second::Whole);
    other.gives == object.gives && (family != Family::Binary || takes_number)
}

/// The op's method in a namespace.
fn instance(offer: &Offer) -> String {
    let found =
        [(Place::Base, "base"), (Place::Math, "math"), (Place::Nn, "nn")].into_iter().find_map(|(place, getter)| {
            let other = offer.sibling(|other| other.place == place && serves(&offer.name, other, offer.family))?;
            Some(format!("Nd4j.{getter}().{}", other.method()))
        });
    found.unwrap_or_else(|| panic!("{} has no eager method for its object to call", offer.row))
}

/// The op's method in `Transforms`, which can work in place.
fn in_transforms(offer: &Offer, second: &str) -> Option<String> {
    let wanted = |other: &Name| matches!(other.place, Place::Transforms(_)) && serves(&offer.name, other, offer.family);
    offer.sibling(wanted).map(|other| format!("Transforms.{}(in{second}, copy)", other.method()))
}

fn on_each(call: &str) -> String {
    format!("super(x, z, (in, copy) -> {call});")
}

fn transform(offer: &Offer) -> Vec<String> {
    let call = in_transforms(offer, "").unwrap_or_else(|| match offer.name.gives {
        Gives::Value => format!("{}(in)", instance(offer)),
        _ => format!("Derivatives.{}(in, Nd4j.scalar(in.dataType(), 1))", offer.stem()),
    });
    vec![made(OVERWRITES, &[X], "this(x, x);"), made(WRITES, &[X, Z], &on_each(&call))]
}

fn with_number(offer: &Offer) -> Vec<String> {
    let own = || format!("copy ? in.{0}(value) : in.{0}i(value)", offer.stem());
    let call = in_transforms(offer, ", value.doubleValue()").unwrap_or_else(own);
    let doc = "Writes to `z`. The second operand is `value`: as in ND4J, the array `y` plays no part.";
    vec![
        made("Overwrites `x`. The second operand is `value`.", &[X, "Number value"], "this(x, null, x, value);"),
        made(doc, &[X, "@Nullable INDArray y", Z, "Number value"], &on_each(&call)),
    ]
}

fn with_parameter(offer: &Offer) -> Vec<String> {
    let name = &offer.own_values()[1];
    let call = in_transforms(offer, &format!(", {name}")).unwrap_or_else(|| format!("{}(in, {name})", instance(offer)));
    let usual = offer.name.default.into_iter().flat_map(|value| {
        let note = format!("`{name}` is {value}.");
        let writes = made(&format!("{WRITES} {note}"), &[X, Z], &format!("this(x, z, {value});"));
        [made(&format!("{OVERWRITES} {note}"), &[X], "this(x, x);"), writes]
    });
    let given = format!("double {name}");
    let overwrites = made(OVERWRITES, &[X, &given], &format!("this(x, x, {name});"));
    usual.chain([overwrites, made(WRITES, &[X, Z, &given], &on_each(&call))]).collect()
}

fn reduction(offer: &Offer) -> Vec<String> {
    let (flag, bias) = if offer.name.bias_flag { ("boolean biasCorrected", " biasCorrected,") } else { ("", "") };
    let corrected = made("Gives a new array, corrected for bias.", &[X, AXES], "this(x, true, dimensions);");
    let function = format!("(in, keep, axes) -> {}(in,{bias} keep, axes)", instance(offer));
    let others = [
        made(NEW, &[X, flag, AXES], &format!("this(x, (INDArray) null,{bias} false, dimensions);")),
        made(&format!("{NEW} {KEPT}"), &[X, flag, KEEP, AXES], &format!("this(x, null,{bias} keepDims, dimensions);")),
        made(WRITES, &[X, Z, flag, AXES], &format!("this(x, z,{bias} false, dimensions);")),
        made(
            &format!("{WRITES} {KEPT}"),
            &[X, Z, flag, KEEP, AXES],
            &format!("super(x, z, keepDims, dimensions,\n    {function});"),
        ),
    ];
    let unread = "`y` plays no part.";
    let spare = "@Nullable INDArray y";
    let reordered = [
        made(
            &format!("{NEW} {KEPT}"),
            &[X, "int[] dimensions", KEEP],
            "this(x, (INDArray) null, keepDims, dimensions);",
        ),
        made(&format!("{WRITES} {unread}"), &[X, spare, Z, AXES], "this(x, z, false, dimensions);"),
        made(&format!("{WRITES} {KEPT} {unread}"), &[X, spare, Z, KEEP, AXES], "this(x, z, keepDims, dimensions);"),
    ];
    let (first, last) = if offer.name.bias_flag { (Some(corrected), &[][..]) } else { (None, &reordered[..]) };
    first.into_iter().chain(others).chain(last.iter().cloned()).collect()
}

fn by_name(offer: &Offer, custom: &str) -> Vec<String> {
    match (offer.family, &offer.declared[..]) {
        (Family::Binary, _) => vec![
            made(NEW, &[X, Y], "this(x, y, null);"),
            made(WRITES, &[X, Y, Z], "this(new INDArray[] {x, y}, z == null ? null : new INDArray[] {z});"),
            made(
                "Takes two inputs, and writes to the one output if it is given.",
                &["INDArray[] inputs", "INDArray @Nullable [] outputs"],
                &format!("super(\"{custom}\", inputs, outputs);"),
            ),
        ],
        (Family::Reduce, _) => vec![
            made("Looks at all elements, counted in c order.", &[X], "this(x, false, new int[0]);"),
            made(
                &format!("{NEW} {KEPT}"),
                &[X, KEEP, "int[] dimensions"],
                &format!("super(\"{custom}\", x, null, dimensions);\naddBArgument(keepDims);"),
            ),
            made(
                &format!("Writes to the one output if it is given. {KEPT}"),
                &["INDArray[] inputs", "INDArray @Nullable [] outputs", KEEP, AXES],
                &format!("super(\"{custom}\", inputs, outputs);\naddIArgument(dimensions);\naddBArgument(keepDims);"),
            ),
            made(
                &format!("{NEW} {KEPT}"),
                &["INDArray[] inputs", KEEP, AXES],
                "this(inputs, null, keepDims, dimensions);",
            ),
            made(
                "Looks at all elements.",
                &["INDArray[] inputs", "INDArray @Nullable [] outputs"],
                "this(inputs, outputs, false);",
            ),
            made("Looks at all elements.", &["INDArray[] inputs"], "this(inputs, false);"),
        ],
        (Family::Other, [_, axis]) if axis.java == "int" => {
            let (name, usual, given) = (&axis.name, axis.default.unwrap_or("0"), format!("int {}", axis.name));
            vec![
                made(&format!("{OVERWRITES} `{name}` is {usual}."), &[X], "this(x, x);"),
                made(NEW, &[X, &given], &format!("this(x, null, {name});")),
                made(&format!("{WRITES} `{name}` is {usual}."), &[X, Z], &format!("this(x, z, {usual});")),
                made(WRITES, &[X, Z, &given], &format!("super(\"{custom}\", x, z, {name});")),
            ]
        }
        _ => panic!("{} follows no pattern of a custom op's object", offer.row),
    }
}
