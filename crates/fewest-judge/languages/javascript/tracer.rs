//! Tracing JavaScript, with Node's inspector.

use crate::{Error, language::Tracer, program::BuildDir};

pub static TRACER: Tracer = Tracer {
    install_advice: super::INSTALL_ADVICE,
    command,
};

fn command(dir: &BuildDir) -> Result<Vec<String>, Error> {
    dir.write("tracer.cjs", include_str!("tracer.cjs"))?;
    dir.write("trace-sampler.cjs", include_str!("trace-sampler.cjs"))?;
    dir.write("trace-scopes.cjs", include_str!("trace-scopes.cjs"))?;
    dir.write("trace-values.cjs", include_str!("trace-values.cjs"))?;
    let words = super::COMMAND.iter();
    Ok(words
        .map(|word| word.replace("harness.cjs", "tracer.cjs"))
        .collect())
}
