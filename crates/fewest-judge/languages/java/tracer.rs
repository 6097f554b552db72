//! Tracing Java, with the JDK's debug interface (JDI) in a second virtual machine.

use std::ffi::OsStr;

use super::javac;
use crate::{
    Error,
    language::install,
    program::BuildDir,
    trace::tracer::{Launch, Tracer},
};

pub static TRACER: Tracer = Tracer {
    install_advice: install!(
        "a whole JDK, which has the modules jdk.jdi and jdk.jdwp.agent",
        linux: "apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install Microsoft.OpenJDK.21"
    ),
    launch,
};

const FILES: [(&str, &str); 4] = [
    ("FewestTraced.java", include_str!("FewestTraced.java")),
    ("FewestTracer.java", include_str!("FewestTracer.java")),
    ("FewestScope.java", include_str!("FewestScope.java")),
    ("FewestSnapshot.java", include_str!("FewestSnapshot.java")),
];

const COMMAND: &str =
    "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp . fewest.FewestTracer";

/// Compiles the solution with its variables' names, and the tracer.
pub fn compile(dir: &BuildDir, neighbours: &[&OsStr]) -> Result<Option<String>, Error> {
    let Some(errors) = javac::compile(dir, "-g", &FILES, neighbours)? else {
        return Ok(None);
    };
    match javac::compile(dir, "", &[], neighbours)? {
        None => Err(dir.language().missing_debugger(&errors)),
        own_errors => Ok(own_errors),
    }
}

/// Starts the tracer, for the harness to connect to the port that it prints. The other way round,
/// that port would let anyone on this machine run code in the harness.
fn launch(dir: &BuildDir) -> Result<Launch, Error> {
    let (tracer, port) = dir
        .start_companion(COMMAND, "listening on")?
        .map_err(|said| dir.language().missing_debugger(&said))?;
    let agent = format!("-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:{port}");
    let (_, java) = super::COMMAND.split_last().expect("it ends in a class");
    Ok(Launch {
        companion: Some(tracer),
        ..Launch::of(&[java, &[&agent, "fewest.FewestTraced"]].concat())
    })
}
