//! Tracing JavaScript, with Node's inspector.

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
    dir.write("tracer.cjs", include_str!("tracer.cjs"))?;
    dir.write("trace-sampler.cjs", include_str!("trace-sampler.cjs"))?;
    dir.write("trace-scopes.cjs", include_str!("trace-scopes.cjs"))?;
    dir.write("trace-values.cjs", include_str!("trace-values.cjs"))?;
    let (_, node) = super::COMMAND.split_last().expect("it ends in a script");
    Ok(Launch::of(&[node, &["tracer.cjs"]].concat()))
}
