//! Tracing C++, under gdb.

use crate::trace::{gdb, tracer::Tracer};

pub static TRACER: Tracer = Tracer {
    install_advice: gdb::INSTALL_ADVICE,
    launch: |dir| gdb::launch(dir, include_str!("tracer.py")),
};
