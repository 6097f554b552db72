mod animation;
mod shapes;
mod wrong_solvers;

use std::collections::VecDeque;

use crate::{Answer, Input, code::Code, property::Property};

pub static CODE: Code = Code {
    solve: Some(solve),
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::TURNED],
    mistakes: wrong_solvers::MISTAKES,
    properties: PROPERTIES,
    animation: Some(animation::animation),
    ..Code::NONE
};

const CODES: usize = 10_000;
const START: usize = 0;

/// The place value of each wheel, in a code read as a number.
const WHEELS: [usize; 4] = [1000, 100, 10, 1];

const PROPERTIES: &[Property] = &[
    Property {
        clause: "has `0000` among the dead ends",
        holds: |input, _| Lock::of(input).dead.contains(&START),
    },
    Property {
        clause: "needs a way round a dead end",
        holds: |input, turns| turns > digits(input).map(|digit| digit.min(10 - digit)).sum(),
    },
    Property {
        clause: "has a digit above 5 in `target`",
        holds: |input, _| digits(input).any(|digit| digit > 5),
    },
    Property {
        clause: "has a 9 in `target`",
        holds: |input, _| digits(input).any(|digit| digit == 9),
    },
    Property {
        clause: "has a dead end one turn from `0000`",
        holds: |input, _| Lock::of(input).has_dead_end_beside(START),
    },
    Property {
        clause: "has a dead end one turn from `target`",
        holds: |input, _| {
            let lock = Lock::of(input);
            lock.has_dead_end_beside(lock.target)
        },
    },
];

fn solve(input: &Input) -> Answer {
    let turns = Lock::of(input).fewest_turns(neighbours);
    Answer::Integer(turns.map_or(-1, |turns| turns as i64))
}

fn digits(input: &Input) -> impl Iterator<Item = i64> {
    input
        .argument(1)
        .text()
        .bytes()
        .map(|digit| i64::from(digit - b'0'))
}

struct Lock {
    dead: Vec<usize>,
    target: usize,
}

impl Lock {
    fn of(input: &Input) -> Self {
        let number = |code: &str| {
            let digits = code.bytes().map(|digit| usize::from(digit - b'0'));
            digits.fold(0, |number, digit| 10 * number + digit)
        };
        let dead = input.argument(0).texts();
        Self {
            dead: dead.iter().map(|code| number(code)).collect(),
            target: number(input.argument(1).text()),
        }
    }

    fn has_dead_end_beside(&self, code: usize) -> bool {
        neighbours(code).iter().any(|next| self.dead.contains(next))
    }

    /// Breadth-first search, in which `turn` gives the codes one turn from a code.
    fn fewest_turns(&self, turn: fn(usize) -> [usize; 8]) -> Option<usize> {
        let mut closed = vec![false; CODES];
        for &code in &self.dead {
            closed[code] = true;
        }
        if std::mem::replace(&mut closed[START], true) {
            return None;
        }
        let mut queue = VecDeque::from([(START, 0)]);
        while let Some((code, turns)) = queue.pop_front() {
            if code == self.target {
                return Some(turns);
            }
            for next in turn(code) {
                if !std::mem::replace(&mut closed[next], true) {
                    queue.push_back((next, turns + 1));
                }
            }
        }
        None
    }
}

fn neighbours(code: usize) -> [usize; 8] {
    each_turn(code, |digit| [(digit + 1) % 10, (digit + 9) % 10])
}

/// The code with each wheel in turn moved to each of the two digits that `moved` gives.
fn each_turn(code: usize, moved: impl Fn(usize) -> [usize; 2]) -> [usize; 8] {
    std::array::from_fn(|turn| {
        let wheel = WHEELS[turn / 2];
        let digit = code / wheel % 10;
        code - digit * wheel + moved(digit)[turn % 2] * wheel
    })
}
