//! `np`, which is `Np` for Kotlin: every keyword is a named argument.

use super::method::{Method, groups};
use super::overloads::type_lists;
use crate::jni::generate::java::{HEADER, Source};

const HEAD: &str = "@file:Suppress(\"ClassName\")

package io.tadpole.kotlin

import io.tadpole.DataType
import io.tadpole.INDArray
import io.tadpole.complex.ComplexArray
import io.tadpole.numpy.*
";

fn kotlin_type(java: &str) -> String {
    match java.strip_suffix("[]") {
        Some(element) => format!("{}Array", kotlin_type(element)),
        None if java == "void" => "Unit".to_owned(),
        None => (java[..1].to_uppercase() + &java[1..]).replace("@Nullable ", ""),
    }
}

fn quoted(name: &str) -> String {
    if ["var", "val", "in", "is", "as", "fun", "when", "object"].contains(&name) {
        format!("`{name}`")
    } else {
        name.to_owned()
    }
}

fn functions(method: &Method, indent: &str, extended: &str, receiver: &str) -> String {
    let (required, optional) = method.parameters.split_at(method.required);
    let function = |types: Vec<String>| {
        let (mut declared, mut passed, mut keywords) = (Vec::new(), Vec::new(), String::new());
        for (at, (parameter, java)) in required.iter().zip(&types).enumerate() {
            let name = quoted(&parameter.name);
            let spreads =
                optional.is_empty() && at + 1 == required.len() && ["int[]", "long[]"].contains(&java.as_str());
            declared.push(if spreads {
                format!("vararg {name}: {}", kotlin_type(java.trim_end_matches("[]")))
            } else {
                format!("{name}: {}", kotlin_type(java))
            });
            passed.push(if spreads { format!("*{name}") } else { name });
        }
        for parameter in optional {
            let (name, types) = (quoted(&parameter.name), parameter.types());
            let several = parameter.name == "axis" && types == ["int[]"];
            let kotlin = if several {
                "Int".to_owned()
            } else if types.len() > 1 {
                "Any".to_owned()
            } else {
                kotlin_type(&types[0])
            };
            declared.push(format!("{name}: {kotlin}? = null"));
            keywords += &format!(".with(\"{}\", {name}{})", parameter.name, if several { " ?: axes" } else { "" });
        }
        declared.extend(keywords.contains("?: axes").then(|| "axes: IntArray? = null".to_owned()));
        passed.extend((!optional.is_empty()).then(|| format!("Keywords.NONE{keywords}")));
        let (name, result) = (quoted(&method.name), kotlin_type(&method.returned(&types)));
        format!(
            "\n{indent}/** {} */\n{indent}public fun {extended}{name}({}): {result} =\n{indent}    {receiver}.{name}({})\n",
            method.doc.trim().replace("/*", "/ *").replace("*/", "* /"),
            declared.join(", "),
            passed.join(", ")
        )
    };
    type_lists(required).into_iter().map(function).collect()
}

pub fn source() -> Source {
    let groups = groups();
    let of =
        |owner: &'static str| groups.iter().filter(move |group| group.owner == owner).flat_map(|group| &group.methods);
    let mut text = format!(
        "{HEADER}{HEAD}\n/** The functions of [Np], with named arguments: `np.std(a, axis = 0, ddof = 1)`. */\npublic object np {{"
    );
    text.extend(of("Np").map(|method| functions(method, "    ", "", "Np")));
    for (owner, field) in [("Linalg", "linalg"), ("Fft", "fft")] {
        text += &format!("\n    /** The functions of [Np.{field}]. */\n    public object {field} {{");
        text.extend(of(owner).map(|method| functions(method, "        ", "", &format!("Np.{field}"))));
        text += "    }\n";
    }
    text += "}\n";
    let with_options = of("Generator").filter(|method| method.required < method.parameters.len());
    text.extend(with_options.map(|method| functions(method, "", "Generator.", "this")));
    Source { path: "io/tadpole/kotlin/Np.kt".to_owned(), text }
}
