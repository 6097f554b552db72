//! Tracing Java, with the JDK's debug interface (JDI) in a second virtual machine.

use std::ffi::OsStr;

use crate::{Error, Language, language::Tracer, program::BuildDir};

pub static TRACER: Tracer = Tracer {
    install_advice: "install a whole JDK, which has the modules jdk.jdi and jdk.jdwp.agent \
        (apt install default-jdk, or brew install openjdk)",
    command,
};

const FILES: [(&str, &str); 4] = [
    ("FewestTraced.java", include_str!("FewestTraced.java")),
    ("FewestTracer.java", include_str!("FewestTracer.java")),
    ("FewestScope.java", include_str!("FewestScope.java")),
    ("FewestSnapshot.java", include_str!("FewestSnapshot.java")),
];

/// Starts the tracer, and then the harness, which connects to the port that the tracer prints. The
/// other way round, that port would let anyone on this machine run code in the harness.
const LAUNCH: &str = r#"
java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp . fewest.FewestTracer | {
    read -r port &&
        exec "$@" "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:$port" fewest.FewestTraced </dev/null
}"#;

/// Compiles the solution with its variables' names, and the tracer in the same run to save time.
pub fn compile(dir: &BuildDir, neighbours: &[&OsStr]) -> Result<Option<String>, Error> {
    for (name, text) in FILES {
        dir.write(name, text)?;
    }
    let files = FILES.map(|(name, _)| name).join(" ");
    let Some(errors) = dir.compile(&format!("{} -g {files}", super::COMPILE), neighbours)? else {
        return Ok(None);
    };
    match dir.compile(super::COMPILE, neighbours)? {
        None => Err(Language(&super::RUNNER).missing_debugger(&errors)),
        own_errors => Ok(own_errors),
    }
}

fn command(_: &BuildDir) -> Result<Vec<String>, Error> {
    let usual = &super::COMMAND[..super::COMMAND.len() - 1];
    let words = ["/bin/sh", "-c", LAUNCH, "fewest"].iter().chain(usual);
    Ok(words.copied().map(String::from).collect())
}
