//! The seeded cases of an exercise.

mod generator;
mod shape;

use std::{
    collections::HashSet,
    sync::{OnceLock, PoisonError},
};

use fastrand::Rng;
use fewest::Kind;

use crate::{Answer, Cancel, Error, Exercise, Input, exercise::Oracle, limits::SMALL_POSITIONS};
pub use shape::{Shape, between, every_array};

const SEED: u64 = 0x0fe3_e570;

/// How many random cases to draw, and the most positions that they have. Most are small,
/// because most mistakes show there, and a slow but fair solution has to get through them all.
const RANDOM_CASES: [(usize, usize); 3] = [(2500, 16), (1500, 60), (300, SMALL_POSITIONS)];
const RANDOM_BOARDS: [(usize, usize); 3] = [(1500, 36), (1000, 81), (250, SMALL_POSITIONS)];

pub struct Case {
    pub input: Input,
    pub answer: Answer,
    pub shape: Option<&'static Shape>,
}

pub struct Suite {
    /// The examples, then every tiny input and the random ones by rising size.
    pub small: Vec<Case>,
    /// Each timed shape at the largest size.
    pub timed: Vec<Case>,
    /// Every shape at sizes in between, and the untimed ones at the largest.
    pub large: Vec<Case>,
    /// For each of the exercise's own properties, whether each case has it.
    pub properties: Vec<OnceLock<Vec<bool>>>,
}

type Drawn = Vec<(Input, Option<&'static Shape>)>;

impl Suite {
    /// Generated on first use, and kept.
    pub fn of(exercise: Exercise, cancel: &Cancel) -> Result<&'static Self, Error> {
        let mut kept = exercise
            .0
            .suite
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        match *kept {
            Some(suite) => Ok(suite),
            None => Ok(kept.insert(Box::leak(Box::new(Self::generate(exercise, cancel)?)))),
        }
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.small.iter().chain(&self.timed).chain(&self.large)
    }

    fn generate(exercise: Exercise, cancel: &Cancel) -> Result<Self, Error> {
        let definition = exercise.0;
        let mut oracle = Oracle::new(exercise, cancel);
        oracle.confirm(&definition.stated_cases)?;
        let mut rng = Rng::with_seed(SEED);
        let mut small = small_inputs(exercise, &mut rng);
        let (mut timed, mut large) = large_inputs(exercise, &mut rng);

        let generated = generator::run(exercise, cancel)?;
        timed.extend(generated.largest.into_iter().map(|input| (input, None)));
        let stated = definition
            .stated_cases
            .iter()
            .map(|case| case.input.clone());
        for input in stated.chain(generated.others) {
            let is_small = input.positions() <= SMALL_POSITIONS;
            if is_small { &mut small } else { &mut large }.push((input, None));
        }
        small.sort_by_key(|(input, _)| input.positions());
        let examples = definition.stated_examples.iter();
        let examples: Drawn = examples.map(|it| (it.input.clone(), None)).collect();
        let mut seen: HashSet<_> = examples.iter().map(|(input, _)| input.clone()).collect();
        // Where even the largest inputs are small, they would be drawn twice.
        for drawn in [&mut timed, &mut small] {
            drawn.retain(|(input, _)| seen.insert(input.clone()));
        }
        small.splice(..0, examples);

        let mut solve = |mut drawn: Drawn| {
            // A teacher's variation borrows shapes, which may not keep to its own limits.
            if exercise.folder().is_some() && definition.puzzle.is_some() {
                drawn.retain(|(input, _)| exercise.puzzle(input).is_ok());
            }
            let inputs: Vec<_> = drawn.iter().map(|(input, _)| input).collect();
            let answers = oracle.answers(&inputs)?;
            let case = |((input, shape), answer)| Case {
                input,
                answer,
                shape,
            };
            Ok::<_, Error>(drawn.into_iter().zip(answers).map(case).collect())
        };
        let suite = Self {
            small: solve(small)?,
            timed: solve(timed)?,
            large: solve(large)?,
            properties: vec![OnceLock::new(); definition.code.properties.len()],
        };
        if suite.small.is_empty() {
            return Err(Error::BadExercise {
                file: exercise.path_of("exercise.toml"),
                line: None,
                message:
                    "no input was found that keeps to all the limits; loosen them, or give examples"
                        .to_owned(),
            });
        }
        Ok(suite)
    }
}

/// Crafted shapes cover a built-in puzzle, and a board that is drawn by its type is seldom one.
fn typed_shapes(exercise: Exercise) -> &'static [Shape] {
    match exercise.puzzle_kind() {
        Some(kind) if kind == Kind::Chutes || exercise.folder().is_none() => &[],
        _ => shape::TYPED,
    }
}

fn small_inputs(exercise: Exercise, rng: &mut Rng) -> Drawn {
    let (code, signature) = (&exercise.0.code, &exercise.0.signature);
    let tiny = code.tiny.map_or_else(|| signature.tiny(), |tiny| tiny());
    let mut small: Drawn = tiny.into_iter().map(|input| (input, None)).collect();

    let shapes = code
        .shapes
        .iter()
        .chain(code.timed)
        .chain(typed_shapes(exercise));
    let is_board = exercise.puzzle_kind() == Some(Kind::Chutes);
    let bands = if is_board {
        RANDOM_BOARDS
    } else {
        RANDOM_CASES
    };
    let usual: usize = bands.iter().map(|(count, _)| count).sum();
    let wanted = exercise.0.random_cases.unwrap_or(usual);
    // A signature of lone numbers has no positions, and its shapes take the size as a hint.
    let most = Some(signature.most_positions())
        .filter(|&most| most > 0)
        .unwrap_or(usize::MAX);
    let mut fewest = 1;
    for (count, positions) in bands {
        let positions = positions.min(most);
        for shape in shapes.clone().cycle().take(count * wanted / usual) {
            let size = between(rng, if fewest < positions { fewest } else { 1 }, positions);
            small.extend(
                shape
                    .draw(signature, rng, size)
                    .map(|input| (input, Some(shape))),
            );
        }
        fewest = positions;
    }
    small
}

/// The timed inputs, and the other large ones.
fn large_inputs(exercise: Exercise, rng: &mut Rng) -> (Drawn, Drawn) {
    let (code, signature) = (&exercise.0.code, &exercise.0.signature);
    let most = signature.most_positions();
    // An exercise with timed shapes of its own has chosen what its largest inputs cost.
    let typed = if code.timed.is_empty() || exercise.folder().is_some() {
        typed_shapes(exercise)
    } else {
        &[]
    };
    let mut large = Drawn::new();
    for shape in code
        .shapes
        .iter()
        .chain(code.timed)
        .chain(typed)
        .filter(|_| most > SMALL_POSITIONS)
    {
        let size = between(rng, SMALL_POSITIONS, most / 5);
        large.extend(
            shape
                .draw(signature, rng, size)
                .map(|input| (input, Some(shape))),
        );
    }
    for shape in code.shapes {
        large.extend(
            shape
                .draw(signature, rng, most)
                .map(|input| (input, Some(shape))),
        );
    }
    let timed = code.timed.iter().chain(typed);
    let timed = timed.filter_map(|shape| Some((shape.at(signature, most)?, Some(shape))));
    (timed.collect(), large)
}
