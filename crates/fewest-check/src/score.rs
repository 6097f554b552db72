//! A score from 0 to 1, made of what a solution earns in each group of cases.

use std::str::FromStr;

use fewest_exercises::text::grouped;
use serde::{Deserialize, Serialize};

use crate::Report;

/// The result of [`Judge::grade`](crate::Judge::grade).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graded {
    /// What a check says.
    pub report: Report,
    /// Every case is in one of them.
    pub groups: Vec<Group>,
}

/// Cases that test one thing, and how a solution did on them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// Such as "Answers of 4 to 7".
    pub name: String,
    /// Whose weight it shares.
    pub part: Part,
    /// How many it has.
    pub cases: usize,
    /// How many count. A group is cut short by a hang, or by many crashes.
    pub tried: usize,
    /// How many of those were answered rightly, in time.
    pub passed: usize,
    /// A call ran out of time or memory.
    pub is_over_a_limit: bool,
    /// The share of its weight that was earned.
    pub credit: f64,
}

impl Group {
    /// Why a group can earn less than its share of passes.
    pub const RULE: &str = "A group in which any case fails earns four fifths of its share of passes. A right \
        answer counts for less if the code often gives it where it is wrong, so that a guess \
        earns little.";

    /// Such as "118 of 120 passed".
    pub fn outcome(&self) -> String {
        let [passed, tried, cases] = [self.passed, self.tried, self.cases].map(grouped);
        match self.tried {
            0 if self.is_over_a_limit => "Stopped at a limit".to_owned(),
            0 => "Not run".to_owned(),
            _ if self.tried < self.cases => {
                format!("{passed} of {tried} passed; the rest of {cases} were not run")
            }
            _ => format!("{passed} of {cases} passed"),
        }
    }
}

/// A part of the score that has a weight of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    /// The statement's examples.
    Examples,
    /// The smallest inputs, and the cases that the exercise's author wrote.
    Edges,
    /// The other small inputs, in a group for each depth of answer.
    Answers,
    /// The large inputs, against the clock.
    Speed,
}

const PARTS: [&str; 4] = ["examples", "edges", "answers", "speed"];

/// What each [`Part`] counts for, relative to the others. A part that is not named keeps its default.
///
/// ```
/// let weights: fewest_check::Weights = "speed=0, edges=20".parse()?;
/// assert_eq!(weights, "examples=10,edges=20,answers=35,speed=0".parse()?);
/// # Ok::<(), fewest_check::BadWeights>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights([f64; 4]);

/// The text is not a list of weights.
#[derive(Debug, thiserror::Error)]
#[error("{0}; write weights as in examples=10,edges=10,answers=35,speed=45")]
pub struct BadWeights(String);

impl Default for Weights {
    fn default() -> Self {
        Self([10.0, 10.0, 35.0, 45.0])
    }
}

impl FromStr for Weights {
    type Err = BadWeights;

    fn from_str(text: &str) -> Result<Self, BadWeights> {
        let Self(mut weights) = Self::default();
        for item in text.split(',') {
            let (name, number) = item.split_once('=').unwrap_or((item, ""));
            let (name, number) = (name.trim(), number.trim().trim_end_matches('%'));
            let part = PARTS.iter().position(|part| *part == name);
            let part = part.ok_or_else(|| BadWeights(format!("there is no part `{name}`")))?;
            let weight = number.parse().ok();
            weights[part] = weight
                .filter(|weight| (0.0..=1e6).contains(weight))
                .ok_or_else(|| {
                    BadWeights(format!("`{name}` needs a number from 0 to a million"))
                })?;
        }
        match weights.iter().sum() {
            0.0 => Err(BadWeights("all the weights are 0".to_owned())),
            _ => Ok(Self(weights)),
        }
    }
}

impl Weights {
    /// What each group is worth, which adds up to 1. A part's groups are worth the same, and a part
    /// that has no cases leaves its weight to the others. If only such parts have any, all are equal.
    pub fn shares(&self, groups: &[Group]) -> Vec<f64> {
        let is_weighed = groups.iter().any(|group| self.0[group.part as usize] > 0.0);
        let weight = |group: &Group| {
            let siblings = groups.iter().filter(|other| other.part == group.part);
            let of_part = if is_weighed {
                self.0[group.part as usize]
            } else {
                1.0
            };
            of_part / siblings.count() as f64
        };
        let total: f64 = groups.iter().map(weight).sum();
        groups.iter().map(|group| weight(group) / total).collect()
    }

    /// In thousandths. It is 1 only if every group that counts was passed whole.
    pub fn score(&self, groups: &[Group]) -> f64 {
        let earned = groups.iter().zip(self.shares(groups));
        let lost = earned.map(|(group, share)| share * (1.0 - group.credit));
        match lost.sum::<f64>() {
            _ if groups.is_empty() => 0.0,
            0.0 => 1.0,
            lost => ((1.0 - lost) * 1000.0).round().clamp(0.0, 999.0).abs() / 1000.0,
        }
    }
}

#[test]
fn weights_that_mean_nothing_are_refused() {
    let nothing = "examples=0,edges=0,answers=0,speed=0";
    for text in ["", "speed", "speed=-1", "speed=NaN", "style=1", nothing] {
        assert!(text.parse::<Weights>().is_err(), "{text}");
    }
}
