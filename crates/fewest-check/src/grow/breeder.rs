//! Making new inputs from the archive's, and having a program answer them.

use std::{collections::BTreeMap, hash::BuildHasher, rc::Rc};

use fastrand::Rng;
use fewest_exercises::{
    Answer, Exercise, Input,
    chance::{below, between},
    limits::SMALL_POSITIONS,
    shape::SEED,
    suite,
    vary::{Genes, Recipe, Variations},
};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    archive::{Archive, CALL_COST, Kinship, Specimen, depth, promising},
    lanes::Lanes,
};
use crate::{Error, author::Oracle, job::Job, program::Outcome, variants::Ran};

/// The most fuel for one call. A right solution in Python does as much well within its time.
pub const MOST_FUEL: usize = 2_000_000;

/// A child gets this many times its parent's work, and this much more for itself and for each cell.
const FUEL_MULTIPLE: usize = 4;
const BASE_FUEL: usize = 20_000;
const FUEL_PER_CELL: usize = 100;

/// What it costs to make an input, whether or not it is run, and to replace a process.
const MAKING_COST: usize = 20;
pub const RESTART_COST: usize = 600_000;

/// In so few cells, a recipe makes nothing that small changes do not.
const LEAST_ROOM: usize = 16;

const ROUNDS: usize = 60;

/// An input that is still to be run.
pub struct Candidate {
    pub input: Input,
    pub recipe: Option<Recipe>,
    pub fuel: usize,
    /// The one that it differs from by a little.
    pub parent: Option<Rc<Specimen>>,
}

/// What came of a candidate that is new and allowed.
pub enum Tried {
    Answered(Rc<Specimen>),
    Failed(Input, Outcome),
}

impl Tried {
    pub fn specimen(self) -> Option<Rc<Specimen>> {
        match self {
            Self::Answered(specimen) => Some(specimen),
            Self::Failed(..) => None,
        }
    }
}

pub struct Breeder<'a> {
    pub exercise: &'a Exercise,
    pub oracle: Oracle<'a>,
    lanes: Lanes<'a>,
    tell: &'a dyn Fn(usize),
    pub variations: Variations<'a>,
    pub archive: Archive,
    pub rng: Rng,
    pub spent: usize,
    /// The smallest input on which the program crashed, or gave what its type cannot hold.
    pub suspect: Option<Input>,
    /// On the children of each class of cost, which all get as much.
    shares: BTreeMap<u32, usize>,
    seen: FxHashSet<u64>,
}

impl<'a> Breeder<'a> {
    pub fn new(
        job: &'a Job,
        exercise: &'a Exercise,
        lanes: Lanes<'a>,
        tell: &'a dyn Fn(usize),
    ) -> Self {
        Self {
            exercise,
            oracle: Oracle::new(job, exercise),
            lanes,
            tell,
            variations: Variations::new(exercise),
            archive: Archive::default(),
            rng: Rng::with_seed(SEED),
            spent: 0,
            suspect: None,
            shares: BTreeMap::new(),
            seen: FxHashSet::default(),
        }
    }

    /// Starts the archive with the examples, and as many of the `seeds` as the effort allows.
    pub fn sow(&mut self, seeds: &[&Input], effort: usize) -> Result<(), Error> {
        let seed = |input: &Input, fuel| Candidate {
            input: input.clone(),
            recipe: None,
            fuel,
            parent: None,
        };
        let examples = self.exercise.examples().iter();
        let examples = self.run(examples.map(|it| seed(&it.input, MOST_FUEL)).collect())?;
        // One move from the easiest example may be the goal itself, which chance would never draw.
        let answered = examples.into_iter().filter_map(Tried::specimen);
        if let Some(easiest) = answered.filter(|it| it.depth > 0).min_by_key(|it| it.depth) {
            let swapped = self
                .variations
                .swapped(&easiest.input, &mut self.rng)
                .into_iter();
            let swapped = swapped
                .filter_map(|it| self.changed(&easiest, Some(it)))
                .collect();
            self.run(swapped)?;
        }
        let mut count = 4;
        while self.spent < effort && !seeds.is_empty() {
            let chosen = (0..count).map(|_| seeds[below(&mut self.rng, seeds.len())]);
            let chosen = chosen.map(|input| seed(input, MOST_FUEL / 8)).collect();
            let before = self.spent;
            self.run(chosen)?;
            count = (count * effort / 8 / (self.spent - before)).clamp(2, 2 * count);
        }
        Ok(())
    }

    /// One of the rounds that together take this effort. Nothing if there is nothing to breed from.
    pub fn breed(&mut self, effort: usize) -> Result<Option<Vec<Tried>>, Error> {
        let mut classes = self.archive.by_cost();
        // The deepest of all are a class too, whatever they cost.
        let deepest = self.archive.deepest();
        classes.extend((!deepest.is_empty()).then_some((0, deepest)));
        // A class that is new does not catch up at the others' cost.
        let least = self.shares.values().copied().min().unwrap_or(0);
        let (mut children, mut planned) = (Vec::new(), 0);
        while planned < effort / ROUNDS {
            let share = |class: &u32| self.shares.get(class).copied().unwrap_or(least);
            let Some((&class, specimens)) = classes
                .iter()
                .min_by_key(|(class, _)| share(class) + (1 << **class))
            else {
                return Ok(None);
            };
            let parent = promising(specimens, &mut self.rng);
            let cost = self.cost(parent.cells, parent.work);
            *self.shares.entry(class).or_insert(least) += cost;
            planned += cost;
            children.extend(self.child(parent));
        }
        self.run(children).map(Some)
    }

    fn child(&mut self, parent: &Rc<Specimen>) -> Option<Candidate> {
        let (rng, has_room) = (&mut self.rng, self.variations.most_cells() > LEAST_ROOM);
        let recipe = match (&parent.recipe, rng.u8(..8)) {
            (Some(Recipe { base, genes }), 0..3) => Recipe {
                base: base.clone(),
                genes: genes.mutated(rng),
            },
            (_, 3) if has_room => Recipe {
                base: parent.input.clone(),
                genes: Genes::random(rng),
            },
            _ => return self.tweaked(parent),
        };
        let cells = between(rng, parent.cells / 2 + 4, 2 * parent.cells + 16);
        self.built(
            recipe,
            cells.min(SMALL_POSITIONS),
            FUEL_MULTIPLE * parent.work,
        )
    }

    pub fn tweaked(&mut self, parent: &Rc<Specimen>) -> Option<Candidate> {
        let input = self.variations.tweaked(&parent.input, &mut self.rng);
        self.changed(parent, input)
    }

    pub fn nudged(&mut self, parent: &Rc<Specimen>) -> Option<Candidate> {
        let input = self.variations.nudged(&parent.input, &mut self.rng);
        self.changed(parent, input)
    }

    fn changed(&mut self, parent: &Rc<Specimen>, input: Option<Input>) -> Option<Candidate> {
        self.spent += MAKING_COST + parent.cells / 4;
        Some(Candidate {
            input: input?,
            recipe: None,
            fuel: FUEL_MULTIPLE * parent.work + BASE_FUEL,
            parent: Some(parent.clone()),
        })
    }

    /// `work` is the most that it is expected to do.
    pub fn built(&mut self, recipe: Recipe, cells: usize, work: usize) -> Option<Candidate> {
        self.spent += MAKING_COST + cells / 4;
        Some(Candidate {
            input: self.variations.built(&recipe, cells)?,
            recipe: Some(recipe),
            fuel: work + BASE_FUEL + FUEL_PER_CELL * cells,
            parent: None,
        })
    }

    pub fn run(&mut self, candidates: Vec<Candidate>) -> Result<Vec<Tried>, Error> {
        let tried = self.run_each(candidates)?;
        Ok(tried.into_iter().flatten().collect())
    }

    /// Runs those that are new and allowed, and offers the small ones to the archive.
    pub fn run_each(&mut self, candidates: Vec<Candidate>) -> Result<Vec<Option<Tried>>, Error> {
        let mut tried = Vec::from_iter(candidates.iter().map(|_| None));
        self.spent += MAKING_COST * candidates.len();
        let is_new = |(_, new): &(_, Candidate)| {
            self.seen
                .insert(FxBuildHasher.hash_one(new.input.to_string()))
        };
        let mut new: Vec<_> = candidates.into_iter().enumerate().filter(is_new).collect();
        let inputs: Vec<_> = new.iter().map(|(_, new)| &new.input).collect();
        let mut allowed = self.oracle.allows(&inputs)?.into_iter();
        new.retain(|_| allowed.next() == Some(true));
        let fuel = |new: &Candidate| new.fuel.min(MOST_FUEL);
        let calls: Vec<_> = new
            .iter()
            .map(|(_, new)| (&new.input, fuel(new) as i32))
            .collect();
        for (Ran { outcome, work }, (place, new)) in self.lanes.run(&calls)?.into_iter().zip(new) {
            let cells = self.variations.cells(&new.input);
            // A long answer takes time to send and to compare, which burns no fuel.
            let work = work.map(|work| match &outcome {
                Outcome::Returned(Answer::Value(value), _) => work + value.to_string().len() / 2,
                _ => work,
            });
            self.spent += self.cost(cells, work.unwrap_or(fuel(&new) + RESTART_COST));
            tried[place] = Some(match (outcome, work) {
                (Outcome::Returned(answer, _), Some(work)) if self.can_be_returned(&answer) => {
                    Tried::Answered(self.keep(new, cells, answer, work))
                }
                (outcome, _) => {
                    let is_smaller = |old: &Input| new.input.positions() < old.positions();
                    if outcome.has_ended() && self.suspect.as_ref().is_none_or(is_smaller) {
                        self.suspect = Some(new.input.clone());
                    }
                    Tried::Failed(new.input, outcome)
                }
            });
        }
        (self.tell)(self.spent);
        Ok(tried)
    }

    /// An exercise that asks for fewer random cases has calls that are dear, whatever fuel they burn.
    pub fn cost(&self, cells: usize, work: usize) -> usize {
        (CALL_COST + cells + work).max(CALL_COST * suite::thinning(self.exercise))
    }

    fn can_be_returned(&self, answer: &Answer) -> bool {
        answer
            .as_argument(self.exercise.signature.returns)
            .is_some()
    }

    fn keep(&mut self, new: Candidate, cells: usize, answer: Answer, work: usize) -> Rc<Specimen> {
        let Candidate {
            input,
            recipe,
            parent,
            ..
        } = new;
        let kinship = match (&recipe, parent) {
            (Some(recipe), _) => Kinship::Built(recipe.genes.family()),
            (_, Some(parent)) if parent.answer != answer => Kinship::Critical,
            _ => Kinship::Plain,
        };
        let answer = match answer {
            Answer::Nothing(_) => Answer::Bool(false),
            answer => answer,
        };
        let depth = depth(&answer);
        let specimen = Rc::new(Specimen {
            input,
            recipe,
            cells,
            answer,
            depth,
            work,
        });
        let is_small = cells <= SMALL_POSITIONS * 5 / 4 && work <= MOST_FUEL / 4;
        if is_small || self.archive.specimens.is_empty() {
            self.archive.add(&specimen, kinship);
        }
        specimen
    }
}
