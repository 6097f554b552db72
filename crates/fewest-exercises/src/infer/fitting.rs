//! Which of a page's formulas the limits do not imply, and which argument gives way to each.

use fastrand::Rng;

use super::{Assumption, Doubt, Draft};
use crate::{
    Exercise, Input,
    definition::MANIFEST,
    shape::TYPED,
    signature::{
        Signature,
        rules::{formula::Formula, rule::Rule},
    },
};

/// The draft's reach, and how many inputs are drawn at it. Some formulas only a large one breaks.
const SMALL: (i64, usize) = (36, 110);
const LARGE: (i64, usize) = (40_000, 3);

impl Draft {
    /// Makes a rule of each formula that needs one. Returns those to which no input can be fitted.
    pub(super) fn keep_to<'a>(&mut self, formulas: &[&'a Formula]) -> Vec<&'a Formula> {
        if formulas.is_empty() {
            return Vec::new();
        }
        // What is in doubt now may go later.
        let mut freest = self.clone();
        freest.assumptions.retain(|it| it.doubt == Doubt::None);
        let drawn = [SMALL, LARGE].map(|scale| freest.drawn(scale).or_else(|| self.drawn(scale)));
        let is_broken = |formula: &&&Formula| {
            drawn.iter().flatten().any(|(signature, inputs)| {
                let mut scopes = inputs.iter().map(|it| signature.scope(it.arguments()));
                scopes.any(|scope| !formula.holds(&scope))
            })
        };
        let broken = formulas.iter().filter(is_broken).copied();
        broken.filter(|formula| !self.fit(formula)).collect()
    }

    fn fit(&mut self, formula: &Formula) -> bool {
        let samples = self.samples.0.iter().enumerate();
        let named = samples.filter(|(_, it)| formula.names().any(|name| name == it.name));
        let tried = named.map(|(parameter, _)| {
            let mut draft = self.clone();
            draft.assumptions.push(Assumption {
                parameter,
                rule: Some(Rule::Holds(formula.clone())),
                doubt: Doubt::None,
            });
            let inputs = draft.drawn((SMALL.0, SMALL.1 / 5));
            let inputs = inputs.map(|(_, inputs)| inputs).unwrap_or_default();
            // Where it cannot be mended, only the smallest inputs keep to it by chance.
            let positions: usize = inputs.iter().map(|it| 1 + it.positions()).sum();
            (inputs.len(), positions, draft)
        });
        let best = tried.max_by_key(|&(_, positions, _)| positions);
        let best = best.filter(|(count, ..)| *count > SMALL.1 / 20);
        best.map(|(.., draft)| *self = draft).is_some()
    }

    fn drawn(&self, (reach, count): (i64, usize)) -> Option<(Signature, Vec<Input>)> {
        let mut draft = self.clone();
        draft.tuning.reach = reach;
        let files = [(MANIFEST.to_owned(), draft.manifest(&[]).into())];
        let signature = Exercise::define("draft", "draft".into(), files.into())
            .ok()?
            .signature;
        let (mut rng, most) = (Rng::with_seed(0), signature.most_positions());
        let inputs = TYPED
            .iter()
            .rev()
            .cycle()
            .zip(0..count)
            .filter_map(|(shape, nth)| {
                let size = if reach == SMALL.0 { nth * 7 % 40 } else { most };
                shape.draw(&signature, &mut rng, size)
            });
        let inputs = inputs.collect();
        Some((signature, inputs))
    }
}
