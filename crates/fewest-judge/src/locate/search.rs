//! The order of the search, and how its time is shared out.

use std::{
    cmp::Reverse,
    mem,
    ops::{ControlFlow, Range},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use super::{
    climb::footholds,
    gauntlet::{Fate, Gauntlet, Hurdles, REFUEL},
    survey::Survey,
    tester::{Tester, Testers},
    variants::{Batch, Subject, Variants},
};
use crate::{Cancel, Error, Verdict, judge::proceed, suite::Suite};

/// With one edit made, this many others are tried before it is the next one's turn.
const TURN: usize = 400;

/// After this many edits that give right answers too slowly, it is the method that is slow.
const SLOW_REPAIRS: usize = 2;

/// Why a search ended, if that was before it ran out of edits or time.
pub enum End {
    Mended(Vec<usize>),
    AlreadyAccepted,
    TooSlow,
    Unbuildable,
}

type Flow = Result<ControlFlow<End>, Error>;

/// Edits that ran out of fuel, after passing so many cases with so many times the usual.
struct Starved {
    edits: Vec<usize>,
    passed: usize,
    effort: i32,
}

struct Search<'a> {
    subject: &'a Subject<'a>,
    cancel: &'a Cancel,
    /// The shares of the time are shares of this, which is what the first build left.
    time: Range<Instant>,
    gauntlet: Gauntlet,
    starved: Vec<Starved>,
    slow_repairs: usize,
}

pub fn run(
    subject: &Subject,
    batches: Vec<Batch>,
    apart: &[usize],
    cancel: &Cancel,
    deadline: Instant,
) -> Flow {
    let mut batches = batches.into_iter();
    let Some(first) = batches.next() else {
        return Ok(ControlFlow::Continue(()));
    };
    let background = cancel.until(deadline);
    thread::scope(|scope| {
        let (sender, later) = mpsc::sync_channel(1);
        let stop = &background;
        scope.spawn(move || {
            let mut built = batches.map(|batch| (None, Variants::build(subject, batch, stop)));
            let second = built.next();
            let apart = apart
                .iter()
                .map(|&edit| (Some(edit), Variants::build_apart(subject, edit, stop)));
            let _ = second
                .into_iter()
                .chain(apart)
                .chain(built)
                .try_for_each(|it| sender.send(it).ok());
        });
        let mut later = later
            .into_iter()
            .filter_map(|(edit, built)| Some((edit, built.ok()??)));
        let end = Variants::build(subject, first, cancel).and_then(|first| match first {
            Some(first) => Search::new(subject, &first, cancel, deadline)?.run(&first, &mut later),
            None => Ok(ControlFlow::Break(End::Unbuildable)),
        });
        background.cancel();
        end
    })
}

impl<'a> Search<'a> {
    fn new(
        subject: &'a Subject,
        first: &Variants,
        cancel: &'a Cancel,
        deadline: Instant,
    ) -> Result<Self, Error> {
        let suite = Suite::of(subject.submission.exercise, cancel)?;
        Ok(Self {
            subject,
            cancel,
            gauntlet: Gauntlet::new(suite, first.program.reachable_only),
            time: Instant::now()..deadline,
            starved: Vec::new(),
            slow_repairs: 0,
        })
    }

    fn share(&self, percent: u32) -> Duration {
        (self.time.end - self.time.start) * percent / 100
    }

    fn after(&self, percent: u32) -> Instant {
        Instant::now() + self.share(percent)
    }

    /// For work that seldom runs out, so that a generous limit is not used up on it.
    fn briefly(&self, percent: u32) -> Instant {
        Instant::now() + self.share(percent).min(Duration::from_secs(5))
    }

    fn testers<'v>(&self, variants: &'v Variants) -> Testers<'v> {
        Testers::new(variants, self.subject.grammar)
    }

    fn run<'v>(
        &mut self,
        first: &Variants,
        later: &mut impl Iterator<Item = (Option<usize>, Variants<'v>)>,
    ) -> Flow {
        let mut testers = self.testers(first);
        testers.first().choose(&[]);
        let survey_time = self.share(8);
        let mut survey = Survey::take(&self.gauntlet, testers.first(), survey_time)?;
        if survey.failed.is_empty() {
            match self.judge(&[])? {
                Verdict::Accepted { .. } => return Ok(ControlFlow::Break(End::AlreadyAccepted)),
                verdict => survey.failed.extend(self.case_of(&verdict)),
            }
        }
        let hurdles = self.gauntlet.hurdles(&survey.failed);
        let singly = |job: usize| vec![first.edits[job]];
        let mut singles = 0..first.edits.len();
        proceed!(self.try_each(
            &mut testers,
            &mut singles,
            &singly,
            &hurdles,
            1,
            self.after(40)
        ));
        proceed!(self.feed_the_starved(&mut testers, &hurdles, self.briefly(12)));
        if let Some((edit, variants)) = later.next() {
            proceed!(self.try_build(&variants, edit, &hurdles));
        }
        proceed!(self.climb(&mut testers, &survey));
        proceed!(self.try_each(
            &mut testers,
            &mut singles,
            &singly,
            &hurdles,
            1,
            self.time.end
        ));
        for (edit, variants) in later {
            proceed!(self.try_build(&variants, edit, &hurdles));
        }
        proceed!(self.feed_the_starved(&mut testers, &hurdles, self.briefly(50)));
        self.cancel.checkpoint().map(ControlFlow::Continue)
    }

    fn try_build(
        &mut self,
        variants: &Variants,
        built_in: Option<usize>,
        hurdles: &Hurdles,
    ) -> Flow {
        let mut testers = self.testers(variants);
        let (mut jobs, effort) = if built_in.is_some() {
            (0..1, REFUEL * REFUEL)
        } else {
            (0..variants.edits.len(), 1)
        };
        let singly = |job: usize| vec![built_in.unwrap_or_else(|| variants.edits[job])];
        // Those of the first build cannot be run in this one.
        let earlier = mem::take(&mut self.starved);
        proceed!(self.try_each(
            &mut testers,
            &mut jobs,
            &singly,
            hurdles,
            effort,
            self.after(20)
        ));
        proceed!(self.feed_the_starved(&mut testers, hurdles, self.briefly(4)));
        self.starved = earlier;
        Ok(ControlFlow::Continue(()))
    }

    /// Gives those that ran out of fuel more, since a right method may do more work than the bug did.
    fn feed_the_starved(
        &mut self,
        testers: &mut Testers,
        hurdles: &Hurdles,
        until: Instant,
    ) -> Flow {
        while Instant::now() < until {
            // The likeliest first, and of those the ones that have had least.
            self.starved.retain(|it| it.effort < REFUEL.pow(3));
            self.starved
                .sort_by_key(|it| (Reverse(it.passed), it.effort));
            let Some(&Starved { passed, effort, .. }) = self.starved.first() else {
                break;
            };
            let alike = self
                .starved
                .iter()
                .take_while(|it| (it.passed, it.effort) == (passed, effort));
            let mut fed: Vec<_> = self.starved.drain(..alike.count()).collect();
            let mut jobs = 0..fed.len();
            proceed!(self.try_each(
                testers,
                &mut jobs,
                &|job| fed[job].edits.clone(),
                hurdles,
                effort * REFUEL,
                until
            ));
            self.starved.extend(fed.drain(jobs));
        }
        Ok(ControlFlow::Continue(()))
    }

    fn climb(&mut self, testers: &mut Testers, survey: &Survey) -> Flow {
        let edits = &testers.variants.edits;
        let footholds = footholds(testers, &self.gauntlet, survey, self.after(12))?;
        let hurdles: Vec<_> = footholds
            .iter()
            .map(|it| self.gauntlet.hurdles(&it.failed))
            .collect();
        let turns = |rank| (0..edits.len().div_ceil(TURN)).map(move |turn| (rank, turn));
        let mut turns: Vec<_> = (0..footholds.len()).flat_map(turns).collect();
        turns.sort_by_key(|&(rank, turn)| (rank + 1) * (turn + 1));
        let until = self.after(35);
        for (rank, turn) in turns {
            let mut jobs = turn * TURN..edits.len().min((turn + 1) * TURN);
            let pair = |job: usize| vec![footholds[rank].edit, edits[job]];
            proceed!(self.try_each(testers, &mut jobs, &pair, &hurdles[rank], 1, until));
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Runs the gauntlet with the edits of each job, and takes those that survive to the judge.
    fn try_each(
        &mut self,
        testers: &mut Testers,
        jobs: &mut Range<usize>,
        edits: &(dyn Fn(usize) -> Vec<usize> + Sync),
        hurdles: &Hurdles,
        effort: i32,
        until: Instant,
    ) -> Flow {
        while jobs.start < jobs.end && Instant::now() < until {
            let gauntlet = &self.gauntlet;
            let try_out = |tester: &mut Tester, job| {
                Ok(match tester.choose(&edits(job)) {
                    false => ControlFlow::Continue(Fate::Failed),
                    true => match gauntlet.try_out(tester, hurdles, effort)? {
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
                        proceed!(self.prove(edits(job), hurdles));
                        // Any later survivor has the new hurdle to get over first.
                        jobs.start = job + 1;
                        break;
                    }
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn prove(&mut self, edits: Vec<usize>, hurdles: &Hurdles) -> Flow {
        let verdict = self.judge(&edits)?;
        self.slow_repairs += usize::from(matches!(verdict, Verdict::TooSlow { .. }));
        if let Some(case) = self.case_of(&verdict) {
            hurdles.record(case, true);
        }
        Ok(match verdict {
            Verdict::Accepted { .. } => ControlFlow::Break(End::Mended(edits)),
            _ if self.slow_repairs > SLOW_REPAIRS => ControlFlow::Break(End::TooSlow),
            _ => ControlFlow::Continue(()),
        })
    }

    /// The real judge's verdict on the file as the learner would have it.
    fn judge(&self, edits: &[usize]) -> Result<Verdict, Error> {
        let submission = self.subject.submission;
        let code = self
            .subject
            .edited(edits)
            .unwrap_or_else(|| submission.code.clone());
        submission.with_code(&code).bare_verdict(self.cancel)
    }

    fn case_of(&self, verdict: &Verdict) -> Option<usize> {
        self.gauntlet.find(verdict.input()?)
    }
}
