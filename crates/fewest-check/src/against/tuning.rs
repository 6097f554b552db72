//! How large and how many the cases may be, which depends on how fast the right solution is.

use std::time::Duration;

use fewest_exercises::{
    Answer, Input, Type,
    infer::{Draft, Tuning},
    signature::measure,
    text::pattern,
};
use fewest_languages::toolchain::key;

use super::probe::{Probe, Right, ask, draw};
use crate::Error;

/// The steps are short at first, where a solution may take twice as long for each element.
const REACHES: [i64; 17] = [
    4, 6, 8, 10, 12, 14, 16, 20, 25, 36, 64, 144, 400, 900, 3600, 12_000, 40_000,
];

/// A solution that is slow before this reach is slow by some length, whatever the number of cells.
const PAST_EXPONENTIAL: i64 = 36;

const PROBES_A_STEP: usize = 11;

/// What a call on the largest input may take in Python. A right solution may be a good deal slower.
const CALL: Duration = Duration::from_millis(30);

/// A call may take this many times as long at sizes that the page allows. Past the last but one reach, only those are tried.
const STATED_SLOWDOWN: u32 = 10;

/// The solution that is judged may be in Python, which takes this many times as long as the others.
const PYTHON_SLOWDOWN: u32 = 10;

/// The random cases together may take as long as this many such calls.
const SUITE_CALLS: u32 = 30;

/// The limit on a call before anything is known of its pace.
const FIRST_LIMIT: Duration = Duration::from_secs(1);

/// The time after which no larger size is tried.
const CLIMB: Duration = Duration::from_millis(1500);

const RANDOM_CASES: [usize; 2] = [16, 1024];

/// Times differ from run to run, so the result is remembered, and the cases stay the same.
pub fn tune(right: &mut Right, draft: &mut Draft, most_reach: i64) -> Result<(), Error> {
    let (host, languages) = (&right.job.host, [right.file.language]);
    let key = key((draft.manifest(&[]), &right.file.code, most_reach));
    let recalled = host.recall(&languages, key);
    match recalled.and_then(|text| serde_json::from_str(&text).ok()) {
        Some(tuning) => draft.tuning = tuning,
        None => {
            measure_pace(right, draft, most_reach)?;
            let text = serde_json::to_string(&draft.tuning).unwrap_or_default();
            host.remember(&languages, key, &text);
        }
    }
    Ok(())
}

fn measure_pace(right: &mut Right, draft: &mut Draft, most_reach: i64) -> Result<(), Error> {
    let is_python = right.file.language.name() == "python";
    let call = if is_python {
        CALL
    } else {
        CALL / PYTHON_SLOWDOWN
    };
    let (slowdown, reaches) = match draft.has_guessed_sizes() {
        true => (1, &REACHES[..REACHES.len() - 1]),
        false => (STATED_SLOWDOWN, &REACHES[..]),
    };
    let (mut reach, mut manifest) = (REACHES[0], String::new());
    let (mut allowed, mut passed) = (None, Vec::<Probe>::new());
    let (mut size, mut random_size) = (0, None);
    for step in reaches.iter().copied().filter(|&step| step <= most_reach) {
        draft.tuning.reach = step;
        if std::mem::replace(&mut manifest, draft.manifest(&[])) != manifest {
            let exercise = match right.sketch(draft) {
                // It has grown past what an input may hold.
                Err(_) if !passed.is_empty() => break,
                sketch => sketch?,
            };
            let most = exercise.signature.most_positions().max(step as usize);
            let inputs: Vec<_> = draw(&exercise, [most; PROBES_A_STEP]).collect();
            let limit = allowed.map_or(FIRST_LIMIT, patience);
            let mut probes = ask(&mut right.program, &inputs, limit)?;
            // A runtime may have been compiling.
            if !is_python && slowest(&probes) > call {
                probes = ask(&mut right.program, &inputs, limit)?;
            }
            // No size makes it quicker than it is on the smallest.
            let is_slow = slowest(&probes)
                > *allowed.get_or_insert((slowdown * call).max(2 * slowest(&probes)));
            let is_first = passed.is_empty();
            if !is_first
                && (is_slow
                    || has_outgrown(&probes, &passed, right.program.is_checked())
                    || spent(&passed) > CLIMB)
            {
                // A long corridor may be quick where an open field is not.
                let stalls = probes.iter().any(|probe| probe.is_stall);
                let may_grow = slowdown > 1 && most_reach == i64::MAX && size > 0;
                draft.tuning.reach = REACHES[REACHES.len() - 1];
                let may_grow = may_grow && reach >= PAST_EXPONENTIAL && right.sketch(draft).is_ok();
                if may_grow && (is_slow || stalls) {
                    (reach, random_size) = (draft.tuning.reach, Some(size));
                }
                break;
            }
            let cells = inputs.iter().map(|input| exercise.signature.cells(input));
            size = cells
                .max()
                .filter(|_| exercise.signature.most_positions() > 0)
                .unwrap_or(0);
            passed.extend(probes);
        }
        reach = step;
    }
    let limit = patience(allowed.unwrap_or(call));
    let cost = |probe: &Probe| probe.time.min(limit).as_secs_f64();
    let small: Vec<_> = passed
        .iter()
        .filter(|probe| probe.input.positions() <= 900)
        .collect();
    let mean = small.iter().copied().map(cost).sum::<f64>() / small.len().max(1) as f64;
    let affordable = ((call * SUITE_CALLS).as_secs_f64() / mean) as usize;
    draft.tuning = Tuning {
        reach,
        random_cases: 1 << affordable.clamp(RANDOM_CASES[0], RANDOM_CASES[1]).ilog2(),
        random_size,
        seconds: (limit.as_secs_f64() * 10.0).ceil() / 10.0,
        any_order: draft.tuning.any_order
            || most_reach == i64::MAX && is_a_set(&passed, draft.returns, &right.file.code),
    };
    Ok(())
}

/// When to give up on a call, if the slowest that is wanted takes this long.
fn patience(allowed: Duration) -> Duration {
    (8 * allowed).clamp(Duration::from_millis(100), FIRST_LIMIT)
}

/// Of the calls that gave an answer.
fn slowest(probes: &[Probe]) -> Duration {
    let answered = probes.iter().filter(|probe| probe.answer.is_some());
    answered.map(|probe| probe.time).max().unwrap_or_default()
}

fn spent(probes: &[Probe]) -> Duration {
    probes.iter().map(|probe| probe.time).sum()
}

/// Whether it fails for the size of these inputs: it runs out of time, or of room in its arrays.
fn has_outgrown(probes: &[Probe], smaller: &[Probe], is_checked: bool) -> bool {
    let failures = |probes: &[Probe]| probes.iter().filter(|probe| probe.answer.is_none()).count();
    let stalls = |probes: &[Probe]| probes.iter().any(|probe| probe.is_stall);
    stalls(probes) && !stalls(smaller)
        || is_checked && failures(smaller) == 0 && failures(probes) > 0
        || 4 * failures(smaller) < smaller.len() && 2 * failures(probes) > probes.len()
}

/// Whether an answer lists what was found, in an order that the solution took no care over. One
/// with an item for each place is no such list.
fn is_a_set(probes: &[Probe], returns: Type, code: &str) -> bool {
    let listed: Vec<_> = probes
        .iter()
        .filter_map(|probe| match &probe.answer {
            Some(Answer::Value(list)) if list.len() > 0 => {
                Some((probe.input.arguments(), list.len() as i64))
            }
            _ => None,
        })
        .collect();
    let Some((arguments, first)) = listed.first() else {
        return false;
    };
    let sizes: [fn(&Input) -> i64; 4] = [
        |_| 0,
        measure,
        |argument| argument.positions() as i64,
        |argument| argument.items().first().map_or(0, measure),
    ];
    let is_followed = |(index, size): (usize, fn(&Input) -> i64)| {
        let offset = first - size(arguments[index]);
        listed
            .iter()
            .all(|(arguments, length)| length - size(arguments[index]) == offset)
    };
    let mut choices = (0..arguments.len()).flat_map(|index| sizes.map(|size| (index, size)));
    let orders = pattern(
        r"(?i)sort|revers|\[::-1\]|unshift|addFirst|appendleft|push_front|heap|priority|TreeSet|BTree|\bset<",
    );
    !choices.any(is_followed)
        && (returns.depth() == 2 && !code.contains("[::-1]") || !orders.is_match(code))
}
