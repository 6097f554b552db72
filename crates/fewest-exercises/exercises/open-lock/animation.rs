use super::{Lock, START, WHEELS, neighbours};
use crate::{
    Input,
    animation::{Animation, Asked, Face, Quest, Role, Space, Words},
};

pub fn animation(input: &Input) -> Animation {
    let lock = Lock::of(input);
    let about = format!(
        "From 0000 to {}. Each code marks the wheel that was turned to reach it.",
        lock.name(lock.target)
    );
    Quest::new(&lock, START, "the target", Asked::FewestMoves).in_levels(about, 2 * WHEELS.len())
}

fn digit(code: usize, wheel: usize) -> usize {
    code / WHEELS[wheel] % 10
}

fn turned(from: usize, to: usize) -> usize {
    let wheel = (0..WHEELS.len()).find(|&wheel| digit(from, wheel) != digit(to, wheel));
    wheel.expect("a move turns a wheel")
}

impl Space for Lock {
    fn words(&self) -> Words {
        Words {
            state: "code",
            states: "codes",
            moves: "code one turn away",
            blocked: "a dead end",
        }
    }

    fn moves(&self, from: usize) -> Vec<usize> {
        neighbours(from).into()
    }

    fn role(&self, code: usize) -> Role {
        match code {
            _ if self.dead.contains(&code) => Role::Blocked,
            _ if code == self.target => Role::Goal,
            _ => Role::Plain,
        }
    }

    fn face(&self, code: usize, from: Option<usize>) -> Face {
        Face::Wheels {
            digits: self.name(code),
            turned: from.map(|from| turned(from, code)),
        }
    }

    fn name(&self, code: usize) -> String {
        format!("{code:04}")
    }

    fn phrase(&self, code: usize) -> String {
        self.name(code)
    }

    fn how(&self, from: usize, to: usize) -> String {
        let wheel = turned(from, to);
        let is_up = (digit(from, wheel) + 1) % 10 == digit(to, wheel);
        let way = if is_up { "up" } else { "down" };
        format!("turning wheel {} {way}", wheel + 1)
    }
}
