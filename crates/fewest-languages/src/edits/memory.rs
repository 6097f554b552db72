//! A set of the states that were visited, or a table of the answers that were found.

use super::{
    Edits, Gap, Node, Role, Shape, Solution, Splice, Variable, mentions, names::is_method,
};
use crate::grammar::fill;

/// With a collection's declaration, and the name that it then goes by.
struct Home {
    declaration: Vec<Splice>,
    name: String,
}

pub fn add(solution: &Solution, edits: &mut Edits) {
    for node in solution.with_role(&[Role::Loop]) {
        of_a_queue(solution, edits, node);
    }
    for node in solution.with_role(&[Role::Function]) {
        of_a_recursion(solution, edits, node);
    }
}

fn unused(solution: &Solution, names: [&'static str; 3]) -> Option<&'static str> {
    names
        .into_iter()
        .find(|name| mentions(&solution.syntax.text, name) == 0)
}

fn gap_before<'a>(statement: Node<'a>) -> Option<Gap<'a>> {
    statement
        .parent()?
        .gaps()
        .find(|gap| gap.after == Some(statement))
}

/// The first one, the first two and so on, since a count of moves comes last.
fn keys(solution: &Solution, state: &[&Variable]) -> Vec<String> {
    let names: Vec<_> = state.iter().map(|own| own.name).take(4).collect();
    let key = |count: usize| match names[..count] {
        [only] if !solution.grammar.has_tail_values => only.to_owned(),
        _ => fill(solution.words.memory.key, &[&names[..count].join(", ")]),
    };
    (1..=names.len()).map(key).collect()
}

/// Statements that leave by `exit` if the key is in the set, and otherwise put it there.
fn visit(solution: &Solution, set: &str, key: &str, exit: &str) -> String {
    let words = solution.words;
    let guard = words.guarded(&fill(words.contains[0], &[set, key]), exit);
    format!("{guard}\n{}", fill(words.adds[0], &[set, key]))
}

fn of_a_queue(solution: &Solution, edits: &mut Edits, node: Node) -> Option<()> {
    let (gap, state) = node.taking(&solution.variables)?;
    let outermost = node.upwards().take_while(|it| !it.is(Role::Function));
    let outermost = outermost.filter(|it| it.is_statement()).last()?;
    let set = unused(solution, ["seen", "visited", "already"])?;
    let exit = format!("continue{}", solution.words.end);
    // A whole that is then taken apart is no key, but its parts are.
    let states = [&state[..], state.get(1..).unwrap_or_default()];
    for key in states.into_iter().flat_map(|state| keys(solution, state)) {
        for declaration in solution.words.memory.sets {
            let declaration = gap_before(outermost)?.insertion(&fill(declaration, &[set]));
            let guard = gap.insertion(&visit(solution, set, &key, &exit));
            edits.add(21, Shape::Memory, [declaration, guard]);
        }
    }
    Some(())
}

fn of_a_recursion(solution: &Solution, edits: &mut Edits, function: Node) -> Option<()> {
    let first = function.first_recursive_statement()?;
    let (gap, words) = (gap_before(first)?, solution.words);
    let is_own = |own: &&Variable| own.is_parameter && own.node.function() == Some(function);
    let mut state: Vec<_> = solution.variables.iter().filter(is_own).collect();
    state.retain(|own| own.is_scalar() || solution.takes_strings() && !own.is_indexed);
    let exits = solution.returns_at(first, gap.at());

    let set = unused(solution, ["seen", "visited", "already"])?;
    for (key, declaration) in keys(solution, &state)
        .iter()
        .flat_map(|key| words.memory.sets.iter().map(move |it| (key, it)))
    {
        let home = home(solution, function, declaration, set)?;
        let guard = gap.insertion(&visit(solution, &home.name, key, &exits[0].1));
        edits.add(
            21,
            Shape::Memory,
            home.declaration.into_iter().chain([guard]),
        );
    }

    let table = words.memory.table.as_ref()?;
    let gives_a_truth = exits[0].1.contains(words.truths[0]);
    let declaration = table.declarations[usize::from(gives_a_truth)];
    let home = home(
        solution,
        function,
        declaration,
        unused(solution, ["memo", "known", "answers"])?,
    )?;
    let (name, key) = (&*home.name, &keys(solution, &state).pop()?);
    let recall = format!("return {}{}", fill(table.get, &[name, key]), words.end);
    let recall = gap.insertion(&words.guarded(&fill(table.has, &[name, key]), &recall));
    let later = solution.with_role(&[Role::Return]);
    let later = later.filter(|it| it.start() >= first.start() && it.function() == Some(function));
    let keep = |value: Node| value.replaced_by(fill(table.keep, &[name, key, value.text()]));
    let splices = home.declaration.iter().cloned().chain([recall]);
    edits.add(
        22,
        Shape::Memory,
        splices.chain(later.filter_map(Node::returned).map(keep)),
    );
    Some(())
}

/// Where a collection lasts for one call of the solution: in the function round this one, in the
/// object, which is new for each call, or else at the top and emptied by the entry point.
fn home(solution: &Solution, function: Node, declaration: &str, name: &str) -> Option<Home> {
    let syntax = solution.syntax;
    let ahead_of = |node: Node, text: &str| {
        Splice::at(
            node.start(),
            syntax.lowered(&format!("{text}\n"), node.start()),
        )
    };
    let declared = fill(declaration, &[name]);
    let (declaration, name) = if let Some(outer) = function.parent()?.function() {
        let first = *outer.field("body")?.statements().first()?;
        (
            vec![gap_before(first)?.insertion(&declared)],
            name.to_owned(),
        )
    } else if is_method(function) && solution.grammar.is_indented {
        let constructor = format!("def __init__(self):\n\tself.{declared}\n");
        (
            vec![ahead_of(function, &constructor)],
            format!("self.{name}"),
        )
    } else if is_method(function) {
        (vec![ahead_of(function, &declared)], name.to_owned())
    } else {
        let mut functions = solution.with_role(&[Role::Function]);
        // The answers of the entry point itself hold for every call.
        let entry = functions.find(|it| *it != function && solution.is_entry(Some(*it)));
        let emptied = fill(solution.words.chores.first()?, &[name]);
        let emptied =
            entry.and_then(|it| Some(it.field("body")?.gaps().next()?.insertion(&emptied)));
        let top = function
            .upwards()
            .take_while(|it| it.parent().is_some())
            .last()?;
        let splices = [ahead_of(top, &declared)].into_iter().chain(emptied);
        (splices.collect(), name.to_owned())
    };
    Some(Home { declaration, name })
}
