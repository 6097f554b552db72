//! The seeded cases of an exercise.

use std::collections::HashSet;

use fastrand::Rng;

use crate::{Exercise, Input, limits::SMALL_POSITIONS};

const SEED: u64 = 0x0fe3_e570;

/// How many random cases to draw, and the most positions that they have. Most are small,
/// because most mistakes show there, and a slow but fair solution has to get through them all.
const RANDOM_ARRAYS: [(usize, usize); 3] = [(2500, 16), (1500, 60), (300, SMALL_POSITIONS)];
const RANDOM_GRIDS: [(usize, usize); 3] = [(1500, 36), (1000, 81), (250, SMALL_POSITIONS)];

/// A family of inputs.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Completes "Too slow on ...".
    pub name: &'static str,
    /// Makes an input of about this many positions, for any number from 1.
    pub generate: fn(&mut Rng, usize) -> Input,
    /// The mistake, by name and explanation, that is slow here and not on the earlier shapes.
    pub exposes: Option<(&'static str, &'static str)>,
}

impl Shape {
    pub const fn new(name: &'static str, generate: fn(&mut Rng, usize) -> Input) -> Self {
        Self {
            name,
            generate,
            exposes: None,
        }
    }

    /// The same input for the same size.
    pub fn at(&self, positions: usize) -> Input {
        (self.generate)(&mut Rng::with_seed(SEED), positions)
    }
}

pub struct Case {
    pub input: Input,
    pub expected: i64,
    pub shape: Option<&'static Shape>,
}

pub struct Suite {
    /// The examples, then every tiny input and the random ones by rising size.
    pub small: Vec<Case>,
    /// Each timed shape at the largest size.
    pub timed: Vec<Case>,
    /// Every shape at sizes in between, and the untimed ones at the largest.
    pub large: Vec<Case>,
}

impl Suite {
    pub fn of(exercise: Exercise) -> &'static Self {
        exercise.0.suite.get_or_init(|| Self::generate(exercise))
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.small.iter().chain(&self.timed).chain(&self.large)
    }

    fn generate(exercise: Exercise) -> Self {
        let definition = exercise.0;
        let most = definition.limits.most_positions();
        let shapes = || definition.shapes.iter().chain(definition.timed);
        let mut rng = Rng::with_seed(SEED);

        let mut small: Vec<_> = (definition.tiny)()
            .into_iter()
            .map(|tiny| (tiny, None))
            .collect();
        let mut fewest = 1;
        let bands = if definition.limits.is_grid() {
            RANDOM_GRIDS
        } else {
            RANDOM_ARRAYS
        };
        for (count, positions) in bands {
            for shape in shapes().cycle().take(count) {
                let size = between(&mut rng, fewest, positions);
                small.push(((shape.generate)(&mut rng, size), Some(shape)));
            }
            fewest = positions;
        }
        small.sort_by_key(|(input, _)| input.positions());
        small.splice(
            ..0,
            exercise
                .examples()
                .into_iter()
                .map(|example| (example.input, None)),
        );
        let mut seen = HashSet::new();
        small.retain(|(input, _)| seen.insert(input.clone()));

        let mut large = Vec::new();
        for shape in shapes().filter(|_| most > SMALL_POSITIONS) {
            let size = between(&mut rng, SMALL_POSITIONS, most / 5);
            large.push(((shape.generate)(&mut rng, size), Some(shape)));
        }
        for shape in definition.shapes {
            large.push(((shape.generate)(&mut rng, most), Some(shape)));
        }
        let timed = definition
            .timed
            .iter()
            .map(|shape| (shape.at(most), Some(shape)))
            .collect();

        let solve = |inputs: Vec<(Input, _)>| {
            let case = |(input, shape)| {
                let expected = exercise
                    .expected(&input)
                    .expect("shapes keep to the limits");
                Case {
                    input,
                    expected,
                    shape,
                }
            };
            inputs.into_iter().map(case).collect()
        };
        Self {
            small: solve(small),
            timed: solve(timed),
            large: solve(large),
        }
    }
}

/// A number from `low` to `high`, both included. It is drawn alike on 32 and 64 bits.
pub fn between(rng: &mut Rng, low: usize, high: usize) -> usize {
    rng.u32(low as u32..=high.max(low) as u32) as usize
}

/// Every array of up to `longest` elements in which `next` offers each element, given those
/// before it.
pub fn every_array(longest: usize, next: impl Fn(&[i32]) -> Vec<i32>) -> Vec<Input> {
    let mut arrays = vec![Vec::new()];
    let mut extended = 0;
    while let Some(prefix) = arrays
        .get(extended)
        .filter(|array| array.len() < longest)
        .cloned()
    {
        arrays.extend(
            next(&prefix)
                .into_iter()
                .map(|last| [&prefix[..], &[last]].concat()),
        );
        extended += 1;
    }
    arrays.into_iter().skip(1).map(Input::Array).collect()
}
