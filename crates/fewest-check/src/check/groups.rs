//! Sorting the cases by what they test.

use std::{collections::BTreeMap, ops::RangeInclusive};

use fewest_exercises::{
    Answer, Exercise,
    suite::{Case, Suite},
};

use crate::Part;

/// The sizes of answers that go together.
const DEPTHS: [RangeInclusive<i64>; 6] =
    [i64::MIN..=-1, 0..=1, 2..=3, 4..=7, 8..=15, 16..=i64::MAX];

/// An input of up to this many positions is an edge case, as is one of the least size that there is.
const EDGE_POSITIONS: usize = 2;

pub struct Cases<'a> {
    pub name: String,
    pub part: Part,
    /// In the suite's order.
    pub cases: Vec<&'a Case>,
}

/// No group is empty.
pub fn of<'a>(
    exercise: &Exercise,
    suite: &'a Suite,
    is_applicable: &dyn Fn(&&Case) -> bool,
) -> Vec<Cases<'a>> {
    let small: Vec<_> = suite.small.iter().filter(is_applicable).collect();
    let large = suite.timed.iter().chain(&suite.large);
    let large: Vec<_> = large.filter(is_applicable).collect();
    let size = |case: &&Case| case.input.positions();
    let least = small.iter().map(size).min().unwrap_or_default();
    let edge = least.max(EDGE_POSITIONS);
    // Where inputs hardly differ in size, the smallest are nothing special.
    let has_edge = small.iter().filter(|case| size(case) <= edge).count() * 2 < small.len();
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for case in &small {
        let mut examples = exercise.examples().iter();
        let group = if examples.any(|example| example.input == case.input) {
            (Part::Examples, (0, "Examples".to_owned()))
        } else if has_edge && size(case) <= edge || exercise.states(&case.input) {
            (Part::Edges, (0, "Edge cases".to_owned()))
        } else {
            (Part::Answers, depth(&case.answer))
        };
        groups.entry(group).or_default().push(*case);
    }
    if !large.is_empty() {
        groups.insert((Part::Speed, (0, "Large inputs".to_owned())), large);
    }
    let group = |((part, (_, name)), cases)| Cases { name, part, cases };
    groups.into_iter().map(group).collect()
}

/// The rank and the name of the group for this answer.
pub fn depth(answer: &Answer) -> (usize, String) {
    let (size, unit) = match answer {
        Answer::Bool(truth) => return (usize::from(*truth), format!("The answer is {truth}")),
        Answer::Value(value) => (value.positions() as i64, " in length"),
        other => (other.as_integer(), ""),
    };
    let rank = DEPTHS.partition_point(|depth| *depth.end() < size);
    let name = match DEPTHS[rank].clone().into_inner() {
        (i64::MIN, _) => "Negative answers, such as -1".to_owned(),
        (least, i64::MAX) => format!("Answers of {least} or more{unit}"),
        (least, most) => format!("Answers of {least} to {most}{unit}"),
    };
    (rank, name)
}
