//! A report as text for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use fewest::{Rules, value_jumps::Link};
use fewest_judge::{Answer, Exercise, Input, Report, Timing, Type, Verdict};

use super::{
    exercise,
    text::{WIDTH, abridged, clipped, duration, harmless, indented, wrapped},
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
    let accepted = matches!(verdict, Verdict::Accepted { .. });
    let style = if accepted {
        AnsiColor::Green
    } else {
        AnsiColor::Red
    }
    .on_default()
    .bold();
    let name = verdict.name().replace('-', " ");
    write!(
        out,
        "{style}{name}{style:#}  {exercise} · {}",
        language.title()
    )?;
    if let Verdict::WrongAnswer {
        shrunk_from: Some(size),
        ..
    } = verdict
    {
        write!(out, " · shrunk from {size}")?;
    }
    writeln!(out)?;

    let mut paragraphs = evidence(report, source);
    if matches!(
        verdict,
        Verdict::WrongAnswer { .. } | Verdict::Crashed { input: Some(_), .. }
    ) {
        paragraphs.push(wrapped(&report.score()));
    }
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
    paragraphs.extend(exercise::next(exercise).filter(|_| accepted));
    paragraphs
        .iter()
        .try_for_each(|paragraph| writeln!(out, "\n{}", paragraph.trim_end()))
}

fn evidence(report: &Report, source: &str) -> Vec<String> {
    let mut paragraphs = Vec::new();
    match &report.verdict {
        Verdict::Accepted {
            seconds,
            model_seconds,
            ..
        } => {
            let has_model = report.language.source(&report.exercise, "model").is_some();
            let model = has_model
                .then(|| format!(", and {} with the model solution", duration(*model_seconds)));
            paragraphs.push(format!(
                "All {} cases passed. The largest took {}{}.",
                report.cases,
                duration(*seconds),
                model.unwrap_or_default()
            ));
        }
        Verdict::WrongAnswer {
            input,
            expected,
            actual,
            diagnosis,
            ..
        } => {
            paragraphs.extend(comparison(&report.exercise, input, expected, actual));
            paragraphs.extend(diagnosis.as_deref().map(wrapped));
        }
        Verdict::TooSlow {
            message,
            shape,
            timings,
            growth,
            diagnosis,
            ..
        } => {
            paragraphs.push(wrapped(message));
            if let Some(shape) = shape {
                let rows: String = timings
                    .iter()
                    .map(|t| timing_row(&report.exercise, t))
                    .collect();
                paragraphs.push(format!("The shape: {shape}\n{rows}"));
            }
            paragraphs.extend(growth.clone());
            paragraphs.extend(diagnosis.as_deref().map(wrapped));
        }
        Verdict::Crashed { message, line, .. } => {
            paragraphs.push(harmless(message));
            paragraphs.extend(line.and_then(|line| quotation(source, line)));
        }
        other => paragraphs.push(harmless(&other.summary())),
    }
    paragraphs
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
    let picture = draw::coloured_picture(&puzzle, route.as_ref());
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

/// What an exercise's input is made of.
fn positions_noun(exercise: &Exercise) -> &'static str {
    match exercise.puzzle_rules() {
        Some(Rules::Chutes(_)) => "tiles",
        _ if matches!(exercise.parameters().next(), Some((_, Type::String))) => "characters",
        _ => "elements",
    }
}

fn timing_row(exercise: &Exercise, timing: &Timing) -> String {
    let noun = positions_noun(exercise);
    let stopped = if timing.finished { "" } else { ", and stopped" };
    format!(
        "{:>9} {noun}  {:>8}{stopped}\n",
        timing.positions,
        duration(timing.seconds)
    )
}

fn quotation(source: &str, line: usize) -> Option<String> {
    let text = source.lines().nth(line - 1)?.trim();
    Some(format!("{line:>6} | {}", clipped(text, 3 * WIDTH)))
}

#[test]
fn a_timing_counts_what_the_input_is_made_of() {
    let nouns =
        ["chutes", "binary-hops", "find-zero"].map(|it| positions_noun(&it.parse().unwrap()));
    assert_eq!(nouns, ["tiles", "characters", "elements"]);
}
