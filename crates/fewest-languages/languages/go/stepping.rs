//! The steps of Go.

use crate::instrument::steps::Stepping;

pub const STEPPING: Stepping = Stepping {
    call: ["$1 := fewestEnter(); defer fewestLeave($1);", ""],
    step: ["if fewestAt($1, $2) {", "fewestSend() }"],
    show: |_, expression| format!("fewestShow({expression})"),
    starts_unset: |_| false,
    ..Stepping::USUAL
};
