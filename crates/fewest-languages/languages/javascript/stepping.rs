//! The steps of JavaScript and TypeScript.

use crate::instrument::steps::Stepping;

pub const STEPPING: Stepping = Stepping {
    call: [
        ";const $1 = fewestTrace.enter(); try {",
        "} finally { fewestTrace.leave($1); }",
    ],
    step: ["if (fewestTrace.at($1, $2)) {", "fewestTrace.send(); }"],
    // It throws if its declaration has not run yet.
    show: |_, it| format!("try {{ fewestTrace.show({it}); }} catch {{ fewestTrace.show(); }}"),
    starts_unset: |_| false,
    is_dynamic: true,
    ..Stepping::USUAL
};
