//! Go: its starters, and advice on its usual errors.

pub mod grammar;
pub mod stepping;
pub mod toolchain;

use fewest_exercises::{Type, text::pattern};

use crate::dialect::{Case, Dialect, Stub};

pub static DIALECT: Dialect = Dialect {
    name: "go",
    title: "Go",
    extensions: &["go", "golang"],
    comment: "//",
    cases: &[Case::Camel, Case::Snake, Case::Pascal],
    keywords: "break case chan const continue default defer else fallthrough for func go goto if \
        import init interface main map package range return select struct switch type var",
    tidy: str::to_owned,
    stub,
    first_error: r":\d+:\d+: (.*)",
    advise,
    why_not_callable: |_, name| {
        Some(format!(
            "`{name}` has to be a plain function, and not a method."
        ))
    },
};

/// The type, and a value of it.
fn spell(kind: Type) -> (String, String) {
    let (name, value) = match kind {
        Type::Int => ("int", "0"),
        Type::Long => ("int64", "0"),
        Type::Bool => ("bool", "false"),
        Type::Char => ("byte", "' '"),
        Type::String => ("string", "\"\""),
        Type::List(&item) => return (format!("[]{}", spell(item).0), "nil".to_owned()),
    };
    (name.to_owned(), value.to_owned())
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{name} {}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!("func {function}({parameters}) {returns} {{\n\treturn {value}\n}}\n")
}

fn advise(_: &str, message: &str) -> Option<String> {
    let advice = if pattern(r"undefined: (min|max)\b|package (slices|maps|cmp) ").is_match(message)
    {
        "That came with Go 1.21. Install a later Go, or write it yourself."
    } else if message.contains("no required module provides") {
        "Only Go's standard library is here."
    } else {
        return None;
    };
    Some(advice.to_owned())
}
