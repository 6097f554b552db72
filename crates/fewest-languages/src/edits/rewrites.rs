//! Each language's own traps, which its grammar lists as patterns.

use super::{Edits, Role, Shape, Solution, Splice, siblings};
use crate::grammar::Rewrite;
use fewest_exercises::text::pattern;

pub fn add(solution: &Solution, edits: &mut Edits) {
    let code = solution.syntax.without_comments();
    let matters = |splice: &Splice| {
        let owners = [Role::Statement, Role::Declaration, Role::Function];
        let node = solution
            .syntax
            .node_at(splice.range.start..splice.range.start);
        let owner = node.and_then(|node| node.around(&owners));
        owner.is_none_or(|owner| solution.nodes.contains(&owner))
    };
    let matches = |(from, to)| -> Vec<_> {
        let from = pattern(from);
        let found = from.captures_iter(&code);
        found
            .filter_map(|found| splice(&found, to))
            .filter(matters)
            .collect()
    };
    let each = |edits: &mut Edits, cost, found: Vec<Splice>| {
        for splice in &found {
            edits.add(cost, Shape::Whole, [splice.clone()]);
        }
        // The same trap is often fallen into twice.
        edits.add(cost + 3, Shape::Whole, found);
    };
    for calls in siblings::exchanges(&code) {
        each(edits, 11, calls.into_iter().filter(matters).collect());
    }
    for rewrite in solution.grammar.rewrites {
        match *rewrite {
            Rewrite::Each(cost, from, to) => each(edits, cost, matches((from, to))),
            Rewrite::All(cost, rules) => {
                let found: Vec<_> = rules.iter().copied().map(matches).collect();
                if !found[0].is_empty() {
                    edits.add(cost, Shape::Whole, found.concat());
                }
            }
        }
    }
}

/// The match, cut down to the part that changes.
fn splice(found: &regex_lite::Captures, to: &str) -> Option<Splice> {
    let (whole, mut text) = (found.get(0)?, String::new());
    found.expand(to, &mut text);
    let same = |(old, new): &(u8, u8)| old == new && old.is_ascii();
    let old = whole.as_str();
    let lead = old.bytes().zip(text.bytes()).take_while(same).count();
    let (old, new) = (&old[lead..], &text[lead..]);
    let from_the_end = old.bytes().rev().zip(new.bytes().rev());
    let trail = from_the_end.take_while(same).count();
    let range = whole.start() + lead..whole.end() - trail;
    Some(Splice::of(range, &new[..new.len() - trail]))
}
