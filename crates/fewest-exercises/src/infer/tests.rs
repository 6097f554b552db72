use std::fmt::Write;

use fastrand::Rng;

use super::*;
use crate::{Definition, Exercise, definition::MANIFEST, shape::TYPED};

/// The exercise with all that the examples share, at its largest.
fn infer(examples: &str) -> Definition {
    infer_at(examples, 900)
}

fn infer_at(examples: &str, reach: i64) -> Definition {
    let arguments = pasted::read(examples).unwrap().remove(0).arguments;
    let untyped = |(name, _): (Option<String>, _)| (name.unwrap(), Written(String::new()));
    let function = Function {
        name: "f".into(),
        parameters: arguments.into_iter().map(untyped).collect(),
        returns: Written("int".into()),
    };
    let mut draft = Draft::new(&[function], &[], examples, None, Error::BadExamples).unwrap();
    draft.tuning.reach = reach;
    let files = [(MANIFEST.to_owned(), draft.manifest(&[]).into())];
    Exercise::define("f", "f".into(), files.into())
        .unwrap_or_else(|error| panic!("{error}\n{}", draft.manifest(&[])))
}

/// Each has examples, an input unlike them that has to be allowed, and others that must not be.
const PROBLEMS: &str = include_str!("problems.txt");

#[test]
fn what_the_examples_share_stays_and_the_rest_grows() {
    let mut faults = String::new();
    for problem in PROBLEMS.split("\n\n") {
        let (examples, inputs) = problem.split_once("allowed: ").unwrap();
        let inputs: Vec<_> = inputs.split("\nrefused: ").collect();
        let (allowed, refused) = (inputs[0], &inputs[1..]);
        let exercise = infer(examples);
        let (mut rng, signature) = (Rng::with_seed(1), &exercise.signature);
        let drawn = TYPED
            .iter()
            .zip((5..).step_by(9))
            .filter_map(|(shape, size)| shape.draw(signature, &mut rng, size));
        let is_outside =
            |text: &&&str| matches!(exercise.read_inputs(text), Err(Error::OutsideLimits(_)));
        let fault = match (
            exercise.read_inputs(allowed),
            refused.iter().find(|text| !is_outside(text)),
        ) {
            (Err(error), _) => error.to_string(),
            (_, Some(text)) => format!("{text} is not refused"),
            _ if drawn.count() < TYPED.len() / 2 => "few inputs can be drawn".to_owned(),
            _ => signature.unreachable_limit().unwrap_or_default(),
        };
        if !fault.is_empty() {
            writeln!(
                faults,
                "{examples}\n  {fault}\n  {}",
                exercise.limits().join(" ")
            )
            .unwrap();
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn any_examples_give_an_exercise_that_holds_them() {
    let mut rng = Rng::with_seed(2);
    let names = [
        "n", "m", "k", "start", "grid", "edges", "graph", "words", "target", "x",
    ];
    for _ in 0..300 {
        let first = rng.usize(..names.len());
        let kinds: Vec<_> = (0..rng.usize(1..4))
            .map(|_| (rng.usize(..3), rng.usize(..4)))
            .collect();
        let mut text = String::new();
        for _ in 0..rng.usize(1..4) {
            text += "\nInput: ";
            for (nth, &(depth, leaf)) in kinds.iter().enumerate() {
                let sizes = [rng.usize(..4), rng.usize(..4)];
                write!(
                    text,
                    "{} = {}, ",
                    names[(first + 3 * nth) % names.len()],
                    value(&mut rng, &sizes[..depth], leaf)
                )
                .unwrap();
            }
        }
        infer(&text)
            .signature
            .draw(&mut rng, crate::signature::random::Style::Uniform, 20);
    }
}

fn value(rng: &mut Rng, sizes: &[usize], leaf: usize) -> Value {
    match (sizes, leaf) {
        ([size, inner @ ..], _) => (0..size + usize::from(rng.u8(..9) == 0))
            .map(|_| value(rng, inner, leaf))
            .collect(),
        (_, 0) => rng.i64(0..4).into(),
        (_, 1) => [-1, 0, 1, 2, i32::MIN, i32::MAX][rng.usize(..6)].into(),
        (_, 2) => ["a", "A", "#", "-", "0"][rng.usize(..5)].into(),
        _ => ["", "ab", "ba", "S.", "a-c", "12"][rng.usize(..6)].into(),
    }
}

#[test]
fn a_board_of_strings_grows_to_a_square_and_to_a_strip() {
    let page = "Input: map = [\"..#\",\"#..\"]\nInput: map = [\"#.\"]\nConstraints:\n\
                1 <= map.length, map[i].length <= 1000";
    let (signature, mut rng) = (infer_at(page, 40_000).signature, Rng::with_seed(1));
    let shapes = TYPED.iter().cycle().take(20);
    let drawn = shapes.filter_map(|it| it.draw(&signature, &mut rng, 40_000));
    let sides = Vec::from_iter(drawn.map(|it| [it.len(), it.texts()[0].len()]));
    assert!(
        sides.contains(&[200, 200]) && sides.contains(&[1000, 40]),
        "{sides:?}"
    );
}

#[test]
fn a_lone_number_grows_to_its_stated_bound() {
    let page = "Input: x = 26, y = 1\nInput: x = 25, y = 30\nConstraints:\n1 <= x, y <= 10^4";
    let exercise = infer_at(page, 40_000);
    exercise.read_inputs("x = 1, y = 10000").unwrap();
    assert!(exercise.read_inputs("x = 1, y = 10001").is_err());
}
