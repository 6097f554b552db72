//! Changing an argument a little so that it keeps to a rule. Chance alone would seldom draw a
//! permutation, or a maze with one start.

use std::{
    collections::{BTreeMap, HashSet},
    ops::RangeInclusive,
};

use fastrand::Rng;

use super::{
    cells::{Cells, Scope, Symbol, cells, islands, places, width},
    rule::Rule,
};
use crate::{
    Type,
    chance::{between, shuffle},
    signature::Parameter,
};

pub struct Mender<'a> {
    pub parameter: &'a Parameter,
    pub scope: &'a Scope<'a>,
    /// The number of rows has to stay as it is.
    pub is_length_tied: bool,
    pub rng: &'a mut Rng,
}

/// What the limits other than formulas allow in a column.
fn allowed(parameter: &Parameter, at: Option<usize>, scope: &Scope) -> RangeInclusive<i64> {
    let ruled = parameter.rules.iter().find_map(|rule| match rule {
        Rule::Within { column, values } if column.is_none() || *column == at => Some(values),
        Rule::Graph(graph) if at.is_some_and(|at| at < 2) => Some(&graph.vertices),
        _ => None,
    });
    match (parameter.kind.leaf(), ruled) {
        (Type::Char, _) => 0..=127,
        (_, Some(limits)) => scope.range(limits),
        _ => parameter.values.least()..=parameter.values.most(),
    }
}

impl Mender<'_> {
    /// It may fail, or break another rule, so the result still has to be admitted.
    pub fn mend(&mut self, rule: &Rule, rows: &mut Cells) {
        let scope = self.scope;
        match rule {
            Rule::Graph(graph) => {
                if let Some(graph) = graph.on(scope.range(&graph.vertices)) {
                    let wanted = self.is_length_tied.then_some(rows.len());
                    graph.mend(rows, wanted, self.rng);
                }
            }
            Rule::Within { column, values } => {
                let (own, ruled) = (&self.parameter.values, scope.range(values));
                let (low, high) = (
                    own.least().max(*ruled.start()),
                    own.most().min(*ruled.end()),
                );
                for (at, cell) in rows.iter_mut().flat_map(|row| row.iter_mut().enumerate()) {
                    if column.is_none_or(|column| column == at)
                        && low <= high
                        && !ruled.contains(cell)
                    {
                        *cell = self.rng.i64(low..=high);
                    }
                }
            }
            Rule::Only(symbols) => {
                for cell in rows.iter_mut().flatten() {
                    let nearest = symbols
                        .iter()
                        .min_by_key(|symbol| symbol.cell().abs_diff(*cell));
                    *cell = nearest.map_or(*cell, |symbol| symbol.cell());
                }
            }
            Rule::Count { .. } => self.recount(rows),
            Rule::NoMore { of, than } => {
                let surplus = of.count(rows).saturating_sub(than.count(rows));
                let cells = self.shuffled(rows, |cell| cell == of.cell());
                self.erase(rows, &cells[..surplus], *of);
            }
            Rule::Holds(formula) => {
                let range = |column| allowed(self.parameter, column, scope);
                formula.mend(self.parameter, rows, scope, &range, self.rng);
            }
            Rule::MadeFrom(other) => {
                let stock = cells(scope.get(other)).concat();
                for cell in rows.iter_mut().flatten() {
                    if !stock.is_empty() && !stock.contains(cell) {
                        *cell = stock[self.rng.u32(..stock.len() as u32) as usize];
                    }
                }
            }
            Rule::MostCells(most) => {
                let least = self.parameter.length.least().max(1) as usize;
                rows.truncate((most / width(rows).max(1)).max(least));
                let room = most / rows.len().max(1);
                rows.iter_mut().for_each(|row| row.truncate(room));
            }
            Rule::PermutationFrom(first) => {
                let wanted = (0..).map(|rank| first.saturating_add(rank));
                let wanted = wanted.take(places(rows).count()).collect();
                self.rearrange(rows, wanted);
            }
            Rule::Fixed { at, to } => {
                for (row, column) in at.cells(rows) {
                    rows[row][column] = to.cell();
                }
            }
            Rule::Symmetric => {
                let is_from_above = self.rng.bool();
                for (row, column) in places(rows).collect::<Vec<_>>() {
                    let image = rows.get(column).and_then(|cells| cells.get(row)).copied();
                    if let Some(image) = image.filter(|_| (row > column) == is_from_above) {
                        rows[row][column] = image;
                    }
                }
            }
            Rule::Islands { of, count } => {
                let mut islands = islands(rows, of.cell());
                shuffle(self.rng, &mut islands);
                self.erase(
                    rows,
                    &islands.get(*count..).unwrap_or_default().concat(),
                    *of,
                );
            }
            Rule::DistinctInRows => {
                let values = &self.parameter.values;
                for row in rows {
                    let (length, mut seen) = (row.len(), HashSet::new());
                    let spares =
                        (0..4 * length).map(|_| self.rng.i64(values.least()..=values.most()));
                    let all = row.drain(..).chain(spares);
                    *row = all.filter(|&cell| seen.insert(cell)).take(length).collect();
                }
            }
            Rule::DistinctBut(common) => self.part(rows, common),
            Rule::AnagramRows => {
                let first = rows.first().cloned().unwrap_or_default();
                for row in rows.iter_mut().skip(1) {
                    let mut own = vec![std::mem::take(row)];
                    self.rearrange(&mut own, first.clone());
                    *row = own.concat();
                }
            }
            Rule::SortedRows => rows.iter_mut().for_each(|row| row.sort_unstable()),
            Rule::AsWideAs(other) => {
                let width = width(&cells(scope.get(other)));
                for row in rows {
                    *row = row.iter().copied().cycle().take(width).collect();
                }
            }
            Rule::AnagramOf(other) => self.rearrange(rows, cells(scope.get(other)).concat()),
            Rule::PointsAt { grid, symbol } => {
                let grid = cells(scope.get(grid));
                let fitting = self.shuffled(&grid, |cell| cell == symbol.cell());
                let fitting: Cells = fitting
                    .iter()
                    .map(|&(row, column)| vec![row as i64, column as i64])
                    .collect();
                let stray = rows.iter_mut().filter(|row| !fitting.contains(row));
                stray
                    .zip(&fitting)
                    .for_each(|(row, place)| row.clone_from(place));
            }
            Rule::Among(list) => {
                let mut items = scope.get(list).items();
                shuffle(self.rng, &mut items);
                *rows = items.first().map_or(rows.clone(), cells);
            }
            // Most draws keep to it.
            Rule::ApartFrom(_) => {}
        }
    }

    /// The places of the cells that pass the test.
    fn shuffled(&mut self, rows: &Cells, test: impl Fn(i64) -> bool) -> Vec<(usize, usize)> {
        let mut found: Vec<_> = places(rows)
            .filter(|&(row, column)| test(rows[row][column]))
            .collect();
        shuffle(self.rng, &mut found);
        found
    }

    /// Moves equal numbers apart and keeps their order, or drops repeats where rows may get shorter.
    fn part(&mut self, rows: &mut Cells, common: &[i64]) {
        if self.parameter.ragged {
            let mut seen = HashSet::new();
            let mut is_new = |cell: &i64| common.contains(cell) || seen.insert(*cell);
            return rows.iter_mut().for_each(|row| row.retain(&mut is_new));
        }
        let mut order = self.shuffled(rows, |cell| !common.contains(&cell));
        order.sort_by_key(|&(row, column)| rows[row][column]);
        let (mut least, most) = (self.parameter.values.least(), self.parameter.values.most());
        for (later, &(row, column)) in (0..order.len() as i64).rev().zip(&order) {
            let cell = &mut rows[row][column];
            *cell = (*cell).min(most - later).max(least);
            least = *cell + 1;
        }
    }

    /// Mends every count at once, so that a cell which one gives up can serve another.
    fn recount(&mut self, rows: &mut Cells) {
        let (mut lacking, mut surplus, mut needed) = (Vec::new(), Vec::new(), Vec::new());
        for rule in &self.parameter.rules {
            if let Rule::Count { of, least, most } = *rule {
                let own = self.shuffled(rows, |cell| cell == of.cell());
                lacking.extend((own.len()..least.min(places(rows).count())).map(|_| of.cell()));
                needed.extend(own.iter().take(least).copied());
                surplus.push((
                    of,
                    own.get(most.unwrap_or(own.len())..)
                        .unwrap_or_default()
                        .to_vec(),
                ));
            }
        }
        for (symbol, cells) in &surplus {
            self.erase(rows, cells, *symbol);
        }
        let mut spare: Vec<_> = surplus.into_iter().flat_map(|(_, cells)| cells).collect();
        shuffle(self.rng, &mut spare);
        if spare.len() < lacking.len() {
            needed.extend(&spare);
            spare.extend(
                self.shuffled(rows, |_| true)
                    .into_iter()
                    .filter(|at| !needed.contains(at)),
            );
        }
        for ((row, column), symbol) in spare.into_iter().zip(lacking) {
            rows[row][column] = symbol;
        }
    }

    /// Fills cells with others that may come any number of times, about as often as those do.
    fn erase(&mut self, rows: &mut Cells, erased: &[(usize, usize)], symbol: Symbol) {
        let Parameter {
            rules,
            alphabet,
            values,
            kind,
            ..
        } = self.parameter;
        let is_free = |cell: &i64| {
            let caps = |rule: &Rule| matches!(rule, Rule::Count { of, most: Some(_), .. } if of.cell() == *cell);
            *cell != symbol.cell() && !rules.iter().any(caps)
        };
        let mut free: Vec<_> = rows.iter().flatten().copied().filter(is_free).collect();
        free.extend(match kind.leaf() {
            _ if !free.is_empty() => None,
            Type::Char => alphabet.iter().map(|&letter| letter.into()).find(is_free),
            _ => [0]
                .into_iter()
                .filter(|_| values.least() <= 0)
                .chain(values.least()..=values.most())
                .find(is_free),
        });
        for &(row, column) in erased.iter().filter(|_| !free.is_empty()) {
            rows[row][column] = free[between(self.rng, 0, free.len() - 1)];
        }
    }

    /// Gives the cells the wanted values, and leaves in place as many as it can.
    fn rearrange(&mut self, rows: &mut Cells, wanted: Vec<i64>) {
        let mut left = BTreeMap::<_, usize>::new();
        for value in wanted {
            *left.entry(value).or_default() += 1;
        }
        let mut stray = self.shuffled(rows, |_| true);
        stray.retain(|&(row, column)| {
            let count = left.get_mut(&rows[row][column]).filter(|count| **count > 0);
            count.map(|count| *count -= 1).is_none()
        });
        // The low stay below the high, so that a valley or a ridge stays one.
        stray.sort_by_key(|&(row, column)| rows[row][column]);
        let left = left
            .into_iter()
            .flat_map(|(value, count)| vec![value; count]);
        for ((row, column), value) in stray.into_iter().zip(left) {
            rows[row][column] = value;
        }
    }
}
