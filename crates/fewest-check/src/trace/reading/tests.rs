//! Whatever a solution keeps in its variables, the reading stays on the puzzle.

use fastrand::Rng;
use serde_json::{Value, json};

use fewest_exercises::{Answer, Exercise, Input};

use super::Overlay;
use crate::{Ending, Step, Trace};

const NAMES: [&str; 9] = ["i", "cur", "n", "w", "dist", "dp", "queue", "seen", "thing"];

fn trace(input: &Input, states: impl Iterator<Item = Vec<(String, Value)>>) -> Trace {
    let step = |(index, variables)| Step {
        line: 1 + index % 5,
        function: "f".to_owned(),
        depth: index / 7 % 2,
        starts_call: index % 14 == 7,
        skipped: usize::from(index % 17 == 16),
        variables,
    };
    Trace {
        is_right: false,
        has_the_end: true,
        input: input.clone(),
        expected: Answer::Integer(0),
        steps: states.enumerate().map(step).collect(),
        ending: Ending::Returned(Answer::Integer(1)),
        printed: String::new(),
        notes: Vec::new(),
    }
}

fn scalar(rng: &mut Rng, positions: usize) -> Value {
    match rng.u8(..12) {
        0 => json!([i64::MIN, i64::MAX, -1][rng.usize(..3)]),
        1 => [json!(null), json!(true), json!("…"), json!("1,0")][rng.usize(..4)].clone(),
        2..8 => json!(rng.usize(..3)),
        _ => json!(rng.usize(..positions + 2)),
    }
}

fn value(rng: &mut Rng, positions: usize) -> Value {
    let length = [0, 2, positions.isqrt(), positions, positions + 1][rng.usize(..5)];
    let key = |rng: &mut Rng| scalar(rng, positions).to_string().replace('"', "");
    match rng.u8(..5) {
        0 => scalar(rng, positions),
        1 => json!(vec![-1; length]),
        2 => json!(vec![vec![-1; length]; length]),
        3 => (0..length).map(|_| (key(rng), json!(0))).collect(),
        _ => (0..length).map(|_| scalar(rng, positions)).collect(),
    }
}

/// Mostly one cell changes, as in a real run.
fn change(old: &mut Value, rng: &mut Rng, positions: usize) {
    match old {
        _ if rng.u8(..40) == 0 => *old = value(rng, positions),
        Value::Array(items) if items.is_empty() || rng.u8(..9) == 0 => {
            items.push(scalar(rng, positions));
        }
        Value::Array(items) => {
            let at = rng.usize(..items.len()) * rng.usize(..2);
            change(&mut items[at], rng, positions);
        }
        Value::Object(map) => {
            map.insert(scalar(rng, positions).to_string(), scalar(rng, positions));
        }
        _ => *old = scalar(rng, positions),
    }
}

#[test]
fn random_variables_are_drawn_within_the_puzzle() {
    let (mut rng, mut departures) = (Rng::with_seed(1), 0);
    for exercise in Exercise::built_in() {
        for example in exercise.examples().iter().cycle().take(60) {
            let positions = example.input.arguments()[0].positions();
            let mut state = NAMES.map(|name| (name.to_owned(), value(&mut rng, positions)));
            let states = (0..40).map(|_| {
                change(&mut state[rng.usize(..NAMES.len())].1, &mut rng, positions);
                state.to_vec()
            });
            let reading = trace(&example.input, states).reading(exercise);
            for overlay in reading.frames.iter().flatten() {
                match overlay {
                    Overlay::Pointer { position, .. } => assert!(*position < positions),
                    Overlay::Marks {
                        positions: marked, ..
                    } => assert!(marked.iter().all(|&at| at < positions)),
                    Overlay::Table { cells, .. } => assert_eq!(cells.len(), positions),
                }
            }
            if let Some(departure) = reading.departure {
                assert!(departure.step < reading.frames.len() && departure.position < positions);
                departures += 1;
            }
        }
    }
    assert!(departures > 0);
}

#[test]
fn a_table_that_is_made_anew_at_every_step_is_drawn_but_not_judged() {
    let table = |round: usize| (0..100).map(move |index| index * round).collect();
    let states = (0..Trace::MAX_STEPS).map(|round| vec![("dist".to_owned(), table(round))]);
    let input = Input::Array(vec![1; 100]);
    let reading = trace(&input, states).reading(&"range-jumps".parse().unwrap());
    assert!(matches!(&reading.frames[3][0], Overlay::Table { cells, .. } if cells[2] == "6"));
    assert_eq!(reading.departure, None);
}

#[test]
fn a_cell_that_is_too_high_is_not_wrong_if_the_call_ran_on() {
    let tables = [[-1, -1, -1], [0, -1, -1], [0, 1, -1], [0, 1, 2], [0, 1, 2]];
    let states = tables.map(|table| vec![("dist".to_owned(), json!(table))]);
    let mut trace = trace(&Input::Array(vec![2, 1, 0]), states.into_iter());
    let exercise = "range-jumps".parse().unwrap();
    assert_eq!(trace.departure(&exercise).unwrap().position, 2);
    trace.has_the_end = false;
    assert_eq!(trace.departure(&exercise), None);
}
