mod animation;
mod shapes;
mod wrong_solvers;

use std::collections::VecDeque;

use crate::{
    Answer, Input,
    code::Code,
    property::{Property, is_needed},
};

pub static CODE: Code = Code {
    solve: Some(solve),
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::EXTREMES],
    mistakes: wrong_solvers::MISTAKES,
    properties: PROPERTIES,
    animation: Some(animation::animation),
    ..Code::NONE
};

const PROPERTIES: &[Property] = &[
    Property {
        clause: "needs a jump back",
        holds: |input, jumps| {
            let Line {
                forbidden, a, x, ..
            } = Line::of(input);
            let is_straight =
                x % a == 0 && !forbidden.iter().any(|spot| spot % a == 0 && *spot < x);
            jumps > 0 && !is_straight
        },
    },
    Property {
        clause: "needs a place beyond `x`",
        holds: |input, jumps| needs_beyond(input, jumps, |line| line.x),
    },
    Property {
        clause: "needs a place beyond `x + b`",
        holds: |input, jumps| needs_beyond(input, jumps, |line| line.x + line.b),
    },
    Property {
        clause: "needs a place beyond 2,000",
        holds: |input, jumps| needs_beyond(input, jumps, |_| 2000),
    },
    Property {
        clause: "needs a place beyond 4,000",
        holds: |input, jumps| needs_beyond(input, jumps, |_| 4000),
    },
];

fn solve(input: &Input) -> Answer {
    let line = Line::of(input);
    let jumps = line.jumps(line.ceiling(), Search::Right)[line.x];
    Answer::Integer(jumps.map_or(-1, |jumps| jumps as i64))
}

fn needs_beyond(input: &Input, expected: i64, ceiling: fn(&Line) -> usize) -> bool {
    let line = Line::of(input);
    let ceiling = ceiling(&line);
    ceiling < line.ceiling() && is_needed(expected, || line.jumps(ceiling, Search::Right)[line.x])
}

struct Line {
    forbidden: Vec<usize>,
    a: usize,
    b: usize,
    x: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Search {
    Right,
    /// A place is entered once, whichever way the jump onto it went.
    PlaceOnly,
    BackTwice,
}

impl Line {
    fn of(input: &Input) -> Self {
        let forbidden = input.argument(0).array();
        let [a, b, x] = [1, 2, 3].map(|index| input.argument(index).integer() as usize);
        Self {
            forbidden: forbidden.iter().map(|&place| place as usize).collect(),
            a,
            b,
            x,
        }
    }

    fn input(&self) -> Input {
        let forbidden = self.forbidden.iter().map(|&place| place as i32).collect();
        Input::named([
            ("forbidden", Input::Array(forbidden)),
            ("a", Input::Integer(self.a as i32)),
            ("b", Input::Integer(self.b as i32)),
            ("x", Input::Integer(self.x as i32)),
        ])
    }

    fn highest_forbidden(&self) -> usize {
        self.forbidden.iter().copied().max().unwrap_or(0)
    }

    /// No shortest route to `x`, or to a place before it, has to go higher. The lesson proves it.
    fn ceiling(&self) -> usize {
        (self.highest_forbidden() + self.a).max(self.x) + self.b
    }

    /// The fewest jumps to each place, up to `x` at least, without going above `ceiling`.
    fn jumps(&self, ceiling: usize, search: Search) -> Vec<Option<usize>> {
        let places = ceiling.max(self.ceiling()) + 1;
        let mut closed = vec![[false; 2]; places];
        for &place in &self.forbidden {
            closed[place] = [true; 2];
        }
        closed[0] = [true; 2];
        let mut fewest = vec![None; places];
        let mut queue = VecDeque::from([(0, false, 0)]);
        while let Some((place, went_back, jumps)) = queue.pop_front() {
            fewest[place].get_or_insert(jumps);
            let mut visit = |target: usize, back: bool| {
                let mark = usize::from(back && search != Search::PlaceOnly);
                if target <= ceiling && !closed[target][mark] {
                    closed[target][mark] = true;
                    queue.push_back((target, back, jumps + 1));
                }
            };
            visit(place + self.a, false);
            if place >= self.b && (!went_back || search == Search::BackTwice) {
                visit(place - self.b, true);
            }
        }
        fewest
    }
}
