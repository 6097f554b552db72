//! The rules, stated again with none of the library's code.

use std::collections::BTreeMap;

use fewest::{BigUint, Route};

#[derive(Debug)]
pub enum Game {
    Reaches(Vec<u32>),
    Values {
        values: Vec<i32>,
        multiples: bool,
        steps: bool,
    },
    Board {
        ends: Vec<u32>,
        die: u32,
        off_board: bool,
    },
}

impl Game {
    fn start_and_goal(&self) -> (u32, u32) {
        match self {
            Self::Reaches(reaches) => (0, reaches.len() as u32 - 1),
            Self::Values { values, .. } => (0, values.len() as u32 - 1),
            Self::Board {
                ends, off_board, ..
            } => (if *off_board { 0 } else { 1 }, ends.len() as u32),
        }
    }

    /// Where a choice leads, if it is legal. A choice is a roll on a board, or else an index.
    fn after(&self, at: u32, choice: u32) -> Option<u32> {
        match self {
            Self::Reaches(reaches) => {
                (choice > at && choice - at <= reaches[at as usize]).then_some(choice)
            }
            Self::Values {
                values,
                multiples,
                steps,
            } => {
                let (from, to) = (
                    i64::from(values[at as usize]),
                    i64::from(values[choice as usize]),
                );
                let linked = from == to || (*multiples && from != 0 && to % from == 0);
                (choice != at && (linked || (*steps && choice.abs_diff(at) == 1))).then_some(choice)
            }
            Self::Board { ends, die, .. } if (1..=*die).contains(&choice) => ends
                .get((at + choice - 1) as usize)
                .map(|&end| if end == 0 { at + choice } else { end }),
            Self::Board { .. } => None,
        }
    }

    fn moves(&self, at: u32) -> impl Iterator<Item = (u32, u32)> {
        (0..=self.start_and_goal().1)
            .filter_map(move |choice| Some((choice, self.after(at, choice)?)))
    }

    pub fn choices(route: &Route) -> Vec<u32> {
        route.rolls().unwrap_or(&route.path()[1..]).to_vec()
    }

    pub fn replays(&self, route: &Route) -> bool {
        let (path, choices) = (route.path(), Self::choices(route));
        (path[0], path[path.len() - 1]) == self.start_and_goal()
            && route.rolls().is_some() == matches!(self, Self::Board { .. })
            && choices.len() + 1 == path.len()
            && path
                .windows(2)
                .zip(choices)
                .all(|(hop, choice)| self.after(hop[0], choice) == Some(hop[1]))
    }

    /// The fewest moves and the number of routes, one move at a time.
    pub fn count_shortest(&self) -> (Option<u32>, BigUint) {
        let (start, goal) = self.start_and_goal();
        let mut reached = vec![false; goal as usize + 1];
        let mut ways = BTreeMap::from([(start, BigUint::from(1u32))]);
        for moves in 0..=goal {
            if let Some(count) = ways.remove(&goal) {
                return (Some(moves), count);
            }
            ways.keys().for_each(|&at| reached[at as usize] = true);
            for (at, count) in std::mem::take(&mut ways) {
                for (_, to) in self.moves(at).filter(|&(_, to)| !reached[to as usize]) {
                    *ways.entry(to).or_default() += &count;
                }
            }
        }
        (None, BigUint::ZERO)
    }

    /// Every sequence of this many choices that ends on the goal, in dictionary order.
    pub fn enumerate(&self, moves: u32) -> Vec<Vec<u32>> {
        let (start, goal) = self.start_and_goal();
        let mut games = vec![(vec![], start)];
        for _ in 0..moves {
            let longer = games.iter().flat_map(|(choices, at)| {
                self.moves(*at)
                    .map(move |(choice, to)| ([&choices[..], &[choice]].concat(), to))
            });
            games = longer.collect();
        }
        games
            .into_iter()
            .filter(|&(_, at)| at == goal)
            .map(|(choices, _)| choices)
            .collect()
    }
}

/// The grid that writes a track, where its length is a square.
pub fn grid_of(ends: &[u32]) -> Option<Vec<Vec<i32>>> {
    let side = (1..=ends.len()).find(|side| side * side == ends.len())?;
    let mut grid = vec![vec![-1; side]; side];
    for (index, &end) in ends.iter().enumerate().filter(|&(_, &end)| end != 0) {
        let (height, along) = (index / side, index % side);
        grid[side - 1 - height][if height % 2 == 0 {
            along
        } else {
            side - 1 - along
        }] = end as i32;
    }
    Some(grid)
}
