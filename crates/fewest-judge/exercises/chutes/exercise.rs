mod shapes;
mod wrong_solvers;

use std::{sync::OnceLock, time::Duration};

use fewest::{Kind, Rules};

use crate::{
    exercise::{Definition, Entry},
    limits::{Limits, Pace},
};

pub static EXERCISE: Definition = Definition {
    name: "chutes",
    title: "Chutes",
    summary: "The fewest turns across a board of snakes and ladders",
    rules: || Rules::standard(Kind::Chutes),
    count_modulo: None,
    entries: &[
        Entry::named("snakesAndLadders"),
        Entry::named("fewestRolls"),
    ],
    limits: Limits::Grid { side: 20 },
    // 400 tiles are too few to hold growth against a solution: relaxation is a fair one.
    pace: Pace {
        stopped_at: 1000,
        quadratic_up_to: 0,
        grace: Duration::MAX,
    },
    examples: &[
        (
            "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,2,-1,-1],[-1,-1,11,-1]]",
            "Roll 2 to land on tile 3 and be carried to 11, then roll 5.",
        ),
        ("[[-1,-1],[-1,-1]]", "Roll 3."),
        (
            "[[2,2,-1],[2,2,2],[-1,-1,2]]",
            "Tiles 3 to 8 all lead back to 2, and no roll clears six.",
        ),
    ],
    tiny: shapes::tiny,
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: wrong_solvers::MISTAKES,
    suite: OnceLock::new(),
};
