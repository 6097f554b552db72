//! One sentence for each step.

use super::{Move, Step, Traced, counted};
use crate::Method;

/// Follows a run from its first step, so that a sentence can say what a step changed.
pub(super) struct Narrator<'a, P> {
    puzzle: &'a P,
    method: Method,
    cost: Vec<Option<u32>>,
    /// Costs lowered since the last level or sweep ended.
    lowered: usize,
    sweeps: u32,
    /// The moves that brute force has made, or that have been walked of the route.
    depth: u32,
    fewest: u32,
}

impl<'a, P: Traced> Narrator<'a, P> {
    pub(super) fn new(puzzle: &'a P, method: Method) -> Self {
        Self {
            puzzle,
            method,
            cost: vec![None; puzzle.positions() + 1],
            lowered: 0,
            sweeps: 0,
            depth: 0,
            fewest: 0,
        }
    }

    pub(super) fn tell(&mut self, step: Step) -> String {
        let [position, _] = P::POSITION;
        match step {
            Step::Start { at } => self.start(at),
            Step::Visit { at } => format!("Visit {position} {at}, {}.", self.puzzle.prospect(at)),
            Step::Chute { by } => chute(by),
            Step::Try { by } => self.no_gain(by),
            Step::Lower { at, cost, by } => self.gain(at, cost, by),
            Step::DropGroup { value } => format!(
                "Every index that holds {value} is now reached, so drop that group: \
                 it need never be scanned again."
            ),
            Step::FinishLevel { level } => self.level(level),
            Step::FinishSweep { .. } => self.sweep(),
            Step::Extend { by } => format!(
                "From index {} a jump gets to index {}, the farthest so far.",
                by.from, by.to
            ),
            Step::OpenWindow { first, last, cost } => window(first, last, cost),
            Step::Call { by } => {
                self.depth += 1;
                let (from, to, depth) = (by.from, by.to, self.depth);
                format!("Take jump {depth} of this attempt, from index {from} to index {to}.")
            }
            Step::Return { by } => self.back(by),
            Step::Finish { moves } => self.finish(moves),
            Step::Walk { by } => {
                self.depth += 1;
                let (depth, fewest, telling) = (self.depth, self.fewest, self.puzzle.telling(by));
                let end = if depth == fewest { ", the goal" } else { "" };
                format!("{telling}{end} (move {depth} of {fewest}).")
            }
        }
    }

    fn start(&mut self, at: usize) -> String {
        let ([position, _], unit) = (P::POSITION, P::MOVE);
        self.cost[at] = Some(0);
        match self.method {
            Method::BackwardDp => format!(
                "Start from the goal, index {at}, and work backward: \
                 a cost is the jumps still to go, so here it is 0."
            ),
            Method::BruteForce => "Start on index 0, and try every sequence of jumps.".to_owned(),
            _ => format!(
                "Start on {position} {at}: a cost is the {unit}s it takes to get somewhere, \
                 so here it is 0."
            ),
        }
    }

    fn no_gain(&self, by: Move) -> String {
        let telling = self.puzzle.telling(by);
        match (self.method, self.cost[by.to], self.cost[by.from]) {
            (Method::BackwardDp, Some(rest), Some(known)) => {
                format!("{telling}, and 1 + {rest} is no better than {known}.")
            }
            (_, Some(known), _) => format!("{telling}, which already costs {known}."),
            (_, None, _) => format!("{telling}, from which the goal cannot be reached."),
        }
    }

    fn gain(&mut self, at: usize, cost: u32, by: Move) -> String {
        let before = self.cost[at].replace(cost);
        let (telling, jumps) = (self.puzzle.telling(by), counted(cost, P::MOVE));
        self.lowered += 1;
        match (self.method, before) {
            (Method::BruteForce, None) => format!("This is the goal, in {jumps}: a first route."),
            (Method::BruteForce, Some(old)) => {
                format!("This is the goal, in {jumps}, which beats {old}.")
            }
            (Method::BackwardDp, _) => {
                let verdict = before.map_or_else(String::new, |old| format!(", down from {old}"));
                let rest = cost - 1;
                format!("{telling}, so index {at} costs 1 + {rest} = {cost}{verdict}.")
            }
            (Method::Bfs, _) => {
                format!("{telling}, which is new: it costs {cost}, and joins the next level.")
            }
            (_, None) => format!("{telling}, which had no cost: now it costs {cost}."),
            (_, Some(old)) => format!("{telling}, whose cost falls from {old} to {cost}."),
        }
    }

    fn level(&mut self, level: u32) -> String {
        let found = match (std::mem::take(&mut self.lowered), P::POSITION) {
            (0, _) => return format!("Level {level} is finished, and it found nothing new."),
            (1, [one, _]) => format!("1 {one} that takes"),
            (count, [_, several]) => format!("{count} {several} that take"),
        };
        let moves = counted(level + 1, P::MOVE);
        format!("Level {level} is finished: it found {found} exactly {moves}.")
    }

    fn sweep(&mut self) -> String {
        self.sweeps += 1;
        let sweep = self.sweeps;
        match std::mem::take(&mut self.lowered) {
            0 => format!("Sweep {sweep} lowered nothing, so every cost is final."),
            count => {
                let costs = counted(count, "cost");
                format!("Sweep {sweep} lowered {costs}, which may lower others: sweep again.")
            }
        }
    }

    fn back(&mut self, by: Move) -> String {
        let reason = match self.cost[by.to] {
            Some(best) if best < self.depth => {
                format!("This route takes {} jumps, more than {best}", self.depth)
            }
            Some(best) => format!("The best route so far takes {}", counted(best, P::MOVE)),
            None => format!("Index {} has no jump left to try", by.to),
        };
        self.depth -= 1;
        format!("{reason}; go back to index {}.", by.from)
    }

    fn finish(&mut self, moves: Option<u32>) -> String {
        self.fewest = moves.unwrap_or(0);
        let reason = match (self.method, moves) {
            (_, Some(0)) => "The start is the goal",
            (Method::Bfs, Some(_)) => "The goal is in this level and in no earlier one",
            (Method::Bfs, None) => "Nothing is left to visit, and the goal was never reached",
            (Method::Greedy, Some(_)) => "The goal is in this window and in no earlier one",
            (Method::Greedy, None) => "No jump gets past the end of this window",
            (Method::BruteForce, Some(_)) => "Every sequence of jumps has been tried",
            (Method::BruteForce, None) => "No sequence of jumps ends on the goal",
            (Method::BackwardDp, Some(_)) => "The start's cost is final",
            (Method::BackwardDp, None) => "The start never got a cost",
            (_, Some(_)) => "The goal's cost is final",
            (_, None) => "The goal never got a cost",
        };
        match moves {
            Some(moves) => format!("{reason}, so the answer is {}.", counted(moves, P::MOVE)),
            None => format!("{reason}, so there is no route, and the answer is -1."),
        }
    }
}

fn chute(by: Move) -> String {
    let (landing, end) = (by.landing(), by.to);
    let course = match end.cmp(&landing) {
        std::cmp::Ordering::Greater => format!("up to tile {end}"),
        std::cmp::Ordering::Less => format!("down to tile {end}"),
        std::cmp::Ordering::Equal => "nowhere else".to_owned(),
    };
    let roll = landing - by.from;
    format!("A roll of {roll} lands on tile {landing}, whose chute leads {course}.")
}

fn window(first: usize, last: usize, cost: u32) -> String {
    let next = if first == last {
        format!("index {first} alone, which takes")
    } else {
        format!("indices {first} to {last}, which take")
    };
    let jumps = counted(cost, "jump");
    let used = first - 1;
    format!("Index {used} ends its window; the next is {next} exactly {jumps}.")
}
