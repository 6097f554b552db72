//! Verdicts, shrinking and diagnosis.

use std::time::Duration;

use fewest_check::{
    Cancel, Error, Report, Stage, Verdict,
    protocol::{Reply, Spare},
};
use fewest_exercises::Input;
use fewest_languages::toolchain::Mode;

use crate::fake::{Call, Fake, returns, takes};

fn shown(report: &Report) -> (&'static str, String) {
    let input = report.verdict.input().map(Input::to_string);
    (report.verdict.name(), input.unwrap_or_default())
}

fn is_timed(fake: &Fake, array: &[i32]) -> bool {
    let suite = fake.exercise.suite(|| Err(())).unwrap();
    suite.timed.iter().any(|case| case.input.array() == array)
}

#[test]
fn a_right_solution_passes_every_case_in_one_process_and_progress_never_falls() {
    let fake = Fake::new("range-jumps", |call| returns(call.right));
    let (submission, mut steps) = (fake.submission("python", "mine"), Vec::new());
    let report = fake
        .judge()
        .check(&submission, &Cancel::new(), |step| steps.push(step))
        .unwrap();
    assert_eq!(
        (report.verdict.name(), report.passed),
        ("accepted", report.cases)
    );
    assert!(report.cases > 4000 && steps.is_sorted_by_key(|step| step.done));
    assert_eq!(
        (steps[0].stage, steps.last().unwrap().done),
        (Stage::Compiling, report.cases)
    );
    // The other is the model's.
    assert_eq!(fake.log.lock().unwrap().sessions, 2);
}

#[test]
fn a_wrong_answer_is_shrunk_and_the_cases_that_pass_are_counted() {
    let is_wrong = |array: &[i32]| array.len() > 20 && array.iter().any(|&reach| reach >= 7);
    let fake = Fake::new("range-jumps", move |call| {
        returns(call.right + i64::from(is_wrong(call.array)))
    });
    let report = fake.check();
    let Verdict::WrongAnswer {
        input,
        minimal: true,
        mistake: None,
        ..
    } = &report.verdict
    else {
        panic!("{report:?}")
    };
    assert_eq!((input.positions(), input.array().iter().sum()), (21, 7));
    let cases = fake.judge().cases(&fake.exercise, &Cancel::new()).unwrap();
    let passes = cases.iter().filter(|case| !is_wrong(case.input.array()));
    assert_eq!((report.passed, report.uncounted), (passes.count(), 0));
}

/// Starting a runtime is much of the wait.
#[test]
fn a_draft_that_fails_its_first_case_takes_two_processes() {
    let fake = Fake::new("range-jumps", |_| returns(0));
    assert_eq!(fake.check().verdict.name(), "wrong-answer");
    assert_eq!(fake.log.lock().unwrap().sessions, 2);
}

#[test]
fn a_mistake_is_named_only_if_every_answer_matches_it() {
    fn with_infinity(call: &Call) -> i64 {
        if call.right < 0 { 1 << 30 } else { call.right }
    }
    let report = Fake::new("range-jumps", |call| returns(with_infinity(call))).check();
    assert_eq!(report.mistakes, ["infinity-returned"]);
    assert_eq!(
        report.pattern.unwrap(),
        "every failure has no route, and every such case fails"
    );

    let and_more = |call: &Call| returns(with_infinity(call) + i64::from(call.array.len() == 33));
    assert_eq!(Fake::new("range-jumps", and_more).check().mistakes, [""; 0]);
}

#[test]
fn two_mistakes_that_are_made_together_are_both_named() {
    let fake = Fake::new("range-jumps", |call| {
        returns(if call.right < 0 {
            1 << 30
        } else {
            call.right + 1
        })
    });
    let mut mistakes = fake.check().mistakes;
    mistakes.sort_unstable();
    assert_eq!(mistakes, ["infinity-returned", "one-too-many"]);
}

#[test]
fn a_case_that_passes_alone_is_put_down_to_kept_state() {
    let report = Fake::new("range-jumps", |call| {
        returns(call.right + call.earlier as i64)
    })
    .check();
    assert_eq!(
        (report.mistakes, report.pattern),
        (vec!["state-between-calls".to_owned()], None)
    );
}

#[test]
fn a_crash_is_shrunk_and_placed_in_the_learners_own_file() {
    let fake = Fake::new("range-jumps", |call| match call.array {
        [_, _, _, _, _, _, ..] => Reply::Raised("IndexError\n    at solution.py:2".into()),
        _ => returns(call.right),
    });
    let submission = fake.submission("python", "one\ntwo").named("mine.py");
    let report = fake
        .judge()
        .check(&submission, &Cancel::new(), |_| {})
        .unwrap();
    assert_eq!(shown(&report), ("crashed", "[0,0,0,0,0,0]".into()));
    assert_eq!(report.verdict.line(), Some(2));
    assert!(report.verdict.summary().ends_with("at mine.py:2"));
}

#[test]
fn a_compile_error_is_a_verdict_only_if_right_code_compiles() {
    let mut fake = Fake::new("range-jumps", |call| returns(call.right));
    let submission = fake.submission("python", "fine\noops return");
    let report = fake
        .judge()
        .check(&submission, &Cancel::new(), |_| {})
        .unwrap();
    assert_eq!(
        (report.verdict.name(), report.verdict.line()),
        ("compile-error", Some(2))
    );

    fake.refused = "return";
    let broken = fake.judge().check(&submission, &Cancel::new(), |_| {});
    assert!(matches!(broken, Err(Error::BrokenToolchain { .. })));
}

#[test]
fn memory_that_only_earlier_calls_have_used_up_is_not_held_against_it() {
    let failing = |is_full: fn(&Call) -> bool| {
        let behaviour = move |call: &Call| {
            if is_full(call) {
                Reply::Memory
            } else {
                returns(call.right)
            }
        };
        Fake::new("range-jumps", behaviour).check().verdict.name()
    };
    assert_eq!(failing(|call| call.earlier == 1000), "accepted");
    assert_eq!(failing(|call| call.array.len() > 100), "out-of-memory");
}

#[test]
fn two_stalls_are_forgiven_and_a_third_is_not() {
    let stalling = |at: &'static [usize]| {
        let stalls = std::sync::Mutex::new(at.iter().peekable());
        let behaviour = move |call: &Call| match stalls.lock().unwrap().next_if_eq(&&call.earlier) {
            Some(_) => Reply::TimedOut,
            None => returns(call.right),
        };
        Fake::new("range-jumps", behaviour).check().verdict.name()
    };
    assert_eq!(stalling(&[500, 500]), "accepted");
    assert_eq!(stalling(&[500, 500, 500]), "too-slow");
}

#[test]
fn a_quadratic_solution_is_too_slow_and_its_growth_is_named() {
    let fake = Fake::new("value-jumps", |call| {
        takes(call.array.len().pow(2) as u64 / 100_000, call.right)
    });
    let Verdict::TooSlow {
        growth: Some(growth),
        ..
    } = fake.check().verdict
    else {
        panic!()
    };
    assert_eq!(growth, "4× for twice the input: quadratic");
}

#[test]
fn a_model_that_is_slow_here_and_now_raises_the_limit() {
    let mut fake = Fake::new("value-jumps", |call| {
        takes(if call.array.len() > 40_000 { 4000 } else { 0 }, call.right)
    });
    assert_eq!(fake.check().verdict.name(), "too-slow");
    fake.model_time = Duration::from_millis(500);
    assert_eq!(fake.check().verdict.name(), "accepted");
}

#[test]
fn only_a_timed_case_is_held_to_its_limit_with_the_optimiser_off() {
    let verdict = |slow_when_timed: bool| {
        let cases = Fake::new("value-jumps", |_| unreachable!());
        let mut fake = Fake::new("value-jumps", move |call| {
            let is_slow =
                call.array.len() > 40_000 && is_timed(&cases, call.array) == slow_when_timed;
            match call.mode {
                Mode::Unoptimised => Reply::TimedOut,
                _ => takes(if is_slow { 3500 } else { 0 }, call.right),
            }
        });
        fake.model_time = Duration::from_millis(500);
        fake.check_in("cpp").verdict.name()
    };
    assert_eq!([true, false].map(verdict), ["too-slow", "accepted"]);
}

#[test]
fn the_next_draft_is_shown_the_same_input_while_it_still_fails_there() {
    let first = Fake::new("range-jumps", |call| {
        returns(call.right + i64::from(call.array.len() > 20))
    })
    .check();
    let worse = Fake::new("range-jumps", |call| {
        returns(call.right + i64::from(call.array.len() > 20 || call.array.len() == 2))
    });
    let draft = worse
        .submission("python", "mine")
        .trying_first(first.failed_case.clone());
    let second = worse.judge().check(&draft, &Cancel::new(), |_| {}).unwrap();
    assert_eq!(shown(&second), shown(&first));
    assert_eq!(shown(&worse.check()).1, "[0,0]");
}

#[test]
fn a_learners_code_is_kept_from_a_teachers_folder_and_the_model_is_not() {
    let manifest = "version = 1\ntitle = 'T'\npuzzle = { name = 'range-jumps' }";
    let files = [
        ("exercise.toml", manifest),
        ("statement.md", "Return it."),
        ("model.py", "theirs"),
    ];
    let files = files
        .map(|(name, text)| (name.to_owned(), text.into()))
        .into();
    let mut fake = Fake::new("range-jumps", |call| returns(call.right));
    let definition =
        fewest_exercises::Exercise::define("hops", "class/hops".into(), files).unwrap();
    fake.exercise = fake.judge().load(definition, &Cancel::new()).unwrap();
    assert_eq!(fake.check().verdict.name(), "accepted");

    let orders = &fake.log.lock().unwrap().orders;
    let withheld = |code| {
        orders
            .iter()
            .find(|order| order.code == code)
            .unwrap()
            .withheld
            .clone()
    };
    assert_eq!(
        ["mine", "theirs"].map(withheld),
        [Some("class/hops".into()), None]
    );
}

#[test]
fn the_examples_choose_what_a_spare_parameter_gets_unless_it_is_named_as_a_length() {
    let verdict = |header: &str, wanted: fn(usize) -> i32| {
        let mut fake = Fake::new("range-jumps", move |call| {
            returns(call.right + i64::from(call.spare != Some(wanted(call.array.len()))))
        });
        fake.spare = Some(Spare::Optional);
        let submission = fake.submission("javascript", header);
        fake.judge()
            .check(&submission, &Cancel::new(), |_| {})
            .unwrap()
            .verdict
            .name()
    };
    let fillings: [fn(usize) -> i32; 4] = [|n| n as i32, |n| n as i32 - 1, |_| 0, |_| i32::MIN];
    assert_eq!(
        fillings.map(|wanted| verdict("function minJumps(a, x)", wanted)),
        ["accepted"; 4]
    );
    for header in [
        "function minJumps(a, n)",
        "minJumps = function (a, arrSize)",
    ] {
        let verdicts = fillings.map(|wanted| verdict(header, wanted));
        assert_eq!(
            verdicts,
            ["accepted", "wrong-answer", "wrong-answer", "wrong-answer"]
        );
    }
}

#[test]
fn an_endless_loop_is_called_so_with_its_input_and_a_slow_method_is_not() {
    let report = |hangs: fn(&[i32]) -> bool| {
        let behaviour = move |call: &Call| {
            if hangs(call.array) {
                Reply::TimedOut
            } else {
                returns(call.right)
            }
        };
        Fake::new("range-jumps", behaviour).check()
    };
    let tiny = report(|array| array == [1, 0]);
    assert_eq!(tiny.verdict.heading(), "never ends");
    assert_eq!(tiny.one_line(), "never ends on [1,0]");
    assert_eq!(
        report(|array| array.len() == 37).verdict.heading(),
        "never ends"
    );
    assert_eq!(
        report(|array| array.len() >= 37).verdict.heading(),
        "too slow"
    );
}
