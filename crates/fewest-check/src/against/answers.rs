//! What the right solution returns on the examples, and so the type of an answer.

use std::time::Duration;

use fewest_exercises::{Answer, infer::Draft};
use serde_json::Value;

use super::probe::{Right, blame, failed};
use crate::{Error, program::Outcome};

const EXAMPLE_TIME: Duration = Duration::from_secs(10);

pub fn settle(right: &mut Right, draft: &mut Draft) -> Result<Vec<Answer>, Error> {
    let signature = right.sketch(draft)?.signature;
    let path = right.path;
    let mut values = Vec::new();
    for (arguments, number) in draft.examples().into_iter().zip(1..) {
        let input = signature.input(arguments);
        let value = match right.program.call(&input, EXAMPLE_TIME)? {
            Outcome::Returned(Answer::Nothing(_), _) => Ok(false.into()),
            Outcome::Returned(Answer::Other(text), _)
                if ["None", "undefined"].contains(&&*text) =>
            {
                Ok(Value::Null)
            }
            Outcome::Returned(answer, _) => {
                serde_json::from_str(&answer.to_string()).map_err(|_| answer)
            }
            outcome => {
                return Err(failed(
                    path,
                    &right.program.failure(outcome, Some(&input), EXAMPLE_TIME)?,
                ));
            }
        };
        values.push(value.map_err(|answer| {
            let message = format!(
                "on example {number} it returns {}, which is no answer",
                answer.abridged()
            );
            blame(path, None, message)
        })?);
    }
    let returns = draft.answer_type(&Vec::from_iter(&values));
    let returns = returns.map_err(|message| blame(path, None, message))?;
    if std::mem::replace(&mut draft.returns, returns) != returns {
        *right = Right::build(right.job, path, right.file, draft)?;
    }
    for ((value, output), number) in values.iter().zip(&draft.outputs).zip(1..) {
        let Some(output) = output
            .as_ref()
            .filter(|output| !is_written_as(value, output))
        else {
            continue;
        };
        if in_order(value) != in_order(output) {
            let message = format!(
                "on example {number} it returns {:.200}, but the example's output is {:.200}\n\
                 help: correct one of them. If both are right, leave out the output, and use --save \
                 to get a folder for a checker",
                value.to_string(),
                output.to_string()
            );
            return Err(blame(path, None, message).into());
        }
        draft.tuning.any_order = true;
    }
    Ok(values
        .iter()
        .map(|value| Answer::parse(&value.to_string(), returns))
        .collect())
}

/// A page may leave the quotes off a string, and write a truth value as a number.
fn is_written_as(value: &Value, output: &Value) -> bool {
    match value {
        _ if value == output => true,
        Value::String(text) => text.parse::<Value>().is_ok_and(|read| read == *output),
        Value::Bool(truth) => *output == i64::from(*truth),
        _ => false,
    }
}

fn in_order(value: &Value) -> Value {
    let mut value = value.clone();
    if let Value::Array(items) = &mut value {
        items.sort_by_cached_key(Value::to_string);
    }
    value
}
