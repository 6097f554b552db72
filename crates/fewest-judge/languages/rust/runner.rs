//! Rust. The solution is the crate's root, so its inner attributes and private items all work.

mod grammar;
mod tracer;

use regex_lite::Captures;

use crate::{
    Error, Type,
    exercise::Stub,
    language::{Case, Runner},
    program::{Build, BuildDir, Mode},
    source::pattern,
    trace::gdb,
};

pub static RUNNER: Runner = Runner {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    comment: "//",
    tools: &[&["rustc"]],
    install_advice: "install Rust 1.85 or later (from https://rustup.rs)",
    has_heap_flag: false,
    optimises: true,
    cases: &[Case::Snake, Case::Camel],
    keywords: "abstract as async await become box break const continue crate do dyn else enum \
        extern false final fn for gen if impl in let loop macro match mod move mut override priv \
        pub ref return self static struct super trait true try type typeof unsafe unsized use \
        virtual where while yield",
    stub,
    build,
    advise,
    why_not_callable,
    locate_crash: None,
    grammar: Some(&grammar::GRAMMAR),
    tracer: gdb::where_it_works(&tracer::TRACER),
};

/// The type, and a value of it.
fn spell(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::Int => ("i32", "0"),
        Type::Bool => ("bool", "false"),
        Type::String => ("String", "String::new()"),
        Type::Ints => ("Vec<i32>", "Vec::new()"),
        Type::Strings => ("Vec<String>", "Vec::new()"),
        Type::Grid => ("Vec<Vec<i32>>", "Vec::new()"),
    }
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{name}: {}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "impl Solution {{\n    pub fn {function}({parameters}) -> {returns} {{\n        {value}\n    }}\n}}\n"
    )
}

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    let entries = dir.entries().collect::<Vec<_>>().join(" ");
    let glue = format!("mod fewest_harness; crate::fewest_entries!({entries});");
    dir.write("fewest_harness.rs", include_str!("fewest_harness.rs"))?;
    dir.write("solution.rs", format!("{}\n{glue}\n", as_crate_root(dir)))?;

    let (options, command): (_, &[_]) = match mode {
        Mode::Search => return build_for_search(dir),
        Mode::Optimised => ("-C opt-level=2 -o program", &["./program"]),
        Mode::Unoptimised => ("-C debug-assertions=off -o unoptimised", &["./unoptimised"]),
        Mode::Traced => (
            "-C debug-assertions=off -C debuginfo=2 -o traced",
            &["./traced"],
        ),
    };
    let compile = |edition| {
        let rustc = format!(
            "rustc --edition {edition} --cap-lints allow --cfg ONLINE_JUDGE -C lto=off \
             -C debuginfo=line-tables-only {options} solution.rs"
        );
        dir.compile(&rustc, &[])
    };
    // Online judges differ in their edition, and each has words that the other refuses.
    match compile(2024)? {
        Some(errors) if compile(2021)?.is_some() => Ok(Build::Failed(errors.replace(&glue, ""))),
        _ => Ok(Build::Ready(command)),
    }
}

fn build_for_search(dir: &BuildDir) -> Result<Build, Error> {
    dir.write("search.rs", include_str!("search.rs"))?;
    // Only the older edition lets this be a name.
    let edition = if pattern(r"\bgen\b").is_match(dir.code()) {
        2021
    } else {
        2024
    };
    let rustc = format!(
        "rustc --edition {edition} -A warnings -A arithmetic_overflow -A unconditional_panic \
         -A overflowing_literals -A static_mut_refs --cfg ONLINE_JUDGE --cfg fewest_search \
         -C debug-assertions=off --error-format short -o program solution.rs"
    );
    Ok(dir
        .compile(&rustc, &[])?
        .map_or(Build::Ready(&["./program"]), Build::Failed))
}

/// The source of a file that may have been one module of a larger crate, on the same lines.
fn as_crate_root(dir: &BuildDir) -> String {
    let source = pattern(r"\bfn(\s+)main\b").replace_all(dir.code(), "fn${1}mai_");
    let from_outside =
        r"(?m)^(pub )?use (super|crate)(::\*|(::\w+)*::(Solution|\{ *Solution,? *\}));";
    let source = pattern(from_outside).replace_all(&source, "");
    let source = pattern(r"(?m)^impl (super|crate)(::\w+)*::Solution\b")
        .replace_all(&source, "impl Solution");
    let locate = |module: &Captures| {
        let files = [
            format!("{}.rs", &module[2]),
            format!("{}/mod.rs", &module[2]),
        ];
        let mut paths = files
            .iter()
            .filter_map(|file| Some(dir.beside()?.join(file)));
        match paths.find(|path| path.is_file()) {
            Some(path) => format!("#[path = {:?}] {}", path.to_string_lossy(), &module[0]),
            None => module[0].to_owned(),
        }
    };
    pattern(r"(?m)^(pub(?:\(\w+\))? )?mod (\w+);")
        .replace_all(&source, locate)
        .into_owned()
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
