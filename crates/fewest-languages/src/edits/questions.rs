//! What a guard could ask about a variable.

use super::{Binding, Node, Role, Solution, Variable};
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
    for table in solution.collections(at).filter(|&table| table != subject) {
        look_ups(solution, table, subject, &mut tests);
    }
    for atom in atoms(solution) {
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
        let cost = if other.changes { 0 } else { 3 };
        compare(cost, &own, [">", "<="], &right);
        compare(cost + 1, &own, ["<=", ">"], &right);
        compare(cost + 1, &own, same, &right);
        compare(cost + 2, &own, [">=", "<"], &right);
        compare(cost + 2, &own, ["<", ">="], &right);
    }
}

fn look_ups(solution: &Solution, table: &Variable, subject: &Variable, tests: &mut Vec<Test>) {
    let (words, same) = (
        solution.words,
        [solution.words.equals, solution.words.differs],
    );
    let mut both_ways = |cost, question| tests.extend(Test::both_ways(cost, question, true));
    let mut inputs = solution.inputs(subject.node.start());
    let input = inputs.find_map(|(input, kind)| (input == table).then_some(kind));
    let is_text = input == Some(Type::String) || table.kind_has("u8") || table.kind_has("char");
    let mut cell = solution.cell(table, subject);
    if subject.is_scalar() && is_text {
        if input.is_some() {
            cell = fill(words.letter[0], &[table.name, &solution.as_index(subject)]);
        }
        both_ways(0, compared(&cell, same, &words.character("1")));
    } else if subject.is_scalar() {
        let sentinels = match solution.sentinels(table) {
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
    for contains in words.contains.iter().filter(|_| !table.is_indexed) {
        let holds = fill(contains, &[table.name, subject.name]);
        let fails = match holds.split_once(" in ") {
            Some((item, set)) => format!("{item} not in {set}"),
            None => words.negated(&holds),
        };
        both_ways(1, [holds, fails]);
    }
}

/// The smallest parts of the solution's own conditions.
pub fn atoms<'a>(solution: &Solution<'a>) -> impl Iterator<Item = Node<'a>> {
    let nodes = solution.with_role(&[Role::Binary, Role::Call, Role::Index]);
    nodes.filter(|node| node.is_tested() && !node.is_logic())
}
