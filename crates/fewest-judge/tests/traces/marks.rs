//! What the comments of a file in `marked/` ask of its trace.
//!
//! | Mark | Meaning |
//! |---|---|
//! | `input: TEXT` | What it is called with |
//! | `lines: 3 4 5` | The line of every step |
//! | `calls: f/0 g/1` | The function and depth of each step that starts a call |
//! | `only: {…}` | All the variables at the last step on this line, in order |
//! | `sees: {…}` | Some of the variables at the last step on this line, or on the next line of code |
//! | `cut: NAME` | That variable is cut short at that step |
//! | `prints: "…"`, `note: TEXT` | What is printed, and the start of the one note. Without the mark there is none |
//! | `returns: 2`, `<- crashes`, `<- circles`, `<- does not compile` | The ending, and its lines |
//! | `pointers: i j`, `marks: queue`, `tables: dist` | Every variable that is ever drawn in that way |
//! | `drawn: i=2 queue=3,4` | Some of what is drawn at the last step on this line |
//! | `<- departs: TEXT` | The line and message of the departure. Without the mark there is none |

use std::collections::BTreeSet;

use fewest_judge::{Cancel, Ending, Exercise, Language, Overlay, Reading, Step, Submission, Trace};
use serde_json::{Map, Value};

use super::judge;

pub fn assert_as_marked(exercise: Exercise, language: Language, source: &str) {
    let input = exercise.read_inputs(mark(source, "input: ").unwrap());
    let submission = Submission::new(&exercise, language, source);
    let trace = judge()
        .trace(&submission, &input.unwrap()[0], &Cancel::new())
        .unwrap();

    assert_ending(&trace, source);
    assert!(trace.steps.len() <= Trace::MAX_STEPS);
    let printed = mark(source, "prints: ").map(|it| serde_json::from_str::<String>(it).unwrap());
    assert_eq!(trace.printed, printed.unwrap_or_default());
    match mark(source, "note: ") {
        Some(note) => assert!(trace.notes[0].starts_with(note), "{:?}", trace.notes),
        None => assert_eq!(trace.notes, [""; 0]),
    }
    if let Some(wanted) = mark(source, "lines: ") {
        let lines: Vec<_> = trace.steps.iter().map(|it| it.line.to_string()).collect();
        assert_eq!(lines.join(" "), wanted);
    }
    if let Some(wanted) = mark(source, "calls: ") {
        let firsts = trace.steps.iter().filter(|step| step.starts_call);
        let calls: Vec<_> = firsts
            .map(|it| format!("{}/{}", it.function, it.depth))
            .collect();
        assert_eq!(calls.join(" "), wanted);
    }
    assert_variables(&trace, source);
    assert_reading(&trace, &exercise, source);
}

fn assert_reading(trace: &Trace, exercise: &Exercise, source: &str) {
    let reading = trace.reading(exercise);
    assert_read_alike_with_gaps(trace, exercise, &reading);
    let departure = reading.departure.as_ref();
    assert_eq!(
        departure.map(|it| (it.line, &*it.message)),
        marks(source, "<- departs: ").next()
    );
    if let Some(it) = departure {
        let cell = |step: usize| {
            reading.frames[step]
                .iter()
                .find_map(|overlay| match overlay {
                    Overlay::Table { name, cells } if *name == it.table => {
                        Some(&cells[it.position])
                    }
                    _ => None,
                })
        };
        let became = format!("became {},", cell(it.step).unwrap());
        assert!(it.message.contains(&became) && cell(it.step - 1) != cell(it.step));
    }

    for kind in ["pointers: ", "marks: ", "tables: "] {
        let all = reading.frames.iter().flatten().map(drawn);
        let names: BTreeSet<_> = all.filter(|it| it.0 == kind).map(|it| it.1).collect();
        if let Some(wanted) = mark(source, kind) {
            let wanted = wanted.split(' ').filter(|&it| it != "none");
            assert_eq!(names, wanted.collect(), "{kind}");
        }
    }
    for (line, wanted) in marks(source, "drawn: ") {
        let step = trace.steps.iter().rposition(|it| it.line == line).unwrap();
        let shown: Vec<_> = reading.frames[step]
            .iter()
            .map(drawn)
            .map(|(_, name, content)| format!("{name}={content}"))
            .collect();
        for one in wanted.split(' ') {
            assert!(shown.iter().any(|it| it == one), "{one} in {shown:?}");
        }
    }
}

/// A wrong cell is still found when steps are skipped, but no line is blamed for a skipped write.
fn assert_read_alike_with_gaps(trace: &Trace, exercise: &Exercise, whole: &Reading) {
    let Some(last) = trace.steps.len().checked_sub(1) else {
        return;
    };
    if trace.steps.len() == Trace::MAX_STEPS || trace.steps.iter().any(|step| step.skipped > 0) {
        return;
    }
    let thinned = |keeps: &dyn Fn(usize) -> bool| {
        let kept = Vec::from_iter((0..=last).filter(|&at| at == 0 || at == last || keeps(at)));
        let mut thinned = trace.clone();
        thinned.steps = kept.iter().map(|&at| trace.steps[at].clone()).collect();
        for (step, pair) in thinned.steps[1..].iter_mut().zip(kept.windows(2)) {
            step.skipped = pair[1] - pair[0] - 1;
        }
        (thinned, kept)
    };
    let Some(departure) = &whole.departure else {
        let (gapped, _) = thinned(&|at| at % 20 < 10);
        assert_eq!(gapped.reading(exercise).departure, None);
        return;
    };
    let written = Some(departure.step);
    for stride in [2, 3, 7, 20] {
        let (sparse, kept) = thinned(&|at| at < 4 || at % stride == 0 || at + 3 > last);
        let found = sparse.first_wrong_step(exercise).map(|nth| kept[nth]);
        let shows_it = |&at: &usize| {
            at >= departure.step && trace.steps[at].variable(&departure.table).is_some()
        };
        // Too little may be left of a short run to tell how its table counts.
        if found.is_some() || stride == 2 {
            let latest = kept.into_iter().find(shows_it);
            assert!((written..=latest).contains(&found), "every {stride}");
        }
    }
    let (near, kept) = thinned(&|at| at < 10 || at.abs_diff(departure.step) <= 8 || at + 3 > last);
    let found = near.reading(exercise).departure.unwrap();
    assert_eq!(
        (kept[found.step], found.line, &found.message),
        (departure.step, departure.line, &departure.message)
    );
    let (blind, kept) = thinned(&|at| at + 1 != departure.step);
    assert_eq!(blind.reading(exercise).departure, None);
    assert_eq!(
        blind.first_wrong_step(exercise).map(|nth| kept[nth]),
        written
    );
}

/// Its kind, name and content.
fn drawn(overlay: &Overlay) -> (&str, &str, String) {
    match overlay {
        Overlay::Pointer { name, position } => ("pointers: ", name, position.to_string()),
        Overlay::Marks { name, positions } => {
            let positions: Vec<_> = positions.iter().map(usize::to_string).collect();
            ("marks: ", name, positions.join(","))
        }
        Overlay::Table { name, cells } => ("tables: ", name, cells.join(",")),
    }
}

fn assert_ending(trace: &Trace, source: &str) {
    let marked = |name| marks(source, name).map(|(line, _)| line);
    match &trace.ending {
        Ending::Returned(answer) => {
            assert_eq!(Some(&*answer.to_string()), mark(source, "returns: "));
        }
        Ending::Crashed { line, message, .. } => {
            assert!(
                line.is_some() && *line == marked("<- crashes").next(),
                "{message}"
            );
        }
        Ending::Stopped { circling, .. } => {
            assert!(!circling.is_empty());
            assert_eq!(*circling, marked("<- circles").collect::<Vec<_>>());
        }
        Ending::CompileError { line, message, .. } => {
            assert!(
                line.is_some() && *line == marked("<- does not compile").next(),
                "{message}"
            );
            assert!(trace.steps.is_empty());
        }
        other => panic!("{other:?}"),
    }
}

fn assert_variables(trace: &Trace, source: &str) {
    let step_at = |line: usize| -> &Step {
        let is_comment = |text: &&str| text.trim_start().starts_with(['#', '/']);
        let line = line + source.lines().skip(line - 1).take_while(is_comment).count();
        let last = trace.steps.iter().rfind(|step| step.line == line);
        last.unwrap_or_else(|| panic!("line {line} has no step"))
    };
    for (line, wanted) in marks(source, "only: ") {
        let pair = |(name, value): &(String, Value)| format!("{name:?}:{value}");
        let pairs: Vec<_> = step_at(line).variables.iter().map(pair).collect();
        assert_eq!(format!("{{{}}}", pairs.join(",")), wanted.replace(' ', ""));
    }
    for (line, wanted) in marks(source, "sees: ") {
        for (name, value) in serde_json::from_str::<Map<_, _>>(wanted).unwrap() {
            assert_eq!(step_at(line).variable(&name), Some(&value), "{name}");
        }
    }
    for (line, name) in marks(source, "cut: ") {
        let value = step_at(line).variable(name).unwrap().to_string();
        assert!(
            value.contains('…') && value.len() < 20_000,
            "{name}: {value}"
        );
    }
}

/// The number of each line that has the mark, and the text after it.
fn marks<'a>(source: &'a str, name: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let lines = source.lines().zip(1..);
    lines.filter_map(move |(text, line)| Some((line, text.split_once(name)?.1)))
}

fn mark<'a>(source: &'a str, name: &'a str) -> Option<&'a str> {
    marks(source, name).next().map(|(_, text)| text)
}
