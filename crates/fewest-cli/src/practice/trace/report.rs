//! A trace as text for people.

use std::io::{self, Write};

use fewest_judge::{EndingKind, Exercise, Language, Trace};

use super::listing::Listing;
use crate::practice::text::{WIDTH, abridged, clipped, harmless, indented, judged, wrapped};

/// Of a long trace, this many steps are shown from its start and from its end.
const FIRST_STEPS: usize = 150;
const LAST_STEPS: usize = 50;

pub struct Report<'a> {
    pub exercise: &'a Exercise,
    pub language: Language,
    pub source: &'a str,
    /// Where the input is from, in a few words.
    pub origin: &'a str,
    pub trace: &'a Trace,
}

impl Report<'_> {
    pub fn write(&self, out: &mut impl Write, every_step: bool) -> io::Result<()> {
        let trace = self.trace;
        let (exercise, language) = (self.exercise, self.language.title());
        let input = clipped(&trace.input.to_string(), 3 * WIDTH);
        writeln!(out, "{exercise} · {language} · {}: {input}", self.origin)?;

        let listing = Listing::new(&trace.steps, self.language, self.source);
        let mut rows = listing.rows();
        if !every_step && rows.len() > FIRST_STEPS + 2 * LAST_STEPS {
            let middle = FIRST_STEPS..rows.len() - LAST_STEPS;
            let gap = format!("\n      … {} more steps; --all shows them\n", middle.len());
            rows.splice(middle, [gap]);
        }
        let mut paragraphs = vec![rows.join("\n")];
        if !trace.printed.trim().is_empty() {
            let printed = indented(&abridged(&trace.printed));
            paragraphs.push(format!("It printed:\n{printed}"));
        }
        paragraphs.extend(trace.notes.iter().map(|note| wrapped(note)));
        paragraphs.extend(trace.departure(exercise).map(|it| {
            let (line, message) = (listing.quoted(it.line), wrapped(&harmless(&it.message)));
            format!("The first wrong distance is written here:\n{line}\n{message}")
        }));
        paragraphs.push(self.ending(&listing));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
            .iter()
            .try_for_each(|paragraph| writeln!(out, "\n{}", paragraph.trim_end()))
    }

    fn ending(&self, listing: &Listing) -> String {
        let ending = self.trace.ending_in_words();
        let heading = judged(ending.kind == EndingKind::Right, ending.heading);
        // A compiler's message needs its columns.
        let parting = if ending.kind == EndingKind::CompileError {
            "\n\n"
        } else {
            "  "
        };
        let (detail, lead) = (harmless(&ending.detail), ending.lead);
        let lines = Vec::from_iter(ending.circling.iter().map(|&line| listing.quoted(line)));
        format!("{heading}{parting}{detail}\n\n{lead}\n{}", lines.join("\n"))
    }
}
