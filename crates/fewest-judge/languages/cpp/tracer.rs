//! Tracing C++, under gdb.

use crate::{Language, language::Tracer, trace::gdb};

pub static TRACER: Tracer = Tracer {
    install_advice: gdb::INSTALL_ADVICE,
    command: |dir| gdb::command(dir, Language(&super::RUNNER), include_str!("tracer.py")),
};
