//! Java. The harness finds the entry point by reflection, in whichever class has it.

use super::Runner;
use crate::{
    Error,
    identify::pattern,
    program::{Build, Workshop},
};

pub static RUNNER: Runner = Runner {
    name: "java",
    title: "Java",
    extensions: &["java"],
    comment: "//",
    tools: &[&["java"], &["javac"]],
    install_advice: "install a JDK, 11 or later (apt install default-jdk, or brew install openjdk)",
    has_heap_flag: true,
    build,
    locate_crash: None,
};

const IMPLICIT_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

fn build(workshop: &Workshop) -> Result<Build, Error> {
    // Without its package and `public`, a class of any name can live in solution.java.
    let source = pattern(r"(?m)^([ \t]*)package\s+[\w.]+\s*;").replace(workshop.source(), "$1");
    let public = r"\bpublic(\s+((final|abstract|sealed)\s+)*(class|interface|enum|record)\s)";
    let source = pattern(public).replace_all(&source, "      $1");
    workshop.write("solution.java", &format!("{IMPLICIT_IMPORTS}{source}"))?;
    workshop.write(
        "FewestHarness.java",
        include_str!("../../harness/java/FewestHarness.java"),
    )?;
    workshop.write("Pair.java", include_str!("../../harness/java/Pair.java"))?;

    // With no source path, javac would take Pair.java for a class of the unnamed package.
    let compile = "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -proc:none -nowarn -Xmaxerrs 3 -cp . -d . \
        -sourcepath none solution.java FewestHarness.java Pair.java";
    if let Some(errors) = workshop.compile(compile)? {
        return Ok(Build::Failed(errors.replace(IMPLICIT_IMPORTS, "")));
    }
    Ok(Build::Ready(&[
        "java",
        "-Xmx512m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        "-cp",
        ".",
        "fewest.FewestHarness",
    ]))
}
