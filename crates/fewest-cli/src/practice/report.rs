//! A report as text for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use fewest::{Kind, Rules, value_jumps::Link};
use fewest_judge::{Answer, Exercise, Input, Report, Timing, Verdict};

use super::harmless;
use crate::draw;

const WIDTH: usize = 80;

/// An input that is longer than this as text is left to `--json`.
const LONGEST_INPUT: usize = 2000;

/// Of a longer output, this many lines are shown from each end.
const PRINTED_LINES: usize = 10;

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
    paragraphs.extend(verdict.input().map(|input| input_line(report, input)));
    paragraphs
        .iter()
        .try_for_each(|paragraph| writeln!(out, "\n{}", paragraph.trim_end()))
}

fn evidence(report: &Report, source: &str) -> Vec<String> {
    let mut paragraphs = Vec::new();
    match &report.verdict {
        Verdict::Accepted {
            cases,
            seconds,
            model_seconds,
            ..
        } => paragraphs.push(format!(
            "All {cases} cases passed. The largest took {}, and {} with the model solution.",
            duration(*seconds),
            duration(*model_seconds)
        )),
        Verdict::WrongAnswer {
            input,
            expected,
            actual,
            diagnosis,
            ..
        } => {
            paragraphs.extend(comparison(report.exercise, input, *expected, actual));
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
                    .map(|t| timing_row(report.exercise, t))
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
        Verdict::CompileError { message, .. } => paragraphs.push(harmless(message)),
        Verdict::OutOfMemory { limit_bytes, .. } => {
            paragraphs.push(format!(
                "Stopped at the limit of {} MiB.",
                limit_bytes >> 20
            ));
        }
        _ => {}
    }
    paragraphs
}

/// The input drawn with the right route, and the two answers.
fn comparison(exercise: Exercise, input: &Input, expected: i64, actual: &Answer) -> Vec<String> {
    let Ok(puzzle) = exercise.puzzle(input) else {
        return Vec::new();
    };
    let route = puzzle.shortest_route();
    let reason = match &route {
        None => ":  the goal cannot be reached".to_owned(),
        Some(route) if route.moves() > 40 => String::new(),
        Some(route) if !exercise.counts_routes() => {
            format!(":  {}", draw::route_line(&puzzle, route))
        }
        Some(_) => {
            let lines = puzzle
                .routes()
                .take(4)
                .map(|route| draw::route_line(&puzzle, &route));
            let more = (expected > 4).then(|| "…".to_owned());
            format!(":  {}", lines.chain(more).collect::<Vec<_>>().join(",  "))
        }
    };
    let bold = Style::new().bold();
    let actual = harmless(&actual.to_string());
    let answers =
        format!("expected {bold}{expected}{bold:#}{reason}\nreturned {bold}{actual}{bold:#}");
    let picture = draw::coloured_picture(&puzzle, route.as_ref());
    picture
        .iter()
        .chain([&answers])
        .map(|block| indented(block))
        .collect()
}

/// The input, as the command that replays a wrong answer's search where there is one.
fn input_line(report: &Report, input: &Input) -> String {
    let text = input.to_string();
    if text.len() > LONGEST_INPUT {
        return format!("The input has {}; --json gives it in full.", input.size());
    }
    if !matches!(report.verdict, Verdict::WrongAnswer { .. }) {
        return format!("Input: {text}");
    }
    let rules = report.exercise.rules();
    let command = if report.exercise.counts_routes() {
        "paths"
    } else {
        "explain"
    };
    let options = match rules {
        Rules::ValueJumps(rules) if rules.link() == Link::Multiple => " --link multiple",
        Rules::ValueJumps(rules) if !rules.has_steps() => " --no-steps",
        _ => "",
    };
    format!(
        "Replay: fewest {command} {}{options} '{text}'",
        rules.kind()
    )
}

fn timing_row(exercise: Exercise, timing: &Timing) -> String {
    let noun = if exercise.rules().kind() == Kind::Chutes {
        "tiles"
    } else {
        "elements"
    };
    let stopped = if timing.finished { "" } else { ", and stopped" };
    format!(
        "{:>9} {noun}  {:>8}{stopped}\n",
        timing.positions,
        duration(timing.seconds)
    )
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.0} µs", seconds * 1e6),
        ..0.01 => format!("{:.1} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

fn quotation(source: &str, line: usize) -> Option<String> {
    let text = source.lines().nth(line - 1)?.trim();
    Some(format!("{line:>6} | {}", clipped(text)))
}

fn abridged(printed: &str) -> String {
    let mut lines: Vec<_> = printed.lines().map(clipped).collect();
    if lines.len() > 2 * PRINTED_LINES + 1 {
        lines.splice(PRINTED_LINES..lines.len() - PRINTED_LINES, ["…".to_owned()]);
    }
    lines.join("\n")
}

fn clipped(line: &str) -> String {
    match line.char_indices().nth(3 * WIDTH) {
        Some((end, _)) => harmless(&line[..end]) + "…",
        None => harmless(line),
    }
}

fn indented(block: &str) -> String {
    block
        .lines()
        .map(|line| format!("    {line}").trim_end().to_owned() + "\n")
        .collect()
}

fn wrapped(sentence: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in harmless(sentence).split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
