//! What a guard could ask about a variable.

use super::{Binding, Class, Node, Role, Solution, Variable, substitution::letter};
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
    /// A question, and its opposite at a little more cost.
    fn both_ways(cost: u32, holds: &str, fails: &str, looks_up: bool) -> [Self; 2] {
        [(cost, holds, fails), (cost + 1, fails, holds)].map(|(cost, holds, fails)| Self {
            cost,
            holds: holds.to_owned(),
            fails: fails.to_owned(),
            looks_up,
        })
    }
}

/// What could be asked about a variable at this byte.
pub fn tests<'a>(solution: &Solution<'a>, subject: &Variable<'a>, at: usize) -> Vec<Test> {
    let mut tests = Vec::new();
    if subject.class == Class::Scalar {
        comparisons(solution, subject, at, &mut tests);
    }
    for table in solution
        .visible_of(Class::Collection, at)
        .filter(|table| table.node != subject.node)
    {
        look_ups(solution, table, subject, &mut tests);
    }
    for atom in atoms(solution) {
        for text in solution.about(atom, subject.name, Some(subject), at) {
            let is_plain = solution.syntax.binding(atom) == Binding::Atom;
            let opposite = fill(
                solution.words.not,
                &[&if is_plain {
                    text.clone()
                } else {
                    format!("({text})")
                }],
            );
            let looks_up = text.contains(['[', '(']);
            tests.extend(Test::both_ways(4, &text, &opposite, looks_up));
        }
    }
    tests
}

fn comparisons<'a>(
    solution: &Solution<'a>,
    subject: &Variable<'a>,
    at: usize,
    tests: &mut Vec<Test>,
) {
    let words = solution.words;
    let mut compare = |cost, left: &str, [holds, fails]: [&str; 2], right: &str| {
        let [holds, fails] = [holds, fails].map(|operator| format!("{left} {operator} {right}"));
        tests.push(Test {
            cost,
            holds,
            fails,
            looks_up: false,
        });
    };
    let (own, same) = (
        solution.as_kind(subject, None),
        [words.equals, words.differs],
    );
    compare(1, &own, ["<", ">="], "0");
    compare(3, &own, same, "0");
    let sizes = solution.sizes(at);
    for size in &sizes {
        let own = solution.as_kind(subject, Some("usize"));
        compare(1, &own, [">=", "<"], size);
        compare(3, &own, [">=", "<"], &format!("{size} - 1"));
        if solution.signature.types() == "int[][]" {
            compare(2, &own, [">", "<="], &format!("{size} * {size}"));
        }
    }
    for bound in solution
        .with_role(&[Role::Number])
        .filter(|node| solution.syntax.integer(*node) >= Some(1000))
        .take(1)
    {
        compare(3, &own, [">", "<="], solution.syntax.of(bound));
    }
    let others = solution.visible_of(Class::Scalar, at);
    for other in others
        .filter(|other| other.node != subject.node && !sizes.iter().any(|size| size == other.name))
    {
        let right = solution.as_kind(other, subject.kind.as_deref());
        let cost = if other.changes { 0 } else { 3 };
        compare(cost, &own, [">", "<="], &right);
        compare(cost + 1, &own, ["<=", ">"], &right);
        compare(cost + 1, &own, same, &right);
        compare(cost + 2, &own, [">=", "<"], &right);
        compare(cost + 2, &own, ["<", ">="], &right);
    }
}

fn look_ups<'a>(
    solution: &Solution<'a>,
    table: &Variable<'a>,
    subject: &Variable<'a>,
    tests: &mut Vec<Test>,
) {
    let words = solution.words;
    let mut both_ways = |cost, holds: String, fails: String| {
        tests.extend(Test::both_ways(cost, &holds, &fails, true));
    };
    let input = solution
        .inputs(subject.node.start_byte())
        .into_iter()
        .find(|(input, _)| input.node == table.node);
    let is_text = input.is_some_and(|(_, kind)| kind == Type::String)
        || table.kind_has("u8")
        || table.kind_has("char");
    let cell = solution.cell(table, subject);
    if subject.class == Class::Scalar && is_text {
        let cell = if input.is_some() {
            fill(words.letter[0], &[table.name, &solution.as_index(subject)])
        } else {
            cell
        };
        let one = letter(solution, "1");
        both_ways(
            0,
            format!("{cell} {} {one}", words.equals),
            format!("{cell} {} {one}", words.differs),
        );
    } else if subject.class == Class::Scalar
        && (table.is_indexed || !solution.sentinels(table).is_empty())
    {
        let mut sentinels = solution.sentinels(table);
        let is_of_flags = table.kind_has("bool");
        if sentinels.is_empty() || is_of_flags {
            sentinels = [if is_of_flags { words.truths[0] } else { "0" }.to_owned()].into();
        }
        for sentinel in sentinels {
            if words.truths.contains(&sentinel.as_str()) {
                both_ways(0, cell.clone(), fill(words.not, &[&cell]));
            } else {
                both_ways(
                    1,
                    format!("{cell} {} {sentinel}", words.equals),
                    format!("{cell} {} {sentinel}", words.differs),
                );
            }
        }
    }
    if !table.is_indexed {
        for contains in words.contains {
            let holds = fill(contains, &[table.name, subject.name]);
            let fails = match holds.split_once(" in ") {
                Some((item, set)) => format!("{item} not in {set}"),
                None => fill(words.not, &[&holds]),
            };
            both_ways(1, holds, fails);
        }
    }
}

/// The smallest parts of the solution's own conditions.
pub fn atoms<'a>(solution: &Solution<'a>) -> impl Iterator<Item = Node<'a>> {
    let syntax = solution.syntax;
    solution
        .with_role(&[Role::Binary, Role::Call, Role::Index])
        .filter(move |node| syntax.is_tested(*node) && !syntax.is_logic(*node))
}
