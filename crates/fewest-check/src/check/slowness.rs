//! What there is to say of a solution's time, once the trial has ruled on it.

use std::time::Duration;

use fewest_exercises::{limits::SMALL_POSITIONS, suite::Case, text::grouped};

use super::{
    conclusion::Conclusion,
    growth::{self, Growth, Order},
    model::ModelTimes,
    setting::Setting,
    tally::{TINY_POSITIONS, TOTAL_TIME},
    trial::{Success, Timed},
};
use crate::{
    Error, Verdict,
    program::{Outcome, Program},
};

/// An accepted solution gets a remark if a call takes this many times the model's slowest, and
/// long enough to measure.
const LAG_MULTIPLE: u32 = 25;
const LAG_TIME: Duration = Duration::from_millis(10);

/// This much output takes a time that shows.
const MUCH_OUTPUT: usize = 64 << 10;

/// How long a call that ran out of time is run again, to see what it prints.
const GLIMPSE_TIME: Duration = Duration::from_millis(250);

/// A call that is over its limit.
pub struct Slow<'a> {
    pub case: &'a Case,
    pub limit: Duration,
    /// One that is within the limit was over with the optimiser off.
    pub call: Timed,
    /// Its shape may name a mistake.
    pub is_telling: bool,
}

impl Slow<'_> {
    /// `printed` is what the call printed, if that was kept.
    pub fn conclude(
        self,
        setting: &Setting,
        program: &mut Program,
        mut printed: String,
        passed: usize,
    ) -> Result<Conclusion, Error> {
        let Self {
            case,
            limit,
            call,
            is_telling,
        } = self;
        let (time, printing) = (call.time, remark_on_printing(call.printed_bytes));
        let mut message = program
            .failure(Outcome::TimedOut, Some(&case.input), limit)?
            .summary();
        if time <= limit {
            message += &format!(
                " That is with the optimiser off, which shows how many steps it takes. With the optimiser on, it took {:.2} s.",
                time.as_secs_f64()
            );
        }
        if printed.is_empty() {
            printed = program
                .restart()
                .observe(&case.input, GLIMPSE_TIME)?
                .printed;
        }
        let most = setting.exercise.signature.most_positions();
        let is_tiny = case.input.positions() <= TINY_POSITIONS && most > SMALL_POSITIONS / 2;
        let shape = case.shape.filter(|_| !is_tiny);
        let mut timings = shape.map_or(Ok(Vec::new()), |shape| {
            growth::timings(setting, program, shape)
        })?;
        // The shape shows nothing if the trouble was with one input, and not with its size.
        let is_one_input = time > limit
            && timings
                .last()
                .is_some_and(|last| last.finished && last.positions >= most);
        if is_one_input {
            timings.clear();
        }
        let never_ends = is_tiny || is_one_input && case.input.positions() <= SMALL_POSITIONS;
        let endless = never_ends.then(|| {
            "On so small an input, that is a loop that never ends, or a search with no bound."
                .to_owned()
        });
        let growth = Growth::of(&timings);
        let explodes = growth
            .as_ref()
            .is_some_and(|growth| growth.order == Order::Exponential);
        let exposed = shape
            .and_then(|shape| shape.exposes)
            .filter(|_| is_telling && !explodes && printing.is_none());
        let verdict = Verdict::TooSlow {
            message,
            input: Some(case.input.clone()),
            never_ends,
            shape: shape.map(|shape| shape.name),
            timings,
            growth: growth.map(|growth| growth.to_string()),
            diagnosis: exposed.map(|(_, explanation)| format!("Likely mistake: {explanation}")),
            mistake: exposed.map(|(name, _)| name),
        };
        Ok(Conclusion::new(verdict, printed, passed)
            .noting(endless)
            .noting(printing))
    }
}

/// The calls together have used up their time, before `case`.
pub fn out_of_time(case: &Case, printed_bytes: usize, passed: usize) -> Conclusion {
    let message = format!("Stopped when its calls had taken {TOTAL_TIME:?} in all.");
    let verdict = Verdict::too_slow(message, Some(&case.input));
    Conclusion::new(verdict, String::new(), passed).noting(remark_on_printing(printed_bytes))
}

pub fn accepted(
    setting: &Setting,
    program: &mut Program,
    race: Success,
    passed: usize,
) -> Result<Conclusion, Error> {
    let model = setting.model.times_to_show()?;
    let remark = remark(setting, program, &race, &model)?;
    let timed = setting.suite.timed.iter().zip(&model.each);
    let shared = timed.filter(|(case, _)| setting.is_applicable(&case.input, &case.answer));
    let verdict = Verdict::Accepted {
        seconds: race.time.as_secs_f64(),
        model_seconds: shared.map(|(_, time)| time).sum::<Duration>().as_secs_f64(),
    };
    Ok(Conclusion::new(verdict, race.printed, passed).noting(remark))
}

/// A word for a solution that passes, but is far behind the model.
fn remark(
    setting: &Setting,
    program: &mut Program,
    race: &Success,
    model: &ModelTimes,
) -> Result<Option<String>, Error> {
    if let Some(printing) = remark_on_printing(race.printed_bytes) {
        return Ok(Some(printing));
    }
    let lags =
        |time: Duration| model.is_comparable && time > LAG_TIME.max(model.slowest() * LAG_MULTIPLE);
    let Some((case, time)) = race.slowest.filter(|&(_, time)| lags(time)) else {
        return Ok(None);
    };
    // A first call may have been slow only because the runtime was still compiling it.
    if time < GLIMPSE_TIME
        && growth::best_time(program, &case.input)?
            .is_some_and(|again| !lags(Duration::from_secs_f64(again.seconds)))
    {
        return Ok(None);
    }
    let mut remark = "This is fast enough, but there is a much faster method.".to_owned();
    if let Some(shape) = case.shape
        && let Some(growth) = Growth::of(&growth::timings(setting, program, shape)?)
    {
        remark += &format!(" On {}, its time is {growth}.", shape.name);
    }
    Ok(Some(remark))
}

fn remark_on_printing(bytes: usize) -> Option<String> {
    (bytes >= MUCH_OUTPUT).then(|| {
        format!(
            "It printed {} KiB while it was being timed, and printing takes time. Take the prints out to see how fast the method itself is.",
            grouped(bytes >> 10)
        )
    })
}
