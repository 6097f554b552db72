//! One student's feedback.

use fewest_exercises::text::counted;
use fewest_judge::{Exercise, Group, Repair};
use maud::{Markup, html};

use super::{badge, bar, page, sentence};
use crate::practice::{
    grade::{
        assessment::{Assessment, Fault},
        record::{Record, Scale},
    },
    text::clipped,
};

/// Of the code.
const SHOWN_LINES: usize = 1000;
const SHOWN_CHARACTERS: usize = 400;

pub fn student(exercise: &Exercise, record: &Record, code: &str, scale: Scale) -> String {
    let body = html! {
        header {
            div {
                p.muted { (exercise.title) }
                h1 { (record.student) }
                p { (badge(record)) @if record.late { " " span.badge.warn { "late" } } }
            }
            @if record.error().is_none() {
                p.mark { strong { (record.mark(scale)) } " / " (scale.points) }
            }
        }
        @match record.assessment() {
            Some(assessment) => {
                (evidence(assessment))
                (groups(&assessment.groups, scale))
            }
            None => p { (sentence(record.error().unwrap_or("No file that was handed in holds a solution."))) },
        }
        @if let Some(file) = &record.file {
            h2 { "Your code" }
            p.muted {
                code { (file) }
                @if record.attempts > 1 { ", the last of " (counted(record.attempts, "attempt")) }
                @if !record.rivals.is_empty() { ". It was taken as your solution, and not " (record.rivals.join(" or ")) "." }
            }
            (listing(code, record.assessment().map_or(&[], |assessment| &assessment.lines)))
        }
        @if !record.other_files.is_empty() {
            p.muted { "Other files: " (record.other_files.join(", ")) }
        }
    };
    page(&format!("{} · {}", record.student, exercise.title), body)
}

fn evidence(assessment: &Assessment) -> Markup {
    html! {
        @if !assessment.is_accepted() { h2 { "What went wrong" } }
        @if !assessment.values.is_empty() {
            dl { @for (name, value) in &assessment.values { dt { (name) } dd { code { (value) } } } }
        }
        @if let Some(error) = &assessment.error { pre { (error) } }
        @if let Fault::Found(finding) = &assessment.fault {
            p { strong { (finding) } " " (Repair::PROOF) }
        }
        @if let Some((_, diagnosis)) = &assessment.mistake { p { (sentence(diagnosis)) } }
        @for remark in &assessment.remarks { p { (sentence(remark)) } }
    }
}

fn groups(groups: &[Group], scale: Scale) -> Markup {
    let is_partial = |group: &Group| {
        0.0 < group.credit && group.credit < 1.0 || group.credit == 0.0 && group.passed > 0
    };
    html! {
        h2 { "How the mark is made" }
        table {
            thead { tr { th { "Cases" } th { "Outcome" } th {} th.number { "Points" } } }
            tbody {
                @for (group, earned, worth) in scale.by_group(groups) {
                    tr {
                        td { (group.name) }
                        td { (group.outcome()) }
                        td { (bar(group.credit)) }
                        td.number { (earned) " / " (worth) }
                    }
                }
            }
        }
        @if groups.iter().any(is_partial) { p.muted { (Group::RULE) } }
    }
}

fn listing(code: &str, marked: &[usize]) -> Markup {
    let code = code
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    html! {
        ol.listing {
            @for (number, line) in (1..).zip(code.lines().take(SHOWN_LINES)) {
                li.faulty[marked.contains(&number)] { (clipped(line, SHOWN_CHARACTERS)) }
            }
        }
        @if code.lines().count() > SHOWN_LINES { p.muted { "The rest is left out." } }
    }
}
