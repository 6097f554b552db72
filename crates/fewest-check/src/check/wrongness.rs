//! The verdict on a wrong answer or a crash, with all that the other cases tell of it.

use fewest_exercises::{Answer, mistake::KEPT_STATE, suite::Case, text::counted};

use super::{
    conclusion::Conclusion,
    diagnosis, likeness, pair, pattern,
    setting::Setting,
    tally::Tally,
    witness::{Cause, Witness},
};
use crate::{
    Error, FailedCase, Stage, Verdict,
    program::{CrashKind, Outcome, Program},
};

/// For a solution that is wrong even in a fresh process.
const ALSO_UNSTEADY: &str = "Besides, some input is answered rightly in one call and not in \
    another, so the count of passes may mislead. Look for state that is kept between calls, in a \
    global, a static field, a default argument or a cache, or for a use of chance.";

const SEVERAL_ANSWERS: &str = "The expected answer is only one of those that may be right. The \
    exercise's checker looked at yours, and refused it.";

/// `passed` are the cases that came before the failure.
pub fn conclude(
    setting: &Setting,
    program: &mut Program,
    witness: Witness,
    passed: &[&Case],
    announce: &dyn Fn(Stage),
) -> Result<Conclusion, Error> {
    let Witness {
        input,
        expected,
        call,
        limit,
        cause,
    } = witness;
    let (case, minimal, was_unsteady, kept_state) = match cause {
        Cause::Input {
            case,
            is_minimal,
            is_unsteady,
        } => (Some(case), is_minimal, is_unsteady, None),
        Cause::KeptState(explanation) => (None, false, true, Some(explanation)),
    };
    let has_overflowed =
        matches!(&call.outcome, Outcome::Crashed(crash) if crash.kind == CrashKind::Overflow);
    let failed_case = case
        .as_ref()
        .and_then(|case| FailedCase::new(setting.suite, &case.input, &input, has_overflowed));
    let place = failed_case.as_ref().map(|failed| failed.place);

    announce(Stage::Testing);
    // The count goes on in the process that has confirmed the shrunk input. After a case out of
    // turn, no earlier pass would show what that has left there.
    if was_unsteady || passed.is_empty() && place != Some(0) {
        program.restart();
    }
    let mut tally = Tally::take(setting, program)?;
    let is_unsteady = was_unsteady || tally.fails_any_of(passed);
    if is_unsteady && !was_unsteady {
        tally = Tally::take(setting, program.restart())?;
    }

    let actual = call.outcome.answer().cloned().map(Answer::abridged);
    let pattern = (!is_unsteady)
        .then(|| {
            pattern::find(
                setting,
                program,
                (&input, &expected),
                actual.as_ref(),
                &tally,
            )
        })
        .transpose()?;
    let (mut notes, mut mistakes) = (Vec::new(), Vec::new());
    let verdict = match actual {
        Some(actual) => {
            if let Answer::Nothing(_) = actual {
                notes.push(format!("{actual} counts as false. A function gives it when it reaches its end without a `return`."));
            }
            if let Answer::Other(_) = actual {
                let wanted = setting.exercise.signature.returns.in_words();
                notes.push(format!(
                    "The answer has to be {wanted}, and {actual} is not."
                ));
            }
            if setting.oracle.has_checker() && !matches!(actual, Answer::Other(_)) {
                notes.push(SEVERAL_ANSWERS.to_owned());
            }
            let mut file = None;
            if let Some(case) = &case {
                announce(Stage::Diagnosing);
                let shown = (&input, expected.as_integer(), &actual);
                let single = diagnosis::mistake(setting, program, case, shown, &tally)?;
                let both = (!is_unsteady).then(|| pair::mistakes(setting, shown, single, &tally));
                mistakes = both.flatten().map_or(Vec::from_iter(single), Vec::from);
                if mistakes.is_empty() {
                    file = likeness::mistake(setting, &case.input, &tally)?;
                }
            }
            let solvers = mistakes.iter().map(|each| (each.name, each.explanation));
            let file = file.iter().map(|file| (&*file.name, &*file.explanation));
            let (names, explanations): (Vec<_>, Vec<_>) = file.chain(solvers).unzip();
            Verdict::WrongAnswer {
                mistake: (names.first().copied())
                    .or(kept_state.as_ref().map(|_| KEPT_STATE))
                    .map(str::to_owned),
                diagnosis: kept_state.or(diagnosis::in_words(&explanations)),
                shrunk_from: case
                    .as_ref()
                    .and_then(|case| case.input.size_before(&input)),
                input,
                expected,
                actual,
                minimal,
            }
        }
        None => {
            notes.extend(kept_state);
            program.failure(call.outcome, Some(&input), limit)?
        }
    };
    if tally.uncounted > 0 {
        let cases = counted(tally.uncounted, "case");
        notes.push(format!(
            "The count was cut short, at a limit or after many crashes, and leaves out the last {cases}."
        ));
    }
    notes.extend((is_unsteady && case.is_some()).then(|| ALSO_UNSTEADY.to_owned()));
    Ok(Conclusion {
        verdict,
        printed: call.printed,
        notes,
        // A solution that depends on chance has still failed once.
        passed: tally.passed().min(tally.runs.len() + tally.uncounted - 1),
        uncounted: tally.uncounted,
        pattern: pattern.flatten(),
        second_mistake: mistakes.get(1).map(|mistake| mistake.name),
        failed_case,
    })
}
