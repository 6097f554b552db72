//! The small inputs that are worth breeding from: one for each kind of answer, size and work.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use fastrand::Rng;
use fewest_exercises::{Answer, Input, chance::below, vary::Recipe};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

/// What a call costs before its first unit of fuel, in the same units.
pub const CALL_COST: usize = 150;

/// The cost of the small inputs that are kept, which every check then pays.
const KEPT_COST: usize = 1_500_000;

/// The deepest inputs come first and are the largest, so they may borrow the cells of this many.
const LEEWAY: usize = 24;

/// How many spares are kept for each depth and size, and what one may cost.
const SPARES: usize = 96;
const SPARE_COST: usize = 3 * CALL_COST;

/// An input that the model has answered.
pub struct Specimen {
    pub input: Input,
    /// What built it, unless it has been changed since.
    pub recipe: Option<Recipe>,
    pub cells: usize,
    pub answer: Answer,
    /// How far a search has to go for such an answer, as far as the answer shows.
    pub depth: i64,
    pub work: usize,
}

impl Specimen {
    pub fn cost(&self) -> usize {
        CALL_COST + self.cells + self.work
    }

    /// The family of its recipe, and its kind of answer.
    pub fn breed(&self) -> (Option<u8>, i64) {
        let family = self.recipe.as_ref().map(|it| it.genes.family());
        (family, self.depth.signum())
    }

    /// Its depth and its size, roughly.
    fn class(&self) -> (i64, u64) {
        let depth = self.depth.signum() * grade(self.depth.unsigned_abs(), 8) as i64;
        (depth, grade(self.cells as u64, 1))
    }
}

/// A number itself. A string or a list is as deep as it is long, plus its deepest item.
pub fn depth(answer: &Answer) -> i64 {
    fn of(value: &Value) -> i64 {
        match value {
            Value::Number(number) => number.as_i64().unwrap_or(0),
            Value::String(text) => text.len() as i64,
            Value::Array(items) => {
                let deepest = items.iter().map(of).max().unwrap_or(0);
                deepest.saturating_add(items.len() as i64)
            }
            _ => 0,
        }
    }
    match answer {
        Answer::Value(value) => of(&serde_json::json!(value)),
        other => other.as_integer(),
    }
}

/// A scale with `steps` to each doubling, on which small numbers stand for themselves.
fn grade(number: u64, steps: u64) -> u64 {
    let doublings = (number / steps).checked_ilog2().unwrap_or(0);
    u64::from(doublings) * steps + (number >> doublings)
}

#[derive(PartialEq, Eq, Hash)]
struct Niche {
    depth: (bool, u64),
    cells: u64,
    work: u64,
    kinship: Kinship,
}

/// Inputs that came about in different ways are not rivals for a place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kinship {
    /// By its family.
    Built(u8),
    /// A small change gave it another answer than its parent's, so a small mistake may too.
    Critical,
    Plain,
}

#[derive(Default)]
pub struct Archive {
    pub specimens: Vec<Rc<Specimen>>,
    places: FxHashMap<Niche, usize>,
    /// The deepest yet, which one that is nearly as deep would otherwise displace.
    record: Option<Rc<Specimen>>,
    /// The latest cheap ones of each depth and size. Chance seldom draws their like, so they are
    /// worth running, if not breeding from.
    spares: BTreeMap<(i64, u64), VecDeque<Rc<Specimen>>>,
}

impl Archive {
    /// It takes the place of one that is alike, so that the search drifts where it cannot climb.
    pub fn add(&mut self, specimen: &Rc<Specimen>, kinship: Kinship) {
        if self
            .record
            .as_ref()
            .is_none_or(|it| it.depth < specimen.depth)
        {
            self.record = Some(specimen.clone());
        }
        if specimen.cost() <= SPARE_COST {
            let spares = self.spares.entry(specimen.class()).or_default();
            spares.truncate(SPARES - 1);
            spares.push_front(specimen.clone());
        }
        // A truth value has no depth, which leaves room for finer steps of the rest.
        let fine = if let Answer::Bool(_) = specimen.answer {
            3
        } else {
            1
        };
        let niche = Niche {
            depth: (specimen.depth < 0, grade(specimen.depth.unsigned_abs(), 8)),
            cells: grade(specimen.cells as u64, fine),
            work: grade(specimen.work as u64, 2 * fine),
            kinship,
        };
        let place = *self.places.entry(niche).or_insert(self.specimens.len());
        match self.specimens.get_mut(place) {
            Some(old) => *old = specimen.clone(),
            None => self.specimens.push(specimen.clone()),
        }
    }

    /// By how many times their cost has doubled.
    pub fn by_cost(&self) -> BTreeMap<u32, Vec<Rc<Specimen>>> {
        let mut classes = BTreeMap::<_, Vec<_>>::new();
        for specimen in &self.specimens {
            classes
                .entry(specimen.cost().ilog2())
                .or_default()
                .push(specimen.clone());
        }
        classes
    }

    pub fn deepest(&self) -> Vec<Rc<Specimen>> {
        let mut deepest = self.specimens.clone();
        deepest.extend(self.record.clone());
        deepest.sort_by_key(|specimen| Reverse((specimen.depth, specimen.work)));
        deepest.truncate(8);
        deepest
    }

    /// The inputs that are `needed`, and then up to `most` others, with each depth in turn from the deepest.
    pub fn harvest(
        &self,
        needed: Vec<Rc<Specimen>>,
        (most, mean_cells): (usize, usize),
    ) -> Vec<Input> {
        let mut specimens = self.specimens.clone();
        specimens.sort_by_key(|specimen| specimen.cost());
        specimens.extend(self.spares.values().flatten().cloned());
        // An answer that is common, as true and false are, has its sizes in turn.
        specimens.sort_by_key(|specimen| Reverse(specimen.class().0));
        by_turns(&mut specimens, |specimen| specimen.class());
        let mut seen = FxHashSet::default();
        let needed = needed
            .iter()
            .chain(&self.record)
            .map(|specimen| &specimen.input);
        let mut kept: Vec<_> = needed
            .filter(|&input| seen.insert(input))
            .cloned()
            .collect();
        let (mut count, mut cost, mut cells) = (0, 0, 0);
        for specimen in &specimens {
            if count < most
                && cost + specimen.cost() <= KEPT_COST
                && cells + specimen.cells <= mean_cells * (count + LEEWAY)
                && seen.insert(&specimen.input)
            {
                (count, cost, cells) = (count + 1, cost + specimen.cost(), cells + specimen.cells);
                kept.push(specimen.input.clone());
            }
        }
        kept
    }
}

/// Puts the first of each kind before the second of any, and otherwise keeps the order.
pub fn by_turns<T, Kind: Ord>(items: &mut [T], kind: impl Fn(&T) -> Kind) {
    let mut turns = BTreeMap::<_, usize>::new();
    items.sort_by_cached_key(|item| {
        let turn = turns.entry(kind(item)).or_default();
        *turn += 1;
        *turn
    });
}

/// The deepest of a few, or now and then the one that works most, or any.
pub fn promising<'a>(specimens: &'a [Rc<Specimen>], rng: &mut Rng) -> &'a Rc<Specimen> {
    let (count, by_work) = ([1, 2, 4, 12][below(rng, 4)], rng.u8(..4) == 0);
    let few = (0..count).map(|_| &specimens[below(rng, specimens.len())]);
    let merit = |specimen: &&Rc<Specimen>| match by_work {
        true => (specimen.work as i64, 0),
        false => (specimen.depth, specimen.work as i64),
    };
    few.max_by_key(merit).expect("there is at least one")
}

#[test]
fn a_grade_never_falls_and_has_its_steps_to_a_doubling() {
    assert!((0..5000).all(|number| grade(number, 8) <= grade(number + 1, 8)));
    assert_eq!((grade(15, 8), grade(2000, 8) - grade(1000, 8)), (15, 8));
}
