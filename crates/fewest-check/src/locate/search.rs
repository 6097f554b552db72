//! The order of the search, and how its time is shared out.

use std::{
    cell::OnceCell,
    mem,
    ops::{ControlFlow, Range},
    time::Duration,
};

use fewest_exercises::suite::Case;
use fewest_languages::{edit::Shape, instrument::Batch};

use super::{
    builds::Builds,
    climb::footholds,
    screening::{Fate, Hurdles, REFUEL, Screening, TRUST},
    survey::Survey,
    tester::{Tester, Testers},
};
use crate::{
    Error,
    check::{self, Rejection},
    error::Stop,
    grow::{self, Challenger},
    job::Job,
    variants::{Subject, Variants},
};

/// A step's share of the time that the first build left, in per cent, and the most that it takes.
struct Budget(u32, Duration);

/// For work that seldom runs out, so that a generous limit is not used up on it.
const BRIEF: Duration = Duration::from_secs(5);

const SURVEY: Budget = Budget(8, Duration::MAX);
const SLIPS: Budget = Budget(12, Duration::MAX);
const SLIPS_REFUELLING: Budget = Budget(8, BRIEF);
const REMEMBERING: Budget = Budget(30, BRIEF);
const FIRST_SINGLES: Budget = Budget(40, Duration::MAX);
const FIRST_REFUELLING: Budget = Budget(12, BRIEF);
const LATER_BUILD: Budget = Budget(20, Duration::MAX);
const LATER_REFUELLING: Budget = Budget(4, BRIEF);
const FOOTHOLDS: Budget = Budget(12, Duration::MAX);
const PAIRS: Budget = Budget(35, Duration::MAX);
const LAST_REFUELLING: Budget = Budget(50, BRIEF);

/// An edit that costs less changes about one token.
const SLIP: u32 = 20;

/// With one edit made, this many others are tried before it is the next one's turn.
const TURN: usize = 400;

/// The first so many edits are about as likely as each other.
const PEERS: usize = 100;

/// This many starved edits are fed together.
const SITTING: usize = 12;

/// After this many edits that give right answers too slowly, it is the method that is slow.
const SLOW_REPAIRS: usize = 2;

/// Why a search ended, if that was before it ran out of edits or time.
pub enum End {
    Mended(Vec<usize>),
    AlreadyAccepted,
    TooSlow,
    Unbuildable,
}

/// Edits that mend only some of the failures.
#[derive(Default)]
pub struct Leads {
    /// The best first.
    pub footholds: Vec<usize>,
    /// Those that mend the first case, and were seen to break none.
    pub steps: Vec<usize>,
}

type Flow<T = ()> = Result<T, Stop<End>>;

/// Edits that ran out of fuel, after passing so many cases with so many times the usual.
struct Starved {
    edits: Vec<usize>,
    passed: usize,
    effort: i32,
}

impl Starved {
    /// The lowest is fed first. So a likely edit gets much fuel before hundreds of others get a little.
    fn wait(&self) -> usize {
        let rank = self.edits.iter().sum::<usize>() + PEERS;
        self.effort as usize * rank / (1 + self.passed.min(TRUST)).pow(2)
    }
}

struct Search<'a> {
    job: &'a Job,
    subject: &'a Subject,
    /// What the first build left.
    time: Range<Duration>,
    screening: Screening<'a>,
    starved: Vec<Starved>,
    slow_repairs: usize,
    challenger: Challenger<'a>,
}

pub fn run(
    job: &Job,
    subject: &Subject,
    (batches, apart): (Vec<Batch>, &[usize]),
    shown: Option<&Case>,
    deadline: Duration,
    leads: &mut Leads,
) -> Flow {
    let mut batches = batches.into_iter();
    let Some(batch) = batches.next() else {
        return Ok(());
    };
    let mut builds = Builds::new(job.until(deadline), subject, batches, apart);
    let first = OnceCell::new();
    let singly = |first: &Variants, nth: usize| vec![first.batch.edits[nth]];

    let (mut search, mut testers, mut untried, survey, hurdles) =
        builds.during(1, || -> Flow<_> {
            let built =
                Variants::build(subject, batch, job)?.ok_or(Stop::With(End::Unbuildable))?;
            let first = first.get_or_init(|| built);
            let suite = grow::suite(job, &subject.submission.exercise)?;
            let mut search = Search {
                job,
                subject,
                time: job.now().min(deadline)..deadline,
                screening: Screening::new(job, suite, shown, first.executable.reachable_only),
                starved: Vec::new(),
                slow_repairs: 0,
                challenger: Challenger::new(job, &subject.submission.exercise, suite),
            };
            let mut testers = Testers::new(job, first);
            let survey = search.survey(testers.first())?;
            let hurdles = search.screening.hurdles(&survey.failed);
            // A slip in a visited set is to be mended, before another set is put over it.
            let edits = &first.batch.edits;
            let mut slips = 0..edits.partition_point(|&edit| subject.edits[edit].cost < SLIP);
            let (each, until) = (|nth| singly(first, nth), search.end_of(SLIPS));
            search.try_each(&mut testers, &mut slips, &each, &hurdles, 1, until)?;
            search.retry_with_more_fuel(&mut testers, &hurdles, SLIPS_REFUELLING)?;
            // A slip seldom makes code slow, and new code often does.
            search.screening.expect_slowness();
            search.try_remembering(&mut testers, &hurdles)?;
            let (mut untried, until) = (slips.start..edits.len(), search.end_of(FIRST_SINGLES));
            search.try_each(
                &mut testers,
                &mut untried,
                &|nth| singly(first, nth),
                &hurdles,
                1,
                until,
            )?;
            search.retry_with_more_fuel(&mut testers, &hurdles, FIRST_REFUELLING)?;
            Ok((search, testers, untried, survey, hurdles))
        })?;
    let (first, second) = (testers.variants, builds.ready.pop_front());
    if let Some(second) = second {
        builds.during(1, || search.try_build(&second, &hurdles))?;
    }
    // One edit of the third build is likelier than two of the first.
    let third = builds.ready.pop_front();
    builds.during(2, || {
        third
            .into_iter()
            .try_for_each(|third| search.try_build(&third, &hurdles))?;
        search.climb(&mut testers, &survey, leads)?;
        search.try_each(
            &mut testers,
            &mut untried,
            &|nth| singly(first, nth),
            &hurdles,
            1,
            deadline,
        )
    })?;
    while let Some(next) = builds.ready.pop_front() {
        builds.during(1, || search.try_build(&next, &hurdles))?;
    }
    let last = if leads.footholds.is_empty() {
        LAST_REFUELLING
    } else {
        LATER_REFUELLING
    };
    search.retry_with_more_fuel(&mut testers, &hurdles, last)?;
    Ok(job.cancel.checkpoint()?)
}

impl Search<'_> {
    fn time_for(&self, Budget(percent, most): Budget) -> Duration {
        most.min((self.time.end - self.time.start) * percent / 100)
    }

    fn end_of(&self, budget: Budget) -> Duration {
        self.job.now() + self.time_for(budget)
    }

    fn survey(&self, tester: &mut Tester) -> Flow<Survey> {
        tester.choose(&[]);
        let mut survey = Survey::take(self.job, &self.screening, tester, self.time_for(SURVEY))?;
        if survey.failed.is_empty() {
            let rejection = self
                .rejection(&[])?
                .ok_or(Stop::With(End::AlreadyAccepted))?;
            survey.failed.extend(self.case_of(&rejection));
        }
        Ok(survey)
    }

    /// After a limit was passed, a memo or a visited set is the likeliest cure, so it gets all the fuel at once.
    fn try_remembering(&mut self, testers: &mut Testers, hurdles: &Hurdles) -> Flow {
        let Subject {
            submission, edits, ..
        } = self.subject;
        let is_at_a_limit = submission
            .first_case
            .as_ref()
            .is_some_and(|it| it.is_at_a_limit);
        let mut own = testers.variants.batch.edits.clone();
        own.retain(|&edit| is_at_a_limit && edits[edit].shape == Shape::Memory);
        let (singly, until) = (|nth| vec![own[nth]], self.end_of(REMEMBERING));
        self.try_each(
            testers,
            &mut (0..own.len()),
            &singly,
            hurdles,
            REFUEL.pow(3),
            until,
        )
    }

    fn try_build(&mut self, variants: &Variants, hurdles: &Hurdles) -> Flow {
        let mut testers = Testers::new(self.job, variants);
        let (edits, effort) = match &variants.built_in {
            Some(edit) => (std::slice::from_ref(edit), REFUEL * REFUEL),
            None => (&variants.batch.edits[..], 1),
        };
        // Those of the first build cannot be run in this one.
        let earlier = mem::take(&mut self.starved);
        let (singly, until) = (|nth| vec![edits[nth]], self.end_of(LATER_BUILD));
        self.try_each(
            &mut testers,
            &mut (0..edits.len()),
            &singly,
            hurdles,
            effort,
            until,
        )?;
        self.retry_with_more_fuel(&mut testers, hurdles, LATER_REFUELLING)?;
        self.starved = earlier;
        Ok(())
    }

    /// Gives those that ran out of fuel more, since a right method may do more work than the bug did.
    fn retry_with_more_fuel(
        &mut self,
        testers: &mut Testers,
        hurdles: &Hurdles,
        budget: Budget,
    ) -> Flow {
        let until = self.end_of(budget);
        while self.job.now() < until {
            self.starved.retain(|run| run.effort < REFUEL.pow(3));
            self.starved.sort_by_key(Starved::wait);
            let Some(&Starved { effort, .. }) = self.starved.first() else {
                break;
            };
            let first = ..self.starved.len().min(2 * SITTING);
            let alike = self.starved.extract_if(first, |run| run.effort == effort);
            let mut fed: Vec<_> = alike.take(SITTING).collect();
            let mut jobs = 0..fed.len();
            self.try_each(
                testers,
                &mut jobs,
                &|job| fed[job].edits.clone(),
                hurdles,
                effort * REFUEL,
                until,
            )?;
            self.starved.extend(fed.drain(jobs));
        }
        Ok(())
    }

    /// A likelier edit than a survivor may have starved only because it came before the fuel was raised.
    fn retry_likelier(
        &mut self,
        testers: &mut Testers,
        hurdles: &Hurdles,
        survivor: &[usize],
    ) -> Flow {
        self.starved.sort_by_key(Starved::wait);
        let is_likelier =
            |run: &mut Starved| run.effort == 1 && run.passed > 0 && run.edits[..] < *survivor;
        let mut fed: Vec<_> = self
            .starved
            .extract_if(.., is_likelier)
            .take(SITTING)
            .collect();
        let (mut jobs, until) = (0..fed.len(), self.end_of(LATER_REFUELLING));
        self.try_each(
            testers,
            &mut jobs,
            &|job| fed[job].edits.clone(),
            hurdles,
            REFUEL,
            until,
        )?;
        self.starved.extend(fed.drain(jobs));
        Ok(())
    }

    fn climb(&mut self, testers: &mut Testers, survey: &Survey, leads: &mut Leads) -> Flow {
        let edits = &testers.variants.batch.edits;
        let cost = |edit: usize| self.subject.edits[edit].cost;
        let (footholds, steps) = footholds(
            testers,
            &self.screening,
            survey,
            cost,
            self.end_of(FOOTHOLDS),
        )?;
        *leads = Leads {
            footholds: footholds.iter().map(|foothold| foothold.edit).collect(),
            steps,
        };
        let hurdles: Vec<_> = footholds
            .iter()
            .map(|foothold| self.screening.hurdles(&foothold.failed))
            .collect();
        let turns = |rank| (0..edits.len().div_ceil(TURN)).map(move |turn| (rank, turn));
        let mut turns: Vec<_> = (0..footholds.len()).flat_map(turns).collect();
        turns.sort_by_key(|&(rank, turn)| (rank + 1) * (turn + 1));
        let until = self.end_of(PAIRS);
        for (rank, turn) in turns {
            let mut jobs = turn * TURN..edits.len().min((turn + 1) * TURN);
            let pair = |job: usize| vec![footholds[rank].edit, edits[job]];
            self.try_each(testers, &mut jobs, &pair, &hurdles[rank], 1, until)?;
        }
        Ok(())
    }

    /// Runs the screening with the edits of each job, and takes those that survive to the judge.
    fn try_each(
        &mut self,
        testers: &mut Testers,
        jobs: &mut Range<usize>,
        edits: &(dyn Fn(usize) -> Vec<usize> + Sync),
        hurdles: &Hurdles,
        effort: i32,
        until: Duration,
    ) -> Flow {
        while jobs.start < jobs.end && self.job.now() < until {
            let screening = &self.screening;
            let try_out = |tester: &mut Tester, job| {
                Ok(match tester.choose(&edits(job)) {
                    false => ControlFlow::Continue(Fate::Failed),
                    true => match screening.try_out(tester, hurdles, effort)? {
                        Fate::Survived => ControlFlow::Break(Fate::Survived),
                        fate => ControlFlow::Continue(fate),
                    },
                })
            };
            for (job, fate) in testers.sweep(jobs, until, try_out)? {
                match fate {
                    Fate::Failed => {}
                    Fate::Starved { passed } => self.starved.push(Starved {
                        edits: edits(job),
                        passed,
                        effort,
                    }),
                    Fate::Survived => {
                        if effort == 1 {
                            self.retry_likelier(testers, hurdles, &edits(job))?;
                        }
                        self.prove(testers.variants, edits(job), hurdles)?;
                        // Any later survivor has the new hurdle to get over first.
                        jobs.start = job + 1;
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn prove(&mut self, variants: &Variants, edits: Vec<usize>, hurdles: &Hurdles) -> Flow {
        if self.challenger.has_refuted(variants, &edits)? {
            return Ok(());
        }
        let Some(rejection) = self.rejection(&edits)? else {
            return match self.challenger.refutes(variants, &edits)? {
                true => Ok(()),
                false => Err(Stop::With(End::Mended(edits))),
            };
        };
        if let Some(case) = self.case_of(&rejection) {
            hurdles.record(case, true);
        }
        if rejection.is_too_slow {
            self.slow_repairs += 1;
            self.screening.expect_slowness();
        }
        match self.slow_repairs > SLOW_REPAIRS {
            true => Err(Stop::With(End::TooSlow)),
            false => Ok(()),
        }
    }

    /// What a real check has against the file as the learner would have it.
    fn rejection(&self, edits: &[usize]) -> Result<Option<Rejection>, Error> {
        let submission = &self.subject.submission;
        let code = self.subject.edited(edits);
        let code = code.as_ref().unwrap_or(&submission.file.code);
        check::rejection(self.job, &submission.with_code(code))
    }

    fn case_of(&self, rejection: &Rejection) -> Option<usize> {
        self.screening.find(rejection.input.as_ref()?)
    }
}

#[test]
fn a_likely_edit_is_fed_twice_before_an_unlikely_one_is_fed_once() {
    let wait = |edit, passed, effort| {
        let edits = vec![edit];
        Starved {
            edits,
            passed,
            effort,
        }
        .wait()
    };
    assert!(wait(50, 0, REFUEL) < wait(3000, 0, 1));
    assert!(wait(3000, TRUST, 1) < wait(50, 0, REFUEL));
}
