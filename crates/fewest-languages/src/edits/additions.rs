//! A missing statement: a count, a reset, a sort, or a way out.

use super::{Class, Edits, Gap, Node, Role, Solution, Variable, mentions};
use crate::grammar::fill;

pub fn add(solution: &Solution, edits: &mut Edits) {
    for &gap in &solution.gaps {
        let mut offer = |cost: u32, statement: &str| edits.insert(cost, gap, statement);
        if gap.body.is_in_loop() {
            updates(solution, gap.at(), &mut offer);
        } else {
            resets(solution, gap, &mut offer);
        }
        orderings(solution, gap, &mut offer);
        if gap.after.is_none() && !gap.body.is_under(&[Role::Loop]) {
            exits(solution, gap, &mut offer);
        }
    }
    // A value that is worked out and thrown away.
    for statement in solution.with_role(&[Role::Statement]) {
        let (core, at) = (statement.core(), statement.core().start());
        if !core.is_any(&[Role::Call, Role::Binary]) {
            continue;
        }
        let exits = solution.returns_at(core, at);
        if exits[0].1.contains(' ') || solution.grammar.switch.is_none() {
            edits.replace(22, core, format!("return {core}"));
        }
        for (_, exit) in exits.iter().filter(|exit| exit.0 == 2) {
            let guard = solution.words.guarded(core.text(), exit);
            edits.replace(21, statement, solution.syntax.lowered(&guard, at));
        }
        let mut used = solution.used_by(core).into_iter();
        if let Some(target) = used.find(|used| used.is_assignable && used.is_scalar()) {
            edits.replace(19, core, format!("{target} = {core}"));
        }
    }
}

type Offer<'o> = dyn FnMut(u32, &str) + 'o;

/// Whether the solution seems to mean to assign it: it does so, or starts it at a literal.
fn is_meant_to_change(solution: &Solution, variable: &Variable) -> bool {
    let assigns = |name: Node| name.is_target() && solution.refers_to(name, variable);
    let is_assigned = || solution.with_role(&[Role::Name]).any(assigns);
    variable.is_assignable && (variable.value().is_some_and(Node::is_literal) || is_assigned())
}

fn updates(solution: &Solution, at: usize, offer: &mut Offer) {
    let (words, end) = (solution.words, solution.words.end);
    for variable in solution.visible(at) {
        let name = variable.name;
        // One that nothing changes is the likeliest to have been forgotten.
        let cost = if variable.changes { 28 } else { 20 };
        let is_a_source = |other: &&Variable| other.changes && other.name != name;
        match variable.class {
            Class::Scalar if is_meant_to_change(solution, variable) => {
                offer(cost, &fill(words.increment, &[name]));
                offer(cost + 3, &fill(words.decrement, &[name]));
                offer(cost + 4, &format!("{name} = 0{end}"));
                for other in solution.scalars(at).filter(is_a_source) {
                    let cost = cost + solution.kinship.doubt(name, other.name);
                    let other = solution.as_kind(other, variable.kind.as_deref());
                    if !variable.changes {
                        offer(cost + 4, &format!("{name} += {other}{end}"));
                        for extreme in words.extremes {
                            offer(
                                cost + 3,
                                &format!("{name} = {}{end}", fill(extreme, &[name, &other])),
                            );
                        }
                    }
                    offer(cost + 2, &format!("{name} = {other}{end}"));
                    offer(cost + 10, &format!("{name} = {other} + 1{end}"));
                }
            }
            Class::Flag if is_meant_to_change(solution, variable) => {
                for value in words.truths.into_iter().chain([&*words.negated(name)]) {
                    offer(cost, &format!("{name} = {value}{end}"));
                }
            }
            Class::Collection if !variable.is_parameter => {
                for chore in solution.suiting(words.chores, variable) {
                    let is_a_queue = !variable.is_indexed || chore.contains("[1:]");
                    offer(if is_a_queue { 29 } else { 35 }, &fill(chore, &[name]));
                }
                for other in solution.visible(at).filter(is_a_source) {
                    if variable.is_assignable && other.is_like(variable) && !other.is_parameter {
                        let is_next = !variable.changes && other.binder.is_in_loop();
                        offer(
                            if is_next { 22 } else { 33 },
                            &format!("{name} = {other}{end}"),
                        );
                    }
                }
            }
            _ => {}
        }
    }
}

/// A collection that has just been filled, or is about to be read.
fn orderings(solution: &Solution, gap: Gap, offer: &mut Offer) {
    let code = solution.syntax.text.to_lowercase();
    let is_likely = solution.signature.returns.has_length() || code.contains("sort");
    for list in solution.collections(gap.at()) {
        let uses = |statement: Node| mentions(statement.text(), list.name) > 0;
        if gap.before.is_some_and(uses) || gap.after.is_some_and(uses) {
            for ordering in solution.suiting(solution.words.orderings, list) {
                offer(
                    if is_likely { 24 } else { 36 },
                    &fill(ordering, &[list.name]),
                );
            }
        }
    }
}

/// State from the last call, or a table that was never filled.
fn resets(solution: &Solution, gap: Gap, offer: &mut Offer) {
    let is_at_the_start = gap.before.is_none() && solution.is_entry(gap.body.parent());
    for variable in solution.visible(gap.at()) {
        let outlives_the_call = is_at_the_start && variable.node.function().is_none();
        let is_of_a_class = variable.node.around(&[Role::Scope]).is_some();
        let name = match outlives_the_call && is_of_a_class && solution.grammar.is_indented {
            true => format!("self.{variable}"),
            false => variable.to_string(),
        };
        let sets = |name: &Node| name.is_target() && name.text() == variable.name;
        let makes =
            |before: Node| before.encloses(variable.node) || before.below().iter().any(sets);
        if variable.is_collection() && (outlives_the_call || gap.before.is_some_and(makes)) {
            for chore in solution.suiting(solution.words.chores, variable) {
                offer(24, &fill(chore, &[&name]));
            }
        }
        if let (Some(value), true) = (
            variable.value(),
            outlives_the_call && variable.is_assignable,
        ) {
            offer(23, &format!("{name} = {value}{}", solution.words.end));
        }
    }
}

/// The end of a branch that runs on.
fn exits(solution: &Solution, gap: Gap, offer: &mut Offer) {
    if gap.body.is_in_loop() {
        for jump in ["break", "continue"] {
            offer(24, &format!("{jump}{}", solution.words.end));
        }
    }
    for (cost, exit) in solution.returns_at(gap.body, gap.at()) {
        offer(23 + cost, &exit);
    }
}
