//! The table of the ops that `DynamicCustomOp` knows by name.

use super::offer::{Call, Family, Offer};
use crate::catalog::names::Place;
use crate::jni::generate::java::{self, Source};

const HEAD: &str = r#"/**
 * Runs ops by the names of ND4J's {@code DynamicCustomOp}, which is in the artifact tadpole-compat.
 *
 * <table>
 *   <caption>The ops, and the arguments that each takes in order</caption>
 *   <tr><th>Name<th>Inputs<th>Integers<th>Floating-point<th>Booleans
ROWS * </table>
 */
public final class NamedOps {
  private static final Map<String, NamedOp> OPS = new TreeMap<>();

  private NamedOps() {}

  /** Returns a new list of the names, in lower case. */
  public static List<String> names() {
    return List.copyOf(OPS.keySet());
  }

  /** Returns the result of the op {@code name}, in any letter case, as a new array. */
  public static INDArray exec(
      String name, List<INDArray> inputs, long[] integers, double[] reals, boolean[] booleans) {
    return NamedOp.find(OPS, name).run("exec: " + name, inputs, integers, reals, booleans);
  }
"#;

/// The row of the doc's table, and the statement that enters the op.
fn entry(offer: &Offer) -> (String, String) {
    // The names of the inputs, integers, reals and booleans so far, and whether the last of each takes any number.
    let mut lists: [(Vec<String>, bool); 4] = Default::default();
    let mut values = Vec::new();
    for parameter in offer.parameters() {
        let (list, reader, usual) = match parameter.java.trim_end_matches("[]") {
            _ if parameter.is_operand() => (0, "input", None),
            "int" => (1, "integer", Some("0".to_owned())),
            "double" => (2, "real", offer.name.default.map(|value| value.to_string())),
            "boolean" => (3, "flag", Some("false".to_owned())),
            other => panic!("{}: a custom op has no arguments of the type {other}", offer.row),
        };
        let (names, several) = &mut lists[list];
        let default =
            parameter.default.map(str::to_owned).or(usual).map_or(String::new(), |value| format!(", {value}"));
        *several = parameter.is_array();
        values.push(if *several {
            format!("given.{reader}s()")
        } else {
            format!("given.{reader}({}{default})", names.len())
        });
        names.push(parameter.name + if *several { "..." } else { "" });
    }
    let name = offer.method();
    let cells: String = lists.iter().map(|(names, _)| format!("<td>{}", names.join(", "))).collect();
    let [inputs, integers] =
        [0, 1].map(|at| if lists[at].1 { "NamedOp.SEVERAL".to_owned() } else { lists[at].0.len().to_string() });
    let call = if offer.family == Family::Other {
        let (operation, operands) = offer.operation(&values);
        Call("given.evaluate".to_owned(), [operation].into_iter().chain(operands).collect())
    } else {
        offer.eager("given.op()", &values, false)
    };
    let function = java::wrapped("        ", &format!("given -> {}", call.0), &call.1, "));");
    (
        format!(" *   <tr><td>{name}{cells}\n"),
        format!("    OPS.put(\"{name}\", new NamedOp({inputs}, {integers},\n{function}"),
    )
}

pub(super) fn class(offers: &[Offer]) -> Source {
    let mut named: Vec<_> = offers.iter().filter(|offer| offer.name.place == Place::Custom).collect();
    named.sort_by_key(|offer| offer.method());
    let (rows, entries): (String, String) = named.into_iter().map(entry).unzip();
    super::source(
        "io.tadpole",
        "NamedOps",
        &format!("{}\n  static {{\n{entries}  }}\n}}\n", HEAD.replace("ROWS", &rows)),
    )
}
