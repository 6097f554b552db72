//! A puzzle and its trace, in the form that `web/src/player/scene.ts` declares.

use fewest::{AnyPuzzle, Method, Route, text::Format, trace};
use serde::Serialize;

use super::{event::Event, refusal::Cause};

#[derive(Serialize)]
pub(crate) struct Scene {
    subject: Subject,
    pub(super) rules: String,
    cases: usize,
    pub(super) method: &'static str,
    pub(super) methods: Vec<Choice>,
    shapes: Vec<Choice>,
    formats: Vec<&'static str>,
    code: Vec<String>,
    pub(super) steps: Vec<Step>,
    moves: Option<u32>,
}

#[derive(Serialize)]
#[serde(tag = "puzzle", rename_all = "kebab-case")]
enum Subject {
    Chutes {
        tiles: u32,
        side: Option<u32>,
        start: u32,
        chutes: Vec<(u32, u32)>,
    },
    ValueJumps {
        values: Vec<i32>,
    },
    RangeJumps {
        values: Vec<u32>,
    },
}

#[derive(Serialize)]
pub(super) struct Choice {
    pub(super) name: &'static str,
    title: &'static str,
}

#[derive(Serialize)]
pub(super) struct Step {
    #[serde(flatten)]
    event: Event,
    line: usize,
    say: String,
}

impl Scene {
    pub(super) fn new(puzzle: &AnyPuzzle, method: Method, cases: usize) -> Result<Self, Cause> {
        let trace = trace::record(puzzle, method)?;
        let kind = puzzle.rules().kind();
        let steps = trace.entries().iter().filter_map(|entry| {
            Some(Step {
                event: Event::of(entry.step())?,
                line: entry.line(),
                say: entry.sentence().to_owned(),
            })
        });
        let methods = trace::methods(kind).map(|method| Choice {
            name: method.name(),
            title: title(method),
        });
        let shapes = kind.shapes().iter().map(|shape| Choice {
            name: shape.name(),
            title: shape.about(),
        });
        Ok(Self {
            subject: Subject::of(puzzle).ok_or(Cause::NoPicture)?,
            rules: trace.summary().to_owned(),
            cases,
            method: method.name(),
            methods: methods.collect(),
            shapes: shapes.collect(),
            formats: Format::ALL.iter().map(|format| format.name()).collect(),
            code: trace.pseudocode().to_vec(),
            steps: steps.collect(),
            moves: trace.route().map(Route::moves),
        })
    }
}

impl Subject {
    fn of(puzzle: &AnyPuzzle) -> Option<Self> {
        Some(match puzzle {
            AnyPuzzle::Chutes(board) => Self::Chutes {
                tiles: board.tiles(),
                side: board.side(),
                start: board.start(),
                chutes: board.chutes().collect(),
            },
            AnyPuzzle::ValueJumps(values) => Self::ValueJumps {
                values: values.as_slice().to_vec(),
            },
            AnyPuzzle::RangeJumps(reaches) => Self::RangeJumps {
                values: reaches.as_slice().to_vec(),
            },
            _ => return None,
        })
    }
}

fn title(method: Method) -> &'static str {
    match method {
        Method::Bfs => "Breadth-first",
        Method::Relaxation => "Relaxation",
        Method::Greedy => "Greedy",
        Method::ForwardDp => "Forward DP",
        Method::BackwardDp => "Backward DP",
        Method::BruteForce => "Brute force",
        _ => method.name(),
    }
}
