//! Ingredients from a right solution: one of its conditions, values or short statements, said with
//! the learner's variables that play the same parts.

use std::cmp::Reverse;

use super::{
    Binding, Edits, Node, Role, Shape, Solution, Variable, arithmetic::is_number, roles::Part,
    translation::Translation,
};
use crate::grammar::fill;

/// An edit is to mend the learner's method, and not to bring in another. So it is never longer than a line.
const MOST_NODES: usize = 20;

/// Of the ways to pair an ingredient's variables with the learner's, at one place.
const PAIRINGS: usize = 2;

/// For a variable that is paired with one that is nothing like it.
const DOUBT: usize = 8;

struct Pairing<'a> {
    own: &'a Solution<'a>,
    right: &'a Solution<'a>,
    own_parts: Vec<Part>,
    right_parts: Vec<Part>,
}

pub fn add(own: &Solution, right: &Solution, edits: &mut Edits) {
    let parts = |of: &Solution| of.variables.iter().map(|it| of.part(it)).collect();
    let pairing = Pairing {
        own,
        right,
        own_parts: parts(own),
        right_parts: parts(right),
    };
    let is_small = |node: &&Node| node.below().len() <= MOST_NODES;
    for &ingredient in right.nodes.iter().filter(is_small) {
        if ingredient.is_statement() {
            pairing.statement(edits, ingredient);
        } else if let Some(usage) = Usage::of(ingredient) {
            pairing.expression(edits, ingredient, usage);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Usage {
    Tested,
    Returned,
    Stored,
    /// As an index, or as one side of a comparison.
    Other,
}

impl Usage {
    fn of(node: Node) -> Option<Self> {
        let parent = node
            .wrapped()
            .parent()
            .filter(|_| !node.is(Role::Parentheses))?;
        Some(match parent.role() {
            _ if node.is_tested() => Self::Tested,
            Some(Role::Return) => Self::Returned,
            _ if parent.binding() == Binding::Comparison => Self::Other,
            Some(Role::Index) if parent.index() == Some(node) => Self::Other,
            Some(Role::Binary | Role::Loop) => return None,
            _ if parent.first_value() == Some(node.wrapped()) => Self::Stored,
            _ => return None,
        })
    }
}

impl Pairing<'_> {
    fn expression(&self, edits: &mut Edits, ingredient: Node, usage: Usage) {
        // The edits of one token have these already.
        if ingredient.is(Role::Name) || ingredient.is_literal() {
            return;
        }
        let words = self.own.words;
        for &place in self
            .own
            .nodes
            .iter()
            .filter(|it| Usage::of(**it) == Some(usage))
        {
            let may_be_either = place.is_any(&[Role::Name, Role::Index, Role::Call])
                && (usage != Usage::Stored || is_number(self.own, place));
            let fits = match ingredient.is_a_truth() {
                true => place.is_a_truth(),
                false => {
                    is_number(self.own, place)
                        || place.integer().is_some()
                        || place.is(Role::Conditional)
                }
            };
            if usage != Usage::Tested && !fits && !may_be_either {
                continue;
            }
            let translate = |with: &Translation| with.expression(ingredient);
            for (cost, text) in self.versions(ingredient, place.start(), &translate) {
                let extra = if usage == Usage::Other { 5 } else { 0 };
                edits.fit(23 + extra + cost, place, &text, ingredient.binding());
                let is_whole = place.wrapped().is_field(&["condition"]);
                if is_whole && ingredient.binding() > Binding::And {
                    let own = place.operand(Binding::And);
                    edits.replace(26 + cost, place, format!("{text} {} {own}", words.and));
                    edits.replace(26 + cost, place, format!("{text} {} {place}", words.or));
                }
            }
        }
    }

    fn statement(&self, edits: &mut Edits, ingredient: Node) {
        if self.right.introduces_any(ingredient) {
            return;
        }
        let translate = |with: &Translation| with.statement(ingredient);
        let is_alike = |place: Node| place.is_in_loop() == ingredient.is_in_loop();
        // A guard in the learner's own terms comes first.
        let base = if ingredient.holds(Role::Return) {
            36
        } else {
            22
        };
        for gap in self.own.gaps.iter().filter(|gap| is_alike(gap.body)) {
            if !ingredient.leaves() || gap.after.is_none() {
                for (cost, text) in self.versions(ingredient, gap.at(), &translate) {
                    edits.insert(base + cost, *gap, &text);
                }
            }
        }
        let is_replaceable = |place: &Node| is_alike(*place) && !self.own.introduces_any(*place);
        for place in self.own.statements().filter(is_replaceable) {
            if place.core().role() == ingredient.core().role()
                && place.below().len() <= 2 * MOST_NODES
            {
                for (cost, text) in self.versions(ingredient, place.start(), &translate) {
                    let text = self.own.syntax.lowered(&text, place.start());
                    edits.add(27 + cost, Shape::Statements, [place.replaced_by(text)]);
                }
            }
        }
    }

    /// The ingredient as it could stand at this byte, each with what its pairing adds to the cost.
    fn versions(
        &self,
        ingredient: Node,
        at: usize,
        translate: &dyn Fn(&Translation) -> Option<String>,
    ) -> Vec<(u32, String)> {
        let theirs = self.right.used_by(ingredient);
        let mut pairings = vec![(0, Vec::<String>::new())];
        for variable in &theirs {
            let (candidates, mut longer) = (self.counterparts(variable, at), Vec::new());
            for (cost, names) in &pairings {
                let free = candidates.iter().filter(|(_, name)| !names.contains(name));
                longer.extend(free.map(|(doubt, name)| {
                    (
                        cost + doubt,
                        [&names[..], std::slice::from_ref(name)].concat(),
                    )
                }));
            }
            longer.sort_by_key(|(cost, _)| *cost);
            longer.truncate(PAIRINGS);
            pairings = longer;
        }
        let version = |(cost, names): (usize, Vec<String>)| {
            let name = |node: Node| {
                let place = theirs
                    .iter()
                    .position(|it| self.right.refers_to(node, it))?;
                Some(names[place].clone())
            };
            Some((
                cost as u32,
                translate(&Translation {
                    into: self.own,
                    name: &name,
                })?,
            ))
        };
        pairings.into_iter().filter_map(version).collect()
    }

    /// What could stand for one of the right solution's variables at this byte, the likeliest first.
    fn counterparts(&self, theirs: &Variable, at: usize) -> Vec<(usize, String)> {
        let place = |among: &[Variable], variable| among.iter().position(|it| it == variable);
        let Some(part) = place(&self.right.variables, theirs).map(|it| &self.right_parts[it])
        else {
            return Vec::new();
        };
        let likeness = |own: &Variable| {
            let own_part = &self.own_parts[self.own.variables.iter().position(|it| it == own)?];
            let is_alike = own.class == theirs.class || !matches!(part, Part::Other(_));
            match (part, own_part) {
                (&Part::Size(one), &Part::Input(other)) if one == other => {
                    Some((90, fill(self.own.words.lengths[0], &[own.name])))
                }
                _ => Some((
                    part.likeness(own_part).filter(|_| is_alike)?,
                    own.name.to_owned(),
                )),
            }
        };
        let mut found: Vec<_> = self.own.visible(at).filter_map(likeness).collect();
        found.sort_by_key(|(likeness, _)| Reverse(*likeness));
        found.truncate(if matches!(part, Part::Other(_)) {
            PAIRINGS + 1
        } else {
            1
        });
        let doubt = |(likeness, name)| (DOUBT * (100 - likeness) / 100, name);
        found.into_iter().map(doubt).collect()
    }
}
