//! Seeking, for each small edit of the model, an input on which it is wrong.
//!
//! Most edits fall to the first few inputs of the archive. For one that does not, its work is a
//! clue: where that differs from the model's, the edit has taken another path, and a small change
//! of that input may carry the difference through to the answer.

use std::{collections::VecDeque, rc::Rc};

use fewest_exercises::chance::below;

use super::{
    archive::{Specimen, promising},
    breeder::{Breeder, RESTART_COST, Tried},
    lanes::{Call, Lanes},
};
use crate::{
    Error,
    job::Job,
    variants::{Metering, Ran, Runner, Variants},
};

/// What it costs an interpreter to load an edit.
const LOADING_COST: usize = 3000;

/// How many edits have their turn together.
const HEAT: usize = 16;

/// In an edit's first turns, and in any later one: the cost of the inputs that it is given from the
/// archive, and of those that are bred for it.
const TURNS: [(usize, usize); 4] = [(600, 0), (3000, 0), (12_000, 0), (6000, 12_000)];

struct Rival {
    choice: Vec<i32>,
    turns: usize,
    /// The input on which its work differed most, and by how many thousandths.
    lead: Option<(Rc<Specimen>, usize)>,
}

/// An edit that needs more than this, where the model did this work, is taken not to end.
fn fuel_for(work: usize) -> i32 {
    (1000 + 10 * work).min(i32::MAX as usize) as i32
}

/// The inputs that have told an edit from the model.
pub fn tell_apart(
    job: &Job,
    breeder: &mut Breeder,
    variants: &Variants,
    effort: usize,
) -> Result<Vec<Rc<Specimen>>, Error> {
    let rival = |&edit| {
        Some(Rival {
            choice: variants.choice(&[edit])?,
            turns: 0,
            lead: None,
        })
    };
    let mut rivals: VecDeque<_> = variants.batch.edits.iter().filter_map(rival).collect();
    let mut lanes = Lanes::new(job, &variants.executable, Metering::Gauged);
    let (mut telling, until) = (Vec::new(), breeder.spent + effort);
    while !rivals.is_empty() && breeder.spent < until && !breeder.archive.specimens.is_empty() {
        let heat: Vec<_> = rivals.drain(..rivals.len().min(HEAT)).collect();
        let trials = trials(breeder, &heat)?;
        let tasks = heat.iter().zip(&trials).map(|(rival, specimens)| {
            let calls = specimens
                .iter()
                .map(|specimen| (&specimen.input, fuel_for(specimen.work)));
            (&rival.choice, calls.collect::<Vec<_>>())
        });
        let run = |runner: &mut Runner, (choice, calls): &(&Vec<i32>, Vec<Call>)| {
            runner.choose(choice.to_vec());
            runner.run(calls)
        };
        let runs = lanes.each(&tasks.collect::<Vec<_>>(), run)?;
        for ((mut rival, specimens), runs) in heat.into_iter().zip(trials).zip(runs) {
            let mut told = None;
            breeder.spent += LOADING_COST;
            for (specimen, Ran { outcome, work }) in specimens.into_iter().zip(runs) {
                breeder.spent += breeder.cost(specimen.cells / 2, work.unwrap_or(RESTART_COST / 4));
                if told.is_none()
                    && !breeder
                        .oracle
                        .accepts(&specimen.input, &specimen.answer, &outcome)?
                {
                    told = Some(specimen.clone());
                }
                let gap = work.unwrap_or(0).abs_diff(specimen.work) * 1000 / (specimen.work + 1);
                if gap >= rival.lead.as_ref().map_or(1, |&(_, widest)| widest) {
                    rival.lead = Some((specimen, gap));
                }
            }
            rival.turns += 1;
            match told {
                // Nearly any case tells an edit that falls at once.
                Some(specimen) => telling.extend((rival.turns > 2).then_some(specimen)),
                None => rivals.push_back(rival),
            }
        }
    }
    Ok(telling)
}

/// The inputs for each rival's next turn.
fn trials(breeder: &mut Breeder, heat: &[Rival]) -> Result<Vec<Vec<Rc<Specimen>>>, Error> {
    let classes: Vec<_> = breeder.archive.by_cost().into_values().collect();
    let (mut trials, mut children, mut owners) = (Vec::new(), Vec::new(), Vec::new());
    for (owner, rival) in heat.iter().enumerate() {
        let (known, bred) = TURNS[rival.turns.min(TURNS.len() - 1)];
        let affordable = classes
            .iter()
            .take_while(|class| class[0].cost() <= known / 2)
            .count();
        let choose = |breeder: &mut Breeder| {
            let class = below(&mut breeder.rng, affordable);
            promising(&classes[class], &mut breeder.rng).clone()
        };
        let (mut specimens, mut cost) = (Vec::new(), 0);
        while cost < known + bred {
            let lead = rival
                .lead
                .as_ref()
                .filter(|_| cost >= known && breeder.rng.u8(..4) > 0);
            let specimen = lead.map_or_else(|| choose(breeder), |(lead, _)| lead.clone());
            if cost < known {
                specimens.push(specimen.clone());
            } else if let Some(child) = breeder.tweaked(&specimen) {
                children.push(child);
                owners.push(owner);
            }
            cost += specimen.cost();
        }
        trials.push(specimens);
    }
    for (owner, tried) in owners.into_iter().zip(breeder.run_each(children)?) {
        trials[owner].extend(tried.and_then(Tried::specimen));
    }
    Ok(trials)
}
