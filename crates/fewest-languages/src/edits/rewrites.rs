//! Each language's own traps, which its grammar lists as patterns.

use regex_lite::Regex;

use super::{Edits, Role, Shape, Solution, Splice};
use fewest_exercises::text::pattern;

pub fn add(solution: &Solution, edits: &mut Edits) {
    let syntax = solution.syntax;
    let code = syntax.without_comments();
    let matters = |at: usize| {
        let node = syntax.root.named_descendant_for_byte_range(at, at);
        let owner = node.and_then(|node| {
            syntax.around(node, &[Role::Statement, Role::Declaration, Role::Function])
        });
        owner.is_some_and(|owner| solution.nodes.contains(&owner))
    };
    for &(cost, rules) in syntax.grammar.rewrites {
        let matches = |&(from, to): &(&str, &str)| {
            let mut found = splices(&pattern(from), to, &code);
            found.retain(|splice| matters(splice.range.start));
            found
        };
        let found: Vec<_> = rules.iter().map(matches).collect();
        if found[0].is_empty() {
            continue;
        }
        if let [each] = &found[..] {
            for splice in each {
                edits.add(cost, Shape::Whole, [splice.clone()]);
            }
        }
        // The same trap is often fallen into twice.
        edits.add(cost + 3, Shape::Whole, found.concat());
    }
}

/// One for each match, cut down to the part that changes.
fn splices(from: &Regex, to: &str, code: &str) -> Vec<Splice> {
    let splice = |found: regex_lite::Captures| {
        let (whole, mut text) = (found.get(0)?, String::new());
        found.expand(to, &mut text);
        let same = |(old, new): &(u8, u8)| old == new && old.is_ascii();
        let old = whole.as_str();
        let lead = old.bytes().zip(text.bytes()).take_while(same).count();
        let (old, new) = (&old[lead..], &text[lead..]);
        let trail = old
            .bytes()
            .rev()
            .zip(new.bytes().rev())
            .take_while(same)
            .count();
        Some(Splice {
            range: whole.start() + lead..whole.end() - trail,
            text: new[..new.len() - trail].to_owned(),
        })
    };
    from.captures_iter(code).filter_map(splice).collect()
}
