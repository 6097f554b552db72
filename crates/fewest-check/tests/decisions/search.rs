//! The search for the faulty line. The stand-in tells an edit's effect from its text.

use std::{collections::HashSet, time::Duration};

use fewest_check::{Cancel, NextStep, Search, protocol::Reply};
use fewest_languages::toolchain::Mode;

use crate::fake::{Call, Fake, returns, takes};

const SOURCE: &str = "def canJump(nums):
    far = 0
    for i, reach in enumerate(nums):
        if i >= far:
            return False
        far = max(far, i - reach)
    return True
";

fn mends_the_test(call: &Call) -> bool {
    call.code.contains("if i > far:")
}

fn mends_the_sum(call: &Call) -> bool {
    call.code.contains("(far, i + reach)")
}

fn right_if(is_right: bool, call: &Call) -> Reply {
    returns(if is_right { call.right } else { 1 - call.right })
}

fn search(fake: &Fake, source: &str) -> Search {
    let submission = fake.submission("python", source);
    fake.judge().locate(&submission, &Cancel::new()).unwrap()
}

fn lines(behaviour: fn(&Call) -> Reply) -> Option<Vec<usize>> {
    let search = search(&Fake::new("can-finish", behaviour), SOURCE);
    search.repair().map(|repair| repair.lines.clone())
}

#[test]
fn the_edit_that_passes_every_case_is_found() {
    assert_eq!(
        lines(|call| right_if(mends_the_test(call), call)),
        Some(vec![4])
    );
}

#[test]
fn two_bugs_are_found_by_way_of_the_edit_that_mends_some_cases() {
    let behaviour = |call: &Call| {
        let is_spared = mends_the_sum(call) || call.array.len().is_multiple_of(2);
        right_if(mends_the_test(call) && is_spared, call)
    };
    assert_eq!(lines(behaviour), Some(vec![4, 6]));
}

/// The search as a front end starts it, from the case that the verdict shows.
fn search_after_a_check(fake: &Fake) -> Search {
    let (submission, cancel) = (fake.submission("python", SOURCE), Cancel::new());
    let report = fake.judge().check(&submission, &cancel, |_| {}).unwrap();
    let submission = submission.trying_first(report.failed_case);
    fake.judge().locate(&submission, &cancel).unwrap()
}

#[test]
fn an_edit_that_mends_the_case_shown_is_a_step_unless_it_breaks_another() {
    let is_right = |call: &Call| match call.array.len() {
        ..=6 => mends_the_test(call),
        length => length != 9,
    };
    let search = search_after_a_check(&Fake::new("can-finish", move |call| {
        right_if(is_right(call), call)
    }));
    assert_eq!(search.repair(), None);
    assert_eq!(search.step().unwrap().lines, [4]);
    assert!(search.clue().unwrap().message.contains("More remains"));
    assert_eq!(search.next_step(), Some(NextStep::Mend));

    let harmful = Fake::new("can-finish", move |call| {
        let is_broken = mends_the_test(call) && call.array.len() > 5000;
        right_if(is_right(call) && !is_broken, call)
    });
    let search = search_after_a_check(&harmful);
    assert_eq!((search.step(), search.next_step()), (None, None));
    assert!(!search.reason().unwrap().contains("method"));
}

#[test]
fn an_edit_that_fails_only_a_large_case_is_not_shown() {
    assert_eq!(
        lines(|call| right_if(mends_the_test(call) && call.array.len() < 5000, call)),
        None
    );
}

#[test]
fn an_edit_that_passes_every_case_by_luck_gives_way_to_one_that_is_right() {
    let known = Fake::new("can-finish", |call| returns(call.right));
    let cases = known
        .judge()
        .cases(&known.exercise, &Cancel::new())
        .unwrap();
    let arrays: HashSet<_> = cases
        .iter()
        .map(|case| case.input.array().to_vec())
        .collect();
    let fake = Fake::new("can-finish", move |call| {
        let is_lucky = mends_the_test(call) && arrays.contains(call.array);
        right_if(is_lucky || mends_the_sum(call), call)
    });
    assert_eq!(search(&fake, SOURCE).repair().unwrap().lines, [6]);
}

#[test]
fn an_edit_that_runs_out_of_fuel_does_not_end_the_search() {
    let behaviour = |call: &Call| match mends_the_sum(call) {
        true => returns(call.right),
        false => Reply::Starved,
    };
    assert_eq!(lines(behaviour), Some(vec![6]));
}

#[test]
fn repairs_that_are_all_too_slow_are_put_down_to_the_method() {
    let fake = Fake::new("can-finish", |call| match (call.mode, call.array.len()) {
        (Mode::Search, _) | (_, ..=400) => returns(call.right),
        _ => Reply::TimedOut,
    });
    let submission = fake.submission("python", SOURCE);
    let search = fake
        .judge()
        .locate_within(&submission, Duration::from_secs(600), &Cancel::new());
    assert!(
        search
            .unwrap()
            .reason()
            .unwrap()
            .contains("right answers are too slow")
    );
}

#[test]
fn a_search_ends_by_its_hosts_clock() {
    let fake = Fake::new("can-finish", |call| takes(100, 1 - call.right));
    assert!(
        search(&fake, SOURCE)
            .reason()
            .unwrap()
            .contains("Time ran out")
    );
    assert!(fake.log.lock().unwrap().clock <= Duration::from_secs(10));
}

#[test]
fn a_file_is_skipped_for_its_names_and_cut_off_from_its_neighbours_only_where_it_is_not_confined() {
    let mut fake = Fake::new("can-finish", |call| right_if(mends_the_test(call), call));
    let logging = format!("{SOURCE}log = open('log', 'w')\n");
    let sees_neighbours = |fake: &Fake| {
        let submission = fake.submission("python", SOURCE).beside("class".as_ref());
        fake.judge().locate(&submission, &Cancel::new()).unwrap();
        fake.log
            .lock()
            .unwrap()
            .orders
            .last()
            .unwrap()
            .beside
            .is_some()
    };
    assert_eq!(search(&fake, &logging).repair().unwrap().lines, [4]);
    assert!(sees_neighbours(&fake));

    fake.confines = false;
    assert!(search(&fake, &logging).reason().unwrap().contains("`open`"));
    assert!(!sees_neighbours(&fake));
}
