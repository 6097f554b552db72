//! New inputs that are made from others, for any signature.
//!
//! Every argument is handled as a `table` of numbers. `tweak` changes a little of an input, and a
//! [`Recipe`] builds a larger one on it. Either may break the limits, which `draft` then restores.

mod draft;
mod genes;
mod habits;
mod links;
mod maze;
mod recipe;
mod table;
mod tweak;

use fastrand::Rng;

use crate::{
    Definition, Input,
    chance::pick,
    signature::{Signature, rules::cells::places},
};
use draft::Draft;
use genes::Gene;
pub use genes::Genes;
use habits::Habits;

const MOST_TILES: usize = 16;

/// How to build an input of any size on a small one. The genes decide its structure, so what is
/// deep or hard at one size is likely to be so at another.
#[derive(Clone)]
pub struct Recipe {
    pub base: Input,
    pub genes: Genes,
}

/// Makes inputs within an exercise's limits. Its `valid` is for the caller to ask.
pub struct Variations<'a> {
    signature: &'a Signature,
    /// For each parameter.
    habits: Vec<Habits>,
}

impl<'a> Variations<'a> {
    pub fn new(exercise: &'a Definition) -> Self {
        let signature = &exercise.signature;
        let examples = exercise.stated_examples.iter();
        let examples: Vec<_> = examples
            .map(|example| Draft::new(signature, &example.input))
            .collect();
        let habits = |(index, parameter)| {
            let tables: Vec<_> = examples.iter().map(|draft| &draft.tables[index]).collect();
            Habits::of(parameter, &tables)
        };
        let habits = signature.parameters.iter().enumerate().map(habits);
        Self {
            signature,
            habits: habits.collect(),
        }
    }

    /// The input with one to three small changes.
    pub fn tweaked(&self, input: &Input, rng: &mut Rng) -> Option<Input> {
        let mut draft = Draft::new(self.signature, input);
        let habits = self.habits_of(&draft, rng.u8(..8));
        for _ in 0..pick(rng, &[1, 1, 2, 3]) {
            tweak::apply(&mut draft, rng);
        }
        draft.finish(&habits, rng)
    }

    /// The input with one cell of its largest argument changed.
    pub fn nudged(&self, input: &Input, rng: &mut Rng) -> Option<Input> {
        let mut draft = Draft::new(self.signature, input);
        let habits = self.habits_of(&draft, 7);
        let largest = (0..draft.tables.len()).max_by_key(|&at| draft.tables[at].cells())?;
        tweak::set_run(&mut draft, largest, 1, rng);
        draft.finish(&habits, rng)
    }

    /// The input with each two neighbours swapped, if it is a small board that may be of tiles.
    pub fn swapped(&self, input: &Input, rng: &mut Rng) -> Vec<Input> {
        let rows = Draft::new(self.signature, input).tables.swap_remove(0).0;
        let cells = Vec::from_iter(places(&rows));
        let pairs = cells.iter().flat_map(|&(row, column)| {
            [(row + 1, column), (row, column + 1)].map(|next| [(row, column), next])
        });
        let pairs = pairs.filter(|[_, next]| cells.len() <= MOST_TILES && cells.contains(next));
        let swapped = |[one, other]: [(usize, usize); 2]| {
            let mut draft = Draft::new(self.signature, input);
            let (habits, own) = (self.habits_of(&draft, 0), &mut draft.tables[0].0);
            (own[one.0][one.1], own[other.0][other.1]) =
                (rows[other.0][other.1], rows[one.0][one.1]);
            draft.finish(&habits, rng)
        };
        pairs.filter_map(swapped).collect()
    }

    /// Those that the draft has kept. They are only guesses, so a low `trust`, out of 8, drops them.
    fn habits_of(&self, draft: &Draft, trust: u8) -> Vec<Habits> {
        let kept = |(habits, table): (&Habits, _)| habits.kept_by(table, trust);
        self.habits.iter().zip(&draft.tables).map(kept).collect()
    }

    /// What the recipe makes at about this many [`cells`](Self::cells). It is the same each time.
    pub fn built(&self, recipe: &Recipe, cells: usize) -> Option<Input> {
        let draft = Draft::new(self.signature, &recipe.base);
        let habits = self.habits_of(&draft, recipe.genes.number(Gene::Habits) as u8 % 8);
        recipe::build(draft, recipe.genes, &habits, cells)
    }

    /// How many numbers and characters the input holds.
    pub fn cells(&self, input: &Input) -> usize {
        let tables = Draft::new(self.signature, input).tables;
        tables.iter().map(table::Table::cells).sum()
    }

    /// The cells of the largest argument at its largest.
    pub fn most_cells(&self) -> usize {
        let parameters = self.signature.parameters.iter();
        parameters.map(table::most_cells).max().unwrap_or(0)
    }
}
