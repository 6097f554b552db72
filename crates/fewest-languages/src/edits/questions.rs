//! What a guard could ask about a variable.

use std::collections::BTreeSet;

use super::{Binding, Class, Node, Role, Solution, Variable};
use crate::grammar::fill;
use fewest_exercises::Type;

/// Something that may be true of a place where the solution should not go on.
pub struct Test {
    pub cost: u32,
    pub holds: String,
    pub fails: String,
    /// It reads a cell, so it has to come after any test of the bounds.
    pub looks_up: bool,
}

impl Test {
    fn new(cost: u32, [holds, fails]: [String; 2], looks_up: bool) -> Self {
        Self {
            cost,
            holds,
            fails,
            looks_up,
        }
    }

    /// A question, and its opposite at a little more cost.
    fn both_ways(cost: u32, [holds, fails]: [String; 2], looks_up: bool) -> [Self; 2] {
        let opposite = Self::new(cost + 1, [fails.clone(), holds.clone()], looks_up);
        [Self::new(cost, [holds, fails], looks_up), opposite]
    }
}

fn compared(left: &str, operators: [&str; 2], right: &str) -> [String; 2] {
    operators.map(|operator| format!("{left} {operator} {right}"))
}

/// What could be asked about a variable at this byte.
pub fn tests(solution: &Solution, subject: &Variable, at: usize) -> Vec<Test> {
    let mut tests = Vec::new();
    if subject.is_scalar() {
        comparisons(solution, subject, at, &mut tests);
    }
    if subject.is_scalar() && !solution.grammar.has_tail_values {
        ranges(solution, subject, at, &mut tests);
    }
    for table in solution.collections(at).filter(|&table| table != subject) {
        look_ups(solution, table, subject, at, &mut tests);
    }
    for atom in solution.atoms.iter().copied() {
        for text in solution.about(atom, subject.name, Some(subject), at) {
            let opposite = match atom.binding() {
                Binding::Atom => solution.words.negated(&text),
                _ => solution.words.negated(&format!("({text})")),
            };
            let looks_up = text.contains(['[', '(']);
            tests.extend(Test::both_ways(4, [text, opposite], looks_up));
        }
    }
    tests
}

/// What could be asked about the places that the nodes use without naming them, such as `i - 1` or `state.place`.
pub fn tests_of_unnamed<'a>(solution: &Solution<'a>, nodes: &[Node<'a>], at: usize) -> Vec<Test> {
    let (mut known, mut found) = (BTreeSet::new(), Vec::new());
    for place in nodes.iter().flat_map(|node| node.below()) {
        if let Some(subject) = unnamed(solution, place)
            && solution.can_stand_at(place, at)
            && known.insert(place.text())
        {
            let likely = tests(solution, &subject, at).into_iter();
            let likely = likely.filter(|test| test.cost < if test.looks_up { 6 } else { 4 });
            found.extend(likely.map(|test| Test {
                cost: test.cost + 1,
                ..test
            }));
        }
    }
    found
}

/// The node as if it were a variable, if it is a sum or a field of one that changes.
fn unnamed<'a>(solution: &Solution<'a>, node: Node<'a>) -> Option<Variable<'a>> {
    let first = match node.call() {
        Some(call) => call.receiver.filter(|_| call.arguments.is_empty())?,
        None => *node.parts().first()?,
    };
    let base = solution.variable(first).filter(|base| base.changes)?;
    let is_a_state = base.binder.is_in_loop() || base.is_parameter && !solution.is_an_input(base);
    let is_a_place = match node.role()? {
        Role::Binary => {
            node.binding() == Binding::Sum
                && base.is_scalar()
                && !node.wrapped().is_under(&[Role::Binary, Role::Assignment])
        }
        Role::Member | Role::Call => {
            is_a_state && !node.is_object() && !node.is_under(&[Role::Statement])
        }
        Role::Index => is_a_state && node.index().is_some_and(Node::is_literal),
        _ => false,
    };
    let kind = base.kind.clone().filter(|_| base.is_scalar());
    is_a_place.then(|| Variable {
        name: node.text(),
        class: Class::Scalar,
        kind,
        ..base.clone()
    })
}

fn comparisons(solution: &Solution, subject: &Variable, at: usize, tests: &mut Vec<Test>) {
    let mut compare = |cost, left: &str, operators, right: &str| {
        tests.push(Test::new(cost, compared(left, operators, right), false));
    };
    let same = [solution.words.equals, solution.words.differs];
    let (own, sizes) = (solution.as_kind(subject, None), solution.sizes(at));
    compare(1, &own, ["<", ">="], "0");
    compare(3, &own, same, "0");
    // A flag is often packed into a state as its lowest bit.
    let is_halved = |half: &&str| solution.syntax.text.contains(&format!("{subject} {half}"));
    if [">> 1", "/ 2", "// 2"].iter().any(is_halved) {
        compare(1, &format!("{own} % 2"), same, "1");
    }
    for size in &sizes {
        let own = solution.as_kind(subject, Some("usize"));
        compare(1, &own, [">=", "<"], size);
        compare(3, &own, [">=", "<"], &format!("{size} - 1"));
        if solution.signature.types() == "int[][]" {
            compare(2, &own, [">", "<="], &format!("{size} * {size}"));
        }
    }
    let mut numbers = solution.with_role(&[Role::Number]);
    if let Some(bound) = numbers.find(|node| node.integer() >= Some(1000)) {
        compare(3, &own, [">", "<="], bound.text());
    }
    let is_other = |other: &&Variable| *other != subject && !sizes.contains(&other.to_string());
    for other in solution.scalars(at).filter(is_other) {
        let right = solution.as_kind(other, subject.kind.as_deref());
        let cost = if other.changes { 0 } else { 2 }
            + solution.kinship.doubt(subject.node.text(), other.name);
        compare(cost, &own, [">", "<="], &right);
        compare(cost + 1, &own, ["<=", ">"], &right);
        compare(cost + 1, &own, same, &right);
        compare(cost + 2, &own, [">=", "<"], &right);
        compare(cost + 2, &own, ["<", ">="], &right);
    }
}

/// Both bounds at once.
fn ranges(solution: &Solution, subject: &Variable, at: usize, tests: &mut Vec<Test>) {
    let is_a_bound = |other: &&Variable| {
        !other.changes && solution.kinship.doubt(subject.node.text(), other.name) == 0
    };
    let bounds = solution
        .scalars(at)
        .filter(is_a_bound)
        .map(Variable::to_string);
    let (and, or) = (solution.words.and, solution.words.or);
    for bound in BTreeSet::from_iter(bounds.chain(solution.sizes(at))) {
        let outside = format!("{subject} < 0 {or} {subject} >= {bound}");
        let inside = format!("{subject} >= 0 {and} {subject} < {bound}");
        tests.push(Test::new(3, [outside, inside], false));
    }
}

/// Whether a part of the state that nothing reads is set, such as a note of the last move.
pub fn tests_of_unread_parts(solution: &Solution, state: &Variable) -> Vec<Test> {
    let (code, words) = (&solution.syntax.text, solution.words);
    let mut parts = Vec::new();
    if code.contains(&format!("{state}[0]")) {
        parts.extend((1..=2).map(|nth| format!("{state}[{nth}]")));
    }
    let fields = solution
        .variables
        .iter()
        .filter(|own| own.node.function().is_none() && own.node.around(&[Role::Scope]).is_some());
    let fields: Vec<_> = fields.map(|field| format!("{state}.{field}")).collect();
    if let Some(read) = fields.iter().find(|field| code.contains(*field)) {
        let call = if code.contains(&format!("{read}()")) {
            "()"
        } else {
            ""
        };
        parts.extend(fields.iter().map(|field| format!("{field}{call}")));
    }
    let questions = parts
        .into_iter()
        .filter(|part| !code.contains(part))
        .flat_map(|part| {
            [
                compared(&part, [words.differs, words.equals], "0"),
                [part.clone(), words.negated(&part)],
            ]
        });
    questions
        .flat_map(|question| Test::both_ways(0, question, false))
        .collect()
}

fn look_ups(
    solution: &Solution,
    table: &Variable,
    subject: &Variable,
    at: usize,
    tests: &mut Vec<Test>,
) {
    let (words, same) = (
        solution.words,
        [solution.words.equals, solution.words.differs],
    );
    let slot = if table.is_indexed { "#" } else { "[]" };
    let doubt = solution
        .kinship
        .doubt(subject.node.text(), &format!("{table}{slot}"))
        .saturating_sub(1);
    let mut both_ways =
        |cost: u32, question| tests.extend(Test::both_ways(cost + doubt, question, true));
    let mut inputs = solution.inputs(subject.node.start());
    let input = inputs.find_map(|(input, kind)| (input == table).then_some(kind));
    let is_text = input == Some(Type::String) || table.kind_has("u8") || table.kind_has("char");
    let mut cell = solution.cell(table, subject);
    if subject.is_scalar() && is_text {
        if input.is_some() {
            cell = fill(words.letter[0], &[table.name, &solution.as_index(subject)]);
        }
        both_ways(0, compared(&cell, same, &words.character("1")));
    } else if subject.is_scalar() && solution.is_flat(table.name) {
        // The same value as at another place.
        let is_elsewhere = |other: &Node| {
            other.parts()[0].text() == table.name
                && other.text() != cell
                && solution.can_stand_at(*other, at)
        };
        let others = solution
            .with_role(&[Role::Index])
            .filter(|_| input.is_some())
            .filter(is_elsewhere);
        for other in BTreeSet::from_iter(others.map(Node::text)) {
            both_ways(2, compared(&cell, same, other));
        }
        let sentinels = match solution.sentinels(table) {
            _ if !table.is_indexed && solution.syntax.text.contains(&format!("{table}.")) => {
                [].into()
            }
            none if none.is_empty() && !table.is_indexed => none,
            _ if table.kind_has("bool") => [words.truths[0]].into(),
            none if none.is_empty() => ["0"].into(),
            sentinels => sentinels,
        };
        for sentinel in sentinels {
            if words.truths.contains(&sentinel) {
                both_ways(0, [cell.clone(), words.negated(&cell)]);
            } else {
                both_ways(1, compared(&cell, same, sentinel));
            }
        }
    }
    for contains in solution
        .suiting(words.contains, table)
        .iter()
        .filter(|_| !table.is_indexed)
    {
        let holds = fill(contains, &[table.name, subject.name]);
        let fails = match holds.split_once(" in ") {
            Some((item, set)) => format!("{item} not in {set}"),
            None => words.negated(&holds),
        };
        both_ways(1, [holds, fails]);
    }
}
