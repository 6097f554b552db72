//! Where a statement goes. Most places have the same effect as the next, since the statement
//! between them has nothing to do with it. Of such a run of places, only the most natural is tried.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet, hash_map::Entry},
};

use super::{Edits, Gap, Node, Role, Shape, Solution};
use crate::grammar::words_of;

/// What a statement touches, by name.
pub struct Effects<'a> {
    named: HashSet<&'a str>,
    changed: HashSet<&'a str>,
    /// It may leave, or call one of the solution's functions, so nothing can pass it.
    is_a_barrier: bool,
}

impl<'a> Effects<'a> {
    pub fn of(solution: &Solution<'a>, statement: Node<'a>) -> Self {
        let mut changed = Vec::new();
        for node in statement.below() {
            changed.extend(node.is_target().then_some(node));
            if let Some(call) = node.call() {
                let is_lent = |argument: &Node| {
                    solution
                        .variable(*argument)
                        .is_none_or(|own| !own.is_scalar())
                };
                changed.extend(
                    call.arguments
                        .into_iter()
                        .filter(is_lent)
                        .chain(call.receiver),
                );
            }
        }
        let before_keys = |node: Node<'a>| match node.is(Role::Commas) {
            true => node.text(),
            false => node.text().split('[').next().unwrap_or_default(),
        };
        let introduced = solution.introduced_by(statement).map(|own| own.name);
        Self {
            changed: changed
                .into_iter()
                .map(before_keys)
                .flat_map(words_of)
                .chain(introduced)
                .collect(),
            ..Self::of_text(solution, statement.text())
        }
    }

    /// New code changes the first variable that it names, unless it does several things.
    fn of_text(solution: &Solution, text: &'a str) -> Self {
        let named: HashSet<_> = words_of(text).collect();
        let is_a_variable = |word: &&str| solution.variables.iter().any(|own| own.name == *word);
        let is_plain =
            !named.contains("if") && !text.contains(['\n', '.']) && !text.contains("++]");
        let first = words_of(text).find(is_a_variable).filter(|_| {
            is_plain
                || text
                    .split('.')
                    .next()
                    .is_some_and(|word| is_a_variable(&word))
        });
        let bars = |word: &&str| {
            ["return", "break", "continue", "yield"].contains(word)
                || solution.functions.contains(word)
        };
        Self {
            changed: first.map_or_else(|| named.clone(), |first| [first].into()),
            is_a_barrier: named.iter().any(bars),
            named,
        }
    }

    fn can_pass(&self, other: &Self) -> bool {
        !self.is_a_barrier
            && !other.is_a_barrier
            && self.changed.is_disjoint(&other.named)
            && other.changed.is_disjoint(&self.named)
    }
}

pub struct Places<'s, 'a> {
    gaps: &'s [Gap<'a>],
    /// Those of the statement before each gap.
    effects: Vec<Option<Effects<'a>>>,
}

impl<'s, 'a> Places<'s, 'a> {
    pub fn new(solution: &'s Solution<'a>) -> Self {
        let effects = |gap: &Gap<'a>| Some(Effects::of(solution, gap.before?));
        Self {
            gaps: &solution.gaps,
            effects: solution.gaps.iter().map(effects).collect(),
        }
    }

    /// The first gap of the run that this one is in, for a statement that may have been `lifted` out.
    pub fn run(&self, mut gap: usize, effects: &Effects, lifted: Option<Node>) -> usize {
        while let Some(before) = &self.effects[gap]
            && (self.gaps[gap].before == lifted || effects.can_pass(before))
        {
            gap -= 1;
        }
        gap
    }

    /// A statement belongs beside those that speak of the same things.
    fn affinity(&self, gap: usize, effects: &Effects) -> usize {
        let next = self
            .effects
            .get(gap + 1)
            .filter(|_| self.gaps[gap].after.is_some());
        let neighbours = next.into_iter().chain([&self.effects[gap]]).flatten();
        let share = |other: &Effects| {
            100 * other.named.intersection(&effects.named).count() / other.named.len().max(1)
        };
        neighbours.map(share).sum()
    }
}

/// Makes an edit of each statement that is to be put in, once for each run of places.
pub fn settle(solution: &Solution, places: &Places, edits: &mut Edits) {
    let insertions = std::mem::take(&mut edits.insertions);
    let (mut known, mut runs, mut best) = (HashMap::new(), HashMap::new(), Vec::new());
    for (cost, gap, text) in &insertions {
        let Some(gap) = solution
            .gaps
            .iter()
            .position(|own| (own.body.start(), own.at()) == *gap)
        else {
            continue;
        };
        let effects = known
            .entry(text)
            .or_insert_with(|| Effects::of_text(solution, text));
        let offer = (*cost, Reverse(places.affinity(gap, effects)), gap, text);
        match runs.entry((places.run(gap, effects, None), text)) {
            Entry::Occupied(run) => best[*run.get()] = offer.min(best[*run.get()]),
            Entry::Vacant(run) => {
                run.insert(best.len());
                best.push(offer);
            }
        }
    }
    for (cost, _, gap, text) in best {
        edits.add(
            cost,
            Shape::Statements,
            [solution.gaps[gap].insertion(text)],
        );
    }
}
