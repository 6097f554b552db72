//! A missing write to a table or a set: a mark, a count, or a value that is put back. The key is one
//! that is at hand, and the value is of the sort that the table holds.

use super::{
    Binding, Edits, Gap, Node, Role, Solution, Variable,
    kinship::{Relation, path},
    substitution::Key,
};
use crate::grammar::fill;

const COST: u32 = 24;

/// Where the solution reads a collection and never writes it, this is what it lacks.
const COST_IF_UNWRITTEN: u32 = 15;

/// Each with what it adds to the cost.
type Choices = Vec<(u32, String)>;

/// A table of plain values, or all the rows of one.
struct Table<'a> {
    path: String,
    /// The ways in which the solution names it, or a row of it.
    names: Vec<Node<'a>>,
    cells: Vec<Node<'a>>,
    /// The assignments and updates of its cells.
    writes: Vec<Node<'a>>,
    /// The value of a mark, if it holds truths.
    mark: Option<usize>,
}

pub fn add(solution: &Solution, edits: &mut Edits) {
    let tables = tables(solution);
    for &gap in &solution.gaps {
        let keys = solution.at_hand(gap);
        for table in tables.iter().filter(|_| !keys.is_empty()) {
            table.store(solution, edits, gap, &keys);
        }
        for set in solution.collections(gap.at()) {
            put_in(solution, edits, gap, set, &keys);
        }
    }
}

fn tables<'a>(solution: &Solution<'a>) -> Vec<Table<'a>> {
    let mut tables: Vec<Table> = Vec::new();
    for cell in solution.with_role(&[Role::Index]) {
        let Some(path) = path(cell.parts()[0]).filter(|path| solution.is_flat(path)) else {
            continue;
        };
        match tables.iter_mut().find(|table| table.path == path) {
            Some(table) => table.cells.push(cell),
            None => tables.push(Table::new(solution, path, cell)),
        }
    }
    for table in &mut tables {
        let targets = table.cells.iter().filter(|cell| cell.is_target());
        table.writes = targets.filter_map(|cell| cell.parent()).collect();
        let stored = table.writes.iter().filter_map(|write| write.sides());
        let truth = |[_, value]: [Node; 2]| {
            solution
                .words
                .truths
                .iter()
                .position(|own| *own == value.text())
        };
        table.mark = stored.filter_map(truth).next_back().or(table.mark);
    }
    let is_only_read = |table: &Table| {
        let whole = solution.used_by(table.cells[0].parts()[0]);
        table.writes.is_empty() && whole.first().is_some_and(|own| solution.is_an_input(own))
    };
    tables.retain(|table| !is_only_read(table));
    tables
}

impl<'a> Table<'a> {
    fn new(solution: &Solution<'a>, own: String, cell: Node<'a>) -> Self {
        let mut names: Vec<Node> = Vec::new();
        for name in solution.with_role(&[Role::Name, Role::Member, Role::Index]) {
            let is_a_use = !name.is(Role::Name) || solution.variable(name).is_some();
            if is_a_use
                && names.iter().all(|known| known.text() != name.text())
                && path(name).as_ref() == Some(&own)
            {
                names.push(name);
            }
        }
        let [no, yes] = solution.words.truths;
        let mark =
            solution
                .used_by(cell)
                .first()
                .and_then(|whole| match solution.sentinels(whole) {
                    first if first.contains(yes) => Some(0),
                    first => {
                        (first.contains(no) || whole.kind_has("bool") || whole.kind_has("bitset"))
                            .then_some(1)
                    }
                });
        Self {
            path: own,
            names,
            cells: vec![cell],
            writes: Vec::new(),
            mark,
        }
    }

    fn store(&self, solution: &Solution<'a>, edits: &mut Edits, gap: Gap, keys: &[Key]) {
        let is_repeated = solution.is_repeated(gap.body);
        let is_unwritten =
            is_repeated && !self.writes.iter().any(|write| solution.is_repeated(*write));
        let near = solution.turn(gap);
        let mut read: Vec<_> = self
            .cells
            .iter()
            .copied()
            .filter(|cell| near.encloses(*cell))
            .collect();
        read.retain(|cell| {
            is_repeated && !cell.holds(Role::Update) && solution.can_stand_at(*cell, gap.at())
        });
        let mut cells: Choices = read.iter().map(|cell| (0, cell.to_string())).collect();
        for name in self
            .names
            .iter()
            .filter(|name| solution.can_stand_at(**name, gap.at()))
        {
            for key in keys.iter().filter(|key| key.text != name.text()) {
                let index = key
                    .variable
                    .map_or(key.text.clone(), |own| solution.as_index(own));
                let doubt = solution
                    .kinship
                    .doubt(&key.text, &format!("{}#", self.path));
                cells.push((key.doubt + doubt, format!("{name}[{index}]")));
            }
        }
        cells.sort();
        let mut known = Vec::new();
        cells.retain(|(_, cell)| {
            !known.contains(cell) && {
                known.push(cell.clone());
                true
            }
        });
        let base = if is_unwritten {
            COST_IF_UNWRITTEN
        } else {
            COST
        };
        for (doubt, cell) in &cells {
            for (cost, statement) in self.writes_of(solution, gap, cell, &cells) {
                edits.insert(base + doubt + cost, gap, &statement);
            }
            // It was set aside so that it could be put back.
            let was_its_value =
                |own: &&Variable| own.value().is_some_and(|value| value.text() == cell);
            let is_overwritten =
                |write: &Node| write.text().starts_with(cell) && write.end() <= gap.at();
            for saved in solution.visible(gap.at()).filter(was_its_value) {
                if self.writes.iter().any(is_overwritten) {
                    edits.insert(
                        COST_IF_UNWRITTEN,
                        gap,
                        &format!("{cell} = {saved}{}", solution.words.end),
                    );
                }
            }
        }
    }

    fn writes_of(&self, solution: &Solution<'a>, gap: Gap, cell: &str, cells: &Choices) -> Choices {
        let (words, at) = (solution.words, gap.at());
        let write = |operator, value: &str| format!("{cell} {operator} {value}{}", words.end);
        if let Some(mark) = self.mark {
            return vec![
                (0, write("=", words.truths[mark])),
                (9, write("=", words.truths[1 - mark])),
            ];
        }
        let stores = |literal: &str| {
            self.writes
                .iter()
                .any(|own| own.text().ends_with(&format!(" = {literal}")))
        };
        let literal = |(cost, value)| (if stores(value) { 1 } else { cost }, write("=", value));
        let mut writes: Choices = [(2, "0"), (2, "1"), (6, "-1")].map(literal).into();
        if !solution.is_repeated(gap.body) {
            return writes;
        }
        let is_counted = self.writes.iter().any(|own| own.operator() != "=");
        for step in [words.increment, words.decrement] {
            writes.push((if is_counted { 1 } else { 8 }, fill(step, &[cell])));
        }
        let held = format!("{}[]", self.path);
        for value in solution.scalars(at).filter(|own| own.changes) {
            let doubt = match solution.kinship.between(value.name, &held) {
                Relation::Kin => 2,
                Relation::Unknown => 5,
                Relation::Apart => 9,
            };
            writes.push((doubt, write("=", value.name)));
            if doubt < 9 {
                writes.push((doubt + 4, write("=", &format!("{value} + 1"))));
                writes.push((doubt + 7, write("+=", value.name)));
            }
        }
        for (doubt, other) in cells
            .iter()
            .filter(|(doubt, other)| *doubt < 5 && other != cell)
        {
            writes.push((3 + doubt, write("=", &format!("{other} + 1"))));
            writes.push((9 + doubt, write(if is_counted { "+=" } else { "=" }, other)));
        }
        // What has just been found to be better.
        for own in self
            .cells
            .iter()
            .filter(|own| own.text() == cell && own.end() < at)
        {
            let test = own
                .parent()
                .filter(|test| test.binding() == Binding::Comparison);
            for value in test.and_then(Node::sides).into_iter().flatten() {
                if value != *own && !value.is_literal() && solution.can_stand_at(value, at) {
                    writes.push((0, write("=", value.text())));
                }
            }
        }
        writes
    }
}

/// A position that is not put in a set or a queue.
fn put_in(solution: &Solution, edits: &mut Edits, gap: Gap, set: &Variable, keys: &[Key]) {
    let (words, code) = (solution.words, &solution.syntax.text);
    let opening = |form: &str| {
        fill(form, &[set.name, "\0"])
            .split('\0')
            .next()
            .map(str::to_owned)
    };
    let is_used = |form: &&str| opening(form).is_some_and(|text| code.contains(&text));
    let forms = solution.suiting(words.adds, set);
    let used: Vec<_> = forms.iter().copied().filter(is_used).collect();
    let is_written = |cell: Node| cell.is_target() && cell.parts()[0].text() == set.name;
    let is_a_table = set.is_indexed
        && (!solution.is_flat(set.name) || solution.with_role(&[Role::Index]).any(is_written));
    let is_text = set.kind_has("tring") && !set.kind_has("<");
    if used.is_empty() && is_a_table || is_text || solution.is_an_input(set) {
        return;
    }
    // What it is asked for nearby.
    let near = solution.turn(gap);
    let asked_for = |atom: &Node<'_>| -> Option<String> {
        let (whole, item) = match (atom.call(), atom.sides()) {
            (Some(call), _) => (call.receiver?, *call.arguments.first()?),
            (_, Some([item, whole])) if atom.operator().ends_with("in") => (whole, item),
            _ => return None,
        };
        let is_near = near.encloses(*atom) && solution.can_stand_at(item, gap.at());
        (is_near && whole.text() == set.name)
            .then(|| item.text().trim_start_matches('&').to_owned())
    };
    let asked: Vec<_> = solution.atoms.iter().filter_map(asked_for).collect();
    let adds_in_turn = |form: &&str| opening(form).is_some_and(|text| near.text().contains(&text));
    let is_forgotten = solution.is_repeated(gap.body) && !used.iter().any(adds_in_turn);
    let base = if is_forgotten {
        COST_IF_UNWRITTEN
    } else {
        COST
    };
    let mut items: Choices = asked.into_iter().map(|item| (base, item)).collect();
    for key in keys.iter().filter(|key| key.text != set.name) {
        let doubt = solution.kinship.doubt(&key.text, &format!("{set}[]"));
        let is_of_another_sort =
            !solution.is_flat(set.name) && key.variable.is_none_or(Variable::is_scalar);
        let doubt = if is_of_another_sort { 12 } else { doubt };
        items.push((COST + key.doubt + doubt, key.text.clone()));
    }
    for (cost, item) in items {
        for add in if used.is_empty() { &forms } else { &used } {
            edits.insert(cost, gap, &fill(add, &[set.name, &item]));
        }
    }
}
