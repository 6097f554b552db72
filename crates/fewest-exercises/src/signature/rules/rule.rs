//! One rule: what it says, and whether an argument keeps to it.

use serde::{Deserialize, Serialize};

use super::{
    cells::{Cells, Limit, Scope, Symbol, cells, islands, places, width},
    formula::Formula,
    graph::{Graph, Rows},
};
use crate::text::counted;

/// An item of a parameter's `rules`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Rule {
    Graph(Graph),
    Within {
        column: Option<usize>,
        values: [Limit; 2],
    },
    Only(Vec<Symbol>),
    Count {
        of: Symbol,
        #[serde(default)]
        least: usize,
        most: Option<usize>,
    },
    NoMore {
        of: Symbol,
        than: Symbol,
    },
    MostCells(usize),
    Holds(Formula),
    /// Each of its cells is somewhere in that argument.
    MadeFrom(String),
    PermutationFrom(i64),
    Fixed {
        at: Place,
        to: Symbol,
    },
    Symmetric,
    Islands {
        of: Symbol,
        count: usize,
    },
    DistinctInRows,
    /// No number comes twice in all its rows, other than these.
    DistinctBut(Vec<i64>),
    AnagramRows,
    SortedRows,
    AsWideAs(String),
    AnagramOf(String),
    /// It is a row and a column of the grid, which has that symbol there.
    PointsAt {
        grid: String,
        symbol: Symbol,
    },
    /// It is not that argument, nor one of its items.
    ApartFrom(String),
    Among(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    First,
    Last,
    TopRight,
    BottomLeft,
    Border,
    Diagonal,
}

impl Place {
    pub fn cells(self, rows: &Cells) -> Vec<(usize, usize)> {
        let is_here = |&(row, column): &(usize, usize)| {
            let (top, bottom) = (row == 0, row + 1 == rows.len());
            let (left, right) = (column == 0, column + 1 == rows[row].len());
            match self {
                Self::First => top && left,
                Self::Last => bottom && right,
                Self::TopRight => top && right,
                Self::BottomLeft => bottom && left,
                Self::Border => top || bottom || left || right,
                Self::Diagonal => row == column,
            }
        };
        places(rows).filter(is_here).collect()
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::First => "The first cell",
            Self::Last => "The last cell",
            Self::TopRight => "The top right cell",
            Self::BottomLeft => "The bottom left cell",
            Self::Border => "Each cell on the border",
            Self::Diagonal => "Each cell on the diagonal",
        }
    }
}

pub fn sorted(rows: &[Vec<i64>]) -> Vec<i64> {
    let mut all = rows.concat();
    all.sort_unstable();
    all
}

impl Rule {
    /// `rows` are the cells of the argument `name`.
    pub fn holds(&self, name: &str, rows: &Cells, scope: &Scope) -> bool {
        let cell = |(row, column): (usize, usize)| rows.get(row)?.get(column).copied();
        match self {
            Self::Graph(graph) => {
                let settled = graph.on(scope.range(&graph.vertices));
                settled.is_some_and(|graph| graph.holds(rows))
            }
            Self::Within { column, values } => {
                let allowed = scope.range(values);
                let mut ruled =
                    places(rows).filter(|(_, own)| column.is_none_or(|column| column == *own));
                ruled.all(|(row, column)| allowed.contains(&rows[row][column]))
            }
            Self::Only(symbols) => {
                let is_listed = |&cell| symbols.iter().any(|symbol| symbol.cell() == cell);
                rows.iter().flatten().all(is_listed)
            }
            Self::Count { of, least, most } => {
                (*least..=most.unwrap_or(usize::MAX)).contains(&of.count(rows))
            }
            Self::NoMore { of, than } => of.count(rows) <= than.count(rows),
            Self::Holds(formula) => formula.holds(scope),
            Self::MadeFrom(other) => {
                let stock = sorted(&cells(scope.get(other)));
                rows.iter()
                    .flatten()
                    .all(|cell| stock.binary_search(cell).is_ok())
            }
            Self::MostCells(most) => places(rows).count() <= *most,
            Self::PermutationFrom(first) => {
                let mut ranked = sorted(rows).into_iter().zip(0..);
                ranked.all(|(cell, rank)| cell.checked_sub(rank) == Some(*first))
            }
            Self::Fixed { at, to } => at
                .cells(rows)
                .into_iter()
                .all(|at| cell(at) == Some(to.cell())),
            Self::Symmetric => {
                places(rows).all(|(row, column)| cell((row, column)) == cell((column, row)))
            }
            Self::Islands { of, count } => islands(rows, of.cell()).len() == *count,
            Self::DistinctInRows => {
                let is_distinct = |row| sorted(row).windows(2).all(|two| two[0] != two[1]);
                rows.chunks(1).all(is_distinct)
            }
            Self::DistinctBut(common) => {
                let is_repeat = |two: &[i64]| two[0] == two[1] && !common.contains(&two[0]);
                !sorted(rows).windows(2).any(is_repeat)
            }
            Self::AnagramRows => rows
                .windows(2)
                .all(|two| sorted(&two[..1]) == sorted(&two[1..])),
            Self::SortedRows => rows.iter().all(|row| row.is_sorted()),
            Self::AsWideAs(other) => {
                let other = cells(scope.get(other));
                other.is_empty() || rows.iter().all(|row| row.len() == width(&other))
            }
            Self::AnagramOf(other) => sorted(rows) == sorted(&cells(scope.get(other))),
            Self::PointsAt { grid, symbol } => {
                let grid = cells(scope.get(grid));
                let at = |row: i64, column: i64| {
                    grid.get(usize::try_from(row).ok()?)?
                        .get(usize::try_from(column).ok()?)
                };
                rows.iter().all(|row| matches!(row[..], [row, column] if at(row, column) == Some(&symbol.cell())))
            }
            Self::ApartFrom(other) => {
                let (own, other) = (scope.get(name), scope.get(other));
                own != other && !other.items().contains(own)
            }
            Self::Among(list) => scope.get(list).items().contains(scope.get(name)),
        }
    }

    /// The bounds that it has.
    pub fn limits(&self) -> &[Limit] {
        match self {
            Self::Graph(Graph {
                vertices: limits, ..
            })
            | Self::Within { values: limits, .. } => limits,
            _ => &[],
        }
    }

    /// The other parameter that it names, bounds aside.
    pub fn other(&self) -> Option<&str> {
        match self {
            Self::AsWideAs(other)
            | Self::AnagramOf(other)
            | Self::MadeFrom(other)
            | Self::ApartFrom(other)
            | Self::Among(other)
            | Self::PointsAt { grid: other, .. } => Some(other),
            _ => None,
        }
    }

    pub fn symbols(&self) -> Vec<Symbol> {
        match *self {
            Self::Only(ref symbols) => symbols.clone(),
            Self::NoMore { of, than } => vec![of, than],
            Self::Count { of, .. } | Self::Islands { of, .. } | Self::Fixed { to: of, .. } => {
                vec![of]
            }
            _ => Vec::new(),
        }
    }

    pub fn sentence(&self, name: &str) -> String {
        match self {
            Self::Graph(Graph {
                rows,
                vertices: [first, last],
                is,
            }) => {
                let what = match rows {
                    Rows::Edges => "starts with two",
                    Rows::Neighbours => "lists the neighbours of one",
                };
                let traits: String = is
                    .iter()
                    .map(|each| format!("; {}", each.in_words()))
                    .collect();
                format!("Each row of {name} {what} of the vertices {first} to {last}{traits}.")
            }
            Self::Within {
                column,
                values: [low, high],
            } => {
                let column = column.map(|column| format!("Column {column} of "));
                format!(
                    "{}{name} is from {low} to {high}.",
                    column.unwrap_or_default()
                )
            }
            Self::Only(symbols) => {
                let symbols: Vec<_> = symbols.iter().map(Symbol::to_string).collect();
                format!("Each cell of {name} is {}.", symbols.join(" or "))
            }
            Self::Count { of, least, most } => {
                let times = |count| match count {
                    1 => "once".to_owned(),
                    _ => counted(count, "time"),
                };
                let often = match (*least, *most) {
                    (_, Some(0)) => return format!("{name} has no {of}."),
                    (least, None) => format!("at least {}", times(least)),
                    (0, Some(most)) => format!("at most {}", times(most)),
                    (least, Some(most)) if least == most => format!("exactly {}", times(most)),
                    (least, Some(most)) => format!("{least} to {}", times(most)),
                };
                format!("{name} has {of} {often}.")
            }
            Self::NoMore { of, than } => format!("{name} has {of} no more often than {than}."),
            Self::Holds(formula) => format!("{}.", formula.text),
            Self::MadeFrom(other) => format!("All that is in {name} is in {other} too."),
            Self::MostCells(most) => format!("{name} has at most {}.", counted(*most, "cell")),
            Self::PermutationFrom(first) => {
                format!("{name} has the numbers from {first} on, each once, in any order.")
            }
            Self::Fixed { at, to } => format!("{} of {name} is {to}.", at.in_words()),
            Self::Symmetric => format!("{name} is symmetric."),
            Self::Islands { of, count } => {
                format!("{name} has {} of {of}.", counted(*count, "island"))
            }
            Self::DistinctInRows => format!("No row of {name} has a value twice."),
            Self::DistinctBut(common) => {
                let common = Vec::from_iter(common.iter().map(i64::to_string)).join(" or ");
                let but = if common.is_empty() {
                    ""
                } else {
                    ", other than "
                };
                format!("{name} has no value twice{but}{common}.")
            }
            Self::AnagramRows => format!("Each row of {name} is the first in some order."),
            Self::SortedRows => format!("Each row of {name} is sorted."),
            Self::AsWideAs(other) => format!("{name} is as wide as {other}."),
            Self::AnagramOf(other) => format!("{name} is {other} in some order."),
            Self::PointsAt { grid, symbol } => {
                format!("{name} gives the row and column of a {symbol} in {grid}.")
            }
            Self::ApartFrom(other) => format!("{name} is neither {other} nor in it."),
            Self::Among(list) => format!("{name} is in {list}."),
        }
    }
}
