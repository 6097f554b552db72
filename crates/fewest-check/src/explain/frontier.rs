//! Where a search keeps the states that it has come to: in a collection, or in its own calls.

use fewest_exercises::text::pattern;
use fewest_languages::instrument::probes::{Point, Sight};

use super::{
    observer::{Hit, Observation},
    turns::{Turns, key},
};

pub struct Frontier<'a> {
    points: &'a [Point],
    /// By their indices. They are all of one name and width.
    members: Vec<usize>,
    /// How many parts say which state it is. A last one that counts the moves does not.
    width: usize,
}

/// The collections that are also taken from come first, then recursion.
pub fn all(points: &[Point]) -> Vec<Frontier<'_>> {
    let rank = |point: &Point| match point.sight {
        Sight::Put { is_taken } => Some(if is_taken { 0 } else { 2 }),
        Sight::Call => Some(1),
        _ => None,
    };
    let mut frontiers: Vec<Frontier> = Vec::new();
    for (index, point) in points.iter().enumerate() {
        let is_its = |own: &&mut Frontier| {
            let first = own.first();
            (&first.name, first.sight, first.parts.len())
                == (&point.name, point.sight, point.parts.len())
        };
        match frontiers.iter_mut().find(is_its) {
            Some(own) => own.members.push(index),
            None if rank(point).is_some() && !point.parts.is_empty() => frontiers.push(Frontier {
                points,
                members: vec![index],
                width: point.parts.len(),
            }),
            None => {}
        }
    }
    let counts =
        pattern(r"(?i)^(\d+|\w+ ?\+ ?1|steps?|moves|jumps|depth|dist\w*|level|count|cnt|turns)$");
    for frontier in frontiers.iter_mut().filter(|frontier| frontier.width > 1) {
        let is_counted = |&member: &usize| {
            points[member]
                .parts
                .last()
                .is_some_and(|last| counts.is_match(last))
        };
        frontier.width -= usize::from(frontier.members.iter().all(is_counted));
    }
    frontiers.sort_by_key(|frontier| rank(frontier.first()));
    frontiers
}

impl Frontier<'_> {
    pub fn first(&self) -> &Point {
        &self.points[self.members[0]]
    }

    /// The lines that add to it as the search goes, which leaves out one that only starts it.
    pub fn lines(&self) -> Vec<usize> {
        let mut members: Vec<_> = self
            .members
            .iter()
            .map(|&member| &self.points[member])
            .collect();
        if members.iter().any(|point| point.within.is_some()) {
            members.retain(|point| point.within.is_some());
        }
        let mut lines: Vec<_> = members.iter().map(|point| point.line).collect();
        lines.dedup();
        lines
    }

    /// Each state in turn with its line, or nothing if any could not be seen.
    pub fn states(&self, run: &Observation) -> Option<Vec<(Vec<String>, usize)>> {
        let state = |hit: &Hit| {
            let parts = hit.values[..self.width]
                .iter()
                .map(|value| value.text.clone());
            Some((parts.collect::<Option<_>>()?, self.points[hit.point].line))
        };
        let own = run
            .hits
            .iter()
            .filter(|hit| self.members.contains(&hit.point));
        own.map(state).collect()
    }

    /// Nothing unless all that it takes can be seen, and was put in before.
    pub fn turns(&self, run: &Observation) -> Option<Turns> {
        let mut states = self
            .states(run)?
            .into_iter()
            .map(|(state, _)| key(&state))
            .peekable();
        let (words, mut turns) = (states.peek()?.len(), Turns::default());
        for hit in &run.hits {
            if self.members.contains(&hit.point) {
                turns.put(states.next()?);
            } else if self.points[hit.point].sight == Sight::Taken {
                let mut state = key(hit.values.iter().filter_map(|value| value.text.as_ref()));
                state.truncate(words);
                turns.take(state)?;
            }
        }
        Some(turns)
    }

    /// Such as "When the search takes index 4 from `queue`, it does not put in index 3".
    pub fn passes_over(&self, from: &str, to: &str) -> String {
        let name = &self.first().name;
        format!("When the search takes {from} from `{name}`, it does not put in {to}")
    }

    /// Whether the run came to the search at all.
    pub fn has_begun(&self, run: &Observation) -> bool {
        let outermost = |&member: &usize| {
            std::iter::successors(Some(member), |&inner| self.points[inner].within).last()
        };
        let mut outermost = self.members.iter().filter_map(outermost);
        outermost.any(|point| run.at(point).next().is_some())
    }

    /// What the code does with a state, such as "puts index 3 in `queue`".
    pub fn reaches(&self, state: &str) -> String {
        let name = &self.first().name;
        match self.first().sight {
            Sight::Call => format!("goes on from {state} in `{name}`"),
            _ => format!("puts {state} in `{name}`"),
        }
    }
}

pub fn spelt(state: &[String]) -> String {
    match state {
        [only] => format!("`{only}`"),
        _ => format!("`({})`", state.join(", ")),
    }
}
