//! Many new recipes, tried at a size that is cheap. Where the model is dear, breeding has tried too few.
//!
//! An answer of true or false does not tell how far the search went, and nor does the work, since an
//! open field takes more than a corridor. But almost any change to a long, narrow route changes
//! the answer. So the recipes are also ranked by how many small changes do.

use std::{cmp::Reverse, rc::Rc};

use fewest_exercises::{
    chance::below,
    vary::{Genes, Recipe},
};

use super::{
    archive::{Specimen, by_turns},
    breeder::{Breeder, Tried},
};
use crate::Error;

const CELLS: usize = 81;
const BATCH: usize = 16;

/// Each round gives so many changes to those that have been at least so fragile.
const ROUNDS: [(usize, usize); 3] = [(2, 0), (3, 1), (7, 2)];

const MOST_DEEP: usize = 4;
const MOST_FRAGILE: usize = 12;

pub struct Swept {
    pub made: Rc<Specimen>,
    /// The bits by which the changes moved its answer, together. A count moves a little with any cell.
    pub fragility: usize,
}

/// The deepest, and the most fragile.
pub fn sweep(breeder: &mut Breeder, effort: usize) -> Result<Vec<Swept>, Error> {
    let (until, mut all) = (breeder.spent + effort, Vec::new());
    let bases = breeder
        .archive
        .deepest()
        .into_iter()
        .map(|it| it.input.clone());
    let examples = breeder
        .exercise
        .examples()
        .iter()
        .map(|it| it.input.clone());
    let bases = Vec::from_iter(bases.chain(examples));
    while breeder.spent < until && !bases.is_empty() {
        let draw = |_| {
            let base = bases[below(&mut breeder.rng, bases.len())].clone();
            let genes = Genes::random(&mut breeder.rng);
            breeder.built(Recipe { base, genes }, CELLS, 0)
        };
        let candidates = (0..BATCH).filter_map(draw).collect();
        let made = breeder
            .run(candidates)?
            .into_iter()
            .filter_map(Tried::specimen);
        let mut batch = Vec::from_iter(made.map(|made| Swept { made, fragility: 0 }));
        shake(breeder, &mut batch)?;
        all.extend(batch);
    }
    all.sort_by_key(|it| Reverse(it.made.depth));
    let mut others = all.split_off(MOST_DEEP.min(all.len()));
    others.sort_by_key(|it| Reverse(it.fragility));
    others.retain(|it| it.fragility > 1);
    others.truncate(3 * MOST_FRAGILE);
    by_turns(&mut others, |it| it.made.breed());
    all.extend(others.into_iter().take(MOST_FRAGILE));
    Ok(all)
}

fn shake(breeder: &mut Breeder, batch: &mut [Swept]) -> Result<(), Error> {
    for (changes, least) in ROUNDS {
        // Where there is no route, there is none to be narrow.
        let is_left = |&at: &usize| batch[at].fragility >= least && batch[at].made.depth >= 0;
        let places = (0..batch.len())
            .filter(is_left)
            .flat_map(|at| vec![at; changes]);
        let changed = places.filter_map(|at| Some((at, breeder.nudged(&batch[at].made)?)));
        let (places, candidates): (Vec<_>, Vec<_>) = changed.unzip();
        for (at, tried) in places.into_iter().zip(breeder.run_each(candidates)?) {
            let changed = tried.and_then(Tried::specimen);
            let Swept { made, fragility } = &mut batch[at];
            if let Some(changed) = changed.filter(|it| it.answer != made.answer) {
                *fragility += 1 + changed.depth.abs_diff(made.depth).max(1).ilog2() as usize;
            }
        }
    }
    Ok(())
}
