//! JavaScript on Node. The file runs as a sloppy-mode script, as it does on online judges.

use super::Runner;
use crate::{
    Error,
    identify::pattern,
    program::{Build, Workshop},
};

pub static RUNNER: Runner = Runner {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs", "node"],
    comment: "//",
    tools: &[&["node"]],
    install_advice: "install Node.js 18 or later (apt install nodejs, or brew install node)",
    has_heap_flag: true,
    build,
    locate_crash: None,
};

fn build(workshop: &Workshop) -> Result<Build, Error> {
    workshop.write("solution.js", &as_script(workshop.source()))?;
    workshop.write(
        "harness.cjs",
        include_str!("../../harness/javascript/harness.cjs"),
    )?;
    workshop.write(
        "queues.cjs",
        include_str!("../../harness/javascript/queues.cjs"),
    )?;
    Ok(Build::Ready(&[
        "node",
        "--stack-size=60000",
        "--max-old-space-size=512",
        // `shift()` on a long queue is several times slower once the array has been promoted.
        "--min-semi-space-size=64",
        "--max-semi-space-size=64",
        "harness.cjs",
    ]))
}

/// Turns a module's `import` and `export` into what a script may say, on the same lines.
fn as_script(source: &str) -> String {
    let rewrites = [
        (r"(?m)^export default ((function|class) \w)", "$1"),
        (r"(?m)^export default ", "module.exports = "),
        (r"(?m)^export (\{[^}]*\})", "/* $1 */"),
        (r"(?m)^export ", ""),
        (
            r#"(?m)^import (?:\* as )?(\w+|\{[^}]*\}) from (['"].*['"])"#,
            "const $1 = require($2)",
        ),
    ];
    rewrites
        .iter()
        .fold(source.to_owned(), |source, (from, to)| {
            pattern(from).replace_all(&source, *to).into_owned()
        })
}
