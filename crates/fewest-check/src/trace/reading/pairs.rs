//! Which integers are a row and a column of a grid.

use super::{collection::Collection, history::Variable, layout::Layout, names, traffic::Traffic};

#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub row: &'a Variable<'a>,
    pub column: &'a Variable<'a>,
}

impl Pair<'_> {
    fn at(&self, step: usize) -> Option<[i64; 2]> {
        Some([
            self.row.at(step)?.as_i64()?,
            self.column.at(step)?.as_i64()?,
        ])
    }

    fn steps(&self) -> impl Iterator<Item = (usize, [i64; 2])> {
        let steps = self.row.sightings.iter();
        steps.filter_map(|&(step, _)| Some((step, self.at(step)?)))
    }

    /// Each step at which it is on the grid, and where.
    pub fn positions(&self, layout: &Layout) -> Vec<(usize, i64)> {
        let position = |(step, [row, column]): (_, [_; 2])| Some((step, layout.tile(row, column)?));
        self.steps().filter_map(position).collect()
    }

    fn carried(&self, traffic: &Traffic, layout: &Layout) -> usize {
        // It may be unpacked from an item on the line after the one that takes it.
        let after = |delay: usize| {
            traffic.carried(|step| {
                let [row, column] = self.at(step + delay)?;
                Some(layout.tile(row, column).unwrap_or(-1))
            })
        };
        (0..=2).map(after).max().unwrap_or(0)
    }

    fn turned(self) -> Self {
        Self {
            row: self.column,
            column: self.row,
        }
    }

    /// Whether it goes as far below 0 as above, as the moves to a cell's neighbours do.
    fn is_offset(&self) -> bool {
        [self.row, self.column].iter().all(|variable| {
            let values = variable.integers();
            let range = (values.iter().min(), values.iter().max());
            matches!(range, (Some(-1), Some(..=1)) | (Some(-2), Some(2)))
        })
    }

    pub fn has(&self, variable: &Variable) -> bool {
        std::ptr::eq(self.row, variable) || std::ptr::eq(self.column, variable)
    }
}

/// Those whose names say so.
pub fn named<'a>(integers: &'a [Variable<'a>]) -> impl Iterator<Item = Pair<'a>> {
    let rows = integers.iter().filter(|row| !names::is_no_place(row.name));
    let pairs = rows.flat_map(move |row| integers.iter().map(move |column| Pair { row, column }));
    pairs.filter(|pair| {
        names::are_row_and_column(pair.row.name, pair.column.name)
            && pair.steps().next().is_some()
            && !pair.is_offset()
    })
}

pub fn among<'a>(
    integers: &'a [Variable<'a>],
    collections: &[Collection],
    traffic: &Traffic,
    layout: &Layout,
) -> Vec<Pair<'a>> {
    if !layout.is_grid() {
        return Vec::new();
    }
    let carried = |pair: &Pair| pair.carried(traffic, layout);
    let likelier_way = |pair: Pair<'a>| {
        let merit = |pair: &Pair| (carried(pair), pair.positions(layout).len());
        [pair, pair.turned()][usize::from(merit(&pair.turned()) > merit(&pair))]
    };
    // Beside a queue, `i` may count off a level and `j` the directions.
    let only_counts = |pair: &Pair| {
        let rows = pair.row.integers();
        // A loop may show its letter one past the end.
        let is_a_column = |&column: &i64| column < 1 || layout.tile(0, column - 1).is_some();
        let scans = (rows.is_sorted() || rows.iter().rev().is_sorted())
            && rows.len() > 1
            && pair.column.integers().iter().all(is_a_column);
        pair.row.name == "i"
            && carried(pair) < 2
            && !scans
            && collections.iter().any(Collection::is_drained)
    };
    // To some `x` is the row, and to others the column.
    let oriented = |pair: Pair<'a>| match pair.row.name.contains(['x', 'X']) {
        true => likelier_way(pair),
        false => pair,
    };
    let mut pairs = Vec::from_iter(
        named(integers)
            .filter(|pair| !only_counts(pair))
            .map(oriented),
    );
    // Under any other names, they come into scope together and carry positions.
    for [row, column] in integers.array_windows() {
        let is_taken = |pair: &Pair| pair.has(row) || pair.has(column);
        let pair = likelier_way(Pair { row, column });
        if !pairs.iter().any(is_taken) && carried(&pair) > 2 {
            pairs.push(pair);
        }
    }
    pairs
}
