//! Tracing Java, with the JDK's debug interface (JDI) in a second virtual machine.

use std::ffi::OsStr;

use super::javac;
use crate::toolchain::{Compiled, Fault, Tracer, Workspace, command, install};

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
pub fn compile(dir: &dyn Workspace, neighbours: &[&OsStr]) -> Compiled {
    let Some(errors) = javac::compile(dir, "-g", &FILES, neighbours)? else {
        return Ok(None);
    };
    match javac::compile(dir, "", &[], neighbours)? {
        None => Err(Fault::MissingDebugger(errors)),
        own_errors => Ok(own_errors),
    }
}

/// Starts the tracer, for the harness to connect to the port that it prints. The other way round,
/// that port would let anyone on this machine run code in the harness.
fn launch(dir: &dyn Workspace) -> Result<Vec<String>, Fault> {
    let port = dir
        .start_companion(COMMAND, "listening on")?
        .map_err(Fault::MissingDebugger)?;
    let agent = format!("-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:{port}");
    let (_, java) = super::COMMAND.split_last().expect("it ends in a class");
    Ok(command(&[java, &[&agent, "fewest.FewestTraced"]]))
}
