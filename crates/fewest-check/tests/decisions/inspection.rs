//! What a checked build adds to the trial.

use fewest_check::{Cancel, Report, protocol::Reply};
use fewest_exercises::Input;
use fewest_languages::toolchain::Mode;

use crate::fake::{Call, Fake, returns};

fn check(behaviour: impl Fn(&Call) -> Reply + Send + Sync + 'static) -> Report {
    Fake::new("range-jumps", behaviour).check_in("cpp")
}

fn bad_index() -> Reply {
    Reply::Crash("a bad index\n    at solution.cpp:1".to_owned())
}

fn shown(report: &Report) -> (&'static str, Option<usize>, Option<usize>) {
    let verdict = &report.verdict;
    let positions = verdict.input().map(Input::positions);
    (verdict.name(), verdict.line(), positions)
}

#[test]
fn a_fault_that_only_the_checked_build_sees_is_a_crash_on_a_shrunk_input() {
    for least in [20, 500] {
        let report = check(move |call| match call.mode {
            Mode::Checked if call.array.len() >= least => bad_index(),
            _ => returns(call.right),
        });
        assert_eq!(shown(&report), ("crashed", Some(1), Some(least)));
    }
}

#[test]
fn a_checked_build_decides_nothing_on_time_memory_or_fuel() {
    for stop in [Reply::TimedOut, Reply::Memory, Reply::Starved] {
        let report = check(move |call| match call.mode {
            Mode::Checked => stop.clone(),
            _ => returns(call.right),
        });
        assert_eq!(report.verdict.name(), "accepted");
    }
}

#[test]
fn a_wrong_answer_beyond_the_fuel_is_still_traced_to_its_fault() {
    let report = check(|call| match (call.mode, call.array.len() >= 20) {
        (Mode::Checked, _) if call.fuel.is_some() => Reply::Starved,
        (Mode::Checked, true) => bad_index(),
        (_, is_faulty) => returns(call.right + i64::from(is_faulty)),
    });
    assert_eq!(shown(&report), ("crashed", Some(1), Some(20)));
}

#[test]
fn memory_that_an_earlier_call_spoilt_is_not_taken_for_kept_state() {
    let report = check(|call| match call.mode {
        Mode::Checked if call.fuel.is_some_and(|fuel| fuel < i32::MAX) => Reply::Starved,
        Mode::Checked if call.array.len() == 3 => bad_index(),
        Mode::Checked => returns(call.right),
        _ => returns(call.right + i64::from(call.earlier > 2000)),
    });
    assert_eq!(shown(&report), ("crashed", Some(1), Some(3)));
}

#[test]
fn a_run_shows_the_checked_builds_crash() {
    let fake = Fake::new("range-jumps", |call| match call.mode {
        Mode::Checked => bad_index(),
        _ => returns(call.right),
    });
    let (submission, inputs) = (fake.submission("c", "mine"), [Input::Array(vec![0])]);
    let run = fake.judge().run(&submission, &inputs, &Cancel::new());
    let failure = run.unwrap().calls.remove(0).failure.unwrap();
    assert_eq!(failure.name(), "crashed");
}

#[test]
fn only_a_check_without_its_checked_build_says_what_went_unchecked() {
    let mut fake = Fake::new("range-jumps", |call| returns(call.right));
    let says_so = |fake: &Fake, language| {
        let notes = fake.check_in(language).notes;
        notes.iter().any(|note| note.contains("went unchecked"))
    };
    assert!(!says_so(&fake, "cpp"));
    fake.has_sanitizer = false;
    assert!(says_so(&fake, "cpp") && says_so(&fake, "c") && !says_so(&fake, "python"));
}
