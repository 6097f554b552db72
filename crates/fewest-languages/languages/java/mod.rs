//! Java: its starters, and advice on its usual errors.

pub mod grammar;
pub mod toolchain;

use fewest_exercises::Type;

use crate::dialect::{Case, Dialect, Stub};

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
fn spell(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::Int => ("int", "0"),
        Type::Bool => ("boolean", "false"),
        Type::String => ("String", "\"\""),
        Type::Ints => ("int[]", "new int[0]"),
        Type::Strings => ("String[]", "new String[0]"),
        Type::Grid => ("int[][]", "new int[0][]"),
    }
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{} {name}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "class Solution {{\n    public {returns} {function}({parameters}) {{\n        return {value};\n    }}\n}}\n"
    )
}
