//! TypeScript: its starters, and advice on its usual errors.

pub mod grammar;
pub mod toolchain;

use fewest_exercises::text::pattern;

use super::javascript::{self, spell};
use crate::dialect::{Dialect, Stub};

pub static DIALECT: Dialect = Dialect {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    stub,
    advise: |code, message| {
        message
            .contains("is not defined")
            .then(|| on_namespace(code))?
    },
    why_not_callable: |code, _| on_namespace(code),
    ..javascript::DIALECT
};

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{name}: {}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!("function {function}({parameters}): {returns} {{\n  return {value};\n}}\n")
}

fn on_namespace(code: &str) -> Option<String> {
    let advice = "A `namespace` is taken out with the types. Move its code to the top level.";
    let has_one = pattern(r"(?m)^\s*(export\s+)?namespace\s").is_match(code);
    has_one.then(|| advice.to_owned())
}
