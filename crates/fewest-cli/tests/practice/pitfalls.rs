//! Each example under a lesson's Pitfalls is run on a solution that makes the mistake.
//! `pitfalls.txt` has the runs, and is held to the lessons' own words.

use std::env;

use fewest_exercises::text::pattern;
use fewest_judge::{Cancel, Exercise, Input, Judge, Language, Machine, Submission};

struct Run {
    exercise: Exercise,
    pitfall: &'static str,
    input: Input,
    right: &'static str,
    solution: &'static str,
    returned: &'static str,
}

fn runs() -> Vec<Run> {
    let (mut runs, mut heading) = (Vec::new(), ("", ""));
    let lines = include_str!("pitfalls.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [input, right, solution, returned] = Vec::from_iter(line.split(" | "))[..] else {
            heading = line.split_once(": ").unwrap();
            continue;
        };
        let exercise: Exercise = heading.0.parse().unwrap();
        runs.push(Run {
            input: exercise.read_one_input(input).unwrap(),
            exercise,
            pitfall: heading.1,
            right,
            solution,
            returned,
        });
    }
    runs
}

/// Each pitfall's heading and text.
fn pitfalls(exercise: &Exercise) -> impl Iterator<Item = (&str, &str)> {
    let (_, rest) = exercise.lesson().split_once("## Pitfalls").unwrap();
    let lines = rest.lines().take_while(|line| !line.starts_with("## "));
    lines.filter_map(|line| line.strip_prefix("- **")?.split_once("** "))
}

fn found<'a>(expression: &str, text: &'a str) -> Vec<&'a str> {
    let expression = pattern(expression);
    let first = |groups: regex_lite::Captures<'a>| groups.get(1).unwrap().as_str();
    expression.captures_iter(text).map(first).collect()
}

fn is_allowed(
    route: &[usize],
    Run {
        exercise, input, ..
    }: &Run,
) -> bool {
    if let Some(graph) = exercise.move_graph(input) {
        let mut moves = route.windows(2);
        return route[0] == graph.start
            && moves.all(|ends| graph.moves[ends[0]].contains(&ends[1]));
    }
    assert_eq!(exercise.name, "way-home");
    let [a, b] = [1, 2].map(|index| input.argument(index).integer() as usize);
    let is_free = |&place: &usize| !input.argument(0).array().contains(&(place as i32));
    route.iter().all(is_free)
        && route
            .windows(2)
            .all(|at| at[1] == at[0] + a || at[1] + b == at[0])
        && route.windows(3).all(|at| at[2] + 2 * b != at[0])
}

#[test]
fn every_example_in_a_pitfall_has_a_run() {
    let (runs, mut matched) = (runs(), 0);
    for exercise in Exercise::built_in() {
        for (pitfall, text) in pitfalls(exercise) {
            let is_its = |run: &&Run| run.exercise == *exercise && run.pitfall == pitfall;
            let own = Vec::from_iter(runs.iter().filter(is_its));
            let holds = |what: &str, test: &dyn Fn(&Run) -> bool| {
                assert!(
                    own.iter().any(|run| test(run)),
                    "{exercise}, {pitfall} No run for {what}"
                );
            };
            matched += own.len();
            if !own.is_empty() || pattern(r#"`["\[]|`\d[\d,]+`|→"#).is_match(text) {
                holds("the mistake", &|run| run.returned != run.right);
            }
            for literal in found(r#"`(["\[][^`]*)`"#, text) {
                let typed = |run: &Run| run.input.typed().replace(' ', "");
                holds(literal, &|run| {
                    typed(run).contains(&literal.replace(' ', ""))
                });
            }
            for stated in found(
                r"(?:takes|needs|returns|answer is) (-?\d(?:,?\d)*|true|false)",
                text,
            ) {
                let answer = stated.replace(',', "");
                holds(stated, &|run| [run.right, run.returned].contains(&&*answer));
            }
            for route in found(r"(\d+(?: → \d+)+)", text) {
                let stops = Vec::from_iter(route.split(" → ").map(|it| it.parse().unwrap()));
                holds(route, &|run| is_allowed(&stops, run));
            }
        }
    }
    assert_eq!(matched, runs.len(), "a run is under no pitfall's heading");
}

#[test]
fn every_run_gives_what_is_listed() {
    let (judge, mut faults) = (Judge::new(Machine::new()), Vec::new());
    for run in runs() {
        let (file, edit) = run.solution.split_once(": ").unwrap_or((run.solution, ""));
        let language: Language = file.rsplit('.').next().unwrap().parse().unwrap();
        if !judge.is_available(language) && !env::var("CI").is_ok_and(|ci| ci == "true") {
            continue;
        }
        let mut source = run.exercise.file(file).unwrap().to_owned();
        if let Some((old, new)) = edit.split_once(" => ") {
            assert_eq!(source.matches(old).count(), 1, "{}", run.solution);
            source = source.replace(old, new);
        }
        let submission = Submission::new(&run.exercise, language, &source);
        let calls = judge
            .run(&submission, &[run.input], &Cancel::new())
            .unwrap()
            .calls;
        let right = calls[0].expected.to_string();
        let returned = calls[0]
            .actual
            .as_ref()
            .map_or("nothing".into(), ToString::to_string);
        if (&*right, &*returned) != (run.right, run.returned) {
            let (exercise, pitfall) = (run.exercise, run.pitfall);
            faults.push(format!(
                "{exercise}, {pitfall} {right} is right, and it returned {returned}"
            ));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
