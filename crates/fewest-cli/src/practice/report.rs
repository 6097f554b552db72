//! A report as text for people.

use std::io::{self, Write};

use anstyle::Style;
use fewest::{Rules, value_jumps::Link};
use fewest_judge::{Answer, Exercise, Input, Report, Timing, Verdict, duration};

use super::{
    against, exercise,
    text::{WIDTH, abridged, clipped, harmless, indented, judged, wrapped},
};
use crate::draw;

/// An input that is longer than this as text is left to `--json`.
const LONGEST_INPUT: usize = 2000;

pub fn write(out: &mut impl Write, report: &Report, source: &str) -> io::Result<()> {
    let Report {
        verdict,
        exercise,
        language,
        ..
    } = report;
    let accepted = verdict.is_accepted();
    let title = judged(accepted, &verdict.heading());
    let origin = report.origin().map(|origin| format!(" · {origin}"));
    writeln!(
        out,
        "{title}  {exercise} · {}{}",
        language.title(),
        origin.unwrap_or_default()
    )?;

    let mut paragraphs = evidence(report, source);
    paragraphs.extend(verdict.diagnosis().map(wrapped));
    paragraphs.extend(report.score().map(|score| match report.race() {
        Some((own, model)) => {
            let model =
                model.map(|model| format!(", and {} with the model solution", duration(model)));
            format!(
                "{score} The largest took {}{}.",
                duration(own),
                model.unwrap_or_default()
            )
        }
        None => wrapped(&score),
    }));
    paragraphs.extend(report.notes.iter().map(|note| wrapped(note)));
    if !report.printed.trim().is_empty() {
        let call = if accepted {
            "On the first example, it"
        } else {
            "It"
        };
        paragraphs.push(format!(
            "{call} printed:\n{}",
            indented(&abridged(&report.printed))
        ));
    }
    paragraphs.extend(verdict.input().and_then(|input| input_line(report, input)));
    paragraphs.extend(against::assumed(&report.limits));
    paragraphs.extend(exercise::next(exercise).filter(|_| accepted));
    paragraphs
        .iter()
        .try_for_each(|paragraph| writeln!(out, "\n{}", paragraph.trim_end()))
}

fn evidence(report: &Report, source: &str) -> Vec<String> {
    match &report.verdict {
        Verdict::Accepted { .. } => Vec::new(),
        Verdict::WrongAnswer {
            input,
            expected,
            actual,
            ..
        } => comparison(&report.exercise, input, expected, actual),
        Verdict::TooSlow {
            message,
            shape,
            timings,
            growth,
            ..
        } => {
            let rows: String = timings
                .iter()
                .map(|timing| timing_row(report, timing))
                .collect();
            let table = shape.map(|shape| format!("The shape: {shape}\n{rows}"));
            [Some(wrapped(message)), table, growth.clone()]
                .into_iter()
                .flatten()
                .collect()
        }
        Verdict::Crashed { message, line, .. } => {
            let quoted = line.and_then(|line| quotation(source, line));
            [harmless(message)].into_iter().chain(quoted).collect()
        }
        other => vec![harmless(&other.summary())],
    }
}

/// The input, drawn with the right route if it is a puzzle, and the two answers.
fn comparison(
    exercise: &Exercise,
    input: &Input,
    expected: &Answer,
    actual: &Answer,
) -> Vec<String> {
    let answers = |reason: &str| {
        let [expected, actual] =
            [expected, actual].map(|it| clipped(&it.to_string(), LONGEST_INPUT));
        let bold = Style::new().bold();
        format!("expected {bold}{expected}{bold:#}{reason}\nreturned {bold}{actual}{bold:#}")
    };
    let Ok(puzzle) = exercise.puzzle(input) else {
        let named = exercise.parameters().zip(input.arguments());
        let lines = named.map(|((name, _), argument)| {
            format!(
                "{name} = {}\n",
                clipped(&argument.to_string(), LONGEST_INPUT)
            )
        });
        return vec![indented(&lines.collect::<String>()), indented(&answers(""))];
    };
    let route = puzzle.shortest_route();
    let reason = match &route {
        None => ":  the goal cannot be reached".to_owned(),
        Some(route) if route.moves() > 40 => String::new(),
        Some(route) if !exercise.counts_routes() => {
            format!(":  {}", draw::route_steps(route))
        }
        Some(_) => {
            let lines = puzzle
                .routes()
                .take(4)
                .map(|route| draw::route_steps(&route).to_string());
            let more = matches!(expected, Answer::Integer(5..)).then(|| "…".to_owned());
            format!(":  {}", lines.chain(more).collect::<Vec<_>>().join(",  "))
        }
    };
    let answers = answers(&reason);
    let picture = draw::picture(&puzzle, route.as_ref());
    picture
        .iter()
        .chain([&answers])
        .map(|block| indented(block))
        .collect()
}

/// The input, as the command that replays a wrong answer's search where there is one.
fn input_line(report: &Report, input: &Input) -> Option<String> {
    let text = input.to_string();
    if text.len() > LONGEST_INPUT {
        return Some(format!(
            "The input has {}; --json gives it in full.",
            input.size()
        ));
    }
    if !matches!(report.verdict, Verdict::WrongAnswer { .. }) {
        return Some(format!("Input: {text}"));
    }
    let rules = report.exercise.puzzle_rules()?;
    let command = if report.exercise.counts_routes() {
        "paths"
    } else {
        "explain"
    };
    let mut options = Vec::new();
    match rules {
        Rules::Chutes(own) => {
            let is_usual = own.die() == fewest::chutes::Rules::default().die();
            options.extend((!is_usual).then(|| format!(" --die {}", own.die())));
            options.extend(own.starts_off_board().then(|| " --off-board".to_owned()));
        }
        Rules::ValueJumps(own) => {
            options.extend((own.link() == Link::Multiple).then(|| " --link multiple".to_owned()));
            options.extend((!own.has_steps()).then(|| " --no-steps".to_owned()));
        }
        _ => {}
    }
    Some(format!(
        "Replay: fewest {command} {}{} '{text}'",
        rules.kind(),
        options.concat()
    ))
}

fn timing_row(report: &Report, timing: &Timing) -> String {
    format!("{:>18}  {:>8}\n", report.size_of(timing), timing.time())
}

fn quotation(source: &str, line: usize) -> Option<String> {
    let text = source.lines().nth(line - 1)?.trim();
    Some(format!("{line:>6} | {}", clipped(text, 3 * WIDTH)))
}
