//! A missing statement: a count, a reset, or a mark.

use super::{Class, Edits, Gap, Node, Role, Solution, Variable, guards::subjects};
use crate::grammar::fill;

pub fn add(solution: &Solution, edits: &mut Edits) {
    let syntax = solution.syntax;
    for &gap in &solution.gaps {
        // Among declarations, one place is as good as the next.
        let is_amid_declarations = gap.after.is_some_and(|next| {
            !syntax.holds(next, Role::Block) && solution.introduced_by(next).next().is_some()
        });
        let extra = if is_amid_declarations { 6 } else { 0 };
        let mut offer =
            |cost: u32, statement: &str| solution.insert(edits, cost + extra, gap, statement);
        if syntax.is_in_loop(gap.body) {
            updates(solution, gap, &mut offer);
        } else {
            resets(solution, gap, &mut offer);
        }
        marks(solution, gap, &mut offer);
        copies(solution, gap, &mut offer);
        if gap.after.is_none() && !syntax.is_under(gap.body, &[Role::Loop]) {
            exits(solution, gap, &mut offer);
        }
    }
    // A value that is worked out and thrown away.
    for statement in solution.with_role(&[Role::Statement]) {
        let core = syntax.core(statement);
        if syntax.is(core, &[Role::Call, Role::Binary]) {
            edits.replace(22, core, format!("return {}", syntax.of(core)));
            for (_, exit) in solution
                .returns_at(core, core.start_byte())
                .iter()
                .filter(|exit| exit.0 == 2)
            {
                let guard = fill(solution.words.guard, &[syntax.of(core), exit]);
                edits.replace(21, statement, syntax.lowered(&guard, core.start_byte()));
            }
            for target in solution
                .used_by(core)
                .into_iter()
                .filter(|variable| variable.is_assignable && variable.class == Class::Scalar)
                .take(1)
            {
                edits.replace(19, core, format!("{} = {}", target.name, syntax.of(core)));
            }
        }
    }
}

type Offer<'o> = dyn FnMut(u32, &str) + 'o;

/// Whether the solution seems to mean to assign it: it does so, or starts it at a literal.
fn is_meant_to_change<'a>(solution: &Solution<'a>, variable: &Variable<'a>) -> bool {
    let syntax = solution.syntax;
    let is_plain =
        |node: Node<'a>| syntax.integer(node).is_some() || syntax.is(node, &[Role::Truth]);
    let is_assigned = || {
        let mut names = solution.with_role(&[Role::Name]);
        names.any(|name| syntax.is_target(name) && solution.refers_to(name, variable))
    };
    variable.is_assignable && (variable.value().is_some_and(is_plain) || is_assigned())
}

fn updates<'a>(solution: &Solution<'a>, gap: Gap<'a>, offer: &mut Offer) {
    let (words, at) = (solution.words, gap.at());
    let end = words.end;
    for variable in solution.visible(at) {
        let name = variable.name;
        // One that nothing changes is the likeliest to have been forgotten.
        let cost = if variable.changes { 28 } else { 20 };
        match variable.class {
            Class::Scalar if is_meant_to_change(solution, variable) => {
                offer(cost, &fill(words.increment, &[name]));
                offer(cost + 6, &fill(words.decrement, &[name]));
                offer(cost + 4, &format!("{name} = 0{end}"));
                for other in solution
                    .visible_of(Class::Scalar, at)
                    .filter(|other| other.changes && other.name != name)
                {
                    let other = solution.as_kind(other, variable.kind.as_deref());
                    offer(cost + 2, &format!("{name} = {other}{end}"));
                    offer(cost + 10, &format!("{name} = {other} + 1{end}"));
                }
            }
            Class::Flag if is_meant_to_change(solution, variable) => {
                for value in words.truths.into_iter().chain([&*fill(words.not, &[name])]) {
                    offer(cost, &format!("{name} = {value}{end}"));
                }
            }
            Class::Collection if !variable.is_parameter => {
                for chore in words.chores.iter().filter(|_| !variable.is_indexed) {
                    offer(29, &fill(chore, &[name]));
                }
                let others = solution.visible(at).filter(|other| {
                    other.is_like(variable) && !other.is_parameter && other.changes
                });
                for other in others.filter(|other| variable.is_assignable && other.name != name) {
                    offer(33, &format!("{name} = {}{end}", other.name));
                }
            }
            _ => {}
        }
    }
}

/// State from the last call, or a table that was never filled.
fn resets<'a>(solution: &Solution<'a>, gap: Gap<'a>, offer: &mut Offer) {
    let syntax = solution.syntax;
    let is_at_the_start = gap.before.is_none() && solution.is_directly_in_entry(gap);
    for variable in solution.visible(gap.at()) {
        let outlives_the_call = is_at_the_start && solution.function_of(variable.node).is_none();
        let is_of_a_class = syntax.around(variable.node, &[Role::Scope]).is_some();
        let name = match outlives_the_call && is_of_a_class && syntax.grammar.is_indented {
            true => format!("self.{}", variable.name),
            false => variable.name.to_owned(),
        };
        let is_new = gap.before.is_some_and(|before| {
            let sets = |name: Node<'a>| syntax.is_target(name) && syntax.of(name) == variable.name;
            before.byte_range().contains(&variable.node.start_byte())
                || syntax.below(before).into_iter().any(sets)
        });
        if variable.class == Class::Collection && (outlives_the_call || is_new) {
            for chore in solution.words.chores {
                offer(24, &fill(chore, &[&name]));
            }
        }
        if let Some(value) = variable
            .value()
            .filter(|_| outlives_the_call && variable.is_assignable)
        {
            offer(
                23,
                &format!("{name} = {}{}", syntax.of(value), solution.words.end),
            );
        }
    }
}

/// A position that is not marked or queued: the start, or one that was just reached.
fn marks<'a>(solution: &Solution<'a>, gap: Gap<'a>, offer: &mut Offer) {
    let (syntax, words, at) = (solution.syntax, solution.words, gap.at());
    let mut positions: Vec<(String, Option<&Variable>)> = Vec::new();
    if gap
        .after
        .is_some_and(|next| syntax.holds(next, Role::Loop) || syntax.returned(next).is_some())
        && !syntax.is_in_loop(gap.body)
    {
        positions = solution.starts(at);
    }
    for subject in subjects(solution, gap) {
        positions.push((subject.name.to_owned(), Some(subject)));
    }
    let steps = solution
        .with_role(&[Role::Statement])
        .filter(|node| !syntax.holds(*node, Role::Block) && !syntax.leaves(*node));
    for step in steps {
        for (position, like) in &positions {
            for text in solution.about(step, position, *like, at) {
                offer(29, &text);
            }
        }
    }
    for table in solution.visible_of(Class::Collection, at) {
        for (position, like) in positions
            .iter()
            .filter(|(position, _)| position != table.name)
        {
            if !table.is_indexed {
                for add in words.adds {
                    offer(27, &fill(add, &[table.name, position]));
                }
                continue;
            }
            let index = like.map_or(position.clone(), |variable| solution.as_index(variable));
            let is_of_flags =
                table.kind_has("bool") || solution.sentinels(table).contains(words.truths[0]);
            let values: &[&str] = if is_of_flags {
                &words.truths[1..]
            } else {
                &["0", "1", "-1"]
            };
            for value in values {
                offer(
                    if is_of_flags { 25 } else { 28 },
                    &format!("{}[{index}] = {value}{}", table.name, words.end),
                );
            }
        }
    }
}

/// One of the solution's own statements, which is needed here as well.
fn copies<'a>(solution: &Solution<'a>, gap: Gap<'a>, offer: &mut Offer) {
    let syntax = solution.syntax;
    for statement in solution.statements() {
        let core = syntax.core(statement);
        let is_a_guard =
            syntax.is(core, &[Role::If]) && syntax.lifted(statement).lines().count() <= 3;
        let is_stranded = syntax.holds(statement, Role::Jump) && !syntax.is_in_loop(gap.body);
        if (is_a_guard || syntax.is_step(statement))
            && !is_stranded
            && ![gap.before, gap.after].contains(&Some(statement))
            && solution.function_of(statement) == solution.function_of(gap.body)
            && solution.can_stand_at(statement, gap.at())
        {
            offer(33, &syntax.lifted(statement));
        }
    }
}

/// The end of a branch that runs on.
fn exits<'a>(solution: &Solution<'a>, gap: Gap<'a>, offer: &mut Offer) {
    if solution.syntax.is_in_loop(gap.body) {
        for jump in ["break", "continue"] {
            offer(24, &format!("{jump}{}", solution.words.end));
        }
    }
    for (cost, exit) in solution.returns_at(gap.body, gap.at()) {
        offer(23 + cost, &exit);
    }
}
