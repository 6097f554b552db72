//! The steps of C.

use crate::{instrument::steps::Stepping, languages::c_family::show};

pub const STEPPING: Stepping = Stepping {
    call: [
        "__attribute__((cleanup(fewest_leave))) fewest_call $1 = fewest_enter();",
        "",
    ],
    step: ["if (fewest_at($1, $2)) {", "fewest_send(); }"],
    show: |name, expression| show(name, expression, true),
    ..Stepping::USUAL
};
