//! A step that is taken in one direction only, or for only one of two things.

use super::{Binding, Edits, Node, Role, Solution};
use crate::edit::apply_within;
use fewest_exercises::text::pattern;

pub fn add(solution: &Solution, edits: &mut Edits) {
    let is_a_step =
        |node: &Node| node.core().is_any(&[Role::If, Role::Call]) && !node.holds(Role::Loop);
    for &gap in &solution.gaps {
        if let Some(statement) = gap.before.filter(is_a_step) {
            for mirror in mirrors(solution, &statement.lifted(), gap.at()) {
                edits.insert(23, gap, &mirror);
            }
        }
        if let Some(step) = gap.before.filter(|before| before.is_step()) {
            for mirror in turned_round(solution, step) {
                edits.insert(22, gap, &mirror);
            }
            for twin in twins(solution, step) {
                edits.insert(24, gap, &twin);
            }
        }
    }
    for call in solution.with_role(&[Role::Call]) {
        if call.parent().and_then(Node::returned) == Some(call) || call.is_tested() {
            for mirror in mirrors(solution, call.text(), call.start()) {
                let either = format!("{call} {} {mirror}", solution.words.or);
                edits.fit(26, call, &either, Binding::Or);
            }
        }
    }
}

/// A step that links two things, with the one in the place of the other.
fn turned_round(solution: &Solution, step: Node) -> Vec<String> {
    let mut ends = step.walk(|_| true);
    ends.retain(|end| match solution.variable(*end) {
        Some(variable) => variable.changes && variable.is_scalar(),
        None => match end.call() {
            Some(call) => call.name == "get" && call.arguments.iter().all(|key| key.is_literal()),
            None => end.is(Role::Index) && end.index().and_then(Node::integer).is_some(),
        },
    });
    if ends.len() > 4 {
        return Vec::new();
    }
    let pairs = ends
        .iter()
        .enumerate()
        .flat_map(|(at, one)| ends[at + 1..].iter().map(move |other| (*one, *other)));
    let exchanged = |(one, other): (Node, Node)| {
        let splices = [one.replaced_by(other), other.replaced_by(one)];
        apply_within(&solution.syntax.text, step.range(), &splices)
    };
    pairs
        .filter(|(one, other)| one.text() != other.text())
        .filter_map(exchanged)
        .collect()
}

/// A step on one collection alone, such as sorting it, for each of the others.
fn twins(solution: &Solution, step: Node) -> Vec<String> {
    let [own] = solution.used_by(step)[..] else {
        return Vec::new();
    };
    let others = solution
        .collections(step.end())
        .filter(|other| own.is_collection() && *other != own);
    let renamings = others.map(|other| solution.renamed(step, own, other.name));
    renamings
        .filter_map(|splices| apply_within(&solution.syntax.text, step.range(), &splices))
        .collect()
}

fn mirrors(solution: &Solution, code: &str, at: usize) -> Vec<String> {
    let sizes = solution.sizes(at);
    let forwards = sizes.first().and_then(|size| forwards(code, size));
    backwards(code).into_iter().chain(forwards).collect()
}

/// The code with its first sum made a difference throughout, and tested against the lower end.
fn backwards(code: &str) -> Option<String> {
    let sum = pattern(r"\b(\w+) ?\+ ?(\w+(?:\[\w+\])?)").captures(code)?;
    let (whole, from, step) = (&sum[0], &sum[1], &sum[2]);
    let bound = pattern(&format!(
        r"\b{from}(?: ?\+ ?\S+)? ?<=? ?[\w.]+(?:\(\w*\))?(?: ?- ?1)?"
    ));
    let tested = bound.replace(code, format!("{from} >= {step}"));
    Some(tested.replace(whole, &format!("{from} - {step}")))
}

fn forwards(code: &str, size: &str) -> Option<String> {
    let difference = pattern(r"\b(\w+) ?- ?(\w+(?:\[\w+\])?)").captures(code)?;
    let (whole, from, step) = (&difference[0], &difference[1], &difference[2]);
    let bound = pattern(&format!(r"\b{from}(?: ?- ?\S+)? ?>=? ?[01]\b"));
    let tested = bound.replace(code, format!("{from} + {step} < {size}"));
    Some(tested.replace(whole, &format!("{from} + {step}")))
}

#[test]
fn a_mirror_has_the_other_bound() {
    let right = "if (i + 1 < n) visit(i + 1, d + 1);";
    let left = "if (i >= 1) visit(i - 1, d + 1);";
    assert_eq!(backwards(right).unwrap(), left);
    assert_eq!(forwards(left, "n").unwrap(), right);
}
