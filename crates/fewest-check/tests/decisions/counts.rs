//! The number of cases passed does not depend on the machine.

use fewest_check::protocol::Reply;

use crate::fake::{Call, Fake, returns, takes};

/// The verdict and the count, which have to be the same however many times slower the machine is.
fn on_any_machine(
    exercise: &str,
    behaviour: fn(&Call, u64) -> Reply,
) -> (&'static str, usize, usize) {
    let [fast, usual, slow] = [1, 3, 9].map(|slowness| {
        let report = Fake::new(exercise, move |call| behaviour(call, slowness)).check();
        (report.verdict.name(), report.passed, report.uncounted)
    });
    assert_eq!([fast, slow], [usual; 2]);
    usual
}

fn doubling(call: &Call, slowness: u64) -> u64 {
    (slowness << call.array.len().min(50)) >> 20
}

#[test]
fn a_wrong_solution_whose_time_doubles_is_counted_on_the_sizes_that_it_finishes() {
    let (verdict, passed, uncounted) = on_any_machine("range-jumps", |call, slowness| {
        takes(doubling(call, slowness), call.right.max(0))
    });
    assert!(verdict == "wrong-answer" && passed > 1000 && uncounted > 1000);
}

#[test]
fn so_is_a_right_one() {
    let (verdict, passed, _) = on_any_machine("range-jumps", |call, slowness| {
        takes(doubling(call, slowness), call.right)
    });
    assert!(verdict == "too-slow" && passed > 1000);
}

#[test]
fn a_quadratic_solution_is_counted_on_the_small_cases() {
    let (verdict, passed, _) = on_any_machine("value-jumps", |call, slowness| {
        takes(
            slowness * call.array.len().pow(2) as u64 / 20_000,
            call.right,
        )
    });
    assert!(verdict == "too-slow" && passed > 7000);
}

#[test]
fn crashes_cut_the_count_short_by_their_number_and_kind() {
    let failures = |crash: fn(String) -> Reply| {
        let behaviour = move |call: &Call| match call.array.len() % 2 {
            0 => crash(String::new()),
            _ => returns(call.right),
        };
        let report = Fake::new("range-jumps", behaviour).check();
        report.cases - report.uncounted - report.passed
    };
    assert_eq!(
        [failures(Reply::Overflowed), failures(Reply::Crash)],
        [5, 50]
    );
    assert!(failures(Reply::Raised) > 1000);
}
