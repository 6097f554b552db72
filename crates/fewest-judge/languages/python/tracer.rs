//! Tracing Python, with `sys.settrace`.

use crate::{
    Error,
    program::BuildDir,
    trace::tracer::{Launch, Tracer},
};

pub static TRACER: Tracer = Tracer {
    install_advice: super::INSTALL_ADVICE,
    launch,
};

fn launch(dir: &BuildDir) -> Result<Launch, Error> {
    dir.write("tracing/harness.py", include_str!("harness.py"))?;
    dir.write(
        "tracing/fewest_generators.py",
        include_str!("fewest_generators.py"),
    )?;
    dir.write("tracing/tracer.py", include_str!("tracer.py"))?;
    dir.write("tracing/trace_values.py", include_str!("trace_values.py"))?;
    let command = ["python3", "-B", "-X", "utf8", "tracing/tracer.py"];
    Ok(Launch::of(&command))
}
