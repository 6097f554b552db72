//! Holds the rule to the timings in `recorded.tsv`, which are those of the slowest right solutions
//! and the quickest refused ones. Nothing here depends on the speed of the machine that runs it.

use std::{fs, path::Path, time::Duration};

use fewest_judge::{
    Cancel, Case, Exercise, Judge, Language, Machine,
    host::{Build, Host, Session},
    pace::{Pace, Ruling},
    protocol::{Reply, Request},
};
use fewest_languages::{
    dialect::spellings,
    toolchain::{Mode, Order},
};

const MARGIN: f64 = 3.0;

/// While recording, a call is stopped at this many times its limit.
const PATIENCE: u32 = 11;

/// `scripts/test-steadiness` runs the solutions that come within this factor of their limit.
const NEAR: f64 = 10.0;

/// A solution's times on the timed case that comes nearest to its limit, or passes it furthest.
struct Row {
    file: &'static str,
    exercise: Exercise,
    language: Language,
    is_right: bool,
    shape: &'static str,
    time: Duration,
    unoptimised: Option<Duration>,
}

fn rows() -> impl Iterator<Item = Row> {
    let row = |line: &'static str| {
        let [file, exercise, verdict, shape, time, unoptimised, ..] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let milliseconds = |text: &str| text.parse().ok().map(Duration::from_millis);
        Row {
            file,
            exercise: exercise.parse().unwrap(),
            language: file.rsplit('.').next().unwrap().parse().unwrap(),
            is_right: verdict == "accepted",
            shape,
            time: milliseconds(time).unwrap(),
            unoptimised: milliseconds(unoptimised),
        }
    };
    include_str!("recorded.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(row)
}

#[test]
fn every_verdict_holds_on_a_machine_three_times_as_slow_or_as_fast() {
    assert!(rows().count() > 20);
    for row in rows() {
        let mut shapes = row.exercise.code.raced();
        let shape = shapes
            .find(|shape| shape.name == row.shape)
            .expect(row.shape);
        let pace = Pace::new(&row.exercise, row.language, Some(shape), Duration::ZERO);
        for factor in [1.0 / MARGIN, 1.0, MARGIN] {
            let ruling = pace.rule(
                row.time.mul_f64(factor),
                row.unoptimised.map(|it| it.mul_f64(factor)),
            );
            let wanted = if row.is_right {
                Ruling::Within
            } else {
                Ruling::Over
            };
            assert_eq!(ruling, wanted, "{} at {factor}×", row.file);
        }
    }
}

#[test]
fn a_slow_model_raises_the_limit_and_only_a_doubtful_call_is_timed_again() {
    let pace = |language: &str, model| {
        let exercise: Exercise = "value-jumps".parse().unwrap();
        Pace::new(
            &exercise,
            language.parse().unwrap(),
            None,
            Duration::from_millis(model),
        )
    };
    let rule = |pace: Pace, time| pace.rule(Duration::from_millis(time), None);
    assert_eq!(rule(pace("cpp", 5), 100), Ruling::Within);
    assert_eq!(rule(pace("cpp", 5), 1000), Ruling::TimeUnoptimised);
    assert_eq!(rule(pace("python", 50), 1000), Ruling::Within);
    assert_eq!(rule(pace("python", 50), 4000), Ruling::Over);
    assert_eq!(rule(pace("python", 500), 4000), Ruling::Within);
}

#[test]
#[ignore = "prints new rows for recorded.tsv, or those that FEWEST_FILES picks, and needs an idle machine"]
fn record_timings() {
    let part_of_name = std::env::var("FEWEST_FILES").unwrap_or_default();
    for Row {
        file,
        exercise,
        language,
        is_right,
        ..
    } in rows().filter(|row| row.file.contains(&part_of_name))
    {
        let source = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
        let start = |mode| start(&exercise, language, &source, mode);
        let limit = |case: &Case| Pace::new(&exercise, language, case.shape, Duration::ZERO).limit;
        let time_of = |harness: &mut Harness, case: &Case| {
            let length = harness.takes_length.then(|| case.input.positions() as i32);
            harness.session.send(Request::Call(&case.input, length));
            match harness.session.receive(limit(case) * PATIENCE).unwrap() {
                Reply::Returned(time, _) => time,
                Reply::TimedOut => limit(case) * PATIENCE,
                other => panic!("{file}: {other:?}"),
            }
        };
        let mut harness = start(Mode::Optimised);
        let mut worst = (0.0, None);
        Judge::new(Machine::new())
            .cases(&exercise, &Cancel::new())
            .unwrap();
        for case in &exercise.suite(|| Err(())).unwrap().timed {
            if worst.0 < MARGIN && !(harness.reachable_only && case.answer.is_no_route()) {
                let time = time_of(&mut harness, case);
                let share = time.div_duration_f64(limit(case));
                if share > worst.0 {
                    worst = (share, Some((case, time)));
                }
            }
        }
        let (case, time) = worst.1.unwrap();
        let is_timed_again =
            exercise.unoptimised && language.toolchain().optimises && worst.0 < MARGIN;
        let again = is_timed_again.then(|| time_of(&mut start(Mode::Unoptimised), case));
        let share = again
            .unwrap_or(time)
            .max(time)
            .div_duration_f64(limit(case));
        let distance = if (1.0 / NEAR..=NEAR).contains(&share) {
            "near"
        } else {
            "far"
        };
        let (verdict, shape) = (
            if is_right { "accepted" } else { "too-slow" },
            case.shape.unwrap().name,
        );
        let again = again.map_or("-".to_owned(), |it| it.as_millis().to_string());
        println!(
            "{file}\t{exercise}\t{verdict}\t{shape}\t{}\t{again}\t{distance}",
            time.as_millis()
        );
    }
}

struct Harness {
    session: Box<dyn Session>,
    _build: Box<dyn Build>,
    reachable_only: bool,
    takes_length: bool,
}

fn start(exercise: &Exercise, language: Language, code: &str, mode: Mode) -> Harness {
    let names = |entry| {
        spellings(entry, language.dialect().cases)
            .into_iter()
            .map(move |name| (name, entry))
    };
    let entries = exercise.entries.iter().flat_map(names);
    let first =
        entries.min_by_key(|(name, _)| code.find(&format!(" {name}")).unwrap_or(usize::MAX));
    let (name, entry) = first.unwrap();
    let order = Order {
        mode,
        code: code.to_owned(),
        source_file: language.source_file(),
        entries: vec![name.clone()],
        signature: exercise.signature.clone(),
        beside: None,
        withheld: None,
    };
    let build = Machine::new()
        .build(language, order, &Cancel::new())
        .unwrap()
        .unwrap();
    let mut session = build.start(&name).unwrap();
    session.send(Request::Load);
    let spare = loop {
        match session.receive(Duration::from_secs(10)).unwrap() {
            Reply::Excused(_) => {}
            Reply::Ready(spare) => break spare,
            other => panic!("{other:?}"),
        }
    };
    Harness {
        session,
        _build: build,
        reachable_only: entry.reachable_only,
        takes_length: spare.is_some(),
    }
}
