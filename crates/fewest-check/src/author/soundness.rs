//! Faults of an exercise that do not stop a check, and that `verify` looks for.

use fewest_exercises::{Answer, Definition, Type, definition::MANIFEST, suite::Case};

use super::Oracle;
use crate::Error;

/// Each claim, and the error that refutes it.
pub fn claims(
    exercise: &Definition,
    cases: &[&Case],
    oracle: &Oracle,
) -> Vec<(&'static str, Result<(), Error>)> {
    let unless = |fault: Option<String>| match fault {
        Some(message) => Err(exercise.blame(MANIFEST, None, message).into()),
        None => Ok(()),
    };
    let unreached = exercise.signature.unreachable_limit();
    let mut claims = vec![("the limits can be reached", unless(unreached))];
    if exercise.signature.returns == Type::Int {
        let overflow = overflow(cases);
        claims.push(("the answers fit their type", unless(overflow)));
    }
    if oracle.has_checker() {
        let mut cases = cases.iter();
        let tried = cases.try_for_each(|case| oracle.try_checker(&case.input, &case.answer));
        claims.push(("the checker accepts the model's answers", tried));
    }
    claims
}

fn overflow(cases: &[&Case]) -> Option<String> {
    let overflows = |answer: &Answer| answer.as_argument(Type::Int).is_none();
    let case = cases.iter().find(|case| overflows(&case.answer))?;
    Some(format!(
        "on {:.200} the answer is {}, which no `int` holds in most languages; write returns = \"long\"",
        case.input.typed(),
        case.answer
    ))
}
