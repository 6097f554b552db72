//! The solvers to beat: the textbook ones, written well, and the `pathfinding` crate.

use std::collections::VecDeque;

use pathfinding::directed::bfs::bfs;
use rustc_hash::FxHashMap;

pub fn greedy(reaches: &[u32]) -> Option<u32> {
    let last = reaches.len() - 1;
    let (mut jumps, mut window_end, mut farthest) = (0, 0, 0);
    for (index, &reach) in reaches[..last].iter().enumerate() {
        farthest = farthest.max(index + reach as usize);
        if farthest >= last {
            return Some(jumps + 1);
        }
        if index == window_end {
            if farthest == index {
                return None;
            }
            jumps += 1;
            window_end = farthest;
        }
    }
    Some(jumps)
}

/// Queue search from position 0 to `last`. `moves` offers each position one move away.
#[inline(always)]
fn queue_search(last: usize, mut moves: impl FnMut(usize, &mut Visit)) -> Option<u32> {
    let mut visit = Visit {
        seen: vec![false; last + 1],
        queue: VecDeque::new(),
    };
    visit.offer(0);
    let mut level = 0;
    while !visit.seen[last] {
        if visit.queue.is_empty() {
            return None;
        }
        level += 1;
        for _ in 0..visit.queue.len() {
            moves(visit.queue.pop_front()? as usize, &mut visit);
            if visit.seen[last] {
                break;
            }
        }
    }
    Some(level)
}

struct Visit {
    seen: Vec<bool>,
    queue: VecDeque<u32>,
}

impl Visit {
    #[inline(always)]
    fn offer(&mut self, position: usize) {
        if !self.seen[position] {
            self.seen[position] = true;
            self.queue.push_back(position as u32);
        }
    }
}

fn groups_of(values: &[i32]) -> FxHashMap<i32, Vec<u32>> {
    let mut groups: FxHashMap<i32, Vec<u32>> = FxHashMap::default();
    for (index, &value) in values.iter().enumerate() {
        groups.entry(value).or_default().push(index as u32);
    }
    groups
}

pub fn values_textbook(values: &[i32]) -> Option<u32> {
    let mut groups = groups_of(values);
    queue_search(values.len() - 1, |index, visit| {
        for member in groups.remove(&values[index]).unwrap_or_default() {
            visit.offer(member as usize);
        }
        visit.offer(index.saturating_sub(1));
        visit.offer(index + 1);
    })
}

pub fn values_pathfinding(values: &[i32]) -> Option<u32> {
    let mut groups = groups_of(values);
    let moves = |&index: &u32| {
        let group = groups.remove(&values[index as usize]).unwrap_or_default();
        group
            .into_iter()
            .chain([index.saturating_sub(1), index + 1])
    };
    bfs(&0, moves, |&index| index as usize == values.len() - 1).map(|path| path.len() as u32 - 1)
}

/// The search for `--link multiple` that tests every pair of values.
pub fn multiples_all_pairs(values: &[i32]) -> Option<u32> {
    queue_search(values.len() - 1, |index, visit| {
        let divisor = values[index].unsigned_abs();
        for (other, value) in values.iter().enumerate() {
            if !visit.seen[other] && value.unsigned_abs().is_multiple_of(divisor) {
                visit.offer(other);
            }
        }
        visit.offer(index.saturating_sub(1));
        visit.offer(index + 1);
    })
}

fn flatten(grid: &[Vec<i32>]) -> Vec<i32> {
    let mut cells = Vec::with_capacity(grid.len() * grid.len());
    for (height, row) in grid.iter().rev().enumerate() {
        if height % 2 == 0 {
            cells.extend_from_slice(row);
        } else {
            cells.extend(row.iter().rev());
        }
    }
    cells
}

#[inline(always)]
fn rolls(cells: &[i32], from: usize) -> impl Iterator<Item = usize> {
    let landings = from + 1..(from + 7).min(cells.len());
    landings.map(|landing| {
        if cells[landing] < 0 {
            landing
        } else {
            cells[landing] as usize - 1
        }
    })
}

pub fn chutes_textbook(grid: &[Vec<i32>]) -> Option<u32> {
    let cells = flatten(grid);
    queue_search(cells.len() - 1, |from, visit| {
        rolls(&cells, from).for_each(|end| visit.offer(end))
    })
}

pub fn chutes_pathfinding(grid: &[Vec<i32>]) -> Option<u32> {
    let cells = flatten(grid);
    let moves = |&from: &u32| rolls(&cells, from as usize).map(|end| end as u32);
    bfs(&0, moves, |&tile| tile as usize == cells.len() - 1).map(|path| path.len() as u32 - 1)
}
