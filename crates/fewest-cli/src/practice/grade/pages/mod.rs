//! Pages that need no other file and run no script. `maud` escapes all that goes into them.

mod class;
mod student;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::record::Record;
pub use class::class;
pub use student::student;

pub const GENERATOR: &str = "fewest grade";

fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content=(GENERATOR);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main { (body) } }
        }
    };
    page.into_string()
}

fn badge(record: &Record) -> Markup {
    let tone = match record.assessment() {
        Some(assessment) if assessment.is_accepted() => "good",
        Some(_) => "bad",
        None => "warn",
    };
    html! { span.badge.(tone) { (record.heading()) } }
}

/// A bar that is filled to this share.
fn bar(share: f64) -> Markup {
    html! { span.bar aria-hidden="true" { span style=(format!("width: {:.1}%", share * 100.0)) {} } }
}

/// A sentence of the judge's, whose backticks mark code.
fn sentence(text: &str) -> Markup {
    html! {
        @for (nth, part) in text.split('`').enumerate() {
            @if nth % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}
