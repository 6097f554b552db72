mod shapes;
mod wrong_solvers;

use crate::{
    Answer, Input,
    animation::{Animation, Positions},
    code::Code,
    move_graph::MoveGraph,
    property::Property,
};

pub static CODE: Code = Code {
    solve: Some(|input| Answer::Bool(Hops::of(input).can_finish())),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::EXTREMES],
    mistakes: wrong_solvers::MISTAKES,
    properties: PROPERTIES,
    move_graph: Some(|input| Hops::of(input).move_graph()),
    animation: Some(animation),
    ..Code::NONE
};

const PROPERTIES: &[Property] = &[
    Property {
        clause: "needs a hop of exactly `minJump`",
        holds: |input, route| {
            route == 1 && !Hops::changed(input, |hops| hops.shortest += 1).can_finish()
        },
    },
    Property {
        clause: "needs a hop of exactly `maxJump`",
        holds: |input, route| {
            route == 1 && !Hops::changed(input, |hops| hops.longest -= 1).can_finish()
        },
    },
    Property {
        clause: "has a 0 that cannot be reached",
        holds: |input, _| {
            let hops = Hops::of(input);
            hops.in_range()
                .iter()
                .zip(&hops.safe)
                .any(|(in_range, safe)| !in_range && *safe)
        },
    },
];

fn animation(input: &Input) -> Animation {
    // The graph keeps the hops onto a 1, so that they are seen to be tried.
    let hops = Hops::changed(input, |hops| hops.safe.fill(true));
    let (shortest, longest) = (hops.shortest, hops.longest);
    let about = format!("A jump goes right by {shortest} to {longest}, and only onto a 0.");
    let positions = Positions::new(hops.move_graph(), input.argument(0));
    positions
        .avoiding("1", "blocked by a 1")
        .reaching("the last index", about)
}

struct Hops {
    safe: Vec<bool>,
    shortest: usize,
    longest: usize,
}

impl Hops {
    fn of(input: &Input) -> Self {
        let stones = input.argument(0).text().bytes();
        Self {
            safe: stones.map(|stone| stone == b'0').collect(),
            shortest: input.argument(1).integer() as usize,
            longest: input.argument(2).integer() as usize,
        }
    }

    fn changed(input: &Input, change: impl FnOnce(&mut Self)) -> Self {
        let mut hops = Self::of(input);
        change(&mut hops);
        hops
    }

    fn last(&self) -> usize {
        self.safe.len() - 1
    }

    fn move_graph(&self) -> MoveGraph {
        MoveGraph::line(self.safe.len(), |from, to| {
            self.safe[to] && (from + self.shortest..=from + self.longest).contains(&to)
        })
    }

    fn can_finish(&self) -> bool {
        self.in_range()[self.last()] && self.safe[self.last()]
    }

    /// For each index, whether a hop could land there if it were safe.
    fn in_range(&self) -> Vec<bool> {
        let mut in_range = vec![false; self.safe.len()];
        in_range[0] = true;
        let mut unmarked = 1;
        for from in 0..self.last() {
            if in_range[from] && self.safe[from] {
                let end = self.safe.len().min(from + self.longest + 1);
                in_range[unmarked.max(from + self.shortest).min(end)..end].fill(true);
                unmarked = end;
            }
        }
        in_range
    }
}
