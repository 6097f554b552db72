//! A missing test: of the input, before a step, or of the result.

use super::{
    Binding, Class, Edits, Gap, Node, Role, Shape, Solution, Splice, Variable,
    questions::{atoms, tests},
    substitution::letter,
};
use crate::{grammar::fill, syntax::first_field};
use fewest_exercises::Type;

pub fn add(solution: &Solution, edits: &mut Edits) {
    let syntax = solution.syntax;
    for &gap in &solution.gaps {
        if syntax.is_under(gap.body, &[Role::Function]) && solution.is_directly_in_entry(gap) {
            of_the_input(solution, edits, gap);
        }
        if let Some(result) = gap
            .after
            .and_then(|next| syntax.returned(next))
            .filter(|_| !syntax.is_in_loop(gap.body))
        {
            of_the_result(solution, edits, gap, result);
        }
        before_a_step(solution, edits, gap);
    }
    for node in solution.with_role(&[Role::If, Role::Loop]) {
        if let Some(condition) = syntax.condition(node) {
            widen(solution, edits, node, condition);
        }
    }
    for &node in &solution.nodes {
        // A truth that is stored or returned, or that chooses between two values.
        let is_a_truth = syntax.is_logic(node) || syntax.binding(node) == Binding::Comparison;
        let owner = syntax.wrapped(node).parent();
        let is_used =
            |owner: &Node| !syntax.is_logic(*owner) && !syntax.is(*owner, &[Role::If, Role::Loop]);
        let is_a_copy = || {
            solution.signature.returns == Type::Bool
                && syntax.is(node, &[Role::Index, Role::Truth])
                && owner.is_some_and(|owner| {
                    syntax.sides(owner).is_some_and(|sides| sides[1] == node)
                        && syntax.is(owner, &[Role::Assignment])
                })
        };
        if let Some(owner) = owner.filter(|owner| is_used(owner) && (is_a_truth || is_a_copy())) {
            widen(solution, edits, owner, node);
        }
    }
    for statement in solution.statements() {
        if syntax.is_in_loop(statement) {
            wrap(solution, edits, statement);
        }
    }
}

/// A special case, such as one element or a start that is the goal.
fn of_the_input<'a>(solution: &Solution<'a>, edits: &mut Edits, gap: Gap<'a>) {
    let (syntax, at) = (solution.syntax, gap.at());
    let earlier = syntax
        .statements(gap.body)
        .into_iter()
        .filter(|node| node.end_byte() <= at);
    let searches = |node: Node<'a>| {
        syntax.holds(node, Role::Loop) && syntax.holds(node, Role::If)
            || syntax.returned(node).is_some()
    };
    let is_last_chance = gap.after.is_some_and(searches) && !earlier.clone().any(searches);
    let follows_a_size = gap.before.is_some_and(|before| {
        solution
            .introduced_by(before)
            .any(|variable| solution.sizes(at).contains(&variable.name.to_owned()))
    });
    // The start may be marked next, in the same set as the places that are barred.
    let follows_a_set = gap.before.is_some_and(|before| {
        let mut inputs = solution.inputs(at).into_iter();
        inputs.any(|(input, kind)| kind == Type::STRINGS && solution.uses(before, input))
    });
    if gap.before.is_some() && !is_last_chance && !follows_a_size && !follows_a_set {
        return;
    }
    let equals = solution.words.equals;
    let mut conditions: Vec<(u32, String)> = Vec::new();
    let sizes = solution.sizes(at);
    conditions.extend(sizes.iter().map(|size| (0, format!("{size} {equals} 1"))));
    for (input, kind) in solution.inputs(at) {
        let last = sizes.first().map(|size| format!("{size} - 1"));
        for index in ["0".to_owned()].into_iter().chain(last) {
            conditions.extend(match kind {
                Type::INTS => Some((3, format!("{}[{index}] {equals} 0", input.name))),
                Type::String => {
                    let cell = fill(solution.words.letter[0], &[input.name, &index]);
                    Some((2, format!("{cell} {equals} {}", letter(solution, "1"))))
                }
                _ => None,
            });
        }
    }
    for (start, like) in solution.starts(at) {
        for atom in atoms(solution) {
            let texts = solution.about(atom, &start, like, at);
            conditions.extend(texts.into_iter().map(|text| (2, text)));
        }
        for set in solution
            .visible_of(Class::Collection, at)
            .filter(|set| !set.is_indexed && set.name != start)
        {
            for form in solution.words.contains {
                conditions.push((3, fill(form, &[set.name, &start])));
            }
        }
        if like.is_some_and(|like| like.is_parameter && like.class == Class::Scalar) {
            conditions.push((2, format!("{start} {equals} 0")));
        }
    }
    for (cost, condition) in conditions {
        for (_, exit) in solution
            .returns_at(gap.body, at)
            .into_iter()
            .filter(|(cost, _)| *cost < 5)
        {
            let guard = fill(solution.words.guard, &[&condition, &exit]);
            solution.insert(edits, 24 + cost, gap, &guard);
        }
    }
}

/// A sentinel that is returned as it is, or an answer for a goal that was never reached.
fn of_the_result<'a>(solution: &Solution<'a>, edits: &mut Edits, gap: Gap<'a>, result: Node<'a>) {
    let (syntax, at) = (solution.syntax, gap.at());
    let own = syntax.operand(result, Binding::Sum);
    // The answer was in the table all along.
    for table in solution
        .visible_of(Class::Collection, at)
        .filter(|table| table.is_indexed && !table.is_parameter)
    {
        for size in solution.sizes(at) {
            edits.replace(29, result, format!("{}[{size} - 1]", table.name));
        }
    }
    let mut conditions: Vec<(u32, String)> = Vec::new();
    if !syntax.is(result, &[Role::Truth]) && syntax.integer(result).is_none() {
        let sentinels = solution
            .variables
            .iter()
            .flat_map(|variable| solution.sentinels(variable));
        let large = sentinels
            .filter(|value| value.len() > 2 && !solution.words.truths.contains(&value.as_str()));
        conditions.extend(large.map(|value| (0, format!("{own} >= {value}"))));
        for size in solution.sizes(at) {
            conditions.push((4, format!("{own} >= {size}")));
        }
        conditions.extend([
            (5, format!("{own} >= 1000000")),
            (5, format!("{own} {} 0", solution.words.equals)),
        ]);
    }
    for variable in solution
        .visible_of(Class::Scalar, at)
        .filter(|variable| variable.changes)
    {
        let kind = Some("usize");
        for size in solution.sizes(at) {
            conditions.push((
                2,
                format!("{} < {size} - 1", solution.as_kind(variable, kind)),
            ));
        }
        for test in tests(solution, variable, at) {
            conditions.push((4 + test.cost, test.holds));
        }
    }
    for (cost, condition) in conditions {
        for (_, exit) in solution.returns_at(gap.body, at).into_iter().take(1) {
            let guard = fill(solution.words.guard, &[&condition, &exit]);
            solution.insert(edits, 23 + cost, gap, &guard);
        }
    }
}

/// A test of what has just been worked out, which leaves the loop or the function.
fn before_a_step<'a>(solution: &Solution<'a>, edits: &mut Edits, gap: Gap<'a>) {
    let (syntax, at) = (solution.syntax, gap.at());
    let mut exits: Vec<_> = solution.returns_at(gap.body, at);
    if syntax.is_in_loop(gap.body) {
        let end = solution.words.end;
        exits.extend(gap.after.map(|_| (1, format!("continue{end}"))));
        exits.push((3, format!("break{end}")));
    }
    for subject in subjects(solution, gap) {
        for test in tests(solution, subject, at) {
            for (cost, exit) in &exits {
                let guard = fill(solution.words.guard, &[&test.holds, exit]);
                solution.insert(edits, 27 + test.cost + 2 * cost, gap, &guard);
            }
        }
    }
}

/// The variables that have just got a value, or been tested, when a gap is reached.
pub fn subjects<'s, 'a>(solution: &'s Solution<'a>, gap: Gap<'a>) -> Vec<&'s Variable<'a>> {
    let syntax = solution.syntax;
    let opener = gap
        .body
        .parent()
        .map(|owner| owner.start_byte()..gap.body.start_byte());
    let recent = gap
        .before
        .map(|before| before.byte_range())
        .or(opener)
        .unwrap_or_default();
    let names = solution
        .with_role(&[Role::Name])
        .filter(|name| recent.contains(&name.start_byte()));
    let touched: Vec<_> = names
        .filter(|name| gap.before.is_none() || syntax.is_target(*name))
        .map(|name| syntax.of(name))
        .collect();
    let is_subject = |variable: &&Variable| {
        variable.changes
            && variable.class != Class::Flag
            && (recent.contains(&variable.node.start_byte()) || touched.contains(&variable.name))
            && (variable.class == Class::Scalar || solution.signature.types().contains("string[]"))
    };
    solution.visible(gap.at()).filter(is_subject).collect()
}

/// One more term in a condition.
fn widen<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>, condition: Node<'a>) {
    let (syntax, words, at) = (solution.syntax, solution.words, condition.start_byte());
    let body = first_field(node, &["consequence", "body"]);
    let first = body.and_then(|body| syntax.statements(body).first().copied());
    let leaves = first.is_some_and(|first| syntax.leaves(first));
    let mut subjects = solution.used_by(if body.is_some() { condition } else { node });
    if let Some(first) = first.filter(|first| !syntax.holds(*first, Role::Block)) {
        subjects.extend(solution.used_by(first));
    }
    let mut join = |cost, operator: &str, test: &str, is_last: bool| {
        let own = syntax.operand(condition, Binding::of(operator));
        let [first, second] = if is_last { [&own, test] } else { [test, &own] };
        edits.replace(cost, condition, format!("{first} {operator} {second}"));
    };
    for subject in subjects
        .into_iter()
        .filter(|used| used.changes && used.is_visible(at) && used.class != Class::Flag)
    {
        for test in tests(solution, subject, at) {
            join(
                24 + test.cost + 3 * u32::from(leaves),
                words.and,
                &test.fails,
                test.looks_up,
            );
            if leaves {
                join(24 + test.cost, words.or, &test.holds, test.looks_up);
            }
        }
    }
    for flag in solution.visible_of(Class::Flag, at) {
        for test in [flag.name.to_owned(), fill(words.not, &[flag.name])] {
            join(24, words.and, &test, false);
            join(26, words.or, &test, false);
        }
    }
}

/// A statement that should only run if a test fails.
fn wrap<'a>(solution: &Solution<'a>, edits: &mut Edits, statement: Node<'a>) {
    let (syntax, at) = (solution.syntax, statement.start_byte());
    if !syntax.is_step(statement) || solution.introduced_by(statement).next().is_some() {
        return;
    }
    for subject in solution
        .used_by(statement)
        .into_iter()
        .filter(|used| used.changes && used.class != Class::Flag)
    {
        for test in tests(solution, subject, at) {
            let guarded = fill(solution.words.guard, &[&test.fails, syntax.of(statement)]);
            edits.add(
                30 + test.cost,
                Shape::Statements,
                [Splice::of(statement, syntax.lowered(&guarded, at))],
            );
        }
    }
}
