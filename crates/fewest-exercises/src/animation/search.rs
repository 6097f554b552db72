//! Breadth-first search, a whole level at a time, with a record of what each move found.

use rustc_hash::FxHashMap;

use super::{diagram::Role, space::Space};

pub struct Search {
    /// The states at each distance, as they were found. The last is empty if the search ran out.
    pub levels: Vec<Vec<usize>>,
    /// The moves from each state that was visited, without those that found nothing.
    findings: FxHashMap<usize, Vec<(usize, Finding)>>,
    /// For each state that a move came to, where the first such move began.
    parents: FxHashMap<usize, usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    New,
    /// Another move from this level has found it.
    Again,
    /// It is blocked, and no move has tried it before.
    Blocked,
}

impl Search {
    /// Goes on until there is no next level, or `is_done` says so of the levels so far.
    pub fn new(space: &impl Space, start: usize, is_done: impl Fn(&[Vec<usize>]) -> bool) -> Self {
        let first = Some(start).filter(|&start| space.role(start) != Role::Blocked);
        let mut levels = vec![Vec::from_iter(first)];
        let (mut findings, mut parents) = (FxHashMap::default(), FxHashMap::default());
        let mut distances = FxHashMap::from_iter([(start, 0)]);
        while !levels[levels.len() - 1].is_empty() && !is_done(&levels) {
            let (distance, mut next) = (levels.len(), Vec::new());
            for &from in &levels[distance - 1] {
                let mut found = Vec::new();
                for to in space.moves(from) {
                    let is_open = space.role(to) != Role::Blocked;
                    match distances.get(&to) {
                        Some(&known) if known == distance && is_open => {
                            found.push((to, Finding::Again));
                        }
                        Some(_) => {}
                        None => {
                            distances.insert(to, distance);
                            parents.insert(to, from);
                            next.extend(is_open.then_some(to));
                            found.push((
                                to,
                                if is_open {
                                    Finding::New
                                } else {
                                    Finding::Blocked
                                },
                            ));
                        }
                    }
                }
                findings.insert(from, found);
            }
            levels.push(next);
        }
        Self {
            levels,
            findings,
            parents,
        }
    }

    pub fn last_level(&self) -> &[usize] {
        &self.levels[self.levels.len() - 1]
    }

    /// Every state that was reached, nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.levels.iter().flatten().copied()
    }

    pub fn findings(&self, from: usize) -> &[(usize, Finding)] {
        self.findings.get(&from).map_or(&[], Vec::as_slice)
    }

    pub fn parent(&self, state: usize) -> Option<usize> {
        self.parents.get(&state).copied()
    }

    /// The states from the start to this one.
    pub fn route_to(&self, state: usize) -> Vec<usize> {
        let back = std::iter::successors(Some(state), |&state| self.parent(state));
        let mut route = Vec::from_iter(back);
        route.reverse();
        route
    }
}
