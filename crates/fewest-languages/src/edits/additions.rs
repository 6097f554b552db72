//! A missing statement: a count, a reset, or a mark.

use super::{Class, Edits, Gap, Node, Role, Solution, Variable, guards::subjects};
use crate::grammar::fill;
use fewest_exercises::text::pattern;

pub fn add(solution: &Solution, edits: &mut Edits) {
    for &gap in &solution.gaps {
        // Among declarations, one place is as good as the next.
        let declares = |next: Node| !next.holds(Role::Block) && solution.introduces_any(next);
        let extra = if gap.after.is_some_and(declares) {
            6
        } else {
            0
        };
        let mut offer = |cost: u32, statement: &str| edits.insert(cost + extra, gap, statement);
        if gap.body.is_in_loop() {
            updates(solution, gap.at(), &mut offer);
            tallies(solution, gap, &mut offer);
        } else {
            resets(solution, gap, &mut offer);
        }
        marks(solution, gap, &mut offer);
        copies(solution, gap, &mut offer);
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
        edits.replace(22, core, format!("return {core}"));
        for (_, exit) in solution
            .returns_at(core, at)
            .iter()
            .filter(|exit| exit.0 == 2)
        {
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
                offer(cost + 6, &fill(words.decrement, &[name]));
                offer(cost + 4, &format!("{name} = 0{end}"));
                for other in solution.scalars(at).filter(is_a_source) {
                    let other = solution.as_kind(other, variable.kind.as_deref());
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
                for chore in words.chores.iter().filter(|_| !variable.is_indexed) {
                    offer(29, &fill(chore, &[name]));
                }
                for other in solution.visible(at).filter(is_a_source) {
                    if variable.is_assignable && other.is_like(variable) && !other.is_parameter {
                        offer(33, &format!("{name} = {other}{end}"));
                    }
                }
            }
            _ => {}
        }
    }
}

/// A table that is counted in elsewhere, at the place that has just been worked out.
fn tallies(solution: &Solution, gap: Gap, offer: &mut Offer) {
    let counts = solution.with_role(&[Role::Assignment, Role::Update]);
    let counts = counts.filter(|node| ["+=", "-=", "++", "--"].contains(&node.operator()));
    let cells = counts.filter_map(|node| node.parts().first().copied());
    for cell in cells.filter(|cell| cell.is(Role::Index)) {
        let Some(&table) = cell
            .parts()
            .first()
            .filter(|it| solution.can_stand_at(**it, gap.at()))
        else {
            continue;
        };
        for subject in subjects(solution, gap) {
            let cell = format!("{table}[{}]", solution.as_index(subject));
            for change in [solution.words.increment, solution.words.decrement] {
                offer(26, &fill(change, &[&cell]));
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
            for chore in solution.words.chores {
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

/// A position that is not marked or queued: the start, or one that was just reached.
fn marks(solution: &Solution, gap: Gap, offer: &mut Offer) {
    let (words, at) = (solution.words, gap.at());
    let (code, mut positions) = (&solution.syntax.text, Vec::new());
    let searches = |next: Node| next.holds(Role::Loop) || next.returned().is_some();
    if gap.after.is_some_and(searches) && !gap.body.is_in_loop() {
        positions = solution.starts(at);
    }
    positions.extend(subjects(solution, gap).map(|subject| (subject.name, Some(subject))));
    let is_a_step = |node: &Node| !node.holds(Role::Block) && !node.leaves();
    for step in solution.with_role(&[Role::Statement]).filter(is_a_step) {
        for &(position, like) in &positions {
            for text in solution.about(step, position, like, at) {
                offer(29, &text);
            }
        }
    }
    for table in solution.collections(at) {
        for &(position, like) in positions.iter().filter(|other| other.0 != table.name) {
            if !table.is_indexed {
                let is_asked = |form: &&str| code.contains(&fill(form, &[table.name, position]));
                let is_forgotten = words.contains.iter().any(is_asked)
                    && !words.adds.iter().any(|add| {
                        code.contains(fill(add, &[table.name, ""]).trim_end_matches([')', ';']))
                    });
                for add in words.adds {
                    offer(
                        if is_forgotten { 15 } else { 27 },
                        &fill(add, &[table.name, position]),
                    );
                }
                continue;
            }
            let index = like.map_or(position.to_owned(), |like| solution.as_index(like));
            let mark = |value| format!("{table}[{index}] = {value}{}", words.end);
            // One that is looked in and never written lacks just this.
            let writes = |cell: Node| cell.is_target() && solution.used_by(cell).contains(&table);
            let is_unwritten = !table.is_parameter
                && gap.body.is_in_loop()
                && !solution.with_role(&[Role::Index]).any(writes);
            let cost = if is_unwritten { 15 } else { 25 };
            if table.kind_has("bool") || solution.sentinels(table).contains(words.truths[0]) {
                offer(cost, &mark(words.truths[1]));
            } else {
                for value in ["0", "1", "-1"] {
                    offer(cost + 3, &mark(value));
                }
            }
        }
    }
}

/// One of the solution's own statements, which is needed here as well.
fn copies(solution: &Solution, gap: Gap, offer: &mut Offer) {
    for statement in solution.statements() {
        let is_a_guard = statement.core().is(Role::If) && statement.text().lines().count() <= 3;
        let is_stranded = statement.holds(Role::Jump) && !gap.body.is_in_loop();
        if (is_a_guard || statement.is_step())
            && !is_stranded
            && !gap.is_beside(statement)
            && statement.function() == gap.body.function()
            && solution.can_stand_at(statement, gap.at())
        {
            offer(33, &statement.lifted());
        }
        // What is done to each neighbour may be due to the cell itself.
        if gap.after.is_some_and(|next| next.encloses(statement))
            && statement.is_step()
            && solution.can_stand_at(statement, gap.at())
        {
            let offset = pattern(r" ?[-+] ?1\]");
            offer(26, &offset.replace(statement.text(), "]"));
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
