//! A score is fair, and does not depend on the machine.

use fewest_check::{Cancel, Graded, Part, Weights, protocol::Reply};
use fewest_languages::toolchain::Mode;

use crate::fake::{Call, Fake, returns, takes};

const EXERCISES: [&str; 3] = ["can-finish", "range-jumps", "value-jumps"];

fn graded(fake: &Fake, language: &str, source: &str) -> Graded {
    let submission = fake.submission(language, source);
    fake.judge().grade(&submission, &Cancel::new()).unwrap()
}

fn score(exercise: &str, behaviour: impl Fn(&Call) -> Reply + Send + Sync + 'static) -> f64 {
    let graded = graded(&Fake::new(exercise, behaviour), "python", "mine");
    Weights::default().score(&graded.groups)
}

#[test]
fn only_an_accepted_solution_gets_everything_and_every_case_has_one_group() {
    let fake = Fake::new("range-jumps", |call| returns(call.right));
    let Graded { report, groups, .. } = graded(&fake, "python", "mine");
    assert_eq!(Weights::default().score(&groups), 1.0);
    let cases = groups.iter().map(|group| group.cases);
    assert_eq!(cases.sum::<usize>(), report.cases);
    assert_eq!(groups.len(), 9, "{groups:?}");
    let broken = graded(&fake, "python", "oops").groups;
    assert_eq!((Weights::default().score(&broken), broken.len()), (0.0, 9));

    let late_in_its_process = |call: &Call| returns(call.right + i64::from(call.earlier == 3000));
    assert!((0.6..1.0).contains(&score("range-jumps", late_in_its_process)));
}

#[test]
fn a_constant_or_a_guess_earns_little() {
    for exercise in EXERCISES {
        for constant in [-1, 0, 1, 2] {
            assert_eq!(score(exercise, move |_| returns(constant)), 0.0);
        }
        let guess = score(exercise, |call| returns(call.array.len() as i64 % 2));
        assert!(guess < 0.2, "{exercise}: {guess}");
    }
}

#[test]
fn one_corner_costs_little_however_it_fails() {
    let failures: [fn(i64) -> Reply; 4] = [
        |right| returns(i64::from(right == 0)),
        |_| Reply::TimedOut,
        |_| Reply::Crash(String::new()),
        |_| Reply::Raised(String::new()),
    ];
    let corners: [fn(&[i32]) -> bool; 3] = [
        |array| array.len() == 1,
        |array| array == [0],
        |array| array.len() == 37,
    ];
    for (exercise, corner) in EXERCISES.into_iter().zip(corners) {
        for failure in failures {
            let score = score(exercise, move |call| match corner(call.array) {
                true => failure(call.right),
                false => returns(call.right),
            });
            assert!((0.6..1.0).contains(&score), "{exercise}: {score}");
        }
    }
    let hangs_without_a_route = |call: &Call| match call.right {
        -1 => Reply::TimedOut,
        right => returns(right),
    };
    let score = score("range-jumps", hangs_without_a_route);
    assert!((0.6..0.9).contains(&score), "{score}");
}

#[test]
fn a_slow_solution_lies_between_on_any_machine() {
    let quadratic: fn(usize) -> u64 = |size| size.pow(2) as u64 / 20_000;
    let doubling: fn(usize) -> u64 = |size| (1 << size.min(50)) >> 20;
    for (time, range) in [(quadratic, 0.55..=0.55), (doubling, 0.3..=0.55)] {
        let [fast, slow] = [1, 9].map(|slowness| {
            score("value-jumps", move |call| {
                takes(slowness * time(call.array.len()), call.right)
            })
        });
        assert!(fast == slow && range.contains(&fast), "{fast} and {slow}");
    }
}

#[test]
fn a_fault_that_only_the_checked_build_sees_is_counted_there() {
    let fake = Fake::new("range-jumps", |call| match (call.mode, call.array.len()) {
        (Mode::Checked, 1) => Reply::Crash("past the end".to_owned()),
        (Mode::Checked, 1000..) => Reply::TimedOut,
        _ => returns(call.right),
    });
    for group in graded(&fake, "cpp", "mine").groups {
        let is_whole = group.passed == group.cases;
        match group.part {
            Part::Edges => assert!(!is_whole),
            Part::Answers | Part::Speed => assert!(is_whole, "{group:?}"),
            Part::Examples => {}
        }
    }
}

#[test]
fn weights_move_the_score() {
    let fake = Fake::new("value-jumps", |call| {
        takes(call.array.len() as u64 / 1000 * 1000, call.right)
    });
    let groups = graded(&fake, "python", "mine").groups;
    let score = |weights: &str| weights.parse::<Weights>().unwrap().score(&groups);
    assert_eq!([score("speed=0"), score("speed=55")], [1.0, 0.5]);
}
