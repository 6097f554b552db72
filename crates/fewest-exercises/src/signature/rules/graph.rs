//! An argument that is a graph, as a list of edges or a list of each vertex's neighbours.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::cells::{Cells, Limit};
use crate::chance::{between, shuffle};

/// More than an input can hold edges for.
const MOST_VERTICES: i64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Graph {
    pub rows: Rows,
    /// The first and the last.
    pub vertices: [Limit; 2],
    #[serde(default)]
    pub is: Vec<Trait>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rows {
    /// Each starts with two vertices, and may go on with a weight.
    Edges,
    Neighbours,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    Loopless,
    Simple,
    Mutual,
    Upward,
    Forest,
    Acyclic,
    OneWay,
    Connected,
}

impl Trait {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Loopless => "no edge joins a vertex to itself",
            Self::Simple => "no edge comes twice",
            Self::Mutual => "each edge is there both ways",
            Self::Upward => "each edge leads to a higher vertex",
            Self::Forest => "there is no cycle, even against the edges",
            Self::Acyclic => "there is no cycle along the edges",
            Self::OneWay => "no edge is there both ways",
            Self::Connected => "all the vertices are connected",
        }
    }
}

/// Its ends count from 0.
#[derive(Clone, PartialEq)]
struct Edge {
    from: usize,
    to: usize,
    weights: Vec<i64>,
}

/// A graph's rule, once the other arguments have settled its vertices.
pub struct Settled<'a> {
    graph: &'a Graph,
    first: i64,
    count: usize,
}

impl Graph {
    pub fn on(&self, vertices: RangeInclusive<i64>) -> Option<Settled<'_>> {
        let (first, last) = vertices.into_inner();
        let count = last.saturating_sub(first).saturating_add(1);
        (0..=MOST_VERTICES).contains(&count).then_some(Settled {
            graph: self,
            first,
            count: count as usize,
        })
    }
}

impl Settled<'_> {
    fn is(&self, wanted: Trait) -> bool {
        self.graph.is.contains(&wanted)
    }

    pub fn holds(&self, rows: &Cells) -> bool {
        let edges = self.edges(rows);
        let pairs: FxHashSet<_> = edges.iter().map(|edge| (edge.from, edge.to)).collect();
        let is_returned = |edge: &Edge| pairs.contains(&(edge.to, edge.from));
        self.rows(self.sifted(edges.clone())) == *rows
            && (!self.is(Trait::Mutual) || edges.iter().all(is_returned))
            && (!self.is(Trait::Connected) || Parts::of(self.count, &edges).count <= 1)
    }

    /// Drops the edges that break the rule, and adds those that it lacks. A list of edges ends with
    /// `wanted` of them, if that is given and can be done.
    pub fn mend(&self, rows: &mut Cells, wanted: Option<usize>, rng: &mut Rng) {
        let weights = Weights::of(self.graph.rows, rows);
        *rows = self.completed(self.edges(rows), &weights, wanted, rng);
    }

    /// Replaces the edges, since cells drawn one by one seldom make a long route or a tree.
    pub fn redraw(&self, rows: &mut Cells, wanted: Option<usize>, most: usize, rng: &mut Rng) {
        let (weights, count) = (Weights::of(self.graph.rows, rows), self.count);
        let mut order: Vec<_> = (0..count).collect();
        // Routes are often asked for from the first vertex to the last.
        let ends = usize::from(count > 2 && rng.bool());
        if !self.is(Trait::Upward) {
            shuffle(rng, &mut order[ends..count - ends]);
        }
        let reach = [1, 1, 2, 4, count][between(rng, 0, 4)];
        let extra = [0, 1, count / 4, count, 2 * count][between(rng, 0, 4)];
        let (gaps, turned) = (between(rng, 0, 2).saturating_sub(1), between(rng, 0, 2));
        let mut edges = Vec::new();
        for nth in (1..count).chain((0..extra).map(|nth| nth % count.max(1))) {
            let reach = if edges.len() + 1 < count {
                reach
            } else {
                2 * reach + 1
            };
            let other = between(rng, nth.saturating_sub(reach), nth.saturating_sub(1));
            let is_turned = turned > 0 && (turned > 1 || edges.len() >= count) && rng.bool();
            let (from, to) = if is_turned {
                (nth, other)
            } else {
                (other, nth)
            };
            edges.push(weights.edge(order[from], order[to], rng));
        }
        edges.retain(|_| gaps == 0 || rng.u8(..5) > 0);
        if self.graph.rows == Rows::Edges {
            edges.truncate(most);
        }
        shuffle(rng, &mut edges);
        *rows = self.completed(edges, &weights, wanted, rng);
    }

    fn completed(
        &self,
        mut edges: Vec<Edge>,
        weights: &Weights,
        wanted: Option<usize>,
        rng: &mut Rng,
    ) -> Cells {
        if self.is(Trait::Upward) {
            for edge in &mut edges {
                (edge.from, edge.to) = (edge.from.min(edge.to), edge.from.max(edge.to));
            }
        }
        edges = self.sifted(edges);
        if self.is(Trait::Connected) {
            let mut parts = Parts::of(self.count, &edges);
            // The lower vertices are connected by then. A bridge goes first, to outlast a cut.
            let bridge = |to| {
                parts
                    .join(0, to)
                    .then(|| weights.edge(between(rng, 0, to - 1), to, rng))
            };
            edges.splice(..0, (1..self.count).filter_map(bridge).collect::<Vec<_>>());
        }
        if let Some(wanted) = wanted.filter(|_| self.count > 0) {
            for _ in edges.len()..2 * wanted {
                let [from, to] = [(); 2].map(|()| between(rng, 0, self.count - 1));
                edges.push(weights.edge(from, to, rng));
            }
            edges = self.sifted(edges);
            edges.truncate(wanted);
        }
        if self.is(Trait::Mutual) {
            let pairs: FxHashSet<_> = edges.iter().map(|edge| (edge.from, edge.to)).collect();
            let lone = edges
                .iter()
                .filter(|edge| !pairs.contains(&(edge.to, edge.from)));
            let back = |edge: &Edge| Edge {
                from: edge.to,
                to: edge.from,
                ..edge.clone()
            };
            edges.extend(lone.map(back).collect::<Vec<_>>());
        }
        self.rows(edges)
    }

    /// The edges that break nothing, given those before them.
    fn sifted(&self, mut edges: Vec<Edge>) -> Vec<Edge> {
        let (mut seen, mut parts) = (FxHashSet::default(), Parts::of(self.count, &[]));
        edges.retain(|&Edge { from, to, .. }| {
            let is_return = seen.contains(&(to, from));
            let breaks = |wanted| match wanted {
                Trait::Loopless => from == to,
                Trait::Simple => seen.contains(&(from, to)),
                Trait::Upward => from >= to,
                Trait::OneWay => is_return,
                _ => false,
            };
            let is_kept = !self.graph.is.iter().copied().any(breaks)
                && (!self.is(Trait::Forest)
                    || is_return && self.is(Trait::Mutual)
                    || parts.join(from, to));
            seen.extend(is_kept.then_some((from, to)));
            is_kept
        });
        if self.is(Trait::Acyclic) {
            let finished = finishing_order(self.count, &edges);
            edges.retain(|edge| finished[edge.from] > finished[edge.to]);
        }
        edges
    }

    /// Those whose ends are vertices.
    fn edges(&self, rows: &Cells) -> Vec<Edge> {
        let vertex = |number: i64| {
            let vertex = usize::try_from(number.checked_sub(self.first)?).ok();
            vertex.filter(|&vertex| vertex < self.count)
        };
        let edge = |from, to, weights: &[i64]| {
            let (from, to, weights) = (vertex(from)?, vertex(to)?, weights.to_vec());
            Some(Edge { from, to, weights })
        };
        match self.graph.rows {
            Rows::Edges => {
                let listed = |row: &Vec<i64>| edge(*row.first()?, *row.get(1)?, &row[2..]);
                rows.iter().filter_map(listed).collect()
            }
            Rows::Neighbours => (self.first..)
                .zip(rows)
                .flat_map(|(from, row)| row.iter().filter_map(move |&to| edge(from, to, &[])))
                .collect(),
        }
    }

    fn rows(&self, edges: Vec<Edge>) -> Cells {
        let number = |vertex: usize| self.first + vertex as i64;
        if self.graph.rows == Rows::Edges {
            let row =
                |edge: Edge| [vec![number(edge.from), number(edge.to)], edge.weights].concat();
            return edges.into_iter().map(row).collect();
        }
        let mut rows = vec![Vec::new(); self.count];
        for edge in edges {
            rows[edge.from].push(number(edge.to));
        }
        rows
    }
}

/// What follows the two vertices in each row, for new edges to copy.
struct Weights(Cells);

impl Weights {
    fn of(form: Rows, rows: &Cells) -> Self {
        let rows = rows.iter().filter(|_| form == Rows::Edges);
        Self(
            rows.filter_map(|row| Some(row.get(2..)?.to_vec()))
                .collect(),
        )
    }

    fn edge(&self, from: usize, to: usize, rng: &mut Rng) -> Edge {
        let weights = self.0.get(between(rng, 0, self.0.len().saturating_sub(1)));
        let weights = weights.cloned().unwrap_or_default();
        Edge { from, to, weights }
    }
}

/// The connected parts, as a disjoint-set forest.
struct Parts {
    parents: Vec<usize>,
    count: usize,
}

impl Parts {
    fn of(count: usize, edges: &[Edge]) -> Self {
        let parents = (0..count).collect();
        let mut parts = Self { parents, count };
        for edge in edges {
            parts.join(edge.from, edge.to);
        }
        parts
    }

    /// Whether they were apart.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|mut vertex| {
            while self.parents[vertex] != vertex {
                self.parents[vertex] = self.parents[self.parents[vertex]];
                vertex = self.parents[vertex];
            }
            vertex
        });
        self.parents[one] = other;
        self.count -= usize::from(one != other);
        one != other
    }
}

/// When a depth-first search leaves each vertex. Only an edge that closes a cycle leads to a later one.
fn finishing_order(count: usize, edges: &[Edge]) -> Vec<usize> {
    let mut untried = vec![Vec::new(); count];
    for edge in edges {
        untried[edge.from].push(edge.to);
    }
    let (mut is_seen, mut finished, mut clock) = (vec![false; count], vec![0; count], 0);
    for start in 0..count {
        let mut enter = |&vertex: &usize| !std::mem::replace(&mut is_seen[vertex], true);
        let mut path = Vec::from_iter(Some(start).filter(&mut enter));
        while let Some(&vertex) = path.last() {
            match untried[vertex].pop() {
                Some(next) => path.extend(Some(next).filter(&mut enter)),
                None => {
                    clock += 1;
                    finished[vertex] = clock;
                    path.pop();
                }
            }
        }
    }
    finished
}
