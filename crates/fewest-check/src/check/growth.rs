//! How a solution's time grows with the size of its input. This explains a verdict, and never
//! decides one.

use std::{fmt, time::Duration};

use fewest_exercises::{Input, shape::Shape, text::grouped};

use super::setting::Setting;
use crate::{
    Error, Timing,
    program::{Outcome, Program},
};

/// For twice the input, linear time is 2× and quadratic 4×. Each order is named from here up.
const QUADRATIC_FROM: f64 = 2.8;
const CUBIC_FROM: f64 = 6.0;
const EXPONENTIAL_FROM: f64 = 12.0;

/// A call is repeated, for its best time, until it has had this long or this many goes.
const SAMPLE_TIME: Duration = Duration::from_millis(60);
const SAMPLES: usize = 4;

/// A call is stopped here, and the sizes stop rising once one takes a tenth of it.
const RUNG_TIME: Duration = Duration::from_secs(1);

/// How many sizes are shown.
const RUNGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Linear,
    Quadratic,
    Cubic,
    Exponential,
}

pub struct Growth {
    pub order: Order,
    /// What the time is multiplied by for twice the input.
    factor: f64,
    /// The last call was stopped, so the factor is only a floor.
    at_least: bool,
}

impl Growth {
    pub fn of(timings: &[Timing]) -> Option<Self> {
        let [.., before, last] = timings else {
            return None;
        };
        let (latest, overall) = (factor(before, last), factor(&timings[0], last));
        let (order, factor) = match overall {
            _ if latest > EXPONENTIAL_FROM => (Order::Exponential, latest),
            _ if !last.finished => return None,
            ..QUADRATIC_FROM => (Order::Linear, overall),
            ..CUBIC_FROM => (Order::Quadratic, overall),
            _ => (Order::Cubic, overall),
        };
        Some(Self {
            order,
            factor,
            at_least: !last.finished,
        })
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = match self.order {
            Order::Linear => "about linear, but with much work for each position",
            Order::Quadratic => "quadratic",
            Order::Cubic => "cubic or worse",
            Order::Exponential => "exponential, or endless",
        };
        let over = if self.at_least { "over " } else { "" };
        let times = grouped(self.factor.min(1e6).round() as u64);
        write!(f, "{over}{times}× for twice the input: {order}")
    }
}

fn factor(smaller: &Timing, larger: &Timing) -> f64 {
    let doublings = (larger.positions as f64 / smaller.positions as f64).log2();
    (larger.seconds / smaller.seconds.max(1e-6)).powf(doublings.recip())
}

/// The shape's time at doubling sizes, up to the largest or the first that takes a while.
pub fn timings(
    setting: &Setting,
    program: &mut Program,
    shape: &Shape,
) -> Result<Vec<Timing>, Error> {
    let signature = &setting.exercise.signature;
    let most = signature.most_positions();
    let mut timings: Vec<Timing> = Vec::new();
    for halvings in (0..most.max(2).ilog2() - 1).rev() {
        let Some(input) = shape.at(signature, most >> halvings) else {
            continue;
        };
        let has_grown = timings.last().map_or(0, |last| last.positions) < input.positions();
        if !has_grown || setting.answer_if_applicable(&input)?.is_none() {
            continue;
        }
        let Some(timing) = best_time(program, &input)? else {
            break;
        };
        timings.push(timing);
        if timing.seconds > RUNG_TIME.as_secs_f64() / 10.0 {
            break;
        }
    }
    Ok(timings.split_off(timings.len().saturating_sub(RUNGS)))
}

/// The best of a few calls, or nothing if one fails for a reason other than time.
pub fn best_time(program: &mut Program, input: &Input) -> Result<Option<Timing>, Error> {
    let timing = |time: Duration, finished| {
        Some(Timing {
            positions: input.positions(),
            seconds: time.as_secs_f64(),
            finished,
        })
    };
    let mut times = Vec::new();
    while times.len() < SAMPLES && times.iter().sum::<Duration>() < SAMPLE_TIME {
        match program.call(input, RUNG_TIME)? {
            Outcome::Returned(_, time) => times.push(time),
            Outcome::TimedOut => return Ok(timing(RUNG_TIME, false)),
            _ => return Ok(None),
        }
    }
    Ok(times.into_iter().min().and_then(|best| timing(best, true)))
}

#[test]
fn growth_is_named_by_its_factor() {
    let named = |seconds: [f64; 3], finished| {
        let timing = |at: usize| Timing {
            positions: 100 << at,
            seconds: seconds[at],
            finished,
        };
        Growth::of(&[0, 1, 2].map(timing)).map(|growth| growth.to_string())
    };
    assert_eq!(
        named([0.1, 0.41, 1.6], true).unwrap(),
        "4× for twice the input: quadratic"
    );
    assert!(
        named([0.1, 0.2, 0.4], true)
            .unwrap()
            .contains("2× for twice the input: about linear")
    );
    assert!(
        named([0.01, 0.08, 0.64], true)
            .unwrap()
            .ends_with("cubic or worse")
    );
    assert!(
        named([1e-5, 0.002, 1.0], false)
            .unwrap()
            .starts_with("over 500×")
    );
    assert_eq!(named([0.2, 0.4, 1.0], false), None);
}
