//! TypeScript on Node. Its types are taken out, line for line, and are not checked. All else is
//! JavaScript's: the harness, the packages, the tracer and the edits of the search.

use include_dir::{Dir, include_dir};

use super::javascript::{self, spell};
use crate::{
    Error,
    exercise::Stub,
    language::Runner,
    locate::grammar::Grammar,
    program::{Build, BuildDir, Mode},
    source::pattern,
};

pub static RUNNER: Runner = Runner {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    stub,
    build,
    advise: |code, message| {
        message
            .contains("is not defined")
            .then(|| on_namespace(code))?
    },
    why_not_callable: |code, _| on_namespace(code),
    grammar: Some(&GRAMMAR),
    ..javascript::RUNNER
};

static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
    binders: &[
        ("variable_declarator", "name"),
        ("for_in_statement", "left"),
        ("required_parameter", "pattern"),
        ("optional_parameter", "pattern"),
        ("arrow_function", "parameter"),
    ],
    ..javascript::grammar::GRAMMAR
};

/// Sucrase, as the build script installed it. Empty without npm.
static PACKAGES: Dir = include_dir!("$OUT_DIR/typescript");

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

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    if PACKAGES.entries().is_empty() {
        return Err(Error::BrokenToolchain {
            language: dir.language(),
            message: "This copy of fewest was built without npm, so it cannot read TypeScript. \
                Build it again with npm on the PATH."
                .to_owned(),
        });
    }
    if mode != Mode::Unoptimised {
        dir.write("dialect.cjs", include_str!("dialect.cjs"))?;
        dir.write_all(&PACKAGES)?;
    }
    (javascript::RUNNER.build)(dir, mode)
}
