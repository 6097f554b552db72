//! Cases with their answers, which stand in for the model in a pack.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Answer, Input, signature::Signature};

pub const FILE: &str = "cases.jsonl";

pub struct Stored(pub Vec<StoredCase>);

pub struct StoredCase {
    pub input: Input,
    pub answer: Answer,
    pub kind: Kind,
    pub shape: Option<String>,
}

/// Which of a suite's lists it is in.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Small,
    Timed,
    Large,
}

#[derive(Serialize, Deserialize)]
struct Line<I, A> {
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<String>,
    arguments: Vec<I>,
    answer: A,
}

impl Stored {
    /// The error has the number of the line at fault.
    pub fn read(text: &str, signature: &Signature) -> Result<Self, (usize, String)> {
        let case = |line: &str| {
            let line: Line<Value, Value> =
                serde_json::from_str(line).map_err(|error| error.to_string())?;
            let input = signature.listed(&line.arguments)?;
            signature.admit(&input)?;
            match Answer::parse(&line.answer.to_string(), signature.returns) {
                Answer::Other(text) => Err(format!("{text:.60} is no answer")),
                answer => Ok(StoredCase {
                    input,
                    answer,
                    kind: line.kind,
                    shape: line.shape,
                }),
            }
        };
        let lines = (1..).zip(text.lines());
        let cases = lines.map(|(number, line)| case(line).map_err(|cause| (number, cause)));
        let cases: Vec<_> = cases.collect::<Result<_, _>>()?;
        match cases.iter().any(|case| case.kind == Kind::Small) {
            true => Ok(Self(cases)),
            false => Err((1, "there are no small cases".to_owned())),
        }
    }

    pub fn write(&self) -> String {
        let line = |case: &StoredCase| {
            let line = Line {
                kind: case.kind,
                shape: case.shape.clone(),
                arguments: case.input.arguments(),
                answer: &case.answer,
            };
            serde_json::to_string(&line).expect("values are JSON") + "\n"
        };
        self.0.iter().map(line).collect()
    }

    pub fn answer(&self, input: &Input) -> Answer {
        let found = self.0.iter().find(|case| case.input == *input);
        found.map_or(Answer::Unknown, |case| case.answer.clone())
    }
}
