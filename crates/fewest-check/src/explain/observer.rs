//! Running a solution with probes, and gathering what they tell.

use fewest_exercises::{Input, suite::Case, text::pattern};
use fewest_languages::{
    instrument::probes::{MOST_PARTS, Point, Probes},
    syntax::Syntax,
};

use crate::{
    Error, Submission,
    job::Job,
    program::{Executable, Outcome},
    variants::{self, Metering, Runner},
};

/// Enough for work that grows with the square of a few hundred elements.
const FUEL: i32 = 40_000;

/// After so many builds that fail, it is not the probes that the compiler refuses.
const BUILDS: usize = 3;

/// A longer value has been cut short, and is taken as unknown.
const LONGEST_TEXT: usize = 100;

pub struct Probed {
    pub executable: Executable,
    pub points: Vec<Point>,
}

/// What a probe saw of a value.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Glimpse {
    /// Of a sequence, and otherwise 0.
    pub length: usize,
    /// There is none for what is too large or has no plain form.
    pub text: Option<String>,
}

/// The run came by a point.
pub struct Hit {
    pub point: usize,
    pub values: Vec<Glimpse>,
}

pub struct Observation {
    pub hits: Vec<Hit>,
    pub outcome: Outcome,
}

/// A case, and what the code did on it.
pub struct Sample<'a> {
    pub case: &'a Case,
    pub run: Observation,
    pub passed: bool,
}

pub struct Observer<'a> {
    pub points: &'a [Point],
    runner: Runner<'a>,
}

/// Nothing if the code may not be run, or does not build with probes. To count its work, it needs
/// none on the numbers that it assigns.
pub fn build(
    job: &Job,
    submission: &Submission,
    is_for_work: bool,
) -> Result<Option<Probed>, Error> {
    let Ok(submission) = variants::admit(job, submission.clone())? else {
        return Ok(None);
    };
    let grammar = submission.file.language.grammar();
    let syntax = Syntax::parse(grammar, &submission.file.code);
    let mut probes = Probes::new(&syntax, &variants::entries(&submission), !is_for_work);
    for _ in 0..BUILDS {
        let errors = match variants::build_metered(job, &submission, &probes.render())? {
            Ok(executable) => {
                let points = probes.points;
                return Ok(Some(Probed { executable, points }));
            }
            Err(errors) => errors,
        };
        let Some(switch) = &grammar.switch else { break };
        let places = pattern(switch.error_line);
        let lines = places
            .captures_iter(&errors)
            .filter_map(|found| found[1].parse().ok());
        let mut lines: Vec<_> = lines.collect();
        lines.sort_unstable();
        lines.dedup();
        if !probes.leave_out(&lines) {
            break;
        }
    }
    Ok(None)
}

impl<'a> Observer<'a> {
    pub fn new(probed: &'a Probed) -> Self {
        Self {
            points: &probed.points,
            runner: Runner::new(&probed.executable, Metering::Limited),
        }
    }

    pub fn observe(&mut self, input: &Input) -> Result<Observation, Error> {
        self.observe_with(input, FUEL)
    }

    /// For one of many cases, any of which can be done without.
    pub fn sample(&mut self, input: &Input) -> Result<Observation, Error> {
        self.observe_with(input, FUEL / 10)
    }

    fn observe_with(&mut self, input: &Input, fuel: i32) -> Result<Observation, Error> {
        let (points, mut hits) = (self.points, Vec::new());
        let blank = |point: &Point| vec![None; point.parts.len().max(1)];
        let mut partial: Vec<Vec<Option<Glimpse>>> = points.iter().map(blank).collect();
        let outcome = self.runner.observe(input, fuel, |event| {
            let Some((site, glimpse)) = read(event) else {
                return;
            };
            let (point, part) = (site / MOST_PARTS, site % MOST_PARTS);
            let Some(values) = partial.get_mut(point).filter(|values| part < values.len()) else {
                return;
            };
            values[part] = Some(glimpse);
            if !values.contains(&None) {
                let mut values: Vec<_> = values.iter_mut().filter_map(Option::take).collect();
                values.truncate(points[point].parts.len());
                hits.push(Hit { point, values });
            }
        })?;
        Ok(Observation { hits, outcome })
    }
}

fn read(event: &str) -> Option<(usize, Glimpse)> {
    let mut words = event.splitn(3, ' ');
    let (site, length) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let is_known = |text: &&str| text.len() <= LONGEST_TEXT && !text.contains('?');
    let text = words
        .next()
        .filter(is_known)
        .map(|text| text.replace('\'', "\""));
    Some((site, Glimpse { length, text }))
}

impl Glimpse {
    pub fn integer(&self) -> Option<i64> {
        self.text.as_ref()?.parse().ok()
    }
}

impl Observation {
    pub fn was_stopped(&self) -> bool {
        !self.outcome.has_ended()
    }

    pub fn at(&self, point: usize) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(move |hit| hit.point == point)
    }
}
