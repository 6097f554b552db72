//! The class at a glance, for the teacher.

use std::{cmp::Reverse, collections::BTreeMap};

use fewest_exercises::text::counted;
use fewest_judge::Exercise;
use maud::{Markup, html};

use super::{badge, bar, page, sentence};
use crate::practice::grade::record::{Record, Scale};

/// A student, and the address of their page.
type Linked<'a> = (&'a Record, &'a String);

pub fn class(
    exercise: &Exercise,
    records: &[Record],
    pages: &[String],
    strays: &[String],
    scale: Scale,
) -> String {
    let students: Vec<Linked> = records.iter().zip(pages).collect();
    let mut scores: Vec<_> = records
        .iter()
        .filter_map(|record| record.score(scale))
        .collect();
    scores.sort_by(f64::total_cmp);
    let needs_a_look = |(record, _): &&Linked| record.error().is_some() || record.doubt().is_some();
    let doubtful: Vec<_> = students.iter().filter(needs_a_look).collect();
    let late = records.iter().filter(|record| record.late).count();
    let accepted = records
        .iter()
        .filter_map(Record::assessment)
        .filter(|found| found.is_accepted());
    let body = html! {
        header { div { p.muted { "Marks out of " (scale.points) } h1 { (exercise.title) } } }
        ul.figures {
            li { strong { (records.len()) } "students" }
            li { strong { (accepted.count()) } "accepted" }
            @if late > 0 { li { strong { (late) } "late" } }
            @if let Some(upper) = scores.get(scores.len() / 2) {
                li { strong { (scale.of(upper.midpoint(scores[(scores.len() - 1) / 2]))) } "median" }
                li { strong { (scale.of(scores.iter().sum::<f64>() / scores.len() as f64)) } "mean" }
            }
        }
        @if !doubtful.is_empty() {
            h2 { "To look at yourself" }
            ul { @for student in doubtful { li { (link(student)) ": " (student.0.message()) } } }
        }
        h2 { "The spread of marks" }
        (spread(&scores, scale))
        (shared_mistakes(&students))
        h2 { "Students" }
        table {
            thead { tr { th { "Student" } th.number { "Mark" } th { "Verdict" } th { "Detail" } } }
            tbody {
                @for student @ (record, _) in &students {
                    tr {
                        td { (link(student)) }
                        td.number { (record.mark(scale)) }
                        td { (badge(record)) }
                        td.detail {
                            (sentence(&record.message()))
                            @if record.file.is_none() && !record.other_files.is_empty() { ": " (record.other_files.join(", ")) }
                        }
                    }
                }
            }
        }
        @if !strays.is_empty() { p.muted { "Nobody's work, so left out: " (strays.join(", ")) } }
    };
    page(&format!("{} · the class", exercise.title), body)
}

fn link((record, address): &Linked) -> Markup {
    html! { a href=(address) { (record.student) } }
}

/// By tenths, with full marks apart.
fn spread(scores: &[f64], scale: Scale) -> Markup {
    let mut counts = [0_usize; 11];
    for score in scores {
        counts[(score * 1000.0).round() as usize / 100] += 1;
    }
    let most = counts.into_iter().fold(1, usize::max);
    let points = |tenth: usize| scale.of(tenth as f64 / 10.0);
    html! {
        table.spread { tbody {
            @for (tenth, count) in counts.into_iter().enumerate().rev() {
                tr {
                    th.number scope="row" { (points(tenth)) @if tenth < 10 { " to under " (points(tenth + 1)) } }
                    td { (bar(count as f64 / most as f64)) }
                    td.number { (count) }
                }
            }
        } }
    }
}

/// By the mistake's name where it has one. Otherwise by a symptom that several share.
fn shared_mistakes(students: &[Linked]) -> Markup {
    let mut groups = BTreeMap::<_, (Option<&String>, Vec<_>)>::new();
    for student in students {
        let Some(found) = student.0.assessment().filter(|found| !found.is_accepted()) else {
            continue;
        };
        let (title, explanation) = match &found.mistake {
            Some((name, diagnosis)) => (name.replace('-', " "), Some(diagnosis)),
            None => (found.symptom.clone(), None),
        };
        groups
            .entry(title)
            .or_insert((explanation, Vec::new()))
            .1
            .push(student);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.retain(|(_, (explanation, students))| explanation.is_some() || students.len() > 1);
    groups.sort_by_key(|(_, (_, students))| Reverse(students.len()));
    html! {
        @if !groups.is_empty() { h2 { "By mistake" } }
        @for (title, (explanation, students)) in groups {
            section.mistake {
                h3 { span { (sentence(&title)) } span.muted { (counted(students.len(), "student")) } }
                @if let Some(explanation) = explanation { p { (sentence(explanation)) } }
                p { @for (nth, student) in students.into_iter().enumerate() { @if nth > 0 { ", " } (link(student)) } }
            }
        }
    }
}
