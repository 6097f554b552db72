//! The steps of Java.

use crate::instrument::steps::Stepping;

pub const PRINTER: [(&str, &str); 2] = [
    ("FewestSnapshot.java", include_str!("FewestSnapshot.java")),
    ("FewestTrace.java", include_str!("FewestTrace.java")),
];

pub const STEPPING: Stepping = Stepping {
    call: [
        "final int $1 = fewestEnter(); try {",
        "} finally { fewestLeave($1); }",
    ],
    step: ["if (fewestAt($1, $2)) {", "fewestSend(); }"],
    show: |_, expression| format!("fewestShow({expression});"),
    pass: "if (true) ",
    ..Stepping::USUAL
};
