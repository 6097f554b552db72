//! Java: its starters, and advice on its usual errors.

pub mod grammar;
pub mod stepping;
pub mod toolchain;

use fewest_exercises::Type;

use crate::dialect::{Case, Dialect, Stub, array_of};

pub static DIALECT: Dialect = Dialect {
    name: "java",
    title: "Java",
    extensions: &["java"],
    comment: "//",
    cases: Case::USUAL,
    keywords: "abstract assert boolean break byte case catch char class const continue default do \
        double else enum extends false final finally float for goto if implements import \
        instanceof int interface long native new null package private protected public return \
        short static strictfp super switch synchronized this throw throws transient true try void \
        volatile while",
    tidy: str::to_owned,
    stub,
    first_error: r"error: (.*)",
    advise: |_, _| None,
    why_not_callable: |_, _| None,
};

/// The type, and a value of it.
fn spell(kind: Type) -> (String, String) {
    let (name, value) = match kind {
        Type::Int => ("int", "0"),
        Type::Long => ("long", "0"),
        Type::Bool => ("boolean", "false"),
        Type::Char => ("char", "' '"),
        Type::String => ("String", "\"\""),
        Type::List(&Type::STRINGS) => ("List<List<String>>", "new ArrayList<>()"),
        Type::List(&item) => return array_of(&spell(item).0),
    };
    (name.to_owned(), value.to_owned())
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{} {name}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "class Solution {{\n    public {returns} {function}({parameters}) {{\n        return {value};\n    }}\n}}\n"
    )
}
