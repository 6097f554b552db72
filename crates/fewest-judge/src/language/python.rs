//! Python. The harness loads the file, and is also what reports a syntax error.

use super::Runner;
use crate::{
    Error,
    program::{Build, Workshop},
};

pub static RUNNER: Runner = Runner {
    name: "python",
    title: "Python",
    extensions: &["py", "python3"],
    comment: "#",
    tools: &[&["python3"]],
    install_advice: "install Python 3.9 or later (apt install python3, or brew install python)",
    has_heap_flag: false,
    build,
    locate_crash: None,
};

fn build(workshop: &Workshop) -> Result<Build, Error> {
    workshop.write("solution.py", workshop.source())?;
    workshop.write(
        "harness.py",
        include_str!("../../harness/python/harness.py"),
    )?;
    Ok(Build::Ready(&["python3", "-B", "-X", "utf8", "harness.py"]))
}
