//! Running, progress and cancelling. These use Rust, whose compiler is there wherever cargo is.

use std::{thread, time::Duration};

use fewest_judge::{
    Answer, Cancel, Confinement, Error, Exercise, Input, Judge, Machine, Stage, Submission, Verdict,
};

fn judge() -> Judge {
    Judge::new(Machine::new())
}

fn in_rust(exercise: &str, source: &str) -> Submission {
    Submission::new(&exercise.parse().unwrap(), "rust".parse().unwrap(), source)
}

#[test]
fn a_run_keeps_each_calls_answer_prints_and_crash_apart() {
    let source = "fn min_jumps(arr: Vec<i32>) -> i32 {\r\n print!(\"{}\", arr.len());\r\n arr[1] }";
    let inputs = [vec![1, 1], vec![0], vec![1, 5, 1]].map(Input::Array);
    let run = judge()
        .run(
            &in_rust("range-jumps", source).named("my.rs"),
            &inputs,
            &Cancel::new(),
        )
        .unwrap();

    let seen: Vec<_> = run
        .calls
        .iter()
        .map(|c| (c.expected.as_integer(), c.passed, &*c.printed))
        .collect();
    assert_eq!(seen, [(1, true, "2"), (0, false, "1"), (2, false, "3")]);
    assert_eq!(run.calls[2].actual, Some(Answer::Integer(5)));
    let Some(Verdict::Crashed { message, line, .. }) = &run.calls[1].failure else {
        panic!()
    };
    assert!(message.contains("my.rs:3") && *line == Some(3), "{message}");
}

#[test]
fn jump_is_only_given_inputs_with_a_route() {
    let submission = in_rust("range-jumps", "fn jump(_: Vec<i32>) -> i32 { 0 }");
    let exercise: Exercise = "range-jumps".parse().unwrap();
    let inputs: Vec<_> = exercise
        .examples()
        .iter()
        .map(|example| example.input.clone())
        .collect();
    let calls = judge()
        .run(&submission, &inputs, &Cancel::new())
        .unwrap()
        .calls;
    assert_eq!(
        calls
            .iter()
            .map(|call| call.expected.as_integer())
            .collect::<Vec<_>>(),
        [2, 0]
    );
}

#[test]
fn progress_rises_to_the_number_of_cases() {
    let source = "fn min_jumps(a: &[i32]) -> i32 { \
        if a.len() == 1 { 0 } else if a[0] == a[a.len() - 1] { 1 } else { -1 } }";
    let mut steps = Vec::new();
    let report = judge()
        .check(&in_rust("equal-jumps", source), &Cancel::new(), |p| {
            steps.push(p)
        })
        .unwrap();

    assert_eq!(report.verdict.name(), "accepted");
    let cases = judge()
        .cases(&report.exercise, &Cancel::new())
        .unwrap()
        .len();
    assert_eq!(cases, report.cases);
    assert_eq!(
        (steps[0].stage, steps.last().unwrap().done),
        (Stage::Compiling, cases)
    );
    assert_eq!(steps[1].stage, Stage::Loading);
    assert!(steps.is_sorted_by_key(|step| step.done) && (20..300).contains(&steps.len()));
}

#[test]
fn cancelling_stops_a_call_that_is_under_way() {
    let cancel = Cancel::new();
    // It says when it has been called, and then waits.
    let folder = tempfile::tempdir().unwrap();
    let called = folder.path().join("called");
    let source = format!(
        "fn min_jumps(_: &[i32]) -> i32 {{ std::fs::write({called:?}, []).unwrap(); loop {{ std::thread::park(); }} }}"
    );
    let unconfined = Judge::new(Machine::with(Confinement::Off));
    let outcome = thread::scope(|scope| {
        let check =
            scope.spawn(|| unconfined.check(&in_rust("range-jumps", &source), &cancel, |_| {}));
        while !called.exists() && !check.is_finished() {
            thread::sleep(Duration::from_millis(5));
        }
        cancel.cancel();
        check.join().unwrap()
    });
    assert!(matches!(outcome, Err(Error::Cancelled)), "{outcome:?}");
}

#[test]
fn what_is_past_a_limit_is_refused_before_anything_runs() {
    let huge = judge().check(
        &in_rust("chutes", &" ".repeat(1 << 21)),
        &Cancel::new(),
        |_| panic!(),
    );
    assert!(matches!(huge, Err(Error::SourceTooLarge)));
    let run = judge().run(
        &in_rust("range-jumps", ""),
        &[Input::Array(vec![-1])],
        &Cancel::new(),
    );
    assert!(matches!(
        run,
        Err(Error::Exercise(fewest_judge::ExerciseError::OutsideLimits(
            _
        )))
    ));
}

#[test]
fn a_draft_that_does_not_compile_hands_on_the_failed_case() {
    let check = |body: &str, first_case| {
        let source = format!("fn min_jumps(a: &[i32]) -> i32 {{ {body} }}");
        let submission = in_rust("equal-jumps", &source).trying_first(first_case);
        judge().check(&submission, &Cancel::new(), |_| {}).unwrap()
    };
    let wrong_when_long = "if a.len() > 20 { 7 } else if a.len() == 1 { 0 } \
        else if a[0] == a[a.len() - 1] { 1 } else { -1 }";
    let first = check(wrong_when_long, None);
    let broken = check("let", first.failed_case);
    assert_eq!(broken.verdict.name(), "compile-error");
    let last = check("if a.len() > 20 { 7 } else { a[99] }", broken.failed_case);
    assert_eq!(last.verdict.name(), "wrong-answer");
    assert_eq!(last.verdict.input(), first.verdict.input());
}

#[test]
#[ignore = "part of scripts/test-full"]
fn every_built_in_exercise_agrees_with_its_brute_force() {
    for exercise in Exercise::built_in() {
        let mut cases = judge().cases(exercise, &Cancel::new()).unwrap();
        cases.retain(|case| case.input.positions() <= exercise.brute_force.up_to);
        let inputs: Vec<_> = cases.iter().map(|case| case.input.clone()).collect();
        let brute = Submission::new(
            exercise,
            "python".parse().unwrap(),
            exercise.file("brute.py").unwrap(),
        );
        let calls = judge().run(&brute, &inputs, &Cancel::new()).unwrap().calls;
        assert_eq!(calls.len(), inputs.len(), "{exercise}");
        let wrong = calls.iter().find(|call| !call.passed);
        assert!(wrong.is_none(), "{exercise}: {wrong:?}");
    }
}
