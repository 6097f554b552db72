//! The choices of a recipe, each of which can change without the others.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::chance::below;

/// One choice. A stored recipe depends on their order.
#[derive(Clone, Copy)]
pub enum Gene {
    Noise,
    Main,
    Aspect,
    Filling,
    PartStart,
    PartEnd,
    Shift,
    Pattern,
    Skeleton,
    Density,
    Extras,
    Ending,
    Direction,
    Order,
    Labels,
    Weights,
    Floor,
    Wall,
    Start,
    Goal,
    Habits,
    Ends,
    /// The first of one for each parameter.
    Arguments,
}

const COUNT: usize = Gene::Arguments as usize + 8;

/// It serialises as a letter for each gene.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Genes([u8; COUNT]);

/// A multiple of most numbers of choices, so that none is favoured.
const ALLELES: u8 = 24;

impl Genes {
    pub fn random(rng: &mut Rng) -> Self {
        Self(std::array::from_fn(|_| rng.u8(..ALLELES)))
    }

    /// With a few drawn again.
    pub fn mutated(mut self, rng: &mut Rng) -> Self {
        for _ in 0..rng.u8(2..=6) {
            self.0[below(rng, COUNT)] = rng.u8(..ALLELES);
        }
        self
    }

    /// Recipes of one family make inputs of much the same structure.
    pub fn family(self) -> u8 {
        match self.choose(Gene::Pattern, &[0, 1, 2]) {
            0 => self.choose(Gene::Filling, &[0, 1, 2, 3]),
            pattern => 4 * pattern + self.choose(Gene::Skeleton, &[0, 0, 0, 0, 1, 1, 2, 2]),
        }
    }

    pub(super) fn number(self, gene: Gene) -> usize {
        self.0[gene as usize].into()
    }

    pub(super) fn choose<T: Copy>(self, gene: Gene, choices: &[T]) -> T {
        choices[self.number(gene) % choices.len()]
    }

    pub(super) fn choose_for<T: Copy>(self, parameter: usize, choices: &[T]) -> T {
        choices[usize::from(self.0[Gene::Arguments as usize + parameter]) % choices.len()]
    }

    /// A number below `count`.
    pub(super) fn share(self, gene: Gene, count: usize) -> usize {
        self.number(gene) * count / usize::from(ALLELES)
    }
}

impl From<Genes> for String {
    fn from(genes: Genes) -> Self {
        genes.0.iter().map(|gene| char::from(b'a' + gene)).collect()
    }
}

impl TryFrom<String> for Genes {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let genes = text
            .bytes()
            .map(|letter| letter.wrapping_sub(b'a') % ALLELES);
        let genes = genes.collect::<Vec<_>>().try_into();
        genes
            .map(Self)
            .map_err(|_| format!("genes are {COUNT} letters"))
    }
}
