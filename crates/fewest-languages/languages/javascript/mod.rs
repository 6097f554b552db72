//! JavaScript: its starters, and advice on its usual errors.

pub mod grammar;
pub mod stepping;
pub mod toolchain;

use fewest_exercises::Type;

use crate::dialect::{Case, Dialect, Stub};

pub const DIALECT: Dialect = Dialect {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs", "node"],
    comment: "//",
    cases: Case::USUAL,
    keywords: "arguments await break case catch class const continue debugger default delete do \
        else enum export extends false finally for function if import in instanceof let new null \
        return super switch this throw true try typeof var void while with yield",
    tidy: str::to_owned,
    stub,
    first_error: r"(?m)^(\w*Error: .*)",
    advise: |_, _| None,
    why_not_callable: |_, _| None,
};

/// The type, and a value of it.
pub fn spell(kind: Type) -> (String, String) {
    let (name, value) = match kind {
        Type::Int | Type::Long => ("number", "0"),
        Type::Bool => ("boolean", "false"),
        Type::Char => ("string", "\" \""),
        Type::String => ("string", "\"\""),
        Type::List(&item) => return (format!("{}[]", spell(item).0), "[]".to_owned()),
    };
    (name.to_owned(), value.to_owned())
}

fn stub(stub: &Stub) -> String {
    // Online judges' comments have a type for a character, though the language has none.
    let named = |kind: Type| match kind.rank() == kind.depth() {
        true => spell(kind).0.replace("string", "character"),
        false => spell(kind).0,
    };
    let tag = |(name, kind): &(String, Type)| format!(" * @param {{{}}} {name}\n", named(*kind));
    let tags: String = stub.parameters.iter().map(tag).collect();
    let parameters = stub.list(|name, _| name.to_owned());
    let (function, returns, value) = (&stub.function, named(stub.returns), spell(stub.returns).1);
    format!(
        "/**\n{tags} * @return {{{returns}}}\n */\nfunction {function}({parameters}) {{\n  return {value};\n}}\n"
    )
}
