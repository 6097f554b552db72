//! What all the examples of an argument share, beyond the limits. An input that loses it is seldom
//! valid or deep, and a blind change seldom keeps it.

use std::collections::BTreeSet;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::table::{Form, Table, graph, is_narrow, is_text};
use crate::{chance::below, signature::Parameter};

/// More than this many are no marks, but values that happen to differ.
const MOST_MARKS: usize = 16;

#[derive(Default)]
pub struct Habits {
    /// The values that appear exactly once, such as a start and a goal.
    pub marks: Vec<i64>,
    graph: Option<Graph>,
    /// It may have marks, and there is no example to show which.
    is_unseen: bool,
}

#[derive(Clone, Copy)]
enum Graph {
    /// No row links a node to itself, or two nodes that are linked already.
    SimpleEdges,
    /// Row `a` holds `b` just if row `b` holds `a`.
    MutualLists,
    /// With the one value on its diagonal, if it has only one.
    SymmetricMatrix(Option<i64>),
}

impl Habits {
    pub fn of(parameter: &Parameter, examples: &[&Table]) -> Self {
        if Form::of(parameter) != Form::Rows || graph(parameter).is_some() {
            return Self::default();
        }
        // The words of a list, like the nodes of a graph, have no places to mark.
        let is_picture = !parameter.distinct && !is_narrow(parameter);
        let Some(first) = examples.first() else {
            return Self {
                is_unseen: is_picture,
                ..Self::default()
            };
        };
        let corner = first.values().next();
        let graphs = match (
            parameter.ragged && !is_text(parameter),
            is_narrow(parameter),
        ) {
            (true, _) => vec![Graph::MutualLists],
            (_, true) => vec![Graph::SimpleEdges],
            _ => [corner, None].map(Graph::SymmetricMatrix).into(),
        };
        let keeps_to = |graph: &Graph, example: &Table| {
            let mut restored = example.clone();
            graph.restore(&mut restored) && restored.0 == example.0
        };
        let graph = (graphs.into_iter())
            .find(|graph| examples.iter().all(|example| keeps_to(graph, example)));
        let mut marks = if is_picture && graph.is_none() {
            lone_values(first)
        } else {
            Vec::new()
        };
        for example in examples {
            let lone = lone_values(example);
            marks.retain(|mark| lone.contains(mark));
        }
        Self {
            marks,
            graph,
            is_unseen: false,
        }
    }

    /// A wall may happen to be alone in every example, and is no mark once a table has more.
    pub fn kept_by(&self, table: &Table, trust: u8) -> Self {
        if trust < if self.is_unseen { 4 } else { 1 } {
            return Self::default();
        }
        let has_marks = self.is_unseen || !self.marks.is_empty();
        let mut marks = if has_marks {
            lone_values(table)
        } else {
            Vec::new()
        };
        marks.retain(|mark| self.is_unseen || self.marks.contains(mark));
        Self { marks, ..*self }
    }

    pub fn restore(&self, table: &mut Table, rng: &mut Rng) {
        if let Some(graph) = self.graph {
            graph.restore(table);
        }
        if self.marks.is_empty() {
            return;
        }
        let mut cells: Vec<_> = table.0.iter_mut().flatten().collect();
        let (mut missing, mut spare, mut plain) = (self.marks.clone(), Vec::new(), Vec::new());
        for (at, cell) in cells.iter().enumerate() {
            match missing.iter().position(|mark| mark == *cell) {
                Some(found) => drop(missing.swap_remove(found)),
                None if self.marks.contains(cell) => spare.push(at),
                None => plain.push(at),
            }
        }
        for mark in missing {
            let places = if spare.is_empty() {
                &mut plain
            } else {
                &mut spare
            };
            if !places.is_empty() {
                *cells[places.swap_remove(below(rng, places.len()))] = mark;
            }
        }
        for at in spare.into_iter().filter(|_| !plain.is_empty()) {
            *cells[at] = *cells[plain[below(rng, plain.len())]];
        }
    }
}

/// The values that it holds once, if they are few.
fn lone_values(table: &Table) -> Vec<i64> {
    let mut values: Vec<_> = table.values().collect();
    values.sort_unstable();
    let runs = values.chunk_by(i64::eq).filter(|run| run.len() == 1);
    let lone: Vec<_> = runs.map(|run| run[0]).collect();
    if lone.len() > MOST_MARKS {
        Vec::new()
    } else {
        lone
    }
}

impl Graph {
    /// Returns whether the table has the form for it.
    fn restore(self, Table(rows): &mut Table) -> bool {
        let count = rows.len();
        let mut seen = FxHashSet::default();
        let mut is_new = |a: i64, b: i64| a != b && seen.insert((a.min(b), a.max(b)));
        match self {
            Self::SimpleEdges => rows.retain(|row| row.len() < 2 || is_new(row[0], row[1])),
            Self::MutualLists => {
                let mut lists = vec![Vec::new(); count];
                for (from, row) in rows.iter().enumerate() {
                    for &to in row {
                        if (0..count as i64).contains(&to) && is_new(from as i64, to) {
                            lists[from].push(to);
                            lists[to as usize].push(from as i64);
                        }
                    }
                }
                let sorted = |row: &[i64]| row.iter().copied().collect::<BTreeSet<_>>();
                // A row that is right keeps its order.
                for (row, list) in rows.iter_mut().zip(lists) {
                    if row.len() != list.len() || sorted(row) != sorted(&list) {
                        *row = list;
                    }
                }
            }
            Self::SymmetricMatrix(_) if rows.iter().any(|row| row.len() != count) => return false,
            Self::SymmetricMatrix(diagonal) => {
                for (a, b) in (0..count).flat_map(|a| (0..=a).map(move |b| (a, b))) {
                    rows[a][b] = diagonal.filter(|_| a == b).unwrap_or(rows[b][a]);
                }
            }
        }
        true
    }
}
