//! The steps of C#.

use crate::instrument::steps::Stepping;

pub const STEPPING: Stepping = Stepping {
    call: ["using var $1 = FewestEnter();", ""],
    step: ["if (FewestAt($1, $2)) {", "FewestSend(); }"],
    show: |_, expression| format!("FewestShow({expression});"),
    ..Stepping::USUAL
};
