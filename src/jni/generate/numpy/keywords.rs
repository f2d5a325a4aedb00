//! A method for each keyword that some function takes: a static one to begin with, and one to go on with.

use super::method::Method;
use std::collections::BTreeSet;

const KEYWORD: &str = "/**
 * Begins the keyword arguments of a function of {@link Np}: {@code Np.std(a, 0,
 * ddof(1).keepdims())}. Import these statically.
 */
public final class Keyword {
  private Keyword() {}
";

const KEYWORDS: &str = "/**
 * The keyword arguments of a function of {@link Np}, which refuses any that it does not take. Begin
 * with a method of {@link Keyword}. A value never changes: each method returns a new one.
 */
public final class Keywords extends KeywordValues {
  /** No keyword at all. */
  public static final Keywords NONE = new Keywords(null, \"\", \"\");

  Keywords(@Nullable Keywords earlier, String name, Object value) {
    super(earlier, name, value);
  }
";

pub fn classes(methods: &[&Method]) -> [(&'static str, String); 2] {
    let optional = methods.iter().flat_map(|method| &method.parameters[method.required..]);
    let mut forms = BTreeSet::new();
    for (name, java) in optional.flat_map(|it| it.types().into_iter().map(|java| (it.name.as_str(), java))) {
        let value = if java.ends_with("[]") {
            format!("Bridge.required(\"{name}\", value).clone()")
        } else {
            "value".to_owned()
        };
        let value =
            if java.starts_with(char::is_uppercase) { format!("Bridge.required(\"{name}\", value)") } else { value };
        forms.extend((java == "boolean").then(|| (name, String::new(), "true".to_owned())));
        forms.insert((name, format!("{} value", java.replace("[]", "...")), value));
    }
    let [mut first, mut further] = [KEYWORD, KEYWORDS].map(str::to_owned);
    for (name, declared, value) in forms {
        let (said, passed) = if declared.is_empty() { ("true", "") } else { ("value", "value") };
        first += &format!(
            "\n  /** Returns new keywords with {{@code {name}={said}}}. */\n  public static Keywords {name}({declared}) {{\n    \
             return Keywords.NONE.{name}({passed});\n  }}\n"
        );
        further += &format!(
            "\n  /** Returns a copy with {{@code {name}={said}}}. */\n  public Keywords {name}({declared}) {{\n    \
             return with(\"{name}\", {value});\n  }}\n"
        );
    }
    [("Keyword", first + "}\n"), ("Keywords", further + "}\n")]
}
