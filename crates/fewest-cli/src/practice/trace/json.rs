//! A trace as lines of JSON.

use std::io::{self, Write};

use fewest_judge::{Ending, Exercise, Trace};
use serde_json::json;

pub fn write(out: &mut impl Write, exercise: &Exercise, trace: &Trace) -> io::Result<()> {
    for step in &trace.steps {
        writeln!(out, "{}", serde_json::to_string(step)?)?;
    }
    // A reader can count on one of three keys.
    let mut last = match &trace.ending {
        Ending::CompileError { message, line, .. } => {
            json!({ "crashed": { "message": message, "line": line }, "compiled": false })
        }
        ending => json!(ending),
    };
    last["input"] = json!(trace.input);
    last["expected"] = json!(trace.expected);
    last["passed"] = json!(trace.passed());
    last["departure"] = json!(trace.departure(exercise));
    last["printed"] = json!(trace.printed);
    last["notes"] = json!(trace.notes);
    writeln!(out, "{last}")
}
