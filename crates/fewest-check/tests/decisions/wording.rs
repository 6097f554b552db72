//! The sentences and choices that the terminal and the studio share.

use fewest_check::{Cancel, Report, Search, TraceCase, Verdict, protocol::Reply};
use fewest_exercises::{Input, text::grouped};

use crate::fake::{Call, Fake, returns};

fn check(behaviour: fn(&Call) -> Reply) -> Report {
    Fake::new("range-jumps", behaviour).check()
}

/// It fails in this way on every input of at least this length.
fn failing_from(length: usize, reply: fn() -> Reply) -> Report {
    let behaviour = move |call: &Call| match call.array.len() >= length {
        true => reply(),
        false => returns(call.right),
    };
    Fake::new("range-jumps", behaviour).check()
}

#[test]
fn each_verdict_has_a_title_a_line_and_a_score_if_the_count_went_on() {
    let accepted = check(|call| returns(call.right));
    let cases = grouped(accepted.cases);
    assert!(cases.contains(','));
    let none_right = format!("Right on 0 of {cases} cases");
    let fake = Fake::new("range-jumps", |call| returns(call.right));
    let refused = fake
        .judge()
        .check(&fake.submission("python", "oops"), &Cancel::new(), |_| {});
    let crash = || Reply::Raised("StopIteration\n    at solution.py:1, in on_error".into());
    let expected = [
        (
            accepted,
            "accepted",
            "the largest cases took ",
            Some(format!("All {cases} cases passed.")),
        ),
        (
            check(|_| returns(-7)),
            "wrong answer",
            "expected 0, returned -7, on [0]",
            Some(format!("{none_right}; every wrong answer is -7.")),
        ),
        (
            failing_from(1, || Reply::TimedOut),
            "too slow",
            "never ends on [",
            None,
        ),
        (
            failing_from(1, crash),
            "crashed",
            "line 1: StopIteration",
            Some(format!("{none_right}.")),
        ),
        (refused.unwrap(), "compile error", "line 1: error", None),
        (
            failing_from(1, || Reply::Memory),
            "out of memory",
            "Stopped at the limit of ",
            None,
        ),
    ];
    for ((report, title, line, score), name) in expected.into_iter().zip(Verdict::NAMES) {
        assert_eq!(
            (report.verdict.name(), &*Verdict::title(name)),
            (name, title)
        );
        assert!(report.one_line().starts_with(line), "{}", report.one_line());
        assert_eq!(report.score(), score, "{name}");
        let has_run = !["accepted", "compile-error"].contains(&name);
        assert_eq!(report.verdict.may_have_faulty_line(), has_run, "{name}");
    }
}

#[test]
fn a_timing_counts_what_the_input_is_made_of() {
    let mut report = failing_from(3000, || Reply::TimedOut);
    let Verdict::TooSlow { timings, .. } = report.verdict.clone() else {
        panic!("{report:?}")
    };
    let last = timings.last().unwrap();
    assert!(last.time().ends_with(" s, and stopped"));
    for (exercise, noun) in [
        ("chutes", "tiles"),
        ("binary-hops", "characters"),
        ("find-zero", "elements"),
    ] {
        report.exercise = exercise.parse().unwrap();
        assert_eq!(
            report.size_of(last),
            format!("{} {noun}", grouped(last.positions))
        );
    }
}

#[test]
fn a_trace_takes_the_failing_case_if_it_is_small_and_else_an_example() {
    for (length, origin) in [
        (9, "the failing case"),
        (401, "an example"),
        (usize::MAX, "an example"),
    ] {
        let report = failing_from(length, || returns(-7));
        let case = TraceCase::after(&report).unwrap();
        let example = report.exercise.example_to_trace().unwrap();
        assert_eq!((case.origin(), case.input == example), (origin, length > 9));
    }
}

#[test]
fn a_run_is_scored_and_passes_only_if_it_made_a_call() {
    let fake = Fake::new("range-jumps", |_| returns(1));
    let inputs = [vec![1, 0], vec![1, 1, 0]].map(Input::Array);
    let run = |inputs| {
        fake.judge()
            .run(&fake.submission("python", "mine"), inputs, &Cancel::new())
            .unwrap()
    };
    assert_eq!(run(&inputs).score("example"), "Right on 1 of 2 examples");
    assert_eq!(
        [0, 1, 2].map(|count| run(&inputs[..count]).passed()),
        [false, true, false]
    );
}

#[test]
fn only_a_built_in_exercise_is_said_to_be_proven() {
    let fake = Fake::new("range-jumps", |call| returns(call.right));
    let assurance = fake
        .judge()
        .assurance(&fake.exercise, &Cancel::new())
        .unwrap();
    let claims = assurance.claims(&fake.exercise);
    assert!(claims[1].contains("the answers agree with") && claims[2].starts_with("They catch"));

    let files = [
        (
            "exercise.toml",
            "version = 1\ntitle = 'Own'\npuzzle = { name = 'chutes' }",
        ),
        ("statement.md", "Return the fewest turns."),
    ];
    let files = files.map(|(name, text)| (name.to_owned(), text.into()));
    let own = fewest_exercises::Exercise::define("own", "own".into(), files.into()).unwrap();
    let claims = assurance.claims(&fake.judge().load(own, &Cancel::new()).unwrap());
    assert!(
        claims[1..]
            .iter()
            .all(|claim| claim.contains("`fewest exercise verify`"))
    );
}

#[test]
fn a_repair_is_worded_with_its_place() {
    let fake = Fake::new("can-finish", |call| {
        returns(call.right ^ i64::from(call.code.contains(">=")))
    });
    let submission = fake.submission("python", "def canJump(nums):\n    return nums[0] >= 1\n");
    let Ok(Search::Found(repair)) = fake.judge().locate(&submission, &Cancel::new()) else {
        panic!()
    };
    assert_eq!(repair.finding().to_string(), "The fault is at line 2.");
    let mut change = repair.changes()[0].clone();
    assert_eq!(change.place().to_string(), "line 2");
    change.removed.clear();
    assert_eq!(change.place().to_string(), "after line 2");
    change.line = 0;
    assert_eq!(change.place().to_string(), "at the top");
}
