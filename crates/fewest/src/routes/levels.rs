//! The nodes that lie on a shortest route, grouped by their distance from the start.

use std::ops::Range;

use super::{Moves, unseen::Unseen};

/// The fewest moves to a goal.
pub(crate) fn distance(moves: &dyn Moves) -> Option<u32> {
    Levels::search(moves).map(|levels| levels.depth() as u32)
}

pub(super) struct Levels {
    /// Level after level, each in rising order.
    nodes: Vec<u32>,
    /// Level `d` is `nodes[bounds[d]..bounds[d + 1]]`.
    bounds: Vec<u32>,
    /// For each node: whether its windows lead only where an earlier level's windows led.
    spent: Vec<bool>,
}

impl Levels {
    /// `None` where no goal can be reached.
    pub(super) fn of_shortest_routes(moves: &dyn Moves) -> Option<Self> {
        let mut levels = Self::search(moves)?;
        levels.drop_dead_ends(moves);
        Some(levels)
    }

    /// The number of moves in a shortest route.
    pub(super) fn depth(&self) -> usize {
        self.bounds.len() - 2
    }

    pub(super) fn level(&self, depth: usize) -> &[u32] {
        &self.nodes[self.span(depth)]
    }

    fn span(&self, depth: usize) -> Range<usize> {
        self.bounds[depth] as usize..self.bounds[depth + 1] as usize
    }

    /// Reports the stretches of the level `next` that the windows of `node` cover.
    pub(super) fn windows_into(
        &self,
        moves: &dyn Moves,
        node: u32,
        next: &[u32],
        mut report: impl FnMut(Range<usize>),
    ) {
        if self.spent[node as usize] {
            return;
        }
        moves.windows(node, &mut |window| {
            let first = next.partition_point(|&other| other < window.start);
            let end = next.partition_point(|&other| other < window.end);
            if first < end {
                report(first..end);
            }
        });
    }

    /// Breadth-first search, up to the first level that holds a goal.
    fn search(moves: &dyn Moves) -> Option<Self> {
        let mut unseen = Unseen::all(moves.nodes());
        let mut spent = vec![false; moves.nodes()];
        let (mut nodes, mut bounds) = (Vec::with_capacity(moves.nodes()), vec![0]);
        let mut level = vec![moves.start()];
        let mut next = Vec::new();
        unseen.take(moves.start());
        let transitive = moves.windows_are_transitive();

        while !level.is_empty() {
            level.sort_unstable();
            nodes.extend_from_slice(&level);
            bounds.push(nodes.len() as u32);
            if level.iter().any(|&node| moves.is_goal(node)) {
                return Some(Self {
                    nodes,
                    bounds,
                    spent,
                });
            }
            // Windows go before steps, so that a node which both reach is known to be spent.
            for alike in level.chunk_by(|&one, &other| moves.share_windows(one, other)) {
                if spent[alike[0] as usize] {
                    continue;
                }
                moves.windows(alike[0], &mut |window| {
                    let mut node = unseen.first_from(window.start);
                    while node < window.end {
                        unseen.take(node);
                        spent[node as usize] = transitive;
                        next.push(node);
                        node = unseen.first_from(node);
                    }
                });
            }
            let steps = level.drain(..).flat_map(|node| moves.steps(node)).flatten();
            next.extend(steps.filter(|&node| unseen.take(node)));
            std::mem::swap(&mut level, &mut next);
        }
        None
    }

    /// Keeps the goals of the last level, then in each earlier level what leads to a kept node.
    /// Kept nodes move toward the back of `nodes`, over those that were dropped.
    fn drop_dead_ends(&mut self, moves: &dyn Moves) {
        let mut kept = Vec::new();
        let mut after = self.nodes.len()..self.nodes.len();
        for depth in (0..=self.depth()).rev() {
            let (level, next) = (self.level(depth), &self.nodes[after.clone()]);
            for alike in level.chunk_by(|&one, &other| moves.share_windows(one, other)) {
                let mut by_window = false;
                self.windows_into(moves, alike[0], next, |_| by_window = true);
                kept.extend(alike.iter().filter(|&&node| {
                    by_window || moves.is_goal(node) || steps_into(moves, node, next).count() > 0
                }));
            }
            self.bounds[depth + 1] = after.start as u32;
            after = after.start - kept.len()..after.start;
            self.nodes[after.clone()].copy_from_slice(&kept);
            kept.clear();
        }
        self.bounds[0] = after.start as u32;
    }
}

/// The places in the level `next` of the nodes that `node` steps to.
pub(super) fn steps_into(
    moves: &dyn Moves,
    node: u32,
    next: &[u32],
) -> impl Iterator<Item = usize> {
    let steps = moves.steps(node).into_iter().flatten();
    steps.filter_map(|step| next.binary_search(&step).ok())
}
