//! Large inputs. Too few can be run to breed them, so the recipes that did best at one size are
//! built again at the next, and fewer go on each time.

use std::{cmp::Reverse, rc::Rc};

use fewest_exercises::{grown::Kept, limits::SMALL_POSITIONS, vary::Recipe};

use super::{
    archive::{CALL_COST, Specimen, by_turns},
    breeder::{Breeder, MOST_FUEL, Tried},
    sweep::{Swept, sweep},
};
use crate::Error;

/// Each rung has at most this many times the cells of the one below.
const RISE: usize = 3;

/// A climber may burn this many times the fuel that is expected of it.
const SURPRISE: usize = 5;

/// The cost of the inputs that are kept, which every check then pays: of those that run against
/// the clock, and of the others.
const TIMED_COST: usize = 800_000;
const UNTIMED_COST: usize = 1_200_000;
const MOST_TIMED: usize = 4;
const MOST_PER_RUNG: usize = 16;

/// A recipe, and what it made when it was last built.
#[derive(Clone)]
struct Climber {
    recipe: Recipe,
    cells: usize,
    made: Rc<Specimen>,
    /// Its work rose with the square of its size, or faster.
    is_steep: bool,
    /// As it was [`Swept`], for as long as its answer is of the same kind.
    fragility: usize,
}

impl Climber {
    fn work_at(&self, cells: usize) -> usize {
        let scaled = |work: usize| {
            (work as u64 * cells as u64 / self.cells.max(1) as u64).min(1 << 30) as usize
        };
        let work = scaled(self.made.work);
        if self.is_steep { scaled(work) } else { work }
    }

    fn kept(&self, is_timed: bool) -> Kept {
        let Self { recipe, cells, .. } = self.clone();
        Kept::Built {
            recipe,
            cells,
            is_timed,
        }
    }
}

pub fn climb(breeder: &mut Breeder, effort: usize) -> Result<Vec<Kept>, Error> {
    let climber = |made: &Rc<Specimen>, fragility| {
        let recipe = made.recipe.clone()?;
        Some(Climber {
            recipe,
            cells: made.cells,
            made: made.clone(),
            is_steep: false,
            fragility,
        })
    };
    let mut climbers: Vec<_> = breeder
        .archive
        .specimens
        .iter()
        .filter_map(|made| climber(made, 0))
        .collect();
    // In a tiny input, nothing has room to show.
    let largest = climbers
        .iter()
        .map(|climber| climber.cells)
        .max()
        .unwrap_or(0);
    climbers.retain(|climber| climber.cells >= largest / 8);
    let swept = sweep(breeder, effort / 3)?.into_iter();
    climbers.extend(swept.filter_map(|Swept { made, fragility }| climber(&made, fragility)));
    let most = breeder.variations.most_cells();
    let sizes = std::iter::successors(Some(most), |&size| {
        (size > 2 * SMALL_POSITIONS).then_some((size / RISE).max(SMALL_POSITIONS))
    });
    let sizes: Vec<_> = sizes.collect();
    let (mut rungs, until) = (Vec::new(), breeder.spent + effort);
    for (left, &cells) in sizes.iter().enumerate().rev() {
        let share = until.saturating_sub(breeder.spent) / (left + 1);
        let risen = rise(breeder, in_order_of_merit(climbers), cells, share)?;
        climbers = in_order_of_merit(risen);
        if climbers.is_empty() {
            break;
        }
        rungs.push(climbers.clone());
    }
    let mut kept = Vec::new();
    let count = rungs.len();
    for (nth, mut rung) in rungs.into_iter().enumerate() {
        let mut take = |most, cost, is_timed: bool| {
            // Off the clock, the deepest matters more than the one that works most.
            let depth = |&place: &usize| Reverse((rung[place].made.depth, rung[place].fragility));
            let deepest = (0..rung.len()).min_by_key(depth);
            if let Some(place) = deepest.filter(|_| !is_timed) {
                rung[..=place].rotate_right(1);
            }
            let (mut left, before) = (cost, kept.len());
            rung.retain(|climber| {
                let taken = kept.len() - before;
                let is_taken =
                    taken < most && (climber.made.cost() <= left || is_timed && taken == 0);
                if is_taken {
                    left = left.saturating_sub(climber.made.cost());
                    kept.push(climber.kept(is_timed));
                }
                !is_taken
            });
        };
        if nth + 1 == count {
            take(MOST_TIMED, TIMED_COST, true);
        }
        take(MOST_PER_RUNG, UNTIMED_COST / count, false);
    }
    Ok(kept)
}

/// Builds the first of the climbers at this size, as many as the effort allows.
fn rise(
    breeder: &mut Breeder,
    climbers: Vec<Climber>,
    cells: usize,
    effort: usize,
) -> Result<Vec<Climber>, Error> {
    let until = breeder.spent + effort;
    let mut waiting = climbers
        .into_iter()
        .filter(|climber| climber.work_at(cells) <= MOST_FUEL)
        .peekable();
    let mut risen = Vec::new();
    while breeder.spent < until && waiting.peek().is_some() {
        let (mut candidates, mut sent, mut planned) = (Vec::new(), Vec::new(), 0);
        while (planned < effort / 8 || sent.len() % 2 == 1 && planned < effort)
            && let Some(climber) = waiting.next()
        {
            let work = climber.work_at(cells);
            planned += CALL_COST + cells + work;
            if let Some(candidate) = breeder.built(climber.recipe.clone(), cells, SURPRISE * work) {
                candidates.push(candidate);
                sent.push(climber);
            }
        }
        for (climber, tried) in sent.into_iter().zip(breeder.run_each(candidates)?) {
            if let Some(made) = tried.and_then(Tried::specimen) {
                let linear = Climber {
                    is_steep: false,
                    ..climber
                };
                let is_steep =
                    cells > 2 * linear.cells && made.work > linear.work_at(cells) * 5 / 2;
                let is_alike = made.depth.signum() == linear.made.depth.signum();
                risen.push(Climber {
                    cells,
                    fragility: linear.fragility * usize::from(is_alike),
                    made,
                    is_steep,
                    ..linear
                });
            }
        }
    }
    Ok(risen)
}

/// Takes in turn the one that works most, the deepest, the most fragile, and the best of another
/// family or with another kind of answer. All is for its size.
fn in_order_of_merit(climbers: Vec<Climber>) -> Vec<Climber> {
    let per_cell =
        |amount: i64, climber: &Climber| (i128::from(amount) << 30) / climber.cells.max(1) as i128;
    let ranked = |merit: &dyn Fn(&Climber) -> (i128, i128)| {
        let mut places: Vec<_> = (0..climbers.len()).collect();
        places.sort_by_key(|&place| Reverse(merit(&climbers[place])));
        places
    };
    let work = |climber: &Climber| per_cell(climber.made.work as i64, climber);
    let hardest = ranked(&|climber| (work(climber), 0));
    let deepest = ranked(&|climber| (per_cell(climber.made.depth, climber), work(climber)));
    let breed = |&place: &usize| climbers[place].made.breed();
    let mut fragile = ranked(&|it| (it.fragility as i128, 0));
    let count = climbers.iter().filter(|it| it.fragility > 0).count();
    by_turns(&mut fragile[..count], breed);
    let mut varied = deepest.clone();
    by_turns(&mut varied, breed);
    let mut climbers: Vec<_> = climbers.into_iter().map(Some).collect();
    let mut lists = [hardest, deepest, fragile, varied].map(Vec::into_iter);
    let turns = [0, 1, 2, 3, 2, 3].into_iter().cycle().take(climbers.len());
    turns
        .filter_map(|list| lists[list].find_map(|place| climbers[place].take()))
        .collect()
}
