//! Rust: its starters, and advice on its usual errors.

pub mod grammar;
pub mod stepping;
pub mod toolchain;

use fewest_exercises::{Type, text::pattern};

use crate::dialect::{Case, Dialect, Stub};

pub static DIALECT: Dialect = Dialect {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    comment: "//",
    cases: &[Case::Snake, Case::Camel],
    keywords: "abstract as async await become box break const continue crate do dyn else enum \
        extern false final fn for gen if impl in let loop macro match mod move mut override priv \
        pub ref return self static struct super trait true try type typeof unsafe unsized use \
        virtual where while yield",
    tidy: str::to_owned,
    stub,
    first_error: r"(?m)^error\S*: (.*)",
    advise,
    why_not_callable,
};

/// The type, and a value of it.
fn spell(kind: Type) -> (String, String) {
    let (name, value) = match kind {
        Type::Int => ("i32", "0"),
        Type::Long => ("i64", "0"),
        Type::Bool => ("bool", "false"),
        Type::Char => ("char", "' '"),
        Type::String => ("String", "String::new()"),
        Type::List(&item) => return (format!("Vec<{}>", spell(item).0), "Vec::new()".to_owned()),
    };
    (name.to_owned(), value.to_owned())
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{name}: {}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "impl Solution {{\n    pub fn {function}({parameters}) -> {returns} {{\n        {value}\n    }}\n}}\n"
    )
}

fn advise(_: &str, message: &str) -> Option<String> {
    let unknown = r"(?:unlinked|undeclared|missing|find) crate (?:or module |for )?`([a-z]\w*)`";
    let name = pattern(unknown).captures(message)?.get(1)?.as_str();
    Some(format!(
        "If `{name}` is a crate, it is missing here: the judge compiles one file with the standard \
         library alone, and reads no Cargo.toml."
    ))
}

fn why_not_callable(code: &str, name: &str) -> Option<String> {
    let method = pattern(&format!(r"fn\s+{name}\s*\(\s*&?\s*(mut\s+)?self\b"));
    method
        .is_match(code)
        .then(|| format!("`{name}` takes `self`, and the judge calls it without one."))
}
