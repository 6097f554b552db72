//! Known mistakes, as small wrong solvers whose answers a solution's can be compared with.

use crate::{Answer, Input};

/// The one mistake that any exercise can have. It shows in a replay, not in the answers.
pub const KEPT_STATE: &str = "state-between-calls";

pub struct Mistake {
    pub name: &'static str,
    /// Completes "Likely mistake: ...". It has to stay true beside a second mistake.
    pub explanation: &'static str,
    /// How many ways of making the mistake `predict` knows.
    pub variants: usize,
    pub predict: fn(&Question) -> Prediction,
}

/// What would this mistake return here?
pub struct Question<'a> {
    pub input: &'a Input,
    /// Here and in a prediction, false is 0 and true is 1.
    pub expected: i64,
    pub variant: usize,
    /// The right answer and the solution's on its shrunk failure, for mistakes that depend on
    /// a constant of the learner's choosing.
    pub failure: (i64, Option<&'a Answer>),
    /// The name and variant of this mistake, and of any that is made together with it. Then
    /// `expected` is what that one alone returns.
    pub made: &'a [(&'static str, usize)],
}

impl Question<'_> {
    /// The variant in which a mistake is made, if it is. Mistakes that each change one part of the
    /// same search share a solver that asks this, so that it can make two at once.
    pub fn variant_of(&self, name: &str) -> Option<usize> {
        Some(self.made.iter().find(|made| made.0 == name)?.1)
    }

    pub fn makes(&self, name: &str) -> bool {
        self.variant_of(name).is_some()
    }

    pub fn array(&self) -> &[i32] {
        self.input.argument(0).array()
    }

    pub fn right(&self) -> Prediction {
        Prediction::Returns(self.expected)
    }

    /// Wrong where the condition holds, and right everywhere else.
    pub fn wrong_if(&self, condition: bool) -> Prediction {
        if condition {
            Prediction::Wrong
        } else {
            self.right()
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prediction {
    Returns(i64),
    /// The same wrong answer as on the shrunk failure.
    StandIn,
    /// Some wrong answer.
    Wrong,
    /// People who make the mistake differ here, or never return.
    Unsure,
}

impl Prediction {
    /// A search's result, where programs differ in what they return for finding no route.
    pub fn moves(moves: Option<usize>) -> Self {
        Self::Returns(moves.map_or(-1, |moves| moves as i64))
    }
}

pub const COUNTS_POSITIONS: Mistake = Mistake {
    name: "one-too-many",
    explanation: "every answer is one too many, as when the start counts as a move.",
    variants: 2,
    predict: |question| match (question.expected, question.variant) {
        (-1, _) | (0, 1) => question.right(),
        (moves, _) => Prediction::Returns(moves + 1),
    },
};

pub const DEPTH_CAP: Mistake = Mistake {
    name: "depth-cap",
    explanation: "routes past some length are given up on. A cap on the moves, or an \
        \"infinity\", is smaller than the longest route that the limits allow.",
    variants: 8,
    predict: |question| {
        // Shrinking has brought the failure's route down to just past the cap.
        let cap = question.failure.0 - 1 - question.variant as i64;
        match question.expected {
            _ if cap < 4 => Prediction::Unsure,
            -1 => Prediction::Unsure,
            moves if moves > cap => Prediction::StandIn,
            _ => question.right(),
        }
    },
};

pub const INFINITY_RETURNED: Mistake = Mistake {
    name: "infinity-returned",
    explanation: "where the goal cannot be reached, your \"infinity\" is returned in place of -1.",
    variants: 1,
    predict: |question| {
        let infinite = match question.failure.1 {
            Some(Answer::Integer(integer)) => *integer >= 999,
            Some(Answer::Other(text)) => {
                text.to_lowercase().starts_with("inf") || text.parse().is_ok_and(|n: f64| n >= 999.)
            }
            _ => false,
        };
        if infinite && question.expected == -1 {
            Prediction::StandIn
        } else {
            question.right()
        }
    },
};

pub const NEVER_UNREACHABLE: Mistake = Mistake {
    name: "no-unreachable-case",
    explanation: "you never return -1 where there is no route.",
    variants: 1,
    predict: |question| question.wrong_if(question.expected == -1),
};

pub const ONE_ELEMENT: Mistake = Mistake {
    name: "one-element",
    explanation: "an array of one element goes wrong. Its start is already its goal.",
    variants: 2,
    predict: |question| match question.array() {
        [only] => question.wrong_if(question.variant == 0 || *only == 0),
        _ => question.right(),
    },
};
