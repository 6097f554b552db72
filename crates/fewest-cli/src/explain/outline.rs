//! A trace boiled down to what each level, sweep or index gained.

use fewest::{
    Method,
    trace::{Move, Step, Trace},
};

pub struct Row {
    /// Set on the first row of a level or a sweep.
    pub heading: String,
    pub label: String,
    pub text: String,
}

pub fn outline(trace: &Trace, method: Method) -> Vec<Row> {
    let steps: Vec<Step> = trace.entries().iter().map(|entry| entry.step()).collect();
    match method {
        Method::Bfs => rounds(&steps, "level", false),
        Method::Relaxation => rounds(&steps, "sweep", true),
        Method::Greedy => windows(&steps),
        Method::BackwardDp => visits(&steps).filter_map(way_onward).collect(),
        Method::BruteForce => better_routes(&steps),
        _ => visits(&steps)
            .filter_map(|visit| gains(visit, true))
            .collect(),
    }
}

fn row(heading: impl Into<String>, label: impl Into<String>, text: impl Into<String>) -> Row {
    Row {
        heading: heading.into(),
        label: label.into(),
        text: text.into(),
    }
}

/// The steps of each visit, from its `Visit` on.
fn visits(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(|_, next| !matches!(next, Step::Visit { .. }))
}

/// A level is headed by the cost of the positions that it holds, so level 0 is the start.
fn rounds(steps: &[Step], name: &str, with_costs: bool) -> Vec<Row> {
    let ends = |step: &Step| matches!(step, Step::FinishLevel { .. } | Step::FinishSweep { .. });
    let finished = steps.split_inclusive(ends).filter(|it| it.iter().any(ends));
    let mut rows = Vec::new();
    if let (false, Some(Step::Start { at, .. })) = (with_costs, steps.first()) {
        rows.push(row(format!("{name} 0"), "start", at.to_string()));
    }
    for (round, number) in finished.zip(1..) {
        let first = rows.len();
        rows.extend(visits(round).filter_map(|visit| gains(visit, with_costs)));
        if rows.len() == first {
            rows.push(row("", "", "nothing new"));
        }
        rows[first].heading = format!("{name} {number}");
    }
    rows
}

/// The positions that one visit gave a cost, and the groups that it dropped.
fn gains(visit: &[Step], with_cost: bool) -> Option<Row> {
    let (mut moves, mut dropped, mut new_cost) = (Vec::new(), Vec::new(), 0);
    for step in visit {
        match *step {
            Step::Lower { by, cost, .. } => {
                moves.push(by);
                new_cost = cost;
            }
            Step::DropGroup { value, .. } => dropped.push(value.to_string()),
            _ => {}
        }
    }
    let label = format!("from {}", moves.first()?.from);
    let mut text = ends_of(&moves);
    if with_cost {
        text = format!("cost {new_cost}: {text}");
    }
    if moves.iter().any(|by| by.from.abs_diff(by.to) > 1) && !dropped.is_empty() {
        text += &format!("  (drops the group of {})", dropped.join(", "));
    }
    Some(row("", label, text))
}

/// `2 3⇒15 4–7`: a chute shows both its ends, and a run of three or more only its first and last.
fn ends_of(moves: &[Move]) -> String {
    let is_plain = |by: &Move| by.landing() == by.to;
    let runs = moves.chunk_by(|a, b| is_plain(a) && is_plain(b) && a.to + 1 == b.to);
    let words: Vec<String> = runs
        .flat_map(|run| match run {
            [first, _, .., last] => vec![format!("{}–{}", first.to, last.to)],
            [by] if !is_plain(by) => vec![format!("{}⇒{}", by.landing(), by.to)],
            _ => run.iter().map(|by| by.to.to_string()).collect(),
        })
        .collect();
    words.join(" ")
}

fn windows(steps: &[Step]) -> Vec<Row> {
    let mut rows = vec![row("level 0", "start", "0")];
    let mut takeoff = 0;
    for step in steps {
        match *step {
            Step::Extend { by, .. } => takeoff = by.from,
            Step::OpenWindow {
                first, last, cost, ..
            } => {
                let window = match first == last {
                    true => first.to_string(),
                    false => format!("{first}–{last}"),
                };
                let (heading, label) = (format!("level {cost}"), format!("from {takeoff}"));
                rows.push(row(heading, label, window));
            }
            _ => {}
        }
    }
    rows
}

/// Backward: what an index costs in the end, and its next index.
fn way_onward(visit: &[Step]) -> Option<Row> {
    let best = visit.iter().rev().find_map(|step| match step {
        Step::Lower { cost, by, .. } => Some(format!("{cost} to go, by way of {}", by.to)),
        Step::Start { .. } => Some("the goal".to_owned()),
        _ => None,
    });
    let (Step::Visit { at, .. } | Step::Start { at, .. }) = visit.first()? else {
        return None;
    };
    let text = best.unwrap_or_else(|| "no way to the goal".to_owned());
    Some(row("", format!("index {at}"), text))
}

fn better_routes(steps: &[Step]) -> Vec<Row> {
    let (mut rows, mut path, mut calls) = (Vec::new(), vec!["0".to_owned()], 1);
    for step in steps {
        match step {
            Step::Call { by, .. } => {
                path.push(by.to.to_string());
                calls += 1;
            }
            Step::Return { .. } => drop(path.pop()),
            Step::Lower { cost, .. } => {
                let text = format!("best {cost}: {}", path.join(" → "));
                rows.push(row("", format!("call {calls}"), text));
            }
            _ => {}
        }
    }
    if calls > 1 {
        rows.push(row("", "", format!("{calls} calls in all")));
    }
    rows
}
