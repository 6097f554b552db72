//! The seeded cases of an exercise.

use std::{collections::HashSet, sync::OnceLock};

use fastrand::Rng;
use fewest::Kind;

use crate::{
    Answer, Definition, Input,
    definition::{Author, MANIFEST, Origin},
    limits::SMALL_POSITIONS,
    property::Property,
    shape::{self, SEED, Shape, between},
    stored::{self, Stored, StoredCase},
};

/// How many random cases to draw, and the most positions that they have. Most are small,
/// because most mistakes show there, and a slow but fair solution has to get through them all.
const RANDOM_CASES: [(usize, usize); 3] = [(2500, 16), (1500, 60), (300, SMALL_POSITIONS)];
const RANDOM_BOARDS: [(usize, usize); 3] = [(1500, 36), (1000, 81), (250, SMALL_POSITIONS)];

#[derive(Clone)]
pub struct Case {
    pub input: Input,
    pub answer: Answer,
    pub shape: Option<&'static Shape>,
}

pub struct Suite {
    /// The examples, then every tiny input and the random ones by rising size.
    pub small: Vec<Case>,
    /// Each timed or extreme shape at the largest size.
    pub timed: Vec<Case>,
    /// Every shape at sizes in between, and the untimed ones at the largest.
    pub large: Vec<Case>,
    /// The exercise's own properties, and for each whether each case has it.
    properties: Vec<(&'static Property, OnceLock<Vec<bool>>)>,
}

/// The inputs that an exercise's own `generator` made, and those that were grown.
#[derive(Default)]
pub struct Generated {
    pub largest: Vec<Input>,
    pub others: Vec<Input>,
}

type Drawn = Vec<(Input, Option<&'static Shape>)>;

impl Suite {
    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.small.iter().chain(&self.timed).chain(&self.large)
    }

    /// Whether each case has the exercise's `nth` property. That may search every case again, so
    /// it is worked out once.
    pub fn cases_with(&self, nth: usize) -> &[bool] {
        let (property, known) = &self.properties[nth];
        let holds = |case: &Case| (property.holds)(&case.input, case.answer.as_integer());
        known.get_or_init(|| self.cases().map(holds).collect())
    }

    pub fn of_pack(exercise: &Definition, stored: &Stored) -> Self {
        let shapes = || exercise.code.raced().chain(typed_shapes(exercise));
        let case = |case: &StoredCase| Case {
            input: case.input.clone(),
            answer: case.answer.clone(),
            shape: shapes().find(|shape| Some(shape.name) == case.shape.as_deref()),
        };
        let of_kind = |kind| {
            stored
                .0
                .iter()
                .filter(|case| case.kind == kind)
                .map(case)
                .collect()
        };
        Self {
            small: of_kind(stored::Kind::Small),
            timed: of_kind(stored::Kind::Timed),
            large: of_kind(stored::Kind::Large),
            properties: properties(exercise),
        }
    }

    pub fn new<A: Author>(
        exercise: &Definition,
        generated: Generated,
        author: &A,
    ) -> Result<Self, A::Error> {
        exercise.confirm(&exercise.stated_cases, author)?;
        let mut rng = Rng::with_seed(SEED);
        let mut small = small_inputs(exercise, &mut rng);
        let (mut timed, mut large) = large_inputs(exercise, &mut rng);
        let chosen: HashSet<_> = generated
            .largest
            .iter()
            .chain(&generated.others)
            .cloned()
            .collect();
        timed.extend(generated.largest.into_iter().map(|input| (input, None)));
        let stated = exercise.stated_cases.iter().map(|case| case.input.clone());
        for input in stated.chain(generated.others) {
            let is_small = input.positions() <= SMALL_POSITIONS;
            if is_small { &mut small } else { &mut large }.push((input, None));
        }
        small.sort_by_key(|(input, _)| input.positions());
        let examples = exercise.stated_examples.iter();
        let examples: Drawn = examples
            .map(|example| (example.input.clone(), None))
            .collect();
        let mut seen: HashSet<_> = examples.iter().map(|(input, _)| input.clone()).collect();
        // Where even the largest inputs are small, they would be drawn twice.
        for drawn in [&mut timed, &mut small] {
            drawn.retain(|(input, _)| seen.insert(input.clone()));
        }
        small.splice(..0, examples);

        let solve = |mut drawn: Drawn| {
            // Draws know nothing of a teacher's `valid`, nor borrowed shapes of a teacher's limits.
            if exercise.origin != Origin::BuiltIn {
                let inputs: Vec<_> = drawn.iter().map(|(input, _)| input).collect();
                let mut allowed = author.allows(&inputs)?.into_iter();
                drawn.retain(|_| allowed.next() == Some(true));
            }
            // Apart, so that none that was chosen is passed over for a draw on which the model stalls.
            let inputs = drawn.iter().map(|(input, _)| input);
            let (own, others): (Vec<_>, Vec<_>) = inputs.partition(|input| chosen.contains(input));
            let answers = [
                author.answers_if_any(&others)?,
                author.answers_if_any(&own)?,
            ];
            let mut answers = answers.map(Vec::into_iter);
            let case = |(input, shape)| {
                Some(Case {
                    answer: answers[usize::from(chosen.contains(&input))].next()??,
                    input,
                    shape,
                })
            };
            Ok::<_, A::Error>(drawn.into_iter().filter_map(case).collect())
        };
        let suite = Self {
            small: solve(small)?,
            timed: solve(timed)?,
            large: solve(large)?,
            properties: properties(exercise),
        };
        if suite.small.is_empty() {
            let message =
                "no input was found that keeps to all the limits; loosen them, or give examples";
            return Err(exercise.blame(MANIFEST, None, message).into());
        }
        Ok(suite)
    }
}

fn properties(exercise: &Definition) -> Vec<(&'static Property, OnceLock<Vec<bool>>)> {
    let properties = exercise.code.properties.iter();
    properties
        .map(|property| (property, OnceLock::new()))
        .collect()
}

/// The small inputs that the suite draws, in no order of size. Its `valid` has not seen them.
pub fn drawn(exercise: &Definition) -> Vec<Input> {
    let drawn = small_inputs(exercise, &mut Rng::with_seed(SEED));
    let stated = exercise.stated_cases.iter().map(|case| case.input.clone());
    stated
        .chain(drawn.into_iter().map(|(input, _)| input))
        .collect()
}

/// By how many times the exercise has cut the usual number of random cases.
pub fn thinning(exercise: &Definition) -> usize {
    let usual: usize = RANDOM_CASES.iter().map(|(count, _)| count).sum();
    usual / exercise.random_cases.unwrap_or(usual).max(100)
}

/// Crafted shapes cover a built-in puzzle, and a board that is drawn by its type is seldom one.
fn typed_shapes(exercise: &Definition) -> &'static [Shape] {
    match exercise.puzzle_kind() {
        Some(kind) if kind == Kind::Chutes || exercise.origin == Origin::BuiltIn => &[],
        _ => shape::TYPED,
    }
}

/// What is drawn at this size, or at a smaller one that keeps to the exercise's `random_size`.
fn affordable(
    exercise: &Definition,
    positions: usize,
    mut draw: impl FnMut(usize) -> Option<Input>,
) -> Option<Input> {
    let Some(most) = exercise.random_size else {
        return draw(positions);
    };
    let smaller = |&size: &usize| (size > 1).then_some(size * 3 / 4);
    let sizes = std::iter::successors(Some(positions.min(most)), smaller);
    sizes
        .filter_map(draw)
        .find(|input| exercise.signature.cells(input) <= most)
}

fn small_inputs(exercise: &Definition, rng: &mut Rng) -> Drawn {
    let (code, signature) = (&exercise.code, &exercise.signature);
    let tiny = code.tiny.map_or_else(|| signature.tiny(), |tiny| tiny());
    // An inferred exercise's model has not been chosen for its speed.
    let afforded = exercise
        .random_cases
        .filter(|_| exercise.skip_failures.is_some());
    let step = afforded.map_or(1, |count| 1 + tiny.len() / (2 * count + 1));
    let mut small: Drawn = tiny
        .into_iter()
        .step_by(step)
        .map(|input| (input, None))
        .collect();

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
    let wanted = exercise.random_cases.unwrap_or(usual);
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
                affordable(exercise, size, |size| shape.draw(signature, rng, size))
                    .map(|input| (input, Some(shape))),
            );
        }
        fewest = positions;
    }
    small
}

/// The timed inputs, and the other large ones.
fn large_inputs(exercise: &Definition, rng: &mut Rng) -> (Drawn, Drawn) {
    let (code, signature) = (&exercise.code, &exercise.signature);
    let most = signature.most_positions();
    // An exercise with timed shapes of its own has chosen what its largest inputs cost.
    let typed = if code.timed.is_empty() || exercise.origin != Origin::BuiltIn {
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
            affordable(exercise, size, |size| shape.draw(signature, rng, size))
                .map(|input| (input, Some(shape))),
        );
    }
    for shape in code.shapes {
        large.extend(
            affordable(exercise, most, |size| shape.draw(signature, rng, size))
                .map(|input| (input, Some(shape))),
        );
    }
    let timed = code.raced().chain(typed);
    let timed = timed.filter_map(|shape| {
        Some((
            affordable(exercise, most, |size| shape.at(signature, size))?,
            Some(shape),
        ))
    });
    (timed.collect(), large)
}
