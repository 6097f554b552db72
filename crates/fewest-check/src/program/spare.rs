//! What to give a function that takes one parameter more than its exercise has.

use fewest_exercises::{Input, text::pattern};

use crate::protocol::Spare;

#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    Nothing,
    Length,
    Zero,
    LastIndex,
}

impl Filling {
    /// The likeliest first. A parameter that is named as a length gets no other, or an index that
    /// goes one too far would be mended by the judge.
    pub fn choices(spare: Spare, code: &str, function: &str) -> &'static [Self] {
        let length = r"\b(?i:n|len|\w*length|\w*size)\b|[a-z]Len\b|_len\b";
        let header = format!(
            r"\b{function}\b[\s=:]*(function\s*)?\([^()]*,[^(),=:]*({length})\s*([:,)=]|int\b)"
        );
        match spare {
            _ if pattern(&header).is_match(code) => &[Self::Length],
            Spare::Optional => &[Self::Nothing, Self::Length, Self::Zero, Self::LastIndex],
            Spare::Required => &[Self::Length, Self::Zero, Self::LastIndex],
        }
    }

    pub fn word(self, input: &Input) -> i32 {
        let length = input.len() as i32;
        match self {
            Self::Nothing => i32::MIN,
            Self::Length => length,
            Self::Zero => 0,
            Self::LastIndex => length - 1,
        }
    }

    /// For a report, where the examples had to choose it.
    pub fn note(self, function: &str) -> Option<String> {
        let given = match self {
            Self::Nothing => return None,
            Self::Length => "the length",
            Self::Zero => "0",
            Self::LastIndex => "the last index",
        };
        Some(format!(
            "`{function}` has a second parameter, which the exercise has not. It was given {given}, which suits the examples best."
        ))
    }
}
