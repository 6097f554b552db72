//! Rust. The solution is the crate's root, so its inner attributes and private items all work.

use super::Runner;
use crate::{
    Error,
    identify::pattern,
    program::{Build, Workshop},
};

pub static RUNNER: Runner = Runner {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    comment: "//",
    tools: &[&["rustc"]],
    install_advice: "install Rust 1.85 or later (from https://rustup.rs)",
    has_heap_flag: false,
    build,
    locate_crash: None,
};

fn build(workshop: &Workshop) -> Result<Build, Error> {
    let source = pattern(r"\bfn(\s+)main\b").replace_all(workshop.source(), "fn${1}mai_");
    let entries = workshop.entries().collect::<Vec<_>>().join(" ");
    let glue = format!("mod fewest_harness; crate::fewest_entries!({entries});");
    workshop.write(
        "fewest_harness.rs",
        include_str!("../../harness/rust/fewest_harness.rs"),
    )?;
    workshop.write("solution.rs", &format!("{source}\n{glue}\n"))?;

    let compile = |edition| {
        workshop.compile(&format!(
            "rustc --edition {edition} --cap-lints allow -C opt-level=2 -C lto=off \
             -C debuginfo=line-tables-only -o program solution.rs"
        ))
    };
    // Online judges differ in their edition, and each has words that the other refuses.
    match compile(2024)? {
        Some(errors) if compile(2021)?.is_some() => Ok(Build::Failed(errors.replace(&glue, ""))),
        _ => Ok(Build::Ready(&["./program"])),
    }
}
