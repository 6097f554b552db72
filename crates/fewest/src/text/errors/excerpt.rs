//! A short, printable view of the text around a fault.

use std::{fmt, ops::Range};

use unicode_width::UnicodeWidthStr;

use crate::text::tokens::{fold, is_invisible};

/// The most characters shown on each side of the fault, and of the fault itself.
const CONTEXT: usize = 24;

#[derive(Debug)]
pub struct Excerpt {
    pub line: usize,
    pub column: usize,
    /// The offending text, as a message names it.
    pub quoted: String,
    before: String,
    marked: String,
    after: String,
}

/// A place that only moves forward, so that finding a million faults takes one pass.
#[derive(Default)]
pub struct Place {
    offset: usize,
    lines: usize,
    columns: usize,
}

impl Excerpt {
    pub fn new(text: &str, bytes: Range<usize>, place: &mut Place) -> Self {
        let breaks_line = |c| matches!(fold(c), '\n' | '\r');
        let mut head = &text[..bytes.start];
        if bytes.start == text.len() {
            head = &head[..head.trim_end().len().max(place.offset)];
        }
        let passed = &head[place.offset..];
        let breaks = passed.matches(breaks_line).count() - passed.matches("\r\n").count();
        let columns = passed
            .rsplit(breaks_line)
            .next()
            .unwrap_or("")
            .chars()
            .count();
        place.columns = columns + if breaks == 0 { place.columns } else { 0 };
        (place.offset, place.lines) = (head.len(), place.lines + breaks);
        let (line, column) = (place.lines + 1, place.columns + 1);

        let near = &head[head.floor_char_boundary(head.len().saturating_sub(8 * CONTEXT))..];
        let lead = near.rsplit(breaks_line).next().unwrap_or(near);
        let rest = &text[bytes.start..text.floor_char_boundary(bytes.start + 16 * CONTEXT)];
        let rest = rest.split(breaks_line).next().unwrap_or("");
        let (fault, tail) = rest.split_at(bytes.len().min(rest.len()));
        let before = match lead.char_indices().nth_back(CONTEXT) {
            Some((at, c)) => format!("…{}", printable(&lead[at + c.len_utf8()..])),
            None => printable(lead),
        };
        let marked = printable(fault);
        let quoted = match fault {
            "" if bytes.start == text.len() => "the end of the input".into(),
            "" => "the end of the line".into(),
            _ => format!("`{marked}`"),
        };
        let after = if marked.ends_with('…') {
            String::new()
        } else {
            printable(tail)
        };
        Self {
            line,
            column,
            quoted,
            before,
            marked,
            after,
        }
    }
}

/// The start of `text`, with nothing in it that a terminal would act on or hide.
fn printable(text: &str) -> String {
    let mut shown = String::new();
    let mut chars = text.chars();
    for c in chars.by_ref().take(CONTEXT) {
        match c {
            '\t' => shown.push(' '),
            _ if c.is_control() || is_invisible(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown.extend(chars.next().map(|_| '…'));
    shown
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            before,
            marked,
            after,
            ..
        } = self;
        let (indent, carets) = (
            " ".repeat(before.width()),
            "^".repeat(marked.width().max(1)),
        );
        write!(f, "    {before}{marked}{after}\n    {indent}{carets}")
    }
}
