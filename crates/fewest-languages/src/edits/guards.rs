//! A missing test: of the input, before a step, or of the result.

use super::{
    Binding, Class, Edits, Gap, Node, Role, Shape, Solution, Variable, mentions,
    questions::{Test, tests, tests_of_unnamed, tests_of_unread_parts},
};
use crate::grammar::fill;
use fewest_exercises::Type;

pub fn add(solution: &Solution, edits: &mut Edits) {
    for &gap in &solution.gaps {
        if gap.body.is_under(&[Role::Function]) && solution.is_entry(gap.body.parent()) {
            of_the_input(solution, edits, gap);
        }
        if let (Some(result), false) = (gap.after.and_then(Node::returned), gap.body.is_in_loop()) {
            of_the_result(solution, edits, gap, result);
        }
        before_a_step(solution, edits, gap);
    }
    for node in solution.with_role(&[Role::If, Role::Loop]) {
        if let Some(condition) = node.condition() {
            widen(solution, edits, node, condition);
        }
    }
    for &node in &solution.nodes {
        // A truth that is stored or returned, or that chooses between two values.
        let Some(owner) = node.wrapped().parent() else {
            continue;
        };
        let is_a_truth = node.is_logic() || node.binding() == Binding::Comparison;
        let is_a_copy = solution.signature.returns == Type::Bool
            && node.is_any(&[Role::Index, Role::Truth])
            && owner.is(Role::Assignment)
            && owner.sides().is_some_and(|[_, value]| value == node);
        if (is_a_truth || is_a_copy) && !owner.is_logic() && !owner.is_any(&[Role::If, Role::Loop])
        {
            widen(solution, edits, owner, node);
        }
    }
    for statement in solution.statements() {
        if solution.is_repeated(statement)
            && statement.is_step()
            && !solution.introduces_any(statement)
        {
            wrap(solution, edits, statement);
        }
    }
}

/// A special case, such as one element or a start that is the goal.
fn of_the_input(solution: &Solution, edits: &mut Edits, gap: Gap) {
    let (words, at, sizes) = (solution.words, gap.at(), solution.sizes(gap.at()));
    let searches =
        |node: &Node| node.holds(Role::Loop) && node.holds(Role::If) || node.returned().is_some();
    let first_search = gap.body.statements().into_iter().find(searches);
    let is_last_chance = first_search.is_some() && gap.after == first_search;
    let prepares = |before: Node| {
        let is_a_size = |variable: &Variable| sizes.contains(&variable.to_string());
        // The start may be marked next, in the same set as the places that are barred.
        let used = solution.used_by(before);
        let is_a_set = |(input, kind)| kind == Type::STRINGS && used.contains(&input);
        solution.introduced_by(before).any(is_a_size) || solution.inputs(at).any(is_a_set)
    };
    if !is_last_chance && !gap.before.is_none_or(prepares) {
        return;
    }
    let exits = solution.returns_at(gap.body, at);
    let mut offer = |cost: u32, condition: &str| {
        for (_, exit) in exits.iter().filter(|(cost, _)| *cost < 5) {
            edits.insert(21 + cost, gap, &words.guarded(condition, exit));
        }
    };
    let equals = words.equals;
    for size in &sizes {
        offer(0, &format!("{size} {equals} 1"));
    }
    for (input, kind) in solution.inputs(at) {
        let last = sizes.first().map(|size| format!("{size} - 1"));
        for index in ["0".to_owned()].into_iter().chain(last) {
            if kind == Type::INTS {
                offer(3, &format!("{input}[{index}] {equals} 0"));
            } else if kind == Type::String {
                let cell = fill(words.letter[0], &[input.name, &index]);
                offer(2, &format!("{cell} {equals} {}", words.character("1")));
            }
        }
    }
    for (start, like) in solution.starts(at) {
        let is_plain = |atom: &&Node| !atom.below().iter().any(|part| part.is_term());
        let atoms = solution.atoms.iter().filter(is_plain);
        for text in atoms.flat_map(|&atom| solution.about(atom, start, like, at)) {
            offer(2, &text);
        }
        let is_a_set = |set: &&Variable| !set.is_indexed && set.name != start;
        for set in solution.collections(at).filter(is_a_set) {
            for form in solution.suiting(words.contains, set) {
                offer(3, &fill(form, &[set.name, start]));
            }
        }
        if like.is_some_and(|like| like.is_parameter && like.is_scalar()) {
            offer(2, &format!("{start} {equals} 0"));
        }
    }
}

/// A sentinel that is returned as it is, or an answer for a goal that was never reached.
fn of_the_result(solution: &Solution, edits: &mut Edits, gap: Gap, result: Node) {
    let (words, at, sizes) = (solution.words, gap.at(), solution.sizes(gap.at()));
    // The answer was in the table all along.
    let is_own = |table: &&Variable| table.is_indexed && !table.is_parameter;
    for table in solution.collections(at).filter(is_own) {
        for size in &sizes {
            edits.replace(29, result, format!("{table}[{size} - 1]"));
        }
    }
    let (_, exit) = &solution.returns_at(gap.body, at)[0];
    let mut offer =
        |cost: u32, test: &str| edits.insert(23 + cost, gap, &words.guarded(test, exit));
    if !result.is_literal() {
        let own = result.operand(Binding::Sum);
        let sentinels = solution
            .variables
            .iter()
            .flat_map(|variable| solution.sentinels(variable));
        for large in sentinels.filter(|value| value.len() > 2 && !words.truths.contains(value)) {
            offer(0, &format!("{own} >= {large}"));
        }
        for size in &sizes {
            offer(4, &format!("{own} >= {size}"));
        }
        offer(5, &format!("{own} >= 1000000"));
        offer(5, &format!("{own} {} 0", words.equals));
    }
    for variable in solution.scalars(at).filter(|variable| variable.changes) {
        let place = solution.as_kind(variable, Some("usize"));
        for size in &sizes {
            offer(2, &format!("{place} < {size} - 1"));
        }
        for test in tests(solution, variable, at) {
            offer(4 + test.cost, &test.holds);
        }
    }
}

/// A test of what has just been worked out, which leaves the loop or the function.
fn before_a_step(solution: &Solution, edits: &mut Edits, gap: Gap) {
    let (words, at) = (solution.words, gap.at());
    let mut exits = solution.returns_at(gap.body, at);
    if gap.body.is_in_loop() {
        exits.extend(gap.after.map(|_| (1, format!("continue{}", words.end))));
        exits.push((3, format!("break{}", words.end)));
    }
    // The natural way to pass over an item, unless a test follows that could take one more term.
    let is_plain = |next: Node| !next.core().is(Role::If);
    let skips_a_turn =
        gap.before.is_none() && gap.body.is_under(&[Role::Loop]) && gap.after.is_some_and(is_plain);
    for test in subjects(solution, gap).flat_map(|subject| tests(solution, subject, at)) {
        for (cost, exit) in &exits {
            let guard = words.guarded(&test.holds, exit);
            let cost = if skips_a_turn && *cost == 1 {
                22
            } else {
                27 + 2 * cost
            };
            edits.insert(cost + test.cost, gap, &guard);
        }
    }
}

/// The variables that have just got a value, or been tested, when a gap is reached.
fn subjects<'a>(solution: &'a Solution, gap: Gap) -> impl Iterator<Item = &'a Variable<'a>> {
    let opener = |owner: Node| owner.start()..gap.body.start();
    let recent = gap
        .before
        .map(Node::range)
        .or(gap.body.parent().map(opener));
    let recent = recent.unwrap_or_default();
    let touched: Vec<_> = solution
        .with_role(&[Role::Name])
        .filter(|name| recent.contains(&name.start()) && (gap.before.is_none() || name.is_target()))
        .map(Node::text)
        .collect();
    solution.visible(gap.at()).filter(move |variable| {
        variable.changes
            && (recent.contains(&variable.node.start()) || touched.contains(&variable.name))
            && (variable.is_scalar() || variable.is_collection() && solution.takes_strings())
    })
}

fn can_be_asked_about(variable: &&Variable) -> bool {
    variable.changes && variable.class != Class::Flag && !variable.kind_has("<")
}

/// One more term in a condition.
fn widen<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>, condition: Node<'a>) {
    let (words, at) = (solution.words, condition.start());
    let body = node.first_field(&["consequence", "body"]);
    let first = body.and_then(|body| body.statements().first().copied());
    let counts = node.is(Role::Loop) && solution.introduced_by(node).any(|own| own.node.end() < at);
    let leaves = first.is_some_and(Node::leaves);
    let mut subjects = solution.used_by(if body.is_some() { condition } else { node });
    if let Some(first) = first.filter(|first| !first.holds(Role::Block)) {
        subjects.extend(solution.used_by(first));
    }
    subjects.retain(|subject| can_be_asked_about(subject) && subject.is_visible(at));
    let mut join = |cost, operator: &str, test: &str, is_last: bool| {
        let own = condition.operand(Binding::of(operator));
        let [first, second] = if is_last { [&own, test] } else { [test, &own] };
        edits.replace(cost, condition, format!("{first} {operator} {second}"));
    };
    let steps = first.filter(|first| !first.holds(Role::Block));
    let of_unnamed = tests_of_unnamed(
        solution,
        &Vec::from_iter(steps.into_iter().chain([condition])),
        at,
    );
    let of_subjects = subjects
        .iter()
        .flat_map(|subject| tests(solution, subject, at));
    let of_others = tests_of_others(solution, &subjects, condition)
        .into_iter()
        .filter(|_| !counts);
    for test in of_subjects.chain(of_unnamed).chain(of_others) {
        if condition.text().contains(&test.holds) || condition.text().contains(&test.fails) {
            continue;
        }
        let (cost, is_last) = (if counts { 28 } else { 24 } + test.cost, test.looks_up);
        if leaves {
            join(cost + 3, words.and, &test.fails, is_last);
            join(cost, words.or, &test.holds, is_last);
        } else {
            join(cost, words.and, &test.fails, is_last);
            if node.is(Role::If) && test.cost < 3 {
                join(cost + 9, words.or, &test.holds, is_last);
            }
        }
    }
    // One that is never used may well be a flag that was forgotten.
    let is_forgotten =
        |own: &Variable| own.changes && mentions(&solution.syntax.text, own.name) == 1;
    for flag in solution
        .visible(at)
        .filter(|own| own.class == Class::Flag || is_forgotten(own))
    {
        for test in [flag.name, &words.negated(flag.name)] {
            join(24, words.and, test, false);
            join(26, words.or, test, false);
        }
    }
}

/// What could be asked about the other variables of this turn, which the condition does not name.
fn tests_of_others(solution: &Solution, named: &[&Variable], condition: Node) -> Vec<Test> {
    let (at, mut found) = (condition.start(), Vec::new());
    let is_current = |own: &&Variable| {
        own.changes && own.node.function() == condition.function() && own.class != Class::Flag
    };
    for other in solution.visible(at).filter(is_current) {
        found.extend(tests_of_unread_parts(solution, other));
        if other.is_scalar() && !named.contains(&other) {
            let likely = tests(solution, other, at)
                .into_iter()
                .filter(|test| test.cost < 4);
            found.extend(likely.map(|test| Test {
                cost: test.cost + 8,
                ..test
            }));
        }
    }
    found
}

/// A statement that should only run if a test fails.
fn wrap(solution: &Solution, edits: &mut Edits, statement: Node) {
    let (used, at) = (solution.used_by(statement), statement.start());
    let subjects = used.into_iter().filter(can_be_asked_about);
    let of_subjects = subjects
        .flat_map(|subject| tests(solution, subject, at))
        .map(|test| (30, test));
    let of_unnamed = tests_of_unnamed(solution, &[statement], at)
        .into_iter()
        .map(|test| (24, test));
    for (cost, test) in of_subjects.chain(of_unnamed) {
        let guarded = solution.words.guarded(&test.fails, statement.text());
        let splice = statement.replaced_by(solution.syntax.lowered(&guarded, at));
        edits.add(cost + test.cost, Shape::Statements, [splice]);
    }
}
