//! Rust. The solution is the crate's root, so its inner attributes and private items all work.

use fewest_exercises::text::pattern;
use regex_lite::Captures;

use crate::{
    needs::{Imports, Needs},
    source::without_comment_lines,
    toolchain::{Built, Fault, Mode, Toolchain, Workspace},
};

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &[&["rustc"]],
    needs: NEEDS,
    install_advice: "install Rust 1.85 or later (from https://rustup.rs)",
    has_heap_flag: false,
    optimises: true,
    unchecked_note: None,
    build,
    locate_crash: None,
};

const NEEDS: Needs = Needs {
    question: &["--print", "sysroot"],
    answer: r"(?m)^(?<installed>.+)",
    parts: &["lib/rustlib", "lib"],
    helpers: &["cc", "ld"],
    imports: Imports::of(&["rs"], r"\b(?:mod|path *=|include!)(?<file>[^;{\n]*)[;\n]"),
    ..Needs::NONE
};

fn build(dir: &dyn Workspace) -> Result<Built, Fault> {
    let entries = dir.entries().collect::<Vec<_>>().join(" ");
    let glue = format!(
        "mod fewest_harness; crate::fewest_entries!({}: {entries});",
        owner(dir)
    );
    dir.write("fewest_harness.rs", include_str!("fewest_harness.rs"))?;
    dir.write("solution.rs", format!("{}\n{glue}\n", as_crate_root(dir)))?;

    let options = match dir.mode() {
        Mode::Search => {
            dir.write("search.rs", include_str!("search.rs"))?;
            return build_instrumented(dir, "--cfg fewest_search --error-format short");
        }
        Mode::Traced => {
            dir.write("trace.rs", include_str!("trace.rs"))?;
            return build_instrumented(dir, "--cfg fewest_trace --cap-lints allow");
        }
        Mode::Optimised | Mode::Checked => "-C opt-level=2 -o program",
        Mode::Unoptimised => "-C debug-assertions=off -o program",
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
        Some(errors) if compile(2021)?.is_some() => Ok(Built::Failed(errors.replace(&glue, ""))),
        _ => Ok(Built::Ready(&["./program"])),
    }
}

fn build_instrumented(dir: &dyn Workspace, options: &str) -> Result<Built, Fault> {
    // Only the older edition lets this be a name.
    let edition = if pattern(r"\bgen\b").is_match(dir.code()) {
        2021
    } else {
        2024
    };
    let rustc = format!(
        "rustc --edition {edition} -A warnings -A arithmetic_overflow -A unconditional_panic \
         -A overflowing_literals -A static_mut_refs --cfg ONLINE_JUDGE {options} \
         -C debug-assertions=off -o program solution.rs"
    );
    // The lines of other files would be taken for the solution's.
    let foreign = pattern(r"(?m)^ *(?:-->|:::) (?:trace\.rs|/).*\n(?:[ \d]*\|.*\n|\.\.\.\n)*");
    let own = |errors: String| Built::Failed(foreign.replace_all(&errors, "").into_owned());
    Ok(dir
        .compile(&rustc, &[])?
        .map_or(Built::Ready(&["./program"]), own))
}

/// The type whose `impl` in this file has the entry point, or else one that has nothing, if the
/// file has it as a free function. A `Solution` that it imports comes last.
fn owner(dir: &dyn Workspace) -> String {
    let names = dir.entries().collect::<Vec<_>>().join("|");
    let code = without_comment_lines(dir.code());
    let within =
        format!(r"(?m)^impl (?:\w+::)*(\w+)\s*\{{(?:.*\n+[^}}\n])*?.*\bfn\s+(?:{names})\b");
    let owners: Vec<_> = pattern(&within)
        .captures_iter(&code)
        .map(|found| found[1].to_owned())
        .collect();
    let is_free = pattern(&format!(r"(?m)^(pub )?fn\s+({names})\b")).is_match(&code);
    match owners.first() {
        _ if owners.iter().any(|owner| owner == "Solution") => "Solution".to_owned(),
        _ if is_free => "()".to_owned(),
        Some(other) => other.clone(),
        None => "Solution".to_owned(),
    }
}

/// The source of a file that may have been one module of a larger crate, on the same lines.
fn as_crate_root(dir: &dyn Workspace) -> String {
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
        let file = files.iter().find(|file| dir.neighbour(file).is_some());
        match dir
            .order()
            .beside
            .as_ref()
            .zip(file)
            .map(|(folder, file)| folder.join(file))
        {
            Some(path) => format!("#[path = {:?}] {}", path.to_string_lossy(), &module[0]),
            None => module[0].to_owned(),
        }
    };
    pattern(r"(?m)^(pub(?:\(\w+\))? )?mod (\w+);")
        .replace_all(&source, locate)
        .into_owned()
}
