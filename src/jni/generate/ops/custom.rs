//! The table of the ops that `DynamicCustomOp` knows by name.

use super::nd4j::{self, Argument, Entry};
use crate::jni::generate::java::Source;

const HEAD: &str = r#"/**
 * Runs ops by the names of ND4J's {@code DynamicCustomOp}, which is in the artifact tadpole-compat.
 * A number or a list of integers that is not among its kind's arguments is read from one more input.
 *
 * <table>
 *   <caption>The ops, and the arguments that each takes in order</caption>
 *   <tr><th>Names<th>Inputs<th>Integers<th>Floating-point<th>Booleans<th>Types
ROWS * </table>
 */
public final class NamedOps {
  private static final String NAMES =
LIST;

  private NamedOps() {}

  /** Returns a new list of the names, in lower case. */
  public static List<String> names() {
    return List.of(NAMES.split(" "));
  }

  /** Returns the first result of the op {@code name}, in any letter case, as a new array. */
  public static INDArray exec(
      String name, List<INDArray> inputs, long[] integers, double[] reals, boolean[] booleans) {
    return run("exec", name, inputs, integers, reals, booleans, List.of()).get(0);
  }

  /** Returns all results of the op {@code name}, in any letter case, as new arrays. */
  public static List<INDArray> execAll(
      String name,
      List<INDArray> inputs,
      long[] integers,
      double[] reals,
      boolean[] booleans,
      List<DataType> types) {
    return run("execAll", name, inputs, integers, reals, booleans, types);
  }

  private static List<INDArray> run(
      String method,
      String name,
      List<INDArray> inputs,
      long[] integers,
      double[] reals,
      boolean[] booleans,
      List<DataType> types) {
    String op = method + ": " + Bridge.required(method, name);
    NamedOp given = new NamedOp(op, inputs, integers, reals, booleans, types);
    return Caller.as(op, () -> given.fresh(run(name.toLowerCase(Locale.ROOT), op, given)));
  }

  /** Returns an array, or several. */
  private static Object run(String name, String op, NamedOp given) {
    switch (name) {
CASES      default -> throw new ND4JIllegalStateException(
          op + ": there is no such op. NamedOps.names() lists them.");
    }
  }
}
"#;

/// The statement that reads `parameter`.
fn read(parameter: &Argument) -> String {
    let Argument { name, default, .. } = parameter;
    let (java, asked) = (parameter.java(), default.clone().unwrap_or_else(|| format!("\"{name}\"")));
    let call = match (&*parameter.kind, default) {
        ("" | "INDArray", Some(_)) => "optionalInput()".to_owned(),
        ("" | "INDArray", None) => format!("input({asked})"),
        ("INDArray[]", _) => "inputs()".to_owned(),
        ("int[]", _) => "integers()".to_owned(),
        ("long[]", _) => "wholes()".to_owned(),
        ("double[]", _) => "reals()".to_owned(),
        ("char", _) => "order()".to_owned(),
        ("int", _) => format!("integer({asked})"),
        ("long", _) => format!("whole({asked})"),
        ("double", _) => format!("real({asked})"),
        ("boolean", _) => format!("truth({asked})"),
        ("flag", _) => format!("flag({asked})"),
        ("DataType" | "code", _) => format!("type({asked})"),
        (other, _) => format!("choice({other}.values(), {asked})"),
    };
    format!("        {java} {name} = given.{call};\n")
}

/// The row of the doc's table, and the case that runs the op.
fn texts(entry: &Entry) -> (String, String) {
    let shown = |it: &Argument| match &it.default {
        _ if it.kind.ends_with("[]") => format!("{}...", it.name),
        Some(_) => format!("[{}]", it.name),
        None => it.name.clone(),
    };
    let of = |list| entry.parameters.iter().filter(move |it| it.list() == list);
    let cells: String =
        (0..5).map(|list| format!("<td>{}", of(list).map(shown).collect::<Vec<_>>().join(", "))).collect();
    let reads: String = of(0).chain(entry.parameters.iter().filter(|it| it.list() != 0)).map(read).collect();
    (
        format!(" *   <tr><td>{}{cells}\n", entry.names.join(", ")),
        format!(
            "      case \"{}\" -> {{\n{reads}        given.end();\n        return {};\n      }}\n",
            entry.names.join("\", \"").to_lowercase(),
            entry.body
        ),
    )
}

pub(super) fn class(entries: &[Entry]) -> Source {
    let mut named: Vec<_> = entries.iter().filter(|entry| entry.kind == "custom").collect();
    named.sort_by_key(|entry| entry.names[0].to_lowercase());
    let mut names: Vec<_> = named.iter().flat_map(|entry| &entry.names).map(|name| name.to_lowercase()).collect();
    names.sort();
    let lines: Vec<_> = names.chunks(4).map(|line| line.join(" ")).collect();
    let list = format!("      \"{}\"", lines.join("\"\n          + \" "));
    let (rows, cases): (String, String) = named.into_iter().map(texts).unzip();
    let (body, imports) =
        (HEAD.replace("ROWS", &rows).replace("LIST", &list).replace("CASES", &cases), nd4j::imports());
    Source::importing("io.tadpole", "NamedOps", &body, &imports.iter().map(String::as_str).collect::<Vec<_>>())
}
